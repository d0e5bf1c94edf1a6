"""Read a spreadsheet file with the reader for its file suffix."""

import re
from dataclasses import replace
from pathlib import Path

from glitchpress.compiler.loading.readers.csv_parser import parse_csv
from glitchpress.compiler.loading.readers.sheets import Sheet
from glitchpress.compiler.loading.source_reader import SourceReader, create_file_error
from glitchpress.schemas.diagnostics import Diagnostic, RequestError, SourceLocation
from glitchpress.schemas.text import slugify
lazy from glitchpress.compiler.loading.readers.json_lists import read_json_lists
lazy from glitchpress.compiler.loading.readers.ods_reader import read_ods
lazy from glitchpress.compiler.loading.readers.xlsx_reader import SheetSelector, read_xlsx

_DEFAULT_SHEET_NAME_PATTERN = re.compile(r"[^\W\d]{3,10} ?1")  # Sheet1, Tabelle1, Feuille 1


def _read_sheets(
    path: Path,
    root: Path | None,
    reader: SourceReader,
    is_selected: SheetSelector = lambda _index, _name: True,
) -> list[Sheet]:
    match path.suffix.lower():
        case ".xlsx" | ".xlsm":
            sheets = read_xlsx(path, root, reader, is_selected)
        case ".ods":
            sheets = read_ods(path, root, reader)
        case ".json":
            sheets = read_json_lists(path, root, reader)
        case ".xls" | ".numbers":
            raise create_file_error(path, "save this spreadsheet as .xlsx, .ods or CSV.")
        case _:
            sheets = [parse_csv(reader.read_text(path, root), path)]
    if not sheets:
        raise create_file_error(path, "this file has no visible rows or records.")
    return sheets


def _apply_file_name(sheet: Sheet, sheet_count: int) -> Sheet:
    """Name `sheet` after its file if it is the only one or has a default name."""
    if sheet_count == 1 or _DEFAULT_SHEET_NAME_PATTERN.fullmatch(sheet.name):
        return replace(sheet, name=sheet.path.stem)
    return sheet


def _find_sheet(sheets: list[Sheet], name: str) -> Sheet | None:
    exact_matches = [sheet for sheet in sheets if sheet.name == name]
    matches = exact_matches or [sheet for sheet in sheets if slugify(sheet.name) == slugify(name)]
    return matches[0] if matches else None


def _format_names(sheets: list[Sheet]) -> str:
    return ", ".join(f"'{sheet.name}'" for sheet in sheets)


def _select_first_sheet(sheets: list[Sheet], hint: str) -> Sheet:
    first, *others = sheets
    if not others:
        return first
    message = f"only the first sheet, '{first.name}', is read. {hint}: {_format_names(others)}."
    warning = Diagnostic(SourceLocation(str(first.path)), message, "warning")
    return replace(first, warnings=(*first.warnings, warning))


def read_workbook(path: Path, root: Path | None, reader: SourceReader) -> list[Sheet]:
    """Return every sheet in `path` that has data rows, or else its first sheet."""
    sheets = _read_sheets(path, root, reader)
    sheets = [sheet for sheet in sheets if sheet.rows] or sheets[:1]
    sheets = [_apply_file_name(sheet, len(sheets)) for sheet in sheets]
    reader.warnings += [warning for sheet in sheets for warning in sheet.warnings]
    return sheets


def read_record_sheet(path: Path, root: Path, reader: SourceReader) -> Sheet:
    """Return the sheet that is named like the pack file `path`, or else its first sheet."""
    sheets = _read_sheets(path, root, reader)
    hint = f"To read another without this warning, rename it to '{path.stem}'"
    sheet = _find_sheet(sheets, path.stem) or _select_first_sheet(sheets, hint)
    reader.warnings += sheet.warnings
    return sheet


def read_card_sheet(path: Path, name: str | None, reader: SourceReader) -> Sheet:
    """Return the sheet `name` of `path`, or its first sheet if `name` is None."""

    def is_selected(index: int, sheet_name: str) -> bool:
        return index == 0 if name is None else slugify(sheet_name) == slugify(name)

    sheets = _read_sheets(path, None, reader, is_selected)
    if name is None:
        sheet = _select_first_sheet(sheets, "Select another with --sheet")
    elif named_sheet := _find_sheet(sheets, name):
        sheet = named_sheet
    else:
        raise RequestError(f"{path.name} has no sheet '{name}'. It has {_format_names(sheets)}.")
    reader.warnings += sheet.warnings
    return _apply_file_name(sheet, len(sheets))
