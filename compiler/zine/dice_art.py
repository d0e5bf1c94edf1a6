"""Draw the dice that decorate a zine's covers and credits."""

import math
from itertools import product

from glitchpress.compiler.views.ornament import build_ornament
from glitchpress.compiler.views.shapes import Contour, Drawing, Outline, Point, Shape, Style
from glitchpress.schemas.theme import Color, Theme

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PIP_OFFSETS = {
    1: ((0, 0),), 2: _CORNERS[:2], 3: ((0, 0), *_CORNERS[:2]), 4: _CORNERS,
    5: ((0, 0), *_CORNERS), 6: tuple(product((-1, 1), (-1, 0, 1))),
}  # fmt: skip
_PIP_RADIUS = 0.098  # in edge lengths
_PIP_SPACING = 0.26
_PIP_VERTEX_COUNT = 28
_SHADED_FACE_INDEX = 2
_ORNAMENT_COLUMN_COUNT = 34


def _draw_die(
    x: float, y: float, size: float, rotation_degrees: float, face_values: tuple[int, int, int]
) -> list[Shape]:
    """Return an isometric cube centered on (`x`, `y`), with two light faces and one dark."""
    axis_angles = [math.radians(rotation_degrees + 30 + 120 * index) for index in range(3)]
    axes = [(size * math.cos(angle), -size * math.sin(angle)) for angle in axis_angles]

    def project_point(face_index: int, u: float, v: float) -> Point:
        (ux, uy), (vx, vy) = axes[face_index], axes[(face_index + 1) % 3]
        return x + u * ux + v * vx, y + u * uy + v * vy

    def draw_pip(face_index: int, u: float, v: float) -> Contour:
        points = []
        for index in range(_PIP_VERTEX_COUNT):
            angle = index * math.tau / _PIP_VERTEX_COUNT
            du, dv = _PIP_RADIUS * math.cos(angle), _PIP_RADIUS * math.sin(angle)
            points.append(project_point(face_index, u + du, v + dv))
        return Contour.from_points(*points, closed=True)

    hexagon = [project_point(face_index, 1, v) for face_index, v in product(range(3), (0, 1))]
    silhouette = Contour.from_points(*hexagon, closed=True)
    shapes: list[Shape] = [Outline((silhouette,), Style("paper", "paper", size * 0.2, cap="round"))]
    for face_index, value in enumerate(face_values):
        is_shaded = face_index == _SHADED_FACE_INDEX
        face_color: Color = "ink" if is_shaded else "paper"
        pip_color: Color = "paper" if is_shaded else "ink"
        corners = [project_point(face_index, u, v) for u, v in ((0, 0), (1, 0), (1, 1), (0, 1))]
        face = Contour.from_points(*corners, closed=True)
        pips = tuple(
            draw_pip(face_index, 0.5 + _PIP_SPACING * u, 0.5 + _PIP_SPACING * v)
            for u, v in _PIP_OFFSETS[value]
        )
        shapes += [
            Outline((face,), Style(face_color, "ink", size * 0.055, cap="round")),
            Outline(pips, Style(fill=pip_color)),
        ]
    return shapes


def draw_front_cover_art(theme: Theme, key: str, width: float, height: float) -> Drawing:
    """Return two dice over the theme's ornament, which `key` seeds."""
    size = min(width * 0.25, height * 0.3)
    ornament = build_ornament(theme, key, width, height, width / _ORNAMENT_COLUMN_COUNT, "bottom")
    dice = (
        *_draw_die(width * 0.72, height * 0.3, size * 0.66, -24, (3, 1, 2)),
        *_draw_die(width * 0.36, height * 0.58, size, 13, (6, 5, 4)),
    )
    return Drawing(width, height, (*ornament.shapes, *dice), "Two dice")


def draw_back_cover_art(theme: Theme, width: float, height: float) -> Drawing:
    """Return one die under the theme's ornament."""
    ornament = build_ornament(theme, "back", width, height, width / _ORNAMENT_COLUMN_COUNT, "top")
    die = _draw_die(width * 0.6, height * 0.62, min(width * 0.16, height * 0.3), -14, (1, 4, 5))
    return Drawing(width, height, (*ornament.shapes, *die), "A die")


def draw_credits_icon() -> Drawing:
    """Return the small die that is printed beside the credits."""
    return Drawing(23, 23, tuple(_draw_die(11.5, 11.5, 10, -12, (1, 2, 3))), "A die")
