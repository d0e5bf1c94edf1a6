"""Convert the rolls of Obsidian's Dice Roller, such as `dice: 2d6`, to inline rolls."""

import re
from collections.abc import Mapping
from copy import copy
from dataclasses import replace

from markdown_it.token import Token

from glitchpress.generators.dice import is_dice
from glitchpress.schemas.library import Table
from glitchpress.schemas.text import format_title, slugify

_ROLL_PATTERN = re.compile(r"dice(?:-mod|[-+])?: *(?P<formula>.+)")
_LINK_PATTERN = re.compile(
    r"(?P<count>[0-9]{0,2}) ?d?\[\[(?P<note>[^\[\]#^|]*)#?\^?(?P<block>[^\[\]|]*)\]\]"
    r"(?:\\?\|(?P<column>[^|]+))?"
)
# An intermediate form, which holds a block id until every table has an id.
_BLOCK_CALL_PATTERN = re.compile(r"\[\[block:(?P<block>[^\[\].]*)(?P<column>\.[^\[\]]*)?\]\]")
_BLOCK_ID_PATTERN = re.compile(r"\^([A-Za-z0-9-]+)")


def _convert_formula(formula: str) -> str:
    if link := _LINK_PATTERN.fullmatch(formula):
        column = f".{slugify(link['column'])}" if link["column"] else ""
        call = f"[[block:{slugify(link['block'] or link['note'])}{column}]]"
        return ", ".join([call] * int(link["count"] or 1))
    expression = formula.partition("|")[0].strip()  # flags such as |render follow a pipe
    return f"[[{expression}]]" if is_dice(expression) else re.sub(r"[\[\]#^]+", " ", expression)


def convert_dice_spans(inline: Token) -> Token:
    """Return `inline`, or a copy in which each `dice:` code span is the text of an inline roll."""
    if "`" not in inline.content:
        return inline
    converted = copy(inline)
    converted.children = list(inline.children or ())
    for index, child in enumerate(converted.children):
        if child.type == "code_inline" and (roll := _ROLL_PATTERN.fullmatch(child.content.strip())):
            text = _convert_formula(roll["formula"].strip())
            converted.children[index] = Token("text", "", 0, content=text)
    return converted


def find_block_id(lines: list[str], line_number: int) -> str:
    """Return the id (`^fish`) under the table that starts at `line_number`, or ""."""
    index = line_number - 1
    while index < len(lines) and "|" in lines[index]:
        index += 1
    next_line = next((line.strip() for line in lines[index : index + 2] if line.strip()), "")
    match = _BLOCK_ID_PATTERN.fullmatch(next_line)
    return slugify(match[1]) if match else ""


def list_called_blocks(text: str) -> list[str]:
    """Return the block ids that the converted cell `text` rolls on."""
    return [call["block"] for call in _BLOCK_CALL_PATTERN.finditer(text)]


def resolve_block_calls(table: Table, tables_by_block: Mapping[str, Table]) -> Table:
    """Return `table` with its block ids replaced by table ids, or by words if they are unknown."""

    def resolve_call(call: re.Match[str]) -> str:
        target = tables_by_block.get(call["block"])
        if not target:
            return format_title(call["block"])
        has_column = (call["column"] or "")[1:] in map(slugify, target.columns)
        return f"[[table:{target.id}{call['column'] if has_column else ''}]]"

    rows = (
        replace(row, cells=tuple(_BLOCK_CALL_PATTERN.sub(resolve_call, cell) for cell in row.cells))
        for row in table.rows
    )
    return replace(table, rows=tuple(rows))
