from fractions import Fraction
from itertools import pairwise

import pytest

from glitchpress.generators.sequence.contests import compute_win_probability
from glitchpress.generators.sequence.pools import Pool, compute_hit_probability


def list_hit_probabilities(pool):
    tails = [1, *(compute_hit_probability(pool, hits) for hits in range(1, 22))]
    return [float(tail - next_tail) for tail, next_tail in pairwise(tails)]


def test_single_dice_that_hit_only_on_six_match_the_geometric_series():
    assert compute_win_probability(Pool(1, 6), Pool(1, 6)) == Fraction(1, 7)


@pytest.mark.parametrize(
    ("attacker", "defender"),
    [
        (Pool(3, 4), Pool(2, 3)),
        (Pool(2, 5, trick=2), Pool(3, 4)),
        (Pool(2, 3), Pool(1, 5, trick=1)),
        (Pool(1, 5, trick=1), Pool(2, 6, trick=3)),
        (Pool(2, 1, trick=3), Pool(2, 4, trick=1)),
    ],
)
def test_win_probability_matches_the_truncated_sum(attacker, defender):
    defense = list_hit_probabilities(defender)
    attack = enumerate(list_hit_probabilities(attacker))
    expected = sum(probability * sum(defense[:hits]) for hits, probability in attack)
    assert float(compute_win_probability(attacker, defender)) == pytest.approx(expected, abs=1e-9)
