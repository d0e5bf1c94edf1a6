"""Test `glitchpress new` and the tutorial."""

import json
import re
import shlex
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry
from referencing.jsonschema import DRAFT202012

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.loading.bundled import find_bundled_packs
from support import extract_page_texts, write_files

TUTORIAL = Path(__file__).parents[3] / "docs/authors.md"


def collect_editor_errors(file, text=None):
    """Return the errors of `text`, or else of `file`, against the schema that `file` names."""
    schema_name = re.match(r"# yaml-language-server: \$schema=(\S+)\n", file.read_text("utf-8"))[1]

    def load_sibling_schema(name):
        return DRAFT202012.create_resource(json.loads((schema.parent / name).read_bytes()))

    schema = file.parent / schema_name
    contents = json.loads(schema.read_bytes())
    Draft202012Validator.check_schema(contents)
    validator = Draft202012Validator(contents, registry=Registry(retrieve=load_sibling_schema))
    data = json.loads(json.dumps(yaml.safe_load(text or file.read_text("utf-8"))))
    return [error.message for error in validator.iter_errors(data)]


def extract_lowercase_text(pdf):
    return " ".join(extract_page_texts(pdf)).lower()


def test_tutorial_produces_book_zine_cards_and_handout(run_cli):
    fences = re.findall(
        r"^(`{3,})(\w+) ?(\S*)\n(.*?)^\1$", TUTORIAL.read_text("utf-8"), re.M | re.S
    )
    for _, language, name, text in fences:
        if language == "console":
            for line in text.splitlines():
                assert "warning:" not in run_cli(*shlex.split(line)[2:]).output
        else:
            with Path(name).open("a", encoding="utf-8") as file:
                file.write(text)
    for pdf in ("book.pdf", "zine.pdf"):
        for expected in (
            "snail mail",
            "night hedgehog",
            "costs 1 seed",
            "still warm",
            "hour later",
        ):
            assert expected in extract_lowercase_text(pdf)
    assert "night hedgehog" in extract_lowercase_text(
        "creatures.pdf"
    ) and "penny bramble" in extract_lowercase_text("stamps.pdf")
    assert re.search(r"[1-6] seeds, still warm", extract_lowercase_text("tips.pdf"))
    assert "your shadow" in extract_lowercase_text(
        "ferry.pdf"
    ) and "umbrella bat" in extract_lowercase_text("enemies.pdf")
    assert extract_lowercase_text("relics.pdf").count("spare key") == 3


@pytest.mark.parametrize("extends", [None, *find_bundled_packs()])
def test_starter_loads_and_matches_editor_schemas(run_cli, tmp_path, extends):
    run_cli("new", "it's: mine", *(["--extends", extends] if extends else []))
    directory = tmp_path / "it's: mine"
    library = load_library(directory)
    assert library.get_setting("subtitle" if extends else "title") == "It's: Mine"
    assert library.warnings == (load_library(extends).warnings if extends else ())
    errors = {file.name: collect_editor_errors(file) for file in directory.rglob("*.yaml")}
    assert len(errors) >= 2 and not any(errors.values())


def test_editor_schema_accepts_overrides_and_rejects_invalid_records(run_cli, tmp_path):
    run_cli("new", "brew", "--extends", "glitch-haven-plus")
    file = tmp_path / "brew/records/enemy.yaml"
    assert (
        collect_editor_errors(file, "[{replace: plastic-rat, damage: 2}, {fill: a, loot: [b]}]")
        == []
    )
    assert len(collect_editor_errors(file, "[{name: A, rank: boss, hpp: 3, dr: 9}]")) == 2


def test_homebrew_enemy_appears_in_bestiary_and_missions(run_cli):
    run_cli("new", "brew", "--extends", "glitch-haven-plus")
    assert any("umbrella-bat" in embed.ids for embed in load_library("brew").embeds.values())
    missions = json.loads(
        run_cli("mission", "brew", "--seed", "a", "--count", 150, "--json").stdout
    )
    assert "Umbrella Bat" in {
        enemy["name"] for mission in missions for enemy in mission["threats"]["enemies"]
    }


def test_schema_refresh_adds_new_kind_and_preserves_sources(run_cli, tmp_path):
    run_cli("new", "game")
    added = {"kinds/hat.yaml": "schema: {properties: {brim: {}}}", "records/hat.yaml": "- name: A"}
    directory = write_files(tmp_path / "game", added)
    output = run_cli("new", "game", "--schemas").output
    assert "$schema=../.schemas/records-hat.json" in output and "creature" not in output
    assert "brim" in (directory / ".schemas/records-hat.json").read_text("utf-8")
    assert (directory / "records/hat.yaml").read_text() == "- name: A"


def test_schema_refresh_refuses_symlink(run_cli, tmp_path):
    run_cli("new", "game")
    write_files(tmp_path, {"user-file": "mine"})
    (tmp_path / "game/.schemas/pack.json").unlink()
    (tmp_path / "game/.schemas/pack.json").symlink_to(tmp_path / "user-file")
    run_cli("new", "game", "--schemas", exit_code=2)
    assert (tmp_path / "user-file").read_text() == "mine"


@pytest.mark.parametrize("existing_name", ["pack.yml", "tables/post.yaml", ".schemas/kind.json"])
def test_existing_file_aborts_without_writing(run_cli, tmp_path, existing_name):
    directory = write_files(tmp_path / "game", {existing_name: "mine"})
    run_cli("new", "game", exit_code=2)
    assert [file.read_text() for file in directory.rglob("*") if file.is_file()] == ["mine"]
