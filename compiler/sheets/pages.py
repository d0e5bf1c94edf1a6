"""Render a sheet template at the largest font size that fits each page."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.flowables import Flowable, VBox, paginate
from glitchpress.compiler.canvas.forms import FieldPlacement
from glitchpress.compiler.canvas.headings import build_footer
from glitchpress.compiler.sheets.widgets import WidgetFactory
from glitchpress.compiler.views.paper import MM, PAPER_SIZES
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.canvas.acroform import render_fillable_pdf

_MARGIN = 11 * MM
_FONT_SIZES = (9.5, 9.25, 9, 8.75, 8.5, 8.25, 8, 7.75, 7.5)

type PageBuilder = Callable[[WidgetFactory, float, float], Flowable]  # widgets, width, height


@dataclass(frozen=True, slots=True)
class SheetTemplate:
    """Describe a sheet by the functions that build its pages."""

    title: str
    pages: Iterable[PageBuilder]
    is_landscape: bool = False
    is_form: bool = False
    print_instructions: str = ""


def _build_page_footer(widgets: WidgetFactory, command: str, width: float) -> Flowable:
    library = widgets.library
    mark_notes = " ".join(library.format_mark_notes(widgets.used_marks))
    notes = widgets.build_text(mark_notes, width, size=7, color="muted")
    return VBox([notes, build_footer(widgets.fonts, command, library.credit_line, width)], gap=2)


def _fit_page(
    build_page: PageBuilder,
    create_widgets: Callable[[float], WidgetFactory],
    width: float,
    height: float,
) -> tuple[WidgetFactory, Flowable]:
    """Return the page at the largest font size that fits, or else at the smallest."""

    @cache
    def lay_out_page(font_size: float) -> tuple[WidgetFactory, Flowable]:
        widgets = create_widgets(font_size)
        return widgets, build_page(widgets, width, height)

    def is_fitting(font_size: float) -> bool:
        return lay_out_page(font_size)[1].height <= height

    # Most pages fit at the first size, so it is tried before the binary search.
    index = 0
    if not is_fitting(_FONT_SIZES[0]):
        index = bisect_left(_FONT_SIZES, True, 1, len(_FONT_SIZES) - 1, key=is_fitting)
    return lay_out_page(_FONT_SIZES[index])


def render_sheet(
    library: Library, template: SheetTemplate, paper: str, command: str
) -> tuple[bytes, int]:
    """Return the PDF and its page count. Content too tall at any font size adds pages."""
    short_side, long_side = PAPER_SIZES[paper]
    page_size = (long_side, short_side) if template.is_landscape else (short_side, long_side)
    title = f"{library.title}: {template.title}"
    document = Document(library.theme, page_size, title, ", ".join(library.authors))
    width = document.width - 2 * _MARGIN
    bottom = document.height - _MARGIN
    # The marks that a page uses are known only after layout, so reserve space for all notes.
    all_marks = set(library.mark_notes)
    widgets = WidgetFactory(library, document.fonts, _FONT_SIZES[0], used_marks=all_marks)
    height = bottom - _MARGIN - _build_page_footer(widgets, command, width).height - 5
    placements: list[FieldPlacement] = []
    create_widgets = partial(WidgetFactory, library, document.fonts, placements=placements)
    for build_page in template.pages:
        widgets, content = _fit_page(build_page, create_widgets, width, height)
        footer = _build_page_footer(widgets, command, width)
        for page in paginate(content, [height]):
            page.draw(document, _MARGIN, _MARGIN)
            footer.draw(document, _MARGIN, bottom - footer.height)
            document.end_page()
    pdf = render_fillable_pdf(document, placements) if template.is_form else document.to_bytes()
    return pdf, document.page_count
