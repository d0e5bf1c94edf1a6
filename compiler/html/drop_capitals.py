"""Start a paragraph with a drop capital, and keep its first word whole in extracted text."""

from collections.abc import Sequence
from pathlib import Path

from lxml.html import HtmlElement

from glitchpress.compiler.html.asset_resolver import to_data_url
from glitchpress.compiler.html.tree import HEADING_TAGS, create_element, get_text, has_class
from glitchpress.compiler.views.font_metrics import load_font_metrics
from glitchpress.compiler.views.shapes import Contour, Drawing, Outline, Point, Style
from glitchpress.schemas.theme import Theme
lazy from glitchpress.compiler.views.glyph_outlines import build_glyph_contours

_EMPHASIS_TAGS = ("em", "strong", "i", "b")
_MIN_LINE_COUNT, _MAX_LINE_COUNT = 2, 3
_GLYPH_FRACTION = 0.62  # of the square's side
_MAX_GLYPH_WIDTH_FRACTION = 0.72


def _draw_letter(font_file: Path, letter: str) -> Drawing:
    """Return `letter` centered in a unit square."""
    contours = build_glyph_contours(font_file, letter, 1)
    xs, ys = zip(*(segment[-1] for item in contours for segment in item.segments), strict=True)
    scale = min(
        _MAX_GLYPH_WIDTH_FRACTION / (max(xs) - min(xs)), _GLYPH_FRACTION / (max(ys) - min(ys))
    )
    center_x, center_y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2

    def transform_point(point: Point) -> Point:
        return 0.5 + (point[0] - center_x) * scale, 0.5 + (point[1] - center_y) * scale

    centered = tuple(
        Contour(
            transform_point(contour.start),
            tuple(tuple(map(transform_point, segment)) for segment in contour.segments),
            closed=True,
        )
        for contour in contours
    )
    return Drawing(1, 1, (Outline(centered, Style(fill="on_field")),))


def _find_first_text(paragraph: HtmlElement) -> HtmlElement:
    """Return `paragraph`, or the emphasis that it starts with."""
    element = paragraph
    while not element.text and len(element) > 0 and element[0].tag in _EMPHASIS_TAGS:
        element = element[0]
    return element


def add_drop_capital(blocks: Sequence[HtmlElement], theme: Theme, line_width: float) -> None:
    """Give the first block after any headings a drop capital, if it and the theme suit one.

    `line_width` is in ems. The capital is an image; the real letter stays in its word, hidden.
    """
    paragraph = next((block for block in blocks if block.tag not in HEADING_TAGS), None)
    if not theme.style.drop_capitals or paragraph is None or paragraph.tag != "p":
        return
    parent = _find_first_text(paragraph)
    letter, remainder = (parent.text or "")[:1], (parent.text or "")[1:]
    font_file = theme.fonts["display"].bold
    if not (letter.isupper() and load_font_metrics(font_file).has_glyphs(letter)):
        return
    if has_class(paragraph, "center") or paragraph.find(".//img") is not None:
        return
    metrics = load_font_metrics(theme.fonts["text"].regular)
    line_count = min(
        _MAX_LINE_COUNT, int(metrics.measure_text(get_text(paragraph)) / line_width + 1)
    )
    if line_count < _MIN_LINE_COUNT:
        return
    url = to_data_url(_draw_letter(font_file, letter), theme)
    capital = create_element(
        "span", class_name=f"drop-capital lines{line_count}", style=f"--letter:url({url})"
    )
    hidden_letter = create_element(
        "span",
        letter,
        class_name="dropped-letter",
        style=f"margin-left:{-metrics.measure_text(letter):.3f}em",
    )
    parent.text, hidden_letter.tail = None, remainder
    parent.insert(0, hidden_letter)
    paragraph.insert(0, capital)
