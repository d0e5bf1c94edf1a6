"""Interpret columns of a grid as a roll table, and measure how well its rows fit a die."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from glitchpress.compiler.loading.readers.roll_keys import (
    find_modifier_name,
    is_open_ended,
    is_roll_key,
    parse_roll_ranges,
)
from glitchpress.compiler.loading.readers.sheets import Cell
from glitchpress.generators import dice
from glitchpress.schemas.library import Row
from glitchpress.schemas.limits import MAX_COLUMNS

type GridRows = Sequence[Sequence[Cell]]
type ColumnGroup = tuple[int, slice]  # a column of roll keys, and the columns of its results

BLANK_TEXTS = ("", "-", "–", "—", "--", "n/a", "N/A")

_PENALTY_PATTERN = re.compile(r"\d ?[-−] ?[^\W\d]")  # as in 2d6-STR


@dataclass(frozen=True, slots=True)
class TableCandidate:
    """Hold one interpretation of a grid as a roll table."""

    die: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    modifier_name: str = ""
    has_open_range: bool = (
        False  # it has a key such as 13+, or a penalty, so rows may exceed the die
    )
    label: str = ""  # distinguishes it from the other tables of its grid
    is_die_in_prose: bool = False
    is_die_inferred: bool = False

    def measure_coverage(self) -> tuple[int, int]:
        """Return the number of outcomes that have a row, and the number of reachable rows."""
        outcomes = list_outcomes(self.die)
        covered_count = covered_end = reachable_count = 0
        for row in self.rows:
            start, end = bisect_left(outcomes, row.low), bisect_right(outcomes, row.high)
            covered_count += max(0, end - max(start, covered_end))
            covered_end = max(covered_end, end)
            if start < end:
                reachable_count += 1
        return covered_count, reachable_count

    def is_exact(self) -> bool:
        """Return whether every outcome has exactly one row and every row is reachable."""
        outcomes = list_outcomes(self.die)
        match_count = sum(
            bisect_right(outcomes, row.high) - bisect_left(outcomes, row.low) for row in self.rows
        )
        if not outcomes or match_count != len(outcomes):
            return False
        is_within_die = self.rows[0].low >= outcomes[0] and self.rows[-1].high <= outcomes[-1]
        return is_within_die and self.measure_coverage() == (len(outcomes), len(self.rows))

    def is_plausible(self, has_own_die: bool) -> bool:
        """Return whether the rows fit the die. A die from an outer heading needs a closer fit."""
        covered_count, reachable_count = self.measure_coverage()
        is_complete = covered_count == len(list_outcomes(self.die)) > 0
        if self.modifier_name:
            return len(self.rows) > 1
        if has_own_die:
            is_mostly_reachable = 2 * reachable_count > len(self.rows)
            return (
                is_mostly_reachable or is_complete or (self.has_open_range and reachable_count > 0)
            )
        is_mostly_covered = 3 * covered_count > 2 * len(list_outcomes(self.die))
        return reachable_count == len(self.rows) and is_mostly_covered


def list_outcomes(die: str) -> Sequence[int]:
    """Return the totals of `die`, or none if it is invalid or too large for a table."""
    try:
        return dice.parse_dice(die).list_outcomes()
    except dice.DiceError:
        return ()


def list_column_texts(body: GridRows, column: int) -> list[str]:
    """Return the texts in `column`, without blanks and dashes."""
    texts = (row[column].text for row in body if column < len(row))
    return [text for text in texts if text not in BLANK_TEXTS]


def is_roll_column(body: GridRows, column: int) -> bool:
    """Return whether more than 60% of the non-empty cells in `column` are roll keys."""
    texts = list_column_texts(body, column)
    return 5 * sum(map(is_roll_key, texts)) > 3 * len(texts)


def build_candidate(
    die: str, header: list[str], body: GridRows, groups: list[ColumnGroup]
) -> TableCandidate:
    """Combine the rows of all column `groups` into one table."""
    outcomes = list_outcomes(die)
    first_key_column, first_result_columns = groups[0]
    has_open_range = bool(_PENALTY_PATTERN.search(header[first_key_column]))
    rows: list[Row] = []
    for key_column, result_columns in groups:
        for grid_row in body:
            if not outcomes or key_column >= len(grid_row):
                continue
            key, location = grid_row[key_column]
            cells = tuple(cell.text for cell in grid_row[result_columns])
            has_open_range = has_open_range or is_open_ended(key)
            if ranges := parse_roll_ranges(key, outcomes[0], outcomes[-1]):
                rows += [Row(low, high, cells or ("",), location) for low, high in ranges]
            elif not key and rows and len(rows[-1].cells) < MAX_COLUMNS:  # a continuation row
                rows[-1] = replace(rows[-1], cells=(*rows[-1].cells, *filter(None, cells)))
    rows.sort(key=lambda row: row.low)
    columns = tuple(header[first_result_columns])
    modifier_name = find_modifier_name(header[first_key_column])
    return TableCandidate(
        die, columns if any(columns) else (), tuple(rows), modifier_name, has_open_range
    )
