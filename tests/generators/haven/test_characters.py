"""Test character generation and upgrades."""

import pytest

from glitchpress.compiler.games.registry import load_library
from glitchpress.generators.haven.characters import (
    get_attack_stat,
    roll_character,
    roll_party,
    sample_classes,
)
from glitchpress.generators.haven.upgrades import spend_xp
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import RequestError


def generate_party(haven, count, seed="party"):
    """Return `count` characters of sampled classes."""
    return roll_party(haven, sample_classes(haven, Seed(seed), count), Seed(seed))


@pytest.mark.parametrize(("pack", "count"), [("glitch-haven-plus", 1_000), ("glitch-haven", 60)])
def test_characters_satisfy_creation_rules(pack, count):
    party = generate_party(load_library(pack), count)
    assert len({character.character_class.id for character in party}) == 15
    for character in party:
        assert list(character.stats) == ["str", "agi", "int", "wil", "pre"]
        assert sum(character.stats.values()) == 3
        assert set(character.stats.values()) <= {0, 1, 2}
        assert character.hp == 10 + character.stats["str"]
        assert character.ability_indexes == (0, 1, 2)
        assert character.trait.kind == "trait"
        assert character.weapon["group"] == character.armor["group"] == "basic"


def test_stats_and_weapons_match_class(haven):
    for character in generate_party(haven, 150):
        assert character.stats[character.character_class["build"]["stats"][0]] == 2
        assert character.stats[get_attack_stat(haven, character.weapon, character.stats)] > 0


def test_party_has_unique_jobs_traits_and_names(haven):
    for seed in "abcdefghij":
        party = generate_party(haven, 6, seed)
        assert len({member.character_class["build"]["job"] for member in party}) == 6
        assert len({member.trait.id for member in party}) == 6
        assert len({member.name.split()[0] for member in party}) == 6


def test_smaller_party_is_prefix_of_larger_party(haven):
    assert generate_party(haven, 5)[:3] == generate_party(haven, 3)


@pytest.mark.parametrize("xp", [4, 5, 14, 40, 105])
def test_every_five_xp_buys_one_upgrade(haven, xp):
    for index, character in enumerate(generate_party(haven, 15)):
        upgraded = spend_xp(haven, character, xp, Seed(str(index)))
        assert len(set(upgraded.upgrades)) == len(upgraded.upgrades) == xp // 5
        stat_upgrade_count = sum(upgrade.kind == "stat" for upgrade in upgraded.upgrades)
        assert sum(upgraded.stats.values()) == 3 + stat_upgrade_count
        assert max(upgraded.stats.values()) <= 3
        assert upgraded.hp == 10 + upgraded.stats["str"]


def test_upgrades_at_lower_xp_are_prefix_of_upgrades_at_higher_xp(haven):
    character = roll_character(haven, haven.record("class", "tinker"), Seed("a"))
    earlier, later = (spend_xp(haven, character, xp, Seed("a")) for xp in (15, 30))
    assert later.upgrades[:3] == earlier.upgrades


def test_xp_above_maximum_raises_request_error(haven):
    with pytest.raises(RequestError, match="105 XP"):
        spend_xp(haven, generate_party(haven, 1)[0], 110, Seed("a"))
