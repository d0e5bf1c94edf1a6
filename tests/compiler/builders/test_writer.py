import errno
import os
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import click
import pikepdf
import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from glitchpress.compiler.builders.base import Artifact
from glitchpress.compiler.builders.manifest import serialize_manifest
from glitchpress.compiler.builders.seals import has_valid_seal
from glitchpress.compiler.builders.writer import write_artifacts
from glitchpress.compiler.cli.main import COMMANDS, cli
from glitchpress.compiler.loading.document_discovery import SITE_MANIFEST_NAME
from glitchpress.schemas.diagnostics import RequestError
from support import write_files

FORM = Path("output/glitch-haven-plus-sheet-character.pdf")
MISSION = Path("output/mission-a.pdf")


@pytest.fixture(autouse=True)
def enter_empty_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def edit_pdf(path, edit):
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        edit(pdf)
        pdf.save(path)


def fill_field(pdf):
    next(field for field in pdf.acroform.fields if field.is_text).obj.V = "Mira"


def add_comment(pdf):
    pdf.pages[0].Annots = [pikepdf.Dictionary(Subtype=pikepdf.Name.Text, Contents="Recheck")]


def add_page(pdf):
    pdf.add_blank_page()


def remove_seal(path):
    """Make the file look like one from version 0.1.0."""
    path.write_bytes(path.read_bytes().replace(b"<" + b"glit".hex().encode(), b"<00000000"))
    assert not has_valid_seal(path.read_bytes())


def create_site(**pages):
    files = {f"{name}.html": text.encode() for name, text in pages.items()}
    files[SITE_MANIFEST_NAME] = serialize_manifest(files)
    return [Artifact(Path("output/web", name), data) for name, data in files.items()]


@pytest.mark.parametrize("is_sealed", [True, False])
@pytest.mark.parametrize(
    ("arguments", "path", "edit"),
    [
        (("sheet", "character"), FORM, fill_field),
        (("sheet", "character", "-o", FORM), FORM, fill_field),
        (("mission", "--seed", "a"), MISSION, add_comment),
        (("mission", "--seed", "a"), MISSION, add_page),
    ],
)
def test_only_an_edited_pdf_requires_force(run_cli, arguments, path, edit, is_sealed):
    for _ in range(2):
        run_cli(*arguments)
        original = path.read_bytes()
        assert has_valid_seal(original)
        if not is_sealed:
            remove_seal(path)
    edit_pdf(path, edit)
    edited = path.read_bytes()
    message = run_cli(*arguments, exit_code=2).stderr
    assert str(path) in message and "--force" in message
    assert path.read_bytes() == edited
    run_cli(*arguments, "--force")
    assert path.read_bytes() == original


def test_incremental_update_is_an_edit(run_cli):
    run_cli("mission", "--seed", "a")
    MISSION.write_bytes(MISSION.read_bytes() + b"99 0 obj null endobj\n")
    assert "was edited" in run_cli("mission", "--seed", "a", exit_code=2).stderr


def test_foreign_pdf_is_replaced_only_if_named_and_not_filled(run_cli):
    MISSION.parent.mkdir()
    pikepdf.new().save(MISSION)
    assert "not written by" in run_cli("mission", "--seed", "a", exit_code=2).stderr
    run_cli("sheet", "character", "-o", MISSION)
    remove_seal(MISSION)
    edit_pdf(MISSION, fill_field)
    edit_pdf(MISSION, lambda pdf: pdf.docinfo.__delitem__("/Creator"))
    assert "filled in" in run_cli("mission", "-o", MISSION, exit_code=2).stderr


def test_card_faces_replace_only_unedited_exports(run_cli):
    arguments = ("cards", "patron", "--name", "brigid", "--for", "gamecrafter", "-o", "art")
    run_cli(*arguments)
    run_cli(*arguments, "--save-ink")
    assert {path.suffix for path in Path("art").iterdir()} == {".png"}
    with Image.open(BytesIO(Path("art/back.png").read_bytes())) as image:
        copied_text = PngInfo()
        for key, value in image.text.items():
            copied_text.add_text(key, value)
        for text in (copied_text, None):
            image.rotate(180).save("art/back.png", pnginfo=text)
            assert "art/back.png" in run_cli(*arguments, exit_code=2).stderr


def test_other_files_with_generated_names_are_tracked_in_a_manifest():
    for name, text in (("a.txt", b"1"), ("b.txt", b"1"), ("a.txt", b"2")):
        write_artifacts([Artifact(Path("output", name), text)])
    Path("output/b.txt").write_text("mine")
    with pytest.raises(RequestError, match=r"b\.txt was edited"):
        write_artifacts([Artifact(Path("output/b.txt"), b"2")])


def test_link_with_a_generated_name_is_never_followed(run_cli):
    write_files(Path(), {"elsewhere/notes.pdf": "mine", "output/other": ""})
    MISSION.symlink_to("../elsewhere/notes.pdf")
    assert "is a link" in run_cli("mission", "--seed", "a", exit_code=2).stderr
    run_cli("mission", "--seed", "a", "--force")
    assert not MISSION.is_symlink()
    shutil.rmtree("output")
    Path("output").symlink_to("elsewhere")
    assert "is a link" in run_cli("mission", "--force", exit_code=2).stderr
    assert [path.read_text() for path in Path("elsewhere").iterdir()] == ["mine"]
    run_cli("mission", "--seed", "a", "-o", "output")
    assert Path("elsewhere/mission-a.pdf").exists()


def test_named_link_is_followed(run_cli):
    Path("link.pdf").symlink_to("target.pdf")
    run_cli("mission", "-o", "link.pdf")
    assert Path("link.pdf").is_symlink() and Path("target.pdf").is_file()


def test_mode_is_kept_and_a_read_only_file_is_refused(run_cli):
    run_cli("mission", "--seed", "a")
    MISSION.chmod(0o600)
    run_cli("mission", "--seed", "a")
    assert MISSION.stat().st_mode & 0o777 == 0o600
    MISSION.chmod(0o444)
    assert "read-only" in run_cli("mission", "--seed", "a", exit_code=2).stderr


@pytest.mark.parametrize("directory", ["handouts/", "v1.2/"])
def test_trailing_separator_names_a_directory(run_cli, directory):
    for seed in "ab":
        run_cli("character", "--seed", seed, "-o", directory)
    assert len(list(Path(directory).glob("*.pdf"))) == 2


def test_different_results_have_different_default_names(run_cli):
    variants = (("a",), ("A",), ("a!",), ("a", "--xp", "20"), ("a", "--count", "2"))
    for variant in variants:
        run_cli("character", "--seed", *variant)
    assert len(list(Path("output").iterdir())) == len(variants)


@pytest.mark.parametrize("rename_count", range(5))
def test_site_recovers_after_an_interrupt(monkeypatch, rename_count):
    write_artifacts(create_site(index="1", mud="1", old="1"))
    replace, remaining = Path.replace, list(range(rename_count))

    def replace_until_interrupted(path, target):
        if not remaining:
            raise KeyboardInterrupt
        remaining.pop()
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", replace_until_interrupted)
        write_artifacts(create_site(index="2", mud="2", abandoned="2"))
    expected = create_site(index="3", mud="3")
    write_artifacts(expected)
    files = {path: path.read_bytes() for path in Path("output/web").iterdir()}
    assert files == {artifact.path: artifact.data for artifact in expected}


def test_temporary_files_of_a_dead_process_are_deleted():
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as finished:
        finished.wait()
    dead, running = (f"output/.glitchpress-{pid}-7" for pid in (finished.pid, os.getppid()))
    write_files(Path(), {dead: "", running: ""})
    write_artifacts([Artifact(Path("output/a.txt"), b"")])
    assert not Path(dead).exists() and Path(running).exists()


@pytest.mark.parametrize(
    ("method", "code", "windows_code", "expected"),
    [
        ("touch", errno.EACCES, None, "Permission denied"),
        ("write_bytes", errno.ENOSPC, None, "No space left"),
        ("replace", errno.EACCES, 5, "Close it"),
    ],
)
def test_failed_write_names_the_output(run_cli, monkeypatch, method, code, windows_code, expected):
    def fail(path, *_, **__):
        error = OSError(code, os.strerror(code), str(path))
        error.winerror = windows_code
        raise error

    monkeypatch.setattr(Path, method, fail)
    message = run_cli("mission", "-o", "m.pdf", exit_code=1).stderr
    assert message.startswith("m.pdf: error") and expected in message
    assert not list(Path().iterdir())


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_with_an_output_has_force(name):
    command = cli.get_command(click.Context(cli), name)
    options = {option for parameter in command.params for option in parameter.opts}
    assert "--force" in options or "--output" not in options


@pytest.mark.parametrize("arguments", [("character",), ("mission",), ("roll", "loot")])
def test_json_with_an_output_is_a_usage_error(run_cli, arguments):
    assert "Omit -o" in run_cli(*arguments, "--json", "-o", "x.yaml", exit_code=2).stderr


def test_new_overwrites_only_with_force(run_cli):
    run_cli("new", "fen")
    original = Path("fen/pack.yaml").read_text()
    Path("fen/pack.yaml").write_text("mine")
    run_cli("new", "fen", exit_code=2)
    run_cli("new", "fen", "--force")
    assert Path("fen/pack.yaml").read_text() == original
