"""Implement CampaignManager and Campaign for Glitch Haven."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path

from glitchpress.compiler.games.campaign_protocol import CampaignChange, PlayedMission
from glitchpress.compiler.games.haven.campaign.reading import CampaignFile, read_campaign_file
from glitchpress.compiler.games.haven.campaign.replay import list_unlisted_names, replay_events
from glitchpress.compiler.games.protocol import JsonObject
from glitchpress.compiler.loading.bundled import find_bundled_packs
from glitchpress.generators.haven.campaign.party import build_party
from glitchpress.generators.haven.campaign.state import Event, apply_event
from glitchpress.generators.haven.characters import Character
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count
lazy from glitchpress.compiler.games.haven.campaign.cards import list_card_names
lazy from glitchpress.compiler.games.haven.campaign.descriptions import (
    describe_event,
    format_event_subject,
)
lazy from glitchpress.compiler.games.haven.campaign.editing import (
    append_event,
    format_new_campaign,
    remove_last_event,
)
lazy from glitchpress.compiler.games.haven.campaign.sheet import create_campaign_sheet
lazy from glitchpress.compiler.games.haven.campaign.summary import describe_campaign, format_summary
lazy from glitchpress.compiler.games.haven.saved_missions import read_missions
lazy from glitchpress.compiler.games.haven.sheets.character import create_character_sheets
lazy from glitchpress.compiler.games.haven.sheets.haven import create_haven_sheet
lazy from glitchpress.compiler.sheets.pages import SheetTemplate
lazy from glitchpress.generators.haven.campaign import spending
lazy from glitchpress.generators.haven.campaign.crafting import create_craft_event
lazy from glitchpress.generators.haven.campaign.equipment import create_equip_event
lazy from glitchpress.generators.haven.campaign.haven import build_haven
lazy from glitchpress.generators.haven.campaign.offers import Offer, generate_offers
lazy from glitchpress.generators.haven.campaign.recording import (
    MissionResult,
    create_mission_event,
    list_default_rescued,
)
lazy from glitchpress.generators.haven.campaign.setup import create_campaign
lazy from glitchpress.generators.haven.missions.model import Mission


def _select_offer(offers: Sequence[Offer], number: int) -> Offer:
    if number > len(offers):
        count_text = format_count(len(offers), "mission")
        raise RequestError(f"There is no offer {number}: this session offers {count_text}.")
    return offers[number - 1]


class HavenCampaign:
    """Hold one open campaign."""

    def __init__(self, library: Library, file: CampaignFile) -> None:
        self.library = library
        self.file = file
        self.state, self.warnings = replay_events(library, file)
        self.session = self.state.session

    @cached_property
    def _offers(self) -> list[Offer]:
        return list(generate_offers(self.library, self.state))

    def describe_state(self) -> JsonObject:
        """Return what `campaign show --json` prints."""
        return describe_campaign(self.library, self.state, self._offers)

    def format_summary(self, summary: JsonObject) -> str:
        """Return the result of `describe_state` as text."""
        return format_summary(summary)

    def create_summary_sheet(self) -> SheetTemplate:
        """Return the page that `campaign show -o` prints."""
        return create_campaign_sheet(self.library, self.describe_state())

    def create_sheet(self, name: str) -> SheetTemplate:
        """Return the haven sheet or the character sheets."""
        if name == "haven":
            return create_haven_sheet(build_haven(self.library, self.state))
        if name == "character":
            return create_character_sheets(self.build_party())
        raise RequestError(f"Sheet '{name}' takes no --campaign. Use haven or character.")

    def build_party(self) -> Sequence[Character]:
        """Return the characters as they are now."""
        return build_party(self.library, self.state)

    def list_card_names(self, kind: str) -> Sequence[str]:
        """Return the records of `kind` that the party has or is about to meet."""
        return list_card_names(self.library, self.state, kind)

    def generate_mission(self, offer: int) -> Mission:
        """Return the mission of the 1-based `offer`."""
        offers = list(islice(generate_offers(self.library, self.state), offer))
        return _select_offer(offers, offer).mission

    def _resolve_mission(self, played: PlayedMission) -> tuple[Mission, Offer | None]:
        """Return the mission that was played, and the offer that it came from."""
        if played.saved_file is None:
            offer = _select_offer(self._offers, played.offer)
            return offer.mission, offer
        missions = read_missions(played.saved_file)
        if len(missions) != 1:
            raise ContentError(f"{played.saved_file} has {len(missions)} missions. Save just one.")
        situation_id = missions[0].get("ids", {}).get("situation")
        matches = (offer for offer in self._offers if offer.outline.situation.id == situation_id)
        return missions[0], next(matches, None)

    def list_choices(self, played: PlayedMission) -> Sequence[str]:
        """Return the endings between which the party chose, if the mission has any."""
        return self._resolve_mission(played)[0].get("choice", ())

    def fill_defaults(self, played: PlayedMission) -> PlayedMission:
        """Return `played` with the page's rescue and finds if it was won, else with none."""
        mission, _ = self._resolve_mission(played)
        rescued = list_default_rescued(self.library, self.state, mission) if played.is_won else []
        found = mission["reward"].get("loot", []) if played.is_won else []
        return played._replace(
            rescued=tuple(rescued) if played.rescued is None else played.rescued,
            found=tuple(found) if played.found is None else played.found,
        )

    def _append_event(self, event: Event) -> CampaignChange:
        state = apply_event(self.state, event)
        if names := list_unlisted_names(self.file.document):
            event = {**event, "pack_records": names}
        text = append_event(self.file, event).text
        return CampaignChange(text, describe_event(self.library, state, event))

    def record_mission(self, played: PlayedMission) -> CampaignChange:
        """Add a played mission, and the haven event that follows it."""
        played = self.fill_defaults(played)
        result = MissionResult(
            *self._resolve_mission(played),
            is_won=played.is_won,
            rescued=played.rescued or (),
            found=played.found or (),
            absent=played.absent,
            choice=played.choice,
        )
        event = create_mission_event(self.library, self.state, self._offers, result)
        return self._append_event(event)

    def advance_character(self, name: str, upgrade: str | None) -> CampaignChange:
        """Spend a character's XP on `upgrade`, or on a suggested one."""
        event = spending.create_advance_event(self.library, self.state, name, upgrade)
        return self._append_event(event)

    def craft_item(
        self, recipe: str, recipient: str | None, roll: int | None, effect: str | None
    ) -> CampaignChange:
        """Craft `recipe` from the inventory, or give gear an effect if `recipe` is an essence."""
        event = create_craft_event(self.library, self.state, recipe, recipient, roll, effect)
        return self._append_event(event)

    def equip_item(self, item: str, recipient: str | None) -> CampaignChange:
        """Move `item` from the inventory to a character."""
        return self._append_event(create_equip_event(self.library, self.state, item, recipient))

    def build_function(self, function: str, roll: int | None) -> CampaignChange:
        """Build a haven function."""
        event = spending.create_build_event(self.library, self.state, function, roll)
        return self._append_event(event)

    def choose_patron(self, patron: str) -> CampaignChange:
        """Make `patron` the haven's patron."""
        return self._append_event(spending.create_patron_event(self.library, self.state, patron))


class HavenCampaignManager:
    """Create and open Glitch Haven campaign files."""

    def create_text(
        self, library: Library, seed: str, player_count: int, sources: list[str], is_startup: bool
    ) -> str:
        """Return the content of a new campaign file."""
        document = create_campaign(library, seed, player_count, is_startup=is_startup)
        return format_new_campaign(document, sources)

    def read_sources(self, path: Path) -> Sequence[str]:
        """Return the bundled ids and absolute paths of the file's `sources`."""
        file = read_campaign_file(path)
        sources = list(file.document.get("sources", ()))
        for index, source in enumerate(sources):
            if source in find_bundled_packs():
                continue
            sources[index] = str(source_path := path.resolve().parent / source)
            if not source_path.exists():
                message = f"there is no pack at {source_path}. Correct the path, or use --source."
                raise ContentError(Diagnostic(file.locate_value("sources", index), message))
        return sources

    def open_campaign(self, library: Library, path: Path) -> HavenCampaign:
        """Return the campaign in `path`, or raise ContentError."""
        file = read_campaign_file(path)
        if not library.records("ruling"):
            raise ContentError(
                f"{library.packs[-1].id} lacks the rulings that a campaign needs. "
                "Use glitch-haven-plus, or a pack that extends it."
            )
        return HavenCampaign(library, file)

    def undo_event(self, path: Path) -> CampaignChange:
        """Remove the last event."""
        file = read_campaign_file(path)
        text = remove_last_event(file).text
        subject = format_event_subject(file.document["events"][-1])
        return CampaignChange(text, f"Removed the last event: {subject}")
