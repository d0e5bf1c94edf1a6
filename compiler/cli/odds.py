"""Define `glitchpress odds` and its subcommands."""

from typing import Any

import click

from glitchpress.compiler.builders.game_rolls import ContestOptions
from glitchpress.compiler.builders.odds import (
    CheckOddsBuilder,
    CheckOddsOptions,
    ContestOddsBuilder,
    PoolOddsBuilder,
    PoolOddsOptions,
)
from glitchpress.compiler.cli import game_rolls, options
from glitchpress.compiler.cli.output import create_context, print_report
from glitchpress.compiler.loading.bundled import SEQUENCE


@click.group("odds", epilog="Example: glitchpress odds check --stat 2 --dr 8")
def command() -> None:
    """Compute exact probabilities. Omit a number to get a table over its values."""


@command.command("check", epilog="Example: glitchpress odds check --stat 2 --dr 8 --glitched")
@options.sources
@click.option("--stat", type=game_rolls.STAT_TYPE, help="The stat, and any bonus.")
@click.option(
    "--dr", type=game_rolls.DR_TYPE, help="The Difficulty Rating: the total to meet or beat."
)
@game_rolls.check_modifier_options
@options.as_json
def print_check_odds(sources: tuple[str, ...], as_json: bool, **values: Any) -> None:
    """Give the chance of passing a Glitch Haven check."""
    odds_options = CheckOddsOptions(**values)
    library = options.open_library(sources) if odds_options.requires_library else None
    print_report(CheckOddsBuilder().build_report(library, odds_options, create_context()), as_json)


@command.command("pool", epilog="Example: glitchpress odds pool --dice 3 --target 4 --hits 2")
@options.sources
@game_rolls.create_pool_options(required=False)
@game_rolls.hits_option
@options.as_json
def print_pool_odds(sources: tuple[str, ...], as_json: bool, **values: Any) -> None:
    """Give the chance of enough hits from a Glitch Sequence pool."""
    odds_options = PoolOddsOptions(**values)
    library = options.open_library(sources, SEQUENCE) if odds_options.requires_library else None
    print_report(PoolOddsBuilder().build_report(library, odds_options, create_context()), as_json)


@command.command(
    "contest",
    epilog="Example: glitchpress odds contest --dice 4 --target 3 --vs-dice 3 --vs-target 4",
)
@game_rolls.contest_options
@options.as_json
def print_contest_odds(as_json: bool, **values: Any) -> None:
    """Give the chance of each side winning a Glitch Sequence contest."""
    report = ContestOddsBuilder().build_report(None, ContestOptions(**values), create_context())
    print_report(report, as_json)
