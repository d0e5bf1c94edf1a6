"""Test the `campaign` commands, and `--campaign` on other commands."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from support import extract_page_texts, write_pack

FILE = Path("friday.yaml")
ADVANCE_KEYS = {"type": "advance", "character": "Engineer", "kind": "stat", "name": "Stat"}


@pytest.fixture
def run_campaign(run_cli):
    """Start a campaign, and return a function that runs a subcommand on its file."""
    run_cli("campaign", "new", FILE, "--seed", "kettle", "--players", 3)

    def run(subcommand, *arguments, exit_code=0):
        return run_cli("campaign", subcommand, FILE, *arguments, exit_code=exit_code)

    return run


def read_state(run_campaign):
    return json.loads(run_campaign("show", "--json").stdout)


def edit_file(old, new):
    """Replace the first `old` in the campaign file, and return the number of its line."""
    text = FILE.read_text("utf-8")
    FILE.write_text(text.replace(old, new, 1), "utf-8")
    return text.count("\n", 0, text.index(old)) + 1


def add_note(**keys):
    """Append a note to the campaign file, and return the number of its line."""
    text = FILE.read_text("utf-8")
    FILE.write_text(f"{text}- {json.dumps({'type': 'note', **keys})}\n", "utf-8")
    return text.count("\n") + 1


def read_mission(run_cli, *arguments):
    return json.loads(run_cli("mission", "--campaign", FILE, "--json", *arguments).stdout)[0]


def read_party(run_cli):
    return json.loads(run_cli("character", "--campaign", FILE, "--json").stdout)


def save_edited_mission(run_cli, **values):
    """Save the first offer as m.yaml, with `values` in place of its own."""
    run_cli("mission", "--campaign", FILE, "-o", "m.yaml")
    saved = yaml.safe_load(Path("m.yaml").read_text("utf-8"))
    saved["missions"][0] |= values
    Path("m.yaml").write_text(yaml.safe_dump(saved), "utf-8")


def test_recorded_mission_is_the_one_that_was_printed(run_cli, run_campaign):
    before, text = read_state(run_campaign), FILE.read_text("utf-8")
    mission = read_mission(run_cli, "--offer", 2)
    assert FILE.read_text("utf-8") == text
    assert len({offer["title"] for offer in before["offers"]}) == 3
    assert mission["title"] == before["offers"][1]["title"]
    absent_name = before["party"][0]["name"].split()[0]
    run_campaign("record", "--outcome", "won", "--offer", 2, "--absent", absent_name)
    after = read_state(run_campaign)
    assert after["history"] == [{"title": mission["title"], "outcome": "won"}]
    assert [member["xp"] for member in after["party"]] == [0, *[mission["reward"]["xp"]] * 2]
    assert set(mission["reward"]["loot"]) <= set(after["inventory"])
    assert after["haven"]["residents"][-1]["name"] == mission["npc"]["name"]
    assert after["fallen"] == [before["offers"][0]["location"]]


def test_saved_mission_can_be_edited_and_recorded(run_cli, run_campaign):
    title = read_state(run_campaign)["offers"][0]["title"]
    save_edited_mission(run_cli, title=f"{title} Again")
    run_campaign("record", "--outcome", "won", "--from", "m.yaml", "--found", "rope, a key")
    state = read_state(run_campaign)
    assert state["history"][0]["title"] == f"{title} Again"
    assert {"rope", "a key"} <= set(state["inventory"]) and len(state["arc"]["clues"]) == 1


def test_prompts_default_to_the_options_defaults(run_campaign, monkeypatch):
    original_text = FILE.read_text("utf-8")
    run_campaign("record", "--outcome", "won")
    expected_text = FILE.read_text("utf-8")
    FILE.write_text(original_text, "utf-8")
    monkeypatch.setattr("glitchpress.compiler.cli.campaign._is_interactive", lambda: True)
    monkeypatch.setattr("click.prompt", lambda _, default, **__: default)
    run_campaign("record")
    assert FILE.read_text("utf-8") == expected_text


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("advance", "Engineer"), "5 more XP"),
        (("craft", "Frost Rod"), "glass rod; freezer coil; Yellow Essence; a workbench"),
        (("build", "shrine"), "Blue Essence; a resident Worshipper; 3 residents"),
        (("build", "rest safely"), "has it already"),
        (("patron", "Brigid"), "a shrine"),
        (("equip", "Spindle Fang"), "in the inventory"),
        (("craft", "Blue Essence"), "Blue Essence; a workbench"),
        (("undo",), "no event"),
    ],
)
def test_forbidden_step_names_what_is_missing(run_campaign, arguments, expected):
    text = FILE.read_text("utf-8")
    assert expected in run_campaign(*arguments, exit_code=1).stderr
    assert FILE.read_text("utf-8") == text


def test_spending_changes_sheets_cards_and_fights(run_cli, run_campaign):
    edit_file("  class: Wind Mage\n", "  class: Wind Mage\n  xp: 10\n")
    add_note(found=["Glass Rod", "freezer coil", "Ink Essence", "Paper Core"])
    run_campaign("build", "workbench")
    assert "below DR 8" in run_campaign("craft", "frost rod", "--roll", 7, exit_code=1).stderr
    run_campaign("craft", "frost rod", "--roll", 8)
    run_campaign("advance", "wind mage", "--upgrade", "str")
    run_campaign("advance", "wind mage", "--upgrade", "Better dodging")
    assert read_state(run_campaign)["inventory"] == ["Paper Core", "Cracked Wand"]
    character = read_party(run_cli)[0]
    assert (character["weapon"], character["stats"]["STR"], character["hp"]) == ("Frost Rod", 1, 11)
    fight = run_cli("fight", "Wirehawk", "--campaign", FILE, "--fights", 10, "--json").stdout
    assert json.loads(fight)["party"][0] == character["name"]
    for arguments, expected in (
        (("character",), "The air moves you first"),
        (("sheet", "haven"), "Paper Core"),
        (("cards", "weapon"), "Frost Rod"),
    ):
        run_cli(*arguments, "--campaign", FILE, "-o", f"{arguments[0]}.pdf")
        assert expected in extract_page_texts(Path(f"{arguments[0]}.pdf"))[0]


def test_named_drops_reach_the_character_sheet(run_cli, run_campaign):
    add_note(found=["Signal Staff", "Admin Ring", "Paper Core"])
    assert "equip Signal Staff" in read_state(run_campaign)["next_steps"]
    run_campaign("equip", "signal-staff")
    run_campaign("equip", "Paper Core", "--for", "Wind Mage")
    run_campaign("equip", "Admin Ring", "--for", "Wind Mage")
    character = read_party(run_cli)[0]
    assert (character["weapon"], character["items"]) == ("Signal Staff", ["Admin Ring"])
    assert read_state(run_campaign)["inventory"] == [
        "Workbench parts",
        "Cracked Wand",
        "Paper Core",
    ]
    run_cli("character", "--campaign", FILE, "-o", "party.pdf")
    page = " ".join(extract_page_texts(Path("party.pdf"))[0].split())
    assert "1d8+2 shock" in page and "cancel a Glitch Event" in page


def test_essence_gives_an_effect_until_the_gear_is_replaced(run_cli, run_campaign):
    add_note(found=["Ink Essence", "Spindle Fang"], built=["workbench"])
    arguments = ("craft", "Ink Essence", "--for", "Engineer", "--effect")
    assert "heals you 1 HP" in run_campaign(*arguments, "crit", exit_code=2).stderr
    run_campaign(*arguments, "holy")
    assert read_party(run_cli)[1]["essence_effects"] == {"weapon": "It is treated as holy"}
    run_campaign("equip", "Spindle Fang")
    assert read_party(run_cli)[1]["essence_effects"] == {}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("--outcome", "failed"), "This mission is played in fog."),
        (("--outcome", "won", "--choice", 2), "Run: all start this mission Slowed."),
    ],
)
def test_effect_is_carried_into_the_next_mission_only(run_cli, run_campaign, arguments, expected):
    save_edited_mission(
        run_cli,
        failure="The next mission is played in fog. Corruption +1.",
        choice=["Stay: it is dull.", "Run: all start the next mission Slowed."],
    )
    run_campaign("record", "--from", "m.yaml", *arguments)
    assert f"**From last time.** {expected}" in read_mission(run_cli)["story"]
    run_campaign("record", "--outcome", "won")
    assert expected not in str(read_mission(run_cli)["story"])


def test_note_changes_the_party_and_the_residents(run_campaign):
    before = read_state(run_campaign)
    first_resident, second_resident = before["haven"]["residents"]
    add_note(
        xp=2,
        extra_xp={"Wind Mage": 1},
        left=["Engineer", first_resident["name"]],
        joined=[{"name": "Kit", "class": "Tinker", "xp": 1}],
    )
    after = read_state(run_campaign)
    expected_party = [("Wind Mage", 3), ("Earth Mage", 2), ("Tinker", 1)]
    assert [(member["class"], member["xp"]) for member in after["party"]] == expected_party
    assert after["haven"]["residents"] == [second_resident]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"patron": "Brigit"}, "Did you mean 'brigid'"),
        ({"built": ["Workbensh"]}, "no haven-function"),
        (ADVANCE_KEYS | {"text": "AGI +1", "xp": 5}, "has no effect"),
        (ADVANCE_KEYS | {"text": "AGI raised to +1"}, "spent 5 XP more"),
    ],
)
def test_doubtful_event_is_a_warning_at_its_line(run_campaign, keys, expected):
    line = add_note(**keys)
    (message,) = run_campaign("show").stderr.splitlines()
    assert f"friday.yaml:{line}:" in message and expected in message


def test_misspelt_job_is_a_warning_at_its_line(run_campaign):
    line = edit_file("job: Crafter", "job: Craftr")
    assert f"friday.yaml:{line}:" in run_campaign("show").stderr


def test_minimal_file_has_a_story_and_prints_names_as_typed(run_cli, run_campaign):
    FILE.write_text(
        "format: 1\nseed: a\ncorruption: 3\nhaven: {name: Shed}\n"
        "party: [{name: Bo *B* <i>, class: Priest, trait: Fast Learner}]\n",
        "utf-8",
    )
    xp = read_mission(run_cli)["reward"]["xp"]
    run_campaign("record", "--outcome", "won")
    state = read_state(run_campaign)
    assert len(state["arc"]["clues"]) == 1 and state["party"][0]["xp"] == xp + 1
    run_campaign("show", "-o", "show.pdf")
    assert "Bo *B* <i>" in extract_page_texts(Path("show.pdf"))[0]


def test_map_marks_sites_that_are_too_close_for_their_markers(run_campaign):
    for location_id in ("church", "pub", "council-offices", "station", "library"):
        add_note(type="mission", title="A", outcome="failed", fallen=location_id)
    run_campaign("show", "-o", "show.pdf")
    assert extract_page_texts(Path("show.pdf"))[0].count("(lost)") == 5


def test_summary_page_has_the_offers_on_the_map(run_campaign):
    run_campaign("record", "--outcome", "failed")
    run_campaign("show", "-o", "show.pdf")
    (page,) = extract_page_texts(Path("show.pdf"))
    for number, offer in enumerate(read_state(run_campaign)["offers"], 1):
        assert offer["title"] in page
        assert f"{number} {offer['location'].replace('-', ' ').upper()}" in page
    assert "(lost)" in page


@pytest.mark.parametrize(
    "events_text",
    [
        "events:\n",
        "events: []  # none yet\n",
        "events:\n    - {type: note, text: A}  # mine\n    # about A\n",
        "events:\n- type: note\n  text: |\n    A\n    # not a comment\n",
        "",
    ],
)
@pytest.mark.parametrize("is_last_key", [True, False])
def test_comments_and_layout_survive_record_and_undo(run_campaign, events_text, is_last_key):
    edit_file("events:\n", events_text if is_last_key else "")
    edit_file("party:\n", f"{'' if is_last_key else events_text}party:  # Bo's lot\n")
    before = yaml.safe_load(FILE.read_text("utf-8"))
    comments = [line.partition("#")[2] for line in FILE.read_text("utf-8").splitlines()]
    run_campaign("build", "workbench")
    *earlier_events, event = yaml.safe_load(FILE.read_text("utf-8"))["events"]
    assert earlier_events == (before.get("events") or []) and event["type"] == "build"
    run_campaign("undo")
    text = FILE.read_text("utf-8")
    assert yaml.safe_load(text) == before | {"events": before.get("events") or None}
    assert all(comment in text for comment in comments)


def test_written_file_gives_the_same_state_without_the_cache(run_campaign):
    run_campaign("record", "--outcome", "won", "--rescued", "No, 007", "--found", "a: #b, 1.50")
    run_campaign("record", "--outcome", "failed")
    cached_state = read_state(run_campaign)
    edit_file("format: 1", "format: 1  # edited")
    assert read_state(run_campaign) == cached_state


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("class: Engineer", "class: Enginer", "Did you mean 'engineer'"),
        ("str: 1", "str: 7", "from 0 to 3"),
        ("corruption: 3", "corruption: 11", "0 to 10"),
        ("startup:", "start_up:", "startup"),
        ("events:", "events: [{type: note, used: [rope]}]", "'rope' is not in the inventory"),
        ("events:", "events: [{type: mission, title: A, outcome: won, absent: [Zed]}]", "Zed"),
        ("events:", "events: [{type: note, left: [Zed]}]", "Zed"),
        ("events:", "events: [{type: note, joined: [{name: A, class: Preist}]}]", "'priest'"),
        ("sources: [glitch-haven-plus]", "sources: [moved]", "--source"),
        ("format: 1", "format: 2", "Upgrade"),
    ],
)
def test_mistake_is_reported_at_its_line(run_campaign, old, new, expected):
    line = edit_file(old, new)
    message = run_campaign("show", exit_code=1).stderr
    assert f"friday.yaml:{line}:" in message and expected in message


def test_file_opens_whole_after_its_pack_loses_a_class(run_cli):
    records = "- {name: Diver, role: Dives., paths: [], abilities: [{name: A, cost: 1, text: B.}]}"
    pack = write_pack(Path("pack"), {"records/class.yaml": records}, "extends: glitch-haven-plus\n")
    run_cli("campaign", "new", FILE, "--source", pack, "--seed", "kettle")
    first_class = yaml.safe_load(FILE.read_text("utf-8"))["party"][0]["class"]
    edit_file(f"class: {first_class}", "class: Diver")
    run_cli("campaign", "record", FILE, "--outcome", "won")
    before = json.loads(run_cli("campaign", "show", FILE, "--json").stdout)
    shutil.rmtree(pack / "records")
    result = run_cli("campaign", "show", FILE, "--json")
    after = json.loads(result.stdout)
    assert "no longer have class 'Diver'" in result.stderr
    assert all(after[key] == before[key] for key in ("history", "inventory", "haven", "recap"))
    assert after["party"][0]["xp"] == before["party"][0]["xp"] > 0


def test_concurrent_commands_lose_no_event(run_campaign):
    command = [sys.executable, "-m", "glitchpress.compiler.cli", "campaign", "record", FILE]
    processes = [
        subprocess.Popen([*command, "--outcome", "won"], stdout=subprocess.DEVNULL)
        for _ in range(4)
    ]
    assert [process.wait() for process in processes] == [0] * 4
    assert len({mission["title"] for mission in read_state(run_campaign)["history"]}) == 4


def test_new_does_not_replace_a_campaign(run_cli, run_campaign):
    run_campaign("build", "workbench")
    assert "--force" in run_cli("campaign", "new", FILE, exit_code=2).stderr
    assert "type: build" in FILE.read_text("utf-8")


@pytest.mark.parametrize("arguments", [("mission", "--players", 2), ("character", "--xp", 5)])
def test_option_that_the_campaign_determines_is_refused(run_cli, run_campaign, arguments):
    assert "determines" in run_cli(*arguments, "--campaign", FILE, exit_code=2).stderr
