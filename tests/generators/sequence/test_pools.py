from collections import Counter
from fractions import Fraction
from itertools import product, takewhile
from math import prod
from random import Random

import pytest

from glitchpress.generators.sequence.pools import (
    Pool,
    PoolRoll,
    compute_damage,
    compute_hit_probability,
)

DEPTH = 4


def enumerate_die_hits(target):
    """Return the hit distribution of one die, exact for up to DEPTH hits."""
    hits = Counter()
    for faces in product(range(1, 7), repeat=DEPTH):
        sixes = len(list(takewhile(lambda face: face == 6, faces)))
        hits[sum(face >= target for face in faces[: sixes + 1])] += Fraction(1, 6**DEPTH)
    return hits


@pytest.mark.parametrize("target", [2, 3, 4, 5, 6])
def test_odds_equal_brute_force(target):
    die = enumerate_die_hits(target)
    for dice, trick in product(range(1, 5), (0, 1)):
        totals = Counter()
        for hits in product(die, repeat=dice):
            totals[sum(hits) + trick * any(hits)] += prod(die[hit] for hit in hits)
        for required_hits in range(1, DEPTH + 1):
            exact = sum(
                probability for total, probability in totals.items() if total >= required_hits
            )
            assert compute_hit_probability(Pool(dice, target, trick), required_hits) == exact


def test_sixes_run_without_limit():
    assert compute_hit_probability(Pool(1, 6), 20) == Fraction(1, 6**20)


@pytest.mark.parametrize("pool", [Pool(3, 4), Pool(2, 5, trick=1), Pool(7, 3)])
def test_rolled_frequencies_agree_with_the_odds(pool):
    rng = Random(2)
    hits = [pool.roll(rng).hits for _ in range(5_000)]
    for required_hits in range(1, 8):
        frequency = sum(hit >= required_hits for hit in hits) / len(hits)
        assert frequency == pytest.approx(
            float(compute_hit_probability(pool, required_hits)), abs=0.025
        )


def test_gear_adds_dice_and_lowers_the_target_as_far_as_two():
    assert Pool(3, 5).apply_gear(bonus_dice=1, lower_target=1) == Pool(4, 4)
    assert Pool(3, 3).apply_gear(lower_target=4) == Pool(3, 2)


def test_damage_is_the_difference_in_hits_and_never_heals():
    one, three = PoolRoll((), 1, 1), PoolRoll((), 2, 3)
    assert (compute_damage(three, one), compute_damage(one, three)) == (2, 0)
