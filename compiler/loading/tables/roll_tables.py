"""Build roll tables from the entries of YAML files and spreadsheets."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from glitchpress.compiler.loading.readers.located import LocatedDict, LocatedList, zip_locations
from glitchpress.compiler.loading.readers.roll_keys import (
    find_die,
    find_modifier_name,
    infer_die,
    is_date,
    parse_roll_ranges,
)
from glitchpress.compiler.loading.tables.table_validation import (
    validate_coverage,
)
from glitchpress.generators import dice
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.library import Row, Table
lazy from glitchpress.compiler.loading.validation.schema_validation import (
    SchemaValidator,
    load_schema,
)

type _RawRow = tuple[int, int, Any, SourceLocation]  # low, high, text or cells, location


def _parse_keyed_rows(
    rows: LocatedDict, outcomes: Sequence[int], diagnostics: list[Diagnostic]
) -> Iterator[_RawRow]:
    minimum, maximum = (outcomes[0], outcomes[-1]) if outcomes else (1, None)
    for key, cells in rows.items():
        location = rows.key_locations[key]
        ranges = parse_roll_ranges(key, minimum, maximum)
        yield from ((low, high, cells, location) for low, high in ranges)
        if not ranges:
            message = f"'{key}' is not a roll. Write a number or a range, such as 1-3."
            diagnostics.append(Diagnostic(location, message))


def _validate_no_dates(entry: LocatedDict) -> Iterator[Diagnostic]:
    rows = entry["rows"]
    for key in filter(is_date, rows if isinstance(rows, LocatedDict) else ()):
        message = (
            f"'{key}' is a date: the spreadsheet program converted a range such as 1-2. "
            "Format this column as text, and type the ranges again."
        )
        yield Diagnostic(rows.key_locations[key], message)


def _choose_die(entry: LocatedDict) -> tuple[str, str]:
    """Return the entry's dice and modifier name. With no `die`, return what fits its keys."""
    if "die" in entry:
        modifier_name = find_modifier_name(entry["die"])
        die = find_die(entry["die"]) if modifier_name else entry["die"]
        if not dice.parse_dice(die).pools:
            raise dice.DiceError(f"'{die}' is not a die; write it like d6, 2d6 or d66")
        return die, modifier_name
    keys = entry["rows"] if isinstance(entry["rows"], LocatedDict) else ()
    ranges = [roll_range for key in keys for roll_range in parse_roll_ranges(key, 1, None)]
    return infer_die(ranges) if ranges else "", ""


def _parse_weighted_rows(rows: LocatedList, outcomes: Sequence[int]) -> Iterator[_RawRow]:
    """Assign each row `weight` consecutive outcomes, continuing past the die's maximum."""

    def get_outcome(index: int) -> int:
        if index < len(outcomes):
            return outcomes[index]
        return (outcomes[-1] if outcomes else 0) + index - len(outcomes) + 1

    offset = 0
    for item, location in zip_locations(rows):
        row = item if isinstance(item, LocatedDict) else {"text": item}
        weight = row.get("weight", 1)
        yield get_outcome(offset), get_outcome(offset + weight - 1), row["text"], location
        offset += weight


def _build_rows(
    entry: LocatedDict, die: str, marks_by_file: Mapping[str, str], diagnostics: list[Diagnostic]
) -> list[Row]:
    outcomes = dice.parse_dice(die).list_outcomes() if die else ()
    if isinstance(entry["rows"], LocatedDict):
        raw_rows = _parse_keyed_rows(entry["rows"], outcomes, diagnostics)
    else:
        raw_rows = _parse_weighted_rows(entry["rows"], outcomes)
    table_mark = marks_by_file.get(entry.location.file, "")
    column_count = len(entry.get("columns", ()))
    rows = []
    for low, high, value, location in raw_rows:
        cells = (value,) if isinstance(value, str) else tuple(value) or ("",)
        if column_count and len(cells) > column_count:
            message = (
                f"this row has {len(cells)} cells for {column_count} columns. "
                "Quote a cell that contains a comma."
            )
            diagnostics.append(Diagnostic(location, message))
        mark = marks_by_file.get(location.file, "")
        rows.append(Row(low, high, cells, location, mark if mark != table_mark else ""))
    return sorted(rows, key=lambda row: row.low)


def _build_table(
    table_id: str,
    entry: LocatedDict,
    marks_by_file: Mapping[str, str],
    diagnostics: list[Diagnostic],
) -> Table:
    """Build a table from an entry that passed its schema, or raise DiceError."""
    die, modifier_name = _choose_die(entry)
    row_diagnostics: list[Diagnostic] = []
    rows = _build_rows(entry, die, marks_by_file, row_diagnostics)
    diagnostics += row_diagnostics
    die = die or f"d{max((row.high for row in rows), default=6)}"
    is_weighted_list = "die" not in entry and not isinstance(entry["rows"], LocatedDict)
    if is_weighted_list and die == "d66":  # d66 denotes two six-sided dice, so double the weights
        die = "d132"
        rows = [replace(row, low=2 * row.low - 1, high=2 * row.high) for row in rows]
    if is_weighted_list and rows and rows[-1].high > dice.MAX_SIDES:
        raise dice.DiceError(f"a table's weights may total at most {dice.MAX_SIDES:,}")
    table = Table(
        id=table_id,
        name=entry["name"],
        die=die,
        columns=tuple(entry.get("columns", ())),
        rows=tuple(rows),
        source_location=entry.location,
        is_weighted_list=is_weighted_list,
        mark=marks_by_file.get(entry.location.file, ""),
        is_per_column=entry.get("per_column", False),
        is_die_inferred="die" not in entry and not is_weighted_list,
        modifier_name=modifier_name,
    )
    if not is_weighted_list or not rows:
        coverage_errors = list(validate_coverage(table))
        diagnostics += coverage_errors
        row_diagnostics += coverage_errors
    # Only a standalone spreadsheet loads despite these.
    warnings = (replace(error, severity="warning") for error in row_diagnostics)
    return replace(table, warnings=tuple(warnings))


def build_tables(
    entries: Mapping[str, LocatedDict],
    marks_by_file: Mapping[str, str],
    diagnostics: list[Diagnostic],
) -> dict[str, Table]:
    """Validate and build `entries`. An invalid one is empty, so references to it still resolve."""
    validator = SchemaValidator(load_schema("table"))
    tables = {}
    for table_id, entry in entries.items():
        tables[table_id] = Table(table_id, table_id, "d6", (), (), entry.location)
        if errors := validator.validate(entry, entry.location) or list(_validate_no_dates(entry)):
            diagnostics += errors
            continue
        try:
            tables[table_id] = _build_table(table_id, entry, marks_by_file, diagnostics)
        except dice.DiceError as error:
            location = entry.value_locations.get("die", entry.location)
            diagnostics.append(Diagnostic(location, f"{error}."))
    return tables
