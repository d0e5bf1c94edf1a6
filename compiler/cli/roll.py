"""Define `glitchpress roll`."""

import shutil
from pathlib import Path
from typing import Any

import click

from glitchpress.compiler.builders.command_line import format_command_line
from glitchpress.compiler.builders.roll import (
    RollBuilder,
    RollOptions,
    RollResults,
    roll_results,
)
from glitchpress.compiler.cli import options
from glitchpress.compiler.cli.effect_options import effect_options, parse_effect_arguments
from glitchpress.compiler.cli.output import create_context, print_json, run_builder
from glitchpress.compiler.cli.roll_arguments import RollCommand, split_subject
from glitchpress.compiler.views.slips import (
    Slip,
    collect_credits,
    collect_mark_notes,
    format_text_lines,
)
from glitchpress.generators.dice import is_dice
from glitchpress.schemas.library import Library

_MAX_LINE_WIDTH = 100
_MIN_TEXT_WIDTH = 20
_COLUMN_GAP = "  "


def _format_slip(slip: Slip, roll_width: int, text_width: int) -> str:
    """Return the roll and the wrapped text, with a bold first line if there are several."""
    first_line, *other_lines = list(format_text_lines(slip, text_width)) or [""]
    heading = f"{slip.roll_text:>{roll_width}}{_COLUMN_GAP}{first_line}"
    if not other_lines:
        return heading
    indent = " " * roll_width + _COLUMN_GAP
    return f"\n{indent}".join([click.style(heading, bold=True), *other_lines])


def _print_results(results: RollResults, library: Library | None) -> None:
    for warning in results.warnings:
        click.echo(warning, err=True)
    slips = results.slips
    roll_width = max(3, *(len(slip.roll_text) for slip in slips))
    line_width = min(_MAX_LINE_WIDTH, shutil.get_terminal_size().columns)
    text_width = max(_MIN_TEXT_WIDTH, line_width - roll_width - len(_COLUMN_GAP))
    # A large batch repeats few distinct slips, so each is wrapped once.
    text_by_slip = {slip: _format_slip(slip, roll_width, text_width) for slip in set(slips)}
    table_labels = dict.fromkeys(f"{slip.label} ({slip.die})" for slip in slips if slip.label)
    notes = collect_mark_notes(library, slips) if library else []
    footer = "\n".join(
        [*notes, *collect_credits(slips), f"Again: {format_command_line(*results.arguments)}"]
    )
    sections = [", ".join(table_labels), *(text_by_slip[slip] for slip in slips), footer]
    is_multiline = any("\n" in text for text in text_by_slip.values())
    click.echo(("\n\n" if is_multiline else "\n").join(filter(None, sections)))


def _open_library(roll_options: RollOptions) -> Library:
    sources = (roll_options.what,) if roll_options.is_table_file else roll_options.sources
    return options.open_library(sources or ())


@click.command(
    "roll",
    cls=RollCommand,
    epilog="Example: glitchpress roll loot --count 3 --unique -o loot.pdf",
)
@click.argument("what")
@options.sources
@options.seed
@options.count
@click.option("--unique", is_flag=True, help="Draw from a table without repeats.")
@click.option(
    "--per-column/--no-per-column",
    default=None,
    help="Roll each column separately, or one row. Default: as the text above the table says.",
)
@click.option("--modifier", type=int, metavar="N", help="Add N to the roll on a table.")
@effect_options
@options.create_output_option(
    "Write slips (.pdf), notes (.md), or the table for Foundry VTT (.json)."
)
@options.paper
@options.font
@options.as_json
def command(
    what: str,
    sources: tuple[str, ...],
    seed: str | None,
    count: int,
    unique: bool,
    per_column: bool | None,
    modifier: int | None,
    output: Path | None,
    paper: str,
    font: Path | None,
    as_json: bool,
    **effect_values: Any,
) -> None:
    """Roll dice (2d6+1, d66, 4d6d1, 4dF), a table, or a CSV or JSON file of one.

    Glitch Haven has loot, mutation, essence and event; `glitchpress list tables` shows the rest.
    `roll check`, `roll pool` and `roll contest` each have their own --help.
    """
    what, arguments = split_subject((what, *sources))
    roll_options = RollOptions(
        what=what,
        seed=seed,
        count=count,
        unique=unique,
        per_column=per_column,
        modifier=modifier,
        paper=paper,
        font=font,
        **parse_effect_arguments(what, arguments, effect_values),
    )
    if output:
        run_builder(RollBuilder(), _open_library(roll_options), roll_options, output)
        return
    is_plain_dice = is_dice(what) and not roll_options.sources
    library = None if is_plain_dice else _open_library(roll_options)
    if as_json:
        print_json(RollBuilder().build_report(library, roll_options, create_context()).data)
    else:
        _print_results(roll_results(library, roll_options), library)
