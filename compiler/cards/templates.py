"""Arrange the banner, art and content of a card's front, in each of the three templates."""

from collections.abc import Iterator
from typing import Protocol

from glitchpress.compiler.canvas.flowables import Flowable, HBox, Spacer, VBox
from glitchpress.compiler.cards.art import CardArt
from glitchpress.compiler.cards.backdrops import PANEL_MARGIN, Backdrop
from glitchpress.compiler.cards.content import ContentLayout
from glitchpress.compiler.cards.deck import Card
from glitchpress.compiler.cards.design import CardTemplate
from glitchpress.compiler.cards.panels import PADDING, ArtPanel, Banner
from glitchpress.compiler.cards.sizes import SAFE_INSET

GAP = 3.5
_TITLE_SIZE = 14


class Template(Protocol):
    """Describe one arrangement of one card."""

    can_shrink_text: bool

    def build_body(self, font_size: float) -> VBox:
        """Build everything above the footer, with the least space for the art."""

    def fill_card(self, body: VBox, max_height: float) -> tuple[VBox, Backdrop]:
        """Return `body` with the unused part of `max_height` given to the art, and its backdrop."""


def _build_banner(layout: ContentLayout, card: Card, width: float, size: float) -> Banner:
    return Banner.from_stat_block(layout.fonts, card.stat_block, width, size * layout.scale)


class ClassicTemplate:
    """Stack the banner, an art panel and the content."""

    def __init__(
        self, layout: ContentLayout, card: Card, art: CardArt, is_full_bleed: bool = False
    ) -> None:
        self._layout = layout
        self._is_full_bleed = is_full_bleed
        self._is_featured = card.stat_block.card_style.is_featured
        self._banner = _build_banner(layout, card, layout.width, _TITLE_SIZE)
        panel = ArtPanel(art, layout.width, 0, is_dark=self._is_featured or is_full_bleed)
        self._panel, self._block = layout.add_sidebar(panel, card.stat_block)
        self.can_shrink_text = not art.is_emblem  # a generated emblem does not justify it
        if art.is_emblem:
            min_fraction, self._max_fraction = 0.14, 0.5
        else:
            min_fraction, self._max_fraction = (0.3 if art.focus else 0.25), 0.6
        sidebar_height = self._panel.sidebar.height + 2 * PADDING
        self._min_art_height = max(layout.height * min_fraction, sidebar_height)

    def build_body(self, font_size: float) -> VBox:
        """Build the body with a spacer in place of the art panel."""
        content = self._layout.build_content(self._block, font_size)
        gap = Spacer(GAP + (1.5 if self._panel.is_dark else 0))
        return VBox([self._banner, Spacer(self._min_art_height), gap, content])

    def fill_card(self, body: VBox, max_height: float) -> tuple[VBox, Backdrop]:
        """Return `body` with its art panel, and a border if the card is featured."""
        banner, _, gap, content = body.children
        art_height = self._min_art_height + max_height - body.height
        has_text = self._block.entries or self._block.summary or self._block.figure
        if has_text and not self._is_full_bleed:
            max_art_height = max(self._min_art_height, self._layout.height * self._max_fraction)
            art_height = min(art_height, max_art_height)
        panel = self._panel._replace(height=art_height)
        art_top = SAFE_INSET + banner.height
        backdrop_art = panel.art if self._is_full_bleed else None
        backdrop = Backdrop(self._is_featured, art_top + art_height, backdrop_art, art_top)
        return VBox([banner, panel, gap, content]), backdrop


class FullArtTemplate:
    """Print a cropped image across the whole card, under the banner and a panel of content."""

    can_shrink_text = True

    def __init__(self, layout: ContentLayout, card: Card, art: CardArt) -> None:
        self._layout, self._block, self._art = layout, card.stat_block, art
        self._banner = _build_banner(layout, card, layout.width, _TITLE_SIZE)

    def build_body(self, font_size: float) -> VBox:
        """Build the body with a spacer through which the art shows."""
        content = self._layout.build_content(self._block, font_size)
        return VBox([self._banner, Spacer(self._layout.height * 0.28), content])

    def fill_card(self, body: VBox, max_height: float) -> tuple[VBox, Backdrop]:
        """Return `body` with its content just above the footer, and the art as its backdrop."""
        banner, spacer, content = body.children
        spacer = Spacer(spacer.height + max_height - body.height)
        art_top = SAFE_INSET + banner.height
        text_top = art_top + spacer.height - PANEL_MARGIN
        backdrop = Backdrop(self._block.card_style.is_featured, text_top, self._art, art_top)
        return VBox([banner, spacer, content]), backdrop


class TextTemplate:
    """Give the whole card to the content, with a thumbnail of any art beside the title."""

    can_shrink_text = True

    def __init__(self, layout: ContentLayout, card: Card) -> None:
        self._layout, self._block = layout, card.stat_block
        art = CardArt.from_card(card)
        self._header: Flowable
        if art and not art.is_emblem:
            art_width = 28 * layout.scale
            banner = _build_banner(layout, card, layout.width - art_width, 12)
            panel = ArtPanel(art, art_width, banner.height, padding=2.5)
            self._header = HBox([(0, banner), (banner.width, panel)])
        else:
            self._header = _build_banner(layout, card, layout.width, _TITLE_SIZE)

    def build_body(self, font_size: float) -> VBox:
        """Build the header above the content."""
        return VBox([self._header, self._layout.build_content(self._block, font_size)], GAP + 1)

    def fill_card(self, body: VBox, max_height: float) -> tuple[VBox, Backdrop]:
        """Return `body` unchanged, and a border if the card is featured."""
        text_top = SAFE_INSET + self._header.height + 1
        return body, Backdrop(self._block.card_style.is_featured, text_top)


def list_templates(
    layout: ContentLayout, card: Card, name: CardTemplate | None
) -> Iterator[Template]:
    """Yield the template `name` if `card` has the art for it, then those that hold more text."""
    art = CardArt.from_card(card)
    if art and name == "full-art":
        if art.focus:
            yield FullArtTemplate(layout, card, art)
        else:  # art that cannot be cropped extends only its background
            yield ClassicTemplate(layout, card, art, is_full_bleed=True)
    if art and name != "text":
        yield ClassicTemplate(layout, card, art)
    yield TextTemplate(layout, card)
