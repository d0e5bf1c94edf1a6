"""Steer a mission's finds towards what the party can build and craft."""

from collections.abc import Sequence

from glitchpress.generators.haven.campaign import crafting, spending
from glitchpress.generators.haven.campaign.equipment import suggest_recipient
from glitchpress.generators.haven.campaign.state import CampaignState, list_missing_items
from glitchpress.generators.haven.characters import Character
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.library import Library

_MAX_RECIPE_ITEMS = 2  # a recipe has three ingredients, so two missions complete it


def _select_haven_supply(
    library: Library, state: CampaignState, inventory: Sequence[str]
) -> list[str]:
    """Return one item that the most urgent unbuilt haven function lacks, if any does."""
    functions = [
        function
        for function in library.records("haven-function")
        if "priority" in function.fields and function.id not in state.function_ids
    ]
    for function in sorted(functions, key=lambda function: function["priority"]):
        required = spending.list_building_items(function, inventory)
        if missing := list_missing_items(inventory, required):
            return missing[:1]
    return []


def _select_recipe_supplies(
    library: Library, state: CampaignState, party: Sequence[Character], inventory: Sequence[str]
) -> list[str]:
    """Return items for the useful recipe that is nearest to complete, unless one is complete."""
    seed = Seed(state.seed) / "recipes"
    shortfalls = [
        list_missing_items(inventory, crafting.list_ingredients(library, recipe, inventory))
        for recipe in seed.shuffle(crafting.list_recipes(library), lambda recipe: recipe.id)
        if spending.is_tier_unlocked(library, state, library.record("essence", recipe["essence"]))
        and suggest_recipient(library, party, recipe)
    ]
    return min(shortfalls, key=len, default=[])[:_MAX_RECIPE_ITEMS]


def select_supplies(
    library: Library, state: CampaignState, party: Sequence[Character], loot: Sequence[str]
) -> list[str]:
    """Return the items to add to a mission whose own finds are `loot`."""
    inventory = (*state.inventory, *loot)
    return [
        *_select_haven_supply(library, state, inventory),
        *_select_recipe_supplies(library, state, party, inventory),
    ]
