"""Test book layout by inspecting the generated PDFs."""

import re
from io import BytesIO

import pikepdf
import pytest
from PIL import Image

from glitchpress.compiler.book.editions import BookOptions, build_book
from glitchpress.compiler.games.registry import load_library
from glitchpress.schemas.diagnostics import ContentError
from support import (
    extract_glyphs,
    extract_page_texts,
    find_unembedded_fonts,
    find_word,
    get_page_sizes,
    write_files,
    write_pack,
)

FILLER = "The road across the marsh is older than the town at either end, and nobody mends it.\n\n"


def find_page_numbers(texts, phrase):
    return [number for number, text in enumerate(texts, 1) if phrase in text]


def test_heading_stays_with_first_table_row(build_pdf):
    rows = "".join(f"| row{{0}}x{n} | b |\n" for n in range(12))
    chapters = (
        f"# {n}. Chapter\n\n" + "A line.\n\n" * n + f"## Head{n}x\n\n| A | B |\n|---|---|\n"
        + rows.format(n) + "\n" + FILLER * 14
        for n in range(1, 61)
    )  # fmt: skip
    texts = extract_page_texts(build_pdf("".join(chapters), edition="home"))
    for n in range(1, 61):
        assert (
            find_page_numbers(texts, f"Head{n}x")[-1] == find_page_numbers(texts, f"row{n}x0 ")[0]
        )


def test_long_table_repeats_header(build_pdf):
    rows = "".join(f"| {n} | Result{n}x{' of the omen' * 5} |\n" for n in range(1, 101))
    texts = [
        t
        for t in extract_page_texts(build_pdf(f"| d100 | Omen |\n|---|---|\n{rows}"))
        if "Result" in t
    ]
    assert len(texts) >= 3
    assert all("D100 OMEN" in text for text in texts)
    assert re.findall(r"Result(\d+)x", " ".join(texts)) == [str(n) for n in range(1, 101)]


def create_table_markdown(column_count):
    cells = [f"Bogtrotting{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"[:column_count]]
    rows = [[" Head "] * column_count, ["---"] * column_count, cells]
    return cells, "".join(f"|{'|'.join(row)}|\n" for row in rows)


def test_nine_column_table_spans_both_text_columns(build_pdf):
    cells, table = create_table_markdown(9)
    pdf = build_pdf(f"{FILLER * 4}Before.\n\n{table}\nAfter.\n\n{FILLER * 4}", size="letter")
    assert re.search(" ".join(["Before.*", *cells, "After"]), extract_page_texts(pdf)[2])
    page_glyphs = extract_glyphs(pdf, 2)
    first, last = find_word(page_glyphs, cells[0])[0], find_word(page_glyphs, cells[-1])[-1]
    assert last.right - first.left > 450
    assert (
        find_word(page_glyphs, "Before")[0].bottom
        > first.top
        > find_word(page_glyphs, "After")[0].top
    )


def test_oversized_table_is_split_without_breaking_words(build_pdf):
    cells, table = create_table_markdown(24)
    assert set(cells) <= set(" ".join(extract_page_texts(build_pdf(table))).split())


def test_footers_contents_index_and_references_agree_on_page_numbers(build_pdf):
    chapters = (
        f"# {n}. Part{n}x\n\nOn [ahead{n}x](#part{n % 26 + 1}x), of [[term:Term{n}x]].\n\n"
        + FILLER * 95
        for n in range(1, 27)
    )
    texts = extract_page_texts(build_pdf("".join(chapters)))
    assert len(texts) > 100
    for number, text in enumerate(texts[2:-1], 3):
        assert re.search(rf" {number}$" if number % 2 else rf" {number} BOG$", text)
    starts = {n: find_page_numbers(texts, f"CHAPTER {n} Part{n}x")[0] for n in range(1, 27)}
    for n, start in starts.items():
        assert f"Part{n}x {start} " in texts[2]
        assert f"ahead{n}x (p. {starts[n % 26 + 1]})" in texts[start - 1]
        assert f"Term{n}x {start} " in texts[-2]


def test_series_entries_are_not_split_across_pages(build_pdf):
    classes = "".join(
        f"## Class{n}x\n\n{FILLER}### Moves\n\n- a\n- b\n- c\n\n### Paths\n\nEnd{n}x.\n\n"
        for n in range(12)
    )
    texts = extract_page_texts(build_pdf(f"# 1. Classes\n\n{classes}"))
    assert all(
        find_page_numbers(texts, f"Class{n}x")[-1] == find_page_numbers(texts, f"End{n}x")[0]
        for n in range(12)
    )


def test_last_page_of_chapter_is_not_nearly_empty(build_pdf):
    texts = extract_page_texts(
        build_pdf("".join(f"# {n}. Part\n\n" + FILLER * n for n in range(18, 32)))
    )
    assert min(text.count("marsh") for text in texts if "marsh" in text) >= 4


def test_heading_with_missing_glyphs_uses_one_fallback_font(run_cli, tmp_path):
    phrase = "Příliš Őű Łódź ¡Ñ! Ёж"
    write_files(tmp_path, {"a.md": f"# 1. One\n\n## Zz {phrase}\n\nBody {phrase} ★ ☐ ✓\n"})
    run_cli("book", "a.md", "--theme", "glitch", "-o", "a.pdf")
    assert f"Body {phrase} ★ ☐ ✓" in extract_page_texts(tmp_path / "a.pdf")[3]
    heading = find_word(extract_glyphs(tmp_path / "a.pdf", 3), f"Zz {phrase}".upper())
    assert len({glyph.font for glyph in heading}) == 1


def test_missing_glyph_error_reports_source_location(run_cli, tmp_path):
    write_files(tmp_path, {"a.md": "# 1. One\n\nA rune \U000f1234 here.\n"})
    output = run_cli("book", "a.md", exit_code=1).stderr
    assert re.search(r"a\.md:3:8: error: .*U\+F1234.*--font", output)
    assert not (tmp_path / "output").exists()


def test_generated_labels_use_document_language(build_pdf):
    pdf = build_pdf("---\nlang: it\n---\n# 1. Uno\n\n## Regole\n\nTira.\n")
    assert extract_page_texts(pdf)[2].startswith("Indice")
    assert pikepdf.open(BytesIO(pdf)).Root.Lang == "it"


@pytest.mark.parametrize(
    ("size", "expected_size"),
    [("a5", (419.5, 595.3)), ("6x9", (432, 648)), ("a4", (595.3, 841.9)), ("letter", (612, 792))],
)
def test_size_option_sets_page_dimensions(build_pdf, size, expected_size):
    assert set(get_page_sizes(build_pdf(FILLER, size=size))) == {expected_size}


def test_fifty_nested_lists_stay_within_margins(build_pdf):
    pdf = build_pdf("".join(f"{'  ' * n}- level{n}x\n" for n in range(50)))
    texts = extract_page_texts(pdf)
    deepest = find_word(
        extract_glyphs(pdf, find_page_numbers(texts, "level49x")[0] - 1), "level49x"
    )
    assert deepest[-1].right < 419.5 - 30


def test_pack_stylesheet_applies_and_cannot_read_outside_pack(tmp_path):
    Image.new("RGB", (40, 40), "red").save(tmp_path / "secret.png")
    write_files(tmp_path, {"secret.css": "p::after { content: 'LEAKED' }"})
    css = (
        "@import '../secret.css'; p { background: url(../secret.png) } p::before { content: 'OWN' }"
    )
    files = {"own.css": css, "chapters/1.md": "# One\n\nText.\n"}
    library = load_library(
        write_pack(tmp_path / "pack", files, "title: Bog\ntheme: {css: own.css}\n")
    )
    edition = build_book(library, BookOptions())
    text = " ".join(extract_page_texts(edition.pdf))
    assert "OWNText" in text
    assert "LEAKED" not in text
    objects = pikepdf.open(BytesIO(edition.pdf)).objects
    assert not [
        pdf_object
        for pdf_object in objects
        if isinstance(pdf_object, pikepdf.Stream) and pdf_object.get("/Subtype") == "/Image"
    ]
    assert any("secret.png" in warning for warning in edition.warnings)


@pytest.fixture(scope="module")
def corebook(haven):
    return build_book(haven, BookOptions())


def test_corebook_is_small_with_embedded_fonts_and_no_warnings(corebook):
    assert corebook.warnings == ()
    assert len(corebook.pdf) < 2_000_000
    assert find_unembedded_fonts(BytesIO(corebook.pdf)) == []


def test_corebook_has_almost_no_thin_pages(corebook):
    thin_pages = [issue for issue in corebook.layout_issues if "thin-page" in issue]
    assert len(thin_pages) <= 0.03 * corebook.page_count


def test_class_and_enemy_stat_blocks_are_not_split(corebook, haven):
    texts = extract_page_texts(corebook.pdf)
    for record in (*haven.records("class"), *haven.records("enemy")):
        last = (record.get("paths") or record["abilities"])[-1]["name"]
        assert any(record.name.upper() in text and last in text for text in texts), record.name


def test_cover_title_and_mark_note_appear_once(corebook, haven):
    texts = extract_page_texts(corebook.pdf)
    assert texts[0].count("GLITCH HAVEN") == 1
    assert " ".join(texts).count(haven.mark_notes["†"]) == 1


def test_rules_summary_is_one_page_before_index(corebook):
    texts = extract_page_texts(corebook.pdf)
    start = find_page_numbers(texts, "BETWEEN FIGHTS")[-1]
    assert texts[start - 1].startswith("RULES SUMMARY")
    assert texts[start].startswith("INDEX")


def test_bookmarks_and_links_have_valid_destinations(corebook):
    texts, pdf = extract_page_texts(corebook.pdf), pikepdf.open(BytesIO(corebook.pdf))
    numbers = {page.objgen: number for number, page in enumerate(pdf.pages)}
    with pdf.open_outline() as outline:
        chapters = {item.title: numbers[item.destination[0].objgen] for item in outline.root}
    assert texts[chapters["10. Bestiary"]].startswith("CHAPTER 10 BESTIARY")
    links = [link for page in pdf.pages for link in page.get("/Annots", ())]
    assert len(links) > 300
    assert all(link.Dest[0].objgen in numbers for link in links)


def test_structure_tree_covers_every_page_and_link(corebook):
    pdf = pikepdf.open(BytesIO(corebook.pdf))
    entries = list(pdf.Root.StructTreeRoot.ParentTree.Nums)
    parents = dict(zip(entries[::2], entries[1::2], strict=True))
    for page, text in zip(pdf.pages, extract_page_texts(corebook.pdf), strict=True):
        expected = {page.objgen} if text else set()
        assert {tag.Pg.objgen for tag in parents[page.StructParents]} == expected
        assert all(parents[link.StructParent].S == "/Link" for link in page.get("/Annots", ()))
    figures = [
        pdf_object
        for pdf_object in pdf.objects
        if isinstance(pdf_object, pikepdf.Dictionary) and pdf_object.get("/S") == "/Figure"
    ]
    assert len(figures) > 48
    assert all(str(figure.Alt) for figure in figures)


def test_base_pack_has_no_ruling_marks():
    assert "†" not in "".join(
        extract_page_texts(build_book(load_library("glitch-haven"), BookOptions()).pdf)
    )


def test_long_blurb_is_scaled_and_overflowing_blurb_raises(build_pdf):
    assert (
        extract_page_texts(build_pdf(f"---\nblurb: {'Mud and reeds. ' * 130}\n---\nText.\n"))[
            -1
        ].count("Mud")
        == 130
    )
    with pytest.raises(ContentError, match="too long for the cover"):
        build_pdf(f"---\nblurb: {'Mud and reeds. ' * 900}\n---\nText.\n")


def test_bullets_align_with_items_in_balanced_columns(build_pdf):
    items = "".join(f"- Item{n}x\n" for n in range(6))
    pdf = build_pdf(f"{FILLER * 9}{items}", size="letter")
    page_glyphs = extract_glyphs(pdf, 2)
    bullets = [glyph for glyph in page_glyphs if glyph.character == "•"]
    assert len(bullets) == 6
    for n, bullet in enumerate(sorted(bullets, key=lambda glyph: (glyph.left > 300, -glyph.top))):
        first = find_word(page_glyphs, f"Item{n}x")[0]
        assert first.bottom < bullet.bottom < first.top
        assert 0 < first.left - bullet.right < 12


def test_image_too_tall_for_second_column_preserves_first_column(build_pdf, tmp_path):
    Image.new("L", (300, 3000), "gray").save(tmp_path / "tower.png")
    texts = extract_page_texts(
        build_pdf(f"{FILLER * 5}![A tower](tower.png)\n\nAfter.\n", size="letter")
    )
    assert texts[2].count("marsh") == 5
    assert "After." in texts[2]  # the image shrinks to fit
