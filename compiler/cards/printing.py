"""Render a deck as a PDF: imposed for a home printer, or one face per page for a factory."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from itertools import batched
from pathlib import Path
from typing import Literal, NamedTuple

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.cards.backs import BackRenderer
from glitchpress.compiler.cards.calibration import draw_calibration_back, draw_calibration_front
from glitchpress.compiler.cards.deck import Deck
from glitchpress.compiler.cards.design import DeckDesign, assign_emblems
from glitchpress.compiler.cards.fronts import CardFront, FrontRenderer
from glitchpress.compiler.cards.grid import FlipEdge, Grid, Slot, find_densest_grid
from glitchpress.compiler.cards.sheet_marks import draw_cut_marks, draw_ruler
from glitchpress.compiler.cards.sizes import BLEED, CARD_SIZES, Size
from glitchpress.compiler.views.paper import HOME_MARGIN, MM, PAPER_SIZES
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.limits import MAX_CARDS
from glitchpress.schemas.source_regions import Rectangle, SourceRegion
from glitchpress.schemas.theme import Theme

type CardLayout = Literal["sheet", "duplex", "fold", "single", "standees", "tokens"]


@dataclass(frozen=True, slots=True)
class PrintOptions:
    """Hold the card size and the imposition settings."""

    layout: CardLayout = "sheet"
    size: Size = CARD_SIZES["poker"]
    paper: str = "a4"
    margin: float = HOME_MARGIN
    flip: FlipEdge = "long"
    back_offset_mm: tuple[float, float] = (0, 0)  # right and down, as seen on the back
    portrait_backs: bool = False
    save_ink: bool = False
    bleed: float = BLEED
    design: DeckDesign = field(default_factory=DeckDesign)

    @property
    def grid(self) -> Grid:
        """Return the densest grid for the paper. A folded card's cell holds both faces."""
        cell_width = self.size.width * 2 if self.layout == "fold" else self.size.width
        cell_size = Size(cell_width, self.size.height)
        return find_densest_grid(Size(*PAPER_SIZES[self.paper]), cell_size, self.margin)

    @property
    def back_offset(self) -> tuple[float, float]:
        """Return `back_offset_mm` in points."""
        right, down = self.back_offset_mm
        return right * MM, down * MM


class RenderedDeck(NamedTuple):
    """Hold a deck's PDF and the fronts in it."""

    pdf: bytes
    fronts: Sequence[CardFront]  # in order, with copies and continuation cards
    page_count: int
    source_regions: tuple[SourceRegion, ...]  # one for each front


def _remove_fills(theme: Theme) -> Theme:
    """Return `theme` without solid backgrounds or tints, to save ink."""
    paper, ink = theme.colors["paper"], theme.colors["ink"]
    return replace(theme, colors={**theme.colors, "field": paper, "tint": paper, "on_field": ink})


def create_deck_document(deck: Deck, page_size: Size, save_ink: bool) -> Document:
    """Create an empty document with the title, authors, language and theme of `deck`."""
    library = deck.library
    theme = _remove_fills(library.theme) if save_ink else library.theme
    title, language = f"{library.title}: {deck.name}", library.get_setting("language", "")
    return Document(theme, page_size, title, ", ".join(library.authors), language)


def _set_duplex_preference(document: Document, flip: FlipEdge) -> None:
    document.canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.title()}Edge")


class _DeckRenderer:
    """Lay out a deck's faces and draw them into slots of one document."""

    def __init__(self, deck: Deck, options: PrintOptions, page_size: Size) -> None:
        design = options.design
        deck = assign_emblems(deck)
        self.options = options
        self.document = create_deck_document(deck, page_size, options.save_ink)
        self.document.prints_emoji_credit = False
        self._front_renderer = FrontRenderer(
            deck.library, self.document.fonts, options.size, design
        )
        back_image = None if options.portrait_backs else design.back_image
        self._back_renderer = BackRenderer(
            deck, self.document, options.size, options.portrait_backs, back_image
        )
        font_size = self._front_renderer.choose_font_size(deck.cards)
        self._source_regions: list[SourceRegion] = []
        self.fronts: list[CardFront] = []
        for card in deck.cards:
            self.fronts += self._front_renderer.build_fronts(card, font_size) * card.copies
            if len(self.fronts) > MAX_CARDS:
                raise RequestError(
                    f"With continuation cards, the deck exceeds the maximum of {MAX_CARDS:,} cards."
                )

    def draw_front(self, front: CardFront, slot: Slot, bleed: float = 0) -> None:
        document, renderer = self.document, self._front_renderer
        card, art = front.card, front.card.stat_block.art
        bounds = Rectangle(slot.x, slot.y, *self.options.size)
        self._source_regions.append(
            SourceRegion(document.page_count, card.source_location, bounds, card.stat_block.title)
        )
        with document.transform(slot.x, slot.y):
            # An image is stored once by itself, and an SVG's gradients cannot be in an XObject.
            if card.copies > 1 and not isinstance(art, Path):
                document.draw_cached(id(front), lambda: renderer.draw(document, front, bleed))
            else:
                renderer.draw(document, front, bleed)

    def _transform_to_back(self, slot: Slot) -> AbstractContextManager[None]:
        if slot.is_upside_down:
            width, height = self.options.size
            return self.document.transform(slot.x + width, slot.y + height, degrees=180)
        return self.document.transform(slot.x, slot.y)

    def draw_back(self, front: CardFront, slot: Slot) -> None:
        with self._transform_to_back(slot):
            self._back_renderer.draw(front.card)

    def draw_back_bleed(self, front: CardFront, slot: Slot) -> None:
        with self._transform_to_back(slot):
            self._back_renderer.draw_bleed(front.card)

    def draw_duplex_backs(self, fronts: Sequence[CardFront], grid: Grid) -> None:
        document, margin = self.document, grid.margin
        slots = [grid.get_back_slot(index, self.options.flip) for index in range(len(fronts))]
        printable_size = document.width - 2 * margin, document.height - 2 * margin
        with document.transform(*self.options.back_offset):
            with document.clip_to_rect(margin, margin, *printable_size):
                for front, slot in zip(fronts, slots, strict=True):
                    self.draw_back_bleed(front, slot)
            for front, slot in zip(fronts, slots, strict=True):
                self.draw_back(front, slot)

    def finish(self) -> RenderedDeck:
        document, regions = self.document, tuple(self._source_regions)
        return RenderedDeck(document.to_bytes(), self.fronts, document.page_count, regions)


def render_deck(deck: Deck, options: PrintOptions) -> RenderedDeck:
    """Render `deck` in `options.layout`."""
    if options.layout == "single":
        return _render_single_faces(deck, options)
    return _render_imposed_sheets(deck, options)


def _render_imposed_sheets(deck: Deck, options: PrintOptions) -> RenderedDeck:
    grid = options.grid
    is_folded, is_duplex = options.layout == "fold", options.layout == "duplex"
    renderer = _DeckRenderer(deck, options, grid.page_size)
    document = renderer.document
    if is_duplex:
        _set_duplex_preference(document, options.flip)
    sheets = list(batched(renderer.fronts, grid.capacity, strict=False))
    for sheet_number, fronts in enumerate(sheets, 1):
        for index, front in enumerate(fronts):
            slot = grid.get_front_slot(index)
            if is_folded:
                renderer.draw_back(front, slot)
                slot = Slot(slot.x + options.size.width, slot.y)
            renderer.draw_front(front, slot)
        draw_cut_marks(document, grid, len(fronts), is_folded)
        draw_ruler(document, grid, f"{sheet_number}/{len(sheets)}")
        document.end_page()
        if is_duplex:
            renderer.draw_duplex_backs(fronts, grid)
            document.end_page()
    return renderer.finish()


def _render_single_faces(deck: Deck, options: PrintOptions) -> RenderedDeck:
    """Render each card's back and then its front, the order that DriveThruCards requires."""
    width, height = options.size
    bleed = options.bleed
    renderer = _DeckRenderer(deck, options, Size(width + 2 * bleed, height + 2 * bleed))
    document, slot = renderer.document, Slot(bleed, bleed)
    document.canvas.setTrimBox((bleed, bleed, bleed + width, bleed + height))
    document.canvas.setBleedBox((0, 0, document.width, document.height))
    for front in renderer.fronts:
        renderer.draw_back_bleed(front, slot)
        renderer.draw_back(front, slot)
        document.end_page()
        renderer.draw_front(front, slot, bleed)
        document.end_page()
    return renderer.finish()


def render_calibration_sheet(theme: Theme, options: PrintOptions) -> bytes:
    """Render the calibration sheet in the deck's page orientation, so that its readings apply."""
    document = Document(theme, options.grid.page_size, "Calibration sheet for two-sided cards")
    _set_duplex_preference(document, options.flip)
    draw_calibration_front(document)
    document.end_page()
    with document.transform(*options.back_offset):
        draw_calibration_back(document, options.back_offset_mm)
    document.end_page()
    return document.to_bytes()
