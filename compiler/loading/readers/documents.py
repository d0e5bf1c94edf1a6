"""Read a document with the reader for its file suffix."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.schemas.library import Chapter
lazy from glitchpress.compiler.loading.readers.text_documents import (
    convert_to_chapter,
    split_front_matter,
)
lazy from glitchpress.compiler.loading.readers.word.reader import convert_word_file


class Document(NamedTuple):
    """Hold one file's content, converted to Markdown."""

    chapters: list[Chapter]  # at least one
    front_matter: str = ""  # YAML, padded to keep the file's line numbers


# The arguments are the file, the directory that must contain it and its images, and the reader.
type DocumentReader = Callable[[Path, Path, SourceReader], Document]


def _read_text_document(path: Path, root: Path, reader: SourceReader) -> Document:
    text = reader.read_text(path, root)
    front_matter, body = split_front_matter(text)
    return Document([convert_to_chapter(path, text, body, root, reader)], front_matter)


def _read_word_document(path: Path, root: Path, reader: SourceReader) -> Document:
    return Document([Chapter(str(path), convert_word_file(path, root, reader), root)])


DOCUMENT_READERS: dict[str, DocumentReader] = {
    ".md": _read_text_document,
    ".markdown": _read_text_document,
    ".qmd": _read_text_document,
    ".txt": _read_text_document,
    ".docx": _read_word_document,
}
DOCUMENT_SUFFIXES = tuple(DOCUMENT_READERS)


def read_document(path: Path, root: Path, reader: SourceReader) -> Document:
    """Read `path` with the reader for its suffix, or as text if the suffix is unknown."""
    read = DOCUMENT_READERS.get(path.suffix.lower(), _read_text_document)
    return read(path, root, reader)
