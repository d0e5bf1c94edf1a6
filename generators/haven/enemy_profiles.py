"""Apply a variant, such as Elite, to an enemy's stats."""

import math
from typing import NamedTuple

from glitchpress.generators.dice import add_bonus
from glitchpress.schemas.library import Library, Record


class EnemyProfile(NamedTuple):
    """Hold an enemy's stats with a variant applied, and their point cost."""

    enemy: Record
    variant: Record | None
    hp: int
    dr: int
    damage: str
    attack: int
    actions: int
    points: float = 0

    @property
    def name(self) -> str:
        return f"{self.variant.name} {self.enemy.name}" if self.variant else self.enemy.name


def create_enemy_profile(
    library: Library, enemy: Record, variant: Record | None = None
) -> EnemyProfile:
    """Return the stats of `enemy` and its rank, modified by `variant`."""
    rank = library.record("rank", enemy["rank"])
    modifiers = variant.fields if variant else {}
    actions = rank.get("actions", 1) + modifiers.get("actions", 0)
    return EnemyProfile(
        enemy,
        variant,
        hp=math.ceil(enemy["hp"] * modifiers.get("hp_share", 1)) + modifiers.get("hp", 0),
        dr=min(enemy["dr"], modifiers.get("most_dr", enemy["dr"])),
        damage=add_bonus(enemy.get("damage", "0"), modifiers.get("damage", 0)),
        attack=rank.get("attack", 0) + modifiers.get("attack", 0),
        actions=min(actions, modifiers.get("most_actions", actions)),
    )
