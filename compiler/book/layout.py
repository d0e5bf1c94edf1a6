"""Number the pages of a book's chunks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from glitchpress.compiler.book.chunks import Chunk, ChunkJob
from glitchpress.compiler.book.parts import BLANK_PART, Part
from glitchpress.compiler.book.structure import Heading


@dataclass(frozen=True, slots=True)
class BookLayout:
    """Hold a book's unmerged chunks; page numbers start at 1 and include the covers."""

    chunks: Sequence[Chunk] = ()
    page_parts: Sequence[Part] = ()  # the part that each page belongs to
    # The page number of each anchor, and its distance in points from the top of that page.
    anchor_positions: Mapping[str, tuple[int, float]] = field(default_factory=dict)
    headings: Sequence[Heading] = ()
    footer_chunks: Sequence[Chunk] = ()  # one page for each of `numbered_pages`

    @property
    def page_numbers(self) -> dict[str, int]:
        """Map each anchor to its page number."""
        return {anchor: number for anchor, (number, _) in self.anchor_positions.items()}

    @property
    def numbered_pages(self) -> list[int]:
        """Return the numbers of the pages that have a footer."""
        return [number for number, part in enumerate(self.page_parts, 1) if part.has_page_number]


def assemble_layout(
    jobs: Sequence[ChunkJob], chunks_by_job: Mapping[ChunkJob, Chunk], blank_job: ChunkJob
) -> BookLayout:
    """Number the pages of `jobs`, adding a blank one where a job needs the other side."""
    chunks: list[Chunk] = []
    page_parts: list[Part] = []
    anchor_positions: dict[str, tuple[int, float]] = {}
    for job in jobs:
        if job.part.needs_blank_page(len(page_parts) + 1):
            chunks.append(chunks_by_job[blank_job])
            page_parts.append(BLANK_PART)
        chunk = chunks_by_job[job]
        chunks.append(chunk)
        for anchor, (page_index, top) in chunk.anchors.items():
            anchor_positions.setdefault(anchor, (len(page_parts) + page_index + 1, top))
        page_parts += [job.part] * chunk.page_count
        for page_index, edges in enumerate(chunk.bleeding_edges, -chunk.page_count):
            if edges:  # like a cover, a full-page image is not moved away from the spine
                is_cover = "page" in edges
                page_parts[page_index] = replace(job.part, has_page_number=False, is_cover=is_cover)
    return BookLayout(chunks, page_parts, anchor_positions)
