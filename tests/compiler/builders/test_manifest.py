from glitchpress.compiler.builders.manifest import ManifestUpdate, serialize_manifest
from support import write_files

# Written by version 0.1.0 for a file that contains "abc".
RELEASED_MANIFEST = (
    '{\n"old.html": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"\n}'
)


def test_manifest_from_an_earlier_release_is_recognized(tmp_path):
    write_files(tmp_path, {".glitchpress-site.json": RELEASED_MANIFEST, "old.html": b"abc"})
    path = tmp_path / ".glitchpress-site.json"
    for name, expected in (("index.html", [tmp_path / "old.html"]), ("old.html", [])):
        update = ManifestUpdate.for_site(path, serialize_manifest({name: b"new"}))
        assert update.list_stale_paths() == expected
