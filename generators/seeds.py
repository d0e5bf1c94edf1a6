"""Derive random values from keys, so that re-rolling one part leaves the others unchanged."""

import math
from collections.abc import Callable, Iterable
from hashlib import blake2b
from random import Random
from typing import NamedTuple


class Seed(NamedTuple):
    """Identify one reproducible draw, such as `Seed("tin-fog") / "reward" / "essence"`."""

    key: str

    def __truediv__(self, part: str | int) -> Seed:
        return Seed(f"{self.key}/{part}")

    def _hash_key(self) -> int:
        encoded = self.key.encode("utf-8", "surrogatepass")
        return int.from_bytes(blake2b(encoded, digest_size=8).digest())

    def draw_fraction(self) -> float:
        """Return a value strictly between 0 and 1."""
        return ((self._hash_key() >> 12) + 0.5) / 2**52

    def draw_integer(self, low: int, high: int) -> int:
        """Return an integer from `low` to `high`, inclusive."""
        return low + self._hash_key() % (high - low + 1)

    def create_random(self) -> Random:
        """Return a generator for the many draws of one roll, fight or pattern."""
        return Random(self._hash_key())

    def shuffle[T](
        self,
        items: Iterable[T],
        key: Callable[[T], str] = str,
        weight: Callable[[T], float] = lambda _: 1,
    ) -> list[T]:
        """Return `items` in weighted random order; adding an item keeps the others' order."""

        def draw_priority(item: T) -> float:
            return -math.log((self / key(item)).draw_fraction()) / weight(item)

        return sorted(items, key=draw_priority)

    def choose[T](
        self,
        items: Iterable[T],
        key: Callable[[T], str] = str,
        weight: Callable[[T], float] = lambda _: 1,
    ) -> T:
        """Return the first item of `shuffle`."""
        return self.shuffle(items, key, weight)[0]
