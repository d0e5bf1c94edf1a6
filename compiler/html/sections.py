"""Group rendered blocks into sections, one for each top-level heading."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lxml.html import HtmlElement

from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.footnotes import is_footnote_reference, resolve_footnotes
from glitchpress.compiler.html.i18n import get_labels
from glitchpress.compiler.html.tree import (
    HEADING_TAGS,
    add_class,
    create_element,
    get_raw_text,
    get_text,
    has_class,
    to_html,
)
from glitchpress.compiler.loading.outline import HEADING_NUMBER_PATTERN
from glitchpress.schemas.library import Chapter, Library

OPENING_ART_CLASS = "opening-art"
_MAX_LEAD_LENGTH = 240  # characters in a first paragraph that gets a larger font


@dataclass(slots=True)
class Section:
    """Hold one chapter; text before the first heading forms a section with no title."""

    title: str = ""
    number: str = ""
    anchor: str = "opening"
    heading: HtmlElement | None = None  # the original h1
    blocks: list[HtmlElement] = field(default_factory=list)
    mark: str = ""
    is_reference: bool = False  # `# Title {.reference}`: a compact page at the end of a book
    classes: tuple[str, ...] = ()  # the heading's
    part: str = ""  # the title of the part that contains it

    @property
    def art(self) -> HtmlElement | None:
        """Return the image of the heading's `image` attribute, which the first block holds."""
        has_art = self.blocks and has_class(self.blocks[0], OPENING_ART_CLASS)
        return self.blocks[0].find("img") if has_art else None

    @property
    def html(self) -> str:
        """Return the serialized blocks, without the heading."""
        return to_html(self.blocks)

    @property
    def character_count(self) -> int:
        """Return the length of the blocks' text."""
        return sum(map(count_characters, self.blocks))

    def iter_headings(self) -> Iterator[tuple[int, str, str]]:
        """Yield the level, text and anchor of each heading below the title."""
        for heading in _iter_heading_elements(self.blocks):
            text = get_text(heading)
            if text and "id" in heading.attrib:
                yield int(str(heading.tag)[1]), text, heading.attrib["id"]


def count_characters(block: HtmlElement) -> int:
    """Return the length of the text in `block`, including uncollapsed whitespace."""
    return len(get_raw_text(block))


def format_numbered_title(number: str, title: str) -> str:
    """Prefix `title` with `number`, unless `number` is empty."""
    return f"{number}. {title}" if number else title


def _iter_heading_elements(blocks: Iterable[HtmlElement]) -> Iterator[HtmlElement]:
    for block in blocks:
        yield from block.iter(*HEADING_TAGS)


def _create_section(heading: HtmlElement, chapter: Chapter) -> Section:
    text = get_text(heading)
    number_match = HEADING_NUMBER_PATTERN.match(text)
    # The title is plain text, so its images and footnote references move to a first paragraph.
    non_text_elements = [
        create_element(str(element.tag), **element.attrib)
        for element in heading.iter()
        if element.tag == "img" or is_footnote_reference(element)
    ]
    return Section(
        title=text[number_match.end() :] if number_match else text,
        number=number_match[1] if number_match else "",
        anchor=heading.attrib["id"],
        heading=heading,
        blocks=[create_element("p", *non_text_elements)] if non_text_elements else [],
        mark=chapter.mark,
        classes=tuple(heading.classes),
        part=chapter.part,
        is_reference=heading.attrib.pop("title", "") == "reference",
    )


def _normalize_heading_levels(blocks: list[HtmlElement]) -> None:
    """Renumber headings so that no level is skipped, as screen readers require."""
    ancestor_tags: list[str] = []
    for heading in list(_iter_heading_elements(blocks)):
        original_tag = str(heading.tag)
        ancestor_tags = [tag for tag in ancestor_tags if tag < original_tag]
        ancestor_tags.append(original_tag)
        heading.tag = f"h{min(6, len(ancestor_tags) + 1)}"


def _strip_horizontal_rules(blocks: list[HtmlElement]) -> None:
    """Remove leading and trailing <hr> blocks, which a page break makes redundant."""
    for index in (0, -1):
        while blocks and blocks[index].tag == "hr":
            del blocks[index]


def _mark_lead_paragraph(blocks: list[HtmlElement]) -> None:
    if len(blocks) < 2:
        return
    first = blocks[0]
    if first.tag != "p" or "class" in first.attrib or first.find("br") is not None:
        return
    text = get_text(first)
    if len(text) <= _MAX_LEAD_LENGTH and text.endswith((".", "!", "?")):
        add_class(first, "lead")


def split_into_sections(
    chapters: list[tuple[Chapter, list[HtmlElement]]], resolver: AssetResolver, library: Library
) -> list[Section]:
    """Split the blocks of `chapters` at each h1 and resolve each section's footnotes."""
    sections = [Section()]
    for chapter, blocks in chapters:
        for previous, block in zip([None, *blocks], blocks, strict=False):
            if block.tag == "h1":
                sections.append(_create_section(block, chapter))
            elif has_class(block, OPENING_ART_CLASS) and previous is sections[-1].heading:
                sections[-1].blocks.insert(0, block)
            else:
                sections[-1].blocks.append(block)
    for section in sections:
        _strip_horizontal_rules(section.blocks)
        _normalize_heading_levels(section.blocks)
        _mark_lead_paragraph(section.blocks[section.art is not None :])
    footnotes_title = get_labels(library)["notes"]
    resolve_footnotes([section.blocks for section in sections], resolver, footnotes_title)
    return [section for section in sections if section.heading is not None or section.blocks]
