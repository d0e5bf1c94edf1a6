"""Group a book's sections into runs, each of which starts on a new page."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import median
from typing import NamedTuple

from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.splitting import PAGE_CLASSES
from glitchpress.compiler.html.sections import Section

_SHORT_CHAPTER_LENGTH = 1_100  # characters; with a lower median, chapters share pages
_LARGE_PAGE_SHORT_CHAPTER_LENGTH = 2_000  # the same, for unnumbered chapters in columns


class Run(NamedTuple):
    """Hold sections that follow one another without a page break."""

    sections: list[Section]
    needs_opener: bool = False  # they are short chapters, under the book's title


def _are_short_chapters(chapters: Sequence[Section], geometry: PageGeometry) -> bool:
    """Return whether `chapters` are mostly short, and their author has designed none of them."""
    design_classes = {"entry", "part", *PAGE_CLASSES}
    if any(
        design_classes & set(chapter.classes) or chapter.art is not None for chapter in chapters
    ):
        return False
    lengths = [chapter.character_count for chapter in chapters]
    is_large = geometry.column_count > 1 and not any(chapter.number for chapter in chapters)
    max_length = _LARGE_PAGE_SHORT_CHAPTER_LENGTH if is_large else _SHORT_CHAPTER_LENGTH
    return len(chapters) > 1 and median(lengths) < max_length


def _split_into_runs(sections: list[Section], geometry: PageGeometry) -> list[Run]:
    """Split `sections`, which belong to the same part of the book or to none."""
    if sections[0].is_reference:
        return [Run([section]) for section in sections]
    has_part_title = "part" in sections[0].classes
    if _are_short_chapters(sections[has_part_title:], geometry):
        return [Run(sections, needs_opener=not has_part_title)]
    runs: list[Run] = []
    for section in sections:
        if runs and "entry" in section.classes:
            runs[-1].sections.append(section)
        else:
            runs.append(Run([section]))
    return runs


def iter_runs(sections: Sequence[Section], geometry: PageGeometry) -> Iterator[Run]:
    """Yield the runs of `sections`, which are in page order."""
    for _, group in groupby(sections, lambda section: (section.is_reference, section.part)):
        yield from _split_into_runs(list(group), geometry)
