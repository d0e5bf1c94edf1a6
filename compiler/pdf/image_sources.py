"""Trace a low-resolution image in a PDF back to its file, and to the line that names it."""

import re
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from urllib.parse import unquote

from glitchpress.compiler.loading.images import find_image_error
from glitchpress.compiler.loading.source_reader import TEXT_SOURCE_SUFFIXES, SourceReader
from glitchpress.compiler.markdown.patterns import IMAGE_SUFFIXES
from glitchpress.compiler.views.images.raster import ImageSource, read_raster_size
from glitchpress.compiler.views.images.svg import is_svg
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.library import Library

SOURCE_DIGEST_KEY = "GLPR_SourceDigest"  # in the dictionary of an image that is under 300 dpi

_TEXT_SUFFIXES = (*TEXT_SOURCE_SUFFIXES, ".css")


@dataclass(frozen=True, slots=True, order=True)
class ImageIdentity:
    """Identify an image in a PDF."""

    size: tuple[int, int]
    source_digest: str


def compute_source_digest(source: ImageSource) -> str:
    """Return a digest of the image file's content, which reveals no name or path."""
    data = source.read_bytes() if isinstance(source, Path) else source
    return blake2b(data, digest_size=8).hexdigest()


def find_image_file(library: Library, image: ImageIdentity) -> Path | None:
    """Return the file with the digest of `image`, or else the only one with its pixel size."""
    files = (*library.source_files, *filter(None, [library.theme.cover]))
    paths = [path for path in files if path.suffix.lower() in IMAGE_SUFFIXES and not is_svg(path)]
    candidates = [
        path
        for path in dict.fromkeys(paths)
        if not find_image_error(path) and read_raster_size(path) == image.size
    ]
    for path in candidates:
        if compute_source_digest(path) == image.source_digest:
            return path
    return candidates[0] if len(candidates) == 1 else None


def locate_image_reference(library: Library, image_path: Path) -> SourceLocation:
    """Return the first line that names `image_path`, or else the location of the image itself."""
    text_paths = [path for path in library.source_files if path.suffix.lower() in _TEXT_SUFFIXES]
    # The directory distinguishes images that have the same name.
    for name in (f"{image_path.parent.name}/{image_path.name}", image_path.name):
        pattern = re.compile(rf"(?<![\w.-]){re.escape(name)}")
        for path in text_paths:
            for line_number, line in enumerate(SourceReader().read_text(path).split("\n"), 1):
                if pattern.search(unquote(line)):
                    return SourceLocation(str(path), line_number)
    return SourceLocation(str(image_path))
