"""Draw what lies behind the content of a card's front: a frame, a border or full-bleed art."""

from typing import NamedTuple

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.cards.art import CardArt
from glitchpress.compiler.cards.design import has_fills
from glitchpress.compiler.cards.sizes import SAFE_INSET, Size
from glitchpress.schemas.theme import Color

PANEL_MARGIN = 4  # by which a panel extends beyond its content
_PANEL_INSET = SAFE_INSET - PANEL_MARGIN


class Backdrop(NamedTuple):
    """Hold a front's background. Offsets are from the top of the card."""

    has_border: bool = False
    text_top: float = _PANEL_INSET  # where the paper panel starts, over a border or `art`
    art: CardArt | None = None  # fills the card; art that is not cropped gives only its background
    art_top: float = 0  # the bottom of the banner

    def draw(self, document: Document, size: Size, bleed: float) -> None:
        """Draw the backdrop for a card of `size` at the origin."""
        is_filled = self.has_border and has_fills(document.theme)
        if is_filled:
            full_size = size.width + 2 * bleed, size.height + 2 * bleed
            document.draw_rect(-bleed, -bleed, *full_size, "field")
        if self.art:
            self._draw_art(document, self.art, size, bleed)
        if self.art or is_filled:
            height = size.height - _PANEL_INSET - self.text_top
            width = size.width - 2 * _PANEL_INSET
            document.draw_rect(_PANEL_INSET, self.text_top, width, height, "paper")
        elif self.has_border:
            _draw_frame(document, size, _PANEL_INSET - 1, 2.5)
        elif document.theme.style.card_frame != "none":
            _draw_frame(document, size, _PANEL_INSET, 0.5)
            if document.theme.style.card_frame == "double":
                _draw_frame(document, size, _PANEL_INSET - 2, 1.3)

    def _draw_art(self, document: Document, art: CardArt, size: Size, bleed: float) -> None:
        # A featured card keeps its border around the art.
        inset = _PANEL_INSET if self.has_border else -bleed
        box_size = size.width - 2 * inset, size.height - 2 * inset
        if art.focus:
            art.draw(document, inset, inset, box_size)
        else:
            art.draw_background(document, inset, inset, box_size, is_dark=True)
        if document.theme.style.card_banner != "solid" and not self.has_border:
            width, height = size.width - 2 * _PANEL_INSET, self.art_top - _PANEL_INSET
            document.draw_rect(_PANEL_INSET, _PANEL_INSET, width, height, "paper")


def _draw_frame(document: Document, size: Size, inset: float, line_width: float) -> None:
    color: Color = "field" if has_fills(document.theme) else "ink"
    width, height = size.width - 2 * inset, size.height - 2 * inset
    document.draw_rect(inset, inset, width, height, stroke=color, line_width=line_width)
