"""Test that `check` reports each fault of a generator at its line."""

import pytest

from support import collect_diagnostics, write_pack

FILES = {
    "tables/all.yaml": """
        - {name: Trade, rows: [Salt, Wool]}
        - {name: Salt Goods, rows: [brine]}
        - {name: Sign, die: d2, columns: [Color, Animal], rows: {1: [Red, Eel], 2: [Tan, Owl]}}
    """,
    "kinds/beast.yaml": "schema: {properties: {hp: {type: integer}}}",
    "records/beast.yaml": "- {name: Newt, hp: 1}",
    "chapters/folk.md": "# Folk\n\n## Names\n\nAnsa, Brill\n",
}
START = "- name: Inn\n  fields:\n    trade: {table: trade}\n    sign: {table: sign}\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("    x: {table: trad}", "there is no table 'trad'. Did you mean 'trade'?"),
        ("    x: '[[table:sing]]'", "there is no table 'sing'"),
        ("    x: '[[table:sign.colr]]'", "no column 'colr'. Did you mean 'color'?"),
        ("    x: '{sign.animl}'", "'sign' has no column or field 'animl'"),
        ("    x: '{trad}'", "there is no field 'trad'"),
        ("    x: '{x}'", "the field 'x' has no value yet"),
        ("    x: '{y}'\n    y: '{x}'", "the field 'y' has no value yet"),
        ("    x: '{trade:lowr}'", "there is no filter 'lowr'"),
        ("    x: {table: '{trade}-goods'}", "there is no table 'wool-goods'"),
        ("    x: '[[2d]]'", "2d"),
        ("    x: [[2d6]]", "quote it"),
        ("    x: {tabel: trade}", "Did you mean 'table'?"),
        ("    x: {table: trade, record: beast}", "this has table and record"),
        ("    x: {table: trade, style: cave}", "'style' applies to floorplan"),
        ("    x: {table: trade, count: 3, unique: true}", "has 2 values, so 3 cannot be unique"),
        ("    x: {table: trade, count: 20d6}", "a count is 0 to 100, but this may be 120"),
        ("    x: {record: baest}", "no kind 'baest'"),
        ("    x: {record: beast, where: {hq: 1}}", "has no field 'hq'"),
        ("    x: {record: beast, where: {hp: 5-9}}", "has nothing that matches"),
        ("    x: {list: 'folk.md#Name'}", "no heading 'Name'. Did you mean 'Names'?"),
        ("    x: {list: 'flok.md#Names'}", "no chapter or table file 'flok.md'"),
        ("    x: {list: 'folk.md#Folk'}", "has no bullet list"),
        ("    x: {tables: folk.md}", "has no roll table"),
        ("    x: {generator: in}", "there is no generator 'in'"),
        ("    x: {generator: inn}", "a cycle that never ends: inn → inn"),
        ("    x: {generator: b, with: {z: a}}\n- {name: B, fields: {y: a}}", "no field 'z'"),
        ("    x: {floorplan: rooms}", "there is no field 'rooms'"),
        ("  layout: {stats: [{name: A, text: '{beds}'}]}", "there is no field 'beds'"),
        ("  layout: {sections: [{each: sign, text: '{colr}'}]}", "there is no field 'colr'"),
        ("  layout: {summary: '[[d6]]'}", "a layout rolls nothing"),
        ("  layout: {figure: sign}", "'sign' is no floorplan field"),
    ],
)
def test_a_fault_is_reported_once_at_its_line(tmp_path, line, message):
    pack = write_pack(tmp_path, {**FILES, "generators/inn.yaml": START + line})
    (diagnostic,) = collect_diagnostics(pack)
    assert diagnostic.startswith("inn.yaml:5:")
    assert message in diagnostic


def test_a_cycle_through_another_generator_is_reported(tmp_path):
    text = """
        - {name: A, fields: {x: {generator: b, count: 1d2}}}
        - {name: B, fields: {x: {choice: [{generator: a}, {generator: b}]}}}
        - {name: C, fields: {x: {generator: c, count: 1d2-1}}}
    """
    (diagnostic,) = collect_diagnostics(write_pack(tmp_path, {"generators/a.yaml": text}))
    assert "a → b → a" in diagnostic


def test_publishes_and_embeds_name_existing_generators(tmp_path):
    files = {
        **FILES,
        "generators/inn.yaml": START,
        "chapters/z.md": "# Z\n\n```embed\ngenerator: in\n```\n",
    }
    pack = write_pack(tmp_path, files, "title: Bog\npublishes: [generate im]\n")
    diagnostics = collect_diagnostics(pack)
    assert [text.split(":")[:2] for text in diagnostics] == [["z.md", "4"], ["pack.yaml", "3"]]
    assert all("there is no generator" in text for text in diagnostics)
