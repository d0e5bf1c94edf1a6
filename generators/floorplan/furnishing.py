"""Furnish a room: aisles in rows, machines along walls, pews facing the altar."""

from collections.abc import Collection
from itertools import product
from random import Random

from glitchpress.generators.floorplan.areas import ADJACENT_SIDES, AreaSpec, Box
from glitchpress.generators.floorplan.furniture_patterns import FurnitureArranger, partition_box
from glitchpress.generators.floorplan.room_space import RoomSpace
from glitchpress.schemas.floorplan import Fixture, Side, Square
from glitchpress.schemas.furniture import FURNITURE_TYPES, PASSABLE_FURNITURE

_INTERIOR_PATTERNS = {
    "centre": FurnitureArranger.place_centered,
    "aisles": FurnitureArranger.place_aisles,
    "ranks": FurnitureArranger.place_seat_rows,
    "islands": FurnitureArranger.place_islands,
}
_FREE_STANDING = ("cars", "washers", "lockers", "bookcases", "arcade", "chairs", "workbenches")
_BARRIERS = ("turnstiles", "booths")
_STACKED = ("pallets", "crates", "barrels", "tyres")
_MAX_ROW_LENGTHS = {
    "kitchen": 2,
    "sofas": 2,
    "benches": 1,
    "machines": 3,
    "bins": 3,
    "sinks": 3,
    "chests": 2,
}
_POSITION_NOISE = {"reeds": 30, "trees": 14, "rubble": 20, "wrecks": 20, "boats": 20}
# Furniture is added while the empty fraction of the floor exceeds these.
_MAX_EMPTY_INDOORS, _MAX_EMPTY_OUTDOORS = 0.68, 0.56


def furnish_room(
    area: AreaSpec,
    box: Box,
    squares: frozenset[Square],
    access_squares: Collection[Square],
    entry_side: Side,
    rng: Random,
    min_open_squares: int = 0,
) -> tuple[list[Fixture], Square] | None:
    """Return fixtures of every listed kind and the label square, or None if a kind cannot fit.

    `access_squares`, which are at doors and on stairs, stay clear and connected.
    """
    kinds = list(dict.fromkeys(area.furniture))
    reserved_kinds: list[str] = []  # placed first, because an earlier pass left no space for them
    for shrink in (0, 0, 1, 1, 2, 2):
        space = RoomSpace(box, squares, access_squares, min_open_squares)
        for kind in reserved_kinds:
            _scatter(space, kind, 1, rng, shrink)
        _arrange_furniture(space, area, kinds, entry_side, rng)
        missing_kinds = [kind for kind in kinds if not space.count_fixtures(kind)]
        if not missing_kinds:
            return space.fixtures, space.find_label_square()
        reserved_kinds += [kind for kind in missing_kinds if kind not in reserved_kinds]
    return None


def _arrange_furniture(
    space: RoomSpace, area: AreaSpec, kinds: list[str], entry_side: Side, rng: Random
) -> None:
    """Fill `space` with `kinds`, of which the first has priority."""
    box, squares = space.box, frozenset(space.squares)
    arranger = FurnitureArranger(space, box, rng)
    for kind in sorted(
        _filter_by_arrangement(kinds, "across"), key=lambda kind: kind not in _BARRIERS
    ):
        arranger.place_across(kind, entry_side)
    for kind in _filter_by_arrangement(kinds, "head"):
        if not space.count_fixtures(kind):
            arranger.place_at_head(kind)
    _furnish_walls_and_interior(arranger, kinds)
    if kinds and kinds[0] in _STACKED:
        arranger.place_back_to_back(kinds[0], arranger.get_interior())
    for shrink, kind in product((0, 1), kinds):  # the map key may mention any of them
        if not space.count_fixtures(kind):
            _scatter(space, kind, 1, rng, shrink)
    if wing := _find_wing(box, squares):
        centered_kinds = _filter_by_arrangement(kinds, "centre")
        _furnish_walls_and_interior(
            FurnitureArranger(space, wing, rng),
            [kind for kind in kinds if kind not in centered_kinds],
        )
    repeated = sorted(
        _filter_by_arrangement(kinds, "walls", "strewn"), key=lambda kind: kind != "trees"
    )
    for kind in repeated * 2:
        is_full = space.get_empty_fraction() < (
            _MAX_EMPTY_OUTDOORS if area.is_outdoors else _MAX_EMPTY_INDOORS
        )
        if is_full and kind not in PASSABLE_FURNITURE:
            continue
        if FURNITURE_TYPES[kind].arrangement == "strewn":
            squares_per_item = (
                9 if kind in ("reeds", "bushes") else 16 * FURNITURE_TYPES[kind].width
            )
            _scatter(space, kind, 1 + len(squares) // squares_per_item, rng)
        elif space.count_fixtures(kind) < 1 + len(squares) // 30 + (kind == kinds[0]):
            arranger.place_along_wall(kind, _get_max_row_length(kind, kinds))
    if (
        kinds
        and kinds[0] in _FREE_STANDING
        and not _filter_by_arrangement(kinds, *_INTERIOR_PATTERNS)
    ):
        arranger.place_back_to_back(kinds[0], arranger.get_interior())


def _filter_by_arrangement(kinds: list[str], *arrangements: str) -> list[str]:
    return [kind for kind in kinds if FURNITURE_TYPES[kind].arrangement in arrangements]


def _get_max_row_length(kind: str, kinds: list[str]) -> int:
    return _MAX_ROW_LENGTHS.get(kind, 9 if kind == kinds[0] else 4)


def _furnish_walls_and_interior(arranger: FurnitureArranger, kinds: list[str]) -> None:
    interior_kinds, wall_kinds = (
        _filter_by_arrangement(kinds, *_INTERIOR_PATTERNS),
        _filter_by_arrangement(kinds, "walls"),
    )
    if has_colonnade := "pillars" in interior_kinds and len(interior_kinds) > 1:
        interior_kinds.remove("pillars")
        arranger.margin.update(
            {side: max(1, arranger.margin[side]) for side in ADJACENT_SIDES[arranger.head]}
        )
    deferred_kinds = [kind for kind in wall_kinds if interior_kinds and kind != kinds[0]]
    for kind in wall_kinds:
        if kind not in deferred_kinds:
            arranger.place_along_wall(kind, _get_max_row_length(kind, kinds))
    empty_sides = [
        side
        for side in arranger.sides
        if not arranger.margin[side] and arranger.box.measure_side(side)[1] > 5
    ]
    if deferred_kinds and empty_sides:
        arranger.margin[empty_sides[0]] = 2  # reserve a wall for them
    for kind, part in zip(
        interior_kinds, partition_box(arranger.get_interior(), len(interior_kinds)), strict=True
    ):
        _INTERIOR_PATTERNS[FURNITURE_TYPES[kind].arrangement](arranger, kind, part)
    for kind in _filter_by_arrangement(interior_kinds, "aisles") * 2:
        if (
            arranger.space.count_fixtures(kind) < 2
            and arranger.space.get_empty_fraction() > _MAX_EMPTY_INDOORS
        ):
            arranger.place_along_wall(kind, 9)  # a corridor has no interior for aisles
    for kind in deferred_kinds:
        arranger.place_along_wall(kind, _get_max_row_length(kind, kinds))
    if has_colonnade:
        arranger.place_colonnade("pillars")


def _find_wing(box: Box, squares: frozenset[Square]) -> Box | None:
    """Return the second rectangle of an L-shaped room, if it has at least 9 squares."""
    remaining_squares = squares.difference(box.list_squares())
    if len(remaining_squares) < 9:
        return None
    columns, rows = zip(*remaining_squares, strict=True)
    wing = Box(min(columns), min(rows), max(columns) + 1, max(rows) + 1)
    return wing if wing.width * wing.height == len(remaining_squares) else None


def _scatter(space: RoomSpace, kind: str, max_count: int, rng: Random, shrink: int = 0) -> None:
    """Place up to `max_count` single items, from the walls inward."""
    arrangement, width, depth = FURNITURE_TYPES[kind]
    width, depth = max(1, width - shrink), max(1, depth - shrink)
    box = space.box
    doubled_center_x, doubled_center_y = box.left + box.right - width, box.top + box.bottom - depth
    noise = _POSITION_NOISE.get(kind, 7 if arrangement == "strewn" else 0)

    def compute_center_distance(square: Square) -> float:
        return (
            abs(2 * square[0] - doubled_center_x)
            + abs(2 * square[1] - doubled_center_y)
            + rng.random() * noise
        )

    for x, y in sorted(space.squares, key=compute_center_distance, reverse=True):
        end: Side = "north" if 2 * y <= doubled_center_y else "south"
        flank: Side = "west" if 2 * x <= doubled_center_x else "east"
        upright, rotated = Box(x, y, x + width, y + depth), Box(x, y, x + depth, y + width)
        if space.try_place(kind, upright, end) or (
            width != depth and space.try_place(kind, rotated, flank)
        ):
            max_count -= 1
        if not max_count:
            return
