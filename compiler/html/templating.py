"""Render Jinja templates and themed stylesheets."""

from collections.abc import Callable
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, override

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined, select_autoescape
from jinja2.bccache import Bucket

from glitchpress.compiler.html.symbol_fonts import SYMBOL_FAMILIES
from glitchpress.compiler.html.theme_css import render_custom_properties, render_theme_stylesheet
from glitchpress.compiler.loading.cache import (
    compute_code_fingerprint,
    compute_installation_version,
    read_cache_entry,
    write_cache_entry,
)
from glitchpress.schemas.theme import FontFamily, Theme

SHARED_TEMPLATE_DIRECTORY = Path(__file__).parent / "templates"


class _TemplateCache(BytecodeCache):
    """Store compiled templates. Jinja discards one whose source or Python version has changed."""

    @override
    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(read_cache_entry(bucket.key, _compute_version()) or b"")

    @override
    def dump_bytecode(self, bucket: Bucket) -> None:
        write_cache_entry(bucket.key, _compute_version(), bucket.bytecode_to_string())


def _compute_version() -> bytes:
    return compute_code_fingerprint(Path(__file__)) + compute_installation_version()


@cache
def _get_environment(template_directory: Path) -> Environment:
    return Environment(
        loader=FileSystemLoader(template_directory),
        autoescape=select_autoescape(["html", "xml"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_TemplateCache(),
    )


def render_template(template_directory: Path, name: str, /, **values: Any) -> str:
    """Render the template `name` in `template_directory` with `values`."""
    return _get_environment(template_directory).get_template(name).render(values)


def _render_font_faces(name: str, family: FontFamily, get_font_url: Callable[[Path], str]) -> str:
    # A file that serves several styles is declared once, as the last and plainest of them.
    styles_by_file = {
        family.get_file(bold, italic): (bold, italic)
        for italic, bold in product((True, False), repeat=2)
    }
    return "".join(
        f'@font-face {{ font-family: {name}; src: url("{get_font_url(file)}"); '
        f"font-weight: {700 if bold else 400}; font-style: {'italic' if italic else 'normal'} }}\n"
        for file, (bold, italic) in styles_by_file.items()
    )


def render_stylesheet(
    template_directory: Path,
    name: str,
    theme: Theme,
    /,
    get_font_url: Callable[[Path], str] = Path.as_uri,
    **values: Any,
) -> str:
    """Render the @font-face rules, prose.css and `name`, each file followed by the theme's own.

    A base file is a template that gets `color`, `font`, `style`, `heading_transform` and `values`.
    """
    fallback_fonts = [family for family in theme.fallback_fonts if family != theme.fonts["text"]]
    fallbacks = {f"press-fallback{index}": family for index, family in enumerate(fallback_fonts)}
    families = {f"press-{role}": family for role, family in theme.fonts.items()} | fallbacks
    last_fonts = ("press-text", *fallbacks, *SYMBOL_FAMILIES, "sans-serif")
    font_stacks = {
        role: ", ".join(dict.fromkeys((f"press-{role}", *last_fonts))) for role in theme.fonts
    }
    values |= {
        "color": theme.colors,
        "font": font_stacks,
        "style": theme.style,
        "heading_transform": "uppercase" if theme.style.uppercase_headings else "none",
    }
    stylesheets = [
        _render_font_faces(family_name, family, get_font_url)
        for family_name, family in families.items()
    ]
    stylesheets.append(render_custom_properties(theme, font_stacks))
    base_files = ((SHARED_TEMPLATE_DIRECTORY, "prose.css"), (template_directory, name))
    for directory, file_name in base_files:
        stylesheets.append(render_template(directory, file_name, **values))
        stylesheets.append(render_theme_stylesheet(theme, file_name))
    return "\n".join(stylesheets)
