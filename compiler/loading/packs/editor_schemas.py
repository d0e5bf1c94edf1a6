"""Build the JSON Schema files with which an editor validates a pack's YAML offline."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from glitchpress.compiler.loading.source_reader import MANIFEST_NAMES
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import slugify
lazy from glitchpress.compiler.loading.validation.schema_validation import load_schema

SCHEMA_DIRECTORY = ".schemas"
SCHEMA_COMMENT_PREFIX = "# yaml-language-server: $schema="

_MAX_COMPLETIONS = 500  # ids offered for one field


def _adapt_for_editors(schema: Any, ids_by_kind: Mapping[str, list[str]]) -> Any:
    if isinstance(schema, list):
        return [_adapt_for_editors(item, ids_by_kind) for item in schema]
    if not isinstance(schema, Mapping):
        return schema
    result = {
        key: _adapt_for_editors(value, ids_by_kind) for key, value in schema.items() if key != "$id"
    }
    ref, kind_id, types = schema.get("$ref"), schema.get("x-ref"), schema.get("type")
    if isinstance(ref, str) and ref.startswith("glitchpress:"):
        result["$ref"] = f"{ref.removeprefix('glitchpress:')}.json"
    # Unlike `enum`, `examples` does not reject a record that is added later.
    if isinstance(kind_id, str) and kind_id in ids_by_kind:
        result["examples"] = ids_by_kind[kind_id][:_MAX_COMPLETIONS]
    if isinstance(types, str):
        types = [types]
    if isinstance(types, list) and "string" in types and "number" not in types:
        result["type"] = [*types, "number"]  # the loader coerces `damage: 2` to a string
    return result


def _build_list_schema(entry_schema: Mapping[str, Any], kind_id: str) -> dict[str, Any]:
    """Return the schema of a file that lists new entries and `fill` or `replace` patches."""
    descriptions = {
        "fill": f"The id of an existing {kind_id}, to add to it.",
        "replace": f"The id of an existing {kind_id}, to overwrite the fields given.",
    }
    patch_properties = {
        key: {"type": "string", "x-ref": kind_id, "description": description}
        for key, description in descriptions.items()
    }
    excluded_keys = ("required", "$schema", "$defs")
    item_schema = {key: value for key, value in entry_schema.items() if key not in excluded_keys}
    item_schema["properties"] = entry_schema["properties"] | patch_properties
    required_unless_patch = {
        "if": {"anyOf": [{"required": [key]} for key in patch_properties]},
        "else": {"required": entry_schema["required"]},
    }
    item_schema["allOf"] = [*entry_schema.get("allOf", ()), required_unless_patch]
    return {"type": ["array", "null"], "items": item_schema, "$defs": entry_schema.get("$defs", {})}


def build_editor_schemas(library: Library) -> dict[str, Any]:
    """Map each file name in SCHEMA_DIRECTORY to its schema."""
    schemas = {name: load_schema(name) for name in ("pack", "kind")}
    schemas["tables"] = _build_list_schema(load_schema("table"), "table")
    schemas["generators"] = _build_list_schema(load_schema("generator"), "generator")
    for kind in library.kinds.values():
        schemas[f"records-{kind.id}"] = _build_list_schema(kind.schema, kind.id)
        for name in ("plan", "map"):
            if f"glitchpress:{name}" in str(kind):
                schemas[name] = load_schema(name)
    ids_by_kind = {kind_id: list(records) for kind_id, records in library.records_by_kind.items()}
    ids_by_kind["table"] = list(library.tables)
    ids_by_kind["generator"] = list(library.generators)
    return {
        f"{name}.json": _adapt_for_editors(schema, ids_by_kind) for name, schema in schemas.items()
    }


def format_schema_comment(library: Library, file: Path) -> str | None:
    """Return the comment that links a pack-relative YAML `file` to its schema, else None."""
    if file.suffix.lower() not in (".yaml", ".yml"):
        return None
    section = file.parts[0].lower()
    if section == "records":
        name = f"records-{library.find_kind(slugify(Path(file.parts[1]).stem)).id}"
    elif section in MANIFEST_NAMES:
        name = "pack"
    else:
        name = "kind" if section == "kinds" else section
    parents = [".."] * (len(file.parts) - 1)
    return f"{SCHEMA_COMMENT_PREFIX}{PurePosixPath(*parents, SCHEMA_DIRECTORY, name)}.json"
