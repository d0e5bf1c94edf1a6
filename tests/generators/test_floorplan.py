from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glitchpress.generators.floorplan import AreaSpec, generate_floor_plan
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.floorplan import SIDE_OFFSETS, FloorPlan
from glitchpress.schemas.furniture import FURNITURE_TYPES, PASSABLE_FURNITURE

CHURCH = (
    AreaSpec("gate", "Lych gate", "medium", True, ("trees",), "entrance"),
    AreaSpec("nave", "Nave", "large", False, ("pews", "altar"), "front"),
    AreaSpec("yard", "Churchyard", "large", True, ("graves",), "front"),
    AreaSpec("vestry", "Vestry", "small", False, ("cabinets",), "back", adjacent_ids=("nave",)),
    AreaSpec("crypt", "Crypt", "medium", False, ("crates", "stairs"), "back"),
)


def generate_church(seed, **options):
    return generate_floor_plan(
        CHURCH, "crypt", Seed(str(seed)), **{"locked": True, "corruption": 3, **options}
    )


@st.composite
def generate_plans(draw):
    ids = [f"area-{index}" for index in range(draw(st.integers(4, 7)))]
    areas = [
        AreaSpec(
            id=name,
            name=name.title(),
            size=draw(st.sampled_from(["small", "medium", "large", "long"])),
            is_outdoors=draw(st.booleans()),
            furniture=tuple(draw(st.lists(st.sampled_from(list(FURNITURE_TYPES)), max_size=4))),
            zone="entrance" if name == "area-0" else draw(st.sampled_from(["front", "back"])),
            adjacent_ids=tuple(draw(st.lists(st.sampled_from([*ids, "elsewhere"]), max_size=2))),
        )
        for name in ids
    ]
    locked = draw(st.booleans())
    seed = Seed(str(draw(st.integers())))
    plan, numbers = generate_floor_plan(
        draw(st.permutations(areas)), "area-1", seed, locked=locked, corruption=4
    )
    return plan, numbers, locked


def compute_distances(start, get_neighbors):
    steps, queue = {start: 0}, [start]
    for current in queue:
        for neighbor in get_neighbors(current):
            if neighbor not in steps:
                steps[neighbor] = steps[current] + 1
                queue.append(neighbor)
    return steps


def list_neighbors(square, squares):
    return squares & {(square[0] + dx, square[1] + dy) for dx, dy in SIDE_OFFSETS.values()}


@given(generate_plans())
def test_the_route_keeps_its_guarantees(generated):
    plan, numbers, locked = generated
    goal = len(plan.rooms)
    assert (numbers["area-0"], numbers["area-1"]) == (1, goal)
    assert {plan.rooms[number - 1].name: number for number in numbers.values()} == {
        name.title(): number for name, number in numbers.items()
    }
    steps = compute_distances(1, plan.list_exits)
    in_order = [steps[number] for number in range(1, goal + 1)]
    assert in_order == sorted(in_order)
    assert steps[goal] > 1

    before_goal = {frozenset(door.rooms) for door in plan.doors if goal not in door.rooms}
    assert len(before_goal) >= goal - 1  # more than a tree has, so there is a loop
    walked = {frozenset(door.rooms) for door in plan.doors if door.kind != "crawl"}
    on_foot = compute_distances(1, lambda a: [b for b in range(goal) if {a, b} in walked])
    assert sorted(on_foot) == list(range(1, goal))
    for door in plan.doors:
        assert (door.kind == "locked") == (locked and goal in door.rooms)


@given(generate_plans())
def test_doors_sit_on_shared_walls_and_furniture_never_blocks_the_way(generated):
    plan, _, _ = generated
    assert plan.width <= 21 and plan.height <= 16
    assert all(a.squares.isdisjoint(b.squares) for a, b in combinations(plan.rooms, 2))
    floor = plan.map_squares_to_rooms()
    door_squares = set()
    for door in (*plan.doors, plan.entrance):
        for near, far in door.list_crossings():
            assert (floor[near], floor.get(far, 0)) == door.rooms
            door_squares |= {near, far}
    covered = {s for f in plan.fixtures if f.kind != "road" for s in f.list_squares()}
    blocked = {
        s for f in plan.fixtures if f.kind not in PASSABLE_FURNITURE for s in f.list_squares()
    }
    assert not covered & door_squares
    for room in plan.rooms:
        assert room.label_square not in covered | door_squares
        clear = room.squares - blocked
        reached = compute_distances(
            room.label_square, lambda square, clear=clear: list_neighbors(square, clear)
        )
        assert door_squares & room.squares <= reached.keys()
        assert len(reached) > len(room.squares) / 3
    assert (plan.glitch.x, plan.glitch.y) in plan.rooms[-1].squares
    assert FloorPlan.from_data(plan.to_data()) == plan


@pytest.mark.parametrize("size", ["small", "medium", "large", "long"])
def test_seven_areas_of_the_deepest_furniture_still_fit(size):
    zones = ["entrance", *["back"] * 6]
    areas = [
        AreaSpec(str(i), "Yard", size, True, ("buses", "tracks"), z) for i, z in enumerate(zones)
    ]
    plan, _ = generate_floor_plan(areas, "6", Seed("depot"), locked=False, corruption=0)
    assert len(plan.rooms) == 7


def test_outlines_differ_and_adjacency_preferences_usually_hold():
    generated = [generate_church(seed) for seed in range(30)]
    assert len({frozenset(plan.map_squares_to_rooms()) for plan, _ in generated}) == 30
    assert (
        sum(
            len(plan.map_squares_to_rooms()) < 0.95 * plan.width * plan.height
            for plan, _ in generated
        )
        > 20
    )
    assert sum(n["vestry"] in plan.list_exits(n["nave"]) for plan, n in generated) > 26


def test_pews_face_the_altar():
    for seed in range(20):
        fixtures = generate_church(seed)[0].fixtures
        (altar,) = (fixture for fixture in fixtures if fixture.kind == "altar")
        pews = next(fixture for fixture in fixtures if fixture.kind == "pews")
        assert SIDE_OFFSETS[pews.facing] == tuple(-step for step in SIDE_OFFSETS[altar.facing])


def test_locks_and_corruption_move_nothing():
    unlocked, _ = generate_church(1, locked=False, corruption=0)
    corrupted, _ = generate_church(1, locked=True, corruption=10)
    assert corrupted.glitch.reach > unlocked.glitch.reach
    assert (corrupted.rooms[:-1], corrupted.fixtures) == (unlocked.rooms[:-1], unlocked.fixtures)
    assert unlocked.rooms[-1].has_windows
    assert corrupted.rooms[-1] == unlocked.rooms[-1]._replace(has_windows=False)
    assert [d._replace(kind="door") for d in corrupted.doors] == [
        d._replace(kind="door") for d in unlocked.doors
    ]


@pytest.mark.parametrize(
    ("areas", "goal"), [(CHURCH[:3], "nave"), (CHURCH, "gate"), (CHURCH[1:], "crypt")]
)
def test_an_impossible_request_is_refused(areas, goal):
    with pytest.raises(ValueError, match="4 to 8 areas"):
        generate_floor_plan(areas, goal, Seed("x"), locked=False, corruption=0)
