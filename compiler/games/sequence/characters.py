"""Implement CharacterGenerator for Glitch Sequence."""

from collections.abc import Iterable

from glitchpress.compiler.games.protocol import JsonObject, PartyRequest
from glitchpress.generators.names import PRONOUN_LABELS
from glitchpress.generators.seeds import Seed
from glitchpress.generators.sequence.characters import Character, roll_party
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.games.sequence.sheets.slips import create_character_slips
lazy from glitchpress.compiler.sheets.pages import SheetTemplate
lazy from glitchpress.compiler.views.spans import Span
lazy from glitchpress.compiler.views.stat_blocks import Entry, Stat, StatBlock, StatBlockBuilder

_PUBLISHED_CHARACTER_COUNT = 4


class SequenceCharacterGenerator:
    """Generate characters with attributes, approaches and tricks."""

    def create_published_request(self, seed: str) -> PartyRequest:
        """Return the request for one page of characters."""
        return PartyRequest(seed, _PUBLISHED_CHARACTER_COUNT)

    def generate_party(self, library: Library, request: PartyRequest) -> list[Character]:
        """Return the party, or raise RequestError if `request` has classes or XP."""
        if request.classes or request.starters or request.xp:
            raise RequestError(
                f"{library.title} has no classes or XP. Omit --class, --starters and --xp."
            )
        return roll_party(library, Seed(request.seed) / "character", request.count)

    def serialize_character(self, library: Library, character: Character) -> JsonObject:
        """Return what `character --json` prints for `character`."""
        attributes = {
            name: {"dice": attribute.dice, **attribute.targets}
            for name, attribute in character.attributes.items()
        }
        return {
            "name": character.name,
            "pronouns": PRONOUN_LABELS[character.pronoun],
            **attributes,
            "tricks": [trick.name for trick in character.tricks],
        }

    def build_stat_block(self, library: Library, character: Character) -> StatBlock:
        """Return the attributes and tricks of `character`."""
        stats, entries = [], []
        for name, attribute in character.attributes.items():
            stats.append(Stat(name.capitalize(), f"{attribute.dice}d6"))
            targets = (f"{approach} {target}+" for approach, target in attribute.targets.items())
            entries.append(Entry(name.capitalize(), text=(Span(", ".join(targets)),)))
        for trick in character.tricks:
            trick_entries = StatBlockBuilder(library).build_stat_block(trick).entries
            text = tuple(span for entry in trick_entries for span in (*entry.text, Span(" ")))
            entries.append(Entry(trick.name, "trick", text))
        label = PRONOUN_LABELS[character.pronoun]
        return StatBlock(character.name, label, stats=tuple(stats), entries=tuple(entries))

    def create_sheet(self, party: Iterable[Character]) -> SheetTemplate:
        """Return one slip for each member of `party`."""
        return create_character_slips(list(party))
