"""Test `glitchpress cards`."""

import json
from pathlib import Path

import pytest
import yaml
from PIL import Image

from glitchpress.compiler.builders.base import BuildContext, Publication
from glitchpress.compiler.builders.registry import get_publisher
from glitchpress.compiler.cards.deck import CardSelection, build_deck
from glitchpress.compiler.views.stat_blocks import StatBlockBuilder
from support import extract_page_texts, write_files


@pytest.fixture
def render_deck_text(run_cli):
    def render(*arguments):
        run_cli("cards", *arguments, "-o", "deck.pdf")
        return " ".join(extract_page_texts(Path("deck.pdf").read_bytes()))

    return render


def test_tag_selects_six_starter_classes(render_deck_text, haven):
    text = render_deck_text("class", "--tag", "starter")
    selected = [
        record
        for record in haven.records("class")
        if record["role"].split()[-1] in text and record.name in text
    ]
    assert [record.get("tags") for record in selected] == [["starter"]] * 6


def test_multiple_ranks_combine_and_preserve_card_numbers(render_deck_text):
    text = render_deck_text("enemies", "--rank", "boss", "--rank", "Mini-Boss")
    assert [number for number in range(1, 34) if f" {number}/33" in text] == list(range(26, 34))


def test_copies_multiply_name_counts(render_deck_text):
    text = render_deck_text(
        "enemy", "--name", "plastic rats=3", "--name", "Overseer.exe", "--copies", 2
    )
    assert (text.count("Plastic Rat"), text.count("Overseer.exe"), text.count("/33")) == (6, 2, 8)


def test_subset_does_not_overwrite_full_deck(run_cli, tmp_path):
    run_cli("cards", "condition")
    run_cli("cards", "condition", "--name", "slowed")
    assert len(list((tmp_path / "output").iterdir())) == 2


def test_where_filters_by_any_field(render_deck_text, haven):
    blue = [weapon for weapon in haven.records("weapon") if weapon.get("essence") == "blue"]
    assert render_deck_text("weapon", "--where", "essence=blue").count("/16") == len(blue)


def test_essence_deck_has_32_effects(render_deck_text, haven):
    text = render_deck_text("essence")
    tables = [haven.tables[name] for name in ("essence-light", "essence-major")]
    assert all(cell in text for table in tables for row in table.rows for cell in row.cells)
    assert text.count("/32") == 32


def test_table_rows_become_cards_titled_by_first_column(haven):
    titles = [card.stat_block.title for card in build_deck(haven, "loot", CardSelection()).cards]
    assert titles == [row.cells[0] for row in haven.tables["loot"].rows]


def test_inline_dice_print_without_brackets(render_deck_text):
    assert "last 1d4+1 more days" in render_deck_text("haven-trouble")


def test_antagonist_kind_selects_sequence_pack(render_deck_text, sequence):
    text = render_deck_text("antagonist")
    assert all(record.name in text for record in sequence.records("antagonist"))
    assert "Glitch Haven" not in text


def test_only_gallery_decks_print_names_on_backs(render_deck_text):
    assert render_deck_text("class", "--name", "archer", "--layout", "duplex").count("Archer") == 2
    assert render_deck_text("patron", "--name", "brigid", "--layout", "duplex").count("Brigid") == 1


def test_csv_quantity_column_sets_copies(render_deck_text, tmp_path):
    rows = "name,cost,quantity,text\nRope,2,3,Fifty feet of it.\nLamp,5,,Lit.\nAnvil,9,0,Heavy.\n"
    write_files(tmp_path, {"gear.csv": rows})
    text = render_deck_text("gear.csv")
    assert [text.count(name) for name in ("Rope", "Lamp", "Anvil")] == [3, 1, 0]


def test_csv_deck_file_name_has_no_pack_prefix(run_cli, tmp_path):
    write_files(tmp_path, {"My Gear.csv": "name,cost\nRope,2\n"})
    assert "output/my-gear-cards.pdf" in run_cli("cards", "My Gear.csv").stdout


def test_mission_cards_use_stats_from_saved_file(render_deck_text, run_cli, tmp_path):
    run_cli("mission", "--seed", "cards", "-o", "night.yaml")
    saved = yaml.safe_load((tmp_path / "night.yaml").read_text("utf-8"))
    enemies = saved["missions"][0]["threats"]["enemies"]
    enemies[0].update(name="Angry Kettle", hp=37, count=3)
    (tmp_path / "night.yaml").write_text(yaml.safe_dump(saved))
    text = render_deck_text("enemy", "--mission", "night.yaml")
    assert all(f"Angry Kettle {letter}" in text for letter in "ABC")
    assert text.count("HP 37") == 3
    assert text.count("DAMAGE") == sum(enemy["count"] for enemy in enemies)


def test_mission_cards_include_rank_and_loot(render_deck_text, run_cli, haven):
    arguments = ("mission", "--seed", "cards")
    run_cli(*arguments, "-o", "night.yaml")
    text = render_deck_text("enemy", "--mission", "night.yaml")
    for enemy in json.loads(run_cli(*arguments, "--json").stdout)[0]["threats"]["enemies"]:
        record = haven.find_record("enemy", enemy["name"])
        assert haven.record("rank", record["rank"]).name.upper() in text
        assert f"Loot: {record.get('salvage') or record['loot'][0]}" in text


def test_enemy_salvage_is_a_crafting_component(haven):
    gear = (*haven.records("weapon"), *haven.records("armor"))
    components = {part for item in gear for part in item.get("components", ())}
    assert {
        enemy.get("salvage") for enemy in haven.records("enemy") if not enemy.get("loot")
    } <= components


def test_card_only_section_is_omitted_from_book(haven):
    builder, rat = StatBlockBuilder(haven), haven.record("enemy", "plastic-rat")
    book_entries = builder.build_stat_block(rat).entries
    card_entries = builder.build_stat_block(rat, for_card=True).entries
    card_only_names = [entry.name for entry in card_entries if entry not in book_entries]
    assert card_only_names == ["Attack", "Loot", "XP"]


def test_png_export_deletes_only_unmodified_stale_faces(run_cli, tmp_path):
    options = ("--for", "gamecrafter", "-o", "faces")
    run_cli("cards", "patron", "--name", "brigid=3", *options)
    directory = tmp_path / "faces"
    Image.open(directory / "front-3-brigid.png").rotate(180).save(directory / "front-3-brigid.png")
    (directory / "my favourite.png").write_bytes((directory / "back.png").read_bytes())
    assert "Removed 2 faces" in run_cli("cards", "patron", "--name", "frige", *options).stdout
    remaining_names = sorted(file.name for file in directory.iterdir())
    assert remaining_names == [
        "back.png",
        "front-1-frige.png",
        "front-3-brigid.png",
        "my favourite.png",
    ]


@pytest.mark.parametrize(
    ("factory", "pixels"), [("gamecrafter", (825, 1125)), ("makeplayingcards", (822, 1122))]
)
def test_png_faces_have_factory_size_and_bleed(run_cli, tmp_path, factory, pixels):
    run_cli("cards", "patron", "--name", "brigid=2", "--for", factory, "-o", "faces")
    files = sorted((tmp_path / "faces").iterdir())
    assert [file.name for file in files] == ["back.png", "front-1-brigid.png", "front-2-brigid.png"]
    images = [Image.open(file).copy() for file in files]
    assert {(image.size, image.mode) for image in images} == {(pixels, "RGB")}
    assert max(images[0].getpixel((pixels[0] - 1, pixels[1] - 1))) < 40  # the back bleeds


def test_png_output_path_sets_file_name_prefix(run_cli, tmp_path):
    run_cli("cards", "class", "--name", "archer", "-o", "x.png")
    names = sorted(file.name for file in tmp_path.iterdir())
    assert names == ["x-back-1-archer.png", "x-front-1-archer.png"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("enemmy", "'enemy'"),
        ("enemy --name plastic-rta", "'plastic-rat'"),
        ("enemy --name titan", "'trash-rat-titan'"),
        ("zqxjv", "after the kind"),
        ("enemy --rank bos", "'boss'"),
        ("class --rank boss", "no Class has the field"),
        ("enemy --rank boss --name plastic-rat", "all of those"),
        ("enemy --name plastic-rat=0", "no cards"),
        ("enemy --copies 9999", "10,000"),
        ("enemy --layout fold --flip short", "duplex"),
        ("enemy --layout sheet -o x.png", "one face each"),
        ("enemy --back-offset 40,0", "10 mm"),
        ("enemy --back-offset remaining_names", "2,-1.5"),
        ("enemy --margin nan", "margin"),
        ("enemy -o x.jpg", ".pdf or .png"),
        ("essence --name weapon", "table"),
    ],
)
def test_invalid_options_report_fix_and_write_nothing(run_cli, tmp_path, arguments, expected):
    assert expected.lower() in run_cli("cards", *arguments.split(), exit_code=2).output.lower()
    assert not list(tmp_path.iterdir())


def test_publisher_builds_both_decks(haven, tmp_path):
    kinds = [
        entry.split()[1] for entry in haven.get_setting("publishes") if entry.startswith("cards")
    ]
    publisher, context = get_publisher("cards"), BuildContext(output_directory=tmp_path)
    artifacts = []
    for kind in kinds:
        artifacts += publisher.publish_artifacts(haven, Publication("a4", kind), context)
    assert [len(extract_page_texts(artifact.data)) for artifact in artifacts] == [4, 2]
