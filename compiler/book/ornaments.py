"""Describe an opener's ornament in its HTML, and draw it only when the chapter is laid out.

The drawing is several times as long as a typical chapter, and takes longer to render.
"""

import json
import re
from typing import NamedTuple
from urllib.parse import quote, unquote

from glitchpress.compiler.html.asset_resolver import to_data_url
from glitchpress.compiler.views.ornament import Edge, build_ornament
from glitchpress.schemas.theme import Theme

_OPENER_PATTERN = re.compile(r'(<header class="opener") data-ornament="([^"]*)" style="')


class OrnamentSpec(NamedTuple):
    """Hold the arguments of `build_ornament`."""

    key: str
    width: float
    height: float
    cell_size: float
    edge: Edge

    def serialize(self) -> str:
        """Return the value of an opener's `data-ornament` attribute."""
        return quote(json.dumps(self))


def draw_ornaments(html: str, theme: Theme) -> str:
    """Replace each opener's `data-ornament` attribute with the CSS property `--ornament`."""

    def draw_ornament(match: re.Match[str]) -> str:
        spec = OrnamentSpec(*json.loads(unquote(match[2])))
        url = to_data_url(build_ornament(theme, *spec, "on_field"), theme)
        return f'{match[1]} style="--ornament:url({url});'

    return _OPENER_PATTERN.sub(draw_ornament, html)
