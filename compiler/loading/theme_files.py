"""Read and validate a theme directory, which is bundled or inside a pack."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, TypeAliasType, get_args

from glitchpress.compiler.loading import bundled
from glitchpress.compiler.loading.readers.located import LocatedDict, zip_locations
from glitchpress.compiler.loading.readers.yaml_parser import parse_yaml
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.loading.theme_fonts import (
    FONT_SETTING_RANGES,
    find_package_fonts,
    load_font_family,
)
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.theme import Color, FontFamily, FontRole, Theme, ThemeStyle

THEME_FILE_NAME = "theme.yaml"

_OPTIONAL_FONT_ROLE = "code"
_MAX_STYLE_INTEGER = 9
_FONT_SIZE_RANGE = (6, 24)
_STYLE_DEFAULTS = ThemeStyle()._asdict()
_SECTION_KEYS: dict[str, Collection[str]] = {
    "style": _STYLE_DEFAULTS,
    "fonts": get_args(FontRole.__value__),
    "colors": get_args(Color.__value__),
}


def _read_yaml(path: Path, reader: SourceReader) -> Any:
    diagnostics: list[Diagnostic] = []
    data = parse_yaml(reader.read_text(path, path.parent), SourceLocation(str(path)), diagnostics)
    if diagnostics:
        raise ContentError(*diagnostics)
    return data


def _validate_keys(
    data: Any, location: SourceLocation, allowed: Collection[str], required: Collection[str]
) -> Iterator[Diagnostic]:
    if not isinstance(data, LocatedDict):
        yield Diagnostic(location, f"this should be a mapping with the keys {', '.join(allowed)}.")
        return
    unknown_keys = [key for key in data if key not in allowed]
    for key in unknown_keys:
        message = f"'{key}' is not a key here.{format_suggestion(key, allowed)}"
        yield Diagnostic(data.key_locations[key], message)
    for key in required:
        if key not in data and not unknown_keys:  # a misspelled key is reported once
            yield Diagnostic(location, f"'{key}' is missing.")


def _create_value_error(values: LocatedDict, key: str, expected: str) -> Diagnostic:
    message = f"'{key}' should be {expected}, not '{str(values[key])[:60]}'."
    return Diagnostic(values.value_locations[key], message)


def _describe_expected_number(value: Any, minimum: float, maximum: float) -> str | None:
    is_valid = type(value) in (int, float) and minimum <= value <= maximum
    return None if is_valid else f"a number from {minimum} to {maximum}"


def _describe_expected_style(key: str, value: Any) -> str | None:
    """Return what the `style` value for `key` should be, or None if `value` is valid."""
    default = _STYLE_DEFAULTS[key]
    if isinstance(alias := ThemeStyle.__annotations__[key], TypeAliasType):
        choices = get_args(alias.__value__)
        return None if value in choices else f"one of {', '.join(choices)}"
    if isinstance(default, bool):
        return None if isinstance(value, bool) else "true or false"
    if isinstance(default, int):
        is_valid = type(value) is int and 1 <= value <= _MAX_STYLE_INTEGER
        return None if is_valid else f"an integer from 1 to {_MAX_STYLE_INTEGER}"
    return _describe_expected_number(value, *_FONT_SIZE_RANGE)


def _validate_font(fonts: LocatedDict, role: str) -> Iterator[Diagnostic]:
    font = fonts[role]
    if isinstance(font, str):
        return
    keys = ("family", *FONT_SETTING_RANGES)
    if errors := list(_validate_keys(font, fonts.value_locations[role], keys, ("family",))):
        yield from errors
        return
    for key, value in font.items():
        if key == "family":
            expected = None if isinstance(value, str) else "text"
        else:
            expected = _describe_expected_number(value, *FONT_SETTING_RANGES[key])
        if expected:
            yield _create_value_error(font, key, expected)


def _validate_theme(data: Any, location: SourceLocation) -> Iterator[Diagnostic]:
    # This uses no JSON Schema, because importing jsonschema would slow down every manuscript.
    yield from _validate_keys(data, location, _SECTION_KEYS, required=("fonts", "colors"))
    if not isinstance(data, LocatedDict):
        return
    for section, keys in _SECTION_KEYS.items():
        if section not in data:
            continue
        values = data[section]
        required_keys = () if section == "style" else [k for k in keys if k != _OPTIONAL_FONT_ROLE]
        errors = list(_validate_keys(values, data.value_locations[section], keys, required_keys))
        if errors:
            yield from errors
            continue
        for key, value in values.items():
            expected = None
            if section == "style":
                expected = _describe_expected_style(key, value)
            elif section == "fonts":
                yield from _validate_font(values, key)
            elif not re.fullmatch(r"#[0-9A-Fa-f]{6}", str(value)):
                expected = 'a quoted hex color such as "#a8431f"'
            if expected:
                yield _create_value_error(values, key, expected)


def _read_fallback_fonts(reader: SourceReader) -> Iterator[FontFamily]:
    names = _read_yaml(bundled.THEMES_DIRECTORY / "fallback-fonts.yaml", reader)
    for name, location in zip_locations(names):
        files = find_package_fonts(name, location)
        yield FontFamily(*(files.get(style, files["regular"]) for style in FontFamily._fields))


def read_theme(directory: Path, reader: SourceReader) -> Theme:
    """Read the theme at `directory`, or raise ContentError if its theme.yaml is invalid."""
    path = directory / THEME_FILE_NAME
    data = _read_yaml(path, reader)
    if diagnostics := list(_validate_theme(data, SourceLocation(str(path)))):
        raise ContentError(*diagnostics)
    fonts = data["fonts"]
    return Theme(
        directory=directory,
        style=ThemeStyle(**data.get("style", {})),
        colors=dict(data["colors"]),
        fonts={
            role: load_font_family(font, fonts.value_locations[role], directory, reader)
            for role, font in fonts.items()
        },
        fallback_fonts=tuple(_read_fallback_fonts(reader)),
    )
