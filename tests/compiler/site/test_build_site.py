import html
import re
from io import BytesIO
from urllib.parse import unquote

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.site.renderer import build_site
from glitchpress.schemas.diagnostics import ContentError
from support import write_files, write_pack

FILLER = "The bog is deep and the night is long. " * 130
MONSTER = """
    name: Monster
    plural: Monsters
    schema:
      properties: {hp: {type: integer}, home: {type: string}}
    layout:
      label: "{home}"
      stats: [{name: HP, text: "{hp}"}]
"""
MONSTERS = "".join(
    f"- {{name: Imp {index}, hp: {index}, home: {('Fen', 'Moor')[index % 2]}}}\n"
    for index in range(9)
)


def decode_pages(site):
    return {name: data.decode() for name, data in site.items() if name.endswith(".html")}


def decode_stylesheet(site):
    return next(data.decode() for name, data in site.items() if name.endswith(".css"))


def find_attribute_values(attribute, text):
    return [html.unescape(value) for value in re.findall(f' {attribute}="([^"]*)"', text)]


def find_broken_links(site):
    ids = {name: find_attribute_values("id", text) for name, text in decode_pages(site).items()}
    errors = [name for name, page_ids in ids.items() if len(set(page_ids)) < len(page_ids)]
    for name, text in decode_pages(site).items():
        for url in find_attribute_values("(?:href|src|data-index|action)", text):
            file, _, anchor = map(unquote, url.partition("#"))
            if url.startswith("data:image/"):
                continue
            if (file or name) not in site or (anchor and anchor not in ids[file or name]):
                errors.append((name, url))
    css_urls = re.findall(r'url\("([^"]*)"\)', decode_stylesheet(site))
    return errors + [name for name in css_urls if f"assets/{name}" not in site]


def encode_image(size, image_format):
    buffer = BytesIO()
    Image.new("RGB", size, "teal").save(buffer, image_format)
    return buffer.getvalue()


@pytest.mark.parametrize("fixture_name", ["haven_site", "sequence_site"])
def test_every_url_is_relative_and_resolves(fixture_name, request):
    assert find_broken_links(request.getfixturevalue(fixture_name)) == []


def test_home_page_lists_featured_links_in_order(haven_site):
    tiles = decode_pages(haven_site)["index.html"].split('class="tiles"')[1].split("</ul>")[0]
    assert [url.removesuffix(".html") for url in find_attribute_values("href", tiles)] == [
        "core-rules", "character-creation", "classes", "combat", "crafting-and-essence",
        "shrine-patrons", "the-glitch-in-tower-9", "bestiary", "dartford-campaign-map",
    ]  # fmt: skip


def test_lead_group_precedes_all_other_records(haven, haven_site):
    record_ids = find_attribute_values("data-id", decode_pages(haven_site)["classes.html"])
    classes = [name for name in record_ids if name in haven.records_by_kind["class"]]
    starters = [
        record.id for record in haven.records("class") if "starter" in record.get("tags", ())
    ]
    assert classes[:6] == starters
    assert sorted(classes) == sorted(haven.records_by_kind["class"])


def test_headings_and_records_have_permalinks(haven, haven_site):
    links = set()
    for text in decode_pages(haven_site).values():
        page_links = set(map(unquote, re.findall(r'<a href="#([^"]*)" class="permalink"', text)))
        body = text.partition('class="prose"')[2]
        assert set(re.findall(r'<h[2-6][^>]* id="([^"]*)"', body)) <= page_links
        links |= page_links
    kinds = ("enemy", "class", "patron", "weapon", "condition")
    assert {f"{kind}--{name}" for kind in kinds for name in haven.records_by_kind[kind]} <= links


def test_map_labels_link_to_their_pages(haven_site):
    drawing = decode_pages(haven_site)["index.html"].split("<svg")[1].split("</svg>")[0]
    assert "schematic" in drawing
    assert {"the-glitch-in-tower-9.html", "startup-glitch.html#quest-2-nuts-and-bolts"} <= set(
        find_attribute_values("href", drawing)
    )


def test_every_item_of_loot_is_a_link(haven, haven_site):
    link_texts = re.findall(r"<a [^>]*>([^<]+)</a>", decode_pages(haven_site)["bestiary.html"])
    loot = {item for enemy in haven.records("enemy") for item in enemy.get("loot", ())}
    assert loot and loot <= set(link_texts)


def test_pack_image_replaces_the_map_drawing(tmp_path):
    files = {"assets/dartford-map-nature-digital-glitches.png": encode_image((300, 200), "PNG")}
    site = build_site(load_library(write_pack(tmp_path, files, "extends: glitch-haven-plus\n")))
    figure = decode_pages(site)["index.html"].split("<figure>")[1].split("</figure>")[0]
    assert [site[name] for name in find_attribute_values("src", figure)] == list(files.values())


def test_long_lists_are_collapsed_except_on_featured_pages(haven_site):
    assert "<details>" in decode_pages(haven_site)["safe-havens-and-shrines.html"]
    assert "<details>" not in decode_pages(haven_site)["character-creation.html"]


def test_fonts_include_licenses_and_reserved_names_prevent_subsetting(haven, haven_site):
    def read_character_map(prefix):
        data = next(
            data for name, data in haven_site.items() if name.startswith(f"assets/{prefix}")
        )
        return TTFont(BytesIO(data)).getBestCmap()

    assert (
        read_character_map("ibmplexmono-bold")
        == TTFont(haven.theme.fonts["mono"].bold).getBestCmap()
    )
    assert ord("†") in read_character_map("firasanscondensed-regular")
    assert ord("Ж") not in read_character_map("firasanscondensed-regular")
    assert b"SIL Open Font License" in haven_site["assets/licence-chakra-petch.txt"]


def test_unused_fallback_fonts_are_omitted(tmp_path):
    site = build_site(load_library(write_pack(tmp_path, {"chapters/1.md": "# Mud\n\nIt is wet."})))
    assert not [name for name in site if "firacode" in name]


def test_manuscript_keeps_links_footnotes_and_images(tmp_path):
    text = f"""---\nlang: de\ntitle: Moor\n---\n
# Index\n\nSee [there](#ёж).[^a] ![A hut](hut.png) ![Wide](wide.tif) ★\n\n{FILLER}\n
# Con\n\n## Ёж\n\nAgain.[^a]\n\n{FILLER}\n\n[^a]: A note.\n"""
    files = {
        "m.md": text,
        "hut.png": encode_image((9, 9), "PNG"),
        "wide.tif": encode_image((4000, 40), "TIFF"),
    }
    site = build_site(load_library(write_files(tmp_path, files) / "m.md"))
    assert find_broken_links(site) == []
    assert set(decode_pages(site)) == {
        "index.html",
        "index-2.html",
        "con-2.html",
        "everything.html",
    }
    assert 'placeholder="Suchen"' in decode_pages(site)["index.html"]
    [wide_image] = [data for name, data in site.items() if name.endswith(".webp")]
    assert Image.open(BytesIO(wide_image)).size == (2000, 20)
    assert [name for name in site if name.startswith("assets/inter")]


def test_excess_chapters_share_pages_without_loss(tmp_path):
    text = "".join(
        f"# Spell {index}\n\nIt does thing{index}x, and goes on at some length.\n\n"
        for index in range(300)
    )
    site = decode_pages(
        build_site(load_library(write_files(tmp_path, {"m.md": f"---\ntitle: S\n---\n{text}"})))
    )
    assert 10 < len(site) <= 62
    assert len(set(re.findall(r"thing\d+x", "".join(site.values())))) == 300


def test_pack_without_chapters_gets_catalog_and_table_pages(tmp_path):
    files = {
        "kinds/monster.yaml": MONSTER,
        "records/monster.yaml": MONSTERS,
        "tables/t.yaml": "- {name: Weather, rows: [Rain, Fog]}",
    }
    site = build_site(load_library(write_pack(tmp_path, files)))
    assert find_broken_links(site) == []
    assert "Fog" in decode_pages(site)["weather.html"]
    assert find_attribute_values("value", decode_pages(site)["monsters.html"]) == [
        "",
        "Fen",
        "Moor",
        "",
        "name",
        "hp",
        "-hp",
    ]


def test_table_without_exact_odds_is_shown_without_a_button(tmp_path):
    files = {"tables/t.yaml": "- {name: Luck, die: 90d100kh45, rows: {45-4500: Fog}}"}
    html = decode_pages(build_site(load_library(write_pack(tmp_path, files))))["luck.html"]
    assert "Fog" in html
    assert "roll-result" not in html


def test_catalog_adds_records_missing_from_its_chapter(tmp_path):
    files = {
        "kinds/monster.yaml": MONSTER,
        "records/monster.yaml": MONSTERS,
        "chapters/1.md": "# Foes\n\n```embed\nkind: monster\nids: [imp-1]\n```\n\n## Lairs\n\nWet.",
    }
    settings = "title: Bog\nsite: {first: [{section: lairs}], catalogues: {monster: {}}}"
    site = build_site(load_library(write_pack(tmp_path, files, settings)))
    assert decode_pages(site)["foes.html"].count(" data-record=") == 9
    assert "foes.html#lairs" in find_attribute_values("href", decode_pages(site)["index.html"])


def test_pack_css_and_svg_reference_no_external_resources(tmp_path):
    files = {
        "own.css": """
            @import "other.css";
            h2 { color: teal; background: url(art/bog.png) }
            h3 { background: url("../private.png"), image-set("//example.invalid/a.png" 1x) }
            @media screen { p { background: url(https://example.invalid/b.png) } }
        """,
        "art/bog.png": encode_image((8, 8), "PNG"),
        "art/sign.svg": "<svg xmlns='http://www.w3.org/2000/svg'><script>0</script></svg>",
        "chapters/1.md": "# One\n\n![Sign](art/sign.svg)",
    }
    write_files(tmp_path, {"private.png": encode_image((7, 7), "PNG")})
    site = build_site(
        load_library(write_pack(tmp_path / "p", files, "title: B\ntheme: {css: own.css}"))
    )
    assert "color: teal" in decode_stylesheet(site)
    assert not re.search(r"example\.|@import|private", decode_stylesheet(site))
    assert [data for name, data in site.items() if name.endswith(".png")] == [files["art/bog.png"]]
    assert not [name for name, data in site.items() if b"<script>" in data]


@pytest.mark.parametrize(
    ("setting", "expected_message"),
    [
        ("first: [{section: foez}]", "there is no heading 'foez'. Did you mean 'foes'?"),
        ("first: [{title: Nothing}]", "give exactly one of section, kind and record."),
        ("front: 'monster:imp'", "there is no monster 'imp'."),
        ("catalogues: {monstre: {}}", "Did you mean 'monster'?"),
        ("catalogues: {monster: {sort: [hpp]}}", "there is no field 'hpp'."),
    ],
)
def test_invalid_site_setting_is_reported_with_its_line(tmp_path, setting, expected_message):
    files = {
        "kinds/monster.yaml": MONSTER,
        "records/monster.yaml": MONSTERS,
        "chapters/1.md": "# Foes",
    }
    with pytest.raises(ContentError) as error_info:
        load_library(write_pack(tmp_path, files, f"title: Bog\nsite:\n  {setting}\n"))
    [diagnostic] = error_info.value.problems
    assert expected_message in diagnostic.message
    assert diagnostic.place.line == 4
