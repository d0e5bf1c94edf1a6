"""List the steps between missions that the rules allow."""

from collections.abc import Iterator, Sequence

from glitchpress.generators.haven.campaign import crafting, equipment, spending
from glitchpress.generators.haven.campaign.party import compute_unspent_xp
from glitchpress.generators.haven.campaign.state import CampaignState
from glitchpress.generators.haven.characters import Character
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import slugify


def list_next_steps(
    library: Library, state: CampaignState, party: Sequence[Character]
) -> Iterator[str]:
    """Yield each step as a verb and its object. `equip` is listed only where it is a gain."""
    cost = library.get_rule_value("xp-per-upgrade")
    for character in party:
        can_pay = compute_unspent_xp(library, spending.find_member(state, character.name)) >= cost
        if can_pay and spending.list_upgrade_choices(library, state, character):
            yield f"advance {character.name}"
    inventory_slugs = set(map(slugify, state.inventory))
    for slug, item in equipment.index_equipment(library).items():
        if slug in inventory_slugs and equipment.suggest_recipient(library, party, item):
            yield f"equip {item.name}"
    for recipe in crafting.list_recipes(library):
        if not crafting.list_craft_obstacles(library, state, recipe):
            yield f"craft {recipe.name} (INT DR {recipe['craft_dr']})"
    for function in library.records("haven-function"):
        is_built = function.id in state.function_ids
        if not is_built and not spending.list_build_obstacles(library, state, function):
            dr = function.get("cost", {}).get("dr")
            name = function.get("aliases", [function.id])[0].lower()
            yield f"build {name}" + (f" (WIL or PRE DR {dr})" if dr else "")
    if spending.SHRINE_ID in state.function_ids and not state.patron:
        yield "choose a patron"
