"""Find the title, header and totals among the rows of a spreadsheet."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from glitchpress.compiler.loading.readers.roll_keys import is_roll_key
from glitchpress.compiler.loading.readers.sheets import Cell, Sheet, SheetRow, get_row_location
from glitchpress.schemas.diagnostics import Diagnostic
from glitchpress.schemas.text import format_count, slugify

type RowSpans = dict[tuple[int, int], int]  # merged cells' row counts, by line and column index

SAMPLE_ROW_COUNT = 40
NAME_HEADINGS = ("name", "title", "card", "nome", "nom", "nombre", "nazwa", "имя", "название")
COMMENT_PATTERN = re.compile(r"#+ |//")

_COMMON_HEADING_PATTERN = re.compile(
    rf"(?:\w+-)?(?:{'|'.join(NAME_HEADINGS)}|text|description|effect|result|entry|entries|item"
    r"|value|word|prompt|question|event|encounter|rumou?r|roll|weight|type|cost)s?"
    r"|\d*d\d+|weather|loot|spell|monster|trinket|treasure"
)
_METADATA_PATTERN = re.compile(
    r"(?:exported|generated|printed|saved|created|updated|last updated|source|date)(?::| on| by| at"
    r"| from| \d)|(?:table|sheet|page) ?\d+(?: of \d+)?$|.*\b\d{1,4}([-/.])\d\d?\1\d{2,4}\b",
    re.IGNORECASE,
)
_MAX_HEADING_LENGTH = 40


def is_common_heading(text: str) -> bool:
    """Return whether `text` is a typical column heading, such as `Name` or `Effect`."""
    return bool(_COMMON_HEADING_PATTERN.fullmatch(slugify(text[:_MAX_HEADING_LENGTH])))


def _list_texts(row: SheetRow) -> list[str]:
    return [cell.text for cell in row.values()]


def _has_only_labels(row: SheetRow) -> bool:
    return all(
        len(text) <= _MAX_HEADING_LENGTH and not re.fullmatch(r"[+-]?[\d.,]+|.{12,}[.!]", text)
        for text in _list_texts(row)
    )


def _is_metadata(row: SheetRow) -> bool:
    text = " ".join(_list_texts(row))[:200]
    return bool(COMMENT_PATTERN.match(text) or _METADATA_PATTERN.match(text))


def _find_header_index(rows: list[SheetRow]) -> int:
    """Return the index of the header row, skipping rows that hold a title or notes."""
    sample = rows[:SAMPLE_ROW_COUNT]
    median_width = sorted(map(len, sample))[len(sample) // 2]

    def is_candidate(row: SheetRow) -> bool:
        has_full_width = len(row) >= max(median_width, 3) or _has_name_heading(row)
        return 2 * len(row) > median_width and (has_full_width or not _is_metadata(row))

    first_index = next((index for index, row in enumerate(sample) if is_candidate(row)), 0)
    first_row = sample[first_index]
    for index, row in enumerate(sample[: first_index + 4]):
        if not _has_name_heading(row):
            continue
        # A later row with a cell `Name` is data if the rows above it already form a header.
        is_wider = len(row) > len(first_row) and _has_only_labels(row)
        if index <= first_index or is_wider or not _has_only_labels(first_row):
            return index
    return first_index


def _has_name_heading(row: SheetRow) -> bool:
    return any(slugify(text) == "name" for text in _list_texts(row))


def _list_title_lines(rows: list[SheetRow], header: SheetRow) -> list[str]:
    """Return the texts in `rows`, which precede `header`, that are a title or subtitle."""
    return [
        " ".join(row[min(row)].text.split())
        for row in rows
        # A cell that is not in the first column labels a group of columns.
        if len(row) == 1 and min(row) <= min(header) and not _is_metadata(row)
    ]


def _merge_subheader(header: SheetRow, row: SheetRow, next_row: SheetRow) -> SheetRow | None:
    """Return `header` merged with `row`, or None if `row` is data."""
    if min(row) not in header or min(header) in row or not _has_only_labels(row):
        return None
    if row.keys() - header.keys():  # as HP and AC are under a merged heading Stats
        return dict(sorted((header | row).items()))
    if not all(column in next_row and next_row[column].text[0].isdigit() for column in row):
        return None
    with_units = {
        column: Cell(f"{header[column].text} ({cell.text.strip('()[]')})", cell.location)
        for column, cell in row.items()
        if cell.text.strip("-–")
    }
    has_digits = any(re.search(r"\d", text) for text in _list_texts(row))
    return None if has_digits else header | with_units


def _is_list_heading(text: str, names: tuple[str, ...], entries: list[SheetRow]) -> bool:
    """Return whether `text`, the first line of a one-column list, differs in kind from the rest."""
    words = {word.removesuffix("s") for name in names for word in slugify(name).split("-")}
    is_file_name = {word.removesuffix("s") for word in slugify(text).split("-")} <= words
    texts = [row[min(row)].text for row in entries]
    is_only_capitals = text.isupper() and not any(map(str.isupper, texts))
    is_only_label = len(text.split()) <= 2 and min(map(len, map(str.split, texts)), default=0) > 4
    has_heading_form = text.endswith(":") or is_only_capitals or is_only_label
    return is_common_heading(text) or is_file_name or has_heading_form


def _parse_count(cell: Cell | None) -> int:
    return int(cell.text) if cell and re.fullmatch("[0-9]{1,15}", cell.text) else 0


def _is_total_row(row: SheetRow, preceding_rows: list[SheetRow]) -> bool:
    """Return whether `row` has only a label such as Total and numbers, of which one is a sum."""
    label, *values = _list_texts(row)
    has_words = any(re.search(r"[^\W\d]{4}", value) for value in values)
    if slugify(label) not in ("total", "totals", "sum", "grand-total") or has_words:
        return False
    for column, cell in row.items():
        column_sum = sum(_parse_count(other.get(column)) for other in preceding_rows)
        if column_sum > 0 and column_sum == _parse_count(cell):
            return True
    return False


def build_sheet(path: Path, name: str, rows: list[SheetRow]) -> Sheet:
    """Split `rows` into a title, a header and data, and drop repeated headers and totals."""
    header_index = _find_header_index(rows)
    header, body = rows[header_index], rows[header_index + 1 :]
    preamble = _list_title_lines(rows[:header_index], header)
    warnings = []
    column, first_cell = next(iter(header.items()))
    is_list = all(row.keys() == {column} for row in (header, *body))
    if is_list and not _is_list_heading(first_cell.text, (name, path.stem), body):
        header, body = {column: Cell("Name", first_cell.location)}, [header, *body]
        message = (
            f"this list has no heading, so '{first_cell.text[:40]}' is its first entry. "
            "Make the first line 'Name' or 'Result' to state the heading."
        )
        warnings.append(Diagnostic(first_cell.location, message, "warning"))
    headings = _list_texts(header)
    body = [row for row in body if len(row) == 1 or _list_texts(row) != headings]
    if len(body) > 1 and (merged_header := _merge_subheader(header, *body[:2])):
        header, body = merged_header, body[1:]
    if len(body) > 2 and _is_total_row(body[-1], body[:-1]):
        message = (
            "this row is left out, because it holds the sum of a column. Rename it to print it."
        )
        warnings.append(Diagnostic(get_row_location(body.pop()), message, "warning"))
    return Sheet(path, name, preamble, header, body, tuple(warnings))


def _fill_merged_cells(rows: list[SheetRow], row_spans: RowSpans) -> Iterator[SheetRow]:
    """Yield `rows`, with each vertically merged cell repeated in the rows that it covers."""
    spanning_cells: dict[int, tuple[Cell, int]] = {}  # by column, with the line after the last
    for row in rows:
        line = get_row_location(row).line
        covered_cells = {
            column: Cell(cell.text, replace(cell.location, line=line))
            for column, (cell, end_line) in spanning_cells.items()
            if line < end_line
        }
        for column, cell in row.items():
            is_key = column == min(row) and is_roll_key(cell.text)  # a repeated key is an overlap
            if (line, column) in row_spans and not is_key:
                spanning_cells[column] = cell, line + row_spans[line, column]
        yield dict(sorted((row | covered_cells).items()))


def build_visible_sheet(
    path: Path,
    name: str,
    rows: list[SheetRow],
    hidden_lines: set[int],
    hidden_columns: set[int],
    row_spans: RowSpans,
) -> Sheet | None:
    """Build a sheet from the cells that are not hidden, or return None if there are none."""
    visible_rows, hidden_cells = [], []
    for row in rows:
        visible_row = {}
        for column, cell in row.items():
            if column in hidden_columns or cell.location.line in hidden_lines:
                hidden_cells.append(cell)
            else:
                visible_row[column] = cell
        if visible_row:
            visible_rows.append(visible_row)
    if not visible_rows:
        return None
    sheet = build_sheet(path, name, visible_rows)
    if row_spans:
        sheet = replace(sheet, rows=list(_fill_merged_cells(sheet.rows, row_spans)))
    if not hidden_cells:
        return sheet
    count = format_count(len(hidden_cells), "cell")
    message = f"the hidden or filtered rows and columns of '{name}' are left out: {count}."
    warning = Diagnostic(hidden_cells[0].location, message, "warning")
    return replace(sheet, warnings=(*sheet.warnings, warning))
