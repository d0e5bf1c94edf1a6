"""Parse the arguments of `roll`, where dice may contain spaces and options may come first."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import Any

import click

from glitchpress.compiler.builders.roll import normalize_dice_expression
from glitchpress.generators.dice import is_dice
lazy from glitchpress.compiler.cli.game_rolls import roll_check, roll_contest, roll_pool

# The lambdas defer the import until a subcommand is named.
_SUBCOMMAND_LOADERS: dict[str, Callable[[], click.Command]] = {
    "check": lambda: roll_check,
    "pool": lambda: roll_pool,
    "contest": lambda: roll_contest,
}
_MAX_FRAGMENT_COUNT = 100
# Arguments that can only continue dice, so that `2d6 +` is reported as dice and not as a file.
_OPERATOR_PATTERN = re.compile(r"[-+−*×/\d\s]+")


def split_subject(arguments: Sequence[str]) -> tuple[str, tuple[str, ...]]:
    """Return what to roll and the remaining arguments. Only dice can span several arguments."""
    counts = range(min(len(arguments), _MAX_FRAGMENT_COUNT), 1, -1)
    count = next((count for count in counts if is_dice(" ".join(arguments[:count]))), 1)
    if normalize_dice_expression(" ".join(arguments[:count])):
        count += len(list(takewhile(_OPERATOR_PATTERN.fullmatch, arguments[count:])))
    return " ".join(arguments[:count]), tuple(arguments[count:])


def _is_negative_term(argument: str) -> bool:
    return argument.startswith("-") and (argument[1:2].isdigit() or is_dice(argument))


def _find_positional_indexes(command: click.Command, args: Sequence[str]) -> Iterator[int]:
    """Yield the index of each of `args` that is neither an option nor an option's value."""
    options_with_values = set()
    for parameter in command.params:
        if isinstance(parameter, click.Option) and not parameter.is_flag:
            options_with_values.update(parameter.opts)
    indexed_args = enumerate(args)
    for index, argument in indexed_args:
        if argument in options_with_values:
            next(indexed_args, None)
        elif not argument.startswith("-") or _is_negative_term(argument):
            yield index


def _find_subcommand(args: list[str]) -> tuple[click.Command, list[str]] | None:
    """Return the subcommand that the first positional argument names, and the other `args`."""
    lowercase_args = [argument.lower() for argument in args]
    for name, load_subcommand in _SUBCOMMAND_LOADERS.items():
        if name not in lowercase_args:
            continue
        subcommand = load_subcommand()
        index = next(_find_positional_indexes(subcommand, args), None)
        if index is not None and lowercase_args[index] == name:
            return subcommand, [*args[:index], *args[index + 1 :]]
    return None


class RollCommand(click.Command):
    """Dispatch to a game's subcommands, and accept negative terms in dice."""

    def make_context(
        self,
        info_name: str | None,
        args: list[str],
        parent: click.Context | None = None,
        **extra: Any,
    ) -> click.Context:
        """Parse `args` for the subcommand that they name, or else for this command."""
        if match := _find_subcommand(args):
            subcommand, remaining_args = match
            name = f"{info_name} {subcommand.name}"
            return subcommand.make_context(name, remaining_args, parent, **extra)
        escaped_args = list(args)
        for index in _find_positional_indexes(self, args):
            # With a hyphen, click would parse the -1 of `2d6 -1` as an option.
            if _is_negative_term(args[index]):
                escaped_args[index] = f"−{args[index][1:]}"
        return super().make_context(info_name, escaped_args, parent, **extra)
