"""Format the command that reproduces an output, for printing in its footer."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from glitchpress.schemas.diagnostics import RequestError

MAX_ARGUMENT_LENGTH = 250

_BARE_ARGUMENT_PATTERN = re.compile(r"[\w+=:./-]+")
# What sh, PowerShell or cmd.exe interprets inside double quotes, and spaces that layout collapses.
_UNPORTABLE_PATTERN = re.compile(r"""["“”„$`]|!(?! |$)|\\(?:\\|$)|  """)


def quote_argument(argument: str) -> str:
    """Quote `argument` for sh, PowerShell and cmd.exe or, if no quoting suits all, for sh."""
    if _BARE_ARGUMENT_PATTERN.fullmatch(argument):
        return argument
    if not _UNPORTABLE_PATTERN.search(argument):
        return f'"{argument}"'
    # Text layout collapses consecutive spaces. Empty quotes separate them; sh ignores those.
    return re.sub(" (?= )", " ''", shlex.quote(argument))


def format_options(**values: object) -> Iterator[str]:
    """Yield `--count 3 --unique` for `count=3, unique=True`. A tuple repeats its option."""
    for name, value in values.items():
        option = f"--{name.replace('_', '-')}"
        if value is True:
            yield option
        elif value is not None and value is not False:
            for item in value if isinstance(value, tuple) else (value,):
                yield from (option, str(item))


def format_command_line(*arguments: object, paper: str = "a4", font: Path | None = None) -> str:
    """Return the shell-quoted `glitchpress` command with `arguments`, `paper` and `font`."""
    if font and font.is_absolute():  # a footer must not reveal the user's directories
        font = Path(font.name)
    print_options = format_options(paper=None if paper == "a4" else paper, font=font)
    tokens = [str(token) for token in ("glitchpress", *arguments, *print_options)]
    if not all(token.isprintable() and len(token) <= MAX_ARGUMENT_LENGTH for token in tokens):
        raise RequestError(
            "This command is printed with its result, so its seed and paths may each have up to "
            f"{MAX_ARGUMENT_LENGTH} visible characters."
        )
    return " ".join(map(quote_argument, tokens))
