"""Test that design markup and stat blocks reach the HTML tree."""

import pytest

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.html.sanitizer import build_sanitized_tree
from glitchpress.compiler.html.tree import get_text, to_html
from glitchpress.compiler.loading.outline import build_outline
from glitchpress.compiler.markdown.creatures import parse_stat_line
from glitchpress.schemas.library import Chapter
from support import write_files


@pytest.fixture
def build_tree(tmp_path):
    def build_root(text, **options):
        [(chapter, tokens)] = build_outline([Chapter("a.md", text, tmp_path)]).documents
        return build_sanitized_tree(chapter, tokens, None, highlight_dice=False, **options)[0]

    return build_root


def list_texts(root, path):
    return [get_text(element) for element in root.xpath(path)]


@pytest.mark.parametrize(
    "text",
    [
        "![](a.png){.left width=40%}",
        '![](a.png){: .left width="40%" }',
        "![](a.png) {wrapLeft,width:40%}",
        "![][a]\n\n[a]: a.png {.left width=40%}",
        '<img src="a.png" style="float: left; width: 40%">',
    ],
)
def test_image_attributes_are_equal_in_every_dialect(build_tree, text):
    [image] = build_tree(text).iter("img")
    assert (image.get("class"), image.get("width")) == ("left", "40%")


def test_image_with_separate_description_has_caption(build_tree):
    root = build_tree('![The *old* weir](a.png){fig-alt="Water"}\n\n![A](a.png){alt=B}\\')
    assert list_texts(root, "figure/figcaption") == ["The old weir"]
    assert root.xpath("//img/@alt") == ["Water", "B"]
    assert get_text(root) == "The old weir"


def test_heading_attributes_reach_the_tree(build_tree):
    [heading] = build_tree('# Weirs {#dams .recto image=a.jpg focus="50% 20%" columns=2}')
    assert heading.text == "Weirs"
    expected = {"id": "md:dams", "class": "recto", "data-image": "a.jpg", "data-columns": "2"}
    assert expected.items() <= dict(heading.attrib).items()


def test_divs_nest_and_a_box_starts_no_chapter(build_tree):
    root = build_tree("# A\n:::: columns\n::: {#aside .sidebar}\n# B\n:::\n::::")
    assert list_texts(root, "div[@class='columns']/div[@id='md:aside']/h3") == ["B"]


def test_attributes_cannot_add_handlers_styles_or_links(build_tree):
    text = """[x]{.a onclick=go style="color:red" to=y file=z title='"><b>'} <slot name=0></slot>"""
    [span] = build_tree(text).xpath("p/*")
    assert set(span.attrib) == {"class", "data-onclick", "data-title"}


@pytest.mark.parametrize(("keep_page_breaks", "expected_count"), [(False, 3), (True, 5)])
def test_homebrewery_breaks_are_optional(build_tree, keep_page_breaks, expected_count):
    text = "\\newpage\n{{< pagebreak >}}\n\\columnbreak\n\\page\n\\column"
    root = build_tree(text, keep_page_breaks=keep_page_breaks)
    assert (len(root), get_text(root)) == (expected_count, "")


def test_blocks_carry_source_lines_on_request(build_tree):
    text = "One\n\n<!--\nnote\n-->\n\n::: wide\n- a\n:::\n"
    assert build_tree(text, track_lines=True).xpath("//@data-line") == ["1", "7", "8"]
    assert "a.md" not in to_html([build_tree(text)])


def test_homebrewery_table_has_spans_and_header_rows(build_tree):
    root = build_tree("| Fare ||\n| A | B |\n|-10%-|---|\n| x | y |\n| z ^| w |\n^fares")
    assert list_texts(root, "//thead/tr/th[@colspan=2] | //td[@rowspan=2]") == ["Fare", "x z"]
    assert [len(row) for row in root.iter("tr")] == [1, 2, 2, 1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("In $[port].\n\n[port]: Reed Quay", "In Reed Quay."),
        ("[n]: 3\n\n$[n]\n\n[n]: 4\n\n$[n]", "3 4"),
        ("$[n](7) $[floor(n / 2) + 2^3] $[signed(n)]", "7 11 +7"),
        ("[n]: 24\n\n$[toRomansLower(n)] $[toChar(n)] $[toWordsCaps(n)]", "xxiv X Twenty-Four"),
        ("[n]: 0\n\n$[1 / n] $[n + m] `$[n]`", "$[1 / n] $[n + m] $[n]"),
        ("[t]:\n| a |\n|---|\n| b |\n\n$[t]", "a b"),
    ],
)
def test_homebrewery_variables_expand(build_tree, text, expected):
    assert get_text(build_tree(text)) == expected


def test_recursive_variable_stops_at_limit(load_text):
    [warning] = load_text(f"[a]: {'x' * 2000}{'$[a]' * 9}\n\n$[a]").warnings
    assert "1,000,000 characters" in warning.message


def test_same_note_link_and_page_reference_resolve(render_tree):
    root = render_tree('[[#Heron|a heron]]\n\n# Heron\n\n{% page-ref page="game.md" %}')
    assert list_texts(root, "p/a[@href='#heron']") == ["a heron", "Heron"]


CREATURE_YAML = """name: Weir Eel
layout: Basic
hp: 9
stats: [8, 15, 10, 2, 11, 4]
actions:
  - name: Bite
    desc: "*Grips* for 1d6"
"""


@pytest.mark.parametrize(
    "text",
    [f"Eels.\n\n```statblock\n{CREATURE_YAML}```\n", f"---\nstatblock: true\n{CREATURE_YAML}---\n"],
)
def test_creature_yaml_prints_as_stat_block(tmp_path, render_tree, text):
    root = render_tree(load_library(write_files(tmp_path, {"a.md": text})))
    [block] = root.find_class("statblock")
    assert list_texts(block, "p") == ["Weir Eel", "Actions", "Bite Grips for 1d6"]
    stats = dict(zip(list_texts(block, ".//th"), list_texts(block, ".//td"), strict=True))
    assert (len(stats), stats["DEX"], stats["HP"]) == (7, "15", "9")


@pytest.mark.parametrize("body", ["name: [", "a: &x [1]\nb: *x", "words"])
def test_invalid_stat_block_prints_with_warning(load_text, render_tree, body):
    library = load_text(f"```statblock\n{body}\n```")
    assert [warning.place.line for warning in library.warnings] == [3]
    assert get_text(render_tree(library)).endswith(" ".join(body.split()))


def test_stat_line_prints_as_stat_block(render_tree):
    [block] = render_tree("**Heron**  \n5 HP, 1 Armor, 9 STR, 13 DEX, beak (d6, _blast_)")
    assert list_texts(block, ".//th") == ["HP", "Armor", "STR", "DEX"]
    assert list_texts(block, ".//td | p") == ["Heron", "5", "1", "9", "13", "beak (d6, blast)"]


@pytest.mark.parametrize("text", ["3 GP, 2 SP, 5 CP", "2 HP, then rest", "Lose 1 HP, 2 STR, 3 DEX"])
def test_other_lists_of_numbers_are_not_stat_lines(text):
    assert parse_stat_line(text) is None
