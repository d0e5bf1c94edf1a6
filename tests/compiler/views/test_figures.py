import re
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.views.figures import build_figure_drawing, find_figure_image
from glitchpress.compiler.views.maps.labels import BoundingBox, measure_label
from glitchpress.compiler.views.shapes import Label
from glitchpress.schemas.floorplan import FloorPlan
from support import write_pack

DOCUMENTATION = (Path(__file__).parents[3] / "docs/maps.md").read_text(encoding="utf-8")
KIND, PLAN, MAP = re.findall(r"```yaml \S+\n(.*?)```", DOCUMENTATION, re.DOTALL)
EXAMPLES = {
    "kinds/plan.yaml": KIND,
    "records/plan.yaml": PLAN,
    "kinds/map.yaml": KIND.replace("plan", "map"),
    "records/map.yaml": MAP,
}


def test_documented_examples_render(tmp_path):
    library = load_library(write_pack(tmp_path, EXAMPLES))
    plan, region = (
        build_figure_drawing(library, library.records(kind)[0]) for kind in ("plan", "map")
    )
    assert "2, Boiler room, leads to 1, 3." in plan.description
    assert region.description == "THE FEN. Schematic. It shows: THE INN."


@pytest.mark.parametrize(
    ("file", "valid_text", "invalid_text", "expected_message"),
    [
        ("records/plan", "y: 3, side: north", "y: 5, side: south", "does not join two rooms"),
        ("records/plan", "y: 3, side: north", "y: 3, side: north, width: 3", "does not join two"),
        ("records/plan", "y: 5, side: south", "y: 4, side: south", "does not lead outside"),
        ("records/plan", "Shop, x: 4", "Shop, x: 40", "the number of 'Shop'"),
        ("records/plan", "111111....", "1111117...", "a room 7"),
        ("records/plan", "111111....", "111111?...", "111111?"),
        ("records/plan", "width: 4", "width: 8", "'washers' at x 0, y 3 crosses a wall"),
        ("records/plan", "width: 4", "width: 4000000000", "60"),
        ("records/plan", "kind: washers", "kind: washer", "washers"),
        ("records/plan", "bins, x: 9, y: 0", "bins, x: 0, y: 3", "overlaps other furniture"),
        ("records/plan", "x: 8, y: 1, reach", "x: 0, y: 0, reach", "glitch starts outside"),
        ("records/map", "x: 120, y: 75", "x: 120, y: 200", "'THE INN' does not fit"),
        ("records/map", "icon: cup", "link: nowhere", "no heading 'nowhere'"),
        ("records/map", "reach: 25", "reach: 99999", "80"),
        ("kinds/plan", '{$ref: "glitchpress:plan"}', "{type: object}", "cannot be drawn"),
    ],
)
def test_check_reports_invalid_figures_with_location(
    run_cli, tmp_path, file, valid_text, invalid_text, expected_message
):
    name = f"{file}.yaml"
    write_pack(
        tmp_path / "bog", {**EXAMPLES, name: EXAMPLES[name].replace(valid_text, invalid_text, 1)}
    )
    output = run_cli("check", "bog", exit_code=1).output
    assert re.search(
        rf"records/\w+\.yaml:\d+:\d+: error: .*{re.escape(expected_message)}", output
    ), output


def test_tower_9_plans_match_the_adventure_text(haven):
    floors = haven.records("plan")
    plans = [FloorPlan.from_data(floor["plan"]) for floor in floors]
    assert len(plans) == 4
    assert sum(door.kind == "locked" for plan in plans for door in plan.doors) == 2
    assert "shrine" in {fixture.kind for fixture in plans[-1].fixtures}
    for floor, plan in zip(floors, plans, strict=True):
        assert [entry["name"] for entry in floor["key"]] == [
            f"{room.number}. {room.name}" for room in plan.rooms
        ]
        assert "Elevator hub" in {room.name for room in plan.rooms}
        furnished_squares = {
            square for fixture in plan.fixtures for square in fixture.list_squares()
        }
        door_squares = {
            square
            for door in plan.doors
            for crossing in door.list_crossings()
            for square in crossing
        }
        assert not furnished_squares & (door_squares | {room.label_square for room in plan.rooms})
        assert all(plan.list_exits(room.number) for room in plan.rooms)
    assert "QA Tester" in str(floors[1]["key"])
    assert "Lead Engineer" in str(floors[2]["key"])


def test_dartford_labels_are_legible_disjoint_and_linked(haven):
    drawing = build_figure_drawing(haven, haven.record("map", "dartford"))
    labels = {shape.text: shape for shape in drawing.shapes if isinstance(shape, Label)}
    assert any("schematic" in text for text in labels)
    assert labels["TOWER 9"].link == "the-glitch-in-tower-9"
    assert min(label.size for label in labels.values()) * 118 / drawing.width * 72 / 25.4 >= 6

    def compute_box(label):
        width = measure_label(label, haven.theme)
        center_x = label.x + width / 2 if label.anchor == "start" else label.x
        return BoundingBox(center_x, label.y - label.size * 0.3, width, label.size)

    assert not any(
        first.intersects_box(second)
        for first, second in combinations(map(compute_box, labels.values()), 2)
    )


def test_pack_image_replaces_the_dartford_map(haven, tmp_path):
    assert find_figure_image(haven, haven.record("map", "dartford")) is None
    name = "assets/dartford-map-nature-digital-glitches.png"
    buffer = BytesIO()
    Image.new("RGB", (4, 3)).save(buffer, "PNG")
    library = load_library(
        write_pack(tmp_path, {name: buffer.getvalue()}, "extends: glitch-haven-plus\n")
    )
    assert find_figure_image(library, library.record("map", "dartford")) == tmp_path / name
