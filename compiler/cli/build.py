"""Define `glitchpress build`."""

from pathlib import Path

import click

from glitchpress.compiler.builders.pack import PackOptions, build_packs
from glitchpress.compiler.builders.publications import PANGO_ENTRIES, list_publications
from glitchpress.compiler.cli import options
from glitchpress.compiler.cli.output import create_context, save_artifacts
from glitchpress.compiler.cli.progress import show_activity
from glitchpress.compiler.loading.bundled import HAVEN, SEQUENCE
from glitchpress.compiler.loading.sources import group_sources
from glitchpress.compiler.pdf.weasy.native_libraries import MissingPangoError
from glitchpress.compiler.process_pool import ProcessPool
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library


def _describe_skipped_entries(libraries: list[Library]) -> list[str]:
    return [
        f"skipped the {entry} of {library.title}."
        for library in libraries
        for entry in list_publications(library)
        if entry in PANGO_ENTRIES
    ]


@click.command("build", epilog="Example: glitchpress build my-game -o print --paper letter")
@options.sources
@options.output_directory
@options.paper
def command(sources: tuple[str, ...], output: Path | None, paper: str) -> None:
    """Make everything that each pack publishes. By default, both bundled games."""
    groups = group_sources(sources or options.get_default_sources(HAVEN, SEQUENCE))
    libraries = [options.open_library(group, print_warnings=True) for group in groups]
    pack_options = PackOptions(paper=paper)
    with ProcessPool() as pool:
        context = create_context(output, pool)
        try:
            with show_activity("Building"):
                artifacts = build_packs(libraries, pack_options, context)
        except MissingPangoError as error:
            save_artifacts(build_packs(libraries, pack_options, context, PANGO_ENTRIES))
            raise ContentError(*_describe_skipped_entries(libraries), *error.problems) from None
    save_artifacts(artifacts)
