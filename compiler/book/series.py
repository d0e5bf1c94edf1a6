"""Detect series of same-structured sections, such as monsters, and keep each on one page."""

from collections import Counter
from collections.abc import Sequence

from lxml.html import HtmlElement

from glitchpress.compiler.html.tree import HEADING_TAGS, create_element, get_text, has_class

_MIN_SERIES_LENGTH = 3
_MAX_LABEL_LENGTH = 19  # characters before the colon of a stat line
_IMAGE_LINE_COUNT = 20


def _find_first_label(blocks: Sequence[HtmlElement]) -> str | None:
    for block in blocks:
        for text in block.itertext():
            label, colon, _ = text.partition(":")
            if colon and len(label.strip()) <= _MAX_LABEL_LENGTH:
                return label.strip()
    return None


def _compute_structure_key(blocks: Sequence[HtmlElement]) -> tuple[str, ...]:
    """Return a section's heading tag with its subheadings, or else its first label, like "HP"."""
    if any(has_class(block, "blocks") for block in blocks):  # stat blocks already avoid breaks
        return ()
    heading, *body = blocks
    if has_class(heading, "entry-title"):
        return ("entry-title",)
    subheadings = [get_text(block) for block in body if block.tag in HEADING_TAGS]
    if subheadings:
        return (str(heading.tag), *subheadings)
    label = _find_first_label(body[:2])
    return () if label is None else (str(heading.tag), label)


def _estimate_line_count(block: HtmlElement, line_length: float) -> float:
    if has_class(block, "table-row"):
        return max(_estimate_line_count(cell, line_length / 2) for cell in block)
    if rows := block.findall(".//tr") or block.findall(".//li"):
        return 1 + sum(1.2 + len(get_text(row)) // line_length for row in rows)
    line_count = 1.4 + len(block.findall(".//br")) + len(get_text(block)) // line_length
    if block.find(".//img") is not None and not has_class(block, "opening-art"):
        line_count += _IMAGE_LINE_COUNT
    return line_count


def _find_section_ends(blocks: Sequence[HtmlElement]) -> dict[int, int]:
    """Map the index of each heading to the exclusive end index of its section."""
    ends = {}
    open_headings: list[int] = []
    for index, block in enumerate(blocks):
        if block.tag in HEADING_TAGS:
            while open_headings and str(blocks[open_headings[-1]].tag) >= str(block.tag):
                ends[open_headings.pop()] = index
            open_headings.append(index)
    return ends | dict.fromkeys(open_headings, len(blocks))


def group_series_entries(
    blocks: list[HtmlElement], line_length: float, max_lines: float
) -> list[HtmlElement]:
    """Wrap each series entry of at most `max_lines` lines in an unbreakable element.

    `line_length` is in characters. A longer entry would leave too much of a page empty.
    """
    ends = _find_section_ends(blocks)
    keys = {
        start: _compute_structure_key(blocks[start:end])
        for start, end in ends.items()
        if end - start < max_lines
    }
    key_counts = Counter(filter(None, keys.values()))
    grouped = []
    index = 0
    while index < len(blocks):
        if key_counts[keys.get(index, ())] >= _MIN_SERIES_LENGTH:
            entry = blocks[index : ends[index]]
            if sum(_estimate_line_count(block, line_length) for block in entry) <= max_lines:
                grouped.append(create_element("div", *entry, class_name="entry"))
                index += len(entry)
                continue
        grouped.append(blocks[index])
        index += 1
    return grouped
