"""Convert schema-valid generator entries to models, and report keys that do not go together."""

import re
from collections.abc import Iterator, Mapping

from glitchpress.compiler.loading.readers.located import LocatedDict, strip_locations, zip_locations
from glitchpress.generators.templates.pools import POOL_SOURCES
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.generator import ALL_ITEMS, FieldSpec, Generator

_SOURCES = (
    "text", "table", "tables", "choice", "record", "list", "section", "from", "generator",
    "fields", "match", "name", "floorplan",
)  # fmt: skip
_SOURCES_BY_OPTION = {
    "where": ("record", "section", "from"),
    "deal": ("choice",),
    "per_column": ("table", "tables"),
    "modifier": ("table",),
    "roll_dice": ("list", "table", "from", "choice"),
    "with": ("generator",),
    "cases": ("match",),
    "else": ("match",),
    "style": ("floorplan",),
    "layout": ("fields",),
}
_FIELD_NAME_PATTERN = re.compile(r"[^\W\d][\w-]{0,79}")


def _validate_options(data: LocatedDict, source: str) -> Iterator[Diagnostic]:
    for option, sources in _SOURCES_BY_OPTION.items():
        if option in data and source not in sources:
            message = f"'{option}' applies to {' or '.join(sources)}, not to {source}."
            yield Diagnostic(data.key_locations[option], message)
    if "count" in data and "each" in data:
        yield Diagnostic(data.key_locations["count"], "give 'count' or 'each', not both.")
    if data.get("count") == ALL_ITEMS and source not in (*POOL_SOURCES, "choice"):
        message = f"'count: all' applies to {', '.join(POOL_SOURCES)} or choice, not to {source}."
        yield Diagnostic(data.value_locations["count"], message)
    if source == "floorplan" and ("count" in data or "each" in data):
        yield Diagnostic(data.location, "a floorplan is one map, so it takes no 'count' or 'each'.")


def _strip_braces(path: str) -> str:
    return path.removeprefix("{").removesuffix("}")


def _build_specs(mapping: LocatedDict, diagnostics: list[Diagnostic]) -> dict[str, FieldSpec]:
    return {
        name: _build_spec(data, mapping.value_locations[name], diagnostics)
        for name, data in mapping.items()
    }


def _build_spec(
    data: str | LocatedDict, location: SourceLocation, diagnostics: list[Diagnostic]
) -> FieldSpec:
    if isinstance(data, str):
        return FieldSpec(source="text", argument=data, location=location)
    sources = [key for key in data if key in _SOURCES]
    if len(sources) != 1:
        message = f"a field needs one of these keys: {', '.join(_SOURCES)}."
        if sources:
            message = f"a field has one source, but this has {' and '.join(sources)}."
        diagnostics.append(Diagnostic(location, message))
        return FieldSpec(source="invalid", argument="", location=location)
    (source,) = sources
    diagnostics += _validate_options(data, source)
    children = {
        str(index): _build_spec(item, item_location, diagnostics)
        for index, (item, item_location) in enumerate(zip_locations(data.get("choice")))
    }
    for key in data.keys() & {"cases", "with"}:
        children = _build_specs(data[key], diagnostics)
    default = None
    if "else" in data:
        default = _build_spec(data["else"], data.value_locations["else"], diagnostics)
    argument = data[source] if isinstance(data[source], str) else ""
    where: Mapping[str, list[str]] = data.get("where", {})
    return FieldSpec(
        source=source,
        argument=_strip_braces(argument) if source in ("from", "floorplan") else argument,
        location=data.value_locations[source],
        children=children,
        default=default,
        group=build_generator("", data, "", diagnostics) if source == "fields" else None,
        count=str(data.get("count", "")),
        each=_strip_braces(data.get("each", "")),
        is_unique=data.get("unique", False),
        is_dealt=data.get("deal", False),
        exclude=tuple(map(_strip_braces, data.get("exclude", ()))),
        where={key: tuple(patterns) for key, patterns in where.items()},
        per_column=data.get("per_column"),
        modifier=str(data.get("modifier", "")),
        rolls_dice=data.get("roll_dice", False),
        style=data.get("style", "modern"),
        weight=data.get("weight", 1),
        label=data.get("label"),
        is_hidden=data.get("hidden", False),
    )


def _locate_layout(entry: LocatedDict) -> dict[tuple[str | int, ...], SourceLocation]:
    """Map the path of each template in the layout of `entry` to its location."""
    layout = entry.get("layout") or LocatedDict(entry.location)
    locations: dict[tuple[str | int, ...], SourceLocation] = {
        (key,): layout.value_locations[key] for key in layout
    }
    for list_key in ("stats", "sections"):
        for index, element in enumerate(layout.get(list_key, ())):
            locations |= {(list_key, index, key): element.value_locations[key] for key in element}
    return locations


def build_generator(
    generator_id: str, entry: LocatedDict, mark: str, diagnostics: list[Diagnostic]
) -> Generator:
    """Build the generator, or the group of fields, that the schema-valid `entry` declares."""
    fields = entry["fields"]
    for name in fields:
        if not _FIELD_NAME_PATTERN.fullmatch(name):
            message = f"a field's name has only letters, digits, _ and -, unlike '{name}'."
            diagnostics.append(Diagnostic(fields.key_locations[name], message))
    return Generator(
        id=generator_id,
        name=entry.get("name", ""),
        fields=_build_specs(fields, diagnostics),
        location=entry.location,
        layout=strip_locations(entry.get("layout", {})),
        layout_locations=_locate_layout(entry),
        description=entry.get("description", ""),
        fold=entry.get("fold", ""),
        is_hidden=entry.get("hidden", False),
        mark=mark,
    )
