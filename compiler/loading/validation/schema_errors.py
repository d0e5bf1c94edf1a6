"""Translate JSON Schema validation errors to diagnostics for authors."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from jsonschema import ValidationError

from glitchpress.compiler.loading.readers.located import LocatedDict
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.suggestions import find_closest_name, format_suggestion

_TYPE_NAMES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
    "null": "empty",
}
_BOUND_TEMPLATES = {
    "minimum": "must be {} or more",
    "maximum": "must be {} or less",
    "exclusiveMinimum": "must be more than {}",
    "exclusiveMaximum": "must be less than {}",
    "minLength": "needs {} or more characters",
    "maxLength": "may have at most {} characters",
    "minItems": "needs {} or more items",
    "maxItems": "may have at most {} items",
    "minProperties": "needs {} or more keys",
    "maxProperties": "may have at most {} keys",
    "const": "must be {}",
}
_MAX_VALUE_LENGTH = 40
_MAX_LISTED_KEYS = 12
_MAX_COMPARED_KEYS = 20


def format_scalar(value: Any) -> str:
    """Return `value` as it is written in YAML."""
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value)


def list_unknown_keys(error: Any) -> list[str]:
    """Return the keys that caused an `additionalProperties` error."""
    return [key for key in error.instance if key not in error.schema.get("properties", ())]


def _describe_value(value: Any) -> str:
    if isinstance(value, dict | list):
        return _TYPE_NAMES["object" if isinstance(value, dict) else "array"]
    if value is None:
        return _TYPE_NAMES["null"]
    text = " ".join(format_scalar(value).split())
    return f"'{text[:_MAX_VALUE_LENGTH]}…'" if len(text) > _MAX_VALUE_LENGTH else f"'{text}'"


def _format_description(schema: Any) -> str:
    description = isinstance(schema, Mapping) and schema.get("description")
    return f" ({str(description).rstrip('.')}.)" if description else ""


def _describe_type_mismatch(value: Any, expected: Any, schema: Any) -> str:
    types = [expected] if isinstance(expected, str) else expected
    message = f"{' or '.join(_TYPE_NAMES[name] for name in types)}, not {_describe_value(value)}."
    if "string" in types and isinstance(value, dict | list):
        return f"{message} If it is text that contains a colon or starts with a bracket, quote it."
    description = _format_description(schema)
    if "object" in types:
        keys = schema.get("properties", {})
        key_list = f" Its keys: {', '.join(keys)}." if 0 < len(keys) <= _MAX_LISTED_KEYS else ""
        return f"{_TYPE_NAMES['object']}, not {_describe_value(value)}.{key_list}{description}"
    return message + description if "array" in types else message


def _describe_field(error: ValidationError) -> str:
    keys = [segment for segment in error.absolute_path if isinstance(segment, str)]
    if not keys:
        return "this"
    is_list_item = isinstance(error.absolute_path[-1], int)
    return f"this item of '{keys[-1]}'" if is_list_item else f"'{keys[-1]}'"


def _diagnose_unknown_keys(error: Any) -> Iterator[Diagnostic]:
    mapping, schema = error.instance, error.schema
    unused_keys = [key for key in schema.get("properties", ()) if key not in mapping]
    for key in list_unknown_keys(error):
        may_be_text = len(mapping) == 1 and "string" in schema.get("type", ())
        if may_be_text and not find_closest_name(key, unused_keys):
            hint = " If this is text that contains a colon, quote it."
        else:
            hint = format_suggestion(key, unused_keys) or " Remove it."
        yield Diagnostic(mapping.key_locations[key], f"'{key}' is not a key here.{hint}")


def _diagnose_missing_key(
    error: Any, location: SourceLocation, unknown_keys: Sequence[str]
) -> Iterator[Diagnostic]:
    missing_key = next(key for key in error.validator_value if repr(key) in error.message)
    has_only_unknown_keys = 0 < len(unknown_keys) == len(error.instance)
    is_misspelled = any(
        find_closest_name(key, [missing_key]) for key in unknown_keys[:_MAX_COMPARED_KEYS]
    )
    if not has_only_unknown_keys and not is_misspelled:  # else the unknown key is reported
        description = _format_description(error.schema.get("properties", {}).get(missing_key))
        yield Diagnostic(location, f"'{missing_key}' is missing.{description}")


def _format_message(error: ValidationError) -> str:
    value: Any = error.instance
    expected: Any = error.validator_value
    field = _describe_field(error)
    rejection = f"{field} cannot be {_describe_value(value)}"
    description = _format_description(error.schema)
    match error.validator:
        case "type":
            return f"{field} should be {_describe_type_mismatch(value, expected, error.schema)}"
        case "enum":
            return f"{rejection}.{format_suggestion(str(value), map(str, expected))}"
        case "pattern" if not description:
            return f"{rejection}. It must match {expected}"
        case "pattern" | "anyOf" | "oneOf" | "not" | None:
            return f"{rejection}.{description}"
        case "dependentRequired":
            return f"{error.message.replace('is a dependency of', 'must be given with')}."
        case "uniqueItems":
            return f"{field} contains the same item twice."
        case str(keyword) if keyword in _BOUND_TEMPLATES:
            is_size_bound = isinstance(value, str | list | dict) and keyword != "const"
            actual = len(value) if is_size_bound else value
            return f"{field} {_BOUND_TEMPLATES[keyword].format(expected)}, not {actual}."
        case "x-dice" | "x-picture":
            return error.message
        case keyword:
            return f"{rejection}: it violates '{keyword}' in the kind's schema."


class UnknownReferenceError(ValidationError):
    """Carry the diagnostic for a failed `x-ref` through jsonschema."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic.message)
        self.diagnostic = diagnostic


def translate_error(
    error: ValidationError, location: SourceLocation, unknown_keys: Sequence[str]
) -> Iterator[Diagnostic]:
    """Yield the diagnostics for `error`. `unknown_keys` are those in the value that failed."""
    if isinstance(error, UnknownReferenceError):
        yield replace(error.diagnostic, place=location)
    elif error.validator == "additionalProperties" and isinstance(error.instance, LocatedDict):
        yield from _diagnose_unknown_keys(error)
    elif error.validator == "required":
        yield from _diagnose_missing_key(error, location, unknown_keys)
    else:
        yield Diagnostic(location, _format_message(error))
