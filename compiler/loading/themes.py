"""Load a theme, and apply the packs' colors, fonts, cover and stylesheets to it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from glitchpress.compiler.loading import bundled
from glitchpress.compiler.loading.bundled import DEFAULT_THEME, list_theme_names
from glitchpress.compiler.loading.images import find_image_error
from glitchpress.compiler.loading.readers.located import LocatedDict
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.schemas.colors import choose_text_color
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, RequestError
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.theme import FontFamily, Theme
lazy from glitchpress.compiler.loading.theme_files import THEME_FILE_NAME, read_theme
lazy from glitchpress.compiler.loading.theme_fonts import create_font_family, find_font_error
lazy from glitchpress.compiler.loading.theme_stylesheets import validate_stylesheets


class _PackAssets(NamedTuple):
    """Resolve the files that one pack's `theme` setting names, and report invalid ones."""

    directory: Path
    reader: SourceReader
    diagnostics: list[Diagnostic]

    def find_file(
        self, settings: LocatedDict, key: str, find_error: Callable[[Path], str | None]
    ) -> Path | None:
        """Return the file that `settings[key]` names, or None if it is absent or invalid."""
        if key not in settings:
            return None
        if path := self.reader.find_asset(self.directory, settings[key]):
            message = find_error(path)
        else:
            message = f"there is no file '{settings[key]}' inside this pack's directory."
        if message:
            self.diagnostics.append(Diagnostic(settings.value_locations[key], message))
            return None
        return path

    def find_text_error(self, path: Path) -> str | None:
        """Return why `path` cannot be read as text, or None."""
        try:
            self.reader.read_text(path)
        except ContentError as error:
            return f"'{path.name}' cannot be read: {error.problems[0].message}"
        return None

    def find_font_family(self, fonts: LocatedDict, role: str) -> FontFamily | None:
        """Return the family for `role`, which names one file or a file for each style."""
        value = fonts[role]
        if isinstance(value, str):
            files = {"regular": self.find_file(fonts, role, find_font_error)}
        else:
            files = {style: self.find_file(value, style, find_font_error) for style in value}
        if not files["regular"]:
            return None
        valid_files = {style: file for style, file in files.items() if file}
        return create_font_family(valid_files, {}, self.reader)

    def read_base_theme(self, settings: LocatedDict) -> Theme | None:
        """Return the bundled theme or the pack's theme that `base` names, or None if invalid."""
        name, bundled_names = settings["base"], list_theme_names()
        if name in bundled_names:
            return _read_bundled_theme(name, self.reader)
        theme_file = self.reader.find_asset(self.directory, f"{name}/{THEME_FILE_NAME}")
        if not theme_file:
            message = (
                f"'{name}' is not a bundled theme, nor a directory of this pack that has a "
                f"{THEME_FILE_NAME}.{format_suggestion(name, bundled_names)}"
            )
            self.diagnostics.append(Diagnostic(settings.value_locations["base"], message))
            return None
        self.diagnostics.extend(validate_stylesheets(theme_file.parent, self.reader))
        try:
            return read_theme(theme_file.parent, self.reader)
        except ContentError as error:
            self.diagnostics.extend(error.problems)
            return None


def _read_bundled_theme(name: str, reader: SourceReader) -> Theme:
    return read_theme(bundled.THEMES_DIRECTORY / name, reader)


def _apply_overrides(theme: Theme, settings: LocatedDict, assets: _PackAssets) -> Theme:
    fonts, fallback_fonts = dict(theme.fonts), theme.fallback_fonts
    for role in settings.get("fonts", ()):
        family = assets.find_font_family(settings["fonts"], role)
        if family and role == "fallback":
            fallback_fonts = (family, *fallback_fonts)
        elif family:
            fonts[role] = family
    cover = assets.find_file(settings, "cover", find_image_error)
    stylesheet = assets.find_file(settings, "css", assets.find_text_error)
    colors = {**theme.colors, **settings.get("colors", {})}
    colors["on_field"] = choose_text_color(colors["field"], colors["on_field"])
    return replace(
        theme,
        colors=colors,
        fonts=fonts,
        fallback_fonts=fallback_fonts,
        cover=cover or theme.cover,
        stylesheets=(*theme.stylesheets, stylesheet) if stylesheet else theme.stylesheets,
    )


def build_theme(
    layers: Sequence[tuple[Path, LocatedDict]], reader: SourceReader, diagnostics: list[Diagnostic]
) -> Theme:
    """Apply `layers`, each a pack's directory and `theme` setting, starting with the base pack."""
    theme, first_layer = None, 0
    for index, (directory, settings) in enumerate(layers):
        if "base" in settings:  # this discards the overrides of earlier packs
            theme = _PackAssets(directory, reader, diagnostics).read_base_theme(settings)
            first_layer = index
    theme = theme or _read_bundled_theme(DEFAULT_THEME, reader)
    for directory, settings in layers[first_layer:]:
        theme = _apply_overrides(theme, settings, _PackAssets(directory, reader, diagnostics))
    return theme


def load_theme(name: str = DEFAULT_THEME) -> Theme:
    """Return the bundled theme `name`, or raise RequestError if there is none."""
    if name not in (names := list_theme_names()):
        raise RequestError(f"There is no theme '{name}'.{format_suggestion(name, names)}")
    return _read_bundled_theme(name, SourceReader())


def add_fallback_font(theme: Theme, font_path: Path) -> Theme:
    """Return `theme` with `font_path` as its first fallback font, or raise RequestError."""
    if message := find_font_error(font_path):
        raise RequestError(message)
    path = font_path.resolve()
    family = FontFamily(path, path, path, path)
    return replace(theme, fallback_fonts=(family, *theme.fallback_fonts))
