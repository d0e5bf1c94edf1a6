import random
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from glitchpress.compiler.builders import book_cache, build_cache
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.loading import font_directories
from glitchpress.compiler.loading.themes import load_theme

WORDS = ("lantern", "ford", "toll", "heron", "quay", "marsh", "bell", "rope", "eel", "warden")


def create_paragraph(generator, word_count=90):
    return " ".join(generator.choices(WORDS, k=word_count)).capitalize() + "."


def create_blocks(generator):
    blocks = []
    for title in ("Reeds", "Locks", "Weirs"):
        blocks += [f"# {title}", *(create_paragraph(generator) for _ in range(3))]
    blocks[1] += " See [the weirs](#weirs)."
    return blocks


def write_manuscript(blocks):
    Path("river.md").write_text("---\ntitle: River\n---\n\n" + "\n\n".join(blocks))


@pytest.fixture
def build_pdf(run_cli):
    def build(*options):
        run_cli("book", "river.md", "-o", "river.pdf", *options)
        return Path("river.pdf").read_bytes()

    return build


@pytest.fixture
def laid_out_parts(monkeypatch):
    """Record each part that is laid out. The manuscript must be too short for worker processes."""
    parts = []
    render_chunk = book_cache.render_chunk

    def record_job(job):
        parts.append(job.part)
        return render_chunk(job)

    monkeypatch.setattr(book_cache, "render_chunk", record_job)
    return parts


def test_cached_build_equals_clean_build_after_random_edits(build_pdf, tmp_path, monkeypatch):
    generator = random.Random(7)
    blocks = create_blocks(generator)
    write_manuscript(blocks)
    pdfs = [build_pdf()]
    for edit_index, prefix in enumerate(("", "## Eel traps\n\n", "# Sluices\n\n")):
        index = generator.randrange(2, len(blocks))
        replaced_count = generator.randrange(2)
        text = prefix + create_paragraph(generator, generator.randrange(20, 400))
        blocks[index : index + replaced_count] = [text]
        write_manuscript(blocks)
        pdfs.append(build_pdf())
        with monkeypatch.context() as patch:
            patch.setenv("XDG_CACHE_HOME", str(tmp_path / f"clean-{edit_index}"))
            assert build_pdf() == pdfs[-1]
    assert len(set(pdfs)) == len(pdfs)


def test_edit_lays_out_only_its_chapter(build_pdf, laid_out_parts):
    blocks = create_blocks(random.Random(1))
    write_manuscript(blocks)
    build_pdf()
    laid_out_parts.clear()
    blocks[5] += "\nA zither."  # the new line also moves the later source locations
    write_manuscript(blocks)
    build_pdf()
    assert ["A zither." in part.html for part in laid_out_parts] == [True]


def test_cached_chapter_reports_its_current_line(run_cli):
    Image.new("RGB", (9, 9), "red").save("map.png")
    blocks = [*create_blocks(random.Random(1)), "![A map](map.png){width=100%}"]
    for _ in range(2):
        blocks.insert(1, "A zither.")
        write_manuscript(blocks)
        line = Path("river.md").read_text().count("\n") + 1
        assert (
            f"river.md:{line}:1: low-resolution" in run_cli("book", "river.md", "--report").stdout
        )


def test_unchanged_book_prints_warnings_without_layout_modules(run_cli):
    write_manuscript(["# Reeds", "![A map](missing.png)"])
    Path("extra.css").write_text("p { colour: red }")
    arguments = ["book", "river.md", "--css", "extra.css"]
    Path("output").mkdir()  # a new directory would be searched for the missing image
    first = run_cli(*arguments)
    script = (
        "import sys; from glitchpress.compiler.cli.main import cli\n"
        f"cli({arguments}, standalone_mode=False)\n"
        "assert not {'weasyprint', 'markdown_it', 'pikepdf', 'pebble'} & set(sys.modules)"
    )
    second = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert second.returncode == 0, second.stderr
    assert "missing.png" in second.stderr
    assert "colour" in second.stdout
    assert (second.stdout, second.stderr) == (first.stdout, first.stderr)


def test_every_input_file_invalidates_the_book(build_pdf):
    write_manuscript(["# Reeds", "Eels.", "![A map](map.png)"])
    fonts = load_theme().fonts
    Path("extra.css").write_text('@import "imported.css";')
    imported_css = (
        "@font-face { font-family: own; src: url(own.ttf) }"
        "p { color: red; font-family: own, press-text; background: url(paper.png) }"
    )
    changes = [
        lambda: None,
        lambda: Image.new("RGB", (9, 9), "red").save("map.png"),
        lambda: Image.new("RGB", (9, 9), "blue").save("map.png"),
        lambda: Path("imported.css").write_text(imported_css),
        lambda: Image.new("RGB", (9, 9), "red").save("paper.png"),
        lambda: Image.new("RGB", (9, 9), "blue").save("paper.png"),
        lambda: Path("own.ttf").write_bytes(fonts["mono"].regular.read_bytes()),
        lambda: Path("own.ttf").write_bytes(fonts["display"].bold.read_bytes()),
    ]
    pdfs = []
    for apply_change in changes:
        apply_change()
        pdfs.append(build_pdf("--css", "extra.css"))
    assert list(map(pdfs.index, pdfs)) == list(range(len(changes)))


def test_options_and_code_invalidate_the_book(build_pdf, laid_out_parts, monkeypatch):
    write_manuscript(["# Reeds", "Eels."])
    assert build_pdf() != build_pdf("--title", "Delta")
    laid_out_parts.clear()
    build_pdf()
    assert not laid_out_parts
    monkeypatch.setattr(build_cache, "compute_code_fingerprint", lambda *_: b"other code")
    build_pdf()
    assert "chapter" in {part.role for part in laid_out_parts}


def test_installing_a_font_invalidates_the_book(build_pdf, laid_out_parts, monkeypatch, tmp_path):
    directory = tmp_path / "fonts/truetype"
    directory.mkdir(parents=True)
    monkeypatch.setattr(font_directories, "list_font_directories", lambda: [directory.parent])
    write_manuscript(["# Reeds", "Eels."])
    build_pdf()
    laid_out_parts.clear()
    (directory / "new.ttf").touch()
    build_pdf()
    assert "chapter" in {part.role for part in laid_out_parts}


def test_new_vault_marker_invalidates_a_manuscript(run_cli):
    write_manuscript(["# Reeds", "A toll of 5%% is due.", "The warden lies.%%"])
    assert "warden" in load_library("river.md").chapters[0].markdown
    Path(".obsidian").mkdir()
    assert "warden" not in load_library("river.md").chapters[0].markdown


def test_chapters_share_fonts_and_images(build_pdf):
    Image.new("RGB", (9, 9), "red").save(Path("map.png"))
    write_manuscript(
        f"{block}\n\n![A map](map.png)" if block.startswith("#") else block
        for block in create_blocks(random.Random(2))
    )
    build_pdf()
    with pikepdf.open("river.pdf") as pdf:
        items = [
            item for item in pdf.objects if isinstance(item, pikepdf.Dictionary | pikepdf.Stream)
        ]
        font_names = [str(item.FontName) for item in items if "/FontFile2" in item]
        assert font_names
        assert len(font_names) == len(set(font_names))
        assert sum(item.get("/Subtype") == "/Image" for item in items) == 1
