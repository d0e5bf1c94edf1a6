"""Parse an `embed` block's YAML, and select the records that it prints."""

from collections.abc import Iterator
from typing import Any

from glitchpress.compiler.loading.packs.kinds import validate_field_name, validate_template
from glitchpress.compiler.loading.readers.located import LocatedDict, zip_locations
from glitchpress.compiler.loading.readers.yaml_parser import parse_yaml
from glitchpress.compiler.loading.validation.coercion import KnownIds
from glitchpress.compiler.loading.validation.schema_validation import SchemaValidator, load_schema
from glitchpress.compiler.loading.validation.unknown_references import diagnose_unknown_reference
from glitchpress.schemas.diagnostics import (
    ContentError,
    Diagnostic,
    DiagnosticCode,
    RequestError,
    SourceLocation,
    has_errors,
)
from glitchpress.schemas.library import Embed, Kind, Library
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify
lazy from glitchpress.generators.templates.results import generate_results

MAX_EMBEDDED_ITEMS = 100_000
_ITEMS_PER_RESULT = 100


def validate_embed_limit(library: Library) -> Iterator[Diagnostic]:
    """Report the embed at which the total of records and rows exceeds MAX_EMBEDDED_ITEMS."""
    item_count = 0
    for location, embed in library.embeds.items():
        item_count += len(library.tables[embed.table].rows) if embed.table else len(embed.ids)
        item_count += embed.count * _ITEMS_PER_RESULT if embed.generator else 0
        if item_count > MAX_EMBEDDED_ITEMS:
            message = f"chapters may embed at most {MAX_EMBEDDED_ITEMS:,} records and rows."
            if embed.generator:
                message += f" A generator's result counts as {_ITEMS_PER_RESULT}."
            yield Diagnostic(location, message)
            return


def _to_slug_set(value: Any) -> set[str]:
    items = value if isinstance(value, list) else [value]
    return {slugify(str(item)) for item in items}


def _select_record_ids(
    library: Library, kind: Kind, block: LocatedDict, diagnostics: list[Diagnostic]
) -> list[str]:
    records = library.records_by_kind[kind.id]
    selected_ids = [] if "ids" in block else list(records)
    for name, location in zip_locations(block.get("ids")):
        if (record_id := slugify(name)) in records:
            selected_ids.append(record_id)
        else:
            diagnostics.append(
                diagnose_unknown_reference(location, kind.id, name, records, query=record_id)
            )
    filters = block.get("where", {})
    for key, expected in filters.items():
        field_errors = list(validate_field_name(kind, key, filters.key_locations[key]))
        diagnostics += field_errors
        expected_values = _to_slug_set(expected)
        values_by_id = {record.id: _to_slug_set(record.get(key, [])) for record in records.values()}
        all_values = set[str]().union(*values_by_id.values())
        if records and not field_errors and not all_values & expected_values:
            suggestion = format_suggestion(str(expected), all_values)
            diagnostics.append(
                Diagnostic(
                    filters.value_locations[key],
                    f"no {kind.id} has {key} '{expected}'.{suggestion}",
                    code=DiagnosticCode.UNKNOWN_REFERENCE,
                    subject=kind.id,
                )
            )
        selected_ids = [
            record_id for record_id in selected_ids if values_by_id[record_id] & expected_values
        ]
    return selected_ids


def _infer_form(block: LocatedDict) -> str:
    if block.get("columns"):
        return "table"
    return "list" if "text" in block else "blocks"


def _parse_generator_embed(
    library: Library, block: LocatedDict, diagnostics: list[Diagnostic]
) -> Embed:
    """Parse an embed of results, and generate them so that `check` reports their errors."""
    generator = library.generators[block["generator"]]
    seed, count, rerolls = block.get("seed", "1"), block.get("count", 1), block.get("reroll", ())
    try:
        if not has_errors(diagnostics):  # evaluation relies on valid generators
            list(generate_results(library, generator, seed, count, rerolls))
    except ContentError as error:
        diagnostics += error.problems
    except RequestError as error:
        diagnostics.append(Diagnostic(block.value_locations["reroll"], str(error)))
    return Embed(generator=generator.id, seed=seed, count=count, rerolls=tuple(rerolls))


def create_embed_validator(library: Library) -> SchemaValidator:
    """Return the validator for every embed of `library`; creating one is slow."""
    known_ids: KnownIds = {
        "kind": library.kinds.keys(),
        "table": library.tables,
        "generator": library.generators,
    }
    return SchemaValidator(load_schema("embed"), known_ids)


def parse_embed(
    library: Library,
    validator: SchemaValidator,
    text: str,
    location: SourceLocation,
    diagnostics: list[Diagnostic],
) -> Embed:
    """Parse the block whose opening fence is at `location`. An invalid one gives an empty Embed."""
    try:
        block = parse_yaml(text, SourceLocation(location.file, location.line + 1), diagnostics)
    except ContentError as error:
        diagnostics += error.problems
        return Embed()
    if block is None:
        block = LocatedDict(location)
    if errors := validator.validate(block, location):
        diagnostics += errors
        return Embed()
    if "table" in block:
        return Embed(table=block["table"])
    if "generator" in block:
        return _parse_generator_embed(library, block, diagnostics)
    kind = library.kinds[block["kind"]]
    columns = block.get("columns", {})
    for heading, template in columns.items():
        diagnostics += validate_template(kind, template, columns.value_locations[heading])
    if "text" in block:
        diagnostics += validate_template(kind, block["text"], block.value_locations["text"])
    for key, key_location in zip_locations(block.get("group_by")):
        diagnostics += validate_field_name(kind, key, key_location)
    return Embed(
        kind=kind.id,
        ids=tuple(_select_record_ids(library, kind, block, diagnostics)),
        form=block.get("as") or _infer_form(block),
        columns=dict(columns),
        text=block.get("text", "{name}"),
        group_keys=tuple(block.get("group_by", ())),
    )
