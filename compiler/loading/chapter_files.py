"""Read chapter files, and give their chapters a part, classes, an image and a default title."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from glitchpress.compiler.loading.front_matter import diagnose_private_document, parse_front_matter
from glitchpress.compiler.loading.readers.documents import read_document
from glitchpress.compiler.loading.readers.located import LocatedDict
from glitchpress.compiler.loading.source_reader import SourceReader, create_file_error
from glitchpress.compiler.markdown.dialects.notes import get_note_name
from glitchpress.schemas.control_sequences import remove_control_sequences
from glitchpress.schemas.diagnostics import Diagnostic
from glitchpress.schemas.library import Chapter
from glitchpress.schemas.text import format_title

MAX_CHAPTER_FILES = 5_000

_SORT_PREFIX_PATTERN = re.compile(r"^[0-9]{1,3}[-_. ]+(?=\w)")
_LEADING_HEADING_PATTERN = re.compile(r"\s*(?:#{1,6}[ \t]|[^\n]+\n(?:=+|-+) *$)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class ChapterFile:
    """Identify a document and its position in the book's structure."""

    path: Path
    root: Path  # the directory that must contain it and its images
    part: str = ""
    classes: tuple[str, ...] = ()
    image: Path | None = None


def format_path_title(name: str) -> str:
    """Convert a file stem or directory name to a title: `02-bog_lore` becomes `Bog Lore`."""
    name = _SORT_PREFIX_PATTERN.sub("", get_note_name(Path(f"{remove_control_sequences(name)}.md")))
    return name if " " in name and not name.islower() else format_title(name)


def check_chapter_count(files: list[ChapterFile]) -> None:
    """Raise ContentError if there are more than MAX_CHAPTER_FILES `files`."""
    if len(files) > MAX_CHAPTER_FILES:
        message = f"a book may have at most {MAX_CHAPTER_FILES:,} files, not {len(files):,}."
        raise create_file_error(files[MAX_CHAPTER_FILES].path, message)


def apply_file_title(chapter: Chapter, title: str = "") -> Chapter:
    """Give `chapter` `title`, or else its file name, unless it starts with a heading."""
    if chapter.title or _LEADING_HEADING_PATTERN.match(chapter.markdown):
        return chapter
    return chapter.apply_default_title(title or format_path_title(Path(chapter.file).stem))


def read_chapter_file(
    file: ChapterFile, reader: SourceReader, diagnostics: list[Diagnostic]
) -> tuple[list[Chapter], LocatedDict] | None:
    """Return the chapters and front matter of `file`, or None if it is marked private."""
    document = read_document(file.path, file.root, reader)
    if warning := diagnose_private_document(document.front_matter, file.path):
        diagnostics.append(warning)
        return None
    front_matter = parse_front_matter(document.front_matter, file.path, diagnostics)
    chapters = [
        replace(chapter, part=file.part, classes=file.classes, image=file.image)
        for chapter in document.chapters
    ]
    if file.part or file.classes or file.image:  # these apply to the file's first heading
        chapters[0] = apply_file_title(chapters[0], str(front_matter.get("title") or ""))
    return chapters, front_matter
