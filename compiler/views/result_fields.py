"""Select and label the fields of a result that print."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from typing import Any

from glitchpress.generators.templates.placeholders import (
    PLACEHOLDER_PATTERN,
    Scope,
    split_path,
)
from glitchpress.generators.templates.results import Result
from glitchpress.generators.templates.values import Value
from glitchpress.schemas.floorplan import FloorPlan
from glitchpress.schemas.generator import Generator, Section
from glitchpress.schemas.library import Record, Table
from glitchpress.schemas.text import slugify


def format_label(generator: Generator, name: str) -> str:
    """Return the printed caption of the field `name`."""
    spec = generator.fields.get(name)
    if spec and spec.label is not None:
        return spec.label
    if name in ("text", "description"):
        return ""
    words = re.sub("[_-]", " ", name)
    return words.upper() if len(words) < 3 else words[0].upper() + words[1:]


def is_block(value: Value) -> bool:
    """Return whether `value` prints as a stat block."""
    return isinstance(value.origin, Record | Section | Generator)


def _list_plans(value: Value) -> Iterator[FloorPlan]:
    if isinstance(value.origin, FloorPlan):
        yield value.origin
    for part in (*value.parts.values(), *(value.items or ())):
        yield from _list_plans(part)


def list_plans(result: Result) -> tuple[FloorPlan, ...]:
    """Return the floor plan that the layout selects, or else every one in `result`."""
    figure = result.generator.layout.get("figure")
    plans = _list_plans(result.value.parts[figure] if figure else result.value)
    return tuple({id(plan): plan for plan in plans}.values())


def _list_named_fields(element: Mapping[str, Any]) -> set[str]:
    """Return the slugs of the fields that a layout, stat or section shows."""
    templates = " ".join(value for value in element.values() if isinstance(value, str))
    paths = [match["path"] for match in PLACEHOLDER_PATTERN.finditer(templates)]
    paths += [element[key] for key in ("each", "field", "track") if key in element]
    return {slugify(split_path(path)[0]) for path in paths}


def has_named_cells(value: Value) -> bool:
    """Return whether `value` is a row of several columns that all have headings."""
    is_row = isinstance(value.origin, Table) and len(value.parts) > 1
    return is_row and not any(name.isdecimal() for name in value.parts)


def list_default_fields(
    generator: Generator, layout: Mapping[str, Any], scope: Scope, keys: Container[str]
) -> Iterator[tuple[str, Value]]:
    """Yield the label and value of each field that prints because `layout` has no sections."""
    shown = set[str]().union(*map(_list_named_fields, [layout, *layout.get("stats", ())]))
    columns = Counter(
        name for item in scope.values() if has_named_cells(item) for name in item.parts
    )
    for name, spec in () if "sections" in layout else generator.fields.items():
        item = scope[name]
        is_shown = slugify(name) in shown and not is_block(item)
        if spec.is_hidden or is_shown or slugify(name) in keys:
            continue
        # Column headings label a row well enough, unless another row has them too.
        is_self_labeled = has_named_cells(item) and all(columns[key] == 1 for key in item.parts)
        yield "" if is_self_labeled and not spec.label else format_label(generator, name), item
