"""Test `roll` on the layouts of tables that authors write, in Markdown and CSV."""

import json
from collections import Counter
from pathlib import Path

import pytest

from glitchpress.compiler.loading.sources import load_sources
from glitchpress.generators.dice import parse_dice
from glitchpress.generators.row_selection import find_row
from support import collect_diagnostics, extract_page_texts, write_files, write_pack

INNS = "d4|First|Second / 1|Red|Ox / 2|Old|Eel / 3|Wet|Hen / 4|Shy|Cat"


@pytest.fixture(params=["md", "csv"])
def write_table(request, tmp_path):
    """Write rows, separated by ` / `, as the table `pets` in each format."""

    def write(rows, introduction=""):
        if request.param == "md":
            return write_markdown(tmp_path, rows, introduction)
        lines = [introduction, *rows.replace("|", ";").split(" / ")]
        return write_files(tmp_path, {"pets.csv": "\n".join(filter(None, lines))}) / "pets.csv"

    return write


@pytest.fixture
def roll_json(run_cli):
    return lambda *arguments: json.loads(run_cli("roll", *arguments, "--seed=a", "--json").stdout)


def format_table(rows):
    header, *body = (f"|{row}|" for row in rows.split(" / "))
    return "\n".join([header, "|-" * (header.count("|") - 1) + "|", *body, ""])


def write_markdown(directory, rows, introduction=""):
    text = f"# Game\n\n## Pets\n\n{introduction}\n\n{format_table(rows)}"
    return write_files(directory, {"game.md": text}) / "game.md"


def list_results(table):
    outcomes = parse_dice(table.die).list_outcomes()
    return "".join(find_row(table, total).cells[0][0] for total in outcomes)


@pytest.mark.parametrize(
    ("rows", "die", "results"),
    [
        ("Roll|Pet / 2-6|a / 7|b / 8-12|c", "2d6", "aaaaabccccc"),
        ("Roll|Pet / 3-10|a / 11-18|b", "3d6", "a" * 8 + "b" * 8),
        ("d4|Pet|| / 1|a|3|c / 2|b|4|d", "d4", "abcd"),
        ("d4|Pet||d4|Pet / 1|a||3|c / 2|b||4|d", "d4", "abcd"),
        ("d6|d6|Pet / 1-3|1-4|ant / |5-6|bee / 4-6|1-6|cat", "d66", "aaaabb" * 3 + "c" * 18),
        ("d2|d4|Pet / 1|1-3|a / 1|4|b / 2|1|c / 2|2-4|d", "d2*10+d4", "aaabcddd"),
        ("d6|Pet / 1, 2|a / 3, 4, 5|b / 6*|c", "d6", "aabbbc"),
        ("d4|Pet / 1 or 4|a / 2†|b / 3¹|c", "d4", "abca"),
        ("d4 + d2|Pet / 2-3|a / 4-6|b", "d4+d2", "aabbb"),
        ("2d6 (take highest)|Pet / 1-5|a / 6|b", "2d6kh1", "aaaaab"),
        ("k4|Pet / 1-3|a / 4|b", "d4", "aaab"),
        ("2W4|Pet / 2-7|a / 8|b", "2d4", "aaaaaab"),
        ("2dF|Pet / -2 to 0|a / +1|b / +2|c", "2dF", "aaabc"),
    ],
)
def test_layout_gives_every_result(write_table, rows, die, results):
    library = load_sources(write_table(rows))
    [table] = library.tables.values()
    assert (table.die, list_results(table), library.warnings) == (die, results, ())


@pytest.mark.parametrize(
    "rows",
    [
        "Bog (d4)|Hill (d4)|Pet / 1-3|1|a / 4|—|b / —|2-4|c",
        "Pet|Bog|Hill / a|1-3|1 / b|4|— / c|—|2-4",
    ],
)
def test_each_region_is_a_table(write_table, rows):
    tables = load_sources(write_table(rows)).tables
    results = {key.removeprefix("pets-"): list_results(table) for key, table in tables.items()}
    assert results == {"bog": "aaab", "hill": "accc"}


def test_spell_slots_are_not_a_roll_table(tmp_path):
    body = " / ".join(f"{level}|2|1|—|—|—|—" for level in range(1, 11))
    library = load_sources(write_markdown(tmp_path, f"|1|2|3|4|5|6 / {body}"))
    assert not library.tables and not library.warnings


def test_real_header_may_follow_blank_header(tmp_path):
    file = write_markdown(tmp_path, " | | |  / **d4**|**Pet**| |  / 1|a|3|c / 2|b|4|d")
    assert list_results(load_sources(file).tables["pets"]) == "abcd"


def test_die_comes_from_sentence_or_is_inferred(tmp_path, run_cli):
    rows = "|Pet / 1|ant / 2|bee / 3|cat / 4|dog"
    table = load_sources(write_markdown(tmp_path, rows, "Roll 2d4 (take lowest).")).tables["pets"]
    assert (table.die, table.is_die_inferred) == ("2d4kl1", False)
    file = write_markdown(tmp_path, rows)
    assert "d4 (inferred)" in run_cli("list", "tables", file).stdout
    assert "Pets (d4)" in run_cli("roll", "pets", file).stdout
    assert "0 tables" in run_cli("check", file).stdout


def test_inferred_table_does_not_rename_its_neighbor(tmp_path):
    text = "# Game\n\n## Pets\n\n" + format_table("|Toy / 1|ball / 2|rope") + "\n"
    write_files(tmp_path, {"game.md": text + format_table("d2|Beast / 1|a / 2|b")})
    assert load_sources(tmp_path / "game.md").tables["pets"].columns == ("Beast",)


def test_roll_repeats_the_warnings_of_check(write_table, run_cli):
    file = write_table("d6|Pet / 1-2|a / 1-2|b / 3-4|c")
    warnings = run_cli("roll", "pets", file).stderr.splitlines()
    assert len(warnings) == 2
    assert set(warnings) < set(run_cli("check", file).stdout.splitlines())


def test_named_modifier_is_required_and_added(write_table, run_cli, roll_json):
    file = write_table("1d6 + level|Pet / 1–4|a / 5–8|b / 9+|c")
    assert "level" in run_cli("roll", "pets", file, exit_code=2).stderr
    results = roll_json("pets", file, "--modifier", 5, "--count", 60)
    expected = {(roll, "b" if roll < 9 else "c") for roll in range(6, 12)}
    assert {(result["roll"], result["text"]) for result in results} == expected
    assert {r["text"] for r in roll_json("pets", file, "--modifier", -9, "--count", 9)} == {"a"}


def test_converted_dates_are_named(tmp_path, run_cli):
    write_files(tmp_path, {"pets.csv": "d6,Pet\n1/2/2026,a\n3-Apr,b\n5,c\n6,d\n"})
    assert "'1/2/2026' is a date" in run_cli("roll", "pets.csv", exit_code=1).stderr


def test_columns_are_rolled_separately_if_the_text_says_so(write_table, roll_json):
    file = write_table(INNS, "Roll once for each column.")
    results = roll_json("pets", file, "--count", 800)
    counts = Counter(tuple(result["cells"]) for result in results)
    assert len(counts) == 16 and all(25 < count < 75 for count in counts.values())
    assert all(result["roll"] == result["rolls"][0] for result in results)
    assert len({r["text"] for r in roll_json("pets", file, "--count", 16, "--unique")}) == 16
    assert len({r["text"] for r in roll_json("pets", file, "--count", 99, "--no-per-column")}) == 4


def test_per_column_option_overrides_the_default(write_table, roll_json, run_cli):
    file = write_table(INNS)
    assert "rolls" not in roll_json("pets", file)[0]
    assert len(roll_json("pets", file, "--per-column")[0]["rolls"]) == 2
    assert run_cli("roll", "pets", file, "--per-column").stdout.endswith("--per-column\n")


def test_obsidian_rolls_are_rolled(tmp_path, roll_json):
    rows = "dice: 1d2|Pet / 1|`dice: 1d1+6` eels / 2|`dice: [[Fish#^fish]]` / 3|x / 4-300|y"
    write_markdown(tmp_path, rows)
    write_files(tmp_path, {"Fish.md": f"# Fish\n\n{format_table('Kind / pike / carp')}^fish\n"})
    texts = {result["text"] for result in roll_json("pets", tmp_path, "--count", 40)}
    assert texts == {"7 eels", "pike", "carp"}
    [warning] = collect_diagnostics(tmp_path)
    assert "d2 never rolls 3-300" in warning


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (f'rows: ["{"[[1d6]]" * 101}"]', "more than 100 further rolls"),
        ("die: d10001, rows: {1-10001: a}", "at most 10,000 results"),
        ('columns: [A], rows: [a, "[[table:t.b]]"]', "no column 'b'"),
        ('rows: ["[[table:t]]"]', "cycle"),
    ],
)
def test_unrollable_table_is_an_error(tmp_path, table, message):
    [error] = collect_diagnostics(
        write_pack(tmp_path, {"tables/t.yaml": f"- {{name: T, {table}}}"})
    )
    assert "error" in error and message in error


def test_roll_twice_gives_two_plain_results(tmp_path, roll_json):
    table = '- {name: T, die: d4, rows: {1: a, 2: b, 3-4: "[[table:t]][[table:t]]"}}'
    results = roll_json("t", write_pack(tmp_path, {"tables/t.yaml": table}), "--count", 200)
    assert {result["text"] for result in results} == {"a", "b", "aa", "ab", "ba", "bb"}


def test_slips_name_the_file_without_its_directory(write_table, run_cli):
    file = write_table(INNS)
    run_cli("roll", "pets", file, "-o", "slips.pdf")
    [text] = extract_page_texts(Path("slips.pdf"))
    assert f"roll pets {file.name}" in text


@pytest.mark.parametrize("words", ["3W6", "( 2d6 + 6 ) * 5", "2d6 (take highest)", "4dF -1"])
def test_dice_may_span_arguments(roll_json, words):
    [result] = roll_json(*words.split())
    assert result["roll"] in parse_dice(words).list_outcomes()


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("d2|d4|Pet / 1|1-2|a / |3-4|b / 2|1-2|c", "no row for 23-24"),
        ("d10001|Pet / 1|a / 2-10001|b", "at most 10,000 results"),
        (f"d2|Pet / 1|a / 2|{'[[d6]] ' * 101}", "more than 100 further rolls"),
    ],
)
def test_faulty_manuscript_table_is_a_warning(tmp_path, rows, message):
    [warning] = collect_diagnostics(write_markdown(tmp_path, rows))
    assert "warning" in warning and message in warning
