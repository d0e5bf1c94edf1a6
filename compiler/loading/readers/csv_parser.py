"""Parse CSV as Excel, LibreOffice and Google Sheets write it, with each cell's location."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from glitchpress.compiler.loading.readers.sheet_structure import (
    COMMENT_PATTERN,
    SAMPLE_ROW_COUNT,
    build_sheet,
    is_common_heading,
)
from glitchpress.compiler.loading.readers.sheets import Cell, Sheet, SheetRow, collect_rows
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation
from glitchpress.schemas.limits import MAX_COLUMNS

_SAMPLE_LENGTH = 200_000
_NO_DELIMITER = "\0"  # source text never contains it


def _parse_rows(text: str, delimiter: str, file: str, line: int) -> Iterator[SheetRow]:
    # The csv module reports no column offsets, and drops the quotes in: "Mad" Meg
    escaped = re.escape(delimiter)
    field_pattern = re.compile(
        rf' *+"(?P<quoted>(?:[^"]++|"")*+)" *+(?={escaped}|\n|\Z)|(?P<bare>[^{escaped}\n]*+)'
    )
    offset = line_offset = column = 0
    row: SheetRow = {}
    while offset <= len(text) and (match := field_pattern.match(text, offset)):
        is_quoted = match["quoted"] is not None
        value = (match["quoted"].replace('""', '"') if is_quoted else match["bare"]).strip()
        if value:
            location = SourceLocation(file, line, offset - line_offset + 1)
            if not is_quoted and value[0] == '"' and value.count('"') == 1:
                message = "this quote is not closed. Close or remove it."
                raise ContentError(Diagnostic(location, message))
            row[column] = Cell(value, location)
            if column >= MAX_COLUMNS:
                yield row  # the caller rejects it, so the rest of the line is not parsed
        if "\n" in match[0]:
            line += match[0].count("\n")
            line_offset = offset + match[0].rindex("\n") + 1
        offset, column = match.end() + 1, column + 1
        if text[match.end() : offset] != delimiter:
            if row:
                yield row
            row, column = {}, 0
            line, line_offset = line + 1, offset


def _sample_rows(text: str, delimiter: str) -> list[SheetRow]:
    rows: list[SheetRow] = []
    with suppress(ContentError):  # the rows before an error still count
        rows.extend(islice(_parse_rows(text, delimiter, "", 1), SAMPLE_ROW_COUNT))
    return rows


def _score_rows(rows: list[SheetRow]) -> tuple[int, ...]:
    """Return a score that is highest for whole, consistent rows, and empty if few are split."""
    widths = [max(row) for row in rows if max(row)]
    if 2 * len(widths) < len(rows) or not widths:
        return ()
    is_rectangular = len(widths) == len(rows) and len(set(widths)) == 1
    # The wrong delimiter splits quoted cells, which leaves one quote in each piece.
    quote_count = sum(cell.text.count('"') for row in rows for cell in row.values())
    common_width_count = max(Counter(widths).values())
    return is_rectangular, -quote_count, len(widths), common_width_count, max(rows[0])


def _is_plain_list(text: str, delimiter: str, rows: list[SheetRow]) -> bool:
    """Return whether `delimiter` is only punctuation in a list with one entry on each line."""
    split_rows = [row for row in rows if max(row)]
    if delimiter == "\t" or len(split_rows) == len(rows) or not split_rows:
        return False
    has_header = any(is_common_heading(cell.text) for cell in split_rows[0].values())
    numbered_rows = [
        row
        for row in split_rows
        if any(re.fullmatch(r"[\d–-]+", row[column].text) for column in (min(row), max(row)))
    ]
    if has_header or 2 * len(numbered_rows) >= len(split_rows):
        return False
    is_spaced = not re.search(rf'(?<!\d){delimiter}(?! )|{delimiter} "', text)
    is_sparse = delimiter == ";" and not max(rows[0]) and not re.match("[^\n]*;", text)
    return is_spaced or is_sparse


def _detect_delimiter(text: str) -> str:
    """Return the delimiter that splits a sample of `text` into the most consistent rows."""
    sample = re.sub(rf"\A(?:(?:{COMMENT_PATTERN.pattern}).*\n)+(?=.)", "", text[:_SAMPLE_LENGTH])
    rows_by_delimiter = {delimiter: _sample_rows(sample, delimiter) for delimiter in "\t;,"}
    scores = {delimiter: _score_rows(rows) for delimiter, rows in rows_by_delimiter.items()}
    delimiter = max(scores, key=scores.__getitem__) if any(scores.values()) else ","
    is_list = _is_plain_list(sample, delimiter, rows_by_delimiter[delimiter])
    return _NO_DELIMITER if is_list else delimiter


def _is_code_fence(row: SheetRow) -> bool:
    return list(row) == [0] and row[0].text.startswith("```")


def parse_csv(text: str, path: Path) -> Sheet:
    """Parse `text`, detecting its delimiter and header."""
    if directive := re.match(r'"?sep=([^\w\n"])"?[,;\t]*\n', text, re.IGNORECASE):
        parsed_rows = _parse_rows(text[directive.end() :], directive[1], str(path), 2)
    else:
        parsed_rows = _parse_rows(text, _detect_delimiter(text), str(path), 1)
    rows = collect_rows(row for row in parsed_rows if not _is_code_fence(row))
    if not rows:
        message = "this spreadsheet is empty. Give it a row of headings, and rows under them."
        raise ContentError(Diagnostic(SourceLocation(str(path)), message))
    return build_sheet(path, path.stem, rows)
