"""Roll player characters: attribute dice, approach targets and a trick."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from glitchpress.generators.names import generate_person
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError, Diagnostic
from glitchpress.schemas.library import Library, Record

ATTRIBUTES = ("body", "mind", "spirit")
APPROACHES = ("intense", "precise", "careful")
MAX_POINTS = 24
_MIN_ATTRIBUTE_DICE = 2  # with 1 die, 1 damage removes the character from the scene


@dataclass(frozen=True, slots=True)
class Attribute:
    """Hold an attribute's dice and the target number of each approach."""

    dice: int
    targets: Mapping[str, int]  # by approach


@dataclass(frozen=True, slots=True)
class Character:
    """Hold a rolled character."""

    name: str
    pronoun: str
    attributes: Mapping[str, Attribute]
    tricks: tuple[Record, ...]


def get_targets(library: Library) -> list[int]:
    """Return the best, okay and bad target numbers."""
    return [library.get_rule_value(f"{grade}-target") for grade in ("best", "okay", "bad")]


def get_starting_points(library: Library) -> int:
    """Return the points that a new character divides among its attributes."""
    if not len(ATTRIBUTES) <= (points := library.get_rule_value("points")) <= MAX_POINTS:
        message = f"a character needs {len(ATTRIBUTES)} to {MAX_POINTS} points."
        raise ContentError(Diagnostic(library.record("rule", "points").source_location, message))
    return points


def _list_point_splits(points: int) -> list[tuple[int, ...]]:
    minimum = min(_MIN_ATTRIBUTE_DICE, points // len(ATTRIBUTES))
    allocations = range(minimum, points + 1)
    return [
        (a, b, points - a - b)
        for a, b in product(allocations, allocations)
        if points - a - b >= minimum
    ]


def roll_character(library: Library, seed: Seed, used_tricks: tuple[Record, ...] = ()) -> Character:
    """Roll a character, preferring a trick of its best attribute that is not in `used_tricks`."""
    split = (seed / "dice").choose(_list_point_splits(get_starting_points(library)))
    attributes = {}
    for name, dice in zip(ATTRIBUTES, split, strict=True):
        ranked = dict(zip((seed / name).shuffle(APPROACHES), get_targets(library), strict=True))
        attributes[name] = Attribute(dice, {approach: ranked[approach] for approach in APPROACHES})
    tricks = (seed / "trick").shuffle(library.records("trick"), lambda trick: trick.id)
    tricks.sort(key=lambda trick: (trick in used_tricks, -attributes[trick["attribute"]].dice))
    if len(tricks) < (trick_count := library.get_rule_value("starting-tricks")):
        raise ContentError(
            f"{library.title} needs {trick_count} trick records to roll a character."
        )
    person = generate_person(seed / "name")
    return Character(person.name, person.pronoun, attributes, tuple(tricks[:trick_count]))


def roll_party(library: Library, seed: Seed, count: int) -> list[Character]:
    """Roll `count` characters; any six consecutive ones have different tricks if possible."""
    party: list[Character] = []
    for index in range(count):
        used_tricks = tuple(trick for member in party[-5:] for trick in member.tricks)
        party.append(roll_character(library, seed / index, used_tricks))
    return party
