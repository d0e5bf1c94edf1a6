"""Verify the detection of roll tables in Markdown."""

import pytest

from glitchpress.compiler.loading.sources import load_sources
from glitchpress.generators.seeds import Seed
from glitchpress.generators.tables import roll_table_repeatedly
from support import collect_diagnostics, write_files, write_pack


def format_pipe_table(*rows):
    header, *body = (f"|{row}|" for row in rows)
    return "\n".join([header, "|-" * (header.count("|") - 1) + "|", *body, "\n"])


def write_manuscript(directory, text):
    return write_files(directory, {"game.md": f"# Game\n\n{text}"}) / "game.md"


HTML = """## Loot

<table>
<tr><th colspan="2">Things found (d4)</th></tr>

<tr><td>1&ndash;2<td><b>a</b>
<tr><td>3</td><td>

b

</td></tr><tr><td>4</td><td>c</td></tr>
</table>
"""


@pytest.mark.parametrize(
    "text",
    [
        "## Loot\n\n" + format_pipe_table("d4|Thing", "1-2|a", "3|b", "4|c"),
        "## Loot\n\n"
        + format_pipe_table("Roll 1D4|Thing", "**1, 2**|*a*", "3.|[b](#loot)", "4+|c"),
        "## Loot\n\n" + format_pipe_table("|", "**d4**|**Thing**", "1–2|a", "3|b", "4|c"),
        "## Loot（d4）\n\n" + format_pipe_table("|", "１～２|a", "3|b", "4|c"),
        "## Loot (d4)\n\n" + format_pipe_table("Tiro|Cosa", "2 or less|a", "3|b", "4|c"),
        "## Finds (d4)\n\n### Loot\n\n" + format_pipe_table("|||", "1-2|a|4|c", "3|b||"),
        "## Loot\n\n" + format_pipe_table("d4|Thing|d4|Thing", "1-2|a|3|b", "4|c||"),
        "## Loot (d4)\n\n" + format_pipe_table("||", "1-2|3|4", "a|b|c"),
        "## Loot\n\n" + format_pipe_table("d4|1-2|3|4", "Thing|a|b|c"),
        "## Loot\n\n" + format_pipe_table("Thing|d4", "a|1-2", "b|3", "c|4"),
        "## Other\n\nTable: Loot (d4)\n\n" + format_pipe_table("|", "1-2|a", "3|b", "4|c"),
        HTML,
    ],
)
def test_each_layout_gives_the_same_table(tmp_path, text):
    library = load_sources(write_manuscript(tmp_path, text))
    table = library.find_table("loot")
    results = [next(r.cells for r in table.rows if r.low <= n <= r.high) for n in range(1, 5)]
    assert (table.die, results) == ("d4", [("a",), ("a",), ("b",), ("c",)])
    assert len(library.tables) == 1 and not library.warnings


@pytest.mark.parametrize("corner", ["", "D66"])
def test_d66_matrix_uses_rows_as_tens(tmp_path, corner):
    rows = [f"{a}|" + "|".join(f"r{a}c{b}" for b in range(1, 7)) for a in range(1, 7)]
    [table] = load_sources(
        write_manuscript(tmp_path, format_pipe_table(f"{corner}|1|2|3|4|5|6", *rows))
    ).tables.values()
    assert (table.die, len(table.rows)) == ("d66", 36)
    assert {row.low: row.cells for row in table.rows}[25] == ("r2c5",)


@pytest.mark.parametrize(
    "text",
    [
        "Each hit deals d4.\n\n" + format_pipe_table("Stage|Effect", "1|a", "2|b", "3|c", "4|d"),
        "## Fighter (d4)\n\n" + format_pipe_table("Level|Feat", "1|a", "2|b", "3|c", "4|d"),
        format_pipe_table("Sickle (d6)|Rope", "Lamp|Oil", "Map|Ink"),
        format_pipe_table("Weapon|Damage (d6)", "Axe|2", "Bow|2", "Club|1"),
        format_pipe_table(
            "|1|2|3|4|5|6", *("|".join(map(str, range(a, a + 7))) for a in range(1, 7))
        ),
        "```\n" + format_pipe_table("d4|Thing", "1-2|a", "3-4|b") + "```\n",
    ],
)
def test_other_tables_are_not_detected_as_roll_tables(tmp_path, text):
    library = load_sources(write_manuscript(tmp_path, text))
    assert not library.tables and not library.warnings


@pytest.mark.parametrize(
    "rows",
    [
        ("2d6+STR|Result", "0-6|a", "7-9|b", "10-15|c"),
        ("2d6|Result", "1 or less|a", "2-12|b", "13+|c"),
        ("d10|Result", "0-4|a", "5-9|b"),
        ("d100|Result", "01–98|a", "99–00|b"),
        ("d4|Item|Cost|Note", "1-2|a|3|x", "3-4|b|4|y"),
    ],
)
def test_valid_tables_give_no_warning(tmp_path, rows):
    library = load_sources(write_manuscript(tmp_path, format_pipe_table(*rows)))
    assert len(library.tables) == 1 and not library.warnings


def test_adjacent_complete_tables_are_split(tmp_path):
    text = format_pipe_table("d2|Hat|d4|Boot", "1|a|1-2|c", "2|b|3-4|d")
    tables = load_sources(write_manuscript(tmp_path, text)).tables
    assert {name: table.die for name, table in tables.items()} == {"hat": "d2", "boot": "d4"}


def test_gaps_and_overlaps_are_warnings_and_table_still_rolls(tmp_path):
    file = write_manuscript(
        tmp_path, "## Loot\n\n" + format_pipe_table("d8|Thing", "1-3|a", "3-6|[[d6]] b")
    )
    assert collect_diagnostics(file) == [
        "game.md:5:1: warning: table 'Loot' has a gap: no row for 7-8 on d8.",
        "game.md:8:1: warning: this row and the one on line 7 overlap at 3.",
    ]
    library = load_sources(file)
    results = roll_table_repeatedly(library, library.tables["loot"], Seed("a"), 100)
    assert {result.roll for result in results} == set(range(1, 7))


def test_duplicate_table_names_get_parent_heading_prefix(tmp_path):
    table = "### Weather\n\n" + format_pipe_table("d2|Sky", "1|a", "2|b")
    library = load_sources(write_manuscript(tmp_path, f"## Spring\n\n{table}## Winter\n\n{table}"))
    assert list(library.tables) == ["spring-weather", "winter-weather"]


def test_pack_table_can_call_chapter_table(tmp_path):
    files = {
        "chapters/a.md": "# Loot\n\n" + format_pipe_table("d4|Thing", "1-2|gem", "3|gem"),
        "tables/a.yaml": '- {name: Chest, rows: ["A [[table:loot]]"]}',
    }
    library = load_sources(write_pack(tmp_path, files))
    assert roll_table_repeatedly(library, library.tables["chest"], Seed("a"), 1)[0].text == "A gem"
    assert [warning.severity for warning in library.warnings] == ["warning"]
