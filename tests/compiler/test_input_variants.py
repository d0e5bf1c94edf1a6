"""Test inputs that span several packages, from the source file to the command's result."""

import json
from fractions import Fraction

import pypdfium2 as pdfium
import pytest
from click.testing import CliRunner
from docx import Document
from openpyxl import Workbook

from glitchpress.compiler.cli.main import cli
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.html.records import render_spans
from glitchpress.compiler.views.markdown import format_spans_as_markdown
from glitchpress.compiler.views.spans import parse_spans
from glitchpress.generators.dice import parse_dice
from support import (
    collect_diagnostics,
    extract_glyphs,
    extract_page_texts,
    find_word,
    write_files,
    write_pack,
)

MAP_SVG = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<image href="gone.png"/></svg>
"""


def load_table(path):
    (table,) = load_library(path).tables.values()
    return table


def test_strikethrough_and_scripts_are_drawn_on_cards(run_cli, tmp_path):
    write_files(tmp_path, {"a.csv": "Name,Text\nOar,Pay ~~nine~~ 4 m<sup>4</sup> Z<sub>4</sub>.\n"})
    run_cli("cards", "a.csv", "-o", "a.pdf")
    glyphs = extract_glyphs(tmp_path / "a.pdf")
    normal, _, raised, _, lowered = find_word(glyphs, "Paynine4m4Z4")[7:]
    assert raised.bottom > normal.bottom > lowered.bottom
    assert raised.size == lowered.size < normal.size
    first, *_, last = find_word(glyphs, "nine")
    bounds = (item.get_bounds() for item in pdfium.PdfDocument(tmp_path / "a.pdf")[0].get_objects())
    assert any(
        first.bottom < bottom < top < first.top
        and (left, right) == pytest.approx((first.left, last.right), abs=1.5)
        for left, bottom, right, top in bounds
    )


def test_stat_values_take_markup(run_cli, tmp_path):
    write_files(tmp_path, {"a.csv": "Name,HP,Cost,Rank\nOar,~~3~~ **2**,d6*10*2,-\n"})
    run_cli("cards", "a.csv", "-o", "a.pdf")
    characters = "".join(glyph.character for glyph in extract_glyphs(tmp_path / "a.pdf"))
    assert "~" not in characters
    assert "**" not in characters
    assert "d6*10*2" in characters


def test_decorations_reach_html_and_markdown():
    spans = parse_spans("~~**old**~~ x<sup>2</sup>")
    assert render_spans(spans) == "<s><b>old</b></s> x<sup>2</sup>"
    assert parse_spans(format_spans_as_markdown(spans)) == spans


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("2d6-STR", "−STR"),
        ("2d6 − Luck", "−Luck"),
        ("2d6 - depth", "−depth"),
        ("2d6 - Weather", ""),
        ("2W6-Tabelle", ""),
    ],
)
@pytest.mark.parametrize(
    "template", ["|{}|Sky|\n|-|-|\n|2-6|Fog|\n|7 bis 12|Sun|\n", "{},Sky\n2-6,Fog\n7-12,Sun\n"]
)
def test_subtracted_modifier_is_named(tmp_path, template, heading, expected):
    name = "sky.md" if "|" in template else "sky.csv"
    table = load_table(write_files(tmp_path, {name: template.format(heading)}) / name)
    assert (table.die, table.modifier_name) == ("2d6", expected)


def test_subtracted_modifier_is_required(run_cli, tmp_path):
    write_files(tmp_path, {"sky.csv": "2d6-STR,Sky\n2-6,Fog\n7-12,Sun\n"})
    assert "2d6 − STR" in run_cli("roll", "sky.csv", exit_code=2).output
    assert "2d6 − STR" in run_cli("list", "tables", "sky.csv").output
    assert "Sun" not in run_cli("roll", "sky.csv", "--modifier", "-6", "--count", 30).output


def test_merged_word_cell_belongs_to_each_of_its_rows(tmp_path):
    document = Document()
    table = document.add_table(4, 3)
    for index, text in enumerate(["d4", "Sky", "Effect", "1", "Fog", "Slow", "2", "Rain"]):
        table.cell(*divmod(index, 3)).text = text
    table.cell(1, 2).merge(table.cell(2, 2))
    table.cell(3, 0).text = "3-4"
    table.cell(3, 1).merge(table.cell(3, 2)).text = "Clear"
    document.save(tmp_path / "a.docx")
    cells = [row.cells for row in load_table(tmp_path / "a.docx").rows]
    assert cells == [("Fog", "Slow"), ("Rain", "Slow"), ("Clear", "")]
    assert "| 3-4 | Clear ||" in load_library(tmp_path / "a.docx").chapters[0].markdown


def test_merged_worksheet_cell_belongs_to_each_of_its_rows(tmp_path):
    workbook = Workbook()
    for row in [("Type", "Name"), ("Blade", "Knife"), (None, "Sword"), (None, "Rope")]:
        workbook.active.append(row)
    workbook.active.merge_cells("A2:A3")
    workbook.save(tmp_path / "a.xlsx")
    records = load_library(tmp_path / "a.xlsx").records("a")
    assert [record.get("type") for record in records] == ["Blade", "Blade", None]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'Name,Tags\nMaul,"melee, two handed"\nSling,ranged\n'),
        ("a.json", json.dumps([{"name": "Maul", "tags": ["Two Handed"]}, {"name": "Sling"}])),
    ],
)
def test_tag_option_selects_by_a_tags_column(run_cli, tmp_path, name, text):
    write_files(tmp_path, {name: text})
    run_cli("cards", name, "--tag", "two-handed", "-o", "a.pdf")
    (page_text,) = extract_page_texts(tmp_path / "a.pdf")
    assert "Maul" in page_text
    assert "Sling" not in page_text


def test_saved_mission_as_a_deck_gives_its_enemies(run_cli, tmp_path):
    (tmp_path / "m.json").write_text(run_cli("mission", "--seed", "a", "--json").stdout)
    run_cli("cards", "m.json", "-o", "a.pdf")
    run_cli("cards", "enemy", "--mission", "m.json", "-o", "b.pdf")
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


def test_document_as_a_deck_is_refused_with_the_accepted_sources(run_cli, tmp_path):
    write_files(tmp_path, {"gear.md": "# Gear\n"})
    assert "cards TABLE gear.md" in run_cli("cards", "gear.md", exit_code=2).output


@pytest.mark.parametrize(
    "files",
    [
        {"a.md": "# Fen\n\n![](map.svg)\n"},
        {"a.csv": "Name,Image\nFen,map.svg\n"},
        {"pack.yaml": "format: 1\ntitle: Bog\n", "chapters/a.md": "# Fen\n\n![](../map.svg)\n"},
    ],
)
def test_missing_image_inside_an_svg_is_reported(tmp_path, files):
    write_files(tmp_path, {"map.svg": MAP_SVG, **files})
    (diagnostic,) = collect_diagnostics(tmp_path / next(iter(files)))
    assert diagnostic.startswith("map.svg:2:1: warning: the linked image 'gone.png' is missing")


def test_missing_back_image_is_reported_at_its_line(tmp_path):
    kind = "name: Beast\nlayout:\n  card:\n    back_image: gone.png\n"
    (diagnostic,) = collect_diagnostics(write_pack(tmp_path, {"kinds/beast.yaml": kind}))
    assert diagnostic.startswith("beast.yaml:4:17: error: there is no image 'gone.png'")


@pytest.mark.parametrize(
    ("arguments", "exit_code"),
    [(["check"], 0), (["list", "tables"], 0), (["roll", "sky"], 2), (["cards", "sky"], 2)],
)
def test_file_name_cannot_control_the_terminal(run_cli, tmp_path, arguments, exit_code):
    name = "Fen \x1b]0;title\x07 notes.md"
    write_files(tmp_path, {name: "![](gone.png)\n\n|d2|Result|\n|-|-|\n|1|Fog|\n|2|Sun|\n"})
    assert "\x1b" not in run_cli(*arguments, name, exit_code=exit_code).output


@pytest.mark.parametrize(
    "front_matter",
    [
        "---\n\ndraft: true\n---",
        "---\n# notes\npublish: false\n---",
        '+++\ntitle = "Plot"\ndraft = true\n[extra]\nx = 1\n+++',
    ],
)
def test_draft_is_skipped_in_each_form_of_front_matter(tmp_path, front_matter):
    write_files(tmp_path, {"a.md": "# Fen\n\nFog.\n", "b.md": f"{front_matter}\n# Plot\n"})
    library = load_library(tmp_path)
    assert "Plot" not in "".join(chapter.markdown for chapter in library.chapters)
    assert "this file is skipped" in library.warnings[0].message


def test_absent_image_is_told_from_one_outside_the_directory(tmp_path):
    write_files(tmp_path, {"a.md": "# Fen\n\n![](gone.png)\n\n![](../gone.png)\n"})
    absent, outside = collect_diagnostics(tmp_path)
    assert "No such file" in absent
    assert "is not inside the directory" in outside


def test_sum_of_different_dice_has_its_own_odds(tmp_path):
    write_files(tmp_path, {"a.md": "|d8 + d12|Sky|\n|-|-|\n|2|Hail|\n|3-20|Fog|\n"})
    distribution = parse_dice(load_table(tmp_path / "a.md").die).compute_distribution()
    assert distribution[2] == Fraction(1, 96)


def test_quoted_format_number_is_accepted(run_cli, tmp_path):
    run_cli("mission", "--seed", "a", "-o", "m.yaml")
    path = tmp_path / "m.yaml"
    path.write_text(path.read_text("utf-8").replace("format: 1", 'format: "1"'), "utf-8")
    assert "Wrote m.md" in run_cli("mission", "--from", "m.yaml", "-o", "m.md").output


def test_obsidian_markup_in_a_spreadsheet_cell_is_text(run_cli, tmp_path):
    text = "a %%b%% c ==d== e"
    cell = f"{text} `%%f%%`<!-- g -->"
    write_files(
        tmp_path, {"c.csv": f"Name,Text\nEel,{cell}\n", "t.csv": f"d2,Result\n1-2,{cell}\n"}
    )
    run_cli("cards", "c.csv", "-o", "t.pdf")
    assert f"{text} %%f%%" in " ".join(extract_page_texts(tmp_path / "t.pdf")[0].split())
    assert run_cli("roll", "t", "t.csv").stdout.count(f"{text} %%f%%\n") == 1
    run_cli("roll", "t", "t.csv", "-o", "t.md")
    assert text in "".join(span.text for span in parse_spans((tmp_path / "t.md").read_text()))


@pytest.mark.parametrize("content", [b"not a PDF", None])
def test_an_error_echoes_no_control_sequence_of_a_path(tmp_path, content):
    path = tmp_path / "a\x1b]0;title\x07b.pdf"
    if content:
        path.write_bytes(content)
    result = CliRunner().invoke(cli, ["preflight", str(path), "--for", "lulu"], color=True)
    assert result.exit_code != 0
    assert "b.pdf" in result.output
    assert "\x1b" not in result.output
