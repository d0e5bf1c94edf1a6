"""Build kinds, and validate their layouts and the constraints that span fields."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from glitchpress.compiler.loading.packs.kind_schemas import build_record_schema
from glitchpress.compiler.loading.readers.located import LocatedDict, find_location, strip_locations
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.fields import PLACEHOLDER_PATTERN
from glitchpress.schemas.library import Kind
from glitchpress.schemas.suggestions import format_suggestion

MAX_TRACK_BOXES = 1_000
MAX_PLACEHOLDERS = 200

_PLACEHOLDER_LIMIT_MESSAGE = (
    f"a layout or an embed's text may show at most {MAX_PLACEHOLDERS} fields."
)


def build_kind(kind_id: str, declaration: LocatedDict, kind_ids: Collection[str]) -> Kind:
    """Build a kind from its merged declaration, or raise ContentError for an invalid schema."""
    name = declaration.get("name", kind_id.replace("-", " ").capitalize())
    return Kind(
        id=kind_id,
        name=name,
        plural=declaration.get("plural", f"{name}s"),
        layout=strip_locations(declaration.get("layout", {})),
        schema=build_record_schema(declaration, kind_ids),
    )


def validate_field_name(kind: Kind, name: str, location: SourceLocation) -> Iterator[Diagnostic]:
    """Report a name such as `body.dice:+` whose first segment is not a field of `kind`."""
    fields = kind.schema["properties"]
    key = name.partition(":")[0].partition(".")[0]
    if key not in fields:
        message = f"{kind.plural} have no field '{key}'.{format_suggestion(key, fields)}"
        yield Diagnostic(location, message)


def validate_template(kind: Kind, template: str, location: SourceLocation) -> Iterator[Diagnostic]:
    """Report the placeholders in `template` that are not fields of `kind`."""
    placeholders = PLACEHOLDER_PATTERN.findall(template)
    if len(placeholders) > MAX_PLACEHOLDERS:
        yield Diagnostic(location, _PLACEHOLDER_LIMIT_MESSAGE)
    for placeholder in placeholders[:MAX_PLACEHOLDERS]:
        yield from validate_field_name(kind, placeholder, location)


def _validate_layout_element(kind: Kind, element: LocatedDict) -> Iterator[Diagnostic]:
    if condition := element.get("cards_only_if"):
        yield from validate_template(kind, condition, element.value_locations["cards_only_if"])
    scope = kind
    if "each" in element:  # its placeholders refer to the fields of the list's items
        list_key = element["each"]
        yield from validate_field_name(kind, list_key, element.value_locations["each"])
        list_schema = kind.schema["properties"].get(list_key)
        item_schema = list_schema.get("items") if isinstance(list_schema, dict) else None
        if not isinstance(item_schema, dict) or "properties" not in item_schema:
            return
        scope = Kind(kind.id, kind.name, f"the items of '{list_key}'", {}, item_schema)
    for key in ("label", "summary", "name", "note", "text"):
        if key in element:
            yield from validate_template(scope, element[key], element.value_locations[key])


def validate_layout(kind: Kind, declaration: LocatedDict) -> Iterator[Diagnostic]:
    """Report unknown fields in the layout, which would otherwise print as nothing."""
    if not (layout := declaration.get("layout")):
        return
    if len(PLACEHOLDER_PATTERN.findall(str(kind.layout))) > MAX_PLACEHOLDERS:
        yield Diagnostic(layout.location, _PLACEHOLDER_LIMIT_MESSAGE)
        return
    for key in ("track", "attach", "figure"):
        if key in layout:
            yield from validate_field_name(kind, layout[key], layout.value_locations[key])
    track_schema = kind.schema["properties"].get(layout.get("track"))
    if isinstance(track_schema, dict) and track_schema.get("type") in ("string", "array", "object"):
        message = f"'track' must name a numeric field, and '{layout['track']}' is not one."
        yield Diagnostic(layout.value_locations["track"], message)
    for element in (layout, *layout.get("stats", ()), *layout.get("sections", ())):
        yield from _validate_layout_element(kind, element)


def validate_back_image(
    declaration: LocatedDict, find_image_error: Callable[[str], str | None]
) -> Iterator[Diagnostic]:
    """Report a `layout.card.back_image` that is missing or unreadable."""
    card = declaration.get("layout", {}).get("card", {})
    if "back_image" in card and (message := find_image_error(card["back_image"])):
        yield Diagnostic(card.value_locations["back_image"], message)


def validate_track(kind: Kind, record: LocatedDict) -> Iterator[Diagnostic]:
    """Report a value of the layout's `track` field that exceeds MAX_TRACK_BOXES."""
    key = kind.layout.get("track") or ""
    box_count = record.get(key)
    if isinstance(box_count, int) and box_count > MAX_TRACK_BOXES:
        message = (
            f"'{key}' is drawn as tick boxes, and there may be at most {MAX_TRACK_BOXES:,}. "
            "Lower it, or remove the layout's track."
        )
        yield Diagnostic(record.value_locations[key], message)


def _get_nested_value(record: LocatedDict, dotted_path: str) -> Any:
    value: Any = record
    for key in dotted_path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _describe_violation(check: Mapping[str, Any], record: LocatedDict) -> str | None:
    addends = [_get_nested_value(record, path) for path in check.get("sum", ())]
    if any(isinstance(addend, str) for addend in addends):
        return None  # schema validation reports the type error
    total = sum(addend for addend in addends if isinstance(addend, int | float))
    if addends and total != check["equals"]:
        return f"These come to {total}, not {check['equals']}."
    values = [_get_nested_value(record, path) for path in check.get("distinct", ())]
    texts = [str(value) for value in values if value is not None]
    return f"These are {', '.join(texts)}." if len(set(texts)) < len(texts) else None


def validate_checks(checks: list[Mapping[str, Any]], record: LocatedDict) -> Iterator[Diagnostic]:
    """Report each `sum` or `distinct` constraint in `checks` that `record` violates."""
    for check in checks:
        if violation := _describe_violation(check, record):
            first_path = (check.get("sum") or check["distinct"])[0]
            location = find_location(record, first_path.split("."), record.location)
            yield Diagnostic(location, f"{check['why'].rstrip('.')}. {violation}")
