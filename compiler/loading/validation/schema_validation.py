"""Validate located data against a JSON Schema with the x-ref, x-dice and x-picture keywords."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import re2
from jsonschema import Draft202012Validator, ValidationError, validators
from referencing import Registry
from referencing.jsonschema import DRAFT202012

from glitchpress import schemas
from glitchpress.compiler.loading.bundled import list_theme_names
from glitchpress.compiler.loading.readers.located import find_location
from glitchpress.compiler.loading.validation.coercion import KnownIds, apply_coercion
from glitchpress.compiler.loading.validation.schema_errors import (
    UnknownReferenceError,
    list_unknown_keys,
    translate_error,
)
from glitchpress.compiler.loading.validation.unknown_references import diagnose_unknown_reference
from glitchpress.generators import dice
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.text import slugify

_SCHEMA_DIRECTORY = Path(schemas.__file__).parent
_MAX_COERCION_PASSES = 8
# 2.0 must fail as an integer, so that it is coerced to 2.
_TYPE_CHECKER = Draft202012Validator.TYPE_CHECKER.redefine(
    "integer", lambda _, value: type(value) is int
)

type _Errors = Iterator[ValidationError]


@cache
def load_schema(name: str) -> dict[str, Any]:
    """Return schemas/NAME.schema.json. The pack schema gets the installed themes' names."""
    schema: dict[str, Any] = json.loads((_SCHEMA_DIRECTORY / f"{name}.schema.json").read_bytes())
    if name == "pack":
        theme_keys = schema["properties"]["theme"]["properties"]
        theme_keys["base"] = {"examples": list(list_theme_names()), **theme_keys["base"]}
    return schema


def _remove_dialect(schema: Mapping[str, Any]) -> dict[str, Any]:
    # jsonschema ignores custom keywords in a schema that declares its dialect.
    return {key: value for key, value in schema.items() if key != "$schema"}


@cache
def _build_registry() -> Registry[Any]:
    """Return the only schemas that `$ref` can resolve. Nothing is fetched."""
    resources = []
    for path in _SCHEMA_DIRECTORY.glob("*.schema.json"):
        name = path.name.removesuffix(".schema.json")
        resource = DRAFT202012.create_resource(_remove_dialect(load_schema(name)))
        resources.append((f"glitchpress:{name}", resource))
    registry: Registry[Any] = Registry()
    return registry.with_resources(resources)


@lru_cache(maxsize=256)
def compile_pattern(pattern: str) -> Any:
    """Compile `pattern` with RE2, which matches in linear time. Return None if it is invalid."""
    options = re2.Options()
    options.log_errors = False
    options.max_mem = 500_000
    try:
        return re2.compile(pattern, options)
    except re2.error:
        return None


def _validate_pattern(_validator: Any, pattern: str, value: Any, _schema: Any) -> _Errors:
    if isinstance(value, str) and not compile_pattern(pattern).search(value):
        yield ValidationError("")


def _validate_unique_items(_validator: Any, is_enabled: Any, value: Any, _schema: Any) -> _Errors:
    # jsonschema's implementation takes quadratic time.
    if is_enabled and isinstance(value, list):
        distinct_items = {json.dumps(item, sort_keys=True) for item in value}
        if len(distinct_items) < len(value):
            yield ValidationError("")


def _validate_dice(_validator: Any, is_enabled: Any, value: Any, _schema: Any) -> _Errors:
    if is_enabled and isinstance(value, str):
        try:
            dice.parse_leading_dice(value)
        except dice.DiceError as error:
            yield ValidationError(f"{error}.")


def _remove_secondary_errors(errors: list[ValidationError]) -> list[ValidationError]:
    """Keep only the first `type` error for a value that has one, since it causes the others."""
    type_errors = {
        tuple(error.absolute_path): error for error in reversed(errors) if error.validator == "type"
    }
    return [
        error for error in errors if type_errors.get(tuple(error.absolute_path), error) is error
    ]


class SchemaValidator:
    """Validate data against one schema, with `known_ids` as the targets of `x-ref`."""

    def __init__(
        self,
        schema: Mapping[str, Any],
        known_ids: KnownIds | None = None,
        find_image_error: Callable[[str], str | None] = lambda _: None,
    ) -> None:
        self._known_ids = known_ids or {}
        self._find_image_error = find_image_error
        keywords = {
            "x-ref": self._validate_reference,
            "x-dice": _validate_dice,
            "x-picture": self._validate_image,
            "pattern": _validate_pattern,
            "uniqueItems": _validate_unique_items,
        }
        validator_class = validators.extend(  # type: ignore[no-untyped-call]
            Draft202012Validator, keywords, type_checker=_TYPE_CHECKER
        )
        self._validator = validator_class(_remove_dialect(schema), registry=_build_registry())

    def _validate_reference(self, _validator: Any, kind: Any, value: Any, _schema: Any) -> _Errors:
        ids = self._known_ids.get(str(kind), ())
        if isinstance(value, str) and value not in ids:
            diagnostic = diagnose_unknown_reference(None, kind, value, ids, query=slugify(value))
            yield UnknownReferenceError(diagnostic)

    def _validate_image(
        self, _validator: Any, is_enabled: Any, value: Any, _schema: Any
    ) -> _Errors:
        if is_enabled and isinstance(value, str) and (message := self._find_image_error(value)):
            yield ValidationError(message)

    def list_invalid_keys(self, data: Mapping[str, Any]) -> list[str]:
        """Return the top-level keys of `data` whose values fail validation."""
        paths = (error.absolute_path for error in self._validator.iter_errors(data))
        return list(dict.fromkeys(path[0] for path in paths if path))

    def validate(self, data: Any, location: SourceLocation) -> list[Diagnostic]:
        """Coerce `data` in place where that is unambiguous, and return the remaining errors."""
        for _ in range(_MAX_COERCION_PASSES):  # a coerced key or list exposes nested values
            errors = list(self._validator.iter_errors(data))
            changes = [apply_coercion(data, error, self._known_ids) for error in errors]
            if not any(changes):
                break
        errors = _remove_secondary_errors(errors)
        unknown_keys_by_path = {
            tuple(error.absolute_path): list_unknown_keys(error)
            for error in errors
            if error.validator == "additionalProperties"
        }
        diagnostics: list[Diagnostic] = []
        for error in errors:
            path = tuple(error.absolute_path)
            unknown_keys = unknown_keys_by_path.get(path, ())
            diagnostics += translate_error(error, find_location(data, path, location), unknown_keys)
        return diagnostics
