"""Test the website's search in Chromium."""

import pytest
from playwright.sync_api import expect


def list_result_titles(page, query):
    page.fill(".search input", "")
    expect(page.locator(".search-results")).to_be_hidden()
    page.fill(".search input", query)
    expect(page.locator(".search-results")).to_be_visible()
    return page.locator(".search-results .title").all_text_contents()


@pytest.mark.parametrize("query", ["Tea break", "Stagger"])
def test_result_opens_and_highlights_its_row(open_page, query):
    page = open_page("haven/index.html")
    page.fill(".search input", query)
    page.keyboard.press("Enter")
    row = page.locator("tr:target")
    expect(row).to_contain_text(query)
    expect(row).to_be_in_viewport()
    expect(row).to_have_css("outline-style", "solid")


def test_apostrophes_spelling_and_inflection_are_ignored(open_page):
    page = open_page("haven/index.html")
    for expected_title, queries in {
        "Frozen": ["can't move", "can’t move", "cant move", "cannot move"],
        "Warden": ["hunter’s mark", "hunter's mark", "hunters mark"],
        "Crafted Armor": ["armour", "crafting armours"],
        "Stagger": ["staggered", "staggering"],
        "Advantage": ["advantages", "advantge"],
    }.items():
        for query in queries:
            assert expected_title in list_result_titles(page, query)[:8], query


def test_synonyms_rank_the_rule_first(open_page):
    page = open_page("haven/index.html")
    for query in ("0 hp", "dying", "zero hit points"):
        assert list_result_titles(page, query)[0] == "Zero HP", query


def test_downloads_and_tool_pages_are_indexed(open_page):
    page = open_page("haven/index.html")
    assert list_result_titles(page, "random mission")[0] == "Random Mission"
    assert set(list_result_titles(page, "pdf")[:2]) == {"Downloads", "Character Sheet"}
    assert list_result_titles(page, "character sheet")[0] == "Character Sheet"
    page.keyboard.press("Enter")
    expect(page.locator(":target a")).to_have_attribute("href", "downloads/sheet.pdf")


@pytest.mark.parametrize("keys", [["Enter"], []])
def test_slash_replaces_the_previous_query(open_page, keys):
    page = open_page("haven/bestiary.html")
    for query in ("Null Fang", "Plastic Rat"):
        page.keyboard.press("/")
        page.keyboard.type(query)
        expect(page.locator(".search input")).to_have_value(query)
        expect(page.locator(".search-results .title").first).to_have_text(query)
        for key in keys:
            page.keyboard.press(key)
            expect(page.locator(":target")).to_contain_text(query)


def test_failed_index_is_reported_and_retried(browser, sites_directory):
    with browser.new_page() as page:
        page.route("**/search-*.js", lambda route: route.abort())
        page.goto((sites_directory / "haven/index.html").as_uri())
        page.fill(".search input", "rat")
        expect(page.locator(".search-results")).to_have_text("Search: could not load")
        page.unroute("**/search-*.js")
        assert list_result_titles(page, "plastic rat")[0] == "Plastic Rat"
