"""Define `glitchpress generate`."""

import shutil
from pathlib import Path
from typing import Any

import click

from glitchpress.compiler.builders.command_line import format_command_line
from glitchpress.compiler.builders.generate import (
    GenerateBuilder,
    GenerateOptions,
    build_result_views,
    list_footer_notes,
)
from glitchpress.compiler.cli import options
from glitchpress.compiler.cli.output import (
    create_context,
    open_batch_pool,
    print_json_report,
    run_builder,
)
from glitchpress.compiler.cli.progress import show_activity
from glitchpress.compiler.views.result_text import list_text_lines
from glitchpress.schemas.library import Library

_MIN_LINE_WIDTH, _MAX_LINE_WIDTH = 20, 100


def _print_results(library: Library, generate_options: GenerateOptions) -> None:
    with show_activity("Generating"):
        views = build_result_views(library, generate_options, create_context())
    width = max(_MIN_LINE_WIDTH, min(_MAX_LINE_WIDTH, shutil.get_terminal_size().columns))
    blocks = [
        "\n".join(
            click.style(line, bold=True) if is_title else line
            for line, is_title in list_text_lines(view, width)
        )
        for view in views
    ]
    footer = list_footer_notes(library, views)
    if any(view.plans for view in views):
        footer.append("For the map, add -o FILE.pdf.")
    footer.append(f"Again: {format_command_line(*generate_options.list_arguments(library))}")
    click.echo("\n\n".join([*blocks, "\n".join(footer)]))


@click.command("generate", epilog="Example: glitchpress generate inn my-game --count 4 -o inns.pdf")
@click.argument("generator", metavar="ID")
@options.sources
@options.seed
@options.count
@click.option(
    "--reroll",
    "rerolls",
    metavar="FIELD",
    multiple=True,
    help="Change one field, such as keeper.name or rooms#3; repeat for more. Needs --seed.",
)
@click.option("--battle-map", is_flag=True, help="Print the players' map at one inch a square.")
@options.create_output_option(
    "A .pdf or .md file, or the players' map as .png, .svg or .dd2vtt. Default: the terminal."
)
@options.paper
@options.font
@options.as_json
def command(sources: tuple[str, ...], output: Path | None, as_json: bool, **values: Any) -> None:
    """Run one of a pack's generators. `glitchpress list generators PACK` shows their ids."""
    generate_options = GenerateOptions(sources=sources, **values)
    library = options.open_library(sources)
    if as_json:
        print_json_report(GenerateBuilder(), library, generate_options)
    elif output or generate_options.battle_map:
        with open_batch_pool(generate_options.count) as pool:
            run_builder(GenerateBuilder(), library, generate_options, output, pool=pool)
    else:
        _print_results(library, generate_options)
