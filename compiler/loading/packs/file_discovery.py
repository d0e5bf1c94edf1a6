"""List the files of a pack, and warn about those that are not read."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from glitchpress.compiler.loading.readers.documents import DOCUMENT_SUFFIXES
from glitchpress.compiler.loading.source_reader import WORKBOOK_SUFFIXES, SourceReader
from glitchpress.compiler.markdown.patterns import IMAGE_SUFFIXES
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation
from glitchpress.schemas.suggestions import find_closest_name

_YAML_SUFFIXES = (".yaml", ".yml", ".json")
_DATA_SUFFIXES = (*_YAML_SUFFIXES, *WORKBOOK_SUFFIXES)
_SUFFIXES_BY_SECTION = {
    "kinds": _YAML_SUFFIXES,
    "records": _DATA_SUFFIXES,
    "tables": _DATA_SUFFIXES,
    "generators": _YAML_SUFFIXES,
    "chapters": DOCUMENT_SUFFIXES,
}
_IGNORED_NAME_PATTERN = re.compile(
    r"readme|licen[cs]e|changelog|copying|notes|todo|thumbs|desktop", re.IGNORECASE
)


def _create_warning(path: Path, message: str) -> Diagnostic:
    return Diagnostic(SourceLocation(str(path)), message, "warning")


def list_section_files(
    pack_directory: Path, section: str, reader: SourceReader, diagnostics: list[Diagnostic]
) -> list[Path]:
    """Return the supported files in the subdirectory `section`, and warn about the others."""
    files = []
    for name in reader.list_names(pack_directory):
        if name.lower() != section:
            continue
        try:
            files += reader.list_files(pack_directory / name, root=pack_directory)
        except ContentError as error:
            diagnostics += error.problems
    suffixes = _SUFFIXES_BY_SECTION[section]
    supported_files = []
    for path in files:
        suffix = path.suffix.lower()
        if suffix in suffixes:
            supported_files.append(path)
        elif suffix not in IMAGE_SUFFIXES and not _IGNORED_NAME_PATTERN.match(path.name):
            reason = f"{section}/ holds {', '.join(suffixes[:-1])} and {suffixes[-1]} files"
            if path.is_symlink():
                reason = "links to directories are not followed"
            diagnostics.append(_create_warning(path, f"this is not read: {reason}."))
    return supported_files


def diagnose_unread_files(
    pack_directory: Path, read_files: Collection[str], reader: SourceReader
) -> Iterator[Diagnostic]:
    """Warn about top-level entries that look like content but hold none of `read_files`."""
    names = reader.list_names(pack_directory)
    used_names = {
        path.relative_to(pack_directory).parts[0]
        for path in map(Path, read_files)
        if path.is_relative_to(pack_directory)
    }
    for name in names:
        is_ignored = name[0] in ".~_" or _IGNORED_NAME_PATTERN.match(name)
        if is_ignored or name in used_names or name.lower() in _SUFFIXES_BY_SECTION:
            continue
        path = pack_directory / name
        suffix = path.suffix.lower()
        if suffix in _DATA_SUFFIXES:
            message = "this is not read. Move it into kinds/, records/, tables/ or generators/."
            yield _create_warning(path, message)
        elif suffix in DOCUMENT_SUFFIXES:
            message = "this is not read. Move it into chapters/, or list it in pack.yaml."
            yield _create_warning(path, message)
        elif not suffix and (section := find_closest_name(name, _SUFFIXES_BY_SECTION)):
            is_singular = name.lower() == section.removesuffix("s")
            if is_singular or section not in names:
                message = f"this directory is not read. Did you mean '{section}'?"
                yield _create_warning(path, message)
