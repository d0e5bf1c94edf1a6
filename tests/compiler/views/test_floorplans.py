import pytest

from glitchpress.compiler.loading.validation.schema_validation import SchemaValidator, load_schema
from glitchpress.compiler.views.floorplans import build_floor_plan_drawing
from glitchpress.compiler.views.floorplans.furniture import build_furniture_shapes
from glitchpress.compiler.views.floorplans.ground import select_glitch_squares
from glitchpress.compiler.views.floorplans.symbols import SYMBOLS
from glitchpress.compiler.views.floorplans.walls import (
    GridRun,
    build_boundary_runs,
    classify_boundaries,
)
from glitchpress.compiler.views.shapes import Label, Outline
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.floorplan import SIDE_OFFSETS, Fixture, FloorPlan, GlitchZone, Marker
from glitchpress.schemas.furniture import FURNITURE_TYPES

DATA = {
    "floor": ["111222", "111222", "111333", "111333"],
    "rooms": [
        {"name": "Shop", "x": 1, "y": 1},
        {"name": "Safe", "x": 4, "y": 0},
        {"name": "Yard", "x": 4, "y": 3, "edge": "hedge"},
    ],
    "entrance": {"x": 0, "y": 1, "side": "west"},
    "doors": [
        {"x": 2, "y": 0, "side": "east", "kind": "locked"},
        {"x": 2, "y": 3, "side": "east"},
        {"x": 4, "y": 2, "side": "north", "kind": "crawl"},
    ],
    "furniture": [{"kind": "bins", "x": 5, "y": 2, "width": 1, "height": 2, "facing": "west"}],
    "glitch": {"x": 4, "y": 0, "reach": 3},
}
PLAN = FloorPlan.from_data(DATA)


def list_points(shapes):
    points = []
    for shape in shapes:
        if isinstance(shape, Outline):
            for contour in shape.contours:
                points += [contour.start, *(segment[-1] for segment in contour.segments)]
    return points


def test_furniture_kinds_match_across_types_schema_and_symbols():
    assert (
        set(FURNITURE_TYPES)
        == set(SYMBOLS)
        == set(load_schema("plan")["$defs"]["furniture"]["enum"])
    )


def test_serialized_plan_is_valid_and_round_trips():
    assert (
        SchemaValidator(load_schema("plan")).validate(PLAN.to_data(), SourceLocation("plan")) == []
    )
    assert FloorPlan.from_data(PLAN.to_data()) == PLAN
    assert [PLAN.list_exits(number) for number in (1, 2, 3)] == [(2, 3), (1, 3), (1, 2)]


@pytest.mark.parametrize("facing", SIDE_OFFSETS)
@pytest.mark.parametrize(("width", "height"), [(1, 1), (2, 1), (3, 2), (5, 7)])
def test_furniture_stays_inside_its_bounds(facing, width, height):
    for kind in FURNITURE_TYPES:
        points = list_points(
            build_furniture_shapes([Fixture(kind, 0, 0, width, height, facing)], (0, 0))
        )
        assert points, kind
        assert all(-0.05 < x < width + 0.05 and -0.05 < y < height + 0.05 for x, y in points), kind


def test_boundary_runs_exclude_doorways():
    runs = build_boundary_runs(
        classify_boundaries(PLAN, PLAN.map_squares_to_rooms()), [*PLAN.doors, PLAN.entrance]
    )
    assert runs["inner"] == [GridRun(True, 3, 1, 2)]
    assert [run for run in runs["outer"] if run[:2] == (True, 0)] == [
        GridRun(True, 0, 0, 1),
        GridRun(True, 0, 2, 4),
    ]
    assert runs["hedge"] == [GridRun(False, 4, 3, 6), GridRun(True, 6, 2, 4)]


def test_keyed_plan_numbers_rooms_and_stays_in_bounds():
    drawing = build_floor_plan_drawing(PLAN)
    assert [shape.text for shape in drawing.shapes if isinstance(shape, Label)] == ["1", "2", "3"]
    assert "2, Safe, leads to 1, 3." in drawing.description
    assert all(
        0 <= x <= drawing.width and 0 <= y <= drawing.height for x, y in list_points(drawing.shapes)
    )


def test_unkeyed_plan_reveals_no_hidden_information():
    plan_without_secrets = PLAN._replace(
        doors=(PLAN.doors[0]._replace(kind="door"), PLAN.doors[1]),
        rooms=tuple(room._replace(name="Room") for room in PLAN.rooms),
        glitch=None,
    )
    unkeyed_drawing = build_floor_plan_drawing(PLAN, keyed=False)
    assert unkeyed_drawing == build_floor_plan_drawing(plan_without_secrets, keyed=False)
    assert not any(isinstance(shape, Label) for shape in unkeyed_drawing.shapes)
    assert (
        build_floor_plan_drawing(PLAN).shapes
        != build_floor_plan_drawing(plan_without_secrets).shapes
    )


def test_glitch_area_grows_monotonically_with_reach():
    floor = [(x, y) for x in range(21) for y in range(16)]
    areas = [set(select_glitch_squares(GlitchZone(18, 3, reach), floor)) for reach in range(3, 14)]
    assert (18, 3) in areas[0]
    assert all(areas[index] < areas[index + 1] for index in range(10))


def test_markers_and_their_legend_are_only_on_the_keyed_plan():
    plan = PLAN._replace(markers=(Marker("enemy", 0, 0, "4"), Marker("goal", 5, 1)))
    drawing = build_floor_plan_drawing(plan)
    labels = [shape.text for shape in drawing.shapes if isinstance(shape, Label)]
    assert labels == ["1", "2", "3", "×4", "Enemy", "Goal"]
    assert build_floor_plan_drawing(plan, keyed=False) == build_floor_plan_drawing(
        PLAN, keyed=False
    )


@pytest.mark.parametrize(("has_windows", "expected_count"), [(True, 4), (False, 0)])
def test_windows_follow_the_room(has_windows, expected_count):
    room = {"name": "Store", "x": 1, "y": 1, "windows": has_windows}
    drawing = build_floor_plan_drawing(FloorPlan.from_data({"floor": ["111"] * 3, "rooms": [room]}))
    frames = [
        contour
        for shape in drawing.shapes
        if isinstance(shape, Outline) and (shape.style.fill, shape.style.stroke) == ("paper", "ink")
        for contour in shape.contours
        if contour.closed
    ]
    assert len(frames) == expected_count


def test_floors_and_stairs_are_labelled():
    data = {
        "floor": ["111..222"] * 3,
        "rooms": [{"name": "Hall", "x": 2, "y": 2}, {"name": "Loft", "x": 7, "y": 2, "level": 1}],
        "stairs": [{"x": 0, "y": 0, "to_x": 5, "to_y": 0}],
    }
    shapes = build_floor_plan_drawing(FloorPlan.from_data(data), keyed=False).shapes
    labels = {shape.text: shape.x < 4 for shape in shapes if isinstance(shape, Label)}
    assert labels == {"GROUND": True, "UP": True, "ABOVE": False, "DN": False}
