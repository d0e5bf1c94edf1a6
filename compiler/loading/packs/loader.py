"""Load pack directories as one validated Library, reporting all their errors in one run."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from glitchpress.compiler.loading.bundled import find_bundled_packs
from glitchpress.compiler.loading.images import find_image_error
from glitchpress.compiler.loading.outline import Outline, build_outline
from glitchpress.compiler.loading.packs.citations import expand_citations
from glitchpress.compiler.loading.packs.embeds import validate_embed_limit
from glitchpress.compiler.loading.packs.files import PackFiles, read_pack, read_settings
from glitchpress.compiler.loading.packs.gaps import diagnose_gaps
from glitchpress.compiler.loading.packs.kinds import (
    build_kind,
    validate_back_image,
    validate_checks,
    validate_layout,
    validate_track,
)
from glitchpress.compiler.loading.packs.merging import collect_marks, merge_entries, merge_kind
from glitchpress.compiler.loading.packs.reference_validation import validate_references
from glitchpress.compiler.loading.readers.csv_entries import build_record_entries
from glitchpress.compiler.loading.readers.located import (
    LocatedDict,
    find_location,
    remove_nulls,
    strip_locations,
    zip_locations,
)
from glitchpress.compiler.loading.readers.sheets import Sheet
from glitchpress.compiler.loading.settings import apply_cover
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.loading.svg_links import diagnose_svg_links
from glitchpress.compiler.loading.tables.imported_tables import link_imported_tables
from glitchpress.compiler.loading.tables.markdown_tables import extract_roll_tables
from glitchpress.compiler.loading.tables.roll_tables import build_tables
from glitchpress.compiler.loading.tables.table_validation import validate_table_calls
from glitchpress.compiler.loading.themes import build_theme
from glitchpress.compiler.loading.validation.coercion import KnownIds
from glitchpress.compiler.loading.validation.schema_validation import SchemaValidator
from glitchpress.compiler.loading.validation.site_validation import validate_site_settings
from glitchpress.compiler.loading.validation.unknown_references import diagnose_unknown_reference
from glitchpress.schemas.diagnostics import (
    ContentError,
    Diagnostic,
    DiagnosticCode,
    has_errors,
    sort_diagnostics,
)
from glitchpress.schemas.library import Kind, Library, Pack, Record, Table
from glitchpress.schemas.limits import MAX_RECORDS
from glitchpress.schemas.suggestions import find_closest_name, format_suggestion
from glitchpress.schemas.text import slugify
from glitchpress.schemas.validator import FieldError, Validator
lazy from glitchpress.compiler.loading.generators.loader import add_generators
lazy from glitchpress.compiler.loading.packs.sections import extract_sections

type _RecordEntries = dict[str, dict[str, LocatedDict]]  # by kind id, then record id


def _read_packs(
    directories: tuple[Path, ...], reader: SourceReader, diagnostics: list[Diagnostic]
) -> list[PackFiles]:
    """Read the packs in `directories` and those that they extend, once each, bases first."""
    packs: dict[Path, PackFiles] = {}
    bundled_packs = find_bundled_packs()

    def add_pack(directory: Path) -> None:
        if directory in packs:
            return
        settings = read_settings(directory, reader, diagnostics)
        base_id = settings.get("extends")
        if base_id in bundled_packs:
            add_pack(bundled_packs[base_id])
        elif base_id:
            suggestion = format_suggestion(base_id, bundled_packs)
            message = f"there is no bundled pack '{base_id}'.{suggestion}"
            location = settings.value_locations["extends"]
            raise ContentError(*diagnostics, Diagnostic(location, message))
        packs[directory] = read_pack(directory, settings, reader, diagnostics)

    for directory in directories:
        add_pack(directory)
    return list(packs.values())


def _validate_publishes(settings: LocatedDict, library: Library) -> Iterator[Diagnostic]:
    for item, location in zip_locations(settings.get("publishes")):
        output, _, name = item.partition(" ")
        noun, ids = "kind", [*library.kinds, *library.tables]
        if output == "generate":
            noun, ids = "generator", list(library.generators)
        if name and name not in ids:
            yield diagnose_unknown_reference(location, noun, name, ids)


def _run_validator(
    validator: Validator, library: Library, entries: _RecordEntries
) -> Iterator[Diagnostic]:
    for result in validator(library):
        if isinstance(result, FieldError):
            entry = entries[result.record.kind][result.record.id]
            location = find_location(entry, result.path, result.record.source_location)
            yield Diagnostic(location, result.message)
        else:
            yield result


def _list_cover_packs(packs: Sequence[PackFiles]) -> Sequence[PackFiles]:
    """Return the packs whose `cover` applies; `theme.cover` replaces an earlier pack's."""
    indexes = [i for i, pack in enumerate(packs) if "cover" in pack.settings.get("theme", {})]
    return packs[max(indexes, default=0) :]


class _PackLoader:
    """Merge and validate a stack of packs, and accumulate their diagnostics."""

    def __init__(self, directories: tuple[Path, ...], reader: SourceReader) -> None:
        self.reader = reader
        self.diagnostics: list[Diagnostic] = []
        self.packs = _read_packs(directories, reader, self.diagnostics)
        self.marks_by_file: dict[str, str] = {}
        self.incomplete_kinds: set[str] = set()
        self.invalid_record_names: set[str] = set()
        for pack in self.packs:
            self.marks_by_file |= pack.marks_by_file
            self.incomplete_kinds |= pack.incomplete_kinds

    def _merge_kinds(self) -> dict[str, LocatedDict]:
        declarations: dict[str, LocatedDict] = {}
        for pack in self.packs:
            for kind_id, declaration in pack.kinds.items():
                if kind_id in declarations:
                    merge_kind(declarations[kind_id], declaration, self.diagnostics)
                else:
                    declarations[kind_id] = declaration
        return declarations

    def _build_kinds(self, declarations: dict[str, LocatedDict]) -> dict[str, Kind]:
        """Build the valid kinds. An invalid one is omitted, so its records are not validated."""
        kinds = {}
        kind_ids = {*declarations, *self.incomplete_kinds}
        for kind_id, declaration in declarations.items():
            try:
                kinds[kind_id] = build_kind(kind_id, declaration, kind_ids)
            except ContentError as error:
                self.diagnostics += error.problems
                self.incomplete_kinds.add(kind_id)
        return kinds

    def _report_undeclared_kind(
        self, name: str, source: LocatedDict | Sheet, kind_ids: Collection[str]
    ) -> None:
        if {name, name.removesuffix("s")} & self.incomplete_kinds:
            return
        hint = f"Declare it in kinds/{name}.yaml."
        if closest_id := find_closest_name(name, kind_ids):
            hint = f"Did you mean '{closest_id}'?"
            self.incomplete_kinds.add(closest_id)
        message = f"this file is named for the kind '{name}', but there is no such kind. {hint}"
        self.diagnostics.append(Diagnostic(source.location, message))

    def _convert_to_entries(
        self, sources: list[LocatedDict | Sheet], kind: Kind
    ) -> Iterator[LocatedDict]:
        for source in sources:
            if isinstance(source, Sheet):
                yield from build_record_entries(source, kind.schema, self.diagnostics)
            else:
                yield source

    def _merge_records(self, kinds: dict[str, Kind]) -> _RecordEntries:
        merged: _RecordEntries = {kind_id: {} for kind_id in kinds}
        # A records file is named with its kind's id or plural.
        kinds_by_name = {slugify(kind.plural): kind for kind in kinds.values()} | kinds
        for pack in self.packs:
            pack_entries: dict[str, list[LocatedDict]] = defaultdict(list)
            for name, sources in pack.records.items():
                if kind := kinds_by_name.get(name):
                    pack_entries[kind.id] += self._convert_to_entries(sources, kind)
                elif sources:
                    self._report_undeclared_kind(name, sources[0], kinds)
            for kind_id, entries in pack_entries.items():
                merge_entries(merged[kind_id], entries, kind_id, self.diagnostics)
        if sum(map(len, merged.values())) > MAX_RECORDS:
            message = f"a pack may have at most {MAX_RECORDS:,} records. Split it."
            raise ContentError(Diagnostic(self.packs[-1].settings.location, message))
        for kind_id, entries_by_id in merged.items():
            if any("name" not in entry for entry in entries_by_id.values()):
                self.incomplete_kinds.add(kind_id)
        return merged

    def _build_tables(self, outline: Outline) -> dict[str, Table]:
        entries: dict[str, LocatedDict] = {}
        for pack in self.packs:
            merge_entries(entries, pack.tables, "table", self.diagnostics)
        declared_tables = build_tables(entries, self.marks_by_file, self.diagnostics)
        if any("name" not in entry for entry in entries.values()):
            self.incomplete_kinds.add("table")
        imported = [table for pack in self.packs for table in pack.imported_tables]
        tables = declared_tables | link_imported_tables(imported, declared_tables, self.diagnostics)
        tables |= extract_roll_tables(outline, tables, self.diagnostics)
        self.diagnostics += validate_table_calls(declared_tables, tables)
        return tables

    def _validate_records(
        self,
        kinds: dict[str, Kind],
        declarations: dict[str, LocatedDict],
        entries: _RecordEntries,
        known_ids: KnownIds,
    ) -> None:
        find_error = cache(partial(_find_record_image_error, self.packs, self.reader))
        for kind in kinds.values():
            declaration = declarations[kind.id]
            self.diagnostics += validate_layout(kind, declaration)
            self.diagnostics += validate_back_image(declaration, find_error)
            validator = SchemaValidator(kind.schema, known_ids, find_error)
            for entry in entries[kind.id].values():
                if errors := validator.validate(entry, entry.location):
                    self.diagnostics += errors
                    self.invalid_record_names.add(str(entry.get("name")))
                self.diagnostics += validate_track(kind, entry)
                self.diagnostics += validate_checks(declaration.get("checks", []), entry)

    def _build_records(self, kind_id: str, entries: dict[str, LocatedDict]) -> dict[str, Record]:
        records = {}
        for record_id, entry in entries.items():
            remove_nulls(entry)
            fields = {"name": record_id, **strip_locations(entry), "id": record_id}
            marks = collect_marks(entry, self.marks_by_file)
            records[record_id] = Record(kind_id, record_id, fields, entry.location, marks)
        return records

    def _add_generators(self, library: Library, outline: Outline) -> Library:
        entries: dict[str, LocatedDict] = {}
        for pack in self.packs:
            merge_entries(entries, pack.generators, "generator", self.diagnostics)
        sections = extract_sections(library, outline)
        return add_generators(
            library, entries, sections, self.marks_by_file, self.diagnostics, self.incomplete_kinds
        )

    def _validate_settings(self, library: Library, outline: Outline) -> Iterator[Diagnostic]:
        for pack in self.packs:
            yield from _validate_publishes(pack.settings, library)
            if "site" in pack.settings:
                yield from validate_site_settings(pack.settings["site"], library, outline.anchors)

    def _is_cascading(self, diagnostic: Diagnostic) -> bool:
        """Return whether `diagnostic` may result from an error that is reported separately."""
        match diagnostic.code:
            case DiagnosticCode.UNKNOWN_REFERENCE:
                return diagnostic.subject in self.incomplete_kinds
            case DiagnosticCode.MISSING_FIELD:
                return diagnostic.subject in self.invalid_record_names
        return False

    def build_library(self, validators: Sequence[Validator]) -> Library:
        """Return the merged library, or raise ContentError with every diagnostic."""
        declarations = self._merge_kinds()
        kinds = self._build_kinds(declarations)
        entries = self._merge_records(kinds)
        chapters = tuple(chapter for pack in self.packs for chapter in pack.chapters)
        outline = build_outline(chapters)
        tables = self._build_tables(outline)
        known_ids: KnownIds = {"table": tables, "heading": outline.anchors, **entries}
        self._validate_records(kinds, declarations, entries, known_ids)

        theme_layers = [
            (pack.directory, pack.settings["theme"])
            for pack in self.packs
            if "theme" in pack.settings
        ]
        library = Library(
            packs=tuple(
                Pack(pack.directory.name, pack.directory, strip_locations(pack.settings))
                for pack in self.packs
            ),
            theme=build_theme(theme_layers, self.reader, self.diagnostics),
            kinds=kinds,
            records_by_kind={kind: self._build_records(kind, entries[kind]) for kind in entries},
            tables=tables,
            chapters=chapters,
        )
        for pack in _list_cover_packs(self.packs):
            library = apply_cover(
                library, pack.settings, pack.directory, self.reader, self.diagnostics
            )
        library = replace(library, tables=expand_citations(library, entries, self.diagnostics))
        if any(pack.generators for pack in self.packs):
            library = self._add_generators(library, outline)
        library = validate_references(library, outline, self.reader, self.diagnostics)
        self.diagnostics += validate_embed_limit(library)
        self.diagnostics += self._validate_settings(library, outline)
        self.diagnostics += diagnose_svg_links(self.reader)
        if not has_errors(self.diagnostics):  # validators rely on schema-valid records
            for validator in validators:
                self.diagnostics += _run_validator(validator, library, entries)

        diagnostics = sort_diagnostics(
            diagnostic for diagnostic in self.diagnostics if not self._is_cascading(diagnostic)
        )
        if has_errors(diagnostics):
            raise ContentError(*diagnostics)
        gaps = [gap for pack in self.packs for gap in pack.settings.get("gaps", ())]
        warnings = (*diagnose_gaps(library, gaps), *diagnostics)
        return replace(library, source_files=self.reader.source_files, warnings=warnings)


def _find_record_image_error(packs: list[PackFiles], reader: SourceReader, name: str) -> str | None:
    for pack in reversed(packs):
        if path := reader.find_asset(pack.directory, name):
            return find_image_error(path)
    return f"there is no image '{name}' inside this pack's directory."


def load_packs(
    directories: tuple[Path, ...], reader: SourceReader, validators: Sequence[Validator] = ()
) -> Library:
    """Merge the packs in `directories` in order, or raise ContentError with every diagnostic."""
    return _PackLoader(directories, reader).build_library(validators)
