"""Test decks from workbooks, JSON lists and directories."""

import openpyxl

from support import extract_page_texts, write_files

CREATURE = "# Reed Hag\n\n5 HP, 9 STR, 12 DEX, 14 WIL, nails (d6)\n\n- Sings at dusk.\n"


def render_text(run_cli, tmp_path, *arguments):
    run_cli("cards", *arguments, "-o", "deck.pdf")
    return " ".join(extract_page_texts(tmp_path / "deck.pdf"))


def test_sheet_option_selects_a_sheet(run_cli, tmp_path):
    workbook = openpyxl.Workbook()
    for sheet, name in ((workbook.active, "Rope"), (workbook.create_sheet("Spells"), "Spark")):
        sheet.append(["Name", "Cost"])
        sheet.append([name, 3])
    workbook.save(tmp_path / "gear.xlsx")
    assert "Rope" in render_text(run_cli, tmp_path, "gear.xlsx")
    text = render_text(run_cli, tmp_path, "gear.xlsx", "--sheet", "Spells")
    assert "Spark" in text
    assert "Rope" not in text


def test_sheet_option_needs_a_workbook(run_cli):
    assert "workbook" in run_cli("cards", "enemy", "--sheet", "A", exit_code=2).output


def test_json_list_gives_a_card_for_each_object(run_cli, tmp_path):
    write_files(tmp_path, {"m.json": '[{"name": "Eel", "hp": 2}, {"name": "Pike", "hp": 6}]'})
    text = render_text(run_cli, tmp_path, "m.json")
    assert "Eel HP 2" in text
    assert "Pike HP 6" in text


def test_directory_gives_a_card_for_each_file(run_cli, tmp_path):
    write_files(tmp_path, {"fen/hag.md": CREATURE})
    text = render_text(run_cli, tmp_path, "fen")
    assert "Reed Hag HP 5" in text
    assert "• Sings at dusk." in text


def test_kind_wins_over_a_directory_of_the_same_name(run_cli, tmp_path):
    write_files(tmp_path, {"condition/hag.md": CREATURE})
    assert "Reed Hag" not in render_text(run_cli, tmp_path, "condition")
    assert "Reed Hag" in render_text(run_cli, tmp_path, "./condition")
