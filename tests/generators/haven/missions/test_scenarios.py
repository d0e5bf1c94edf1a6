"""Test the five scenarios, the variety of a batch, Corruption and campaign input."""

import re
from collections import Counter
from itertools import islice
from statistics import fmean

import pytest
import yaml

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.loading.bundled import find_bundled_packs
from glitchpress.generators.haven.fight.party import build_default_party, list_default_classes
from glitchpress.generators.haven.missions.assembly import generate_missions
from glitchpress.generators.haven.missions.campaign_context import CampaignContext
from glitchpress.generators.haven.missions.grammar import split_read_aloud
from glitchpress.generators.haven.missions.model import SCENARIOS, MissionOptions
from glitchpress.generators.haven.missions.rewards import index_recipes
from glitchpress.generators.haven.missions.situations import list_situations
from glitchpress.generators.names import generate_person
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.floorplan import FloorPlan
from support import write_pack

EXTENDS = "extends: glitch-haven-plus\n"
EXPECTED_STAGES = {
    "siege": {"defence": 3, "wave": 3},
    "chase": {"leg": 3},
    "escort": {"stop": 2},
    "investigation": {"clue": 3},
}


def generate_batch(library, count, campaign=None, **options):
    missions = generate_missions(library, MissionOptions("dartford", **options), campaign=campaign)
    return list(islice(missions, count))


def read_bundled_records(path):
    return yaml.safe_load((find_bundled_packs()["glitch-haven-plus"] / path).read_text("utf-8"))


@pytest.fixture(scope="module")
def batch(haven):
    return generate_batch(haven, 100)


def test_scenarios_are_dealt_equally(batch):
    assert Counter(mission["scenario"] for mission in batch) == dict.fromkeys(SCENARIOS, 20)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_situation_repeats_only_after_its_scenario_is_exhausted(haven, batch, scenario):
    available = [
        item
        for item in list_situations(haven)
        if item.scenario == scenario and not item.get("scripted")
    ]
    ids = [mission["ids"]["situation"] for mission in batch if mission["scenario"] == scenario]
    first_cycle = ids[: len(available)]
    assert len(set(first_cycle)) == len(first_cycle)


def test_no_foe_repeats_within_six_missions(batch):
    foes = [mission["ids"]["foe"] for mission in batch]
    assert all(foe not in foes[index + 1 : index + 6] for index, foe in enumerate(foes))


def test_under_a_quarter_of_twists_are_gates(haven, batch):
    twists = [haven.record("twist", mission["ids"]["twist"]) for mission in batch]
    assert 0.05 < fmean(twist.get("gate", True) for twist in twists) < 0.25


def test_maps_vary_in_area_count_and_floor_count(haven, batch):
    missions = batch + generate_batch(haven, 30, scenario="exploration")
    plans = [FloorPlan.from_data(mission["location"]["plan"]) for mission in missions]
    assert {len(plan.rooms) for plan in plans} == {4, 5, 6, 7, 8}
    assert {1, 2} <= {len({room.level for room in plan.rooms}) for plan in plans}


def test_mutations_come_from_the_location_and_the_d66_table(haven, batch):
    table_names = {row.cells[0].lower() for row in haven.find_table("mutation-d66").rows}
    names = re.findall(r"Mutation: (.+?)\.", str(batch))
    assert 0.2 < fmean(name.lower() in table_names for name in names) < 0.8


def test_each_scenario_has_its_stages_in_areas_on_the_map(batch):
    for mission in batch:
        stages = mission.get("procedure", {}).get("stages", [])
        expected_counts = EXPECTED_STAGES.get(mission["scenario"], {})
        assert Counter(stage["kind"] for stage in stages) == expected_counts
        assert all(stage["area"] <= len(mission["location"]["areas"]) for stage in stages)


def test_markers_agree_with_the_key(batch):
    for mission in batch:
        plan, threats = FloorPlan.from_data(mission["location"]["plan"]), mission["threats"]
        room_numbers = plan.map_squares_to_rooms()
        markers = {(marker.kind, room_numbers[marker.x, marker.y]) for marker in plan.markers}
        assert markers >= {
            ("goal", mission["location"]["goal_area"]),
            ("npc", mission["npc"]["area"]),
            ("hazard", threats["hazard_area"]),
            *(("enemy", enemy["area"]) for enemy in threats["enemies"]),
        }


def test_recipe_locates_every_component_and_keeps_its_effect(haven, batch):
    for mission in batch:
        item, line = (
            index_recipes(haven)[mission["reward"]["recipe"]],
            mission["reward"]["items"][-1],
        )
        assert all(f"{component} (" in line for component in item["components"])
        assert item["text"].replace("'", "’") in line


def test_corruption_adds_effects_at_three_six_and_ten(haven):
    missions = [generate_batch(haven, 1, corruption=level)[0] for level in range(11)]
    effect_counts = [len(mission["threats"]["corruption_effects"]) for mission in missions]
    assert effect_counts == [0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3]
    boss_names = {haven.record("enemy", boss["enemy"]).name for boss in haven.records("great-boss")}
    assert boss_names & {enemy["name"] for enemy in missions[10]["threats"]["enemies"]}
    assert missions[9]["failure"].endswith("Corruption +1.")
    assert missions[10]["failure"].endswith("Corruption stays at 10.")


def test_some_rewards_lower_corruption_but_not_below_zero(haven, batch):
    assert {mission["reward"]["corruption"] for mission in batch} == {0, -1}
    assert generate_batch(haven, 1, corruption=0, scenario="siege")[0]["reward"]["corruption"] == 0


def test_campaign_supplies_party_people_story_and_history(haven):
    (first,) = generate_batch(haven, 1, scenario="exploration")
    people = (generate_person(Seed("resident") / index) for index in range(20))
    resident = next(person for person in people if person.pronoun == "she")
    campaign = CampaignContext(
        party=tuple(build_default_party(haven, list_default_classes(haven, 3), 15)),
        npc=resident,
        story_lines=("The patron is watching.",),
        used_ids=tuple(first["ids"].values()),
        recent_foes=(first["ids"]["foe"],),
    )
    (mission,) = generate_batch(haven, 1, campaign, scenario="exploration")
    assert (mission["players"], mission["xp"]) == (3, 15)
    assert (mission["npc"]["name"], mission["story"]) == (
        resident.name,
        ["The patron is watching."],
    )
    assert set(mission["ids"].values()).isdisjoint(first["ids"].values())


def test_scripted_situation_is_dealt_only_on_request(tmp_path):
    situation = read_bundled_records("records/situation/chase.yaml")[0]
    text = yaml.safe_dump([situation | {"name": "Opening Night", "scripted": True}])
    library = load_library(write_pack(tmp_path, {"records/situation.yaml": text}, EXTENDS))
    dealt = generate_batch(library, 4, location=situation["location"], scenario="chase")
    assert "Opening Night" not in [mission["title"] for mission in dealt]
    campaign = CampaignContext(situation_id=f"{situation['location']}/opening-night")
    assert generate_batch(library, 1, campaign)[0]["title"] == "Opening Night"


def test_location_without_the_newer_fields_still_rolls(tmp_path):
    (location,) = read_bundled_records("records/location/office.yaml")
    newer_fields = (
        "feud",
        "level",
        "windowless",
        "always",
        "summary",
        "then",
        "choice",
        "failure",
        "document",
    )
    for mapping in (location, *location["areas"], *location["situations"]):
        for field in newer_fields:
            mapping.pop(field, None)
    text = yaml.safe_dump([location | {"name": "Annexe"}])
    library = load_library(write_pack(tmp_path, {"records/location.yaml": text}, EXTENDS))
    for mission in generate_batch(library, 3, location="annexe"):
        assert mission["scenario"] == "exploration" and "is in the way" in mission[
            "summary"
        ].replace("are", "is")
        assert mission["failure"] == "No reward. Corruption +1."


@pytest.mark.parametrize(
    ("changes", "expected_message"),
    [
        ({"legs": None}, "requires the field 'legs'"),
        ({"answer": "The cat."}, "requires 'scenario: investigation'"),
        ({"then": None, "choice": None}, "needs a second step"),
        ({"failure": "{area:moon} is lost."}, "there is no area 'moon'"),
    ],
)
def test_invalid_situation_is_reported(tmp_path, changes, expected_message):
    situation = read_bundled_records("records/situation/chase.yaml")[0] | changes
    fields = {key: value for key, value in situation.items() if value} | {"name": "Broken"}
    with pytest.raises(ContentError, match=expected_message):
        load_library(
            write_pack(tmp_path, {"records/situation.yaml": yaml.safe_dump([fields])}, EXTENDS)
        )


@pytest.mark.parametrize(
    ("text", "max_sentence_count", "expected_read_aloud"),
    [
        ("It is 9.59. Eat a roll.", 1, "It is 9.59."),
        ("A sign says ‘Stop. It’s late.’ Ignore it.", 1, "A sign says ‘Stop. It’s late.’"),
        ("Fog. A mop. Crossing is AGI DR 8. It hums.", None, "Fog. A mop."),
        ("Eating one heals 1 HP.", None, ""),
    ],
)
def test_read_aloud_text_ends_before_the_first_rule(text, max_sentence_count, expected_read_aloud):
    read_aloud, remainder = split_read_aloud(text, max_sentence_count)
    assert (read_aloud, f"{read_aloud} {remainder}".strip()) == (expected_read_aloud, text)
