"""Convert a sheet to the record or table entries that a YAML file would give."""

import re
from collections.abc import Mapping
from typing import Any

from glitchpress.compiler.loading.readers.located import LocatedDict, LocatedList
from glitchpress.compiler.loading.readers.sheets import Sheet, get_row_location
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.text import slugify

QUANTITY_HEADINGS = ("quantity", "qty", "copies", "count")
MISSING_HEADING_MESSAGE = (
    "this cell has no heading. Add one, or quote the text that contains a comma."
)

_NAME_AND_TEXT_PATTERN = re.compile(r"([^:.]{1,60})[:.]\s+(.+)", re.DOTALL)
_BRACKETED_PATTERN = re.compile(r"\([^()]*\)|\[\[[^\[\]]*\]\]")
_DOTTED_PATH_PATTERN = re.compile(r"\w+(\.\w+){1,5}")

type _Schema = Mapping[str, Any]


def _get_subschema(schema: Any, key: str) -> _Schema:
    subschema = schema.get(key) if isinstance(schema, Mapping) else None
    return subschema if isinstance(subschema, Mapping) else {}


def _parse_list(text: str, item_schema: _Schema, location: SourceLocation) -> LocatedList:
    # Object items are sentences, in which commas and semicolons are not separators.
    separators = "\n|" if "properties" in item_schema else "\n;|,"
    masked_text = _BRACKETED_PATTERN.sub(lambda match: "_" * len(match[0]), text)
    separator = next((candidate for candidate in separators if candidate in masked_text), "\n")
    items, offset = LocatedList(location), 0
    for segment in masked_text.split(separator):
        if item_text := text[offset : offset + len(segment)].strip():
            items.append_item(_parse_value(item_text, item_schema, location), location)
        offset += len(segment) + 1
    return items


def _parse_value(text: str, schema: _Schema, location: SourceLocation) -> Any:
    """Return `text` as the list, `{name, text}` mapping or string that `schema` expects."""
    if schema.get("type") == "array":
        return _parse_list(text, _get_subschema(schema, "items"), location)
    properties = _get_subschema(schema, "properties")
    if "name" not in properties:
        return text
    value = LocatedDict(location)
    if "text" in properties and (match := _NAME_AND_TEXT_PATTERN.fullmatch(text)):
        value.set_item("name", match[1], location)
        value.set_item("text", match[2], location)
    else:
        value.set_item("name", text, location)
    return value


def _resolve_heading(heading: str, schema: _Schema) -> tuple[list[str], _Schema]:
    """Return the field path and schema for a heading such as `Hit Points` or `body.dice`."""
    segments = heading.split(".") if _DOTTED_PATH_PATTERN.fullmatch(heading) else [heading]
    path = []
    for segment in segments:
        properties = _get_subschema(schema, "properties")
        keys_by_slug = {
            slugify(str(_get_subschema(properties, key).get("title", key))): key
            for key in properties
        }
        keys_by_slug |= {slugify(key): key for key in properties}
        default_key = "quantity" if slugify(segment) in QUANTITY_HEADINGS else segment
        key = keys_by_slug.get(slugify(segment), default_key)
        path.append(key)
        schema = _get_subschema(properties, key)
    return path, schema


def build_record_entries(
    sheet: Sheet, schema: _Schema, diagnostics: list[Diagnostic]
) -> list[LocatedDict]:
    """Return one entry for each row, with the keys and structure that `schema` declares."""
    fields: dict[int, tuple[list[str], _Schema]] = {}
    for column, cell in sheet.header.items():
        path, field_schema = _resolve_heading(sheet.get_heading(column), schema)
        if any(path[: len(other)] == other[: len(path)] for other, _ in fields.values()):
            message = f"two columns set the field '{path[0]}'. Keep one."
            diagnostics.append(Diagnostic(cell.location, message))
        else:
            fields[column] = path, field_schema
    entries = []
    for row in sheet.rows:
        entry = LocatedDict(get_row_location(row))
        for column, (text, location) in row.items():
            if column not in sheet.header:
                diagnostics.append(Diagnostic(location, MISSING_HEADING_MESSAGE))
            elif column in fields:
                path, field_schema = fields[column]
                parent, key_location = entry, sheet.header[column].location
                for key in path[:-1]:
                    if key not in parent:
                        parent.set_item(key, LocatedDict(location), location, key_location)
                    parent = parent[key]
                value = _parse_value(text, field_schema, location)
                parent.set_item(path[-1], value, location, key_location)
        entries.append(entry)
    return entries
