"""Test the fairness of whole missions, on a seeded sample."""

from itertools import product

import pytest
from benchmarks.mission_simulation import simulate_batch

from glitchpress.generators.haven.checks import Check
from glitchpress.generators.haven.missions.model import MissionOptions
from glitchpress.generators.haven.missions.obstacles import PartyCheck

DIFFICULTIES = ("easy", "standard", "hard", "deadly")


def simulate_sample(library, difficulty, xp=0):
    return simulate_batch(library, MissionOptions("fair", 4, difficulty, xp=xp), 25, run_count=6)


@pytest.fixture(scope="module")
def results(haven):
    return {difficulty: simulate_sample(haven, difficulty) for difficulty in DIFFICULTIES}


def test_standard_mission_meets_its_targets(results):
    assert 0.05 <= results["standard"]["Clock fills"] <= 0.2
    assert 0.08 <= results["standard"]["Side fight: HP lost"] <= 0.15
    assert results["standard"]["Last fight won"] > 0.97


def test_cost_increases_with_difficulty_and_peaks_in_the_last_fight(results):
    hp_losses = [result["Last fight: HP lost"] for result in results.values()]
    assert hp_losses == sorted(hp_losses) and hp_losses[0] < 0.15 and hp_losses[-1] > 0.4
    for result in results.values():
        assert result["Side fight: HP lost"] < result["Last fight: HP lost"]


def test_experienced_party_loses_as_much_hp_as_beginners(haven, results):
    expected = results["standard"]["Last fight: HP lost"]
    actual = simulate_sample(haven, "standard", xp=15)["Last fight: HP lost"]
    assert actual == pytest.approx(expected, abs=0.05)


def test_group_check_probability_matches_enumeration():
    bonuses = (0, 2, 1)
    outcomes = [
        [
            Check(bonus, 8).evaluate_faces(*faces).succeeded
            for faces in product(range(1, 7), repeat=2)
        ]
        for bonus in bonuses
    ]
    pass_count = sum(sum(rolls) >= 2 for rolls in product(*outcomes))
    assert PartyCheck(bonuses, 8).compute_probability() == pytest.approx(pass_count / 36**3)
