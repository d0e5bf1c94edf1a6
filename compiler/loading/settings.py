"""Normalize and validate the settings that pack.yaml and front matter share."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from glitchpress.compiler.loading.images import find_image_error
from glitchpress.compiler.loading.readers.located import LocatedDict
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.markdown.private import remove_private_text
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.library import Cover, Library

_KEY_ALIASES = {
    "author": "authors",
    "lang": "language",
    "license": "licence",
    "toc-depth": "toc_depth",
    "page-breaks": "page_breaks",
    "papersize": "size",
    "cover-image": "cover",
}
_FONT_SIZE_PATTERN = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,3})?) ?(?:pt)?", re.IGNORECASE)
_COVER_IMAGE_KEYS = ("front", "back", "wrap")


def normalize_settings(settings: LocatedDict) -> None:
    """Rename aliased keys, remove comments, and normalize `size` and `fontsize`, in place."""
    for key in list(settings):
        if isinstance(settings[key], str):
            settings[key] = remove_private_text(settings[key]).strip(" ")
        name = _KEY_ALIASES.get(key.lower(), key.lower())
        if name not in settings:
            settings.rename_key(key, name)
    if isinstance(settings.get("size"), str):
        settings["size"] = settings["size"].lower().replace("×", "x").replace(" ", "")
    if font_size := _FONT_SIZE_PATTERN.fullmatch(str(settings.get("fontsize"))):
        settings["fontsize"] = float(font_size[1])


def _is_valid_isbn(isbn: str) -> bool:
    characters = re.sub(r"^ISBN(-1[03])?:?|[\s‐-―-]", "", isbn.upper())
    if not re.fullmatch(r"[0-9]{9}[0-9X]|[0-9]{13}", characters):
        return False
    digits = [10 if character == "X" else int(character) for character in characters]
    if len(digits) == 10:
        return sum(weight * digit for weight, digit in enumerate(digits, 1)) % 11 == 0
    return (sum(digits[::2]) + 3 * sum(digits[1::2])) % 10 == 0


def validate_isbn(settings: LocatedDict) -> Iterator[Diagnostic]:
    """Warn if `isbn` has a wrong length or check digit. It prints as typed in either case."""
    if "isbn" in settings and not _is_valid_isbn(settings["isbn"]):
        message = "'isbn' should have 10 or 13 digits, and its check digit should match them."
        yield Diagnostic(settings.value_locations["isbn"], message, "warning")


def find_setting_image(
    name: str,
    location: SourceLocation,
    root: Path,
    reader: SourceReader,
    diagnostics: list[Diagnostic],
) -> Path | None:
    """Return the valid image `name`, relative to the file of `location`, or report why not."""
    path = reader.find_asset(root, name, Path(location.file).parent)
    message = find_image_error(path) if path else f"no such file inside '{root.name}': '{name}'."
    if message:
        diagnostics.append(Diagnostic(location, message))
        return None
    return path


def apply_cover(
    library: Library,
    settings: LocatedDict,
    root: Path,
    reader: SourceReader,
    diagnostics: list[Diagnostic],
) -> Library:
    """Return `library` with the `cover` in `settings`, whose front replaces the theme's cover."""
    if "cover" not in settings:
        return library
    options = settings["cover"]
    if isinstance(options, str):
        options = LocatedDict(settings.location)
        options.copy_item("cover", settings, "front")
    front, back, wrap = (
        find_setting_image(options[key], options.value_locations[key], root, reader, diagnostics)
        if key in options
        else None
        for key in _COVER_IMAGE_KEYS
    )
    cover = Cover(front, back, wrap, options.get("focus", "50% 50%"), options.get("text", True))
    theme = replace(library.theme, cover=front or library.theme.cover)
    return replace(library, cover=cover, theme=theme)
