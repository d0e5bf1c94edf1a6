"""Define `glitchpress book`."""

from pathlib import Path
from typing import Any

import click

from glitchpress.compiler.book.trim_sizes import DEFAULT_BOOK_SIZE
from glitchpress.compiler.builders.book import (
    BOOK_EDITIONS,
    DEFAULT_EDITION,
    BookBuilder,
    BookOptions,
)
from glitchpress.compiler.cli import editions, options
from glitchpress.compiler.cli.metadata_options import metadata_options
from glitchpress.compiler.cli.output import run_builder
from glitchpress.compiler.process_pool import ProcessPool
from glitchpress.compiler.views.paper import BOOK_SIZES, PAPER_SIZES


@click.command("book", epilog="Example: glitchpress book my-game.md --edition lulu --size 6x9")
@options.sources
@options.output
@click.option(
    "--edition",
    type=options.create_choice(BOOK_EDITIONS),
    default=DEFAULT_EDITION,
    show_default=True,
    help="What it is for.",
)
@click.option(
    "--size",
    metavar="SIZE",
    help=f"The trimmed page: {', '.join(BOOK_SIZES)}, or any size such as 5.5x8.5in or 170x240mm."
    f"  [default: the `size` setting, or {DEFAULT_BOOK_SIZE}]",
)
@click.option(
    "--paper",
    type=options.create_choice(PAPER_SIZES),
    help="A booklet's sheets, each side two pages; or the page of a home edition with no --size.",
)
@click.option(
    "--css", type=options.INPUT_FILE, multiple=True, help="A stylesheet to apply after the theme."
)
@click.option("--spreads", is_flag=True, help="Join each pair of facing pages into one page.")
@click.option(
    "--report",
    is_flag=True,
    help="List thin pages, split tables, low-resolution images and shrunk type.",
)
@click.option(
    "--retail",
    is_flag=True,
    help="Omit design notes and marks such as †, and list the marked additions in an appendix.",
)
@editions.flip
@editions.spine
@editions.icc
@metadata_options
def command(sources: tuple[str, ...], output: Path | None, **values: Any) -> None:
    """Set a book from a pack, or from Markdown: one file, several, or a directory."""
    book_options = BookOptions(**values)
    library = options.open_library(sources, print_warnings=True)
    with ProcessPool() as pool:
        run_builder(BookBuilder(), library, book_options, output, pool=pool)
