"""Load standalone spreadsheets as a Library, with one kind of record for each sheet."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from glitchpress.compiler.loading.images import ImageError, find_image
from glitchpress.compiler.loading.readers.csv_entries import (
    MISSING_HEADING_MESSAGE,
    QUANTITY_HEADINGS,
)
from glitchpress.compiler.loading.readers.roll_keys import is_roll_key
from glitchpress.compiler.loading.readers.sheet_structure import NAME_HEADINGS
from glitchpress.compiler.loading.readers.sheets import Cell, Sheet, get_row_location
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.loading.svg_links import diagnose_svg_links
from glitchpress.compiler.loading.tables.roll_tables import build_tables
from glitchpress.compiler.loading.tables.sheet_tables import build_table_entries, is_roll_table
from glitchpress.compiler.loading.tables.table_validation import validate_table_calls
from glitchpress.compiler.loading.themes import build_theme
from glitchpress.compiler.loading.validation.schema_validation import load_schema
from glitchpress.compiler.markdown.patterns import IMAGE_SUFFIXES
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, has_errors, sort_diagnostics
from glitchpress.schemas.library import Chapter, Kind, Library, Pack, Record
from glitchpress.schemas.text import allocate_unique_id, format_title, slugify

_WORD_PATTERN = re.compile(r"[^\W\d_]{2}|[^\W\x00-\u2dff]")  # two letters, or one CJK letter
_QUANTITY_PATTERN = re.compile(r"[x×]? ?([0-9]{1,9})(?:[.,]0{1,2})? ?[x×]?", re.IGNORECASE)
_INTEGER_PATTERN = re.compile(r"0|-?[1-9][0-9]{0,14}")


def _rank_name_column(heading: str, texts: list[str]) -> tuple[int, bool, bool]:
    """Return a sort key that is lowest for the column most likely to hold names."""
    rank = NAME_HEADINGS.index(heading) if heading in NAME_HEADINGS else len(NAME_HEADINGS)
    wordless_count = sum(not _WORD_PATTERN.search(text) for text in texts)
    is_numeric = heading == "id" or 2 * wordless_count > len(texts) or all(map(is_roll_key, texts))
    return rank, not heading.endswith("-name"), is_numeric


def _assign_field_keys(sheet: Sheet) -> dict[int, str]:
    """Map each non-empty column to a field key, and detect `name`, `quantity` and `picture`."""
    texts: dict[int, list[str]] = {column: [] for column in sheet.list_columns()}
    for row in sheet.rows:
        for column, cell in row.items():
            texts[column].append(cell.text)
    headings = {column: slugify(sheet.get_heading(column)) for column in texts if texts[column]}
    roles: dict[int, str] = {}
    for column, heading in headings.items():
        if heading in QUANTITY_HEADINGS and any(map(_QUANTITY_PATTERN.fullmatch, texts[column])):
            role = "quantity"
        elif all(text.lower().endswith(IMAGE_SUFFIXES) for text in texts[column]):
            role = "picture"
        else:
            continue
        if role not in roles.values():
            roles[column] = role
    candidates = [column for column in headings if column not in roles] or list(headings)
    name_column = min(
        candidates, key=lambda column: _rank_name_column(headings[column], texts[column])
    )
    roles[name_column] = "name"

    used_keys = Counter([*load_schema("record")["properties"], "marked"])
    keys = {}
    for column, heading in headings.items():
        base_key = heading or f"column-{column + 1}"
        keys[column] = roles.get(column) or allocate_unique_id(base_key, used_keys)
    return keys


def _parse_cell(
    key: str, cell: Cell, sheet: Sheet, reader: SourceReader, diagnostics: list[Diagnostic]
) -> Any:
    """Return the value of field `key`, or None after reporting an invalid cell."""
    if key == "name":
        return " ".join(cell.text.split())
    if key == "quantity":
        maximum = load_schema("record")["properties"]["quantity"]["maximum"]
        match = _QUANTITY_PATTERN.fullmatch(cell.text)
        if match and int(match[1]) <= maximum:
            return int(match[1])
        message = f"a quantity is a whole number from 0 to {maximum:,}, not '{cell.text[:40]}'."
        diagnostics.append(Diagnostic(cell.location, message))
        return None
    if key == "picture":
        directory = sheet.path.parent
        try:
            path = find_image(Chapter(str(sheet.path), "", directory), cell.text, reader)
        except ImageError as error:
            message = f"the image '{cell.text[:80]}' {error}."
            diagnostics.append(Diagnostic(cell.location, message, "warning"))
            return None
        return str(path.relative_to(directory))
    if cell.location in sheet.lists:
        return sheet.lists[cell.location]
    return int(cell.text) if _INTEGER_PATTERN.fullmatch(cell.text) else cell.text


def _build_kind_and_records(
    kind_id: str, sheet: Sheet, reader: SourceReader, diagnostics: list[Diagnostic]
) -> tuple[Kind, dict[str, Record]]:
    keys = _assign_field_keys(sheet)
    used_ids: Counter[str] = Counter()
    records = {}
    for row in sheet.rows:
        location = get_row_location(row)
        values = {
            keys[column]: _parse_cell(keys[column], cell, sheet, reader, diagnostics)
            for column, cell in row.items()
        }
        if "name" not in values:
            message = "this row has no name; it prints as '?'."
            diagnostics.append(Diagnostic(location, message, "warning"))
        extra_cells = [cell for column, cell in row.items() if column > max(sheet.header)]
        if extra_cells:
            warning = Diagnostic(extra_cells[0].location, MISSING_HEADING_MESSAGE, "warning")
            diagnostics.append(warning)
        fields = {"name": "?"} | {key: value for key, value in values.items() if value is not None}
        record_id = allocate_unique_id(slugify(fields["name"]) or "row", used_ids)
        records[record_id] = Record(kind_id, record_id, {**fields, "id": record_id}, location)
    properties = {key: {"title": sheet.get_heading(column)} for column, key in keys.items()}
    name = format_title(sheet.name)
    return Kind(kind_id, name, name, {}, {"properties": {"id": {}, **properties}}), records


def load_spreadsheets(source_sheets: list[Sheet], reader: SourceReader) -> Library:
    """Load each sheet as a kind, and also as a roll table if it has that form."""
    used_ids: Counter[str] = Counter()
    sheets = {
        allocate_unique_id(slugify(sheet.name) or "sheet", used_ids): sheet
        for sheet in source_sheets
    }
    diagnostics = list(reader.warnings)
    table_diagnostics: list[Diagnostic] = []
    kinds, records, table_entries = {}, {}, {}
    for kind_id, sheet in sheets.items():
        if not sheet.rows:
            message = "there are no rows under these headings."
            raise ContentError(Diagnostic(sheet.location, message), *diagnostics)
        kinds[kind_id], records[kind_id] = _build_kind_and_records(
            kind_id, sheet, reader, diagnostics
        )
        if is_roll_table(sheet):
            entries = build_table_entries(sheet, table_diagnostics)
            for entry in entries:
                is_only_table = len(entries) == 1
                table_id = kind_id if is_only_table else allocate_unique_id(entry["id"], used_ids)
                table_entries[table_id] = entry
    tables = build_tables(table_entries, {}, table_diagnostics)
    tables = {table_id: table for table_id, table in tables.items() if table.rows}
    diagnostics += validate_table_calls(tables, tables)
    diagnostics += diagnose_svg_links(reader)
    # A table with a gap can still be rolled and printed as cards.
    diagnostics += [replace(diagnostic, severity="warning") for diagnostic in table_diagnostics]
    diagnostics = sort_diagnostics(diagnostics)
    if has_errors(diagnostics):
        raise ContentError(*diagnostics)

    first_id, first_sheet = next(iter(sheets.items()))
    title, *subtitle_lines = first_sheet.preamble or [kinds[first_id].name]
    settings = {"title": title}
    if subtitle_lines:
        settings["subtitle"] = "\n".join(subtitle_lines)
    packs = [Pack(kind_id, sheet.path.parent, settings) for kind_id, sheet in sheets.items()]
    return Library(
        packs=tuple(reversed(packs)),
        theme=build_theme([], reader, diagnostics),
        kinds=kinds,
        records_by_kind=records,
        tables=tables,
        source_files=reader.source_files,
        warnings=tuple(diagnostics),
    )
