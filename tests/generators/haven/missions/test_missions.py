"""Test mission invariants over all bundled locations and varied options."""

import re
from collections import defaultdict
from itertools import islice, product
from random import Random
from statistics import fmean

import pytest

from glitchpress.compiler.games.haven.mission.entries import (
    Paragraph,
    list_area_entries,
    list_wave_entries,
)
from glitchpress.compiler.games.haven.mission.markdown import render_markdown
from glitchpress.generators.haven.missions.assembly import generate_missions
from glitchpress.generators.haven.missions.encounter_budget import EncounterBudgeter
from glitchpress.generators.haven.missions.grammar import format_quantity
from glitchpress.generators.haven.missions.model import MissionOptions
from glitchpress.generators.haven.missions.placeholders import TemplateContext
from glitchpress.generators.haven.missions.situations import list_situations
from glitchpress.schemas.floorplan import FloorPlan
from glitchpress.schemas.furniture import PASSABLE_FURNITURE

DIFFICULTIES = ("easy", "standard", "hard", "deadly")
TYPO_PATTERN = (
    r"[{}'\"]|\b[Aa] (?!u[nst]i|use|eu|one\b|once)[aeiouAEIO]\w|\b[Aa]n [^aeiouhAEIOUHX‘\d]\w"
    r"|\b(?:[Tt]he|[Aa]n?) (?:the|an?) |\w\.\.| [,.]|(?<!\.[.m])\. [a-z]"
)


def generate_batch(library, count, seed="a", **options):
    """Return the first `count` missions for `seed` and `options`."""
    return list(islice(generate_missions(library, MissionOptions(seed, **options)), count))


def generate_mission(library, seed="a", **options):
    """Return the first mission for `seed` and `options`."""
    return generate_batch(library, 1, seed, **options)[0]


def collect_entry_texts(mission):
    """Return the text of each area's entry, including the waves that arrive there."""
    texts = defaultdict(str)
    for entry in (*list_area_entries(mission), *list_wave_entries(mission)):
        texts[entry.area_number] += " ".join(
            item.text for item in entry.items if isinstance(item, Paragraph)
        )
    return dict(texts)


@pytest.fixture(scope="module")
def sample_missions(haven):
    """Return nine missions per location, with varied party sizes and difficulties."""
    rng, missions = Random(1), []
    for location in haven.records("location"):
        for players in (1, rng.randint(2, 5), 6):
            options = {"players": players, "difficulty": rng.choice(DIFFICULTIES)}
            missions += generate_batch(
                haven, 3, str(len(missions)), location=location.id, **options
            )
    return missions


def test_mutations_are_distributed_across_areas(sample_missions):
    entrance_fraction = fmean(
        mission["threats"]["mutation_area"] == 1
        for mission in sample_missions
        if mission["threats"]["mutation"]
    )
    assert 0.1 < entrance_fraction < 0.45


def test_text_refers_only_to_content_on_the_page(haven, sample_missions):
    for mission in sample_missions:
        text = str({**mission, "location": mission["location"]["areas"]})
        areas = collect_entry_texts(mission)
        assert 4 <= len(areas) <= 8
        assert {int(number) for number in re.findall(r"area (\d+)", text)} <= set(areas)
        assert mission["npc"]["name"].split()[0] in areas[mission["npc"]["area"]]
        rule_names = {rule["name"] for rule in mission["rules"]}
        conditions = haven.records("condition")
        assert {record.name for record in conditions if record.name in text} <= rule_names
        for enemy in mission["threats"]["enemies"]:
            assert enemy["name"].split()[0].rstrip("y") in areas[enemy["area"]]
        enemy_names = {enemy["name"] for enemy in mission["threats"]["enemies"]}
        narrative_text = str(
            [mission[part] for part in ("how", "twist", "npc", "clock", "reward")] + [areas]
        )
        mentioned = {enemy.name for enemy in haven.records("enemy") if enemy.name in narrative_text}
        assert mentioned <= enemy_names


def test_text_has_no_typographic_errors(sample_missions):
    for mission in sample_missions:
        # A document is verbatim, and may use dots as leaders or blanks.
        markdown = render_markdown({**mission, "handouts": []})
        text = markdown.replace("*", "").partition("glitchpress mission")[0]
        assert not re.search(TYPO_PATTERN, text), mission["title"]
        assert len(re.findall(r"^- (?:Elite|Apex):", text, re.M)) <= 1
        assert "(to )" not in text and re.search(r"\b(?:STR|AGI|INT|WIL|PRE) DR", mission["how"])


def test_map_is_connected_has_a_cycle_and_goal_has_free_squares(sample_missions):
    for mission in sample_missions:
        if mission["scenario"] != "exploration":
            continue
        plan, areas = FloorPlan.from_data(mission["location"]["plan"]), mission["location"]["areas"]
        goal, reached = len(areas), [1]
        for number in reached:  # breadth-first search that does not pass through the goal
            if number != goal:
                reached += [other for other in plan.list_exits(number) if other not in reached]
        assert len(reached) == goal <= len({frozenset(link.rooms) for link in plan.list_links()})
        blocked_squares = {
            square
            for fixture in plan.fixtures
            if fixture.kind not in PASSABLE_FURNITURE
            for square in fixture.list_squares()
        }
        enemy_count = sum(
            enemy["count"] for enemy in mission["threats"]["enemies"] if enemy["area"] == goal
        )
        assert len(plan.rooms[-1].squares - blocked_squares) >= enemy_count + mission["players"] + 4


def test_every_group_except_foe_and_great_boss_has_avoid_text(haven, sample_missions):
    for mission in sample_missions:
        location = haven.record("location", mission["location"]["kind"])
        avoid_texts = {
            TemplateContext(is_plural=is_plural).render_sentence(templates["avoid"])
            for templates in (*location["natives"], *location["outsiders"])
            for is_plural in (False, True)
        }
        enemies = mission["threats"]["enemies"]
        avoidable = [
            enemy for enemy in enemies if enemy.get("avoid") in avoid_texts or "feud" in enemy
        ]
        assert len(avoidable) == (0 if mission["scenario"] == "siege" else len(enemies) - 1)


def test_drops_match_enemy_loot_and_required_essence_has_source(haven, sample_missions):
    for mission in sample_missions:
        *drop_lines, recipe = mission["reward"]["items"][1:]
        enemies = [
            haven.find_record("enemy", enemy["name"]) for enemy in mission["threats"]["enemies"]
        ]
        dropped = re.findall(r"(?:^|Also )\*\*(.+?)\*\*", "\n".join(drop_lines), re.M)
        listed = [item for enemy in enemies for item in enemy.get("loot", ())]
        if not any(item.endswith("Essence") for item in listed):
            listed.append("Blue Essence" if mission["difficulty"] == "deadly" else "Yellow Essence")
        assert sorted(dropped) == sorted(listed)
        if essence_match := re.search(r"\+ (\w+) Essence\.", recipe):
            pattern = rf"(?:{essence_match[1]} Essence|Counts as {essence_match[1]}).*\*\*or\*\*"
            assert re.search(pattern, " ".join(drop_lines))


@pytest.mark.parametrize("players", [4, 6])
def test_mini_boss_occurs_in_about_a_third_of_missions_mostly_at_goal(haven, players):
    leaders = {enemy.name for enemy in haven.records("enemy") if enemy["rank"] == "mini-boss"}
    missions = [
        mission
        for seed in "abcd"
        for mission in generate_batch(haven, 20, seed, players=players, scenario="exploration")
    ]
    at_goal = [
        enemy["area"] == len(mission["location"]["areas"])
        for mission in missions
        for enemy in mission["threats"]["enemies"]
        if enemy["name"] in leaders
    ]
    assert 0.2 < len(at_goal) / len(missions) < 0.45 and fmean(at_goal) > 0.7


def test_map_key_matches_plan_and_key_precedes_lock(sample_missions):
    locked_count = 0
    for mission in sample_missions:
        plan, areas = FloorPlan.from_data(mission["location"]["plan"]), mission["location"]["areas"]
        assert all(tuple(area["exits"]) == plan.list_exits(area["number"]) for area in areas)
        locked = any(link.kind == "locked" for link in plan.list_links())
        assert locked == ("lock" in areas[-1])
        if locked:
            locked_count += 1
            key_area = areas[int(re.search(r"[Aa]rea (\d)", areas[-1]["lock"])[1]) - 1]
            assert key_area is not areas[-1] and "**Key:**" in str(key_area["secrets"])
    assert 0 < locked_count < len(sample_missions)


def test_main_encounter_is_at_goal_and_within_budget(haven, sample_missions):
    budgeter = EncounterBudgeter(haven)
    for mission in sample_missions:
        enemies, goal = mission["threats"]["enemies"], len(mission["location"]["areas"])
        assert len(enemies) == len({enemy["name"] for enemy in enemies}) in (2, 3)
        assert sum(enemy["count"] for enemy in enemies) <= 12
        assert all(enemy["dr"] < 13 for enemy in enemies)
        main_points = sum(enemy["points"] for enemy in enemies if enemy["area"] == goal)
        side_points = [enemy["points"] for enemy in enemies if enemy["area"] != goal]
        budget = budgeter.get_budget(mission["difficulty"], mission["players"])
        assert side_points and max(side_points) < main_points, mission["title"]
        assert main_points <= budget.max_points + 0.02, mission["title"]
        assert main_points >= budget.min_points * 0.85, mission["title"]


def test_points_are_computed_from_stats(haven):
    budgeter = EncounterBudgeter(haven)
    expected_points = {"plastic-rat": 1, "glitch-elk": 6, "null-fang": 8, "overseer-exe": 71}
    for name, points in expected_points.items():
        assert round(budgeter.get_profile(haven.record("enemy", name)).points) == points
    elite = haven.record("variant", "elite")
    damage = [
        budgeter.get_profile(haven.record("enemy", enemy), elite).damage
        for enemy in ("fridge-wight", "drill-wasp")
    ]
    assert damage == ["4 cold", "1d4+2 shock"]


def test_xp_is_itemized_and_leader_award_replaces_major_encounter(haven, sample_missions):
    for mission in sample_missions:
        reward = mission["reward"]
        assert reward["xp"] == sum(map(int, re.findall(r"\d+", reward["xp_for"])))
        assert ("rescue" in reward["xp_for"]) == (mission["type"] == "rescue")
        assert any("effect:" in item for item in reward["items"])
    spider = generate_mission(
        haven, location="office", objective="recover", scenario="exploration"
    )["reward"]
    assert "mini-boss 2" in spider["xp_for"] and "major" not in spider["xp_for"]
    assert any(item.startswith("**Ink Essence** from the Photocopier") for item in spider["items"])


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 1, "difficulty": "easy"},
        {"boss": "any", "players": 6},
        {"objective": "rescue"},
        {"rerolls": ("twist",)},
        {"rerolls": ("location", "location")},
    ],
    ids=str,
)
def test_batch_of_twenty_has_no_repeats(haven, options):
    missions = generate_batch(haven, 20, str(options), scenario="exploration", **options)
    for get_value in (
        lambda mission: mission["location"]["kind"],
        lambda mission: mission["title"],
        lambda mission: mission["hook"],
        lambda mission: mission["twist"].split(".")[0],
        lambda mission: mission["npc"]["name"].split()[0],
    ):
        assert len(set(map(get_value, missions))) == 20


def test_single_location_exhausts_situations_before_repeating(haven):
    for location in haven.records("location"):
        count = [
            item.location.id for item in list_situations(haven) if not item.get("scripted")
        ].count(location.id)
        missions = generate_batch(haven, count, location=location.id, players=1, difficulty="easy")
        assert len({mission["title"] for mission in missions}) == count
        assert {mission["difficulty"] for mission in missions} == {"easy"}


def test_situation_titles_and_hooks_are_unique(haven):
    situations = list_situations(haven)
    assert len({situation.title for situation in situations}) == len(situations)
    assert len({situation["hook"] for situation in situations}) == len(situations)


def extract_parts(mission):
    """Return a comparable value for each rerollable part of `mission`."""

    def strip_area_numbers(text):
        return re.sub(r"area \d", "area", text)

    return {
        "situation": mission["hook"],
        "map": {**mission["location"]["plan"], "markers": None},
        "threats": sorted(
            (enemy["name"], enemy["count"], enemy["hp"]) for enemy in mission["threats"]["enemies"]
        ),
        "hazard": strip_area_numbers(mission["threats"]["hazard"]),
        "mutation": strip_area_numbers(mission["threats"]["mutation"]).split(".")[0],
        "twist": mission["twist"].split(".")[0],
        "npc": mission["npc"]["name"],
        "reward": strip_area_numbers(str(mission["reward"])),
    }


@pytest.mark.parametrize("part", ["map", "threats", "hazard", "mutation", "twist", "npc", "reward"])
def test_reroll_changes_only_its_part(haven, part):
    dependent_parts = {"reward"} if part in ("threats", "npc") else set()
    for location_id, reroll_count in product(("office", "supermarket", "hardware-store"), (0, 1)):
        before, after = (
            extract_parts(
                generate_mission(
                    haven, location=location_id, scenario="exploration", rerolls=(part,) * number
                )
            )
            for number in (reroll_count, reroll_count + 1)
        )
        assert {name for name in before if before[name] != after[name]} - dependent_parts == {part}


def test_hook_reroll_preserves_location(haven):
    before, after, relocated = (
        generate_mission(haven, scenario="exploration", rerolls=rerolls)
        for rerolls in ((), ("hook",), ("location",))
    )
    assert before["location"]["name"] == after["location"]["name"]
    assert before["title"] != after["title"]
    assert relocated["location"]["kind"] != before["location"]["kind"]


def test_boss_option_adds_great_boss_with_weak_point(haven):
    for players in (2, 4):
        mission = generate_mission(haven, boss="shopper", players=players, location="supermarket")
        boss = next(
            enemy for enemy in mission["threats"]["enemies"] if enemy["name"] == "Forgotten Shopper"
        )
        assert (boss["hp"], boss["dr"]) == (50, 13)
        assert boss["abilities"][-1]["name"] == "Weak point"
        assert "DR 10" in boss["abilities"][-1]["text"]
        assert "Bag of Holding Brands" in str(mission["reward"]["items"])


def test_corruption_ticks_clock_and_enlarges_glitch_zone(haven):
    low, high = (generate_mission(haven, corruption=value) for value in (0, 9))
    assert (low["clock"]["ticked"], high["clock"]["ticked"]) == (0, 1)
    assert low["location"]["plan"]["glitch"]["reach"] < high["location"]["plan"]["glitch"]["reach"]


def test_templates_apply_articles_agreement_and_capitalization():
    for expected in ("an Echo Bat", "a Unicorn", "an Hourglass", "a Hound"):
        noun = expected.partition(" ")[2]
        assert format_quantity(1, noun, "") == expected
    context = TemplateContext({"oven": "the oven"}, first_use_suffixes={"oven": " (area 3)"})
    context = context.bind_enemy("**two rats**", is_plural=True)
    text = context.render_sentence(
        "{enemy} {is|are} in {oven}. {oven} says 'it's mine.' {it|they} stay."
    )
    assert text == "**Two rats** are in the oven (area 3). The oven says ‘it’s mine.’ They stay."
