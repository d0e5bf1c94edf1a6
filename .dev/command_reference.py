"""Generate docs/commands.md from the commands' help text."""

from collections.abc import Iterator
from pathlib import Path

import click

from glitchpress.compiler.cli import game_rolls
from glitchpress.compiler.cli.main import COMMANDS, cli

PAGE = Path(__file__).parents[1] / "docs/commands.md"

INTRODUCTION = """# Commands

A `SOURCE` is a [bundled pack's name](glossary.md#the-bundled-games), a pack's directory, or
[documents and spreadsheets](sources.md). With none, a command uses the pack in the working
directory, or else the bundled game that fits.

`-o` names the [output file](output.md), and its extension selects the format. The exit status is 0
for success, 1 for invalid content or a failed read or write, and 2 for invalid arguments.

For completion in the shell, add one line to its start-up file:

| Shell | Line |
| --- | --- |
| bash | `eval "$(_GLITCHPRESS_COMPLETE=bash_source glitchpress)"` |
| zsh | `eval "$(_GLITCHPRESS_COMPLETE=zsh_source glitchpress)"` |
| fish | `_GLITCHPRESS_COMPLETE=fish_source glitchpress \\| source` |
"""


def render_sections(name: str, command: click.Command) -> Iterator[str]:
    context = click.Context(
        command, info_name=f"glitchpress {name}", terminal_width=96, **cli.context_settings
    )
    yield f"\n{'#' * (2 + name.count(' '))} {name}\n\n```text\n{command.get_help(context)}\n```\n"
    subcommands = dict(getattr(command, "commands", {}))
    if name == "roll":
        subcommands = {
            word: getattr(game_rolls, f"roll_{word}") for word in ("check", "pool", "contest")
        }
    for word, subcommand in subcommands.items():
        yield from render_sections(f"{name} {word}", subcommand)


def render_reference() -> str:
    root = click.Context(cli)
    parts = (
        part for name in COMMANDS for part in render_sections(name, cli.get_command(root, name))
    )
    return INTRODUCTION + "".join(parts)


if __name__ == "__main__":
    PAGE.write_text(render_reference(), "utf-8")
