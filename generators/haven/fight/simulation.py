"""Run an encounter many times and report the means with confidence intervals."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import Self

from glitchpress.generators.haven.characters import Character
from glitchpress.generators.haven.enemy_profiles import EnemyProfile, create_enemy_profile
from glitchpress.generators.haven.fight.battle import Battle
from glitchpress.generators.haven.fight.combatants import (
    CombatRules,
    build_enemy_type,
    build_player,
)
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.library import Library, Record

CONFIDENCE = 0.95
UNSIMULATED_RULES = (
    "The map, traits, Defend, blessings, Glitch Events and fleeing",
    "The extra benefit of a character's critical success, unless an ability or item states it",
    "Slowed and Frozen on an enemy, which only limit its movement",
)
_Z_SCORE = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


@dataclass(frozen=True, slots=True)
class Estimate:
    """Hold a sample mean and its confidence interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def from_samples(cls, samples: Sequence[float]) -> Self:
        """Estimate the mean of non-negative `samples` by the normal approximation."""
        mean, count = fmean(samples), len(samples)
        variance = math.fsum((sample - mean) ** 2 for sample in samples) / max(count - 1, 1)
        margin = _Z_SCORE * math.sqrt(variance / count)
        return cls(mean, max(mean - margin, 0), mean + margin)

    @classmethod
    def from_proportion(cls, successes: int, trials: int) -> Self:
        """Estimate a proportion with the Wilson interval, which is valid at 0% and 100%."""
        z_squared = _Z_SCORE**2
        center = (successes + z_squared / 2) / (trials + z_squared)
        deviation = math.sqrt(successes * (trials - successes) / trials + z_squared / 4)
        margin = _Z_SCORE * deviation / (trials + z_squared)
        proportion = successes / trials
        low, high = max(center - margin, 0), min(center + margin, 1)
        return cls(proportion, min(low, proportion), max(high, proportion))


@dataclass(frozen=True, slots=True)
class SimulationResult:
    """Hold the statistics of `fight_count` runs of one encounter."""

    fight_count: int
    party: tuple[Character, ...]
    win_rate: Estimate
    rounds: Estimate
    hp_lost: Estimate
    knockout_rate: Estimate  # of fights in which any character reached 0 HP
    unsimulated: tuple[str, ...]  # abilities and rules that the simulation ignores

    @property
    def party_hp(self) -> int:
        return sum(character.hp for character in self.party)

    @property
    def hp_lost_fraction(self) -> float:
        return self.hp_lost.mean / self.party_hp


def _find_summonable_enemies(library: Library, enemies: Sequence[Record]) -> list[Record]:
    """Return the enemies that `enemies` can summon, directly or transitively."""
    summonable: dict[str, Record] = {}
    stack = list(enemies)
    while stack:
        for ability in stack.pop().get("abilities", ()):
            enemy_id = ability.get("effect", {}).get("summons")
            if enemy_id and enemy_id not in summonable:
                summonable[enemy_id] = library.record("enemy", enemy_id)
                stack.append(summonable[enemy_id])
    return list(summonable.values())


def _describe_unsimulated_abilities(records: Sequence[Record]) -> Iterator[str]:
    """Yield one line for each distinct record that has abilities with no `effect`."""
    records_by_name = {record.name: record for record in records}
    for record_name, record in records_by_name.items():
        abilities = record.get("abilities", ())
        ability_names = [ability["name"] for ability in abilities if "effect" not in ability]
        if ability_names:
            yield f"{record_name}: {', '.join(ability_names)}"


def _describe_unsimulated_advances(party: Sequence[Character]) -> Iterator[str]:
    """Yield one line for each character that has path features or crafted gear with no `effect`."""
    for character in party:
        names = [
            upgrade.text
            for upgrade in character.upgrades
            if upgrade.kind == "path-feature"
            and not (upgrade.feature and "effect" in upgrade.feature.fields)
        ]
        names += [
            f"the special rule of {item.name}"
            for item in (character.weapon, character.armor)
            if item.get("group") != "basic" and "effect" not in item.fields
        ]
        names += (f"the essence in its {slot}" for slot in character.essence_effects)
        names += (item.name for item in character.items)
        if names:
            yield f"{character.name}: {', '.join(names)}"


def _describe_unused_weak_points(library: Library, enemies: Sequence[EnemyProfile]) -> list[str]:
    """Return one line for each great boss in `enemies` whose weak point is not exposed."""
    boss_ids = {boss["enemy"] for boss in library.records("great-boss")}
    variants = [item for item in library.records("variant") if item["use"] == "weak-point"]
    return [
        f"{profile.name}: its weak point. Fight '{variant.name} {profile.name}' to use it"
        for profile in enemies
        for variant in variants
        if profile.enemy.id in boss_ids and profile.variant is None
    ]


def simulate_fights(
    library: Library,
    enemies: Sequence[EnemyProfile],
    party: Sequence[Character],
    seed: Seed,
    fight_count: int = 2_000,
) -> SimulationResult:
    """Simulate `enemies` (one profile for each individual) against `party`."""
    rules = CombatRules.from_library(library)
    combatants = [build_player(library, rules, character) for character in party]
    enemy_types = [build_enemy_type(library, enemy) for enemy in enemies]
    enemy_records = [profile.enemy for profile in enemies]
    summonable = _find_summonable_enemies(library, enemy_records)
    summonable_types = {
        enemy.id: build_enemy_type(library, create_enemy_profile(library, enemy))
        for enemy in summonable
    }

    rng = (seed / "fights").create_random()
    win_count = knockout_count = 0
    round_counts, hp_losses = [], []
    for _ in range(fight_count):
        battle = Battle(rules, combatants, enemy_types, summonable_types, rng)
        if battle.run_rounds():
            win_count += 1
        if battle.has_knockout:
            knockout_count += 1
        round_counts.append(battle.round_count)
        hp_losses.append(battle.hp_lost)

    classes = [character.character_class for character in party]
    unsimulated = (
        *_describe_unsimulated_abilities([*enemy_records, *summonable, *classes]),
        *_describe_unused_weak_points(library, enemies),
        *_describe_unsimulated_advances(party),
        *UNSIMULATED_RULES,
    )
    return SimulationResult(
        fight_count=fight_count,
        party=tuple(party),
        win_rate=Estimate.from_proportion(win_count, fight_count),
        rounds=Estimate.from_samples(round_counts),
        hp_lost=Estimate.from_samples(hp_losses),
        knockout_rate=Estimate.from_proportion(knockout_count, fight_count),
        unsimulated=tuple(dict.fromkeys(unsimulated)),
    )
