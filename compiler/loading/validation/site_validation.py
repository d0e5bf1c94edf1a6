"""Validate the headings, records, kinds and fields that a pack's `site` setting names."""

from collections.abc import Collection, Iterator

from glitchpress.compiler.loading.readers.located import LocatedDict, zip_locations
from glitchpress.compiler.loading.validation.unknown_references import diagnose_unknown_reference
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.library import Library


def _validate_name(
    kind: str, name: str, known_names: Collection[str], location: SourceLocation
) -> Iterator[Diagnostic]:
    if name not in known_names:
        yield diagnose_unknown_reference(location, kind, name, known_names)


def _validate_record_reference(
    library: Library, reference: str, location: SourceLocation
) -> Iterator[Diagnostic]:
    kind, record_id = reference.split(":")
    yield from _validate_name("kind", kind, library.kinds, location)
    if kind in library.records_by_kind:
        yield from _validate_name(kind, record_id, library.records_by_kind[kind], location)


def validate_site_settings(
    site: LocatedDict, library: Library, anchors: Collection[str]
) -> Iterator[Diagnostic]:
    """Yield an error for each name in `site` that `library` or `anchors` does not define."""
    if "front" in site:
        yield from _validate_record_reference(library, site["front"], site.value_locations["front"])
    for entry in site.get("first", ()):
        locations = entry.value_locations
        if len(entry.keys() & {"section", "kind", "record"}) != 1:
            yield Diagnostic(entry.location, "give exactly one of section, kind and record.")
        elif "section" in entry:
            yield from _validate_name("heading", entry["section"], anchors, locations["section"])
        elif "kind" in entry:
            yield from _validate_name("kind", entry["kind"], library.kinds, locations["kind"])
        else:
            yield from _validate_record_reference(library, entry["record"], locations["record"])
    for kind, catalog in site.get("catalogues", {}).items():
        yield from _validate_name("kind", kind, library.kinds, catalog.location)
        if kind not in library.kinds:
            continue
        fields = library.kinds[kind].schema["properties"]
        for setting in ("filter", "sort"):
            for key, location in zip_locations(catalog.get(setting)):
                yield from _validate_name("field", key, fields, location)
