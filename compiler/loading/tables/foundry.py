"""Read Foundry VTT roll tables, as versions 10 to 14 export them."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from html import escape
from itertools import accumulate, pairwise
from typing import Any

from glitchpress.compiler.loading.readers.roll_keys import (
    find_die,
    find_modifier_name,
    format_flat_die,
)
from glitchpress.compiler.loading.tables.foundry_text import convert_formula, convert_text
from glitchpress.compiler.loading.tables.imported_tables import ImportedTable, format_reference
from glitchpress.generators.dice import DiceError, parse_dice
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.library import Row, Table
from glitchpress.schemas.text import slugify

type _Json = dict[str, Any]

_TEXT_TYPES = ("text", 0, "0")


def is_foundry_table(data: object) -> bool:
    """Return whether the JSON value `data` has the keys of a Foundry roll table."""
    if not isinstance(data, dict) or not isinstance(data.get("results"), list):
        return False
    has_ranges = any(isinstance(item, dict) and "range" in item for item in data["results"])
    return "formula" in data or has_ranges


def _convert_result(result: _Json, rolled_ids: Collection[str]) -> str:
    name = convert_text(escape(result.get("name") or "", quote=False), rolled_ids)
    text = convert_text(result.get("description") or result.get("text") or "", rolled_ids)
    uuid = result.get("documentUuid") or ""
    collection = result.get("documentCollection") or result.get("collection") or ""
    document_id = uuid.rpartition(".")[2] or result.get("documentId") or result.get("resultId")
    # Version 12 names only the compendium, which may hold tables.
    may_be_table = "RollTable" in f"{uuid} {collection}" or "." in collection
    if document_id and may_be_table and result.get("type") not in _TEXT_TYPES:
        label, text = (name, text) if name else (text, "")
        name = format_reference(document_id, label or "another table")
    if name and text and name not in text:
        return f"{name}: {text}"
    return text or name or ("(an image)" if result.get("img") else "")


def _list_ranges(table: _Json) -> list[tuple[int, int]]:
    """Return each result's range, from the weights if there is no formula and no usable range."""
    results = table["results"]
    ranges = [
        (int(result["range"][0]), int(result["range"][-1]))
        for result in results
        if result.get("range") and None not in result["range"]
    ]
    has_overlap = any(first[1] >= second[0] for first, second in pairwise(sorted(ranges)))
    if len(ranges) == len(results) and (table.get("formula") or not has_overlap):
        return ranges
    ends = accumulate((int(result.get("weight") or 1) for result in results), initial=0)
    return [(previous_end + 1, end) for previous_end, end in pairwise(ends)]


def _merge_overlaps(rows: list[Row]) -> Iterator[Row]:
    """Split `rows` into disjoint ranges, each with the text of every result that it draws."""
    pending = sorted(enumerate(rows), key=lambda item: item[1].low, reverse=True)
    bounds = sorted({bound for row in rows for bound in (row.low, row.high + 1)})
    active: dict[int, Row] = {}
    for low, end in pairwise(bounds):
        while pending and pending[-1][1].low == low:
            active.update([pending.pop()])
        active = {index: row for index, row in sorted(active.items()) if row.high >= low}
        if active:
            text = "; ".join(row.cells[0] for row in active.values() if row.cells[0])
            yield replace(next(iter(active.values())), low=low, high=end - 1, cells=(text,))


def _apply_formula(table: Table, formula: str) -> Table:
    """Return `table` with `formula` as its die, or with a warning if that is unsupported."""
    expression = convert_formula(formula)
    modifier_name = find_modifier_name(expression)
    try:
        dice = parse_dice(find_die(expression) if modifier_name else expression)
    except DiceError:
        message = f"the formula '{formula[:40]}' is not supported, so {table.die} is rolled."
        return replace(table, warnings=(Diagnostic(table.source_location, message, "warning"),))
    return replace(table, die=str(dice), modifier_name=modifier_name, is_die_inferred=False)


def _get_own_flags(data: _Json) -> _Json:
    return (data.get("flags") or {}).get("glitchpress") or {}


def _get_key(data: _Json) -> str:
    uuid = ((data.get("_stats") or {}).get("exportSource") or {}).get("uuid") or ""
    return str(data.get("_id") or _get_own_flags(data).get("id") or uuid.rpartition(".")[2])


def read_foundry_tables(
    root: _Json, locate: Callable[[_Json], SourceLocation]
) -> Iterator[ImportedTable]:
    """Yield the table `root`, then the tables that an export of this program stored with it."""
    flags = _get_own_flags(root)
    documents = [root, *flags.get("tables", ())]
    rolled_ids = [_get_key(data) for data in documents] if flags else []
    for data in documents:
        location = locate(data)
        rows = [
            Row(low, high, (_convert_result(result, rolled_ids),), location)
            for result, (low, high) in zip(data["results"], _list_ranges(data), strict=True)
        ]
        name = str(data.get("name") or "Table")
        table = Table(
            id=slugify(name),
            name=name,
            die=format_flat_die(max([1, *(row.high for row in rows)])),
            columns=(),
            rows=tuple(_merge_overlaps(rows)),
            source_location=location,
            is_die_inferred=True,
            credit=str(_get_own_flags(data).get("credit", "")),
        )
        formula = str(data.get("formula") or "").strip()
        yield ImportedTable(_apply_formula(table, formula) if formula else table, _get_key(data))
