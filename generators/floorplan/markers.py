"""Place the GM's markers on the free squares of a floor plan."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from glitchpress.generators.floorplan.doors import list_door_squares
from glitchpress.schemas.floorplan import FloorPlan, Marker, MarkerKind, Square
from glitchpress.schemas.furniture import PASSABLE_FURNITURE


class MarkerSpec(NamedTuple):
    """Describe one requested marker."""

    kind: MarkerKind
    room_number: int
    label: str = ""  # at most 2 characters
    near: str = ""  # a kind of furniture to stand beside


class _Obstacles(NamedTuple):
    """Hold the squares that markers avoid."""

    door_squares: set[Square]
    stair_squares: set[Square]
    furniture: dict[Square, str]  # the kind on each square


def _find_obstacles(plan: FloorPlan) -> _Obstacles:
    doors = (*plan.doors, *plan.list_outer_doors())
    return _Obstacles(
        {s for door in doors for s in list_door_squares(door)},
        {s for stairs in plan.stairways for end in (0, 1) for s in stairs.list_squares(end)},
        {s: fixture.kind for fixture in plan.fixtures for s in fixture.list_squares()},
    )


def add_markers(plan: FloorPlan, specs: Iterable[MarkerSpec]) -> FloorPlan:
    """Return `plan` with a marker for each of `specs`, each on a square of its own."""
    obstacles = _find_obstacles(plan)
    for spec in specs:
        if not 1 <= spec.room_number <= len(plan.rooms) or len(spec.label) > 2:
            raise ValueError(
                f"{spec} needs a room_number from 1 to {len(plan.rooms)} "
                "and a label of at most 2 characters."
            )
        marker = Marker(spec.kind, *_choose_square(plan, spec, obstacles), spec.label)
        plan = plan._replace(markers=(*plan.markers, marker))
    return plan


def _choose_square(plan: FloorPlan, spec: MarkerSpec, obstacles: _Obstacles) -> Square:
    """Return the best square of the room. Furniture is covered only if no other square is left."""
    room = plan.rooms[spec.room_number - 1]
    symbols = {room.label_square, *((marker.x, marker.y) for marker in plan.markers)}
    door_squares, stair_squares, furniture = obstacles
    targets = [square for square in room.squares if furniture.get(square) == spec.near]
    targets = targets or [room.label_square]

    def compute_cost(square: Square) -> tuple[bool, float]:
        is_blocked = square in furniture and furniture[square] not in PASSABLE_FURNITURE
        x, y = square
        neighbors = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        cost = (
            8 * (square in door_squares)
            + 6 * len(neighbors & symbols)  # diagonal symbols do not touch
            + 2 * (square in furniture)
            + len(neighbors - room.squares)  # walls
            + min([math.dist(square, target) for target in targets])
        )
        return is_blocked or square in stair_squares, cost

    return min(sorted(room.squares - symbols) or [room.label_square], key=compute_cost)
