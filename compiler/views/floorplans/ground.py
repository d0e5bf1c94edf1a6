"""Draw the layers under a floor plan's furniture: floors, grid, paths, grass and glitch zone."""

import math
from collections.abc import Collection, Iterable, Mapping

from glitchpress.compiler.views.floorplans.walls import WALL_THICKNESSES, GridRun, merge_edges
from glitchpress.compiler.views.noise import compute_noise
from glitchpress.compiler.views.shapes import Contour, Outline, Point, Style, build_filled_outlines
from glitchpress.schemas.floorplan import SIDE_OFFSETS, Door, FloorPlan, GlitchZone, Room, Square
from glitchpress.schemas.theme import Color


def fill_squares(squares: Iterable[Square], origin: Point, color: Color) -> Outline:
    """Return an outline that fills `squares` with `color`."""
    runs = merge_edges((False, y, x) for x, y in squares)
    rectangles = (
        Contour.from_rect(*run.compute_point(0, 0, origin), run.length, 1) for run in runs
    )
    return Outline(tuple(rectangles), Style(fill=color))


def build_grid(squares: Collection[Square], origin: Point) -> Outline:
    """Return the grid lines between adjacent `squares`."""
    edges = [(True, x, y) for x, y in squares if (x - 1, y) in squares]
    edges += [(False, y, x) for x, y in squares if (x, y - 1) in squares]
    lines = tuple(run.build_line(origin) for run in merge_edges(edges))
    return Outline(lines, Style(stroke="rule", width=0.035))


def build_gardens(plan: FloorPlan, doors: list[Door], origin: Point) -> list[Outline]:
    """Return the footpaths and grass of each room that a hedge bounds."""
    furnished_squares = {square for fixture in plan.fixtures for square in fixture.list_squares()}
    footpaths: list[Contour] = []
    tufts: list[Contour] = []
    for room in plan.rooms:
        if room.edge != "hedge":
            continue
        free_squares = set(room.squares - furnished_squares)
        for route in _find_routes(room, doors, free_squares):
            points = ((origin[0] + x, origin[1] + y) for x, y in route)
            footpaths.append(Contour.from_points(*points))
            free_squares -= {(int(x), int(y)) for x, y in route}
        for column, row in sorted(free_squares - {room.label_square}):
            noise = compute_noise(column, row, 7)
            if noise < 0.3:
                x, y = origin[0] + column + 0.35 + noise, origin[1] + row + 0.75 - noise
                tufts.append(_build_grass_tuft(x, y))
    return [
        Outline(tuple(footpaths), Style(stroke="muted", width=0.76, cap="round")),
        Outline(tuple(footpaths), Style(stroke="paper", width=0.66, cap="round")),
        Outline(tuple(tufts), Style(stroke="muted", width=0.03, cap="round")),
    ]


def _build_grass_tuft(x: float, y: float) -> Contour:
    return Contour.from_points(
        (x - 0.15, y - 0.17), (x - 0.05, y), (x, y - 0.25), (x + 0.05, y), (x + 0.16, y - 0.17)
    )


def _search_breadth_first(start: Square, free_squares: set[Square]) -> dict[Square, Square]:
    """Map each square that is reachable from `start` to its predecessor, in visit order."""
    predecessors = {start: start}
    queue = [start]
    for x, y in queue:
        for dx, dy in SIDE_OFFSETS.values():
            neighbor = x + dx, y + dy
            if neighbor in free_squares and neighbor not in predecessors:
                predecessors[neighbor] = x, y
                queue.append(neighbor)
    return predecessors


def _find_routes(room: Room, doors: list[Door], free_squares: set[Square]) -> list[list[Point]]:
    """Return the shortest route from each door of `room` to its label, through square centers."""
    predecessors = _search_breadth_first(room.label_square, free_squares)
    visit_indexes = {square: index for index, square in enumerate(predecessors)}
    routes = []
    for door in doors:
        if room.number not in door.rooms or door.kind == "crawl":
            continue
        crossings = [
            (first, second) if first in room.squares else (second, first)
            for first, second in door.list_crossings()
        ]
        reachable_crossings = [crossing for crossing in crossings if crossing[0] in predecessors]
        if not reachable_crossings:
            continue
        square, outer_square = min(reachable_crossings, key=lambda pair: visit_indexes[pair[0]])
        # The routes on both sides end at the door's center, so that they join.
        (first_x, first_y), (last_x, last_y) = crossings[0][0], crossings[-1][0]
        center_x, center_y = (first_x + last_x + 1) / 2, (first_y + last_y + 1) / 2
        dx, dy = outer_square[0] - square[0], outer_square[1] - square[1]
        route = [
            (center_x + dx * 0.4, center_y + dy * 0.4),
            (center_x, center_y),
            (square[0] + 0.5, square[1] + 0.5),
        ]
        while square != room.label_square:
            square = predecessors[square]
            route.append((square[0] + 0.5, square[1] + 0.5))
        routes.append(route)
    return routes


def list_glitch_squares(plan: FloorPlan) -> list[Square]:
    """Return the tinted squares of `plan`, all on the floor where its glitch starts."""
    if not plan.glitch:
        return []
    levels = {square: room.level for room in plan.rooms for square in sorted(room.squares)}
    level = levels[plan.glitch.x, plan.glitch.y]
    return select_glitch_squares(plan.glitch, (s for s in levels if levels[s] == level))


def select_glitch_squares(glitch: GlitchZone, squares: Iterable[Square]) -> list[Square]:
    """Return the `squares` in the irregular area of `glitch`. A larger reach selects a superset."""

    def is_affected(x: int, y: int) -> bool:
        distance = math.hypot(x - glitch.x, y - glitch.y) / glitch.reach
        if distance >= 1:
            return False
        # Horizontal neighbors share the first term, which makes horizontal streaks at the border.
        return compute_noise((x + y) // 2, y, glitch.x) * 0.7 + compute_noise(x, y) * 0.4 > distance

    return [square for square in squares if is_affected(*square)]


def build_glitch_tint(squares: list[Square], origin: Point) -> list[Outline]:
    """Fill each of `squares` with one of the two tint colors."""
    squares_by_color: dict[Color, list[Square]] = {"accent_tint": [], "second_tint": []}
    for x, y in squares:
        noise = compute_noise((x + y % 3) // 3, y, 3)
        squares_by_color["second_tint" if noise < 0.36 else "accent_tint"].append((x, y))
    return [fill_squares(group, origin, color) for color, group in squares_by_color.items()]


def build_glitch_scan_lines(
    squares: list[Square], boundary_runs: Mapping[str, list[GridRun]], origin: Point
) -> list[Outline]:
    """Return scan lines on `squares`, and color fringes on the walls adjacent to them."""
    contours: dict[Color, list[Contour]] = {"second": [], "accent": []}
    for x, y in squares:
        noise = compute_noise(x, y, 5)
        if noise < 0.2:
            left, top = origin[0] + x + noise, origin[1] + y + noise * 4
            color: Color = "accent" if compute_noise(x, y, 6) < 0.55 else "second"
            contours[color].append(Contour.from_rect(left, top, 0.8 - noise * 2, 0.08))

    glitch_squares = set(squares)
    for wall_type, thickness in WALL_THICKNESSES.items():
        for wall in boundary_runs.get(wall_type, ()):
            for distance, coordinate in enumerate(range(wall.start, wall.end)):
                if glitch_squares.isdisjoint(_list_adjacent_squares(wall, coordinate)):
                    continue
                shift = 0.07 + 0.13 * compute_noise(coordinate, wall.line, 9)
                for layer, offset in ((contours["accent"], shift), (contours["second"], -shift)):
                    dx, dy = (offset, 0) if wall.is_vertical else (0, offset)
                    shifted_origin = origin[0] + dx, origin[1] + dy
                    layer.append(wall.build_rect(distance, distance + 1, thickness, shifted_origin))
    return build_filled_outlines(contours)


def _list_adjacent_squares(wall: GridRun, coordinate: int) -> list[Square]:
    if wall.is_vertical:
        return [(wall.line, coordinate), (wall.line - 1, coordinate)]
    return [(coordinate, wall.line), (coordinate, wall.line - 1)]
