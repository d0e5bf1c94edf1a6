"""Define tables read from another program's files, and link those that call each other."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from glitchpress.compiler.loading.tables.table_validation import validate_coverage
from glitchpress.generators.dice import DiceError
from glitchpress.schemas.diagnostics import ContentError, Diagnostic
from glitchpress.schemas.library import Table
from glitchpress.schemas.text import allocate_unique_id, slugify

# The reader removes control characters from the text, so these delimiters cannot occur in it.
_REFERENCE_PATTERN = re.compile(
    "\x02(?P<key>.*?)\x1f(?P<column>[0-9]*)\x1f(?P<label>.*?)\x03", re.S
)


@dataclass(frozen=True, slots=True)
class ImportedTable:
    """Hold a table whose id is provisional and whose cells may hold unlinked references."""

    table: Table
    key: str  # its id in the other program
    alias: str = ""  # a second id, which yields to any table's `key`


def format_reference(key: str, label: str, column: int | None = None) -> str:
    """Return a placeholder for a roll on the table `key`, which prints `label` if it is absent."""
    return f"\x02{key}\x1f{'' if column is None else column}\x1f{label}\x03"


def link_imported_tables(
    imported: Sequence[ImportedTable], reserved_ids: Collection[str], diagnostics: list[Diagnostic]
) -> dict[str, Table]:
    """Return the tables by unique id, with references as `[[table:ID]]`. Gaps are warnings."""
    used_ids = Counter(list(reserved_ids))
    tables = [
        replace(item.table, id=allocate_unique_id(item.table.id or "table", used_ids))
        for item in imported
    ]
    pairs = list(zip(imported, tables, strict=True))
    tables_by_key = {item.alias: table for item, table in pairs}
    tables_by_key |= {item.key: table for item, table in pairs}
    # An export drops its own id, so a table in another file may match only by name.
    tables_by_name = {table.name: table for table in tables}

    def link_reference(match: re.Match[str]) -> str:
        target = tables_by_key.get(match["key"]) or tables_by_name.get(match["label"])
        if not target:
            return match["label"]
        if match["column"] and int(match["column"]) < len(target.columns) > 1:
            return f"[[table:{target.id}.{slugify(target.columns[int(match['column'])])}]]"
        return f"[[table:{target.id}]]"

    linked = {}
    for table in tables:
        rows = tuple(
            replace(row, cells=tuple(_REFERENCE_PATTERN.sub(link_reference, c) for c in row.cells))
            for row in table.rows
        )
        try:
            warnings = (*table.warnings, *validate_coverage(table, "warning"))
        except DiceError as error:
            raise ContentError(Diagnostic(table.source_location, f"{error}.")) from None
        diagnostics += warnings
        if rows:
            linked[table.id] = replace(table, rows=rows, warnings=warnings)
    return linked
