"""Describe what a field's value can be, without rolling it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from glitchpress.generators.templates.rolls import list_column_names
from glitchpress.generators.templates.values import Value
from glitchpress.schemas.library import Kind, Table


@dataclass(frozen=True, slots=True)
class Shape:
    """Hold the possible names and parts of a value, or of each item if it is a list."""

    names: frozenset[str] | None = None  # None if they cannot be listed
    parts: Mapping[str, Shape] | None = None  # None if they are unknown
    is_list: bool = False


UNKNOWN_SHAPE = Shape()
TEXT_SHAPE = Shape(parts={})


def merge_shapes(shapes: Iterable[Shape]) -> Shape:
    """Return the shape of a value that may have any of `shapes`."""
    members = list({id(shape): shape for shape in shapes}.values())
    if len(members) < 2:
        return members[0] if members else UNKNOWN_SHAPE
    names = parts = None
    if all(shape.names is not None for shape in members):
        names = frozenset(name for shape in members for name in shape.names or ())
    if all(shape.parts is not None for shape in members):
        keys = dict.fromkeys(key for shape in members for key in shape.parts or ())
        parts = {
            key: merge_shapes(
                item.parts[key] for item in members if item.parts and key in item.parts
            )
            for key in keys
        }
    return Shape(names, parts, any(shape.is_list for shape in members))


def describe_texts(texts: Iterable[str]) -> Shape:
    """Return the shape of a value that is one of `texts`, unless they have inline rolls."""
    names = frozenset(texts)
    return TEXT_SHAPE if any("[[" in name for name in names) else Shape(names, {})


def describe_table(table: Table) -> Shape:
    """Return the shape of a row of `table`."""
    parts = {
        name: describe_texts(row.cells[index] for row in table.rows if index < len(row.cells))
        for index, name in enumerate(list_column_names(table))
    }
    return Shape(next(iter(parts.values()), TEXT_SHAPE).names, parts)


def describe_values(values: Iterable[Value]) -> Shape:
    """Return the shape of a value that is one of the list items or sections `values`."""
    return merge_shapes(
        Shape(frozenset({value.text}), dict.fromkeys(value.parts, TEXT_SHAPE)) for value in values
    )


def _describe_schema(schema: Any) -> Shape:
    if not isinstance(schema, Mapping):
        return UNKNOWN_SHAPE
    if "items" in schema:
        return Shape(parts=_describe_schema(schema["items"]).parts, is_list=True)
    if "properties" in schema:
        return Shape(
            parts={key: _describe_schema(item) for key, item in schema["properties"].items()}
        )
    return UNKNOWN_SHAPE


def describe_kind(kind: Kind, names: Iterable[str]) -> Shape:
    """Return the shape of a record of `kind` that has one of `names`."""
    return Shape(frozenset(names), _describe_schema(kind.schema).parts)
