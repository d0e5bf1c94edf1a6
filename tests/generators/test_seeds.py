from collections import Counter

import pytest

from glitchpress.generators.seeds import Seed

SEEDS = [Seed("s") / number for number in range(4000)]


def test_a_draw_depends_only_on_its_key():
    assert (Seed("a") / "b").create_random().random() == Seed("a/b").create_random().random()
    assert len({seed.draw_fraction() for seed in SEEDS}) == len(SEEDS)


def test_numbers_cover_their_range_evenly():
    counts = Counter(seed.draw_integer(3, 6) for seed in SEEDS)
    assert counts == pytest.approx(dict.fromkeys(range(3, 7), 1000), rel=0.1)


def test_weights_set_the_odds():
    counts = Counter(seed.choose("ab", weight={"a": 3, "b": 1}.get) for seed in SEEDS)
    assert counts["a"] == pytest.approx(3000, rel=0.04)


def test_a_new_item_changes_only_draws_that_select_it():
    pairs = [(seed.choose(range(20)), seed.choose(range(21))) for seed in SEEDS[:1000]]
    assert {new for old, new in pairs if old != new} == {20}


def test_the_order_of_the_items_does_not_matter():
    assert Seed("a").shuffle("abcdef") == Seed("a").shuffle("fedcba") != list("abcdef")
