"""Warn about the records and fields that a pack's `gaps` setting expects and that are absent."""

from collections.abc import Iterator
from typing import Any

from glitchpress.compiler.loading.readers.located import LocatedDict
from glitchpress.compiler.loading.validation.unknown_references import diagnose_unknown_reference
from glitchpress.schemas.diagnostics import Diagnostic
from glitchpress.schemas.library import Library

_MAX_LISTED_RECORDS = 3


def _count_missing(value: Any, path: list[str]) -> int:
    """Count the mappings along `path` that lack its last key, descending into lists."""
    if isinstance(value, list):
        return sum(_count_missing(item, path) for item in value)
    if not path or not isinstance(value, dict):
        return 0
    if path[0] in value:
        return _count_missing(value[path[0]], path[1:])
    return 1 if len(path) == 1 else 0


def _diagnose_field_gap(library: Library, gap: LocatedDict) -> Iterator[Diagnostic]:
    kind_id, *path = gap["field"].split(".")
    if kind_id not in library.kinds:
        location = gap.value_locations["field"]
        yield diagnose_unknown_reference(
            location, "kind", kind_id, library.kinds, severity="warning"
        )
        return
    counts = [(record, _count_missing(record.fields, path)) for record in library.records(kind_id)]
    incomplete_records = [record for record, count in counts if count]
    if not incomplete_records:
        return
    total = sum(count for _, count in counts)
    parent_name = path[-2] if len(path) > 1 else library.kinds[kind_id].plural.lower()
    names = ", ".join(record.name for record in incomplete_records[:_MAX_LISTED_RECORDS])
    if len(incomplete_records) > _MAX_LISTED_RECORDS:
        names += ", …"
    message = f"{gap['why']} '{path[-1]}' is missing from {total} of the {parent_name} ({names})."
    yield Diagnostic(incomplete_records[0].source_location, message, "warning")


def diagnose_gaps(library: Library, gaps: list[LocatedDict]) -> Iterator[Diagnostic]:
    """Yield a warning for each of `gaps` that `library` does not fill."""
    for gap in gaps:
        if "record" not in gap:
            yield from _diagnose_field_gap(library, gap)
            continue
        kind_id, record_id = gap["record"].split(":")
        if record_id not in library.records_by_kind.get(kind_id, {}):
            message = f"{gap['why']} Add a {kind_id} '{record_id}'."
            yield Diagnostic(gap.location, message, "warning")
