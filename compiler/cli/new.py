"""Define `glitchpress new`."""

from typing import Any

import click

from glitchpress.compiler.builders.scaffold import ScaffoldOptions, build_scaffold
from glitchpress.compiler.cli import options
from glitchpress.compiler.cli.output import save_artifacts
from glitchpress.compiler.loading.bundled import find_bundled_packs
from glitchpress.schemas.control_sequences import remove_control_sequences


@click.command("new", epilog="Example: glitchpress new my-game")
@click.argument("directory", metavar="DIR", type=options.OUTPUT_DIRECTORY)
@click.option(
    "--extends",
    type=options.create_choice(find_bundled_packs()),
    help="Start a pack that extends this bundled pack.",
)
@click.option("--schemas", is_flag=True, help="Only refresh an existing pack's editor schemas.")
@click.option("--force", is_flag=True, help="Overwrite files in DIR that have the same names.")
def command(**values: Any) -> None:
    """Write a new pack into DIR: a small working game, or an extension of a bundled one."""
    scaffold = build_scaffold(ScaffoldOptions(**values))
    save_artifacts(scaffold.artifacts, force=values["force"])
    click.echo(remove_control_sequences(scaffold.message))
