"""Expand a kind's schema, rejecting cyclic or external `$ref`s and excessive size."""

from collections.abc import Collection, Iterator
from typing import Any

from glitchpress.compiler.loading.readers.located import LocatedDict, strip_locations, zip_locations
from glitchpress.compiler.loading.readers.yaml_limits import MAX_DEPTH
from glitchpress.compiler.loading.validation.schema_validation import compile_pattern, load_schema
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation
from glitchpress.schemas.suggestions import format_suggestion

MAX_SUBSCHEMAS = 2_000

_BUNDLED_REFS = ("glitchpress:plan", "glitchpress:map")
_SUBSCHEMA_KEYWORDS = (
    "items", "additionalProperties", "contains", "propertyNames", "not", "if", "then", "else",
)  # fmt: skip
_SUBSCHEMA_LIST_KEYWORDS = ("prefixItems", "allOf", "anyOf", "oneOf")


class _SchemaExpander:
    """Inline the `$ref`s of one schema, and collect the errors in its keywords."""

    def __init__(self, root: LocatedDict, kind_ids: Collection[str]) -> None:
        self.root = root
        self.kind_ids = kind_ids
        self.subschema_count = 0
        self.diagnostics: list[Diagnostic] = []

    def _resolve_ref(self, schema: LocatedDict, ref_stack: tuple[str, ...]) -> Any:
        ref = schema["$ref"]
        definitions = {f"#/$defs/{key}": value for key, value in self.root.get("$defs", {}).items()}
        if ref in ref_stack:
            message = f"this $ref is cyclic: {' → '.join((*ref_stack, ref))}."
        elif ref not in definitions:
            message = "a $ref may name only one of this schema's own $defs, as in '#/$defs/move'."
            message += format_suggestion(ref, definitions)
        else:
            return definitions[ref]
        raise ContentError(Diagnostic(schema.value_locations["$ref"], message))

    def expand_schema(
        self, schema: Any, location: SourceLocation, depth: int = 0, ref_stack: tuple[str, ...] = ()
    ) -> Any:
        """Return `schema` as plain data, with each local `$ref` inlined."""
        self.subschema_count += 1
        if self.subschema_count > MAX_SUBSCHEMAS or depth > MAX_DEPTH:
            message = (
                f"with each $ref expanded, a kind's schema may have at most {MAX_SUBSCHEMAS:,} "
                f"subschemas, {MAX_DEPTH} levels deep."
            )
            raise ContentError(Diagnostic(location, message))
        if not isinstance(schema, LocatedDict):
            return schema

        def expand_child(child: Any) -> Any:
            return self.expand_schema(child, schema.location, depth + 1, ref_stack)

        result: dict[str, Any] = {}
        for key, value in schema.items():
            if key in _SUBSCHEMA_KEYWORDS:
                result[key] = expand_child(value)
            elif key in _SUBSCHEMA_LIST_KEYWORDS:
                result[key] = list(map(expand_child, value))
            elif key == "properties":
                result[key] = {name: expand_child(child) for name, child in value.items()}
            elif key not in ("$defs", "$schema"):
                result[key] = strip_locations(value)
        self.diagnostics += self._validate_keywords(schema, is_root=depth == 0)
        if "$ref" not in schema or schema["$ref"] in _BUNDLED_REFS:
            return result
        ref = result.pop("$ref")
        definition = self._resolve_ref(schema, ref_stack)
        target = self.expand_schema(definition, schema.location, depth + 1, (*ref_stack, ref))
        if isinstance(target, dict) and target.keys() & result.keys() <= {"title", "description"}:
            return target | result
        return result | {"allOf": [target, *result.get("allOf", ())]}

    def _validate_keywords(self, schema: LocatedDict, is_root: bool) -> Iterator[Diagnostic]:
        """Report schema errors that would otherwise be reported once for every record."""
        if "pattern" in schema and not compile_pattern(schema["pattern"]):
            message = "this is not a regular expression, or uses lookaround or back-references."
            yield Diagnostic(schema.value_locations["pattern"], message)
        kind_id = schema.get("x-ref")
        if kind_id is not None and kind_id not in self.kind_ids:
            suggestion = format_suggestion(kind_id, self.kind_ids)
            message = f"'{kind_id}' is not a kind of record.{suggestion}"
            yield Diagnostic(schema.value_locations["x-ref"], message)
        is_closed = schema.get("additionalProperties", not is_root) is False
        if not is_closed or "$ref" in schema:
            return
        common_fields = load_schema("record")["properties"] if is_root else ()
        fields = [*common_fields, *schema.get("properties", ())]
        for name, location in zip_locations(schema.get("required")):
            if name not in fields:
                message = f"'{name}' is not among the properties.{format_suggestion(name, fields)}"
                yield Diagnostic(location, message)


def _narrow_common_field(common: dict[str, Any], declared: Any) -> dict[str, Any]:
    """Add a kind's constraints to a common field. Renderers rely on the common constraints."""
    if not isinstance(declared, dict):
        declared = {}
    conflicts = {
        keyword: value
        for keyword, value in declared.items()
        if keyword != "description" and common.get(keyword, value) != value
    }
    merged: dict[str, Any] = declared | common
    merged["description"] = declared.get("description", common["description"])
    if conflicts:
        merged["allOf"] = [conflicts]
    return merged


def build_record_schema(declaration: LocatedDict, kind_ids: Collection[str]) -> dict[str, Any]:
    """Combine a kind's schema with the fields common to all records, or raise ContentError."""
    schema: dict[str, Any] = {}
    if "schema" in declaration:
        expander = _SchemaExpander(declaration["schema"], {*kind_ids, "table", "heading"})
        schema = expander.expand_schema(declaration["schema"], declaration.location)
        if expander.diagnostics:
            raise ContentError(*expander.diagnostics)
    common = load_schema("record")
    properties = dict(common["properties"])
    for key, declared in schema.get("properties", {}).items():
        is_common = key in properties
        properties[key] = _narrow_common_field(properties[key], declared) if is_common else declared
    return {
        "additionalProperties": False,
        **schema,
        "type": "object",
        "properties": properties,
        "required": list(dict.fromkeys([*common["required"], *schema.get("required", ())])),
    }
