"""Draw a card's art in a box: an opaque image is cropped to fill it, and other art fits inside."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

lazy from PIL import Image

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.images import draw_image
from glitchpress.compiler.cards.deck import Card
from glitchpress.compiler.cards.design import get_dark_colors
from glitchpress.compiler.views.images.geometry import Focus
from glitchpress.compiler.views.shapes import Drawing
from glitchpress.schemas.theme import Color
lazy from glitchpress.compiler.views.images.svg import is_svg

_DEFAULT_FOCUS = (0.5, 0.35)  # a figure's head is usually above the center
_EMBLEM_SCALE = 0.8


@cache
def _is_cutout(path: Path, modified_time: int) -> bool:
    """Return whether the image has a transparent background. `modified_time` keys the cache."""
    if is_svg(path):
        return True
    with Image.open(path) as image:
        return (
            image.has_transparency_data and image.convert("RGBA").getchannel("A").histogram()[0] > 0
        )


class CardArt(NamedTuple):
    """Hold a card's art, and how it fills a box."""

    source: Drawing | Path
    focus: Focus | None = None  # None if the art is never cropped
    is_emblem: bool = False

    @classmethod
    def from_card(cls, card: Card) -> Self | None:
        """Return the art of `card`, if it has any."""
        source = card.stat_block.art
        if not isinstance(source, Path):
            return cls(source, is_emblem=not card.has_own_art) if source else None
        focus = card.stat_block.card_style.focus
        if not focus and not _is_cutout(source, source.stat().st_mtime_ns):
            focus = _DEFAULT_FOCUS
        return cls(source, focus)

    @property
    def is_sprite(self) -> bool:
        """Return whether the art is drawn in the theme's colors, and so suits a dark background."""
        return isinstance(self.source, Drawing) and not self.is_emblem

    def draw_background(
        self, document: Document, x: float, top: float, size: tuple[float, float], is_dark: bool
    ) -> None:
        """Fill the box behind the art with a tint or, if `is_dark`, with a dark shade."""
        with document.override_colors(self._get_colors(document, is_dark)):
            document.draw_rect(x, top, *size, "tint")

    def draw(
        self,
        document: Document,
        x: float,
        top: float,
        size: tuple[float, float],
        padding: float = 0,
        is_dark: bool = False,
    ) -> None:
        """Draw the art in the box of `size`. `padding` applies only to art that is not cropped."""
        width, height = size
        if isinstance(self.source, Path) and self.focus:
            draw_image(document, self.source, x, top, width, height, self.focus)
            return
        scale = _EMBLEM_SCALE if self.is_emblem else 1
        art_width, art_height = ((side - 2 * padding) * scale for side in size)
        is_unique = self.is_emblem and document.theme.style.card_emblem == "pixel"
        figure = Figure(self.source, art_width, art_height, is_reused=not is_unique)
        with document.override_colors(self._get_colors(document, is_dark)):
            figure.draw(document, x + (width - art_width) / 2, top + (height - art_height) / 2)

    def _get_colors(self, document: Document, is_dark: bool) -> dict[Color, str]:
        return get_dark_colors(document.theme) if is_dark and self.is_sprite else {}
