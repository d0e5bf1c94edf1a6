"""Test the imposition of cards and the marks around them."""

from io import BytesIO
from itertools import pairwise

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageStat
from pytest import approx

from glitchpress.compiler.cards.deck import CardSelection, build_deck
from glitchpress.compiler.cards.printing import PrintOptions, render_deck
from glitchpress.compiler.cards.sizes import BLEED, parse_card_size
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.pdf.preflight import run_preflight
from glitchpress.compiler.pdf.printers import get_printer
from glitchpress.compiler.views.paper import MM
from support import extract_glyphs, extract_page_texts, find_word, get_page_sizes

TEN_RECORDS = [{"name": f"Newt {letter}", "text": "Damp."} for letter in "ABCDEFGHJK"]
DUPLEX = ("--layout", "duplex", "--backs", "portrait")
TOLERANCE = 0.05 * MM


def locate_word(page_glyphs, word):
    first = find_word(page_glyphs, word)[0]
    return (first.left + first.right) / 2, (first.bottom + first.top) / 2, first.is_upside_down


def locate_card_center(pdf, page, word, single_pdf, single_page_index, size):
    """Locate a card by `word`, whose offset is measured on a page with only that face."""
    x, y, is_upside_down = locate_word(extract_glyphs(pdf, page), word)
    offset_x, offset_y, _ = locate_word(extract_glyphs(single_pdf, single_page_index), word)
    direction = -1 if is_upside_down else 1
    return (
        x + direction * (BLEED + size.width / 2 - offset_x),
        y + direction * (BLEED + size.height / 2 - offset_y),
        is_upside_down,
    )


def to_front_coordinates(x, y, is_upside_down, page, edge):
    """Convert a position on the back of the sheet to front-side coordinates."""
    width, height = page
    is_flip_axis_vertical = (height > width) == (edge == "long")
    return (
        (width - x, y, is_upside_down)
        if is_flip_axis_vertical
        else (x, height - y, not is_upside_down)
    )


def rasterize_page(pdf, page=0):
    return pdfium.PdfDocument(pdf)[page].render(scale=2).to_pil().convert("L")


def extract_rectangles(pdf, page=0):
    with pikepdf.open(BytesIO(pdf)) as document:
        instructions = pikepdf.parse_content_stream(document.pages[page], "re")
        return [tuple(map(float, instruction.operands)) for instruction in instructions]


@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize(
    ("size", "paper", "cards_per_sheet"),
    [("poker", "a4", 9), ("poker", "letter", 9), ("a6", "a4", 2)],
)
def test_each_back_aligns_with_its_front(render_beasts, edge, size, paper, cards_per_sheet):
    pdf = render_beasts(TEN_RECORDS, *DUPLEX, "--flip", edge, "--size", size, "--paper", paper)
    card = parse_card_size(size)
    deck = build_deck(load_library("bog"), "beast", CardSelection())
    single_pdf = render_deck(deck, PrintOptions("single", card, portrait_backs=True)).pdf
    page = pdfium.PdfDocument(pdf)[0].get_size()
    for index, record in enumerate(TEN_RECORDS):
        sheet = index // cards_per_sheet
        front = locate_card_center(pdf, 2 * sheet, record["name"], single_pdf, 2 * index + 1, card)
        back = locate_card_center(pdf, 2 * sheet + 1, record["name"], single_pdf, 2 * index, card)
        assert to_front_coordinates(*back, page, edge) == approx(front, abs=TOLERANCE)


@pytest.mark.parametrize("edge", ["long", "short"])
def test_back_offset_moves_only_the_backs(render_beasts, edge):
    baseline, moved = (
        render_beasts(TEN_RECORDS, *DUPLEX, "--flip", edge, "--back-offset", offset)
        for offset in ("0", "3,-1.5")
    )
    assert extract_glyphs(baseline, 0) == extract_glyphs(moved, 0)
    for before, after in zip(extract_glyphs(baseline, 1), extract_glyphs(moved, 1), strict=True):
        shift = (after.left - before.left, before.top - after.top)
        assert shift == approx((3 * MM, -1.5 * MM), abs=TOLERANCE)


@pytest.mark.parametrize("edge", ["long", "short"])
def test_calibration_sheet_reads_the_correcting_offset(render_beasts, edge):
    pdf = render_beasts(TEN_RECORDS, "--calibrate", "--flip", edge)
    page = pdfium.PdfDocument(pdf)[0].get_size()
    with pikepdf.open(BytesIO(pdf)) as document:
        moves = pikepdf.parse_content_stream(document.pages[0], "m")
        horizontal, vertical = (move.operands for move in moves)
    cross_x, cross_y, _ = to_front_coordinates(
        float(vertical[0]), float(horizontal[1]), False, page, edge
    )
    # Backs that print 5 mm left and 5 mm up bring each scale's 5, never its -5, onto the cross.
    page_glyphs = extract_glyphs(pdf, 1)
    fives = [
        ((five.left + five.right) / 2 - 5 * MM, (five.top + five.bottom) / 2 + 5 * MM)
        for before, five in pairwise(page_glyphs)
        if five.character == "5" and five.size == approx(7) and before.character != "-"
    ]
    assert [x for x, _ in fives].count(approx(cross_x, abs=0.2 * MM)) == 1
    assert [y for _, y in fives].count(approx(cross_y, abs=0.2 * MM)) == 1


def test_print_scaling_is_disabled_and_the_ruler_is_accurate(render_beasts):
    pdf = render_beasts(TEN_RECORDS)
    assert all("50 mm" in text for text in extract_page_texts(pdf))
    with pikepdf.open(BytesIO(pdf)) as document:
        assert document.Root.ViewerPreferences.PrintScaling == "/None"
        forms = document.pages[0].Resources.XObject.values()
        lines = (pikepdf.parse_content_stream(form, "l") for form in forms)
        ruler = next(instructions for instructions in lines if len(instructions) == 52)
        assert [float(tick.operands[0]) / MM for tick in ruler[1:]] == approx(range(51), abs=0.01)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("size", "mm"),
    [("poker", (63.5, 88.9)), ("bridge", (57.15, 88.9)), ("tarot", (69.85, 120.65)),
     ("a6", (105, 148)), ("63x88", (63, 88)), ("5x3in", (127, 76.2))],
)  # fmt: skip
def test_cut_lines_match_the_card_size(render_beasts, paper, size, mm):
    pdf = render_beasts(TEN_RECORDS[:2], "--size", size, "--paper", paper)
    sizes = [(width / MM, height / MM) for _, _, width, height in extract_rectangles(pdf)]
    assert sizes.count(approx(mm, abs=0.01)) == 2


@pytest.mark.parametrize("layout", ["duplex", "fold"])
@pytest.mark.parametrize(("paper", "margin"), [("a4", 6.35), ("letter", 6.35), ("letter", 12.7)])
def test_margin_is_blank(render_beasts, layout, paper, margin):
    pdf = render_beasts(TEN_RECORDS, "--layout", layout, "--paper", paper, "--margin", margin)
    for page_index in (0, 1):
        page = rasterize_page(pdf, page_index)
        left, top, right, bottom = ImageChops.invert(page).getbbox()
        clearance = min(left, top, page.width - right, page.height - bottom) / 2
        assert clearance >= margin * MM - 0.6  # a cut line on the margin is a pixel thick


def test_folded_faces_are_adjacent(render_beasts):
    pdf, card = render_beasts(TEN_RECORDS[:1], "--layout", "fold"), parse_card_size("poker")
    single_pdf = render_deck(
        build_deck(load_library("bog"), "beast", CardSelection()), PrintOptions("single")
    ).pdf
    back_x, *back = locate_card_center(pdf, 0, "BOG", single_pdf, 0, card)
    front_x, *front = locate_card_center(pdf, 0, "Newt", single_pdf, 1, card)
    assert front_x - back_x == approx(card.width, abs=TOLERANCE)
    assert front == approx(back, abs=TOLERANCE)


def test_save_ink_keeps_the_text_and_reduces_coverage(render_beasts):
    default_pdf, ink_saving_pdf = (
        render_beasts(TEN_RECORDS, *DUPLEX),
        render_beasts(TEN_RECORDS, *DUPLEX, "--save-ink"),
    )

    def measure_ink(pdf):
        return sum(255 - ImageStat.Stat(rasterize_page(pdf, page)).mean[0] for page in (0, 1))

    assert extract_page_texts(ink_saving_pdf) == extract_page_texts(default_pdf)
    assert measure_ink(ink_saving_pdf) < measure_ink(default_pdf) / 3


def test_single_layout_has_bleed_and_only_cmyk(render_beasts):
    pdf = render_beasts(TEN_RECORDS[:2], "--layout", "single")
    assert get_page_sizes(pdf) == [(198, 270)] * 4
    assert ["Damp." in text for text in extract_page_texts(pdf)] == [False, True, False, True]
    assert run_preflight(pdf, get_printer("drivethrucards")) == []
    assert rasterize_page(pdf, 0).getpixel((0, 0)) < 70
    with pikepdf.open(BytesIO(pdf)) as document:
        assert document.Root.OutputIntents
        for page in document.pages:
            assert list(page.TrimBox) == [9, 9, 189, 261]
            for stream in (page, *page.Resources.XObject.values()):
                assert not pikepdf.parse_content_stream(stream, "rg RG")
