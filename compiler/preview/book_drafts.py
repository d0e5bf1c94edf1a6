"""Lay out the changed pages of a book, in a time that does not depend on the book's length.

A full layout always follows, and corrects what depends on other pages, such as note numbers.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from glitchpress.compiler.book.chapters import render_chapter_parts
from glitchpress.compiler.book.chunks import LayoutConfig, get_layout_engine, render_part_html
from glitchpress.compiler.book.content import BookAssetResolver
from glitchpress.compiler.book.ornaments import draw_ornaments
from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.parts import Fit, Part
from glitchpress.compiler.book.runner import DEFAULT_RUNNER
from glitchpress.compiler.html.i18n import get_labels
from glitchpress.compiler.html.renderer import render_document
from glitchpress.compiler.preview.changes import resolve_embeds
from glitchpress.compiler.preview.documents import PreviewPage
from glitchpress.compiler.preview.excerpts import Excerpt, render_excerpt
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.library import Chapter, Library
from glitchpress.schemas.text import slugify

_FENCE_OR_HEADING_PATTERN = re.compile(
    r"^(```|~~~).*?(?:^\1|\Z)|^(?P<marker>#{1,6})[ \t]", re.MULTILINE | re.DOTALL
)
_LINK_FRAGMENT_PATTERN = re.compile(r"\]\([^()#\s]*#([^()\s]+)\)")


@dataclass(frozen=True, slots=True)
class BookDraftJob:
    """Describe the draft of some pages of one part, such as a chapter."""

    library: Library  # with only the chapters that `select_chapters` returns for `part`
    geometry: PageGeometry
    config: LayoutConfig
    page_numbers: Mapping[str, int]
    part: Part  # as it was in the latest full layout
    fit: Fit
    excerpt: Excerpt


def _scan_headings(markdown: str) -> Iterator[tuple[int, int]]:
    """Yield the level and line index of each heading, without the cost of parsing."""
    line_index = offset = 0
    for match in _FENCE_OR_HEADING_PATTERN.finditer(markdown):
        if match["marker"]:
            line_index += markdown.count("\n", offset, match.start())
            offset = match.start()
            yield len(match["marker"]), line_index


def _slice_chapter(chapter: Chapter, starts: Sequence[int], lines: Sequence[int]) -> Chapter:
    """Return the sections that contain `lines`. `starts` has the line index of each section."""
    start = max((index for index in starts if index < min(lines)), default=0)
    stop = min((index for index in starts if index >= max(lines)), default=None)
    markdown = "\n" * start + "\n".join(chapter.markdown.split("\n")[start:stop])
    if start and (chapter.title or start > starts[0]):  # these belong to the file's first heading
        chapter = replace(chapter, title="", classes=(), image=None)
    return replace(chapter, markdown=markdown)


def select_chapters(
    chapters: Sequence[Chapter], locations: Sequence[SourceLocation], line_shifts: Mapping[str, int]
) -> tuple[Chapter, ...]:
    """Return the sections of `chapters` at `locations`, with their line numbers unchanged.

    `line_shifts` has the number of lines by which each file has grown since `locations` applied.
    """
    headings = {chapter.file: list(_scan_headings(chapter.markdown)) for chapter in chapters}
    levels = [level for file_headings in headings.values() for level, _ in file_headings]
    top_level = 1 if any(chapter.title for chapter in chapters) else min(levels, default=1)
    lines_by_file = {
        file: [location.line for location in group]
        for file, group in groupby(sorted(locations), lambda location: location.file)
    }
    selected = []
    for chapter in chapters:
        if lines := lines_by_file.get(chapter.file):
            starts = [index for level, index in headings[chapter.file] if level <= top_level]
            last_line = lines[-1] + line_shifts.get(chapter.file, 0)
            selected.append(_slice_chapter(chapter, starts, (lines[0], max(lines[0], last_line))))
    return tuple(selected)


def _create_link_stubs(chapters: Sequence[Chapter], anchors: Collection[str]) -> list[Chapter]:
    """Return a stub chapter with the link targets of `chapters`, so that their links resolve."""
    text = "".join(chapter.markdown for chapter in chapters)
    fragments = dict.fromkeys(map(slugify, _LINK_FRAGMENT_PATTERN.findall(text)))
    headings = "".join(f"###### {fragment}\n" for fragment in fragments if fragment in anchors)
    if not headings:
        return []
    first = chapters[0]
    level = 1 if first.title else min((level for level, _ in _scan_headings(text)), default=1)
    return [Chapter(first.file, f"{'#' * level} -\n{headings}", first.root_directory)]


def _render_part(job: BookDraftJob) -> Part | None:
    """Return the current version of `job.part`, or None if the book's structure has changed."""
    stubs = _create_link_stubs(job.library.chapters, job.page_numbers)
    library = resolve_embeds(replace(job.library, chapters=(*job.library.chapters, *stubs)))
    resolver = BookAssetResolver(job.geometry.theme)
    sections = render_document(library, resolver, track_lines=True).sections
    sections = sections[: len(sections) - len(stubs)]
    labels = get_labels(library)
    for part in render_chapter_parts(sections, job.geometry, library.title, labels, DEFAULT_RUNNER):
        if part.body_class == job.part.body_class and part.locations[:1] == job.part.locations[:1]:
            part = replace(part, html=draw_ornaments(part.html, job.geometry.theme))
            return part.fill_page_numbers(job.page_numbers)
    return None


def render_book_draft(job: BookDraftJob) -> list[PreviewPage]:
    """Return the pages of `job.excerpt`, or none if they cannot be laid out alone."""
    part = _render_part(job)
    if part is None:
        return []
    engine = get_layout_engine(job.config)
    # Page limits apply by page index, and would hide text that the edit has added.
    html = render_part_html(job.config, part, replace(job.fit, page_limits=()))
    return render_excerpt(job.library, engine, html, job.excerpt, locations=part.locations)
