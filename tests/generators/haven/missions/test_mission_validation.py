"""Test the validation and use of mission content in user packs."""

from itertools import islice

import pytest

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.loading.bundled import find_bundled_packs
from glitchpress.generators.haven.missions.assembly import generate_missions
from glitchpress.generators.haven.missions.encounter_budget import EncounterBudgeter
from glitchpress.generators.haven.missions.model import MissionOptions
from glitchpress.schemas.diagnostics import ContentError
from support import write_pack

EXTENDS = "extends: glitch-haven-plus\n"
# Original text, invalid replacement, and a fragment of the expected message.
INVALID_EDITS = [
    ("Get {friend} out", "Get {freind} out", "Did you mean 'friend'?"),
    ("goal: servers", "goal: cellar", "there is no area 'cellar'"),
    ("[counter, sofas,", "[counter, sofa,", "Did you mean 'sofas'?"),
    ("{enemy} {kneels|kneel}", "It kneels", "must use {enemy}"),
    ("{enemy} {is|are} presenting", "{enemy} is presenting", "needs both forms"),
    ("and {foe}, for", "and the {foe}, for", "its own article"),
    ("nobody booked {goal}", "nobody booked area 6", "area numbers change"),
    ("walks towards {goal}", "walks towards {goal", "unmatched {"),
    ("part: wiring", "part: string", "fuse box, wiring"),
    ("or PRE DR 10 tailgates", "or charm tailgates", "needs a check"),
    ("foe: printer-golem", "foe: overseer-exe", "only with --boss"),
]


def test_each_error_is_reported_at_its_line(tmp_path):
    text = (find_bundled_packs()["glitch-haven-plus"] / "records/location/office.yaml").read_text(
        "utf-8"
    )
    text, expected = text.replace("name: Office", "name: Annexe"), []
    for original, replacement, fragment in INVALID_EDITS:
        expected.append((text[: text.index(original)].count("\n") + 1, fragment))
        text = text.replace(original, replacement, 1)
    with pytest.raises(ContentError) as raised:
        load_library(write_pack(tmp_path, {"records/location.yaml": text}, EXTENDS))
    diagnostics = raised.value.problems
    for line, fragment in expected:
        assert any(
            diagnostic.place.line == line and fragment in diagnostic.message
            for diagnostic in diagnostics
        ), fragment
    assert len(diagnostics) == len(INVALID_EDITS)


def test_variant_damage_bonus_merges_with_existing_modifier(tmp_path):
    cod = "- {name: Cod, rank: animal, hp: 9, dr: 9, damage: 1d6 + 1 grease}"
    library = load_library(write_pack(tmp_path, {"records/enemy.yaml": cod}, EXTENDS))
    elite = EncounterBudgeter(library).get_profile(
        library.record("enemy", "cod"), library.record("variant", "elite")
    )
    assert elite.damage == "1d6+3 grease"


def test_custom_enemy_appears_only_in_its_habitats(tmp_path):
    lynx = "- {name: Inbox Lynx, rank: animal, hp: 9, dr: 9, damage: 1d6, habitats: [office]}"
    library = load_library(write_pack(tmp_path, {"records/enemy.yaml": lynx}, EXTENDS))

    def render_map_keys(location):
        generated = islice(generate_missions(library, MissionOptions("a", location=location)), 60)
        return str([mission["location"]["areas"] for mission in generated])

    assert "Inbox Lynxes" in render_map_keys("office")
    assert "Lynx" not in render_map_keys("supermarket")


def compute_elk_points(directory, rule_override):
    """Return the Glitch Elk's points in a pack that applies `rule_override`."""
    library = load_library(write_pack(directory, {"records/rule.yaml": rule_override}, EXTENDS))
    return EncounterBudgeter(library).get_profile(library.record("enemy", "glitch-elk")).points


@pytest.mark.parametrize("rule_id", ["budget-party-armor", "budget-party-damage"])
def test_stronger_assumed_party_lowers_enemy_points(haven, tmp_path, rule_id):
    default = EncounterBudgeter(haven).get_profile(haven.record("enemy", "glitch-elk"))
    assert compute_elk_points(tmp_path, f"- {{replace: {rule_id}, value: 20}}") < default.points


def test_zero_assumed_party_damage_raises_content_error(tmp_path):
    with pytest.raises(ContentError, match="'budget-party-damage' must be at least 1, not 0"):
        compute_elk_points(tmp_path, "- {replace: budget-party-damage, value: 0}")
