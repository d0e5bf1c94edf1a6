"""Build and transform curved contours."""

import math
from collections.abc import Sequence

from glitchpress.compiler.views.shapes import Contour, Point, Segment

_KAPPA = 0.5523  # a Bézier control point at this many radii approximates a quarter circle


def build_quarter_arc(start: Point, corner: Point, end: Point) -> Segment:
    """Return the arc from `start` to `end` that rounds `corner`."""
    (start_x, start_y), (corner_x, corner_y), (end_x, end_y) = start, corner, end
    return (
        (start_x + (corner_x - start_x) * _KAPPA, start_y + (corner_y - start_y) * _KAPPA),
        (end_x + (corner_x - end_x) * _KAPPA, end_y + (corner_y - end_y) * _KAPPA),
        end,
    )


def build_circle(x: float, y: float, radius: float) -> Contour:
    """Return a circle centered on `x`, `y`."""
    return build_rounded_rect(x - radius, y - radius, x + radius, y + radius, radius)


def build_rounded_rect(
    left: float, top: float, right: float, bottom: float, radius: float
) -> Contour:
    """Return a rectangle whose corners have `radius`."""
    arcs = (
        ((right - radius, top), (right, top), (right, top + radius)),
        ((right, bottom - radius), (right, bottom), (right - radius, bottom)),
        ((left + radius, bottom), (left, bottom), (left, bottom - radius)),
        ((left, top + radius), (left, top), (left + radius, top)),
    )
    segments: list[Segment] = []
    first_point = current_point = arcs[0][0]
    for start, corner, end in arcs:
        if math.dist(current_point, start) > 1e-9:
            segments.append((start,))
        segments.append(build_quarter_arc(start, corner, end))
        current_point = end
    return Contour(first_point, tuple(segments), closed=True)


def build_cloud(x: float, y: float, radius: float, lobe_count: int, rotation: float = 0) -> Contour:
    """Return a treetop: uneven lobes that extend about `radius` from `x`, `y`."""

    def compute_point(lobe: float, scale: float) -> Point:
        jitter = 0.14 * math.sin(lobe * math.tau * 3 / lobe_count)
        angle = rotation + math.tau * (lobe + jitter) / lobe_count
        return x + math.cos(angle) * radius * scale, y + math.sin(angle) * radius * scale

    segments = tuple(
        (
            compute_point(lobe + 0.1, 1.1),
            compute_point(lobe + 0.9, 1.1),
            compute_point(lobe + 1, 0.8),
        )
        for lobe in range(lobe_count)
    )
    return Contour(compute_point(0, 0.8), segments, closed=True)


def build_spline(points: Sequence[Point], *, closed: bool = False) -> Contour:
    """Return a Catmull-Rom spline through `points`."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    segments = []
    for index in range(len(padded) - 3):
        before, start, end, after = padded[index : index + 4]
        first_control = start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6
        second_control = end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6
        segments.append((first_control, second_control, end))
    return Contour(points[0], tuple(segments), closed)


def transform_contour(contour: Contour, x: float, y: float, cos: float, sin: float) -> Contour:
    """Rotate and scale `contour` about the origin by `cos` and `sin`, then translate by `x, y`."""
    # The formula is inlined because a floor plan transforms thousands of points.
    segments = [
        tuple([(x + u * cos + v * sin, y - u * sin + v * cos) for u, v in segment])
        for segment in contour.segments
    ]
    u, v = contour.start
    return Contour((x + u * cos + v * sin, y - u * sin + v * cos), tuple(segments), contour.closed)
