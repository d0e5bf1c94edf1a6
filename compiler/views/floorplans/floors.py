"""Draw what a plan with several floors adds: stairs, and the name of each floor."""

from string import ascii_uppercase

from glitchpress.compiler.views.floorplans.walls import build_padlock
from glitchpress.compiler.views.shapes import Contour, Label, Outline, Point, Rect, Shape, Style
from glitchpress.schemas.floorplan import STAIRWAY_SIZE, FloorPlan

_FLOOR_NAMES = {-1: "BELOW", 0: "GROUND", 1: "ABOVE"}
_STEP_COUNT = 7


def build_floor_names(plan: FloorPlan, origin: Point) -> list[Shape]:
    """Return each floor's name above its left edge, or nothing if the plan has one floor."""
    levels = sorted({room.level for room in plan.rooms})
    if len(levels) == 1:
        return []
    shapes: list[Shape] = []
    for level in levels:
        columns = [x for room in plan.rooms if room.level == level for x, _ in room.squares]
        left, right = origin[0] + min(columns), origin[0] + max(columns) + 1
        shapes.append(Label(left, 0.8, _FLOOR_NAMES[level], 0.95, "ink", "display", bold=True))
        rule = Contour.from_points((left, 1), (right, 1))
        shapes.append(Outline((rule,), Style(stroke="muted", width=0.05)))
    return shapes


def build_stairway_shapes(plan: FloorPlan, origin: Point) -> list[Shape]:
    """Return both ends of each stairway. If there are several, the two ends share a letter."""
    shapes: list[Shape] = []
    for stairway, letter in zip(plan.stairways, ascii_uppercase, strict=False):
        levels = [plan.rooms[number - 1].level for number in stairway.rooms]
        for end_index in (0, 1):
            column, row = stairway.list_squares(end_index)[0]
            left, top = origin[0] + column, origin[1] + row
            is_ascending = levels[end_index] < levels[1 - end_index]
            text = ("UP" if is_ascending else "DN") + f" {letter}" * (len(plan.stairways) > 1)
            shapes += _build_flight(left, top, text, is_hidden=stairway.kind == "crawl")
            if stairway.kind == "locked":
                shapes += build_padlock(left + STAIRWAY_SIZE / 2, top + 0.55)
    return shapes


def _build_flight(left: float, top: float, text: str, *, is_hidden: bool) -> list[Shape]:
    size = STAIRWAY_SIZE - 0.2
    left, top = left + 0.1, top + 0.1
    step_rows = (top + size * index / _STEP_COUNT for index in range(1, _STEP_COUNT))
    steps = tuple(Contour.from_points((left, y), (left + size, y)) for y in step_rows)
    dash = (0.15, 0.12) if is_hidden else ()
    return [
        Rect(left, top, size, size, Style("paper", "ink", 0.07, dash)),
        Outline(steps, Style(stroke="ink", width=0.04, dash=dash)),
        Rect(left + 0.05, top + size - 0.76, size - 0.1, 0.71, Style(fill="paper")),
        Label(left + size / 2, top + size - 0.15, text, 0.72, bold=True, anchor="middle"),
    ]
