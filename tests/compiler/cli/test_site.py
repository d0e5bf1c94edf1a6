"""Test `glitchpress site`."""

import json
import os
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from glitchpress.compiler.builders.manifest import serialize_manifest
from glitchpress.compiler.cli import site
from glitchpress.compiler.loading.document_discovery import SITE_MANIFEST_NAME
from glitchpress.schemas.diagnostics import ContentError
from support import extract_page_texts, write_files, write_pack

FILLER = "The bog is deep and the night is long. " * 130
PACK = {
    "kinds/foe.yaml": "name: Foe\nplural: Foes\nschema: {properties: {hp: {type: integer}}}",
    "records/foe.yaml": "- {name: Imp, hp: 2}",
    "chapters/1.md": "# Mud\n\nIt is wet.",
}


def prepare_site_command(*titles):
    chapters = "".join(f"# {title}\n\n{FILLER}\n\n" for title in titles)
    write_files(Path(), {"bog.md": f"---\ntitle: Bog\n---\n{chapters}"})
    return "site", "bog.md", "--no-downloads", "-o", "web"


def read_directory(directory):
    files = (path for path in Path(directory).rglob("*") if path.is_file())
    return {str(path.relative_to(directory)): path.read_bytes() for path in files}


@pytest.fixture
def no_workers(monkeypatch):
    monkeypatch.setattr(site, "ProcessPool", nullcontext)


def test_rebuild_deletes_only_unmodified_stale_files(run_cli):
    run_cli(*prepare_site_command("Mud", "Reeds", "Eels"))
    user_files = {"CNAME": b"bog", "assets/mine.css": b"p {}", "eels.html": b"edited"}
    write_files(Path("web"), user_files)
    run_cli(*prepare_site_command("Mud", "Peat"))
    run_cli(*prepare_site_command("Mud", "Peat")[:-1], "fresh")
    assert read_directory("web") == read_directory("fresh") | user_files


@pytest.mark.parametrize("built_before", [False, True])
def test_conflicting_file_aborts_without_writing(run_cli, built_before):
    if built_before:
        run_cli(*prepare_site_command("Mud", "Reeds"))
    before = read_directory(write_files(Path("web"), {"index.html": "mine"}))
    assert "web/index.html" in run_cli(*prepare_site_command("Mud", "Peat"), exit_code=2).output
    assert read_directory("web") == before


def test_corrupt_manifest_deletes_nothing(run_cli):
    write_files(
        Path(),
        {
            "notes.txt": "keep",
            f"web/{SITE_MANIFEST_NAME}": serialize_manifest({"../notes.txt": b"keep"}),
        },
    )
    run_cli(*prepare_site_command("Mud", "Reeds"))
    assert Path("notes.txt").exists()
    Path("web", SITE_MANIFEST_NAME).write_text("[1, 2")
    run_cli(*prepare_site_command("Mud", "Reeds"))
    assert "mud.html" in json.loads(Path("web", SITE_MANIFEST_NAME).read_text())


def test_downloads_are_the_other_publications(run_cli, no_workers):
    settings = "title: Bog\npublishes: [book, cards foe, site]\nsite: {downloads: {book: The Tome}}"
    write_pack(Path("bog"), PACK, settings)
    assert "2 downloads" in run_cli("site", "bog").output
    directory = Path("output/bog-site")
    listing = (directory / "downloads.html").read_text()
    assert "The Tome" in listing
    assert all(f'href="downloads/{file.name}"' in listing for file in directory.glob("downloads/*"))
    assert "It is wet." in " ".join(extract_page_texts(directory / "downloads/bog-book.pdf"))


def test_mission_download_has_six_missions(run_cli, no_workers):
    write_pack(Path("mine"), {}, "extends: glitch-haven-plus\npublishes: [mission]")
    run_cli("site", "mine", "-o", "web")
    assert len(extract_page_texts("web/downloads/mine-mission.pdf")) == 6


def test_missing_pango_omits_book_with_note(run_cli, no_workers, monkeypatch):
    def raise_pango_error(*_):
        raise ContentError("no Pango")

    monkeypatch.setattr("glitchpress.compiler.book.editions.build_book", raise_pango_error)
    monkeypatch.setattr("glitchpress.compiler.builders.site.load_weasyprint", raise_pango_error)
    write_pack(Path("bog"), PACK, "title: Bog\npublishes: [book, cards foe]")
    assert "leave out the book: Pango" in run_cli("site", "bog", "-o", "web").output
    assert [file.name for file in Path("web/downloads").iterdir()] == ["bog-foe-cards.pdf"]


def test_output_is_reproducible(tmp_path):
    program = Path(sys.executable).with_name("glitchpress")
    for seed in "12":
        variables = {"PYTHONHASHSEED": seed, "XDG_CACHE_HOME": str(tmp_path / f"cache{seed}")}
        command = [program, "site", "--no-downloads", "-o", seed]
        subprocess.run(
            command, cwd=tmp_path, env=os.environ | variables, check=True, capture_output=True
        )
    assert read_directory(tmp_path / "1") == read_directory(tmp_path / "2")
