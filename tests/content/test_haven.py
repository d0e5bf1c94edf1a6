"""Verify that the Glitch Haven pack has exactly the corebook's names and numbers."""

import re
from collections import Counter

import pytest

from glitchpress.compiler.games.registry import load_library


@pytest.fixture(scope="module")
def haven():
    return load_library("glitch-haven")


def get_chapter_text(haven, number):
    return haven.chapters[number].markdown


@pytest.mark.parametrize(
    ("kind", "count"),
    [
        ("stat", 5),
        ("difficulty", 5),
        ("outcome", 4),
        ("condition", 7),
        ("action", 6),
        ("attack", 3),
        ("defend-option", 3),
        ("trait", 9),
        ("starting-gear", 5),
        ("class", 15),
        ("xp-award", 5),
        ("upgrade", 4),
        ("weapon", 16),
        ("armor", 12),
        ("essence", 4),
        ("haven-example", 6),
        ("haven-function", 5),
        ("blessing", 5),
        ("patron", 20),
        ("corruption-change", 9),
        ("enemy", 33),
        ("npc", 3),
    ],
)
def test_every_record_is_present_and_embedded(haven, kind, count):
    assert len(haven.records(kind)) == count
    assert any(f"kind: {kind}\n" in item.markdown for item in haven.chapters)


def test_an_introduction_comes_before_fourteen_numbered_chapters(haven):
    titles = [item.markdown.splitlines()[0] for item in haven.chapters]
    assert titles[0].startswith("# Introduction {")
    assert [title.split()[1] for title in titles[1:]] == [f"{n}." for n in range(1, 15)]


def test_no_two_headings_share_an_anchor(haven):
    prose = "\n".join(item.markdown for item in haven.chapters)
    headings = re.findall(r"^#+ (?:\d+\. )?(.+)", prose, re.MULTILINE)
    headings += [record.name for record in haven.records("class")]
    assert [heading for heading, uses in Counter(headings).items() if uses > 1] == []


def test_classes(haven):
    classes = haven.records("class")
    assert {(len(item["abilities"]), len(item["paths"])) for item in classes} == {(3, 2)}
    costs = {ability["name"]: ability["cost"] for item in classes for ability in item["abilities"]}
    assert Counter(costs.values()) == {1: 35, 2: 10}
    assert {path["text"].count(";") for item in classes for path in item["paths"]} == {2}
    starters = [item.id for item in classes if "starter" in item.get("tags", ())]
    assert starters == [
        "axe-warrior", "shield-bearer", "fire-mage", "hex-witch", "scavenger", "tinker",
    ]  # fmt: skip


def test_the_bestiary_has_only_the_source_values(haven):
    enemies = haven.records("enemy")
    ranks = Counter(enemy["rank"] for enemy in enemies)
    assert ranks == {"starter": 8, "animal": 17, "mini-boss": 4, "boss": 4}
    assert all(("damage" in enemy.fields) == (enemy["rank"] != "animal") for enemy in enemies)
    assert sum("loot" in enemy.fields for enemy in enemies) == 8
    assert sum(len(enemy["abilities"]) for enemy in enemies) == 63
    with_rules = [
        ability["name"]
        for enemy in enemies
        for ability in enemy["abilities"]
        if "text" in ability and enemy["rank"] != "starter"
    ]
    assert with_rules == ["Flash Burst", "Paper Web", "Firewall", "Glitch Pulse"]


@pytest.mark.parametrize(
    ("enemy", "expected"),
    [
        ("plastic-rat", (4, 6, "1")),
        ("fridge-wight", (10, 9, "2 cold")),
        ("glitch-elk", (16, 12, None)),
        ("loop-widow", (22, 11, "2d4 glitch")),
        ("overseer-exe", (40, 14, "2d8")),
        ("echo-of-the-admin", (45, 15, "1d12 glitch magic")),
    ],
)
def test_stat_lines(haven, enemy, expected):
    assert tuple(map(haven.record("enemy", enemy).get, ("hp", "dr", "damage"))) == expected


def test_tower_9_and_the_bestiary_keep_their_own_versions(haven):
    server = haven.find_record("enemy", "Server Cluster")
    assert list(server["loot"]) == ["Tech Essence", "Shrine Data Key"]
    assert list(haven.record("enemy", "photocopier-spider")["loot"]) == ["Ink Essence"]
    for fact in ("System Reboot", "Immunity", "Paper Core", "Memory Core"):
        assert fact in get_chapter_text(haven, 11)
        assert fact not in str(dict(server.fields))


@pytest.mark.parametrize(
    ("kind", "tiers"),
    [("weapon", {"yellow": 8, "blue": 2}), ("armor", {"none": 2, "yellow": 3, "blue": 3})],
)
def test_crafted_gear_has_whole_recipes(haven, kind, tiers):
    crafted = [gear for gear in haven.records(kind) if gear["group"] == "crafted"]
    assert Counter(gear["essence"] for gear in crafted) == tiers
    assert all(len(gear["components"]) == 2 and 4 <= gear["craft_dr"] <= 10 for gear in crafted)


def test_roll_tables(haven):
    shapes = {t.id: (len(t.rows), len(t.columns)) for t in haven.tables.values()}
    assert shapes == {
        "essence-light": (8, 2),
        "essence-major": (8, 2),
        "event": (6, 1),
        "mutation": (6, 1),
        "loot": (6, 2),
    }
    assert haven.tables["loot"].rows[3].cells[0] == "Phone battery"


def test_corruption_bands_cover_the_meter_once(haven):
    bands = haven.records("corruption-band")
    covered = [step for band in bands for step in range(band["low"], band["high"] + 1)]
    assert covered == list(range(haven.record("rule", "corruption-max")["value"] + 1))


def test_gaps_are_reported_and_unfilled(haven):
    assert len(haven.warnings) == 7
    assert "gives a character a DR" in haven.warnings[0].message
    assert not any(record.marks for kind in haven.kinds for record in haven.records(kind))


def test_the_authors_are_credited_and_no_licence_is_granted(haven):
    assert haven.authors == ("AMPJD Games",)
    assert "permission" in haven.get_setting("licence")
    assert "restated" in haven.get_setting("credits")
