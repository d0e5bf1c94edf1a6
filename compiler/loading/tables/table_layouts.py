"""Detect the layouts of roll tables that have more than one column of roll keys."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile

from glitchpress.compiler.loading.readers.roll_keys import (
    find_die,
    infer_die,
    is_roll_heading,
    is_roll_key,
    parse_roll_ranges,
    strip_die,
)
from glitchpress.compiler.loading.tables.candidates import (
    BLANK_TEXTS,
    GridRows,
    TableCandidate,
    build_candidate,
    is_roll_column,
    list_column_texts,
    list_outcomes,
)
from glitchpress.schemas.library import Row

_MAX_GROUP_WIDTH = 6
_MAX_NESTED_ROWS = 10_000


def infer_column_die(body: GridRows, columns: list[int]) -> str:
    """Return the dice that fit the keys in `columns`, or ""."""
    keys = (key for column in columns for key in list_column_texts(body, column))
    ranges = [roll_range for key in keys for roll_range in parse_roll_ranges(key, 1, None)]
    return infer_die(ranges) if ranges else ""


def _parse_d6_axis(keys: list[str]) -> list[tuple[int, int]] | None:
    """Return the ranges in `keys` if at least two partition 1-6 in order, else None."""
    ranges = []
    next_face = 1
    for key in keys:
        key_ranges = parse_roll_ranges(key, 1, 6)
        if not key_ranges:
            return None
        low, high = key_ranges[0][0], key_ranges[-1][1]
        ranges.append((low, high))
        if high > 6:  # a range beyond the die is reported later
            continue
        if low != next_face:
            return None
        next_face = high + 1
    return ranges if len(ranges) >= 2 and next_face == 7 else None


def detect_d66_matrix(grid_rows: GridRows, title_die: str) -> TableCandidate | None:
    """Detect a matrix with the tens die in the first column and the units die in the header."""
    corner, *header = (cell.text for cell in grid_rows[0])
    if corner and not re.search(r"[^\W\d]6|^\W+$", corner):
        return None
    tens_ranges = _parse_d6_axis([row[0].text for row in grid_rows[1:]])
    units_ranges = _parse_d6_axis(header)
    if not tens_ranges or not units_ranges:
        return None
    rows = []
    for grid_row, (first_tens, last_tens) in zip(grid_rows[1:], tens_ranges, strict=True):
        for tens in range(first_tens, min(last_tens, 20) + 1):
            for (low, high), cell in zip(units_ranges, grid_row[1:], strict=False):
                rows.append(Row(10 * tens + low, 10 * tens + high, (cell.text,), cell.location))
    # Numbers alone make an addition table or spell slots, and so does a longer axis.
    is_numeric = all(row.cells[0] in BLANK_TEXTS or is_roll_key(row.cells[0]) for row in rows)
    is_oversize = max(tens_ranges[-1][1], units_ranges[-1][1]) > 6
    if (is_numeric or is_oversize) and "d66" not in (find_die(corner), title_die):
        return None
    return TableCandidate("d66", (), tuple(rows))


def detect_nested_dice(die: str, header: list[str], body: GridRows) -> TableCandidate | None:
    """Detect a second die whose keys start again under each key of the first."""
    inner_die = find_die(header[1]) if len(header) > 2 else ""
    if not die or not inner_die:
        return None
    inner_keys = list_column_texts(body, 1)
    outer_outcomes, inner_outcomes = list_outcomes(die), list_outcomes(inner_die)
    has_groups = len(set(list_column_texts(body, 0))) < len(body)
    if not (outer_outcomes and inner_outcomes and has_groups and is_roll_column(body, 1)):
        return None
    # The two totals are read as the digits of one number, as those of a d66 are.
    factor = 10 ** len(str(inner_outcomes[-1]))
    inner_bounds = inner_outcomes[0], inner_outcomes[-1]
    rows: list[Row] = []
    outer_ranges: list[tuple[int, int]] = []
    for outer, inner, *cells in (row for row in body if len(row) > 2):
        if outer.text:
            outer_ranges = parse_roll_ranges(outer.text, outer_outcomes[0], outer_outcomes[-1])
        texts = tuple(cell.text for cell in cells)
        for low, high in parse_roll_ranges(inner.text, *inner_bounds) or [inner_bounds]:
            for total in outer_outcomes:
                if any(first <= total <= last for first, last in outer_ranges):
                    offset = factor * total
                    rows.append(Row(offset + low, offset + high, texts, inner.location))
        if len(rows) > _MAX_NESTED_ROWS:
            return None
    outer_text = die if die.isalnum() else f"({die})"
    combined_die = "d66" if die == inner_die == "d6" else f"{outer_text}*{factor}+{inner_die}"
    rows.sort(key=lambda row: row.low)
    candidate = TableCandidate(combined_die, tuple(header[2:]), tuple(rows))
    has_restart = len(set(inner_keys)) < len(inner_keys)
    return candidate if rows and candidate.is_plausible(has_own_die=has_restart) else None


def detect_column_groups(die: str, header: list[str], body: GridRows) -> list[TableCandidate]:
    """Detect repeated groups of key and result columns: several tables, or one that wraps."""
    for group_width in range(2, min(len(header) // 2, _MAX_GROUP_WIDTH) + 1):
        key_columns = range(0, len(header), group_width)
        is_repeating = len(header) % group_width == 0 and all(
            header[column] == header[0]
            or find_die(header[column])
            or is_roll_heading(header[column])
            for column in key_columns
        )
        if not is_repeating or not all(is_roll_column(body, column) for column in key_columns):
            continue
        shared_die = die or infer_column_die(body, list(key_columns))
        groups = [(column, slice(column + 1, column + group_width)) for column in key_columns]
        separate_tables = [
            build_candidate(find_die(header[group[0]]) or shared_die, header, body, [group])
            for group in groups
        ]
        has_different_dice = len({table.die for table in separate_tables}) > 1
        if has_different_dice or all(table.is_exact() for table in separate_tables):
            return separate_tables
        combined = build_candidate(shared_die, header, body, groups)
        distinct_keys = {row.low for row in combined.rows}
        reachable_keys = distinct_keys & set(list_outcomes(shared_die))
        if 5 * len(reachable_keys) > 4 * len(combined.rows):  # rules out a column of prices
            return [combined]
    return []


def _is_ascending_column(body: GridRows, column: int) -> bool:
    if not is_roll_column(body, column):
        return False
    keys = (parse_roll_ranges(key, 1, None) for key in list_column_texts(body, column))
    lows = [ranges[0][0] for ranges in keys if ranges]
    return all(a < b for a, b in pairwise(lows))


def detect_shared_results(die: str, header: list[str], body: GridRows) -> list[TableCandidate]:
    """Detect a column of keys for each region, all before or all after the shared results."""
    width = len(header)
    leading = list(takewhile(lambda column: _is_ascending_column(body, column), range(width)))
    trailing = list(
        takewhile(lambda column: _is_ascending_column(body, column), reversed(range(width)))
    )
    if leading:
        key_columns, results = leading, slice(len(leading), None)
    else:
        key_columns, results = trailing[::-1], slice(0, width - len(trailing))
    distinct_columns = {tuple(list_column_texts(body, column)) for column in key_columns}
    if len(distinct_columns) < 2 or len(key_columns) == width:
        return []
    candidates = []
    for column in key_columns:
        own_die = find_die(header[column])
        column_die = own_die or die or infer_column_die(body, [column])
        rows = [row for row in body if column < len(row) and row[column].text not in BLANK_TEXTS]
        candidate = build_candidate(column_die, header, rows, [(column, results)])
        if not candidate.is_plausible(has_own_die=bool(own_die)):
            return []
        label, is_inferred = strip_die(header[column]), not (own_die or die)
        candidates.append(replace(candidate, label=label, is_die_inferred=is_inferred))
    # Prices and amounts ascend too, but rarely fit the die exactly.
    is_confirmed = all(find_die(header[column]) for column in key_columns)
    if is_confirmed or sum(candidate.is_exact() for candidate in candidates) >= 2:
        return candidates
    return []


def detect_trailing_roll_columns(header: list[str], body: GridRows) -> list[TableCandidate]:
    """Detect results in the first column, followed by a column of keys for each die."""
    dice_by_column = list(map(find_die, header))
    has_several_dice = len(list(filter(None, dice_by_column))) > 1
    candidates = []
    for column, die in enumerate(dice_by_column):
        if column == 0 or not die:
            continue
        candidate = build_candidate(die, header, body, [(column, slice(0, 1))])
        if candidate.is_exact():
            label = strip_die(header[column]) if has_several_dice else ""
            candidates.append(replace(candidate, label=label))
    return candidates
