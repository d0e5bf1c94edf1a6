from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glitchpress.generators import dice


@pytest.mark.parametrize(
    ("notation", "outcomes"),
    [
        ("d6", range(1, 7)),
        ("2D6 + 1", range(3, 14)),
        ("1d4−2", range(-1, 3)),
        ("d%", range(1, 101)),
        ("3d6kh2", range(2, 13)),
        ("4d6dl1", range(3, 19)),
        ("2d4x10", range(20, 81, 10)),
        ("d6-d6", range(-5, 6)),
        ("d66", [10 * a + b for a, b in product(range(1, 7), repeat=2)]),
    ],
)
def test_rolls_reach_every_outcome_and_no_other(notation, outcomes):
    parsed, rng = dice.parse_dice(notation), Random(1)
    assert list(parsed.list_outcomes()) == list(outcomes)
    assert {parsed.roll(rng).total for _ in range(6000)} == set(outcomes)


@pytest.mark.parametrize(
    ("notation", "keep"), [("3d20kh1", max), ("3d20kl1", min), ("2d20dh1", min)]
)
def test_keep_modifier_selects_the_die(notation, keep):
    rolls = [dice.parse_dice(notation).roll(Random(n)) for n in range(50)]
    assert all(roll.total == keep(roll.faces) for roll in rolls)


def test_2d6_frequencies_match_probabilities():
    rng = Random(2)
    totals = Counter(dice.parse_dice("2d6").roll(rng).total for _ in range(12_000))
    assert totals[7] == pytest.approx(2000, rel=0.06)
    assert totals[2] == pytest.approx(333, rel=0.2)


@pytest.mark.parametrize(
    "notation", ["", "d", "2d", "d0", "0d6", "2d6+", "2 6", "2d6kh3", "1001d6", "600d6+600d6", "d٦"]
)
def test_invalid_notation_is_rejected(notation):
    with pytest.raises(dice.DiceError):
        dice.parse_dice(notation)


def test_leading_dice_are_parsed():
    assert dice.parse_leading_dice("1d6 + 2 fire") == dice.parse_dice("1d6+2")
    assert dice.parse_leading_dice("2 cold").list_outcomes() == (2,)
    with pytest.raises(dice.DiceError):
        dice.parse_leading_dice("1d fire")


_TOKENS = st.sampled_from([*"dD%+-x 0126", "kh", "dl", "66", "1000", "999999999"])


@given(st.lists(_TOKENS, max_size=8).map("".join) | st.text(max_size=12))
def test_any_text_is_refused_or_rolls_one_of_its_outcomes(notation):
    try:
        parsed = dice.parse_dice(notation)
        outcomes = parsed.list_outcomes()
    except dice.DiceError:
        return
    assert parsed.roll(Random(0)).total in outcomes


@pytest.mark.parametrize(
    ("amount", "bonus", "expected"),
    [
        ("1d6", 2, "1d6+2"),
        ("1d6 fire", 0, "1d6 fire"),
        ("1d6 + 1 cut", 2, "1d6+3 cut"),
        ("1d6-1", 1, "1d6"),
        ("1d6+1d4", -1, "1d6+1d4-1"),
        ("2 cold", 1, "3 cold"),
    ],
)
def test_bonus_is_added_before_the_suffix(amount, bonus, expected):
    assert dice.add_bonus(amount, bonus) == expected


def enumerate_totals(faces_by_die, compute_total):
    totals = Counter(compute_total(*faces) for faces in product(*faces_by_die))
    return {total: Fraction(count, totals.total()) for total, count in totals.items()}


D4, D6, D8 = range(1, 5), range(1, 7), range(1, 9)
ODDS_CASES = [
    ("4dF", [range(-1, 2)] * 4, lambda *faces: sum(faces)),
    ("1d6/2", [D6], lambda face: face // 2),
    ("(d4-3)/2", [D4], lambda face: (face - 3) // 2),
    ("(2d6+6)*5", [D6] * 2, lambda a, b: (a + b + 6) * 5),
    ("4d6d1", [D6] * 4, lambda *faces: sum(faces) - min(faces)),
    ("4d6 (drop lowest)", [D6] * 4, lambda *faces: sum(faces) - min(faces)),
    ("4d4kl2", [D4] * 4, lambda *faces: sum(sorted(faces)[:2])),
    ("d8 + d4", [D8, D4], lambda a, b: a + b),
    ("d8 x d4 - 1", [D8, D4], lambda a, b: a * b - 1),
    ("2d6 (take highest)", [D6] * 2, max),
    ("2d6+1, keep the lower", [D6] * 2, lambda *faces: min(faces) + 1),
    ("d8 + d4 (take highest)", [D8, D4], max),
    ("d8 with disadvantage", [D8] * 2, min),
    ("3W6", [D6] * 3, lambda *faces: sum(faces)),
    ("3k6k2", [D6] * 3, lambda *faces: sum(faces) - min(faces)),
    ("2к4", [D4] * 2, lambda a, b: a + b),
    ("d66", [D6] * 2, lambda tens, units: 10 * tens + units),
]


@pytest.mark.parametrize(("notation", "faces_by_die", "compute_total"), ODDS_CASES)
def test_distribution_equals_enumeration(notation, faces_by_die, compute_total):
    parsed, expected = dice.parse_dice(notation), enumerate_totals(faces_by_die, compute_total)
    assert parsed.compute_distribution() == expected
    assert parsed.list_outcomes() == tuple(sorted(expected))
    assert dice.parse_dice(str(parsed)) == parsed


@pytest.mark.parametrize("notation", [*(case[0] for case in ODDS_CASES), "d6!", "3d4!kh2"])
def test_frequencies_agree_with_distribution(notation):
    parsed, rng, roll_count = dice.parse_dice(notation), Random(3), 4_000
    counts = Counter(parsed.roll(rng).total for _ in range(roll_count))
    distribution = parsed.compute_distribution()
    assert counts.keys() <= distribution.keys()
    for total, probability in distribution.items():
        expected = roll_count * probability
        assert abs(counts[total] - expected) <= 4 * expected**0.5 + 2


def test_exploding_die_has_geometric_odds():
    distribution = dice.parse_dice("d6!").compute_distribution()
    assert [distribution.get(total) for total in (5, 6, 7, 13)] == [
        Fraction(1, 6), None, Fraction(1, 36), Fraction(1, 216)
    ]  # fmt: skip
    assert sum(distribution.values()) == 1


@pytest.mark.parametrize("notation", ["d6/0", "d6/d4", "(d6", "d1!", "(" * 50 + "d6" + ")" * 50])
def test_invalid_arithmetic_is_rejected(notation):
    with pytest.raises(dice.DiceError):
        dice.parse_dice(notation)


def test_oversize_distribution_is_refused():
    with pytest.raises(dice.DiceError, match="exact odds"):
        dice.parse_dice("1000d1000000").compute_distribution()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Roll 2D6 + 1 damage, then 1W20.", ["2d6+1", "d20"]),
        ("Gold: (2d6+6)*5 (or d100)", ["(2d6+6)*5", "d100"]),
        ("Room T1 holds a K9 and a d20system", []),
    ],
)
def test_dice_are_found_in_text(text, expected):
    assert [str(match.dice) for match in dice.find_dice(text)] == expected
