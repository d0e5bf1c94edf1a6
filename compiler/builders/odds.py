"""Compute the exact odds of checks, pools and contests, for one case or as a table."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from glitchpress.compiler.builders.base import BuildContext, Report
from glitchpress.compiler.builders.game_rolls import (
    CHECK_PARSERS,
    HITS_RANGE,
    POOL_RANGES,
    ContestOptions,
)
from glitchpress.compiler.builders.option_types import normalize_fields
from glitchpress.compiler.builders.text_table import format_table
from glitchpress.compiler.games.registry import get_check_rules, get_pool_rules
from glitchpress.compiler.views.probability import format_fraction, format_percent
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckOddsOptions:
    """Hold the options of `odds check`. A table covers the values of each one that is None."""

    stat: int | None = None
    dr: int | None = None
    advantage: bool = False
    disadvantage: bool = False
    glitched: bool = False

    def __post_init__(self) -> None:
        normalize_fields(self, **CHECK_PARSERS)

    @property
    def requires_library(self) -> bool:
        return self.stat is None or self.dr is None


@dataclass(frozen=True, slots=True, kw_only=True)
class PoolOddsOptions:
    """Hold the options of `odds pool`. A table covers the values of each one that is None."""

    dice: int | None = None
    target: int | None = None
    trick: int = 0
    gear_dice: int = 0
    gear_target: int = 0
    hits: int | None = None

    def __post_init__(self) -> None:
        normalize_fields(self, **POOL_RANGES, hits=HITS_RANGE)

    @property
    def requires_library(self) -> bool:
        return self.dice is None or self.target is None


def _require_library(library: Library | None) -> Library:
    if library is None:
        raise RequestError("A table of odds requires a library, which supplies its range.")
    return library


def _compute_check_probabilities(
    library: Library | None, options: CheckOddsOptions, stat: int, dr: int
) -> dict[str, Fraction]:
    rules = get_check_rules(library)
    check = rules.create_check(
        stat,
        dr,
        advantage=options.advantage,
        disadvantage=options.disadvantage,
        glitched=options.glitched,
    )
    return rules.compute_probabilities(check)


def _build_outcome_report(probabilities: dict[str, Fraction]) -> Report:
    data = {key: format_fraction(probability) for key, probability in probabilities.items()}
    lines = []
    for key, probability in probabilities.items():
        label = "Success" if key == "chance" else key.replace("_", " ").capitalize()
        lines.append(f"{label:<16}  {format_percent(probability, 1):>6}  {data[key]}")
    return Report(data, "\n".join(lines))


def _build_check_table_report(library: Library, options: CheckOddsOptions) -> Report:
    rules = get_check_rules(library)
    stats = rules.list_stats(library) if options.stat is None else [options.stat]
    ratings = rules.list_ratings(library) if options.dr is None else [options.dr]
    rating_names = rules.map_rating_names(library)
    data = []
    rows = [["DR / stat", *(f"{stat:+}" for stat in stats)]]
    for dr in ratings:
        row = [f"{dr} {rating_names.get(dr, '')}"]
        for stat in stats:
            probability = _compute_check_probabilities(library, options, stat, dr)["chance"]
            data.append({"stat": stat, "dr": dr, "chance": format_fraction(probability)})
            row.append(format_percent(probability))
        rows.append(row)
    return Report(data, format_table(rows), has_header=True)


class CheckOddsBuilder:
    """Build the report of `odds check`."""

    options_type = CheckOddsOptions

    def build_report(
        self, library: Library | None, options: CheckOddsOptions, context: BuildContext
    ) -> Report:
        """Return the odds of one check, or a table by DR and stat."""
        if options.stat is None or options.dr is None:
            return _build_check_table_report(_require_library(library), options)
        probabilities = _compute_check_probabilities(library, options, options.stat, options.dr)
        return _build_outcome_report(probabilities)


def _compute_pool_probability(
    library: Library | None, options: PoolOddsOptions, dice: int, target: int, hits: int
) -> Fraction:
    rules = get_pool_rules(library)
    pool = rules.create_pool(dice, target, options.trick, options.gear_dice, options.gear_target)
    return rules.compute_probability(pool, hits)


def _build_single_pool_report(hits: int, probability: Fraction) -> Report:
    fraction = format_fraction(probability)
    text = f"At least {format_count(hits, 'hit')}  {format_percent(probability, 1)}  {fraction}"
    return Report({"chance": fraction}, text)


class PoolOddsBuilder:
    """Build the report of `odds pool`."""

    options_type = PoolOddsOptions

    def build_report(
        self, library: Library | None, options: PoolOddsOptions, context: BuildContext
    ) -> Report:
        """Return the odds of one pool, or a table by target, dice and hits."""
        rules = get_pool_rules(library)
        dice_counts = (
            [options.dice] if options.dice else rules.list_dice_counts(_require_library(library))
        )
        targets = (
            [options.target] if options.target else rules.list_targets(_require_library(library))
        )
        hit_counts = [options.hits] if options.hits else rules.table_hit_counts
        if len(dice_counts) == len(targets) == len(hit_counts) == 1:
            probability = _compute_pool_probability(
                library, options, dice_counts[0], targets[0], hit_counts[0]
            )
            return _build_single_pool_report(hit_counts[0], probability)
        data = []
        rows = [["Target", "Dice", *(f"{hits}+ hits" for hits in hit_counts)]]
        for target, dice in product(targets, dice_counts):
            row = [f"{target}+", str(dice)]
            for hits in hit_counts:
                probability = _compute_pool_probability(library, options, dice, target, hits)
                fraction = format_fraction(probability)
                data.append({"dice": dice, "target": target, "hits": hits, "chance": fraction})
                row.append(format_percent(probability))
            rows.append(row)
        return Report(data, format_table(rows), has_header=True)


class ContestOddsBuilder:
    """Build the report of `odds contest`."""

    options_type = ContestOptions

    def build_report(
        self, library: Library | None, options: ContestOptions, context: BuildContext
    ) -> Report:
        """Return the probability of each side winning, and of a tie."""
        rules = get_pool_rules(library)
        attacker = rules.create_pool(**options.get_pool_values())
        defender = rules.create_pool(**options.get_pool_values("vs_"))
        win = rules.compute_win_probability(attacker, defender)
        loss = rules.compute_win_probability(defender, attacker)
        return _build_outcome_report(
            {"attacker_wins": win, "tie": 1 - win - loss, "defender_wins": loss}
        )
