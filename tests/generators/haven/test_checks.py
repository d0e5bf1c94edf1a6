"""Test the 2d6 check against brute-force enumeration."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from glitchpress.generators.haven.checks import (
    Check,
    Verdict,
    compute_success_probability,
    compute_verdict_probabilities,
)

MODES = list(product([False, True], repeat=3))


def enumerate_kept_pairs(advantage, disadvantage, glitched):
    """Return the probability of each kept pair, computed without the code under test."""
    face_pairs = product(range(1, 7), repeat=2)
    die = Counter(reroll if glitched and first == 6 else first for first, reroll in face_pairs)
    pairs = Counter()
    for faces in product(die, repeat=3):
        low, middle, high = sorted(faces)
        if advantage == disadvantage:
            pair = faces[:2]
        else:
            pair = (middle, high) if advantage else (low, middle)
        pairs[pair] += Fraction(die[faces[0]] * die[faces[1]] * die[faces[2]], 36**3)
    return pairs


@pytest.mark.parametrize("mode", MODES)
def test_probabilities_equal_brute_force(mode):
    pairs = enumerate_kept_pairs(*mode)
    for stat, dr in product(range(4), range(3, 17)):
        successful_pairs = (
            pair for pair in pairs if pair == (6, 6) or (pair != (1, 1) and sum(pair) + stat >= dr)
        )
        assert compute_success_probability(Check(stat, dr, *mode)) == sum(
            pairs[pair] for pair in successful_pairs
        )
    probabilities = compute_verdict_probabilities(Check(0, 8, *mode))
    assert probabilities[Verdict.CRITICAL_SUCCESS] == pairs[6, 6]
    assert probabilities[Verdict.CRITICAL_FAILURE] == pairs[1, 1]


def test_criticals_ignore_dr():
    assert compute_success_probability(Check(2, 15)) == Fraction(1, 36)
    assert compute_success_probability(Check(3, 4)) == Fraction(35, 36)


@pytest.mark.parametrize("mode", MODES)
def test_roll_frequencies_match_probabilities(mode):
    check, rng, roll_count = Check(1, 9, *mode), Random(1), 6_000
    counts = Counter(check.roll_dice(rng).verdict for _ in range(roll_count))
    for verdict, probability in compute_verdict_probabilities(check).items():
        standard_deviation = (roll_count * probability * (1 - probability)) ** 0.5
        assert abs(counts[verdict] - roll_count * probability) <= 4 * standard_deviation + 1
