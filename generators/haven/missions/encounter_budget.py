"""Compute the point cost of enemies and the point budget of a party."""

import math
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from glitchpress.generators.dice import parse_leading_dice
from glitchpress.generators.haven.checks import Check
from glitchpress.generators.haven.enemy_profiles import EnemyProfile, create_enemy_profile
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, RequestError
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.suggestions import format_suggestion


class Budget(NamedTuple):
    """Hold the range of points for a mission's main encounter."""

    min_points: float
    max_points: float


class PartyAdvantage(NamedTuple):
    """Hold the mean amounts by which a party's values exceed those of starting characters."""

    xp: int = 0
    armor: float = 0
    dr: float = 0
    attack: float = 0
    damage: float = 0
    hp_ratio: float = 1


@cache
def compute_pass_probability(bonus: int, dr: int) -> float:
    """Return the probability that 2d6 + `bonus` passes a check against `dr`."""
    # Enumerated here because `compute_success_probability` imports icepool, which is slow.
    rolls = product(range(1, 7), repeat=2)
    return sum(Check(bonus, dr).evaluate_faces(*faces).succeeded for faces in rolls) / 36


def _interpolate_pass_probability(bonus: float, dr: int) -> float:
    """Return the probability of passing with a mean `bonus`, which may be fractional."""
    low, fraction = divmod(bonus, 1)
    low_probability = compute_pass_probability(int(low), dr)
    return low_probability + fraction * (
        compute_pass_probability(int(low) + 1, dr) - low_probability
    )


def _interpolate_xp_factor(budget: Record, xp: int, player_count: int) -> float:
    """Return the factor of `budget` for characters with `xp`. It is constant past the last item."""
    points = sorted(
        (item["xp"], item["factors"][player_count - 1]) for item in budget.get("xp_factors", ())
    )
    factor = 1.0
    for (low_xp, low_factor), (high_xp, high_factor) in pairwise([(0, factor), *points]):
        if xp < high_xp:
            return float(
                low_factor + (high_factor - low_factor) * (xp - low_xp) / (high_xp - low_xp)
            )
        factor = high_factor
    return factor


class EncounterBudgeter:
    """Compute and cache the enemy profiles and budgets of one library."""

    def __init__(self, library: Library, advantage: PartyAdvantage | None = None) -> None:
        self.library = library
        self._advantage = advantage or PartyAdvantage()
        self._profiles: dict[tuple[str, str | None], EnemyProfile] = {}
        self._variants_by_use: dict[str, list[Record]] = {}
        for variant in library.records("variant"):
            self._variants_by_use.setdefault(variant["use"], []).append(variant)

    def get_variants(self, use: str) -> list[Record]:
        """Return the variants whose `use` field is `use`."""
        return self._variants_by_use.get(use, [])

    def is_leader(self, enemy: Record) -> bool:
        """Return whether `enemy` is a mini-boss or boss: one whose rank has an XP award."""
        return "xp" in self.library.record("rank", enemy["rank"]).fields

    def get_profile(self, enemy: Record, variant: Record | None = None) -> EnemyProfile:
        """Return the profile of `enemy` with `variant` applied."""
        key = (enemy.id, variant.id if variant else None)
        if key not in self._profiles:
            self._profiles[key] = self.assign_points(
                create_enemy_profile(self.library, enemy, variant)
            )
        return self._profiles[key]

    def assign_points(self, profile: EnemyProfile) -> EnemyProfile:
        """Set `points` to the square root of the damage dealt before one attacker defeats it."""
        points = math.sqrt(self._estimate_turn_damage(profile) * self._estimate_attacks(profile))
        return profile._replace(points=points)

    def _estimate_turn_damage(self, profile: EnemyProfile) -> float:
        """Return the expected damage per turn against one of the party."""
        player_dr = self.library.record("ruling", "player-dr")["value"]
        armor = self.library.get_rule_value("budget-party-armor") + self._advantage.armor
        mean_damage = parse_leading_dice(profile.damage).compute_mean()
        hit_count = profile.actions * _interpolate_pass_probability(
            profile.attack - self._advantage.dr, player_dr
        )
        return hit_count * max(1, mean_damage - armor)

    def _estimate_attacks(self, profile: EnemyProfile) -> float:
        """Return the expected number of attacks in which one of the party defeats it."""
        damage_rule = self.library.record("rule", "budget-party-damage")
        damage_per_hit: int = damage_rule["value"]
        if damage_per_hit < 1:
            message = f"the value of '{damage_rule.id}' must be at least 1, not {damage_per_hit}."
            raise ContentError(Diagnostic(damage_rule.source_location, message))
        attack_bonus = self.library.get_rule_value("starting-stat-max") + self._advantage.attack
        hit_count = math.ceil(profile.hp / max(1, damage_per_hit + self._advantage.damage))
        return hit_count / _interpolate_pass_probability(attack_bonus, profile.dr)

    def get_min_points(self, enemy_id: str) -> float:
        """Return the cost of the weakest variant of an enemy."""
        enemy = self.library.record("enemy", enemy_id)
        variants = (None, *self.get_variants("weaker"))
        return min(self.get_profile(enemy, variant).points for variant in variants)

    def get_budget(self, difficulty: str, player_count: int) -> Budget:
        """Return the budget, or raise RequestError if `difficulty` is unknown."""
        budgets = self.library.records_by_kind["budget"]
        if difficulty not in budgets:
            suggestion = format_suggestion(difficulty, budgets)
            raise RequestError(f"There is no difficulty '{difficulty}'.{suggestion}")
        # Points are a square root of damage dealt, so they scale with the square root of HP.
        scale = math.sqrt(self._advantage.hp_ratio)
        scale *= _interpolate_xp_factor(budgets[difficulty], self._advantage.xp, player_count)
        max_points = budgets[difficulty]["points"][player_count - 1] * scale
        return Budget(max_points * budgets[difficulty]["least_share"], max_points)

    def classify_difficulty(self, points: float, player_count: int) -> str:
        """Return the lowest difficulty whose budget covers `points`, or else the highest."""
        limits = {
            record.id: self.get_budget(record.id, player_count).max_points
            for record in self.library.records("budget")
        }
        difficulties = sorted(limits, key=limits.__getitem__)
        return next((name for name in difficulties if points <= limits[name]), difficulties[-1])
