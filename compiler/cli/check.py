"""Define `glitchpress check`."""

import click

from glitchpress.compiler.builders.check import check_sources
from glitchpress.compiler.cli import options
from glitchpress.compiler.cli.output import print_report
from glitchpress.compiler.cli.progress import show_activity
from glitchpress.compiler.loading.bundled import HAVEN, SEQUENCE


@click.command("check", epilog="Example: glitchpress check my-game --strict")
@options.sources
@click.option("--strict", is_flag=True, help="Exit with 1 on warnings too.")
@options.as_json
def command(sources: tuple[str, ...], strict: bool, as_json: bool) -> None:
    """List every problem in a pack or manuscript, with its file, line and column."""
    with show_activity("Checking"):
        report = check_sources(sources or options.get_default_sources(HAVEN, SEQUENCE))
    print_report(report, as_json)
    if any(strict or diagnostic["severity"] == "error" for diagnostic in report.data):
        raise click.exceptions.Exit(1)
