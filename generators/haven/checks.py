"""Resolve the 2d6 check. Rolls, exact odds and fights all use `Check.evaluate_faces`."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache
from random import Random
from typing import NamedTuple
lazy from fractions import Fraction

lazy import icepool


class Verdict(IntEnum):
    """Enumerate the results of a check, from worst to best."""

    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3

    @property
    def succeeded(self) -> bool:
        return self >= Verdict.SUCCESS

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


class CheckRoll(NamedTuple):
    """Hold the dice and the result of one rolled check."""

    initial_faces: tuple[int, ...]
    faces: tuple[int, ...]  # after any rerolls
    kept_faces: tuple[int, ...]
    total: int
    verdict: Verdict


class Check(NamedTuple):
    """Describe a roll of 2d6 + `stat` against `dr`."""

    stat: int
    dr: int
    advantage: bool = False
    disadvantage: bool = False
    glitched: bool = False

    @property
    def dice_count(self) -> int:
        return 2 if self.advantage == self.disadvantage else 3

    def is_rerolled(self, face: int) -> bool:
        """Return whether a die that shows `face` is rerolled once."""
        return self.glitched and face == 6

    def keep_dice(self, *faces: int) -> tuple[int, ...]:
        """Return the two `faces` that count, in ascending order."""
        sorted_faces = tuple(sorted(faces))
        return sorted_faces[-2:] if self.advantage else sorted_faces[:2]

    def evaluate_faces(self, *faces: int) -> Verdict:
        """Return the verdict for the final `faces`."""
        kept_faces = self.keep_dice(*faces)
        if kept_faces == (6, 6):
            return Verdict.CRITICAL_SUCCESS
        if kept_faces == (1, 1):
            return Verdict.CRITICAL_FAILURE
        return Verdict.SUCCESS if sum(kept_faces) + self.stat >= self.dr else Verdict.FAILURE

    def roll_dice(self, rng: Random) -> CheckRoll:
        """Roll this check once."""
        initial_faces = tuple(rng.randint(1, 6) for _ in range(self.dice_count))
        faces = tuple(
            rng.randint(1, 6) if self.is_rerolled(face) else face for face in initial_faces
        )
        kept_faces = self.keep_dice(*faces)
        total = sum(kept_faces) + self.stat
        return CheckRoll(initial_faces, faces, kept_faces, total, self.evaluate_faces(*faces))


@cache
def _compute_kept_faces(check: Check) -> Mapping[tuple[int, ...], Fraction]:
    die = icepool.d6.map(lambda face: icepool.d6 if check.is_rerolled(face) else face)
    distribution = icepool.map(check.keep_dice, *[die] * check.dice_count, star=False)
    return dict(zip(distribution.outcomes(), distribution.probabilities(), strict=True))


def list_check_outcomes(check: Check) -> list[tuple[CheckRoll, Fraction]]:
    """Return a roll for each pair of kept faces, with the exact probability of that pair."""
    probabilities = _compute_kept_faces(check._replace(stat=0, dr=0))  # neither affects the dice
    outcomes = []
    for faces, probability in probabilities.items():
        roll = CheckRoll(faces, faces, faces, sum(faces) + check.stat, check.evaluate_faces(*faces))
        outcomes.append((roll, probability))
    return outcomes


@cache
def compute_verdict_probabilities(check: Check) -> Mapping[Verdict, Fraction]:
    """Return the exact probability of each verdict of `check`."""
    probabilities = dict.fromkeys(Verdict, Fraction())
    for roll, probability in list_check_outcomes(check):
        probabilities[roll.verdict] += probability
    return probabilities


def compute_success_probability(check: Check) -> Fraction:
    """Return the exact probability that `check` succeeds, critically or not."""
    probabilities = compute_verdict_probabilities(check)
    return probabilities[Verdict.SUCCESS] + probabilities[Verdict.CRITICAL_SUCCESS]
