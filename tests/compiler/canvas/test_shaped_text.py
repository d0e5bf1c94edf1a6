"""Test shaping, bidirectional order, line breaking and font fallback, with generated fonts."""

from io import BytesIO

import pikepdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from glitchpress.compiler.canvas import system_fonts
from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.shaping import shape_text
from glitchpress.compiler.canvas.stat_block import build_stat_boxes
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.loading.themes import add_fallback_font, load_theme
from glitchpress.compiler.views.emoji import EMOJI_CREDIT
from glitchpress.compiler.views.stat_blocks import Stat
from support import extract_glyphs, extract_page_texts, write_files

CHARACTERS = " אבגדبتकिดาบเพลิงน้ำแข็火の剣「」。"
FEATURES = """
languagesystem arab dflt;
feature init { sub uni0628 by initial; } init;
"""


def write_font(path):
    """Write a font with a box for each of CHARACTERS, and an initial form of the Arabic ب."""
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    for point in ((50, 600), (450, 600), (450, 0)):
        pen.lineTo(point)
    pen.closePath()
    names = {ord(character): f"uni{ord(character):04X}" for character in CHARACTERS}
    glyphs = dict.fromkeys((".notdef", "initial", *names.values()), pen.glyph())
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Boxes", "styleName": "Regular", "psName": "Boxes"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.addOpenTypeFeatures(FEATURES)
    builder.save(path)
    return path


@pytest.fixture(params=["system", "theme"])
def document(request, tmp_path, monkeypatch):
    """Return a document that has the generated font as a system font, or else in its theme."""
    font, theme = write_font(tmp_path / "boxes.ttf"), load_theme("neutral")
    directories = (tmp_path,) if request.param == "system" else ()
    monkeypatch.setattr(system_fonts, "list_font_directories", lambda: directories)
    return Document(theme if directories else add_fallback_font(theme, font), (300, 200), "Test")


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(system_fonts, "list_font_directories", tuple)


def lay_out_text(document, content, width=200):
    return Text.from_content(document.fonts, content, width, TextStyle(10))


def render_text(document, content):
    lay_out_text(document, content).draw(document, 0, 0)
    document.end_page()
    return document.to_bytes()


def list_lines(text):
    return ["".join(run_text for _, _, run_text in line.runs) for line in text.lines]


def test_right_to_left_line_is_reordered_and_aligned_right(document):
    glyphs = sorted(extract_glyphs(render_text(document, "אב 1d6 גד.")), key=lambda g: g.left)
    assert "".join(glyph.character for glyph in glyphs) == ".דג1d6בא"
    assert glyphs[-1].right == pytest.approx(200, abs=1)


def test_right_to_left_stats_start_at_the_right(document):
    build_stat_boxes(document.fonts, [Stat("א", "1"), Stat("ב", "2")], 200, 10).draw(document, 0, 0)
    document.end_page()
    lefts = {glyph.character: glyph.left for glyph in extract_glyphs(document.to_bytes())}
    assert lefts["1"] > 100 > lefts["2"]


def test_brackets_are_mirrored_in_right_to_left_text(document):
    assert list_lines(lay_out_text(document, "אב (גד)")) == ["(גד)אב "]


def test_right_to_left_paragraph_starts_on_its_first_line(document):
    assert list_lines(lay_out_text(document, "אב גד", width=15)) == ["אב", "גד"]


def test_arabic_letters_take_their_joined_forms(document):
    ((font, _, text),) = lay_out_text(document, "بت").lines[0].runs
    _, rightmost = shape_text(font, text, True)
    assert font.hb_font.glyph_to_string(rightmost.glyphs[0][0]) == "initial"


def test_devanagari_vowel_is_drawn_before_its_consonant(document):
    ((font, _, text),) = lay_out_text(document, "कि").lines[0].runs
    (cluster,) = shape_text(font, text, True)
    assert [font.hb_font.glyph_to_string(glyph[0]) for glyph in cluster.glyphs] == [
        "uni093F",
        "uni0915",
    ]


@pytest.mark.parametrize("content", ["אב גד", "بت تب", "कि क", "ดาบเพลิง", "火の剣"])
def test_shaped_text_extracts_as_typed(document, content):
    assert extract_page_texts(render_text(document, content)) == [content]


def test_japanese_breaks_between_characters_but_not_inside_punctuation(document):
    assert list_lines(lay_out_text(document, "火の「剣」。火の", width=20)) == [
        "火の",
        "「剣」。",
        "火の",
    ]


def test_thai_breaks_between_words(document):
    lines = list_lines(lay_out_text(document, "ดาบน้ำแข็ง" * 3, width=42))
    assert "".join(lines) == "ดาบน้ำแข็ง" * 3
    assert len(lines) > 1
    assert all(line.startswith(("ดาบ", "น้ำ", "แข็ง")) for line in lines)


@pytest.mark.usefixtures("no_system_fonts")
@pytest.mark.parametrize("command", ["cards", "book", "zine"])
def test_emoji_and_die_faces_print_with_a_credit(run_cli, tmp_path, command):
    text = "Spend 🔵 or ⚔ on ⚄ now."
    write_files(tmp_path, {"a.csv": f"Name,Text\nOrb,{text}\n", "a.md": f"# Orb\n\n{text}\n"})
    run_cli(command, "a.csv" if command == "cards" else "a.md", "-o", "a.pdf")
    printed_text = "".join(extract_page_texts(tmp_path / "a.pdf")).replace(" ", "")
    assert "⚄" in printed_text
    assert printed_text.count(EMOJI_CREDIT.replace(" ", "")) == 1
    pages = (
        page.render(2).to_pil().convert("RGB") for page in pdfium.PdfDocument(tmp_path / "a.pdf")
    )
    assert any((0x92, 0xD3, 0xF5) in set(page.get_flattened_data()) for page in pages)


def test_sheet_with_an_emoji_has_the_credit(document):
    assert extract_page_texts(render_text(document, "🔵")) == [f"🔵 {EMOJI_CREDIT}"]


def test_text_fields_have_their_own_appearance_and_a_unicode_font(run_cli, tmp_path):
    run_cli("sheet", "character", "-o", "form.pdf")
    with pikepdf.open(BytesIO((tmp_path / "form.pdf").read_bytes())) as pdf:
        fields = [field for field in pdf.Root.AcroForm.Fields if field.FT == "/Tx"]
        assert len({field.AP.N.objgen for field in fields}) == len(fields) > 10
        for field in fields:
            rect, box = pikepdf.Rectangle(field.Rect), pikepdf.Rectangle(field.AP.N.BBox)
            assert (box.width, box.height) == pytest.approx((rect.width, rect.height), abs=0.02)
            assert " 0 Tf" in str(field.DA)  # the size that shrinks text to fit
        (font,) = pdf.Root.AcroForm.DR.Font.values()
        font_file = TTFont(BytesIO(font.DescendantFonts[0].FontDescriptor.FontFile2.read_bytes()))
        for letter in "ŁucjaМира":
            glyph_id = font_file.getGlyphID(font_file.getBestCmap()[ord(letter)])
            assert f"<{glyph_id:04x}> <{ord(letter):04x}>".encode() in font.ToUnicode.read_bytes()


@pytest.mark.parametrize("content", ["Pay the keeper - 2 gold", "two- or three-handed -- yes"])
def test_space_after_a_hyphen_is_kept(document, content):
    assert list_lines(lay_out_text(document, content)) == [content]


def test_text_typed_in_pdfium_uses_the_embedded_font(run_cli, tmp_path):
    run_cli("sheet", "character", "-o", "form.pdf")
    with pikepdf.open(tmp_path / "form.pdf") as pdf:
        left, bottom, _, _ = map(float, pdf.Root.AcroForm.Fields[0].Rect)
    with pdfium.PdfDocument(tmp_path / "form.pdf") as form:
        form.init_forms()
        page = form[0]
        raw.FORM_OnLButtonDown(form.formenv, page, 0, left + 5, bottom + 5)
        raw.FORM_OnLButtonUp(form.formenv, page, 0, left + 5, bottom + 5)
        for letter in "Łucja Мира":
            raw.FORM_OnChar(form.formenv, page, ord(letter), 0)
        raw.FORM_ForceToKillFocus(form.formenv)
        form.save(tmp_path / "filled.pdf")
    with pikepdf.open(tmp_path / "filled.pdf") as pdf:
        field = pdf.Root.AcroForm.Fields[0]
        assert field.V == "Łucja Мира"
        fonts = field.AP.N.Resources.Font
        selections = pikepdf.parse_content_stream(field.AP.N, "Tf")
        used_fonts = {str(fonts[selection.operands[0]].BaseFont) for selection in selections}
        assert used_fonts == {"/FiraSansCondensed-Regular"}
