"""Build the party that a fight assumes when no characters are given."""

from collections.abc import Sequence
from itertools import cycle, islice

from glitchpress.generators.haven.characters import Character, build_default_character
from glitchpress.generators.haven.gear import equip_crafted_gear
from glitchpress.generators.haven.upgrades import spend_xp
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library, Record


def list_default_classes(library: Library, player_count: int) -> list[Record]:
    """Return `player_count` classes in `lineup` order, cycling if there are too few."""
    classes = [record for record in library.records("class") if "lineup" in record.fields]
    if not classes:
        raise ContentError(
            f"No class of {library.title} has a 'lineup' field. Specify the party's classes."
        )
    classes.sort(key=lambda record: record["lineup"])
    return list(islice(cycle(classes), player_count))


def build_default_party(
    library: Library, classes: Sequence[Record], xp: int = 0
) -> list[Character]:
    """Return one character for each of `classes`, with the upgrades and gear of `xp`."""
    party = []
    for character_class in classes:
        character = build_default_character(library, character_class)
        character = spend_xp(library, character, xp, Seed("default-party") / character_class.id)
        party.append(equip_crafted_gear(library, character))
    return party
