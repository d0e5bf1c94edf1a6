"""Read the visible cells of an Excel workbook as it displays them."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from glitchpress.compiler.loading.readers.archives import open_archive, pack_members, parse_xml
from glitchpress.compiler.loading.readers.number_formats import format_cell_value
from glitchpress.compiler.loading.readers.sheet_structure import RowSpans, build_visible_sheet
from glitchpress.compiler.loading.readers.sheets import Cell, Sheet, SheetRow, collect_rows
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.loading.text_decoding import clean_text
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.limits import MAX_COLUMNS

_MAX_ROW_NUMBER = 1_048_576  # Excel's own limit
_UNSELECTED_ROW_COUNT = 200  # enough to tell that a sheet has content

type SheetSelector = Callable[[int, str], bool]  # takes the index in the result, and the name


def _iterate_rows(worksheet: Any, file: str, row_limit: int) -> Iterator[SheetRow]:
    worksheet.reset_dimensions()  # some programs write a wrong size
    for cells in islice(worksheet.iter_rows(), row_limit):
        row = {}
        for cell in cells[: 2 * MAX_COLUMNS]:
            if cell.value is None:
                continue
            text = clean_text(unescape(format_cell_value(cell.value, cell.number_format))).strip()
            if text:
                row[cell.column - 1] = Cell(text, SourceLocation(file, cell.row, cell.column))
        yield row


def _list_hidden_cells(root: Any) -> tuple[set[int], set[int]]:
    """Return the hidden row numbers and the hidden column indexes of a worksheet."""
    rows: set[int] = set()
    columns: set[int] = set()
    for element in root.iter("{*}row", "{*}col"):
        if element.get("hidden") not in ("1", "true"):
            continue
        if "r" in element.attrib:
            rows.add(int(element.get("r")))
        elif "min" in element.attrib:
            first, last = max(int(element.get("min")), 1), min(int(element.get("max")), MAX_COLUMNS)
            columns.update(range(first - 1, last))
    return rows, columns


def _find_row_spans(root: Any) -> RowSpans:
    ranges = (range_boundaries(element.get("ref", "A1")) for element in root.iter("{*}mergeCell"))
    return {
        (top, left - 1): bottom - top + 1
        for left, top, _, bottom in ranges
        if left and top and bottom > top
    }


def _diagnose_uncalculated_formula(root: Any, file: str) -> Iterator[Diagnostic]:
    for formula in root.iter("{*}f"):
        cell = formula.getparent()
        if not cell.findtext("{*}v") and cell.get("t") not in ("str", "inlineStr"):
            message = (
                f"the formula in {cell.get('r')} has no stored result, so it prints nothing. "
                "Open the file in a spreadsheet program and save it."
            )
            location = SourceLocation(file, int(cell.getparent().get("r", 1)))
            yield Diagnostic(location, message, "warning")
            return


def read_xlsx(
    path: Path, root: Path | None, reader: SourceReader, is_selected: SheetSelector
) -> list[Sheet]:
    """Return the visible, non-empty worksheets in `path`, truncating those not selected."""
    sheets: list[Sheet] = []
    # openpyxl warns about each feature that it does not read.
    with open_archive(path, root, reader) as members, warnings.catch_warnings(action="ignore"):
        excel = ExcelReader(pack_members(members), read_only=True, data_only=True, keep_links=False)
        excel.read()
        part_names = {entry.name: link.target for entry, link in excel.parser.find_sheets()}
        for worksheet in excel.wb.worksheets:
            if worksheet.sheet_state != "visible":
                continue
            name = clean_text(worksheet.title)
            row_limit = _MAX_ROW_NUMBER if is_selected(len(sheets), name) else _UNSELECTED_ROW_COUNT
            rows = collect_rows(_iterate_rows(worksheet, str(path), row_limit))
            xml = parse_xml(members[part_names[worksheet.title]])
            row_spans = _find_row_spans(xml)
            if sheet := build_visible_sheet(path, name, rows, *_list_hidden_cells(xml), row_spans):
                formula_warnings = _diagnose_uncalculated_formula(xml, str(path))
                sheets.append(replace(sheet, warnings=(*sheet.warnings, *formula_warnings)))
    return sheets
