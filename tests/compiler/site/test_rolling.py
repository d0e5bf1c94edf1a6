"""Test the website's roll buttons, dice page and generators in Chromium."""

import json
import re
from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest
from playwright.sync_api import expect

from glitchpress.compiler.builders.site_tools import build_play_tools
from glitchpress.compiler.games.registry import load_library
from support import extract_page_texts, write_pack

ROLL_COUNT = 2000
# Clicks the roller's button `count` times with a seeded Math.random, and returns each result.
ROLL_SCRIPT = """async (roller, count) => {
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const output = roller.querySelector(".roll-result");
    const results = [];
    while (results.length < count) {
        const changed = new Promise((resolve) => {
            const observer = new MutationObserver(() => resolve(observer.disconnect()));
            observer.observe(output, { childList: true });
        });
        roller.querySelector("button").click();
        await changed;
        const nodes = output.querySelectorAll(".roll-total, p");
        results.push([...nodes].map((node) => node.textContent));
    }
    return results;
}"""


def assert_frequency(count, probability):
    standard_deviation = sqrt(ROLL_COUNT * probability * (1 - probability))
    assert count == pytest.approx(ROLL_COUNT * probability, abs=4 * standard_deviation)


def compute_odds(run_cli, subcommand, arguments):
    odds = json.loads(run_cli("odds", subcommand, *arguments, "--json").stdout)
    keys = odds.keys() & {"chance", "critical_success", "critical_failure"}
    return {key: float(Fraction(odds[key])) for key in keys}


def roll_form(page, form_id, chance, **labels):
    for name, label in labels.items():
        page.select_option(f"#{form_id} [name={name}]", label=label)
    expect(page.locator(f"#{form_id} .chance")).to_have_text(f"{chance:.1%} to succeed")
    results = page.locator(f"#{form_id} .roller").evaluate(ROLL_SCRIPT, ROLL_COUNT)
    return Counter(verdict for _, verdict, _ in results)


def test_check_frequencies_agree_with_odds(open_page, run_cli):
    arguments = ["--stat", 1, "--dr", 9, "--advantage", "--glitched"]
    odds = compute_odds(run_cli, "check", arguments)
    labels = {"stat": "+1", "dr": "9", "mode": "Advantage", "glitched": "Yes"}
    counts = roll_form(open_page("haven/dice.html"), "check", odds["chance"], **labels)
    assert_frequency(counts["Success"] + counts["Critical success"], odds["chance"])
    assert_frequency(counts["Critical success"], odds["critical_success"])
    assert_frequency(counts["Critical failure"], odds["critical_failure"])


def test_pool_frequencies_agree_with_odds(open_page, run_cli):
    arguments = ["--dice", 4, "--target", 5, "--trick", 1, "--hits", 4]
    chance = compute_odds(run_cli, "pool", arguments)["chance"]
    labels = {"dice": "4", "target": "5+", "trick": "+1", "hits": "4"}
    counts = roll_form(open_page("sequence/dice.html"), "pool", chance, **labels)
    assert_frequency(counts["Success"], chance)


def test_every_displayed_table_has_a_button(haven, haven_site):
    pages = (data for name, data in haven_site.items() if name.endswith(".html"))
    html = b"".join(data for data in pages if b"dice-form" not in data).decode()
    embedded_ids = {embed.table for embed in haven.embeds.values() if embed.table}
    assert embedded_ids and embedded_ids <= set(re.findall(r'data-table="([^"]+)"', html))
    assert "data-file" not in html


def test_table_expands_nested_rolls_and_inline_dice(open_page):
    roller = open_page("design/rolls.html").locator("[data-table=hoard]")
    results = roller.evaluate(ROLL_SCRIPT, ROLL_COUNT)
    texts = Counter(text for _, text in results)
    item = "(?:[2-8] coins|A (?:tin|<b>) ring)"
    assert all(re.fullmatch(f"{item}(?: & {item})?", text) for text in texts)
    assert all((int(total) == 12) == ("&" in text) for total, text in results)
    assert_frequency(sum(total == "7" for total, _ in results), 6 / 36)
    assert_frequency(texts["5 coins"], 15 / 36 * 4 / 16)
    assert_frequency(texts["A tin ring"], 20 / 36 / 2)


def test_columns_modifiers_and_html_tables_roll(open_page):
    page = open_page("design/rolls.html")

    def roll_texts(table_id):
        results = page.locator(f"[data-table={table_id}]").evaluate(ROLL_SCRIPT, 100)
        return {" ".join(result) for result in results}

    assert roll_texts("sign") == {
        "1, 1 Color: Red Beast: Eel",
        "1, 2 Color: Red Beast: Toad",
        "2, 1 Color: Blue Beast: Eel",
        "2, 2 Color: Blue Beast: Toad",
    }
    assert roll_texts("smell") == {"1 Mud", "2 Mud", "3 Gas", "4 Gas"}
    page.get_by_label("level").select_option("+5")
    assert roll_texts("weather") == {"6 Fog", "7 Fog", "8 Storm", "9 Storm"}


@pytest.mark.parametrize(
    ("url", "expected_text", "map_count"),
    [
        ("haven/random-mission.html", "Objective", 1),
        ("haven/random-character.html", "to hit", 0),
        ("sequence/random-character.html", "precise", 0),
        ("design/random-inn.html", "Beds", 1),
    ],
)
def test_generated_result_has_a_stable_link_and_prints(open_page, url, expected_text, map_count):
    page = open_page(url)
    article = page.locator(".generated")
    expect(article).to_contain_text(expected_text)
    first_html = article.inner_html()
    page.click("text=Another")
    assert article.inner_html() != first_html
    expect(article.locator("figure svg")).to_have_count(map_count)

    fragment = page.get_attribute("[data-action=share]", "href").partition("#")[2]
    expect(open_page(f"{url}#{fragment}").locator(".generated")).to_have_text(
        article.text_content()
    )
    printed_pages = extract_page_texts(page.pdf(format="A4"))
    assert len(printed_pages) <= 2
    assert expected_text.lower() in printed_pages[0].lower()
    assert "Search" not in printed_pages[0][:40]


def test_pack_generator_replaces_the_games_and_hidden_ones_are_omitted(tmp_path):
    generators = "[{name: Mission, fields: {a: b}}, {name: Part, hidden: true, fields: {a: b}}]"
    pack = write_pack(tmp_path, {"generators/g.yaml": generators}, "extends: glitch-haven-plus")
    titles = [batch.title for batch in build_play_tools(load_library(pack)).batches]
    assert titles == ["Mission", "Random Character"]
