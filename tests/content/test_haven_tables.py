"""Verify this edition's roll tables and result rules."""

import re

import pytest

from glitchpress.schemas.text import slugify

D66_TABLES = ("loot-d66", "mutation-d66", "event-d66")


def list_components(haven):
    gear = (*haven.records("weapon"), *haven.records("armor"))
    return {part for item in gear for part in item.get("components", ())}


def test_the_larger_loot_table_supplies_every_component(haven):
    assert {row.cells[2] for row in haven.tables["loot-d66"].rows} == list_components(haven)


@pytest.mark.parametrize("table", D66_TABLES)
def test_every_check_has_a_stat_and_one_of_the_games_drs(haven, table):
    stats = {stat.name for stat in haven.records("stat")}
    drs = {str(difficulty["dr"]) for difficulty in haven.records("difficulty")}
    rows = haven.tables[table].rows
    assert len({row.cells[0] for row in rows}) == 36
    checks = re.findall(r"(\w+) DR (\d+)", " ".join(cell for row in rows for cell in row.cells))
    assert checks
    assert all(stat in stats and dr in drs for stat, dr in checks)


def test_each_result_rule_belongs_to_a_result(haven):
    cells = {slugify(c) for table in haven.tables.values() for row in table.rows for c in row.cells}
    for note in haven.records("result-rule"):
        assert note.id in cells
        assert set(note.get("components", ())) <= list_components(haven)


def test_each_loot_result_substitutes_for_a_component(haven):
    for row in haven.tables["loot"].rows:
        assert haven.record("result-rule", slugify(row.cells[0]))["components"]


@pytest.mark.parametrize("table", D66_TABLES)
def test_the_book_prints_each_larger_table(haven, table):
    assert table in {embed.table for embed in haven.embeds.values()}
