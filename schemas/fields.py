"""Format a record's fields for placeholders such as `hp`, `defense:+` and `rank.xp`."""

import re
from collections.abc import Mapping
from typing import Any

from glitchpress.schemas.library import FieldPath, Library, Record
from glitchpress.schemas.text import slugify

PLACEHOLDER_PATTERN = re.compile(r"\{([\w.-]{1,200}(?::\+)?)\}")


def format_field(
    library: Library,
    record: Record,
    placeholder: str,
    item_path: FieldPath = (),
    include_marks: bool = True,
    is_in_reference_list: bool = False,
) -> str | None:
    """Return the text of `placeholder`, relative to `item_path`, or None if it is missing."""
    dotted_path, _, format_spec = placeholder.partition(":")
    value: Any = record.fields
    for step in item_path:
        value = value[step]
    path = item_path
    keys = [] if item_path and not isinstance(value, Mapping) else dotted_path.split(".")
    for position, key in enumerate(keys):
        if isinstance(value, list):
            # A list item is selected by 0-based index or by name.
            names = [item.get("name") if isinstance(item, Mapping) else None for item in value]
            index = int(key) if key.isdecimal() else _find_item_index(names, key)
            if index is None or index >= len(value):
                return None
            value, path = value[index], (*path, index)
        elif isinstance(value, Mapping) and key in value:
            value, path = value[key], (*path, key)
        else:
            return None
        referenced_kind = (
            library.kinds[record.kind].get_referenced_kind(key) if len(path) == 1 else None
        )
        if referenced_kind and referenced_kind in library.records_by_kind and key != "name":
            if isinstance(value, list) and is_in_reference_list:
                return None  # lists of lists of references multiply without bound
            remaining_path, records = (
                ".".join(keys[position + 1 :]) or "name",
                library.records_by_kind[referenced_kind],
            )
            is_list = isinstance(value, list)
            texts = [
                format_field(
                    library,
                    records[i],
                    f"{remaining_path}:{format_spec}",
                    (),
                    include_marks,
                    is_in_reference_list or is_list,
                )
                for i in (value if is_list else [value])
                if isinstance(i, str) and i in records
            ]
            text = ", ".join(filter(None, texts))
            mark = record.get_mark(*path) if include_marks else ""
            return text.removesuffix(mark) + mark if text else None
    return (
        _format_value(record if include_marks else None, value, path, signed=format_spec == "+")
        or None
    )


def _find_item_index(names: list[Any], key: str) -> int | None:
    return next((i for i, name in enumerate(names) if name and slugify(str(name)) == key), None)


def _format_value(record: Record | None, value: Any, path: FieldPath, signed: bool) -> str:
    if isinstance(value, list | Mapping):
        items = enumerate(value) if isinstance(value, list) else value.items()
        text = ", ".join(_format_value(record, item, (*path, key), signed) for key, item in items)
    elif isinstance(value, bool):
        text = "Yes" if value else "No"
    else:
        text = f"{value:+}" if signed and isinstance(value, int | float) else str(value).strip()
    return text + record.get_mark(*path) if record and text else text


def fill_template(
    library: Library, record: Record, template: str, item_path: FieldPath = ()
) -> str | None:
    """Fill `template`, omitting each ` · `-separated part with a missing field; None if all are."""
    if "{" not in template:
        return template or None
    parts = []
    for part in template.split(" · "):
        pieces = PLACEHOLDER_PATTERN.split(part)  # placeholders have the odd indexes
        pieces[1::2] = [format_field(library, record, name, item_path) for name in pieces[1::2]]
        if None not in pieces:
            parts.append("".join(pieces))
    return " · ".join(parts) or None
