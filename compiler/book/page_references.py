"""Reserve the width of page references, so that most chapters are laid out only once."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from html import unescape

from glitchpress.compiler.book.chunks import Chunk
from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.parts import Part
from glitchpress.compiler.pdf.weasy.number_slots import fill_number_slots

_ID_PATTERN = re.compile(r' id="([^"]*)"')
_AREA_PER_COST = 18  # square ems of a page for each unit of `Part.layout_cost`


def _estimate_page_numbers(
    chapters: Sequence[Part], geometry: PageGeometry, first_page_number: int
) -> dict[str, int]:
    """Map each anchor to an approximate page number. Only its digit count matters."""
    page_area = geometry.content_width * geometry.content_height / geometry.font_size**2
    page_numbers: dict[str, int] = {}
    start = float(first_page_number)
    for part in chapters:
        length = part.layout_cost * _AREA_PER_COST / page_area
        for match in _ID_PATTERN.finditer(part.html):
            page_number = int(start + length * match.start() / len(part.html))
            page_numbers.setdefault(unescape(match[1]), page_number)
        start += part.max_page_count or max(1, length + 0.5)
    return page_numbers


class PageReferenceResolver:
    """Give each chapter its page numbers: in slots if they fit, or else by another layout."""

    def __init__(
        self, chapters: Sequence[Part], geometry: PageGeometry, first_page_number: int
    ) -> None:
        self._chapters = list(chapters)
        estimates = _estimate_page_numbers(chapters, geometry, first_page_number)
        self._reserved_parts = {  # by index, for as long as a chapter's slots are usable
            index: part.reserve_page_numbers(estimates)
            for index, part in enumerate(chapters)
            if part.has_page_references
        }

    def list_parts(self, page_numbers: Mapping[str, int]) -> list[Part]:
        """Return the chapters to lay out, given the `page_numbers` of the previous pass."""
        return [
            self._reserved_parts.get(index) or part.fill_page_numbers(page_numbers)
            for index, part in enumerate(self._chapters)
        ]

    def fill_chunks(
        self, chunks: Sequence[Chunk], page_numbers: Mapping[str, int]
    ) -> list[Chunk] | None:
        """Return the chapters' `chunks` with their slots filled, or None if one needs a layout."""
        filled_chunks = list(chunks)
        reserved_count = len(self._reserved_parts)
        for index in list(self._reserved_parts):
            chunk = chunks[index]
            if fragment := fill_number_slots(chunk.fragment, page_numbers):
                filled_chunks[index] = replace(chunk, fragment=fragment)
            else:  # keeping the fit saves copyfitting again, and helps the numbers converge
                self._chapters[index] = replace(self._chapters[index], fit=chunk.fit)
                del self._reserved_parts[index]
        return filled_chunks if len(self._reserved_parts) == reserved_count else None
