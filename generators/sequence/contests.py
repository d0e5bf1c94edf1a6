"""Compute the exact odds of a contest between two pools of exploding dice.

A die's hits are its run of 6s, which is geometric and unbounded, plus at most one for its final
face. The two parts are independent, so each is handled separately.
"""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import comb

from glitchpress.generators.sequence.pools import EXPLODING_FACE, Pool, compute_hit_probability

_EXPLODE = Fraction(1, 6)
_STOP = 1 - _EXPLODE


@cache
def _compute_six_lead(attack_dice: int, defense_dice: int, lead: int) -> Fraction:
    """Return the probability that the attacker rolls at least `lead` more 6s than the defender."""
    if lead <= 0:
        if not defense_dice:
            return Fraction(1)
        stopped = _compute_six_lead(attack_dice, defense_dice - 1, lead)
        return _STOP * stopped + _EXPLODE * _compute_six_lead(attack_dice, defense_dice, lead + 1)
    if not attack_dice:
        return Fraction(0)
    stopped = _compute_six_lead(attack_dice - 1, defense_dice, lead)
    if lead > 1 or not defense_dice:
        return _STOP * stopped + _EXPLODE * _compute_six_lead(attack_dice, defense_dice, lead - 1)
    # A 6 on each side returns to this state, so that cycle is solved in closed form.
    answered = _compute_six_lead(attack_dice, defense_dice - 1, 0)
    return _STOP * (stopped + _EXPLODE * answered) / (1 - _EXPLODE**2)


def _list_final_hit_probabilities(pool: Pool) -> list[Fraction]:
    """Return the binomial distribution of the hits among the dice's final faces."""
    final_faces = range(1, EXPLODING_FACE)
    hit = Fraction(sum(map(pool.is_hit, final_faces)), len(final_faces))
    return [
        comb(pool.dice, count) * hit**count * (1 - hit) ** (pool.dice - count)
        for count in range(pool.dice + 1)
    ]


def _compute_rolled_lead(attacker: Pool, defender: Pool, lead: int) -> Fraction:
    """Return the probability that the attacker's dice give at least `lead` more hits."""
    margins: dict[int, Fraction] = defaultdict(Fraction)
    defense_probabilities = _list_final_hit_probabilities(defender)
    for attack_hits, attack_probability in enumerate(_list_final_hit_probabilities(attacker)):
        for defense_hits, defense_probability in enumerate(defense_probabilities):
            margins[attack_hits - defense_hits] += attack_probability * defense_probability
    terms = (
        probability * _compute_six_lead(attacker.dice, defender.dice, lead - margin)
        for margin, probability in margins.items()
    )
    return sum(terms, Fraction(0))


def _compute_at_least(pool: Pool, hits: int) -> Fraction:
    return compute_hit_probability(pool, hits) if hits > 0 else Fraction(1)


def compute_win_probability(attacker: Pool, defender: Pool) -> Fraction:
    """Return the probability that `attacker` gets more hits than `defender`."""
    # Count both tricks as if they always applied, then correct for a side that rolls no hit.
    required_lead = 1 + defender.trick - attacker.trick
    probability = _compute_rolled_lead(attacker, defender, required_lead)
    attack_dice = replace(attacker, trick=0)
    gained = _compute_at_least(attack_dice, 1 - attacker.trick)
    gained -= _compute_at_least(attack_dice, required_lead)
    lost = 1 - _compute_at_least(defender, attacker.trick)
    probability += gained * (1 - _compute_at_least(defender, 1))
    return probability - lost * (1 - _compute_at_least(attacker, 1))
