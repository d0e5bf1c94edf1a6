import io

import pytest
from PIL import Image

from glitchpress.compiler.games.registry import load_library
from glitchpress.schemas.diagnostics import ContentError
from support import collect_diagnostics, write_files, write_pack

LONG_TEXT = "The tide turns and the eels wake. " * 80


def create_png():
    buffer = io.BytesIO()
    Image.new("RGB", (4, 4)).save(buffer, "PNG")
    return buffer.getvalue()


def list_structure(directory):
    return [
        (chapter.file.removeprefix(f"{directory}/"), chapter.part, chapter.classes)
        for chapter in load_library(directory).chapters
    ]


def test_rules_apply_part_class_and_image_to_many_files(tmp_path):
    names = "guide/10-end guide/2-start guide/1-last trades/netter trades/pilot beasts/sea/eel"
    files = {f"{name}.md": "Text." for name in names.split()}
    settings = """
        title: Bog
        chapters:
          - guide/*.md
          - {part: Trades, files: trades/, class: spread recto, image: "art/{stem}.png"}
          - {part: Beasts, files: [beasts/**/*.md], class: entry}
          - guide/1-last.md
    """
    write_pack(tmp_path, {**files, "art/netter.png": create_png()}, settings)
    assert list_structure(tmp_path) == [
        ("guide/2-start.md", "", ()),
        ("guide/10-end.md", "", ()),
        ("trades/netter.md", "Trades", ("spread", "recto")),
        ("trades/pilot.md", "Trades", ("spread", "recto")),
        ("beasts/sea/eel.md", "Beasts", ("entry",)),
        ("guide/1-last.md", "", ()),
    ]
    netter, pilot = load_library(tmp_path).chapters[2:4]
    assert (netter.title, netter.image, pilot.image) == (
        "Netter",
        tmp_path / "art/netter.png",
        None,
    )
    [warning] = collect_diagnostics(tmp_path)
    assert warning.startswith("pack.yaml:6:") and "art/pilot.png" in warning


def test_new_file_that_matches_a_glob_invalidates_the_cache(tmp_path):
    write_pack(tmp_path, {"guide/a.md": "# A"}, "title: Bog\nchapters: [guide/*.md]\n")
    assert len(list_structure(tmp_path)) == 1
    write_files(tmp_path, {"guide/b.md": "# B"})
    assert len(list_structure(tmp_path)) == 2


@pytest.mark.parametrize("pattern", ["gide/", "guide/*.txt", "../*.md", "../"])
def test_pattern_with_no_match_inside_the_pack_is_an_error(tmp_path, pattern):
    write_files(tmp_path, {"outside.md": "# Outside"})
    pack = write_pack(tmp_path / "p", {"guide/a.md": "# A"}, f"title: B\nchapters: ['{pattern}']\n")
    [error] = collect_diagnostics(pack)
    assert error.startswith(f"pack.yaml:3:12: error: there is no file '{pattern}'")


def test_directories_become_parts_and_short_files_become_entries(tmp_path):
    files = {f"2-marsh_beasts/{name}.md": f"# {name}\nSlimy." for name in "abcd"}
    files |= {f"1-rules/{name}.md": f"# {name}\n{LONG_TEXT}" for name in ("dice", "index")}
    write_files(tmp_path, {**files, "3-end/afterword.md": "# End\nThanks."})
    assert list_structure(tmp_path) == [
        ("1-rules/index.md", "Rules", ()),
        ("1-rules/dice.md", "Rules", ()),
        *((f"2-marsh_beasts/{name}.md", "Marsh Beasts", ("entry",)) for name in "abcd"),
        ("3-end/afterword.md", "", ()),
    ]


@pytest.mark.parametrize(
    "contents",
    [
        {"SUMMARY.md": "# Summary\n* [Z](z.md)\n## Sea\n* [B](b%20b.md)\n  * [A](./a.md#x)\n"},
        {"_quarto.yml": "book:\n  chapters: [z.md, {part: Sea, chapters: [b b.md, a.md]}]"},
    ],
)
def test_contents_file_gives_the_order_and_parts(tmp_path, contents):
    files = {f"{name}.md": f"# {name}\nText." for name in ("a", "b b", "z", "unlisted")}
    write_files(tmp_path, files | contents)
    assert list_structure(tmp_path) == [
        ("z.md", "", ()),
        ("b b.md", "Sea", ()),
        ("a.md", "Sea", ()),
    ]
    [warning] = collect_diagnostics(tmp_path)
    assert warning.startswith("unlisted.md:1:1: warning: this is not printed")


@pytest.mark.parametrize(
    "flag", ["draft: true", "publish: false", 'Published: "no" # later', "draft: yes\nbroken: ["]
)
def test_private_files_are_skipped_and_named(tmp_path, flag):
    files = {"chapters/a.md": "# A\nOpen.", "chapters/b.md": f"---\n{flag}\n---\n# B\nSecret."}
    for directory in write_files(tmp_path / "m", files), write_pack(tmp_path / "p", files):
        assert "Secret" not in repr(load_library(directory))
        [warning] = collect_diagnostics(directory)
        assert warning.startswith("b.md:2:1: warning: this file is skipped")
    with pytest.raises(ContentError, match=r"b\.md:2:1"):
        load_library(tmp_path / "m/chapters/b.md")


def test_own_output_is_not_read_as_a_source(tmp_path, run_cli):
    write_files(tmp_path, {"a.md": "# A\nOne.", "b.md": "# B\n\n|d2|X|\n|-|-|\n|1|x|\n|2|y|"})
    run_cli("roll", "b", "b.md", "-o", "rolled.md")
    run_cli("mission", "-o", "mission.md")
    run_cli("site", ".")
    assert list(tmp_path.rglob("*.txt"))
    assert list_structure(tmp_path) == [("a.md", "", ()), ("b.md", "", ())]


SETTINGS = """\
title: Bog
lang: it
size: 5.5 x 8.5in
fontsize: 11pt
columns: 2
toc-depth: 1
isbn: 9780306406157
publisher: Reed Press
rights: All rights reserved.
dedication: For the eels.
page_breaks: keep
cover: {front: a.png, focus: 50% 20%, text: false}
site: {synonyms: {hp: health}}
"""


def test_front_matter_and_pack_yaml_give_the_same_settings(tmp_path):
    write_pack(tmp_path / "p", {"a.png": create_png()}, SETTINGS)
    write_files(tmp_path / "m", {"a.png": create_png(), "a.md": f"---\n{SETTINGS}---\nText."})
    expected = {
        "language": "it",
        "size": "5.5x8.5in",
        "fontsize": 11.0,
        "columns": 2,
        "toc_depth": 1,
        "isbn": "9780306406157",
        "publisher": "Reed Press",
        "rights": "All rights reserved.",
        "dedication": "For the eels.",
        "page_breaks": "keep",
        "site": {"synonyms": {"hp": ["health"]}},
    }
    for directory in tmp_path / "p", tmp_path / "m":
        library = load_library(directory)
        assert {key: library.get_setting(key) for key in expected} == expected
        assert library.cover.front == library.theme.cover == directory / "a.png"
        assert (library.cover.focus, library.cover.has_text) == ("50% 20%", False)
        assert not library.warnings


@pytest.mark.parametrize(
    "setting",
    ["size: huge", "fontsize: 90pt", "fontsize: big", "columns: 0", "isbn: 12", "cover: no.png"],
)
def test_invalid_setting_is_reported_at_its_line(tmp_path, setting):
    write_pack(tmp_path / "p", {}, f"title: Bog\n{setting}\n")
    write_files(tmp_path, {"a.md": f"---\ntitle: Bog\n{setting}\n---\nText."})
    for source, name in (tmp_path / "p", "pack.yaml"), (tmp_path / "a.md", "a.md"):
        [diagnostic] = collect_diagnostics(source)
        assert diagnostic.startswith(f"{name}:3:")
