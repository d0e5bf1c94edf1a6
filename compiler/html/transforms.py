"""Reduce sanitized HTML to the structures that the stylesheets target."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from lxml.html import HtmlElement

from glitchpress.compiler.html.tree import (
    HEADING_TAGS,
    add_class,
    create_element,
    get_text,
    has_class,
    is_empty,
)

_WRAPPER_TAGS = {"div", "details", "center", "aside", "section", "article", "header", "footer"}
_BLOCK_TAGS = {
    *HEADING_TAGS, *_WRAPPER_TAGS,
    "p", "ul", "ol", "dl", "table", "pre", "blockquote", "hr", "figure", "summary",
}  # fmt: skip
_MAX_INTRODUCTION_LENGTH = 170  # characters
_MAX_SHORT_ITEM_LENGTH = 90  # mean characters per list item
_CAPTION_PATTERN = re.compile(r"\s*(?:Table)?:\s+")
_BREAK_CLASSES = ("page-break", "column-break")
_INTEGER_PATTERN = re.compile(r"-?[0-9]{1,9}")
_LIST_STYLES = {
    "a": "lower-alpha",
    "A": "upper-alpha",
    "i": "lower-roman",
    "I": "upper-roman",
    "01": "decimal-leading-zero",
}
_TASK_PATTERN = re.compile(r"\s*\[([ xX])\]\s")


def _wrap_in_paragraph(inline_content: list[HtmlElement | str]) -> Iterator[HtmlElement]:
    if len(inline_content) == 1 and not str(inline_content[0]).strip():
        return  # the whitespace between two blocks
    paragraph = create_element("p", *inline_content)
    if not is_empty(paragraph):
        yield paragraph


def _is_plain_wrapper(element: HtmlElement) -> bool:
    """Return whether `element` only groups blocks, or would hide a chapter's heading."""
    if element.tag not in _WRAPPER_TAGS or "title" in element.attrib:
        return False
    return "class" not in element.attrib or element.find(".//h1") is not None


def _is_break(element: HtmlElement) -> bool:
    return element.tag == "hr" or any(has_class(element, name) for name in _BREAK_CLASSES)


def flatten_blocks(root: HtmlElement) -> Iterator[HtmlElement]:
    """Yield the non-empty blocks of `root`, unwrapping wrappers and wrapping inline content."""
    inline_content: list[HtmlElement | str] = [root.text or ""]
    for child in list(root):
        tail = child.tail or ""
        child.tail = None
        if child.tag not in _BLOCK_TAGS:
            inline_content += [child, tail]
            continue
        yield from _wrap_in_paragraph(inline_content)
        inline_content = [tail]
        if _is_plain_wrapper(child):
            if "id" in child.attrib:
                yield create_element("div", id=child.attrib["id"])
            yield from flatten_blocks(child)
        elif _is_break(child) or not is_empty(child):
            yield child
    yield from _wrap_in_paragraph(inline_content)


def _convert_task_item(item: HtmlElement) -> None:
    starts_with_paragraph = len(item) > 0 and item[0].tag == "p" and not (item.text or "").strip()
    container = item[0] if starts_with_paragraph else item
    if match := _TASK_PATTERN.match(container.text or ""):
        checkbox = "☐" if match[1] == " " else "☑"
        container.text = f"{checkbox} {match.string[match.end() :]}"
        add_class(item, "task")


def _remove_trailing_break(paragraph: HtmlElement) -> None:
    if len(paragraph) > 0 and paragraph[-1].tag == "br" and not (paragraph[-1].tail or "").strip():
        paragraph.remove(paragraph[-1])


def _get_integer(element: HtmlElement, name: str) -> int | None:
    value = element.get(name, "")
    return int(value) if _INTEGER_PATTERN.fullmatch(value) else None


def _number_list_items(ordered_list: HtmlElement) -> None:
    """Express `start`, `type`, `reversed` and `value` in CSS, which WeasyPrint requires."""
    items = ordered_list.findall("li")
    is_reversed = ordered_list.attrib.pop("reversed", None) is not None
    number = _get_integer(ordered_list, "start")
    declarations = [] if number is None else [f"counter-reset:list-item {number - 1}"]
    if list_style := _LIST_STYLES.get(ordered_list.attrib.pop("type", "")):
        declarations.append(f"list-style-type:{list_style}")
    if declarations:
        ordered_list.set("style", ";".join(declarations))
    if number is None:
        number = len(items) if is_reversed else 1
    for item in items:
        value = _get_integer(item, "value")
        number = number if value is None else value
        if is_reversed or value is not None:
            item.set("value", str(number))
            item.set("style", f"counter-increment:list-item 0;counter-set:list-item {number}")
        number += -1 if is_reversed else 1


def normalize_elements(root: HtmlElement) -> None:
    """Convert summaries, alignment, task items and list numbers to classes and styles."""
    for element in list(root.iter()):
        if element.tag == "summary":
            element.tag = "p"
            add_class(element, "summary-line")
        elif element.tag in _WRAPPER_TAGS and "class" in element.attrib:
            element.tag = "div"
        alignment = element.attrib.pop("align", "")
        if alignment in ("center", "right"):
            add_class(element, alignment)
        if element.tag == "li":
            _convert_task_item(element)
        elif element.tag == "ol":
            _number_list_items(element)
        elif element.tag == "p":
            _remove_trailing_break(element)


def _is_uncaptioned_table(block: HtmlElement) -> bool:
    return block.tag == "table" and block.find("caption") is None


def attach_captions(blocks: list[HtmlElement]) -> list[HtmlElement]:
    """Move each `Table:` paragraph into an adjacent table and return the remaining blocks."""
    for box in blocks:
        if box.tag == "div" and box.find(".//table") is not None:
            box[:] = attach_captions(list(box))
    remaining: list[HtmlElement] = []
    for index, block in enumerate(blocks):
        prefix = _CAPTION_PATTERN.match(block.text or "") if block.tag == "p" else None
        if prefix:
            neighbors = [*blocks[index + 1 : index + 2], *remaining[-1:]]
            if "Table" not in prefix[0]:  # Pandoc's `: Caption` follows its table
                neighbors.reverse()
            table = next(filter(_is_uncaptioned_table, neighbors), None)
            if table is not None:
                block.tag = "caption"
                block.text = prefix.string[prefix.end() :]
                table.insert(0, block)
                continue
        remaining.append(block)
    return remaining


def _is_introduction(block: HtmlElement, next_block: HtmlElement | None) -> bool:
    if block.tag != "p" or "class" in block.attrib or "id" in block.attrib:
        return False
    text = get_text(block)
    if text.endswith(":"):
        return True
    if next_block is None or not 0 < len(text) < _MAX_INTRODUCTION_LENGTH:
        return False
    return next_block.tag in ("table", "ul", "ol") or has_class(next_block, "blocks")


def _is_list_of_short_items(block: HtmlElement) -> bool:
    return (
        block.tag in ("ul", "ol")
        and len(block) > 1
        and len(get_text(block)) < _MAX_SHORT_ITEM_LENGTH * len(block)
    )


def mark_keep_with_next(blocks: list[HtmlElement]) -> None:
    """Prevent page breaks that isolate an introductory paragraph or a short list item."""
    for block, next_block in zip_longest(blocks, blocks[1:]):
        if _is_introduction(block, next_block):
            add_class(block, "keep-with-next")
        elif _is_list_of_short_items(block):
            add_class(block[0], "keep-with-next")
            add_class(block[-2], "keep-with-next")
