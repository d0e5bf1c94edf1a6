"""Run builders, and print their results, progress and warnings."""

import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any
lazy import json

import click

from glitchpress.compiler.builders.base import (
    Artifact,
    BuildContext,
    Builder,
    Report,
    ReportBuilder,
)
from glitchpress.compiler.builders.batches import MIN_BATCH_SIZE
from glitchpress.compiler.cli.inputs import get_input_paths
from glitchpress.compiler.cli.progress import show_activity, track_progress
from glitchpress.schemas.control_sequences import remove_control_sequences
from glitchpress.schemas.diagnostics import get_display_path
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.builders.writer import write_artifacts
lazy from glitchpress.compiler.process_pool import ProcessPool


def _print_warning(message: str) -> None:
    click.echo(remove_control_sequences(f"warning: {message}"), err=True)


def create_context(output_path: Path | None = None, pool: Any = None) -> BuildContext:
    """Return a context that prints progress and warnings to standard error."""
    return BuildContext(
        output_path=output_path,
        pool=pool,
        track_progress=track_progress,
        report_warning=_print_warning,
    )


def open_batch_pool(item_count: int) -> AbstractContextManager[Any]:
    """Return a context manager for a ProcessPool, or for None if the items are one batch."""
    return ProcessPool() if item_count >= 2 * MIN_BATCH_SIZE else nullcontext()


def save_artifacts(artifacts: Sequence[Artifact], *, force: bool = False) -> None:
    """Write `artifacts` as the command's `-o` and `--force` allow, and print what was written."""
    context = click.get_current_context()
    write_artifacts(
        artifacts,
        get_input_paths(),
        named_path=context.params.get("output"),
        force=force or context.meta.get("force", False),
    )
    for artifact in artifacts:
        if artifact.is_reported:
            summary = f" ({artifact.summary})" if artifact.summary else ""
            instructions = f"\n  {artifact.instructions}" if artifact.instructions else ""
            message = f"Wrote {get_display_path(artifact.path)}{summary}{instructions}"
            click.echo(remove_control_sequences(message))


def run_builder[Options](
    builder: Builder[Options],
    library: Library,
    options: Options,
    output_path: Path | None,
    *,
    pool: Any = None,
) -> None:
    """Build the artifacts that `options` describes, and save them."""
    context = create_context(output_path, pool)
    with show_activity("Building"):
        artifacts = builder.build_artifacts(library, options, context)
    save_artifacts(artifacts)


def print_json(data: Any) -> None:
    """Print `data` as indented JSON, in ASCII if a pipe's reader might assume another encoding."""
    click.echo(json.dumps(data, indent=2, ensure_ascii=not sys.stdout.isatty()))


def print_json_report[Options](
    builder: ReportBuilder[Options], library: Library, options: Options, *, pool: Any = None
) -> None:
    """Build the report that `options` describes, and print its data."""
    with show_activity("Building"):
        report = builder.build_report(library, options, create_context(pool=pool))
    print_json(report.data)


def print_report(report: Report, as_json: bool) -> None:
    """Print the data of `report` if `as_json` is set, else its text."""
    text = remove_control_sequences(report.text)  # file names are not cleaned by loading
    if as_json:
        print_json(report.data)
    elif report.has_header:
        header, separator, body = text.partition("\n")
        click.echo(click.style(header, bold=True) + separator + body)
    else:
        click.echo(text)
