"""Test the scenario pages of `glitchpress mission`, its map files and its saved forms."""

import json
import re
from pathlib import Path

import pytest
import yaml

from support import extract_page_texts

TEMPLATE_HEADINGS = ("HOOK", "OBJECTIVE", "LOCATION", "THREATS", "GLITCH TWIST", "REWARD")


def strip_punctuation(text):
    return re.sub(r"\W", "", text)


@pytest.mark.parametrize(
    ("scenario", "heading"),
    [
        ("exploration", "CLOCK"),
        ("siege", "WAVES"),
        ("chase", "LEAD 3"),
        ("escort", "THE CHARGE"),
        ("investigation", "WHAT THE CLUES SHOW"),
    ],
)
def test_scenario_prints_whole_on_one_page(run_cli, scenario, heading):
    arguments = ("mission", "--seed", "a", "--scenario", scenario, "--paper", "letter")
    (mission,) = json.loads(run_cli(*arguments, "--json").stdout)
    run_cli(*arguments, "-o", "m.pdf")
    (page,) = extract_page_texts("m.pdf")
    assert all(expected in page for expected in (*TEMPLATE_HEADINGS, heading))
    assert page.count("†") == 1
    texts = [mission[key] for key in ("summary", "how", "then", "failure")]
    texts += [*mission["choice"], mission["npc"]["secret"], mission["threats"]["hazard"]]
    texts += (stage["text"] for stage in mission.get("procedure", {}).get("stages", ()))
    for area in mission["location"]["areas"]:
        texts += [area["read_aloud"], *area.get("secrets", ())]
    for text in (*texts, "A full clock fails the mission", "half must pass"):
        assert strip_punctuation(text) in strip_punctuation(page)


@pytest.mark.parametrize(
    ("arguments", "signature"),
    [
        ("-o m.png", b"\x89PNG"),
        ("-o m.svg", b"<svg"),
        ("-o m.dd2vtt", b"line_of_sight"),
        ("--battle-map -o m.pdf", b"%PDF"),
    ],
)
def test_output_suffix_selects_map_format(run_cli, arguments, signature):
    run_cli("mission", "--seed", "a", *arguments.split())
    assert signature in Path(arguments.split()[-1]).read_bytes()


def test_markdown_links_to_the_map_of_each_mission(run_cli):
    run_cli("mission", "--seed", "a", "--count", "2", "-o", "my notes.md")
    links = re.findall(r"!\[.*\]\((.+)\)", Path("my notes.md").read_text("utf-8"))
    assert links == ["my%20notes-map-1.svg", "my%20notes-map-2.svg"]
    assert Path("my notes-map-2.svg").read_text("utf-8").startswith("<svg")


def test_handouts_print_without_the_npc_secret(run_cli):
    arguments = ("mission", "--seed", "a", "--location", "pub", "--scenario", "siege")
    (mission,) = json.loads(run_cli(*arguments, "--json").stdout)
    run_cli(*arguments, "--player-handout", "-o", "m.pdf")
    _, page = map(strip_punctuation, extract_page_texts("m.pdf"))
    assert len(mission["handouts"]) == 2
    assert all(strip_punctuation(handout["text"]) in page for handout in mission["handouts"])
    assert "Knows" not in page and "Wants" not in page


def test_json_output_can_be_printed(run_cli):
    output = run_cli("mission", "--seed", "a", "--count", "5", "--json").stdout
    Path("m.json").write_text(output, "utf-8")
    run_cli("mission", "--from", "m.json", "-o", "m.pdf")
    assert len(extract_page_texts("m.pdf")) == 5


def test_exits_must_match_doors_or_be_omitted(run_cli):
    (mission,) = json.loads(run_cli("mission", "--seed", "a", "--json").stdout)
    area = mission["location"]["areas"][0]
    expected_exits = list(area["exits"])
    area["exits"].pop()
    Path("m.yaml").write_text(yaml.safe_dump({"format": "1", "missions": [mission]}))
    output = run_cli("mission", "--from", "m.yaml", exit_code=1).output
    assert re.search(r"m\.yaml:\d+:.*the plan's doors", output)
    del area["exits"]
    Path("m.yaml").write_text(yaml.safe_dump({"format": "1", "missions": [mission]}))
    (loaded,) = json.loads(run_cli("mission", "--from", "m.yaml", "--json").stdout)
    assert loaded["location"]["areas"][0]["exits"] == expected_exits


def test_different_options_give_different_default_names(run_cli):
    for arguments in ((), ("--players", "6"), ("--xp", "15")):
        run_cli("mission", "--seed", "a", *arguments)
    assert len(list(Path("output").glob("*.pdf"))) == 3


def test_drop_cards_hold_the_mission_rewards(run_cli):
    run_cli("mission", "--seed", "a", "-o", "m.yaml")
    run_cli("cards", "drop", "--mission", "m.yaml", "-o", "drops.pdf")
    text = " ".join(extract_page_texts("drops.pdf")).lower()
    assert "essence" in text and "recipe" in text
