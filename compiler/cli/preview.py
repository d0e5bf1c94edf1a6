"""Define `glitchpress preview`."""

import webbrowser
from collections.abc import Sequence
from threading import Thread
from typing import Any

import click

from glitchpress.compiler.builders.book import BookOptions
from glitchpress.compiler.cli import options
from glitchpress.compiler.cli.metadata_options import metadata_options
from glitchpress.compiler.loading.bundled import HAVEN
from glitchpress.compiler.preview.options import DEFAULT_PORT, OUTPUT_TYPES, PreviewOptions
from glitchpress.schemas.diagnostics import Diagnostic
lazy from glitchpress.compiler.preview.session import run_preview


class _DiagnosticPrinter:
    """Print diagnostics when they differ from the previous ones."""

    def __init__(self) -> None:
        self._previous: Sequence[Diagnostic] = []

    def __call__(self, diagnostics: Sequence[Diagnostic]) -> None:
        if diagnostics != self._previous:
            click.echo("\n".join(map(str, diagnostics)) or "No problems.", err=True)
        self._previous = diagnostics


@click.command("preview", epilog="Example: glitchpress preview my-game --show cards")
@options.sources
@click.option(
    "--show",
    type=options.create_choice(OUTPUT_TYPES),
    help="The first output to show.  [default: the first that the source publishes]",
)
@click.option("--zine", is_flag=True, help="The same as --show zine.")
@click.option("--size", metavar="SIZE", help="The book's trimmed page, as for `book`.")
@click.option("--css", type=options.INPUT_FILE, multiple=True, help="A stylesheet for the book.")
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"Default: {DEFAULT_PORT}, or the next free one."
)
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@metadata_options
def command(
    sources: tuple[str, ...],
    show: str | None,
    zine: bool,
    port: int | None,
    no_open: bool,
    **values: Any,
) -> None:
    """Show a book, zine, cards or a mission in your browser, and update it as you save."""
    if zine and show not in (None, "zine"):
        raise click.UsageError(f"--zine contradicts --show {show}. Omit one of them.")

    def report_url(url: str) -> None:
        click.echo(f"Previewing at {url} as you save. Press Ctrl-C to stop.")
        if not no_open:
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    sources = sources or options.get_default_sources(HAVEN)
    preview_options = PreviewOptions(sources, BookOptions(**values), "zine" if zine else show, port)
    run_preview(preview_options, report_url, _DiagnosticPrinter())
