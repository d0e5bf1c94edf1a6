"""Fit tables to their columns: fold narrow ones, and set small ones side by side."""

import math
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import batched
from typing import Self

from lxml.html import HtmlElement

from glitchpress.compiler.html.column_widths import ColumnWidths, fit_table, measure_columns
from glitchpress.compiler.html.tables import list_data_tables, list_rows, stripe_rows
from glitchpress.compiler.html.tree import (
    HEADING_TAGS,
    add_class,
    create_element,
    get_text,
    has_class,
)
from glitchpress.schemas.theme import Theme

_TABLE_FONT_SCALE = 0.9  # relative to the body text
_CELL_GAP = 10  # points between tables in a row
_MAX_ABREAST = 4
_MIN_FOLDED_ROWS = 6
_MAX_ROWS_PER_FOLD = 12  # a longer fold is divided again if the width allows
_MAX_WRAPPING = 1.35  # mean lines for each row of a table that counts as narrow
_MAX_SHORT_PAIR_WRAPPING = 2
_MAX_INTRODUCTION_LENGTH = 120  # characters between a small table and its heading
# Fractions of the page height.
_MAX_WHOLE_HEIGHT = 1.1  # above 1, because layout splits a table that proves too tall
_MAX_ROW_HEIGHT = 0.7  # of tables side by side, which stay whole
_MAX_SHORT_HEIGHT = 0.33
_MAX_COLUMN_HEIGHT = 0.55  # of a table that stays in one of several columns
_MIN_CONTINUED_HEIGHT = 0.4


@dataclass(frozen=True, slots=True)
class TextArea:
    """Hold the dimensions, in points, of the column that blocks are fitted to."""

    theme: Theme
    width: float
    full_width: float  # of all columns together
    height: float
    font_size: float

    @property
    def table_font_size(self) -> float:
        """Return the font size of a table that needs no scaling."""
        return self.font_size * _TABLE_FONT_SCALE

    def divide(self, count: int, gap: float = _CELL_GAP) -> Self:
        """Return one of `count` columns of this area."""
        width = (self.width - gap * (count - 1)) / count
        return replace(self, width=width, full_width=width)


@dataclass(frozen=True, slots=True)
class _Unit:
    """Hold a table with the heading and introduction that move with it."""

    preamble: Sequence[HtmlElement]
    table: HtmlElement
    widths: ColumnWidths

    @property
    def row_count(self) -> int:
        return len(self.table.findall("tbody/tr"))

    def estimate_height(self, area: TextArea) -> float:
        """Return the table's height in `area`, as a fraction of the page height."""
        line_counts = self.widths.count_lines(area.width / area.table_font_size)
        return sum(1.22 * count + 0.6 for count in line_counts) * area.table_font_size / area.height

    def fits_width(self, area: TextArea, max_wrapping: float = _MAX_WRAPPING) -> bool:
        """Return whether few cells wrap, and no heading word breaks, in `area`."""
        if has_class(self.table, "wide") or self.table.xpath(".//img | .//li | .//table"):
            return False  # the text alone does not give its size
        width = area.width / area.table_font_size
        heading_words = get_text(self.preamble[0]).split() if self.preamble else []
        if sum(self.widths.minimum) > width or any(len(word) > width for word in heading_words):
            return False
        line_counts = self.widths.count_lines(width)
        return sum(line_counts) <= max_wrapping * len(line_counts)

    def count_abreast(self, area: TextArea) -> int:
        """Return how many tables of this width fit side by side in `area`."""
        counts = range(_MAX_ABREAST, 1, -1)
        return next((count for count in counts if self.fits_width(area.divide(count))), 1)


def _apply_widths(unit: _Unit, table: HtmlElement, area: TextArea) -> None:
    size = fit_table(table, area.theme, unit.widths, area.width, area.table_font_size)
    if size < area.table_font_size * 0.89:
        table.set("data-shrunk-size", f"{size:.1f}")
    else:  # a relative size follows the chapter's copyfitting
        table.set("style", f"table-layout:fixed;font-size:{size / area.font_size:.3f}em")


def _create_row(cells: Sequence[Sequence[HtmlElement]], count: int) -> HtmlElement:
    """Return a row of `count` equal cells, of which the first hold the blocks in `cells`."""
    row = create_element("div", class_name="table-row")
    for index in range(count):
        if index:
            row.append(create_element("div", class_name="table-gap", style=f"width:{_CELL_GAP}pt"))
        blocks = cells[index] if index < len(cells) else ()
        row.append(create_element("div", *blocks, class_name="table-cell"))
    return row


def _choose_fold_count(unit: _Unit, area: TextArea) -> int:
    if unit.row_count < _MIN_FOLDED_ROWS:
        return 1
    return min(unit.count_abreast(area), max(2, math.ceil(unit.row_count / _MAX_ROWS_PER_FOLD)))


def _fold_table(unit: _Unit, count: int, area: TextArea) -> Iterator[HtmlElement]:
    """Yield rows of `count` tables that continue each other and repeat the header."""
    table, cell_area = unit.table, area.divide(count)
    band_count = math.ceil(unit.estimate_height(cell_area) / count / 0.8)
    if band_count > 1:  # a row stays whole, so shorter ones fill the pages better
        band_count *= 2
    rows_per_table = math.ceil(unit.row_count / count / band_count)
    rows = table.findall("tbody/tr")
    table.findall("tbody")[0].clear()
    if (caption := table.find("caption")) is not None:
        caption.tag = "p"
        add_class(caption, "table-title")
        table.remove(caption)
        yield caption
    anchor = table.attrib.pop("id", None)
    tables = []
    for batch in batched(rows, rows_per_table, strict=False):
        piece = deepcopy(table)
        stripe_rows(batch)
        piece.findall("tbody")[0].extend(batch)
        _apply_widths(unit, piece, cell_area)
        tables.append(piece)
    if anchor:
        tables[0].set("id", anchor)
    for band in batched(tables, count, strict=False):
        yield _create_row([[piece] for piece in band], count)


def _add_continuation_row(table: HtmlElement, title: str) -> None:
    """Add a header row with the table's title, which layout shows only after a page break."""
    caption = table.find("caption")
    title = title if caption is None else get_text(caption)
    rows = list_rows(table)
    if not title or not rows:
        return
    column_count = max(sum(int(cell.get("colspan", 1)) for cell in row) for row in rows)
    cell = create_element("td", title, colspan=str(column_count))
    if table.find("thead") is None:
        table.findall("tbody")[0].addprevious(create_element("thead"))
    table.findall("thead")[0].insert(0, create_element("tr", cell, class_name="continued"))


def _fit_unit(unit: _Unit, area: TextArea, title: str) -> Iterator[HtmlElement]:
    yield from unit.preamble
    table = unit.table
    if (count := _choose_fold_count(unit, area)) > 1:
        yield from _fold_table(unit, count, area)
        return
    preferred_width = unit.widths.preferred_total * area.font_size * 0.85
    if has_class(table, "wide") or area.width < min(preferred_width, area.full_width):
        area = replace(area, width=area.full_width)
        add_class(table, "wide")
    _apply_widths(unit, table, area)
    height = unit.estimate_height(area)
    if height > _MAX_COLUMN_HEIGHT and area.width < area.full_width:
        table.set("data-keep-on-page", "")  # it may continue in the next column
    elif height <= _MAX_WHOLE_HEIGHT:
        add_class(table, "keep-together")
    if height > _MIN_CONTINUED_HEIGHT:
        _add_continuation_row(table, title)
    yield table


def _find_unit(blocks: Sequence[HtmlElement], start: int, area: TextArea) -> _Unit | None:
    """Return the table at `start`, or the one that is all the content of the heading there."""
    index = start
    if blocks[index].tag in HEADING_TAGS[1:]:
        index += 1
        if index < len(blocks) and blocks[index].tag == "p":
            index += len(get_text(blocks[index])) <= _MAX_INTRODUCTION_LENGTH
        if index + 1 < len(blocks) and blocks[index + 1].tag not in HEADING_TAGS:
            return None
    if index >= len(blocks) or blocks[index].tag != "table" or has_class(blocks[index], "stats"):
        return None
    widths = measure_columns(blocks[index], area.theme)
    return _Unit(blocks[start:index], blocks[index], widths) if widths else None


def _can_share_row(units: Sequence[_Unit], area: TextArea) -> bool:
    cell_area = area.divide(len(units))
    if len({unit.preamble[0].tag if unit.preamble else "" for unit in units}) > 1:
        return False
    heights = [unit.estimate_height(cell_area) for unit in units]
    is_balanced = max(heights) <= min(min(heights) * 2, _MAX_ROW_HEIGHT)
    is_short_pair = len(units) == 2 and max(heights) <= _MAX_SHORT_HEIGHT
    max_wrapping = _MAX_SHORT_PAIR_WRAPPING if is_short_pair else _MAX_WRAPPING
    return is_balanced and all(unit.fits_width(cell_area, max_wrapping) for unit in units)


def _arrange_units(units: list[_Unit], area: TextArea, title: str) -> Iterator[HtmlElement]:
    """Yield consecutive `units`, with as many side by side as fit."""
    index = 0
    while index < len(units):
        remaining = len(units) - index
        # Three of four would leave one alone, so four go in one row or in two pairs.
        counts = (4, 2, 3) if remaining == 4 else range(min(remaining, 3), 1, -1)
        count = next((n for n in counts if _can_share_row(units[index : index + n], area)), 1)
        cell_area = area.divide(count) if count > 1 else area
        cells = [
            list(_fit_unit(unit, cell_area, get_text(unit.preamble[0]) if unit.preamble else title))
            for unit in units[index : index + count]
        ]
        yield from [_create_row(cells, count)] if count > 1 else cells[0]
        index += count


def _fit_nested_tables(block: HtmlElement, area: TextArea) -> None:
    for table in list_data_tables(block):
        if table is not block and (widths := measure_columns(table, area.theme)):
            fit_table(table, area.theme, widths, area.width * 0.85, area.table_font_size)


def arrange_tables(blocks: Sequence[HtmlElement], area: TextArea, title: str) -> list[HtmlElement]:
    """Return `blocks` with their tables fitted to `area`; `title` precedes the first heading."""
    arranged: list[HtmlElement] = []
    units: list[_Unit] = []
    index = 0
    while index < len(blocks):
        if unit := _find_unit(blocks, index, area):
            _fit_nested_tables(unit.table, area)
            units.append(unit)
            index += len(unit.preamble) + 1
            continue
        arranged += _arrange_units(units, area, title)
        units = []
        block = blocks[index]
        if block.tag in HEADING_TAGS:
            title = get_text(block)
        elif block.tag == "table" and not has_class(block, "stats"):  # it has merged cells
            add_class(block, "keep-together")
            _add_continuation_row(block, title)
        elif not has_class(block, "columns") and not has_class(block, "wide"):
            _fit_nested_tables(block, area)
        arranged.append(block)
        index += 1
    return [*arranged, *_arrange_units(units, area, title)]
