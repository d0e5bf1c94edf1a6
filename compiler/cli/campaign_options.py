"""Define `--campaign`, and load the packs that a campaign file names."""

from pathlib import Path

import click

from glitchpress.compiler.cli import options
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.builders.campaign_sources import read_campaign_sources

campaign = click.option(
    "--campaign", type=options.INPUT_FILE, help="Use this campaign's party, haven and story."
)


def open_campaign_library(sources: tuple[str, ...], campaign_path: Path | None) -> Library:
    """Load `sources`, or else those of the campaign, or else the default ones."""
    if campaign_path and not sources:
        sources = read_campaign_sources(campaign_path)
    return options.open_library(sources)
