"""List crafting recipes with their success probabilities."""

from dataclasses import dataclass
from fractions import Fraction

from glitchpress.generators.haven.characters import get_stat_range
from glitchpress.generators.haven.checks import Check, compute_success_probability
from glitchpress.schemas.library import Library, Record


@dataclass(frozen=True, slots=True)
class Recipe:
    """Pair a craftable item with the odds of crafting it."""

    item: Record
    success_probabilities: tuple[Fraction, ...]  # by INT, ascending


def list_recipes(library: Library, kind: str) -> list[Recipe]:
    """Return the recipes of `kind` (`weapon` or `armor`), sorted by DR."""
    craftable_items = [item for item in library.records(kind) if "craft_dr" in item.fields]
    recipes = []
    for item in sorted(craftable_items, key=lambda item: item["craft_dr"]):
        checks = (Check(stat, item["craft_dr"]) for stat in get_stat_range(library))
        recipes.append(Recipe(item, tuple(map(compute_success_probability, checks))))
    return recipes
