"""Verify the facts of PDFs in the themes that have variable fonts or drop capitals."""

import pikepdf
import pytest

from glitchpress.compiler.html.drop_capitals import add_drop_capital
from glitchpress.compiler.html.tree import parse_html
from glitchpress.compiler.loading.themes import load_theme
from support import extract_glyphs, extract_page_texts, find_unembedded_fonts, write_files

FILLER = " lanterns drift over the reeds and the ferry waits for nobody." * 5


@pytest.mark.parametrize("opening", ["When", "**When**", "Élan"])
def test_drop_capital_indents_lines_and_keeps_its_word(run_cli, tmp_path, opening):
    write_files(tmp_path, {"bog.md": f"# Bog\n\n{opening}{FILLER}\n"})
    run_cli("book", "bog.md", "--theme", "grimoire", "-o", "out.pdf")
    pdf = (tmp_path / "out.pdf").read_bytes()
    expected = f"{opening.strip('*')} lanterns drift"
    [page_index] = [i for i, text in enumerate(extract_page_texts(pdf)) if expected in text]
    line_starts = {}
    for glyph in extract_glyphs(pdf, page_index):
        if glyph.character in "aenors":  # their bottoms are on the baseline
            line_starts.setdefault(round(glyph.bottom / 3), glyph.left)
    lefts = list(line_starts.values())
    assert lefts[-1] + 25 < max(lefts[1:4])


@pytest.mark.parametrize(
    ("theme", "html"),
    [
        ("neutral", f"<p>When{FILLER}</p>"),
        ("grimoire", "<p>One line.</p>"),
        ("grimoire", f"<p>“When{FILLER}</p>"),
        ("grimoire", f"<p>2d6{FILLER}</p>"),
        ("grimoire", f"<p>Жук{FILLER}</p>"),
        ("grimoire", f"<ul><li>When{FILLER}</li></ul>"),
    ],
)
def test_unsuitable_block_gets_no_drop_capital(theme, html):
    block = parse_html(html)
    add_drop_capital([block], load_theme(theme), line_width=35)
    assert not block.find_class("drop-capital")


@pytest.mark.parametrize("theme", ["grimoire", "almanac"])
def test_cards_embed_a_font_for_each_style(run_cli, tmp_path, theme):
    write_files(
        tmp_path, {"a.csv": "name,text\nBog,Plain **bold** *italic* and ***both*** here.\n"}
    )
    run_cli("cards", "a.csv", "--theme", theme, "-o", "out.pdf")
    family = load_theme(theme).fonts["text"]
    expected = {f.stem for f in (family.regular, family.bold, family.italic, family.bold_italic)}
    with pikepdf.open(tmp_path / "out.pdf") as pdf:
        dictionaries = (item for item in pdf.objects if isinstance(item, pikepdf.Dictionary))
        names = {str(item.get("/BaseFont")).partition("+")[2] for item in dictionaries}
    assert len(expected) == 4 and expected <= names
    assert find_unembedded_fonts(tmp_path / "out.pdf") == []
