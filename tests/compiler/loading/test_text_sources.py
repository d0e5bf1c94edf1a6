"""Verify decoding, and CSV and YAML files whose structure is ambiguous."""

import subprocess
import sys
from pathlib import Path

import pytest

from glitchpress.compiler.loading.readers.csv_parser import parse_csv
from glitchpress.compiler.loading.sources import load_sources
from support import collect_diagnostics, write_files, write_pack

KIND = {"kinds/room.yaml": "schema: {properties: {text: {}, exits: {}}}"}


def load_csv(directory, data):
    return load_sources(write_files(directory, {"deck.csv": data}) / "deck.csv")


def list_names(library):
    return [record.name for record in library.records("deck")]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ["Меч", "Старый фонарь", "Верёвка"]),
        ("cp1251", ["Меч", "Щит"]),
        ("cp1250", ["Zażółć gęślą jaźń", "Łódź", "Świeca"]),
        ("cp1252", ["Rope £5"]),
        ("cp1252", ["Épée “longue”", "Café"]),
        ("cp1252", ["Bär", "Größe"]),
        ("cp932", ["古い剣", "たいまつ"]),
        ("utf-16", ["Меч"]),
        ("utf-16-le", ["Rope", "Lantern"]),
        ("utf-32", ["Épée"]),
    ],
)
def test_encoding_is_detected(tmp_path, encoding, names):
    text = "Name,Cost\r\n" + "".join(f"{name},5\r\n" for name in names)
    assert list_names(load_csv(tmp_path, text.encode(encoding))) == names


def test_utf_8_does_not_import_chardet(tmp_path):
    path = write_files(tmp_path, {"a.txt": "Épée"}) / "a.txt"
    code = (
        "import sys, pathlib\n"
        "from glitchpress.compiler.loading.source_reader import SourceReader\n"
        f"SourceReader().read_text(pathlib.Path({str(path)!r}))\n"
        "print('chardet' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_control_sequences_are_removed(tmp_path):
    name = "\x1b[2JRed\x1b[32m \x1b]0;title\x07Fox\x07\x9b1m\x7f"
    assert list_names(load_csv(tmp_path, f"Name,HP\n{name},1\n")) == ["Red Fox"]
    files = {"records/room.yaml": r'- name: "\e[31mRed Fox\a"', "chapters/a.md": f"# {name}\n"}
    library = load_sources(write_pack(tmp_path / "p", KIND | files))
    assert (library.records("room")[0].name, library.chapters[0].markdown) == (
        "Red Fox",
        "# Red Fox\n",
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Card,Type,Text\nOak,Tree,Tall\nTrue,Name,Binds\nAsh,Tree,Grey\n", ["Oak", "True", "Ash"]),
        ("Card,Type\nName,Spell\nAsh,Tree\n", ["Name", "Ash"]),
        ("Hail\nMist\nFrost\n", ["Hail", "Mist", "Frost"]),
        ("Name\nHa\0il\n" + "\n" * 100, ["Hail"]),
        ("Hail\n", ["Hail"]),
        (
            "Rumours\nIt burned, they say\nDry, cold, dark\n",
            ["It burned, they say", "Dry, cold, dark"],
        ),
        ("Hail, heavy\nMist\nFrost, 1,000 days\n", ["Hail, heavy", "Mist", "Frost, 1,000 days"]),
        ("Name, HP\nOx, 3\nElk\n", ["Ox", "Elk"]),
        ("Name,Cost,Text\nA,1,a\nB,2,b\nTotal,3,Destroy everything\n", ["A", "B", "Total"]),
        ("Weight,Price,Gear\n1.5,2d6,Rope\n0.25,3,Chalk\n", ["Rope", "Chalk"]),
        ('xx\nx;x\n"x\n;x"\n', ["xx", "x;x", "x ;x"]),
    ],
)
def test_every_entry_is_a_record(tmp_path, text, expected):
    assert list_names(load_csv(tmp_path, text)) == expected


def test_quoted_cells_decide_the_delimiter():
    sheet = parse_csv('Name,B,C\nxx,x;x,"x\n;x"\nxx,x;x,"x\n;x"\n', Path("a.csv"))
    assert [[cell.text for cell in row.values()] for row in sheet.rows] == [
        ["xx", "x;x", "x\n;x"]
    ] * 2


@pytest.mark.parametrize(
    ("header", "title"),
    [
        ("# Exported: 2015-12-07\nName,HP,AC", "Deck"),
        ("# Made with a tool, version 2\nName,HP,AC", "Deck"),
        ("Printed 7/12/2015,,\nName,HP,AC", "Deck"),
        (",Combat,\nName,HP,AC", "Deck"),
        ("Identity,Combat,\nName,HP,AC", "Deck"),
        ("Name,Combat,\n,HP,AC", "Deck"),
        ("Bog Beasts,,\n# Exported: 2015-12-07\n,Combat,\nName,HP,AC", "Bog Beasts"),
    ],
)
def test_only_a_real_title_names_the_deck(tmp_path, header, title):
    library = load_csv(tmp_path, f"{header}\nOx,3,12\nElk,4,11\n")
    assert (library.title, library.get_setting("subtitle")) == (title, None)
    assert library.records("deck")[0].fields == {"id": "ox", "name": "Ox", "hp": 3, "ac": 12}


def test_row_of_units_joins_the_header(tmp_path):
    library = load_csv(tmp_path, "Name,Cost\n,gp\nRope,3\n")
    assert library.records("deck")[0].fields == {"id": "rope", "name": "Rope", "cost-gp": 3}


def test_omitted_total_row_is_reported(tmp_path):
    [warning] = load_csv(tmp_path, "Name,Cost\nA,1\nB,2\nTotal,3\n").warnings
    assert warning.place.line == 4 and "sum of a column" in warning.message


def test_row_limit_stops_parsing_at_the_first_extra_row(tmp_path):
    write_files(tmp_path, {"a.csv": b"Name,HP\n" + b"Rat,1\n" * 400_000})
    [error] = collect_diagnostics(tmp_path / "a.csv")
    assert error.startswith("a.csv:25002:1: error: a spreadsheet may have at most 25,000 rows")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- name: Room # 4 east\n", ["room.yaml:1:14: warning: YAML drops the text"]),
        ("- name: Room  # a comment\n", []),
        ('- name: "Hall\n  text: Dark\n- name: "Crypt"\n', ["room.yaml:1:9: error: this quote is"]),
        (
            "- name: 'Hall\n- name: B\n  text: The ogre's bed\n",
            ["room.yaml:1:9: error: this quote"],
        ),
        ('- {name: "Hall}\n- {name: "Crypt"}\n', ["room.yaml:1:10: error: this quote is"]),
    ],
)
def test_yaml_diagnostic_is_at_the_cause(tmp_path, text, expected):
    diagnostics = collect_diagnostics(write_pack(tmp_path, KIND | {"records/room.yaml": text}))
    assert all(map(str.startswith, diagnostics, expected, strict=True))


def test_null_is_an_absent_value(tmp_path):
    records = "- name: Hall\n  text: null\n  exits: [north, ~, {door: null, to: B}]\n"
    [hall] = load_sources(write_pack(tmp_path, KIND | {"records/room.yaml": records})).records(
        "room"
    )
    assert hall.fields == {"id": "hall", "name": "Hall", "exits": ["north", {"to": "B"}]}
