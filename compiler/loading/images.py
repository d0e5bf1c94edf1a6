"""Find and validate the images that content refers to. Remote images are never fetched."""

import re
from base64 import b64decode
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote
lazy from xml.etree import ElementTree

lazy from PIL import Image

from glitchpress.compiler.loading.source_reader import SourceReader, is_inside
from glitchpress.schemas.library import Chapter

MAX_PIXELS = 80_000_000
ABSOLUTE_URL_PATTERN = re.compile(r"[A-Za-z][\w+.-]*:|//")

RASTER_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP")


class ImageError(Exception):
    """Signal an unusable image. The message completes the sentence "the image 'X' …"."""


def _is_svg(path: Path) -> bool:
    try:
        return ElementTree.parse(path).getroot().tag.endswith("svg")
    except ElementTree.ParseError, LookupError, ValueError:  # the last two: unknown encodings
        return False


def validate_image(source: Path | BytesIO) -> None:
    """Raise ImageError unless `source` is an SVG file or a readable raster within MAX_PIXELS."""
    if isinstance(source, Path) and source.suffix.lower() == ".svg" and _is_svg(source):
        return
    try:
        with Image.open(source, formats=RASTER_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.verify()
    except Image.DecompressionBombError:
        raise ImageError(f"has more than {MAX_PIXELS // 10**6} million pixels") from None
    except OSError, SyntaxError:
        raise ImageError("is not a readable PNG, JPEG, GIF, WebP or SVG file") from None


def find_image_error(path: Path) -> str | None:
    """Return the error message for the image file at `path`, or None if it is valid."""
    try:
        validate_image(path)
    except ImageError as error:
        return f"the image '{path.name}' {error}."
    return None


def decode_data_uri(source: str) -> BytesIO | None:
    """Return the validated image in a base64 data URI, or None if `source` is not one."""
    if not (prefix := re.match(r"data:image/\w+;base64,", source)):
        return None
    try:
        image_data = BytesIO(b64decode(source[prefix.end() :]))
    except ValueError:
        raise ImageError("is truncated") from None
    validate_image(image_data)
    return image_data


def _list_search_directories(chapter: Chapter, name: str, reader: SourceReader) -> Iterator[Path]:
    chapter_directory = Path(chapter.file).parent
    if not name.startswith("/"):
        yield chapter_directory
    yield chapter.root_directory
    if "/" not in name:  # Obsidian omits the attachment directory from its links
        yield from reader.list_subdirectories(chapter_directory)
        yield from reader.list_subdirectories(chapter.root_directory)


def find_image(chapter: Chapter, source: str, reader: SourceReader) -> Path:
    """Return the valid image file that `source` names in `chapter`, or raise ImageError."""
    if ABSOLUTE_URL_PATTERN.match(source):
        raise ImageError("is not a local file, and nothing is fetched. Save it beside the text")
    name = unquote(re.split(r"[?#]", source)[0]).replace("\\", "/")
    for directory in _list_search_directories(chapter, name, reader):
        if path := reader.find_asset(chapter.root_directory, name.lstrip("/"), directory):
            validate_image(path)
            return path
    root = chapter.root_directory
    if is_inside(Path(chapter.file).parent / name.lstrip("/").replace("\0", ""), root):
        raise ImageError("is missing: No such file")
    raise ImageError(f"is not inside the directory '{root.name}'")
