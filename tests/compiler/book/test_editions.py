"""Test each book edition through the CLI."""

import os
import subprocess
import sys

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageStat

from glitchpress.compiler.book.editions import BookOptions, build_book
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.pdf.weasy.loader import load_weasyprint
from support import extract_glyphs, extract_page_texts, find_word, get_page_sizes, write_files

CHAPTER = "# {0}. Part\n\n" + "The road is older than the town, and nobody mends it. ★\n\n" * 45
BOOK = (
    "# Bog\n\n"
    + "".join(CHAPTER.format(n) for n in (1, 2, 3))
    + "| A | B |\n|---|---|\n| 1 | 2 |\n"
)


@pytest.fixture
def source(tmp_path):
    return write_files(tmp_path, {"bog.md": BOOK}) / "bog.md"


def test_home_edition_has_low_ink_coverage_and_blank_margins(run_cli, source):
    run_cli("book", source, "--edition", "home", "--theme", "glitch", "-o", "home.pdf")
    for page in pdfium.PdfDocument("home.pdf"):
        image = page.render(grayscale=True).to_pil()
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 18
        assert ImageStat.Stat(image).mean[0] > 220


def test_booklet_is_imposed_and_prints_instructions(run_cli, source):
    output = run_cli(
        "book", source, "--edition", "booklet", "--paper", "letter", "-o", "b.pdf"
    ).stdout
    assert set(get_page_sizes("b.pdf")) == {(792, 612)}
    assert "short edge" in output


@pytest.mark.parametrize(("size", "sheet"), [("a4", (841.9, 595.3)), ("6x9", (792, 612))])
def test_booklet_font_size_is_not_scaled(run_cli, source, size, sheet):
    run_cli("book", source, "--edition", "booklet", "--size", size, "-o", "b.pdf")
    assert set(get_page_sizes("b.pdf")) == {sheet}
    assert find_word(extract_glyphs("b.pdf", 3), "older")[0].size == pytest.approx(9.3, abs=0.05)


def test_missing_harfbuzz_subsetter_causes_no_warning(source, monkeypatch):
    monkeypatch.setattr(load_weasyprint().pdf.fonts, "harfbuzz_subset", None)
    edition = build_book(load_library(source), BookOptions())
    assert edition.warnings == ()
    assert "older than the town" in extract_page_texts(edition.pdf)[3]


@pytest.mark.parametrize("printer", ["lulu", "drivethru", "mixam"])
def test_press_interior_and_cover_pass_preflight(run_cli, source, printer):
    Image.new("RGB", (2000, 2000), "#803010").save("art.jpg")
    options = ("--edition", printer, "--size", "6x9", "--spine", "10", "--cover", "art.jpg")
    run_cli("book", source, *options, "-o", "b.pdf")
    run_cli("preflight", "b.pdf", "--for", printer)
    run_cli("preflight", "b-cover.pdf", "--for", printer)
    [cover] = (pdf := pikepdf.open("b-cover.pdf")).pages
    assert float(cover.TrimBox[2] - cover.TrimBox[0]) == pytest.approx(864 + 28.35, abs=0.1)
    assert pdf.docinfo.Title == "Bog"


def test_preflight_failure_writes_no_output(run_cli, tmp_path):
    Image.new("RGB", (200, 200), "#803010").save("blur.png")
    write_files(tmp_path, {"a.md": "# 1. One\n\n![A blur](blur.png)\n"})
    assert "dpi" in run_cli("book", "a.md", "--edition", "lulu", exit_code=1).stderr
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize("edition", ["screen", "booklet", "drivethru"])
def test_builds_are_byte_identical(source, tmp_path, edition):
    def build_pdf(name, **environment):
        command = [
            sys.executable,
            "-m",
            "glitchpress.compiler.cli",
            "book",
            source,
            "--edition",
            edition,
            "-o",
            name,
        ]
        environment["XDG_CACHE_HOME"] = str(tmp_path / f"cache-{name}")
        subprocess.run(command, cwd=tmp_path, env=os.environ | environment, check=True)
        return (tmp_path / name).read_bytes()

    first = build_pdf("a.pdf", PYTHONHASHSEED="1", TZ="UTC")
    assert first == build_pdf("b.pdf", PYTHONHASHSEED="2", TZ="Asia/Tokyo", LC_ALL="C")


def test_title_and_author_options_set_cover_and_metadata(run_cli, source):
    run_cli("book", source, "--title", "R&D <1%", "--author", "Fen Games", "-o", "b.pdf")
    assert extract_page_texts("b.pdf")[0] == "R&D <1% FEN GAMES"
    assert pikepdf.open("b.pdf").open_metadata()["dc:title"] == "R&D <1%"


def test_missing_pango_fails_only_books_and_reports_install_command(source, tmp_path):
    write_files(tmp_path, {"hidden/weasyprint.py": "raise OSError('cannot load library pango')"})
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "hidden")}

    def run_subprocess(*arguments):
        command = [sys.executable, "-m", "glitchpress.compiler.cli", *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    result = run_subprocess("book", source)
    assert result.returncode == 1
    assert "install" in result.stderr
    assert "Traceback" not in result.stderr
    assert run_subprocess("mission").returncode == run_subprocess("cards", "class").returncode == 0
