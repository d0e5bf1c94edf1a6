"""Prepare a chapter's blocks for the page: figures, tables, page references and columns."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from lxml.html import HtmlElement

from glitchpress.compiler.book.figures import create_figures
from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.series import group_series_entries
from glitchpress.compiler.book.table_layout import TextArea, arrange_tables
from glitchpress.compiler.html.column_widths import split_wide_table
from glitchpress.compiler.html.tree import HEADING_TAGS, create_element, has_class

_COLUMN_COUNTS = ("1", "2", "3", "4")


def get_column_count(element: HtmlElement | None, default: int) -> int:
    """Return the `columns` attribute that the author gave `element`, or `default`."""
    value = "" if element is None else element.get("data-columns", "")
    return int(value) if value in _COLUMN_COUNTS else default


def _add_page_references(block: HtmlElement, page_label: str) -> None:
    """Append a page number placeholder to each internal link that is not a citation."""
    for link in list(block.iter("a")):
        anchor = link.get("data-to")
        if anchor and not has_class(link, "cited"):
            placeholder = create_element("span", **{"data-page": anchor})
            content = (f" ({page_label}\u00a0", placeholder, ")")
            link.append(create_element("span", *content, class_name="page-reference"))


def _is_full_width(block: HtmlElement) -> bool:
    if has_class(block, "columns") or has_class(block, "page-break"):
        return True
    return any(has_class(element, "wide") for element in (block, *block.findall("table")))


def _wrap_in_columns(blocks: Sequence[HtmlElement], style: str) -> Iterator[HtmlElement]:
    """Wrap blocks in column containers, except full-width blocks and their introductions."""
    spans_page = [_is_full_width(block) for block in blocks]
    for index in reversed(range(len(blocks) - 1)):
        tag = blocks[index].tag
        follows_heading = index > 0 and blocks[index - 1].tag in HEADING_TAGS
        is_introduction = tag in HEADING_TAGS or (tag in ("p", "blockquote") and follows_heading)
        is_title = tag == "h1" and not has_class(blocks[index], "entry-title")
        precedes_wide = spans_page[index + 1] and not has_class(blocks[index + 1], "page-break")
        if is_title or has_class(blocks[index], "lead") or (is_introduction and precedes_wide):
            spans_page[index] = True
    for is_spanning, pairs in groupby(zip(spans_page, blocks, strict=True), itemgetter(0)):
        group = [block for _, block in pairs]
        if is_spanning:
            yield from group
        else:
            yield create_element("div", *group, class_name="columns", style=style)


def _arrange_blocks(
    blocks: Sequence[HtmlElement], area: TextArea, gap: float, title: str
) -> list[HtmlElement]:
    full_area = replace(area, width=area.full_width)
    pieces: list[HtmlElement] = []
    for block in create_figures(blocks):
        if block.tag == "table":
            pieces += split_wide_table(block, area.theme, area.full_width)
            continue
        if has_class(block, "columns"):
            count = get_column_count(block, max(2, len(block.find_class("column"))))
            block.set("style", f"column-count:{count}")
            block[:] = _arrange_blocks(list(block), full_area.divide(count, gap), gap, title)
        elif has_class(block, "wide"):
            block[:] = arrange_tables(list(block), full_area, title)
        pieces.append(block)
    return arrange_tables(pieces, area, title)


def prepare_body(
    blocks: Sequence[HtmlElement], geometry: PageGeometry, page_label: str, title: str
) -> list[HtmlElement]:
    """Return `blocks` fitted to the columns of `geometry`; `title` is that of their chapter."""
    for block in blocks:
        _add_page_references(block, page_label)
    area = TextArea(
        geometry.theme,
        geometry.column_width,
        geometry.content_width,
        geometry.content_height,
        geometry.font_size,
    )
    line_length = area.width / (area.font_size * 0.44)
    # A gap at the foot of one of several columns is less conspicuous than one across the page.
    max_entry_height = area.height * (0.5 if geometry.column_count == 1 else 0.65)
    arranged = _arrange_blocks(blocks, area, geometry.column_gap, title)
    arranged = group_series_entries(
        arranged, line_length, max_entry_height / (area.font_size * 1.36)
    )
    if geometry.column_count == 1:
        return arranged
    style = f"column-count:{geometry.column_count};column-gap:{geometry.column_gap:.2f}pt"
    return list(_wrap_in_columns(arranged, style))
