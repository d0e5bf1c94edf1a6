"""Break display titles into lines, so that color fringes can be aligned with the text."""

from collections.abc import Sequence
from typing import NamedTuple

from glitchpress.compiler.html.asset_resolver import to_data_url
from glitchpress.compiler.views.font_metrics import FontMetrics, load_font_metrics
from glitchpress.compiler.views.shapes import Drawing, Shape
from glitchpress.schemas.theme import Theme
lazy from glitchpress.compiler.views.glyph_outlines import build_color_fringes

_LINE_HEIGHT = 1.04
_PADDING = 0.3  # ems around the lines, for fringes and accents


class Title(NamedTuple):
    """Hold a title's lines, font size in points and inline CSS."""

    lines: tuple[str, ...]
    font_size: float
    inline_style: str

    @property
    def height(self) -> float:
        """Return the height of all lines in points."""
        return len(self.lines) * self.font_size * _LINE_HEIGHT


def _wrap_text(text: str, font: FontMetrics, font_size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and font.measure_text(f"{lines[-1]} {word}", font_size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _draw_fringes(
    lines: Sequence[str], font: FontMetrics, font_size: float, width: float
) -> Drawing:
    padding = font_size * _PADDING
    first_baseline = padding + font_size * (_LINE_HEIGHT + font.ascent - font.descent) / 2
    shapes: list[Shape] = []
    for index, line in enumerate(lines):
        baseline = first_baseline + index * font_size * _LINE_HEIGHT
        shapes += build_color_fringes(font.file, line, font_size, padding, baseline)
    height = len(lines) * font_size * _LINE_HEIGHT
    return Drawing(width + 2 * padding, height + 2 * padding, tuple(shapes))


def fit_title(text: str, theme: Theme, width: float, font_size: float, max_lines: int = 2) -> Title:
    """Wrap `text` to `width`, reducing `font_size` until it needs at most `max_lines` lines."""
    if theme.style.uppercase_headings:
        text = text.upper()
    font = load_font_metrics(theme.fonts["display"].bold)
    uses_display_font = font.has_glyphs("".join(filter(str.isalpha, text)))
    if not uses_display_font:
        font = load_font_metrics(theme.fonts["text"].bold)

    min_font_size = max(12, font_size * 0.42)
    while True:
        lines = _wrap_text(text, font, font_size, width)
        fits_width = all(font.measure_text(line, font_size) <= width for line in lines)
        if (fits_width and len(lines) <= max_lines) or font_size <= min_font_size:
            break
        font_size = max(min_font_size, round(font_size * 0.94))

    padding = font_size * _PADDING
    box_width = width + 1
    style = f"font-size:{font_size:.2f}pt;line-height:{_LINE_HEIGHT};width:{box_width:.2f}pt"
    style += f";margin:{-padding:.2f}pt;padding:{padding:.2f}pt"
    if fits_width:
        style += ";white-space:nowrap"
    if not uses_display_font:
        style += ";font-family:press-text,press-fallback0,sans-serif"
    elif theme.style.color_fringes and fits_width and font.has_glyphs(text):
        fringes = _draw_fringes(lines, font, font_size, box_width)
        url = to_data_url(fringes, theme)
        style += ";font-kerning:none;font-variant-ligatures:none"
        style += f";background:url({url}) 0 0/{fringes.width:.2f}pt auto no-repeat"
    return Title(tuple(lines), font_size, style)
