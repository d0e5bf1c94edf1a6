"""Parse pipe tables, keeping excess cells, with Homebrewery's spans and header rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import MAX_AUTOCOMPLETED_CELLS, escapedSplit

from glitchpress.compiler.markdown.rules import get_line

_MAX_HEADER_ROWS = 4
_DELIMITER_ROW_PATTERN = re.compile(r"(?!- )[-:|][-:|\s\d%]+")
_DELIMITER_CELL_PATTERN = re.compile(r"(:?)-+(?:(\d{1,3}%)-+)?(:?)")
_ALIGNMENTS = {(":", ""): "left", ("", ":"): "right", (":", ":"): "center"}


@dataclass(slots=True)
class TableCell:
    """Hold a cell's Markdown; a merged cell is covered by another cell's span."""

    text: str
    attributes: dict[str, str] = field(default_factory=dict)
    column_span: int = 1
    row_span: int = 1
    is_merged: bool = False
    is_continuation: bool = False  # covered by the cell above


class TableRow(NamedTuple):
    """Hold a row's cells and its 0-based line."""

    line_index: int
    cells: list[TableCell]


def _push_row(state: StateBlock, row: TableRow, tag: str, column_count: int) -> None:
    lines = [row.line_index, row.line_index + 1]
    opening = state.push("tr_open", "tr", 1)
    opening.map = lines
    if len(row.cells) > column_count:
        opening.meta["extra"] = len(row.cells) - column_count
    for cell in row.cells:
        token = state.push(f"{tag}_open", tag, 1)
        token.attrs.update(cell.attributes)
        if cell.is_continuation and tag == "td":
            token.meta["is_continuation"] = True
        if cell.column_span > 1:
            token.attrs["colspan"] = cell.column_span
        if cell.row_span > 1:
            token.attrs["rowspan"] = cell.row_span
        inline = state.push("inline", "", 0)
        inline.map, inline.content, inline.children = lines, cell.text.strip(), []
        # A merged cell keeps its tokens, so that roll tables find each column at its index.
        token.hidden = state.push(f"{tag}_close", tag, -1).hidden = cell.is_merged
    state.push("tr_close", "tr", -1)


def push_table(
    state: StateBlock, header: Sequence[TableRow], body: Sequence[TableRow], start: int, end: int
) -> None:
    """Add the tokens of a table that covers the lines from `start` to `end`."""
    state.push("table_open", "table", 1).map = [start, end]
    for group, tag, rows in (("thead", "th", header), ("tbody", "td", body)):
        if rows:
            state.push(f"{group}_open", group, 1)
            for row in rows:
                _push_row(state, row, tag, len(header[0].cells))
            state.push(f"{group}_close", group, -1)
    state.push("table_close", "table", -1)
    state.line = end


def _split_row(line: str) -> list[str]:
    texts = escapedSplit(line) if "\\" in line else line.split("|")
    return texts[not texts[0] : len(texts) - (not texts[-1])]


def _parse_columns(line: str) -> list[dict[str, str]]:
    """Return the cell attributes that a delimiter row gives each column, or an empty list."""
    if not _DELIMITER_ROW_PATTERN.fullmatch(line):
        return []
    columns = []
    for text in _split_row(line):
        if not (match := _DELIMITER_CELL_PATTERN.fullmatch(text.strip())):
            return []
        values = {"align": _ALIGNMENTS.get((match[1], match[3])), "data-width": match[2]}
        columns.append({name: value for name, value in values.items() if value})
    return columns


def _parse_row(state: StateBlock, index: int, columns: list[dict[str, str]]) -> TableRow:
    texts = _split_row(get_line(state, index))
    while len(texts) > len(columns) and not texts[-1].strip():
        texts.pop()
    texts += [" "] * (len(columns) - len(texts))
    cells = [TableCell(text) for text in texts]
    spanning_cell = None
    for cell, attributes in zip(cells, columns, strict=False):
        cell.attributes = attributes
        # In a table typed without spaces, as in `|a||c|`, two pipes are an empty cell.
        if not cell.text and spanning_cell and spanning_cell.text != spanning_cell.text.strip():
            spanning_cell.column_span += 1
            cell.is_merged = True
        else:
            spanning_cell = cell
    return TableRow(index, cells)


def _merge_rows(rows: Sequence[TableRow]) -> None:
    """Join each cell that ends with `^` to the cell above it."""
    cells_above: dict[int, TableCell] = {}
    for row in rows:
        for index, cell in enumerate(row.cells):
            above = cells_above.get(index)
            is_continuation = cell.text.count("^") == 1 and re.search(r"(?<!\\)\^$", cell.text)
            if above and is_continuation and above.column_span == cell.column_span:
                above.text = f"{above.text.rstrip()} {cell.text[:-1].strip()}"
                above.row_span += 1
                cell.text, cell.is_merged, cell.is_continuation = "", True, True
            elif cell.is_merged:
                cells_above.pop(index, None)
            else:
                cells_above[index] = cell


def _find_delimiter_row(state: StateBlock, start: int, end: int) -> int | None:
    for index in range(start + 1, min(end, start + _MAX_HEADER_ROWS + 1)):
        if state.sCount[index] < state.blkIndent or state.is_code_block(index):
            return None
        line, header = get_line(state, index), get_line(state, index - 1)
        if columns := _parse_columns(line):
            if index > start + 1 and "--" not in line:
                return None  # `| - | - |` follows at most one header row
            cell_count = len(_split_row(header))
            is_enclosed = header.startswith("|") and line.startswith("|")
            return index if is_enclosed or cell_count == len(columns) else None
        if not (header.startswith("|") and line.startswith("|")):
            return None
    return None


def _parse_pipe_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if "|" not in get_line(state, start) or state.is_code_block(start):
        return False
    delimiter_index = _find_delimiter_row(state, start, end)
    if delimiter_index is None or silent:
        return delimiter_index is not None
    columns = _parse_columns(get_line(state, delimiter_index))
    header_lines = range(start, delimiter_index)
    column_count = max(len(_split_row(get_line(state, index))) for index in header_lines)
    columns += [{}] * (column_count - len(columns))
    header = [_parse_row(state, index, columns) for index in header_lines]

    parent_type, state.parentType = state.parentType, "table"
    terminators = state.md.block.ruler.getRules("blockquote")
    body: list[TableRow] = []
    index, padding_count = delimiter_index + 1, 0
    while index < end and state.sCount[index] >= state.blkIndent:
        line = get_line(state, index)
        padding_count += max(0, len(columns) - line.count("|") - 1)
        if not line or state.is_code_block(index) or padding_count > MAX_AUTOCOMPLETED_CELLS:
            break
        # No other block starts with a pipe.
        if line[0] != "|" and any(rule(state, index, end, True) for rule in terminators):
            break
        body.append(_parse_row(state, index, columns))
        index += 1
    state.parentType = parent_type
    _merge_rows(header)
    _merge_rows(body)
    push_table(state, header, body, start, index)
    return True


def add_table_rule(parser: MarkdownIt) -> None:
    """Replace the table rule of `parser`."""
    parser.block.ruler.at("table", _parse_pipe_table, {"alt": ["paragraph", "reference"]})
    parser.enable("table")
