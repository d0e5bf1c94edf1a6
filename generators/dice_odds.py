"""Compute the possible totals of a dice expression, and their exact probabilities."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from itertools import accumulate
from math import comb
lazy from fractions import Fraction

from glitchpress.generators.dice_expressions import (
    MAX_EXPLOSIONS,
    OPERATIONS,
    Chain,
    Constant,
    DiceError,
    Node,
    Pool,
    compute_bounds,
)

MAX_SPAN = 10_000  # numbers from the lowest to the highest total of a table's die
MAX_STEPS = 6_000_000  # arithmetic operations behind one distribution

type _Weights = dict[int, int]  # by total, the number of equally likely ways to roll it


def _weigh_die(pool: Pool) -> _Weights:
    """Return the weights of one die of `pool`."""
    faces = pool.faces
    if not pool.is_exploding:
        return dict.fromkeys(faces, 1)
    return {
        depth * faces[-1] + face: len(faces) ** (MAX_EXPLOSIONS - depth)
        for depth in range(MAX_EXPLOSIONS + 1)
        for face in (faces if depth == MAX_EXPLOSIONS else faces[:-1])
    }


class _DistributionCalculator:
    """Weigh the totals of one expression within MAX_STEPS."""

    def __init__(self) -> None:
        self.step_count = 0

    def count_steps(self, step_count: int) -> None:
        self.step_count += step_count
        if self.step_count > MAX_STEPS:
            raise DiceError(f"the exact odds of these dice take more than {MAX_STEPS:,} steps")

    def combine(self, left: _Weights, symbol: str, right: _Weights) -> _Weights:
        self.count_steps(len(left) * len(right))
        apply = OPERATIONS[symbol]
        weights: Counter[int] = Counter()
        for left_total, left_weight in left.items():
            for right_total, right_weight in right.items():
                weights[apply(left_total, right_total)] += left_weight * right_weight
        return weights

    def weigh_uniform_sum(self, count: int, faces: range) -> _Weights:
        """Add one die at a time, as a sliding window over prefix sums."""
        self.count_steps(count * count * len(faces) // 2)
        weights, padding = [1], [0] * (len(faces) - 1)
        for _ in range(count):
            sums = list(accumulate([*padding, *weights, *padding], initial=0))
            weights = [end - start for start, end in zip(sums, sums[len(faces) :], strict=False)]
        return dict(enumerate(weights, count * faces[0]))

    def weigh_kept_sum(self, pool: Pool, die: _Weights) -> _Weights:
        """Assign the dice to the faces, from the first face that is kept to the last."""
        states: Counter[tuple[int, int]] = Counter({(0, 0): 1})  # dice assigned, and their total
        weights: Counter[int] = Counter()
        later_weight = sum(die.values())
        for face in sorted(die, reverse=pool.keeps_highest):
            self.count_steps(len(states) * pool.keep_count * (1 + pool.count // 10))
            later_weight -= die[face]
            previous_states, states = states, Counter()
            for (assigned, total), weight in previous_states.items():
                free_count, needed_count = pool.count - assigned, pool.keep_count - assigned
                completing_ways = (die[face] + later_weight) ** free_count
                for count in range(needed_count):
                    ways = comb(free_count, count) * die[face] ** count
                    states[assigned + count, total + count * face] += weight * ways
                    completing_ways -= ways * later_weight ** (free_count - count)
                weights[total + needed_count * face] += weight * completing_ways
        return weights

    def weigh_pool(self, pool: Pool) -> _Weights:
        keeps_all = pool.keep_count == pool.count
        if keeps_all and isinstance(pool.faces, range) and not pool.is_exploding:
            return self.weigh_uniform_sum(pool.count, pool.faces)
        self.count_steps(len(pool.faces) * (1 + MAX_EXPLOSIONS * pool.is_exploding))
        weights = die = _weigh_die(pool)
        if not keeps_all:
            return self.weigh_kept_sum(pool, die)
        for _ in range(pool.count - 1):
            weights = self.combine(weights, "+", die)
        return weights

    def weigh(self, expression: Node) -> _Weights:
        match expression:
            case Constant(value):
                return {value: 1}
            case Pool():
                return self.weigh_pool(expression)
            case Chain(first, steps):
                weights = self.weigh(first)
                for symbol, operand in steps:
                    weights = self.combine(weights, symbol, self.weigh(operand))
                return weights


def compute_distribution(expression: Node) -> dict[int, Fraction]:
    """Return the probability of each total in ascending order, or raise DiceError."""
    weights = _DistributionCalculator().weigh(expression)
    weight_sum = sum(weights.values())
    return {total: Fraction(weights[total], weight_sum) for total in sorted(weights)}


@lru_cache(maxsize=256)
def compute_mean(expression: Node) -> float:
    """Return the expected total of `expression`."""
    weights = _DistributionCalculator().weigh(expression)
    return sum(total * weight for total, weight in weights.items()) / sum(weights.values())


def _list_sums(addends: list[Collection[int]]) -> list[int]:
    """Return every sum of one value from each of `addends`."""
    lowest, reachable = 0, 1  # bit n is set when lowest + n is a possible sum
    for values in addends:
        minimum, previous = min(values), reachable
        lowest += minimum
        for value in values:
            reachable |= previous << (value - minimum)
    return [lowest + n for n, bit in enumerate(f"{reachable:b}"[::-1]) if bit == "1"]


@lru_cache(maxsize=64)
def list_outcomes(expression: Node) -> tuple[int, ...]:
    """Return every possible total in ascending order, or raise DiceError past MAX_SPAN."""
    lowest, highest = compute_bounds(expression)
    if highest - lowest >= MAX_SPAN:
        raise DiceError(f"a table's die may span at most {MAX_SPAN:,} results")
    # Sums need no weights, which makes the largest tables fast.
    match expression:
        case Pool(keep_count=keep_count):
            return tuple(_list_sums([_weigh_die(expression)] * keep_count))
        case Chain(first, steps) if steps[0][0] in ("+", "-"):
            addends: list[Collection[int]] = [list_outcomes(first)]
            for symbol, operand in steps:
                addends.append([OPERATIONS[symbol](0, total) for total in list_outcomes(operand)])
            return tuple(_list_sums(addends))
    return tuple(sorted(_DistributionCalculator().weigh(expression)))
