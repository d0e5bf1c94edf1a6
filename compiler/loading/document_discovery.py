"""List the documents in a directory, without the files that glitchpress wrote there."""

import re
from contextlib import suppress
from pathlib import Path
lazy import json

from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
lazy from glitchpress.compiler.loading.readers.documents import DOCUMENT_SUFFIXES

# Sites built by earlier releases have this file, so its name and format must not change.
SITE_MANIFEST_NAME = ".glitchpress-site.json"
# A rolled result or mission that was written as Markdown ends with the command that made it.
_OUTPUT_FOOTER_PATTERN = re.compile(r"\n\n {4}glitchpress \w+ .*--seed.*\n*\Z")
_FOOTER_LENGTH = 4_000


def _list_site_files(directory: Path, reader: SourceReader) -> list[Path]:
    """Return the files that the site manifest in `directory` lists, if there is one."""
    if manifest := reader.find_asset(directory, SITE_MANIFEST_NAME):
        with suppress(ValueError, TypeError):
            return [directory / name for name in json.loads(reader.read_text(manifest))]
    return []


def list_documents(directory: Path, reader: SourceReader) -> list[Path]:
    """Return the documents under `directory` in natural order."""
    paths = reader.list_files(directory, *DOCUMENT_SUFFIXES)
    parents = {parent for path in paths for parent in path.relative_to(directory).parents}
    output_files = {
        path for parent in sorted(parents) for path in _list_site_files(directory / parent, reader)
    }
    return [path for path in paths if path not in output_files]


def list_authored_documents(directory: Path, reader: SourceReader) -> list[Path]:
    """Return the documents under `directory`, and warn about the generated ones left out."""
    paths = []
    for path in list_documents(directory, reader):
        text = reader.read_text(path, directory) if path.suffix == ".md" else ""
        if _OUTPUT_FOOTER_PATTERN.search(text[-_FOOTER_LENGTH:]):
            message = "this file is skipped, because glitchpress wrote it. Name it to print it."
            reader.warnings.append(Diagnostic(SourceLocation(str(path)), message, "warning"))
        else:
            paths.append(path)
    return paths
