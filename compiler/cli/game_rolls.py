"""Define `roll check`, `roll pool`, `roll contest`, and the options that `odds` shares."""

from typing import Any

import click

from glitchpress.compiler.builders.game_rolls import (
    DR_RANGE,
    HITS_RANGE,
    POOL_RANGES,
    STAT_RANGE,
    CheckRollBuilder,
    CheckRollOptions,
    ContestRollBuilder,
    ContestRollOptions,
    PoolRollBuilder,
    PoolRollOptions,
)
from glitchpress.compiler.builders.option_types import IntegerRange
from glitchpress.compiler.cli import options
from glitchpress.compiler.cli.output import create_context, print_report


def _to_click_type(integer_range: IntegerRange) -> click.IntRange:
    return click.IntRange(integer_range.minimum, integer_range.maximum)


STAT_TYPE = _to_click_type(STAT_RANGE)
DR_TYPE = _to_click_type(DR_RANGE)

hits_option = click.option(
    "--hits", type=_to_click_type(HITS_RANGE), help="The hits needed to succeed."
)
check_modifier_options = options.combine_options(
    click.option("--advantage", is_flag=True, help="Roll three dice and keep the best two."),
    click.option("--disadvantage", is_flag=True, help="Roll three dice and keep the worst two."),
    click.option("--glitched", is_flag=True, help="Reroll each 6 once."),
)


def create_pool_options(
    name_prefix: str = "", help_prefix: str = "The", required: bool = True
) -> options.Decorator:
    """Return a decorator that adds the options of one pool."""

    def create_option(name: str, description: str, **attributes: Any) -> options.Decorator:
        return click.option(
            f"--{name_prefix}{name.replace('_', '-')}",
            type=_to_click_type(POOL_RANGES[name]),
            help=f"{help_prefix} {description}.",
            **attributes,
        )

    return options.combine_options(
        create_option("dice", "number of dice", required=required),
        create_option("target", "target: the lowest face that counts as a hit", required=required),
        create_option("trick", "extra hits from a trick, if any die hits", default=0),
        create_option("gear_dice", "extra dice from gear", default=0),
        create_option("gear_target", "reduction of the target by gear", default=0),
    )


contest_options = options.combine_options(
    create_pool_options(help_prefix="The attacker's"), create_pool_options("vs-", "The defender's")
)


@click.command("check", epilog="Example: glitchpress roll check --stat 2 --dr 8 --advantage")
@click.option("--stat", type=STAT_TYPE, default=0, help="The stat, and any bonus.")
@click.option(
    "--dr", type=DR_TYPE, required=True, help="The Difficulty Rating: the total to meet or beat."
)
@check_modifier_options
@options.seed
@options.count
@options.as_json
def roll_check(as_json: bool, **values: Any) -> None:
    """Roll a Glitch Haven check: 2d6 and a stat against a DR."""
    report = CheckRollBuilder().build_report(None, CheckRollOptions(**values), create_context())
    print_report(report, as_json)


@click.command("pool", epilog="Example: glitchpress roll pool --dice 4 --target 3 --hits 2")
@create_pool_options()
@hits_option
@options.seed
@options.count
@options.as_json
def roll_pool(as_json: bool, **values: Any) -> None:
    """Roll a Glitch Sequence pool of d6. Each 6 adds a bonus die."""
    report = PoolRollBuilder().build_report(None, PoolRollOptions(**values), create_context())
    print_report(report, as_json)


@click.command(
    "contest",
    epilog="Example: glitchpress roll contest --dice 7 --target 3 --vs-dice 2 --vs-target 4",
)
@contest_options
@options.seed
@options.count
@options.as_json
def roll_contest(as_json: bool, **values: Any) -> None:
    """Roll a Glitch Sequence contest. In an attack, the difference in hits is the damage."""
    report = ContestRollBuilder().build_report(None, ContestRollOptions(**values), create_context())
    print_report(report, as_json)
