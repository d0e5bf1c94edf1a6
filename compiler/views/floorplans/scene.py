"""Describe the players' map for play: a drawing aligned to the grid, walls, doors and lights."""

import math
from dataclasses import dataclass

from glitchpress.compiler.views.floorplans import walls
from glitchpress.compiler.views.floorplans.drawing import build_plan_shapes, compute_margins
from glitchpress.compiler.views.floorplans.outlines import trace_rock_faces
from glitchpress.compiler.views.floorplans.secrets import remove_secrets
from glitchpress.compiler.views.floorplans.underground import list_partitions
from glitchpress.compiler.views.shapes import Drawing, Point, Rect, Style, drop_empty_outlines
from glitchpress.schemas.floorplan import FloorPlan, Room

_MAX_LIGHT_RADIUS = 10


@dataclass(frozen=True, slots=True)
class Scene:
    """Hold a map whose size and margins are whole squares. Points are in its coordinates."""

    drawing: Drawing
    origin: tuple[int, int]  # of the plan's grid
    walls: list[list[Point]]
    doors: list[tuple[Point, Point]]
    lights: list[tuple[Point, int]]  # position and radius


def build_scene(plan: FloorPlan) -> Scene:
    """Return the scene of `plan`, without its secrets."""
    plan = remove_secrets(plan)
    margins = {side: math.ceil(margin) for side, margin in compute_margins(plan).items()}
    origin = left, top = margins["west"], margins["north"]
    width, height = left + plan.width + margins["east"], top + plan.height + margins["south"]
    background = Rect(0, 0, width, height, Style(fill="paper"))
    shapes = drop_empty_outlines([background, *build_plan_shapes(plan, origin)])

    def locate_ends(run: walls.GridRun) -> tuple[Point, Point]:
        return run.compute_point(0, 0, origin), run.compute_point(run.length, 0, origin)

    doors = (*plan.doors, *plan.list_outer_doors())
    faces: list[list[Point]] = []
    if plan.style == "modern":
        boundaries = walls.classify_boundaries(plan, plan.map_squares_to_rooms())
        runs = [
            run for group in walls.build_boundary_runs(boundaries, doors).values() for run in group
        ]
    else:
        runs = list_partitions(plan)
        faces = [[(left + x, top + y) for x, y in line] for line in trace_rock_faces(plan)[1]]
    # Only the entrance of a dungeon or cave is lit.
    lit_rooms = plan.rooms if plan.style == "modern" else plan.rooms[:1]
    return Scene(
        drawing=Drawing(width, height, shapes, "A floor plan."),
        origin=origin,
        walls=faces + [[*locate_ends(run)] for run in runs],
        doors=[locate_ends(walls.locate_doorway(door)) for door in doors if door.kind != "open"],
        lights=[_place_light(room, origin) for room in lit_rooms],
    )


def _place_light(room: Room, origin: Point) -> tuple[Point, int]:
    """Return a light on the room's most central square that reaches its far corner."""
    columns, rows = zip(*room.squares, strict=True)
    center = (min(columns) + max(columns)) / 2, (min(rows) + max(rows)) / 2
    x, y = min(sorted(room.squares), key=lambda square: math.dist(square, center))
    radius = math.ceil(max(math.dist((x, y), square) for square in room.squares)) + 1
    return (origin[0] + x + 0.5, origin[1] + y + 0.5), min(radius, _MAX_LIGHT_RADIUS)
