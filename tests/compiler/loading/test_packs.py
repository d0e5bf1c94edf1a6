"""Verify the loading and merging of packs."""

import json
import os
import subprocess
import sys

import pytest

from glitchpress.compiler.loading.sources import load_sources
from support import collect_diagnostics, write_files, write_pack

KIND = """
schema:
  properties:
    text: {type: string}
    hp: {type: integer}
    mood: {enum: [Very Calm, "+1", "-1"]}
    rival: {type: string, x-ref: beast}
    moves: {type: array, items: {$ref: "#/$defs/move"}}
  $defs:
    move: {type: object, properties: {name: {type: string}, text: {type: string}}}
"""


def load_beasts(directory, records, **files):
    files = {"kinds/beast.yaml": KIND, "records/beast.yaml": records, **files}
    return load_sources(write_pack(directory, files)).records("beast")


@pytest.mark.parametrize(
    "scalar", ["Yes", "No", "Off", "None", "1:30", "+1", "1.10", "08", "1e3", "2027-01-02", "true"]
)
def test_yaml_scalars_are_preserved_as_text(tmp_path, scalar):
    [beast] = load_beasts(tmp_path, f"- name: {scalar}\n  text: {scalar}\n")
    assert (beast["name"], beast["text"]) == (scalar, scalar)


def test_equivalent_keys_and_values_are_coerced(tmp_path):
    records = "- {Name: Bog Ox, HP: '+3', mood: very-calm, rival: Bog Ox, tags: big, text: ~}"
    [ox] = load_beasts(tmp_path, records + "\n- {name: Elk, mood: -1}")[:1]
    assert ox.fields == {
        "id": "bog-ox", "name": "Bog Ox", "hp": 3, "mood": "Very Calm", "rival": "bog-ox",
        "tags": ["big"],
    }  # fmt: skip
    assert load_sources(tmp_path).record("beast", "elk")["mood"] == "-1"


def test_citations_expand_in_record_fields(tmp_path):
    records = """
        - {name: Ox, hp: 3, rival: elk}
        - {name: Elk, text: "[[beast:ox]] has [[beast:ox.hp:+]] on [[beast:ox.rival]]."}
    """
    assert load_beasts(tmp_path, records)[1]["text"] == "Ox has +3 on Elk."


def test_d100_keys_parse_00_as_100_and_08_as_8(tmp_path):
    table = "- name: T\n  die: d100\n  rows:\n    01–07: a\n    08: b\n    09-98: c\n    99–00: d\n"
    rows = load_sources(write_pack(tmp_path, {"tables/t.yaml": table})).tables["t"].rows
    assert [(row.low, row.high) for row in rows] == [(1, 7), (8, 8), (9, 98), (99, 100)]


def test_later_pack_fills_replaces_and_marks_fields(tmp_path):
    load_beasts(tmp_path / "a", "- {name: Ox, hp: 3, moves: [{name: Gore}]}\n- {name: Elk, hp: 1}")
    changes = "- {fill: ox, moves: [{name: Gore, text: Ouch}]}\n- {replace: elk, hp: 2}"
    settings = "title: B\nmark: {sign: †, note: New}"
    write_pack(tmp_path / "b", {"records/beast.yaml": changes}, settings)
    ox, elk = load_sources(tmp_path / "a", tmp_path / "b").records("beast")
    assert (ox["moves"], elk["hp"]) == ([{"name": "Gore", "text": "Ouch"}], 2)
    assert (ox.get_mark("hp"), ox.get_mark("moves", 0, "text"), elk.get_mark("hp")) == (
        "",
        "†",
        "†",
    )
    write_files(tmp_path / "b", {"records/beast.yaml": "- {fill: ox, hp: 4}"})
    assert "Use 'replace'" in collect_diagnostics(tmp_path / "a", tmp_path / "b")[0]


def test_alternative_file_and_directory_names_are_read(tmp_path):
    files = {
        "Pack.YML": "format: 1\ntitle: Bog\n",
        "Kinds/Beast.YAML": KIND,
        "records/beast.json": json.dumps([{"name": "Ox"}], indent="\t"),
        "records/beasts/more.yml": "name: Elk",
    }
    library = load_sources(write_files(tmp_path, files))
    assert [beast.name for beast in library.records("beast")] == ["Ox", "Elk"]
    assert not library.warnings


@pytest.mark.parametrize(
    "unread_file",
    [
        "records/beast.xls",
        "chapters/a.doc",
        "chapters/b.md",
        "beast.yaml",
        "rules.md",
        "tabels/a",
    ],
)
def test_unread_file_gives_warning(tmp_path, unread_file):
    ignored_files = dict.fromkeys(
        ["README.md", "art/a.png", "output/a.pdf", "records/~$beast.csv"], ""
    )
    files = {"chapters/a.md": "# A", unread_file: "", **ignored_files}
    [diagnostic] = collect_diagnostics(write_pack(tmp_path, files, "title: B\nchapters: [a.md]"))
    assert diagnostic.split(":")[0] in unread_file and "warning" in diagnostic


def test_utf8_bom_and_crlf_load_in_c_locale(tmp_path):
    files = {
        "pack.yaml": "format: 1\ntitle: Bog\n",
        "kinds/beast.yaml": KIND,
        "records/beast.yaml": "- name: “Old” Zoë\n  text: |\n    It’s one.\n    Two.\n",
    }
    write_files(tmp_path / "clean", files)
    windows = {name: t.replace("\n", "\r\n").encode("utf-8-sig") for name, t in files.items()}
    write_files(tmp_path / "windows", windows)
    main = "from glitchpress.compiler.cli.main import main; main()"
    process = subprocess.run(
        [sys.executable, "-c", main, "list", "beast", tmp_path / "windows", "--json"],
        env={**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        capture_output=True,
        check=True,
    )
    [clean], [actual] = (
        load_sources(tmp_path / "clean").records("beast"),
        json.loads(process.stdout),
    )
    assert (actual["name"], actual["text"]) == (clean.name, clean["text"])
    assert clean.name == "“Old” Zoë"


def test_ids_are_slugified(tmp_path):
    tables = "- {id: My_Loot, name: A, rows: [a]}\n- {name: B, rows: ['[[table:My_Loot]]']}"
    records = "{id: Big_Ox, name: Ox, rival: Big_Ox, hp: 2.0}"
    [ox] = load_beasts(tmp_path, records, **{"tables/t.yaml": tables})
    assert (ox.id, ox["rival"], repr(ox["hp"])) == ("big-ox", "big-ox", "2")
    assert load_sources(tmp_path).find_table("My_Loot").name == "A"


def test_total_weight_of_66_does_not_give_d66(tmp_path):
    files = {"tables/t.yaml": "{name: T, rows: [{text: a, weight: 65}, b]}"}
    table = load_sources(write_pack(tmp_path, files)).tables["t"]
    assert (table.die, [(r.low, r.high) for r in table.rows]) == ("d132", [(1, 130), (131, 132)])


def test_later_kind_adds_constraints_but_cannot_change_types(tmp_path):
    kind = "schema: {required: [hp], properties: {hp: {type: integer}, b: {}}}"
    base = write_pack(tmp_path / "a", {"kinds/k.yaml": kind})
    kind = "schema: {required: [b], properties: {hp: {type: string}}}"
    later = write_pack(tmp_path / "b", {"kinds/k.yaml": kind, "records/k.yaml": "name: A"})
    messages = [
        diagnostic.split("error: ")[1][:17] for diagnostic in collect_diagnostics(base, later)
    ]
    assert messages == ["'type' is defined", "'hp' is missing.", "'b' is missing."]
