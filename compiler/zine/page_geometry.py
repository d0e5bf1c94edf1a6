"""Define a zine's page size, margins and font size range. Lengths are in points."""

from dataclasses import dataclass, replace

from glitchpress.compiler.pdf.folding import get_mini_panel_size
from glitchpress.compiler.pdf.printers import Printer
from glitchpress.compiler.views.paper import HOME_MARGIN, INCH, PAPER_SIZES

MIN_FONT_SIZE = 7
MAX_FITTED_FONT_SIZE = 14  # for a page count that the user chose
_OVERHANG_CLEARANCE = 1.5  # for glyphs and rotated headings that extend beyond the text area


@dataclass(frozen=True, slots=True)
class ZineGeometry:
    """Hold the dimensions of a zine page and the font sizes that suit it."""

    width: float
    height: float
    top_margin: float
    bottom_margin: float  # below the page number
    inner_margin: float
    outer_margin: float
    footer_height: float
    min_font_size: float
    max_font_size: float
    bleed: float = 0
    is_mini: bool = False

    @property
    def text_width(self) -> float:
        """Return the width of the text area."""
        return self.width - self.inner_margin - self.outer_margin

    @property
    def text_height(self) -> float:
        """Return the height of the text area."""
        return self.height - self.top_margin - self.bottom_margin - self.footer_height


def create_mini_geometry(paper: str) -> ZineGeometry:
    """Return the geometry of one of eight panels on a sheet of `paper`."""
    # Only a panel's bottom and outer edges can lie on the sheet's edge; the others are folds.
    edge_margin = HOME_MARGIN + _OVERHANG_CLEARANCE
    return ZineGeometry(
        *get_mini_panel_size(paper),
        top_margin=13,
        bottom_margin=edge_margin,
        inner_margin=13,
        outer_margin=edge_margin,
        footer_height=10,
        min_font_size=MIN_FONT_SIZE,
        max_font_size=12,
        is_mini=True,
    )


def create_half_sheet_geometry(paper: str) -> ZineGeometry:
    """Return the geometry of a page that is half a sheet of `paper`."""
    short_edge, long_edge = PAPER_SIZES[paper]
    return ZineGeometry(
        width=long_edge / 2,
        height=short_edge,
        top_margin=36,
        bottom_margin=26,
        inner_margin=34,
        outer_margin=34,
        footer_height=18,
        min_font_size=9,
        max_font_size=11.5,
    )


def add_press_margins(geometry: ZineGeometry, printer: Printer, page_count: int) -> ZineGeometry:
    """Return `geometry` with the bleed and margins that `printer` requires for `page_count`."""
    edge_margin = max(printer.margin, INCH * 0.4) + _OVERHANG_CLEARANCE
    return replace(
        geometry,
        bleed=printer.bleed,
        top_margin=edge_margin,
        bottom_margin=edge_margin,
        outer_margin=edge_margin,
        inner_margin=max(edge_margin, printer.get_inside_margin(page_count) + _OVERHANG_CLEARANCE),
    )
