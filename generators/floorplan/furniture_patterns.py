"""Arrange furniture in one rectangle of a room."""

from collections.abc import Iterable, Iterator
from itertools import groupby, product
from math import hypot, prod
from random import Random

from glitchpress.generators.floorplan.areas import ADJACENT_SIDES, OPPOSITE_SIDES, Box
from glitchpress.generators.floorplan.room_space import RoomSpace
from glitchpress.schemas.floorplan import SIDE_OFFSETS, Side
from glitchpress.schemas.furniture import FURNITURE_TYPES

_MAX_SIZES = {
    "pool": (12, 6),
    "pond": (6, 4),
    "long-table": (5, 2),
    "conveyor": (8, 1),
    "train": (8, 1),
}
_MAX_WIDTHS = {"stage": 7, "screen": 7, "counter": 5}
_CENTER_SHIFTS = sorted(product(range(-2, 3), repeat=2), key=lambda shift: hypot(*shift))
_FOCAL_KINDS = ("altar", "screen", "stage")
_CORNER_KINDS = ("stairs", "shed", "skip")


class FurnitureArranger:
    """Place fixtures in `box` in each of the arrangement patterns."""

    def __init__(self, space: RoomSpace, box: Box, rng: Random) -> None:
        self.space, self.box = space, box
        # The inset of the interior from each side, past doors, furniture and their lanes.
        self.margin = {
            side: int(space.has_door(box.get_strip(side, 0, box.measure_side(side)[0], 0, 1)))
            for side in SIDE_OFFSETS
        }
        # End walls with no door come first; seats face the head.
        self.sides = sorted(
            SIDE_OFFSETS,
            key=lambda side: self.margin[side] * 4 + box.measure_side(side)[0] + rng.random(),
        )
        self.head = self.sides[0]

    def get_interior(self) -> Box:
        """Return the box inside the margins."""
        north, east, south, west = (self.margin[side] for side in SIDE_OFFSETS)
        left, top, right, bottom = self.box
        return Box(left + west, top + north, right - east, bottom - south)

    def place_across(self, kind: str, entry_side: Side) -> None:
        """Place a wall-to-wall fixture: a central road, tracks at one side, or a barrier."""
        _, width, depth = FURNITURE_TYPES[kind]
        side = (
            entry_side
            if kind == "turnstiles"
            else _get_long_side(self.box, is_rotated=kind == "booths")
        )
        length, available = self.box.measure_side(side)

        def find_free_runs(inset: int) -> list[tuple[int, int]]:
            slices = (self.box.get_strip(side, offset, 1, inset, depth) for offset in range(length))
            return list(_find_runs(self.space.is_free(box, kind) for box in slices))

        def score_inset(inset: int) -> float:
            center_distance = abs(inset - (available - depth) / 2) / available
            longest = max((run for _, run in find_free_runs(inset)), default=0)
            return longest + center_distance * (10 if kind == "tracks" else -3)

        for inset in sorted(range(available - depth + 1), key=score_inset, reverse=True):
            for start, run in find_free_runs(inset):
                if run > 1:
                    box = self.box.get_strip(side, start, run - run % width, inset, depth)
                    self.space.try_place(kind, box, side)
            if self.space.count_fixtures(kind):
                if inset == 0:
                    self.margin[side] = max(self.margin[side], depth)
                return

    def place_at_head(self, kind: str) -> None:
        """Place one fixture against the best end wall."""
        _, min_width, depth = FURNITURE_TYPES[kind]
        for side in self.sides:
            length = self.box.measure_side(side)[0]
            width = max(min_width, min(_MAX_WIDTHS.get(kind, 0), length - 2))
            if kind in _FOCAL_KINDS:
                width += (length - width) % 2  # so that it is exactly centered
            slack = length - width
            for offset in (0, slack) if kind in _CORNER_KINDS else (slack // 2, 0, slack):
                if self._try_place_against_wall(kind, side, offset, width, depth):
                    self.head = side if kind in _FOCAL_KINDS else self.head
                    return

    def place_along_wall(self, kind: str, max_count: int) -> None:
        """Place a row on the longest free wall segment."""
        _, width, depth = FURNITURE_TYPES[kind]
        free = [
            (length, side, start)
            for side in self.sides
            for start, length in _find_runs(
                self.space.is_free(self.box.get_strip(side, offset, 1, 0, depth))
                and self.space.is_outside(self.box.get_strip(side, offset, 1, -1, 1))
                for offset in range(self.box.measure_side(side)[0])
            )
        ]
        for length, side, start in sorted(free, key=lambda run: -run[0]):
            for units in range(min(max_count, length // width), 0, -1):
                slack = length - units * width
                for offset in dict.fromkeys((slack // 2, slack)):
                    if self._try_place_against_wall(
                        kind, side, start + offset, units * width, depth
                    ):
                        return

    def _try_place_against_wall(
        self, kind: str, side: Side, offset: int, width: int, depth: int
    ) -> bool:
        box = self.box.get_strip(side, offset, width, 0, depth)
        lane = self.box.get_strip(side, offset, width, depth, 1)
        behind = self.box.get_strip(side, offset, width, -1, 1)
        if not (self.space.is_outside(behind) and self.space.try_place(kind, box, side, lane=lane)):
            return False
        self.margin[side] = max(self.margin[side], depth + 1)
        return True

    def place_colonnade(self, kind: str) -> None:
        """Place columns along both sides of the path to the head wall."""
        length, available = self.box.measure_side(self.head)
        for inset in _distribute_centered(available - 2, 1, 1):
            for offset in (0, length - 1):
                self.space.try_place(
                    kind, self.box.get_strip(self.head, offset, 1, inset + 1, 1), "north"
                )

    def place_centered(self, kind: str, part: Box) -> None:
        """Place one fixture at or near the center of `part`, as large as its kind allows."""
        _, min_width, min_depth = FURNITURE_TYPES[kind]
        part = self._inset_from_walls(part)
        side = _get_long_side(part)
        length, available = part.measure_side(side)
        max_width, max_depth = _MAX_SIZES.get(kind, (min_width, min_depth))
        widths = range(min_width, max(min_width, min(max_width, length)) + 1)
        depths = range(min_depth, max(min_depth, min(max_depth, available)) + 1)
        for width, depth in sorted(product(widths, depths), key=prod, reverse=True):
            offset, inset = (length - width) // 2, (available - depth) // 2
            for dx, dy in _CENTER_SHIFTS:
                is_inside = (
                    0 <= offset + dx <= length - width and 0 <= inset + dy <= available - depth
                )
                box = part.get_strip(side, offset + dx, width, inset + dy, depth)
                if (is_inside or dx == dy == 0) and self.space.try_place(kind, box, side):
                    return

    def place_back_to_back(self, kind: str, part: Box) -> None:
        """Place wall furniture as a free-standing double row."""
        _, width, depth = FURNITURE_TYPES[kind]
        part = self._inset_from_walls(part)
        side = _get_long_side(part)
        length, available = part.measure_side(side)
        rows = min(2, available // depth) if length > 2 else 0
        for row, back in zip(range(rows), (OPPOSITE_SIDES[side], side), strict=False):
            inset = (available - rows * depth) // 2 + row * depth
            self.space.try_place(
                kind, part.get_strip(side, 0, length - length % width, inset, depth), back
            )

    def place_aisles(self, kind: str, part: Box) -> None:
        """Place parallel rows with an aisle between them."""
        side = _get_long_side(part, is_rotated=min(part.width, part.height) > 4)
        length, available = part.measure_side(side)
        first = 1 if available % 2 == 0 and self.margin[side] else 0
        max_dead_ends = 1 if length < 5 else 0
        for inset in range(first, available, 2):
            for start, end in ((0, length), (1, length), (0, length - 1), (1, length - 1)):
                ends = (part.get_strip(side, offset, 1, inset, 1) for offset in (start - 1, end))
                dead_ends = sum(map(self.space.is_outside, ends))
                row = part.get_strip(side, start, end - start, inset, 1)
                if dead_ends <= max_dead_ends and self.space.try_place(kind, row, side):
                    break

    def place_seat_rows(self, kind: str, part: Box) -> None:
        """Place seats facing the head wall, with a central aisle if it fits."""
        # Equal margins, where space allows, align the aisle with the head wall.
        first, last = ADJACENT_SIDES[self.head]
        margin_difference = self.margin[last] - self.margin[first]
        length, available = part.measure_side(self.head)
        if length - abs(margin_difference) > 4:
            length -= abs(margin_difference)
            part = part.get_strip(self.head, max(0, margin_difference), length, 0, available)
        half = (length - 1) // 2
        for offset, width in [(0, half), (length - half, half)] if length > 4 else [(0, length)]:
            for rows in range(available, 0, -1):
                block = part.get_strip(self.head, offset, width, 0, rows)
                if self.space.try_place(kind, block, OPPOSITE_SIDES[self.head]):
                    break

    def place_islands(self, kind: str, part: Box) -> None:
        """Place a grid of separate fixtures."""
        _, width, depth = FURNITURE_TYPES[kind]
        part = self._inset_from_walls(part) if width == 1 else part
        side = _get_long_side(part)
        length, available = part.measure_side(side)
        gap = 2 if kind in ("pillars", "statues") else 1
        is_packed = kind in ("cubicles", "checkouts") or (width > 1 and length in (4, 6, 7))
        insets = _distribute_centered(available, depth, gap)
        for inset in insets[:1] if kind == "checkouts" else insets:
            for offset in _distribute_centered(length, width, 0 if is_packed else gap):
                self.space.try_place(kind, part.get_strip(side, offset, width, inset, depth), side)

    def _inset_from_walls(self, part: Box) -> Box:
        left, top = max(part.left, self.box.left + 1), max(part.top, self.box.top + 1)
        right, bottom = min(part.right, self.box.right - 1), min(part.bottom, self.box.bottom - 1)
        return Box(left, top, right, bottom)


def partition_box(box: Box, count: int) -> Iterator[Box]:
    """Split `box` into `count` parts separated by lanes, largest first."""
    side = _get_long_side(box)
    length, depth = box.measure_side(side)
    start = 0
    for remaining_count in reversed(range(count)):
        part_length = (
            max(2, (length - start) * 2 // (2 + remaining_count))
            if remaining_count
            else length - start
        )
        yield box.get_strip(side, start, part_length, 0, depth)
        start += part_length + 1


def _get_long_side(box: Box, *, is_rotated: bool = False) -> Side:
    return "north" if (box.width >= box.height) != is_rotated else "west"


def _find_runs(flags: Iterable[bool]) -> Iterator[tuple[int, int]]:
    """Yield the start and length of each run of true values."""
    start = 0
    for flag, run in groupby(flags):
        length = len(list(run))
        if flag:
            yield start, length
        start += length


def _distribute_centered(available: int, size: int, gap: int) -> range:
    """Return the start positions of as many items of `size` as fit, centered."""
    count = (available + gap) // (size + gap)
    first = (available - count * (size + gap) + gap) // 2
    return range(first, first + count * (size + gap), size + gap)
