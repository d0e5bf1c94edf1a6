"""Compute fixed table column widths, so that no word breaks and WeasyPrint measures no cell."""

import math
import operator
import re
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass

from lxml.html import HtmlElement

from glitchpress.compiler.html.tables import has_merged_cells, list_rows
from glitchpress.compiler.html.tree import add_class, create_element, get_text, has_class
from glitchpress.compiler.views.font_metrics import load_font_metrics
from glitchpress.schemas.theme import Theme

# A word, or one CJK character: text between two line break opportunities.
_UNBREAKABLE_PATTERN = re.compile(r"[^ \t\n\u2e80-\u9fff\uff00-\uffef]+|\S")
_MIN_FONT_SIZE = 6.4  # points
_MAX_WORD_WIDTH = 16  # ems; a wider word, such as a URL, may break
_MAX_CELL_WIDTH = 90  # ems; longer text gives its column no more weight
_MAX_UNSPLIT_LINES = 7  # doubled in a multi-column layout
_CELL_PADDING = 1.15  # ems, left plus right
_HEADER_SCALE = 0.82  # header font size relative to the body cells


@dataclass(frozen=True, slots=True)
class ColumnWidths:
    """Hold each column's min-content and max-content width in ems."""

    minimum: list[float]
    maximum: list[float]
    cells: list[list[float]]  # for each column, the max-content width of each cell

    def count_lines(self, total_width: float) -> list[int]:
        """Estimate the number of lines in each row of a table that is `total_width` ems wide."""
        widths = _distribute_width(self, total_width)
        line_counts = [
            [max(1, math.ceil(cell / (width - _CELL_PADDING) - 0.01)) for cell in column]
            for column, width in zip(self.cells, widths, strict=True)
        ]
        return [max(row) for row in zip(*line_counts, strict=True)]

    @property
    def preferred_total(self) -> float:
        """Return the table width in ems below which cells wrap excessively."""
        bounds = zip(self.minimum, self.maximum, strict=True)
        return sum(max(low, min(high, high**0.5 * 2.6)) for low, high in bounds)


def _get_cell_text(cell: HtmlElement) -> str:
    fragments = []
    for node in cell.iter():
        fragments += [node.text or "", " " if node.tag == "br" else "", node.tail or ""]
    return "".join(fragments).strip()


def _measure_cell(
    cell: HtmlElement, theme: Theme, is_key: bool, header_scale: float
) -> tuple[float, float]:
    """Return the minimum and maximum width of `cell` in ems."""
    mono_font = load_font_metrics(theme.fonts["mono"].bold)
    text = _get_cell_text(cell)
    is_header = cell.tag == "th"
    is_number = has_class(cell, "number")
    if is_header:
        text, font, scale = text.upper(), mono_font, header_scale
    elif is_number or cell.find(".//code") is not None:
        font, scale = mono_font, 0.95
    else:
        may_be_bold = is_key or len(cell) > 0
        font, scale = load_font_metrics(theme.fonts["text"].get_file(bold=may_be_bold)), 1.03

    if is_number and len(text) < 10:
        longest_words = [text.strip()]
    else:
        longest_words = sorted(_UNBREAKABLE_PATTERN.findall(text), key=len)[-4:]
    word_widths = [font.measure_text(word, scale) for word in longest_words]
    word_widths += [mono_font.measure_text(get_text(dice), 0.95) for dice in cell.iter("kbd")]
    minimum = min(_MAX_WORD_WIDTH, max(word_widths, default=0))
    unwrapped_width = font.measure_text(text[:200], scale) + 0.8 * len(cell.findall("kbd"))
    unwrapped_width *= max(1, len(text) / 200)
    if is_header and unwrapped_width >= 6:  # a long header wraps instead of widening its column
        return minimum, minimum
    return minimum, max(minimum, unwrapped_width)


def measure_columns(
    table: HtmlElement, theme: Theme, header_scale: float = _HEADER_SCALE
) -> ColumnWidths | None:
    """Measure the columns of `table`, or return None if it is empty or has merged cells."""
    rows = list_rows(table)
    if not rows or len(rows[0]) == 0 or has_merged_cells(rows):
        return None
    column_widths = ColumnWidths([], [], [])
    for index, column in enumerate(zip(*rows, strict=True)):
        is_key = index == 0 and has_class(table, "keyed")
        cell_widths = [_measure_cell(cell, theme, is_key, header_scale) for cell in column]
        minimums, maximums = zip(*cell_widths, strict=True)
        column_widths.minimum.append(max(1, *minimums) + _CELL_PADDING)
        column_widths.maximum.append(min(max(1, *maximums), _MAX_CELL_WIDTH) + _CELL_PADDING)
        column_widths.cells.append(list(maximums))
    return column_widths


def split_wide_table(table: HtmlElement, theme: Theme, available_width: float) -> list[HtmlElement]:
    """Split a table that fits at no font size into tables that repeat its first column."""
    if max(map(len, list_rows(table)), default=0) <= 3:
        return [table]
    column_widths = measure_columns(table, theme, header_scale=1)
    if column_widths is None or sum(column_widths.minimum) * _MIN_FONT_SIZE <= available_width:
        return [table]

    first_width, *other_widths = column_widths.minimum
    column_groups = [[0]]
    group_width = first_width
    for index, width in enumerate(other_widths, 1):
        overflows = (group_width + width) * _MIN_FONT_SIZE * 1.15 > available_width
        if overflows and len(column_groups[-1]) > 1:
            column_groups.append([0])
            group_width = first_width
        column_groups[-1].append(index)
        group_width += width

    tables = []
    for column_indexes in column_groups:
        table_copy = deepcopy(table)
        for row in list_rows(table_copy):
            row[:] = [row[index] for index in column_indexes]
        tables.append(table_copy)
    return tables


def _distribute_width(column_widths: ColumnWidths, total_width: float) -> list[float]:
    """Divide `total_width` ems among the columns."""
    minimum, maximum = column_widths.minimum, column_widths.maximum
    deficits = [high - low for low, high in zip(minimum, maximum, strict=True)]
    remaining = max(0, total_width - sum(minimum))
    if remaining >= sum(deficits):
        # No cell wraps. The exponent gives the surplus to text columns, not numeric ones.
        weights = [high**1.5 for high in maximum]
        unit = (remaining - sum(deficits)) / sum(weights)
        return [high + unit * weight for high, weight in zip(maximum, weights, strict=True)]

    widths = list(minimum)
    total_weight = sum(deficit**0.75 for deficit in deficits)
    # Smallest deficit first, so that its unused allocation goes to the later columns.
    for index in sorted(range(len(deficits)), key=deficits.__getitem__):
        weight = deficits[index] ** 0.75
        increase = min(deficits[index], remaining * weight / max(total_weight, 1e-9))
        widths[index] += increase
        remaining -= increase
        total_weight -= weight
    return widths


def _apply_typed_widths(
    table: HtmlElement, widths: list[float], minimum: Sequence[float]
) -> list[float]:
    """Give columns their typed `data-width` percentages, unless a word would no longer fit."""
    total_width = sum(widths)
    typed_widths = {
        index: total_width * int(cell.attrib["data-width"].removesuffix("%")) / 100
        for index, cell in enumerate(table.xpath("tbody/tr[1]/td"))
        if re.fullmatch(r"[0-9]{1,3}%", cell.get("data-width", ""))
    }
    free_width = sum(width for index, width in enumerate(widths) if index not in typed_widths)
    scale = (total_width - sum(typed_widths.values())) / free_width if free_width else 1
    result = [typed_widths.get(index, width * scale) for index, width in enumerate(widths)]
    return result if all(map(operator.ge, result, minimum, strict=True)) else widths


def _add_break_classes(table: HtmlElement, available_width: float, font_size: float) -> None:
    rows = table.findall("tbody/tr")
    line_counts = [1 + len(get_text(row)) * 0.5 * font_size // available_width for row in rows]
    if sum(line_counts) <= _MAX_UNSPLIT_LINES:
        add_class(table, "keep-together")
    elif len(rows) > 3 and max(*line_counts[:2], *line_counts[-2:]) <= 4:
        # Prevent an orphaned first row and a widowed last row.
        add_class(rows[0], "keep-with-next")
        add_class(rows[-2], "keep-with-next")
    if sum(line_counts) <= 2 * _MAX_UNSPLIT_LINES:
        add_class(table, "short")


def fit_table(
    table: HtmlElement,
    theme: Theme,
    column_widths: ColumnWidths,
    available_width: float,
    font_size: float,
) -> float:
    """Set the column widths of `table` and a font size up to `font_size`, and return that size."""
    font_size = min(
        font_size,
        available_width / sum(column_widths.minimum),
        max(font_size * 0.9, available_width / column_widths.preferred_total),
    )
    if font_size * _HEADER_SCALE < _MIN_FONT_SIZE - 0.1:
        # The header is clamped to the minimum font size, so its columns need more width.
        header_scale = (_MIN_FONT_SIZE - 0.1) / max(font_size * 0.95, _MIN_FONT_SIZE)
        column_widths = measure_columns(table, theme, header_scale) or column_widths
        font_size = min(font_size, available_width / sum(column_widths.minimum))
        font_size = max(_MIN_FONT_SIZE, font_size)
        for cell in table.iterfind("thead/tr/th"):
            cell.set("style", f"font-size:{_MIN_FONT_SIZE - 0.2:.1f}pt")
    widths = _distribute_width(column_widths, available_width / font_size)
    widths = _apply_typed_widths(table, widths, column_widths.minimum)
    columns = [
        create_element("col", style=f"width:{100 * width / sum(widths):.2f}%") for width in widths
    ]
    table.insert(len(table.findall("caption")), create_element("colgroup", *columns))
    table.set("style", f"table-layout:fixed;font-size:{font_size:.2f}pt")
    _add_break_classes(table, available_width, font_size)
    return font_size
