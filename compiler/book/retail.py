"""Derive the retail edition: no design notes, and one appendix in place of the marks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from markdown_it.token import Token

from glitchpress.compiler.book.additions import create_additions_chapter
from glitchpress.compiler.markdown.parser import parse_markdown
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Chapter, Library, Table

DESIGN_NOTE_CLASS = "design-note"


def _find_end_line(tokens: Sequence[Token], start_index: int) -> int | None:
    """Return the line index after the section or `div` at `start_index`; None at end of file."""
    opening, depth = tokens[start_index], 0
    for index in range(start_index, len(tokens)):
        token = tokens[index]
        is_heading = token.type == "heading_open" and index > start_index and not depth
        if token.map and is_heading and token.tag <= opening.tag:
            return token.map[0]
        depth += token.nesting
        if depth < 0:  # the end of the container that holds the heading
            return token.map[0] if token.map else None
        if not depth and opening.type == "div_open":
            return token.map[1] if token.map else None
    return None


def _iter_note_ranges(chapter: Chapter) -> Iterator[slice]:
    tokens = parse_markdown(chapter.markdown, chapter.file)
    for index, token in enumerate(tokens):
        is_note = DESIGN_NOTE_CLASS in str(token.attrs.get("class", "")).split()
        if is_note and token.map and token.type in ("heading_open", "div_open"):
            yield slice(token.map[0], _find_end_line(tokens, index))


def _remove_design_notes(chapter: Chapter) -> Chapter | None:
    """Return `chapter` with blank lines for its notes, since embeds are keyed by line number."""
    if DESIGN_NOTE_CLASS in chapter.classes:
        return None
    if DESIGN_NOTE_CLASS not in chapter.markdown:
        return chapter
    lines = chapter.markdown.split("\n")
    for line_range in _iter_note_ranges(chapter):
        lines[line_range] = [""] * len(lines[line_range])
    return replace(chapter, markdown="\n".join(lines)) if any(map(str.strip, lines)) else None


def _remove_table_marks(table: Table) -> Table:
    return replace(table, mark="", rows=tuple(replace(row, mark="") for row in table.rows))


def _remove_marks(library: Library) -> Library:
    records_by_kind = {
        kind_id: {record.id: replace(record, marks={}) for record in library.records(kind_id)}
        for kind_id in library.records_by_kind
    }
    return replace(
        library,
        records_by_kind=records_by_kind,
        tables={table.id: _remove_table_marks(table) for table in library.tables.values()},
        chapters=tuple(replace(chapter, mark="") for chapter in library.chapters),
    )


def derive_retail_library(library: Library) -> Library:
    """Return `library` without design notes or marks, and with a list of what was marked."""
    chapters = tuple(filter(None, map(_remove_design_notes, library.chapters)))
    if not chapters:
        raise RequestError(f"--retail leaves nothing to print: all text is {DESIGN_NOTE_CLASS}.")
    library = replace(library, chapters=chapters)
    if appendix := create_additions_chapter(library):
        library = replace(library, chapters=(*chapters, appendix))
    return _remove_marks(library)
