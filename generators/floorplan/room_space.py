"""Track a room's floor during furnishing, and reject placements that block a path."""

from collections.abc import Iterable
from functools import lru_cache

from glitchpress.generators.floorplan.areas import OPPOSITE_SIDES, Box
from glitchpress.schemas.floorplan import Fixture, Side, Square
from glitchpress.schemas.furniture import PASSABLE_FURNITURE

# Square sets are bitmasks, so that a flood fill takes a few shifts.
# A blank border keeps rows apart and gives squares just outside the plan a bit too.
_ROW_BITS = 64
_ORIGIN_BIT = _ROW_BITS + 1
_MIN_OPEN_FRACTION = 0.36  # leaves space for a fight


def _encode_squares(squares: Iterable[Square]) -> int:
    return sum(1 << (y * _ROW_BITS + x + _ORIGIN_BIT) for x, y in set(squares))


@lru_cache(maxsize=8192)
def _encode_box(box: Box) -> int:
    left, top, right, bottom = box
    if left < -1 or top < -1:
        return 1  # a square that is in no room
    column = ((1 << (bottom - top) * _ROW_BITS) - 1) // ((1 << _ROW_BITS) - 1)
    return ((1 << (right - left)) - 1) * column << (top * _ROW_BITS + left + _ORIGIN_BIT)


class RoomSpace:
    """Track the empty, walkable and reserved squares of one room."""

    def __init__(
        self,
        box: Box,
        squares: frozenset[Square],
        access_squares: Iterable[Square],
        min_open_squares: int = 0,
    ) -> None:
        self._min_open_squares = max(min_open_squares, _MIN_OPEN_FRACTION * len(squares))
        self.box = box
        self.squares = sorted(squares)
        self.fixtures: list[Fixture] = []
        self._room = self._empty = self._walkable = _encode_squares(squares)
        self._door_squares = self._room & _encode_squares(
            square for square in access_squares if square in squares
        )
        self._reserved = self._door_squares
        self._unmarked = room = self._room  # bare floor or road, where a number may be printed
        interior = room & room << 1 & room >> 1 & room << _ROW_BITS & room >> _ROW_BITS
        self._label_candidates = interior & ~self._door_squares or room

    def is_free(self, box: Box, kind: str = "") -> bool:
        """Return whether `box` is empty and unreserved; a road may cover reserved squares."""
        free = self._empty if kind == "road" else self._empty & ~self._reserved
        return not _encode_box(box) & ~free

    def count_fixtures(self, kind: str) -> int:
        """Return the number of placed fixtures of `kind`."""
        return sum(fixture.kind == kind for fixture in self.fixtures)

    def is_outside(self, box: Box) -> bool:
        """Return whether all of `box` is outside the room."""
        return not _encode_box(box) & self._room

    def has_door(self, box: Box) -> bool:
        """Return whether `box` contains a square next to a door."""
        return bool(_encode_box(box) & self._door_squares)

    def get_empty_fraction(self) -> float:
        """Return the fraction of the floor with no furniture."""
        return self._empty.bit_count() / len(self.squares)

    def try_place(self, kind: str, box: Box, back: Side, *, lane: Box | None = None) -> bool:
        """Place a fixture and reserve `lane`, unless that blocks a path; return success."""
        if box.width < 1 or box.height < 1 or not self.is_free(box, kind):
            return False
        bits = _encode_box(box)
        clear = _encode_box(lane) if lane else 0
        unmarked = self._unmarked if kind == "road" else self._unmarked & ~bits
        walkable = self._walkable if kind in PASSABLE_FURNITURE else self._walkable & ~bits
        reached = self._flood_fill(walkable)
        if (
            (self._door_squares | clear) & ~reached
            or (self._reserved & walkable) & ~reached
            or reached.bit_count() < self._min_open_squares
            or not reached & unmarked & self._label_candidates
        ):
            return False
        self._walkable, self._unmarked = walkable, unmarked
        self._empty &= ~bits
        self._reserved |= clear
        self.fixtures.append(Fixture(kind, *box[:2], box.width, box.height, OPPOSITE_SIDES[back]))
        return True

    def _flood_fill(self, walkable: int) -> int:
        reached, previous = self._door_squares & -self._door_squares, 0
        while reached != previous:
            previous = reached
            reached |= (
                reached << 1 | reached >> 1 | reached << _ROW_BITS | reached >> _ROW_BITS
            ) & walkable
        return reached

    def find_label_square(self) -> Square:
        """Return the square with the most open neighbors, preferring the center."""
        clear = self._flood_fill(self._walkable) & self._unmarked & ~self._door_squares
        allowed = clear & self._label_candidates
        block = _encode_box(Box(-1, -1, 2, 2))
        doubled_center_x, doubled_center_y = (
            self.box.left + self.box.right - 1,
            self.box.top + self.box.bottom - 1,
        )

        def score_square(square: Square) -> float:
            x, y = square
            window = block << (y * _ROW_BITS + x)
            if not allowed >> (y * _ROW_BITS + x + _ORIGIN_BIT) & 1:
                return -999
            empty, inside = window & clear & self._empty, window & self._room
            center_distance = abs(2 * x - doubled_center_x) + abs(2 * y - doubled_center_y)
            return empty.bit_count() + inside.bit_count() - center_distance / 4

        return max(self.squares, key=score_square)
