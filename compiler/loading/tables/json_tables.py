"""Load the roll tables in Foundry VTT and Datasworn JSON files."""

import json
import re
from pathlib import Path
from typing import Any

from glitchpress.compiler.loading.source_reader import SourceReader, create_file_error
from glitchpress.compiler.loading.text_decoding import clean_text
from glitchpress.compiler.loading.themes import build_theme
from glitchpress.generators.dice import DiceError
from glitchpress.schemas.diagnostics import (
    ContentError,
    Diagnostic,
    SourceLocation,
    sort_diagnostics,
)
from glitchpress.schemas.library import Library, Pack
from glitchpress.schemas.text import format_title, slugify
lazy from glitchpress.compiler.loading.tables.datasworn import (
    is_datasworn_package,
    read_datasworn_tables,
)
lazy from glitchpress.compiler.loading.tables.foundry import is_foundry_table, read_foundry_tables
lazy from glitchpress.compiler.loading.tables.imported_tables import (
    ImportedTable,
    link_imported_tables,
)

_SIGNATURE_PATTERN = re.compile(r'"datasworn_version"|"results"\s*:\s*\[\s*\{[^{}]*"range"')


class _Locator:
    """Find the line of each table by its name or id, searching on from the previous table."""

    def __init__(self, text: str, path: Path) -> None:
        self.text, self.file = text, str(path)
        self.offset, self.line = 0, 1

    def locate(self, table: dict[str, Any]) -> SourceLocation:
        literal = json.dumps(table.get("name") if "results" in table else table.get("_id"))
        offset = self.text.find(literal, self.offset)
        if offset >= 0:
            self.line += self.text.count("\n", self.offset, offset)
            self.offset = offset
        return SourceLocation(self.file, self.line)


def _clean_strings(mapping: dict[str, Any]) -> dict[str, Any]:
    """Remove the control characters and lone surrogates that JSON escapes can spell."""
    return {
        key: clean_text(value.encode(errors="ignore").decode()) if isinstance(value, str) else value
        for key, value in mapping.items()
    }


def parse_json_tables(text: str, path: Path) -> list[ImportedTable] | None:
    """Return the tables in `text`, or None if it is neither Foundry's nor Datasworn's JSON."""
    if '"results"' not in text and '"datasworn_version"' not in text:
        return None
    try:
        data = json.loads(text, object_hook=_clean_strings)
    except json.JSONDecodeError as error:
        if not _SIGNATURE_PATTERN.search(text):
            return None
        location = SourceLocation(str(path), error.lineno, error.colno)
        raise ContentError(Diagnostic(location, f"this is not valid JSON: {error.msg}.")) from None
    except RecursionError, ValueError:  # the general JSON reader reports its limits
        return None
    locator = _Locator(text, path)
    documents = data if isinstance(data, list) else [data]
    try:
        if is_datasworn_package(data):
            return read_datasworn_tables(data, locator.locate)
        if documents and all(map(is_foundry_table, documents)):
            return [
                item for root in documents for item in read_foundry_tables(root, locator.locate)
            ]
    except DiceError as error:
        raise ContentError(
            Diagnostic(SourceLocation(str(path), locator.line), f"{error}.")
        ) from None
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        message = f"this roll table has a missing or mistyped value ({error}). Export it again."
        raise ContentError(Diagnostic(SourceLocation(str(path), locator.line), message)) from None
    return None


def _list_json_files(paths: tuple[Path, ...], reader: SourceReader) -> list[Path]:
    """Return the files at or under `paths` if there are no documents or sheets among them."""
    files = []
    for path in paths:
        suffixes = (".json", ".md", ".markdown", ".txt", ".docx")
        files += reader.list_files(path, *suffixes) if path.is_dir() else [path]
    files = [path for path in files if path.stem.lower() != "readme"]
    return files if all(path.suffix.lower() == ".json" for path in files) else []


def load_table_library(paths: tuple[Path, ...], reader: SourceReader) -> Library | None:
    """Load Foundry or Datasworn files as one library. Return None if `paths` hold none."""
    files = _list_json_files(paths, reader)
    tables_by_file = {path: parse_json_tables(reader.read_text(path), path) for path in files}
    if all(tables is None for tables in tables_by_file.values()):
        return None
    message = "this is not read: it holds no Foundry or Datasworn table."
    diagnostics = [
        Diagnostic(SourceLocation(str(path)), message, "warning")
        for path, tables in tables_by_file.items()
        if tables is None
    ]
    imported = [item for tables in tables_by_file.values() for item in tables or ()]
    tables = link_imported_tables(imported, (), diagnostics)
    if not tables:
        raise create_file_error(files[0], "there is no roll table with results in this file.")
    settings = {"title": format_title(paths[0].stem)}
    if all(table.credit for table in tables.values()):
        settings["credit_line"] = next(iter(tables.values())).credit
    return Library(
        packs=(Pack(slugify(paths[0].stem) or "tables", files[0].parent, settings),),
        theme=build_theme([], reader, diagnostics),
        tables=tables,
        source_files=reader.source_files,
        warnings=tuple(sort_diagnostics(diagnostics)),
    )
