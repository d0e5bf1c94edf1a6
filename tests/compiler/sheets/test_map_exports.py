import base64
import json
from io import BytesIO
from itertools import pairwise

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw

from glitchpress.compiler.sheets.map_exports import MAP_SUFFIXES, export_map, render_battle_map
from glitchpress.compiler.views.floorplans.scene import build_scene
from glitchpress.compiler.views.floorplans.walls import locate_doorway
from glitchpress.generators.floorplan import (
    AreaSpec,
    MarkerSpec,
    add_markers,
    generate_floor_plan,
    generate_plan_from_names,
)
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.floorplan import FloorPlan

AREAS = [
    AreaSpec("shop", "Shop", "medium", False, ("counter",), "entrance"),
    AreaSpec("store", "Store", "small", False, ("crates",), "back"),
    AreaSpec("flat", "Flat", "small", False, ("beds",), "back", level=1),
    AreaSpec("safe", "Safe", "small", False, ("cabinets",), "back"),
]
MASK_SCALE = 10  # pixels per square


@pytest.fixture(scope="module", params=["modern", "dungeon", "cave"])
def plan(request):
    if request.param != "modern":
        return generate_plan_from_names(["Gate", "Crypt", "Well"], Seed("vtt"), request.param)
    plan, _ = generate_floor_plan(
        AREAS, "safe", Seed("vtt"), locked=True, corruption=2, topology="chase"
    )
    return plan


@pytest.fixture(scope="module")
def scene_data(plan, haven):
    return json.loads(export_map(plan, ".dd2vtt", haven.theme))


def parse_points(points):
    return [(point["x"], point["y"]) for point in points]


def draw_wall_mask(scene_data, extra_lines=()):
    size = scene_data["resolution"]["map_size"]
    mask = Image.new("L", (size["x"] * MASK_SCALE, size["y"] * MASK_SCALE))
    for line in [*map(parse_points, scene_data["line_of_sight"]), *extra_lines]:
        ImageDraw.Draw(mask).line(
            [(round(x * MASK_SCALE), round(y * MASK_SCALE)) for x, y in line], 255
        )
    return mask


def list_doorways(plan):
    origin = build_scene(plan).origin
    return {
        door: [locate_doorway(door).compute_point(d, 0, origin) for d in (0, door.width)]
        for door in (*plan.doors, *plan.list_outer_doors())
        if door.kind != "crawl"
    }


def test_walls_enclose_each_room(plan, scene_data):
    origin_x, origin_y = build_scene(plan).origin
    mask = draw_wall_mask(scene_data, list_doorways(plan).values())

    def locate_pixel(square):
        return int((origin_x + square[0] + 0.5) * MASK_SCALE), int(
            (origin_y + square[1] + 0.5) * MASK_SCALE
        )

    for room in plan.rooms:
        ImageDraw.floodfill(mask, locate_pixel(room.label_square), room.number)
    assert mask.getpixel((0, 0)) == 0
    for room in plan.rooms:
        fill_values = {mask.getpixel(locate_pixel(square)) for square in room.squares}
        # A cave has no walls between its rooms.
        assert fill_values <= (set(range(1, 4)) if plan.style == "cave" else {room.number})


def test_doors_lie_in_the_gaps(plan, scene_data):
    doorways = list_doorways(plan)
    portals = [parse_points(portal["bounds"]) for portal in scene_data["portals"]]
    assert portals == [ends for door, ends in doorways.items() if door.kind != "open"]
    mask = draw_wall_mask(scene_data)
    for (x1, y1), (x2, y2) in portals:
        assert not mask.getpixel(((x1 + x2) / 2 * MASK_SCALE, (y1 + y2) / 2 * MASK_SCALE))
        assert all(mask.getpixel((x * MASK_SCALE, y * MASK_SCALE)) for x, y in ((x1, y1), (x2, y2)))


def test_image_lines_up_with_the_walls_and_lights(plan, scene_data):
    resolution = scene_data["resolution"]
    scale, size = resolution["pixels_per_grid"], resolution["map_size"]
    image = Image.open(BytesIO(base64.b64decode(scene_data["image"]))).convert("L")
    assert image.size == (size["x"] * scale, size["y"] * scale)
    for wall in scene_data["line_of_sight"]:
        for (x, y), _ in pairwise(parse_points(wall)):
            assert image.getpixel((x * scale, y * scale)) < 80
    (origin_x, origin_y), floor = build_scene(plan).origin, plan.map_squares_to_rooms()
    positions = parse_points(light["position"] for light in scene_data["lights"])
    lit_rooms = [floor[int(x - origin_x), int(y - origin_y)] for x, y in positions]
    assert lit_rooms == ([1, 2, 3, 4] if plan.style == "modern" else [1])


def test_exports_reveal_no_secret(haven):
    data = {
        "floor": ["111222", "111222", "111222"],
        "rooms": [{"name": "A", "x": 1, "y": 1}, {"name": "B", "x": 4, "y": 1}],
        "doors": [{"x": 2, "y": 0, "side": "east"}],
    }
    secret_data = data | {
        "rooms": [room | {"name": "Secret"} for room in data["rooms"]],
        "doors": [
            {"x": 2, "y": 0, "side": "east", "kind": "locked"},
            {"x": 2, "y": 2, "side": "east", "kind": "crawl"},
        ],
        "glitch": {"x": 4, "y": 1, "reach": 3},
    }
    public = FloorPlan.from_data(data)
    secret = add_markers(FloorPlan.from_data(secret_data), [MarkerSpec("enemy", 2)])
    for suffix in MAP_SUFFIXES:
        assert export_map(secret, suffix, haven.theme) == export_map(public, suffix, haven.theme)
    assert (
        len({render_battle_map(plan, haven.theme, "a4", "Map") for plan in (public, secret)}) == 1
    )


def test_corridor_to_a_secret_door_is_hidden():
    rooms = [{"name": "A", "x": 0, "y": 0}, {"name": "B", "x": 5, "y": 0}]
    plan = FloorPlan.from_data(
        {
            "floor": ["11...22", "1111122", "11...22"],
            "rooms": rooms,
            "doors": [{"x": 4, "y": 1, "side": "east", "kind": "crawl"}],
        }
    )
    expected = FloorPlan.from_data({"floor": ["11...22"] * 3, "rooms": rooms})
    assert build_scene(plan._replace(style="dungeon")) == build_scene(
        expected._replace(style="dungeon")
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_battle_map_has_one_inch_squares_and_overlap(haven, paper):
    rooms = [{"name": "A", "x": 0, "y": 0}, {"name": "B", "x": 5, "y": 0}]
    floor = ["11222222222222"] * 7
    plan = FloorPlan.from_data({"floor": floor, "rooms": [r | {"windows": False} for r in rooms]})
    pdf = pdfium.PdfDocument(render_battle_map(plan, haven.theme, paper, "Depot"))
    guide, first, second = (page.get_textpage().get_text_range() for page in pdf)
    assert all(text in guide for text in ("Depot", "100%", "A1", "A2"))
    assert (first, second) == ("Sheet A1 · right: A2", "Sheet A2 · left: A1")
    image = pdf[1].render().to_pil().convert("L")
    left, row = (image.width - 7 * 72) / 2, image.height // 2 - 20
    ink_columns = [x for x in range(image.width) if image.getpixel((x, row)) < 80]
    inner_wall = [x for x in ink_columns if x > left + 36]
    assert sum(inner_wall) / len(inner_wall) == pytest.approx(left + 2 * 72, abs=1.5)
    _, _, right, _ = image.crop((0, 0, image.width, row)).point(lambda v: v < 80).getbbox()
    assert right == pytest.approx(left + 7.2 * 72, abs=1.5)
