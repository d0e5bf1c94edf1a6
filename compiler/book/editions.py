"""Build a book's screen, home, booklet and print-service editions."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

lazy import pypdfium2

from glitchpress.compiler.book.chunks import ChunkJob
from glitchpress.compiler.book.content import create_layout_config
from glitchpress.compiler.book.covers import render_wraparound_cover
from glitchpress.compiler.book.layout import BookLayout
from glitchpress.compiler.book.page_geometry import (
    PageGeometry,
    create_booklet_geometry,
    create_page_geometry,
)
from glitchpress.compiler.book.pagination import lay_out_book
from glitchpress.compiler.book.pdf_merge import finalize_chunk, merge_chunks
from glitchpress.compiler.book.report import list_layout_issues
from glitchpress.compiler.book.runner import DEFAULT_RUNNER, BookRunner
from glitchpress.compiler.pdf.edition import Edition
from glitchpress.compiler.pdf.folding import Flip
from glitchpress.compiler.views.paper import INCH, MM
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.book.spreads import extract_excerpt, impose_spreads
lazy from glitchpress.compiler.pdf.finishing import prepare_for_printer
lazy from glitchpress.compiler.pdf.imposition import impose_booklet
lazy from glitchpress.compiler.pdf.page_order import reverse_booklet_pages
lazy from glitchpress.compiler.pdf.preflight import enforce_preflight
lazy from glitchpress.compiler.pdf.printers import Printer, get_printer

_MIN_SPINE_TEXT_WIDTH = 4 * MM
_MAX_PREVIEW_TEXT_PAGES = 8
_COVER_PIXEL_HEIGHT = 2_000


class BookOptions(NamedTuple):
    """Hold the already validated options of `build_book`."""

    edition: str = "screen"  # "screen", "home", "booklet" or a printer id
    size: str | None = None  # None selects the library's `size` setting
    spreads: bool = False
    paper: str = "a4"
    flip: Flip = "short"
    spine: float | None = None  # width in points; None computes it from the page count
    icc: Path | None = None


class StoreFiles(NamedTuple):
    """Hold the files of an online store's listing."""

    screen: Edition
    printer_friendly: Edition
    spreads_pdf: bytes
    preview_pdf: bytes
    preview_page_count: int
    cover_png: bytes


def _create_edition(library: Library, layout: BookLayout, geometry: PageGeometry) -> Edition:
    warnings = dict.fromkeys(warning for chunk in layout.chunks for warning in chunk.warnings)
    pdf = merge_chunks(library, layout, geometry)
    issues = tuple(map(str, list_layout_issues(layout)))
    return Edition(pdf, len(layout.page_parts), warnings=tuple(warnings), layout_issues=issues)


def _build_edition(library: Library, geometry: PageGeometry, runner: BookRunner) -> Edition:
    return _create_edition(library, lay_out_book(library, geometry, runner), geometry)


def _build_booklet_edition(library: Library, options: BookOptions, runner: BookRunner) -> Edition:
    geometry = create_booklet_geometry(library, options.paper)
    edition = _build_edition(library, geometry, runner)
    pdf = reverse_booklet_pages(edition.pdf) if geometry.is_rtl else edition.pdf
    imposition = impose_booklet(pdf, options.paper, options.flip, has_back_cover=True)
    return replace(edition, pdf=imposition.pdf, instructions=imposition.instructions)


def _lay_out_for_printer(
    library: Library, geometry: PageGeometry, printer: Printer, runner: BookRunner
) -> tuple[BookLayout, PageGeometry]:
    """Lay out the interior, widening the inner margin until `printer` accepts it."""
    geometry = replace(geometry, bleed=max(printer.bleed, INCH / 8), has_covers=False)
    while True:  # a wider margin adds pages, which can raise the required margin again
        layout = lay_out_book(library, geometry, runner)
        required_margin = printer.get_inside_margin(printer.pad_page_count(len(layout.page_parts)))
        if required_margin <= geometry.inner_margin:
            return layout, geometry
        geometry = replace(geometry, inner_margin=required_margin + 0.5 * MM)


def _build_press_edition(
    library: Library, geometry: PageGeometry, options: BookOptions, runner: BookRunner
) -> Edition:
    printer = get_printer(options.edition)
    layout, geometry = _lay_out_for_printer(library, geometry, printer, runner)
    interior = _create_edition(library, layout, geometry)
    binding = printer.select_binding(interior.page_count)
    is_stapled, printer = binding is not printer, binding
    page_count = printer.pad_page_count(interior.page_count)
    warnings = list(interior.warnings)

    spine_width = options.spine
    if spine_width is None:
        spine_width = printer.compute_spine_width(page_count)
    has_spine_text = page_count >= printer.spine_text_pages and spine_width >= _MIN_SPINE_TEXT_WIDTH
    cover = render_wraparound_cover(
        library,
        geometry,
        spine_width,
        has_spine_text=has_spine_text,
        barcode_size=printer.barcode_box,
    )
    cover_config = create_layout_config(library, geometry, 2 * geometry.width + spine_width)
    [cover_chunk] = runner.render_chunks([ChunkJob(cover_config, cover)])
    cover_pdf = finalize_chunk(cover_chunk, library)

    def prepare_pdf(pdf: bytes, *, is_cover: bool) -> bytes:
        pdf = prepare_for_printer(pdf, printer, icc=options.icc, is_cover=is_cover)
        label = "the cover" if is_cover else "the book"
        warnings.extend(enforce_preflight(pdf, printer, label, is_cover=is_cover, library=library))
        return pdf

    instructions = (
        f"Checked against {printer.name}'s rules. The spine is {spine_width / MM:.1f} mm."
    )
    if options.spine is None:
        instructions += " If the printer's template differs, give --spine."
    if is_stapled:
        instructions += " Order it stapled (saddle stitched)."
    instructions = f"{instructions} {printer.describe_padding(interior.page_count)}".rstrip()
    return Edition(
        pdf=prepare_pdf(interior.pdf, is_cover=False),
        page_count=page_count,
        instructions=instructions,
        cover=prepare_pdf(cover_pdf, is_cover=True),
        layout_issues=interior.layout_issues,
        warnings=tuple(warnings),
    )


def build_book(
    library: Library, options: BookOptions, runner: BookRunner = DEFAULT_RUNNER
) -> Edition:
    """Build the edition that `options` selects, laying out its chunks with `runner`."""
    geometry = create_page_geometry(library, options.size)
    match options.edition:
        case "screen":
            geometry = replace(geometry, is_tagged=not options.spreads)
            edition = _build_edition(library, geometry, runner)
        case "home":
            edition = _build_edition(library, geometry.to_printer_friendly(), runner)
            if not options.spreads:
                instructions = "Print at 100%, on both sides, flipping on the long edge."
                edition = replace(edition, instructions=instructions)
        case "booklet":
            return _build_booklet_edition(library, options, runner)
        case _:
            return _build_press_edition(library, geometry, options, runner)
    if options.spreads:
        return replace(edition, pdf=impose_spreads(edition.pdf, is_rtl=geometry.is_rtl))
    return edition


def _count_preview_pages(layout: BookLayout) -> int:
    """Return the length of the front matter and the first pages of text, at most half of them."""
    numbers = [number for number, part in enumerate(layout.page_parts, 1) if part.role == "chapter"]
    text_page_count = min(_MAX_PREVIEW_TEXT_PAGES, len(numbers) // 2)
    return numbers[max(text_page_count - 1, 0)] if numbers else 1


def _render_cover_png(pdf: bytes) -> bytes:
    buffer = BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        page.render(_COVER_PIXEL_HEIGHT / page.get_height()).to_pil().save(buffer, "PNG")
    return buffer.getvalue()


def build_store_files(library: Library, options: BookOptions, runner: BookRunner) -> StoreFiles:
    """Build the files of a store listing, laying out the chunks with `runner`."""
    geometry = create_page_geometry(library, options.size)
    tagged_geometry = replace(geometry, is_tagged=True)
    layout = lay_out_book(library, tagged_geometry, runner)
    untagged_pdf = merge_chunks(library, layout, geometry)
    preview_page_count = _count_preview_pages(layout)
    return StoreFiles(
        screen=_create_edition(library, layout, tagged_geometry),
        printer_friendly=_build_edition(library, geometry.to_printer_friendly(), runner),
        spreads_pdf=impose_spreads(untagged_pdf, is_rtl=geometry.is_rtl),
        preview_pdf=extract_excerpt(untagged_pdf, preview_page_count),
        preview_page_count=preview_page_count,
        cover_png=_render_cover_png(untagged_pdf),
    )
