"""List a library's records, roll tables, generators or kinds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from glitchpress.compiler.builders.base import BuildContext, Report
from glitchpress.compiler.builders.option_types import normalize_fields, parse_text
from glitchpress.compiler.builders.text_table import format_table
from glitchpress.generators.dice import format_modified_die
from glitchpress.schemas.fields import fill_template
from glitchpress.schemas.library import Kind, Library, Record, Table
lazy from glitchpress.compiler.views.stat_blocks import StatBlockBuilder


@dataclass(frozen=True, slots=True, kw_only=True)
class ListOptions:
    """Hold the options of `glitchpress list`."""

    kind: str  # a kind's name, `tables`, `generators` or `kinds`

    def __post_init__(self) -> None:
        normalize_fields(self, kind=parse_text)


class ListBuilder:
    """Report what a library contains."""

    options_type = ListOptions

    def build_report(self, library: Library, options: ListOptions, context: BuildContext) -> Report:
        """Return one item for each table, generator, kind, or record of `options.kind`."""
        match options.kind.lower():
            case "tables" | "table":
                return _list_tables(library)
            case "generators":
                return _list_generators(library)
            case "kinds":
                return _list_kinds(library)
            case _:
                return _list_records(library, library.find_kind(options.kind))


def _format_items(items: Sequence[Mapping[str, object]], keys: Sequence[str]) -> str:
    rows = [[item[key] for key in keys] for item in items]
    return format_table([[key.capitalize() for key in keys], *rows])


def _describe_die(table: Table) -> str:
    die = format_modified_die(table.die, table.modifier_name)
    repetition = " per column" if table.is_per_column else ""
    return f"{die}{repetition}{' (inferred)' if table.is_die_inferred else ''}"


def _list_tables(library: Library) -> Report:
    items = [
        {
            "id": table.id,
            "name": table.name,
            "die": table.die,
            "die_inferred": table.is_die_inferred,
            "per_column": table.is_per_column,
            "rows": len(table.rows),
            "line": table.source_location.line,
        }
        for table in library.tables.values()
    ]
    if library.is_manuscript and not items:
        return Report(items, "No table here has a column of rolls, such as 1 to 6.")
    rows = [
        {**item, "die": _describe_die(table)}
        for item, table in zip(items, library.tables.values(), strict=True)
    ]
    return Report(items, _format_items(rows, ("id", "name", "die", "rows")), has_header=True)


def _list_generators(library: Library) -> Report:
    items = [
        {
            "id": generator.id,
            "name": generator.name,
            "description": generator.description,
            "fields": list(generator.fields),
        }
        for generator in library.generators.values()
        if not generator.is_hidden
    ]
    if not items:
        return Report(items, "There are no generators. A pack has them in generators/*.yaml.")
    rows = [{**item, "fields": ", ".join(item["fields"])} for item in items]
    last_key = "description" if any(item["description"] for item in items) else "fields"
    return Report(items, _format_items(rows, ("id", "name", last_key)), has_header=True)


def _list_kinds(library: Library) -> Report:
    items = [
        {"id": kind.id, "name": kind.name, "records": len(library.records(kind.id))}
        for kind in library.kinds.values()
    ]
    return Report(items, _format_items(items, ("id", "name", "records")), has_header=True)


def _to_json(kind: Kind, record: Record) -> dict[str, Any]:
    fields = {key: record.get(key) for key in kind.schema["properties"] if key != "sprite"}
    return {**fields, "marked": [".".join(map(str, path)) for path in record.marks]}


def _list_records(library: Library, kind: Kind) -> Report:
    records = library.records(kind.id)
    layout = StatBlockBuilder(library).get_layout(kind.id)
    columns = list(layout.get("stats", ()))
    if "label" in layout:
        columns.insert(0, {"name": "", "text": layout["label"]})
    rows = []
    for record in records:
        values = [fill_template(library, record, column["text"]) or "–" for column in columns]
        rows.append([record.id, record.name + record.get_mark(), *values])
    header = ["Id", "Name", *(column["name"] for column in columns)]
    notes = library.format_mark_notes("".join(cell for row in rows for cell in row))
    text = "\n".join([format_table([header, *rows]), *notes])
    return Report([_to_json(kind, record) for record in records], text, has_header=True)
