"""Roll pools of exploding d6, and compute their exact odds."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from random import Random

lazy from icepool import Die

MAX_POOL = 50
MAX_HITS = 50
ODDS_TABLE_HITS = (1, 2, 3, 4, 5)
EXPLODING_FACE = 6
_DISTRIBUTION_CAP = 30  # 12 dice reach it less than once in 100 million rolls


@dataclass(frozen=True, slots=True)
class PoolRoll:
    """Hold the faces and hits of one roll."""

    chains: tuple[tuple[int, ...], ...]  # each die, then the bonus dice that its 6s earned
    rolled_hits: int
    hits: int  # including the trick's


@dataclass(frozen=True, slots=True)
class Pool:
    """Describe a pool of d6 that hit on `target` or more."""

    dice: int
    target: int
    trick: int = 0  # extra hits, if the dice give any

    def apply_gear(self, bonus_dice: int = 0, lower_target: int = 0) -> Pool:
        """Return the pool with gear bonuses; the target stays at 2 or more, so a 1 misses."""
        target = max(self.target - lower_target, min(self.target, 2))
        return Pool(self.dice + bonus_dice, target, self.trick)

    def is_hit(self, face: int) -> bool:
        """Return whether `face` meets the target."""
        return face >= self.target

    def add_trick_hits(self, rolled_hits: int) -> int:
        """Add the trick's hits, if `rolled_hits` is not zero."""
        return rolled_hits + self.trick if rolled_hits else 0

    def roll(self, rng: Random) -> PoolRoll:
        """Roll the pool with `rng`; each 6 adds a die."""
        chains = []
        for _ in range(self.dice):
            chain = [rng.randint(1, 6)]
            while chain[-1] == EXPLODING_FACE:
                chain.append(rng.randint(1, 6))
            chains.append(tuple(chain))
        rolled = sum(self.is_hit(face) for chain in chains for face in chain)
        return PoolRoll(tuple(chains), rolled, self.add_trick_hits(rolled))


def compute_damage(attack: PoolRoll, defense: PoolRoll) -> int:
    """Return the attack's hits in excess of the defense's."""
    return max(attack.hits - defense.hits, 0)


@cache
def _compute_rolled_hits(pool: Pool, cap: int) -> Die[int]:
    """Return the distribution of rolled hits clipped at `cap`, which bounds exploding dice."""
    if pool.dice > 1:
        other_dice = _compute_rolled_hits(replace(pool, dice=pool.dice - 1), cap)
        return (other_dice + _compute_rolled_hits(replace(pool, dice=1), cap)).clip(None, cap)

    def add_explosion(bonus_die: Die[int]) -> Die[int]:
        faces = [
            bonus_die + 1 if face == EXPLODING_FACE else int(pool.is_hit(face))
            for face in range(1, 7)
        ]
        return Die(faces).clip(None, cap)

    die: Die[int] = Die([0])
    for _ in range(cap):
        die = add_explosion(die)
    return die if pool.dice else Die([0])


def _compute_hits(pool: Pool, cap: int) -> Die[int]:
    return _compute_rolled_hits(replace(pool, trick=0), cap).map(pool.add_trick_hits)


def compute_hit_distribution(pool: Pool) -> dict[int, Fraction]:
    """Return the probability of each hit count. The last includes all higher counts."""
    hits = _compute_hits(pool, _DISTRIBUTION_CAP)
    return dict(zip(hits.outcomes(), hits.probabilities(), strict=True))


def compute_hit_probability(pool: Pool, hits: int) -> Fraction:
    """Return the probability of at least `hits` hits."""
    return Fraction(_compute_hits(pool, hits).probability(">=", hits))
