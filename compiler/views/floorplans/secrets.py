"""Derive the players' version of a floor plan."""

from glitchpress.schemas.floorplan import SIDE_OFFSETS, Door, FloorPlan, Room


def remove_secrets(plan: FloorPlan) -> FloorPlan:
    """Return `plan` without its markers, glitch, locks, crawlways and room names."""
    rooms = plan.rooms
    if plan.style == "dungeon":
        for door in plan.doors:
            if door.kind == "crawl":
                rooms = tuple(_remove_dead_end(room, door) for room in rooms)
    return plan._replace(
        rooms=tuple(room._replace(name="") for room in rooms),
        doors=_disguise_doors(*plan.doors),
        entrance=next(iter(_disguise_doors(plan.entrance)), None),
        side_entrances=_disguise_doors(*plan.side_entrances),
        exit=next(iter(_disguise_doors(plan.exit)), None),
        stairways=tuple(
            stairway._replace(kind="open")
            for stairway in plan.stairways
            if stairway.kind != "crawl"
        ),
        markers=(),
        glitch=None,
    )


def _disguise_doors(*doors: Door | None) -> tuple[Door, ...]:
    """Return `doors` without crawlways, and with locked doors as plain ones."""
    return tuple(
        door._replace(kind="door") if door.kind == "locked" else door
        for door in doors
        if door and door.kind != "crawl"
    )


def _remove_dead_end(room: Room, door: Door) -> Room:
    """Remove the corridor of `room` that leads only to `door`, which it would reveal."""
    squares = set(room.squares)
    ends = squares.intersection(door.list_crossings()[0])
    while len(ends) == 1:
        x, y = ends.pop()
        ends = squares & {(x + dx, y + dy) for dx, dy in SIDE_OFFSETS.values()}
        if len(ends) == 1:
            squares.remove((x, y))
    return room._replace(squares=frozenset(squares))
