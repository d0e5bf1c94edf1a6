"""Test `build`, the build cache, and the guarantees of every command that writes files."""

from functools import partial
from pathlib import Path

import pytest
from PIL import Image

from glitchpress.compiler.builders import publications, site
from glitchpress.compiler.cli.main import COMMANDS
from glitchpress.compiler.process_pool import ProcessPool
from support import extract_page_texts, write_files, write_pack

PACK = {
    "kinds/beast.yaml": "schema: {properties: {hp: {type: integer}}}\n",
    "records/beast.yaml": "- {name: Hound, hp: 61}\n",
    "chapters/1.md": "# One\n\nIt has [[beast:hound.hp]] HP.\n",
}


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "bog", PACK)


def test_record_change_updates_every_publication(run_cli, pack):
    run_cli("build", pack)
    write_files(pack, {"records/beast.yaml": "- {name: Hound, hp: 73}\n"})
    run_cli("build", pack)
    texts = [" ".join(extract_page_texts(path)) for path in Path("output").glob("*.pdf")]
    assert len(texts) == 2
    assert all("73" in text and "61" not in text for text in texts)


def test_unchanged_pack_uses_cache_and_corrupt_cache_is_ignored(
    run_cli, pack, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    run_cli("build", pack, "-o", "first")
    with monkeypatch.context() as patch:
        patch.setattr(publications, "get_publisher", None)
        run_cli("build", pack, "-o", "second")
    for entry in (tmp_path / "cache/glitchpress").iterdir():
        entry.write_bytes(entry.read_bytes()[:-9])
    run_cli("build", pack, "-o", "third")
    books = {Path(name, "bog-book.pdf").read_bytes() for name in ("first", "second", "third")}
    assert len(books) == 1


def test_cached_site_still_checks_output_directory(run_cli, tmp_path, monkeypatch):
    pack = write_pack(tmp_path / "fen", PACK, "title: Fen\npublishes: [site]")
    run_cli("build", pack)
    index_path = Path("output/fen-site/index.html")
    original_content = index_path.read_bytes()
    monkeypatch.setattr(site, "_render_site", None)
    index_path.write_text("mine")
    assert "index.html" in run_cli("build", pack, exit_code=2).stderr
    index_path.unlink()
    run_cli("build", pack)
    assert index_path.read_bytes() == original_content


def test_stylesheet_image_change_invalidates_cache(run_cli, tmp_path):
    files = {**PACK, "own.css": "p { background: url(paper.png) }"}
    pack = write_pack(
        tmp_path / "fen", files, "title: Fen\npublishes: [book]\ntheme: {css: own.css}"
    )
    books = set()
    for color in ("red", "blue"):
        Image.new("RGB", (4, 4), color).save(pack / "paper.png")
        run_cli("build", pack)
        books.add(Path("output/fen-book.pdf").read_bytes())
    assert len(books) == 2


def test_book_bytes_do_not_depend_on_worker_count(run_cli, monkeypatch):
    Path("long.md").write_text(
        "".join(f"# Part {number}\n\n{'Wet reeds. ' * 150}\n\n" for number in range(5))
    )
    for worker_count in (1, 3):
        monkeypatch.setenv("XDG_CACHE_HOME", str(Path(f"cache-{worker_count}").resolve()))
        pool_factory = partial(ProcessPool, max_workers=worker_count)
        monkeypatch.setattr("glitchpress.compiler.cli.book.ProcessPool", pool_factory)
        run_cli("book", "long.md", "-o", f"{worker_count}.pdf")
    assert Path("1.pdf").read_bytes() == Path("3.pdf").read_bytes()


def test_content_error_preserves_previous_output(run_cli, pack):
    run_cli("build", pack)
    before = {path: path.read_bytes() for path in Path("output").iterdir()}
    write_files(pack, {"records/beast.yaml": "- {name: Hound, hp: lots}\n"})
    assert "beast.yaml:1:21: error" in run_cli("build", pack, exit_code=1).stderr
    assert {path: path.read_bytes() for path in Path("output").iterdir()} == before


def test_interrupt_preserves_previous_output_and_removes_temporary_files(run_cli, monkeypatch):
    Path("m.pdf").write_bytes(b"before")
    write_bytes = Path.write_bytes

    def write_partially(path, data):
        write_bytes(path, data[:10])
        raise KeyboardInterrupt

    run_cli("check")
    monkeypatch.setattr(Path, "write_bytes", write_partially)
    run_cli("mission", "-o", "m.pdf", exit_code=1)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"m.pdf": b"before"}


def test_output_symlinked_to_input_is_refused(run_cli, tmp_path):
    write_files(tmp_path, {"game.md": "Text.\n"})
    Path("book.pdf").symlink_to("game.md")
    assert "inputs" in run_cli("book", "game.md", "-o", "book.pdf", exit_code=2).stderr
    assert Path("game.md").read_text() == "Text.\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_command_help_has_example(run_cli, name):
    assert f"glitchpress {name} " in run_cli(name, "--help").stdout.partition("Example")[2]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["misson"], "mission"),
        (["list", "enemie"], "enemy"),
        (["book", "glitch-havn"], "glitch-haven"),
    ],
)
def test_misspelled_name_gets_suggestion(run_cli, arguments, expected):
    assert f"Did you mean '{expected}'" in run_cli(*arguments, exit_code=2).stderr


def test_shell_completes_command_names(run_cli, monkeypatch):
    for name, value in {
        "_CLI_COMPLETE": "bash_complete",
        "COMP_WORDS": "cli mis",
        "COMP_CWORD": "1",
    }.items():
        monkeypatch.setenv(name, value)
    assert run_cli().stdout.split() == ["plain,mission"]
