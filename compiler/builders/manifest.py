"""Record the digests of outputs that cannot carry a seal, such as the pages of a site."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Self

from glitchpress.compiler.loading.source_reader import is_inside

DIRECTORY_MANIFEST_NAME = ".glitchpress-files.json"


def _compute_digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _serialize(digests: Mapping[str, str | list[str]]) -> bytes:
    return json.dumps(digests, indent=0).encode()


def serialize_manifest(files: Mapping[str, bytes]) -> bytes:
    """Return a JSON object that maps each path in `files` to the SHA-256 digest of its content."""
    return _serialize({name: _compute_digest(data) for name, data in files.items()})


def _read_unmodified_digests(manifest_path: Path) -> dict[str, str]:
    """Return the manifest's entries whose files are unmodified and inside its directory."""
    try:
        entries = dict(json.loads(manifest_path.read_bytes()))
    except OSError, ValueError, TypeError:
        return {}
    digests = {}
    for name, expected in entries.items():
        path = manifest_path.parent / str(name)
        if path.is_file() and not path.is_symlink() and is_inside(path, manifest_path.parent):
            digest = _compute_digest(path.read_bytes())
            if digest in (expected if isinstance(expected, list) else [expected]):
                digests[name] = digest
    return digests


class ManifestUpdate(NamedTuple):
    """Hold the digests of a directory's outputs before and after a build, by relative path."""

    path: Path
    old_digests: Mapping[str, str]
    new_digests: Mapping[str, str]

    @classmethod
    def for_site(cls, path: Path, manifest: bytes) -> Self:
        """Create an update that deletes the earlier outputs that `manifest` does not list."""
        return cls(path, _read_unmodified_digests(path), json.loads(manifest))

    @classmethod
    def for_directory(cls, directory: Path, files: Mapping[str, bytes]) -> Self:
        """Create an update that adds `files` to the outputs that `directory` already has."""
        path = directory / DIRECTORY_MANIFEST_NAME
        old_digests = _read_unmodified_digests(path)
        return cls(path, old_digests, old_digests | json.loads(serialize_manifest(files)))

    def list_unmodified_paths(self) -> list[Path]:
        """Return the earlier outputs that nobody has edited."""
        return [self.path.parent / name for name in self.old_digests]

    def list_stale_paths(self) -> list[Path]:
        """Return the unmodified earlier outputs that this build no longer makes."""
        names = self.old_digests.keys() - self.new_digests.keys()
        return [self.path.parent / name for name in sorted(names)]

    def serialize_pending(self) -> bytes:
        """Return a manifest that accepts both versions of each file, in case of an interrupt."""
        digests = {name: [digest] for name, digest in self.old_digests.items()}
        for name, digest in self.new_digests.items():
            digests.setdefault(name, []).append(digest)
        return _serialize(digests)

    def serialize_final(self) -> bytes:
        """Return the manifest of the finished build."""
        return _serialize(self.new_digests)
