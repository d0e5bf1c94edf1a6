"""Detect a manuscript's title and byline, and move them from its text to its settings."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from markdown_it.token import Token

from glitchpress.compiler.loading.outline import HEADING_NUMBER_PATTERN
from glitchpress.compiler.markdown.parser import extract_plain_text, parse_inline, parse_markdown
from glitchpress.schemas.library import Chapter
from glitchpress.schemas.text import slugify

_SECTION_NAME_PATTERN = re.compile(
    r"(intro|preface|foreword|prologue|contents|chapter|part |rules$)", re.IGNORECASE
)
_BYLINE_PATTERN = re.compile(r"(?:\w+ (?:and \w+ )?)?by:? ([A-Z].{1,60})$", re.IGNORECASE)
_SEARCH_LENGTH = 4_000  # characters parsed at the start of the first chapter
_CHAPTER_CLASSES = {"part", "recto", "verso", "spread", "unlisted", "reference"}
_MAX_SUBTITLE_LINES = 4
_MAX_SUBTITLE_LINE_LENGTH = 60


def _is_unique_at_level(chapters: Sequence[Chapter], level: int) -> bool:
    """Return whether the later headings at `level` or above are absent or numbered."""
    pattern = re.compile(rf"^#{{1,{level}}}[^\S\n]+(.*)|^=+[ \t]*$", re.MULTILINE)
    headings: list[str] = []
    for chapter in chapters:
        headings += pattern.findall(chapter.markdown) or filter(None, [chapter.title])
    return all(HEADING_NUMBER_PATTERN.match(text) for text in headings[1:3])


def _parse_subtitle(tokens: Sequence[Token]) -> tuple[list[str], int] | None:
    """Return the lines and end line of the paragraph after the title, if it is a subtitle."""
    if len(tokens) <= 6 or tokens[3].type != "paragraph_open" or not tokens[3].map:
        return None
    content = tokens[4].content
    lines = [extract_plain_text(parse_inline(line)) for line in content.split("\n")]
    has_links_or_html = re.search(r"[\[<{]", content)
    has_sentence = any(
        len(line) > _MAX_SUBTITLE_LINE_LENGTH or line.endswith((".", ":", "!", "?"))
        for line in lines
    )
    if has_links_or_html or has_sentence or len(lines) > _MAX_SUBTITLE_LINES:
        return None
    return [line for line in lines if line], tokens[3].map[1]


def _is_chapter_opener(heading: Token, inline: Token) -> bool:
    """Return whether a heading has markup that a cover would lose."""
    has_design = not _CHAPTER_CLASSES.isdisjoint(str(heading.attrs.get("class", "")).split())
    has_objects = any(child.type in ("image", "footnote_ref") for child in inline.children or ())
    return has_design or has_objects or "data-image" in heading.attrs


def extract_title(
    chapters: Sequence[Chapter], settings: dict[str, Any]
) -> tuple[Chapter, dict[str, Any]]:
    """Return the first chapter with its title lines blanked, and `settings` with their text."""
    chapter = chapters[0]
    if chapter.title:
        return chapter, settings
    text_start = len(chapter.markdown) - len(chapter.markdown.lstrip())
    tokens = parse_markdown(chapter.markdown[: text_start + _SEARCH_LENGTH], chapter.file)
    if len(tokens) < 3 or tokens[0].type != "heading_open" or not tokens[0].map:
        return chapter, settings
    if _is_chapter_opener(tokens[0], tokens[1]):
        return chapter, settings

    heading, level = extract_plain_text(tokens[1]), int(tokens[0].tag[1])
    is_single_document_h1 = len(chapters) == 1 and level == 1
    if settings.get("is_web_page") and is_single_document_h1:
        settings = {**settings, "title": heading}  # a site generator's title is a menu label
    is_title = _is_unique_at_level(chapters, level)
    if explicit_title := settings.get("title"):
        is_title = is_title or slugify(explicit_title) == slugify(heading)
    elif is_single_document_h1 and not chapter.is_zine_text:
        is_title = is_title or not _SECTION_NAME_PATTERN.match(heading)
    if not heading or not is_title or HEADING_NUMBER_PATTERN.match(heading):
        return chapter, settings

    settings = {"title": heading, **settings}
    subtitle_lines = [] if slugify(settings["title"]) == slugify(heading) else [heading]
    start_line, end_line = tokens[0].map
    if subtitle := _parse_subtitle(tokens):
        paragraph_lines, end_line = subtitle
        subtitle_lines += paragraph_lines
    bylines = filter(None, map(_BYLINE_PATTERN.match, subtitle_lines))
    if authors := [byline[1] for byline in bylines]:
        settings.setdefault("authors", authors)
    if subtitle_lines:
        settings["subtitle"] = "\n".join(filter(None, (settings.get("subtitle"), *subtitle_lines)))
    lines = chapter.markdown.split("\n")
    lines[start_line:end_line] = [""] * len(lines[start_line:end_line])
    return replace(chapter, markdown="\n".join(lines)), settings
