from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest

from glitchpress.compiler.loading.validation.schema_validation import SchemaValidator, load_schema
from glitchpress.generators.floorplan import (
    MAX_ROOM_COUNT,
    AreaSpec,
    MarkerSpec,
    add_markers,
    generate_floor_plan,
    generate_plan_from_names,
)
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError, SourceLocation
from glitchpress.schemas.floorplan import FloorPlan
from glitchpress.schemas.furniture import FURNITURE_TYPES, PASSABLE_FURNITURE

TOPOLOGIES = ["exploration", "siege", "chase", "escort", "investigation"]
STYLES = ["modern", "dungeon", "cave"]


def find_hub(plan):
    """Return the number of the room with the most exits."""
    return max((room.number for room in plan.rooms), key=lambda n: len(plan.list_exits(n)))


def find_shortcut(plan):
    """Return the linked rooms whose numbers differ most, the lower number first."""
    pairs = ((min(link.rooms), max(link.rooms)) for link in plan.list_links())
    return max(pairs, key=lambda pair: pair[1] - pair[0])


def find_routes(plan):
    """Return two routes from room 1 to the last that share no other room, shorter first."""
    goal = len(plan.rooms)
    paths = [(1,)]
    for path in paths:
        if path[-1] != goal:
            paths += [(*path, room) for room in plan.list_exits(path[-1]) if room not in path]
    for first, second in combinations((path for path in paths if path[-1] == goal), 2):
        if set(first[1:-1]).isdisjoint(second):
            return first, second
    raise ValueError(f"The plan has no two separate routes from room 1 to room {goal}.")


@cache
def generate_samples(topology):
    """Return plans of 4 to 8 areas, two thirds of them with a second floor, and their areas."""
    samples = []
    for index in range(15):
        rng = Random(index)
        areas = [
            AreaSpec(
                id=str(number),
                name=str(number),
                size=rng.choice(["small", "medium", "large", "long"]),
                is_outdoors=rng.random() < 0.2,
                furniture=tuple(rng.sample(sorted(FURNITURE_TYPES.keys() - {"stairs"}), 3)),
                zone=rng.choice(["front", "back"]) if number else "entrance",
            )
            for number in range(4 + index % 5)
        ]
        moved = rng.randrange(1, len(areas))
        areas[moved] = areas[moved]._replace(level=index % 3 - 1)
        plan, _ = generate_floor_plan(
            areas, "1", Seed(str(index)), locked=bool(index % 2), corruption=0, topology=topology
        )
        samples.append((plan, areas))
    return samples


def list_reachable_rooms(plan, start=1):
    """Return the rooms that can be reached without a crawlway."""
    links = [set(link.rooms) for link in plan.list_links() if link.kind != "crawl"]
    reached = [start]
    for number in reached:
        reached += [n for n in plan.list_exits(number) if {number, n} in links and n not in reached]
    return sorted(reached)


def assert_round_trips(plan):
    data = plan.to_data()
    assert SchemaValidator(load_schema("plan")).validate(data, SourceLocation("plan")) == []
    assert FloorPlan.from_data(data) == plan


@pytest.mark.parametrize("topology", TOPOLOGIES)
def test_plans_are_connected_furnished_and_serializable(topology):
    for plan, areas in generate_samples(topology):
        assert (plan.rooms[0].name, plan.rooms[-1].name) == ("0", "1")
        assert list_reachable_rooms(plan) == list(range(1, len(areas) + 1))
        for room in plan.rooms:
            area = areas[int(room.name)]
            kinds = {item.kind for item in plan.fixtures if (item.x, item.y) in room.squares}
            assert (kinds, room.level) == (set(area.furniture), area.level)
        assert_round_trips(plan)


@pytest.mark.parametrize("topology", TOPOLOGIES)
def test_stairs_line_up_and_stay_clear(topology):
    for plan, areas in generate_samples(topology):
        assert bool(plan.stairways) == any(area.level for area in areas)
        assert len({abs(stairs.to_x - stairs.x) for stairs in plan.stairways}) <= 1
        covered = {s for item in plan.fixtures if item.kind != "road" for s in item.list_squares()}
        for stairs in plan.stairways:
            assert stairs.y == stairs.to_y
            assert covered.isdisjoint(stairs.list_squares(0) + stairs.list_squares(1))


def test_siege_has_several_approaches():
    for plan, _ in generate_samples("siege"):
        centre = plan.rooms[-1]
        assert len(plan.list_exits(centre.number)) >= (2 if centre.level else 3)
        entrances = plan.list_entrances()
        assert len({door.side for door in entrances}) == len(entrances) >= 2
        assert all(door.rooms[0] != centre.number for door in entrances)


def test_chase_is_one_route_with_a_shortcut():
    for plan, areas in generate_samples("chase"):
        route = {link.rooms for link in plan.list_links() if link.kind != "crawl"}
        assert route == set(pairwise(range(1, len(areas) + 1)))
        start, end = find_shortcut(plan)
        assert [link.rooms for link in plan.list_links() if link.kind == "crawl"] == [(start, end)]
        assert end - start > 1
        assert bool(plan.exit) == (plan.rooms[-1].level == 0)


def test_escort_has_two_separate_routes():
    for plan, areas in generate_samples("escort"):
        first, second = find_routes(plan)
        assert set(first) & set(second) == {1, len(areas)}
        assert 2 < len(first) <= len(second)
        assert all(b in plan.list_exits(a) for route in (first, second) for a, b in pairwise(route))


def test_investigation_has_a_hub():
    for plan, areas in generate_samples("investigation"):
        spokes = plan.list_exits(find_hub(plan))
        assert len(spokes) >= 3
        assert len({*spokes, *(n for spoke in spokes for n in plan.list_exits(spoke))}) == len(
            areas
        )


def test_stairs_within_one_level_are_refused():
    data = generate_samples("chase")[0][0].to_data()
    for room in data["rooms"]:
        room.pop("level", None)
    with pytest.raises(ContentError, match="same `level`"):
        FloorPlan.from_data(data)


@pytest.mark.parametrize("topology", TOPOLOGIES)
def test_markers_have_free_squares_in_their_rooms(topology):
    for plan, areas in generate_samples(topology):
        specs = [MarkerSpec("enemy", number, "3") for number in range(1, len(areas) + 1)]
        specs += [MarkerSpec("goal", len(areas)), MarkerSpec("npc", 2), MarkerSpec("clue", 2)]
        marked = add_markers(plan, specs)
        squares = [(marker.x, marker.y) for marker in marked.markers]
        floor = plan.map_squares_to_rooms()
        assert [floor[square] for square in squares] == [spec.room_number for spec in specs]
        blocked = {room.label_square for room in plan.rooms}
        for item in plan.fixtures:
            blocked.update(item.list_squares() if item.kind not in PASSABLE_FURNITURE else ())
        assert len(set(squares) - blocked) == len(specs)
        assert_round_trips(marked)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("room_count", [1, 2, 3, 9, MAX_ROOM_COUNT])
def test_names_give_a_connected_plan(style, room_count):
    names = ["Old well", *(f"Room {index}" for index in range(1, room_count))]
    plan = generate_plan_from_names(names, Seed("names"), style)
    assert plan == generate_plan_from_names(names, Seed("names"), style)
    assert ([room.name for room in plan.rooms], plan.style) == (names, style)
    assert plan.entrance.rooms[0] == 1
    assert list_reachable_rooms(plan) == list(range(1, room_count + 1))
    assert "well" in {fixture.kind for fixture in plan.fixtures}
    assert_round_trips(plan)


@pytest.mark.parametrize("room_count", [0, MAX_ROOM_COUNT + 1])
def test_a_room_count_out_of_range_is_refused(room_count):
    with pytest.raises(ValueError, match=f"1 to 30 rooms, not {room_count}"):
        generate_plan_from_names(["Room"] * room_count, Seed("x"), "cave")
