"""Verify the text of the added rules against the values that the simulator uses."""

import re

import pytest

from glitchpress.compiler.views.stat_blocks import StatBlockBuilder
from glitchpress.generators.haven.upgrades import list_feature_names

TRIGGERS = {
    "hit": "On a hit,",
    "critical": "crit",
    "once": "Once a fight,",
    "action": "As an action,",
    "death": "At 0 HP,",
    "first": "first attack",
    "hurt": "half HP",
    "allied": "another",
}


def iterate_abilities(haven, kind):
    for record in haven.records(kind):
        for index, ability in enumerate(record["abilities"]):
            yield record, index, ability


def test_the_rulings_close_every_gap(haven):
    assert haven.warnings == ()


def test_every_enemy_can_be_run_from_a_card(haven):
    for enemy, index, ability in iterate_abilities(haven, "enemy"):
        assert enemy["damage"] and enemy["description"]
        if enemy.get_mark("abilities", index, "text"):
            assert len(ability["text"].split()) <= 14, ability


def test_enemy_effects_match_their_text(haven):
    for enemy, index, ability in iterate_abilities(haven, "enemy"):
        if (effect := ability.get("effect")) is None:
            continue
        text = f"{ability['name']} {ability['text']}"
        checks = [(effect["stat"].upper(), str(effect["dr"]))] if "stat" in effect else []
        assert re.findall(r"([A-Z]{3}) DR (\d+)", text) == checks, text
        assert re.findall(r"\d+d\d+", text) == [
            effect[k] for k in ("damage", "heal") if k in effect
        ]
        assert re.findall(r"\+(\d) damage", text) == [*str(effect.get("damage_bonus", ""))], text
        assert re.findall(r"\+(\d) to hit", text) == [*str(effect.get("attack_bonus", ""))], text
        assert ("Advantage" in text) == effect.get("advantage", False), text
        named = [c.id for c in haven.records("condition") if c.name in ability["text"]]
        assert named == ([effect["condition"]] if "condition" in effect else []), text
        if "summons" in effect:
            assert haven.record("enemy", effect["summons"]).name in text
        if enemy.get_mark("abilities", index, "text"):
            assert TRIGGERS.get(effect["when"], "") in text
            assert ("all nearby" in text.lower()) == effect.get("area", False), text


def test_class_effects_match_their_text(haven):
    for _, _, ability in iterate_abilities(haven, "class"):
        effect, text = ability.get("effect", {}), ability["text"]
        assert effect.get("heal", "") in text
        assert effect.get("condition", "").title() in text
        if "damage_bonus" in effect:
            assert f"+{effect['damage_bonus']} damage" in text
        if "exposure" in effect:
            assert f"+{effect['exposure']} to hit" in text


def test_condition_numbers_match_their_text(haven):
    for condition in haven.records("condition"):
        for key, pattern in (("damage", r"(\d+) damage"), ("ap_lost", r"(\d+) AP")):
            assert re.findall(pattern, condition["text"]) == [*str(condition.get(key, ""))]


def test_every_item_that_an_enemy_drops_has_a_rule(haven):
    dropped = {item for enemy in haven.records("enemy") for item in enemy.get("loot", ())}
    ruled = {drop.name for drop in haven.records("drop")}
    assert {item for item in dropped if "Essence" not in item} <= ruled


def test_rank_text_matches_its_attack_values(haven):
    for rank in haven.records("rank"):
        roll = f"2d6{rank['attack']:+}".removesuffix("+0")
        assert rank["turn"].startswith(f"{roll}, {rank['actions']} action")


@pytest.mark.parametrize(("enemy_id", "is_in_book"), [("plastic-rat", False), ("null-fang", True)])
def test_an_ordinary_enemys_attack_line_is_only_on_its_card(haven, enemy_id, is_in_book):
    builder, enemy = StatBlockBuilder(haven), haven.record("enemy", enemy_id)
    book_names, card_names = (
        [entry.name for entry in builder.build_stat_block(enemy, for_card).entries]
        for for_card in (False, True)
    )
    assert ("Attack" in book_names, card_names.count("Attack")) == (is_in_book, 1)


def test_every_path_feature_has_a_ruling(haven):
    listed = [
        (character_class.id, path["name"], name)
        for character_class in haven.records("class")
        for path in character_class["paths"]
        for name in list_feature_names(path)
    ]
    features = haven.records("path-feature")
    assert len(listed) == 90
    assert [(feature["class"], feature["path"], feature.name) for feature in features] == listed


def test_path_feature_effects_match_their_text(haven):
    patterns = {
        "attack_bonus": "+{} to hit",
        "damage_bonus": "+{} damage",
        "armor": "+{} armor",
        "dr_bonus": "+{} DR",
        "heal_bonus": "+{} HP",
        "damage": "{} damage",
        "heal": "{} HP",
        "targets": "up to {}",
        "condition": "{}",
    }
    for feature in haven.records("path-feature"):
        for key, value in feature.get("effect", {}).items():
            if key != "when":
                assert patterns[key].format(value).lower() in feature["text"].lower(), feature.name
