"""Size a mission's clock so that the risk of filling it suits the difficulty."""

from collections.abc import Iterator, Sequence

from glitchpress.generators.haven.characters import Character
from glitchpress.generators.haven.missions.model import Mission
from glitchpress.generators.haven.missions.obstacles import (
    AVOID_ATTEMPT_PROBABILITY,
    SEARCH_COUNT,
    Obstacle,
    list_obstacles,
)

MAX_CLOCK_SIZE = 18
_MIN_CLOCK_SIZE = 4

# Item n is the probability of exactly n ticks. Counts from MAX_CLOCK_SIZE on are omitted.
type _TickDistribution = list[float]


def _convolve(first: _TickDistribution, second: _TickDistribution) -> _TickDistribution:
    result = [0.0] * MAX_CLOCK_SIZE
    for first_count, first_probability in enumerate(first):
        for second_count, second_probability in enumerate(second[: MAX_CLOCK_SIZE - first_count]):
            result[first_count + second_count] += first_probability * second_probability
    return result


def _list_distributions(obstacle: Obstacle) -> Iterator[_TickDistribution]:
    """Yield the independent distributions whose sum is the number of ticks from `obstacle`."""
    chance = obstacle.check.compute_probability() if obstacle.check else 1
    if obstacle.is_avoidable:  # a failed attempt ticks for the check and for the fight
        attempt = AVOID_ATTEMPT_PROBABILITY
        yield [attempt * chance, 1 - attempt, attempt * (1 - chance)]
    elif obstacle.enemies:
        yield [0, 1]
    elif obstacle.check and obstacle.is_retried:
        for _ in range(obstacle.check.success_count):
            yield [chance * (1 - chance) ** count for count in range(MAX_CLOCK_SIZE)]
    else:
        yield [chance, 1 - chance]


def compute_clock_size(mission: Mission, party: Sequence[Character], max_risk: float) -> int:
    """Return the fewest boxes that `party` fills with a probability of at most `max_risk`."""
    distribution = [0.0] * SEARCH_COUNT + [1.0]
    for obstacle in list_obstacles(mission, party):
        for ticks in _list_distributions(obstacle):
            distribution = _convolve(distribution, ticks)
    sizes = range(_MIN_CLOCK_SIZE, MAX_CLOCK_SIZE)
    return next(
        (size for size in sizes if 1 - sum(distribution[:size]) <= max_risk), MAX_CLOCK_SIZE
    )
