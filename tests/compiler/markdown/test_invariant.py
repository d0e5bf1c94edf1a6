"""Test, with generated manuscripts, that public words print and private words never do."""

import json
import re
from html import escape
from itertools import count
from random import Random

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.renderer import render_document
from support import extract_page_texts, write_files, write_pack

# In a template, PUBLIC and PRIVATE each become a unique word, and TEXT an inline template.
INLINE_TEMPLATES = [
    "PUBLIC", "*PUBLIC*", "**PUBLIC _PUBLIC_**", "`PUBLIC`", "==PUBLIC==", "<PUBLIC PUBLIC>",
    "<PUBLIC>", "<a PUBLIC>", "<i>PUBLIC", "PUBLIC*PUBLIC", "[PUBLIC]{.a}", "(PUBLIC){PUBLIC=1}",
    "{{PUBLIC}}", "{{pen PUBLIC}}", "{PUBLIC:PUBLIC}", "{:PUBLIC:}", "[[PUBLIC]]", "$[PUBLIC]",
    "PUBLIC^[PUBLIC]", "[PUBLIC](https://example.org)", "PUBLIC<br>PUBLIC", "PUBLIC - PUBLIC",
    "PUBLIC <!-- PRIVATE -->", "PUBLIC %%PRIVATE%%", "PUBLIC <span hidden>PRIVATE</span>",
    "PUBLIC {% comment %}PRIVATE{% endcomment %}", "PUBLIC {::comment}PRIVATE{:/comment}",
    'PUBLIC <b style="display:none">PRIVATE</b>', "PUBLIC [PRIVATE]{.hidden}",
    "PUBLIC {% # PRIVATE %}", "PUBLIC {/* PRIVATE */}", "PUBLIC {>> PRIVATE <<}",
]  # fmt: skip
BLOCK_TEMPLATES = [
    "TEXT TEXT", "TEXT\nTEXT", "## PUBLIC TEXT", "- TEXT\n- TEXT", "> TEXT", "[PUBLIC]: PUBLIC",
    "| TEXT | TEXT |\n|---|---|\n| TEXT ||\n<!-- PRIVATE -->\n| TEXT | TEXT | TEXT |",
    "::: sidebar PUBLIC\nTEXT\n:::", "{{note\nTEXT\n}}", "> [!tip] PUBLIC\n> TEXT",
    "```ad-note\ntitle: PUBLIC\nTEXT\n```", '{% hint style="info" %}\nTEXT\n{% endhint %}',
    '<div class="a">\nTEXT\n</div>', "<table><tr><td>TEXT</td></tr></table>", "```\nPUBLIC\n```",
    "```statblock\nname: PUBLIC\nlore: PUBLIC <!-- PRIVATE -->\n```", "3 HP, 9 STR, 8 DEX, TEXT",
    "PUBLIC[^a]\n\n[^a]: TEXT", "\\page", "%%\nPRIVATE\n\n```\nPRIVATE\n```\n\n# PRIVATE\n%%",
    "<!--\n\n# PRIVATE\n\n-->", "<div hidden>\n\n## PRIVATE\n\n<div>PRIVATE</div>\n\n</div>",
    "::: {.content-hidden}\n## PRIVATE\n:::", "[//]: # (PRIVATE)", "<script>PRIVATE</script>",
    "PUBLIC\n[comment]: <> (PRIVATE (PRIVATE))",
]  # fmt: skip
UNCLOSED_TEMPLATES = ["::: PUBLIC", "{{PUBLIC", "<!-- PUBLIC ->", "<div>", "PUBLIC 5 %% 2 PUBLIC"]
PUBLIC_WORD_PATTERN = re.compile(r"pub\d+x", re.IGNORECASE)


def fill_templates(templates, inline_templates):
    numbers = count()
    inline_texts = (inline_templates[index % len(inline_templates)] for index in count())
    text = re.sub("TEXT", lambda _: next(inline_texts), "\n\n".join(templates))
    text = re.sub("PUBLIC", lambda _: f"pub{next(numbers)}x", text)
    return text.replace("PRIVATE", "secret")


def assert_invariant(source, output):
    output = output.lower()
    assert {*PUBLIC_WORD_PATTERN.findall(source)} <= {*PUBLIC_WORD_PATTERN.findall(output)}
    assert "secret" not in output


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(BLOCK_TEMPLATES + UNCLOSED_TEMPLATES), max_size=8),
    st.lists(st.sampled_from(INLINE_TEMPLATES), min_size=1, max_size=8),
)
def test_html_has_every_public_word_and_no_private_one(tmp_path_factory, blocks, inline_templates):
    source = fill_templates(["Opening.", *blocks], inline_templates)
    library = load_library(write_files(tmp_path_factory.mktemp("any"), {"a.md": source.encode()}))
    sections = render_document(library, AssetResolver(library.theme)).sections
    html = "".join(escape(section.title) + section.html for section in sections)
    assert_invariant(source, re.sub("<[^<>]*>", " ", html))
    assert "secret" not in html


def extract_pdf_strings(path):
    """Return the text of the pages, then the bookmarks, tags and metadata."""
    with pikepdf.open(path) as pdf:
        objects = (item for item in pdf.objects if isinstance(item, pikepdf.Dictionary))
        values = [value for item in objects for value in item.values()]
        strings = [str(value) for value in values if isinstance(value, pikepdf.String)]
        return " ".join([*extract_page_texts(path), *strings, str(pdf.open_metadata())])


@pytest.fixture
def manuscript(tmp_path):
    blocks = Random(1).sample(BLOCK_TEMPLATES, len(BLOCK_TEMPLATES))
    opening = ["# Weir <!-- PRIVATE -->", "# 1. Locks %%PRIVATE%%", "PUBLIC %%PRIVATE%%."]
    source = fill_templates([*opening, *blocks, *UNCLOSED_TEMPLATES], INLINE_TEMPLATES)
    write_files(tmp_path, {"weir.md": source.encode()})
    return source


@pytest.mark.parametrize("command", ["book", "zine"])
def test_pdf_has_every_public_word_and_no_private_one(run_cli, tmp_path, manuscript, command):
    run_cli(command, "weir.md", "-o", "weir.pdf")
    assert_invariant(manuscript, extract_pdf_strings(tmp_path / "weir.pdf"))


def test_site_has_every_public_word_and_no_private_one(run_cli, tmp_path, manuscript):
    run_cli("site", "weir.md", "--no-downloads", "-o", "site")
    paths = [path for path in (tmp_path / "site").rglob("*") if path.suffix[1:3] in ("ht", "js")]
    output = " ".join(path.name + path.read_text() for path in paths)
    assert_invariant(manuscript, output)
    assert str(tmp_path) not in output


def test_cards_have_every_public_word_and_no_private_one(run_cli, tmp_path):
    texts = fill_templates(INLINE_TEMPLATES, ["PUBLIC"]).split("\n\n")
    records = [
        {"name": f"Oar {index}", "cost": "2<!-- secret -->", "text": text}
        for index, text in enumerate(texts)
    ]
    files = {
        "kinds/oar.yaml": """
            schema: {properties: {cost: {type: string}, text: {type: string}}}
            layout: {stats: [{name: Cost, text: "{cost}"}], summary: "{text}"}
        """,
        "records/oar.yaml": json.dumps(records),
    }
    run_cli("cards", "oar", write_pack(tmp_path / "pack", files), "-o", "oars.pdf")
    assert_invariant(" ".join(texts), extract_pdf_strings(tmp_path / "oars.pdf"))
