"""Sample without repetition, across a batch and across rerolls."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from glitchpress.generators.seeds import Seed

_MAX_EXTRA_ATTEMPTS = 40


class BalancedSampler:
    """Sample among the candidates that have been returned least often."""

    def __init__(
        self,
        reroll_count: int,
        used: Iterable[str] = (),
        weights: Mapping[str, float] | None = None,
    ) -> None:
        self.reroll_count = reroll_count
        self._weights = weights or {}
        # Each reroll depth has its own counts, so that a rerolled batch has no repeats either.
        self._counts_by_depth: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self._counts_by_depth[0].update(used)

    def filter_least_used(self, candidates: Sequence[str], depth: int = 0) -> list[str]:
        """Return the `candidates` that have been returned least often at reroll `depth`."""
        counts = self._counts_by_depth[depth]
        min_count = min(counts[name] for name in candidates)
        return [name for name in candidates if counts[name] == min_count]

    def sample_least_used(self, seed: Seed, candidates: Sequence[str], depth: int = 0) -> str:
        """Return one of the `candidates` least used at reroll `depth`, and count it."""
        least_used = self.filter_least_used(candidates, depth)
        selected = (seed / depth).choose(least_used, weight=lambda name: self._weights.get(name, 1))
        self._counts_by_depth[depth][selected] += 1
        return selected

    def apply_rerolls(self, seed: Seed, candidates: Sequence[str], initial: str) -> str:
        """Resample `initial` `reroll_count` times, avoiding earlier results where possible."""
        history = [initial]
        for depth in range(1, self.reroll_count + 1):
            unseen = [name for name in candidates if name not in history]
            different = [name for name in candidates if name != history[-1]]
            history.append(self.sample_least_used(seed, unseen or different or candidates, depth))
        return history[-1]


def sample_distinct[T](
    generate: Callable[[Seed], T], seed: Seed, index: int, key: Callable[[T], Hashable]
) -> T:
    """Return the result at `index` among those with distinct keys, wrapping if there are fewer."""
    results: dict[Hashable, T] = {}
    for attempt in range(index + _MAX_EXTRA_ATTEMPTS):
        result = generate(seed / attempt)
        results.setdefault(key(result), result)
        if len(results) > index:
            break
    return list(results.values())[index % len(results)]
