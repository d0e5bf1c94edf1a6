"""Define `glitchpress site`."""

from pathlib import Path
from typing import Any

import click

from glitchpress.compiler.builders.site import SiteBuilder, SiteOptions
from glitchpress.compiler.cli import options
from glitchpress.compiler.cli.metadata_options import metadata_options
from glitchpress.compiler.cli.output import run_builder
from glitchpress.compiler.process_pool import ProcessPool


@click.command("site", epilog="Example: glitchpress site my-game -o public")
@options.sources
@options.output_directory
@click.option("--no-downloads", is_flag=True, help="Build no PDFs, which is much faster.")
@options.paper
@metadata_options
def command(sources: tuple[str, ...], output: Path | None, **values: Any) -> None:
    """Build a static website from a pack or a manuscript, with search and PDFs to download."""
    site_options = SiteOptions(**values)
    library = options.open_library(sources, print_warnings=True)
    with ProcessPool() as pool:
        run_builder(SiteBuilder(), library, site_options, output, pool=pool)
