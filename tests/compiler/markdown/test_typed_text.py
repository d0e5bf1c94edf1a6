"""Test that text which only resembles markup prints as typed."""

import pytest

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.html.tree import get_text
from glitchpress.compiler.views.markdown import escape_markdown
from support import write_files


def list_texts(root, path):
    return [get_text(element) for element in root.xpath(path)]


@pytest.mark.parametrize(
    "text",
    [
        "Enter <Town Name> here. Bless <a friend>. If x<b or y>z",
        "<Region>",
        "<header> or <title> or <A> or <B> or </nothing> or <?guess?>",
        "Find <a hidden door> now",
        "Load = STR*SIZ and reach = DEX*SIZ",
        "l*w*h, (a+b)*2*(c+d), x**2 + y**2",
        "Name: ______ Born: _____/_____",
        "[Wits]: 14",
        "[Range]: 30ft.",
        "(thrown){dmg=1d4} [Axe]{dmg=1d8} {:skull:} {HP:3}",
        "Greetings {{rank}} {{family name}}.",
        "}}",
        ":::word:::",
        "Costs $[5] or $[price]",
        "30 %% 7 and 12 %% 5 differ",
        "x ^2",
    ],
)
@pytest.mark.parametrize("neighbor", ["", "\\page", "<a href='#'></a> <!-- a --> %%b%%"])
def test_text_prints_as_typed_whatever_else_the_file_holds(render_tree, text, neighbor):
    assert get_text(render_tree(f"{text}\n\n{neighbor}")) == text


@pytest.mark.parametrize(
    "opener",
    ["<!-- fix ->", "{{toc", "::: Wyrms", "%% fix", "{% comment %}", "{::comment}", "~~~"],
)
def test_unclosed_opener_prints_with_warning(load_text, render_tree, opener):
    library = load_text(f"{opener}\n\nRain.\n\n# Two\n\nSun.<!-- private -->")
    assert [warning.place.line for warning in library.warnings] == [3]
    assert get_text(render_tree(library)) == f"Opening. {opener} Rain. Two Sun."


@pytest.mark.parametrize(
    "text", ["<i>Wet.<i>", "<b>Wet.", '<div class="x">Wet.', "<table><td>Wet."]
)
def test_unclosed_tag_ends_with_its_paragraph(load_text, render_tree, text):
    library = load_text(f"{text}\n\nDry.\n\n# Two\n\nSun.")
    assert [warning.place.line for warning in library.warnings] == [3]
    root = render_tree(library)
    assert [block.text for block in root[-3:]] == ["Dry.", "Two", "Sun."]


def test_percent_signs_pair_across_paragraphs_only_in_a_vault(tmp_path, render_tree):
    text = "Pay 40 %% now.\n\nWait.\n\nPay 60 %% later."
    assert get_text(render_tree(text)) == " ".join(text.split())
    vault = write_files(tmp_path / "vault", {"a.md": text, ".obsidian/app.json": "{}"})
    assert get_text(render_tree(load_library(vault / "a.md"))) == "Pay 40 later."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2. a\n3. b\n8. c", ["2", "3", "8"]),
        ("3. a\n2. b\n1. c", ["3", "2", "1"]),
        ("5. a\n5. b", ["5", "5"]),
        ("1. a\n1. b", []),
        ("<ol reversed><li>a<li>b<li>c</ol>", ["3", "2", "1"]),
        ("<ol><li>a<li value=9>b</ol>", ["9"]),
    ],
)
def test_list_items_keep_typed_numbers(render_tree, text, expected):
    assert render_tree(text).xpath("ol/li/@value") == expected


def test_list_type_and_ruby_are_kept(render_tree):
    root = render_tree('<ol type="I"><li>a</li></ol>\n\n<ruby>盾<rt>たて</rt></ruby>')
    assert "upper-roman" in root[0].get("style")
    assert list_texts(root, "p/ruby/rt") == ["たて"]


@pytest.mark.parametrize("indentation", ["", "    ", "\t"])
def test_html_wrapper_holds_markdown_blocks(render_tree, indentation):
    lines = ["## Fees", "| a | b |", "|---|---|", "| 1 | 2 |", "- oar"]
    body = "".join(f"{indentation}{line}\n" for line in lines)
    root = render_tree(f'# One\n\n<div class="note">\n{body}</div>')
    assert list_texts(root, "div/h2 | div//td | div//li") == ["Fees", "1", "2", "oar"]


@pytest.mark.parametrize("space", ["\xa0", "\u3000"])
def test_heading_accepts_other_spaces(render_tree, space):
    assert list_texts(render_tree(f"#{space}Reeds\n\nx"), "h1") == ["Reeds"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("**「盾」**を", "「盾」"), ("这是**重点。**然后", "重点。"), ("**Pace:**30", "Pace:")],
)
def test_bold_closes_after_punctuation(render_tree, text, expected):
    assert list_texts(render_tree(text), "p/strong") == [expected]


def test_each_file_keeps_its_footnotes(tmp_path, render_tree):
    files = {f"{name}.md": f"# {name}\n\nText[^1]\n\n[^1]: About {name}.\n" for name in "AB"}
    root = render_tree(load_library(write_files(tmp_path, files)))
    assert root.xpath("p/sup/a/@href") == ["#note--1", "#note--2"]
    assert list_texts(root, "div/div/p") == ["About A.", "About B."]


def test_long_chain_of_footnotes_is_numbered(render_tree):
    notes = "".join(f"[^{number}]: See[^{number + 1}]\n\n" for number in range(1200))
    assert len(render_tree(f"Start[^0]\n\n{notes}").xpath("div/div")) == 1200


@pytest.mark.parametrize(
    "text", ["%%x%%", "==x==", "<!-- x -->", "{% x %}", "x^2^ ^[x]", "$[x](1) [[x]] *x* {{pen x}}"]
)
def test_escaped_text_is_read_back(render_tree, text):
    assert get_text(render_tree(escape_markdown(text))) == text
