"""Simulate printing and folding each plan, and verify the resulting page order."""

from io import BytesIO

import pikepdf
import pypdfium2 as pdfium
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageOps

from glitchpress.compiler.pdf import folding
from glitchpress.compiler.pdf.imposition import impose_booklet
from glitchpress.compiler.views.paper import HOME_MARGIN, MM
from support import extract_glyphs, extract_page_texts, find_word, get_page_sizes

SHEET_SIZE = (800, 600)


def get_upright_pages(side, is_rotated=False):
    """Return the left and right page indexes of `side` in reading orientation."""
    halves = [None, None]
    for placement in side:
        assert placement.is_upside_down == is_rotated
        assert placement.clip_box[0] < placement.x < placement.clip_box[0] + placement.clip_box[2]
        halves[(placement.x > SHEET_SIZE[0] / 2) != is_rotated] = placement.page_index
    return halves


def fold_booklet(sides, flip):
    half = len(sides) // 2
    fronts, backs = (
        (sides[:half], sides[half:]) if flip == "one-sided" else (sides[::2], sides[1::2])
    )
    sheets, page_order = list(zip(fronts, backs, strict=True)), []
    for sheet_count in folding.split_into_signatures(len(sheets)):
        signature = []
        for front, back in reversed(sheets[:sheet_count]):
            # Flipping a landscape sheet on its long edge inverts the back.
            outside, inside = get_upright_pages(front), get_upright_pages(back, flip == "long")
            signature = [outside[1], inside[0], *signature, inside[1], outside[0]]
        page_order, sheets = page_order + signature, sheets[sheet_count:]
    return page_order


@given(st.integers(1, 300), st.sampled_from(["long", "short", "one-sided"]))
def test_folded_booklet_is_in_reading_order(page_count, flip):
    sides = folding.plan_booklet(
        folding.pad_page_order(page_count, False), SHEET_SIZE, 400, 1, flip
    )
    assert fold_booklet(sides, flip) == [*range(page_count), *[None] * (-page_count % 4)]


def test_thick_booklet_splits_into_even_signatures():
    assert [folding.split_into_signatures(sheet_count) for sheet_count in (15, 16, 20)] == [
        [15],
        [8, 8],
        [7, 7, 6],
    ]


def test_inner_pages_creep_toward_fold():
    sides = folding.plan_booklet(range(32), SHEET_SIZE, 400, 1, "short")
    assert sides[0][1].x - sides[-2][1].x == pytest.approx(0.7 * MM)
    assert sides[-2][0].x - sides[0][0].x == pytest.approx(0.7 * MM)


def test_folded_mini_is_in_reading_order():
    # Folded lengthwise, the sheet is a ring of panels: along the bottom and back along the top.
    plan = folding.plan_mini(SHEET_SIZE)
    bottom = sorted(
        (placement for placement in plan if placement.y < 300), key=lambda placement: placement.x
    )
    top = sorted(
        (placement for placement in plan if placement.y > 300), key=lambda placement: -placement.x
    )
    assert [placement.is_upside_down for placement in bottom + top] == [False] * 4 + [True] * 4
    ring = [placement.page_index for placement in bottom + top]
    assert ring[3:] + ring[:3] == list(range(8))
    # Panels that stay joined at the top after the cut must be the two sides of one leaf.
    assert {
        (bottom[0].page_index, top[3].page_index),
        (bottom[3].page_index, top[0].page_index),
    } == {(5, 4), (0, 1)}
    assert {placement.clip_box[0] for placement in plan} == {0, 200, 400, 600}


@pytest.fixture(scope="module")
def six_page_pdf(render_html):
    words = ["Front", "Two", "Three", "Four", "Five", "Back"]
    return render_html(
        "".join(f"<p>{word}" for word in words), "p{break-after:page} @page{size:A5}"
    )


@pytest.mark.parametrize(("flip", "duplex"), [("long", "Long"), ("short", "Short")])
def test_booklet_inserts_blank_pages_before_back_cover(six_page_pdf, flip, duplex):
    imposition = impose_booklet(six_page_pdf, "a4", flip, has_back_cover=True)
    sides = [set(text.split()) for text in extract_page_texts(imposition.pdf)]
    assert sides == [{"Back", "Front"}, {"Two"}, {"Three"}, {"Four", "Five"}]
    assert imposition.sheet_count == 2 and f"{flip} edge" in imposition.instructions
    assert get_page_sizes(imposition.pdf) == [(841.9, 595.3)] * 4
    glyph = extract_glyphs(imposition.pdf, 1)[0]
    assert glyph.is_upside_down == (glyph.left > 421) == (flip == "long")
    with pikepdf.open(BytesIO(imposition.pdf)) as pdf:
        preferences = pdf.Root.ViewerPreferences
        assert (preferences.PrintScaling, preferences.Duplex) == (
            "/None",
            f"/DuplexFlip{duplex}Edge",
        )


def test_one_sided_booklet_orders_all_fronts_first(six_page_pdf):
    imposition = impose_booklet(six_page_pdf, "letter", "one-sided", has_back_cover=True)
    assert extract_page_texts(imposition.pdf)[1:3] == ["Three", "Two"]
    assert "pages 1-2" in imposition.instructions and "pages 3-4" in imposition.instructions


def test_pages_scale_down_only_if_ink_enters_margin(six_page_pdf, render_html):
    unscaled_pdf = impose_booklet(six_page_pdf, "a4", "short", has_back_cover=True).pdf
    assert find_word(extract_glyphs(unscaled_pdf), "Front")[0].size == pytest.approx(12)
    black_pdf = render_html(
        "<p>A<p>B<p>C<p>D", "p{break-after:page} @page{size:A5;background:black}"
    )
    for sheet in pdfium.PdfDocument(
        impose_booklet(black_pdf, "letter", "long", has_back_cover=True).pdf
    ):
        image = sheet.render(scale=4).to_pil().convert("L")
        left, top, right, bottom = ImageOps.invert(image).getbbox()
        min_margin = min(left, top, image.width - right, image.height - bottom) / 4
        assert min_margin == pytest.approx(HOME_MARGIN, abs=0.3)
