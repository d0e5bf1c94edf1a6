"""Test seeded samples of whole campaigns."""

from itertools import pairwise
from statistics import fmean

import pytest

from campaign_simulation import play_campaign, simulate_final_fight
from glitchpress.generators.haven.campaign.offers import generate_offers
from glitchpress.generators.haven.campaign.party import build_party, compute_unspent_xp
from glitchpress.generators.haven.campaign.recording import MissionResult, create_mission_event
from glitchpress.generators.haven.campaign.setup import create_campaign
from glitchpress.generators.haven.campaign.spending import SHRINE_ID, WORKBENCH_ID
from glitchpress.generators.haven.campaign.state import create_initial_state
from glitchpress.generators.haven.campaign.story import STORY_KEYS


@pytest.fixture(scope="module")
def campaigns(haven):
    win_probabilities = (1, 1, 0.7, 0)
    return [list(play_campaign(haven, seed, odds)) for seed, odds in enumerate(win_probabilities)]


def test_every_state_is_legal(haven, campaigns):
    for _, _, state in (step for steps in campaigns for step in steps):
        assert 0 <= state.corruption <= 10
        assert all(0 <= compute_unspent_xp(haven, member) < 10 for member in state.party)
        assert len({resident["name"] for resident in state.residents}) == len(state.residents)
        assert not state.patron or SHRINE_ID in state.function_ids


def test_first_arc_is_foreshadowed_and_ends_in_six_to_ten_missions(haven, campaigns):
    for steps in campaigns:
        finale_index = [offer.role for _, offer, _ in steps].index("finale")
        assert 6 <= finale_index + 1 <= 10
        omens = {offer.mission["story"][0] for _, offer, _ in steps[:finale_index]}
        assert len(omens) == finale_index and all("Omen" in omen for omen in omens)
        state, finale, _ = steps[finale_index]
        boss = haven.record("great-boss", haven.record("arc", state.arc_ids[0])["boss"])
        enemies = finale.mission["threats"]["enemies"]
        assert haven.record("enemy", boss["enemy"]).name in [enemy["name"] for enemy in enemies]


def test_no_mission_repeats_and_fallen_sites_are_not_offered(campaigns):
    for steps in campaigns:
        assert len({offer.mission["title"] for _, offer, _ in steps}) == len(steps)
        for state, offer, _ in steps:
            is_fallen = offer.mission["location"]["kind"] in state.fallen_site_ids
            assert offer.role == "finale" or not is_fallen


def test_winning_party_crafts_within_two_missions_and_gains_a_patron(haven, campaigns):
    for steps in campaigns[:2]:
        party = build_party(haven, steps[1][2])
        gear = [item for member in party for item in (member.weapon, member.armor)]
        assert any("components" in item.fields for item in gear)
        assert "Brigid" in steps[4][1].mission["story"][-1]
        assert len(steps[-1][2].residents) > 2


def test_residents_appear_in_missions(campaigns):
    mention_count = sum(
        any(resident["name"].split()[0] in offer.mission["hook"] for resident in state.residents)
        for steps in campaigns
        for state, offer, _ in steps
    )
    assert mention_count > 15


def test_failures_lose_sites_and_bring_a_siege(campaigns):
    final_state = campaigns[-1][-1][2]
    assert len(final_state.fallen_site_ids) >= 4
    assert any(event.get("besieged") for event in final_state.missions)


def test_difficulty_holds_as_the_party_grows(haven, campaigns):
    early, late = (
        fmean(
            simulate_final_fight(haven, state, offer.mission, 40)[1]
            for steps in campaigns[:3]
            for state, offer, _ in steps[sessions]
            if offer.role != "finale"
        )
        for sessions in (slice(0, 4), slice(6, 10))
    )
    assert late == pytest.approx(early, abs=0.08)


def test_finale_is_harder_than_other_missions_but_is_usually_won(haven, campaigns):
    fights = [
        simulate_final_fight(haven, state, offer.mission, 100)
        for steps in campaigns
        for state, offer, _ in steps
        if offer.role == "finale"
    ]
    win_rate, hp_lost = map(fmean, zip(*fights, strict=True))
    assert 0.7 < win_rate < 0.99 and 0.4 < hp_lost < 0.8


@pytest.mark.parametrize("seed", range(3))
def test_outbreak_brings_the_boss_of_the_arc(haven, seed):
    document = create_campaign(haven, str(seed), 4, is_startup=False) | {"corruption": 10}
    boss = haven.record("great-boss", haven.record("arc", document["arcs"][0])["boss"])
    for offer in generate_offers(haven, create_initial_state(document)):
        assert boss.name in [enemy["name"] for enemy in offer.mission["threats"]["enemies"]]


def test_ignored_siege_is_retold_and_raises_corruption(haven):
    document = create_campaign(haven, "a", 4, is_startup=False) | {"corruption": 6}
    state = create_initial_state(document)
    siege, lead, _ = offers = list(generate_offers(haven, state))
    result = MissionResult(lead.mission, lead, is_won=False)
    event = create_mission_event(haven, state, offers, result)
    haven_event = haven.record("haven-event", event["haven_event_id"])
    assert event["corruption"] == 2 + haven_event.get("corruption", 0)
    assert siege.mission["failure"].removesuffix(" Corruption +1.") in event["undefended"]


def test_offer_describes_the_mission_that_is_assembled(campaigns):
    for _, offer, _ in (step for steps in campaigns for step in steps):
        assert offer.render_field("objective") == offer.mission["objective"]
        assert offer.outline.situation.id == offer.mission["ids"]["situation"]


def test_story_does_not_repeat_or_endanger_one_resident_twice_running(campaigns):
    for steps in campaigns:
        events = steps[-1][2].missions
        texts = [event[key] for event in events for key in STORY_KEYS if key in event]
        assert len(set(texts)) == len(texts)
        assert not any("Corruption" in event["result"] for event in events)
        assert all(first["involved"] != second["involved"] for first, second in pairwise(events))


def test_startup_quests_build_the_workbench_and_shrine(haven):
    steps = list(play_campaign(haven, 1, 1, mission_count=3, is_startup=True))
    titles = [offer.mission["title"] for _, offer, _ in steps]
    assert titles[:2] == ["Cold Chain Crisis", "Nuts and Bolts"]
    assert WORKBENCH_ID not in steps[0][2].function_ids
    assert {WORKBENCH_ID, SHRINE_ID} <= set(steps[1][2].function_ids)
    assert steps[2][1].role != "quest"


def test_each_arc_ends_in_its_own_finale(haven):
    steps = list(play_campaign(haven, 2, 1, mission_count=30))
    finales = [offer.mission["title"] for _, offer, _ in steps if offer.role == "finale"]
    arcs = (haven.record("arc", arc_id) for arc_id in steps[0][0].arc_ids)
    assert finales == [haven.record("situation", arc["finale"]).name for arc in arcs]
