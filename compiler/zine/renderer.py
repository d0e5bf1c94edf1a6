"""Adapt rendered HTML to a zine: plain-text stat blocks, narrow tables and grayscale images."""

import re
from collections.abc import Sequence
from copy import deepcopy

from lxml.html import HtmlElement

from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.column_widths import fit_table, measure_columns
from glitchpress.compiler.html.sections import Section
from glitchpress.compiler.html.tables import list_data_tables
from glitchpress.compiler.html.tree import (
    HEADING_TAGS,
    add_class,
    create_element,
    get_text,
    has_class,
    to_html,
)
from glitchpress.compiler.zine.page_geometry import MIN_FONT_SIZE
from glitchpress.schemas.theme import Theme

BLOCK_ID_ATTRIBUTE = "data-block"

_STAT_LINE_PATTERN = re.compile(r"\s*[^\s:][^:]{0,24}:(\s|$)")
_HEADING_ATTRIBUTES = ("class", "data-face", "data-file", "data-line")
_MAX_TABLE_FONT_SIZE = 9.5
_MIN_SHRINKABLE_FONT_SIZE = MIN_FONT_SIZE / 0.9  # `fit_table` may reduce a size by 10%
# Lengths in characters.
_MAX_UNBROKEN_STAT_BLOCK_LENGTH = 600
_MAX_UNBROKEN_LINES_LENGTH = 120
_MAX_STAT_BLOCK_NAME_LENGTH = 40
_INTRODUCTION_LENGTH_LIMIT = 150
_TILTED_HEADING_LENGTH_LIMIT = 26


class ZineAssetResolver(AssetResolver):
    """Convert images to grayscale if the theme sets `grayscale_zine_images`."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.is_grayscale = theme.style.grayscale_zine_images


def _split_lines(paragraph: HtmlElement) -> list[str]:
    if all(child.tag == "br" for child in paragraph):
        return [paragraph.text or "", *(line_break.tail or "" for line_break in paragraph)]
    return [re.sub("<[^>]*>", "", line) for line in to_html([paragraph]).split("<br>")]


def _classify_paragraph(paragraph: HtmlElement) -> None:
    """Add classes to stat blocks (lines such as `Body: 7`), short line groups and lone images."""
    lines = _split_lines(paragraph)
    stat_count = sum(1 for line in lines if _STAT_LINE_PATTERN.match(line))
    has_stats = stat_count >= 2
    if has_stats and stat_count * 2 >= len(lines):
        add_class(paragraph, "text-entry")
        if paragraph[0].tag == "br" and len(lines[0]) <= _MAX_STAT_BLOCK_NAME_LENGTH:
            paragraph.insert(0, create_element("b", lines[0]))
            paragraph.text = None
    max_length = _MAX_UNBROKEN_STAT_BLOCK_LENGTH if has_stats else _MAX_UNBROKEN_LINES_LENGTH
    if len(lines) > 1 and sum(map(len, lines)) <= max_length:
        add_class(paragraph, "keep-together")
    if paragraph.find(".//img") is not None and not get_text(paragraph):
        add_class(paragraph, "center")
        if paragraph.find_class("full-page"):
            add_class(paragraph, "image-page")


def _create_chapter_heading(section: Section, heading: HtmlElement, index: int) -> HtmlElement:
    text = get_text(heading) + section.mark
    is_tilted = len(text) < _TILTED_HEADING_LENGTH_LIMIT
    label = create_element(
        "span", text, class_name=f"tape tilt{index % 3}" if is_tilted else "tape"
    )
    attributes = {key: value for key, value in heading.items() if key in _HEADING_ATTRIBUTES}
    return create_element("h1", label, id=section.anchor, **attributes)


def _keep_introductions_with_stat_blocks(blocks: Sequence[HtmlElement]) -> None:
    for heading, paragraph, next_block in zip(blocks, blocks[1:], blocks[2:], strict=False):
        if (
            heading.tag in HEADING_TAGS
            and paragraph.tag == "p"
            and len(get_text(paragraph)) < _INTRODUCTION_LENGTH_LIMIT
            and has_class(next_block, "statblock")
        ):
            add_class(paragraph, "keep-with-next")


def flatten_sections(sections: Sequence[Section]) -> list[HtmlElement]:
    """Return the top-level blocks of `sections`, each with a unique `BLOCK_ID_ATTRIBUTE`."""
    blocks: list[HtmlElement] = []
    for index, section in enumerate(sections):
        if section.heading is not None:
            blocks.append(_create_chapter_heading(section, section.heading, index))
        for block in section.blocks:
            # Stat blocks leave their group, so that vertical justification can space them.
            blocks += list(block) if has_class(block, "blocks") else [block]
    for index, block in enumerate(blocks):
        block.set(BLOCK_ID_ATTRIBUTE, str(index))
        if block.tag == "p":
            _classify_paragraph(block)
    _keep_introductions_with_stat_blocks(blocks)
    return blocks


def _convert_table_to_entries(table: HtmlElement) -> None:
    """Replace each row with a paragraph in which every cell follows its column header."""
    headers = [get_text(cell) for cell in table.findall("thead/tr/th")]
    entries = [
        create_element("p", get_text(caption), class_name="summary-line")
        for caption in table.findall("caption")
    ]
    for row in table.findall("tbody/tr"):
        entry = create_element("p", class_name="text-entry keep-together")
        cells = list(row)
        for column_index, cell in enumerate(cells):
            if headers and headers[column_index]:
                entry.append(create_element("b", f"{headers[column_index]}: "))
            cell.tag = "span"
            cell.tail = None if cell is cells[-1] else "\xa0· "
            entry.append(cell)
        entries.append(entry)
    table.tag = "div"
    table[:] = entries


def _fit_zine_table(table: HtmlElement, theme: Theme, width: float, font_size: float) -> None:
    column_widths = measure_columns(table, theme, header_scale=1)
    if column_widths is None:
        return
    if sum(column_widths.minimum) * MIN_FONT_SIZE > width:
        _convert_table_to_entries(table)
        return
    fit_table(table, theme, column_widths, width, max(font_size, _MIN_SHRINKABLE_FONT_SIZE))
    if font_size < _MIN_SHRINKABLE_FONT_SIZE:
        table.set("style", f"table-layout:fixed;font-size:{MIN_FONT_SIZE}pt")
    for cell in table.iter("th"):  # `fit_table` may shrink headers below MIN_FONT_SIZE
        cell.attrib.pop("style", "")


def copy_with_fitted_tables(
    blocks: Sequence[HtmlElement], theme: Theme, text_width: float, font_size: float
) -> list[HtmlElement]:
    """Return copies of `blocks`, with tables fitted to `text_width` at `font_size`."""
    copies = [deepcopy(block) for block in blocks]
    table_font_size = min(font_size * 0.92, _MAX_TABLE_FONT_SIZE)
    for block in copies:
        available_width = text_width if block.tag == "table" else text_width * 0.85
        if has_class(block, "columns"):
            available_width /= 2
        for table in list_data_tables(block):
            _fit_zine_table(table, theme, available_width, table_font_size)
    return copies
