"""Coerce values that fail a schema but have one unambiguous valid spelling."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from glitchpress.compiler.loading.readers.located import LocatedDict, LocatedList
from glitchpress.compiler.loading.validation.schema_errors import format_scalar
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.text import slugify

type KnownIds = Mapping[str, Collection[str]]  # the valid `x-ref` targets, by kind

_BOOLEANS = {"yes": True, "true": True, "no": False, "false": False}


def _normalize_choice(text: str) -> str:
    """Make `Mini Boss` equal to `mini-boss`, but keep `+1` different from `-1`."""
    return re.sub(r"(?<=\w)[\s_-]+(?=\w)", " ", text.strip().casefold())


def _coerce_type(value: Any, types: list[str], location: SourceLocation) -> Any:
    text = format_scalar(value)
    number = text.strip().replace("−", "-")
    if "string" in types:
        return text
    accepts_integer = "integer" in types or "number" in types
    if accepts_integer and re.fullmatch(r"[+-]?\d{1,18}(\.0+)?", number):
        return int(number.partition(".")[0])
    if "number" in types and re.fullmatch(r"[+-]?\d{0,18}\.\d{1,18}", number):
        return float(number)
    if "boolean" in types:
        return _BOOLEANS.get(text.lower(), value)
    if "array" in types and not isinstance(value, bool):
        items = LocatedList(location)
        items.append_item(value, location)
        return items
    return value


def _coerce_value(error: Any, location: SourceLocation, known_ids: KnownIds) -> Any:
    """Return a valid equivalent of `error.instance`, or that same object if there is none."""
    value, expected = error.instance, error.validator_value
    if isinstance(value, dict | list):
        return value
    text = format_scalar(value)
    match error.validator:
        case "enum":
            normalized = _normalize_choice(text)
            choices = (item for item in expected if _normalize_choice(str(item)) == normalized)
            return next(choices, value)
        case "x-ref" if slugify(text) in known_ids.get(expected, ()):
            return slugify(text)
        case "type":
            types = [expected] if isinstance(expected, str) else expected
            return _coerce_type(value, types, location)
    return value


def _normalize_keys(mapping: LocatedDict, allowed_keys: Collection[str]) -> bool:
    """Rename keys such as `Hit Points` to `hit_points`, and return whether any was renamed."""
    allowed_by_slug = {slugify(key): key for key in allowed_keys}
    actual_by_allowed = {
        allowed_by_slug[slugify(key)]: key for key in mapping if slugify(key) in allowed_by_slug
    }
    renames = [
        (key, new_key) for new_key, key in actual_by_allowed.items() if new_key not in mapping
    ]
    for key, new_key in renames:
        mapping.rename_key(key, new_key)
    return bool(renames)


def apply_coercion(data: Any, error: Any, known_ids: KnownIds) -> bool:
    """Try to fix the ValidationError `error` in `data` in place, and return whether it changed."""
    value = error.instance
    if error.validator == "additionalProperties" and isinstance(value, LocatedDict):
        return _normalize_keys(value, error.schema.get("properties", ()))
    if not error.absolute_path:
        return False
    *parent_path, key = error.absolute_path
    parent = data
    try:
        for segment in parent_path:
            parent = parent[segment]
        if parent[key] is not value:  # an earlier coercion in this pass replaced it
            return False
    except KeyError, IndexError, TypeError:
        return False
    if value is None and isinstance(parent, LocatedDict):
        del parent[key]
        return True
    parent[key] = _coerce_value(error, parent.value_locations[key], known_ids)
    return parent[key] is not value
