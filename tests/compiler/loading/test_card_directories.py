"""Verify the loading of a directory with one Markdown file for each card."""

import pytest
from PIL import Image

from glitchpress.compiler import api
from glitchpress.compiler.loading.sources import is_card_source, load_card_source
from glitchpress.compiler.views.stat_blocks import StatBlockBuilder
from support import extract_page_texts, write_files, write_pack


def describe_cards(directory):
    library = load_card_source(directory)
    [kind] = library.kinds
    blocks = map(StatBlockBuilder(library).build_stat_block, library.records(kind))
    return {
        block.title: (
            " ".join(f"{stat.name}={stat.text}" for stat in block.stats),
            [entry.prefix + "".join(span.text for span in entry.text) for entry in block.entries],
        )
        for block in blocks
    }


def test_each_form_of_stats_gives_a_card(tmp_path):
    files = {
        "eel.md": "---\nparent: Beasts\n---\n# Eel\n\n2 HP, 9 STR, 3 WIL, bite (d6)\n",
        "heron.md": "# Heron\n\n4 HP, 1 Armor, 8 STR, 5 WIL\n\n- Wades *slowly*. <!-- secret -->\n",
        "mud-crab.md": "---\nhp: 3\nhabit: Hides under wet stones\n---\nSidles.\n",
        "otter.md": "```statblock\nname: Otter\nhp: 5\nactions: [{name: Nip, desc: 1d4}]\n```\n",
        "wisp.md": "---\ndraft: true\n---\n# Wisp\n",
        "index.md": "# Beasts\n",
    }
    assert describe_cards(write_files(tmp_path, files)) == {
        "Eel": ("HP=2 STR=9 WIL=3", ["bite (d6)"]),
        "Heron": ("HP=4 Armor=1 STR=8 WIL=5", ["• Wades slowly."]),
        "Mud Crab": ("HP=3", ["Habit: Hides under wet stones", "Sidles."]),
        "Otter": ("HP=5", ["Actions", "Nip: 1d4"]),
    }
    assert len(load_card_source(tmp_path).warnings) == 2


def test_each_stat_block_in_a_file_gives_a_card(tmp_path):
    text = "## Eel\n\n2 HP, 9 STR, 3 WIL\n\nSmall.\n\n## Conger\n\n6 HP, 12 STR, 3 WIL\n\nLarge.\n"
    assert describe_cards(write_files(tmp_path, {"eels.md": text})) == {
        "Eel": ("HP=2 STR=9 WIL=3", ["Small."]),
        "Conger": ("HP=6 STR=12 WIL=3", ["Large."]),
    }


def test_image_quantity_and_tags_become_record_fields(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "eel.png")
    write_files(tmp_path, {"eel.md": "---\nquantity: 3\ntags: river\n---\n![](eel.png)\n\nSlimy."})
    library = load_card_source(tmp_path)
    [eel] = library.records(*library.kinds)
    assert (eel["picture"], eel["quantity"], eel["tags"]) == ("eel.png", 3, ["river"])


def test_api_prints_a_directory_as_cards(tmp_path):
    write_files(tmp_path, {"beasts/eel.md": "# Eel\n\n2 HP, 9 STR, 3 WIL, bite (d6)\n"})
    library = api.load_cards(tmp_path / "beasts")
    [pdf] = api.build_files(library, "cards", kind="beasts").values()
    assert "bite (d6)" in extract_page_texts(pdf)[0]
    with pytest.raises(api.RequestError, match="needs a workbook"):
        api.load_cards(tmp_path / "beasts", sheet="Eels")


def test_pack_directory_is_not_a_card_source(tmp_path):
    assert is_card_source(str(tmp_path))
    assert not is_card_source(str(write_pack(tmp_path, {})))
