"""Resolve the image files that records refer to."""

from pathlib import Path

from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.schemas.library import Library


def find_pack_image(library: Library, name: str) -> Path | None:
    """Return the image `name` from the last pack that contains it, or None."""
    for pack in reversed(library.packs):
        if path := SourceReader().find_asset(pack.directory, name):
            return path
    return None
