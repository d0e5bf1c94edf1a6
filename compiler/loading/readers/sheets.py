"""Define a sheet: the located cells of a CSV file, a worksheet or a JSON list."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from glitchpress.compiler.loading.source_reader import MAX_TEXT_BYTES
from glitchpress.compiler.markdown.private import remove_private_text
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation
from glitchpress.schemas.limits import MAX_CARDS, MAX_COLUMNS, MAX_ROWS

_MAX_CELLS = 1_000_000
_OBSIDIAN_MARKUP_PATTERN = re.compile(r"`[^`]*`|(?<!\\)(?:(%%[^%]+%%)|(==[^\s=][^=]*==))")


class Cell(NamedTuple):
    """Hold a cell's text and source location."""

    text: str
    location: SourceLocation


type SheetRow = dict[int, Cell]  # the non-empty cells, by column index


def get_row_location(row: SheetRow) -> SourceLocation:
    """Return the location of the first non-empty cell in `row`."""
    return next(iter(row.values())).location


def _escape_obsidian_markup(match: re.Match[str]) -> str:
    """Keep `%%x%%` and `==x==` as text: a spreadsheet is not an Obsidian note."""
    return f"\\{match[0][:-2]}\\{match[0][-2:]}" if match.lastindex else match[0]


def _clean_cell_text(text: str) -> str:
    return remove_private_text(_OBSIDIAN_MARKUP_PATTERN.sub(_escape_obsidian_markup, text)).strip()


def _remove_comments(row: SheetRow) -> SheetRow:
    texts = {column: _clean_cell_text(cell.text) for column, cell in row.items()}
    return {column: Cell(text, row[column].location) for column, text in texts.items() if text}


def collect_rows(rows: Iterable[SheetRow]) -> list[SheetRow]:
    """Return the non-empty `rows` without comments. Raise ContentError at a size limit."""
    collected: list[SheetRow] = []
    cell_count = character_count = 0
    for row in filter(None, rows):
        cell_count += len(row)
        character_count += sum(len(cell.text) for cell in row.values())
        if len(collected) > MAX_ROWS:
            limit = f"{MAX_ROWS:,} rows, and a deck at most {MAX_CARDS:,} cards"
        elif max(row) >= MAX_COLUMNS:
            limit = f"{MAX_COLUMNS} columns"
        elif cell_count > _MAX_CELLS or character_count > MAX_TEXT_BYTES:
            limit = f"{_MAX_CELLS:,} cells and {MAX_TEXT_BYTES:,} characters"
        else:
            collected.append(_remove_comments(row))
            continue
        message = f"a spreadsheet may have at most {limit}. Split it."
        raise ContentError(Diagnostic(get_row_location(row), message))
    return list(filter(None, collected))


@dataclass(frozen=True, slots=True)
class Sheet:
    """Hold one sheet's header row and data rows."""

    path: Path
    name: str
    preamble: list[str]  # the title and subtitle above the header
    header: SheetRow
    rows: list[SheetRow]
    warnings: tuple[Diagnostic, ...] = ()
    lists: dict[SourceLocation, list[Any]] = field(default_factory=dict)  # JSON arrays, by cell

    @property
    def location(self) -> SourceLocation:
        return get_row_location(self.header)

    def get_heading(self, column: int) -> str:
        """Return the heading of `column` with normalized whitespace, or "" if it has none."""
        return " ".join(self.header[column].text.split()) if column in self.header else ""

    def list_columns(self) -> list[int]:
        """Return the indexes of the non-empty columns."""
        return sorted(set(self.header).union(*self.rows))
