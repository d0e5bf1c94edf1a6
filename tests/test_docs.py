"""Verify the manual's examples, links and generated command reference.

Each page runs from top to bottom in an empty directory. A `console` fence is executed. A fence with
a path after its language is appended to that file, and the resulting sources must pass `check`.
"""

import re
import runpy
import shlex
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from support import extract_page_texts, write_files

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TUTORIAL = ROOT / "docs/authors.md"  # test_new.py runs it, and also checks its PDFs
FILE_LANGUAGES = {"css", "csv", "markdown", "yaml"}


def create_image(image_format):
    buffer = BytesIO()
    Image.new("RGB", (1200, 1800), "teal").save(buffer, image_format)
    return buffer.getvalue()


PACK = "format: 1\ntitle: My Game\n"
HAVEN_EXTENSION = "format: 1\nextends: glitch-haven-plus\n"
# The files that a page's examples refer to and do not show.
SUPPORTING_FILES = {
    "books.md": {
        "my-game/pack.yaml": PACK,
        "my-game/art/front.jpg": create_image("JPEG"),
        "my-game/art/back.jpg": create_image("JPEG"),
        "my-game/kinds/class.yaml": "schema: {}\n",
        "my-game/records/class.yaml": "- name: Ferrier\n",
    },
    "cards.md": {"my-game/pack.yaml": PACK, "my-game/art/back.png": create_image("PNG")},
    "maps.md": {
        "my-game/pack.yaml": PACK,
        "my-game/kinds/map.yaml": """
            schema: {properties: {map: {$ref: "glitchpress:map"}}}
            layout: {figure: map}
        """,
    },
    "pack-format.md": {
        "my-game/pack.yaml": PACK,
        "my-game/kinds/rank.yaml": "schema: {}\n",
        "my-game/records/rank.yaml": "- name: Boss\n",
        "my-game/guide/afterword.md": "# Afterword\n\nThanks.\n",
        "my-game/trades/smith.md": "# Smith\n\nForges.\n",
        "my-game/art/smith.png": create_image("PNG"),
        "my-game/beasts/fen/eel.md": "# Eel\n\nBites.\n",
        "my-haven/pack.yaml": HAVEN_EXTENSION,
    },
    "themes.md": {
        "my-game/pack.yaml": PACK,
        "my-game/themes/night/divider.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    },
    "website.md": {
        "my-game/pack.yaml": PACK,
        "my-game/chapters/combat.md": "# Combat\n\nRoll.\n",
        "my-game/kinds/god.yaml": "schema: {}\n",
        "my-game/kinds/class.yaml": "schema: {}\n",
        "my-game/kinds/map.yaml": "schema: {}\n",
        "my-game/kinds/monster.yaml": "schema: {properties: {rank: {}, hp: {}, bite: {}}}\n",
        "my-game/records/god.yaml": "- name: Eel Mother\n",
        "my-game/records/class.yaml": "- {name: Ferrier, tags: [starter]}\n",
        "my-game/records/map.yaml": "- name: The Fens\n",
        "my-game/records/monster.yaml": "- {name: Eel, rank: boss, hp: 3, bite: 1d4}\n",
    },
    "writing-missions.md": {"my-pack/pack.yaml": HAVEN_EXTENSION},
}


def parse_page(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def list_fences(page):
    """Return the language, path (or "") and text of each code fence in `page`."""
    fences = [token for token in parse_page(page) if token.type == "fence"]
    return [(*token.info.partition(" ")[::2], token.content) for token in fences]


def has_examples(page):
    return page != TUTORIAL and any(
        language == "console" or path for language, path, _ in list_fences(page)
    )


def append_text(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def run_console_block(run_cli, text):
    for line in text.splitlines():
        prompt, program, *arguments = shlex.split(line, comments=True)
        assert (prompt, program) == ("$", "glitchpress")
        result = run_cli(*arguments)
        assert result.stdout, line
        assert "warning:" not in result.output, line


def list_anchors(page):
    """Return the anchors that GitHub gives to the headings of `page`."""
    tokens = parse_page(page)
    titles = (
        tokens[index + 1].content
        for index, token in enumerate(tokens)
        if token.type == "heading_open"
    )
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def list_local_links(page):
    children = (child for token in parse_page(page) for child in token.children or ())
    addresses = (child.attrGet("href") or child.attrGet("src") for child in children)
    return [address for address in addresses if address and not urlsplit(address).scheme]


def is_link_valid(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in list_anchors(target))


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_examples_run_in_order(run_cli, tmp_path, page):
    write_files(tmp_path, SUPPORTING_FILES.get(page.name, {}))
    sources = set()
    for language, path, text in list_fences(page):
        if language == "console":
            run_console_block(run_cli, text)
        elif path:
            append_text(tmp_path / path, text)
            sources.add(Path(path).parts[0])
    for source in sorted(sources):
        if Path(source).is_dir() or source.endswith(".md"):
            run_cli("check", source, "--strict")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_file_examples_have_paths(page):
    fences = list_fences(page)
    assert [
        text for language, path, text in fences if language in FILE_LANGUAGES and not path
    ] == []


def test_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    [(_, _, code)] = list_fences(ROOT / "docs/python.md")
    exec(code, {})
    hp, title = capsys.readouterr().out.splitlines()
    assert hp == "4"
    assert title.upper() in extract_page_texts(tmp_path / "tonight.pdf")[0]
    assert "Plastic Rat" in extract_page_texts(tmp_path / "glitch-haven-plus-enemy-cards.pdf")[0]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_link_targets_and_anchors_exist(page):
    assert [link for link in list_local_links(page) if not is_link_valid(page, link)] == []


def test_command_reference_is_up_to_date():
    script = runpy.run_path(str(ROOT / ".dev/command_reference.py"))
    assert script["PAGE"].read_text("utf-8") == script["render_reference"](), "run make docs"
