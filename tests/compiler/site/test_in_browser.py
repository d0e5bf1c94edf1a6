import pytest
from playwright.sync_api import expect
from site_samples import MARKUP

from browsing import find_serious_violations, serve_directory

# Lists the elements that overflow a 320 px viewport.
FIND_OVERFLOW_SCRIPT = """() => [...document.querySelectorAll("html, main *:not(svg *)")]
    .filter((node) =>
        (node.matches("html") ? node.scrollWidth : node.getBoundingClientRect().right) > 320.5)
    .map((node) => node.outerHTML.slice(0, 120)).slice(0, 3)"""


def list_visible_ids(page, kind):
    return page.locator(f"[data-kind={kind}]:visible").evaluate_all(
        "elements => elements.map((element) => element.dataset.id)"
    )


def test_keyboard_search_finds_a_record_under_a_url_prefix(open_page, sites_directory):
    with serve_directory(sites_directory) as url:
        page = open_page("index.html", f"{url}/haven", service_workers="block")
        page.keyboard.press("/")
        page.keyboard.type("Null Fang")
        expect(page.locator(".search-results .title").first).to_have_text("Null Fang")
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        page.wait_for_url("**/haven/bestiary.html#enemy--null-fang")
        expect(page.locator(":target")).to_be_in_viewport()


def test_search_works_from_file_urls_and_reports_no_results(open_page):
    page = open_page("haven/index.html")
    page.fill(".search input", "zzz(")
    expect(page.locator(".search-results")).to_have_text("Nothing found")
    page.fill(".search input", "THÉATRE mind")
    expect(page.locator(".search-results mark").first).to_have_text("theatre")
    assert find_serious_violations(page) == []
    page.keyboard.press("Enter")
    page.wait_for_url("**/combat.html#movement-and-spaces")


def test_catalog_filters_sorts_and_restores_state_on_reload(open_page, haven):
    enemies = haven.records_by_kind["enemy"]
    page = open_page("haven/bestiary.html")
    source_order = list_visible_ids(page, "enemy")
    assert sorted(source_order) == sorted(enemies)

    page.select_option("[data-filter=rank]", "Boss")
    page.select_option("[data-sort]", "-hp")
    bosses = [name for name in source_order if enemies[name]["rank"] == "boss"]
    bosses.sort(key=lambda name: -enemies[name]["hp"])
    assert list_visible_ids(page, "enemy") == bosses
    page.reload()
    assert list_visible_ids(page, "enemy") == bosses

    page.click("[type=reset]")
    assert list_visible_ids(page, "enemy") == source_order
    page.select_option("[data-sort]", "damage")
    damage = [enemies[name]["damage"].split()[0] for name in list_visible_ids(page, "enemy")]
    assert damage.index("1") < damage.index("1d4") < damage.index("2d6") < damage.index("2d10")
    page.fill("[data-query]", "null fang")
    assert list_visible_ids(page, "enemy") == ["null-fang"]


def test_links_reveal_filtered_and_collapsed_targets(open_page):
    page = open_page("haven/bestiary.html?is.rank=Boss")
    page.fill(".search input", "Plastic Rat")
    page.keyboard.press("Enter")
    expect(page.locator("#enemy--plastic-rat")).to_be_in_viewport()
    page.select_option("[data-filter=rank]", "Boss")
    page.evaluate("location.hash = 'mini-bosses'")
    expect(page.locator("#mini-bosses")).to_be_in_viewport()
    page = open_page("haven/safe-havens-and-shrines.html#patron-gods")
    expect(page.locator("details table")).to_be_visible()


def test_navigation_works_without_javascript(open_page, haven):
    page = open_page("haven/index.html", java_script_enabled=False)
    expect(page.locator(".search")).to_be_hidden()
    page.click(".menu-button")
    page.click("nav >> text=Bestiary")
    expect(page.locator("[data-kind=enemy]:visible")).to_have_count(len(haven.records("enemy")))
    expect(page.locator(".controls")).to_be_hidden()


def test_markup_in_names_is_escaped(open_page):
    page = open_page("edge_cases/foes.html")
    assert page.title() == f"Foes · {MARKUP}"
    page.select_option("[data-filter]", MARKUP)
    expect(page.locator(".matches .title")).to_have_text(MARKUP)
    page.fill(".search input", "onerror hp")
    expect(page.locator(".search-results .title").first).to_have_text(MARKUP)
    assert page.locator("img[src=x]").count() == 0


def test_long_stats_do_not_wrap_in_a_narrow_viewport(open_page):
    count_lines_script = """cells => cells.map((cell) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getClientRects().length;
    })"""
    cells = open_page("sequence/index.html").locator(".stats td:visible", has_text="(I")
    assert set(cells.evaluate_all(count_lines_script)) == {1}


def test_no_page_overflows_a_narrow_viewport(open_page, sites_directory):
    page = open_page("haven/index.html")
    for file in sorted(sites_directory.glob("*/*.html")):
        page.goto(file.as_uri())
        page.evaluate(
            "document.querySelectorAll('details').forEach((details) => details.open = true)"
        )
        page.evaluate("document.querySelectorAll('.roller button').forEach((node) => node.click())")
        expect(page.locator(".roll-result:empty, .generated:empty")).to_have_count(0)
        page.evaluate("document.fonts.ready")
        assert page.evaluate(FIND_OVERFLOW_SCRIPT) == [], file


@pytest.mark.parametrize("width", [320, 1280])
def test_axe_reports_no_serious_violations(open_page, sites_directory, width):
    page = open_page("haven/index.html", width=width)
    names = (
        "index",
        "bestiary",
        "classes",
        "equipment-and-inventory",
        "everything",
        "startup-glitch",
        "dice",
        "random-mission",
        "random-character",
    )
    for relative_url in (
        *(f"haven/{name}" for name in names),
        "sequence/index",
        "sequence/downloads",
        "edge_cases/index",
        "design/swamp",
        "design/random-inn",
        "hebrew/index",
    ):
        page.goto(f"{sites_directory.as_uri()}/{relative_url}.html")
        expect(page.locator(".generated:empty")).to_have_count(0)
        assert find_serious_violations(page) == [], relative_url


def test_filters_follow_history_navigation(open_page):
    page = open_page("haven/bestiary.html?is.rank=Boss", width=1280)
    bosses = list_visible_ids(page, "enemy")
    page.click("nav >> text=Mini-Bosses")
    expect(page.locator("[data-filter=rank]")).to_have_value("")
    assert page.url.endswith("bestiary.html#mini-bosses")
    expect(page.locator("#mini-bosses")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("[data-filter=rank]")).to_have_value("Boss")
    assert page.url.endswith("?is.rank=Boss")
    assert list_visible_ids(page, "enemy") == bosses
    page.go_forward()
    expect(page.locator("#mini-bosses")).to_be_visible()


def test_catalog_query_matches_habitats_and_stats(open_page, haven):
    enemies = haven.records("enemy")
    page = open_page("haven/bestiary.html")
    page.fill("[data-query]", "water")
    expected_ids = {enemy.id for enemy in enemies if "water" in enemy.get("habitats", ())}
    assert expected_ids and set(list_visible_ids(page, "enemy")) == expected_ids
    expect(page.locator("#enemy--trash-rat-titan")).to_contain_text("Habitats: Water, Street")
    for query in ("HP 4", "4 hp"):
        page.fill("[data-query]", query)
        expected_ids = [enemy.id for enemy in enemies if enemy["hp"] == 4]
        assert sorted(list_visible_ids(page, "enemy")) == sorted(expected_ids)
        assert len(expected_ids) == 2


@pytest.mark.parametrize("name", ["Darent Valley Hospital", "Dartford Heath", "The Crossing"])
@pytest.mark.parametrize("width", [320, 1280])
def test_map_links_open_a_description(open_page, name, width):
    page = open_page("haven/dartford-campaign-map.html", width=width)
    href = page.locator(".map-key a", has_text=name).get_attribute("href")
    page.click(f"svg a[href='{href}']:visible")
    expect(page.locator("h2:target")).to_have_text(name)
    expect(page.locator("h2:target + p")).to_be_in_viewport()


def test_map_text_is_legible_on_a_phone(open_page):
    page = open_page("haven/dartford-campaign-map.html")
    font_sizes = page.locator("svg text:visible").evaluate_all(
        "nodes => nodes.map((node) =>"
        " parseFloat(getComputedStyle(node).fontSize) * node.getScreenCTM().a)"
    )
    assert min(font_sizes) >= 11
    assert page.locator(".pin:visible").count() == page.locator(".map-key li:visible").count() > 10


def test_loot_links_to_its_rules(open_page):
    page = open_page("haven/bestiary.html")
    page.click("[data-kind=enemy] a:text-is('Admin Ring')")
    expect(page.locator("tr:has(> :target)")).to_contain_text("cancel a Glitch Event")
    expect(page.locator(":target")).to_be_in_viewport()


def test_description_separates_blocks(open_page):
    page = open_page("design/peat.html")
    description = page.get_attribute("meta[name=description]", "content")
    assert description.startswith("Cutting · Spade · Barrow · Tool · Cost · Pick · 3")


def test_parts_group_the_menu_and_floats_wrap(open_page):
    page = open_page("design/swamp.html", width=1280)
    expect(page.locator("#_menu .part")).to_have_text(["Places"])
    expect(page.locator(".opener")).to_contain_text("Places")
    image = page.locator(".left").bounding_box()
    assert page.locator("text=Reeds grow").bounding_box()["y"] < image["y"] + image["height"] / 2


def test_hebrew_site_runs_right_to_left(open_page):
    page = open_page("hebrew/index.html", width=1280)
    assert page.locator("#_menu").bounding_box()["x"] > page.locator("main").bounding_box()["x"]
    page.get_by_placeholder("חיפוש").fill("ערפל")
    expect(page.locator(".search-results .title").first).to_have_text("ערפל")
