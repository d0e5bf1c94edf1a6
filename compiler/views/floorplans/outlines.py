"""Trace the rock face of a dungeon or cave, for the drawing and for line of sight."""

from collections.abc import Collection
from itertools import groupby

from glitchpress.compiler.views.floorplans.walls import locate_doorway
from glitchpress.compiler.views.noise import compute_noise
from glitchpress.compiler.views.shapes import Point
from glitchpress.schemas.floorplan import FloorPlan, Square

type Edge = tuple[Square, Square]  # from one grid vertex to the next, with the floor on its right


def _trace_edge_loops(squares: Collection[Square]) -> list[list[Edge]]:
    """Return each closed boundary of `squares`. Holes run the other way, so they stay unfilled."""
    edges: set[Edge] = set()
    for x, y in squares:
        sides = {
            (x, y - 1): ((x, y), (x + 1, y)),
            (x + 1, y): ((x + 1, y), (x + 1, y + 1)),
            (x, y + 1): ((x + 1, y + 1), (x, y + 1)),
            (x - 1, y): ((x, y + 1), (x, y)),
        }
        edges.update(edge for neighbor, edge in sides.items() if neighbor not in squares)
    loops = []
    visited: set[Edge] = set()
    for edge in sorted(edges):
        loop = []
        while edge not in visited:
            visited.add(edge)
            loop.append(edge)
            (start_x, start_y), (x, y) = edge
            dx, dy = x - start_x, y - start_y
            ends = ((x - dy, y + dx), (x + dx, y + dy), (x + dy, y - dx))  # right, ahead, left
            edge = next(((x, y), end) for end in ends if ((x, y), end) in edges)
        if loop:
            loops.append(loop)
    return loops


def _compute_masonry_points(loop: list[Edge], door_vertices: set[Point]) -> list[list[Point]]:
    """Return the end points of each edge, with single steps cut to diagonals."""
    directions = [(end[0] - start[0], end[1] - start[1]) for start, end in loop]

    def locate_vertex(index: int) -> Point:
        earlier, before, after, later = (
            directions[(index + i) % len(loop)] for i in (-2, -1, 0, 1)
        )
        x, y = loop[index % len(loop)][0]
        is_concave = after == (before[1], -before[0])
        if is_concave and earlier == after and later == before and (x, y) not in door_vertices:
            return x + (after[0] - before[0]) / 2, y + (after[1] - before[1]) / 2
        return x, y

    vertices = [locate_vertex(index) for index in range(len(loop) + 1)]
    return [vertices[index : index + 2] for index in range(len(loop))]


def _compute_rock_point(edge: Edge) -> Point:
    """Return a point a little outside the middle of `edge`."""
    (start_x, start_y), (end_x, end_y) = edge
    depth = 0.1 + 0.27 * compute_noise(start_x + end_x, start_y + end_y, 11)
    return (
        (start_x + end_x) / 2 + (end_y - start_y) * depth,
        (start_y + end_y) / 2 - (end_x - start_x) * depth,
    )


def trace_rock_faces(plan: FloorPlan) -> tuple[list[list[Point]], list[list[Point]]]:
    """Return the polygons of the floor, and the same lines with a gap at each outer door.

    A closed line ends with its first point. Coordinates are in squares.
    """
    door_vertices: set[Point] = set()
    gaps: set[frozenset[Point]] = set()
    for door in (*plan.doors, *plan.list_outer_doors()):
        doorway = locate_doorway(door)
        vertices = [doorway.compute_point(i, 0, (0, 0)) for i in range(door.width + 1)]
        door_vertices.update(vertices)
        gaps.update(frozenset(vertices[i : i + 2]) for i in range(door.width))
    polygons, lines = [], []
    for loop in _trace_edge_loops(plan.map_squares_to_rooms()):
        is_gap = [frozenset(edge) in gaps for edge in loop]
        if any(is_gap):
            first = is_gap.index(True)
            loop, is_gap = loop[first:] + loop[:first], is_gap[first:] + is_gap[:first]
        if plan.style == "cave":
            edge_points: list[list[Point]] = [
                [*edge] if is_open else [_compute_rock_point(edge)]
                for edge, is_open in zip(loop, is_gap, strict=True)
            ]
        else:
            edge_points = _compute_masonry_points(loop, door_vertices)
        polygon = _join_points([*edge_points, edge_points[0][:1]])
        polygons.append(polygon)
        for is_open, run in groupby(range(len(loop)), is_gap.__getitem__):
            indexes = list(run)
            if not is_open:
                before = edge_points[indexes[0] - 1][-1:] if any(is_gap) else []
                after = edge_points[(indexes[-1] + 1) % len(loop)][:1]
                lines.append(_join_points([before, *(edge_points[i] for i in indexes), after]))
    return polygons, lines


def _join_points(groups: list[list[Point]]) -> list[Point]:
    """Concatenate `groups` without repeated points or points in the middle of a straight line."""
    points: list[Point] = []
    for (x, y), _ in groupby(point for group in groups for point in group):
        if len(points) > 1:
            (first_x, first_y), (last_x, last_y) = points[-2:]
            if (last_x - first_x) * (y - last_y) == (last_y - first_y) * (x - last_x):
                points.pop()
        points.append((x, y))
    return points
