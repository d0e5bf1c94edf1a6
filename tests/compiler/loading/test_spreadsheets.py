"""Verify the loading of CSV files."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from glitchpress.compiler.loading.readers.csv_parser import parse_csv
from glitchpress.compiler.loading.sources import load_sources
from glitchpress.compiler.views.stat_blocks import Stat, StatBlockBuilder
from support import collect_diagnostics, write_files, write_pack

ROWS = [
    ["Name", "HP", "Special Rule", "Qty"],
    ["Fée “Noire”", "3", 'Bites, then; says "boo".\nTwice.', "2"],
    ["Ox", "+1", "", "1"],
]


def format_csv(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def load_record_fields(directory, data):
    library = load_sources(write_files(directory, {"beasts.csv": data}) / "beasts.csv")
    return [dict(record.fields) for record in library.records("beasts")]


@pytest.mark.parametrize(
    "data",
    [
        format_csv().encode(),
        format_csv().encode("utf-8-sig"),
        format_csv(delimiter=";").encode("cp1252"),
        format_csv(delimiter="\t").encode("utf-16"),
        format_csv(quoting=csv.QUOTE_ALL, lineterminator="\r").encode(),
        ("sep=|\r\n" + format_csv(delimiter="|")).encode(),
        format_csv([["My Beasts"], ["Saved on", "Monday"], [], *ROWS], delimiter=";").encode(),
        format_csv([*ROWS, ["Total", "", "", "3"]]).encode(),
        f"```csv\n{format_csv()}```\n".encode(),
        format_csv([["", *row[:2], "", *row[2:], ""] for row in ROWS]).encode(),
        format_csv([ROWS[0], [""] * 4, ROWS[1], ROWS[0], [], ROWS[2], [""] * 4]).encode(),
    ],
)
def test_each_csv_dialect_gives_the_same_records(tmp_path, data):
    rule = {"special-rule": ROWS[1][2]}
    assert load_record_fields(tmp_path, data) == [
        {"id": "fée-noire", "name": "Fée “Noire”", "hp": 3, **rule, "quantity": 2},
        {"id": "ox", "name": "Ox", "hp": "+1", "quantity": 1},
    ]


def test_short_values_become_stats_with_original_headings(tmp_path):
    text = "Bog Beasts,,,\nID,Monster name,hp (max),Special Rule\nm1,Ox,007,Walks through walls.\n"
    library = load_sources(write_files(tmp_path, {"a.csv": text}) / "a.csv")
    block = StatBlockBuilder(library).build_stat_block(library.records("a")[0])
    assert (library.title, block.title) == ("Bog Beasts", "Ox")
    assert block.stats == (Stat("ID", "m1"), Stat("hp (max)", "007"))
    assert [entry.name for entry in block.entries] == ["Special Rule"]


def test_duplicate_blank_and_ragged_cells_are_preserved(tmp_path):
    records = load_record_fields(
        tmp_path, 'Name,HP,,HP\nRat,1,a,2\nRat,3\n"Mad" Meg,4,b,5,extra\n,6,c,7\n'
    )
    assert [list(record.values()) for record in records] == [
        ["Rat", 1, "a", 2, "rat"],
        ["Rat", 3, "rat-2"],
        ['"Mad" Meg', 4, "b", 5, "extra", "mad-meg"],
        ["?", 6, "c", 7, "row"],
    ]


def test_dice_quantity_is_a_stat_and_image_column_is_picture(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "ox.png")
    [ox] = load_record_fields(tmp_path, "Name,Quantity,Art\nOx,1d6,ox.png\n")
    assert "quantity" not in ox and "1d6" in ox.values() and ox["picture"] == "ox.png"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('Name,Text,Qty\nA,"two\nlines",2\nB,x,some\n', "a.csv:4:5: error: a quantity is a whole"),
        ("Name,Qty\nA,1001\n", "a.csv:2:3: error: a quantity is a whole number from 0 to 1,000"),
        ('Name,Text\nA,"open\nB,x\n', "a.csv:2:3: error: this quote is not closed"),
        (",,\n", "a.csv:1:1: error: this spreadsheet is empty"),
        ("Name,HP\n", "a.csv:1:1: error: there are no rows"),
        ("d6,Loot\n1-2,a\n4-6,b\n", "a.csv:1:1: warning: table 'A' has a gap: no row for 3"),
        (b"PK\3\4\0\0\0", "a.csv:1:1: error: this is not a text file"),
    ],
)
def test_diagnostics_have_line_and_column(tmp_path, text, expected):
    [diagnostic] = collect_diagnostics(write_files(tmp_path, {"a.csv": text}) / "a.csv")
    assert diagnostic.startswith(expected)


@pytest.mark.parametrize(
    ("text", "die", "rows"),
    [
        ("Roll (2d6);Sky\n2–6;Rain\n7+;Sun\n", "2d6", [(2, 6, "Rain"), (7, 12, "Sun")]),
        ("1-3,Rain\n4,Sun\n", "d4", [(1, 3, "Rain"), (4, 4, "Sun")]),
        ("Sky,Weight\nRain,3\nSun,\n", "d4", [(1, 3, "Rain"), (4, 4, "Sun")]),
        ("Sky\nRain\nSun\n", "d2", [(1, 1, "Rain"), (2, 2, "Sun")]),
    ],
)
def test_roll_table_is_identical_standalone_and_in_pack(tmp_path, text, die, rows):
    write_pack(tmp_path, {"tables/sky.csv": text})
    for source in (tmp_path, tmp_path / "tables/sky.csv"):
        table = load_sources(source).tables["sky"]
        assert (table.die, [(r.low, r.high, *r.cells) for r in table.rows]) == (die, rows)


def test_pack_records_take_types_from_kind_schema(tmp_path):
    kind = """
        schema:
          properties:
            hit_points: {type: integer}
            code: {type: string}
            loot: {type: array, items: {type: string}}
            body: {type: object, properties: {dice: {type: integer}}}
            moves: {type: array, items: {properties: {name: {}, text: {}}}}
    """
    rows = [
        ["Name", "Hit Points", "Code", "Loot", "body.dice", "Moves", "Copies"],
        ["Ox", "3", "12", "horn, bag (red, torn)", "2", "Gore: 2, then flee\nLow", "4"],
        ["Elk", "", "", "a, b; c"],
    ]
    write_pack(tmp_path, {"kinds/beast.yaml": kind, "records/beast.csv": format_csv(rows).encode()})
    ox, elk = load_sources(tmp_path).records("beast")
    assert (ox["hit_points"], ox["code"], ox["body"], ox["quantity"]) == (3, "12", {"dice": 2}, 4)
    assert (ox["loot"], elk["loot"]) == (["horn", "bag (red, torn)"], ["a, b", "c"])
    assert ox["moves"] == [{"name": "Gore", "text": "2, then flee"}, {"name": "Low"}]


_CELL = st.text('ab ,;\t"\né', max_size=6).map(lambda text: f"x{text}x")


@given(st.lists(st.lists(_CELL, min_size=3, max_size=3), max_size=5), st.sampled_from(",;\t"))
def test_cells_round_trip_through_csv_writer(rows, delimiter):
    text = format_csv([["Name", "B", "C"], *rows], delimiter=delimiter, lineterminator="\n")
    sheet = parse_csv(text, Path("a.csv"))
    assert [[cell.text for cell in row.values()] for row in sheet.rows] == rows
