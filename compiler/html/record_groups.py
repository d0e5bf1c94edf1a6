"""Group the records of an `embed` list by field values."""

from collections import defaultdict
from collections.abc import Sequence

from glitchpress.schemas.fields import format_field
from glitchpress.schemas.library import Library, Record


def group_records(library: Library, records: Sequence[Record], key: str) -> dict[str, list[Record]]:
    """Map each printed value of field `key` to its records, in order of first occurrence."""
    groups = defaultdict(list)
    for record in records:
        groups[format_field(library, record, key, include_marks=False) or ""].append(record)
    return groups


def find_referenced_record(library: Library, record: Record, key: str) -> Record | None:
    """Return the single record that field `key` of `record` refers to, or None."""
    kind_id = library.kinds[record.kind].get_referenced_kind(key)
    return library.records_by_kind.get(kind_id or "", {}).get(str(record.get(key)))
