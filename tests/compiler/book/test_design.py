"""Test tables, images, boxes and structure by inspecting the generated PDFs."""

import re
from io import BytesIO

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image

from glitchpress.compiler.book.collation import compute_sort_key, get_initial
from glitchpress.compiler.book.editions import BookOptions, build_book
from glitchpress.compiler.book.splitting import split_blocks
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.html.tree import create_element
from support import extract_glyphs, extract_page_texts, find_word, write_pack

FILLER = "The road across the marsh is older than the town at either end, and nobody mends it.\n\n"
RED, BLUE = (255, 0, 0), (0, 0, 255)
A5_WIDTH, A5_HEIGHT, BOTTOM_MARGIN = 419.5, 595.3, 56.6


def find_page_index(pdf, phrase):
    """Return the index of the last page with `phrase`, which skips the table of contents."""
    return max(index for index, text in enumerate(extract_page_texts(pdf)) if phrase in text)


def locate_word(pdf, word):
    page_index = find_page_index(pdf, word)
    return page_index, find_word(extract_glyphs(pdf, page_index), word)[0]


def list_images(pdf):
    """Return the page index, and the left, bottom, right and top, of each raster image."""
    return [
        (index, item.get_bounds())
        for index, page in enumerate(pdfium.PdfDocument(pdf))
        for item in page.get_objects()
        if isinstance(item, pdfium.PdfImage)
    ]


def render_page(pdf, page_index):
    return pdfium.PdfDocument(pdf)[page_index].render(0.5).to_pil().convert("RGB")


def create_table(name, row_count, padding=""):
    rows = "".join(f"| {n} | {name}{n}x{padding} |\n" for n in range(1, row_count + 1))
    return f"| d{row_count} | Result |\n|---|---|\n{rows}\n"


@pytest.fixture(autouse=True)
def art(tmp_path):
    """Write art.png, which is square, red at the top and blue below."""
    image = Image.new("RGB", (120, 120), BLUE)
    image.paste(RED, (0, 0, 120, 40))
    image.save(tmp_path / "art.png")


def test_narrow_table_folds_into_two_columns(build_pdf):
    pdf = build_pdf(create_table("Eel", 20))
    (_, first), (_, eleventh) = locate_word(pdf, "Eel1x"), locate_word(pdf, "Eel11x")
    assert eleventh.bottom == pytest.approx(first.bottom, abs=0.5)
    assert eleventh.left > A5_WIDTH / 2 > first.left


def test_small_tables_share_a_row_with_their_headings(build_pdf):
    sections = "".join(f"## {name}s\n\n{create_table(name, 4)}" for name in ("Eel", "Owl", "Elk"))
    pdf = build_pdf(f"# 1. Beasts\n\n{sections}")
    for words in (("Eels", "Owls", "Elks"), ("Eel4x", "Owl4x", "Elk4x")):
        glyphs = [locate_word(pdf, word)[1] for word in words]
        assert glyphs[0].left < glyphs[1].left < glyphs[2].left
        assert glyphs[0].bottom == pytest.approx(glyphs[2].bottom, abs=0.5)


def test_table_that_fits_a_page_stays_whole(build_pdf):
    pdf = build_pdf(FILLER * 14 + create_table("Eel", 20, " swims far" * 6) + FILLER * 5)
    assert find_page_index(pdf, "Eel1x") == find_page_index(pdf, "Eel20x") == 3


@pytest.mark.parametrize("header", ["| d100 | Result |", "| | |"])
def test_continued_table_repeats_its_title_and_loses_no_row(build_pdf, header):
    table = create_table("Eel", 100, " swims far" * 6).replace("| d100 | Result |", header)
    texts = extract_page_texts(build_pdf(f"# 1. Fish\n\n## Catches\n\n{table}"))
    first, *others = (text for text in texts if "Eel" in text)
    assert "continued" not in first
    assert len(others) >= 2 and all(text.startswith("Catches (continued)") for text in others)
    assert re.findall(r"Eel(\d+)x", " ".join(texts)) == [str(n) for n in range(1, 101)]


def test_merged_header_cells_have_a_scope(build_pdf):
    table = "<table><tr><th colspan=2>Both</th></tr><tr><td>a</td><td>b</td></tr></table>"
    pdf = pikepdf.open(BytesIO(build_pdf(table)))
    cells = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary)]
    [header] = [cell for cell in cells if cell.get("/S") == "/TH"]
    assert (header.A.Scope, header.A.ColSpan) == ("/Column", 2)


def test_emphasis_has_only_tags_that_pdf_ua_allows(build_pdf):
    pdf = pikepdf.open(BytesIO(build_pdf("**Bold** and *italic*.")))
    tags = {item.get("/S") for item in pdf.objects if isinstance(item, pikepdf.Dictionary)}
    assert "/Span" in set(map(str, tags))
    assert not {"/Strong", "/Em"} & set(map(str, tags))


def test_text_wraps_beside_a_left_image(build_pdf):
    pdf = build_pdf(f"{FILLER}![](art.png){{.left width=40%}}\n\nBeside it.\n")
    [(_, (_, bottom, right, top))] = list_images(pdf)
    glyph = locate_word(pdf, "Beside")[1]
    assert glyph.left > right and bottom < glyph.bottom < top


def test_float_in_a_paragraph_near_the_foot_moves_to_the_next_page(build_pdf):
    pdf = build_pdf(f"{FILLER * 17}![](art.png){{.right}} {FILLER * 22}")
    [(page_index, (_, bottom, _, _))] = list_images(pdf)
    assert page_index == 3 and bottom > BOTTOM_MARGIN


def test_bleeding_images_reach_their_edges_and_cover_no_text(build_pdf):
    names = ("top", "bottom", "full-page")
    pdf = build_pdf("".join(f"{FILLER * 30}![](art.png){{.{name}}}\n\n" for name in names) + FILLER)
    (top, _), (bottom, _), (full, _) = list_images(pdf)
    for page_index, rows in ((top, [0]), (bottom, [-2]), (full, [0, -2])):
        image = render_page(pdf, page_index)
        assert {image.getpixel((x, y)) for x in (0, -2) for y in rows} <= {RED, BLUE}
    assert max(glyph.top for glyph in extract_glyphs(pdf, top)) < A5_HEIGHT / 2
    assert min(glyph.bottom for glyph in extract_glyphs(pdf, bottom)) > A5_HEIGHT / 2
    texts = extract_page_texts(pdf)
    assert texts[full] == ""
    assert " ".join(texts).count("marsh") == 91


def test_tall_line_does_not_overflow_under_a_bleeding_image(build_pdf, tmp_path):
    Image.new("RGB", (30, 900)).save(tmp_path / "tall.png")
    pdf = build_pdf(f"{FILLER}![](art.png){{.top}}\n\n{FILLER}![](tall.png) Beside it.\n")
    assert locate_word(pdf, "Beside")[1].bottom > BOTTOM_MARGIN
    assert len(list_images(pdf)) == 2


def test_image_shrinks_to_the_space_that_is_left(build_pdf):
    pdf = build_pdf(f"{FILLER * 4}![](art.png){{width=100%}}\n\n{FILLER * 20}")
    [(page_index, (left, bottom, right, _))] = list_images(pdf)
    assert page_index == 2 and bottom > BOTTOM_MARGIN and 240 < right - left < 330


def test_text_fills_the_gap_before_an_image_that_moves(build_pdf):
    pdf = build_pdf(f"{FILLER * 12}![](art.png){{width=100%}}\n\nLater.\n\n{FILLER * 9}")
    [(page_index, (*_, top))] = list_images(pdf)
    assert page_index == find_page_index(pdf, "Later.") + 1
    assert top > A5_HEIGHT - 50


@pytest.mark.parametrize(("focus", "expected"), [("50% 0%", RED), ("50% 100%", BLUE)])
def test_opening_art_keeps_its_focal_point(build_pdf, focus, expected):
    pdf = build_pdf(f'# 1. One {{image=art.png focus="{focus}"}}\n\n{FILLER * 5}')
    assert render_page(pdf, 2).getpixel((0, 0)) == expected


def test_headings_choose_their_side_listing_and_columns(build_pdf):
    headings = ("Rectox {.recto}", "Againx {.recto .unlisted}", "Versox {.verso columns=2}")
    text = "".join(f"# {heading}\n\n{FILLER * 5}End{heading[0]}.\n\n" for heading in headings)
    pdf = build_pdf(f"---\ntitle: Bog\n---\n{text}# Partx {{.part}}\n\n# Lastx\n\nText.\n")
    numbers = [find_page_index(pdf, f"{name}x") + 1 for name in ("Recto", "Again", "Verso", "Part")]
    assert numbers == [5, 7, 8, 9]
    texts = extract_page_texts(pdf)
    assert "Rectox 5 Versox 8 Partx 9 Lastx 10" in texts[2]
    assert texts[3] == texts[5] == ""
    assert locate_word(pdf, "EndV")[1].left > A5_WIDTH / 2
    with pikepdf.open(BytesIO(pdf)).open_outline() as outline:
        assert [child.title for child in outline.root[-1].children] == ["Lastx"]


def test_rules_give_each_file_a_spread_or_run_entries_on(tmp_path):
    lengths = {"ann": 3, "bea": 30, "cal": 46}
    files = {
        f"folk/{name}.md": f"# {name}x\n\n{FILLER * n}End{name}." for name, n in lengths.items()
    }
    files |= {f"beasts/{n}.md": f"# Beast{n}x\n\n{FILLER}" for n in range(5)}
    settings = """\
        title: Bog
        chapters:
          - {part: Folk, files: folk/, class: spread}
          - {part: Beasts, files: beasts/, class: entry}
        """
    pdf = build_book(load_library(write_pack(tmp_path, files, settings)), BookOptions()).pdf
    for name in lengths:
        first_index = find_page_index(pdf, f"{name}x The")
        assert first_index % 2 == 1  # a verso
        assert find_page_index(pdf, f"End{name}.") - first_index <= 1
    assert find_page_index(pdf, "Beast0x") == find_page_index(pdf, "Beast4x")


def build_record_book(tmp_path, form, sentence_count):
    records = "".join(
        f"- {{name: Toad{n}x, a: 1, b: 2, c: 3, d: 4, e: 5, f: 6,"
        f" text: '{FILLER.strip() * sentence_count}'}}\n"
        for n in range(4)
    )
    stats = ", ".join(f"{{name: Stat{key}, text: '{{{key}}}'}}" for key in "abcdef")
    fields = ", ".join(f"{key}: {{type: integer}}" for key in "abcdef")
    files = {
        "kinds/toad.yaml": "name: Toad\n"
        f"schema: {{properties: {{{fields}, text: {{type: string}}}}}}\n"
        f"layout: {{stats: [{stats}], sections: [{{text: '{{text}}'}}]}}\n",
        "records/toad/all.yaml": records,
        "chapters/1.md": f"# Toads\n\n```embed\nkind: toad\nas: {form}\n```\n",
    }
    return build_book(load_library(write_pack(tmp_path, files)), BookOptions())


def test_each_record_gets_a_page_and_six_stats_share_a_row(tmp_path):
    pdf = build_record_book(tmp_path, "pages", 1).pdf
    indexes = [find_page_index(pdf, f"Toad{n}x") for n in range(4)]
    assert indexes == list(range(indexes[0], indexes[0] + 4))
    first, last = (locate_word(pdf, name)[1] for name in ("STATA", "STATF"))
    assert first.bottom == pytest.approx(last.bottom, abs=0.5)


def test_stat_blocks_just_over_a_page_leave_no_thin_page(tmp_path):
    edition = build_record_book(tmp_path, "blocks", 58)
    assert edition.layout_issues == ()
    assert edition.page_count <= 9


def test_bold_word_inside_italic_is_never_broken(build_pdf):
    text = "".join(f"*{'ab ' * n}**Bogtrotter** ends*\n\n" for n in range(24, 34))
    assert " ".join(extract_page_texts(build_pdf(text))).count("Bogtrotter") == 10


def test_right_to_left_book_mirrors_tables_and_page_order(build_pdf):
    pdf = build_pdf("---\nlang: he\n---\nRoll 1d6\n\n| A | B |\n|-|-|\n| Firstx | Secondx |\n")
    assert locate_word(pdf, "Roll")[1].left > A5_WIDTH * 0.75
    assert locate_word(pdf, "Firstx")[1].left > locate_word(pdf, "Secondx")[1].left
    assert extract_glyphs(pdf, 2)[-1].left < A5_WIDTH / 4  # the footer of a recto is on the left
    assert pikepdf.open(BytesIO(pdf)).Root.ViewerPreferences.Direction == "/R2L"


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("sv", ["Al", "Zon", "Åska", "Älg", "Öga"]),
        ("en", ["Åska", "Łódź", "Mud", "Zamek"]),
        ("pl", ["Lud", "Łódź", "Zamek", "Żaba"]),
        ("de-AT", ["Stufe 2", "Stufe 10", "Stufen", "Übel", "Ulme"]),
        ("cs", ["Cesta", "Čaj", "Hrad", "Chata", "Idol"]),
        ("uk", ["Гора", "Ґанок", "Ирій", "Іній", "Їжак", "Йод"]),
    ],
)
def test_index_terms_sort_by_language_and_number(language, expected):
    terms = [*expected[2:], *expected[1::-1]]
    assert sorted(terms, key=lambda term: compute_sort_key(term, language)) == expected


def test_index_letters_follow_the_language(build_pdf):
    pdf = build_pdf("---\nlang: sv\n---\n# 1. Ett\n\n[[term:Åska]] [[term:Zon]] [[term:Al]]\n")
    assert re.search(r"A Al \d Z Zon \d Å Åska \d", extract_page_texts(pdf)[-2])
    assert [get_initial(term, "cs") for term in ("chata", "2 meče", "Éra")] == ["Ch", "#", "E"]


def test_long_group_of_stat_blocks_is_laid_out_in_runs_of_bounded_length():
    # Layout time grows faster than the length of one document.
    blocks = [create_element("div", f"{n} {FILLER * 2}") for n in range(1_000)]
    group = create_element("div", *blocks, class_name="blocks")
    runs = [run for run, _ in split_blocks([group], has_opener=False)]
    assert [block for run in runs for piece in run for block in piece] == blocks
    assert max(sum(map(len, run)) for run in runs) <= 280
