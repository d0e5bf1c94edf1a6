"""Roll on tables, including the inline dice and nested tables in their rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, product
from math import prod
from typing import NamedTuple

from glitchpress.generators.dice import DiceError, parse_dice
from glitchpress.generators.inline_rolls import (
    INLINE_ROLL_PATTERN,
    MAX_NESTED_ROLLS,
    find_inline_rolls,
    get_call_target,
    resolve_call,
)
from glitchpress.generators.row_selection import Draw, draw_distinct_rows, draw_row
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, RequestError, SourceLocation
from glitchpress.schemas.library import Library, Row, Table

__all__ = [
    "INLINE_ROLL_PATTERN", "TableResult", "count_columns", "expand_inline_rolls", "roll_table",
    "roll_table_repeatedly",
]  # fmt: skip


class TableResult(NamedTuple):
    """Hold one rolled row, with its inline rolls expanded."""

    table: Table
    roll: int
    cells: tuple[str, ...]
    mark: str = ""
    column_rolls: tuple[int, ...] = ()  # one for each column, if they were rolled separately
    nested_tables: tuple[Table, ...] = ()

    @property
    def text(self) -> str:
        """Return the first cell, then each other cell with its column heading."""
        labels = ("", *self.table.columns[1:], *[""] * len(self.cells))
        pairs = zip(labels, self.cells, strict=False)
        parts = (f"{label}: {cell}" if label else cell for label, cell in pairs if cell)
        return " · ".join(parts) + self.mark


def count_columns(table: Table) -> int:
    """Return the number of result columns in `table`."""
    return len(table.columns) or max((len(row.cells) for row in table.rows), default=0)


def _get_cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _list_column_seeds(table: Table, seed: Seed, per_column: bool | None) -> list[Seed]:
    """Return a seed for each roll of one result. The first is that of a whole row."""
    is_per_column = table.is_per_column if per_column is None else per_column
    column_count = count_columns(table) if is_per_column else 1
    return [seed, *(seed / "column" / column for column in range(1, column_count))]


@dataclass(slots=True)
class _ResultBuilder:
    """Expand the inline rolls of one result, within MAX_NESTED_ROLLS."""

    library: Library
    roll_count: int = 0
    active_ids: list[str] = field(default_factory=list)  # tables whose rows are being expanded
    nested_tables: dict[str, Table] = field(default_factory=dict)

    def calls_active_table(self, row: Row) -> bool:
        calls = (call for call in find_inline_rolls(row) if call["table"])
        targets = (get_call_target(call, self.library.tables)[0] for call in calls)
        return any(table_id in self.active_ids for table_id in targets)

    def roll_call(self, call: re.Match[str], seed: Seed, used_rows: list[Row] | None) -> str:
        table, column = resolve_call(self.library, call)
        self.nested_tables[table.id] = table
        is_recursive = table.id in self.active_ids

        def is_allowed(row: Row) -> bool:
            # Inside "roll twice", another "roll twice" is rolled again, which bounds the result.
            return not (is_recursive and self.calls_active_table(row))

        def is_unused(row: Row) -> bool:
            return is_allowed(row) and row not in (used_rows or ())

        accepts = is_unused if used_rows and any(map(is_unused, table.rows)) else is_allowed
        seeds = _list_column_seeds(table, seed, None if column is None else False)
        draws = [draw_row(table, column_seed, 0, accepts) for column_seed in seeds]
        if used_rows is not None:
            used_rows.append(draws[0].row)
        result = self.build_result(table, draws, seed, column)
        return result.text

    def expand_text(
        self, text: str, seed: Seed, location: SourceLocation | None, used_rows: list[Row] | None
    ) -> str:
        def roll_inline(match: re.Match[str]) -> str:
            call_seed = seed / f"call{self.roll_count}"
            self.roll_count += 1
            if self.roll_count > MAX_NESTED_ROLLS:
                message = f"one result calls for more than {MAX_NESTED_ROLLS} further rolls."
                raise ContentError(Diagnostic(location, message))
            try:
                if match["dice"]:
                    return str(parse_dice(match["dice"]).roll(call_seed.create_random()).total)
                return self.roll_call(match, call_seed, used_rows)
            except (DiceError, RequestError) as error:
                if self.library.is_manuscript:  # its brackets may be another program's link
                    return match[0]
                message = f"{error}." if isinstance(error, DiceError) else str(error)
                raise ContentError(Diagnostic(location, message)) from None

        return INLINE_ROLL_PATTERN.sub(roll_inline, text)

    def build_result(
        self, table: Table, draws: Sequence[Draw], seed: Seed, column: int | None = None
    ) -> TableResult:
        """Expand one row, one `column` of it, or one cell from each of several `draws`."""
        roll, row = draws[0]
        if column is not None:
            cells = [(row, _get_cell(row, column))]
        elif len(draws) > 1:
            cells = [(draw.row, _get_cell(draw.row, index)) for index, draw in enumerate(draws)]
        else:
            cells = [(row, cell) for cell in row.cells]
        self.active_ids.append(table.id)
        texts = tuple(
            self.expand_text(cell, seed, row.source_location, [] if row.has_unique_calls else None)
            for row, cell in cells
        )
        self.active_ids.pop()
        mark = max(draw.row.mark for draw in draws) or table.mark
        column_rolls = tuple(draw.roll for draw in draws) if len(draws) > 1 else ()
        nested_tables = tuple(self.nested_tables.values())
        return TableResult(table, roll, texts, mark, column_rolls, nested_tables)


def expand_inline_rolls(
    library: Library, text: str, seed: Seed, location: SourceLocation | None = None
) -> str:
    """Roll each `[[…]]` in `text`, or raise ContentError at `location`."""
    return _ResultBuilder(library).expand_text(text, seed, location, None)


def roll_table(
    library: Library, table: Table, seed: Seed, *, per_column: bool | None = None, modifier: int = 0
) -> TableResult:
    """Roll once on `table`. If `per_column` is None, the table's own default applies."""
    seeds = _list_column_seeds(table, seed, per_column)
    draws = [draw_row(table, column_seed, modifier) for column_seed in seeds]
    return _ResultBuilder(library).build_result(table, draws, seed)


def _draw_distinct_combinations(
    table: Table, seeds: list[Seed], count: int, modifier: int
) -> list[tuple[Draw, ...]]:
    """Return up to `count` different results. No cell repeats while every column has others."""
    columns = [
        draw_distinct_rows(table, seed, count, modifier, partial(_get_cell, column=column))
        for column, seed in enumerate(seeds)
    ]
    target_count = min(count, prod(map(len, columns)))
    rng = (seeds[0] / "combinations").create_random()
    sampled = (tuple(map(rng.choice, columns)) for _ in range(20 * target_count))
    combinations: dict[tuple[Draw, ...], None] = {}
    for combination in chain(zip(*columns, strict=False), sampled, product(*columns)):
        combinations[combination] = None
        if len(combinations) == target_count:
            break
    return list(combinations)


def roll_table_repeatedly(
    library: Library,
    table: Table,
    seed: Seed,
    count: int,
    unique: bool = False,
    *,
    per_column: bool | None = None,
    modifier: int = 0,
) -> list[TableResult]:
    """Roll `count` times on `table`; with `unique`, never the same row or combination twice."""
    if not unique:
        return [
            roll_table(library, table, seed / index, per_column=per_column, modifier=modifier)
            for index in range(count)
        ]
    seeds = _list_column_seeds(table, seed, per_column)
    if len(seeds) > 1:
        results = _draw_distinct_combinations(table, seeds, count, modifier)
    else:
        results = [(draw,) for draw in draw_distinct_rows(table, seed, count, modifier)]
    if len(results) < count:
        noun = "combinations" if len(seeds) > 1 else "rows"
        raise RequestError(
            f"'{table.id}' has {len(results)} different {noun}, so it cannot give {count} without "
            "repeats. Ask for fewer, or leave out --unique."
        )
    return [
        _ResultBuilder(library).build_result(table, draws, seed / index)
        for index, draws in enumerate(results)
    ]
