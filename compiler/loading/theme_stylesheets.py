"""Parse a theme's stylesheets, which are plain CSS, and resolve the images that they name."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import tinycss2

from glitchpress.compiler.loading.images import find_image_error
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation

STYLESHEET_NAMES = ("prose.css", "book.css", "zine.css", "site.css")
MAX_IMAGE_BYTES = 5_000_000

# Each of these can load a file without `url()`, or load one that is not an image.
_FORBIDDEN_AT_RULES = ("import", "font-face", "color-profile")
_FORBIDDEN_FUNCTIONS = ("image", "image-set", "-webkit-image-set", "src")
_MAX_NESTING_DEPTH = 40

type TokenSlot = tuple[list[Any], int]  # a list of tinycss2 nodes, and an index in it


def _iter_slots(tokens: list[Any], path: Path, depth: int = 0) -> Iterator[TokenSlot]:
    for index, token in enumerate(tokens):
        yield tokens, index
        children = getattr(token, "content", None) or getattr(token, "arguments", [])
        if children and depth == _MAX_NESTING_DEPTH:
            raise _create_error(path, token, f"brackets may be nested at most {depth} deep.")
        yield from _iter_slots(children, path, depth + 1)


def _create_error(path: Path, token: Any, message: str) -> ContentError:
    location = SourceLocation(str(path), token.source_line, token.source_column)
    return ContentError(Diagnostic(location, message))


def _find_token_error(token: Any) -> str | None:
    if token.type == "error":
        return f"this is not valid CSS: {token.message}."
    if token.type == "{} block" and token.content and token.content[0].type == "{} block":
        return "a theme's stylesheet is plain CSS. Write a color as var(--accent)."
    if token.type == "at-keyword" and token.lower_value in _FORBIDDEN_AT_RULES:
        return f"a theme cannot use @{token.lower_value}. Name its fonts in theme.yaml."
    if token.type == "function" and token.lower_name in _FORBIDDEN_FUNCTIONS:
        return f"a theme cannot use {token.lower_name}(). Use url()."
    return None


def _get_url(token: Any) -> str | None:
    if token.type == "url":
        return str(token.value)
    if token.type == "function" and token.lower_name == "url":
        return "".join(item.value for item in token.arguments if item.type == "string")
    return None


def _find_image(url: str, path: Path, token: Any, reader: SourceReader) -> Path:
    image = reader.find_asset(path.parent, unquote(url))
    if not image:
        message = f"there is no file '{url[:80]}' inside this theme's directory."
        raise _create_error(path, token, message)
    if image.stat().st_size > MAX_IMAGE_BYTES:
        message = f"a theme's image may be at most {MAX_IMAGE_BYTES // 10**6} MB."
        raise _create_error(path, token, message)
    if error := find_image_error(image):
        raise _create_error(path, token, error)
    return image


def parse_stylesheet(
    path: Path, reader: SourceReader
) -> tuple[list[Any], list[tuple[TokenSlot, Path]]]:
    """Return the tokens of `path`, and each `url()` with its image, or raise ContentError."""
    tokens = tinycss2.parse_component_value_list(reader.read_text(path, path.parent))
    images = []
    for siblings, index in _iter_slots(tokens, path):
        token = siblings[index]
        if error := _find_token_error(token):
            raise _create_error(path, token, error)
        if (url := _get_url(token)) is not None:
            images.append(((siblings, index), _find_image(url, path, token, reader)))
    return tokens, images


def validate_stylesheets(directory: Path, reader: SourceReader) -> Iterator[Diagnostic]:
    """Yield the first error in each stylesheet of the theme at `directory`."""
    for name in reader.list_names(directory):
        if name in STYLESHEET_NAMES:
            try:
                parse_stylesheet(directory / name, reader)
            except ContentError as error:
                yield from error.problems
