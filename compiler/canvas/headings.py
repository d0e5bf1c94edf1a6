"""Build the titles, section headings, mastheads and footers that all sheets share."""

from typing import NamedTuple, Self

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import Figure, draw_shapes
from glitchpress.compiler.canvas.flowables import Flowable, HBox, Rule, Spacer, VBox
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.text import Text, TextStyle, measure_unwrapped_width
from glitchpress.compiler.views.ornament import build_ornament
from glitchpress.schemas.theme import Color
lazy from glitchpress.compiler.views.glyph_outlines import build_color_fringes

MIN_FONT_SIZE = 6.5


class Title(NamedTuple):
    """Represent display text, with color fringes if the theme has them."""

    text: Text

    @classmethod
    def from_text(
        cls,
        fonts: FontSet,
        text: str,
        width: float,
        size: float,
        max_lines: int = 1,
        color: Color = "ink",
    ) -> Self:
        """Lay out `text` in the display font, shrinking it to fit `max_lines`."""
        style = TextStyle(size, "display", bold=True, color=color, leading=1.05)
        return cls(Text.shrink_to_fit(fonts, text, width, style, min(size, 10), max_lines))

    @property
    def height(self) -> float:
        """Return the height of the text."""
        return self.text.height

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the text over its fringes."""
        if document.theme.style.color_fringes:
            self._draw_fringes(document, x, top)
        self.text.draw(document, x, top)

    def _draw_fringes(self, document: Document, x: float, top: float) -> None:
        """Draw the fringes as outlines, so that text extraction finds the title only once."""
        display_font = document.fonts.get_font("display", bold=True)
        for left, baseline, runs in self.text.position_lines(x, top):
            for font, size, text in runs:
                if font is display_font:
                    fringes = build_color_fringes(display_font.file, text, size, left, baseline)
                    draw_shapes(document, fringes)
                left += font.measure_text(text, size)


def apply_heading_case(fonts: FontSet, text: str) -> str:
    """Convert `text` to uppercase if the theme has uppercase headings."""
    return text.upper() if fonts.theme.style.uppercase_headings else text


def build_heading(
    fonts: FontSet, text: str, width: float, size: float = 10, number: str = ""
) -> Flowable:
    """Build a ruled section heading, preceded by `number` in the accent color."""
    number_style = TextStyle(max(6, size * 0.75), "mono", bold=True, color="accent")
    number_text = Text.from_content(fonts, number, width, number_style)
    indent = number_text.used_width + size * 0.45 if number else 0
    style = TextStyle(size, "display", bold=True, leading=1.15)
    title = Text.shrink_to_fit(
        fonts, apply_heading_case(fonts, text), width - indent, style, min_size=size * 0.8
    )
    row = HBox([(0, number_text), (indent, title)], align=0.6)
    return VBox([row, Spacer(1), Rule(width, 0.9), Spacer(size * 0.3)], keep_together=4)


def _build_left_right_row(
    fonts: FontSet, left: str, right: str, width: float, style: TextStyle
) -> Flowable:
    """Align `left` and `right` to opposite edges, wrapping them so that they do not overlap."""
    max_right_width = max(width * 0.4, width - measure_unwrapped_width(fonts, left, style) - 12)
    right_width = min(measure_unwrapped_width(fonts, right, style), max_right_width)
    left_text = Text.from_content(fonts, left, width - right_width - 12, style)
    right_text = Text.from_content(fonts, right, right_width, style._replace(align="right"))
    return HBox([(0, left_text), (width - right_width, right_text)])


def build_masthead(
    fonts: FontSet, title: str, width: float, left: str = "", right: str = "", size: float = 28
) -> Flowable:
    """Build a page header: the captions `left` and `right`, above `title` and an ornament."""
    caption_style = TextStyle(7, "mono", bold=True)
    captions = _build_left_right_row(fonts, left.upper(), right.upper(), width, caption_style)
    heading = Title.from_text(fonts, apply_heading_case(fonts, title), width * 0.82, size)
    ornament_width = min(width * 0.3, width - heading.text.used_width - 10)
    ornament = build_ornament(fonts.theme, title, ornament_width, size, size / 7)
    figure = Figure(ornament, ornament_width, size)
    heading = Title(heading.text.align_left())
    return VBox([captions, HBox([(0, heading), (width - ornament_width, figure)], 0.5)], gap=3)


def build_footer(fonts: FontSet, left: str, right: str, width: float) -> Flowable:
    """Build a ruled page footer, usually with the command line and the credit line."""
    row = _build_left_right_row(fonts, left, right, width, TextStyle(MIN_FONT_SIZE, "mono"))
    return VBox([Rule(width, 0.4), row], gap=3, keep_together=2)
