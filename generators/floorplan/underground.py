"""Generate dungeons and caves: separate rooms in rock, joined by corridors.

A corridor belongs to the room that it leaves, and its door is at its far end.
"""

import math
from collections.abc import Sequence
from itertools import combinations, count, product
from random import Random

from glitchpress.generators.floorplan.areas import AreaSpec, Box
from glitchpress.generators.floorplan.furnishing import furnish_room
from glitchpress.generators.floorplan.tunnels import Chamber, expand_squares, route_tunnel
from glitchpress.schemas.floorplan import (
    OUTSIDE,
    SIDE_OFFSETS,
    Door,
    DoorKind,
    Fixture,
    FloorPlan,
    PlanStyle,
    Room,
    Square,
)

_MAX_EXTENT = 60  # the limit in plan.schema.json
_SQUARES_PER_ROOM = 135  # of the bounding box, rock included
_ASPECT_RATIO = 1.4
_ENTRANCE_LENGTH = 2
_PLACEMENT_ATTEMPTS = 240
_CANDIDATE_COUNT = 6
_MAX_LOOP_GAP = 8
_DIMENSIONS = {
    "small": ((4, 4), (5, 4), (5, 5)),
    "medium": ((6, 5), (6, 6), (7, 5), (7, 7)),
    "large": ((8, 7), (9, 7), (8, 8)),
    "long": ((8, 4), (9, 5)),
}
_REQUIRED_DOOR_KINDS: tuple[DoorKind, ...] = ("door", "door", "door", "open")
_LOOP_DOOR_KINDS: tuple[DoorKind, ...] = ("door", "open", "locked", "crawl", "crawl")


def generate_underground_plan(
    areas: Sequence[AreaSpec], style: PlanStyle, rng: Random
) -> FloorPlan:
    """Return a dungeon or cave with a room for each of `areas`, in their order."""
    for attempt in count():
        builder = _UndergroundBuilder(len(areas), style == "cave", rng)
        # Smaller rooms always fit, so the loop ends.
        sizes = ["small" if rng.random() < attempt / 5 else area.size for area in areas]
        if all(builder.add_room(size) for size in sizes):
            break
    builder.add_loops()
    return builder.build_plan(areas, style)


def _carve_room(box: Box, rng: Random) -> frozenset[Square]:
    """Return a rectangle, an octagon, a cross or a hall with an apse."""
    shape = rng.choice(("rectangle", "octagon", "octagon", "cross", "apse", "apse"))
    short_side = min(box.width, box.height)
    apse_row = rng.choice((box.top, box.bottom - 1))

    def is_cut(x: int, y: int) -> bool:
        inset_x, inset_y = (
            min(x - box.left, box.right - 1 - x),
            min(y - box.top, box.bottom - 1 - y),
        )
        if shape == "cross":
            return short_side > 6 and max(inset_x, inset_y) < 2
        if shape == "rectangle" or (shape == "apse" and abs(y - apse_row) > 1):
            return False
        return inset_x + inset_y < (short_side - 3) // 2

    return frozenset(square for square in box.list_squares() if not is_cut(*square))


def _carve_cavern(box: Box, rng: Random) -> frozenset[Square]:
    """Return an ellipse with a few uneven lobes."""
    phases = [rng.random() * math.tau for _ in range(2)]

    def is_inside(x: int, y: int) -> bool:
        u = (2 * x + 1 - box.left - box.right) / box.width
        v = (2 * y + 1 - box.top - box.bottom) / box.height
        angle = math.atan2(v, u)
        radius = (
            0.95 + 0.12 * math.sin(2 * angle + phases[0]) + 0.16 * math.sin(3 * angle + phases[1])
        )
        return math.hypot(u, v) < radius

    return frozenset(square for square in box.list_squares() if is_inside(*square))


class _UndergroundBuilder:
    """Add rooms one at a time, each joined to an earlier one. Integers are room numbers."""

    def __init__(self, room_count: int, is_cave: bool, rng: Random) -> None:
        self.is_cave, self.rng = is_cave, rng
        height = max(14, round(math.sqrt(room_count * _SQUARES_PER_ROOM / _ASPECT_RATIO)))
        self.bounds = Box(0, 0, min(_MAX_EXTENT, round(height * _ASPECT_RATIO)), height)
        self.chambers: dict[int, Chamber] = {}
        self.floor: dict[Square, int] = {}
        self.doors: list[Door] = []
        self.entrance_row = 0

    def add_room(self, size: str) -> bool:
        """Add a room and its corridor; return whether they fit."""
        width, height = (side + self.is_cave for side in self.rng.choice(_DIMENSIONS[size]))
        number = len(self.chambers) + 1
        if number == 1:
            top = self.rng.randint(0, self.bounds.height - height)
            self._add_chamber(1, Box(_ENTRANCE_LENGTH, top, _ENTRANCE_LENGTH + width, top + height))
            self.entrance_row = top + height // 2
            self.floor |= {(x, self.entrance_row): 1 for x in range(_ENTRANCE_LENGTH + 2)}
            return True
        for anchor, box in self._propose_boxes(width, height):
            self._add_chamber(number, box)
            if self._connect(anchor, number, _REQUIRED_DOOR_KINDS):
                return True
            for square in self.chambers.pop(number).squares:
                del self.floor[square]
        return False

    def _add_chamber(self, number: int, box: Box) -> None:
        squares = (_carve_cavern if self.is_cave else _carve_room)(box, self.rng)
        self.chambers[number] = Chamber(box, squares)
        self.floor |= dict.fromkeys(squares, number)

    def _is_free(self, box: Box) -> bool:
        """Return whether `box` is within the bounds, with two squares of rock around it."""
        if self.bounds.merge(box) != self.bounds:
            return False
        left, top, right, bottom = box.grow(2)
        return self.floor.keys().isdisjoint(product(range(left, right), range(top, bottom)))

    def _propose_boxes(self, width: int, height: int) -> list[tuple[int, Box]]:
        """Return free boxes, each with the room beside it; the most compact comes first."""
        rng, room_count = self.rng, len(self.chambers)
        extent = _measure_extent(list(self.floor))
        candidates = []
        for attempt in range(_PLACEMENT_ATTEMPTS):
            # Recent rooms come first, so that consecutive numbers are close together.
            anchor = rng.randint(max(1, room_count - 1 - attempt // 10), room_count)
            side, gap = rng.choice(list(SIDE_OFFSETS)), rng.randint(2, 4) + self.is_cave
            length, depth = rng.choice(((width, height), (height, width)))
            anchor_box = self.chambers[anchor].box
            offset = rng.randint(2 - length, anchor_box.measure_side(side)[0] - 2)
            box = anchor_box.get_strip(side, offset, length, -depth - gap, depth)
            if self._is_free(box):
                merged = extent.merge(box)
                span = max(merged.width, merged.height * _ASPECT_RATIO)
                candidates.append((span + (merged.width + merged.height) / 2, anchor, box))
                if len(candidates) == _CANDIDATE_COUNT:
                    break
        return [(anchor, box) for _, anchor, box in sorted(candidates)]

    def _connect(self, near: int, far: int, kinds: Sequence[DoorKind]) -> bool:
        start, end = self.chambers[near], self.chambers[far]
        route = route_tunnel(start, end, self.floor, self.bounds, self.is_cave, self.rng)
        if not route:
            return False
        path, side = route
        if self.is_cave:
            path = self._widen_tunnel(path, start.squares | end.squares) + path
        self.floor |= dict.fromkeys(path, near)
        kind = "open" if self.is_cave else self.rng.choice(kinds)
        self.doors.append(Door((near, far), *path[-1], side, kind))
        return True

    def _widen_tunnel(self, path: list[Square], ends: frozenset[Square]) -> list[Square]:
        """Return some squares beside `path` that touch no floor but its `ends`."""
        blocked = expand_squares(self.floor.keys() - ends) | ends
        return [
            square
            for x, y in path
            for square in ((x + 1, y), (x, y + 1))
            if square not in blocked
            and square[0] < self.bounds.right
            and square[1] < self.bounds.bottom
            and self.rng.random() < 0.3
        ]

    def add_loops(self) -> None:
        """Join some nearby rooms that have no door, so that there is more than one route."""
        linked = {door.rooms for door in self.doors}
        gaps = {
            (near, far): sum(max(0, -overlap) for overlap in a.box.measure_overlap(b.box))
            for (near, a), (far, b) in combinations(self.chambers.items(), 2)
            if (near, far) not in linked
        }
        door_count = len(self.doors) + (len(self.chambers) + 1) // 3
        for pair in sorted(gaps, key=lambda pair: gaps[pair] + self.rng.random() * 3):
            if gaps[pair] <= _MAX_LOOP_GAP and len(self.doors) < door_count:
                self._connect(*pair, _LOOP_DOOR_KINDS)

    def build_plan(self, areas: Sequence[AreaSpec], style: PlanStyle) -> FloorPlan:
        """Furnish the rooms, and crop the plan to them."""
        extent = _measure_extent(list(self.floor))
        floor = {(x, y - extent.top): number for (x, y), number in self.floor.items()}
        rooms: list[Room] = []
        fixtures: list[Fixture] = []
        for area, (number, chamber) in zip(areas, self.chambers.items(), strict=True):
            box = chamber.box.translate(0, -extent.top)
            squares = frozenset((x, y - extent.top) for x, y in chamber.squares)
            access_squares = {
                (x, y)
                for x, y in squares
                for dx, dy in SIDE_OFFSETS.values()
                if (x + dx, y + dy) in floor and (x + dx, y + dy) not in squares
            }
            furnishing = furnish_room(area, box, squares, access_squares, "west", self.rng)
            center = box.left + box.width // 2, box.top + box.height // 2
            furniture, label_square = furnishing or ([], center)
            all_squares = frozenset(square for square in floor if floor[square] == number)
            rooms.append(Room(number, area.name, all_squares, label_square))
            fixtures += furniture
        return FloorPlan(
            width=extent.width,
            height=extent.height,
            rooms=tuple(rooms),
            doors=tuple(door._replace(y=door.y - extent.top) for door in self.doors),
            fixtures=tuple(fixtures),
            entrance=Door((1, OUTSIDE), 0, self.entrance_row - extent.top, "west", "open"),
            style=style,
        )


def _measure_extent(squares: Sequence[Square]) -> Box:
    columns, rows = zip(*squares, strict=True)
    return Box(min(columns), min(rows), max(columns) + 1, max(rows) + 1)
