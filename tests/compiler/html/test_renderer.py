"""Test the conversion of Markdown to the HTML that books, zines and sites share."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.renderer import render_document
from glitchpress.compiler.html.tree import get_text
from glitchpress.schemas.diagnostics import ContentError
from support import write_files, write_pack


def render_sections(library):
    return render_document(library, AssetResolver(library.theme)).sections


def render_text(library):
    return " ".join(
        get_text(block) for section in render_sections(library) for block in section.blocks
    )


@pytest.fixture
def load_manuscript(tmp_path):
    return lambda text, name="game.md": load_library(write_files(tmp_path, {name: text}) / name)


@pytest.fixture
def render_html(load_manuscript):
    return lambda *arguments: "".join(
        section.html for section in render_sections(load_manuscript(*arguments))
    )


@pytest.mark.parametrize(
    "text",
    ["2*STR <1% $5 #1 R&D a_b {{ x }}", "2*STR and 3*AGI", "Dear <name>, hello", "[[Wiki Page]]"],
)
def test_literal_text_is_preserved_in_paragraphs_and_cells(load_manuscript, text):
    assert (
        render_text(load_manuscript(f"Say {text}\n\n| A |\n|---|\n| {text} |\n")).count(text) == 2
    )


def test_cell_accepts_line_break_and_escaped_pipe(render_html):
    html = render_html("| A | B |\n|---|---|\n| a<br>b | a \\| b |\n")
    assert "<td>a<br>b</td><td>a | b</td>" in html.replace("\n", "")


def test_stat_lines_keep_line_breaks(render_html):
    assert render_html("Bog Hound\nHP: 6\n**Bite:** 1d4\n").count("<br>") == 2


def test_hard_wrapped_lines_are_joined(render_html):
    line = "The marsh is wide and the road across it is older than the town at"
    assert "<br>" not in render_html(f"{line}\nEither End, and nobody mends it.\n")


def test_plain_text_source_parses_only_headings(load_manuscript):
    library = load_manuscript("Hello *there*\n\n::Rules::\n\n1. Roll\n- or not\n", "bog.txt")
    assert [section.title for section in render_sections(library)] == ["", "Rules"]
    assert render_text(library) == "Hello *there* 1. Roll - or not"


def test_blank_table_header_is_omitted(render_html):
    assert "<thead>" not in render_html("|  |  |\n|---|---|\n| 1 | Rain |\n| 2 | Sun |\n")


def test_bold_first_row_replaces_blank_header(render_html):
    html = render_html("|  |  |\n|---|---|\n| **d2** | **Sky** |\n| 1 | Rain |\n| 2 | Sun |\n")
    assert "Sky" in html.partition("</thead>")[0]


def test_excess_cells_are_merged_with_warning(load_manuscript):
    library = load_manuscript("| A | B |\n|---|---|\n| one | two | three |\n")
    assert "two | three" in re.sub(" +", " ", render_text(library))
    assert [warning.place.line for warning in library.warnings] == [3]


@pytest.mark.parametrize("layout", ["Table: Loot\n\n{}", "{}\nTable: Loot\n"])
def test_table_prefix_paragraph_becomes_caption(render_html, layout):
    assert "<caption>Loot</caption>" in render_html(layout.format("| A |\n|---|\n| x |\n"))


def test_kramdown_attribute_lists_are_removed(load_manuscript):
    text = "Rain\n{: .no_toc }\n\n<details>\n<summary>More</summary>\n{: .wide }\n</details>\n"
    assert render_text(load_manuscript(text)) == "Rain More"


def test_sanitizer_keeps_text_and_removes_scripts(render_html):
    html = render_html(
        "<dice>[+]</dice> <script>alert(1)</script> <b onclick='x()' style='color:red'>go</b> "
        "[run](javascript:alert(1)) <a href='file:///etc/hostname'>file</a>\n"
    )
    assert "[+]" in html
    assert "<b>go</b>" in html
    assert not re.search("<script|onclick|color:red|href", html)


def test_task_items_and_list_start_are_rendered(render_html):
    html = render_html("- [ ] rope\n- [x] lamp\n\nThen\n\n4. four\n")
    assert "☐ rope" in html
    assert "☑ lamp" in html
    assert "list-item 3" in html


def test_footnotes_move_to_referencing_chapter_and_unreferenced_ones_remain(load_manuscript):
    text = "# 1. One\n\nBog[^b]\n\n# 2. Two\n\nFen\n\n[^b]: Wet.\n\n[^unused]: Spare.\n"
    first, second = render_sections(load_manuscript(text))
    assert "Wet." in first.html
    assert "Spare." in second.html


def test_images_outside_source_directory_become_placeholders(tmp_path):
    (tmp_path / "game").mkdir()
    for name in ("secret.png", "game/map.png"):
        Image.new("RGB", (4, 4)).save(tmp_path / name)
    text = "![Map](map.png)\n\n![Up](../secret.png)\n\n![Far](http://127.0.0.1:9/a.png)\n"
    library = load_library(write_files(tmp_path / "game", {"game.md": text}) / "game.md")
    [section] = render_sections(library)
    assert section.html.count("<img") == 1
    assert section.html.count('class="missing-image"') == 2
    assert [warning.place.line for warning in library.warnings] == [3, 5]


def test_highest_heading_level_defines_chapters(load_manuscript):
    library = load_manuscript("### Bog\n\nx.\n\n##### Deep\n\ny.\n\n### Fen\n\nz.\n")
    bog, fen = render_sections(library)
    assert (bog.title, fen.title) == ("Bog", "Fen")
    assert [level for level, *_ in bog.iter_headings()] == [2]


def test_title_and_byline_become_metadata(load_manuscript):
    library = load_manuscript(
        "# Bog\n\nSecond Edition\nWritten by Fen Games\n\n## Rules\n\nRoll.\n"
    )
    assert (library.title, library.authors) == ("Bog", ("Fen Games",))
    assert [section.title for section in render_sections(library)] == ["Rules"]


def test_jekyll_front_matter_title_is_ignored(load_manuscript):
    markdown = "---\nlayout: default\ntitle: SRD\n---\n# Bog\n\n## A\n\n## B\n\n## C\n\n# Summary\n"
    library = load_manuscript(markdown)
    assert library.title == "Bog"
    assert [section.title for section in render_sections(library)] == ["A", "B", "C", "Summary"]


def test_links_resolve_across_files(tmp_path):
    files = {"1.md": "# One\n\n[on](2.md#the-end)\n", "2.md": "# Two\n\n## The End\n"}
    assert (
        'data-to="the-end"' in render_sections(load_library(write_files(tmp_path, files)))[0].html
    )


def test_broken_link_is_warning_in_manuscript_and_error_in_pack(load_manuscript, tmp_path):
    text = "# 1. Combat\n\nSee [the rules](#combt).\n"
    library = load_manuscript(text)
    assert "Did you mean 'combat'" in library.warnings[0].message
    assert "the rules" in render_text(library)
    with pytest.raises(ContentError, match=r"01\.md:3:1: error"):
        load_library(write_pack(tmp_path / "pack", {"chapters/01.md": text}))


def test_nesting_beyond_limit_raises_content_error(load_manuscript):
    assert render_text(load_manuscript(">" * 50 + " deep\n")) == "deep"
    with pytest.raises(ContentError, match="at most 50 levels"):
        load_manuscript(">" * 200 + " deep\n")


MARKDOWN_FRAGMENTS = [
    "# ", "## ", "\n", "\n\n", "| a | b |", "|---|---|", "|", "- ", "1. ", "> ", "```", "[^n]",
    "[^n]: ", "![x](y)", "[x](#y)", "[[term:x]]", "[[a:b]]", "<table>", "<tr>", "<td colspan=9999>",
    "<th>", "</table>", "<h1>", "<div>", "<slot name=0>", "<sup id='note:x'>", "Table: ", "*",
    "word", "{: .x }", "---", "<h2 id='md:'>", "<ol start=x>",
]  # fmt: skip


@given(st.lists(st.sampled_from(MARKDOWN_FRAGMENTS), max_size=30))
def test_arbitrary_markdown_renders_and_keeps_first_paragraph(tmp_path_factory, fragments):
    directory = write_files(
        tmp_path_factory.mktemp("any"), {"a.md": "Opening.\n\n" + "".join(fragments)}
    )
    assert render_text(load_library(directory / "a.md")).startswith("Opening.")


def test_markdown_inside_html_block_is_parsed(render_html):
    assert "<strong>STR</strong>" in render_html(
        "<details>\n<summary>More</summary>\nRoll **STR**.\n</details>\n"
    )


def test_footnote_referenced_by_another_footnote_is_numbered(render_html):
    html = render_html("Bog[^a]\n\n[^a]: Wet[^b]\n\n[^b]: Very.\n")
    assert 'Wet<sup><a href="#note--2">2</a></sup>' in html
