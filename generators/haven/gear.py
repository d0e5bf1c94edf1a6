"""Equip an experienced character with the crafted gear that is typical of its XP."""

from collections.abc import Callable
from dataclasses import replace

from glitchpress.generators.dice import parse_leading_dice
from glitchpress.generators.haven.characters import Character
from glitchpress.schemas.library import Library, Record


def _list_available_gear(library: Library, kind: str, xp: int) -> list[Record]:
    """Return the recipes of `kind` whose essence has a `weapon_xp` or `armor_xp` within `xp`."""
    threshold_key = f"{kind}_xp"
    essence_ids = {
        essence.id
        for essence in library.records("essence")
        if threshold_key in essence.fields and essence[threshold_key] <= xp
    }
    return [item for item in library.records(kind) if item.get("essence") in essence_ids]


def _select_best(current: Record, crafted: list[Record], rate: Callable[[Record], float]) -> Record:
    """Return the highest-rated item. Crafted gear wins a tie, because it also has an effect."""
    return max([*crafted, current], key=rate)


def _compute_mean_damage(weapon: Record) -> float:
    return parse_leading_dice(weapon["damage"]).compute_mean()


def equip_crafted_gear(library: Library, character: Character) -> Character:
    """Return `character` with the best weapon of its attack type and armor that its XP allows."""
    weapons = [
        weapon
        for weapon in _list_available_gear(library, "weapon", character.xp)
        if weapon.get("attack") == character.weapon.get("attack")
    ]
    armors = _list_available_gear(library, "armor", character.xp)
    return replace(
        character,
        weapon=_select_best(character.weapon, weapons, _compute_mean_damage),
        armor=_select_best(character.armor, armors, lambda armor: armor["defense"]),
    )
