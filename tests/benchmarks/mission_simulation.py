"""Simulate many whole missions, and print the table in docs/missions.md. Run as a script."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, product
from random import Random
from statistics import fmean

from glitchpress.compiler.games.registry import load_library
from glitchpress.generators.haven.characters import Character
from glitchpress.generators.haven.checks import Check
from glitchpress.generators.haven.enemy_profiles import EnemyProfile
from glitchpress.generators.haven.fight.party import build_default_party, list_default_classes
from glitchpress.generators.haven.fight.simulation import SimulationResult, simulate_fights
from glitchpress.generators.haven.missions.assembly import generate_missions
from glitchpress.generators.haven.missions.model import Enemy, Mission, MissionOptions
from glitchpress.generators.haven.missions.obstacles import (
    AVOID_ATTEMPT_PROBABILITY,
    SEARCH_COUNT,
    Obstacle,
    PartyCheck,
    list_obstacles,
)
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.library import Library

COLUMN_NAMES = ("Clock fills", "Side fight: HP lost", "Last fight: HP lost", "Last fight won")


@dataclass(frozen=True, slots=True)
class MissionStatistics:
    """Hold the results of many runs of one mission. Each fight starts at full HP."""

    clock_fill_rate: float
    side_fights: tuple[SimulationResult, ...]
    last_fight: SimulationResult


def _roll_check(check: PartyCheck, rng: Random) -> bool:
    verdicts = (
        Check(bonus, check.dr).evaluate_faces(rng.randint(1, 6), rng.randint(1, 6))
        for bonus in check.bonuses
    )
    return 2 * sum(verdict.succeeded for verdict in verdicts) >= len(check.bonuses)


def _roll_ticks(obstacle: Obstacle, rng: Random) -> int:
    """Play `obstacle` once, and return the number of boxes that it ticks."""
    check = obstacle.check
    if obstacle.enemies:
        if not obstacle.is_avoidable or rng.random() >= AVOID_ATTEMPT_PROBABILITY:
            return 1
        return 0 if check is None or _roll_check(check, rng) else 2
    tick_count = 0
    if check and obstacle.is_retried:
        for _ in range(check.success_count):
            while not _roll_check(check, rng):
                tick_count += 1
    elif check and not _roll_check(check, rng):
        tick_count += 1
    return tick_count


def _list_profiles(library: Library, enemies: Sequence[Enemy]) -> list[EnemyProfile]:
    """Return a profile for each individual, with the stats that the page prints."""
    profiles = []
    for enemy in enemies:
        record = library.find_record("enemy", enemy["name"])
        stats = (enemy["hp"], enemy["dr"], enemy["damage"], enemy["attack"], enemy["actions"])
        profiles += [EnemyProfile(record, None, *stats)] * enemy["count"]
    return profiles


def simulate_mission(
    library: Library, mission: Mission, party: Sequence[Character], seed: Seed, run_count: int
) -> MissionStatistics:
    """Play `mission` `run_count` times, with the assumptions of `list_obstacles`."""
    obstacles = list_obstacles(mission, party)
    clock = mission["clock"]
    free_box_count = clock["beats"][-1]["at"] - clock["ticked"] - SEARCH_COUNT
    rng = (seed / "checks").create_random()
    clock_fill_rate = fmean(
        sum(_roll_ticks(obstacle, rng) for obstacle in obstacles) >= free_box_count
        for _ in range(run_count)
    )
    *side_fights, last_fight = (
        simulate_fights(
            library, _list_profiles(library, obstacle.enemies), party, seed / index, run_count
        )
        for index, obstacle in enumerate(obstacles)
        if obstacle.enemies
    )
    return MissionStatistics(clock_fill_rate, tuple(side_fights), last_fight)


def simulate_batch(library, options, mission_count, run_count):
    """Return the mean of each of COLUMN_NAMES over the first `mission_count` missions."""
    party = build_default_party(library, list_default_classes(library, options.players), options.xp)
    missions = islice(generate_missions(library, options), mission_count)
    results = [
        simulate_mission(library, mission, party, Seed(options.seed) / index, run_count)
        for index, mission in enumerate(missions)
    ]
    means = (
        fmean(result.clock_fill_rate for result in results),
        fmean(fight.hp_lost_fraction for result in results for fight in result.side_fights),
        fmean(result.last_fight.hp_lost_fraction for result in results),
        fmean(result.last_fight.win_rate.mean for result in results),
    )
    return dict(zip(COLUMN_NAMES, means, strict=True))


def main():
    """Print a Markdown table with one row for each party and difficulty."""
    library = load_library("glitch-haven-plus")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[4])
    parser.add_argument("--xp", type=int, nargs="+", default=[0, 15])
    parser.add_argument("--difficulty", nargs="+", default=list(library.records_by_kind["budget"]))
    parser.add_argument("--missions", type=int, default=100)
    parser.add_argument("--runs", type=int, default=10)
    arguments = parser.parse_args()
    print("| Players | XP | Difficulty |", " | ".join(COLUMN_NAMES), "|")
    print("| --- " * (len(COLUMN_NAMES) + 3) + "|")
    for players, xp, difficulty in product(arguments.players, arguments.xp, arguments.difficulty):
        options = MissionOptions("fair", players, difficulty, xp=xp)
        means = simulate_batch(library, options, arguments.missions, arguments.runs)
        cells = " | ".join(f"{mean:.0%}" for mean in means.values())
        print(f"| {players} | {xp} | {difficulty} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
