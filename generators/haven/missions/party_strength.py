"""Measure how far a party's combat values exceed those of starting characters."""

from collections.abc import Sequence
from operator import sub
from statistics import fmean

from glitchpress.generators.haven.characters import Character, build_default_character
from glitchpress.generators.haven.fight.combatants import CombatRules, build_player
from glitchpress.generators.haven.missions.encounter_budget import PartyAdvantage
from glitchpress.schemas.library import Library


def _compute_mean_values(library: Library, party: Sequence[Character]) -> list[float]:
    """Return the means of armor, DR bonus, attack bonus, weapon damage and HP."""
    rules = CombatRules.from_library(library)
    players = (build_player(library, rules, character) for character in party)
    rows = (
        (
            player.armor,
            player.dr_bonus,
            player.stat_bonus,
            player.damage.compute_mean(),
            player.max_hp,
        )
        for player in players
    )
    return [fmean(column) for column in zip(*rows, strict=True)]


def measure_party_advantage(library: Library, party: Sequence[Character]) -> PartyAdvantage:
    """Compare `party` with starting characters of the same classes."""
    beginners = [build_default_character(library, member.character_class) for member in party]
    *values, hp = _compute_mean_values(library, party)
    *beginner_values, beginner_hp = _compute_mean_values(library, beginners)
    armor, dr, attack, damage = map(sub, values, beginner_values, strict=True)
    mean_xp = sum(member.xp for member in party) // len(party)
    return PartyAdvantage(mean_xp, armor, dr, attack, damage, hp / beginner_hp)
