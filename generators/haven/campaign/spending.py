"""Create the events between missions, refusing any step that the rules forbid."""

from collections.abc import Sequence

from glitchpress.generators.haven.campaign.party import build_character, compute_unspent_xp
from glitchpress.generators.haven.campaign.state import (
    CampaignState,
    Event,
    Member,
    list_missing_items,
)
from glitchpress.generators.haven.characters import Character, Upgrade
from glitchpress.generators.haven.upgrades import list_available_upgrades
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError, RequestError
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.text import slugify

WORKBENCH_ID = "craft-basic-gear"
SHRINE_ID = "build-shrine"
_UPGRADED_SHRINE_ID = "upgrade-shrine"
_CRAFTER_ID = "crafter"


def find_member(state: CampaignState, query: str) -> Member:
    """Return the party member that `query` names, or raise RequestError."""
    try:
        return state.party[state.find_member_index(query)]
    except LookupError as error:
        raise RequestError(str(error)) from None


def clamp_corruption_change(library: Library, state: CampaignState, change: int) -> int:
    """Return the part of `change` that keeps Corruption on its meter."""
    maximum = library.get_rule_value("corruption-max")
    return min(max(state.corruption + change, 0), maximum) - state.corruption


def refuse_if_missing(action: str, missing: Sequence[str]) -> None:
    """Raise ContentError that lists `missing`, unless it is empty."""
    if missing:
        raise ContentError(f"cannot {action}. Missing: {'; '.join(missing)}.")


def check_roll(action: str, roll: int | None, dr: int | None) -> None:
    """Raise ContentError if `roll` is below `dr`. No roll counts as a pass."""
    if roll is not None and dr is not None and roll < dr:
        raise ContentError(f"cannot {action}: {roll} is below DR {dr}. Nothing was used up.")


def is_tier_unlocked(library: Library, state: CampaignState, essence: Record) -> bool:
    """Return whether the party can craft with `essence`, given a workbench."""
    tier = library.records("essence").index(essence)
    # A crafter and an upgraded shrine each open one tier above that of no essence.
    haven_tier = int(state.has_job(_CRAFTER_ID)) + int(_UPGRADED_SHRINE_ID in state.function_ids)
    upgrades = (upgrade for member in state.party for upgrade in member.upgrades)
    return tier <= haven_tier or any(upgrade["text"] == essence.name for upgrade in upgrades)


def list_upgrade_choices(
    library: Library, state: CampaignState, character: Character
) -> list[Upgrade]:
    """Return the upgrades that would benefit `character`, the suggested one first."""
    seed = Seed(state.seed) / "upgrades" / character.name
    return [
        upgrade
        for upgrade in list_available_upgrades(library, character, seed)
        if upgrade.kind != "crafting-tier"
        or not is_tier_unlocked(library, state, library.find_record("essence", upgrade.text))
    ]


def _find_upgrade(choices: Sequence[Upgrade], query: str) -> Upgrade:
    """Return the first of `choices` that `query` names by its text, first word, path or kind."""
    slug = slugify(query)
    for upgrade in choices:
        if slug == slugify(upgrade.text):
            return upgrade
    for upgrade in choices:
        if slug in map(slugify, (upgrade.text.split()[0], upgrade.name, upgrade.kind)):
            return upgrade
    options = "; ".join(upgrade.text for upgrade in choices)
    raise RequestError(f"'{query}' is not an available upgrade. Choose from: {options}.")


def create_advance_event(
    library: Library, state: CampaignState, name: str, upgrade_query: str | None
) -> Event:
    """Return the event in which `name` buys an upgrade: by default, the suggested one."""
    member = find_member(state, name)
    shortfall = library.get_rule_value("xp-per-upgrade") - compute_unspent_xp(library, member)
    action = f"advance {member.name}"
    refuse_if_missing(action, [f"{shortfall} more XP"] if shortfall > 0 else [])
    choices = list_upgrade_choices(library, state, build_character(library, member))
    refuse_if_missing(action, [] if choices else ["an upgrade that is not taken yet"])
    upgrade = _find_upgrade(choices, upgrade_query) if upgrade_query else choices[0]
    return {
        "type": "advance",
        "character": member.name,
        "kind": upgrade.kind,
        "name": upgrade.name,
        "text": upgrade.text,
    }


def list_building_items(function: Record, inventory: Sequence[str]) -> list[str]:
    """Return the items that building `function` would use up from `inventory`."""
    cost = function.get("cost", {})
    items = [cost["materials"]] if "materials" in cost else []
    if essences := cost.get("essence"):
        owned = (item for item in essences if not list_missing_items(inventory, [item]))
        items.append(next(owned, essences[0]))
    return items


def list_build_obstacles(library: Library, state: CampaignState, function: Record) -> list[str]:
    """Return everything that the haven lacks to build `function`."""
    cost = function.get("cost", {})
    missing = list_missing_items(state.inventory, list_building_items(function, state.inventory))
    if "job" in cost and not state.has_job(cost["job"]):
        missing.append(f"a resident {library.record('resident', cost['job']).name}")
    if len(state.residents) < cost.get("residents", 0):
        missing.append(f"{cost['residents']} residents (the haven has {len(state.residents)})")
    if "after" in cost and cost["after"] not in state.function_ids:
        missing.append(f"the function '{library.record('haven-function', cost['after']).name}'")
    return missing


def create_build_event(
    library: Library, state: CampaignState, query: str, roll: int | None
) -> Event:
    """Return the event in which the haven function `query` is built."""
    function = library.find_record("haven-function", query)
    action = f"build '{function.name}'"
    if function.id in state.function_ids:
        raise ContentError(f"cannot {action}: the haven has it already.")
    refuse_if_missing(action, list_build_obstacles(library, state, function))
    check_roll(action, roll, function.get("cost", {}).get("dr"))
    event = {
        "type": "build",
        "built": [function.name],
        "used": list_building_items(function, state.inventory),
        "corruption": clamp_corruption_change(library, state, function.get("corruption", 0)),
    }
    return {key: value for key, value in event.items() if value}


def create_patron_event(library: Library, state: CampaignState, query: str) -> Event:
    """Return the event in which `query` becomes the haven's one patron."""
    patron = library.find_record("patron", query)
    has_shrine = SHRINE_ID in state.function_ids
    refuse_if_missing(
        f"choose {patron.name}", [] if has_shrine else ["a shrine (campaign build FILE shrine)"]
    )
    return {"type": "patron", "patron": patron.name}
