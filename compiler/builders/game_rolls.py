"""Roll a game's checks, pools and contests."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from random import Random

from glitchpress.compiler.builders.base import BuildContext, Report
from glitchpress.compiler.builders.command_line import format_command_line, format_options
from glitchpress.compiler.builders.naming import generate_seed
from glitchpress.compiler.builders.option_types import (
    IntegerRange,
    OptionParser,
    normalize_fields,
    parse_count,
    parse_flag,
    parse_seed,
    set_fields,
)
from glitchpress.compiler.games.protocol import JsonObject
from glitchpress.compiler.games.registry import get_check_rules, get_pool_rules
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.library import Library

STAT_RANGE = IntegerRange(-99, 99)
DR_RANGE = IntegerRange(1, 99)
HITS_RANGE = IntegerRange(1, get_pool_rules().max_hit_count)
POOL_RANGES = {
    "dice": IntegerRange(1, get_pool_rules().max_dice_count),
    "target": IntegerRange(1, 6),
    "trick": IntegerRange(0, 9),
    "gear_dice": IntegerRange(0, 9),
    "gear_target": IntegerRange(0, 4),
}
CHECK_PARSERS: dict[str, OptionParser] = {
    "stat": STAT_RANGE,
    "dr": DR_RANGE,
    "advantage": parse_flag,
    "disadvantage": parse_flag,
    "glitched": parse_flag,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class _RepeatOptions:
    """Hold the options of every game roll. Without a seed, a random one is generated."""

    seed: str | None = None
    count: int = 1

    def __post_init__(self) -> None:
        normalize_fields(self, seed=parse_seed, count=parse_count)
        set_fields(self, seed=self.seed or generate_seed())


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckRollOptions(_RepeatOptions):
    """Hold the options of `roll check`."""

    dr: int
    stat: int = 0
    advantage: bool = False
    disadvantage: bool = False
    glitched: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        normalize_fields(self, **CHECK_PARSERS)


# The pool classes have no slots, because the roll options inherit from two classes.
@dataclass(frozen=True, kw_only=True)
class PoolOptions:
    """Hold the options that describe one pool."""

    dice: int
    target: int
    trick: int = 0
    gear_dice: int = 0
    gear_target: int = 0

    def __post_init__(self) -> None:
        normalize_fields(self, **POOL_RANGES)

    def get_pool_values(self, prefix: str = "") -> dict[str, int]:
        """Return the arguments of `PoolRules.create_pool`, from the fields with `prefix`."""
        return {name: getattr(self, prefix + name) for name in POOL_RANGES}


@dataclass(frozen=True, kw_only=True)
class ContestOptions(PoolOptions):
    """Hold the options of `odds contest`. The `vs_` fields describe the defender."""

    vs_dice: int
    vs_target: int
    vs_trick: int = 0
    vs_gear_dice: int = 0
    vs_gear_target: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        normalize_fields(self, **{f"vs_{name}": parser for name, parser in POOL_RANGES.items()})


@dataclass(frozen=True, kw_only=True)
class PoolRollOptions(PoolOptions, _RepeatOptions):
    """Hold the options of `roll pool`."""

    hits: int | None = None

    def __post_init__(self) -> None:
        PoolOptions.__post_init__(self)
        _RepeatOptions.__post_init__(self)
        normalize_fields(self, hits=HITS_RANGE)


@dataclass(frozen=True, kw_only=True)
class ContestRollOptions(ContestOptions, _RepeatOptions):
    """Hold the options of `roll contest`."""

    def __post_init__(self) -> None:
        ContestOptions.__post_init__(self)
        _RepeatOptions.__post_init__(self)


def _build_roll_report(
    subcommand: str, roll_once: Callable[[Random], JsonObject], options: _RepeatOptions
) -> Report:
    """Return `options.count` results, with a text that ends in the command that repeats them."""
    seed = Seed(str(options.seed)) / subcommand
    results = [roll_once((seed / index).create_random()) for index in range(options.count)]
    values = {name: value for name, value in sorted(asdict(options).items()) if value}
    del values["seed"], values["count"]
    count = options.count if options.count > 1 else None
    arguments = format_options(**values, seed=options.seed, count=count)
    command = format_command_line("roll", subcommand, *arguments)
    lines = [*(result["text"] for result in results), f"Again: {command}"]
    return Report([{**result, "seed": options.seed} for result in results], "\n".join(lines))


class CheckRollBuilder:
    """Build the report of `roll check`."""

    options_type = CheckRollOptions

    def build_report(
        self, library: Library | None, options: CheckRollOptions, context: BuildContext
    ) -> Report:
        """Roll the check `options.count` times."""
        rules = get_check_rules(library)
        check = rules.create_check(**{name: getattr(options, name) for name in CHECK_PARSERS})
        return _build_roll_report("check", lambda rng: rules.roll_check(check, rng), options)


class PoolRollBuilder:
    """Build the report of `roll pool`."""

    options_type = PoolRollOptions

    def build_report(
        self, library: Library | None, options: PoolRollOptions, context: BuildContext
    ) -> Report:
        """Roll the pool `options.count` times."""
        rules = get_pool_rules(library)
        pool = rules.create_pool(**options.get_pool_values())
        return _build_roll_report(
            "pool", lambda rng: rules.roll_pool(pool, options.hits, rng), options
        )


class ContestRollBuilder:
    """Build the report of `roll contest`."""

    options_type = ContestRollOptions

    def build_report(
        self, library: Library | None, options: ContestRollOptions, context: BuildContext
    ) -> Report:
        """Roll the contest `options.count` times."""
        rules = get_pool_rules(library)
        attacker = rules.create_pool(**options.get_pool_values())
        defender = rules.create_pool(**options.get_pool_values("vs_"))
        return _build_roll_report(
            "contest", lambda rng: rules.roll_contest(attacker, defender, rng), options
        )
