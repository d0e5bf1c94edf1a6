"""Compute a book's page dimensions, in points."""

from dataclasses import dataclass, replace
from typing import Self

from glitchpress.compiler.book.trim_sizes import DEFAULT_BOOK_SIZE, TRIM_SIZE_FORMS, parse_trim_size
from glitchpress.compiler.html.i18n import get_direction
from glitchpress.compiler.views.paper import MM, PAPER_SIZES
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library
from glitchpress.schemas.theme import Theme

_MIN_TWO_COLUMN_WIDTH = 185 * MM


@dataclass(frozen=True, slots=True)
class PageGeometry:
    """Hold the page dimensions and the edition's settings that affect layout."""

    theme: Theme
    width: float
    height: float
    column_count: int
    font_size: float
    top_margin: float
    inner_margin: float
    outer_margin: float
    opener_height: float  # the banner at the start of a chapter
    bottom_margin: float = 20 * MM
    footer_margin: float = 13.2 * MM  # trim to page number; exceeds every printer's safety margin
    column_gap: float = 7 * MM
    bleed: float = 0
    is_full_bleed: bool = True  # false for home printers, which cannot print to the edge
    has_covers: bool = True
    is_tagged: bool = False
    is_rtl: bool = False  # the book is bound on the right, so a recto is a left-hand page

    @property
    def side_margin(self) -> float:
        """Return the left and right margin used in layout, before `binding_offset` applies."""
        return (self.inner_margin + self.outer_margin) / 2

    @property
    def binding_offset(self) -> float:
        """Return the distance that merging moves each page's content away from the spine."""
        return (self.inner_margin - self.outer_margin) / 2

    @property
    def overscan(self) -> float:
        """Return how far art extends past the trim, so that it bleeds after the binding offset."""
        return self.bleed + self.binding_offset + 0.5

    def get_binding_offset(self, page_number: int) -> float:
        """Return the points by which a page's content moves right, away from the spine."""
        return self.binding_offset if self.is_right_page(page_number) else -self.binding_offset

    def is_right_page(self, page_number: int) -> bool:
        """Return whether `page_number` is on the right of its spread."""
        return (page_number % 2 == 1) != self.is_rtl

    @property
    def content_width(self) -> float:
        """Return the width between the margins."""
        return self.width - self.inner_margin - self.outer_margin

    @property
    def content_height(self) -> float:
        """Return the height between the margins."""
        return self.height - self.top_margin - self.bottom_margin

    @property
    def column_width(self) -> float:
        """Return the width of one text column."""
        total_gap = self.column_gap * (self.column_count - 1)
        return (self.content_width - total_gap) / self.column_count

    def to_printer_friendly(self) -> Self:
        """Return a copy with no dark backgrounds and no ink near the page edges."""
        colors = dict(self.theme.colors)
        colors["field"], colors["on_field"] = colors["paper"], colors["ink"]
        return replace(self, theme=replace(self.theme, colors=colors), is_full_bleed=False)


def _create_default_geometry(theme: Theme, width: float, height: float) -> PageGeometry:
    if width >= _MIN_TWO_COLUMN_WIDTH:
        return PageGeometry(
            theme,
            width,
            height,
            column_count=2,
            font_size=theme.style.two_column_font_size,
            top_margin=16 * MM,
            bottom_margin=21 * MM,
            inner_margin=20 * MM,
            outer_margin=16 * MM,
            opener_height=min(56 * MM, height * 0.25),
        )
    extra_margin = max(0, width - 155 * MM) * 0.25  # limits the length of a line
    return PageGeometry(
        theme,
        width,
        height,
        column_count=1,
        font_size=theme.style.one_column_font_size,
        top_margin=14 * MM,
        inner_margin=16 * MM + extra_margin,
        outer_margin=13.2 * MM + extra_margin,
        opener_height=min(48 * MM, height * 0.25),
    )


def create_page_geometry(library: Library, size: str | None = None) -> PageGeometry:
    """Return the geometry for the library's settings; `size` overrides the `size` setting."""
    size = size or library.get_setting("size") or DEFAULT_BOOK_SIZE
    dimensions = parse_trim_size(size)
    if dimensions is None:
        raise ContentError(f"the 'size' setting must be {TRIM_SIZE_FORMS}, not '{size}'.")
    geometry = _create_default_geometry(library.theme, *dimensions)
    return replace(
        geometry,
        font_size=library.get_setting("fontsize") or geometry.font_size,
        column_count=library.get_setting("columns") or geometry.column_count,
        is_rtl=get_direction(library) == "rtl",
    )


def create_booklet_geometry(library: Library, paper: str) -> PageGeometry:
    """Return the geometry for half a sheet of `paper`, with the content width of A5."""
    # Scaling A5 pages down to the sheet would make the text too small to read.
    a5 = create_page_geometry(library, "a5")
    short_side, long_side = PAPER_SIZES[paper]
    margin_reduction = (a5.width - long_side / 2) / 2
    return replace(
        a5,
        width=long_side / 2,
        height=short_side,
        inner_margin=a5.inner_margin - margin_reduction,
        outer_margin=a5.outer_margin - margin_reduction,
    ).to_printer_friendly()
