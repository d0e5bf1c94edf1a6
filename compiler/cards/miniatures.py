"""Draw the cards of a deck as figures for a battle map: round tokens and fold-up standees."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import draw_shapes
from glitchpress.compiler.canvas.flowables import draw_panel
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.cards.art import CardArt
from glitchpress.compiler.cards.deck import Card, Deck
from glitchpress.compiler.cards.design import get_card_colors, has_fills
from glitchpress.compiler.cards.sizes import Size
from glitchpress.compiler.views.paper import INCH
from glitchpress.compiler.views.shapes import Circle, Contour, Outline, Style
from glitchpress.schemas.theme import Color

_LETTERED_TITLE_PATTERN = re.compile(r"(?P<name>.+) (?P<letter>[A-Z])")
_STANDEE_FACE_HEIGHT = 1.3  # in widths
_STANDEE_TAB_HEIGHT = 0.38
_MAX_NAME_LINES = 4


@dataclass(frozen=True, slots=True)
class Miniature:
    """Hold one figure for the table."""

    card: Card
    name: str
    badge: str  # a letter or number that distinguishes identical figures

    @property
    def width(self) -> float:
        """Return the width: one map square, or two if the card is featured."""
        return 2 * INCH if self.card.stat_block.card_style.is_featured else INCH


def list_miniatures(deck: Deck) -> Iterator[Miniature]:
    """Yield a figure for each copy of each card. Copies are numbered."""
    for card in deck.cards:
        name, letter = card.stat_block.title, ""
        for sign in deck.library.mark_notes:
            name = name.replace(sign, "")
        if match := _LETTERED_TITLE_PATTERN.fullmatch(name):
            name, letter = match["name"], match["letter"]
        for number in range(1, card.copies + 1):
            yield Miniature(card, name, f"{letter}{number}" if card.copies > 1 else letter)


def build_name(
    document: Document, name: str, width: float, size: float, color: Color, max_lines: int = 2
) -> Text:
    """Lay out `name` centered, shrunk to `max_lines` and cut off where it exceeds the figure."""
    style = TextStyle(size, bold=True, color=color, leading=1.05, align="center")
    text = Text.shrink_to_fit(document.fonts, name, width, style, MIN_FONT_SIZE, max_lines)
    while len(text.lines) > _MAX_NAME_LINES:
        name = name[: len(name) * _MAX_NAME_LINES // (len(text.lines) + 1)]
        text = Text.from_content(document.fonts, f"{name}…", width, text.style)
    return text


def _draw_badge(document: Document, text: str, x: float, y: float, radius: float) -> None:
    if text:
        size = radius * (1.35 if len(text) < 3 else 0.9)
        draw_shapes(document, (Circle(x, y, radius, Style("paper", "ink", 0.7)),))
        document.draw_label(x, y + size * 0.35, text, size, bold=True, anchor="middle")


def draw_token(document: Document, miniature: Miniature) -> None:
    """Draw a round token in the square of `miniature.width` at the origin."""
    diameter, card = miniature.width, miniature.card
    radius, ring_width = diameter / 2, diameter * 0.06
    art = CardArt.from_card(card) if card.has_own_art else None
    is_dark = card.stat_block.card_style.is_featured
    with document.override_colors(get_card_colors(document.theme, card)):
        document.canvas.saveState()
        clip_path = document.canvas.beginPath()
        clip_path.circle(radius, document.height - radius, radius - ring_width / 2)
        document.canvas.clipPath(clip_path, stroke=0)
        if art:
            art.draw_background(document, 0, 0, (diameter, diameter), is_dark)
            art.draw(document, 0, 0, (diameter, diameter), diameter * 0.17, is_dark)
        else:
            document.draw_rect(0, 0, diameter, diameter, "tint")
            name = build_name(document, miniature.name, diameter * 0.72, diameter / 6, "ink", 3)
            name.draw(document, diameter * 0.14, (diameter - name.height) / 2)
        document.canvas.restoreState()
        ring_style = Style(None, "field" if has_fills(document.theme) else "ink", ring_width)
        draw_shapes(document, (Circle(radius, radius, radius - ring_width / 2, ring_style),))
    _draw_badge(document, miniature.badge, radius, diameter * 0.885, diameter * 0.105)


def get_standee_size(miniature: Miniature) -> Size:
    """Return the size of the unfolded strip: two faces and two base tabs."""
    return Size(miniature.width, 2 * miniature.width * (_STANDEE_FACE_HEIGHT + _STANDEE_TAB_HEIGHT))


def _draw_standee_face(document: Document, miniature: Miniature) -> None:
    """Draw one face from the top fold down, followed by the fold line of its base tab."""
    width, card = miniature.width, miniature.card
    height = width * _STANDEE_FACE_HEIGHT
    name = build_name(document, miniature.name, width - 6, width / 8.5, "on_field")
    art_size = width, height - name.height - 6
    is_dark = card.stat_block.card_style.is_featured
    if art := CardArt.from_card(card):
        art.draw_background(document, 0, 0, art_size, is_dark)
        art.draw(document, 0, 0, art_size, width * 0.06, is_dark)
    draw_panel(document, 0, art_size[1], width, name.height + 6, "field")
    name.draw(document, 3, art_size[1] + 3)
    _draw_badge(document, miniature.badge, width * 0.14, width * 0.14, width * 0.105)
    fold_style = Style(stroke="muted", width=0.5, dash=(2, 2))
    folds = tuple(Contour.from_points((0, y), (width, y)) for y in (0, height))
    draw_shapes(document, (Outline(folds, fold_style),))


def draw_standee(document: Document, miniature: Miniature) -> None:
    """Draw the strip at the origin, with the rear face upside down above the front face."""
    width, height = get_standee_size(miniature)
    with document.override_colors(get_card_colors(document.theme, miniature.card)):
        for x, degrees in ((width, 180), (0, 0)):
            with document.transform(x, height / 2, degrees=degrees):
                _draw_standee_face(document, miniature)
    document.draw_rect(0, 0, width, height, stroke="ink", line_width=0.4)
