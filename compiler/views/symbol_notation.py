"""Parse the notation for small symbols. A command is a style name, a shape and its arguments.

    box left top right bottom [radius]
    disc x y radius
    cloud x y radius lobe_count
    path, poly (closed) and blob (closed spline) take x y x y ...

A negative coordinate is measured from the far edge, and one prefixed with `m` from the middle.
"""

from collections.abc import Sequence
from functools import lru_cache

from glitchpress.compiler.views import curves
from glitchpress.compiler.views.shapes import Contour, Point


@lru_cache(maxsize=1024)
def parse_symbol(
    commands: tuple[str, ...], width: float, height: float
) -> list[tuple[str, Contour]]:
    """Return each command's style name and contour, with the symbol's center as the origin."""
    return [
        (style_name, _build_contour(shape, arguments, width, height))
        for style_name, shape, *arguments in map(str.split, commands)
    ]


def _build_contour(shape: str, arguments: Sequence[str], width: float, height: float) -> Contour:
    def parse_point(index: int) -> Point:
        x = _parse_coordinate(arguments[index], width)
        y = _parse_coordinate(arguments[index + 1], height)
        return x, y

    if shape == "disc":
        return curves.build_circle(*parse_point(0), float(arguments[2]))
    if shape == "cloud":
        return curves.build_cloud(*parse_point(0), float(arguments[2]), int(arguments[3]))
    if shape == "box":
        (left, top), (right, bottom) = parse_point(0), parse_point(2)
        if len(arguments) > 4:
            return curves.build_rounded_rect(left, top, right, bottom, float(arguments[4]))
        return Contour.from_rect(left, top, right - left, bottom - top)
    points = [parse_point(index) for index in range(0, len(arguments), 2)]
    if shape == "blob":
        return curves.build_spline(points, closed=True)
    return Contour.from_points(*points, closed=shape == "poly")


def _parse_coordinate(token: str, extent: float) -> float:
    if token.startswith("m"):
        return float(token[1:])
    return float(token) + (extent / 2 if token.startswith("-") else -extent / 2)
