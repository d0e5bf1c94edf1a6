"""Generate a numbered and furnished floor plan from a list of areas."""

from collections.abc import Callable, Sequence
from random import Random

from glitchpress.generators.floorplan import doors, footprint
from glitchpress.generators.floorplan.areas import AreaSpec
from glitchpress.generators.floorplan.floors import Building, assemble_building
from glitchpress.generators.floorplan.furnishing import furnish_room
from glitchpress.generators.floorplan.links import Links, choose_links
from glitchpress.generators.floorplan.openings import OpeningPlacer, lock_link
from glitchpress.generators.floorplan.topologies import (
    GRAPH_BUILDERS,
    AreaGraph,
    Topology,
    build_area_graph,
)
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.floorplan import BoundaryType, Fixture, FloorPlan, GlitchZone, Room, Side

_MIN_GOAL_OPEN_SQUARES = 18  # open squares in the goal: a party, its enemies and room to move
_MIN_GOAL_SQUARES = _MIN_GOAL_OPEN_SQUARES + 8
_PREFERRED_WIDTH = 27
_MAX_ATTEMPTS = 3000
_SHRINK_PERIOD = 25  # attempts after which the areas return to their full size
_ENTRY_DIRECTIONS: tuple[Side, ...] = ("north", "north", "north", "east", "west")
_GREENERY = frozenset({"trees", "bushes", "reeds", "plots", "graves", "pond", "fountain", "swings"})


def generate_floor_plan(
    areas: Sequence[AreaSpec],
    goal: str,
    seed: Seed,
    *,
    locked: bool,
    corruption: int,
    topology: Topology = "exploration",
) -> tuple[FloorPlan, dict[str, int]]:
    """Return a floor plan and each area's room number, from the entrance (1) to the goal (last).

    `locked` locks the goal's doors and removes its windows, and `corruption` sets the glitch's
    radius; neither moves walls or furniture. docs/maps.md describes each `topology`.
    """
    entrances = [area for area in areas if area.zone == "entrance"]
    goals = [area for area in areas if area.id == goal and area.zone != "entrance"]
    if not 4 <= len(areas) <= 8 or len(entrances) != 1 or len(goals) != 1:
        raise ValueError("A plan takes 4 to 8 areas: one entrance, a goal and others.")
    if topology not in GRAPH_BUILDERS:
        raise ValueError(f"topology is {topology!r}; expected one of {', '.join(GRAPH_BUILDERS)}.")
    rng = (seed / "plan").create_random()
    others = [area for area in areas if area not in entrances + goals]
    goal_area = goals[0]._replace(size="medium") if goals[0].size == "small" else goals[0]
    plan, numbers = search_layouts(
        lambda: build_area_graph(topology, entrances[0], others, goal_area, rng), rng
    )
    if plan.glitch:
        plan = plan._replace(glitch=plan.glitch._replace(reach=plan.glitch.reach + corruption))
    return _lock_goal(plan) if locked else plan, numbers


def search_layouts(
    create_graph: Callable[[], AreaGraph], rng: Random
) -> tuple[FloorPlan, dict[str, int]]:
    """Retry with smaller areas until a layout is valid; return it and each area's number."""
    for attempt in range(_MAX_ATTEMPTS):
        graph = create_graph()
        inward = rng.choice(_ENTRY_DIRECTIONS)
        boxes = footprint.place_boxes(graph, inward, 0.98 ** (attempt % _SHRINK_PERIOD), rng)
        if not boxes:
            continue
        building = assemble_building(graph.areas, boxes, rng)
        if graph.goal_index and len(building.get_squares(graph.goal_index)) < _MIN_GOAL_SQUARES:
            continue
        # Floors side by side print small, so the first attempts accept only a narrow plan.
        width = max(box.right for box in building.boxes)
        if len(building.floors) > 1 and width > _PREFERRED_WIDTH + attempt // 4:
            continue
        links = choose_links(graph, building.list_adjacent_pairs(), rng)
        if not links:
            continue
        numbers = _assign_room_numbers(graph, building, links)
        openings = OpeningPlacer(graph, building, numbers, rng)
        if openings.place_all(links, inward) and (plan := _furnish_building(openings)):
            return plan, {graph.areas[index].id: number for index, number in numbers.items()}
    names = ", ".join(area.name for area in graph.areas)
    raise ValueError(f"No floor plan fits these areas and their furniture: {names}.")


def _assign_room_numbers(graph: AreaGraph, building: Building, links: Links) -> dict[int, int]:
    """Map each area index to its room number, in ascending order of number."""
    order = list(range(len(graph.areas)))
    if graph.topology not in ("chase", None):
        depth = doors.compute_door_distances(links.required + links.loops)
        order.sort(
            key=lambda index: (index == graph.goal_index, depth[index], building.boxes[index])
        )
    return {index: number for number, index in enumerate(order, 1)}


def _furnish_building(openings: OpeningPlacer) -> FloorPlan | None:
    """Return the finished plan, or None if a room has no space for its furniture."""
    building, goal_index = openings.building, openings.graph.goal_index
    rooms: list[Room] = []
    fixtures: list[Fixture] = []
    for index, number in openings.numbers.items():
        area, squares = building.areas[index], building.get_squares(index)
        if any(number in stairs.rooms and stairs.kind != "crawl" for stairs in openings.stairways):
            area = area._replace(furniture=tuple(k for k in area.furniture if k != "stairs"))
        sides = (
            door.side for door in openings.entrances + openings.inner_doors if number in door.rooms
        )
        furnishing = furnish_room(
            area,
            building.boxes[index],
            squares,
            openings.used_squares,
            next(sides, "north"),
            openings.rng,
            _MIN_GOAL_OPEN_SQUARES if index == goal_index else 0,
        )
        if not furnishing or furnishing[1] in openings.used_squares:
            return None
        furniture, label_square = furnishing
        has_windows = not area.is_windowless and area.level >= 0
        edge = _choose_boundary(area)
        rooms.append(Room(number, area.name, squares, label_square, edge, area.level, has_windows))
        fixtures += furniture
    glitch = None
    if goal_index:
        box = building.boxes[goal_index]
        glitch = GlitchZone(box.left + box.width // 2, box.top + box.height // 2, reach=3)
    return FloorPlan(
        width=max(box.right for box in building.boxes),
        height=max(box.bottom for box in building.boxes),
        rooms=tuple(rooms),
        doors=tuple(openings.inner_doors),
        fixtures=tuple(fixtures),
        glitch=glitch,
        entrance=openings.entrances[0],
        side_entrances=tuple(openings.entrances[1:]),
        exit=openings.exit,
        stairways=tuple(openings.stairways),
    )


def _lock_goal(plan: FloorPlan) -> FloorPlan:
    *other_rooms, goal = plan.rooms
    return plan._replace(
        rooms=(*other_rooms, goal._replace(has_windows=False)),
        doors=tuple(lock_link(door, goal.number) for door in plan.doors),
        stairways=tuple(lock_link(stairway, goal.number) for stairway in plan.stairways),
        exit=plan.exit and lock_link(plan.exit, goal.number),
    )


def _choose_boundary(area: AreaSpec) -> BoundaryType:
    if not area.is_outdoors:
        return "wall"
    return "fence" if area.level or _GREENERY.isdisjoint(area.furniture) else "hedge"
