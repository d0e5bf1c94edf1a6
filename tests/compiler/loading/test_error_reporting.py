"""Verify that each error gives one located diagnostic, and that one run reports all."""

import pytest

from support import collect_diagnostics, write_pack

KIND, RECORDS, TABLES, CHAPTER = "kinds/k.yaml", "records/k.yaml", "tables/t.yaml", "chapters/c.md"
VALID_FILES = {
    KIND: """\
schema:
  required: [hp]
  properties:
    hp: {type: integer, minimum: 1}
    bite: {type: string, x-dice: true}
    moves: {type: array, items: {type: string}}
layout:
  stats: [{name: HP, text: "{hp}"}]
""",
    RECORDS: """\
- name: Ox
  hp: 3
  moves:
    - Gore
- name: Elk
  hp: 2
  bite: 1d4
""",
    TABLES: """\
- name: Loot
  die: d6
  rows:
    1-3: Coins
    4-6: A gem
- name: Chest
  rows: ["[[table:loot]]"]
""",
    CHAPTER: "# Beasts\n\nAn ox has [[k:ox.hp]].\n\n```embed\nkind: k\n```\n",
}
ERROR_CASES = [
    (RECORDS, "- Gore", "- **Bite.** 2 damage", "4:", "quotes"),
    (RECORDS, "- Gore", "- &c and so on", "4:7", "quotes"),
    (RECORDS, "- Gore", "- Gore: 2 damage", "4:7", "quote it"),
    (RECORDS, "- Gore", "- Move #1", "4:12", "as a comment"),
    (RECORDS, "- Gore", '- "Gore" twice', "4:14", "quotes"),
    (RECORDS, "hp: 3", "hp: 3\n  hp: 4", "3:3", "already set on line 2"),
    (RECORDS, "hp: 3", "hpp: 3", "2:3", "Did you mean 'hp'?"),
    (RECORDS, "hp: 3", "hp: three", "2:7", "whole number"),
    (RECORDS, "hp: 3", "hp:", "1:3", "'hp' is missing"),
    (RECORDS, "hp: 3", "hp:3", "2:6", "space after this colon"),
    (RECORDS, "  hp: 3", "\thp: 3", "2:1", "not tabs"),
    (RECORDS, "  hp: 3", "\xa0\xa0hp: 3", "2:1", "no-break space"),
    (RECORDS, "  hp: 3", "    hp: 3", "2:7", "indented further"),
    (RECORDS, "- name: Ox", "- nmae: Ox", "1:3", "Did you mean 'name'?"),
    (RECORDS, "- name: Elk", "  name: Elk", "5:3", "with a dash"),
    (RECORDS, "Elk", "Ox", "5:3", "already a k 'ox'"),
    (RECORDS, "1d4", "1d", "7:9", "dice or a number"),
    (KIND, "integer", "int", "4:16", "Did you mean 'integer'?"),
    (KIND, "minimum", "minimun", "4:25", "Did you mean 'minimum'?"),
    (KIND, "schema", "shema", "1:1", "Did you mean 'schema'?"),
    (KIND, "[hp]", "[hpp]", "2:14", "Did you mean 'hp'?"),
    (KIND, "{hp}", "{hpp}", "8:28", "Did you mean 'hp'?"),
    (KIND, "x-dice: true", "x-ref: kk", "5:33", "not a kind"),
    (KIND, "x-dice: true", "required: true", "5:36", "should be a list"),
    (TABLES, "4-6", "3-6", "5:5", "line 4 overlap at 3"),
    (TABLES, "1-3", "1-2", "1:3", "no row for 3 on d6"),
    (TABLES, "4-6", "4-7", "5:5", "d6 never rolls 7"),
    (TABLES, "\n    1-3: Coins\n    4-6: A gem", " []", "1:3", "no rows"),
    (TABLES, "d6", "6", "2:8", "not a die"),
    (TABLES, "table:loot", "table:lot", "7:10", "Did you mean 'loot'?"),
    (TABLES, "table:loot", "loot", "7:10", "Did you mean [[table:loot]]?"),
    (TABLES, "A gem", '"[[table:chest]]"', "5:5", "loot → chest → loot"),
    (TABLES, "name: Loot", "nam: Loot", "1:3", "Did you mean 'name'?"),
    (CHAPTER, "k:ox", "k:oxx", "3:", "Did you mean 'ox'?"),
    (CHAPTER, "kind: k", "kind: k\nids: [elks]", "7:7", "Did you mean 'elk'?"),
]


def test_unmodified_pack_is_valid(tmp_path):
    assert collect_diagnostics(write_pack(tmp_path, VALID_FILES)) == []


@pytest.mark.parametrize(("file", "original", "replacement", "location", "expected"), ERROR_CASES)
def test_each_error_gives_one_diagnostic(tmp_path, file, original, replacement, location, expected):
    write_pack(tmp_path, {**VALID_FILES, file: VALID_FILES[file].replace(original, replacement, 1)})
    [diagnostic] = collect_diagnostics(tmp_path)
    assert diagnostic.startswith(f"{file.split('/')[1]}:{location}") and expected in diagnostic


def test_one_run_reports_errors_in_every_file(tmp_path):
    edits = {KIND: ("{hp}", "{h}"), RECORDS: ("hp: ", "hp: -"), TABLES: ("d6", "d8")}
    files = {name: VALID_FILES[name].replace(*edit) for name, edit in edits.items()}
    write_pack(tmp_path, {**files, CHAPTER: "[a](#b)", "tables/u.yaml": "- ["}, "titel: B")
    locations = " ".join(
        ":".join(diagnostic.split(":")[:2]) for diagnostic in collect_diagnostics(tmp_path)
    )
    assert locations == "c.md:1 k.yaml:8 pack.yaml:2 k.yaml:2 k.yaml:6 t.yaml:1 u.yaml:1"


def test_suggestion_is_found_among_1000_ids(tmp_path):
    records = "".join(f"- {{name: Ox {n}, hp: 1}}\n" for n in range(1000))
    write_pack(tmp_path, {**VALID_FILES, RECORDS: records, CHAPTER: "[[k:xo-777]]"})
    assert collect_diagnostics(tmp_path)[0].endswith("Did you mean 'ox-777'?")


@pytest.mark.parametrize(
    "text",
    ["[[k:ox]]", "```embed\nkind: k\nids: [ox]\n```", "```embed\nkind: k\nwhere: {hp: 3}\n```"],
)
def test_reference_into_unparsable_file_is_suppressed(tmp_path, text):
    files = {KIND: VALID_FILES[KIND], RECORDS: "- [", "records/k/a.yaml": "{name: Elk, hp: 1}"}
    [diagnostic] = collect_diagnostics(write_pack(tmp_path, {**files, CHAPTER: text}))
    assert diagnostic.startswith("k.yaml:1:")
