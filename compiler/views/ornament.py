"""Generate decorative patterns as shapes, which text search and screen readers ignore."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise, product
from random import Random
from typing import Literal

from glitchpress.compiler.views.shapes import (
    Circle,
    Contour,
    Drawing,
    Outline,
    Shape,
    Style,
    build_filled_outlines,
)
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.theme import Color, OrnamentPattern, Theme

type Edge = Literal["left", "right", "top", "bottom", "top-right"]
# Maps a point, as fractions of the width and height, to a density from 0 to 1.
type _Gradient = Callable[[float, float], float]
type _PatternGenerator = Callable[[Random, float, float, float, _Gradient, Color], Sequence[Shape]]

_KAPPA = 0.5523  # the control point distance of a Bézier quarter circle, in radii
_GRADIENTS: dict[Edge, _Gradient] = {
    "left": lambda x, y: 1 - x,
    "right": lambda x, y: x,
    "top": lambda x, y: 1 - y,
    "bottom": lambda x, y: y,
    "top-right": lambda x, y: max(0, 1 - (1 - x) * 0.75 - y * 0.8),
}


def _generate_static(
    random: Random, width: float, height: float, cell_size: float, gradient: _Gradient, color: Color
) -> list[Outline]:
    """Generate short horizontal bars that resemble video noise."""
    palette: tuple[Color, ...] = ("second", "second", "accent", "accent", color)
    bars: dict[Color, list[Contour]] = defaultdict(list)
    column_count = max(1, round(width / cell_size))
    row_count = max(1, round(height / cell_size))
    cell_width, cell_height = width / column_count, height / row_count
    for row in range(row_count):
        row_weight = random.uniform(0.4, 1.5)
        for column in range(column_count):
            density = gradient((column + 1) / column_count, (row + 0.5) / row_count)
            if random.random() < 0.3 * row_weight * density**2.6:
                column_span = min(random.choice((1, 1, 1, 2, 2, 3, 4, 6)), column_count - column)
                bar_height = cell_height * random.choice((1, 1, 1, 0.3))
                bar = Contour.from_rect(
                    column * cell_width, row * cell_height, column_span * cell_width, bar_height
                )
                bars[random.choice(palette)].append(bar)
    return build_filled_outlines(bars)


def _generate_tiles(
    random: Random, width: float, height: float, cell_size: float, gradient: _Gradient, color: Color
) -> list[Outline]:
    """Generate a staggered grid of rhombuses in the accent and second colors."""
    pitch = cell_size * 2.4
    tiles: dict[Color, list[Contour]] = defaultdict(list)
    column_count = max(1, int(width / pitch))
    row_count = max(1, int(height / pitch * 2) - 1)
    column_pitch, row_pitch = width / column_count, height / (row_count + 1)
    for row in range(row_count):
        stagger = row % 2
        for column in range(column_count - stagger):
            x, y = (column + 0.5 + stagger / 2) * column_pitch, (row + 1) * row_pitch
            scale = 0.8 * gradient(x / width, y / height) ** 1.7
            if scale > 0.09:
                dx, dy = scale * column_pitch / 2, scale * row_pitch
                fill: Color = "accent" if random.random() < 0.16 else "second"
                corners = (x - dx, y), (x, y - dy), (x + dx, y), (x, y + dy)
                tiles[fill].append(Contour.from_points(*corners, closed=True))
    return build_filled_outlines(tiles)


def _generate_halftone(
    random: Random, width: float, height: float, cell_size: float, gradient: _Gradient, color: Color
) -> list[Circle]:
    """Generate single-color dots that are coarse enough to photocopy."""
    column_count = max(1, int(width / cell_size))
    row_count = max(1, int(height / cell_size))
    dots = []
    for row in range(row_count):
        max_radius = cell_size * 0.46 * random.choice((1, 1, 1, 0.75, 0.45))
        for column in range(column_count):
            x, y = (column + 0.5) / column_count, (row + 0.5) / row_count
            radius = max_radius * gradient(x, y) ** 1.3 * random.uniform(0.8, 1)
            if radius > cell_size * 0.1:
                dots.append(Circle(x * width, y * height, radius, Style(fill=color)))
    return dots


def _count_cells(width: float, height: float, pitch: float) -> tuple[int, int]:
    """Return the column and row counts of the grid whose cells are nearest to `pitch` in size."""
    return max(1, round(width / pitch)), max(1, round(height / pitch))


def _create_star(x: float, y: float, radius: float) -> Contour:
    """Return a four-pointed star with concave sides."""
    points = ((0, -1), (0.72, 0), (0, 1), (-0.72, 0), (0, -1))
    segments = []
    for (x0, y0), (x1, y1) in pairwise(points):
        waist = x + (x0 + x1) * radius * 0.13, y + (y0 + y1) * radius * 0.13
        segments.append((waist, waist, (x + x1 * radius, y + y1 * radius)))
    return Contour((x, y - radius), tuple(segments), closed=True)


def _generate_stars(
    random: Random, width: float, height: float, cell_size: float, gradient: _Gradient, color: Color
) -> list[Outline]:
    """Generate stars in the second color, with at most one in each cell of a grid."""
    column_count, row_count = _count_cells(width, height, cell_size * 3.6)
    cell_width, cell_height = width / column_count, height / row_count
    stars = []
    for row, column in product(range(row_count), range(column_count)):
        density = gradient((column + 0.5) / column_count, (row + 0.5) / row_count)
        if random.random() < 1.5 * density:
            scale = (0.4 + 0.6 * density) * random.choice((0.25, 0.35, 0.5))
            radius = min(cell_width, cell_height) * scale
            x = column * cell_width + random.uniform(radius, cell_width - radius)
            y = row * cell_height + random.uniform(radius, cell_height - radius)
            stars.append(_create_star(x, y, radius))
    return build_filled_outlines({"second": stars} if stars else {})


def _create_moon(x: float, y: float, radius: float, lit_fraction: float) -> Contour:
    """Return the lit part of a waxing moon: a semicircle that is closed by half an ellipse."""
    segments = []
    # A negative `x_radius` bulges to the left; `direction` is 1 downwards and -1 upwards.
    for x_radius, direction in ((radius, 1), (radius * (1 - 2 * lit_fraction), -1)):
        dx, dy = x_radius * _KAPPA, direction * radius
        edge = x + x_radius
        segments.append(((x + dx, y - dy), (edge, y - dy * _KAPPA), (edge, y)))
        segments.append(((edge, y + dy * _KAPPA), (x + dx, y + dy), (x, y + dy)))
    return Contour((x, y - radius), tuple(segments), closed=True)


def _generate_moons(
    random: Random, width: float, height: float, cell_size: float, gradient: _Gradient, color: Color
) -> list[Outline]:
    """Generate a calendar of moon phases, which wax with the gradient."""
    column_count, row_count = _count_cells(width, height, cell_size * 4.4)
    cell_width, cell_height = width / column_count, height / row_count
    radius = 0.38 * min(cell_width, cell_height)
    moons: dict[Color, list[Contour]] = defaultdict(list)
    for row, column in product(range(row_count), range(column_count)):
        x, y = (column + 0.5) / column_count, (row + 0.5) / row_count
        if (lit_fraction := gradient(x, y) ** 1.4) > 0.06:
            fill: Color = color if random.random() < 0.14 else "second"
            moons[fill].append(_create_moon(x * width, y * height, radius, lit_fraction))
    return build_filled_outlines(moons)


_PATTERN_GENERATORS: dict[OrnamentPattern, _PatternGenerator] = {
    "tiles": _generate_tiles,
    "static": _generate_static,
    "halftone": _generate_halftone,
    "stars": _generate_stars,
    "moons": _generate_moons,
}


def build_ornament(
    theme: Theme,
    key: str,
    width: float,
    height: float,
    cell_size: float,
    edge: Edge = "right",
    color: Color = "ink",
) -> Drawing:
    """Return the theme's pattern, seeded by `key`, densest at `edge`, with foreground `color`."""
    generate_shapes = _PATTERN_GENERATORS[theme.style.ornament_pattern]
    random = (Seed("ornament") / key).create_random()
    shapes = generate_shapes(random, width, height, cell_size, _GRADIENTS[edge], color)
    return Drawing(width, height, tuple(shapes))
