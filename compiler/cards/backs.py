"""Draw card backs: the game's title, the user's image, or a portrait to show the players.

Only the background reaches the edge, so that printer misregistration is not visible.
"""

from pathlib import Path

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Flowable, Spacer, VBox
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE, Title, apply_heading_case
from glitchpress.compiler.canvas.images import draw_image
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.cards.art import CardArt
from glitchpress.compiler.cards.deck import Card, Deck
from glitchpress.compiler.cards.design import get_card_colors
from glitchpress.compiler.cards.panels import ArtPanel
from glitchpress.compiler.cards.sizes import BLEED, SAFE_INSET, Size
from glitchpress.compiler.views.images.geometry import CENTER
from glitchpress.compiler.views.ornament import Edge, build_ornament
from glitchpress.schemas.theme import Color
lazy from glitchpress.compiler.views.images.sizes import read_image_size


class BackRenderer:
    """Draw the backs of one deck at one card size."""

    def __init__(
        self, deck: Deck, document: Document, size: Size, portrait_backs: bool, image: Path | None
    ) -> None:
        self.deck = deck
        self.document = document
        self.portrait_backs = portrait_backs
        self.image = image
        self.size = size
        self.inset = SAFE_INSET + min(size) * 0.02
        self.width = size.width - 2 * self.inset
        self.height = size.height - 2 * self.inset

    def draw_bleed(self, card: Card) -> None:
        """Draw the background of `card` at the origin, extended by BLEED on every side."""
        box = -BLEED, -BLEED, self.size.width + 2 * BLEED, self.size.height + 2 * BLEED
        if self.image:
            draw_image(self.document, self.image, *box, CENTER)
            return
        with self.document.override_colors(self._get_colors(card)):
            self.document.draw_rect(*box, "field")

    def draw(self, card: Card) -> None:
        """Draw the back of `card` at the origin, covering any bleed of the adjacent cards."""
        document = self.document
        with document.clip_to_rect(0, 0, *self.size):
            if self.image and not self._includes_bleed(self.image):
                draw_image(document, self.image, 0, 0, *self.size, CENTER)
            else:
                self.draw_bleed(card)
        if self.image:
            return
        with document.transform(self.inset, self.inset):
            if self.portrait_backs:
                with document.override_colors(self._get_colors(card)):
                    self._draw_portrait_back(card)
            else:
                document.draw_cached("back", self._draw_shared_back)

    def _get_colors(self, card: Card) -> dict[Color, str]:
        # A shared back must not reveal which card it belongs to.
        return get_card_colors(self.document.theme, card) if self.portrait_backs else {}

    def _includes_bleed(self, image: Path) -> bool:
        """Return whether the shape of `image` is nearer to the card with its bleed than without."""
        image_width, image_height = read_image_size(image)
        ratio, (width, height) = image_width / image_height, self.size
        bleed_ratio = (width + 2 * BLEED) / (height + 2 * BLEED)
        return abs(ratio - bleed_ratio) <= abs(ratio - width / height)

    def _draw_shared_back(self) -> None:
        title = apply_heading_case(self.document.fonts, self.deck.library.title)
        text = self._build_text(
            title, self.deck.name, self.width / 4.3, max_lines=3, max_height=self.height * 0.58
        )
        self._draw_ornament(self.height * 0.46, "top-right")
        text.draw(self.document, 0, min(self.height * 0.52, self.height - text.height))

    def _draw_portrait_back(self, card: Card) -> None:
        block, game_title = card.stat_block, self.deck.library.title
        text = self._build_text(
            block.title, game_title, self.width / 8, max_lines=2, max_height=self.height * 0.45
        )
        band_height, gap = self.height * 0.1, self.height * 0.04
        self.document.draw_cached("band", lambda: self._draw_ornament(band_height, "bottom"))
        art_height = min(self.height * 0.64, self.height - band_height - gap - text.height)
        if art := CardArt.from_card(card):
            panel = ArtPanel(art, self.width, art_height, padding=self.width * 0.06)
            panel.draw(self.document, 0, band_height)
        text.draw(self.document, 0, band_height + art_height + gap)

    def _draw_ornament(self, height: float, edge: Edge) -> None:
        theme, width = self.document.theme, self.width
        for layer in range(theme.style.card_back_layers):
            key = f"{self.deck.id}/{layer}"
            ornament = build_ornament(theme, key, width, height, width / 28, edge, "on_field")
            Figure(ornament, width, height).draw(self.document, 0, 0)

    def _build_text(
        self, title: str, caption: str, title_size: float, max_lines: int, max_height: float
    ) -> Flowable:
        """Build `title` above `caption`, truncated to `max_height`; the front has it in full."""
        fonts, width = self.document.fonts, self.width
        style = TextStyle(max(MIN_FONT_SIZE, width / 20), "mono", bold=True, color="on_field")
        caption_text = Text.from_content(fonts, apply_heading_case(fonts, caption), width, style)
        caption_text = _truncate_lines(caption_text, max_height * 0.4)
        title_size = min(title_size, max_height / 3)
        title_text = Title.from_text(fonts, title, width, title_size, max_lines, "on_field").text
        spacer = Spacer(style.size * 0.5)
        title_text = _truncate_lines(title_text, max_height - caption_text.height - spacer.height)
        return VBox([Title(title_text), spacer, caption_text])


def _truncate_lines(text: Text, max_height: float) -> Text:
    line_count = max(1, int(max_height / text.line_height))
    return text._replace(lines=text.lines[:line_count])
