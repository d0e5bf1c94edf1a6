"""Describe mammoth's paragraphs, and decide which of them are headings."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from mammoth import documents

from glitchpress.compiler.loading.readers.word.preprocessing import ANNOTATION_PREFIX

_DEFAULT_FONT_SIZE = 10.0  # Word's, if no style sets one
_MIN_SIZE_DIFFERENCE = 1.5  # points
_MAX_HEADING_LENGTH = 100
_MAX_BOLD_HEADING_LENGTH = 60
_MAX_HEADING_LEVEL = 6
_WHITESPACE = {documents.Tab: "\t", documents.Break: "\n"}


@dataclass
class Paragraph:
    """Hold a mammoth paragraph with the facts that its conversion needs."""

    element: Any
    text: str
    style: str  # its lowercase name
    bookmarks: list[str]
    level: int | None  # of a heading
    marker: str  # of a list item
    depth: int
    font_size: float  # of its smallest text
    is_bold: bool
    is_subtitle: bool


def iterate_descendants(element: Any) -> Iterator[Any]:
    """Yield every element under `element` in document order."""
    for child in getattr(element, "children", ()):
        yield child
        yield from iterate_descendants(child)


def parse_annotation(element: Any) -> dict[str, str]:
    """Return the key and value of `element` if it is an annotation, or else nothing."""
    if isinstance(element, documents.Bookmark) and element.name:
        prefix, _, item = element.name.partition(" ")
        key, _, value = item.partition(" ")
        if prefix == ANNOTATION_PREFIX:
            return {key: value}
    return {}


def get_text(element: Any) -> str:
    """Return the text under `element`, with its tabs and line breaks."""
    return "".join(
        child.value if isinstance(child, documents.Text) else _WHITESPACE[type(child)]
        for child in iterate_descendants(element)
        if isinstance(child, documents.Text | documents.Tab | documents.Break)
    )


def describe_paragraph(element: Any) -> Paragraph:
    """Collect the text, annotations and formatting of the mammoth paragraph `element`."""
    annotations: dict[str, str] = {}
    bookmarks, runs = [], []
    for child in iterate_descendants(element):
        annotations |= parse_annotation(child)
        if isinstance(child, documents.Bookmark):
            bookmarks.append(child.name)
        elif isinstance(child, documents.Run) and get_text(child).strip():
            runs.append(child)
    text = " ".join(get_text(element).split())
    return Paragraph(
        element,
        text,
        style=annotations.get("style", ""),
        bookmarks=bookmarks,
        level=int(annotations["level"]) if text and "level" in annotations else None,
        marker=annotations.get("marker", ""),
        depth=int(annotations.get("depth", 0)),
        font_size=min((run.font_size or _DEFAULT_FONT_SIZE for run in runs), default=0),
        is_bold=all(run.is_bold for run in runs),
        is_subtitle=annotations.get("style") in ("subtitle", "author"),
    )


def _find_body_format(paragraphs: list[Paragraph]) -> tuple[float, bool]:
    """Return the font size and weight of most of the text."""
    lengths: Counter[tuple[float, bool]] = Counter()
    for paragraph in paragraphs:
        # Sentences count double, so that the headings of a short file cannot outweigh them.
        weight = 2 if paragraph.text.endswith(".") else 1
        lengths[paragraph.font_size, paragraph.is_bold] += weight * len(paragraph.text)
    return lengths.most_common(1)[0][0]


def _is_heading_like(paragraph: Paragraph, body_size: float, is_body_bold: bool) -> bool:
    text = paragraph.text
    is_other_role = paragraph.is_subtitle or paragraph.style in ("title", "caption")
    if is_other_role or paragraph.marker == "-" or not re.search(r"\w", text):
        return False
    if paragraph.font_size >= body_size + _MIN_SIZE_DIFFERENCE:
        is_sentence = text.endswith((".", ",", ";")) and len(text) > _MAX_BOLD_HEADING_LENGTH / 2
        return len(text) <= _MAX_HEADING_LENGTH and not is_sentence
    is_emphasized = paragraph.is_bold and not is_body_bold and paragraph.font_size >= body_size
    is_label = len(text) <= _MAX_BOLD_HEADING_LENGTH and not re.search(r"[.,;:!。]$|\d, ", text)
    return is_emphasized and is_label and not paragraph.marker


def _infer_levels(paragraphs: list[Paragraph]) -> None:
    """Give heading levels to the short paragraphs that are larger or bolder than the body."""
    body_format = _find_body_format(paragraphs)
    headings = [item for item in paragraphs if _is_heading_like(item, *body_format)]
    counts = Counter((item.font_size, item.is_bold) for item in headings)
    for title, second, third in zip(paragraphs[:1], paragraphs[1:], paragraphs[2:], strict=False):
        is_unique = counts[second.font_size, second.is_bold] == 1
        is_display_line = second.element.alignment == "center" or any(
            item is third and item.font_size > second.font_size for item in headings
        )
        second.is_subtitle |= is_unique and is_display_line and second.font_size < title.font_size
    ranks = {key: rank for rank, key in enumerate(sorted(counts, reverse=True), 1)}
    for heading in headings:
        if not heading.is_subtitle:
            heading.level = ranks[heading.font_size, heading.is_bold]


def assign_heading_levels(paragraphs: list[Paragraph]) -> None:
    """Set the levels of the body's `paragraphs` to 1, 2…, and infer them if no style gives any."""
    paragraphs = [paragraph for paragraph in paragraphs if paragraph.text]
    if paragraphs and not any(paragraph.level for paragraph in paragraphs):
        _infer_levels(paragraphs)
    levels = sorted({paragraph.level for paragraph in paragraphs if paragraph.level is not None})
    for paragraph in paragraphs:
        if paragraph.level is not None:
            paragraph.level = min(levels.index(paragraph.level) + 1, _MAX_HEADING_LEVEL)
