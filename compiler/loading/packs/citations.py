"""Resolve `[[kind:id]]` and `[[kind:id.field]]` citations, and expand them in records."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from glitchpress.compiler.loading.readers.located import LocatedDict, LocatedList
from glitchpress.compiler.loading.validation.unknown_references import diagnose_unknown_reference
from glitchpress.compiler.markdown.patterns import CITATION_PATTERN
from glitchpress.compiler.markdown.private import may_have_private_text, remove_private_text
from glitchpress.schemas.diagnostics import (
    ContentError,
    Diagnostic,
    DiagnosticCode,
    Severity,
    SourceLocation,
    sort_diagnostics,
)
from glitchpress.schemas.fields import format_field
from glitchpress.schemas.library import Chapter, Library, Table
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify

MAX_EXPANSION_LENGTH = 10_000  # characters, for one citation
MAX_TOTAL_EXPANSION_LENGTH = 10_000_000

_MAX_EXPANSION_PASSES = 3  # cited text may contain citations


class CitationError(Exception):
    """Signal that a citation names an unknown kind, record or field."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic.message)
        self._diagnostic = diagnostic

    def to_diagnostic(self, location: SourceLocation, severity: Severity = "error") -> Diagnostic:
        """Return this error as a diagnostic at `location`."""
        return replace(self._diagnostic, place=location, severity=severity)


def format_record_anchor(kind: str, record_id: str) -> str:
    """Return the HTML id of a record or table."""
    return f"{kind}--{record_id}"


def resolve_citation(
    library: Library, citation: re.Match[str], include_marks: bool = False
) -> tuple[str, str]:
    """Return the text to print and the anchor to link to ("" for none), or raise CitationError."""
    kind, target, label = citation["kind"].lower(), citation["target"], citation["words"]
    if kind == "term":
        return label or target, ""
    name, _, field = target.partition(".")
    items = library.tables if kind == "table" else library.records_by_kind.get(kind)
    if items is None:
        raise CitationError(diagnose_unknown_reference(None, "kind", kind, library.kinds))
    item_id = slugify(name)
    if (item := items.get(item_id)) is None:
        raise CitationError(diagnose_unknown_reference(None, kind, name, items, query=item_id))
    if isinstance(item, Table) or not field:
        return label or item.name, format_record_anchor(kind, item.id)
    if (text := format_field(library, item, field, include_marks=include_marks)) is None:
        message = f"{item.name} has no '{field}'.{format_suggestion(field, item.fields)}"
        code = DiagnosticCode.MISSING_FIELD
        raise CitationError(Diagnostic(None, message, code=code, subject=item.name))
    return text, ""


class _TextField(NamedTuple):
    """Identify a string inside a record's fields as `container[key]`."""

    container: Any
    key: Any
    location: SourceLocation


def _find_citing_fields(located: Any, fields: Any) -> Iterator[_TextField]:
    """Yield each string in `fields` that may cite or hold a comment; `located` mirrors it."""
    keys = located if isinstance(located, LocatedDict) else range(len(located))
    for key in keys:
        value = located[key]
        if isinstance(fields[key], str) and fields[key] != value:
            continue  # the record's id, which was slugified
        if isinstance(value, LocatedDict | LocatedList):
            yield from _find_citing_fields(value, fields[key])
        elif isinstance(value, str) and ("[[" in value or may_have_private_text(value)):
            yield _TextField(fields, key, located.value_locations[key])


class _CitationExpander:
    """Expand citations, and enforce the limits on the length of their text."""

    def __init__(self, library: Library, diagnostics: list[Diagnostic]) -> None:
        self.library = library
        self.diagnostics = diagnostics
        self.total_length = 0

    def _resolve_within_limits(self, citation: re.Match[str], location: SourceLocation) -> str:
        text, _ = resolve_citation(self.library, citation)
        self.total_length += len(text)
        if len(text) > MAX_EXPANSION_LENGTH or self.total_length > MAX_TOTAL_EXPANSION_LENGTH:
            message = (
                f"citations may expand to at most {MAX_EXPANSION_LENGTH:,} characters each, and "
                f"{MAX_TOTAL_EXPANSION_LENGTH:,} in total; {citation[0]} exceeds that."
            )
            diagnostics = [*self.diagnostics, Diagnostic(location, message)]
            raise ContentError(*sort_diagnostics(diagnostics))
        return text

    def _expand_text(self, text: str, location: SourceLocation, keep_tables: bool = False) -> str:
        def expand_match(citation: re.Match[str]) -> str:
            if keep_tables and citation["kind"] == "table":
                return citation[0]
            try:
                return self._resolve_within_limits(citation, location)
            except CitationError as error:
                self.diagnostics.append(error.to_diagnostic(location))
                return ""

        return CITATION_PATTERN.sub(expand_match, remove_private_text(text))

    def expand_fields(self, fields: list[_TextField]) -> None:
        """Expand `fields` in place, and report those that still cite after the last pass."""
        for _ in range(_MAX_EXPANSION_PASSES):
            for container, key, location in fields:
                container[key] = self._expand_text(container[key], location)
            fields = [
                field for field in fields if CITATION_PATTERN.search(field.container[field.key])
            ]
        message = "this text cites itself, directly or through other citations."
        self.diagnostics += [Diagnostic(field.location, message) for field in fields]

    def check_chapter_limits(self, chapter: Chapter) -> None:
        """Count the citations in `chapter` toward the limits, without expanding them."""
        for line_number, line in enumerate(chapter.markdown.split("\n"), 1):
            for citation in CITATION_PATTERN.finditer(line):
                location = SourceLocation(chapter.file, line_number, citation.start() + 1)
                with suppress(CitationError):  # validate_references reports it
                    self._resolve_within_limits(citation, location)

    def expand_table(self, table: Table) -> Table:
        """Return `table` with its citations expanded, except calls to other tables."""
        rows = []
        for row in table.rows:
            cells = tuple(
                self._expand_text(cell, row.source_location, keep_tables=True) for cell in row.cells
            )
            rows.append(replace(row, cells=cells))
        return replace(table, rows=tuple(rows))


def expand_citations(
    library: Library, entries: dict[str, dict[str, LocatedDict]], diagnostics: list[Diagnostic]
) -> dict[str, Table]:
    """Expand the citations in the records in place, and return the tables with theirs expanded."""
    expander = _CitationExpander(library, diagnostics)
    fields: list[_TextField] = []
    for kind_id, entries_by_id in entries.items():
        for record in library.records(kind_id):
            fields += _find_citing_fields(entries_by_id[record.id], record.fields)
    expander.expand_fields(fields)
    for chapter in library.chapters:
        expander.check_chapter_limits(chapter)
    return {table.id: expander.expand_table(table) for table in library.tables.values()}
