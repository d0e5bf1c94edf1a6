"""Define `glitchpress fight`."""

from typing import Any

import click

from glitchpress.compiler.builders.fight import (
    DEFAULT_FIGHT_COUNT,
    FIGHT_COUNT_RANGE,
    FightBuilder,
    FightOptions,
)
from glitchpress.compiler.cli import campaign_options, options
from glitchpress.compiler.cli.output import create_context, print_report
from glitchpress.compiler.cli.progress import show_activity
from glitchpress.compiler.games.registry import get_fight_simulator

_SIMULATOR = get_fight_simulator()


@click.command("fight", epilog='Example: glitchpress fight "3x Plastic Rat" "Fridge Wight"')
@click.argument("enemies", nargs=-1, required=True, metavar="ENEMY...")
@click.option(
    "--players",
    type=click.IntRange(1, _SIMULATOR.max_player_count),
    help=f"The size of the party. Default: {_SIMULATOR.default_player_count}, "
    "or one for each --class.",
)
@click.option("--class", "classes", multiple=True, help="A class in the party; repeat for each.")
@click.option(
    "--xp", type=click.IntRange(min=0), default=0, help="Each character's XP, with gear to match."
)
@click.option(
    "--fights",
    type=click.IntRange(FIGHT_COUNT_RANGE.minimum, FIGHT_COUNT_RANGE.maximum),
    default=DEFAULT_FIGHT_COUNT,
    show_default=True,
    help="How many times to play it.",
)
@click.option("--source", "sources", multiple=True, type=click.Path(), help="A pack of your own.")
@campaign_options.campaign
@options.seed
@options.as_json
def command(sources: tuple[str, ...], as_json: bool, **values: Any) -> None:
    """Simulate a Glitch Haven encounter.

    Quote a name of several words, or join it with hyphens: 3x elite-plastic-rat.
    """
    fight_options = FightOptions(**values)
    library = campaign_options.open_campaign_library(sources, values["campaign"])
    with show_activity("Simulating"):
        report = FightBuilder().build_report(library, fight_options, create_context())
    print_report(report, as_json)
