"""Assemble the capabilities of Glitch Haven, importing each on first use."""

from collections.abc import Iterable, Mapping

from glitchpress.compiler.games.protocol import Game, SheetGenerator, SheetLoader
from glitchpress.schemas.diagnostics import Diagnostic
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.games.haven.campaign.manager import HavenCampaignManager
lazy from glitchpress.compiler.games.haven.characters import HavenCharacterGenerator
lazy from glitchpress.compiler.games.haven.checks import HavenCheckRules
lazy from glitchpress.compiler.games.haven.essence import EssenceRoller
lazy from glitchpress.compiler.games.haven.fights import HavenFightSimulator
lazy from glitchpress.compiler.games.haven.mission_generator import HavenMissionGenerator
lazy from glitchpress.compiler.games.haven.sheets.blank_character import BLANK_CHARACTER_SHEET
lazy from glitchpress.compiler.games.haven.sheets.handouts import HavenSlipBuilder
lazy from glitchpress.compiler.games.haven.sheets.haven import BLANK_HAVEN_SHEET, create_haven_sheet
lazy from glitchpress.compiler.games.haven.sheets.references import (
    CRAFTING_SHEET,
    GM_SCREEN,
    PLAYER_REFERENCE,
)
lazy from glitchpress.compiler.sheets.pages import SheetTemplate
lazy from glitchpress.generators.haven.havens import roll_haven
lazy from glitchpress.generators.haven.missions.validation import validate_missions
lazy from glitchpress.generators.seeds import Seed
lazy from glitchpress.schemas.validator import FieldError


def _generate_haven_sheet(library: Library, seed: Seed) -> SheetTemplate:
    return create_haven_sheet(roll_haven(library, seed / "haven"))


class HavenGame(Game):
    """Provide the rules of Glitch Haven."""

    @property
    def characters(self) -> HavenCharacterGenerator:
        return HavenCharacterGenerator()

    @property
    def sheets(self) -> Mapping[str, SheetLoader]:
        return {
            "gm-screen": lambda: GM_SCREEN,
            "reference": lambda: PLAYER_REFERENCE,
            "character": lambda: BLANK_CHARACTER_SHEET,
            "haven": lambda: BLANK_HAVEN_SHEET,
            "crafting": lambda: CRAFTING_SHEET,
        }

    @property
    def sheet_generators(self) -> Mapping[str, SheetGenerator]:
        return {"haven": _generate_haven_sheet}

    @property
    def missions(self) -> HavenMissionGenerator:
        return HavenMissionGenerator()

    @property
    def fights(self) -> HavenFightSimulator:
        return HavenFightSimulator()

    @property
    def campaigns(self) -> HavenCampaignManager:
        return HavenCampaignManager()

    @property
    def checks(self) -> HavenCheckRules:
        return HavenCheckRules()

    @property
    def effects(self) -> EssenceRoller:
        return EssenceRoller()

    def create_slip_builder(self, library: Library) -> HavenSlipBuilder:
        """Return a slip builder that adds recipes, essence sources and conditions."""
        return HavenSlipBuilder(library)

    def validate_library(self, library: Library) -> Iterable[Diagnostic | FieldError]:
        """Return the errors in the records that missions are generated from."""
        return validate_missions(library)
