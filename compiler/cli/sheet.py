"""Define `glitchpress sheet`."""

from pathlib import Path
from typing import Any

import click

from glitchpress.compiler.builders.sheet import SheetBuilder, SheetOptions
from glitchpress.compiler.cli import campaign_options, options
from glitchpress.compiler.cli.output import run_builder


@click.command("sheet", epilog="Example: glitchpress sheet haven --seed kettle")
@click.argument("name")
@options.sources
@click.option("--seed", help="Fill the haven sheet with a haven rolled from this seed.")
@campaign_options.campaign
@options.paper
@options.font
@options.output
def command(sources: tuple[str, ...], output: Path | None, **values: Any) -> None:
    """Print a sheet. NAME is gm-screen, reference, character, haven, crafting, map or plans.

    With glitch-sequence as the SOURCE, it is character or reference.
    """
    library = campaign_options.open_campaign_library(sources, values["campaign"])
    run_builder(SheetBuilder(), library, SheetOptions(sources=sources, **values), output)
