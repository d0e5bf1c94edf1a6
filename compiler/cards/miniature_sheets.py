"""Arrange tokens and standees on sheets of paper, or render each token as a PNG file."""

from collections.abc import Iterator, Sequence
from itertools import batched, groupby

lazy import pypdfium2 as pdfium

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE
from glitchpress.compiler.canvas.text import Text
from glitchpress.compiler.cards.deck import Deck
from glitchpress.compiler.cards.design import assign_emblems
from glitchpress.compiler.cards.miniatures import (
    Miniature,
    build_name,
    draw_standee,
    draw_token,
    get_standee_size,
    list_miniatures,
)
from glitchpress.compiler.cards.printing import PrintOptions, create_deck_document
from glitchpress.compiler.cards.sheet_marks import draw_captioned_ruler
from glitchpress.compiler.cards.sizes import TOKEN_DPI, Size
from glitchpress.compiler.views.paper import INCH, PAPER_SIZES
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.text import slugify
lazy from glitchpress.compiler.cards.png_export import encode_png

_FOOTER_HEIGHT = 26
_TOKEN_GAP = 6


def _get_cell_size(document: Document, miniatures: Sequence[Miniature], layout: str) -> Size:
    """Return the cell for `miniatures` of one width. A token's cell has its name below it."""
    if layout == "standees":
        return get_standee_size(miniatures[0])
    width = miniatures[0].width
    caption_height = max(_build_caption(document, miniature).height for miniature in miniatures)
    return Size(width + _TOKEN_GAP, width + caption_height + _TOKEN_GAP)


def _build_caption(document: Document, miniature: Miniature) -> Text:
    name = miniature.name if miniature.card.has_own_art else ""  # otherwise it is on the token
    return build_name(document, name, miniature.width, MIN_FONT_SIZE, "muted")


def _draw_cell(document: Document, miniature: Miniature, layout: str) -> None:
    if layout == "standees":
        draw_standee(document, miniature)
    else:
        draw_token(document, miniature)
        _build_caption(document, miniature).draw(document, 0, miniature.width + 2)


def _end_sheet(document: Document, deck: Deck, margin: float) -> None:
    with document.transform(margin, document.height - margin - _FOOTER_HEIGHT + 6):
        draw_captioned_ruler(document, deck.library.credit_line[:80])
    document.end_page()


def render_miniature_sheets(deck: Deck, options: PrintOptions) -> tuple[bytes, int]:
    """Return the PDF of `options.layout`, tokens or standees, and its page count."""
    deck = assign_emblems(deck)
    document = create_deck_document(deck, Size(*PAPER_SIZES[options.paper]), options.save_ink)
    margin = options.margin
    top, bottom = margin, document.height - margin - _FOOTER_HEIGHT
    by_width = sorted(list_miniatures(deck), key=lambda miniature: miniature.width)
    for _, group in groupby(by_width, lambda miniature: miniature.width):
        miniatures = list(group)
        cell = _get_cell_size(document, miniatures, options.layout)
        if margin + cell.height > bottom:
            raise RequestError(f"A figure of {cell} does not fit the paper. Reduce --margin.")
        column_count = int((document.width - 2 * margin) // cell.width)
        left = (document.width - column_count * cell.width) / 2
        for row in batched(miniatures, column_count, strict=False):
            if top + cell.height > bottom:
                _end_sheet(document, deck, margin)
                top = margin
            for column, miniature in enumerate(row):
                with document.transform(left + column * cell.width, top):
                    _draw_cell(document, miniature, options.layout)
            top += cell.height
    _end_sheet(document, deck, margin)
    return document.to_bytes(), document.page_count


def render_png_tokens(deck: Deck, save_ink: bool) -> Iterator[tuple[str, bytes]]:
    """Yield (file name, PNG) for each token, which is transparent outside its circle."""
    miniatures = list(list_miniatures(deck))
    for number, miniature in enumerate(miniatures, 1):
        document = create_deck_document(deck, Size(miniature.width, miniature.width), save_ink)
        document.prints_emoji_credit = False
        draw_token(document, miniature)
        document.end_page()
        with pdfium.PdfDocument(document.to_bytes()) as pdf:
            # PDFium rounds the page size up.
            scale = TOKEN_DPI / INCH * (1 - 1e-6)
            image = pdf[0].render(scale=scale, fill_color=(0, 0, 0, 0)).to_pil()
        slug = slugify(f"{miniature.name[:40]} {miniature.badge}")
        name = f"token-{number:0{len(str(len(miniatures)))}}-{slug}.png"
        yield name, encode_png(image, TOKEN_DPI)
