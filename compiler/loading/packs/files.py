"""Read one pack directory's settings, kinds, records, tables and chapters, without merging."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from glitchpress.compiler.loading.chapter_files import (
    ChapterFile,
    check_chapter_count,
    read_chapter_file,
)
from glitchpress.compiler.loading.packs.chapter_rules import expand_chapter_rules
from glitchpress.compiler.loading.packs.file_discovery import (
    diagnose_unread_files,
    list_section_files,
)
from glitchpress.compiler.loading.readers.located import LocatedDict, LocatedList, zip_locations
from glitchpress.compiler.loading.readers.sheets import Sheet
from glitchpress.compiler.loading.readers.workbooks import read_record_sheet, read_workbook
from glitchpress.compiler.loading.readers.yaml_parser import parse_yaml
from glitchpress.compiler.loading.settings import normalize_settings, validate_isbn
from glitchpress.compiler.loading.source_reader import (
    WORKBOOK_SUFFIXES,
    SourceReader,
    create_file_error,
    find_manifest,
)
from glitchpress.compiler.loading.tables.imported_tables import ImportedTable
from glitchpress.compiler.loading.tables.json_tables import parse_json_tables
from glitchpress.compiler.loading.tables.sheet_tables import build_table_entries
from glitchpress.compiler.loading.validation.schema_validation import SchemaValidator, load_schema
from glitchpress.compiler.markdown.dialects.notes import resolve_wiki_links
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation, has_errors
from glitchpress.schemas.library import Chapter
from glitchpress.schemas.text import slugify
lazy from glitchpress.compiler.loading.readers.json_lists import convert_json_to_yaml

_ENTRY_SYNTAX_HINT = (
    "each entry is a set of keys that starts with a dash, as in '- name: Bog Hound'."
)
_RESERVED_KIND_IDS = ("", "table", "heading", "term")


@dataclass
class PackFiles:
    """Hold the parsed files of one pack."""

    directory: Path
    settings: LocatedDict
    kinds: dict[str, LocatedDict] = field(default_factory=dict)
    records: dict[str, list[LocatedDict | Sheet]] = field(default_factory=lambda: defaultdict(list))
    tables: list[LocatedDict] = field(default_factory=list)
    imported_tables: list[ImportedTable] = field(default_factory=list)
    generators: list[LocatedDict] = field(default_factory=list)
    chapters: list[Chapter] = field(default_factory=list)
    marks_by_file: dict[str, str] = field(default_factory=dict)
    # Kinds (and "table", "heading") whose ids are not all known, because a file failed to load.
    incomplete_kinds: set[str] = field(default_factory=set)


def _read_data(path: Path, root: Path, reader: SourceReader, diagnostics: list[Diagnostic]) -> Any:
    text = reader.read_text(path, root)
    if path.suffix.lower() == ".json":
        text = convert_json_to_yaml(text)
    return parse_yaml(text, SourceLocation(str(path)), diagnostics)


def _validate_mapping(
    data: Any, path: Path, validator: SchemaValidator, diagnostics: list[Diagnostic]
) -> tuple[LocatedDict, bool]:
    """Return the mapping `data` without its invalid values, and whether it was valid."""
    location = SourceLocation(str(path))
    if data is None:
        data = LocatedDict(location)
    errors = validator.validate(data, location)
    if not isinstance(data, LocatedDict):
        raise ContentError(*errors)
    if errors:
        diagnostics += errors
        for key in validator.list_invalid_keys(data):
            del data[key]
    return data, not errors


def read_settings(
    directory: Path, reader: SourceReader, diagnostics: list[Diagnostic]
) -> LocatedDict:
    """Return the valid settings in the pack.yaml of `directory`, and report the others."""
    path = find_manifest(directory) or directory / "pack.yaml"
    validator = SchemaValidator(load_schema("pack"))
    data = _read_data(path, directory, reader, diagnostics)
    if isinstance(data, LocatedDict):
        normalize_settings(data)
    settings, _ = _validate_mapping(data, path, validator, diagnostics)
    diagnostics += validate_isbn(settings)
    return settings


def _read_entries(
    path: Path, root: Path, reader: SourceReader, diagnostics: list[Diagnostic]
) -> list[LocatedDict]:
    """Return the entries in a YAML file that holds a list of them or a single one."""
    start = SourceLocation(str(path))
    data = _read_data(path, root, reader, diagnostics)
    if isinstance(data, LocatedDict):
        has_entry_key = any(key.lower() in ("name", "id", "fill", "replace") for key in data)
        has_scalar = not all(isinstance(value, dict | list) for value in data.values())
        if not has_entry_key and not has_scalar:
            message = f"this file should be a list: {_ENTRY_SYNTAX_HINT}"
            raise ContentError(Diagnostic(data.location, message))
        return [data]
    items = zip_locations(data) if isinstance(data, LocatedList) else [(data, start)]
    entries = []
    for item, location in items:
        if isinstance(item, LocatedDict):
            entries.append(item)
        elif item is not None:
            diagnostics.append(Diagnostic(location, _ENTRY_SYNTAX_HINT))
    return entries


def _list_chapter_files(
    pack: PackFiles, reader: SourceReader, diagnostics: list[Diagnostic]
) -> list[ChapterFile]:
    """Return the files that the `chapters` setting lists, or else those in chapters/."""
    root = pack.directory
    existing_paths = list_section_files(root, "chapters", reader, diagnostics)
    if not (items := pack.settings.get("chapters")):
        return [ChapterFile(path, root) for path in existing_paths]
    rule_diagnostics: list[Diagnostic] = []
    files = expand_chapter_rules(items, root, reader, rule_diagnostics)
    diagnostics += rule_diagnostics
    if has_errors(rule_diagnostics):
        pack.incomplete_kinds.add("heading")
        return files
    listed_paths = {file.path for file in files}
    message = "this is not printed, because 'chapters' in pack.yaml does not list it."
    for path in existing_paths:
        if path not in listed_paths:
            diagnostics.append(Diagnostic(SourceLocation(str(path)), message, "warning"))
    return files


def read_pack(
    directory: Path, settings: LocatedDict, reader: SourceReader, diagnostics: list[Diagnostic]
) -> PackFiles:
    """Parse every file of the pack. An error in one file does not stop the others."""
    pack = PackFiles(directory, settings)
    mark = settings.get("mark", {}).get("sign", "")

    @contextmanager
    def track_file(path: Path, kind_id: str) -> Iterator[None]:
        """Record the file's mark, and record a ContentError instead of propagating it."""
        pack.marks_by_file[str(path)] = mark
        try:
            yield
        except ContentError as error:
            diagnostics.extend(error.problems)
            pack.incomplete_kinds.add(kind_id)

    validator = SchemaValidator(load_schema("kind"))
    for path in list_section_files(directory, "kinds", reader, diagnostics):
        kind_id = slugify(path.stem)
        with track_file(path, kind_id):
            if kind_id in pack.kinds or kind_id in _RESERVED_KIND_IDS:
                message = f"the name '{kind_id}' is taken. Rename this file and its records' file."
                raise create_file_error(path, message)
            data = _read_data(path, directory, reader, diagnostics)
            entry, is_valid = _validate_mapping(data, path, validator, diagnostics)
            if is_valid or "schema" in entry:  # an invalid layout must not hide record errors
                pack.kinds[kind_id] = entry
            else:
                pack.incomplete_kinds.add(kind_id)
    for path in list_section_files(directory, "records", reader, diagnostics):
        kind_id = slugify(Path(path.relative_to(directory).parts[1]).stem)
        with track_file(path, kind_id):
            if path.suffix.lower() in WORKBOOK_SUFFIXES:
                pack.records[kind_id].append(read_record_sheet(path, directory, reader))
            else:
                pack.records[kind_id] += _read_entries(path, directory, reader, diagnostics)
    for path in list_section_files(directory, "tables", reader, diagnostics):
        with track_file(path, "table"):
            if path.suffix.lower() in WORKBOOK_SUFFIXES:
                for sheet in read_workbook(path, directory, reader):
                    pack.tables += build_table_entries(sheet, diagnostics)
            elif path.suffix.lower() == ".json" and (
                imported := parse_json_tables(reader.read_text(path, directory), path)
            ):
                pack.imported_tables += imported
            else:
                pack.tables += _read_entries(path, directory, reader, diagnostics)
    for path in list_section_files(directory, "generators", reader, diagnostics):
        with track_file(path, "generator"):
            pack.generators += _read_entries(path, directory, reader, diagnostics)
    chapter_files = _list_chapter_files(pack, reader, diagnostics)
    check_chapter_count(chapter_files)
    for file in chapter_files:
        with track_file(file.path, "heading"):
            if content := read_chapter_file(file, reader, diagnostics):
                chapters, _ = content
                pack.chapters += [replace(chapter, mark=mark) for chapter in chapters]
    pack.chapters = resolve_wiki_links(pack.chapters)
    read_files = [settings.location.file, *pack.marks_by_file]
    diagnostics += diagnose_unread_files(directory, read_files, reader)
    diagnostics += reader.warnings
    return pack
