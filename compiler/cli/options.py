"""Define the arguments and options that several commands share, and load their sources."""

import os
import sys
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any
lazy from glob import glob

import click

from glitchpress.compiler.builders.base import parse_output_path
from glitchpress.compiler.builders.option_types import MAX_COUNT
from glitchpress.compiler.cli.inputs import InputFile, get_input_paths
from glitchpress.compiler.cli.progress import show_activity
from glitchpress.compiler.loading.bundled import HAVEN, SEQUENCE, SEQUENCE_PLUS, find_bundled_packs
from glitchpress.compiler.loading.source_reader import find_manifest
from glitchpress.compiler.views.paper import PAPER_SIZES
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.games.registry import load_library

type Decorator = Callable[[Callable[..., None]], Callable[..., None]]

INPUT_FILE = InputFile()
OUTPUT_DIRECTORY = click.Path(file_okay=False, path_type=Path)


def create_choice(choices: Iterable[str]) -> click.Choice[str]:
    """Return a click type that accepts one of `choices`, in any case."""
    return click.Choice(list(choices), case_sensitive=False)


def _expand_source(source: str) -> list[str]:
    """Expand `~` and wildcards, which Windows shells leave to the program."""
    if sys.platform != "win32" or os.path.lexists(source):
        return [source]
    pattern = os.path.expanduser(source)  # noqa: PTH111 (Path would drop a leading ./)
    return sorted(glob(pattern, recursive=True)) or [source]  # noqa: PTH207 (it may be absolute)


def _expand_sources(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> Any:
    return tuple(path for source in values for path in _expand_source(source))


sources = click.argument(
    "sources", nargs=-1, metavar="[SOURCE]...", type=click.Path(), callback=_expand_sources
)
paper = click.option(
    "--paper",
    type=create_choice(PAPER_SIZES),
    default="a4",
    show_default=True,
    help="The paper size.",
)
seed = click.option("--seed", help="Any word or number; the same seed gives the same result.")
count = click.option(
    "--count", type=click.IntRange(1, MAX_COUNT), default=1, help="The number of results."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, and write no file.")
font = click.option(
    "--font", type=INPUT_FILE, help="A TrueType font for characters that the bundled fonts lack."
)


def combine_options(*decorators: Decorator) -> Decorator:
    """Return one decorator that applies `decorators`, which --help lists in this order."""

    def add_options(command: Callable[..., None]) -> Callable[..., None]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return add_options


def _store_force(context: click.Context, _: click.Parameter, value: bool) -> None:
    context.meta["force"] = value  # `save_artifacts` reads it, so no command has to pass it on


force = click.option(
    "--force",
    is_flag=True,
    expose_value=False,
    callback=_store_force,
    help="Overwrite files that you edited, or that glitchpress did not write.",
)


def _reject_output_with_json(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def call_command(*arguments: Any, **values: Any) -> None:
        if values.get("as_json") and values["output"]:
            raise click.UsageError("--json prints its result. Omit -o, and redirect it with >.")
        command(*arguments, **values)

    return call_command


def create_output_option(description: str, *, is_directory: bool = False) -> Decorator:
    """Return `-o` with the help text `description`, followed by `--force`."""
    option = click.option(
        "-o",
        "--output",
        type=click.Path(file_okay=not is_directory),
        callback=lambda _context, _option, text: parse_output_path(text) if text else None,
        help=description,
    )
    return combine_options(option, force, _reject_output_with_json)


output = create_output_option("A file, or a directory that ends in /. Default: under output/.")
output_directory = create_output_option(
    "The directory to write to. Default: under output/.", is_directory=True
)


def get_default_sources(*bundled_names: str) -> tuple[str, ...]:
    """Return the working directory if it is a pack, else `bundled_names`."""
    return (".",) if find_manifest(Path()) else bundled_names


def open_library(
    sources: tuple[str, ...], default: str = HAVEN, *, print_warnings: bool = False
) -> Library:
    """Load `sources`, or else the default ones, and record their files as inputs."""
    with show_activity("Reading"):
        library = load_library(*(sources or get_default_sources(default)))
    get_input_paths().extend(library.source_files)
    if print_warnings:
        for warning in library.warnings:
            click.echo(warning, err=True)
    return library


def find_default_pack(kind: str) -> str:
    """Return the bundled pack for `kind`: Glitch Haven, unless only Glitch Sequence has it."""
    directories = (find_bundled_packs()[name] / "kinds" for name in (SEQUENCE, SEQUENCE_PLUS))
    sequence_kinds = {path.stem for item in directories for path in item.iterdir()} - {"rule"}
    return SEQUENCE_PLUS if kind.lower().removesuffix("s") in sequence_kinds else HAVEN
