"""Define `glitchpress zine`."""

from pathlib import Path
from typing import Any

import click

from glitchpress.compiler.builders.editions import BOOK_PRINTERS
from glitchpress.compiler.builders.zine import MAX_ZINE_PAGES, ZINE_FOLDS, ZineBuilder, ZineOptions
from glitchpress.compiler.cli import editions, options
from glitchpress.compiler.cli.metadata_options import metadata_options
from glitchpress.compiler.cli.output import run_builder
from glitchpress.compiler.loading.bundled import SEQUENCE


@click.command("zine", epilog="Example: glitchpress zine my-game.md --fold booklet --paper letter")
@options.sources
@options.output
@click.option(
    "--fold",
    type=options.create_choice(ZINE_FOLDS),
    help="Eight panels on one sheet, sheets to staple, or pages in reading order.  [default: mini]",
)
@click.option(
    "--pages",
    type=click.IntRange(1, MAX_ZINE_PAGES),
    metavar="N",
    help="Fit the text to N pages, covers included: a booklet if N is a multiple of 4.",
)
@options.paper
@editions.flip
@click.option(
    "--edition",
    "--for",
    "edition",
    type=options.create_choice(BOOK_PRINTERS),
    help="Make the files for a print service: A5, or half Letter with --paper letter.",
)
@editions.spine
@editions.icc
@metadata_options
def command(sources: tuple[str, ...], output: Path | None, **values: Any) -> None:
    """Typeset a zine from a pack, Markdown or Word files, or text with ::Headings::."""
    zine_options = ZineOptions(**values)
    library = options.open_library(sources, SEQUENCE, print_warnings=True)
    run_builder(ZineBuilder(), library, zine_options, output)
