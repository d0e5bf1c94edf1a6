"""Test `glitchpress roll` with dice and tables, and the slips that it renders."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from glitchpress.compiler.views.paper import HOME_MARGIN
from support import (
    extract_glyphs,
    extract_page_texts,
    find_unembedded_fonts,
    get_page_sizes,
    write_files,
    write_pack,
)

SPECIAL_CHARACTERS = "2*STR <1% $5 #1 R&D a_b {{ x }} Příliš Ёж"
MARK_NOTE = "Added by this edition"


@pytest.fixture
def roll_json(run_cli):
    return lambda *arguments: json.loads(run_cli("roll", *arguments, "--json").stdout)


@pytest.fixture
def render_slips(run_cli):
    def render(*arguments):
        run_cli("roll", *arguments, "-o", "made.pdf")
        return " ".join(extract_page_texts("made.pdf"))

    return render


@pytest.fixture
def custom_pack(tmp_path):
    long_cell = f"{SPECIAL_CHARACTERS} {'and so on ' * 20}end"
    tables = f"""
        - {{id: d66-names, name: Names, rows: [Agnes]}}
        - {{id: d6, name: Six, rows: [Half a dozen]}}
        - {{id: pool, name: Pool, rows: [Newts]}}
        - {{id: essence, name: Scents, rows: [Peat]}}
        - {{id: heap, name: Heap, rows: ["[[table:hoard]]"]}}
        - {{id: hoard, name: Hoard, rows: ["[[1000d6]] coins"]}}
        - name: Odd
          columns: [Thing, Bite, Habit]
          rows: [[{"W" * 32}, "**Hard** and *fast*, for `1d6`", "{long_cell}"]]
        - name: Essay
          rows: [{" ".join(f"w{index}x" for index in range(3_000))}]
    """
    return write_pack(tmp_path / "my bog", {"tables/all.yaml": tables}).name


def keep_alphanumerics(text):
    return "".join(filter(str.isalnum, text))


@pytest.mark.parametrize(
    ("arguments", "bonus"),
    [
        (["2d6+1"], 1),
        (["2D6 + 1"], 1),
        (["2d6", "+", "1"], 1),
        (["2", "d6", "+1"], 1),
        (["2d6", "-", "1"], -1),
        (["2d6", "-1"], -1),
        (["3", "+", "2d6"], 3),
    ],
)
def test_dice_expression_accepts_spaces_and_any_case(roll_json, arguments, bonus):
    (result,) = roll_json("--seed", "-1", *arguments)
    assert len(result["dice"]) == 2
    assert (result["roll"], result["seed"]) == (sum(result["dice"]) + bonus, "-1")


@pytest.mark.parametrize(
    ("what", "text"),
    [("d66-names", "Agnes"), ("d6", "Half a dozen"), ("table:pool", "Newts"), ("essence", "Peat")],
)
def test_table_id_may_resemble_dice_or_subcommand(roll_json, custom_pack, what, text):
    assert roll_json(what, custom_pack)[0]["text"] == text


def test_working_directory_pack_resolves_dice_like_ids(roll_json, custom_pack, monkeypatch):
    monkeypatch.chdir(custom_pack)
    assert roll_json("d66-names")[0]["text"] == "Agnes"
    assert roll_json("table:d6")[0]["text"] == "Half a dozen"


def test_options_may_precede_subcommand(roll_json):
    assert roll_json("--seed", "pool", "--dr", 8, "check") == roll_json(
        "check", "--dr=8", "--seed=pool"
    )
    assert roll_json("--seed", "check", "loot")[0]["table"] == "loot"


@pytest.mark.parametrize("table", ["loot", "mutation", "event"])
def test_corebook_tables_have_uniform_distribution(roll_json, table):
    counts = Counter(result["roll"] for result in roll_json(table, "--count", 1_200, "--seed", "a"))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(160 < count < 240 for count in counts.values())


@pytest.mark.parametrize(
    "arguments",
    [
        "essence --major --armor",
        "--armour --major essence",
        "--tier Blue essence --for armor",
        "essence major armor",
        "essence-major --armor",
    ],
)
def test_essence_accepts_all_spellings_of_tier_and_gear(roll_json, haven, arguments):
    rows = haven.tables["essence-major"].rows
    results = roll_json(*arguments.split(), "--count", 8, "--unique")
    assert {(r["roll"], *r["cells"]) for r in results} == {(r.low, r.cells[1]) for r in rows}
    assert {r["essence"] for r in results} == {"Blue Essence"}


def test_unique_essence_roll_covers_all_effects(roll_json):
    results = roll_json("essence", "--count", 32, "--unique")
    assert len({result["cells"][0] for result in results}) == 32
    tiers = Counter((result["tier"], result["essence"]) for result in results)
    assert tiers == {("light", "Yellow Essence"): 16, ("major", "Blue Essence"): 16}


def test_loot_slip_lists_remaining_recipe_components(render_slips):
    text = render_slips("loot", "--count", 6, "--unique")
    assert (
        "Phone battery Use: A component that supplies energy Stands in for: battery.† "
        "Makes Nailgun Launcher INT DR 7 Add nailgun and Yellow Essence. Weapon, 1d6."
    ) in text
    assert text.count(MARK_NOTE) == 6


def test_base_pack_slips_have_no_recipes_or_marks(render_slips):
    text = render_slips("loot", "glitch-haven", "--count", 6, "--unique")
    assert text.count("No recipe names this object.") == 6
    assert "†" not in text + render_slips("essence", "glitch-haven", "--count", 32, "--unique")


@pytest.mark.parametrize(
    ("table", "count", "paper"),
    [
        ("essence", 32, "letter"),
        ("loot-d66", 36, "a4"),
        ("mutation-d66", 36, "letter"),
        ("event-d66", 36, "a4"),
    ],
)
def test_slips_contain_all_text_within_margins(roll_json, render_slips, haven, table, count, paper):
    arguments = (table, "--count", count, "--unique", "--seed", "a", "--paper", paper)
    text = keep_alphanumerics(render_slips(*arguments))
    for cell in (cell for result in roll_json(*arguments) for cell in result["cells"]):
        assert keep_alphanumerics(cell) in text
    assert (
        keep_alphanumerics(
            haven.record("condition", "glitched" if table != "loot-d66" else "slowed")["text"]
        )
        in text
    )
    assert find_unembedded_fonts("made.pdf") == []
    width, height = get_page_sizes("made.pdf")[0]
    assert width == {"a4": 595.3, "letter": 612}[paper]
    for glyph in extract_glyphs("made.pdf"):
        assert glyph.size >= 6.49
        assert HOME_MARGIN < glyph.left <= glyph.right < width - HOME_MARGIN
        assert HOME_MARGIN < glyph.bottom <= glyph.top < height - HOME_MARGIN


def test_oversized_slip_continues_on_next_page(render_slips, custom_pack):
    text = render_slips("essay", custom_pack, "--count", 2)
    assert re.findall(r"w(\d+)x", text) == [str(index) for index in range(3_000)] * 2
    assert text.count("Part 1 of") == 2


def test_slip_text_is_literal_and_clears_cut_line(run_cli, render_slips, custom_pack):
    text = render_slips("odd", custom_pack, "--count", 2)
    assert SPECIAL_CHARACTERS in text
    assert "Bite: Hard and fast, for 1d6" in text
    middle = get_page_sizes("made.pdf")[0][0] / 2
    assert all(
        abs(glyph.left - middle) > 10 for glyph in extract_glyphs("made.pdf") if glyph.bottom > 100
    )
    run_cli("roll", "odd", custom_pack, "-o", "odd.md")
    assert "**Bite:** **Hard** and *fast*, for `1d6`" in Path("odd.md").read_text()
    assert r"2\*STR \<1% \$5" in Path("odd.md").read_text()


def test_terminal_output_wraps_and_labels_columns(run_cli, roll_json, custom_pack, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    *lines, repeat_command = run_cli("roll", "odd", custom_pack).stdout.splitlines()
    assert max(map(len, lines)) <= 60
    assert "     Bite: Hard and fast, for 1d6" in lines
    assert f"Habit: {SPECIAL_CHARACTERS}" in " ".join(" ".join(lines).split())
    assert run_cli(*shlex.split(repeat_command)[2:]).stdout.splitlines() == [*lines, repeat_command]
    assert "Bite: Hard and fast, for 1d6" in roll_json("odd", custom_pack)[0]["text"]
    assert not Path("output").exists()


def test_csv_file_is_both_source_and_table(roll_json, tmp_path):
    write_files(tmp_path, {"Bad Weather.csv": "d6,Sky\n1-3,Rain\n4-6,Hail\n"})
    assert {r["text"] for r in roll_json("Bad Weather.csv", "--count", 2, "--unique")} == {
        "Rain",
        "Hail",
    }


def test_manuscript_table_renders_as_slips(render_slips, tmp_path):
    table = "# Finds\n\n| d4 | Find |\n| - | - |\n| 1 | Mud |\n| 2-4 | A **fat** \\*star\\* |\n"
    write_files(tmp_path, {"bog.md": table})
    assert "A fat *star*" in render_slips("finds", "bog.md", "--count", 2, "--unique")


@pytest.mark.parametrize(
    "arguments",
    [
        ("essence", "blue", "--for", "armour", "--count", 5, "--unique", "--paper", "letter"),
        ("loot-d66", "--seed", "-it's  $5; é", "--count", 3),
        ("table:pool", "my bog"),
        ("2D6", "-1", "--count", 2),
    ],
)
def test_footer_command_reproduces_pdf_in_other_environment(render_slips, custom_pack, arguments):
    footer = render_slips(*arguments).rpartition("glitchpress ")[2]
    repeat_command = shlex.split(footer.split(" Glitch Haven by")[0].removesuffix(" Bog"))
    program = "from glitchpress.compiler.cli.main import main; main()"
    environment = {**os.environ, "PYTHONHASHSEED": "7", "LC_ALL": "C", "TZ": "Pacific/Auckland"}
    subprocess.run(
        [sys.executable, "-c", program, *repeat_command, "-o", "again.pdf"],
        env=environment,
        check=True,
    )
    assert Path("again.pdf").read_bytes() == Path("made.pdf").read_bytes()


def test_markdown_output_requires_force_to_overwrite(run_cli):
    Path("notes.md").write_text("Mine")
    assert "--force" in run_cli("roll", "loot", "-o", "notes.md", exit_code=2).stderr
    assert Path("notes.md").read_text() == "Mine"
    run_cli("roll", "loot", "-o", "notes.md", "--force")
    assert "**Use:**" in Path("notes.md").read_text()


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (("1000d6", "--count", 10_000), "Lower --count to 1,000"),
        (("heap", "my bog", "--count", 10_000), "Lower --count to 998"),
        (("2d6+",), "write it like 2d6+1"),
        (("2d6", "--unique"), "from a table"),
        (("lot",), "'loot'"),
        (("loot", "--major"), "roll essence"),
        (("loot", "--count", 7, "--unique"), "6 different rows"),
        (("essence", "--light", "--count", 17, "--unique"), "16 such effects"),
        (("essence-light", "--major"), "one tier"),
        (("loot", "-o", "loot.png"), ".pdf or .md"),
        (("loot", "--seed", "a\nb"), "visible characters"),
    ],
)
def test_invalid_arguments_report_a_fix(run_cli, custom_pack, arguments, expected_message):
    assert expected_message in run_cli("roll", *arguments, exit_code=2).stderr


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_map_sheets_are_landscape_and_omit_key(run_cli, haven, paper):
    run_cli("sheet", "map", "--paper", paper, "-o", "map.pdf")
    run_cli("sheet", "plans", "--paper", paper, "-o", "plans.pdf")
    (text,) = extract_page_texts("map.pdf")
    assert all(label in text for label in ("River Thames", "TOWER 9", MARK_NOTE, "sheet map"))
    for plan, text in zip(haven.records("plan"), extract_page_texts("plans.pdf"), strict=True):
        assert plan.name.upper() in text
        assert not any(
            keep_alphanumerics(room["text"]) in keep_alphanumerics(text) for room in plan["key"]
        )
    assert all(
        width > height for width, height in get_page_sizes("map.pdf") + get_page_sizes("plans.pdf")
    )
    assert "no sheet 'map'" in run_cli("sheet", "map", "glitch-haven", exit_code=2).stderr
