"""Lay out a book's chunks repeatedly until the page numbers that they print converge."""

from collections.abc import Sequence
from dataclasses import replace

from glitchpress.compiler.book.chunks import Chunk, ChunkJob
from glitchpress.compiler.book.content import render_content
from glitchpress.compiler.book.generated_pages import (
    CONTENTS_ANCHOR,
    INDEX_ANCHOR,
)
from glitchpress.compiler.book.layout import BookLayout, assemble_layout
from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.parts import BLANK_PART
from glitchpress.compiler.book.runner import BookRunner
from glitchpress.compiler.pdf.linking.fragments import Fragment
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library

_MAX_PASSES = 8


def _estimate_chunks(jobs: Sequence[ChunkJob]) -> dict[ChunkJob, Chunk]:
    """Return stand-ins for the table of contents and the index, which need page numbers."""
    # A wrong estimate costs one short pass, because chapters seldom depend on page numbers.
    anchors = {"contents": CONTENTS_ANCHOR, "index": INDEX_ANCHOR}
    return {
        job: Chunk(Fragment(), job.part.estimated_page_count, {anchors[job.part.role]: (0, 0)})
        for job in jobs
        if job.part.estimated_page_count
    }


def lay_out_book(
    library: Library,
    geometry: PageGeometry,
    runner: BookRunner,
    previous: BookLayout | None = None,
) -> BookLayout:
    """Lay out `library` until its page numbers, initially those of `previous`, are stable."""
    content = render_content(library, geometry, runner)
    previous = previous or BookLayout()
    chunks_by_job: dict[ChunkJob, Chunk] = {}
    blank_job = ChunkJob(content.config, BLANK_PART, is_tagged=geometry.is_tagged)
    for _ in range(_MAX_PASSES):
        jobs = content.create_jobs(previous.page_numbers)
        footer_jobs = content.create_footer_jobs(previous)
        estimates = {} if previous.page_numbers else _estimate_chunks(jobs)
        blank_jobs = [blank_job for job in jobs if job.part.start_side]
        all_jobs = dict.fromkeys(jobs + footer_jobs + blank_jobs)
        pending = [job for job in all_jobs if job not in chunks_by_job and job not in estimates]
        pending.sort(key=lambda job: job.part.layout_cost, reverse=True)  # balances a pool's load
        chunks_by_job.update(zip(pending, runner.render_chunks(pending), strict=True))

        layout = assemble_layout(jobs, chunks_by_job | estimates, blank_job)
        filled_chunks = content.fill_page_references(jobs, chunks_by_job, layout)
        if (
            filled_chunks
            and layout.page_numbers == previous.page_numbers
            and layout.numbered_pages == previous.numbered_pages
        ):
            return replace(
                assemble_layout(jobs, filled_chunks, blank_job),
                headings=content.headings,
                footer_chunks=[chunks_by_job[job] for job in footer_jobs],
            )
        previous = layout
    raise ContentError(
        f"the page numbers did not converge after {_MAX_PASSES} layout passes."
        " Add or remove a line near a cross-reference."
    )
