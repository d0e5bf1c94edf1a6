"""Create the events that make a weapon or armor: from a recipe, or from an essence alone."""

from collections.abc import Sequence

from glitchpress.generators.haven.campaign import equipment, spending
from glitchpress.generators.haven.campaign.party import build_character
from glitchpress.generators.haven.campaign.state import CampaignState, Event, list_missing_items
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError, RequestError
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify
lazy from glitchpress.generators.haven.essence import ESSENCE_BY_TIER, GEAR_KINDS


def list_recipes(library: Library) -> list[Record]:
    """Return the weapons and armor that can be crafted."""
    gear = (*library.records("weapon"), *library.records("armor"))
    return [item for item in gear if "components" in item.fields]


def _find_essence(library: Library, item: str) -> Record | None:
    """Return the tier of `item` if it is an essence. One with no record counts as Yellow."""
    slug = slugify(item)
    if not slug.endswith("-essence"):
        return None
    matches = (essence for essence in library.records("essence") if slugify(essence.name) == slug)
    return next(matches, library.record("essence", "yellow"))


def list_ingredients(library: Library, recipe: Record, inventory: Sequence[str]) -> list[str]:
    """Return the items that `recipe` would use up from `inventory`."""
    if recipe["essence"] == "none":
        return list(recipe["components"])
    essence = library.record("essence", recipe["essence"])
    owned = (item for item in inventory if _find_essence(library, item) is essence)
    return [*recipe["components"], next(owned, essence.name)]


def _list_missing_means(library: Library, state: CampaignState, essence: Record) -> list[str]:
    """Return the workbench and the crafting tier of `essence`, where the party lacks them."""
    missing = []
    if spending.WORKBENCH_ID not in state.function_ids:
        missing.append("a workbench (campaign build FILE workbench)")
    if not spending.is_tier_unlocked(library, state, essence):
        missing.append(f"the {essence.name} crafting tier")
    return missing


def list_craft_obstacles(library: Library, state: CampaignState, recipe: Record) -> list[str]:
    """Return everything that the party lacks to craft `recipe`."""
    ingredients = list_ingredients(library, recipe, state.inventory)
    essence = library.record("essence", recipe["essence"])
    return [
        *list_missing_items(state.inventory, ingredients),
        *_list_missing_means(library, state, essence),
    ]


def _create_recipe_event(
    library: Library, state: CampaignState, recipe: Record, recipient: str | None, roll: int | None
) -> Event:
    action = f"craft {recipe.name}"
    spending.refuse_if_missing(action, list_craft_obstacles(library, state, recipe))
    spending.check_roll(action, roll, recipe["craft_dr"])
    return {
        "type": "craft",
        **equipment.assign_item(library, state, recipe, recipient),
        "used": list_ingredients(library, recipe, state.inventory),
    }


def _select_effect(
    effects: Sequence[tuple[str, str]], query: str | None, seed: Seed
) -> tuple[str, str]:
    """Return the slot and text that `query` names, or else a rolled one."""
    slug = slugify(query or "")
    if slug in ("", *GEAR_KINDS):
        if candidates := [effect for effect in effects if slug in ("", effect[0])]:
            return seed.choose(candidates, " ".join)
        raise ContentError(f"cannot add an effect: that {slug} was made from a recipe.")
    matches = [effect for effect in effects if slug in slugify(effect[1])]
    if len(matches) != 1:
        choices = "".join(f"\n  {slot}: {text}" for slot, text in matches or effects)
        raise RequestError(f"--effect '{query}' must be part of exactly one of these:{choices}")
    return matches[0]


def _create_essence_event(
    library: Library,
    state: CampaignState,
    item: str,
    essence: Record,
    recipient: str | None,
    roll: int | None,
    effect_query: str | None,
) -> Event:
    """Return the event in which `item` gives one effect to the gear of `recipient`."""
    action = f"craft with {item}"
    tiers = [tier for tier, essence_id in ESSENCE_BY_TIER.items() if essence_id == essence.id]
    if not tiers:
        raise ContentError(f"cannot {action}: it has no table of effects.")
    missing = list_missing_items(state.inventory, [item])
    spending.refuse_if_missing(action, missing + _list_missing_means(library, state, essence))
    spending.check_roll(action, roll, essence["craft_dr"])
    if recipient is None:
        raise RequestError(f"Name the character whose gear gets the {item} with --for.")
    character = build_character(library, spending.find_member(state, recipient))
    gear = {"weapon": character.weapon, "armor": character.armor}
    table = library.find_table(f"essence-{tiers[0]}")
    effects = [
        (slot, text)
        for row in table.rows
        for slot, text in zip(map(slugify, table.columns), row.cells, strict=False)
        if slot in gear and "components" not in gear[slot].fields
    ]
    spending.refuse_if_missing(action, [] if effects else ["gear that was made without a recipe"])
    seed = Seed(state.seed) / "essence" / character.name / state.session / len(state.inventory)
    slot, text = _select_effect(effects, effect_query, seed)
    return {
        "type": "craft",
        "item": gear[slot].name,
        "slot": slot,
        "character": character.name,
        "effect": text,
        "used": [next(owned for owned in state.inventory if slugify(owned) == slugify(item))],
    }


def create_craft_event(
    library: Library,
    state: CampaignState,
    query: str,
    recipient: str | None = None,
    roll: int | None = None,
    effect: str | None = None,
) -> Event:
    """Return the event of crafting with the recipe or the essence `query`, for `recipient`."""
    if essence := _find_essence(library, query):
        return _create_essence_event(library, state, query, essence, recipient, roll, effect)
    recipes = {recipe.id: recipe for recipe in list_recipes(library)}
    if slugify(query) not in recipes:
        suggestion = format_suggestion(slugify(query), recipes)
        raise RequestError(f"There is no recipe '{query}'.{suggestion}")
    if effect:
        raise RequestError("A recipe has its own effect. Use --effect with an essence.")
    return _create_recipe_event(library, state, recipes[slugify(query)], recipient, roll)
