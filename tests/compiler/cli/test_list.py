"""Test `glitchpress list`."""

import json

from support import write_files


def list_as_json(run_cli, *arguments):
    return json.loads(run_cli("list", *arguments, "--json").stdout)


def test_enemy_json_has_documented_keys(run_cli, haven):
    enemies = list_as_json(run_cli, "enemies", "glitch-haven")
    assert all({"id", "name", "rank", "hp", "dr", "damage"} <= enemy.keys() for enemy in enemies)
    assert (len(enemies), sum(enemy["damage"] is None for enemy in enemies)) == (33, 17)
    assert [enemy["id"] for enemy in list_as_json(run_cli, "enemy")] == list(
        haven.records_by_kind["enemy"]
    )


def test_kind_selects_default_pack(run_cli):
    assert "Big Mean Dog" in run_cli("list", "antagonists").output


def test_mark_note_is_printed_once(run_cli, haven):
    assert run_cli("list", "enemy").output.count(haven.mark_notes["†"]) == 1


def test_lists_tables_of_packs_manuscripts_and_spreadsheets(run_cli, tmp_path):
    write_files(
        tmp_path, {"a.md": "## Sky\n\n|d2|x|\n|-|-|\n|1|a|\n|2|b|\n", "sky.csv": "d2,x\n1-2,a\n"}
    )
    assert ("loot", "d6") in [
        (table["id"], table["die"]) for table in list_as_json(run_cli, "tables")
    ]
    for source in ("a.md", "sky.csv"):
        [table] = list_as_json(run_cli, "tables", source)
        assert (table["id"], table["name"], table["die"]) == ("sky", "Sky", "d2")
    assert json.loads(run_cli("roll", "sky", "sky.csv", "--json").stdout)[0]["text"] == "a"


def test_spreadsheet_rows_are_listed_with_stats(run_cli, tmp_path):
    write_files(tmp_path, {"beasts.csv": "Name,HP\nOx,31\n"})
    assert run_cli("list", "beasts.csv").output.split() == ["Id", "Name", "HP", "ox", "Ox", "31"]


def test_unknown_kind_is_usage_error(run_cli):
    assert "Did you mean 'enemy'?" in run_cli("list", "enmy", exit_code=2).output
