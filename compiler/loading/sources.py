"""Resolve SOURCE arguments (bundled pack ids, pack directories, files) and load them."""

# os.path returns False where pathlib raises, as for names that are too long.
# ruff: noqa: PTH110, PTH112, PTH113
from collections.abc import Sequence
from os.path import exists, isdir, isfile
from pathlib import Path

from glitchpress.compiler.loading.bundled import find_bundled_packs
from glitchpress.compiler.loading.cache import load_cached_library
from glitchpress.compiler.loading.source_reader import (
    MANIFEST_NAMES,
    SPREADSHEET_SUFFIXES,
    SourceReader,
    find_manifest,
)
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.validator import Validator
lazy from glitchpress.compiler.loading.card_directories import load_card_directory
lazy from glitchpress.compiler.loading.manuscripts import load_manuscript
lazy from glitchpress.compiler.loading.packs.loader import load_packs
lazy from glitchpress.compiler.loading.readers.workbooks import read_card_sheet, read_workbook
lazy from glitchpress.compiler.loading.spreadsheets import load_spreadsheets
lazy from glitchpress.compiler.loading.tables.json_tables import load_table_library

_MAX_SUGGESTED_SIBLINGS = 500


def resolve_source(source: str | Path) -> Path:
    """Return the absolute path that `source` denotes, or raise RequestError."""
    path = Path(source)
    if path.name.lower() in MANIFEST_NAMES and isfile(path):
        return path.parent.resolve()
    # An output directory named after a bundled pack must not shadow that pack.
    if not is_pack(path) and str(source).lower() in find_bundled_packs():
        return find_bundled_packs()[str(source).lower()]
    if not exists(path):
        siblings = [str(file) for file in path.parent.glob("*")] if exists(path.parent) else []
        candidates = [*find_bundled_packs(), *siblings[:_MAX_SUGGESTED_SIBLINGS]]
        message = f"'{source}' is neither a file, a directory nor a bundled pack."
        raise RequestError(message + format_suggestion(str(source), candidates))
    return path.resolve()


def is_pack(path: Path) -> bool:
    """Return whether `path` is a directory with a pack.yaml."""
    return find_manifest(path) is not None


def _is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEET_SUFFIXES and not path.is_dir()


def load_sources(*sources: str | Path, validators: Sequence[Validator] = ()) -> Library:
    """Load packs merged in order, spreadsheets, or documents as one manuscript.

    `validators` run on packs that have no other error. The result is cached only if every
    validator is a module-level function.
    """
    paths = tuple(dict.fromkeys(map(resolve_source, sources)))
    if all(map(is_pack, paths)):
        return load_cached_library(
            paths, validators, lambda reader: load_packs(paths, reader, validators)
        )
    if any(map(is_pack, paths)):
        raise RequestError("Give packs or loose files, not both. A pack lists its own chapters.")
    return load_cached_library(paths, (), lambda reader: _load_loose_files(paths, reader))


def _load_loose_files(paths: tuple[Path, ...], reader: SourceReader) -> Library:
    if library := load_table_library(paths, reader):
        return library
    if not any(map(_is_spreadsheet, paths)):
        return load_manuscript(paths, reader)
    if not all(map(_is_spreadsheet, paths)):
        raise RequestError("Give spreadsheets or prose, not both. A pack can hold both.")
    sheets = [sheet for path in paths for sheet in read_workbook(path, None, reader)]
    return load_spreadsheets(sheets, reader)


def is_card_source(argument: str) -> bool:
    """Return whether `argument` names a spreadsheet, or a directory that is not a pack."""
    path = Path(argument)
    return not is_pack(path) if isdir(path) else path.suffix.lower() in SPREADSHEET_SUFFIXES


def load_card_source(*sources: str | Path, sheet: str | None = None) -> Library:
    """Load a directory, or the first or named `sheet` of each spreadsheet, as records."""
    paths = tuple(dict.fromkeys(map(resolve_source, sources)))
    reader = SourceReader()
    if len(paths) == 1 and paths[0].is_dir():
        if sheet is not None:
            raise RequestError(f"--sheet needs a workbook, but '{sources[0]}' is a directory.")
        return load_card_directory(paths[0], reader)
    if not all(map(_is_spreadsheet, paths)):
        raise RequestError("Cards come from spreadsheets or from one directory, not from both.")
    if table_library := load_table_library(paths, reader):
        return table_library
    return load_spreadsheets([read_card_sheet(path, sheet, reader) for path in paths], reader)


def group_sources(sources: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Split `sources` into libraries: one per pack or spreadsheet, and one for all documents."""
    groups: list[tuple[str, ...]] = []
    documents = []
    for source in sources:
        path = resolve_source(source)
        if is_pack(path) or _is_spreadsheet(path):
            groups.append((source,))
        else:
            documents.append(source)
    return [*groups, tuple(documents)] if documents else groups
