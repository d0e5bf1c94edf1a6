"""Add a button to each roll table, and export the tables with their exact probabilities."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from lxml.html import HtmlElement

from glitchpress.compiler.html.records import render_spans
from glitchpress.compiler.html.tree import create_element, get_text
from glitchpress.compiler.loading.packs.citations import format_record_anchor
from glitchpress.compiler.site.pages import Page
from glitchpress.compiler.views.slips import SlipBuilder
from glitchpress.generators.dice import DiceError, parse_dice
from glitchpress.generators.inline_rolls import (
    INLINE_ROLL_PATTERN,
    MAX_NESTED_ROLLS,
    find_inline_rolls,
    resolve_call,
)
from glitchpress.generators.row_selection import resolve_draw
from glitchpress.generators.tables import TableResult, count_columns
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library, Row, Table

_MODIFIERS = range(-10, 21)
# Stands for an inline roll while the Markdown around it is rendered. It starts with a letter so
# that emphasis delimiters beside it keep their meaning.
_PLACEHOLDER_PATTERN = re.compile(r"r\ue000([0-9]+)\ue000r")

type _JsonObject = dict[str, Any]


@lru_cache(maxsize=256)
def _compute_distribution(expression: str) -> list[tuple[int, float]]:
    """Return each total with its probability, or nothing if `expression` has no exact odds."""
    try:
        distribution = parse_dice(expression).compute_distribution()
    except DiceError:
        return []
    return [(total, float(probability)) for total, probability in distribution.items()]


def create_roller(table: Table, roll_label: str) -> HtmlElement:
    """Return the controls that roll `table`. The script unhides them."""
    name = create_element("span", f": {table.name}", class_name="visually-hidden")
    button = create_element(
        "button", f"{roll_label} {table.die}", name, class_name="button", type="button"
    )
    roller = create_element("div", button, class_name="roller", hidden="")
    roller.set("data-table", table.id)
    if table.modifier_name:
        options = [create_element("option", f"{value:+}", value=str(value)) for value in _MODIFIERS]
        options[_MODIFIERS.index(0)].set("selected", "")
        select = create_element("select", *options)
        roller.append(create_element("label", f"{table.modifier_name} ", select))
    roller.append(create_element("div", class_name="roll-result", role="status"))
    return roller


def _find_markdown_table(table: Table, elements: Sequence[HtmlElement]) -> HtmlElement | None:
    """Return the one of `elements`, which are from the file of `table`, that displays it."""
    # The tables of one HTML block all have the line on which the block starts.
    lines = [int(element.attrib["data-line"]) for element in elements]
    start_line = max((line for line in lines if line <= table.source_location.line), default=0)
    candidates = [
        element for element, line in zip(elements, lines, strict=True) if line == start_line
    ]

    def count_matching_rows(element: HtmlElement) -> int:
        text = get_text(element)
        return sum(" ".join(row.cells[:1]) in text for row in table.rows[:20])

    return max(candidates, key=count_matching_rows, default=None)


def _locate_tables(library: Library, pages: Sequence[Page]) -> Iterator[tuple[Table, HtmlElement]]:
    tables_by_anchor = {format_record_anchor("table", key): key for key in library.tables}
    elements_by_file = defaultdict(list)
    for page in pages:
        for element in page.body.iter("table"):
            if table_id := tables_by_anchor.get(element.get("id", "")):
                yield library.tables[table_id], element
            elif "data-line" in element.attrib:
                elements_by_file[element.get("data-file")].append(element)
    for table in library.tables.values():
        match = _find_markdown_table(table, elements_by_file[table.source_location.file])
        if match is not None:
            yield table, match


def add_rollers(library: Library, pages: Sequence[Page], roll_label: str) -> list[Table]:
    """Insert a roller before each roll table in `pages`, and return those tables."""
    displayed_tables = {}
    for table, element in list(_locate_tables(library, pages)):
        if not _compute_distribution(table.die):
            continue
        roller = create_roller(table, roll_label)
        previous = element.getprevious()
        if previous is not None and previous.get("data-table"):  # one grid holds several tables
            for sibling in (previous, roller):
                sibling[0][0].classes.discard("visually-hidden")
        element.addprevious(roller)
        displayed_tables[table.id] = table
    return list(displayed_tables.values())


class _TableExporter:
    """Serialize tables, collecting the tables and dice that their cells call."""

    def __init__(self, slip_builder: SlipBuilder, tables: Sequence[Table]) -> None:
        self._slip_builder = slip_builder
        self._plain_slip_builder = SlipBuilder(slip_builder.library)
        self.pending_tables = list(tables)
        self.distributions: dict[str, list[tuple[int, float]]] = {}

    def serialize_table(self, table: Table) -> _JsonObject:
        row_indexes = {id(row): index for index, row in enumerate(table.rows)}
        draws_by_modifier = {
            modifier: [
                ((draw.roll, row_indexes[id(draw.row)]), probability)
                for total, probability in _compute_distribution(table.die)
                if (draw := resolve_draw(table, total, modifier))
            ]
            for modifier in (_MODIFIERS if table.modifier_name else (0,))
        }
        return {
            "columns": table.columns,
            "rollCount": count_columns(table) if table.is_per_column else 1,
            "credit": table.credit,
            "draws": draws_by_modifier,
            "rows": [self._serialize_row(table, row) for row in table.rows],
        }

    def _serialize_call(self, match: re.Match[str]) -> _JsonObject | None:
        """Return the roll that `match` calls for, or None if it stays as typed."""
        if expression := match["dice"]:
            self.distributions[expression] = _compute_distribution(expression)
            return {"dice": expression} if self.distributions[expression] else None
        try:
            table, column = resolve_call(self._slip_builder.library, match)
        except RequestError:
            return None
        if not _compute_distribution(table.die):
            return None
        self.pending_tables.append(table)
        return {"table": table.id, "column": column}

    def _serialize_row(self, table: Table, row: Row) -> _JsonObject:
        calls: list[_JsonObject] = []

        def insert_placeholder(match: re.Match[str]) -> str:
            if not (call := self._serialize_call(match)):
                return match[0]
            calls.append(call)
            return f"r\ue000{len(calls) - 1}\ue000r"

        cells = []
        for cell in row.cells:
            text = INLINE_ROLL_PATTERN.sub(insert_placeholder, cell.replace("\ue000", ""))
            html = str(render_spans(self._slip_builder.parse_cell(text)))
            cells.append(_PLACEHOLDER_PATTERN.sub(r'<span data-call="\1"></span>', html))
        data = {
            "calls": calls,
            "mark": row.mark or table.mark,
            "hasUniqueCalls": row.has_unique_calls,
            "notes": self._render_notes(table, row),
        }
        return {"cells": cells} | {key: value for key, value in data.items() if value}

    def _render_notes(self, table: Table, row: Row) -> list[tuple[str, str]]:
        """Return the name and HTML of each rule that the game adds to the slip of `row`."""
        if table.is_per_column or not row.cells or any(find_inline_rolls(row)):
            return []
        result = TableResult(table, row.low, row.cells)
        cell_count = len(self._plain_slip_builder.build_slip(result).entries)
        entries = self._slip_builder.build_slip(result).entries[cell_count:]
        return [
            (f"{entry.name} ({entry.note})" if entry.note else entry.name, render_spans(entry.text))
            for entry in entries
        ]


def export_tables(slip_builder: SlipBuilder, tables: Sequence[Table]) -> _JsonObject:
    """Return the data with which roll_tables.js rolls `tables` and the tables that they call."""
    exporter = _TableExporter(slip_builder, tables)
    exported_tables: _JsonObject = {}
    while exporter.pending_tables:
        table = exporter.pending_tables.pop()
        if table.id not in exported_tables:
            exported_tables[table.id] = exporter.serialize_table(table)
    return {"tables": exported_tables, "dice": exporter.distributions, "maxCalls": MAX_NESTED_ROLLS}
