"""Build a zine as one folded sheet, a booklet, pages in order, or files for a print service."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from glitchpress.compiler.html.i18n import get_direction
from glitchpress.compiler.pdf.edition import Edition
from glitchpress.compiler.pdf.folding import (
    MINI_PAGE_COUNT,
    PAGES_PER_SHEET,
    Flip,
    round_up_to_sheets,
)
from glitchpress.compiler.pdf.printers import Printer
from glitchpress.compiler.pdf.weasy.boxes import measure_fill_ratio
from glitchpress.compiler.views.paper import BOOK_SIZES, MM
from glitchpress.compiler.zine.fitting import (
    count_excess_words,
    fit_page_count,
    lay_out_mini,
    maximize_font_size,
)
from glitchpress.compiler.zine.layout import Arrangement, ZineLayout, ZineTypesetter
from glitchpress.compiler.zine.page_geometry import (
    MAX_FITTED_FONT_SIZE,
    MIN_FONT_SIZE,
    ZineGeometry,
    add_press_margins,
    create_half_sheet_geometry,
    create_mini_geometry,
)
from glitchpress.schemas.diagnostics import ContentError, RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count
lazy from glitchpress.compiler.pdf.finishing import prepare_for_printer
lazy from glitchpress.compiler.pdf.imposition import impose_booklet, impose_cover, impose_mini
lazy from glitchpress.compiler.pdf.page_order import reverse_booklet_pages
lazy from glitchpress.compiler.pdf.preflight import enforce_preflight

_MIN_LAST_PAGE_FILL = 0.25
_MAX_FITTED_PAGE_COUNT = 24  # in a longer zine, the blank pages allow no larger font size


type TrimSize = tuple[float, float]  # width and height in points


class ZineTooLongError(ContentError):
    """Signal that the text does not fit the eight pages of a mini zine."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Zine(Edition):
    """Hold a finished zine and the font size that was selected for it."""

    font_size: float


def _create_zine(
    typesetter: ZineTypesetter,
    layout: ZineLayout,
    pdf: bytes,
    page_count: int,
    instructions: str = "",
) -> Zine:
    warnings = typesetter.warnings
    return Zine(pdf, page_count, instructions, warnings=warnings, font_size=layout.font_size)


def _order_for_folding(library: Library, pdf: bytes) -> bytes:
    """Reverse a right-to-left zine, so that the same folds put its spine on the right."""
    return reverse_booklet_pages(pdf) if get_direction(library) == "rtl" else pdf


def _fill_pages(
    typesetter: ZineTypesetter, count_available_pages: Callable[[int], int]
) -> ZineLayout:
    """Enlarge the font to fill the pages that padding would otherwise leave blank."""
    arrangement = Arrangement(has_back_cover=True)
    smallest = typesetter.lay_out_pages(typesetter.geometry.min_font_size, arrangement)
    if smallest.page_count > _MAX_FITTED_PAGE_COUNT:
        return smallest
    layout = maximize_font_size(typesetter, smallest, count_available_pages(smallest.page_count))
    has_grown = layout.page_count > smallest.page_count
    if has_grown and measure_fill_ratio(layout.last_text_page) < _MIN_LAST_PAGE_FILL:
        layout = maximize_font_size(typesetter, smallest, layout.page_count - 1)
    return typesetter.justify_vertically(layout)


def lay_out_booklet(typesetter: ZineTypesetter) -> ZineLayout:
    """Return the layout that best fills a whole number of folded sheets."""
    return _fill_pages(typesetter, round_up_to_sheets)


def _lay_out_exactly(
    typesetter: ZineTypesetter, page_count: int, *, needs_back_cover: bool = False
) -> ZineLayout:
    layout = fit_page_count(typesetter, page_count, needs_back_cover=needs_back_cover)
    if layout.page_count > page_count:
        raise ContentError(
            f"The text is {format_count(layout.page_count - page_count, 'page')} too long for "
            f"--pages, even at {MIN_FONT_SIZE} pt. Increase --pages, or shorten the text."
        )
    return layout


def create_mini_typesetter(library: Library, paper: str) -> ZineTypesetter:
    """Return the typesetter for eight panels. The `fontsize` setting is its maximum size."""
    geometry = create_mini_geometry(paper)
    font_size = library.get_setting("fontsize") or geometry.max_font_size
    return ZineTypesetter(library, replace(geometry, max_font_size=font_size))


def create_page_geometry(
    library: Library, paper: str, page_count: int | None = None, trim_size: TrimSize | None = None
) -> ZineGeometry:
    """Return half a sheet, or `trim_size`. `page_count` overrides the `fontsize` setting."""
    geometry = create_half_sheet_geometry(paper)
    if trim_size:
        geometry = replace(geometry, width=trim_size[0], height=trim_size[1])
    if page_count:
        return replace(geometry, min_font_size=MIN_FONT_SIZE, max_font_size=MAX_FITTED_FONT_SIZE)
    if font_size := library.get_setting("fontsize"):
        return replace(geometry, min_font_size=font_size, max_font_size=font_size)
    return geometry


def build_mini_zine(library: Library, paper: str) -> Zine:
    """Build eight pages on one side of one sheet, or raise ZineTooLongError."""
    typesetter = create_mini_typesetter(library, paper)
    layout = lay_out_mini(typesetter)
    if layout is None:
        excess = format_count(count_excess_words(typesetter), "word")
        raise ZineTooLongError(
            f"{library.title} is too long for a mini zine's eight panels, even at "
            f"{MIN_FONT_SIZE} pt. Use --fold booklet, or shorten it by about {excess}."
        )
    sheet = impose_mini(_order_for_folding(library, typesetter.write_pdf(layout)), paper)
    return _create_zine(typesetter, layout, sheet.pdf, MINI_PAGE_COUNT, sheet.instructions)


def build_unfolded_zine(
    library: Library, paper: str, page_count: int | None = None, trim_size: TrimSize | None = None
) -> Zine:
    """Build a tagged PDF of pages in reading order."""
    geometry = create_page_geometry(library, paper, page_count, trim_size)
    typesetter = ZineTypesetter(library, geometry)
    layout = _lay_out_exactly(typesetter, page_count) if page_count else lay_out_booklet(typesetter)
    pdf = typesetter.write_pdf(layout, tagged=True)
    return _create_zine(typesetter, layout, pdf, layout.page_count)


def build_booklet_zine(
    library: Library, paper: str, flip: Flip, page_count: int | None = None
) -> Zine:
    """Build half-sheet pages that are imposed for folding and stapling."""
    typesetter = ZineTypesetter(library, create_page_geometry(library, paper, page_count))
    layout = _lay_out_exactly(typesetter, page_count) if page_count else lay_out_booklet(typesetter)
    pdf = _order_for_folding(library, typesetter.write_pdf(layout))
    booklet = impose_booklet(pdf, paper, flip, has_back_cover=True)
    page_count = PAGES_PER_SHEET * booklet.sheet_count
    return _create_zine(typesetter, layout, booklet.pdf, page_count, booklet.instructions)


def _lay_out_for_printer(
    library: Library, geometry: ZineGeometry, printer: Printer
) -> tuple[ZineTypesetter, ZineLayout, Printer]:
    """Return the layout and the requirements of its binding, which is stapled if possible."""
    binding, page_count = printer.stapled or printer, 0
    while True:  # more pages may require perfect binding and a wider gutter, which adds pages
        typesetter = ZineTypesetter(library, add_press_margins(geometry, binding, page_count))
        layout = _fill_pages(typesetter, binding.count_printable_pages)
        if binding.most_pages and layout.page_count > binding.most_pages:
            binding = printer
        page_count = binding.pad_page_count(layout.page_count)
        required_margin = add_press_margins(geometry, binding, page_count).inner_margin
        if required_margin <= typesetter.geometry.inner_margin:
            return typesetter, layout, binding


def _lay_out_exactly_for_printer(
    library: Library, geometry: ZineGeometry, printer: Printer, page_count: int
) -> tuple[ZineTypesetter, ZineLayout, Printer]:
    """Return the layout that `printer` pads to `page_count`, and its binding's requirements."""
    binding = printer.stapled or printer
    if binding.most_pages and page_count > binding.most_pages:
        binding = printer
    printed_count = page_count - binding.pad_page_count(1) + binding.count_printable_pages(1)
    if (valid_count := binding.pad_page_count(printed_count)) != page_count:
        raise RequestError(
            f"{binding.name} cannot bind {format_count(page_count, 'page')}. "
            f"Use --pages {valid_count}."
        )
    typesetter = ZineTypesetter(library, add_press_margins(geometry, binding, page_count))
    return typesetter, _lay_out_exactly(typesetter, printed_count, needs_back_cover=True), binding


def build_press_zine(
    library: Library,
    paper: str,
    printer: Printer,
    icc: Path | None,
    spine_width: float | None,
    page_count: int | None = None,
    trim_size: TrimSize | None = None,
) -> Zine:
    """Build the files for `printer`. With a separate cover, the interior repeats both covers."""
    trim_size = trim_size or (BOOK_SIZES["a5"] if paper == "a4" else None)
    geometry = create_page_geometry(library, paper, page_count, trim_size)
    typesetter, layout, binding = (
        _lay_out_exactly_for_printer(library, geometry, printer, page_count)
        if page_count
        else _lay_out_for_printer(library, geometry, printer)
    )
    pdf, page_count = typesetter.write_pdf(layout), binding.pad_page_count(layout.page_count)
    interior = prepare_for_printer(
        pdf, binding, icc=icc, has_back_cover=not binding.separate_cover, rich_black=False
    )
    warnings = enforce_preflight(interior, binding, "the zine", library=library)
    is_perfect_bound = binding is printer
    binding_name = "perfect bound" if is_perfect_bound else "stapled (saddle stitched)"
    instructions = f"Checked against {binding.name}'s rules. Order it {binding_name}."
    instructions = f"{instructions} {binding.describe_padding(layout.page_count)}".rstrip()
    cover = b""
    if binding.separate_cover:
        if spine_width is None:
            spine_width = binding.compute_spine_width(page_count)
        cover = impose_cover(_order_for_folding(library, pdf), spine_width, binding.bleed)
        cover = prepare_for_printer(cover, binding, icc=icc, is_cover=True, rich_black=False)
        warnings += enforce_preflight(cover, binding, "the cover", is_cover=True, library=library)
        if is_perfect_bound:
            instructions += f" The spine is {spine_width / MM:.1f} mm; --spine sets another."
    zine = _create_zine(typesetter, layout, interior, page_count, instructions)
    return replace(zine, cover=cover, warnings=(*zine.warnings, *warnings))
