"""Override a library's title, authors, cover, theme, language and fallback font."""

from dataclasses import dataclass, replace
from pathlib import Path

from glitchpress.compiler.builders.option_types import (
    Choice,
    Repeated,
    normalize_fields,
    parse_input_file,
    parse_text,
)
from glitchpress.compiler.loading.bundled import list_theme_names
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Cover, Library
lazy from glitchpress.compiler.loading.images import ImageError, validate_image
lazy from glitchpress.compiler.loading.themes import add_fallback_font, load_theme


@dataclass(frozen=True, slots=True, kw_only=True)
class MetadataOptions:
    """Hold the options that give a manuscript what a pack would state in pack.yaml."""

    title: str | None = None
    author: tuple[str, ...] = ()
    cover: Path | None = None
    theme: str | None = None
    language: str | None = None
    font: Path | None = None

    def __post_init__(self) -> None:
        normalize_fields(
            self,
            title=parse_text,
            author=Repeated(parse_text),
            cover=parse_input_file,
            theme=Choice(list_theme_names()),
            language=parse_text,
            font=parse_input_file,
        )


def apply_font(library: Library, font: Path | None) -> Library:
    """Return `library` with `font`, if given, as a fallback font of its theme."""
    return replace(library, theme=add_fallback_font(library.theme, font)) if font else library


def apply_metadata(
    library: Library, options: MetadataOptions, default_theme: str | None = None
) -> Library:
    """Return `library` with `options` applied, and `default_theme` if neither names a theme."""
    theme = library.theme
    theme_name = options.theme or (None if library.get_setting("theme") else default_theme)
    if theme_name:
        base_theme = load_theme(theme_name)
        theme = replace(base_theme, fallback_fonts=theme.fallback_fonts, cover=theme.cover)
    if options.cover:
        try:
            validate_image(options.cover)
        except ImageError as error:
            raise RequestError(f"The cover '{options.cover}' {error}.") from None
        theme = replace(theme, cover=options.cover.resolve())
        library = replace(library, cover=replace(library.cover or Cover(), front=theme.cover))
    values = {"title": options.title, "authors": list(options.author), "language": options.language}
    overrides = {key: value for key, value in values.items() if value}
    packs = tuple(pack._replace(settings={**pack.settings, **overrides}) for pack in library.packs)
    return apply_font(replace(library, theme=theme, packs=packs), options.font)
