"""Validate and normalize the fields of a builder's options."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import fields
from os import PathLike
from pathlib import Path
from typing import Any, TypeIs
lazy from inspect import signature
lazy from reprlib import repr as format_value

from glitchpress.compiler.views.paper import PAPER_SIZES
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.suggestions import format_suggestion

MAX_COUNT = 10_000

# Takes an option's name and value. Returns the normalized value, or raises RequestError.
type OptionParser = Callable[[str, Any], Any]


def create_option_error(name: str, value: object, expected: str) -> RequestError:
    """Return the error for option `name`, whose `value` is not what `expected` describes."""
    return RequestError(f"Option '{name}' must be {expected}, not {format_value(value)}.")


def is_number(value: object) -> TypeIs[int | float]:
    """Return whether `value` is an int or a float, and not a bool."""
    return isinstance(value, int | float) and not isinstance(value, bool)


def parse_flag(name: str, value: object) -> bool:
    """Return `value` if it is a bool."""
    if not isinstance(value, bool):
        raise create_option_error(name, value, "True or False")
    return value


def parse_text(name: str, value: object) -> str:
    """Return `value` if it is a string."""
    if not isinstance(value, str):
        raise create_option_error(name, value, "a string")
    return value


def parse_seed(name: str, value: object) -> str:
    """Return `value` as a string, so that 7 is the same seed as `--seed 7`."""
    return str(value) if type(value) is int else parse_text(name, value)


def parse_path(name: str, value: object) -> Path:
    """Return `value` as a Path, which need not exist."""
    if not isinstance(value, str | PathLike) or "\0" in str(value):
        raise create_option_error(name, value, "a path")
    return Path(value)


def parse_input_file(name: str, value: object) -> Path:
    """Return `value` as the Path of an existing file."""
    path = parse_path(name, value)
    if not path.exists() or path.is_dir():
        raise RequestError(f"Option '{name}' must be an existing file, not '{path}'.")
    return path


class Choice:
    """Accept one of the lowercase `choices`, in any case."""

    def __init__(self, choices: Collection[str]) -> None:
        self.choices = choices

    def __call__(self, name: str, value: object) -> str:
        if not isinstance(value, str) or value.lower() not in self.choices:
            raise create_option_error(name, value, f"one of {', '.join(self.choices)}")
        return value.lower()


class IntegerRange:
    """Accept an int from `minimum` to `maximum`, inclusive."""

    def __init__(self, minimum: int, maximum: int | None = None) -> None:
        self.minimum = minimum
        self.maximum = maximum

    def __call__(self, name: str, value: object) -> int:
        if self.maximum is None:
            if type(value) is not int or value < self.minimum:
                raise create_option_error(name, value, f"an integer of at least {self.minimum}")
        elif type(value) is not int or not self.minimum <= value <= self.maximum:
            expected = f"an integer from {self.minimum} to {self.maximum:,}"
            raise create_option_error(name, value, expected)
        return value


class NumberRange:
    """Accept an int or float from `minimum` to `maximum`, inclusive, but not NaN."""

    def __init__(self, minimum: float, maximum: float) -> None:
        self.minimum = minimum
        self.maximum = maximum

    def __call__(self, name: str, value: object) -> float:
        if is_number(value) and self.minimum <= value <= self.maximum:
            return float(value)
        expected = f"a number from {self.minimum:g} to {self.maximum:g}"
        raise create_option_error(name, value, expected)


class Repeated:
    """Accept a list or tuple of items, or a single item, and return a tuple."""

    def __init__(self, parse_item: OptionParser) -> None:
        self.parse_item = parse_item

    def __call__(self, name: str, value: object) -> tuple[Any, ...]:
        items = value if isinstance(value, list | tuple) else (value,)
        return tuple(self.parse_item(name, item) for item in items)


parse_paper = Choice(PAPER_SIZES)
parse_count = IntegerRange(1, MAX_COUNT)


def set_fields(options: object, **values: object) -> None:
    """Assign fields of the frozen dataclass `options`, from its `__post_init__`."""
    for name, value in values.items():
        object.__setattr__(options, name, value)


def normalize_fields(options: Any, **parsers: OptionParser) -> None:
    """Apply each parser to the field of its name. A field that defaults to None may be None."""
    nullable_names = {field.name for field in fields(options) if field.default is None}
    for name, parse_value in parsers.items():
        value = getattr(options, name)
        if value is not None or name not in nullable_names:
            set_fields(options, **{name: parse_value(name, value)})


def refuse_overridden_fields(options: Any, name: str, overridden_names: Collection[str]) -> None:
    """Raise RequestError if option `name` is set together with one that it determines."""
    for field in fields(options) if getattr(options, name) else ():
        if field.name in overridden_names and getattr(options, field.name) != field.default:
            raise RequestError(f"Option '{name}' determines '{field.name}'. Omit one of them.")


def create_options[Options](options_type: type[Options], values: Mapping[str, Any]) -> Options:
    """Instantiate `options_type`, raising RequestError for an unknown or missing option."""
    parameters = signature(options_type).parameters
    for name in values:
        if name not in parameters:
            raise RequestError(f"There is no option '{name}'.{format_suggestion(name, parameters)}")
    for name, parameter in parameters.items():
        if parameter.default is parameter.empty and name not in values:
            raise RequestError(f"Option '{name}' is required.")
    return options_type(**values)
