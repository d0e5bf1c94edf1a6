"""Validate that a table's rows cover its die, and that their inline rolls can be rolled."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from glitchpress.compiler.loading.validation.unknown_references import diagnose_unknown_reference
from glitchpress.generators import dice
from glitchpress.generators.dice_odds import MAX_SPAN
from glitchpress.generators.inline_rolls import (
    INLINE_ROLL_PATTERN,
    MAX_NESTED_ROLLS,
    find_column,
    find_inline_rolls,
    get_call_target,
)
from glitchpress.schemas.diagnostics import Diagnostic, RequestError, Severity, SourceLocation
from glitchpress.schemas.library import Row, Table
from glitchpress.schemas.text import format_ranges, slugify

_UNPREFIXED_CALL_PATTERN = re.compile(r"\[\[([^\[\]:]{1,60})\]\]")


def _list_required_totals(table: Table) -> Sequence[int]:
    """Return the totals that need a row. With a modifier, those between the first and last row."""
    if not table.modifier_name or table.die == "d66":
        return dice.parse_dice(table.die).list_outcomes()
    return range(table.rows[0].low, max(row.high for row in table.rows) + 1)[:MAX_SPAN]


def validate_coverage(
    table: Table, severity: Severity = "error", has_open_range: bool = False
) -> Iterator[Diagnostic]:
    """Report an empty table, overlaps, gaps and, unless `has_open_range`, unreachable rows."""
    if not table.rows:
        message = f"table '{table.name}' has no rows. Add some."
        yield Diagnostic(table.source_location, message, severity)
        return
    outcomes = _list_required_totals(table)
    uncovered: list[int] = []
    covered_end, previous_row = 0, table.rows[0]
    for index, row in enumerate(table.rows):
        start, end = bisect_left(outcomes, row.low), bisect_right(outcomes, row.high)
        is_out_of_range = start == end or row.low < outcomes[0] or row.high > outcomes[-1]
        if overlap := outcomes[start : min(covered_end, end)]:
            line = previous_row.source_location.line
            message = f"this row and the one on line {line} overlap at {format_ranges(overlap)}."
            yield Diagnostic(row.source_location, message, severity)
        elif is_out_of_range and not (has_open_range or table.modifier_name):
            roll = row.high if row.high > outcomes[-1] else row.low
            message = f"{table.die} never rolls {roll}."
            if row.low > outcomes[-1] and index < len(table.rows) - 1:
                last_roll = table.rows[-1].high
                message = f"{table.die} never rolls {row.low}-{last_roll}, past {outcomes[-1]}."
            yield Diagnostic(row.source_location, message, severity)
            if row.low > outcomes[-1]:  # the message covers the remaining rows
                break
        uncovered += outcomes[covered_end:start]
        if end > covered_end:
            covered_end, previous_row = end, row
    uncovered += outcomes[covered_end:]
    if uncovered:
        ranges = format_ranges(sorted(set(uncovered)))
        message = f"table '{table.name}' has a gap: no row for {ranges} on {table.die}."
        yield Diagnostic(table.source_location, message, severity)


def _validate_row(row: Row, tables: Mapping[str, Table]) -> Iterator[Diagnostic]:
    location = row.source_location
    for name in _UNPREFIXED_CALL_PATTERN.findall(INLINE_ROLL_PATTERN.sub("", "\n".join(row.cells))):
        table_id = slugify(name)
        example = f"[[table:{table_id}]]" if table_id in tables else "[[2d6]] or [[table:ID]]"
        yield Diagnostic(location, f"[[{name}]] rolls nothing. Did you mean {example}?", "warning")
    for call in find_inline_rolls(row):
        try:
            if call["dice"]:
                dice.parse_dice(call["dice"])
                continue
            table_id, column = get_call_target(call, tables)
            if table_id not in tables:
                yield diagnose_unknown_reference(
                    location, "table", call["table"], tables, query=table_id
                )
            elif column and tables[table_id].rows:
                find_column(tables[table_id], column)
        except dice.DiceError as error:
            yield Diagnostic(location, f"{error}.")
        except RequestError as error:
            yield Diagnostic(location, str(error))


def _list_callees(row: Row, tables: Mapping[str, Table]) -> list[str]:
    return [get_call_target(call, tables)[0] for call in find_inline_rolls(row) if call["table"]]


def validate_roll_counts(
    tables: Sequence[Table], all_tables: Mapping[str, Table], severity: Severity = "error"
) -> Iterator[Diagnostic]:
    """Report rows that may exceed MAX_NESTED_ROLLS. `tables` has callees before their callers."""
    max_counts: dict[str, int] = {}
    for table in tables:
        callees_by_row = [(row, _list_callees(row, all_tables)) for row in table.rows]
        # A table that calls itself gives only its other rows, so those are counted first.
        for row, callees in sorted(callees_by_row, key=lambda pair: table.id in pair[1]):
            roll_count = len(list(find_inline_rolls(row)))
            roll_count += sum(max_counts.get(callee, 0) for callee in callees)
            if roll_count > MAX_NESTED_ROLLS:
                message = f"this row may call for more than {MAX_NESTED_ROLLS} further rolls."
                yield Diagnostic(row.source_location, message, severity)
            else:
                max_counts[table.id] = max(max_counts.get(table.id, 0), roll_count)


def validate_table_calls(
    tables: Mapping[str, Table], all_tables: Mapping[str, Table]
) -> Iterator[Diagnostic]:
    """Report invalid dice, unknown ids, cycles and excess rolls in the `[[…]]` of `tables`."""
    call_graph: dict[str, dict[str, SourceLocation]] = {table_id: {} for table_id in tables}
    for table in tables.values():
        callees_by_row = [_list_callees(row, all_tables) for row in table.rows]
        # "Roll twice" ends if some row does not call the table again.
        can_end = any(table.id not in callees for callees in callees_by_row)
        for row, callees in zip(table.rows, callees_by_row, strict=True):
            yield from _validate_row(row, all_tables)
            for callee in callees:
                if callee in tables and not (callee == table.id and can_end):
                    call_graph[table.id][callee] = row.source_location
    try:
        order = list(TopologicalSorter(call_graph).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        message = f"these tables call each other in a cycle: {' → '.join(cycle)}."
        yield Diagnostic(call_graph[cycle[0]][cycle[1]], message)
    else:
        yield from validate_roll_counts([tables[table_id] for table_id in order], all_tables)
