"""Assemble the capabilities of Glitch Sequence, importing each on first use."""

from collections.abc import Mapping

from glitchpress.compiler.games.protocol import Game, SheetLoader
lazy from glitchpress.compiler.games.sequence.characters import SequenceCharacterGenerator
lazy from glitchpress.compiler.games.sequence.pools import SequencePoolRules
lazy from glitchpress.compiler.games.sequence.sheets.reference import RULES_REFERENCE
lazy from glitchpress.compiler.games.sequence.sheets.slips import BLANK_CHARACTER_SLIPS


class SequenceGame(Game):
    """Provide the rules of Glitch Sequence."""

    @property
    def characters(self) -> SequenceCharacterGenerator:
        return SequenceCharacterGenerator()

    @property
    def sheets(self) -> Mapping[str, SheetLoader]:
        return {"character": lambda: BLANK_CHARACTER_SLIPS, "reference": lambda: RULES_REFERENCE}

    @property
    def pools(self) -> SequencePoolRules:
        return SequencePoolRules()
