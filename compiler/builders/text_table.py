"""Format rows as a plain-text table."""

from collections.abc import Sequence

_MAX_COLUMN_WIDTH = 40  # a longer cell overflows its column


def format_table(rows: Sequence[Sequence[object]]) -> str:
    """Return `rows` in left-aligned columns, one line for each row."""
    text_rows = [_normalize_cells(row) for row in rows]
    columns = zip(*text_rows, strict=True)
    widths = [min(_MAX_COLUMN_WIDTH, max(map(len, column))) for column in columns]
    return "\n".join(
        "  ".join(map(str.ljust, row, widths, strict=True)).rstrip() for row in text_rows
    )


def _normalize_cells(row: Sequence[object]) -> list[str]:
    """Convert each cell to one line of text."""
    return [" ".join(str(cell).split()) for cell in row]
