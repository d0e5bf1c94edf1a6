"""Define `glitchpress character`."""

from pathlib import Path
from typing import Any

import click

from glitchpress.compiler.cli import campaign_options, options
from glitchpress.compiler.cli.delegation import run_delegating_builder


@click.command("character", epilog="Example: glitchpress character --count 4 --xp 10")
@options.sources
@options.seed
@options.count
@click.option("--class", "classes", multiple=True, help="A class; repeat it to name a party.")
@click.option("--starters", is_flag=True, help="One of each class in the starter set.")
@click.option(
    "--xp", type=click.IntRange(min=0), default=0, help="XP, with upgrades and gear to match."
)
@campaign_options.campaign
@options.paper
@options.font
@options.output
@options.as_json
def command(sources: tuple[str, ...], output: Path | None, as_json: bool, **values: Any) -> None:
    """Roll characters that are ready to play. Several make a party with different roles.

    For the zine's game, give glitch-sequence as the SOURCE.
    """
    library = campaign_options.open_campaign_library(sources, values["campaign"])
    values = {"sources": sources, **values}
    run_delegating_builder(library, "character", values, output, as_json)
