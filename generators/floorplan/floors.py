"""Lay the floors of a building side by side, and find where stairs can join them."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from glitchpress.generators.floorplan import footprint
from glitchpress.generators.floorplan.areas import AreaSpec, Box
from glitchpress.generators.floorplan.doors import AreaPair, Wall, find_shared_walls
from glitchpress.schemas.floorplan import STAIRWAY_SIZE, DoorKind, Square, Stairway

_FLOOR_GAP = 2  # empty columns between two floors


class Building(NamedTuple):
    """Hold the walls of every floor in plan coordinates. Integers are indexes into `areas`."""

    areas: Sequence[AreaSpec]
    boxes: list[Box]
    floors: dict[int, dict[Square, int]]  # by level
    offsets: dict[int, int]  # by level: the columns that the floor was moved by
    walls: dict[AreaPair, Wall]

    def get_squares(self, index: int) -> frozenset[Square]:
        """Return the squares of area `index`."""
        floor = self.floors[self.areas[index].level]
        return frozenset(square for square, area_index in floor.items() if area_index == index)

    def list_adjacent_pairs(self) -> list[AreaPair]:
        """Return the pairs of areas that a door or stairs can join."""
        pairs = [pair for pair, (squares, _) in self.walls.items() if len(squares) > 1]
        for near, far in combinations(range(len(self.areas)), 2):
            is_stacked = self.areas[near].level != self.areas[far].level
            if (
                is_stacked
                and min(self._intersect(near, far).measure_side("north")) >= STAIRWAY_SIZE
            ):
                pairs.append((near, far))
        return pairs

    def _get_shift(self, near: int, far: int) -> int:
        return self.offsets[self.areas[far].level] - self.offsets[self.areas[near].level]

    def _intersect(self, near: int, far: int) -> Box:
        """Return the part of area `near` that is directly above or below area `far`."""
        box, other = self.boxes[near], self.boxes[far].translate(-self._get_shift(near, far), 0)
        width, height = box.measure_overlap(other)
        left, top = max(box.left, other.left), max(box.top, other.top)
        return Box(left, top, left + width, top + height)

    def place_stairway(
        self, pair: AreaPair, rooms: AreaPair, kind: DoorKind, used_squares: set[Square]
    ) -> Stairway | None:
        """Place stairs against as many walls as possible, and add them to `used_squares`."""
        left, top, right, bottom = self._intersect(*pair)
        corners = Box(left, top, right - STAIRWAY_SIZE + 1, bottom - STAIRWAY_SIZE + 1)
        shift = self._get_shift(*pair)

        def count_walls(stairway: Stairway) -> int:
            return sum(
                (x in (box.left, box.right - STAIRWAY_SIZE))
                + (stairway.y in (box.top, box.bottom - STAIRWAY_SIZE))
                for x, box in (
                    (stairway.x, self.boxes[pair[0]]),
                    (stairway.to_x, self.boxes[pair[1]]),
                )
            )

        candidates = [Stairway(rooms, x, y, x + shift, y, kind) for x, y in corners.list_squares()]
        for stairway in sorted(candidates, key=count_walls, reverse=True):
            squares = stairway.list_squares(0) + stairway.list_squares(1)
            if used_squares.isdisjoint(squares):
                used_squares.update(squares)
                return stairway
        return None


def assemble_building(areas: Sequence[AreaSpec], boxes: list[Box], rng: Random) -> Building:
    """Fill the gaps between `boxes`, then move each floor to the right of the previous one."""
    floors: dict[int, dict[Square, int]] = {}
    offsets: dict[int, int] = {}
    walls: dict[AreaPair, Wall] = {}
    next_column = 0
    for level in dict.fromkeys(area.level for area in areas):
        floor = footprint.expand_areas(areas, boxes, level, rng)
        offset = offsets[level] = next_column - min(floor)[0]
        floors[level] = {(x + offset, y): index for (x, y), index in floor.items()}
        walls |= find_shared_walls(floors[level])
        next_column = max(floors[level])[0] + 1 + _FLOOR_GAP
    moved_boxes = [
        box.translate(offsets[area.level], 0) for area, box in zip(areas, boxes, strict=True)
    ]
    return Building(areas, moved_boxes, floors, offsets, walls)
