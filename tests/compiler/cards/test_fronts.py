"""Test the layout of card faces."""

import os
import re
import subprocess
import sys
from io import BytesIO

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import ExifTags, Image

from glitchpress.compiler.canvas import system_fonts
from glitchpress.compiler.cards.deck import CardSelection, build_deck
from glitchpress.compiler.cards.printing import PrintOptions, render_deck
from glitchpress.compiler.cards.sizes import BLEED, parse_card_size
from glitchpress.compiler.games.registry import load_library
from support import (
    extract_glyphs,
    extract_page_texts,
    find_unembedded_fonts,
    find_word,
    get_page_sizes,
    write_files,
)

THEMES = ["glitch", "typewriter", "neutral"]
ALPHABETS = "Příliš Őű Łódź ¡Ñ! Ёж"
SYMBOLS = "2*STR <1% $5 #1 R&D a_b {{ x }}"


def render_faces(source, kind="beast", size="poker", portrait_backs=True):
    """Return a PDF with a page for each back and each front."""
    deck = build_deck(load_library(source), kind, CardSelection())
    return render_deck(
        deck, PrintOptions("single", parse_card_size(size), portrait_backs=portrait_backs)
    ).pdf


def assert_text_is_safe_and_legible(pdf):
    min_inset = BLEED + 9  # plus the factory's cutting tolerance of 1/8 in
    for page, (width, height) in enumerate(get_page_sizes(pdf)):
        for glyph in extract_glyphs(pdf, page):
            assert (
                min(glyph.left, glyph.bottom, width - glyph.right, height - glyph.top) >= min_inset
            )
            assert glyph.size >= 6.49


@pytest.mark.parametrize("size", ["poker", "40x40mm"])
def test_long_text_continues_across_cards_without_losing_words(render_beasts, size):
    words = [f"word{number}x" for number in range(300)]
    render_beasts([{"name": "Windbag", "hp": 7, "text": " ".join(words)}])
    pdf = render_faces("bog", size=size)
    fronts = extract_page_texts(pdf)[1::2]
    assert len(fronts) > 1
    assert re.findall(r"word\d+x", " ".join(fronts)) == words
    for part, front in enumerate(fronts, 1):
        assert "Windbag" in front
        assert f"{part}/{len(fronts)}" in front
    assert_text_is_safe_and_legible(pdf)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", ["poker", "bridge"])
def test_long_name_is_complete_and_inside_the_safe_area(render_beasts, theme, size):
    render_beasts([{"name": "W" * 40, "text": "Long."}], theme=theme)
    pdf = render_faces("bog", size=size)
    assert [text.count("W") for text in extract_page_texts(pdf)] == [40, 40]
    assert_text_is_safe_and_legible(pdf)


def test_long_stat_is_not_truncated(render_beasts):
    bite = " ".join(f"tooth{number}x" for number in range(200))
    render_beasts([{"name": "Shark", "hp": 1_000, "bite": bite}])
    pdf = render_faces("bog")
    assert re.findall(r"tooth\d+x", " ".join(extract_page_texts(pdf))) == bite.split()
    assert_text_is_safe_and_legible(pdf)


def test_name_taller_than_the_card_reports_its_line(render_beasts, run_cli):
    render_beasts([{"name": "Rat"}, {"name": "Great " * 40 + "Rat"}])
    output = run_cli("cards", "beast", "bog", "--size", "40x40", exit_code=1).output
    assert "beast.yaml:2" in output
    assert "larger card" in output


def test_figure_labels_are_legible_or_the_size_is_rejected(run_cli):
    assert "larger card" in run_cli("cards", "plan", exit_code=1).output
    assert_text_is_safe_and_legible(render_faces("glitch-haven-plus", "plan", "a6"))


@pytest.mark.parametrize("sentence_count", [1, 12])
def test_font_size_grows_with_card_size(render_beasts, sentence_count):
    records = [
        {"name": "Heron", "text": "Stalks the shallows for careless frogs. " * sentence_count}
    ]
    poker, tarot = (
        find_word(extract_glyphs(render_beasts(records, "--size", size)), "Stalks")[0].size
        for size in ("poker", "tarot")
    )
    assert tarot >= poker * 1.15


def test_shared_image_is_embedded_once_for_each_crop(render_beasts):
    image = encode_image(Image.new("RGB", (60, 40), "green"), "PNG")
    records = [{"name": f"Frog {number}", "picture": "frog.png"} for number in range(50)]
    options = ("--layout", "duplex", "--backs", "portrait")
    pdf = render_beasts(records, *options, files={"frog.png": image})
    with pikepdf.open(BytesIO(pdf)) as document:
        streams = [item for item in document.objects if isinstance(item, pikepdf.Stream)]
        assert sum(item.get("/Subtype") == "/Image" for item in streams) == 2  # front and back


def encode_image(image, image_format, **options):
    buffer = BytesIO()
    image.save(buffer, image_format, **options)
    return buffer.getvalue()


def extract_only_image(pdf):
    with pikepdf.open(BytesIO(pdf)) as document:
        streams = [item for item in document.objects if isinstance(item, pikepdf.Stream)]
        (image,) = [item for item in streams if item.get("/Subtype") == "/Image"]
        return pikepdf.PdfImage(image).as_pil_image().convert("L")


def test_exif_orientation_is_applied(render_beasts):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways = Image.new("RGB", (60, 40))
    sideways.paste("white", (0, 0, 30, 40))  # the top, once it is upright
    photograph = encode_image(sideways, "JPEG", exif=exif)
    pdf = render_beasts([{"name": "Frog", "picture": "a.jpg"}], files={"a.jpg": photograph})
    image = extract_only_image(pdf)
    assert image.width == 40
    assert image.getpixel((38, 1)) > 200
    assert image.getpixel((1, image.height - 1)) < 50


def test_16_bit_image_keeps_its_gray_levels(render_beasts):
    scan = encode_image(Image.new("I;16", (9, 9), 100 * 256), "PNG")
    pdf = render_beasts([{"name": "Frog", "picture": "a.png"}], files={"a.png": scan})
    assert extract_only_image(pdf).getpixel((4, 4)) == 100


def test_landscape_image_fills_the_card_width(render_beasts):
    landscape = encode_image(Image.new("RGB", (90, 50), "lime"), "PNG")
    render_beasts(
        [{"name": "Frog", "hp": 2, "text": "Hops.", "picture": "a.png"}], files={"a.png": landscape}
    )
    front = pdfium.PdfDocument(render_faces("bog"))[1].render().to_pil().convert("RGB")
    image_columns = [x for x in range(front.width) if front.getpixel((x, 100)) == (0, 255, 0)]
    assert len(image_columns) > 140


def test_fallback_font_applies_to_the_whole_title(render_beasts):
    pdf = render_beasts([{"name": ALPHABETS, "text": ALPHABETS}])
    assert extract_page_texts(pdf)[0].count(ALPHABETS) == 2
    assert (
        len({glyph.font.split("+")[-1] for glyph in find_word(extract_glyphs(pdf), ALPHABETS)}) == 1
    )


@pytest.mark.parametrize("theme", THEMES)
def test_symbols_print_literally_on_both_faces(render_beasts, theme):
    render_beasts([{"name": SYMBOLS, "bite": SYMBOLS, "text": SYMBOLS}], theme=theme)
    assert [text.count(SYMBOLS) for text in extract_page_texts(render_faces("bog"))] == [1, 3]


def test_missing_glyph_reports_its_line(render_beasts, run_cli, tmp_path, monkeypatch):
    monkeypatch.setattr(system_fonts, "list_font_directories", tuple)
    render_beasts([{"name": "Rat"}])
    write_files(tmp_path, {"bog/records/beast.yaml": "- name: Rat\n- name: Ox\n  text: 牛\n"})
    output = run_cli("cards", "beast", "bog", exit_code=1).output
    assert all(part in output for part in ("beast.yaml:3", "牛", "font"))
    assert not (tmp_path / "output").exists()


def test_output_is_independent_of_bom_line_endings_and_locale(render_beasts, tmp_path):
    expected = render_beasts([{"name": "“Rat”", "text": "It’s here."}], "--layout", "duplex")
    file = tmp_path / "bog/records/beast.yaml"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    # Blocking the WeasyPrint import also verifies that cards do not need Pango.
    program = (
        "import sys; sys.modules['weasyprint'] = None;"
        "from glitchpress.compiler.cli.main import main; main()"
    )
    arguments = ["cards", "beast", "bog", "--layout", "duplex", "-o", "again.pdf"]
    environment = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONHASHSEED": "7"}
    subprocess.run([sys.executable, "-c", program, *arguments], env=environment, check=True)
    assert (tmp_path / "again.pdf").read_bytes() == expected
    assert "“Rat”" in extract_page_texts(expected)[0]


@pytest.mark.parametrize("hp", [1, 16, 50])
def test_checkbox_count_equals_hp(render_beasts, hp):
    with pikepdf.open(BytesIO(render_beasts([{"name": "Rat", "hp": hp}]))) as pdf:
        boxes = [
            instruction.operands for instruction in pikepdf.parse_content_stream(pdf.pages[0], "re")
        ]
    assert sum(width == height for _, _, width, height in boxes) == hp


@pytest.mark.parametrize("kind", ["enemy", "class"])
def test_bundled_record_fits_one_poker_card(haven, kind):
    pdf, records = render_faces("glitch-haven-plus", kind), haven.records(kind)
    for record, front in zip(records, extract_page_texts(pdf)[1::2], strict=True):
        expected = [record.name, haven.credit_line, *record.get("loot", ())]
        for ability in (*record["abilities"], *record.get("paths", ())):
            expected += [ability["name"], ability["text"].replace("*", "")]
        if kind == "enemy":
            expected += [f"HP {record['hp']}", f"DR {record['dr']}", record["damage"]]
            rank = haven.record("rank", record["rank"])
            expected += [rank["turn"], "Loot:", "XP"]
            expected += haven.mark_notes.values()
        letters = re.sub(r"[ -]", "", front)
        assert [text for text in expected if re.sub(r"[ -]", "", text) not in letters] == []
    assert len({record["sprite"] for record in records}) == len(records)
    assert_text_is_safe_and_legible(pdf)
    assert find_unembedded_fonts(BytesIO(pdf)) == []
