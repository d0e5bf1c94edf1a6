"""Resolve the fonts that a theme names to one static TrueType file for each style."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

lazy from reportlab.pdfbase.ttfonts import TTFontFile

from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.loading.variable_fonts import (
    FontInstance,
    get_static_font,
    is_variable_font,
)
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation
from glitchpress.schemas.theme import FontFamily

MAX_FONT_BYTES = 100_000_000
# The settings of a variable font, with their minimum and maximum.
FONT_SETTING_RANGES = {
    "weight": (1, 1000), "bold_weight": (1, 1000), "optical_size": (1, 1000), "scale": (0.5, 2),
}  # fmt: skip

_PACKAGE_PREFIX = "fontpkg_"
_STYLE_NAMES = ("Regular", "Bold", "Italic", "BoldItalic")
# Google Fonts names variable fonts in both ways.
_VARIABLE_NAME_MARKERS = ("[", "-VariableFont")


def find_font_error(path: Path) -> str | None:
    """Return why the font at `path` cannot be embedded in every output, or None."""
    if path.stat().st_size > MAX_FONT_BYTES:
        return f"a font may be at most {MAX_FONT_BYTES // 10**6} MB."
    try:
        TTFontFile(str(path))
    except Exception:  # the parser raises arbitrary exception types for a corrupt font
        return f"'{path.name}' is not a TrueType font that may be embedded. Use a .ttf file."
    return None


def create_font_family(
    files: Mapping[str, Path], settings: Mapping[str, Any], reader: SourceReader
) -> FontFamily:
    """Return the family of `files`, by field name. A missing style uses the nearest one.

    A variable font is replaced with its instance for `settings`, the keys of FONT_SETTING_RANGES.
    """

    def resolve_file(file: Path, weight: float) -> Path:
        if not is_variable_font(file):
            return file
        instance = FontInstance(weight, settings.get("optical_size"), settings.get("scale", 1))
        static_file = get_static_font(file, instance)
        reader.is_directory(static_file.parent)  # deleting it invalidates the cached library
        return static_file

    weight, bold_weight = settings.get("weight", 400), settings.get("bold_weight", 700)
    regular = files["regular"]
    bold, italic = files.get("bold", regular), files.get("italic", regular)
    bold_italic = files.get("bold_italic", italic if is_variable_font(italic) else bold)
    return FontFamily(
        resolve_file(regular, weight),
        resolve_file(bold, bold_weight),
        resolve_file(italic, weight),
        resolve_file(bold_italic, bold_weight),
    )


def _match_file_names(stem: str, names: list[str]) -> dict[str, str]:
    """Return the items of `names` that belong to the family `stem`, by FontFamily field."""
    if stem in names:
        return {"regular": stem}
    matches = {
        field: f"{stem}-{style}.ttf"
        for field, style in zip(FontFamily._fields, _STYLE_NAMES, strict=True)
        if f"{stem}-{style}.ttf" in names
    }
    for field, prefix in (("regular", stem), ("italic", f"{stem}-Italic")):
        prefixes = tuple(prefix + marker for marker in _VARIABLE_NAME_MARKERS)
        for name in names:
            if name.startswith(prefixes) and name.endswith(".ttf"):
                matches.setdefault(field, name)
    return matches


def find_package_fonts(name: str, location: SourceLocation) -> dict[str, Path]:
    """Return the files of `name`, PACKAGE/STEM or PACKAGE/FILE.ttf, by FontFamily field."""
    package, _, stem = name.partition("/")
    spec = find_spec(package) if stem and package.isidentifier() else None
    if not spec or not spec.origin:
        message = f"the font '{name}' should be PACKAGE/STEM, where PACKAGE is installed."
        raise ContentError(Diagnostic(location, message))
    directory = Path(spec.origin).parent / "files"
    matches = _match_file_names(stem, sorted(path.name for path in directory.glob("*.ttf")))
    if "regular" not in matches:
        message = f"the font package '{package}' has no file '{stem}-Regular.ttf'."
        raise ContentError(Diagnostic(location, message))
    return {field: directory / file_name for field, file_name in matches.items()}


def _find_theme_fonts(
    name: str, location: SourceLocation, directory: Path, reader: SourceReader
) -> dict[str, Path]:
    """Return the valid files of the family `name`, a path inside `directory`."""
    parent, _, stem = name.rpartition("/")
    font_directory = directory / parent
    is_listable = "\0" not in name and reader.is_directory(font_directory)
    matches = _match_file_names(stem, reader.list_names(font_directory) if is_listable else [])
    files = {
        field: file
        for field, file_name in matches.items()
        if (file := reader.find_asset(directory, file_name, font_directory))
    }
    if "regular" not in files:
        expected = name if name.endswith("tf") else f"{name}-Regular.ttf"
        message = f"there is no file '{expected}' inside this theme's directory."
        raise ContentError(Diagnostic(location, message))
    for file in files.values():
        if error := find_font_error(file):
            raise ContentError(Diagnostic(location, error))
    return files


def load_font_family(
    value: Any, location: SourceLocation, directory: Path, reader: SourceReader
) -> FontFamily:
    """Return the family for `value`, a valid entry of `fonts` in the theme at `directory`."""
    settings = {"family": value} if isinstance(value, str) else value
    name = settings["family"]
    if name.startswith(_PACKAGE_PREFIX):
        files = find_package_fonts(name, location)
    else:
        files = _find_theme_fonts(name, location, directory, reader)
    if len(settings) > 1 and not is_variable_font(files["regular"]):
        message = f"'{name}' is not a variable font, so it takes no setting but 'family'."
        raise ContentError(Diagnostic(location, message))
    return create_font_family(files, settings, reader)
