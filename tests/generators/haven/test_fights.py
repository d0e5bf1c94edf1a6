"""Test encounter parsing and fight simulation."""

from dataclasses import replace

import pytest

from glitchpress.compiler.games.registry import load_library
from glitchpress.generators.haven.characters import Upgrade
from glitchpress.generators.haven.enemy_profiles import create_enemy_profile
from glitchpress.generators.haven.fight.groups import parse_encounter
from glitchpress.generators.haven.fight.party import build_default_party, list_default_classes
from glitchpress.generators.haven.fight.simulation import Estimate, simulate_fights
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError, RequestError
from glitchpress.schemas.library import Record


def replace_fields(record, **fields):
    """Return a copy of `record` with `fields` overridden."""
    return replace(record, fields={**record.fields, **fields})


def replace_effect(record, **effect):
    """Return a copy of `record` whose only ability has `effect`."""
    return replace_fields(record, abilities=[{"name": "Test", "effect": effect}])


def run_simulation(haven, enemies, players=4, fight_count=400, xp=0):
    """Simulate records or profiles against a player count or classes, with a fixed seed."""
    profiles = [
        create_enemy_profile(haven, enemy) if isinstance(enemy, Record) else enemy
        for enemy in enemies
    ]
    classes = list_default_classes(haven, players) if isinstance(players, int) else players
    party = build_default_party(haven, classes, xp)
    return simulate_fights(haven, profiles, party, Seed("test"), fight_count)


def test_duel_matches_analytic_result(haven):
    # A Warden makes two attacks per turn, each hits DR 6 with probability 33/36, and one hit kills.
    target = replace_fields(haven.record("enemy", "plastic-rat"), hp=1, abilities=[])
    result = run_simulation(haven, [target], [haven.record("class", "warden")], fight_count=8_000)
    survival_probability = (3 / 36) ** 2
    rat_turns = (15 / 36 + 21 / 36 * survival_probability) / (
        1 - survival_probability
    )  # players win ties
    assert result.hp_lost.mean == pytest.approx(rat_turns * 15 / 36, abs=0.015)
    assert result.rounds.mean == pytest.approx(1 / (1 - survival_probability), abs=0.005)
    assert result.win_rate.mean == 1


def test_simulation_is_deterministic(haven):
    enemies = parse_encounter(haven, ["Null Fang", "2x Flame Toad"])
    assert run_simulation(haven, enemies) == run_simulation(haven, enemies)


def test_hp_loss_rises_with_enemy_count_and_falls_with_party_size(haven):
    serpent = haven.record("enemy", "drain-serpent")
    losses_by_enemy_count = [
        run_simulation(haven, [serpent] * count).hp_lost_fraction for count in (1, 3, 5)
    ]
    losses_by_party_size = [
        run_simulation(haven, [serpent] * 3, players).hp_lost_fraction for players in (6, 4, 2)
    ]
    assert losses_by_enemy_count == sorted(losses_by_enemy_count)
    assert losses_by_party_size == sorted(losses_by_party_size)


@pytest.mark.parametrize(
    "effect",
    [
        {"when": "always", "attack_bonus": 2},
        {"when": "always", "ignores": "any"},
        {"when": "allied", "damage_bonus": 2},
        {"when": "hurt", "damage_bonus": 6},
        {"when": "first", "advantage": True},
        {"when": "hit", "condition": "burning"},
        {"when": "hit", "condition": "stunned"},
        {"when": "critical", "damage": "20"},
        {"when": "once", "area": True, "stat": "agi", "dr": 10, "damage": "1d6"},
        {"when": "once", "summons": "glitch-elk"},
        {"when": "death", "damage": "1d6"},
    ],
    ids=str,
)
def test_each_effect_type_increases_hp_loss(haven, effect):
    base_enemy = replace_fields(haven.record("enemy", "drain-serpent"), abilities=[], hp=16)
    before = run_simulation(haven, [base_enemy] * 3, fight_count=600).hp_lost
    after = run_simulation(
        haven, [replace_effect(base_enemy, **effect)] * 3, fight_count=600
    ).hp_lost
    assert after.mean > before.high


def test_allied_bonus_does_not_apply_to_single_enemy(haven):
    base_enemy = replace_fields(haven.record("enemy", "glitch-elk"), abilities=[])
    allied_enemy = replace_effect(base_enemy, when="allied", damage_bonus=9)
    assert (
        run_simulation(haven, [allied_enemy]).hp_lost == run_simulation(haven, [base_enemy]).hp_lost
    )


def test_fight_at_round_limit_is_a_loss(haven):
    high_hp_enemy = replace_fields(haven.record("enemy", "plastic-rat"), hp=10**6)
    result = run_simulation(haven, [high_hp_enemy], fight_count=20)
    assert (result.win_rate.mean, result.rounds.mean) == (0, 30)


@pytest.mark.parametrize("boss", ["overseer-exe", "forgotten-shopper", "echo-of-the-admin"])
def test_great_boss_is_beatable_only_with_weak_point_stats(haven, boss):
    boss_record = haven.record("enemy", boss)
    assert run_simulation(haven, [boss_record], fight_count=100).win_rate.mean < 0.1
    assert (
        run_simulation(
            haven, [replace_fields(boss_record, dr=10, rank="starter")], fight_count=100
        ).win_rate.mean
        > 0.6
    )


def test_simulation_accepts_every_enemy_and_class(haven):
    classes = haven.records("class")
    for index, enemy in enumerate(haven.records("enemy")):
        assert (
            run_simulation(
                haven, [enemy], [classes[index % len(classes)]], fight_count=5
            ).rounds.mean
            >= 1
        )


def test_unsimulated_abilities_are_reported(haven):
    unsimulated = run_simulation(
        haven, parse_encounter(haven, ["Wirehawk", "Hover Trolley"])
    ).unsimulated
    assert "Hover Trolley: Bash and knockback" in unsimulated
    assert "Priest: Purify, Blessing" in unsimulated
    assert not any("Wirehawk" in line for line in unsimulated)


@pytest.mark.parametrize(
    "group_spec", ["3x Plastic Rat", "3 plastic rats", "3 × plastic-rat", "Plastic Rat x3"]
)
def test_parse_encounter_accepts_count_formats(haven, group_spec):
    assert [profile.enemy.id for profile in parse_encounter(haven, [group_spec])] == [
        "plastic-rat"
    ] * 3


@pytest.mark.parametrize("group_spec", ["", "0x Plastic Rat", "999999999x Plastic Rat", "Plastik"])
def test_invalid_group_raises_request_error(haven, group_spec):
    with pytest.raises(RequestError):
        parse_encounter(haven, [group_spec])


def test_pack_without_rulings_raises_content_error():
    base_library = load_library("glitch-haven")
    with pytest.raises(ContentError, match="player-dr"):
        run_simulation(base_library, [base_library.record("enemy", "plastic-rat")], [])


def test_confidence_intervals_match_reference_values():
    assert Estimate.from_proportion(100, 100).low == pytest.approx(0.963, abs=0.001)
    assert Estimate.from_samples([1, 3] * 50).high == pytest.approx(2.197, abs=0.001)


def test_variant_prefix_modifies_the_enemy(haven):
    profiles = parse_encounter(haven, ["4x Elite Rustclaw Squirrel"])
    squirrel = haven.record("enemy", "rustclaw-squirrel")
    assert [(profile.name, profile.hp, profile.attack) for profile in profiles] == [
        ("Elite Rustclaw Squirrel", squirrel["hp"] + 6, 1)
    ] * 4


def test_xp_adds_crafted_gear_and_reduces_hp_loss(haven):
    enemies = parse_encounter(haven, ["3x Elite Drain Serpent"])
    veterans = run_simulation(haven, enemies, xp=15)
    assert {character.weapon["essence"] for character in veterans.party} == {"yellow"}
    assert veterans.hp_lost.high < run_simulation(haven, enemies).hp_lost.low


@pytest.mark.parametrize(
    "feature_id",
    [
        "armor-shredding",
        "combo-strikes",
        "parry-armor",
        "defensive-moves",
        "poisoned-arrows",
        "a-charge-meter",
        "fireball",
        "a-stunning-stomp",
        "a-mini-golem",
    ],
)
def test_path_feature_reduces_hp_loss(haven, feature_id):
    feature = haven.record("path-feature", feature_id)
    party = build_default_party(haven, [haven.record("class", "warden")] * 4)
    upgrades = (Upgrade("path-feature", feature["path"], feature.name, feature),)
    upgraded_party = [replace(character, upgrades=upgrades) for character in party]
    enemies = parse_encounter(haven, ["Apex Drain Serpent", "3x Elite Drain Serpent"])
    before, after = (
        simulate_fights(haven, enemies, members, Seed("test"), 1_000)
        for members in (party, upgraded_party)
    )
    assert after.hp_lost.mean < before.hp_lost.low
    assert not any(feature.name in line for line in after.unsimulated)


def test_unsimulated_features_and_conditions_are_reported(haven):
    (character,) = build_default_party(haven, [haven.record("class", "engineer")])
    feature = haven.record("path-feature", "jump-pads")
    party = [replace(character, upgrades=(Upgrade("path-feature", "", feature.name, feature),))]
    result = simulate_fights(haven, parse_encounter(haven, ["Wirehawk"]), party, Seed("test"), 5)
    assert "Engineer: Jump pads" in result.unsimulated
    assert "critical success" in str(result.unsimulated) and "Slowed" in str(result.unsimulated)


def test_chain_zap_hits_a_second_enemy_on_a_critical(haven):
    # Only a double 6 hits DR 99, and any hit kills.
    target = replace_fields(haven.record("enemy", "plastic-rat"), hp=1, dr=99, abilities=[])
    wizard = haven.record("class", "energy-wizard")
    chained, unchained = (
        run_simulation(haven, [target] * 2, [character_class] * 4, fight_count=300).rounds
        for character_class in (wizard, replace_effect(wizard))
    )
    assert chained.high < unchained.low
