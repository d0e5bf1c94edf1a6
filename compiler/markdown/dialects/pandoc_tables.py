"""Parse Pandoc's simple, multiline and grid tables."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from glitchpress.compiler.markdown.rules import get_line, mark_unterminated
from glitchpress.compiler.markdown.tables import TableCell, TableRow, push_table

type _Line = tuple[int, str]  # 0-based index, text

_COLUMN_RULE_PATTERN = re.compile(r"-{2,}+(?: ++-{2,}+)++")
_FULL_RULE_PATTERN = re.compile(r"-{8,}")
_GRID_RULE_PATTERN = re.compile(r"\+(?:[-=:]++\+)++")
_MAX_HEADER_LINES = 5
_MAX_MULTILINE_LENGTH = 2_000  # lines in which a table that has blank lines must close


def _read_lines(state: StateBlock, start: int, end: int) -> list[_Line]:
    return [
        (index, state.getLines(index, index + 1, state.blkIndent, False).rstrip())
        for index in range(start, end)
    ]


def _create_row(lines: Sequence[_Line], starts: Sequence[int]) -> TableRow:
    """Split one row's `lines` at each column's start."""
    cells = [
        TableCell(" ".join(" ".join(text[start:end] for _, text in lines).split()))
        for start, end in pairwise([0, *starts[1:], None])
    ]
    return TableRow(lines[0][0], cells)


def _group_lines(lines: Iterable[_Line]) -> list[list[_Line]]:
    """Split `lines` at the empty ones."""
    return [list(row) for has_text, row in groupby(lines, lambda line: bool(line[1])) if has_text]


def _find_line(state: StateBlock, pattern: re.Pattern[str], start: int, end: int) -> int | None:
    indexes = (index for index in range(start, end) if pattern.fullmatch(get_line(state, index)))
    return next(indexes, None)


def _find_dashed_table(state: StateBlock, start: int, end: int) -> tuple[int, int, int] | None:
    """Return the indexes of the header, the column rule and the line after the table."""
    if _FULL_RULE_PATTERN.fullmatch(get_line(state, start)):
        header_end = min(end, start + _MAX_HEADER_LINES + 2)
        rule = _find_line(state, _COLUMN_RULE_PATTERN, start + 2, header_end)
        if rule is None or state.isEmpty(start + 1):
            return None
        last = _find_line(state, _FULL_RULE_PATTERN, rule, min(end, rule + _MAX_MULTILINE_LENGTH))
        if last is None:
            mark_unterminated(state.env)
            return None
        return start + 1, rule, last + 1
    rule = _find_line(state, _COLUMN_RULE_PATTERN, start, min(end, start + 2))
    if rule is None:
        return None
    last_index = min(end, rule + _MAX_MULTILINE_LENGTH)
    blank_lines = (index for index in range(rule, last_index) if state.isEmpty(index))
    return start, rule, next(blank_lines, last_index)


def _parse_dashed_table(state: StateBlock, start: int, end: int, _silent: bool) -> bool:
    # Examining rejected lines again from each block among them would take quadratic time.
    is_rejected = start in state.env.get("rejected_table_lines", ())
    if is_rejected or not (bounds := _find_dashed_table(state, start, end)):
        return False
    header_index, rule_index, table_end = bounds
    header = _read_lines(state, header_index, rule_index)
    (_, rule), *lines = _read_lines(state, rule_index, table_end)
    starts = [dashes.start() for dashes in re.finditer("-+", rule)]
    lines = [line for line in lines if not re.fullmatch("[ -]*--", line[1])]
    splits_word = any(
        re.fullmatch(r"\S\S", text[column - 1 : column + 1])
        for _, text in (*header, *lines)
        for column in starts[1:]
    )
    if splits_word or not lines:
        state.env["rejected_table_lines"] = range(start, table_end)
        return False
    is_multiline = not all(text for _, text in lines)
    rows = _group_lines(lines) if is_multiline else [[line] for line in lines]
    body = [_create_row(row, starts) for row in rows]
    push_table(state, [_create_row(header or [(start, "")], starts)], body, start, table_end)
    return True


def _parse_grid_table(state: StateBlock, start: int, end: int, _silent: bool) -> bool:
    if not _GRID_RULE_PATTERN.fullmatch(get_line(state, start)):
        return False
    lines: list[_Line] = []
    for index in range(start, end):
        if not (text := get_line(state, index)).startswith(("|", "+")):
            break
        lines.append((index, text))
    if len(lines) < 3:
        return False
    table_end = start + len(lines)
    edges = [corner.start() for corner in re.finditer(r"\+", lines[0][1])]
    is_rectangular = all(
        len(text) == len(lines[0][1])
        and all(text[edge] == text[0] for edge in edges)
        and (text[0] == "|" or _GRID_RULE_PATTERN.fullmatch(text))
        for _, text in lines
    )
    rows = _group_lines((index, _remove_borders(text, edges)) for index, text in lines)
    if not is_rectangular or not rows:  # merged cells, or a drawing
        token = state.push("code_block", "code", 0)
        token.map, token.content = [start, table_end], "\n".join(text for _, text in lines)
        state.line = table_end
        return True
    has_header = any(re.match(r"\+:?=", text) for _, text in lines)
    header = _create_row(rows.pop(0) if has_header else [(start, "")], edges[:-1])
    push_table(state, [header], [_create_row(row, edges[:-1]) for row in rows], start, table_end)
    return True


def _remove_borders(line: str, edges: Sequence[int]) -> str:
    cells = (f" {line[start + 1 : end]}" for start, end in pairwise(edges))
    return "".join(cells) if line.startswith("|") else ""


def add_pandoc_table_rules(parser: MarkdownIt) -> None:
    """Add the rules for tables drawn with dashes to `parser`."""
    parser.block.ruler.before("code", "grid_table", _parse_grid_table)
    parser.block.ruler.before("code", "dashed_table", _parse_dashed_table)
