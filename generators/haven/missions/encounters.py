"""Build a mission's main encounter in the goal area, and up to two side encounters.

Each encounter is the candidate with the lowest penalty.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import inf
from typing import NamedTuple

from glitchpress.generators.haven.enemy_profiles import EnemyProfile
from glitchpress.generators.haven.missions.encounter_budget import Budget, EncounterBudgeter
from glitchpress.generators.haven.missions.model import MissionOptions
from glitchpress.generators.haven.missions.outline import MissionOutline
from glitchpress.generators.haven.missions.situations import Entry, list_habitat_enemies
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.library import Library, Record

_MAX_MISSION_ENEMIES = 12
_MAX_MAIN_ENEMIES = 8
_MAX_FOE_GROUP_SIZE = 6
_MAX_SIDE_GROUP_SIZE = 5
_MAX_SUPPORT_GROUP_SIZE = 4
_MAX_WANDERING_GROUP_SIZE = 3
_MAX_GROUP_HP = 90  # its HP checkboxes must fit on the page
_SHORTFALL_TOLERANCE = 0.1  # within this fraction of the budget, a shortfall costs little
_ALLY_PENALTY = 4  # a further stat block lengthens the page
_OUTSIDER_PROBABILITY = 0.35  # that outsiders are considered first for the side group
_WANDERING_PROBABILITY = 0.4
_WANDERING_AREA_COUNTS = (5, 6)  # fewer have no free area; more leave no space for a stat block
# Fractions of the main encounter's points.
_TARGET_SIDE_FRACTION = 0.8
_SIDE_TOLERANCE = 0.07
_MIN_WANDERING_FRACTION = 0.6
_MAX_SIDE_FRACTION = 0.92


class EnemyCandidate(NamedTuple):
    """Pair an enemy that may appear with the templates that describe it."""

    enemy: Record
    templates: Entry  # empty for the situation's foe
    penalty: float = 0  # relative to a native of the location


@dataclass(frozen=True, slots=True)
class EnemyGroup:
    """Hold `count` identical enemies in one area."""

    candidate: EnemyCandidate
    profile: EnemyProfile
    count: int
    area_id: str = ""

    @property
    def enemy(self) -> Record:
        return self.candidate.enemy

    @property
    def points(self) -> float:
        return self.profile.points * self.count

    @property
    def is_great_boss(self) -> bool:
        return "weak_point" in self.candidate.templates


def sum_points(groups: Iterable[EnemyGroup]) -> float:
    """Return the total point cost of `groups`."""
    return sum(group.points for group in groups)


def _count_enemies(groups: Iterable[EnemyGroup]) -> int:
    return sum(group.count for group in groups)


def _compute_group_penalty(
    budgeter: EncounterBudgeter, group: EnemyGroup, is_foe: bool = False
) -> float:
    """Penalize variants (less for the foe), undersized groups and enemies that are not native."""
    variant = group.profile.variant
    penalty: float = variant["rarity"] if variant else 0
    if not is_foe:
        penalty *= 3
    if group.count < group.enemy.get("fewest", 1):
        penalty += 3
    if variant and budgeter.is_leader(group.enemy):
        penalty += 0.5
    return penalty + group.candidate.penalty


def _enumerate_groups(
    budgeter: EncounterBudgeter, candidate: EnemyCandidate, max_size: int
) -> list[EnemyGroup]:
    """Return a group for each permitted variant and size of `candidate`."""
    enemy = candidate.enemy
    if budgeter.is_leader(enemy):
        max_size = 1
    groups: list[EnemyGroup] = []
    for variant in (None, *budgeter.get_variants("stronger")):
        profile = budgeter.get_profile(enemy, variant)
        size_limit = max(1, min(max_size, _MAX_GROUP_HP // profile.hp))
        groups += (EnemyGroup(candidate, profile, size) for size in range(1, size_limit + 1))
    # A weaker variant appears alone: several are equivalent to fewer unmodified enemies.
    for variant in budgeter.get_variants("weaker"):
        groups.append(EnemyGroup(candidate, budgeter.get_profile(enemy, variant), 1))
    return groups


def _enumerate_boss_groups(budgeter: EncounterBudgeter, boss: Record) -> Iterator[EnemyGroup]:
    """Yield the boss with its weak point exposed, at decreasing HP to suit smaller parties."""
    library = budgeter.library
    candidate = EnemyCandidate(library.record("enemy", boss["enemy"]), boss.fields)
    exposed = budgeter.get_profile(candidate.enemy, library.record("variant", "exposed"))
    for hp in range(exposed.hp, 4, -5):
        yield EnemyGroup(candidate, budgeter.assign_points(exposed._replace(hp=hp)), 1)


def _list_natives(library: Library, outline: MissionOutline, seed: Seed) -> list[EnemyCandidate]:
    """Return the location's own enemies other than the foe, in random order."""
    return [
        EnemyCandidate(library.record("enemy", native["enemy"]), native)
        for native in seed.shuffle(outline.location["natives"], lambda native: native["enemy"])
        if native["enemy"] != outline.foe_id
    ]


def _list_outsiders(library: Library, outline: MissionOutline, seed: Seed) -> list[EnemyCandidate]:
    """Return other enemies that share a habitat with the location or have no `habitats`."""
    location = outline.location
    excluded_ids = {outline.foe_id, *(native["enemy"] for native in location["natives"])}
    enemies = [
        enemy for enemy in list_habitat_enemies(library, location) if enemy.id not in excluded_ids
    ]
    templates = (seed / "why").choose(location["outsiders"], lambda entry: entry["doing"])
    return [
        EnemyCandidate(enemy, templates, penalty=1)
        for enemy in seed.shuffle(enemies, lambda enemy: enemy.id)
    ]


def _compute_encounter_penalty(groups: list[EnemyGroup], budget: Budget, has_boss: bool) -> float:
    """Penalize missing the budget, too many enemies, and an ally that outweighs the foe."""
    points = sum_points(groups)
    excess = max(0, points / budget.max_points - 1)
    shortfall = max(0, 1 - points / budget.min_points)
    budget_penalty: float = 50 if excess > 0 or shortfall > _SHORTFALL_TOLERANCE else 0
    budget_penalty += 300 * excess
    budget_penalty += 40 * shortfall

    enemy_count = _count_enemies(groups)
    count_penalty = 0.4 * max(0, enemy_count - 4)
    if enemy_count > _MAX_MAIN_ENEMIES:
        count_penalty += 10_000

    foe_fraction = groups[0].points / points
    weak_foe_penalty = 0 if has_boss else 30 * max(0, 0.5 - foe_fraction)
    return budget_penalty + count_penalty + weak_foe_penalty


def _select_main_encounter(
    budgeter: EncounterBudgeter,
    foe: EnemyCandidate,
    allies: list[EnemyGroup],
    budget: Budget,
    seed: Seed,
) -> list[EnemyGroup]:
    """Return a group of `foe`, alone or with one of `allies`. A great boss is never omitted."""
    rng = seed.create_random()
    has_boss = any(ally.is_great_boss for ally in allies)
    foe_choices = [
        (group, _compute_group_penalty(budgeter, group, is_foe=True) + rng.random())
        for group in _enumerate_groups(budgeter, foe, _MAX_FOE_GROUP_SIZE)
    ]
    # Prune the groups that exceed the budget alone, but always keep the cheapest.
    min_foe_points = min(group.points for group, _ in foe_choices)
    point_limit = max(budget.max_points, min_foe_points)
    foe_choices = [
        (group, penalty) for group, penalty in foe_choices if group.points <= point_limit
    ]

    ally_choices: list[tuple[list[EnemyGroup], float]] = []
    for ally in allies:
        if ally.is_great_boss:
            penalty = 8 * (1 - ally.profile.hp / ally.enemy["hp"])
        else:
            penalty = _compute_group_penalty(budgeter, ally)
        penalty += rng.random()
        if has_boss or ally.points + min_foe_points <= budget.max_points:
            ally_choices.append(([ally], penalty))
    if not has_boss:
        ally_choices.append(([], rng.random() - _ALLY_PENALTY))

    best_groups, best_penalty = [], inf
    for (foe_group, foe_penalty), (ally_groups, ally_penalty) in product(foe_choices, ally_choices):
        penalty = foe_penalty + ally_penalty
        if penalty < best_penalty:  # the encounter's own penalty is never negative
            groups = [foe_group, *ally_groups]
            penalty += _compute_encounter_penalty(groups, budget, has_boss)
            if penalty < best_penalty:
                best_groups, best_penalty = groups, penalty
    return best_groups


def _select_side_group(
    budgeter: EncounterBudgeter, candidates: list[EnemyCandidate], main_points: float, max_size: int
) -> EnemyGroup:
    """Return the group nearest the target fraction of `main_points`, favoring early candidates."""

    def compute_penalty(choice: tuple[int, EnemyGroup]) -> float:
        index, group = choice
        fraction = group.points / main_points
        deviation = fraction - _TARGET_SIDE_FRACTION
        excess_penalty = 100 * fraction if fraction > _MAX_SIDE_FRACTION else 0
        group_penalty = _compute_group_penalty(budgeter, group)
        return (
            excess_penalty
            + 25 * max(0, abs(deviation) - _SIDE_TOLERANCE)
            + group_penalty
            + 1.2 * index
        )

    choices = (
        (index, group)
        for index, candidate in enumerate(candidates)
        for group in _enumerate_groups(budgeter, candidate, max_size)
    )
    return min(choices, key=compute_penalty)[1]


def _select_wandering_group(
    budgeter: EncounterBudgeter,
    outsiders: list[EnemyCandidate],
    foe: EnemyCandidate,
    main_points: float,
    max_size: int,
) -> EnemyGroup | None:
    """Return the first of `outsiders` that fits with no variant and is not a second leader."""
    for candidate in outsiders:
        if budgeter.is_leader(candidate.enemy) and budgeter.is_leader(foe.enemy):
            continue
        group = _select_side_group(budgeter, [candidate], main_points, max_size)
        fraction = group.points / main_points
        if not group.profile.variant and _MIN_WANDERING_FRACTION <= fraction <= _MAX_SIDE_FRACTION:
            return group
    return None


def _assign_areas(outline: MissionOutline, side_groups: list[EnemyGroup]) -> Iterator[EnemyGroup]:
    """Give each group its own area, avoiding the NPC's area and favoring low density."""
    if waves := outline.situation.get("waves"):
        yield replace(side_groups[0], area_id=waves[0]["area"])
        return
    free_areas = [area_id for area_id in outline.non_goal_areas if area_id != outline.npc_area]

    def get_preferred_area(group: EnemyGroup) -> str | None:
        return group.candidate.templates.get("area")

    def compute_penalty(group: EnemyGroup, area_id: str) -> float:
        penalty = outline.compute_density(area_id)
        if area_id not in outline.inner_areas:
            penalty += 1
        if area_id == get_preferred_area(group):
            penalty -= 2
        return penalty

    for group in sorted(side_groups, key=lambda group: get_preferred_area(group) not in free_areas):
        area_id = min(free_areas, key=partial(compute_penalty, group))
        free_areas.remove(area_id)
        yield replace(group, area_id=area_id)


def build_encounters(
    budgeter: EncounterBudgeter,
    outline: MissionOutline,
    options: MissionOptions,
    boss: Record | None,
    seed: Seed,
) -> list[EnemyGroup]:
    """Return two or three groups of distinct enemies, with the situation's foe first."""
    library = budgeter.library
    foe = EnemyCandidate(library.record("enemy", outline.foe_id), {})
    natives = _list_natives(library, outline, seed / "natives")
    outsiders = _list_outsiders(library, outline, seed / "outsiders")
    minor_outsiders = [outsider for outsider in outsiders if not budgeter.is_leader(outsider.enemy)]
    budget = budgeter.get_budget(options.difficulty, options.players)

    allies: list[EnemyGroup] = []
    if boss:
        allies += _enumerate_boss_groups(budgeter, boss)
    else:
        strongest_first = sorted(
            minor_outsiders, key=lambda outsider: -budgeter.get_profile(outsider.enemy).points
        )
        for candidate in natives + strongest_first[:1]:
            allies += _enumerate_groups(budgeter, candidate, _MAX_SUPPORT_GROUP_SIZE)
    main_groups = _select_main_encounter(budgeter, foe, allies, budget, seed / "hardest")
    goal_groups = [replace(group, area_id=outline.goal_area) for group in main_groups]
    if boss and outline.situation.scenario != "siege":  # its rules take the space of a side group
        return goal_groups
    main_points = sum_points(main_groups)
    capacity = _MAX_MISSION_ENEMIES - _count_enemies(main_groups)

    def filter_unused(candidates: list[EnemyCandidate]) -> list[EnemyCandidate]:
        used_ids = {group.enemy.id for group in main_groups}
        return [candidate for candidate in candidates if candidate.enemy.id not in used_ids]

    max_size = min(_MAX_SIDE_GROUP_SIZE, capacity)
    has_outsiders = (seed / "side").draw_fraction() < _OUTSIDER_PROBABILITY
    candidates = filter_unused(minor_outsiders[:2] + natives if has_outsiders else natives)
    side_group = _select_side_group(budgeter, candidates, main_points, max_size)
    if (
        side_group.points > _MAX_SIDE_FRACTION * main_points
    ):  # every candidate is too strong for this party
        candidates = filter_unused(natives + minor_outsiders)
        side_group = _select_side_group(budgeter, candidates, main_points, max_size=1)
    side_groups = [side_group]

    max_size = min(_MAX_WANDERING_GROUP_SIZE, capacity - side_group.count)
    can_add_group = (
        len(main_groups) == 1
        and max_size > 0
        and outline.situation.scenario == "exploration"
        and len(outline.area_ids) in _WANDERING_AREA_COUNTS
    )
    if can_add_group and (seed / "visited").draw_fraction() < _WANDERING_PROBABILITY:
        candidates = [outsider for outsider in outsiders if outsider is not side_group.candidate]
        if group := _select_wandering_group(budgeter, candidates, foe, main_points, max_size):
            side_groups.append(group)
    return [*goal_groups, *_assign_areas(outline, side_groups)]
