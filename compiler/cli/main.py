"""Define the `glitchpress` command, which imports a subcommand only when it is called."""

import atexit
import io
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from glitchpress.compiler.cli.lazy_imports import defer_dependency_imports
from glitchpress.compiler.garbage_collector import tune_garbage_collector
from glitchpress.schemas.diagnostics import ContentError, MissingGlyphError, RequestError
from glitchpress.schemas.suggestions import format_suggestion
lazy from glitchpress.compiler.cli.inputs import get_input_paths
lazy from glitchpress.compiler.loading.validation.missing_glyphs import diagnose_missing_glyph
lazy from glitchpress.schemas.control_sequences import remove_control_sequences

# Each name is a module in this package that exports `command`. The summaries are here so that
# --help imports none of those modules.
COMMANDS = {
    "build": "Make everything that a pack publishes.",
    "check": "List every problem in a pack or manuscript.",
    "book": "Typeset a book for screen, home printer or press.",
    "zine": "Typeset a zine to fold or staple.",
    "cards": "Print a deck of cards.",
    "site": "Build a static website.",
    "preview": "Show the pages in a browser while you edit.",
    "mission": "Roll a one-sheet mission or adventure.",
    "campaign": "Keep a party, a haven and a story across missions.",
    "roll": "Roll dice, a check or a table.",
    "generate": "Run a pack's generator.",
    "character": "Roll characters that are ready to play.",
    "sheet": "Print a GM screen, a reference or a blank sheet.",
    "odds": "Compute exact probabilities.",
    "fight": "Simulate a Glitch Haven encounter.",
    "list": "List records, roll tables or generators.",
    "new": "Start a pack of your own.",
    "preflight": "Check a PDF against a printer's rules.",
}


class LazyGroup(click.Group):
    """Import subcommands on demand, and convert their exceptions to messages and exit codes."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        """Return the subcommand names, in the order of COMMANDS."""
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Import the subcommand `cmd_name`, or fail with a suggestion."""
        if cmd_name in COMMANDS:
            command: click.Command = import_module(f"{__spec__.parent}.{cmd_name}").command
            return command
        if not ctx.resilient_parsing:
            ctx.fail(f"There is no command '{cmd_name}'.{format_suggestion(cmd_name, COMMANDS)}")
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Write the summaries from COMMANDS."""
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        """Run the subcommand. Exit with 2 on a wrong call, and 1 on a content or I/O error."""
        try:
            return super().invoke(ctx)
        except RequestError as error:
            raise click.UsageError(remove_control_sequences(str(error))) from None
        except ContentError as error:
            message = str(error)
        except MissingGlyphError as error:
            message = str(diagnose_missing_glyph(error.character, get_input_paths(ctx)))
        except BrokenPipeError:
            raise  # click exits without a message
        except OSError as error:
            message = (
                f"{error.filename}: error: {error.strerror}."
                if error.filename
                else f"error: {error}"
            )
        click.echo(remove_control_sequences(message), err=True)
        raise click.exceptions.Exit(1)


@click.group(
    cls=LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Example: glitchpress mission --players 3",
)
@click.version_option(package_name="glitchpress", prog_name="glitchpress")
def cli() -> None:
    """Publish tabletop role-playing games: books, zines, cards, missions and a website."""


def _handle_interrupt(*_: object) -> None:
    """Raise KeyboardInterrupt, and hide the traceback if a C extension converts its type."""
    sys.excepthook = lambda *_: click.echo("\nAborted!", err=True)
    raise KeyboardInterrupt


def _exit_without_teardown(exit_code: int) -> None:
    """Run the exit handlers and end the process, without the time to free every object."""
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        if stream:
            with suppress(OSError):  # click has already flushed, and reported a failure
                stream.flush()
    os._exit(exit_code)


def main() -> None:
    """Configure the process and run the command line."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _handle_interrupt)
    tune_garbage_collector()
    defer_dependency_imports()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # On Windows, click would expand `*`, `~` and `%` in every argument, including a seed.
    try:
        cli(prog_name="glitchpress", windows_expand_args=False)
    except SystemExit as exit_request:
        if isinstance(exit_request.code, int):
            _exit_without_teardown(exit_request.code)
        raise
