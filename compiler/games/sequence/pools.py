"""Implement PoolRules for Glitch Sequence."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random

from glitchpress.compiler.games.protocol import JsonObject
from glitchpress.generators.sequence import pools
from glitchpress.generators.sequence.pools import Pool, PoolRoll
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count
lazy from glitchpress.generators.sequence.characters import get_starting_points, get_targets
lazy from glitchpress.generators.sequence.contests import compute_win_probability


def _format_roll(pool: Pool, roll: PoolRoll) -> str:
    chains = ("→".join(map(str, chain)) for chain in roll.chains)
    faces = " ".join(f"[{chain}]" for chain in chains)
    trick_note = f" ({pool.trick} from the trick)" if roll.hits > roll.rolled_hits else ""
    return f"{faces} at {pool.target}+: {format_count(roll.hits, 'hit')}{trick_note}"


class SequencePoolRules:
    """Roll pools of d6 with 6-again, and compute the exact odds."""

    max_dice_count = pools.MAX_POOL
    max_hit_count = pools.MAX_HITS
    table_hit_counts = pools.ODDS_TABLE_HITS

    def create_pool(
        self, dice: int, target: int, trick: int, gear_dice: int, gear_target: int
    ) -> Pool:
        """Return the pool that the other methods take."""
        return Pool(dice, target, trick).apply_gear(gear_dice, gear_target)

    def roll_pool(self, pool: Pool, required_hits: int | None, rng: Random) -> JsonObject:
        """Return one result of `roll pool --json`."""
        roll = pool.roll(rng)
        text = _format_roll(pool, roll)
        if required_hits is None:
            return {"roll": roll.hits, "text": text, "dice": roll.chains}
        is_success = roll.hits >= required_hits
        text += f", needing {required_hits}: {'success' if is_success else 'failure'}"
        return {"roll": roll.hits, "text": text, "dice": roll.chains, "success": is_success}

    def roll_contest(self, attacker: Pool, defender: Pool, rng: Random) -> JsonObject:
        """Return one result of `roll contest --json`."""
        attack, defense = attacker.roll(rng), defender.roll(rng)
        margin = attack.hits - defense.hits
        damage = pools.compute_damage(attack, defense)
        winner, outcome = None, "A tie"
        if margin:
            winner = "attacker" if margin > 0 else "defender"
            outcome = f"The {winner} wins"
        return {
            "roll": margin,
            "text": f"Attacker {_format_roll(attacker, attack)}. "
            f"Defender {_format_roll(defender, defense)}. {outcome}: {damage or 'no'} damage.",
            "hits": [attack.hits, defense.hits],
            "dice": [attack.chains, defense.chains],
            "winner": winner,
            "damage": damage,
        }

    def compute_probability(self, pool: Pool, required_hits: int) -> Fraction:
        """Return the probability of at least `required_hits` hits."""
        return pools.compute_hit_probability(pool, required_hits)

    def compute_distribution(self, pool: Pool) -> Mapping[int, Fraction]:
        """Return the probability of each hit count. The last includes all higher counts."""
        return pools.compute_hit_distribution(pool)

    def compute_win_probability(self, pool: Pool, opponent: Pool) -> Fraction:
        """Return the probability that `pool` gets more hits than `opponent`."""
        return compute_win_probability(pool, opponent)

    def list_dice_counts(self, library: Library) -> Sequence[int]:
        """Return the pool sizes of starting characters."""
        return range(1, get_starting_points(library) + 1)

    def list_targets(self, library: Library) -> Sequence[int]:
        """Return the targets of starting characters."""
        return get_targets(library)
