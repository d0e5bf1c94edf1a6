"""Cache a library's artifacts until its sources, this package or a dependency changes."""

import pickle
from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import Any

from glitchpress.compiler.builders.base import DEFAULT_OUTPUT_DIRECTORY, Artifact
from glitchpress.compiler.loading.cache import (
    compute_code_fingerprint,
    compute_installation_version,
    read_cache_entry,
    write_cache_entry,
)
from glitchpress.compiler.loading.file_signatures import FileSignatures, are_signatures_current
from glitchpress.compiler.loading.font_directories import compute_installed_fonts_version
from glitchpress.compiler.loading.source_reader import list_files_recursively
from glitchpress.compiler.markdown.patterns import IMAGE_SUFFIXES
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.loading.svg_links import iter_linked_files

PACKAGE_ROOT = Path(__file__).parents[2]

_SUBPACKAGES = ("compiler", "generators", "schemas", "content")
_STYLESHEET_ASSET_SUFFIXES = (*IMAGE_SUFFIXES, ".css", ".ttf", ".otf", ".woff", ".woff2")


def iter_source_files(library: Library) -> Iterator[Path]:
    """Yield the files that `library` was loaded from, and those that its SVG images link to."""
    roots = {pack.directory for pack in library.packs}
    roots |= {chapter.root_directory for chapter in library.chapters}
    for path in (*library.source_files, *filter(None, [library.theme.cover])):
        yield path
        if path.suffix.lower() == ".svg" and path.is_file():
            for root in sorted(filter(path.is_relative_to, roots)):
                yield from iter_linked_files(path, root)


def iter_input_files(library: Library) -> Iterator[Path]:
    """Yield every file whose content can affect an artifact of `library`."""
    yield from iter_source_files(library)
    if not library.theme.stylesheets:
        return
    # Loading does not resolve the URLs in a stylesheet, so any asset in a pack may be an input.
    for pack in library.packs:
        output_directory = pack.directory / DEFAULT_OUTPUT_DIRECTORY
        for path in list_files_recursively(pack.directory):
            is_asset = path.suffix.lower() in _STYLESHEET_ASSET_SUFFIXES
            if is_asset and not path.is_relative_to(output_directory):
                yield path


def compute_code_version() -> bytes:
    """Return a digest that changes with this package, any dependency or the installed fonts."""
    fingerprint = compute_code_fingerprint(*(PACKAGE_ROOT / name for name in _SUBPACKAGES))
    versions = compute_installation_version() + compute_installed_fonts_version().encode()
    return blake2b(fingerprint + versions).digest()


def _compute_version(library: Library, input_files: Iterable[Path]) -> bytes:
    """Return a digest of everything that determines the artifacts of `library`."""
    library = replace(library, missing_files=())  # these change when `output/` is first created
    digest = blake2b(repr(library).encode(errors="replace"), digest_size=32)
    digest.update(compute_code_version())
    for path in input_files:
        digest.update(bytes(path) + (path.read_bytes() if path.is_file() else b"-"))
    return digest.digest()


def read_value(key: str, version: bytes) -> Any:
    """Return what `write_value` stored, or None if it is absent, stale or corrupt."""
    if payload := read_cache_entry(key, version):
        file_signatures, value = pickle.loads(payload)
        if are_signatures_current(file_signatures):
            return value
    return None


def write_value(key: str, version: bytes, value: object, file_signatures: FileSignatures) -> None:
    """Store `value` until `version` or a file in `file_signatures` changes."""
    write_cache_entry(key, version, pickle.dumps((file_signatures, value)))


class BuildCache:
    """Store the artifacts of one library and `variant`, such as a paper size, by entry name.

    A caller that passes its own `input_files` gives `write_artifacts` the other files that it read.
    """

    def __init__(
        self, library: Library, variant: str, input_files: Iterable[Path] | None = None
    ) -> None:
        self._key_prefix = library.packs[-1].directory, library.packs[-1].id, variant
        files = iter_input_files(library) if input_files is None else input_files
        self._version = _compute_version(library, files)

    def read_artifacts(self, entry: str) -> list[Artifact] | None:
        """Return the artifacts of `entry`, or None if they are absent, stale or corrupt."""
        artifacts: list[Artifact] | None = read_value(self._format_key(entry), self._version)
        return artifacts

    def write_artifacts(
        self, entry: str, artifacts: list[Artifact], file_signatures: FileSignatures | None = None
    ) -> None:
        """Store `artifacts` under `entry`."""
        write_value(self._format_key(entry), self._version, artifacts, file_signatures or {})

    def _format_key(self, entry: str) -> str:
        return repr((self._key_prefix, entry))
