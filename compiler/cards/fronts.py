"""Lay out the fronts of a deck at one font size, adding continuation cards where needed."""

from collections.abc import Sequence
from typing import NamedTuple

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.flowables import Flowable, Rule, Spacer, VBox, paginate
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.cards.backdrops import Backdrop
from glitchpress.compiler.cards.content import ContentLayout, convert_long_stats_to_entries
from glitchpress.compiler.cards.deck import Card
from glitchpress.compiler.cards.design import DeckDesign, get_card_colors
from glitchpress.compiler.cards.fitting import find_largest_fit
from glitchpress.compiler.cards.footer import build_checkboxes, build_footer_text
from glitchpress.compiler.cards.marks import concatenate_text, consolidate_marks
from glitchpress.compiler.cards.sizes import SAFE_INSET, Size
from glitchpress.compiler.cards.templates import GAP, Template, TextTemplate, list_templates
from glitchpress.compiler.views.emoji import EMOJI_CREDIT, find_emoji
from glitchpress.schemas.diagnostics import ContentError, Diagnostic
from glitchpress.schemas.library import Library

_MAX_SAMPLE_COUNT = 14  # the cards that are measured to choose a deck's font size
_SHRUNK_FRACTION = 0.2  # of the cards, which may need less than the deck's font size
_MIN_DECK_FONT_SIZE = 7.5


class CardFront(NamedTuple):
    """Hold the laid-out front of a card or of one of its continuation cards."""

    card: Card
    body: Flowable
    footer: Flowable
    backdrop: Backdrop


class _PreparedCard(NamedTuple):
    """Hold the parts of a card that do not depend on the font size."""

    card: Card
    notes: Sequence[str]
    footer: Flowable
    max_height: float  # of the body


class FrontRenderer:
    """Lay out and draw the fronts of one deck at one card size."""

    def __init__(self, library: Library, fonts: FontSet, size: Size, design: DeckDesign) -> None:
        self.library = library
        self.size = size
        self.design = design
        self.layout = ContentLayout(
            fonts, size.width - 2 * SAFE_INSET, size.height - 2 * SAFE_INSET
        )

    def choose_font_size(self, cards: Sequence[Card]) -> float:
        """Return the design's font size, or else the largest that fits most of `cards`."""
        if self.design.font_size:
            return self.design.font_size
        max_size = max(8, 10.5 * self.layout.scale)
        sizes = [max_size]
        for card in cards[:: 1 + len(cards) // _MAX_SAMPLE_COUNT]:
            prepared = self._prepare_card(card)
            template = next(list_templates(self.layout, prepared.card, self.design.template))
            fit = find_largest_fit(
                template.build_body, prepared.max_height, MIN_FONT_SIZE, max_size, sizes[-1]
            )
            sizes.append(fit[0] if fit else MIN_FONT_SIZE)
        sizes = sorted(sizes[1:])
        return max(_MIN_DECK_FONT_SIZE, sizes[int(len(sizes) * _SHRUNK_FRACTION)])

    def build_fronts(self, card: Card, font_size: float) -> list[CardFront]:
        """Lay out `card` at `font_size` or less, followed by any continuation cards."""
        prepared = self._prepare_card(card)
        card, max_height = prepared.card, prepared.max_height
        for template in list_templates(self.layout, card, self.design.template):
            if body := _fit_body(template, max_height, font_size):
                body, backdrop = template.fill_card(body, max_height)
                return [CardFront(card, body, prepared.footer, backdrop)]
        return self._split_across_cards(prepared, TextTemplate(self.layout, card))

    def draw(self, document: Document, front: CardFront, bleed: float) -> None:
        """Draw `front` with the card's top left corner at the origin."""
        footer_top = self.size.height - SAFE_INSET - front.footer.height
        with document.override_colors(get_card_colors(document.theme, front.card)):
            front.backdrop.draw(document, self.size, bleed)
            front.body.draw(document, SAFE_INSET, SAFE_INSET)
            front.footer.draw(document, SAFE_INSET, footer_top)

    def _prepare_card(self, card: Card) -> _PreparedCard:
        if not self.layout.is_figure_legible(card.stat_block):
            raise _create_overflow_error(card)
        block, notes = consolidate_marks(self.library, card.stat_block)
        if find_emoji(self.library.theme, concatenate_text(block) + self.library.credit_line):
            notes.append(EMOJI_CREDIT)
        card = card._replace(stat_block=convert_long_stats_to_entries(block))
        footer = self._build_footer(notes, card.number, block.track)
        return _PreparedCard(card, notes, footer, self.layout.height - footer.height - GAP)

    def _build_footer(self, notes: Sequence[str], number: str, checkbox_count: int = 0) -> Flowable:
        layout = self.layout
        checkboxes = build_checkboxes(
            checkbox_count, layout.width, 19 * layout.scale, max_height=layout.height / 5
        )
        text = build_footer_text(
            layout.fonts, notes, self.library.credit_line, number, layout.width
        )
        return VBox.from_nonempty([checkboxes, text], GAP)

    def _split_across_cards(self, prepared: _PreparedCard, template: Template) -> list[CardFront]:
        card, notes, layout = prepared.card, prepared.notes, self.layout
        block = card.stat_block
        style = TextStyle(max(8, 9 * layout.scale), "display", bold=True)
        title = Text.from_content(layout.fonts, f"… {block.title}", layout.width, style)
        header = VBox([title._replace(lines=title.lines[:2]), Rule(layout.width), Spacer(1)], gap=2)
        widest_number = f"{card.number} · 000/000 →"
        height = layout.height - GAP
        first_height = height - self._build_footer(notes, widest_number, block.track).height
        later_height = height - self._build_footer(notes, widest_number).height - header.height
        try:
            parts = paginate(template.build_body(MIN_FONT_SIZE), [first_height, later_height])
        except ValueError:
            raise _create_overflow_error(card) from None
        backdrop = Backdrop(block.card_style.is_featured)
        fronts = []
        for part_number, part in enumerate(parts, 1):
            arrow = " →" if part_number < len(parts) else ""
            number = f"{card.number} · {part_number}/{len(parts)}{arrow}"
            is_first = part_number == 1
            footer = self._build_footer(notes, number, block.track if is_first else 0)
            fronts.append(
                CardFront(card, part if is_first else VBox([header, part]), footer, backdrop)
            )
        return fronts


def _fit_body(template: Template, max_height: float, font_size: float) -> VBox | None:
    """Return the body at `font_size`, or at the largest smaller size that `template` accepts."""
    body = template.build_body(font_size)
    if body.height <= max_height:
        return body
    if not template.can_shrink_text:
        return None
    estimate = font_size * (max(0, max_height) / body.height) ** 0.7
    fit = find_largest_fit(
        template.build_body, max_height, MIN_FONT_SIZE, font_size - 0.01, estimate
    )
    return fit[1] if fit else None


def _create_overflow_error(card: Card) -> ContentError:
    message = f"'{card.stat_block.title[:60]}' needs a larger card. Choose another --size."
    return ContentError(Diagnostic(card.source_location, message))
