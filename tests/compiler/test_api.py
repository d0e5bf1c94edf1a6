"""Test the Python interface."""

import json
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from glitchpress.compiler import api
from glitchpress.compiler.builders.registry import BUILDERS, get_builder
from support import extract_page_texts, get_page_sizes, write_files, write_pack

DOCUMENTATION = Path(__file__).parents[2] / "docs/python.md"
LETTER_SIZE = (612, 792)
REQUIRED_OPTIONS = {
    "cards": {"kind": "enemy"},
    "list": {"kind": "enemy"},
    "sheet": {"name": "reference"},
    "generate": {"generator": "mission"},
    "roll": {"what": "2d6"},
    "roll check": {"dr": 8},
    "roll pool": {"dice": 3, "target": 4},
    "roll contest": {"dice": 3, "target": 4, "vs_dice": 2, "vs_target": 4},
    "campaign new": {"file": "new.yaml"},
    "campaign show": {"file": __file__},
    "campaign record": {"file": __file__, "outcome": "won"},
    "campaign advance": {"file": __file__, "name": "Ada"},
    "campaign craft": {"file": __file__, "recipe": "Frost Rod"},
    "campaign equip": {"file": __file__, "item": "Frost Rod"},
    "campaign build": {"file": __file__, "function": "shrine"},
    "campaign patron": {"file": __file__, "name": "Brigid"},
    "odds contest": {"dice": 3, "target": 4, "vs_dice": 2, "vs_target": 4},
    "fight": {"enemies": ["plastic-rat"]},
}


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def manuscript(tmp_path):
    write_files(tmp_path, {"bog.md": "# Bog\n\nIt is wet.\n"})
    return api.load("bog.md")


def test_documented_examples_run():
    namespace = {}
    for code in re.findall(r"^```python\n(.*?)^```", DOCUMENTATION.read_text("utf-8"), re.M | re.S):
        exec(code, namespace)
    assert get_page_sizes("tonight.pdf") == [LETTER_SIZE] * 2


def test_documentation_lists_every_builder_and_option():
    rows = re.findall(r"^\| ([^|]*) \|(.*)$", DOCUMENTATION.read_text("utf-8"), re.M)
    cells_by_name = {name.strip("`"): cells for name, cells in rows}
    for name in BUILDERS:
        cells = cells_by_name[name]
        for group in ("metadata", "footer"):
            cells = cells.replace(f", {group}", cells_by_name[group])
        for field in fields(get_builder(name).options_type):
            assert f"`{field.name}`" in cells, name


def test_api_imports_neither_cli_nor_click():
    program = (
        "import sys; from glitchpress.compiler import api; "
        "[api.get_builder(name) for name in api.BUILDERS]; print(*sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert not {"click", "glitchpress.compiler.cli"} & set(output.split())


@pytest.mark.parametrize(
    ("builder", "options", "arguments"),
    [
        ("book", {"size": "6X9", "edition": "Home"}, "--size 6x9 --edition home"),
        ("zine", {"fold": "booklet", "author": "Ann"}, "--fold booklet --author Ann"),
        ("site", {"no_downloads": True, "title": "Fen"}, "--no-downloads --title Fen"),
    ],
)
def test_manuscript_files_equal_command_output(run_cli, manuscript, builder, options, arguments):
    files = api.build_files(manuscript, builder, **options)
    assert [path.name for path in Path().iterdir()] == ["bog.md"]
    run_cli(builder, "bog.md", *arguments.split())
    assert files == read_output_files()


@pytest.mark.parametrize(
    ("builder", "options", "arguments"),
    [
        (
            "cards",
            {"kind": "weapon", "where": {"essence": "blue"}, "back_offset": (1, -2)},
            "weapon --where essence=blue --back-offset 1,-2",
        ),
        ("mission", {"seed": 7, "players": 3}, "--seed 7 --players 3"),
        ("character", {"seed": "a", "xp": 5, "sources": []}, "--seed a --xp 5"),
        ("sheet", {"name": "haven", "seed": "a", "sources": []}, "haven --seed a"),
    ],
)
def test_pack_files_equal_command_output(run_cli, haven, builder, options, arguments):
    run_cli(builder, *arguments.split())
    assert api.build_files(haven, builder, **options) == read_output_files()


def read_output_files():
    paths = (path for path in Path("output").rglob("*") if path.is_file())
    return {path.relative_to("output").as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize(
    ("builder", "options", "arguments"),
    [
        ("list", {"kind": "enemy"}, "enemy"),
        ("character", {"seed": "a"}, "--seed a"),
        ("roll", {"what": "loot", "seed": "a"}, "loot --seed a"),
        ("roll check", {"dr": 8, "seed": "a"}, "--dr 8 --seed a"),
        (
            "odds contest",
            {"dice": 3, "target": 4, "vs_dice": 2, "vs_target": 3},
            "--dice 3 --target 4 --vs-dice 2 --vs-target 3",
        ),
        ("odds pool", {"dice": 3, "target": 4}, "--dice 3 --target 4"),
        ("fight", {"enemies": "plastic-rat", "seed": "a"}, "plastic-rat --seed a"),
    ],
)
def test_report_equals_command_json(run_cli, haven, builder, options, arguments):
    expected = json.loads(run_cli(*builder.split(), *arguments.split(), "--json").stdout)
    assert json.loads(json.dumps(api.build_report(haven, builder, **options))) == expected


def test_output_suffix_selects_format(haven):
    files = api.build_files(haven, "mission", seed="a", output="night.yaml")
    assert b"missions:" in files["night.yaml"]


def test_site_ignores_files_in_working_directory(manuscript):
    write_files(Path(), {"web/index.html": "mine"})
    assert "web/index.html" in api.build_files(manuscript, "site", no_downloads=True, output="web")


def test_compile_pack_accepts_single_entry_and_any_case(manuscript):
    assert list(api.compile_pack(manuscript, only="Book", paper="A4")) == ["bog-book.pdf"]


def test_mission_pdf_accepts_documented_keywords(haven):
    missions = api.roll_missions(library=haven, seed="a", count=1)
    pdf = api.mission_pdf(library=haven, missions=missions, paper="Letter")
    assert get_page_sizes(pdf) == [LETTER_SIZE]
    assert missions[0]["title"].lower() in extract_page_texts(pdf)[0].lower()


def test_scaffold_loads_without_diagnostics():
    library = api.load(write_files(Path(), api.scaffold_pack("game")) / "game")
    assert api.build_report(library, "check") == []


def test_check_pdf_returns_findings(manuscript):
    write_files(Path(), api.compile_pack(manuscript))
    assert api.check_pdf("bog-book.pdf", "Lulu")
    with pytest.raises(api.ContentError):
        api.check_pdf("bog.md", "lulu")


def test_content_error_has_documented_attributes():
    with pytest.raises(api.ContentError) as caught:
        api.load(write_pack(Path("bog"), {}, "title: Bog\nautors: Ann\n"))
    [diagnostic] = caught.value.problems
    assert diagnostic.place.line == 3 and "'authors'" in diagnostic.message


@pytest.mark.parametrize(
    "call",
    [
        "load()",
        "load(None)",
        "load(['glitch-haven'])",
        "load('no-such-pack')",
        "load('a\\0b')",
        "compile_pack('glitch-haven')",
        "compile_pack(haven, only=['boook'])",
        "compile_pack(haven, only=['cards'])",
        "compile_pack(haven, only=['cards dragon'])",
        "compile_pack(haven, only=['mission many'])",
        "compile_pack(haven, only=[''])",
        "compile_pack(haven, only=3)",
        "compile_pack(haven, paper='a3')",
        "compile_pack(haven, size='a5')",
        "roll_missions(haven)",
        "roll_missions(None, 'a')",
        "roll_missions(haven, ['a'])",
        "roll_missions(haven, 'a', 0)",
        "roll_missions(haven, 'a', 10**9)",
        "roll_missions(haven, 'a', '2')",
        "roll_missions(haven, 'a', players=0)",
        "roll_missions(haven, 'a', players=2.5)",
        "roll_missions(haven, 'a', players=True)",
        "roll_missions(haven, 'a', corruption=99)",
        "roll_missions(haven, 'a', corruption=-1)",
        "roll_missions(haven, 'a', difficulty='impossible')",
        "roll_missions(haven, 'a', location='moon')",
        "roll_missions(haven, 'a', objective='picnic')",
        "roll_missions(haven, 'a', boss='nobody')",
        "roll_missions(haven, 'a', palyers=3)",
        "mission_pdf(haven, [])",
        "mission_pdf(haven, None)",
        "mission_pdf(haven, roll_missions(haven, 'a'), 'a3')",
        "build_files(haven, 'poster')",
        "build_files(haven, None)",
        "build_files(haven, 'fight')",
        "build_files(haven, 'book', output='x.docx')",
        "build_files(haven, 'book', output=3)",
        "build_files(haven, 'book', size='a0')",
        "build_files(haven, 'book', spine=5)",
        "build_files(haven, 'book', edition='lulu', spine=float('nan'))",
        "build_files(haven, 'book', cover='missing.png')",
        "build_files(haven, 'book', theme='missing')",
        "build_files(haven, 'zine', edition='lulu', fold='mini')",
        "build_files(haven, 'cards')",
        "build_files(haven, 'cards', kind='enemy', copies=0)",
        "build_files(haven, 'cards', kind='enemy', size='huge')",
        "build_files(haven, 'cards', kind='enemy', where='rank')",
        "build_files(haven, 'cards', kind='enemy', back_offset=(1, 2, 3))",
        "build_files(haven, 'cards', kind='enemy', layout='fold', factory='gamecrafter')",
        "build_files(haven, 'sheet', name='poster')",
        "build_report(haven, 'book')",
        "build_report(haven, 'list', kind='dragon')",
        "build_report(haven, 'roll', what='')",
        "build_report(haven, 'roll', what='0d0')",
        "build_report(haven, 'fight', enemies=[])",
        "check_pdf('missing.pdf', 'lulu')",
        "scaffold_pack('game', extends='chess')",
        "scaffold_pack('game', schemas=True)",
    ],
)
def test_wrong_call_raises_request_error(haven, call):
    with pytest.raises(api.RequestError):
        eval(call, {**vars(api), "haven": haven})


@pytest.mark.parametrize("missions", [[{}], ["text"], [{"title": 3}], "text", {"title": "A"}])
def test_malformed_missions_raise_documented_error(haven, missions):
    with pytest.raises((api.RequestError, api.ContentError)):
        api.mission_pdf(haven, missions)


@pytest.mark.parametrize("name", BUILDERS)
def test_every_option_rejects_wrong_type(haven, name):
    builder = get_builder(name)
    build = api.build_report if hasattr(builder, "build_report") else api.build_files
    for field in fields(builder.options_type):
        options = {**REQUIRED_OPTIONS.get(name, {}), field.name: object()}
        with pytest.raises(api.RequestError, match=f"'{field.name}'"):
            build(haven, name, **options)
