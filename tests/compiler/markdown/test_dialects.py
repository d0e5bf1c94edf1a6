"""Manuscripts as other programs save them."""

from base64 import b64encode
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.renderer import render_document
from support import collect_diagnostics, write_files


def render_html(source):
    library = load_library(source)
    sections = render_document(library, AssetResolver(library.theme)).sections
    return "".join(f"<h1>{section.title}</h1>{section.html}" for section in sections).replace(
        "\n", ""
    )


def create_png():
    Image.new("RGB", (4, 4)).save(file := BytesIO(), "png")
    return file.getvalue()


PIPED = "| d4 | Sky |\n|---|---|\n| 1-2 | Light rain |\n| 3-4 | Sun |"
BOX = '<div class="sidebar callout callout-{}"><p class="box-title">{}</p><p>Roll.</p></div>'
EQUIVALENT_SOURCES = {
    "callout": ("> [!note]- Luck\n> Roll.", BOX.format("note", "Luck")),
    "untitled callout": ("> [!TIP]\n> Roll.", BOX.format("tip", "Tip")),
    "admonition": (
        "```ad-tip\ncollapse: open\ntitle: Luck\nRoll.\n```",
        BOX.format("tip", "Luck"),
    ),
    "untitled admonition": ("```ad-bug\nRoll.\n```", BOX.format("bug", "Bug")),
    "Quarto callout": ("::: {.callout-tip}\n## Luck\nRoll.\n:::", BOX.format("tip", "Luck")),
    "hint": (
        '{% hint style="info" %}\nRoll.\n{% endhint %}',
        "::: callout-info\nRoll.\n:::",
    ),
    "Notion callout": (
        "<aside>\n💡 Carry *water*.\n\n</aside>",
        "::: sidebar\nCarry *water*.\n:::",
    ),
    "highlight": ("A ==bright== day ^ab12cd", "A <mark>bright</mark> day"),
    "comment": ("Rain.%%secret%%\n\n%%\nmore\n\nsecrets\n%%", "Rain."),
    "Google contents": ("[**Rules\t2**](#rules)\n\nRain.", "Rain."),
    "heading attributes": ("## A {#x:y -}\n\n[go](#x:y)", "## A\n\n[go](#a)"),
    "div": (
        "::: {.box}\nRain.\n:::\n\n\\newpage",
        '<div class="box"><p>Rain.</p></div><div class="page-break"></div>',
    ),
    "titled div": ("::: Wyrms at sea\nRain.\n:::", "::: sidebar Wyrms at sea\nRain.\n:::"),
    "span": (
        "[Rain]{.smallcaps} x^2^ falls^[Often.]",
        '<span class="smallcaps">Rain</span> x<sup>2</sup> falls (Often.)',
    ),
    "picture attributes": (
        '![Map](a.png){ .left\nwidth="2in" }',
        "<img src=a.png alt=Map align=left width=2in>",
    ),
    "empty heading": ("## \n\nRain.", "Rain."),
    "raw blocks": ("```{=html}\n<b>Rain</b>\n```\n\n```{=latex}\n\\vfill\n```", "<b>Rain</b>"),
    "simple table": ("  d4    Sky\n  ----- ----------\n  1-2   Light rain\n  3-4   Sun", PIPED),
    "multiline table": (
        "------------\nd4    Sky\n----- ------\n1-2   Light\n      rain\n\n3-4   Sun\n------------",
        PIPED,
    ),
    "grid table": (
        "+-----+-------+\n| d4  | Sky   |\n+=====+=======+\n| 1-2 | Light |\n|     | rain  |\n"
        "+-----+-------+\n| 3-4 | Sun   |\n+-----+-------+",
        PIPED,
    ),
    "caption": (f"{PIPED}\n\n: Days\n\n{PIPED}", f"Table: Days\n\n{PIPED}\n\n{PIPED}"),
    "brew box": (
        "{{monster,frame\n## Rat\n**HP**   :: 2\n:\nBites.\n}}",
        "::: {.monster .frame}\n## Rat\n**HP** 2\n\nBites.\n:::",
    ),
    "brew pages": (
        "{{wide\nRain {{color:red falls}}.\n}}\n{{pageNumber,auto}}\n{{footnote PART 1}}\n\\page\n"
        "![](a.png) {width:30px}\n\n```\n```\n\\column\n{{toc\n- Rain 2\n}}",
        "::: wide\nRain <span>falls</span>.\n:::\n\n![](a.png){width=30px}",
    ),
}


@pytest.mark.parametrize("dialect", EQUIVALENT_SOURCES)
def test_dialect_renders_as_plain_markdown_and_preserves_line_numbers(tmp_path, dialect):
    pages = []
    for source_text in EQUIVALENT_SOURCES[dialect]:
        text = f"Opening.\n\n{source_text}\n\n[lost](#nowhere)\n"
        game = write_files(tmp_path, {"game.md": text.encode(), "a.png": create_png()}) / "game.md"
        assert [warning.place.line for warning in load_library(game).warnings] == [text.count("\n")]
        pages.append(render_html(game))
    assert pages[0] == pages[1]


@pytest.mark.parametrize(
    "source_text",
    ["a == b == c", "{{ x }} {Note: y}", "5%% or 6%%", "Roll (2d6){twice}", "HP :: 2", "[[Bog]]"],
)
def test_what_only_looks_like_markup_prints(tmp_path, source_text):
    assert source_text in render_html(write_files(tmp_path, {"a.md": f"Say {source_text}\n"}))


def test_code_stays_as_typed(tmp_path):
    page = render_html(write_files(tmp_path, {"a.md": "`==a==`\n\n```\n%%b%%\n\\newpage\n```\n"}))
    assert "==a==" in page and "%%b%%\\newpage" in page


@pytest.mark.parametrize(
    "opening", ["% Bog\n% Ada; Bo\n", "```metadata\ntitle: Bog\nauthors: [Ada, Bo]\n```\n"]
)
def test_other_programs_title_blocks_go_to_the_cover(tmp_path, opening):
    directory = write_files(tmp_path, {"a.md": f"{opening}\nRain.\n"})
    assert (load_library(directory).title, load_library(directory).authors) == (
        "Bog",
        ("Ada", "Bo"),
    )
    assert "Ada" not in render_html(directory)


def test_a_vaults_notes_are_chapters_that_link_to_each_other(tmp_path):
    files = {
        "Rules.md": "See [[Beasts#Bog Hound|hounds]], [[Unwritten]].\n\n![[My map.png|300]]\n",
        "Beasts.md": "## Bog Hound\n\nBack to [[rules]].\n",
        "attachments/My map.png": create_png(),
    }
    assert not collect_diagnostics(write_files(tmp_path, files))
    page = render_html(tmp_path)
    for part in ("<h1>Rules</h1>", '#bog-hound">hounds</a>, Unwritten.', '#rules">rules', "<img"):
        assert part in page


@pytest.mark.parametrize(
    ("source_text", "width"),
    [
        ("![[a.png|300]]", "300px"),
        ("![](a.png){width=50%}", "50%"),
        ('<img src="a.png" width="2in">', "2in"),
    ],
)
def test_image_width_is_applied(tmp_path, source_text, width):
    directory = write_files(tmp_path, {"a.md": f"{source_text}\n*Wet.*\n", "a.png": create_png()})
    assert f'style="width:{width}"' in render_html(directory)


def test_data_uri_image_renders(tmp_path):
    text = f"![][image1]\n\n[image1]: <data:image/png;base64,{b64encode(create_png()).decode()}>\n"
    assert not collect_diagnostics(write_files(tmp_path, {"a.md": text}))
    assert '<img src="data:image/png' in render_html(tmp_path)


def test_damaged_word_file_is_named_as_such(tmp_path):
    [diagnostic] = collect_diagnostics(write_files(tmp_path, {"a.docx": b"PK\0"}) / "a.docx")
    assert "is not a .docx file" in diagnostic


FRAGMENTS = [
    "\n",
    "\n",
    "\n\n",
    "word",
    " ",
    "`",
    "```",
    "```css",
    "```{=html}",
    "%%",
    "==",
    "> [!a]",
    "[[",
    "]]",
    "![[a.png",
    ":::",
    "{{note",
    "{{",
    "}}",
    "\\page",
    "+---+--+",
    "| a | b|",
    "--- ---",
    "----------",
    "(a)",
    "{.b",
    "}",
    "[",
    "]",
    "<aside>\n💡",
    "</aside>",
    " :: ",
    "^[",
]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40))
def test_mixed_dialects_preserve_line_numbers(tmp_path_factory, fragments):
    text = f"Opening.\n\n{''.join(fragments)}\n"
    [chapter] = load_library(
        write_files(tmp_path_factory.mktemp("any"), {"a.md": text.encode()})
    ).chapters
    assert chapter.markdown.startswith("Opening.")
    assert chapter.markdown.count("\n") == text.count("\n")
