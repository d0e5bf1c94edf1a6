"""Test a book's settings, covers, report and store files through the command line."""

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image

from glitchpress.compiler.book.barcode import render_barcode_url
from support import extract_glyphs, extract_page_texts, find_word, get_page_sizes, write_files

FILLER = "The road across the marsh is older than the town at either end, and nobody mends it.\n\n"
TWO_CHAPTERS = f"# 1. One\n\nSee [Two](#two).\n\n{FILLER * 40}# 2. Two\n\n## End\n\n{FILLER * 40}"
RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def run_book(run_cli, tmp_path):
    def run_with_text(text, *arguments, **keywords):
        write_files(tmp_path, {"a.md": text})
        return run_cli("book", "a.md", "-o", "a.pdf", *arguments, **keywords)

    return run_with_text


def render_page(path, page_index):
    return pdfium.PdfDocument(path)[page_index].render(0.5).to_pil().convert("RGB")


def test_settings_choose_size_font_size_and_contents_depth(run_book, tmp_path):
    run_book(f"---\nsize: 170x240mm\nfontsize: 12pt\ntoc-depth: 1\n---\n{TWO_CHAPTERS}")
    pdf = tmp_path / "a.pdf"
    assert set(get_page_sizes(pdf)) == {(481.9, 680.3)}
    assert "End" not in extract_page_texts(pdf)[2]
    assert find_word(extract_glyphs(pdf, 3), "marsh")[0].size == pytest.approx(12, abs=0.5)


def test_size_option_overrides_the_setting_and_is_validated(run_book, tmp_path):
    run_book("---\nsize: a4\n---\nText.\n", "--size", "digest")
    assert set(get_page_sizes(tmp_path / "a.pdf")) == {(396, 612)}
    for size in ("1x1in", "170x240", "huge"):
        assert "170x240mm" in run_book("Text.\n", "--size", size, exit_code=2).stderr


def test_front_matter_has_title_page_imprint_and_dedication(run_book, tmp_path):
    settings = (
        "publisher: Heron Press\nisbn: 978-0-306-40615-7\nrights: Kept.\ndedication: For *Ann*"
    )
    run_book(f"---\ntitle: Bog\n{settings}\n---\nText.\n")
    title, credits_page, dedication = extract_page_texts(tmp_path / "a.pdf")[2:5]
    assert (title, dedication) == ("Bog HERON PRESS", "For Ann")
    assert "Heron Press ISBN 978-0-306-40615-7 Kept." in credits_page


def test_barcode_needs_a_valid_check_digit():
    assert render_barcode_url("0-306-40615-2") == render_barcode_url("978-0-306-40615-7") != ""
    assert render_barcode_url("978-0-306-40615-8") == render_barcode_url("0-306-40615-3") == ""


def test_wraparound_image_becomes_both_covers_with_nothing_added(run_book, tmp_path):
    image = Image.new("RGB", (300, 200), RED)
    image.paste(BLUE, (0, 0, 150, 200))
    image.save(tmp_path / "wrap.png")
    run_book("---\ncover: {wrap: wrap.png, text: false}\nblurb: Wet.\n---\nText.\n")
    pdf = tmp_path / "a.pdf"
    for page_index, expected in ((0, RED), (len(get_page_sizes(pdf)) - 1, BLUE)):
        page = render_page(pdf, page_index)
        colors = page.crop((0, 0, page.width - 1, page.height - 1)).getcolors()
        assert [color for _, color in colors] == [expected]


def test_page_background_fills_the_page_and_hides_no_text(run_book, tmp_path):
    write_files(tmp_path, {"a.css": "@page { background: #f4ecd8 } body { background: #f4ecd8 }"})
    run_book(FILLER * 9, "--css", "a.css")
    page = render_page(tmp_path / "a.pdf", 2)
    assert page.getpixel((0, 200)) == page.getpixel((-2, 200)) == (0xF4, 0xEC, 0xD8)
    assert page.crop((20, 80, 190, 130)).convert("L").getextrema()[0] < 150


def test_stylesheet_mistakes_have_file_and_line(run_book, tmp_path):
    write_files(tmp_path, {"a.css": "p { color: red }\np { colr: red }\n\np:nope { color: red }\n"})
    output = run_book("Text.\n", "--css", "a.css").stdout
    assert "a.css:2:5: Ignored `colr" in output
    assert "a.css:4:1: Invalid or unsupported selector" in output


def test_report_locates_each_kind_of_issue(run_book, tmp_path):
    Image.new("RGB", (100, 20)).save(tmp_path / "low.png")
    wide_table = f"|{' Head |' * 8}\n|{'-|' * 8}\n|{' Bogtrotters |' * 8}\n\n"
    long_table = "| A | B |\n|-|-|\n" + f"| 1 | {FILLER.strip()} |\n" * 60
    text = f"# 1. One\n\nShort.\n\n# 2. Two {{.verso}}\n\n![](low.png)\n\n{wide_table}{long_table}"
    output = run_book(text, "--report", "--size", "digest").stdout
    expected = ("3:1: thin-page", "7:1: low-resolution", "9:1: shrunk-type", "13:1: split-table")
    assert all(f"a.md:{issue} on page" in output for issue in expected)
    assert "4 layout issues." in output


def test_store_edition_writes_five_files(run_cli, tmp_path):
    write_files(tmp_path, {"a.md": TWO_CHAPTERS})
    run_cli("book", "a.md", "--edition", "store", "-o", "shop")
    paths = {path.name.removeprefix("a-book"): path for path in (tmp_path / "shop").glob("a-*")}
    suffixes = ["-cover.png", "-preview.pdf", "-printer-friendly.pdf", "-spreads.pdf", ".pdf"]
    assert sorted(paths) == suffixes
    assert Image.open(paths["-cover.png"]).height == 2000
    preview = " ".join(extract_page_texts(paths["-preview.pdf"]))
    assert "See Two" in preview and "CHAPTER 2" not in preview
    texts, spreads = extract_page_texts(paths[".pdf"]), extract_page_texts(paths["-spreads.pdf"])
    assert sorted(" ".join(spreads).split()) == sorted(" ".join(texts).split())


def test_spreads_join_facing_pages_and_keep_links_and_bookmarks(run_book, tmp_path):
    run_book(TWO_CHAPTERS, "--spreads")
    widths = [width for width, _ in get_page_sizes(tmp_path / "a.pdf")]
    assert widths[:3] == [419.5, 839.1, 839.1] and widths[-1] == 419.5
    texts, pdf = extract_page_texts(tmp_path / "a.pdf"), pikepdf.open(tmp_path / "a.pdf")
    indexes = {page.objgen: index for index, page in enumerate(pdf.pages)}
    with pdf.open_outline() as outline:
        for destination in (outline.root[1].destination, pdf.pages[2].Annots[0].Dest):
            assert "CHAPTER 2" in texts[indexes[destination[0].objgen]]
    assert "--spreads" in run_book("Text.", "--spreads", "--edition", "lulu", exit_code=2).stderr
