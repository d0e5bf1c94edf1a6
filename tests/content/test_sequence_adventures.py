"""Verify the adventures of glitch-sequence-plus: their records, structure, odds and page fit."""

import json
import re
from functools import cache
from itertools import product
from statistics import fmean, mode

import pytest

from glitchpress.compiler import api
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.sheets.folded_results import render_folded_sheets
from glitchpress.compiler.views.results import ResultViewBuilder
from glitchpress.compiler.zine.dice_art import draw_front_cover_art
from glitchpress.generators.seeds import Seed
from glitchpress.generators.sequence.characters import APPROACHES, ATTRIBUTES, roll_party
from glitchpress.generators.sequence.contests import compute_win_probability
from glitchpress.generators.sequence.pools import Pool, compute_hit_probability
from glitchpress.generators.templates.results import generate_results
from support import extract_glyphs, extract_page_texts

PACK = "glitch-sequence-plus"
VARIANTS_PER_PREMISE = 4  # two truths by two detours
PARTY_COUNT = 30
PARTY_SIZE = 3
COMPLICATION_TICKS = 1
MIN_BODY_SIZE = 7  # in points
WAY_PATTERN = re.compile(r".+ \((\w+)\)\.")

get_hit_probability = cache(compute_hit_probability)


@pytest.fixture(scope="module")
def library():
    return load_library(PACK)


@pytest.fixture(scope="module")
def results(library):
    return list(generate_results(library, library.generators["mission"], "all", 300))


@pytest.fixture(scope="module")
def premises(results):
    """Return the fields of one premise for each combination of truth and detour."""
    values = (result.value.parts["premise"].parts for result in results)
    return list({(value["truth"].name, value["detour"].name): value for value in values}.values())


@pytest.fixture(scope="module")
def difficulty(results):
    parts = results[0].value.parts["difficulty"].parts
    return {name: int(value.text) for name, value in parts.items()}


@pytest.fixture(scope="module")
def parties(library):
    return [roll_party(library, Seed("odds") / index, PARTY_SIZE) for index in range(PARTY_COUNT)]


def list_added_records(library, kind):
    return [record for record in library.records(kind) if record.marks]


def list_ways(scene):
    """Return the attribute and approach of each way through `scene`."""
    return [(name, WAY_PATTERN.fullmatch(scene.parts[name].text)[1]) for name in ATTRIBUTES]


def create_pool(character, attribute, approach):
    values = character.attributes[attribute]
    return Pool(values.dice, values.targets[approach])


def list_pass_probabilities(party, scene, hits):
    """Return each way's probability for the best-suited member of `party`, highest first."""
    probabilities = (
        max(get_hit_probability(create_pool(member, *way), hits) for member in party)
        for way in list_ways(scene)
    )
    return sorted(map(float, probabilities), reverse=True)


@cache
def compute_decisive_win_probability(pool, opponent):
    """Return the probability that `pool` wins a contest that is repeated after each tie."""
    win, loss = compute_win_probability(pool, opponent), compute_win_probability(opponent, pool)
    return float(win / (win + loss))


def list_contest_probabilities(party, premise):
    """Return each final contest's probability for the best-suited member, highest first."""
    antagonist, probabilities = premise["antagonist"].origin, []
    for attribute, approach in list_ways(premise["finale"]):
        opponent = Pool(antagonist[attribute]["dice"], antagonist[attribute][approach])
        pools = (create_pool(member, attribute, approach) for member in party)
        probabilities.append(max(compute_decisive_win_probability(p, opponent) for p in pools))
    return sorted(probabilities, reverse=True)


def compute_finale_probability(contests, remaining_ticks):
    """Return the probability of winning all `contests` with fewer losses than `remaining_ticks`."""
    if remaining_ticks <= 0 or not contests:
        return float(remaining_ticks > 0)
    after_win = compute_finale_probability(contests[1:], remaining_ticks)
    after_loss = compute_finale_probability(contests, remaining_ticks - 1)
    return contests[0] * after_win + (1 - contests[0]) * after_loss


def list_tick_probabilities(way_probabilities):
    """Return the probability of each tick count, for a party that pays after two failures."""
    first, second = way_probabilities[:2]
    return [(0, first), (1, (1 - first) * second), (3, (1 - first) * (1 - second))]


def compute_victory_probability(party, premise, difficulty, has_key):
    """Return the probability of winning by scenes 1 and 4, and by scene 2 if `has_key` is set."""
    opening = list_pass_probabilities(party, premise["opening"], difficulty["opening_hits"])
    truth = list_pass_probabilities(party, premise["truth"], difficulty["middle_hits"])
    contests = list_contest_probabilities(party, premise)[: difficulty["contest_wins"] - has_key]
    available_ticks = difficulty["clock_ticks"] - COMPLICATION_TICKS
    truth_ticks = list_tick_probabilities(truth) if has_key else [(0, 1)]
    outcomes = product(list_tick_probabilities(opening), truth_ticks)
    return sum(
        first * second * compute_finale_probability(contests, available_ticks - ticks - more_ticks)
        for (ticks, first), (more_ticks, second) in outcomes
    )


@pytest.mark.parametrize(("kind", "count"), [("antagonist", 18), ("trick", 24), ("gear", 28)])
def test_added_records_are_marked(library, kind, count):
    assert library.warnings == ()
    assert len(list_added_records(library, kind)) == count


def test_antagonists_rank_their_approaches_and_stay_within_the_zines_dice_range(library):
    for antagonist in list_added_records(library, "antagonist"):
        assert 7 <= sum(antagonist[name]["dice"] for name in ATTRIBUTES) <= 11, antagonist.name
        for name in ATTRIBUTES:
            assert sorted(antagonist[name][key] for key in APPROACHES) == [3, 4, 5], antagonist.name
        assert antagonist["tricks"][0]["text"].startswith("+1 hit")


def test_rolled_characters_use_the_added_tricks(parties):
    assert any(member.tricks[0].marks for party in parties for member in party)


def test_every_premise_is_reachable_and_fills_every_field(library, premises):
    premise_count = sum(generator.is_hidden for generator in library.generators.values())
    assert premise_count >= 12
    assert len(premises) == premise_count * VARIANTS_PER_PREMISE

    def list_filled_fields(parts):
        groups = ("opening", "truth", "detour", "finale")
        values = {(group, k): v for group in groups for k, v in parts[group].parts.items()}
        return {path for path, value in (parts | values).items() if value.text}

    assert all(list_filled_fields(item) == list_filled_fields(premises[0]) for item in premises)


def test_every_scene_uses_each_approach_once(premises):
    for premise, name in product(premises, ("opening", "truth", "detour", "finale")):
        approaches = {approach for _, approach in list_ways(premise[name])}
        assert approaches == set(APPROACHES), premise[name].name


def test_scenes_name_the_antagonists_whose_stat_blocks_print(premises):
    for premise in premises:
        detour = premise["detour"].parts
        assert f"**{detour['guard'].name}**" in detour["text"].text
        assert f"**{premise['antagonist'].name}**" in premise["finale"].parts["text"].text


@pytest.mark.parametrize(
    ("scene", "hits", "party_size", "minimum", "maximum"),
    [
        ("opening", "opening_hits", 1, 0.70, 0.85),
        ("opening", "opening_hits", 3, 0.85, 0.95),
        ("truth", "middle_hits", 1, 0.45, 0.60),
        ("truth", "middle_hits", 3, 0.60, 0.80),
        ("detour", "middle_hits", 1, 0.45, 0.60),
        ("detour", "middle_hits", 3, 0.60, 0.80),
    ],
)
def test_the_best_way_passes_at_the_documented_rate(
    premises, parties, difficulty, scene, hits, party_size, minimum, maximum
):
    for premise in premises:
        probability = fmean(
            list_pass_probabilities(party[:party_size], premise[scene], difficulty[hits])[0]
            for party in parties
        )
        assert minimum <= probability <= maximum, premise[scene].name


@pytest.mark.parametrize(
    ("has_key", "minimum", "maximum"), [(True, 0.80, 0.95), (False, 0.50, 0.75)]
)
def test_a_party_wins_at_the_documented_rate(
    premises, parties, difficulty, has_key, minimum, maximum
):
    for premise in premises:
        probability = fmean(
            compute_victory_probability(party, premise, difficulty, has_key) for party in parties
        )
        assert minimum <= probability <= maximum, premise["antagonist"].name


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_longest_variant_of_each_premise_fits_one_sheet(library, results, paper):
    def count_characters(result):
        groups = result.value.parts["premise"].parts.values()
        return sum(len(value.text) for group in groups for value in group.parts.values() or [group])

    longest_results = {
        result.value.parts["premise"].origin.id: result
        for result in sorted(results, key=count_characters)
    }
    views = list(map(ResultViewBuilder(library).build_view, longest_results.values()))
    pdf, sheet_count = render_folded_sheets(library, views, paper, "command", draw_front_cover_art)
    assert sheet_count == len(views)
    for index in range(sheet_count):
        sizes = [glyph.size for glyph in extract_glyphs(pdf, index)]
        assert round(mode(sizes), 1) >= MIN_BODY_SIZE


def test_the_zines_pack_publishes_a_marked_adventure(sequence):
    assert "mission" in sequence.get_setting("publishes")
    (pdf,) = api.compile_pack(sequence, only=["mission"]).values()
    (text,) = extract_page_texts(pdf)
    for expected_text in ("FOR THE WRITER", "ENDINGS", "† Added by this edition", "CC BY 4.0"):
        assert expected_text in text


def test_the_reference_keeps_each_antagonist_on_one_page(library):
    (pdf,) = api.build_files(library, "sheet", name="reference").values()
    page_texts = extract_page_texts(pdf)
    for antagonist in list_added_records(library, "antagonist"):
        (text,) = (text for text in page_texts if f"{antagonist.name.upper()}†" in text)
        assert f"Weakness ({antagonist['weaknesses'][0]['name']})" in text


def test_mission_gives_each_premise_once_in_a_batch_of_twelve(run_cli):
    output = run_cli("mission", "glitch-sequence", "--seed", "a", "--count", 12, "--json").output
    assert len({result["fields"]["premise"]["hook"] for result in json.loads(output)}) == 12
