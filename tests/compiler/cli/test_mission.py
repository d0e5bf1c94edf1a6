"""Test `glitchpress mission` and the pages that it renders."""

import json
import re
import shlex
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mode

import pytest
import yaml

from glitchpress.compiler.builders.base import BuildContext, Publication
from glitchpress.compiler.builders.registry import get_publisher
from glitchpress.compiler.games.haven.mission.pdf import render_mission_pdf
from glitchpress.generators.haven.missions.assembly import generate_missions
from glitchpress.generators.haven.missions.model import REROLL_PARTS, MissionOptions
from support import extract_glyphs, extract_page_texts, find_unembedded_fonts, get_page_sizes

FILLER = " and the rest of it is a little more damp than anyone would have liked" * 4


def run_mission_json(run_cli, *arguments):
    return json.loads(run_cli("mission", *arguments, "--json").stdout)


def generate_varied_missions(library, count):
    rng = Random(count)
    for seed in range(count):
        difficulty = rng.choice(library.records("budget")).id
        boss = "any" if seed % 4 == 0 else None
        options = MissionOptions(str(seed), rng.randint(1, 6), difficulty, seed % 11, boss=boss)
        yield {**next(generate_missions(library, options)), "command": "glitchpress mission " * 8}


def pad_to_max_length(value, schema):
    if isinstance(value, dict):
        return {
            key: pad_to_max_length(item, schema.get("properties", {}).get(key, {}))
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [pad_to_max_length(item, schema.get("items", {})) for item in value]
    return (value + FILLER)[: schema["maxLength"]] if "maxLength" in schema else value


def maximize_text_lengths(library):
    """Return `library` with each text at its `maxLength`, and no enemy limited to a habitat."""
    records_by_kind = dict(library.records_by_kind)
    for kind in ("location", "situation", "twist"):
        schema = library.kinds[kind].schema
        records_by_kind[kind] = {
            record.id: replace(record, fields=pad_to_max_length(dict(record.fields), schema))
            for record in library.records(kind)
        }
    records_by_kind["enemy"] = {
        record.id: replace(
            record, fields={key: item for key, item in record.fields.items() if key != "habitats"}
        )
        for record in library.records("enemy")
    }
    return replace(library, records_by_kind=records_by_kind)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.3, 841.9)), ("letter", (612, 792))])
def test_each_mission_fits_one_page_at_minimum_font_size(haven, paper, size):
    pdf = render_mission_pdf(
        generate_varied_missions(haven, 24), haven.theme, paper, "Missions"
    ).data
    assert get_page_sizes(pdf) == [size] * 24
    for page in (0, 1):
        glyphs = extract_glyphs(pdf, page)
        assert mode(round(glyph.size, 2) for glyph in glyphs) >= 9
        assert all(
            glyph.left > 18 and glyph.right < size[0] - 18 and 18 < glyph.bottom < size[1] - 18
            for glyph in glyphs
        )


def test_maximum_length_text_fits_letter_paper(haven):
    assert (
        render_mission_pdf(
            generate_varied_missions(maximize_text_lengths(haven), 40),
            haven.theme,
            "letter",
            "Long",
        ).overflowing_titles
        == ()
    )


def test_page_contains_all_sections(run_cli):
    (mission,) = run_mission_json(run_cli, "--seed", "a")
    run_cli("mission", "--seed", "a", "-o", "m.pdf")
    (page,) = extract_page_texts("m.pdf")
    for expected_text in (
        mission["title"].upper(),
        "Out until healed",
        "XP each",
        "AMPJD",
        "Added by this edition",
    ):
        assert expected_text in page
    assert all(enemy["name"].upper() in page for enemy in mission["threats"]["enemies"])
    assert "glitchpress mission --seed a" in page and "*" not in page
    assert find_unembedded_fonts("m.pdf") == []


def test_footer_command_reproduces_one_mission_of_batch(run_cli):
    arguments = ["--seed", "it's $HOME", "--players", "2", "--reroll", "twist", "--paper", "letter"]
    batch = run_mission_json(run_cli, *arguments, "--count", "5", "--difficulty", "hard", "--boss")
    repeat_command = shlex.split(batch[3]["command"])[2:]
    assert run_mission_json(run_cli, *repeat_command) == [batch[3]]
    assert "letter" in repeat_command


@pytest.mark.parametrize("arguments", [(), ("--player-handout", "--count", "2")])
def test_omitted_seed_is_generated_and_printed(run_cli, arguments):
    repeat_command = run_cli("mission", *arguments).stdout.partition("Again: glitchpress")[2]
    (first,) = Path("output").iterdir()
    run_cli(*shlex.split(repeat_command), "-o", "again.pdf")
    assert first.read_bytes() == Path("again.pdf").read_bytes()


@pytest.mark.parametrize("part", REROLL_PARTS)
def test_footer_command_reproduces_page_after_reroll(run_cli, part):
    run_cli("mission", "--seed", "b", "--count", "3", "--reroll", part, "-o", "batch.pdf")
    page = extract_page_texts("batch.pdf")[2]
    run_cli(
        *shlex.split(page.rpartition("glitchpress ")[2].partition(" Glitch Haven")[0]),
        "-o",
        "1.pdf",
    )
    assert extract_page_texts("1.pdf") == [page]


def test_format_1_file_loads_and_renders_completely(run_cli):
    """Never regenerate this file: it represents files that users have saved."""
    path = Path(__file__).with_name("mission-format-1.yaml")
    (saved,) = yaml.safe_load(path.read_text("utf-8"))["missions"]
    (loaded,) = run_mission_json(run_cli, "--from", str(path))
    assert loaded == {**saved, "command": loaded["command"]}
    run_cli("mission", "--from", str(path), "-o", "m.pdf")
    (page,) = extract_page_texts("m.pdf")
    threats, npc = saved["threats"], saved["npc"]
    entries = [npc, *saved["location"]["areas"], *saved["clock"]["beats"], *saved["rules"]]
    entries += [ability for enemy in threats["enemies"] for ability in enemy["abilities"]]
    texts = [saved[part] for part in ("hook", "objective", "how", "twist")]
    texts += [threats["hazard"], threats["mutation"], *saved["reward"]["items"]]
    for text in (*texts, *(entry["text"] for entry in entries)):
        assert re.sub(r"\W", "", text) in re.sub(r"\W", "", page)


def test_saved_batch_round_trips(run_cli):
    arguments = ("--seed", "a", "--count", "4", "--boss")
    run_cli("mission", *arguments, "-o", "m.yaml")
    command = {"command": "glitchpress mission glitch-haven --from m.yaml"}
    assert run_mission_json(run_cli, "glitch-haven", "--from", "m.yaml") == [
        mission | command for mission in run_mission_json(run_cli, *arguments)
    ]


@pytest.mark.parametrize("name", ["m.yaml", "m.md"])
def test_editable_output_requires_force_to_overwrite(run_cli, name):
    Path(name).write_text("my notes")
    assert "--force" in run_cli("mission", "-o", name, exit_code=2).output
    assert Path(name).read_text() == "my notes"
    run_cli("mission", "-o", name, "--force")
    assert "goal 1" in Path(name).read_text("utf-8")


def test_overflowing_text_continues_on_next_page(run_cli):
    run_cli("mission", "--seed", "a", "-o", "m.yaml")
    words = [f"w{index}x" for index in range(1500)]
    text = Path("m.yaml").read_text("utf-8")
    text = text.replace("  twist: >-\n", f"  twist: >-\n    <gate> R&D: {' '.join(words)}\n", 1)
    Path("m.yaml").write_text(text, "utf-8")
    assert "further page" in run_cli("mission", "--from", "m.yaml", "-o", "m.pdf").stdout
    printed = " ".join(extract_page_texts("m.pdf"))
    assert set(words) <= set(printed.split()) and "<gate> R&D:" in printed and "XP each" in printed


@pytest.mark.parametrize(
    ("original", "replacement", "expected_message"),
    [
        ("format: 1", "format: 2", "Upgrade"),
        ("players: 4", "players: lots", "whole number"),
        ("  twist:", "  twsit:", "Did you mean 'twist'?"),
        ("      area: ", "      area: 1", "there is no area 1"),
        ("exits: [", "exits: [9, ", "there is no area 9"),
        ("- number: 2", "- number: 1", "an area 1 already"),
    ],
)
def test_invalid_edit_is_reported_at_its_line(run_cli, original, replacement, expected_message):
    run_cli("mission", "--seed", "a", "-o", "m.yaml")
    text = Path("m.yaml").read_text("utf-8")
    Path("m.yaml").write_text(text.replace(original, replacement, 1), "utf-8")
    output = run_cli("mission", "--from", "m.yaml", exit_code=1).output
    line = text[: text.index(original)].count("\n") + 1
    assert f"m.yaml:{line}:" in output and expected_message in output


def test_player_handout_omits_gm_information(run_cli):
    (mission,) = run_mission_json(run_cli, "--seed", "a", "--location", "office")
    run_cli("mission", "--seed", "a", "--location", "office", "--player-handout", "-o", "m.pdf")
    page = extract_page_texts("m.pdf")[1]
    assert mission["hook"].split()[-1] in page
    secrets = [enemy["name"] for enemy in mission["threats"]["enemies"]]
    assert not any(word.lower() in page.lower() for word in [*secrets, "--seed", "twist", "locked"])


def test_markdown_output_escapes_special_characters(run_cli):
    run_cli("mission", "--seed", "a", "--location", "office", "-o", "m.yaml")
    text = Path("m.yaml").read_text("utf-8").replace("- title: ", "- title: 2*STR <gate> ", 1)
    Path("m.yaml").write_text(text, "utf-8")
    run_cli("mission", "--from", "m.yaml", "-o", "m.md")
    notes = Path("m.md").read_text("utf-8")
    assert notes.startswith(r"# 2\*STR \<gate\> ") and "\n## Reward\n" in notes


@pytest.mark.parametrize(
    ("arguments", "exit_code", "expected_message"),
    [
        ("glitch-haven", 1, "glitch-haven-plus"),
        ("glitch-sequence --scenario siege", 2, "its own mission generator"),
        ("--location supermarkt", 2, "Did you mean 'supermarket'?"),
        (
            "--location office --scenario exploration --objective clear",
            2,
            "discover, recover, rescue",
        ),
        ("--difficulty harder", 2, "Did you mean 'hard'?"),
        ("--reroll reward", 2, "footer"),
        ("--corruption 11", 2, "10"),
        ("--player-handout -o m.md", 2, "PDF"),
        ("-o m.docx", 2, ".yaml"),
    ],
)
def test_invalid_arguments_report_a_fix(run_cli, arguments, exit_code, expected_message):
    assert expected_message in run_cli("mission", *arguments.split(), exit_code=exit_code).output


def test_reroll_without_alternatives_warns(run_cli):
    output = run_cli(
        "mission", "--seed", "a", "--location", "office", "--reroll", "location"
    ).stderr
    assert "no other location" in output


def test_reroll_that_cycles_to_original_warns(run_cli):
    arguments = ("mission", "--seed", "a", "--json", "--reroll", "hazard")
    assert run_cli(*arguments).stderr == ""
    assert "no other hazard" in run_cli(*arguments, "--reroll", "hazard").stderr


def test_saved_file_as_source_suggests_from_option(run_cli):
    run_cli("mission", "-o", "m.yaml")
    assert "--from" in run_cli("mission", "m.yaml", exit_code=1).output


def test_publisher_builds_mission_pdf(haven):
    publisher = get_publisher("mission")
    (artifact,) = publisher.publish_artifacts(haven, Publication("letter"), BuildContext())
    assert get_page_sizes(artifact.data) == [(612, 792)]
    assert "--seed dartford --paper letter" in extract_page_texts(artifact.data)[0]
