"""Check the text of the bundled locations against the plans that are generated for them."""

import re

import pytest

from glitchpress.generators.floorplan import generate_floor_plan
from glitchpress.generators.haven.missions.floor_plans import create_area_spec
from glitchpress.generators.seeds import Seed

# A pattern in an area's name or text, and the furniture of which one kind must then be drawn.
TEXT_FURNITURE = {
    r"\bpool\b": {"pool"},
    r"\bpond\b": {"pond"},
    r"photo booth": {"photo-booth"},
    r"toll booth": {"booths"},
    r"(change|ticket) booth": {"kiosk"},
    r"\bbath\b": {"bath"},
    r"\bboiler\b": {"boiler"},
    r"\bbell tower": {"bells"},
    r"\borgan\b": {"organ"},
    r"\blevers\b": {"levers"},
    r"\blorry\b": {"lorry"},
    r"\btrains\b": {"train"},
    r"\bplatform\b": {"tracks"},
    r"\bcrane\b": {"crane"},
    r"\bcrusher\b": {"crusher"},
    r"\bscarecrow\b": {"scarecrow"},
    r"\bbus stop\b": {"bus-stop"},
    r"\bflume\b": {"flume"},
    r"\bclaw machines\b": {"claw-machines"},
    r"(coal|gas) fire": {"fireplace"},
    r"\bfridges?\b": {"freezers"},
    r"\boven\b": {"kitchen"},
    r"\bheadstone\b": {"graves"},
    r"\bcasks\b": {"barrels"},
    r"\bcage\b": {"cages"},
    r"\bshelves\b": {"shelves", "racks", "bookcases"},
    r"\bbench\b": {"benches", "workbenches"},
    r"\bsacks\b": {"sacks"},
}
NAME_LEVELS = {
    r"top deck|tower|second floor|room 2\d\d|footbridge|spectators|projection": 1,
    r"cellar|crypt|basement": -1,
}
WINDOWLESS_NAMES = r"cold store|x-ray|server|sauna|screen|stalls|cellar|crypt|basement|magazine"


@pytest.fixture(scope="module")
def drawn_areas(haven):
    """Return each area with its room and the kinds of furniture drawn in that room."""
    results = []
    for location in haven.records("location"):
        specs = [create_area_spec(area) for area in location["areas"]]
        goal = next(spec.id for spec in specs if spec.zone == "back")
        plan, numbers = generate_floor_plan(
            specs, goal, Seed(location.id), locked=False, corruption=0
        )
        for area in location["areas"]:
            room = plan.rooms[numbers[area["id"]] - 1]
            kinds = {item.kind for item in plan.fixtures if (item.x, item.y) in room.squares}
            kinds |= {"stairs" for stairs in plan.stairways if room.number in stairs.rooms}
            results.append((area, room, kinds))
    return results


def test_every_listed_kind_of_furniture_is_drawn(drawn_areas):
    for area, _, kinds in drawn_areas:
        assert kinds >= set(area["furniture"]), area["name"]


@pytest.mark.parametrize(("pattern", "expected_kinds"), TEXT_FURNITURE.items())
def test_objects_in_the_text_are_drawn(drawn_areas, pattern, expected_kinds):
    for area, _, kinds in drawn_areas:
        if re.search(pattern, f"{area['name']}. {area['text']}", re.I):
            assert kinds & expected_kinds, area["name"]


def test_levels_and_windows_agree_with_the_names(drawn_areas):
    for _, room, _ in drawn_areas:
        for pattern, level in NAME_LEVELS.items():
            if re.search(pattern, room.name, re.I):
                assert room.level == level, room.name
        if re.search(WINDOWLESS_NAMES, room.name, re.I):
            assert not room.has_windows, room.name
