"""Render a book's content, and the layout jobs for given page numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import batched
from typing import override
from urllib.parse import quote

from glitchpress.compiler.book.chapters import REFERENCE_FONT_SIZE, render_chapter_parts
from glitchpress.compiler.book.chunks import Chunk, ChunkJob, LayoutConfig
from glitchpress.compiler.book.covers import render_cover_page
from glitchpress.compiler.book.generated_pages import (
    CONTENTS_ANCHOR,
    INDEX_ANCHOR,
    render_contents,
    render_credits,
    render_footers,
    render_front_matter,
    render_index,
    select_contents_entries,
)
from glitchpress.compiler.book.layout import BookLayout
from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.page_references import PageReferenceResolver
from glitchpress.compiler.book.parts import TEMPLATE_DIRECTORY, Part
from glitchpress.compiler.book.runner import BookRunner
from glitchpress.compiler.book.structure import Heading, arrange_sections, collect_headings
from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.i18n import (
    CONTINUED_LABELS,
    get_direction,
    get_labels,
    get_language,
    select_translation,
)
from glitchpress.compiler.html.renderer import render_document
from glitchpress.compiler.html.sections import Section
from glitchpress.compiler.html.symbol_fonts import render_symbol_font_faces
from glitchpress.compiler.html.templating import render_stylesheet
from glitchpress.compiler.loading.source_reader import TEXT_SOURCE_SUFFIXES
from glitchpress.compiler.pdf.weasy.engine import list_readable_paths
from glitchpress.schemas.library import Library

LINK_SCHEME = "glitchpress:"
_MAX_FOREWORD_LENGTH = 900  # characters before the first heading that fit on the credits page
_FOOTERS_PER_CHUNK = 32
_TYPICAL_CONTENTS_PAGES = 2


class BookAssetResolver(AssetResolver):
    """Resolve assets for a book whose links can cross chunks."""

    @override
    def get_href(self, anchor: str) -> str:
        """Return a placeholder URL that `merge_chunks` converts to a PDF destination."""
        return LINK_SCHEME + quote(anchor)


def create_layout_config(
    library: Library, geometry: PageGeometry, page_width: float | None = None
) -> LayoutConfig:
    """Return the layout inputs for `library`; `page_width` overrides `geometry.width`."""
    css = render_stylesheet(
        TEMPLATE_DIRECTORY,
        "book.css",
        geometry.theme,
        geometry=geometry,
        page_width=page_width or geometry.width,
        reference_font_size=REFERENCE_FONT_SIZE,
        continued_label=select_translation(library, CONTINUED_LABELS),
        hyphenate=bool(library.get_setting("language")),
    )
    files = (*library.source_files, *geometry.theme.stylesheets)
    assets = [file for file in files if file.suffix.lower() not in TEXT_SOURCE_SUFFIXES]
    return LayoutConfig(
        css=css + render_symbol_font_faces(library),
        user_stylesheets=geometry.theme.stylesheets,
        readable_paths=list_readable_paths(library),
        language=get_language(library),
        direction=get_direction(library),
        content_height=geometry.content_height,
        bleed=geometry.bleed,
        theme=geometry.theme,
        asset_mtimes=tuple(file.stat().st_mtime_ns for file in assets if file.exists()),
    )


@dataclass(frozen=True, slots=True)
class BookContent:
    """Hold the content that does not depend on page numbers."""

    library: Library
    geometry: PageGeometry
    config: LayoutConfig
    front_matter: tuple[Part, ...]
    references: PageReferenceResolver  # holds the chapters
    back_matter: tuple[Part, ...]
    headings: list[Heading]
    index: Mapping[str, Sequence[str]]

    def create_jobs(self, page_numbers: Mapping[str, int]) -> list[ChunkJob]:
        """Return the jobs in page order, with whichever `page_numbers` are known."""
        resolver = BookAssetResolver(self.geometry.theme)
        labels = get_labels(self.library)
        jobs = [ChunkJob(self.config, part) for part in self.front_matter]
        entries = select_contents_entries(self.headings, self.library.get_setting("toc_depth"))
        if len(entries) > 1:
            contents = render_contents(
                entries, page_numbers, labels["contents"], resolver, self.geometry
            )
            jobs.append(ChunkJob(self.config, contents))
        jobs += [ChunkJob(self.config, part) for part in self.references.list_parts(page_numbers)]
        if self.index:
            index = render_index(
                self.index,
                page_numbers,
                labels["index"],
                resolver,
                self.geometry,
                self.config.language,
            )
            jobs.append(ChunkJob(self.config, index))
        jobs += [ChunkJob(self.config, part) for part in self.back_matter]
        return [replace(job, is_tagged=self.geometry.is_tagged) for job in jobs]

    def fill_page_references(
        self, jobs: Sequence[ChunkJob], chunks: Mapping[ChunkJob, Chunk], layout: BookLayout
    ) -> dict[ChunkJob, Chunk] | None:
        """Return `chunks` with the page numbers of `layout`, or None if one needs another pass."""
        chapter_jobs = [job for job in jobs if job.part.role in ("chapter", "part")]
        chapter_chunks = [chunks[job] for job in chapter_jobs]
        filled_chunks = self.references.fill_chunks(chapter_chunks, layout.page_numbers)
        if filled_chunks is None:
            return None
        return {**chunks, **dict(zip(chapter_jobs, filled_chunks, strict=True))}

    def create_footer_jobs(self, layout: BookLayout) -> list[ChunkJob]:
        """Return the jobs for the footers of `layout.numbered_pages`."""
        contents = Heading(1, get_labels(self.library)["contents"], CONTENTS_ANCHOR)
        page_numbers = layout.page_numbers
        chapters = [
            heading
            for heading in (contents, *self.headings)
            if heading.level <= 1 and heading.anchor in page_numbers
        ]
        jobs = []
        for batch in batched(layout.numbered_pages, _FOOTERS_PER_CHUNK, strict=False):
            part = render_footers(self.geometry, self.library.title, chapters, page_numbers, batch)
            jobs.append(ChunkJob(self.config, part))
        return jobs


def _is_foreword(section: Section) -> bool:
    return (
        not section.title
        and section.character_count < _MAX_FOREWORD_LENGTH
        and not any(section.iter_headings())
    )


def render_content(library: Library, geometry: PageGeometry, runner: BookRunner) -> BookContent:
    """Render everything that does not depend on page numbers, and let `runner` start on it."""
    config = create_layout_config(library, geometry)
    runner.prepare_layout(config)
    resolver = BookAssetResolver(geometry.theme)
    labels = get_labels(library)
    document = render_document(library, resolver, track_lines=True)
    sections, foreword_html = document.sections, ""
    if len(sections) > 1 and _is_foreword(sections[0]):
        foreword_html, sections = sections[0].html, sections[1:]
    sections = arrange_sections(sections)
    headings = collect_headings(sections, library.title)
    parts = []
    for part in render_chapter_parts(sections, geometry, library.title, labels, runner):
        parts.append(part)
        if not part.has_page_references:
            runner.prefetch_chunk(ChunkJob(config, part, geometry.is_tagged))
    if document.index:
        headings.append(Heading(1, labels["index"], INDEX_ANCHOR))
    mark_notes = library.find_mark_notes("\n".join(part.html for part in parts))
    credits_page = render_credits(library, resolver, mark_notes, foreword_html)
    front_matter = tuple(render_front_matter(library, geometry, resolver, credits_page))
    first_page_number = len(front_matter) + _TYPICAL_CONTENTS_PAGES + 1
    return BookContent(
        library,
        geometry,
        config,
        front_matter=front_matter,
        references=PageReferenceResolver(parts, geometry, first_page_number),
        back_matter=(render_cover_page(library, geometry, "back"),) if geometry.has_covers else (),
        headings=headings,
        index=document.index,
    )
