"""Read a JSON list of objects as a sheet, with a column for each key."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from glitchpress.compiler.loading.readers.located import LocatedDict, LocatedList, zip_locations
from glitchpress.compiler.loading.readers.sheets import Cell, Sheet, SheetRow, collect_rows
from glitchpress.compiler.loading.readers.yaml_parser import parse_yaml
from glitchpress.compiler.loading.source_reader import SourceReader, create_file_error
from glitchpress.compiler.markdown.private import remove_private_text
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation
from glitchpress.schemas.limits import MAX_ROWS

_ESCAPE_PATTERN = re.compile(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\.")
_COMMENT_LINE_PATTERN = re.compile(r"^[ \t]*+(?://|```).*", re.MULTILINE)  # or a Markdown fence
_TITLE_KEYS = ("name", "title")
_BODY_KEYS = ("text", "desc", "description", "entries", "effect")


def convert_json_to_yaml(text: str) -> str:
    """Rewrite the tabs and escaped surrogate pairs in `text`, which JSON has and YAML lacks."""

    def convert_escape(escape: re.Match[str]) -> str:
        with suppress(ValueError):
            if len(escape[0]) > 2:
                return str(json.loads(f'"{escape[0]}"'))
        return escape[0]

    return _ESCAPE_PATTERN.sub(convert_escape, text).replace("\t", " ")


def _parse_json(text: str, path: Path) -> tuple[Any, list[Diagnostic]]:
    text = _COMMENT_LINE_PATTERN.sub("", text)
    try:
        data = json.loads(text, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        location = SourceLocation(str(path), error.lineno, error.colno)
        raise ContentError(Diagnostic(location, f"this is not valid JSON: {error.msg}.")) from None
    except RecursionError:
        raise create_file_error(path, "this JSON is nested too deeply.") from None
    collections = [data, *data.values()] if isinstance(data, dict) else [data]
    if any(isinstance(items, list | dict) and len(items) > MAX_ROWS for items in collections):
        raise create_file_error(path, f"a JSON list may have at most {MAX_ROWS:,} items.")
    # The YAML parser gives each value's location, and reports duplicate keys.
    diagnostics: list[Diagnostic] = []
    tree = parse_yaml(convert_json_to_yaml(text), SourceLocation(str(path)), diagnostics)
    return tree, diagnostics


def _format_value(value: Any) -> str:
    match value:
        case None | "NaN":  # pandas writes NaN for an empty cell
            return ""
        case bool():
            return "Yes" if value else "No"
        case float() if value.is_integer():
            return str(int(value))
        case list():
            texts = [text for item in value if (text := _format_value(item))]
            return (" " if all(text[-1] in ".!?" for text in texts) else ", ").join(texts)
        case dict():
            texts_by_key = {key: _format_value(item) for key, item in value.items()}
            return ", ".join(f"{key} {text}" for key, text in texts_by_key.items() if text)
    return remove_private_text(str(value)).strip()


def _convert_to_entry(item: Any) -> dict[str, str]:
    """Convert a list item such as `{"name": "Bite", "desc": "…"}` to a name and a text."""
    if not isinstance(item, dict):
        return {"name": "", "text": _format_value(item)}
    fields = {key.lower(): value for key, value in item.items()}
    name, text = (
        _format_value([fields.pop(key) for key in keys if key in fields])
        for keys in (_TITLE_KEYS, _BODY_KEYS)
    )
    details = _format_value(fields)
    return {"name": name, "text": f"{text} ({details})" if text and details else text or details}


def _flatten_fields(
    item: LocatedDict, prefix: str = ""
) -> Iterator[tuple[str, Any, SourceLocation]]:
    """Yield each heading, value and location. A nested object's keys become columns."""
    for key, value in item.items():
        heading = f"{prefix} {key}".strip().replace("_", " ")
        if isinstance(value, LocatedDict):
            is_group = key.lower() in ("stats", "attributes", "abilities")
            yield from _flatten_fields(value, prefix if is_group else heading)
        else:
            yield heading, value, item.value_locations[key]


def _build_sheet(path: Path, name: str, items: LocatedList, warnings: list[Diagnostic]) -> Sheet:
    header: SheetRow = {}
    columns: dict[tuple[str, int], int] = {}  # by heading and occurrence
    lists: dict[SourceLocation, list[Any]] = {}

    def convert_item(item: Any, location: SourceLocation) -> SheetRow:
        is_object = isinstance(item, LocatedDict)
        row = {}
        occurrences: Counter[str] = Counter()
        for heading, value, origin in (
            _flatten_fields(item) if is_object else [("name", item, location)]
        ):
            if not (text := _format_value(value)):
                continue
            occurrences[heading.lower()] += 1
            column = columns.setdefault(
                (heading.lower(), occurrences[heading.lower()]), len(columns)
            )
            title = heading.upper() if len(heading) <= 3 else heading[0].upper() + heading[1:]
            header.setdefault(column, Cell(title, origin))
            row[column] = Cell(text, origin)
            if isinstance(value, list) and any(isinstance(part, dict) for part in value):
                lists[origin] = list(map(_convert_to_entry, value))
            elif isinstance(value, list):
                lists[origin] = list(filter(None, map(_format_value, value)))
        return dict(sorted(row.items()))

    rows = collect_rows(convert_item(*pair) for pair in zip_locations(items))
    return Sheet(path, name, [], header, rows, tuple(warnings), lists)


def _find_lists(data: Any, default_name: str) -> dict[str, LocatedList]:
    """Return the lists of records in `data`: itself, its list values, or its object values."""
    if isinstance(data, LocatedList):
        return {default_name: data}
    if not isinstance(data, LocatedDict):
        return {}
    items = LocatedList(data.location)
    lists = {
        key: value
        for key, value in data.items()
        if isinstance(value, LocatedList) and value and isinstance(value[0], LocatedDict)
    }
    if lists and ("name" not in data or "cards" in lists):
        return lists
    if all(isinstance(value, LocatedDict) for value in data.values()):
        for key, value in data.items():
            if not any(field.lower() in _TITLE_KEYS for field in value):
                value.set_item("name", key, data.key_locations[key])
            items.append_item(value, value.location)
    else:
        items.append_item(data, data.location)
    return {default_name: items}


def read_json_lists(path: Path, root: Path | None, reader: SourceReader) -> list[Sheet]:
    """Return a sheet for each list of records in `path`."""
    data, errors = _parse_json(reader.read_text(path, root), path)
    if isinstance(data, dict) and "seed" in data and data.keys() & {"format", "rooms"}:
        raise create_file_error(path, "this is a saved mission. Use `mission --from` to print it.")
    warnings = [replace(error, severity="warning") for error in errors]
    lists = _find_lists(data, path.stem)
    sheets = (_build_sheet(path, name, items, warnings) for name, items in lists.items())
    return [sheet for sheet in sheets if sheet.rows]
