"""Normalize the structure of authors' tables."""

import re
from collections.abc import Sequence
from itertools import takewhile

from lxml.html import HtmlElement

from glitchpress.compiler.html.tree import add_class, create_element, get_text, has_class, is_empty
from glitchpress.generators.dice import DICE_WORD

_NUMERIC_PATTERN = re.compile(rf"[-+−–—\s./%]*\d[-+−–—\d\s./%]*†?|{DICE_WORD}†?")
_SPAN_VALUE_PATTERN = re.compile("[1-9][0-9]?")


def is_data_table(element: HtmlElement) -> bool:
    """Return whether `element` is a table other than the stat row of a stat block."""
    return element.tag == "table" and not has_class(element, "stats")


def list_data_tables(root: HtmlElement) -> list[HtmlElement]:
    """Return the data tables among `root` and its descendants."""
    return list(filter(is_data_table, root.iter("table")))


def list_rows(table: HtmlElement) -> list[HtmlElement]:
    """Return the rows of `table`, excluding those of nested tables."""
    rows = []
    for child in table:
        rows += [child] if child.tag == "tr" else child.findall("tr")
    return rows


def has_merged_cells(rows: list[HtmlElement]) -> bool:
    """Return whether any cell in `rows` has a colspan or rowspan attribute."""
    return any("colspan" in cell.attrib or "rowspan" in cell.attrib for row in rows for cell in row)


def _is_bold(cell: HtmlElement) -> bool:
    return len(cell) == 1 and cell[0].tag in ("b", "strong") and get_text(cell[0]) == get_text(cell)


def _merge_excess_cells(row: HtmlElement, column_count: int) -> None:
    """Append the cells beyond `column_count` to the last cell, separated by pipes."""
    for cell in row[column_count:]:
        cell.tag = "span"
        cell.attrib.clear()
        cell.text = f" | {cell.text or ''}"
        cell.tail = None
        row[column_count - 1].append(cell)


def _has_bold_header(rows: list[HtmlElement]) -> bool:
    """Return whether bold text marks the first of `rows`, and not the second, as a header."""
    return (
        len(rows) > 1
        and any(map(_is_bold, rows[0][1:]))
        and all(_is_bold(cell) or is_empty(cell) for cell in rows[0])
        and not all(map(_is_bold, rows[1]))
    )


def _split_header(rows: list[HtmlElement]) -> tuple[list[HtmlElement], list[HtmlElement]]:
    """Return the header rows and the body rows, dropping a blank header."""
    header_rows = list(takewhile(lambda row: all(cell.tag == "th" for cell in row), rows))
    if 1 < len(header_rows) < len(rows):
        return header_rows, rows[len(header_rows) :]
    if rows and all(cell.tag == "th" for cell in rows[0]):
        header, *body_rows = rows
        has_excess_cells = any(len(row) > len(header) > 0 for row in body_rows)
        if has_excess_cells and not has_merged_cells(rows):
            for row in body_rows:
                _merge_excess_cells(row, len(header))
        if not is_empty(header):
            return ([header], body_rows) if body_rows else ([], [header])
        rows = body_rows
    return (rows[:1], rows[1:]) if _has_bold_header(rows) else ([], rows)


def _reset_invalid_spans(rows: list[HtmlElement]) -> None:
    for row in rows:
        for cell in row:
            for name in ("colspan", "rowspan"):
                if not _SPAN_VALUE_PATTERN.fullmatch(cell.get(name, "1")):
                    cell.set(name, "1")


def _pad_rows(rows: list[HtmlElement], column_count: int, cell_tag: str) -> None:
    for row in rows:
        row.extend([create_element(cell_tag) for _ in range(column_count - len(row))])


def _mark_numeric_columns(rows: list[HtmlElement]) -> None:
    for column in zip(*rows, strict=True):
        texts = filter(None, map(get_text, column))
        if all(map(_NUMERIC_PATTERN.fullmatch, texts)) and any(map(get_text, column)):
            for cell in column:
                add_class(cell, "number")


def stripe_rows(rows: Sequence[HtmlElement]) -> None:
    """Give every second one of `rows`, and no other, the class `even`."""
    for index, row in enumerate(rows):
        if has_class(row, "even") != index % 2:
            row.classes.toggle("even")


def normalize_table(table: HtmlElement) -> None:
    """Give `table` a header group, rows of equal length, and classes for styling."""
    header_rows, body_rows = _split_header(list_rows(table))
    for row in header_rows:
        for cell in row:
            cell.tag = "th"
    all_rows = header_rows + body_rows
    if has_merged_cells(all_rows):
        _reset_invalid_spans(all_rows)
    else:
        column_count = max(map(len, all_rows), default=0)
        _pad_rows(header_rows, column_count, "th")
        _pad_rows(body_rows, column_count, "td")
        _mark_numeric_columns(body_rows)
    stripe_rows(body_rows)
    children = table.findall("caption")
    if header_rows:
        children.append(create_element("thead", *header_rows))
    table[:] = [*children, create_element("tbody", *body_rows)]
