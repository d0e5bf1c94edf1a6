"""Detect whether a grid is a roll table, which of its cells are roll keys, and its die."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from glitchpress.compiler.loading.readers.roll_keys import (
    MODIFIER_OPERATOR,
    find_die,
    find_modifier_name,
    is_roll_heading,
    is_roll_key,
)
from glitchpress.compiler.loading.readers.sheets import Cell
from glitchpress.compiler.loading.tables.candidates import (
    BLANK_TEXTS,
    GridRows,
    TableCandidate,
    build_candidate,
    is_roll_column,
)
from glitchpress.compiler.loading.tables.markdown_grids import Grid
from glitchpress.compiler.loading.tables.table_layouts import (
    detect_column_groups,
    detect_d66_matrix,
    detect_nested_dice,
    detect_shared_results,
    detect_trailing_roll_columns,
    infer_column_die,
)
from glitchpress.generators.dice import find_dice
from glitchpress.schemas.limits import MAX_COLUMNS

_LOOKUP_HEADING_PATTERN = re.compile(
    r"\b(level|lvl|rank|tier|stage|order|hp|hit points|cr|round)s?\b", re.IGNORECASE
)
_PER_COLUMN_PATTERN = re.compile(
    r"\b(?:each|every|per) column|columns? (?:separately|independently|individually)"
    r"|cada colu|chaque colonne|jede[rn]? spalte|ogni colonna"
    r"|każd\w+ kolumn|кажд\w+ (?:столб|колон)",
    re.IGNORECASE,
)
# These offer a roll for each column as an alternative, or describe the columns.
_SINGLE_ROLL_PATTERN = re.compile(
    r"read across|\bor,? roll|\b(?:not|n['’]t|never) roll"
    r"|\b(?:each|every) column (?:is|has|gives|shows|lists|holds|represents|describes)\b",
    re.IGNORECASE,
)
_MAX_TRANSPOSED_ROWS = 6
_MAX_REGION_ROWS = 20  # of a grid in which each row is a table
_MAX_PROSE_DICE = 4  # of those above a table, the nearest ones are tried


class _DieSource(NamedTuple):
    """Hold text outside a table's header that may name its die."""

    text: str = ""
    is_title: bool = False  # the table's own heading or caption
    is_prose: bool = False


def _has_words(candidate: TableCandidate) -> bool:
    cells = (cell for row in candidate.rows for cell in row.cells)
    return any(cell not in BLANK_TEXTS and not is_roll_key(cell) for cell in cells)


def _fits_source(candidate: TableCandidate, key_heading: str, source: _DieSource) -> bool:
    """Return whether the rows fit the die closely enough for where it was named."""
    if find_die(key_heading):
        return candidate.is_plausible(has_own_die=True)
    if not source.text:
        # A column headed "Roll" is one even with gaps; a blank or "#" heading proves nothing.
        is_declared = bool(re.search(r"\w{3}", key_heading)) and candidate.is_plausible(False)
        is_fit = is_declared or (candidate.is_exact() and _has_words(candidate))
        return is_roll_heading(key_heading) and is_fit
    if is_roll_heading(key_heading):
        return candidate.is_plausible(has_own_die=source.is_title)
    is_near = source.is_title or source.is_prose
    return is_near and not _LOOKUP_HEADING_PATTERN.search(key_heading) and candidate.is_exact()


def _detect_vertical_tables(rows: GridRows, width: int, source: _DieSource) -> list[TableCandidate]:
    """Detect tables whose roll keys run down a column. With no die in `source`, infer one."""
    has_header = not is_roll_key(rows[0][0].text)
    header = [cell.text if has_header else "" for cell in rows[0]][:width]
    body = rows[1:] if has_header else rows
    if len(header) < 2 or len(body) < 2:
        return []
    header_die, source_die = find_die(header[0]), find_die(source.text)
    die = header_die or source_die
    if nested := detect_nested_dice(die, header, body):
        return [nested]
    if shared := detect_shared_results(die, header, body):
        return shared
    if not is_roll_column(body, 0):
        return detect_trailing_roll_columns(header, body)
    candidates = detect_column_groups(die, header, body) or [
        build_candidate(die or infer_column_die(body, [0]), header, body, [(0, slice(1, None))])
    ]
    modifier_name = find_modifier_name(source.text) if die == source_die else ""
    candidates = [
        replace(
            candidate,
            modifier_name=candidate.modifier_name or modifier_name,
            is_die_inferred=not die,
        )
        for candidate in candidates
    ]
    fitting = [item for item in candidates if _fits_source(item, header[0], source)]
    return (not die and detect_trailing_roll_columns(header, body)) or fitting


def _count_covered_outcomes(candidates: list[TableCandidate]) -> int:
    return sum(candidate.measure_coverage()[0] for candidate in candidates)


def _list_die_sources(grid: Grid) -> Iterator[_DieSource]:
    """Yield the texts that may name the die, most reliable first, and finally none."""
    *outer_headings, heading = ["", *grid.headings]
    if title := next(filter(find_die, (grid.caption, heading)), ""):
        yield _DieSource(title, is_title=True)
    elif outer_heading := next(filter(find_die, reversed(outer_headings)), ""):
        yield _DieSource(outer_heading)
    matches = list(find_dice(grid.introduction))
    for match in reversed(matches[-_MAX_PROSE_DICE:]):
        modifier = re.match(rf"{MODIFIER_OPERATOR}[^\W\d]+", grid.introduction[match.end :])
        expression = grid.introduction[match.start : match.end].removesuffix("!")
        yield _DieSource(expression + (modifier[0] if modifier else ""), is_prose=True)
    yield _DieSource()


def _remove_empty_columns(rows: GridRows, width: int) -> tuple[GridRows, int]:
    """Return `rows` without the spacer columns between groups, and their new width."""
    used_columns = {index for row in rows for index, cell in enumerate(row) if cell.text}
    kept_rows = [[cell for index, cell in enumerate(row) if index in used_columns] for row in rows]
    return kept_rows, len(used_columns.intersection(range(width)))


def is_rolled_per_column(grid: Grid) -> bool:
    """Return whether the text above `grid` says to roll each column separately."""
    text = " ".join((*grid.headings[-1:], grid.introduction, grid.caption))
    return bool(_PER_COLUMN_PATTERN.search(text)) and not _SINGLE_ROLL_PATTERN.search(text)


def detect_roll_tables(grid: Grid) -> list[TableCandidate]:
    """Return the roll tables in `grid`. A title in its first row becomes `grid.caption`."""
    nonempty_rows = [row for row in grid.rows if any(cell.text for cell in row)]
    if len(nonempty_rows) < 2:
        return []
    first_row, second_row = nonempty_rows[:2]
    has_title_row = not any(cell.text for cell in first_row[1:])
    if len(nonempty_rows) > 2 and has_title_row and not is_roll_key(second_row[0].text):
        grid.caption = nonempty_rows.pop(0)[0].text
    rows, width = _remove_empty_columns(nonempty_rows, grid.header_width or MAX_COLUMNS)
    sources = list(_list_die_sources(grid))
    if matrix := detect_d66_matrix(rows, find_die(sources[0].text)):
        return [matrix]
    transposed = list(zip_longest(*rows[:_MAX_REGION_ROWS], fillvalue=Cell("", grid.location)))
    for source in sources:
        candidates = _detect_vertical_tables(rows, width, source)
        if len(rows) <= _MAX_TRANSPOSED_ROWS:
            horizontal = _detect_vertical_tables(transposed, len(rows), source)
            candidates = max(candidates, horizontal, key=_count_covered_outcomes)
        elif not candidates and len(rows) <= _MAX_REGION_ROWS:
            header = [cell.text for cell in transposed[0]]
            candidates = detect_shared_results(find_die(source.text), header, transposed[1:])
        if candidates:
            is_in_prose = source.is_prose and not any(find_die(cell.text) for cell in rows[0])
            return [replace(item, is_die_in_prose=is_in_prose) for item in candidates]
    return []
