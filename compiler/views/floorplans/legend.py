"""Draw the legend of a dungeon or a cave: its doors, entrance and furniture."""

from collections.abc import Callable, Iterator
from functools import partial

from glitchpress.compiler.views.floorplans import walls
from glitchpress.compiler.views.floorplans.furniture import build_furniture_shapes
from glitchpress.compiler.views.floorplans.underground import build_door_shapes
from glitchpress.compiler.views.shapes import Label, Outline, Point, Shape, Style
from glitchpress.schemas.floorplan import OUTSIDE, Door, DoorKind, Fixture, FloorPlan
from glitchpress.schemas.furniture import FURNITURE_TYPES

type _SymbolBuilder = Callable[[Point], list[Shape]]  # from its top left corner

_DOOR_NAMES: dict[DoorKind, str] = {"door": "Door", "locked": "Locked", "crawl": "Secret door"}
_FULL_SCALE_WIDTH, _FULL_SCALE_HEIGHT = 34, 24  # a larger plan prints smaller, so its text grows
_TEXT_SIZE = 0.66
_CHARACTER_WIDTH = 0.6  # in ems, as in a monospaced font
_ROW_HEIGHT = 1.5
_MAX_SYMBOL_WIDTH = 2


def _build_door(kind: DoorKind, corner: Point) -> list[Shape]:
    return build_door_shapes(Door((1, 2), 0, 0, "south", kind), (corner[0], corner[1] - 0.5))


def _build_entrance(corner: Point) -> list[Shape]:
    door = Door((1, OUTSIDE), 1, 0, "west")
    return [Outline((walls.build_arrow(door, corner, is_exit=False),), Style(fill="accent"))]


def _build_furniture(kind: str, width: int, corner: Point) -> list[Shape]:
    return [*build_furniture_shapes([Fixture(kind, 0, 0, width, 1)], corner)]


def _list_entries(plan: FloorPlan) -> Iterator[tuple[str, int, _SymbolBuilder]]:
    """Yield the name, width in squares and symbol of each thing that `plan` shows."""
    if plan.entrance:
        yield "Entrance", 1, _build_entrance
    door_kinds = {door.kind for door in (*plan.doors, *plan.list_outer_doors())}
    for door_kind, name in _DOOR_NAMES.items():
        if door_kind in door_kinds:
            yield name, 1, partial(_build_door, door_kind)
    for kind in sorted({fixture.kind for fixture in plan.fixtures}):
        _, unit_width, unit_depth = FURNITURE_TYPES[kind]
        width = _MAX_SYMBOL_WIDTH if unit_width > unit_depth else 1
        yield kind.replace("-", " ").capitalize(), width, partial(_build_furniture, kind, width)


def build_symbol_legend(plan: FloorPlan, width: float, top: float) -> tuple[list[Shape], float]:
    """Return the legend of `plan` in rows that are centered in `width`, and its height."""
    size = _TEXT_SIZE * max(1, width / _FULL_SCALE_WIDTH, top / _FULL_SCALE_HEIGHT)
    rows: list[list[tuple[float, str, int, _SymbolBuilder]]] = [[]]
    row_widths = [0.0]
    for name, symbol_width, build_symbol in _list_entries(plan):
        entry_width = symbol_width + size * (len(name) * _CHARACTER_WIDTH + 1)
        if rows[-1] and row_widths[-1] + entry_width > width:
            rows.append([])
            row_widths.append(0)
        rows[-1].append((row_widths[-1], name, symbol_width, build_symbol))
        row_widths[-1] += entry_width
    shapes: list[Shape] = []
    for index, (row, row_width) in enumerate(zip(rows, row_widths, strict=True)):
        y = top + index * _ROW_HEIGHT + 0.3
        for offset, name, symbol_width, build_symbol in row:
            x = max(0, width - row_width) / 2 + offset
            shapes += build_symbol((x, y))
            shapes.append(Label(x + symbol_width + 0.3, y + 0.5 + size * 0.35, name, size))
    return shapes, len(rows) * _ROW_HEIGHT if shapes else 0
