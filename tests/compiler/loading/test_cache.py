"""Verify the invalidation of the library cache."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from glitchpress.compiler.loading import cache
from glitchpress.compiler.loading.packs import loader
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.loading.sources import load_sources
from glitchpress.schemas.diagnostics import ContentError
from support import write_files, write_pack


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path / "cache" / name)
    files = {
        "kinds/k.yaml": "",
        "records/k.yaml": "- {name: Ox, picture: ox.png}",
        "chapters/a.md": "# A\n\n![](later.png)",
    }
    directory = write_pack(tmp_path / "pack", files)
    Image.new("RGB", (4, 4)).save(directory / "ox.png")
    load_sources(directory)
    return directory


def capture_result(load):
    try:
        return load()
    except ContentError as error:
        return error.problems


def edit_preserving_size_and_mtime(pack):
    file = pack / "records/k.yaml"
    before = file.stat()
    file.write_text(file.read_text().replace("Ox", "Ax"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def replace_chapters_with_external_symlink(pack):
    (pack / "chapters").rename(pack.parent / "elsewhere")
    (pack / "chapters").symlink_to(pack.parent / "elsewhere")


def replace_records_with_external_symlink(pack):
    (pack / "records/k.yaml").rename(pack.parent / "k.yaml")
    (pack / "records/k.yaml").symlink_to(pack.parent / "k.yaml")


@pytest.mark.parametrize(
    "change",
    [
        edit_preserving_size_and_mtime,
        replace_chapters_with_external_symlink,
        replace_records_with_external_symlink,
        lambda pack: write_files(pack, {"records/k/more.csv": "Name\nElk"}),
        lambda pack: write_files(pack, {"tables/t.yaml": "- {name: T, rows: [a]}"}),
        lambda pack: write_files(pack, {"stray.yaml": ""}),
        lambda pack: write_files(pack, {"ox.png": "not an image"}),
        lambda pack: Image.new("RGB", (4, 4)).save(pack / "later.png"),
        lambda pack: (pack / "ox.png").unlink(),
        lambda pack: (pack / "records/k.yaml").unlink(),
        lambda pack: (pack / "chapters/a.md").rename(pack / "chapters/b.md"),
    ],
)
def test_source_change_invalidates_cache(pack, change):
    before = load_sources(pack)
    change(pack)
    uncached = capture_result(lambda: loader.load_packs((pack,), SourceReader()))
    assert capture_result(lambda: load_sources(pack)) == uncached != before


def test_image_directory_that_becomes_an_external_symlink_invalidates_cache(pack):
    (pack / "art").mkdir()
    (pack / "ox.png").rename(pack / "art/ox.png")
    write_files(pack, {"records/k.yaml": "- {name: Ox, picture: art/ox.png}"})
    load_sources(pack)
    (pack / "art").rename(pack.parent / "art")
    (pack / "art").symlink_to(pack.parent / "art")
    with pytest.raises(ContentError, match=r"art/ox\.png"):
        load_sources(pack)


@pytest.mark.parametrize(
    "corrupt", [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b"Ox", b"Ax")]
)
def test_corrupt_entry_is_ignored(pack, corrupt):
    before = load_sources(pack)
    [entry] = (pack.parent / "cache/glitchpress").iterdir()
    entry.write_bytes(corrupt(entry.read_bytes()))
    assert load_sources(pack) == before


def test_code_change_invalidates_entry(tmp_path, pack):
    code = write_files(tmp_path / "code", {"inner/a.py": "1"})
    cache.write_cache_entry("name", old := cache.compute_code_fingerprint(code), b"data")
    write_files(code, {"inner/a.py": "22"})
    assert (
        cache.read_cache_entry("name", old),
        cache.read_cache_entry("name", cache.compute_code_fingerprint(code)),
    ) == (
        b"data",
        None,
    )


def test_unwritable_cache_directory_is_ignored(pack, monkeypatch):
    before = load_sources(pack)
    monkeypatch.setattr(cache, "user_cache_path", lambda _: Path(pack / "pack.yaml"))
    assert load_sources(pack) == before


def test_cache_hit_imports_no_parser(pack):
    code = f"""
import sys
from glitchpress.compiler.loading.sources import load_sources
load_sources({str(pack)!r})
print(sorted({{"yaml", "jsonschema", "markdown_it", "charset_normalizer"}} & set(sys.modules)))
"""
    runs = [subprocess.check_output([sys.executable, "-c", code], text=True) for _ in range(2)]
    assert runs[1].strip() == "[]"
