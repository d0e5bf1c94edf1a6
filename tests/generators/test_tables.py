from collections import Counter

import pytest

from glitchpress.compiler.games.registry import load_library
from glitchpress.generators.seeds import Seed
from glitchpress.generators.tables import roll_table_repeatedly
from glitchpress.schemas.diagnostics import ContentError, RequestError
from support import write_pack


@pytest.fixture
def roll_results(tmp_path):
    def roll(tables, count, unique=False):
        library = load_library(write_pack(tmp_path, {"tables/all.yaml": tables}))
        return roll_table_repeatedly(library, library.tables["t"], Seed("x"), count, unique)

    return roll


def test_a_2d6_table_rolls_its_real_dice(roll_results):
    results = roll_results("- {name: T, die: 2d6, rows: {2-6: Low, 7: Seven, 8-12: High}}", 6000)
    assert Counter(r.text for r in results)["Seven"] == pytest.approx(1000, rel=0.08)
    assert all((r.roll == 7) == (r.text == "Seven") for r in results)


def test_a_d66_table_has_36_results(roll_results):
    results = roll_results("- {name: T, die: d66, rows: {11-36: Low, 41-66: High}}", 1000)
    assert len({result.roll for result in results}) == 36


@pytest.mark.parametrize("filler", [0, 300])
def test_weights_set_the_odds_in_short_and_long_lists(roll_results, filler):
    rows = [f"{{text: Heavy, weight: {3 * (filler + 1)}}}", *["Light"] * (filler + 1)]
    results = roll_results(f"- {{name: T, rows: [{', '.join(rows)}]}}", 2000)
    assert Counter(r.text for r in results)["Heavy"] == pytest.approx(1500, rel=0.05)


def test_a_new_row_changes_only_seeds_that_select_it(roll_results):
    before = roll_results("- {name: T, rows: [a, b, c, d, e]}", 300)
    after = roll_results("- {name: T, rows: [new, a, b, c, d, e]}", 300)
    assert {b.text for a, b in zip(before, after, strict=True) if a.text != b.text} == {"new"}


def test_dice_and_tables_in_a_row_are_rolled(roll_results):
    tables = """
        - {name: T, columns: [What, Cost], rows: [["[[table:u]]", "[[d2+10]] gp"]]}
        - {name: U, rows: ["[[d2]] eggs"]}
    """
    expected = {f"{n} eggs · Cost: {cost} gp" for n in (1, 2) for cost in (11, 12)}
    assert {result.text for result in roll_results(tables, 60)} == expected


def test_unique_finds_even_the_rarest_row(roll_results):
    results = roll_results(
        "- {name: T, die: 10d6, rows: {10: Rare, 11-60: Common}}", 2, unique=True
    )
    assert {result.text for result in results} == {"Rare", "Common"}


def test_three_different_results_of_two_rows_are_refused(roll_results):
    with pytest.raises(RequestError, match="2 different rows"):
        roll_results("- {name: T, rows: [a, b]}", 3, unique=True)


def test_exponential_nested_rolls_are_limited(roll_results):
    names = ["t", *(f"t{n}" for n in range(30))]
    tables = [f'- {{name: {a}, rows: ["{f"[[table:t{n}]]" * 2}"]}}' for n, a in enumerate(names)]
    with pytest.raises(ContentError, match="more than 100 further rolls"):
        roll_results("\n".join([*tables, "- {name: t30, rows: [x]}"]), 1)
