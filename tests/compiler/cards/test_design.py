"""Test templates, colors, backs, font sizes and miniatures."""

from collections import Counter
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import Image

from glitchpress.compiler.cards.sizes import BLEED
from support import extract_glyphs, extract_page_texts, find_word, write_files

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
RANKED_KIND = """
name: Beast
schema:
  properties: {rank: {type: string}, text: {}}
layout:
  sections: [{text: "{text}"}]
  card: {color_by: rank, colors: {lord: "#ff0000", serf: "#ffff80"}, featured: [lord]}
"""
RANKED_FILES = {"kinds/beast.yaml": RANKED_KIND}
SENTENCE = "Stalks the shallows for careless frogs. "


def create_two_tone_image(size=(100, 400)):
    """Return a PNG file that is red above and blue below."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    buffer = BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


def render_page(pdf, index=0):
    return pdfium.PdfDocument(pdf)[index].render().to_pil().convert("RGB")


def count_colors(pdf, index=0):
    return Counter(render_page(pdf, index).get_flattened_data())


def get_text_sizes(pdf, words):
    glyphs = extract_glyphs(pdf)
    return [round(find_word(glyphs, word)[0].size, 2) for word in words]


def test_deck_has_one_font_size_unless_a_card_needs_less(render_beasts):
    records = [
        {"name": f"Bird {index}", "text": f"Mark{index} {SENTENCE * count}"}
        for index, count in enumerate((1, 2, 4, 6, 8, 22))
    ]
    *sizes, long_size = get_text_sizes(render_beasts(records), [f"Mark{i}" for i in range(6)])
    assert len(set(sizes)) == 1
    assert long_size < sizes[0]


def test_font_size_option_sets_the_text_size(render_beasts):
    pdf = render_beasts([{"name": "Heron", "text": SENTENCE}], "--font-size", "7.3")
    assert get_text_sizes(pdf, ["Stalks"]) == [7.3]


@pytest.mark.parametrize(
    ("focus", "shown", "hidden"), [("50% 0%", RED, BLUE), ("50% 100%", BLUE, RED)]
)
def test_crop_keeps_the_focal_point(render_beasts, focus, shown, hidden):
    record = {"name": "Frog", "text": "Hops.", "picture": "a.png", "picture_focus": focus}
    colors = count_colors(render_beasts([record], files={"a.png": create_two_tone_image()}))
    assert colors[shown] > 15_000
    assert colors[hidden] == 0


def test_templates_give_the_art_different_areas(render_beasts):
    record = {"name": "Frog", "text": "Hops.", "picture": "a.png", "picture_focus": "50% 0%"}
    files = {"a.png": create_two_tone_image()}
    text, classic, full_art = (
        count_colors(render_beasts([record], "--template", name, files=files))[RED]
        for name in ("text", "classic", "full-art")
    )
    assert 0 < text < 1_000 < classic < full_art


def test_full_art_reaches_the_bleed(render_beasts, run_cli, tmp_path):
    record = {"name": "Frog", "picture": "a.png", "picture_focus": "50% 0%"}
    render_beasts([record], files={"a.png": create_two_tone_image()})
    run_cli("cards", "beast", "bog", "--template", "full-art", "-o", "face.png")
    assert Image.open(tmp_path / "face-front-1-frog.png").getpixel((0, 0)) == RED


def test_card_without_art_has_no_emblem_among_images(render_beasts):
    emblem_color = (0x00, 0xA3, 0xD9)
    files = {"a.png": create_two_tone_image()}
    plain_record = {"name": "W" * 14, "text": "Hops."}
    assert count_colors(render_beasts([plain_record]))[emblem_color] > 0
    pdf = render_beasts([plain_record, {"name": "M" * 14, "picture": "a.png"}], files=files)
    assert count_colors(pdf)[emblem_color] == 0


def test_featured_card_has_a_border_of_its_color_and_a_shared_back(
    render_beasts, run_cli, tmp_path
):
    records = [{"name": "King", "rank": "lord"}, {"name": "Pawn", "rank": "serf"}]
    render_beasts(records, files=RANKED_FILES)
    run_cli("cards", "beast", "bog", "-o", "f.png")
    king, pawn, back = (
        Image.open(tmp_path / f"f-{name}.png") for name in ("front-1-king", "front-2-pawn", "back")
    )
    assert (king.getpixel((0, 0)), pawn.getpixel((0, 0))) == (RED, WHITE)
    assert back.getpixel((0, 0)) != RED
    banner = pawn.crop((100, 100, 400, 160))
    assert {(255, 255, 128), (0, 0, 0)} <= set(banner.get_flattened_data())


def test_save_ink_removes_rank_colors(render_beasts):
    pdf = render_beasts([{"name": "King", "rank": "lord"}], "--save-ink", files=RANKED_FILES)
    assert count_colors(pdf)[RED] == 0


def test_back_image_covers_each_back_and_its_bleed(render_beasts, tmp_path):
    write_files(tmp_path, {"back.png": create_two_tone_image((250, 350))})
    pdf = render_beasts([{"name": "Rat"}], "--back-image", "back.png")
    colors = count_colors(pdf, 1)
    expected_area = (180 + 2 * BLEED) * (252 + 2 * BLEED)
    assert colors[RED] + colors[BLUE] == pytest.approx(expected_area, rel=0.03)
    assert extract_page_texts(pdf)[1] == ""


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--back-image", "notes.png"), "notes.png"),
        (("--back-image", "back.png", "--backs", "portrait"), "--backs portrait"),
        (("--layout", "tokens", "--template", "text"), "--layout tokens"),
        (("--layout", "standees", "-o", "a.png"), "--layout standees"),
    ],
)
def test_conflicting_options_are_rejected(run_cli, tmp_path, options, message):
    write_files(tmp_path, {"back.png": create_two_tone_image(), "notes.png": "Not an image."})
    assert message in run_cli("cards", "enemy", *options, exit_code=2).output


def test_bundled_card_has_one_dagger_note(run_cli, tmp_path):
    run_cli("cards", "enemy", "--name", "Plastic Rat", "-o", "rat.pdf")
    (text,) = extract_page_texts(tmp_path / "rat.pdf")
    assert text.count("†") == 1
    assert "† Partly: Added by this edition" in text


def test_six_stats_share_a_row(run_cli, tmp_path):
    write_files(tmp_path, {"a.csv": "Name,Str,Dex,Con,Int,Wis,Cha\nOgre" + ",18 (+4)" * 6})
    run_cli("cards", "a.csv", "-o", "a.pdf")
    glyphs = extract_glyphs(tmp_path / "a.pdf")
    assert find_word(glyphs, "STR")[1].top == find_word(glyphs, "CHA")[1].top


@pytest.mark.parametrize(
    ("items", "expected"),
    [(["It hops.", "It sings."], "• It hops. • It sings."), (["a", "b"], "a, b")],
)
def test_list_of_sentences_prints_as_bullets(render_beasts, items, expected):
    pdf = render_beasts([{"name": "Frog", "text": items}], files=RANKED_FILES)
    assert expected in extract_page_texts(pdf)[0]


def test_dark_field_gets_light_text_in_a_one_ink_theme(render_beasts):
    pdf = render_beasts(
        [{"name": "Rat"}], "--layout", "duplex", theme='typewriter, colors: {field: "#101030"}'
    )
    back = render_page(pdf, 1)
    title = find_word(extract_glyphs(pdf, 1), "BOG")[0]
    box = title.left, back.height - title.top, title.right, back.height - title.bottom
    assert WHITE in set(back.crop(box).get_flattened_data())


def test_png_tokens_are_round_and_sized_by_rank(render_beasts, run_cli, tmp_path):
    records = [{"name": "King", "rank": "lord"}, {"name": "Pawn", "rank": "serf", "quantity": 2}]
    render_beasts(records, files=RANKED_FILES)
    run_cli("cards", "beast", "bog", "--layout", "tokens", "-o", "tokens")
    tokens = {path.name: Image.open(path) for path in (tmp_path / "tokens").glob("*.png")}
    assert {name: token.width for name, token in tokens.items()} == {
        "token-1-king.png": 560,
        "token-2-pawn-1.png": 280,
        "token-3-pawn-2.png": 280,
    }
    king = tokens["token-1-king.png"]
    assert king.getpixel((5, 5))[3] == 0
    assert king.getpixel((10, 280)) == (*RED, 255)


def test_standee_has_its_name_on_both_faces(render_beasts):
    pdf = render_beasts([{"name": "Heron"}], "--layout", "standees")
    initials = [glyph for glyph in extract_glyphs(pdf) if glyph.character == "H"]
    assert sorted(glyph.is_upside_down for glyph in initials) == [False, True]


@pytest.mark.parametrize("layout", ["tokens", "standees"])
def test_miniature_sheets_hold_every_copy_inside_the_margin(render_beasts, layout):
    pdf = render_beasts(
        [{"name": "Heron", "quantity": 90}], "--layout", layout, "--paper", "letter"
    )
    texts = extract_page_texts(pdf)
    assert "".join(texts).count("H") == (90 if layout == "tokens" else 180)
    for index in range(len(texts)):
        assert min(glyph.bottom for glyph in extract_glyphs(pdf, index)) >= 18
