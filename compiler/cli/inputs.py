"""Track the files that a command reads, which it must not overwrite."""

from pathlib import Path
from typing import Any

import click


def get_input_paths(context: click.Context | None = None) -> list[Path]:
    """Return the mutable list of input files of `context`, by default the current one."""
    paths: list[Path] = (context or click.get_current_context()).meta.setdefault("inputs", [])
    return paths


class InputFile(click.Path):
    """Convert an argument to the Path of an existing file, and record it as an input."""

    def __init__(self) -> None:
        super().__init__(exists=True, dir_okay=False, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        """Return the validated path."""
        path: Any = super().convert(value, param, ctx)
        get_input_paths(ctx).append(path)
        return path
