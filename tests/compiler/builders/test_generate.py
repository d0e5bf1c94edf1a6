"""Test the files that a pack's generators produce."""

import json
import re
from pathlib import Path

import pypdfium2 as pdfium
import pytest

from glitchpress.compiler import api
from support import extract_page_texts, write_files, write_pack

FILES = {
    "tables/room.yaml": "- {name: Room, rows: [Crypt, Well, Library, Cellar, Shrine]}",
    "tables/omens.json": json.dumps(
        {
            "_id": "fens",
            "type": "ruleset",
            "title": "Fens",
            "datasworn_version": "0.1.0",
            "authors": [{"name": "The Reed Guild"}],
            "license": "https://creativecommons.org/licenses/by/4.0",
            "oracles": {
                "omen": {
                    "_id": "oracle_rollable:fens/omen",
                    "type": "oracle_rollable",
                    "oracle_type": "table_text",
                    "name": "Omen",
                    "dice": "1d2",
                    "rows": [{"roll": {"min": 1, "max": 2}, "text": "Herons fly backwards"}],
                }
            },
        }
    ),
    "kinds/beast.yaml": "schema: {properties: {hp: {type: integer}}}",
    "records/beast.yaml": "- {name: Newt, hp: 17}",
    "generators/all.yaml": """
        - name: Character
          fields: {name: "Ansa <b>&</b> Co", age: "[[d20+10]]", omen: "[[table:omen]]"}
        - name: Mission
          fields:
            name: The Sump
            omen: {table: omen}
            rooms: {table: room, count: 4, unique: true}
            guard: {record: beast}
            map: {floorplan: rooms, style: dungeon}
        - name: Pocket
          fold: mini
          fields:
            size: 3
            lines: {text: "Line{number} has a few more words after it.", count: "{size}"}
            omen: {table: omen}
          layout:
            title: Low Tide
            sections: [{heading: Start, field: lines}, {heading: End, field: omen, new_panel: true}]
        - name: Saga
          hidden: true
          fields: &saga
            lines: {text: "Line{number} goes on and on, WORDS", count: 100}
        - name: Wide
          fold: mini
          hidden: true
          fields: {long: WORDS}
          layout: {title: Wide, stats: [&stat {name: A, text: "{long:upper}"}, *stat, *stat, *stat]}
        - {name: Long Pocket, fold: mini, fields: *saga}
    """.replace("WORDS", "and then it goes on again " * 7),
    "chapters/1.md": "# Samples\n\n```embed\ngenerator: mission\nseed: 7\n```\n",
}
CREDIT = "The Reed Guild"


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    settings = "title: Bog\npublishes: [generate pocket, mission]\n"
    return write_pack(tmp_path_factory.mktemp("bog"), FILES, settings)


@pytest.fixture(scope="module")
def library(pack):
    return api.load(pack)


def build_file(library, generator, output="x.pdf", **options):
    files = api.build_files(
        library, "generate", generator=generator, seed="7", output=output, **options
    )
    return files[output]


def list_rooms(library):
    return api.build_report(library, "generate", generator="mission", seed="7")[0]["fields"][
        "rooms"
    ]


def test_small_results_share_a_page_and_each_slip_has_the_credit(library):
    (text,) = extract_page_texts(build_file(library, "character", count=6))
    assert text.count("Ansa & Co") == text.count(CREDIT) == 6


def test_a_large_result_has_a_page_with_its_key_stat_block_and_legend(library):
    (text,) = extract_page_texts(build_file(library, "mission"))
    for number, room in enumerate(list_rooms(library), 1):
        assert f"{number} {room}" in text
    assert all(word in text for word in ("Newt", "17", "Entrance", CREDIT))


def test_a_folded_sheet_has_its_panels_in_folding_order(library):
    page = pdfium.PdfDocument(build_file(library, "pocket"))[0]
    width, height = page.get_width() / 4, page.get_height() / 2

    def get_panel_text(column, row):
        bounds = (column * width, row * height, (column + 1) * width, (row + 1) * height)
        return page.get_textpage().get_text_bounded(*bounds)

    assert "LOW TIDE" in get_panel_text(3, 0)
    assert "Line3" in get_panel_text(3, 1)
    assert "Herons" in get_panel_text(2, 1)
    assert CREDIT in " ".join(get_panel_text(2, 0).split())


@pytest.mark.parametrize("generator", ["saga", "long-pocket"])
def test_a_long_result_continues_in_order_without_loss(library, generator):
    texts = extract_page_texts(build_file(library, generator))
    assert len(texts) > 1
    page_indexes = [
        next(index for index, text in enumerate(texts) if f"Line{number} " in text)
        for number in range(1, 101)
    ]
    assert page_indexes == sorted(page_indexes)


def test_a_stat_too_long_for_a_box_prints_as_a_paragraph(library):
    (text,) = extract_page_texts(build_file(library, "wide"))
    assert text.count("A:") == 4


@pytest.mark.parametrize("generator", ["character", "mission", "pocket"])
def test_the_same_seed_gives_the_same_bytes(pack, library, generator):
    assert build_file(library, generator) == build_file(api.load(pack), generator)


def test_markdown_links_to_the_keyed_map(library):
    files = api.build_files(library, "generate", generator="mission", seed="7", output="a b.md")
    assert list(files) == ["a b.md", "a b-map.svg"]
    text = files["a b.md"].decode()
    assert all(part in text for part in ("# The Sump", "![Map](a%20b-map.svg)", CREDIT))


def test_the_players_map_is_exported_without_room_names(library):
    assert list_rooms(library)[0].encode() not in build_file(library, "mission", "x.svg")
    assert json.loads(build_file(library, "mission", "x.dd2vtt"))["line_of_sight"]
    assert len(pdfium.PdfDocument(build_file(library, "mission", battle_map=True))) > 1
    with pytest.raises(api.RequestError, match="has no floorplan field"):
        build_file(library, "character", "x.png")


def test_mission_and_character_run_the_generators_of_those_names(run_cli, pack):
    for name, field in (("mission", "rooms#2"), ("character", None)):
        options = ["--seed", "7", "--json", *(("--reroll", field) if field else ())]
        expected = run_cli("generate", name, pack, *options).output
        assert run_cli(name, pack, *options).output == expected
    assert (
        "'players' does not apply" in run_cli("mission", pack, "--players", "3", exit_code=2).output
    )


def test_the_terminal_and_json_have_the_credit(run_cli, pack):
    assert CREDIT in run_cli("generate", "character", pack).output
    (result,) = json.loads(run_cli("generate", "character", pack, "--seed", "7", "--json").output)
    assert (result["generator"], result["seed"]) == ("character", "7")
    assert CREDIT in result["credit"]


def test_default_labels_and_the_key_of_a_nested_list(run_cli, tmp_path):
    seasons = "".join(
        f"## {season}\n\n### Sky\n\n| d2 | Cloud | Wind |\n|-|-|-|\n"
        "| 1 | Low | Calm |\n| 2 | Low | Calm |\n\n"
        for season in ("Spring", "Winter")
    )
    generator = """
        name: Day
        fields:
          today: {tables: "1.md#Spring"}
          later: {table: winter-sky}
          inn: {fields: {rooms: {choice: [Attic, Cellar], count: all}}, hidden: true}
          map: {floorplan: inn.rooms}
    """
    write_pack(tmp_path, {"chapters/1.md": f"# Year\n\n{seasons}", "generators/a.yaml": generator})
    assert run_cli("generate", "day").output.splitlines()[:8] == [
        "Day", "Sky: Cloud: Low · Wind: Calm", "Cloud: Low", "Wind: Calm",
        "", "ROOMS", "1. Attic", "2. Cellar",
    ]  # fmt: skip


def test_a_reroll_that_changes_nothing_gives_a_warning(run_cli, pack):
    options = ("--seed", "7", "--reroll", "name", "--reroll", "age")
    warnings = run_cli("generate", "character", pack, *options).stderr
    assert warnings == "warning: 'name' has no other value. Re-roll a field that it reads.\n"


def test_hidden_generators_are_not_listed(library):
    items = api.build_report(library, "list", kind="generators")
    assert [item["id"] for item in items] == ["character", "mission", "pocket", "long-pocket"]


def test_generators_are_published(library):
    names = [name.rpartition("-")[2] for name in api.compile_pack(library)]
    assert names == ["pocket.pdf", "mission.pdf"]


@pytest.mark.parametrize("builder", ["book", "zine"])
def test_an_embed_prints_the_result_of_its_seed(library, builder):
    (pdf,) = api.build_files(library, builder).values()
    text = " ".join(extract_page_texts(pdf))
    assert f"1. {list_rooms(library)[0]}" in text
    assert CREDIT in text


def test_a_new_pack_has_a_working_generator_and_its_editor_schema(run_cli, tmp_path):
    run_cli("new", "post")
    assert "On the path" in run_cli("generate", "round", "post").output
    assert (tmp_path / "post/.schemas/generators.json").is_file()


def test_the_example_in_the_reference_runs(run_cli, tmp_path):
    page = (Path(__file__).parents[3] / "docs/generators.md").read_text("utf-8")
    write_files(tmp_path, dict(re.findall(r"^```\w+ (\S+)\n(.*?)^```", page, re.M | re.S)))
    output = run_cli("generate", "passenger", "ferry").output
    assert re.search(r"Carries (wet letters|a borrowed voice) in (a hatbox|an urn), ", output)
