"""Convert a floor plan to a drawing with one unit per square."""

from glitchpress.compiler.views.floorplans import floors, ground, markers, walls
from glitchpress.compiler.views.floorplans.furniture import build_furniture_shapes
from glitchpress.compiler.views.floorplans.secrets import remove_secrets
from glitchpress.compiler.views.shapes import (
    Circle,
    Drawing,
    Label,
    Point,
    Shape,
    Style,
    drop_empty_outlines,
)
from glitchpress.schemas.floorplan import SIDE_OFFSETS, FloorPlan, Room, Side, Square
lazy from glitchpress.compiler.views.floorplans.legend import build_symbol_legend
lazy from glitchpress.compiler.views.floorplans.underground import (
    ROCK_MARGIN,
    build_underground_shapes,
)

_MARGIN = 0.4  # contains the thickness of walls and hedges
_ENTRANCE_MARGIN = 1.0  # contains the entrance arrow
_FLOOR_NAME_HEIGHT = 1.0
_FULL_SCALE_WIDTH = 28
_SHADOW_OFFSET = 0.36


def build_floor_plan_drawing(
    plan: FloorPlan, *, keyed: bool = True, legend: bool = True
) -> Drawing:
    """Draw `plan`. The players' version, not `keyed`, has no room numbers and no secrets."""
    if not keyed:
        plan = remove_secrets(plan)
    margins = compute_margins(plan)
    origin = margins["west"], margins["north"]
    shapes = build_plan_shapes(plan, origin)
    if keyed:
        # A large plan prints smaller, so its numbers grow unless they could cover a marker.
        scale = 1 if plan.markers else min(1.7, max(1, plan.width / _FULL_SCALE_WIDTH))
        for room in plan.rooms:
            shapes += _build_room_number(room, origin, scale)
    shapes += markers.build_marker_shapes(plan.markers, origin)
    width = margins["west"] + plan.width + margins["east"]
    height = margins["north"] + plan.height + margins["south"]
    if legend and keyed and plan.style != "modern":
        symbol_shapes, symbols_height = build_symbol_legend(plan, width, height)
        shapes += symbol_shapes
        height += symbols_height
    legend_shapes, legend_height = markers.build_legend(
        plan.markers if legend else (), width, height
    )
    return Drawing(
        width=width,
        height=height + legend_height,
        shapes=drop_empty_outlines(shapes + legend_shapes),
        description=_describe_plan(plan) if keyed else "A floor plan.",
    )


def build_plan_shapes(plan: FloorPlan, origin: Point) -> list[Shape]:
    """Return the shapes of `plan` in its style, without room numbers or markers."""
    build_shapes = _build_modern_shapes if plan.style == "modern" else build_underground_shapes
    return [
        *build_shapes(plan, origin),
        *floors.build_stairway_shapes(plan, origin),
        *floors.build_floor_names(plan, origin),
    ]


def compute_margins(plan: FloorPlan) -> dict[Side, float]:
    """Return the distance in squares from the grid of `plan` to each edge of its drawing."""
    margins = dict.fromkeys(SIDE_OFFSETS, _MARGIN if plan.style == "modern" else ROCK_MARGIN)
    for door in plan.list_outer_doors():
        margins[door.side] = max(margins[door.side], _ENTRANCE_MARGIN)
    if len({room.level for room in plan.rooms}) > 1:
        margins["north"] += _FLOOR_NAME_HEIGHT
    return margins


def _build_modern_shapes(plan: FloorPlan, origin: Point) -> list[Shape]:
    doors = [*plan.doors, *plan.list_outer_doors()]
    shadow_origin = origin[0] + _SHADOW_OFFSET, origin[1] + _SHADOW_OFFSET
    room_numbers = plan.map_squares_to_rooms()
    boundary_runs = walls.build_boundary_runs(walls.classify_boundaries(plan, room_numbers), doors)
    indoor_squares: list[Square] = []
    outdoor_squares: list[Square] = []
    for room in plan.rooms:
        (outdoor_squares if room.is_outdoors else indoor_squares).extend(room.squares)
    glitch_squares = ground.list_glitch_squares(plan)
    return [
        ground.fill_squares(outdoor_squares, origin, "tint"),
        ground.fill_squares(indoor_squares, shadow_origin, "tint"),
        ground.fill_squares(indoor_squares, origin, "paper"),
        *ground.build_glitch_tint(glitch_squares, origin),
        ground.build_grid(room_numbers, origin),
        *ground.build_gardens(plan, doors, origin),
        *ground.build_glitch_scan_lines(glitch_squares, boundary_runs, origin),
        *build_furniture_shapes(plan.fixtures, origin),
        *walls.build_wall_shapes(plan, boundary_runs, origin),
    ]


def _build_room_number(room: Room, origin: Point, scale: float) -> tuple[Shape, Shape]:
    column, row = room.label_square
    x, y = origin[0] + column + 0.5, origin[1] + row + 0.5
    size = scale * (0.86 if room.number < 10 else 0.7)
    baseline = y + size * 0.35
    return (
        Circle(x, y, 0.6 * scale, Style("ink", "paper", 0.07)),
        Label(x, baseline, str(room.number), size, "paper", "display", bold=True, anchor="middle"),
    )


def _describe_plan(plan: FloorPlan) -> str:
    sentences = ["A floor plan."]
    for room in plan.rooms:
        exits = ", ".join(map(str, plan.list_exits(room.number)))
        sentences.append(f"{room.number}, {room.name}" + (f", leads to {exits}." if exits else "."))
    return " ".join(sentences)
