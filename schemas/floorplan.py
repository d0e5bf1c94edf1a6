"""Define a floor plan on a grid of squares, for any game. The origin is top left."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, Self

from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation

type Square = tuple[int, int]
type Side = Literal["north", "east", "south", "west"]
type DoorKind = Literal["door", "open", "locked", "crawl"]
type BoundaryType = Literal["wall", "fence", "hedge"]
type MarkerKind = Literal["enemy", "hazard", "npc", "clue", "goal"]
type PlanStyle = Literal["modern", "dungeon", "cave"]

SIDE_OFFSETS: Mapping[Side, Square] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
OUTSIDE = 0
STAIRWAY_SIZE = 2  # the width and height of each end, in squares
# The character for each room number in `floor` rows; a dot is outside.
ROOM_SYMBOLS = ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Room(NamedTuple):
    """Hold one numbered area of a floor plan."""

    number: int
    name: str
    squares: frozenset[Square]
    label_square: Square  # where its number is printed
    edge: BoundaryType = "wall"
    level: int = 0  # negative below ground
    has_windows: bool = True

    @property
    def is_outdoors(self) -> bool:
        return self.edge != "wall"


class Door(NamedTuple):
    """Describe an opening in one side of a square, extending `width` squares east or south."""

    rooms: tuple[int, int]  # the square's room, then the room beyond or OUTSIDE
    x: int
    y: int
    side: Side
    kind: DoorKind = "door"
    width: int = 1

    def list_crossings(self) -> list[tuple[Square, Square]]:
        """Return each pair of squares that the door connects, near square first."""
        dx, dy = SIDE_OFFSETS[self.side]
        near = ((self.x + i * abs(dy), self.y + i * abs(dx)) for i in range(self.width))
        return [((x, y), (x + dx, y + dy)) for x, y in near]


class Stairway(NamedTuple):
    """Describe stairs between two floors by the top left square of each end."""

    rooms: tuple[int, int]
    x: int
    y: int
    to_x: int
    to_y: int
    kind: DoorKind = "open"

    def list_squares(self, end_index: int) -> list[Square]:
        """Return the squares of the end in room `rooms[end_index]`."""
        x, y = ((self.x, self.y), (self.to_x, self.to_y))[end_index]
        return [(x + i, y + j) for j in range(STAIRWAY_SIZE) for i in range(STAIRWAY_SIZE)]


class Marker(NamedTuple):
    """Describe a symbol on one square of the GM's map."""

    kind: MarkerKind
    x: int
    y: int
    label: str = ""


class Fixture(NamedTuple):
    """Describe a rectangle filled with one kind of furniture, such as a row of lockers."""

    kind: str
    x: int
    y: int
    width: int
    height: int
    facing: Side = "south"

    def list_squares(self) -> list[Square]:
        """Return the squares that the fixture covers."""
        return [(self.x + i, self.y + j) for j in range(self.height) for i in range(self.width)]


class GlitchZone(NamedTuple):
    """Describe the center of the glitch and its radius in squares."""

    x: int
    y: int
    reach: int


class FloorPlan(NamedTuple):
    """Hold the rooms, doors and furniture of a site. Its floors lie side by side."""

    width: int
    height: int
    rooms: tuple[Room, ...]
    doors: tuple[Door, ...]
    fixtures: tuple[Fixture, ...] = ()
    glitch: GlitchZone | None = None
    entrance: Door | None = None
    side_entrances: tuple[Door, ...] = ()
    exit: Door | None = None
    stairways: tuple[Stairway, ...] = ()
    markers: tuple[Marker, ...] = ()
    style: PlanStyle = "modern"

    def list_links(self) -> tuple[Door | Stairway, ...]:
        """Return the doors and stairways between rooms."""
        return (*self.doors, *self.stairways)

    def list_entrances(self) -> tuple[Door, ...]:
        """Return the doors that lead in from outside, the main entrance first."""
        return tuple(filter(None, (self.entrance, *self.side_entrances)))

    def list_outer_doors(self) -> tuple[Door, ...]:
        """Return the entrances and the exit."""
        return tuple(filter(None, (*self.list_entrances(), self.exit)))

    def list_exits(self, number: int) -> tuple[int, ...]:
        """Return the numbers of the rooms that share a door or stairway with room `number`."""
        links = (link for link in self.list_links() if number in link.rooms)
        return tuple(sorted({room for link in links for room in link.rooms} - {number}))

    def map_squares_to_rooms(self) -> dict[Square, int]:
        """Return the room number of each square, sorted within each room."""
        return {square: room.number for room in self.rooms for square in sorted(room.squares)}

    def to_data(self) -> dict[str, Any]:
        """Serialize the plan in the format of plan.schema.json."""
        floor = self.map_squares_to_rooms()
        data = {
            "floor": [
                "".join(ROOM_SYMBOLS[floor.get((x, y), OUTSIDE)] for x in range(self.width))
                for y in range(self.height)
            ],
            "rooms": [_serialize_room(room) for room in self.rooms],
            "entrance": self.entrance and _serialize_door(self.entrance),
            "doors": [_serialize_door(door) for door in self.doors],
            "furniture": [fixture._asdict() for fixture in self.fixtures],
            "glitch": self.glitch and self.glitch._asdict(),
            "side_entrances": [_serialize_door(door) for door in self.side_entrances],
            "exit": self.exit and _serialize_door(self.exit),
            "stairs": [_serialize_door(stairway) for stairway in self.stairways],
            "markers": [marker._asdict() for marker in self.markers],
            "style": self.style != "modern" and self.style,
        }
        return {key: value for key, value in data.items() if value}

    @classmethod
    def from_data(
        cls, data: Mapping[str, Any], source_location: SourceLocation | None = None
    ) -> Self:
        """Parse schema-valid `data`, raising ContentError for impossible geometry."""
        rows = data["floor"]
        floor = {
            (x, y): ROOM_SYMBOLS.index(symbol)
            for y, row in enumerate(rows)
            for x, symbol in enumerate(row)
            if symbol != "."
        }
        plan = cls(
            width=max(map(len, rows)),
            height=len(rows),
            rooms=tuple(_parse_room(n, room, floor) for n, room in enumerate(data["rooms"], 1)),
            doors=tuple(_parse_door(door, floor) for door in data.get("doors", ())),
            fixtures=tuple(Fixture(**fixture) for fixture in data.get("furniture", ())),
            glitch=GlitchZone(**data["glitch"]) if "glitch" in data else None,
            entrance=_parse_door(data["entrance"], floor) if "entrance" in data else None,
            side_entrances=tuple(
                _parse_door(door, floor) for door in data.get("side_entrances", ())
            ),
            exit=_parse_door(data["exit"], floor) if "exit" in data else None,
            stairways=tuple(_parse_stairway(stairs, floor) for stairs in data.get("stairs", ())),
            markers=tuple(Marker(**marker) for marker in data.get("markers", ())),
            style=data.get("style", "modern"),
        )
        if errors := list(_validate_geometry(plan, floor)):
            raise ContentError(
                *(Diagnostic(source_location, f"in the plan, {error}") for error in errors)
            )
        return plan


def _serialize_room(room: Room) -> dict[str, Any]:
    x, y = room.label_square
    data: dict[str, Any] = {"name": room.name, "x": x, "y": y, "edge": room.edge}
    if room.level:
        data["level"] = room.level
    if not room.has_windows:
        data["windows"] = False
    return data


def _serialize_door(door: Door | Stairway) -> dict[str, Any]:
    return {key: value for key, value in door._asdict().items() if key != "rooms"}


def _parse_room(number: int, data: Mapping[str, Any], floor: Mapping[Square, int]) -> Room:
    squares = frozenset(square for square, room_number in floor.items() if room_number == number)
    edge, level, has_windows = (
        data.get("edge", "wall"),
        data.get("level", 0),
        data.get("windows", True),
    )
    return Room(number, data["name"], squares, (data["x"], data["y"]), edge, level, has_windows)


def _parse_stairway(data: Mapping[str, Any], floor: Mapping[Square, int]) -> Stairway:
    near, far = (data["x"], data["y"]), (data["to_x"], data["to_y"])
    return Stairway((floor.get(near, OUTSIDE), floor.get(far, OUTSIDE)), **data)


def _parse_door(data: Mapping[str, Any], floor: Mapping[Square, int]) -> Door:
    near, far = Door((OUTSIDE, OUTSIDE), **data).list_crossings()[0]
    return Door((floor.get(near, OUTSIDE), floor.get(far, OUTSIDE)), **data)


def _validate_geometry(plan: FloorPlan, floor: Mapping[Square, int]) -> Iterator[str]:
    """Yield a message for each part of `plan` that does not agree with `floor`."""
    for number in sorted(set(floor.values()) - {room.number for room in plan.rooms}):
        yield f"`floor` has a room {ROOM_SYMBOLS[number]} that `rooms` does not list. Add it there."
    for room in plan.rooms:
        if room.label_square not in room.squares:
            symbol = ROOM_SYMBOLS[room.number]
            yield f"the number of '{room.name}' is not on a square marked {symbol}."
    outer_doors = plan.list_outer_doors()
    for door in (*plan.doors, *outer_doors):
        sides = {(floor.get(a, OUTSIDE), floor.get(b, OUTSIDE)) for a, b in door.list_crossings()}
        near, far = door.rooms
        position = f"on the {door.side} side of x {door.x}, y {door.y}"
        if any(door is outer_door for outer_door in outer_doors):
            name = "exit" if door is plan.exit else "entrance"
            if len(sides) > 1 or near == OUTSIDE or far != OUTSIDE:
                yield f"the {name} {position} does not lead outside. Move it to an outer wall."
        elif len(sides) > 1 or near == far or OUTSIDE in door.rooms:
            yield f"the door {position} does not join two rooms. Move it to a wall that they share."
    occupied: set[Square] = set()
    for fixture in plan.fixtures:
        squares = fixture.list_squares()
        room_numbers = {floor.get(square, OUTSIDE) for square in squares}
        position = f"'{fixture.kind}' at x {fixture.x}, y {fixture.y}"
        if len(room_numbers) > 1 or OUTSIDE in room_numbers:
            yield f"{position} crosses a wall or is outside. Keep it within one room."
        elif not occupied.isdisjoint(squares):
            yield f"{position} overlaps other furniture. Move one of them."
        occupied.update(squares)
    if plan.glitch and (plan.glitch.x, plan.glitch.y) not in floor:
        yield "the glitch starts outside. Move it into a room."
    for marker in plan.markers:
        if (marker.x, marker.y) not in floor:
            yield f"the marker at x {marker.x}, y {marker.y} is outside. Move it into a room."
    yield from _validate_stairways(plan, floor)


def _validate_stairways(plan: FloorPlan, floor: Mapping[Square, int]) -> Iterator[str]:
    levels = {room.number: room.level for room in plan.rooms}
    for stairway in plan.stairways:
        position = f"the stairs at x {stairway.x}, y {stairway.y}"
        is_inside = all(
            floor.get(square) == number
            for end_index, number in enumerate(stairway.rooms)
            for square in stairway.list_squares(end_index)
        )
        if not is_inside:
            yield f"{position} cross a wall or are outside. Each end needs 2 by 2 squares."
        elif levels.get(stairway.rooms[0]) == levels.get(stairway.rooms[1]):
            yield f"{position} join rooms with the same `level`. Change the level of one."
