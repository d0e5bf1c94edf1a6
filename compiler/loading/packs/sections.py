"""Extract the lists, paragraphs and stat lines under each heading, for generators to read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from markdown_it.token import Token

from glitchpress.compiler.loading.outline import Outline, strip_heading_number
from glitchpress.compiler.loading.packs.citations import CitationError, resolve_citation
from glitchpress.compiler.markdown.parser import extract_plain_text, get_line_number
from glitchpress.compiler.markdown.patterns import CITATION_PATTERN
from glitchpress.compiler.markdown.private import remove_private_text
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.generator import Section
from glitchpress.schemas.library import Chapter, Library

# A comma inside parentheses or between digits separates no items.
_ITEM_PATTERN = re.compile(r"(?:\([^()]*\)|（[^（）]*）|(?<=\d),(?=\d{3})|[^,，、،])+")
_INTRODUCTION_PATTERN = re.compile(r"^[^,:]{1,80}:[*_]*\s+")
_CONJUNCTION_PATTERN = re.compile(r"^(?:and|or) ")


def _split_comma_list(text: str) -> list[str]:
    text = _INTRODUCTION_PATTERN.sub("", text).rstrip(".。")
    if text[:1] in ("*", "_") and text[0] not in text.strip("*_"):  # emphasis around the list
        text = text.strip("*_").rstrip(".")
    items = (_CONJUNCTION_PATTERN.sub("", item.strip()) for item in _ITEM_PATTERN.findall(text))
    return [item for item in items if item]


def _get_inline_text(token: Token) -> str:
    return " ".join(remove_private_text(token.content).split())


def _read_body(tokens: Sequence[Token]) -> tuple[list[str], list[str], list[tuple[str, str]]]:
    """Return the list items, paragraphs and stats in `tokens`."""
    items: list[str] = []
    paragraphs: list[str] = []
    stats: list[tuple[str, str]] = []
    list_depth, creature_level = 0, None
    for previous, token in pairwise(tokens):
        if creature_level is not None:
            is_end = token.type == "div_close" and token.level == creature_level
            creature_level = None if is_end else creature_level
        elif creature := token.meta.get("creature"):
            creature_level = token.level
            stats += creature.stats
            for entry in creature.entries:
                paragraphs.append(f"**{entry.name}** {entry.text}" if entry.name else entry.text)
        elif token.tag == "li":
            list_depth += token.nesting
            if token.nesting > 0 and list_depth == 1:
                items.append("")
        elif previous.type == "paragraph_open" and extract_plain_text(token):
            paragraphs.append(_get_inline_text(token))
            if list_depth:
                items[-1] = f"{items[-1]} {paragraphs[-1]}".lstrip()
    if not items:
        comma_lists = [parts for parts in map(_split_comma_list, paragraphs) if len(parts) > 1]
        # Prose has commas too, but longer phrases between them.
        items = min(comma_lists, key=lambda parts: len("".join(parts)) / len(parts), default=[])
    return list(filter(None, items)), paragraphs, stats


def _extract_chapter_sections(chapter: Chapter, tokens: Sequence[Token]) -> Iterator[Section]:
    starts = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    if tokens and not starts:
        items = _read_body([tokens[0], *tokens])[0]
        location = SourceLocation(chapter.file)
        yield Section(location=location, end_line=0, heading="", items=tuple(items))
    end_lines = dict.fromkeys(starts, chapter.markdown.count("\n") + 1)
    headings = {i: strip_heading_number(extract_plain_text(tokens[i + 1])) for i in starts}
    parent_headings, open_starts = {}, list[int]()
    for start in starts:
        while open_starts and tokens[open_starts[-1]].tag >= tokens[start].tag:
            end_lines[open_starts.pop()] = get_line_number(tokens[start]) - 1
        parent_headings[start] = headings[open_starts[-1]] if open_starts else ""
        open_starts.append(start)
    for start, end in pairwise([*starts, len(tokens)]):
        items, paragraphs, stats = _read_body(tokens[start:end])
        yield Section(
            location=SourceLocation(chapter.file, get_line_number(tokens[start])),
            end_line=end_lines[start],
            heading=headings[start],
            parent_heading=parent_headings[start],
            items=tuple(items),
            paragraphs=tuple(paragraphs),
            stats=tuple(stats),
        )


def _expand_citations(library: Library, section: Section) -> Section:
    """Expand the citations in `section`. The table calls of list items stay, to be rolled."""

    def expand_citation(citation: re.Match[str], keeps_tables: bool) -> str:
        if keeps_tables and citation["kind"] == "table":
            return citation[0]
        try:
            return resolve_citation(library, citation)[0]
        except CitationError:  # validate_references reports it
            return citation[0]

    def expand_texts(texts: Sequence[str], keeps_tables: bool) -> tuple[str, ...]:
        expand = partial(expand_citation, keeps_tables=keeps_tables)
        return tuple(CITATION_PATTERN.sub(expand, text) for text in texts)

    items = expand_texts(section.items, keeps_tables=True)
    return replace(section, items=items, paragraphs=expand_texts(section.paragraphs, False))


def extract_sections(library: Library, outline: Outline) -> tuple[Section, ...]:
    """Return a section for each heading of each chapter, or one for a chapter with none."""
    return tuple(
        _expand_citations(library, section)
        for chapter, tokens in outline.documents
        for section in _extract_chapter_sections(chapter, tokens)
    )
