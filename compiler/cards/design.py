"""Resolve the choices that apply to a whole deck, and the colors of each card."""

from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from glitchpress.compiler.cards.deck import Card, Deck
from glitchpress.compiler.views.pack_images import find_pack_image
from glitchpress.schemas.colors import choose_text_color, mix_colors
from glitchpress.schemas.theme import Color, Theme
lazy from glitchpress.compiler.views.emblems import build_emblem

type CardTemplate = Literal["classic", "full-art", "text"]

_TINT_FRACTION = 0.9


class DeckDesign(NamedTuple):
    """Hold a deck's design. None selects the kind's `layout.card`, and then the default."""

    template: CardTemplate | None = None
    font_size: float | None = None
    back_image: Path | None = None


def resolve_design(deck: Deck, design: DeckDesign) -> DeckDesign:
    """Return `design` with its unset values taken from the `layout.card` of the deck's kind."""
    kind = deck.library.kinds.get(deck.id)
    settings = kind.layout.get("card", {}) if kind else {}
    back_image = design.back_image
    if not back_image and (name := settings.get("back_image")):
        back_image = find_pack_image(deck.library, name)
    template = design.template or settings.get("template", "classic")
    return DeckDesign(template, design.font_size or settings.get("font_size"), back_image)


def assign_emblems(deck: Deck) -> Deck:
    """Give each card without art an emblem, unless `deck` has images, with which it clashes."""
    has_images = any(isinstance(card.stat_block.art, Path) for card in deck.cards)

    def assign_emblem(card: Card) -> Card:
        block = card.stat_block
        if card.has_own_art or block.figure or (block.art and not has_images):
            return card
        emblem = None if has_images else build_emblem(deck.library.theme, block.title)
        return card._replace(stat_block=replace(block, art=emblem))

    return replace(deck, cards=tuple(map(assign_emblem, deck.cards)))


def has_fills(theme: Theme) -> bool:
    """Return whether `theme` prints solid backgrounds, which a one-ink theme does not."""
    return theme.colors["field"] != theme.colors["paper"]


def get_card_colors(theme: Theme, card: Card) -> dict[Color, str]:
    """Return the colors that replace those of `theme` on `card`."""
    color = card.stat_block.card_style.color
    if not color or not has_fills(theme):
        return {}
    return {
        "field": color,
        "on_field": choose_text_color(color, theme.colors["on_field"]),
        "tint": mix_colors(color, theme.colors["paper"], _TINT_FRACTION),
    }


def get_dark_colors(theme: Theme) -> dict[Color, str]:
    """Return the colors for light pixel art on a dark shade of the `field` of `theme`."""
    if not has_fills(theme):
        return {}
    return {"tint": mix_colors(theme.colors["field"], "#000000", 0.8), "ink": "#ffffff"}
