"""Test reading Foundry VTT and Datasworn tables, and writing Foundry's."""

import json
from pathlib import Path

import pytest

from glitchpress.compiler.loading.sources import load_sources
from glitchpress.generators.dice import parse_dice
from support import collect_diagnostics, extract_page_texts, write_files, write_pack

CREDIT = "Fen Oracles by Test Author. Licence: https://example.org/by"


def format_foundry(*results, name="Finds", **keys):
    numbered = [{"range": [n, n], "drawn": True, **item} for n, item in enumerate(results, 1)]
    return json.dumps({"name": name, "formula": f"1d{len(results)}", "results": numbered, **keys})


def format_datasworn(version):
    def build_oracle(key, *rows):
        bounds = ({"min": n, "max": n} for n in range(1, len(rows) + 1))
        ranges = (item if version == "0.0.10" else {"roll": item} for item in bounds)
        numbered = [row | item for row, item in zip(rows, ranges, strict=True)]
        return {
            "_id": f"fen/{key}",
            "name": key.title(),
            "dice": f"1d{len(rows)}",
            "rows": numbered,
        }

    twice = {"oracle": None, "duplicates": "reroll", "number_of_rolls": 2}
    macro = "{{text:fen/bird}}" if version == "0.0.10" else "{{text>fen/bird}}"
    contents = {
        "bird": build_oracle("bird", {"text": "[Heron](id:fen/heron)"}),
        "sign": build_oracle(
            "sign",
            {"text": "**Fog**"},
            {"text": "A call", "template": {"text": f"{macro} calls"}},
            {"text": "Twice", "oracle_rolls": [twice]},
        ),
    }
    contents["sign"]["rows"].append({"text": "A note", "roll": None, "min": None, "max": None})
    return json.dumps(
        {
            "datasworn_version": version,
            "title": "Fen Oracles",
            "authors": [{"name": "Test Author"}],
            "license": "https://example.org/by",
            "oracles": {"fen": {"name": "Fen", "contents": contents}},
        }
    )


@pytest.fixture
def roll_texts(run_cli):
    def roll(*arguments):
        output = run_cli("roll", *arguments, "--seed=a", "--count=80", "--json").stdout
        return {result["text"] for result in json.loads(output)}

    return roll


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"text": "<p>A <b>cup</b> &amp; 2*3*4</p><p>a_b_</p>"}, "A cup & 2*3*4 a_b_"),
        ({"name": "Cup <old>", "description": "<p>Dented</p>"}, "Cup <old>: Dented"),
        ({"text": "[[2d1]] and [[/r 5d1 # coins]]"}, "2 and 5 coins"),
        ({"text": "[[/r 3d1]]{Depth}"}, "Depth (3)"),
        ({"text": "[[/save dex 15]]{Dodge} or [[/damage 2d6 fire]]"}, "Dodge or damage 2d6 fire"),
        ({"text": "@UUID[Item.abcdefgh12345678]{Rope}"}, "Rope"),
        (
            {"text": "@Check[reflex|dc:20], &amp;Reference[prone]"},
            "Check reflex dc 20, Reference prone",
        ),
        ({"type": 1, "text": "Gems", "documentCollection": "RollTable", "documentId": "x"}, "Gems"),
        ({"text": 'Key<section class="secret">cursed</section>\x1b[2J'}, "Key"),
    ],
)
def test_foundry_markup_prints_as_words(tmp_path, roll_texts, result, expected):
    write_files(tmp_path, {"export.json": format_foundry(result)})
    assert roll_texts("export.json") == {expected}


def test_foundry_overlaps_and_nested_tables_are_rolled(tmp_path, roll_texts):
    link = {"type": "document", "range": [3, 3], "name": "Finds", "documentUuid": "RollTable.f"}
    gem_link = link | {"range": [2, 2], "name": "Gems", "documentUuid": "RollTable.g"}
    files = {
        "tables/finds.json": format_foundry({"text": "cup"}, gem_link, link, link, formula="d3"),
        "tables/gems.json": format_foundry({"text": "opal"}, name="Gems", _id="g"),
    }
    pairs = {f"{first}; {second}" for first in ("cup", "opal") for second in ("cup", "opal")}
    for source in (write_pack(tmp_path, files), tmp_path / "tables"):
        assert roll_texts("finds", source) == {"cup", "opal", *pairs}


@pytest.mark.parametrize("version", ["0.0.10", "0.1.0"])
def test_datasworn_rolls_templates_and_follow_ups(tmp_path, roll_texts, version):
    write_files(tmp_path, {"fen.json": format_datasworn(version)})
    expected = {"Fog", "Heron calls", "Twice: Fog; Heron calls", "Twice: Heron calls; Fog"}
    assert roll_texts("sign", "fen.json") == expected


def test_datasworn_credit_is_in_every_output(tmp_path, run_cli):
    pack = write_pack(tmp_path / "bog", {"tables/fen.json": format_datasworn("0.1.0")})
    for name in ("out.pdf", "out.md", "out.json"):
        run_cli("roll", "bird", pack, "-o", name)
    texts = [run_cli("roll", "bird", pack, *flags).stdout for flags in ([], ["--json"])]
    texts += [Path("out.md").read_text(), run_cli("roll", "out.json").stdout]
    assert all(CREDIT in text for text in [*texts, *extract_page_texts("out.pdf")])


@pytest.mark.parametrize("die", ["d66", "2d6kh1", "4dF", "(2d6+1)/2", "d4!", "d4+d6 (take lowest)"])
def test_export_reads_back(tmp_path, run_cli, roll_texts, die):
    outcomes = parse_dice(die).list_outcomes()
    tables = f"""
        - name: Loot
          die: {die}
          rows:
            {outcomes[0]} to {outcomes[2]}: "**[[1d1+1]]** cups <3 & [[table:gem.cut]]"
            {outcomes[3]}+: "[[table:gem]]"
        - {{name: Gem, columns: [Stone, Cut], rows: [[opal, round]]}}
    """
    pack = write_pack(tmp_path / "bog", {"tables/all.yaml": tables})
    run_cli("roll", "loot", pack, "-o", "out.json")
    exported = load_sources("out.json").tables["loot"]
    assert parse_dice(exported.die) == parse_dice(die)
    assert roll_texts("out.json") == roll_texts("loot", pack)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            '{"results": [{"range": [1, 1],\n"text": }]}',
            "x.json:2:9: error: this is not valid JSON",
        ),
        ('{"formula": "d6", "results": [{"range": ["a", 1]}]}', "mistyped value"),
        (format_foundry({"text": "a"}, {"text": "b"}, formula="2d6cs>3"), "is not supported"),
    ],
)
def test_faulty_file_is_reported(tmp_path, text, message):
    [diagnostic] = collect_diagnostics(write_files(tmp_path, {"x.json": text}) / "x.json")
    assert message in diagnostic
