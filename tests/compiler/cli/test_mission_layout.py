"""Test the positions and type sizes on rendered mission pages."""

import re
from itertools import product
from statistics import mode

import pytest

from glitchpress.compiler.games.haven.mission.pdf import render_mission_pdf
from glitchpress.generators.haven.missions.assembly import generate_missions
from glitchpress.generators.haven.missions.model import SCENARIOS, MissionOptions
from support import extract_glyphs, find_word

HEADINGS = ("01HOOK", "02OBJECTIVE", "03LOCATION", "04THREATS", "05GLITCHTWIST", "06REWARD")


@pytest.fixture(scope="module")
def pages(haven):
    """Return (mission, glyphs) for every scenario, with and without a boss, on both papers."""
    options = (
        MissionOptions(str(corruption), corruption=corruption, scenario=scenario)
        for scenario, corruption in product(SCENARIOS, (3, 10))
    )
    missions = [next(generate_missions(haven, item)) for item in options]
    pdfs = (render_mission_pdf(missions, haven.theme, paper, "") for paper in ("a4", "letter"))
    return [
        (mission, extract_glyphs(pdf.data, index))
        for pdf in pdfs
        for index, mission in enumerate(missions)
    ]


def find_position(glyphs, text):
    return find_word(glyphs, text)[0]


def assert_stacked(glyphs, labels):
    """Assert that `labels` are in one column, from top to bottom."""
    positions = [find_position(glyphs, label) for label in labels]
    tops = [position.top for position in positions]
    assert tops == sorted(tops, reverse=True)
    assert all(abs(position.left - positions[0].left) < 20 for position in positions)


def test_section_numbers_follow_reading_order(pages):
    for _, glyphs in pages:
        hook, objective, location, threats, twist, reward = (
            find_position(glyphs, heading) for heading in HEADINGS
        )
        assert_stacked(glyphs, ("01HOOK", "03LOCATION", "04THREATS", "05GLITCHTWIST"))
        assert objective.top == pytest.approx(hook.top) and objective.left > hook.left
        assert reward.top == pytest.approx(threats.top) and reward.left > twist.left
        assert find_position(glyphs, "1square").top < location.top


def test_waves_stay_in_one_column(pages):
    sieges = [glyphs for mission, glyphs in pages if mission["scenario"] == "siege"]
    assert len(sieges) == 4
    for glyphs in sieges:
        assert_stacked(glyphs, ("+WAVES", "Wave1(", "Wave2(", "Wave3("))


def test_climax_steps_and_clock_stay_in_one_column(pages):
    for mission, glyphs in pages:
        assert_stacked(glyphs, ("Step1:", "Step2:" if mission["then"] else "Thenchoose"))
        clock, failure = find_position(glyphs, "+CLOCK"), find_position(glyphs, "Failure:")
        assert clock.left - 2 < failure.left < find_position(glyphs, "06REWARD").left


def test_only_area_numbers_are_digits_on_the_map(pages):
    for mission, glyphs in pages:
        text = "".join(glyph.character for glyph in glyphs)
        heading = "".join(f"LOCATION:{mission['location']['name']}".upper().split())
        map_text = text.partition(heading)[2].partition("Enemy")[0]
        expected_digits = [str(area["number"]) for area in mission["location"]["areas"]]
        assert sorted(re.findall(r"\d", map_text)) == expected_digits


def test_legend_and_title_are_large_on_every_map(pages):
    assert any(mission["location"]["plan"].get("stairs") for mission, _ in pages)
    for mission, glyphs in pages:
        assert all(find_position(glyphs, word).size >= 8.5 for word in ("Enemy", "1square"))
        if mission["location"]["plan"].get("stairs"):
            assert find_position(glyphs, "GROUND").size >= 7
        assert mode(round(glyph.size, 2) for glyph in glyphs) >= 9
        assert max(glyph.size for glyph in glyphs) >= 24


def test_divided_entry_repeats_its_name(pages):
    divided_count = 0
    for mission, glyphs in pages:
        text = "".join(glyph.character for glyph in glyphs)
        before, separator, _ = text.partition(",continued.")
        if separator:
            divided_count += 1
            names = ("".join(area["name"].split()) for area in mission["location"]["areas"])
            assert before.endswith(tuple(names))
    assert 0 < divided_count < len(pages) / 2
