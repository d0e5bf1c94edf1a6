"""Compare two versions of a library, and find the regions that print their differences."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from glitchpress.compiler.loading.outline import build_outline
from glitchpress.compiler.loading.packs.reference_validation import validate_references
from glitchpress.compiler.loading.readers.documents import read_document
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.preview.documents import PreviewPage
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.library import Chapter, Library
from glitchpress.schemas.source_regions import SourceRegion

_STAT_BLOCK_FORMS = ("blocks", "sections", "pages", "spreads")  # each record has its own region


def _reread_chapter(chapter: Chapter) -> Chapter:
    document = read_document(Path(chapter.file), chapter.root_directory, SourceReader())
    if len(document.chapters) != 1:
        return chapter
    lines = document.chapters[0].markdown.split("\n")
    # Loading replaced the lines of the book's title with blank ones.
    blank_line_count = len(chapter.markdown) - len(chapter.markdown.lstrip("\n"))
    return replace(chapter, markdown="\n" * blank_line_count + "\n".join(lines[blank_line_count:]))


def reread_chapters(library: Library, paths: Collection[Path]) -> Library | None:
    """Return `library` with the current text of `paths`, or None if one is not a chapter.

    The result is not validated, and so takes less time than loading a long book.
    """
    files = set(map(str, paths))
    if not files or not files <= {chapter.file for chapter in library.chapters}:
        return None
    chapters = (
        _reread_chapter(chapter) if chapter.file in files else chapter
        for chapter in library.chapters
    )
    return replace(library, chapters=tuple(chapters))


def resolve_embeds(library: Library) -> Library:
    """Return `library` with its embeds at their current lines. An invalid one prints nothing."""
    if not library.embeds:
        return library
    return validate_references(library, build_outline(library.chapters), SourceReader(), [])


def _count_equal_lines(lines: Sequence[str], other_lines: Sequence[str]) -> int:
    pairs = enumerate(zip(lines, other_lines, strict=False))
    default = min(len(lines), len(other_lines))
    return next((index for index, (line, other) in pairs if line != other), default)


def _find_line_range(text: str, other_text: str) -> range:
    """Return the numbers of the lines of `text` that differ, or of the line before a gap."""
    lines, other_lines = text.split("\n"), other_text.split("\n")
    start = _count_equal_lines(lines, other_lines)
    stop = len(lines) - _count_equal_lines(lines[start:][::-1], other_lines[start:][::-1])
    numbers = [index + 1 for index in range(start, stop) if lines[index].strip()] or [max(start, 1)]
    return range(numbers[0], numbers[-1] + 1)


def find_changed_lines(library: Library, other: Library) -> dict[str, range]:
    """Map each chapter file of `library` that differs in `other` to the lines that differ."""
    other_texts = {chapter.file: chapter.markdown for chapter in other.chapters}
    return {
        chapter.file: _find_line_range(chapter.markdown, other_texts[chapter.file])
        for chapter in library.chapters
        if other_texts.get(chapter.file, chapter.markdown) != chapter.markdown
    }


def _iter_changed_records(library: Library, other: Library) -> Iterator[SourceLocation]:
    """Yield the locations of the records that differ, and of the lists and tables of them."""
    changed_keys = set()
    for kind_id, records in library.records_by_kind.items():
        other_records = other.records_by_kind.get(kind_id, {})
        for record in records.values():
            if record.id not in other_records or other_records[record.id].fields != record.fields:
                changed_keys.add((kind_id, record.id))
                yield record.source_location
    for location, embed in library.embeds.items():
        is_changed = any((embed.kind, record_id) in changed_keys for record_id in embed.ids)
        if is_changed and embed.form not in _STAT_BLOCK_FORMS:
            yield location


def _iter_changed_tables(library: Library, other: Library) -> Iterator[SourceLocation]:
    """Yield the locations of the rows that differ, and of the embeds of their tables."""
    changed_ids = set()
    for table in library.tables.values():
        other_rows = other.tables[table.id].rows if table.id in other.tables else ()
        other_cells = {row.cells for row in other_rows}
        for row in table.rows:
            if row.cells not in other_cells:
                changed_ids.add(table.id)
                yield row.source_location
    yield from (
        location for location, embed in library.embeds.items() if embed.table in changed_ids
    )


def find_changed_regions(
    pages: Sequence[PreviewPage], library: Library, other: Library
) -> list[tuple[int, SourceRegion]]:
    """Return each region whose source differs in `other`, with its index into `pages`.

    `pages` must have been rendered from `library`.
    """
    regions = [
        (index, region)
        for index, page in enumerate(pages)
        for region in page.regions
        if region.bounds
    ]
    locations = {*_iter_changed_records(library, other), *_iter_changed_tables(library, other)}
    for file, lines in find_changed_lines(library, other).items():
        candidates = [region.location for _, region in regions if region.location.file == file]
        # The block that contains the first changed line may start on an earlier one.
        start = max((item.line for item in candidates if item.line <= lines.start), default=0)
        locations.update(item for item in candidates if start <= item.line < lines.stop)
    return [(index, region) for index, region in regions if region.location in locations]


def count_added_lines(library: Library, previous: Library) -> dict[str, int]:
    """Map each chapter file to the number of lines by which it has grown since `previous`."""
    line_counts = {chapter.file: chapter.markdown.count("\n") for chapter in previous.chapters}
    return {
        chapter.file: chapter.markdown.count("\n") - line_counts.get(chapter.file, 0)
        for chapter in library.chapters
    }


def trim_overflow(
    pages: Sequence[PreviewPage], page_count: int, library: Library, previous: Library
) -> Sequence[PreviewPage]:
    """Return `page_count` of a draft's `pages`, or as many as contain its changes."""
    changes = find_changed_regions(pages, library, previous)
    return pages[: max([page_count, *(index + 1 for index, _ in changes)])]
