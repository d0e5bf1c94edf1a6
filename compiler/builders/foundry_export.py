"""Format a table as a Foundry VTT roll table."""

import json
import re
from dataclasses import replace
from hashlib import blake2b
from html import escape
from typing import Any

from glitchpress.compiler.loading.tables.foundry_text import D66_FORMULA
from glitchpress.compiler.views.slips import SlipBuilder
from glitchpress.compiler.views.spans import to_plain_text
from glitchpress.generators.dice import DiceError, parse_dice
from glitchpress.generators.dice_expressions import Chain, Constant, Node, Pool
from glitchpress.generators.inline_rolls import INLINE_ROLL_PATTERN, resolve_call
from glitchpress.generators.tables import TableResult
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library, Row, Table

_ROLL_PLACEHOLDER = "\ue000"  # a private-use character, which Markdown leaves unchanged


def _format_pool(pool: Pool) -> str:
    if pool.sides == 66:
        dice = [D66_FORMULA] * pool.count
        text = "+".join(dice) if pool.keep_count == pool.count else "{" + ",".join(dice) + "}"
    else:
        text = f"{pool.count}d{str(pool.sides).lower()}{'x' * pool.is_exploding}"
    if pool.keep_count == pool.count:
        return text
    return f"{text}{'kh' if pool.keeps_highest else 'kl'}{pool.keep_count}"


def _format_formula(node: Node, is_operand: bool = False) -> str:
    if isinstance(node, Constant):
        return str(node)
    if isinstance(node, Pool):
        text = _format_pool(node)
        return f"({text})" if is_operand and node.sides == 66 and node.count > 1 else text
    text = _format_chain(node)
    return f"({text})" if is_operand else text


def _format_chain(chain: Chain) -> str:
    text = _format_formula(chain.first, is_operand=True)
    for symbol, node in chain.steps:
        operand = _format_formula(node, is_operand=True)
        if symbol == "/":
            text = f"floor({text}/{operand})"
        elif symbol in ("highest", "lowest"):
            text = f"{{{text},{operand}}}k{symbol[0]}"
        else:
            text = f"{text}{symbol}{operand}"
    return text


def _create_document_id(key: str) -> str:
    return blake2b(key.encode(), digest_size=8).hexdigest()


def _select_column(table: Table, column: int) -> Table:
    rows = tuple(replace(row, cells=row.cells[column : column + 1] or ("",)) for row in table.rows)
    name = f"{table.name}: {table.columns[column]}"
    return replace(table, id=f"{table.id}.{column}", name=name, columns=(), rows=rows)


class _FoundryExporter:
    """Convert a table and queue the tables that its rows call."""

    def __init__(self, library: Library, table: Table) -> None:
        self.library = library
        self.slip_builder = SlipBuilder(library)
        self.tables = [table]
        self.queued_ids = {table.id}

    def format_inline_roll(self, match: re.Match[str]) -> str:
        try:
            if match["dice"]:
                return f"[[{_format_formula(parse_dice(match['dice']).root)}]]"
            table, column = resolve_call(self.library, match)
        except DiceError, RequestError:  # a manuscript's own brackets
            return match[0]
        table = table if column is None else _select_column(table, column)
        if table.id not in self.queued_ids:
            self.queued_ids.add(table.id)
            self.tables.append(table)
        return f"@UUID[RollTable.{_create_document_id(table.id)}]{{{table.name}}}"

    def format_cell(self, cell: str) -> str:
        rolls = map(self.format_inline_roll, INLINE_ROLL_PATTERN.finditer(cell))
        spans = self.slip_builder.parse_cell(INLINE_ROLL_PATTERN.sub(_ROLL_PLACEHOLDER, cell))
        return re.sub(_ROLL_PLACEHOLDER, lambda match: next(rolls, match[0]), to_plain_text(spans))

    def convert_row(self, table: Table, row: Row) -> dict[str, Any]:
        cells = tuple(map(self.format_cell, row.cells))
        text = TableResult(table, row.low, cells, row.mark).text
        html = escape(text, quote=False).replace("\n", "<br>")
        return {
            "type": "text",
            "text": html,  # read by version 12
            "description": html,  # read by version 13 and later
            "range": [row.low, row.high],
            "weight": row.high - row.low + 1,
            "drawn": False,
        }

    def convert_table(self, table: Table) -> dict[str, Any]:
        credit = table.credit or self.library.credit_line
        marks = table.mark + "".join(row.mark for row in table.rows)
        description = " ".join([credit, *self.library.format_mark_notes(marks)])
        document_id = _create_document_id(table.id)
        return {
            "_id": document_id,
            "name": table.name + table.mark,
            "description": escape(description, quote=False),
            "formula": _format_formula(parse_dice(table.die).root),
            "replacement": True,
            "displayRoll": True,
            "results": [self.convert_row(table, row) for row in table.rows],
            "flags": {"glitchpress": {"id": document_id, "credit": table.credit}},
        }


def format_foundry_table(library: Library, table: Table) -> tuple[str, list[Table]]:
    """Return the JSON of `table`, and the tables that it calls, which are stored in its flags."""
    exporter = _FoundryExporter(library, table)
    # Converting a table appends its callees, which this loop then reaches.
    root, *callees = (exporter.convert_table(queued) for queued in exporter.tables)
    root["flags"]["glitchpress"]["tables"] = callees
    return json.dumps(root, indent=2, ensure_ascii=False) + "\n", exporter.tables[1:]
