"""Find the walls that areas share, and place doors in them. Index 0 is the entrance area."""

from collections.abc import Iterable, Mapping
from random import Random

from glitchpress.generators.floorplan.areas import OPPOSITE_SIDES, AreaSpec
from glitchpress.schemas.floorplan import SIDE_OFFSETS, Door, DoorKind, Side, Square

type AreaPair = tuple[int, int]
# A straight wall segment: the squares along it, and which side of them it is on.
type Wall = tuple[list[Square], Side]


def find_shared_walls(floor: Mapping[Square, int]) -> dict[AreaPair, Wall]:
    """Return the longest wall between each pair of adjacent areas, on the lower index's side."""
    faces: dict[tuple[AreaPair, Side], list[Square]] = {}
    sides: tuple[tuple[Side, int, int], ...] = (("east", 1, 0), ("south", 0, 1))
    for side, dx, dy in sides:
        for (x, y), near in floor.items():
            far = floor.get((x + dx, y + dy), near)
            if near < far:
                faces.setdefault(((near, far), side), []).append((x, y))
            elif far < near:
                faces.setdefault(((far, near), OPPOSITE_SIDES[side]), []).append((x + dx, y + dy))
    walls: dict[AreaPair, Wall] = {}
    for (pair, side), squares in faces.items():
        segment = _find_longest_segment(squares, side)
        if pair not in walls or len(segment) > len(walls[pair][0]):
            walls[pair] = (segment, side)
    return walls


def _find_longest_segment(squares: Iterable[Square], side: Side) -> list[Square]:
    dx, dy = SIDE_OFFSETS[side]
    ending_at: dict[Square, list[Square]] = {}
    for x, y in sorted(squares):
        ending_at[x, y] = [*ending_at.pop((x - abs(dy), y - abs(dx)), []), (x, y)]
    return max(ending_at.values(), key=len, default=[])


def compute_door_distances(links: Iterable[AreaPair]) -> dict[int, int]:
    """Return the number of doors between the entrance and each reachable area."""
    directed_links = [link for a, b in links for link in ((a, b), (b, a))]
    distances, queue = {0: 0}, [0]
    for area in queue:
        for near, far in directed_links:
            if near == area and far not in distances:
                distances[far] = distances[near] + 1
                queue.append(far)
    return distances


def choose_door_kind(
    a: AreaSpec, b: AreaSpec, is_loop_link: bool, rng: Random
) -> tuple[DoorKind, int]:
    """Return a door kind and width. Only a loop link can be a crawlway."""
    is_public = "back" not in (a.zone, b.zone)
    is_spacious = "small" not in (a.size, b.size)
    if is_loop_link and not is_public and not a.prefers_adjacent(b) and rng.random() < 0.35:
        return "crawl", 1
    if a.is_outdoors and b.is_outdoors:
        return ("open", 2) if is_public or rng.random() < 0.5 else ("door", 1)
    if a.is_outdoors == b.is_outdoors and is_public and is_spacious and rng.random() < 0.6:
        return "open", rng.choice((2, 3))
    return "door", 2 if is_spacious and (is_public or rng.random() < 0.3) else 1


def place_door(
    rooms: AreaPair, wall: Wall, kind: DoorKind, width: int, used_squares: set[Square], rng: Random
) -> Door:
    """Place a door in `wall`, away from corners and `used_squares`, which it updates."""
    squares, side = wall
    width = max(1, min(width, len(squares) - 2))
    last_start = len(squares) - width
    # Wide doors are centred; single ones keep near a corner and leave the wall for furniture.
    ideal_start = last_start / 2 if width > 1 else rng.choice((1, last_start - 1))
    starts = sorted(range(last_start + 1), key=lambda start: abs(start - ideal_start))
    doors = [Door(rooms, *squares[start], side, kind, width) for start in starts]
    door = next(
        (door for door in doors if used_squares.isdisjoint(list_door_squares(door))), doors[0]
    )
    used_squares.update(list_door_squares(door))
    return door


def list_door_squares(door: Door) -> list[Square]:
    """Return the squares on both sides of `door`."""
    return [square for crossing in door.list_crossings() for square in crossing]


def find_outer_wall(
    floor: Mapping[Square, int], area_index: int, sides: Iterable[Side]
) -> Wall | None:
    """Return a wall of an area with a clear path to the map edge, on the first of `sides`."""
    squares = [square for square, index in floor.items() if index == area_index]
    clear_distance = max(map(max, floor)) + 1
    for side in sides:
        dx, dy = SIDE_OFFSETS[side]
        exposed = (
            (x, y)
            for x, y in squares
            if not any((x + dx * step, y + dy * step) in floor for step in range(1, clear_distance))
        )
        if len(segment := _find_longest_segment(exposed, side)) > 2:
            return segment, side
    return None
