"""Give a weapon, armor or named drop to a party member."""

from collections.abc import Iterable
from typing import Any

from glitchpress.generators.dice import parse_leading_dice
from glitchpress.generators.haven.campaign import spending
from glitchpress.generators.haven.campaign.party import build_character, list_available_characters
from glitchpress.generators.haven.campaign.state import (
    ITEM_SLOT,
    CampaignState,
    Event,
    list_missing_items,
)
from glitchpress.generators.haven.characters import Character
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify

_STARTING_ITEM_COUNT = 2  # a healing item and a tool


def index_equipment(library: Library) -> dict[str, Record]:
    """Return the records that a character can equip or carry, by the slug of their names."""
    costs = (function.get("cost", {}) for function in library.records("haven-function"))
    building_items = {item for cost in costs for item in cost.get("essence", ())}
    records = (*library.records("drop"), *library.records("armor"), *library.records("weapon"))
    return {slugify(item.name): item for item in records if item.name not in building_items}


def get_slot(item: Record) -> str:
    """Return `weapon`, `armor` or ITEM_SLOT."""
    if item.kind == "drop":
        return "weapon" if "damage" in item.fields else ITEM_SLOT
    return item.kind


def _rate_gear(item: Record) -> tuple[float, bool]:
    """Return the mean damage or the defense of `item`, then whether it has a special rule."""
    is_weapon = get_slot(item) == "weapon"
    value = parse_leading_dice(item["damage"]).compute_mean() if is_weapon else item["defense"]
    return value, item.get("group") != "basic"


def _has_free_slot(library: Library, character: Character) -> bool:
    return _STARTING_ITEM_COUNT + len(character.items) < library.get_rule_value("inventory-slots")


def suggest_recipient(
    library: Library, party: Iterable[Character], item: Record
) -> Character | None:
    """Return the character whose gear `item` improves most, or who carries the fewest items."""
    slot = get_slot(item)
    if slot == ITEM_SLOT:
        carriers = (
            character
            for character in party
            if item not in character.items and _has_free_slot(library, character)
        )
        return min(carriers, key=lambda character: len(character.items), default=None)

    def rate_current_gear(character: Character) -> tuple[float, bool]:
        return _rate_gear(character.weapon if slot == "weapon" else character.armor)

    candidates = [
        character
        for character in party
        if (slot == "armor" or character.weapon.get("attack") == item.get("attack"))
        and rate_current_gear(character) < _rate_gear(item)
    ]
    return min(candidates, key=rate_current_gear, default=None)


def assign_item(
    library: Library, state: CampaignState, item: Record, recipient: str | None
) -> dict[str, Any]:
    """Return the keys of an event that gives `item` to `recipient`, and stores what it replaces."""
    character: Character | None
    if recipient:
        character = build_character(library, spending.find_member(state, recipient))
    else:
        character = suggest_recipient(library, list_available_characters(library, state), item)
    if character is None:
        raise RequestError(f"{item.name} improves nobody's gear. Name its owner with --for.")
    slot = get_slot(item)
    keys: dict[str, Any] = {"item": item.name, "slot": slot, "character": character.name}
    if slot != ITEM_SLOT:
        keys["found"] = [(character.weapon if slot == "weapon" else character.armor).name]
    elif not _has_free_slot(library, character):
        if not character.items:
            spending.refuse_if_missing(f"equip {item.name}", ["an inventory slot"])
        keys["found"] = [character.items[0].name]
    return keys


def create_equip_event(
    library: Library, state: CampaignState, query: str, recipient: str | None = None
) -> Event:
    """Return the event in which `recipient` takes the item `query` from the inventory."""
    items = index_equipment(library)
    if (item := items.get(slugify(query))) is None:
        suggestion = format_suggestion(slugify(query), items)
        raise RequestError(f"'{query}' is not an item that a character can equip.{suggestion}")
    if list_missing_items(state.inventory, [item.name]):
        spending.refuse_if_missing(f"equip {item.name}", ["the item, in the inventory"])
    return {"type": "equip", **assign_item(library, state, item, recipient), "used": [item.name]}
