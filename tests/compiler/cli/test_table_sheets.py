"""Test the PDFs of `glitchpress character` and `glitchpress sheet`."""

import json
import shlex
from pathlib import Path

import pikepdf
import pytest

from glitchpress.compiler.builders.base import BuildContext, Publication
from glitchpress.compiler.builders.registry import get_publisher
from glitchpress.compiler.builders.sheet import FIGURE_TYPE_BY_SHEET
from glitchpress.compiler.games.registry import GAME_FACTORIES
from glitchpress.compiler.views.paper import HOME_MARGIN
from support import (
    extract_glyphs,
    extract_page_texts,
    find_unembedded_fonts,
    get_page_sizes,
    write_pack,
)

PACKS = {"haven": "glitch-haven-plus", "sequence": "glitch-sequence"}
SHEETS = {rules: list(create_game().sheets) for rules, create_game in GAME_FACTORIES.items()}
ALL_SHEETS = [(name, PACKS[game]) for game, names in SHEETS.items() for name in names]
MARK_NOTE = "Added by this edition"


@pytest.fixture
def render_pages(run_cli):
    def render(*arguments):
        run_cli(*arguments, "-o", "made.pdf")
        return extract_page_texts("made.pdf")

    return render


def publish_artifacts(publication_type, library):
    return get_publisher(publication_type).publish_artifacts(library, Publication(), BuildContext())


def keep_alphanumerics(text):
    return "".join(filter(str.isalnum, text))


def contains_all(page, *texts):
    return all(keep_alphanumerics(text) in keep_alphanumerics(page) for text in texts)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("name", "pack"), ALL_SHEETS)
def test_each_sheet_fits_its_paper(render_pages, name, pack, paper):
    texts = render_pages("sheet", name, pack, "--paper", paper)
    assert len(texts) == (2 if name == "gm-screen" else 1)
    assert find_unembedded_fonts("made.pdf") == []
    for index, (width, height) in enumerate(get_page_sizes("made.pdf")):
        assert min(width, height) == {"a4": 595.3, "letter": 612}[paper]
        assert texts[index].count(MARK_NOTE) == ("†" in texts[index])
        for glyph in extract_glyphs("made.pdf", index):
            assert glyph.size >= 6.49
            assert HOME_MARGIN < glyph.left <= glyph.right < width - HOME_MARGIN
            assert HOME_MARGIN < glyph.bottom <= glyph.top < height - HOME_MARGIN


@pytest.mark.parametrize(
    "arguments", [*(("sheet", name) for name in SHEETS["haven"]), ("character",)]
)
def test_base_pack_sheets_have_no_marks(render_pages, arguments):
    text = " ".join(render_pages(*arguments, "glitch-haven"))
    assert "†" not in text
    assert MARK_NOTE not in text


@pytest.mark.parametrize(("name", "tag"), [("gm-screen", "screen"), ("reference", "players")])
def test_references_contain_tagged_rulings_and_all_conditions(render_pages, haven, name, tag):
    text = " ".join(render_pages("sheet", name))
    rulings = [ruling for ruling in haven.records("ruling") if tag in ruling.get("tags", ())]
    assert {"player-dr", "zero-hp"} <= {ruling.id for ruling in rulings}
    for record in (*rulings, *haven.records("condition"), *haven.records("defend-option")):
        assert contains_all(text, record["text"]), record.id
    assert "8 Standard 42% 58% 72% 83%" in text


def test_reference_explains_checks_once(render_pages):
    (text,) = render_pages("sheet", "reference")
    assert "Meet or beat the DR. Double 6." in text


@pytest.mark.parametrize(
    ("name", "pack", "reminder"),
    [
        ("reference", "glitch-haven-plus", "initiative"),
        ("crafting", "glitch-haven-plus", "crafting"),
        ("haven", "glitch-haven-plus", "blessings"),
        ("character", "glitch-haven-plus", "making-a-character"),
        ("character", "glitch-sequence", "making-a-character"),
    ],
)
def test_pack_overrides_reminder_text(render_pages, tmp_path, name, pack, reminder):
    files = {"records/reminder.yaml": f"- {{replace: {reminder}, text: Toss a coin.}}"}
    write_pack(tmp_path / "mine", files, f"extends: {pack}\n")
    assert "Toss a coin." in render_pages("sheet", name, "mine")[0]


def test_crafting_sheet_lists_recipes_and_probabilities(render_pages, haven):
    (text,) = render_pages("sheet", "crafting")
    gear = (*haven.records("weapon"), *haven.records("armor"))
    for item in (item for item in gear if item["group"] == "crafted"):
        assert contains_all(text, item.name, item["text"], *item["components"])
    assert "Blue 9 28% 42% 58% 72%" in text


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        (("character",), {"Name", "STR", "Max HP", "HP 13", "Inventory 3", "Glitched"}),
        (("character", "glitch-sequence"), {"Name 4", "body dice", "spirit careful", "Trick"}),
        (("haven",), {"Patron", "NPC", "Corruption 0", "Corruption 10", "Rest safely"}),
    ],
)
def test_blank_sheets_have_unique_non_overlapping_form_fields(render_pages, arguments, names):
    render_pages("sheet", *arguments)
    with pikepdf.open("made.pdf") as pdf:
        fields = list(pdf.Root.AcroForm.Fields)
        field_names = [str(field.T) for field in fields]
        assert names <= set(field_names)
        assert len(set(field_names)) == len(field_names) == len(pdf.pages[0].Annots)
        boxes = [[float(n) for n in field.Rect] for field in fields]
    for index, a in enumerate(boxes):
        for b in boxes[:index]:
            assert min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[1], b[1])


@pytest.mark.parametrize(("xp", "paper"), [(0, "a4"), (105, "letter")])
def test_each_class_fits_one_sheet_with_all_rules(run_cli, render_pages, haven, xp, paper):
    arguments = ("character", "--seed", "a", "--count", 15, "--xp", xp, "--paper", paper)
    party = json.loads(run_cli(*arguments, "--json").stdout)
    assert not Path("output").exists()
    for character, text in zip(party, render_pages(*arguments), strict=True):
        character_class = haven.find_record("class", character["class"])
        assert list(character["stats"]) == ["STR", "AGI", "INT", "WIL", "PRE"]
        assert contains_all(
            text, character["name"].upper(), haven.find_record("trait", character["trait"])["text"]
        )
        assert contains_all(
            text, *character["abilities"], *(a["text"] for a in character_class["abilities"])
        )
        assert contains_all(
            text,
            character["weapon"],
            character["armor"],
            *(upgrade["text"] for upgrade in character["upgrades"]),
        )
        assert f"MAX HP {character['hp']}" in text


def test_character_json_includes_seed(run_cli):
    first = run_cli("character", "--json").stdout
    assert run_cli("character", "--json", "--seed", json.loads(first)[0]["seed"]).stdout == first


def test_sequence_characters_print_four_per_page_with_credit(run_cli, render_pages):
    arguments = ("character", "glitch-sequence", "--seed", "a", "--count", 5)
    party, texts = json.loads(run_cli(*arguments, "--json").stdout), render_pages(*arguments)
    assert [text.count("CC BY 4.0") for text in texts] == [5, 2]
    for index, character in enumerate(party):
        assert contains_all(texts[index // 4], character["name"].upper(), *character["tricks"])


@pytest.mark.parametrize(
    "arguments",
    [
        ("character", "--seed", "it's $5", "--class", "Hex Witch", "--xp", 12),
        ("character", "glitch-sequence", "--count", 2, "--paper", "letter"),
        ("sheet", "haven", "--seed", "-a b"),
    ],
)
def test_footer_command_reproduces_pdf(run_cli, render_pages, arguments):
    footer = render_pages(*arguments)[0].rpartition("glitchpress ")[2]
    repeat_command = footer.split(" Glitch Haven by")[0].split(" Adapted from")[0]
    run_cli(*shlex.split(repeat_command), "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path("made.pdf").read_bytes()


@pytest.mark.parametrize(
    "arguments", [("sheet", "gm-screen"), ("sheet", "reference"), ("character",)]
)
def test_overflowing_text_continues_on_next_page(render_pages, tmp_path, arguments):
    long_text = " ".join(f"w{index}x" for index in range(1_500))
    files = {"records/condition.yaml": f"- {{name: Doomed, text: {long_text} 2*STR <cups>}}"}
    write_pack(tmp_path / "mine", files, "extends: glitch-haven-plus\n")
    text = " ".join(render_pages(*arguments, "mine"))
    assert set(long_text.split()) <= set(text.split())
    assert "2*STR <cups>" in text


def test_publishers_build_starter_characters_and_all_sheets(haven, sequence):
    (starters,) = publish_artifacts("characters", haven)
    classes = [
        record.name.upper()
        for record in haven.records("class")
        if "starter" in record.get("tags", ())
    ]
    assert len(classes) == 6
    assert all(
        name in text for name, text in zip(classes, extract_page_texts(starters.data), strict=True)
    )
    artifacts = publish_artifacts("sheets", haven) + publish_artifacts("sheets", sequence)
    paths = {artifact.path for artifact in artifacts}
    assert len(paths) == len(ALL_SHEETS) + len(FIGURE_TYPE_BY_SHEET)


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (("sheet", "gm-scren"), "gm-screen"),
        (("sheet", "crafting", "glitch-sequence"), "character, reference"),
        (("sheet", "crafting", "--seed", "a"), "sheet haven"),
        (("character", "--starters", "--count", 2), "6 classes"),
        (("character", "--class", "preist"), "priest"),
        (("character", "glitch-sequence", "--xp", 5), "no classes or XP"),
        (("character", "--xp", 10**12), "105 XP"),
        (("character", "--seed", "x" * 5_000), "visible characters"),
    ],
)
def test_invalid_arguments_report_a_fix(run_cli, arguments, expected_message):
    assert expected_message in run_cli(*arguments, exit_code=2).stderr


@pytest.mark.parametrize("game", PACKS)
@pytest.mark.parametrize(
    "arguments", [("character",), ("sheet", "character"), ("sheet", "reference")]
)
def test_pack_with_rules_but_no_records_reports_missing_record(run_cli, tmp_path, game, arguments):
    write_pack(tmp_path / "mine", {}, f"title: Bare\nrules: {game}\n")
    assert "mine has no" in run_cli(*arguments, "mine", exit_code=1).stderr
