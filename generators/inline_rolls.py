"""Recognize the rolls inside a table's cells: `[[2d6]]`, `[[table:ID]]`, `[[table:ID.COLUMN]]`."""

import re
from collections.abc import Iterator, Mapping

from glitchpress.generators.dice import DICE_START
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library, Row, Table
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify

MAX_NESTED_ROLLS = 100  # inline rolls behind one result

INLINE_ROLL_PATTERN = re.compile(
    r"\[\[(?:table:(?P<table>[^\[\]|]+?)(?:\.(?P<column>[^\s\[\]|.][^\[\]|.]{0,80}))?"
    rf"|(?P<dice>(?i:{DICE_START})[^\[\]:]{{0,40}}))\]\]",
)


def find_inline_rolls(row: Row) -> Iterator[re.Match[str]]:
    """Yield each inline roll in `row`."""
    return INLINE_ROLL_PATTERN.finditer("\n".join(row.cells))


def get_call_target(call: re.Match[str], tables: Mapping[str, Table]) -> tuple[str, str]:
    """Return the table id and the column (or "") that a `[[table:…]]` match names."""
    # A dot may belong to the table's name, as in Overseer.exe.
    if call["column"] and (table_id := slugify(f"{call['table']} {call['column']}")) in tables:
        has_column = slugify(call["table"]) in tables and slugify(call["column"]) in map(
            slugify, tables[slugify(call["table"])].columns
        )
        if not has_column:
            return table_id, ""
    return slugify(call["table"]), call["column"] or ""


def find_column(table: Table, name: str) -> int:
    """Return the index of the column `name` in `table`, or raise RequestError."""
    slugs = list(map(slugify, table.columns))
    if slugify(name) not in slugs:
        suggestion = format_suggestion(slugify(name), slugs)
        raise RequestError(f"Table '{table.id}' has no column '{name}'.{suggestion}")
    return slugs.index(slugify(name))


def resolve_call(library: Library, call: re.Match[str]) -> tuple[Table, int | None]:
    """Return the table and column index of a `[[table:…]]` match, or raise RequestError."""
    table_id, column = get_call_target(call, library.tables)
    table = library.find_table(table_id)
    return table, find_column(table, column) if column else None
