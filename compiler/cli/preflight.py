"""Define `glitchpress preflight`."""

from typing import Any

import click

from glitchpress.compiler.builders.preflight import PreflightOptions, build_preflight_report
from glitchpress.compiler.cli import options
from glitchpress.compiler.cli.output import print_report
from glitchpress.compiler.cli.progress import show_activity
from glitchpress.compiler.pdf.printers import load_printers
from glitchpress.schemas.control_sequences import remove_control_sequences
from glitchpress.schemas.diagnostics import ContentError, get_display_path


@click.command("preflight", epilog="Example: glitchpress preflight output/book.pdf --for lulu")
@click.argument("file", type=options.INPUT_FILE)
@click.option(
    "--for",
    "printer",
    type=options.create_choice(load_printers()),
    required=True,
    help="The printer whose rules apply.",
)
@click.option(
    "--cover/--no-cover",
    default=None,
    help="Check it as a wrap-around cover. Default: if it is one page, wider than tall.",
)
@click.option(
    "--stapled/--glued",
    default=None,
    help="The binding. Default: stapled if it is too thin to glue and the printer staples.",
)
@options.as_json
def command(as_json: bool, **values: Any) -> None:
    """Check a PDF's bleed, fonts, colour, ink, images, margins and page count."""
    preflight_options = PreflightOptions(**values)
    try:
        with show_activity("Checking"):
            report = build_preflight_report(preflight_options)
    except ContentError as error:
        message = f"{get_display_path(preflight_options.file)}: {error}"
        click.echo(remove_control_sequences(message), err=True)
        raise click.exceptions.Exit(1) from None
    print_report(report, as_json)
    if report.data:
        raise click.exceptions.Exit(1)
