import re
from collections import Counter
from io import BytesIO

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageOps

from glitchpress.compiler.builders.base import BuildContext, Publication
from glitchpress.compiler.builders.registry import get_publisher
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.pdf.folding import get_landscape_size
from glitchpress.compiler.views.paper import HOME_MARGIN
from glitchpress.compiler.zine import editions
from glitchpress.compiler.zine.fitting import lay_out_mini
from glitchpress.compiler.zine.layout import ZineTypesetter
from glitchpress.compiler.zine.page_geometry import create_mini_geometry
from support import (
    extract_glyphs,
    extract_page_texts,
    find_unembedded_fonts,
    get_page_sizes,
    write_files,
)

SENTENCE = "The lantern gutters and the marsh keeps its own counsel tonight. "
STAT_BLOCK = "Bog Hound\nBody: 4\nMind: 1\nSpirit: 2\nTrick: It drags you under.\n\n"


def create_manuscript(sentence_count, separator=""):
    return "".join(
        f"::Part {n}::\n\n{SENTENCE * 4}\n\n{separator}" for n in range(sentence_count // 4)
    )


def extract_panel_glyphs(pdf, paper="a4"):
    """Return the glyphs of an imposed mini zine by page number."""
    width, height = get_landscape_size(paper)
    pages = {n: [] for n in range(1, 9)}
    for glyph in extract_glyphs(pdf):
        column, is_top = int(glyph.left // (width / 4)), glyph.bottom > height / 2
        assert glyph.is_upside_down == is_top and column == int(glyph.right // (width / 4))
        page_numbers = (5, 4, 3, 2) if is_top else (6, 7, 8, 1)
        pages[page_numbers[column]].append(glyph)
    return pages


def join_glyphs(glyphs):
    return "".join(glyph.character for glyph in glyphs)


@pytest.fixture
def build_zine(run_cli, tmp_path):
    def build_pdf(text, *options, name="bog.txt"):
        write_files(tmp_path, {name: text})
        run_cli("zine", name, "-o", "out.pdf", *options)
        return (tmp_path / "out.pdf").read_bytes()

    return build_pdf


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_glitch_sequence_is_one_grayscale_sheet_within_margins(sequence, paper):
    pdf = editions.build_mini_zine(sequence, paper).pdf
    assert get_page_sizes(pdf) == [tuple(round(n, 1) for n in get_landscape_size(paper))]
    assert find_unembedded_fonts(BytesIO(pdf)) == []
    pages = extract_panel_glyphs(pdf, paper)
    assert "GLITCHSEQUENCE" in join_glyphs(pages[1]) and "CCBY4.0" in join_glyphs(pages[8])
    for page_number in range(2, 9):
        assert (
            f"-{page_number}-" in join_glyphs(pages[page_number]) and len(pages[page_number]) > 200
        )
    assert min(glyph.size for page in pages.values() for glyph in page) > 6.99

    image = pdfium.PdfDocument(pdf)[0].render(scale=3).to_pil().convert("RGB")
    red, green, blue = image.split()
    assert red == green == blue
    left, top, right, bottom = ImageOps.invert(red).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) / 3 >= HOME_MARGIN


def test_font_size_is_maximal_and_page_areas_are_equal(sequence):
    typesetter = ZineTypesetter(sequence, create_mini_geometry("a4"))
    layout = lay_out_mini(typesetter)
    larger = typesetter.lay_out_pages(layout.font_size + 0.1, layout.arrangement)
    assert larger.page_count > layout.page_count == 8
    page_boxes = [page._page_box for page in layout.pages]
    areas = {(round(box.width, 2), round(box.height, 2)) for box in page_boxes}
    assert len(areas) == 1


def test_all_text_prints_in_order_and_stat_blocks_are_not_split(build_zine):
    text = create_manuscript(28, STAT_BLOCK)
    pages = extract_panel_glyphs(build_zine(text, "--title", "Marsh Lights", "--author", "Wren"))
    assert "MARSHLIGHTS" in join_glyphs(pages[1]) and "Wren" in join_glyphs(pages[1])
    page_texts = [re.sub(r"-\d-", "", join_glyphs(pages[n])) for n in range(2, 9)]
    assert all(page.count("BogHound") == page.count("under.") for page in page_texts)
    counts = Counter("".join(page_texts).lower())
    assert not Counter(re.sub(r"\s|::", "", text).lower()) - counts
    assert re.findall(r"PART(\d)", "".join(page_texts)) == list("0123456")


def test_short_text_is_padded_with_note_pages_and_back_cover(build_zine):
    pages = extract_panel_glyphs(
        build_zine("---\nlicence: CC0\n---\n# Bog\n\n" + SENTENCE, name="bog.md")
    )
    assert [join_glyphs(pages[n]) for n in range(3, 9)] == ["NOTES"] * 5 + ["BogCC0"]


def test_text_at_length_limit_starts_on_cover(build_zine):
    pages = extract_panel_glyphs(build_zine(f"{SENTENCE * 18}\n\n" * 8))
    assert "lantern" in join_glyphs(pages[1])
    assert sum(join_glyphs(page).count("lantern") for page in pages.values()) == 144


@pytest.mark.parametrize("sentence_count", [180, 4000])
def test_overlong_text_error_suggests_booklet(run_cli, tmp_path, sentence_count):
    write_files(tmp_path, {"bog.txt": create_manuscript(sentence_count)})
    assert "--fold booklet" in run_cli("zine", "bog.txt", exit_code=1).stderr
    assert not (tmp_path / "output").exists()


def test_publisher_falls_back_to_booklet(tmp_path):
    write_files(tmp_path, {"bog.txt": create_manuscript(160)})
    library, context = load_library(tmp_path / "bog.txt"), BuildContext(output_directory=tmp_path)
    [artifact] = get_publisher("zine").publish_artifacts(library, Publication("letter"), context)
    assert "staple" in artifact.instructions
    assert " ".join(extract_page_texts(artifact.data)).count("lantern") == 160


def test_wide_and_long_tables_are_complete_and_images_are_grayscale(build_zine, tmp_path):
    Image.new("RGB", (40, 900), "red").save(tmp_path / "map.png")
    wide_table = (
        "|".join(f"Heading{n}" for n in range(9)),
        "|".join("-" * 9),
        "|".join(["Quagmire"] * 9),
    )
    rows = "".join(f"{n}|Row{n}\n" for n in range(1, 101))
    text = "# Bog\n\n![Map](map.png)\n\n" + "\n".join(wide_table) + f"\n\nd100|Find\n-|-\n{rows}"
    pdf = build_zine(text, "--fold", "none", name="bog.md")
    pages = extract_page_texts(pdf)
    assert " ".join(pages).count("Quagmire") == 9
    assert re.findall(r"Row(\d+)", " ".join(pages)) == [str(n) for n in range(1, 101)]
    assert all("FIND" in page for page in pages if "Row" in page)
    with pikepdf.open(BytesIO(pdf)) as document:
        streams = (item for item in document.objects if isinstance(item, pikepdf.Stream))
        assert [s.ColorSpace for s in streams if s.get("/Subtype") == "/Image"] == ["/DeviceGray"]


@pytest.mark.parametrize("title", ["W" * 60, "Bog " * 60, "<b>R&D</b> {{ x }}"])
def test_any_title_fits_on_cover(build_zine, title):
    pages = extract_panel_glyphs(build_zine(SENTENCE, "--title", title))
    assert join_glyphs(pages[1]) == title.upper().replace(" ", "")


def test_long_zine_contents_has_correct_page_numbers(build_zine):
    text = "".join(f"::Part {n}::\n\n{SENTENCE * 110}\n\n" for n in range(3))
    pages = extract_page_texts(build_zine(text, "--fold", "none"))
    page_numbers = re.findall(r"\b\d+\b", re.sub(r"Part \d|-2-", "", pages[1]))
    assert [f"PART {n}" in pages[int(page) - 1] for n, page in enumerate(page_numbers)] == [
        True
    ] * 3


def test_booklet_reports_flip_and_is_reproducible(run_cli, tmp_path):
    for name in ("a.pdf", "b.pdf"):
        assert (
            "long edge" in run_cli("zine", "--fold", "booklet", "--flip", "long", "-o", name).output
        )
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    assert "CC BY 4.0" in extract_page_texts(tmp_path / "a.pdf")[0]


@pytest.mark.parametrize(("name", "file_count"), [("lulu", 2), ("drivethru", 2), ("mixam", 1)])
def test_press_zine_passes_preflight(run_cli, tmp_path, name, file_count):
    run_cli("zine", "--edition", name, "--paper", "letter")
    output_paths = sorted((tmp_path / "output").iterdir())
    assert len(output_paths) == file_count
    for file in output_paths:
        assert "no faults" in run_cli("preflight", file, "--for", name).output


def test_low_resolution_cover_fails_press_edition(run_cli, tmp_path):
    Image.new("L", (90, 90)).save(tmp_path / "art.png")
    assert "dpi" in run_cli("zine", "--for", "mixam", "--cover", "art.png", exit_code=1).stderr
    assert not (tmp_path / "output").exists()


def test_conflicting_options_are_rejected(run_cli):
    assert "reading order" in run_cli("zine", "--for", "lulu", "--fold", "mini", exit_code=2).stderr
    assert "--edition" in run_cli("zine", "--spine", "4", exit_code=2).stderr
