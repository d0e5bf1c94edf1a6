"""Expand the files, directories, globs and rules that a pack's `chapters` setting lists."""

import re
from dataclasses import replace
from itertools import takewhile
from pathlib import Path, PurePosixPath

from glitchpress.compiler.loading.chapter_files import ChapterFile
from glitchpress.compiler.loading.document_discovery import list_documents
from glitchpress.compiler.loading.readers.located import LocatedDict, LocatedList, zip_locations
from glitchpress.compiler.loading.settings import find_setting_image
from glitchpress.compiler.loading.source_reader import SourceReader, is_inside
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.suggestions import format_suggestion

_WILDCARD_PATTERN = re.compile(r"[*?\[]")


def _convert_to_rule(item: str | LocatedDict, location: SourceLocation) -> LocatedDict:
    if isinstance(item, LocatedDict):
        return item
    rule = LocatedDict(location)
    rule.set_item("files", item, location)
    return rule


def _list_patterns(rule: LocatedDict) -> list[tuple[str, SourceLocation]]:
    if isinstance(rule["files"], LocatedList):
        return list(zip_locations(rule["files"]))
    return [(rule["files"], rule.value_locations["files"])]


class _RuleExpander:
    """Resolve the patterns and images of rules inside one pack directory."""

    def __init__(self, root: Path, reader: SourceReader, diagnostics: list[Diagnostic]) -> None:
        self.root = root
        self.base_directories = (root, root / "chapters")
        self.reader = reader
        self.diagnostics = diagnostics

    def find_file(self, name: str) -> Path | None:
        """Return the file that `name` denotes literally, or None."""
        for directory in self.base_directories:
            if self.reader.find_asset(self.root, name, directory):
                return directory / name
        return None

    def match_files(self, pattern: str) -> list[Path]:
        """Return the documents in the directory, or that match the glob, `pattern`."""
        segments = PurePosixPath(pattern.replace("\\", "/").replace("\0", "")).parts
        prefix = list(takewhile(lambda part: not _WILDCARD_PATTERN.search(part), segments))
        glob = "/".join(segments[len(prefix) :]) or "**"
        for base_directory in self.base_directories:
            directory = base_directory.joinpath(*prefix)
            if not is_inside(directory, self.root) or not self.reader.is_directory(directory):
                continue
            paths = list_documents(directory, self.reader)
            if matches := [path for path in paths if path.relative_to(directory).full_match(glob)]:
                return matches
        return []

    def find_image(self, rule: LocatedDict, path: Path) -> Path | None:
        """Return the image of `rule` for the file `path`, or None."""
        if "image" not in rule:
            return None
        name, location = rule["image"].replace("{stem}", path.stem), rule.value_locations["image"]
        errors: list[Diagnostic] = []
        image = find_setting_image(name, location, self.root, self.reader, errors)
        if name != rule["image"]:  # one file of many may have no art yet
            errors = [replace(error, severity="warning") for error in errors]
        self.diagnostics += errors
        return image

    def report_unmatched(self, pattern: str, location: SourceLocation) -> None:
        """Report that `pattern` denotes no document."""
        paths = [path.relative_to(self.root) for path in list_documents(self.root, self.reader)]
        candidates = dict.fromkeys(name for path in paths for name in (path, path.parent))
        suggestion = format_suggestion(pattern, (path.as_posix() for path in candidates))
        message = f"there is no file '{pattern}' inside this pack's directory.{suggestion}"
        self.diagnostics.append(Diagnostic(location, message))


def expand_chapter_rules(
    items: LocatedList, root: Path, reader: SourceReader, diagnostics: list[Diagnostic]
) -> list[ChapterFile]:
    """Return each file once: where `items` names it, or else where a pattern first matches it."""
    expander = _RuleExpander(root, reader, diagnostics)
    rules = [_convert_to_rule(item, location) for item, location in zip_locations(items)]
    patterns = [(rule, *pattern) for rule in rules for pattern in _list_patterns(rule)]
    named_paths = {pattern: expander.find_file(pattern) for _, pattern, _ in patterns}
    reserved_paths = set(named_paths.values())
    files: dict[Path, ChapterFile] = {}
    for rule, pattern, location in patterns:
        if named_path := named_paths[pattern]:
            paths = [named_path]
        elif matches := expander.match_files(pattern):
            paths = [path for path in matches if path not in reserved_paths]
        else:
            expander.report_unmatched(pattern, location)
            continue
        classes = tuple(rule.get("class", "").split())
        for path in paths:
            if path not in files:
                image = expander.find_image(rule, path)
                files[path] = ChapterFile(path, root, rule.get("part", ""), classes, image)
    return list(files.values())
