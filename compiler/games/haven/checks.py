"""Implement CheckRules for Glitch Haven."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random

from glitchpress.compiler.games.protocol import JsonObject
from glitchpress.generators.haven.checks import (
    Check,
    CheckRoll,
    Verdict,
    compute_success_probability,
    compute_verdict_probabilities,
    list_check_outcomes,
)
from glitchpress.schemas.library import Library
lazy from glitchpress.generators.haven.characters import get_stat_range


def _format_roll(check: Check, roll: CheckRoll) -> str:
    faces = " ".join(
        f"[{initial_face}→{face}]" if check.is_rerolled(initial_face) else f"[{face}]"
        for initial_face, face in zip(roll.initial_faces, roll.faces, strict=True)
    )
    if check.dice_count > 2:
        faces += f", keep {roll.kept_faces[0]} and {roll.kept_faces[1]},"
    return f"{faces} {check.stat:+} = {roll.total} against DR {check.dr}: {roll.verdict.label}"


def _serialize_outcome(roll: CheckRoll) -> JsonObject:
    return {
        "roll": roll.total,
        "kept": roll.kept_faces,
        "success": roll.verdict.succeeded,
        "outcome": roll.verdict.label,
    }


class HavenCheckRules:
    """Roll 2d6 and a stat against a DR, and compute the exact odds."""

    def create_check(
        self, stat: int, dr: int, *, advantage: bool, disadvantage: bool, glitched: bool
    ) -> Check:
        """Return the check that the other methods take."""
        return Check(stat, dr, advantage, disadvantage, glitched)

    def roll_check(self, check: Check, rng: Random) -> JsonObject:
        """Return one result of `roll check --json`."""
        roll = check.roll_dice(rng)
        details = {"roll": roll.total, "text": _format_roll(check, roll), "dice": roll.faces}
        return details | _serialize_outcome(roll)

    def list_outcomes(self, check: Check) -> list[tuple[JsonObject, Fraction]]:
        """Return every result with its probability."""
        outcomes = list_check_outcomes(check)
        return [(_serialize_outcome(roll), probability) for roll, probability in outcomes]

    def compute_probabilities(self, check: Check) -> dict[str, Fraction]:
        """Return the probabilities of success and of both critical outcomes."""
        probabilities = compute_verdict_probabilities(check)
        return {
            "chance": compute_success_probability(check),
            "critical_success": probabilities[Verdict.CRITICAL_SUCCESS],
            "critical_failure": probabilities[Verdict.CRITICAL_FAILURE],
        }

    def list_stats(self, library: Library) -> Sequence[int]:
        """Return the stat values of starting characters."""
        return get_stat_range(library)

    def list_ratings(self, library: Library) -> Sequence[int]:
        """Return the `dr` or `craft_dr` of every record, in ascending order."""
        ratings = set()
        for kind in library.records_by_kind:
            for record in library.records(kind):
                rating = record.get("dr", record.get("craft_dr"))
                if isinstance(rating, int):
                    ratings.add(rating)
        return sorted(ratings)

    def map_rating_names(self, library: Library) -> Mapping[int, str]:
        """Return the name of each `difficulty` record by its DR."""
        return {difficulty["dr"]: difficulty.name for difficulty in library.records("difficulty")}
