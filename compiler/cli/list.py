"""Define `glitchpress list`."""

from pathlib import Path

import click

from glitchpress.compiler.builders.listing import ListBuilder, ListOptions
from glitchpress.compiler.builders.naming import is_spreadsheet_name
from glitchpress.compiler.cli import options
from glitchpress.compiler.cli.output import create_context, print_report


@click.command("list", epilog="Example: glitchpress list enemy")
@click.argument("kind")
@options.sources
@options.as_json
def command(kind: str, sources: tuple[str, ...], as_json: bool) -> None:
    """List the records of a KIND. KIND may also be tables, generators or kinds."""
    if is_spreadsheet_name(kind) and not sources:
        kind, sources = Path(kind).stem, (kind,)
    library = options.open_library(sources, options.find_default_pack(kind))
    report = ListBuilder().build_report(library, ListOptions(kind=kind), create_context())
    print_report(report, as_json)
