"""Place the doors, stairs, entrances and exit of a building."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from random import Random

from glitchpress.generators.floorplan import doors
from glitchpress.generators.floorplan.areas import ADJACENT_SIDES, OPPOSITE_SIDES
from glitchpress.generators.floorplan.floors import Building
from glitchpress.generators.floorplan.links import Links
from glitchpress.generators.floorplan.topologies import AreaGraph
from glitchpress.schemas.floorplan import OUTSIDE, Door, DoorKind, Side, Square, Stairway

_MAX_SIDE_ENTRANCES = 2


@dataclass(slots=True)
class OpeningPlacer:
    """Collect the openings of `building`. `numbers` maps each area index to its room number."""

    graph: AreaGraph
    building: Building
    numbers: Mapping[int, int]
    rng: Random
    inner_doors: list[Door] = field(default_factory=list)
    stairways: list[Stairway] = field(default_factory=list)
    entrances: list[Door] = field(default_factory=list)
    exit: Door | None = None
    used_squares: set[Square] = field(default_factory=set)

    def place_all(self, links: Links, inward: Side) -> bool:
        """Place every opening that the topology needs; return whether all of them fit."""
        outward, flanks = OPPOSITE_SIDES[inward], ADJACENT_SIDES[inward]
        entrance = self._place_outer_door(0, (outward, *flanks, inward))
        if not entrance:
            return False
        self.entrances.append(entrance)
        areas, goal_index = self.graph.areas, self.graph.goal_index
        if self.graph.topology == "siege":
            self._place_side_entrances((inward, *flanks, outward))
            if len(self.entrances) == 1:
                return False
        if (
            goal_index
            and self.graph.topology in ("chase", "escort")
            and not areas[goal_index].level
        ):
            self.exit = self._place_outer_door(goal_index, (inward, *flanks, outward))
            if not self.exit:
                return False
        # Stairs come last, because they can move to avoid a door.
        pairs = sorted(
            links.required + links.loops, key=lambda pair: pair not in self.building.walls
        )
        return all(self._place_link(pair, pair in links.loops) for pair in pairs)

    def _place_outer_door(self, index: int, sides: Iterable[Side]) -> Door | None:
        area = self.graph.areas[index]
        wall = doors.find_outer_wall(self.building.floors[area.level], index, sides)
        if not wall:
            return None
        is_goal = index == self.graph.goal_index
        kind: DoorKind = "open" if area.is_outdoors and not is_goal else "door"
        rooms = (self.numbers[index], OUTSIDE)
        return doors.place_door(rooms, wall, kind, 1 if index else 2, self.used_squares, self.rng)

    def _place_side_entrances(self, sides: tuple[Side, ...]) -> None:
        """Add entrances on different sides, to the outermost areas at the entrance's level."""
        areas = self.graph.areas
        for index in reversed(range(len(areas))):
            is_eligible = index != self.graph.goal_index and areas[index].level == areas[0].level
            max_count = 1 + _MAX_SIDE_ENTRANCES if index else 2
            if is_eligible and len(self.entrances) < max_count:
                used_sides = {door.side for door in self.entrances}
                door = self._place_outer_door(index, [s for s in sides if s not in used_sides])
                self.entrances += [door] if door else []

    def _place_link(self, pair: doors.AreaPair, is_loop: bool) -> bool:
        near, far = (self.graph.areas[index] for index in pair)
        rooms = self.numbers[pair[0]], self.numbers[pair[1]]
        is_shortcut = is_loop and self.graph.topology == "chase"
        if near.level != far.level:
            kind: DoorKind = "crawl" if is_shortcut else "open"
            stairway = self.building.place_stairway(pair, rooms, kind, self.used_squares)
            self.stairways += [stairway] if stairway else []
            return stairway is not None
        kind, width = doors.choose_door_kind(near, far, is_loop, self.rng)
        if self.graph.goal_index in pair:
            kind, width = "door", 1
        elif is_shortcut:
            kind, width = "crawl", 1
        elif self.graph.topology == "investigation" and 1 in pair and far.zone != "back":
            kind, width = "open", 2
        wall = self.building.walls[pair]
        door = doors.place_door(rooms, wall, kind, width, self.used_squares, self.rng)
        self.inner_doors.append(door)
        return True


def lock_link[Link: (Door, Stairway)](link: Link, room_number: int) -> Link:
    """Return `link`, locked if it opens into room `room_number`."""
    return link._replace(kind="locked") if room_number in link.rooms else link
