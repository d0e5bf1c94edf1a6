"""Read the visible cells of an OpenDocument spreadsheet, which stores their displayed text."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from glitchpress.compiler.loading.readers.archives import open_archive, parse_xml
from glitchpress.compiler.loading.readers.sheet_structure import RowSpans, build_visible_sheet
from glitchpress.compiler.loading.readers.sheets import Cell, Sheet, SheetRow, collect_rows
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.loading.text_decoding import clean_text
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.limits import MAX_COLUMNS

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_WHITESPACE = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_VALUE_ATTRIBUTES = ("string-value", "value", "date-value", "boolean-value")


def _get_cell_text(cell: Any) -> str:
    # Comments are in a child of the cell, so their paragraphs are not selected.
    paragraphs = cell.findall(f"{_TEXT}p")
    if not paragraphs:  # a script wrote the value alone
        values = (cell.get(_OFFICE + name) for name in _VALUE_ATTRIBUTES)
        return clean_text(next(filter(None, values), "").removesuffix(".0"))
    for element in cell.iter(*_WHITESPACE):
        element.text = _WHITESPACE[element.tag]
    return clean_text("\n".join("".join(item.itertext()) for item in paragraphs)).strip()


def _iterate_spans(elements: Any, unit: str) -> Iterator[tuple[Any, range]]:
    """Pair each row or column element with the 0-based indexes that it repeats over."""
    start = 0
    for element in elements:
        count = max(int(element.get(f"{_TABLE}number-{unit}-repeated", 1)), 1)
        yield element, range(start, start + count)
        start += count


def _is_hidden(element: Any) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")


def _iterate_rows(table: Any, file: str, hidden_lines: set[int]) -> Iterator[SheetRow]:
    for element, indexes in _iterate_spans(table.iter(f"{_TABLE}table-row"), "rows"):
        texts: dict[int, str] = {}
        for cell, columns in _iterate_spans(element, "columns"):
            is_visible = cell.tag == f"{_TABLE}table-cell"  # and not covered by a merged cell
            if is_visible and len(texts) <= MAX_COLUMNS and (text := _get_cell_text(cell)):
                texts |= dict.fromkeys(columns[: MAX_COLUMNS + 1], text)
        for index in indexes if texts else ():
            if _is_hidden(element):
                hidden_lines.add(index + 1)
            yield {
                column: Cell(text, SourceLocation(file, index + 1, column + 1))
                for column, text in texts.items()
            }


def _find_row_spans(table: Any) -> RowSpans:
    return {
        (indexes.start + 1, columns.start): row_count
        for row, indexes in _iterate_spans(table.iter(f"{_TABLE}table-row"), "rows")
        for cell, columns in _iterate_spans(row, "columns")
        if (row_count := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1
    }


def _read_table(table: Any, path: Path) -> Sheet | None:
    hidden_lines: set[int] = set()
    rows = collect_rows(_iterate_rows(table, str(path), hidden_lines))
    hidden_columns = {
        column
        for element, columns in _iterate_spans(table.iter(f"{_TABLE}table-column"), "columns")
        if _is_hidden(element) and columns.start < MAX_COLUMNS
        for column in columns[:MAX_COLUMNS]
    }
    name = clean_text(table.get(f"{_TABLE}name", path.stem))
    return build_visible_sheet(
        path, name, rows, hidden_lines, hidden_columns, _find_row_spans(table)
    )


def read_ods(path: Path, root: Path | None, reader: SourceReader) -> list[Sheet]:
    """Return the visible, non-empty sheets in `path`."""
    with open_archive(path, root, reader) as members:
        content = parse_xml(members["content.xml"])
        hidden_styles = {
            style.get(f"{_STYLE}name")
            for style in content.iter(f"{_STYLE}style")
            if any(properties.get(f"{_TABLE}display") == "false" for properties in style)
        }
        tables = content.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
        sheets = [
            _read_table(table, path)
            for table in tables
            if table.get(f"{_TABLE}style-name") not in hidden_styles
        ]
    return list(filter(None, sheets))
