"""Convert a sheet to the table entries that a YAML file would give."""

from glitchpress.compiler.loading.readers.located import LocatedDict, LocatedList
from glitchpress.compiler.loading.readers.roll_keys import (
    find_die,
    find_modifier_name,
    is_date,
    is_roll_heading,
    is_roll_key,
)
from glitchpress.compiler.loading.readers.sheets import Cell, Sheet, SheetRow, get_row_location
from glitchpress.compiler.loading.tables.candidates import TableCandidate
from glitchpress.compiler.loading.tables.markdown_grids import Grid
from glitchpress.compiler.loading.tables.table_detection import (
    detect_roll_tables,
    is_rolled_per_column,
)
from glitchpress.generators.dice import format_modified_die
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.text import format_title, slugify

_MAX_DETECTED_ROWS = 2_000  # a longer sheet has one column of rolls, or none


def _find_weight_column(sheet: Sheet) -> int | None:
    columns = (column for column in sheet.header if slugify(sheet.get_heading(column)) == "weight")
    return next(columns, None)


def _find_roll_column(sheet: Sheet) -> int | None:
    column = min(sheet.header)
    heading = sheet.get_heading(column)
    has_roll_heading = find_die(heading) or is_roll_heading(heading) or is_roll_key(heading)
    keys = (row[column].text for row in sheet.rows if column in row)
    has_rolls = any(is_roll_key(key) or is_date(key) for key in keys)
    return column if has_roll_heading and has_rolls else None


def is_roll_table(sheet: Sheet) -> bool:
    """Return whether a standalone sheet has a roll column, or is a plain or weighted list."""
    roll_column = _find_roll_column(sheet)
    if roll_column is None:
        column_count = len(sheet.list_columns())
        is_weighted = column_count == 2 and _find_weight_column(sheet) is not None
        return column_count == 1 or is_weighted or bool(_detect_complex_tables(sheet))
    return slugify(sheet.get_heading(roll_column)) not in ("", "no", "number")


def _select_cells(row: SheetRow, columns: list[int]) -> LocatedList:
    cells = LocatedList(get_row_location(row))
    for column in columns:
        cells.append_item(*row.get(column, ("", cells.location)))
    return cells


def _build_weighted_rows(
    sheet: Sheet, columns: list[int], weight_column: int | None
) -> LocatedList:
    items = LocatedList(sheet.location)
    for row in sheet.rows:
        item = LocatedDict(get_row_location(row))
        item.set_item("text", _select_cells(row, columns), item.location)
        if weight_column is not None and weight_column in row:
            item.set_item("weight", *row[weight_column])
        items.append_item(item, item.location)
    return items


def _add_keyed_row(rows: LocatedDict, key: str, cells: LocatedList) -> None:
    # A note mark keeps both rows of a repeated key, so that they are reported as an overlap.
    unique_key = f"{key} [{len(rows)}]" if key in rows else key
    rows.set_item(unique_key, cells, cells.location)


def _build_keyed_rows(
    rows: list[SheetRow],
    columns: list[int],
    roll_column: int,
    start: SourceLocation,
    diagnostics: list[Diagnostic],
) -> LocatedDict:
    rows_by_key = LocatedDict(start)
    for row in rows:
        location = get_row_location(row)
        if roll_column not in row:
            message = "this row has no roll. Write one, such as 1-3."
            diagnostics.append(Diagnostic(location, message))
        else:
            _add_keyed_row(rows_by_key, row[roll_column].text, _select_cells(row, columns))
    return rows_by_key


def _create_entry(sheet: Sheet, label: str = "") -> LocatedDict:
    """Return an entry with the sheet's id and name, each followed by `label` if there is one."""
    start = sheet.location
    name = sheet.preamble[0] if sheet.preamble else format_title(sheet.name)
    entry = LocatedDict(start)
    entry.set_item("id", slugify(f"{sheet.name} {label}") or "table", start)
    entry.set_item("name", f"{name}: {label}" if label else name, start)
    if is_rolled_per_column(Grid(start, (), introduction=" ".join(sheet.preamble))):
        entry.set_item("per_column", True, start)
    return entry


def _build_simple_entry(sheet: Sheet, diagnostics: list[Diagnostic]) -> LocatedDict:
    """Return a table entry, keyed by the first column's rolls or else weighted by `weight`."""
    roll_column, start = _find_roll_column(sheet), sheet.location
    can_have_weights = roll_column is None and len(sheet.header) > 1
    weight_column = _find_weight_column(sheet) if can_have_weights else None
    columns = [index for index in sheet.list_columns() if index not in (roll_column, weight_column)]
    roll_heading = "" if roll_column is None else sheet.get_heading(roll_column)
    has_header = not is_roll_key(roll_heading)

    entry = _create_entry(sheet)
    if has_header:
        headings = {
            column: Cell(sheet.get_heading(column), cell.location)
            for column, cell in sheet.header.items()
        }
        entry.set_item("columns", _select_cells(headings, columns), start)
    if die := find_die(roll_heading):
        entry.set_item("die", format_modified_die(die, find_modifier_name(roll_heading)), start)
    if roll_column is None:
        entry.set_item("rows", _build_weighted_rows(sheet, columns, weight_column), start)
    else:
        rows = sheet.rows if has_header else [sheet.header, *sheet.rows]
        keyed_rows = _build_keyed_rows(rows, columns, roll_column, start, diagnostics)
        entry.set_item("rows", keyed_rows, start)
    return entry


def _convert_to_grid(sheet: Sheet) -> Grid:
    columns = sheet.list_columns()
    rows = [
        [row.get(column, Cell("", get_row_location(row))) for column in columns]
        for row in (sheet.header, *sheet.rows[:_MAX_DETECTED_ROWS])
    ]
    return Grid(sheet.location, (), rows=rows, introduction=" ".join(sheet.preamble))


def _detect_complex_tables(sheet: Sheet) -> list[TableCandidate]:
    """Return the tables of a layout with several columns of rolls, or none."""
    if len(sheet.rows) > _MAX_DETECTED_ROWS:
        return []
    candidates = detect_roll_tables(_convert_to_grid(sheet))
    result_count = len(sheet.list_columns()) - 1
    is_simple = any(len(item.rows[0].cells) == result_count for item in candidates)
    return [] if is_simple and _find_roll_column(sheet) is not None else candidates


def _convert_candidate(sheet: Sheet, candidate: TableCandidate, label: str) -> LocatedDict:
    start = sheet.location
    entry = _create_entry(sheet, label)
    entry.set_item("die", format_modified_die(candidate.die, candidate.modifier_name), start)
    header = {index: Cell(text, start) for index, text in enumerate(candidate.columns)}
    if header:
        entry.set_item("columns", _select_cells(header, list(header)), start)
    rows = LocatedDict(start)
    for row in candidate.rows:
        cells = {index: Cell(text, row.source_location) for index, text in enumerate(row.cells)}
        _add_keyed_row(rows, row.range_label, _select_cells(cells, list(cells)))
    entry.set_item("rows", rows, start)
    return entry


def build_table_entries(sheet: Sheet, diagnostics: list[Diagnostic]) -> list[LocatedDict]:
    """Return an entry for each table in `sheet`."""
    candidates = _detect_complex_tables(sheet)
    if len(candidates) == 1:
        return [_convert_candidate(sheet, candidates[0], "")]
    entries = [
        _convert_candidate(sheet, item, item.label or "".join(item.columns[:1]) or str(number))
        for number, item in enumerate(candidates, 1)
    ]
    return entries or [_build_simple_entry(sheet, diagnostics)]
