"""Derive a manuscript's reading order, parts and entries from its directories or its contents."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from os.path import commonpath, normpath
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import unquote

from glitchpress.compiler.loading.chapter_files import (
    ChapterFile,
    apply_file_title,
    format_path_title,
)
from glitchpress.compiler.loading.front_matter import parse_front_matter
from glitchpress.compiler.loading.images import ABSOLUTE_URL_PATTERN
from glitchpress.compiler.loading.readers.documents import DOCUMENT_SUFFIXES
from glitchpress.compiler.loading.readers.located import LocatedDict, LocatedList, zip_locations
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.markdown.parser import extract_plain_text, parse_markdown
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.library import Chapter

_SUMMARY_NAMES = ("SUMMARY.md", "src/SUMMARY.md")
_QUARTO_NAMES = ("_quarto.yml", "_quarto.yaml")
INDEX_STEMS = ("index", "_index", "readme")

# Lengths are in characters, because some scripts have no spaces between words.
_MIN_ENTRY_COUNT = 4
_MAX_MEDIAN_ENTRY_LENGTH = 1_500
_MAX_ENTRY_LENGTH = 6_000

type _ContentsItem = tuple[str, str, SourceLocation]  # a relative path, its part, its location


def _iterate_summary_items(path: Path, text: str) -> Iterator[_ContentsItem]:
    """Yield the links in a GitBook or mdBook summary. A heading after the first starts a part."""
    part = ""
    tokens = parse_markdown(text, str(path))
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and (index or token.tag != "h1"):
            part = extract_plain_text(tokens[index + 1]).strip()
        elif token.type == "hr":
            part = ""
        location = SourceLocation(str(path), token.map[0] + 1 if token.map else 1)
        for child in token.children or ():
            href = str(child.attrs["href"]) if child.type == "link_open" else ""
            name = unquote(href.partition("#")[0]).lstrip("/")
            if name and not ABSOLUTE_URL_PATTERN.match(href):
                yield name, part, location


def _iterate_quarto_items(items: Any, part: str = "") -> Iterator[_ContentsItem]:
    """Yield the files in a Quarto `chapters` list, whose `part` is a title or a file."""
    for item, location in zip_locations(items if isinstance(items, LocatedList) else None):
        if isinstance(item, str):
            yield item, part, location
        elif isinstance(item, LocatedDict):
            title = str(item.get("part") or part)
            if title.lower().endswith(DOCUMENT_SUFFIXES):
                name, title = title, format_path_title(Path(title).stem)
                yield name, title, location
            if href := item.get("href") or item.get("file"):
                yield str(href), title, location
            yield from _iterate_quarto_items(item.get("chapters"), title)


def _find_file(directory: Path, names: tuple[str, ...], reader: SourceReader) -> Path | None:
    paths = (directory / name for name in names if reader.find_asset(directory, name))
    return next(paths, None)


def read_quarto_book(
    directory: Path, reader: SourceReader, diagnostics: list[Diagnostic]
) -> LocatedDict | None:
    """Return the `book` mapping of the _quarto.yml in `directory`, or None."""
    if not (path := _find_file(directory, _QUARTO_NAMES, reader)):
        return None
    project = parse_front_matter(reader.read_text(path, directory), path, diagnostics)
    book = project.get("book")
    if not isinstance(book, LocatedDict):
        return None
    if "lang" in project:
        book.copy_item("lang", project)
    return book


def order_by_contents(
    directory: Path, paths: list[Path], reader: SourceReader, diagnostics: list[Diagnostic]
) -> list[ChapterFile] | None:
    """Return the `paths` that SUMMARY.md or _quarto.yml lists, in order. None: neither exists."""
    if book := read_quarto_book(directory, reader, diagnostics):
        contents_path = Path(book.location.file)
        items = [
            *_iterate_quarto_items(book.get("chapters")),
            *_iterate_quarto_items(book.get("appendices")),
        ]
    elif summary := _find_file(directory, _SUMMARY_NAMES, reader):
        contents_path = summary
        items = list(_iterate_summary_items(summary, reader.read_text(summary, directory)))
    else:
        return None
    existing_paths = set(paths)
    files: dict[Path, ChapterFile] = {}
    warnings = []
    for name, part, location in items:
        path = Path(normpath(contents_path.parent / name))
        if path in existing_paths:
            files.setdefault(path, ChapterFile(path, directory, part))
        else:
            warnings.append(Diagnostic(location, f"no such document: '{name}'.", "warning"))
    if not files:  # a chapter that is named Summary
        return None
    diagnostics += warnings
    message = f"this is not printed, because {contents_path.name} does not list it."
    for path in paths:
        if path not in files and path != contents_path:
            diagnostics.append(Diagnostic(SourceLocation(str(path)), message, "warning"))
    return list(files.values())


def move_index_files_first(paths: list[Path]) -> list[Path]:
    """Move each directory's index.md or README.md before the other files under that directory."""
    first_indexes: dict[Path, int] = {}
    for index, path in enumerate(paths):
        for parent in path.parents:
            first_indexes.setdefault(parent, index)
    sort_keys = {
        path: (first_indexes[path.parent], len(path.parts))
        if path.stem.lower() in INDEX_STEMS
        else (index, len(path.parts) + 1)
        for index, path in enumerate(paths)
    }
    return sorted(paths, key=sort_keys.__getitem__)


def assign_parts(files: list[ChapterFile]) -> list[ChapterFile]:
    """Make a part of each top-level directory that holds two or more of `files`."""
    base = Path(commonpath([file.path.parent for file in files]))
    names = ["".join(file.path.parent.relative_to(base).parts[:1]) for file in files]
    counts = Counter(names)
    # These hold the main text, beside files such as a README.
    del counts[""], counts["chapters"], counts["docs"], counts["src"], counts["content"]
    return [
        replace(file, part=format_path_title(name)) if counts[name] > 1 else file
        for file, name in zip(files, names, strict=True)
    ]


def _measure_length(chapter: Chapter) -> int:
    return len(re.sub(r"\(data:[^)]*\)|\s+", " ", chapter.markdown))


def mark_entries(chapters: list[Chapter]) -> list[Chapter]:
    """Give the class `entry` to the chapters of each directory of mostly short files."""
    indexes_by_directory = defaultdict(list)
    for index, chapter in enumerate(chapters):
        path = Path(chapter.file)
        if path.stem.lower() not in INDEX_STEMS and not chapter.is_zine_text:
            indexes_by_directory[path.parent].append(index)
    marked = list(chapters)
    for indexes in indexes_by_directory.values():
        lengths = {index: _measure_length(chapters[index]) for index in indexes}
        if len(lengths) < _MIN_ENTRY_COUNT or median(lengths.values()) > _MAX_MEDIAN_ENTRY_LENGTH:
            continue
        for index, length in lengths.items():
            if length <= _MAX_ENTRY_LENGTH:
                marked[index] = apply_file_title(replace(chapters[index], classes=("entry",)))
    return marked
