"""Render a zine's pages in reading order: a mini zine if the text fits one, else a booklet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from glitchpress.compiler.builders.editions import require_chapters
from glitchpress.compiler.builders.metadata import MetadataOptions, apply_metadata
from glitchpress.compiler.builders.zine import DEFAULT_ZINE_THEME
from glitchpress.compiler.html.i18n import get_direction
from glitchpress.compiler.pdf.weasy.engine import LayoutEngine, list_readable_paths
from glitchpress.compiler.pdf.weasy.source_boxes import list_source_boxes
from glitchpress.compiler.preview.changes import (
    count_added_lines,
    find_changed_regions,
    resolve_embeds,
    trim_overflow,
)
from glitchpress.compiler.preview.documents import (
    PreviewDocument,
    PreviewPage,
    ReportItem,
)
from glitchpress.compiler.preview.excerpts import Excerpt, render_excerpt, select_excerpt
from glitchpress.compiler.preview.source_maps import PageBoxes, read_html_pages
from glitchpress.compiler.preview.tasks import RebuildTask
from glitchpress.compiler.zine.editions import (
    create_mini_typesetter,
    create_page_geometry,
    lay_out_booklet,
)
from glitchpress.compiler.zine.fitting import count_excess_words, lay_out_mini
from glitchpress.compiler.zine.layout import Arrangement, ZineLayout, ZineTypesetter
from glitchpress.compiler.zine.page_geometry import (
    ZineGeometry,
)
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count

_PAPER = "a4"


@dataclass(frozen=True, slots=True)
class _ZineFit:
    """Hold the choices of a full layout, which a draft repeats."""

    geometry: ZineGeometry
    font_size: float
    arrangement: Arrangement


@dataclass(frozen=True, slots=True)
class _LaidOutZine:
    document: PreviewDocument
    source_boxes: Sequence[PageBoxes]
    fit: _ZineFit
    excess_word_count: int  # for a mini zine


def _select_layout(library: Library) -> tuple[ZineTypesetter, ZineLayout, int]:
    """Return the layout that `build` selects, and the words by which it exceeds a mini zine."""
    mini_typesetter = create_mini_typesetter(library, _PAPER)
    if layout := lay_out_mini(mini_typesetter):
        return mini_typesetter, layout, 0
    typesetter = ZineTypesetter(library, create_page_geometry(library, _PAPER))
    return typesetter, lay_out_booklet(typesetter), count_excess_words(mini_typesetter)


def _lay_out_zine(library: Library) -> _LaidOutZine:
    typesetter, layout, excess_word_count = _select_layout(library)
    source_boxes = [list_source_boxes(page) for page in layout.pages]
    fold = "Booklet" if excess_word_count else "Mini zine"
    document = PreviewDocument(
        library.title,
        read_html_pages(library, typesetter.write_pdf(layout), source_boxes),
        summary=f"{fold} in {layout.font_size:g} pt type, shown in reading order.",
        warnings=typesetter.warnings,
        is_bound=True,
        is_rtl=get_direction(library) == "rtl",
    )
    fit = _ZineFit(typesetter.geometry, layout.font_size, layout.arrangement)
    return _LaidOutZine(document, source_boxes, fit, excess_word_count)


@lru_cache(maxsize=1)
def _get_draft_engine(
    css: str, stylesheets: tuple[Path, ...], readable_paths: tuple[Path, ...], _mtimes: object
) -> LayoutEngine:
    return LayoutEngine(css, stylesheets, readable_paths)


def _render_zine_draft(library: Library, fit: _ZineFit, excerpt: Excerpt) -> list[PreviewPage]:
    typesetter = ZineTypesetter(resolve_embeds(library), fit.geometry)
    # Sentence breaks are positions in the previous text.
    html = typesetter.render_html(fit.font_size, replace(fit.arrangement, sentence_breaks={}))
    stylesheets = library.theme.stylesheets
    mtimes = tuple(path.stat().st_mtime_ns for path in stylesheets)
    engine = _get_draft_engine(typesetter.css, stylesheets, list_readable_paths(library), mtimes)
    blank_page_count = excerpt.page_indexes.start
    return render_excerpt(library, engine, html, excerpt, blank_page_count=blank_page_count)


class ZineRenderer:
    """Render the zine that `glitchpress build` publishes, with the metadata of `options`."""

    def __init__(self, options: MetadataOptions) -> None:
        self._options = options
        self._latest: tuple[Library, _LaidOutZine] | None = None
        self._has_fitted_mini = False

    def iter_drafts(self, library: Library, task: RebuildTask) -> Iterator[PreviewDocument]:
        """Yield the latest document with the changed pages at its font size, not justified."""
        if self._latest is None:
            return
        previous, zine = self._latest
        changes = find_changed_regions(zine.document.pages, previous, library)
        if not changes:
            return
        added_line_count = max(0, sum(count_added_lines(library, previous).values()))
        changed_indexes = [page_index for page_index, _ in changes]
        excerpt = select_excerpt(zine.source_boxes, changed_indexes, added_line_count)
        library = apply_metadata(library, self._options, DEFAULT_ZINE_THEME)
        future = task.draft_pool.submit(_render_zine_draft, library, zine.fit, excerpt)
        if drafts := task.wait_for_result(future):
            indexes = excerpt.page_indexes
            pages = trim_overflow(drafts, len(indexes), library, previous)
            yield zine.document.replace_pages(indexes.start, len(indexes), pages)

    def render_document(self, library: Library, task: RebuildTask) -> PreviewDocument:
        """Return the pages that a build of `library` prints, before imposition."""
        require_chapters(library, "zine")
        library = apply_metadata(library, self._options, DEFAULT_ZINE_THEME)
        zine = task.wait_for_result(task.layout_pool.submit(_lay_out_zine, library))
        if self._latest is None:  # warms up the draft worker, so that the first edit is fast
            excerpt = select_excerpt(zine.source_boxes, [1], 0)
            task.draft_pool.submit(_render_zine_draft, library, zine.fit, excerpt)
        self._latest = library, zine
        if not zine.excess_word_count:
            self._has_fitted_mini = True
            return zine.document
        excess = f"about {format_count(zine.excess_word_count, 'word')} too long"
        if not self._has_fitted_mini:  # its author may intend a booklet
            return replace(zine.document, report=[ReportItem(f"For a mini zine, it is {excess}.")])
        warning = f"the text no longer fits a mini zine: it is {excess}. This is now a booklet."
        return replace(zine.document, warnings=(*zine.document.warnings, warning))
