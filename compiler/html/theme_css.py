"""Render a theme's stylesheets and the CSS custom properties that they read."""

import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

import tinycss2
from tinycss2.ast import URLToken

from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.loading.theme_stylesheets import parse_stylesheet
from glitchpress.schemas.theme import FontRole, Theme
lazy from glitchpress.compiler.views.images.raster import FULL_PAGE_PIXELS, prepare_raster
lazy from glitchpress.compiler.views.images.svg import is_svg, prepare_svg, to_svg_url

_VARIABLE_PATTERN = re.compile(r"var\(\s*(--[a-z-]+)\s*(?:,\s*#?\w+\s*)?\)")


def _get_color_properties(theme: Theme) -> dict[str, str]:
    return {f"--{role.replace('_', '-')}": color for role, color in theme.colors.items()}


def render_custom_properties(theme: Theme, font_stacks: Mapping[FontRole, str]) -> str:
    """Return a rule that declares each color as `--ROLE` and each font as `--font-ROLE`."""
    properties = _get_color_properties(theme) | {"--font-code": font_stacks["mono"]}
    properties |= {f"--font-{role}": stack for role, stack in font_stacks.items()}
    declarations = "; ".join(f"{name}: {value}" for name, value in properties.items())
    return f":root {{ {declarations} }}"


def _encode_image(path: Path, theme: Theme) -> str:
    """Return a data URL. An SVG image inherits no properties, so its colors are substituted."""
    if not is_svg(path):
        return prepare_raster(path, FULL_PAGE_PIXELS).data_url
    colors = _get_color_properties(theme)
    svg = _VARIABLE_PATTERN.sub(
        lambda match: colors.get(match[1], match[0]), prepare_svg(path).decode()
    )
    return to_svg_url(svg.encode())


def render_theme_stylesheet(theme: Theme, name: str) -> str:
    """Return the theme's stylesheet `name` with its images embedded, or "" if it has none."""
    if not (theme.directory / name).is_file():
        return ""
    tokens, images = parse_stylesheet(theme.directory / name, SourceReader())
    urls = {path: _encode_image(path, theme) for path in {path for _, path in images}}
    for (siblings, index), path in images:
        siblings[index] = URLToken(0, 0, urls[path], f"url({urls[path]})")
    # The layout engine reads this comment to locate its warnings.
    source = quote(f"{theme.directory.name}/{name}")
    return f"/*# source={source} */\n{tinycss2.serialize(tokens)}"
