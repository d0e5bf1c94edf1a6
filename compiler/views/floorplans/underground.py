"""Draw a dungeon or a cave: hatched rock, floor, furniture, rock faces and doors."""

import math
from collections.abc import Collection

from glitchpress.compiler.views import curves
from glitchpress.compiler.views.floorplans import ground, walls
from glitchpress.compiler.views.floorplans.furniture import build_furniture_shapes
from glitchpress.compiler.views.floorplans.outlines import trace_rock_faces
from glitchpress.compiler.views.noise import compute_noise
from glitchpress.compiler.views.shapes import Contour, Label, Outline, Point, Shape, Style
from glitchpress.generators.floorplan.tunnels import expand_squares
from glitchpress.schemas.floorplan import OUTSIDE, Door, FloorPlan, Square

ROCK_MARGIN = 1.4  # contains the hatching
_HATCH_SPACING = 0.62
_HATCH_DEPTH = 0.62  # the greatest distance of a patch's center from the floor
_HATCH_RADIUS = 0.4
_HATCH_OFFSETS = (-0.2, 0, 0.2)


def build_underground_shapes(plan: FloorPlan, origin: Point) -> list[Shape]:
    """Return the shapes of a plan in the dungeon or cave style, in paint order."""
    is_cave = plan.style == "cave"
    squares = plan.map_squares_to_rooms()
    polygons, lines = trace_rock_faces(plan)

    def build_contour(points: list[Point]) -> Contour:
        is_closed = points[0] == points[-1]
        moved = [(origin[0] + x, origin[1] + y) for x, y in points[is_closed:]]
        if is_cave:
            return curves.build_spline(moved, closed=is_closed)
        return Contour.from_points(*moved, closed=is_closed)

    faces = tuple(map(build_contour, lines))
    glitch_squares = ground.list_glitch_squares(plan)
    shapes: list[Shape] = [
        *_build_hatching(plan, squares, origin),
        Outline(tuple(map(build_contour, polygons)), Style(fill="paper")),
        *ground.build_glitch_tint(glitch_squares, origin),
        _build_grid_crosses(squares, origin) if is_cave else _build_grid(squares, origin),
        *build_furniture_shapes(plan.fixtures, origin),
        Outline(faces, Style(stroke="ink", width=0.18, cap="round" if is_cave else "square")),
        Outline(
            tuple(run.build_line(origin) for run in list_partitions(plan)),
            Style(stroke="ink", width=0.18, cap="square"),
        ),
    ]
    for door in (*plan.doors, *plan.list_outer_doors()):
        shapes += build_door_shapes(door, origin)
        if door.rooms[1] == OUTSIDE:
            arrow = walls.build_arrow(door, origin, is_exit=door is plan.exit)
            shapes.append(Outline((arrow,), Style(fill="accent")))
    return shapes


def list_partitions(plan: FloorPlan) -> list[walls.GridRun]:
    """Return the walls between adjacent rooms of a dungeon. A cave has none."""
    if plan.style == "cave":
        return []
    boundaries = walls.classify_boundaries(plan, plan.map_squares_to_rooms())
    return walls.build_boundary_runs(boundaries, plan.doors).get("inner", [])


def build_door_shapes(door: Door, origin: Point) -> list[Shape]:
    """Return the symbol of `door`. An open doorway has none."""
    doorway = walls.locate_doorway(door)
    x, y = doorway.compute_point(door.width / 2, 0, origin)
    if door.kind == "open":
        return []
    if door.kind == "crawl":
        return [
            Outline((doorway.build_line(origin),), Style(stroke="ink", width=0.18)),
            Outline((curves.build_circle(x, y, 0.48),), Style("paper", "accent", 0.08)),
            Label(x, y + 0.28, "S", 0.8, bold=True, anchor="middle"),
        ]
    leaf = doorway.build_rect(0.16, door.width - 0.16, 0.34, origin)
    return [
        Outline((doorway.build_line(origin),), Style(stroke="ink", width=0.18)),
        Outline((leaf,), Style("paper", "ink", 0.07)),
        *(walls.build_padlock(x, y) if door.kind == "locked" else ()),
    ]


def _build_grid(squares: Collection[Square], origin: Point) -> Outline:
    """Return every side of every square, so that the grid reaches diagonal walls too."""
    edges = {(True, x + step, y) for x, y in squares for step in (0, 1)}
    edges |= {(False, y + step, x) for x, y in squares for step in (0, 1)}
    lines = tuple(run.build_line(origin) for run in walls.merge_edges(edges))
    return Outline(lines, Style(stroke="muted", width=0.03, dash=(0.1, 0.1)))


def _build_grid_crosses(squares: Collection[Square], origin: Point) -> Outline:
    """Return a cross at each grid vertex inside the floor; lines would run into the rock."""
    strokes = []
    for column, row in squares:
        if all(s in squares for s in ((column - 1, row), (column, row - 1), (column - 1, row - 1))):
            x, y = origin[0] + column, origin[1] + row
            strokes.append(Contour.from_points((x - 0.16, y), (x + 0.16, y)))
            strokes.append(Contour.from_points((x, y - 0.16), (x, y + 0.16)))
    return Outline(tuple(strokes), Style(stroke="muted", width=0.03))


def _build_hatching(plan: FloorPlan, squares: Collection[Square], origin: Point) -> list[Outline]:
    """Return patches of parallel strokes around the floor, in layers that overlap each other."""
    doorsteps = [
        (far[0] + 0.5, far[1] + 0.5)
        for door in plan.list_outer_doors()
        for _, far in door.list_crossings()
    ]
    rock_squares = expand_squares(squares).difference(squares)  # no patch is a square deep
    layers: list[tuple[list[Contour], list[Contour]]] = [([], []) for _ in range(4)]
    for row in range(-2, round(plan.height / _HATCH_SPACING) + 3):
        for column in range(-2, round(plan.width / _HATCH_SPACING) + 3):
            x, y = (column + row % 2 / 2) * _HATCH_SPACING, row * _HATCH_SPACING
            if (x // 1, y // 1) not in rock_squares:
                continue
            depth = _HATCH_DEPTH + 0.25 * compute_noise(column // 2, row // 2, 17)
            if not _is_near_face(x, y, depth, squares):
                continue
            if any(math.dist((x, y), doorstep) < 0.85 for doorstep in doorsteps):
                continue
            backings, strokes = layers[column % 2 + row % 2 * 2]
            angle = (column + 2 * row + compute_noise(column, row, 13)) * math.pi / 3
            backing, *patch_strokes = _build_patch(origin[0] + x, origin[1] + y, angle)
            backings.append(backing)
            strokes += patch_strokes
    return [
        outline
        for backings, strokes in layers
        for outline in (
            Outline(tuple(backings), Style(fill="tint")),
            Outline(tuple(strokes), Style(stroke="ink", width=0.04, cap="round")),
        )
    ]


def _is_near_face(x: float, y: float, depth: float, squares: Collection[Square]) -> bool:
    """Return whether the point is within about `depth` of the floor."""
    steps = (-depth, 0, depth)
    return any(((x + dx) // 1, (y + dy) // 1) in squares for dx in steps for dy in steps)


def _build_patch(x: float, y: float, angle: float) -> list[Contour]:
    """Return a rotated backing rectangle, followed by the strokes on it."""
    cos, sin = math.cos(angle), math.sin(angle)

    def rotate(u: float, v: float) -> Point:
        return x + u * cos - v * sin, y + u * sin + v * cos

    length, width = _HATCH_RADIUS, _HATCH_RADIUS * 0.8
    corners = ((-length, -width), (length, -width), (length, width), (-length, width))
    return [
        Contour.from_points(*(rotate(u, v) for u, v in corners), closed=True),
        *[Contour(rotate(-length, v), ((rotate(length, v),),)) for v in _HATCH_OFFSETS],
    ]
