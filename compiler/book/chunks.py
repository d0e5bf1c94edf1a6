"""Lay out a chunk: the pages of one part, which a worker process renders as one fragment."""

import json
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from html import escape
from pathlib import Path
from typing import Any

from glitchpress.compiler.book.copyfitting import FittedDocument, fit_chapter
from glitchpress.compiler.book.findings import Finding, inspect_chapter
from glitchpress.compiler.book.ornaments import draw_ornaments
from glitchpress.compiler.book.parts import Fit, Part
from glitchpress.compiler.loading.file_signatures import FileSignatures, are_signatures_current
from glitchpress.compiler.pdf.linking.fragments import Fragment
from glitchpress.compiler.pdf.weasy.boxes import (
    POINTS_PER_PIXEL,
    list_bleeding_edges,
    measure_content_extent,
    remove_nested_links,
    set_bleed,
)
from glitchpress.compiler.pdf.weasy.engine import LayoutEngine
from glitchpress.compiler.pdf.weasy.source_boxes import SourceBox, list_source_boxes
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.theme import Theme

_COVER_OVERFLOW_TOLERANCE = 0.03  # fraction of the page height


@dataclass(frozen=True, slots=True)
class LayoutConfig:
    """Hold the inputs that all chunks of a book share. Lengths are in points."""

    css: str
    user_stylesheets: tuple[Path, ...]
    readable_paths: tuple[Path, ...]
    language: str
    direction: str
    content_height: float
    bleed: float
    theme: Theme = field(hash=False)
    # Invalidates the preview's chunks. The disk cache uses `Chunk.file_signatures` instead.
    asset_mtimes: tuple[int, ...] = field(default=(), repr=False)


@dataclass(frozen=True, slots=True)
class ChunkJob:
    """Describe the layout of one chunk. Equal jobs have one `repr`, and produce equal chunks."""

    config: LayoutConfig
    part: Part
    is_tagged: bool = False


@dataclass(frozen=True, slots=True)
class Chunk:
    """Hold the result of a ChunkJob."""

    fragment: Fragment
    page_count: int
    anchors: dict[str, tuple[int, float]]  # page index, and points from the top of that page
    warnings: tuple[str, ...] = ()
    fit: Fit = field(default_factory=Fit)
    bleeding_edges: tuple[set[str], ...] = ()  # for each page, from `list_bleeding_edges`
    findings: tuple[Finding, ...] = ()
    source_boxes: tuple[tuple[SourceBox, ...], ...] = ()  # by page, if they were requested
    file_signatures: FileSignatures = field(default_factory=dict)  # of the files that it read


@lru_cache(maxsize=2)
def _get_cached_engine(config: LayoutConfig) -> LayoutEngine:
    return LayoutEngine(config.css, config.user_stylesheets, config.readable_paths)


def get_layout_engine(config: LayoutConfig) -> LayoutEngine:
    """Return the engine for `config`, which is reused until a stylesheet or font changes."""
    if not are_signatures_current(_get_cached_engine(config).stylesheet_signatures):
        _get_cached_engine.cache_clear()
    return _get_cached_engine(config)


def render_part_html(config: LayoutConfig, part: Part, fit: Fit) -> str:
    """Return `part` as an HTML document with the adjustments of `fit`."""
    style = f"--art-growth:{fit.art_growth * config.content_height:.1f}pt"
    limits = json.dumps(fit.page_limits)
    class_names = escape(f"{part.body_class} {fit.spacing_class}")
    return (
        f'<!doctype html><html lang="{config.language}" dir="{config.direction}" data-adaptive'
        f' data-page-limits="{limits}" data-role="{part.role}">'
        f'<body class="{class_names}" style="{style}">{part.html}'
    )


def _lay_out_document(config: LayoutConfig, part: Part, fit: Fit) -> Any:
    return get_layout_engine(config).lay_out_html(render_part_html(config, part, fit))


def _lay_out_part(config: LayoutConfig, part: Part) -> FittedDocument:
    part = replace(part, html=draw_ornaments(part.html, config.theme))
    if part.role == "chapter":
        return fit_chapter(part, partial(_lay_out_document, config, part))
    document = _lay_out_document(config, part, Fit())
    if part.role == "cover":
        content_top, _ = measure_content_extent(document.pages[0])
        if content_top < -_COVER_OVERFLOW_TOLERANCE:
            raise ContentError(
                "the title, subtitle or blurb is too long for the cover. Shorten it."
            )
    return FittedDocument(document, Fit(), [1] * len(document.pages))


def render_chunk(job: ChunkJob, *, track_sources: bool = False) -> Chunk:
    """Lay out the part of `job`, and draw its pages."""
    engine = get_layout_engine(job.config)
    engine.reset()
    result = _lay_out_part(job.config, job.part)
    pages = result.document.pages
    anchors: dict[str, tuple[int, float]] = {}
    for page_index, page in enumerate(pages):
        remove_nested_links(page)
        set_bleed(page, job.config.bleed)
        for anchor, (_, top, *_) in page.anchors.items():
            anchors.setdefault(anchor, (page_index, top * POINTS_PER_PIXEL))
    findings = tuple(inspect_chapter(job.part, result)) if job.part.role == "chapter" else ()
    fragment = engine.write_fragment(result.document, tagged=job.is_tagged)
    return Chunk(
        fragment,
        len(pages),
        anchors,
        warnings=tuple(dict.fromkeys(engine.warnings)),
        fit=result.fit,
        bleeding_edges=tuple(map(list_bleeding_edges, pages)),
        findings=findings,
        source_boxes=tuple(map(list_source_boxes, pages)) if track_sources else (),
        file_signatures=dict(engine.file_signatures),
    )
