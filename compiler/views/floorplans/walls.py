"""Draw what lies on a floor plan's grid lines: walls, windows, fences, hedges and doors."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from glitchpress.compiler.views import curves
from glitchpress.compiler.views.shapes import Contour, Outline, Point, Style
from glitchpress.schemas.floorplan import OUTSIDE, SIDE_OFFSETS, Door, FloorPlan, Square

WALL_THICKNESSES = {"outer": 0.3, "inner": 0.17}
_DOT_LENGTH = 0.001  # a dash this short renders as its round cap
_HEDGE_DASH = (_DOT_LENGTH, 1 / 3 - _DOT_LENGTH)
# In paint order. A hedge is a dotted line with smaller dots on top.
_LAYER_STYLES = {
    "hedge": (
        Style(stroke="ink", width=0.52, dash=_HEDGE_DASH, cap="round"),
        Style(stroke="rule", width=0.43, dash=_HEDGE_DASH, cap="round"),
    ),
    "fence": (Style(stroke="ink", width=0.06),),
    "post": (Style(fill="ink"),),
    "inner": (Style(stroke="ink", width=WALL_THICKNESSES["inner"], cap="square"),),
    "outer": (Style(stroke="ink", width=WALL_THICKNESSES["outer"], cap="square"),),
    "window": (Style("paper", "ink", 0.045),),
    "swing": (Style(stroke="muted", width=0.035),),
    "leaf": (Style(stroke="ink", width=0.075),),
    "crawl": (Style(stroke="ink", width=0.5, dash=(0.06, 0.115)),),
    "bar": (Style("accent", "ink", 0.04),),
    "arrow": (Style(fill="accent"),),
}

type GridEdge = tuple[bool, int, int]  # one side of a square: is_vertical, line, start


class GridRun(NamedTuple):
    """Describe consecutive edges on one grid line."""

    is_vertical: bool
    line: int
    start: int
    end: int

    @property
    def length(self) -> int:
        return self.end - self.start

    def compute_point(self, distance: float, offset: float, origin: Point) -> Point:
        """Return the point at `distance` along this run and `offset` perpendicular to it."""
        parallel, perpendicular = self.start + distance, self.line + offset
        x, y = (perpendicular, parallel) if self.is_vertical else (parallel, perpendicular)
        return origin[0] + x, origin[1] + y

    def build_line(self, origin: Point) -> Contour:
        """Return the line along this whole run."""
        end_point = self.compute_point(self.length, 0, origin)
        return Contour(self.compute_point(0, 0, origin), ((end_point,),))

    def build_rect(self, start: float, end: float, thickness: float, origin: Point) -> Contour:
        """Return a rectangle centered on this run, between the distances `start` and `end`."""
        left, top = self.compute_point(start, -thickness / 2, origin)
        right, bottom = self.compute_point(end, thickness / 2, origin)
        return Contour.from_rect(left, top, right - left, bottom - top)


def merge_edges(edges: Iterable[GridEdge]) -> list[GridRun]:
    """Merge consecutive collinear `edges` into runs."""
    starts_by_end: dict[GridEdge, int] = {}
    for is_vertical, line, start in sorted(edges):
        run_start = starts_by_end.pop((is_vertical, line, start), start)
        starts_by_end[is_vertical, line, start + 1] = run_start
    return [
        GridRun(is_vertical, line, start, end)
        for (is_vertical, line, end), start in starts_by_end.items()
    ]


def classify_boundaries(plan: FloorPlan, room_numbers: Mapping[Square, int]) -> dict[GridEdge, str]:
    """Map each edge on a room's boundary to "outer", "inner", "hedge" or "fence"."""
    boundary_types = {OUTSIDE: "", **{room.number: room.edge for room in plan.rooms}}

    def classify_boundary(room_number: int, neighbor_number: int) -> str:
        types = (boundary_types[room_number], boundary_types[neighbor_number])
        if "wall" in types:
            return "inner" if types == ("wall", "wall") else "outer"
        return "fence" if "fence" in types else "hedge"

    boundaries = {}
    for (x, y), room_number in room_numbers.items():
        if (west_number := room_numbers.get((x - 1, y), OUTSIDE)) != room_number:
            boundaries[True, x, y] = classify_boundary(room_number, west_number)
        if (north_number := room_numbers.get((x, y - 1), OUTSIDE)) != room_number:
            boundaries[False, y, x] = classify_boundary(room_number, north_number)
        if (x + 1, y) not in room_numbers:
            boundaries[True, x + 1, y] = classify_boundary(room_number, OUTSIDE)
        if (x, y + 1) not in room_numbers:
            boundaries[False, y + 1, x] = classify_boundary(room_number, OUTSIDE)
    return boundaries


def locate_doorway(door: Door) -> GridRun:
    """Return the edges that `door` occupies."""
    dx, dy = SIDE_OFFSETS[door.side]
    if dx:
        return GridRun(True, door.x + max(dx, 0), door.y, door.y + door.width)
    return GridRun(False, door.y + max(dy, 0), door.x, door.x + door.width)


def build_boundary_runs(
    boundaries: Mapping[GridEdge, str], doors: Iterable[Door]
) -> dict[str, list[GridRun]]:
    """Return the runs of each boundary type, without the edges that `doors` occupy."""
    doorway_edges = {
        (run.is_vertical, run.line, start)
        for run in map(locate_doorway, doors)
        for start in range(run.start, run.end)
    }
    edges_by_type = defaultdict(list)
    for edge, boundary_type in boundaries.items():
        if edge not in doorway_edges:
            edges_by_type[boundary_type].append(edge)
    return {boundary_type: merge_edges(edges) for boundary_type, edges in edges_by_type.items()}


def build_wall_shapes(
    plan: FloorPlan, boundary_runs: Mapping[str, list[GridRun]], origin: Point
) -> list[Outline]:
    """Return the outlines of `boundary_runs` and of the windows and doors, in paint order."""
    layers: dict[str, list[Contour]] = defaultdict(list)
    for boundary_type, runs in boundary_runs.items():
        layers[boundary_type] = [run.build_line(origin) for run in runs]
    for fence in boundary_runs.get("fence", ()):
        for distance in range(fence.length + 1):
            layers["post"].append(fence.build_rect(distance - 0.09, distance + 0.09, 0.18, origin))
    windowless = {square for room in plan.rooms if not room.has_windows for square in room.squares}
    for wall in boundary_runs.get("outer", ()):
        layers["window"] += _build_windows(wall, boundary_runs.get("inner", []), windowless, origin)
    padlocks: list[Outline] = []
    for door in (*plan.doors, *plan.list_outer_doors()):
        for layer_name, contour in _build_door_contours(door, origin, is_exit=door is plan.exit):
            layers[layer_name].append(contour)
        if door.kind == "locked":
            padlocks += build_padlock(
                *locate_doorway(door).compute_point(door.width / 2, 0, origin)
            )
    outlines = [
        Outline(tuple(layers[layer_name]), style)
        for layer_name, styles in _LAYER_STYLES.items()
        if layers[layer_name]
        for style in styles
    ]
    return outlines + padlocks


def build_arrow(door: Door, origin: Point, *, is_exit: bool) -> Contour:
    """Return the arrow outside `door`, which points inward unless `is_exit`."""
    tip, notch, tail = (0.97, 0.43, 0.25) if is_exit else (0.2, 0.77, 0.95)
    doorway, direction = locate_doorway(door), sum(SIDE_OFFSETS[door.side])
    points = (
        doorway.compute_point(door.width / 2 + distance, offset * direction, origin)
        for distance, offset in ((0, tip), (-0.5, tail), (0, notch), (0.5, tail))
    )
    return Contour.from_points(*points, closed=True)


def build_padlock(x: float, y: float) -> list[Outline]:
    """Return a padlock in a ring, centered on `x`, `y`."""
    shackle = curves.build_rounded_rect(x - 0.11, y - 0.24, x + 0.11, y + 0.1, 0.11)
    return [
        Outline((curves.build_circle(x, y, 0.42),), Style("paper", "accent", 0.08)),
        Outline((shackle,), Style(stroke="ink", width=0.06)),
        Outline((Contour.from_rect(x - 0.19, y - 0.05, 0.38, 0.28),), Style(fill="ink")),
    ]


def _build_windows(
    wall: GridRun, inner_walls: list[GridRun], windowless: set[Square], origin: Point
) -> Iterator[Contour]:
    """Yield evenly spaced windows for each room's section of `wall`, except beside `windowless`."""
    junctions = {
        inner_wall.line - wall.start
        for inner_wall in inner_walls
        if inner_wall.is_vertical != wall.is_vertical
        and inner_wall.start <= wall.line <= inner_wall.end
        and wall.start < inner_wall.line < wall.end
    }
    for start, end in pairwise([0, *sorted(junctions), wall.length]):
        window_count = (end - start) // 3
        for index in range(window_count):
            center = start + (end - start) * (index + 0.5) / window_count
            sides = (wall.compute_point(center, offset, (0, 0)) for offset in (-0.5, 0.5))
            if any((x // 1, y // 1) in windowless for x, y in sides):
                continue
            low, high = center - 0.6, center + 0.6
            yield wall.build_rect(low, high, WALL_THICKNESSES["outer"] - 0.045, origin)
            yield Contour.from_points(
                wall.compute_point(low, 0, origin), wall.compute_point(high, 0, origin)
            )


def _build_door_contours(
    door: Door, origin: Point, *, is_exit: bool
) -> Iterator[tuple[str, Contour]]:
    """Yield the layer name and contour of each part of `door`."""
    doorway, width = locate_doorway(door), door.width
    direction = sum(SIDE_OFFSETS[door.side])  # 1 or -1, toward the second room
    is_entrance = door.rooms[1] == OUTSIDE

    def compute_point(distance: float, offset: float) -> Point:
        return doorway.compute_point(distance, offset * direction, origin)

    if is_entrance:
        yield "arrow", build_arrow(door, origin, is_exit=is_exit)
    if door.kind == "crawl":
        yield "crawl", Contour.from_points(compute_point(0.205, 0), compute_point(width - 0.2, 0))
    elif door.kind == "locked":
        yield "bar", doorway.build_rect(0, width, 0.26, origin)
    elif door.kind == "door":
        leaves = [(0.1, 0.9)] if width == 1 else [(0.14, 1), (width - 0.14, width - 1)]
        for hinge, latch in leaves:
            swing = abs(latch - hinge) * (-1 if is_entrance else 1)
            open_point, closed_point = compute_point(hinge, swing), compute_point(latch, 0)
            arc = curves.build_quarter_arc(open_point, compute_point(latch, swing), closed_point)
            yield "leaf", Contour.from_points(compute_point(hinge, 0), open_point)
            yield "swing", Contour(open_point, (arc,))
