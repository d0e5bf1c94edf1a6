"""Generate the emblem of a card that has no art."""

from functools import cache
from math import cos, sin, tau
from zlib import crc32

from glitchpress.compiler.views.shapes import Circle, Contour, Drawing, Outline, Style
from glitchpress.compiler.views.sprites import build_sprite_drawing, generate_emblem_grid
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.theme import Theme

_CENTER = 50
_SEAL_COUNT = 64  # a large deck repeats them, and stores each once


def _build_star(point_count: int, radius: float, inner_radius: float, turn: float = 0) -> Contour:
    """Return a star with a point at the top, rotated by `turn` times the angle between points."""
    points = []
    for index in range(2 * point_count):
        angle = tau * (index / 2 + turn) / point_count
        distance = inner_radius if index % 2 else radius
        points.append((_CENTER + distance * sin(angle), _CENTER - distance * cos(angle)))
    return Contour.from_points(*points, closed=True)


@cache
def _generate_seal(variant: int) -> Drawing:
    """Generate concentric stars in a ring, like a compass rose."""
    random = (Seed("seal") / str(variant)).create_random()
    point_count = random.choice((3, 4, 4, 5, 6, 7, 8))
    inner_radius = random.uniform(6, 10) + point_count * random.uniform(1, 2.4)
    rear_star = _build_star(point_count, random.uniform(28, 40), inner_radius * 0.8, turn=0.5)
    shapes = (
        Circle(_CENTER, _CENTER, 42, Style("paper", "ink", 1.1)),
        Circle(_CENTER, _CENTER, random.choice((26, 32, 38)), Style(None, "ink", 0.4)),
        Outline((rear_star,), Style(random.choice(("second", "accent")))),
        Outline((_build_star(point_count, 49, inner_radius),), Style("field", "ink", 0.5)),
        Outline((_build_star(point_count, inner_radius * 0.7, 3),), Style("on_field")),
    )
    return Drawing(2 * _CENTER, 2 * _CENTER, shapes)


def build_emblem(theme: Theme, key: str) -> Drawing:
    """Return the theme's type of emblem, seeded by `key`."""
    if theme.style.card_emblem == "pixel":
        return build_sprite_drawing(generate_emblem_grid(key), theme)
    return _generate_seal(crc32(key.encode()) % _SEAL_COUNT)
