"""Route corridors and tunnels through the rock between rooms."""

from collections.abc import Iterable, Mapping
from heapq import heapify, heappop, heappush
from random import Random
from typing import NamedTuple

from glitchpress.generators.floorplan.areas import OPPOSITE_SIDES, Box
from glitchpress.schemas.floorplan import SIDE_OFFSETS, Side, Square

_MAX_LENGTH = 16
_TURN_COST = 2
_MEANDER_COST = 3  # of a cave tunnel's step that does not turn


class Chamber(NamedTuple):
    """Hold a room's bounding box and its squares, without its corridors."""

    box: Box
    squares: frozenset[Square]


def expand_squares(squares: Iterable[Square]) -> set[Square]:
    """Return `squares` and the squares that touch them, diagonally too."""
    widened = {(column, y) for x, y in squares for column in (x - 1, x, x + 1)}
    return {(x, row) for x, y in widened for row in (y - 1, y, y + 1)}


def _find_ports(chamber: Chamber, floor: Mapping[Square, int], is_cave: bool) -> dict[Square, Side]:
    """Map each square where a tunnel can leave `chamber` to its outward direction."""
    ports = {}
    for x, y in sorted(chamber.squares):
        for side, (dx, dy) in SIDE_OFFSETS.items():
            port = x + dx, y + dy
            if port in floor:
                continue
            touched = floor.keys() & Box(*port, x + dx + 1, y + dy + 1).grow(1).list_squares()
            wall = {(x, y), (x + dy, y + dx), (x - dy, y - dx)}
            if touched <= chamber.squares and (is_cave or touched == wall):
                ports[port] = side
    return ports


def route_tunnel(
    start: Chamber,
    end: Chamber,
    floor: Mapping[Square, int],
    bounds: Box,
    is_cave: bool,
    rng: Random,
) -> tuple[list[Square], Side] | None:
    """Return a path that touches no other floor and the direction in which it enters `end`."""
    start_ports, end_ports = (_find_ports(chamber, floor, is_cave) for chamber in (start, end))
    blocked = expand_squares(floor)
    left, top, right, bottom = end.box

    def estimate_length(square: Square) -> int:
        x, y = square
        return max(0, left - x - 1, x - right) + max(0, top - y - 1, y - bottom)

    queue = [
        (rng.random() * 4 + estimate_length(port), [port], side)
        for port, side in start_ports.items()
    ]
    heapify(queue)
    visited: set[tuple[Square, Side]] = set()
    while queue:
        cost, path, heading = heappop(queue)
        x, y = square = path[-1]
        is_inside = bounds.left <= x < bounds.right and bounds.top <= y < bounds.bottom
        remaining_length = estimate_length(square)
        if (
            (square, heading) in visited
            or not is_inside
            or len(path) + remaining_length > _MAX_LENGTH
        ):
            continue
        visited.add((square, heading))
        if square in end_ports:
            return path, OPPOSITE_SIDES[end_ports[square]]
        for side, (dx, dy) in SIDE_OFFSETS.items():
            step = x + dx, y + dy
            if step in path or (step in blocked and step not in end_ports):
                continue
            is_turn = side != heading
            penalty = (
                _MEANDER_COST * rng.random() * (not is_turn) if is_cave else _TURN_COST * is_turn
            )
            step_cost = 1 + penalty + estimate_length(step) - remaining_length
            heappush(queue, (cost + step_cost, [*path, step], side))
    return None
