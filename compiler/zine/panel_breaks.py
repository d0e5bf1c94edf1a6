"""Choose where the text of a mini zine breaks, so that no fold divides a topic or a sentence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from lxml.html import HtmlElement

from glitchpress.compiler.html.tree import HEADING_TAGS, add_class, create_element, has_class
from glitchpress.compiler.pdf.weasy.page_text import extract_element_texts
from glitchpress.compiler.zine.renderer import BLOCK_ID_ATTRIBUTE

PARAGRAPH_ID_ATTRIBUTE = "data-paragraph"
BREAK_CLASSES = ("page-break", "column-break")

_TOPIC_HEADING_TAGS = ("h1", "h2")
_SENTENCE_END_PATTERN = re.compile(r"[.!?…؟।][\"'”’»)]*\s+(?![a-zß-ÿ0-9])|[。！？][」』）]?")
_IGNORED_CHARACTER_PATTERN = re.compile(r"[\s\xad\u200b]")

# The positions at which each paragraph is split, by its id. See `_count_characters`.
type SentenceBreaks = Mapping[str, tuple[int, ...]]


def list_topics(blocks: Sequence[HtmlElement]) -> list[list[HtmlElement]]:
    """Group `blocks` into topics. A topic starts at a heading, and ends at a forced break."""
    topics: list[list[HtmlElement]] = []
    for previous, block in zip([None, *blocks], blocks, strict=False):
        if (
            previous is None
            or any(has_class(previous, name) for name in BREAK_CLASSES)
            or (block.tag in _TOPIC_HEADING_TAGS and previous.tag not in _TOPIC_HEADING_TAGS)
        ):
            topics.append([])
        topics[-1].append(block)
    return topics


def keep_topic_together(topic: Sequence[HtmlElement]) -> None:
    """Forbid a break inside and between the blocks of `topic`."""
    for block in topic:
        add_class(block, "keep-together")
    for block in topic[:-1]:
        add_class(block, "keep-with-next")


def assign_paragraph_ids(blocks: Sequence[HtmlElement]) -> None:
    """Give an id to each paragraph that may be split between two sentences."""
    paragraphs = (paragraph for block in blocks for paragraph in block.iter("p"))
    for index, paragraph in enumerate(paragraphs):
        if next(paragraph.iterancestors("table"), None) is None:
            paragraph.set(PARAGRAPH_ID_ATTRIBUTE, str(index))


def _count_characters(text: str) -> int:
    """Return the length of `text` without the characters that line breaking removes."""
    return len(_IGNORED_CHARACTER_PATTERN.sub("", text))


def _iter_sentence_ends(paragraph: HtmlElement) -> Iterator[tuple[int, int, int]]:
    """Yield the position, preceding child count and string offset of each end of a sentence."""
    position = 0
    for child_count, child in enumerate([None, *paragraph]):
        if child is not None:
            position += _count_characters("".join(child.itertext()))
            if child.tag == "br":
                yield position, child_count, 0
        text = (paragraph.text if child is None else child.tail) or ""
        start = 0
        for match in _SENTENCE_END_PATTERN.finditer(text):
            position += _count_characters(text[start : match.end()])
            start = match.end()
            yield position, child_count, start
        position += _count_characters(text[start:])


def _split_paragraph(paragraph: HtmlElement, position: int) -> HtmlElement:
    """Move the content of `paragraph` after `position` to a new paragraph, and return that."""
    ends = (end for end in _iter_sentence_ends(paragraph) if end[0] == position)
    _, child_count, offset = next(ends)
    location = {key: value for key, value in paragraph.items() if key in ("data-file", "data-line")}
    remainder = create_element("p", class_name="after-fold", **location)
    if child_count:
        child = paragraph[child_count - 1]
        child.tail, remainder.text = (child.tail or "")[:offset], (child.tail or "")[offset:]
    else:
        text = paragraph.text or ""
        paragraph.text, remainder.text = text[:offset], text[offset:]
    remainder.extend(paragraph[child_count:])
    return remainder


def _find_first_heading(block: HtmlElement) -> HtmlElement:
    """Return the first of the headings directly before `block`, or `block` if it has none."""
    for sibling in list(block.itersiblings(preceding=True)):
        if sibling.tag not in HEADING_TAGS:
            break
        block = sibling
    return block


def apply_sentence_breaks(
    blocks: Sequence[HtmlElement], breaks: SentenceBreaks
) -> list[HtmlElement]:
    """Return `blocks` with each paragraph in `breaks` continued on a new page."""
    root = create_element("div", *blocks)
    for paragraph in list(root.iter("p")):
        paragraph_id = paragraph.get(PARAGRAPH_ID_ATTRIBUTE, "")
        for position in reversed(breaks.get(paragraph_id, ())):
            if not position:
                add_class(_find_first_heading(paragraph), "after-fold")
                continue
            remainder = _split_paragraph(paragraph, position)
            remainder.set(PARAGRAPH_ID_ATTRIBUTE, f"{paragraph_id}+{position}")
            if block_id := paragraph.get(BLOCK_ID_ATTRIBUTE):
                remainder.set(BLOCK_ID_ATTRIBUTE, f"{block_id}+{position}")
            paragraph.addnext(remainder)
    return list(root)


def add_sentence_break(
    blocks: Sequence[HtmlElement], pages: Sequence[Any], breaks: SentenceBreaks
) -> SentenceBreaks | None:
    """Return `breaks` with one more, for the first sentence that crosses `pages`, or None."""
    paragraphs = {
        paragraph.get(PARAGRAPH_ID_ATTRIBUTE): paragraph
        for block in blocks
        for paragraph in block.iter("p")
    }
    page_texts = [extract_element_texts(page, PARAGRAPH_ID_ATTRIBUTE) for page in pages]
    for texts, next_texts in pairwise(page_texts):
        for piece_id in (key for key in texts if key in next_texts):
            paragraph_id, _, start_text = piece_id.partition("+")
            start = int(start_text or 0)
            fold = start + _count_characters(texts[piece_id])
            ends = [0, *(end[0] for end in _iter_sentence_ends(paragraphs[paragraph_id]))]
            position = max(end for end in ends if end <= fold)
            positions = breaks.get(paragraph_id, ())
            # Otherwise the break is already between sentences, or the sentence exceeds a page.
            if position < fold and position not in positions and (position or len(texts) > 1):
                return {**breaks, paragraph_id: tuple(sorted((*positions, position)))}
    return None
