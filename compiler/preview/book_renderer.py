"""Render a book from its chunks, laying out only those that an edit has changed."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from itertools import accumulate, islice
from typing import override

from glitchpress.compiler.book.chunks import Chunk, ChunkJob, LayoutConfig, render_chunk
from glitchpress.compiler.book.content import create_layout_config
from glitchpress.compiler.book.layout import BookLayout
from glitchpress.compiler.book.page_geometry import PageGeometry, create_page_geometry
from glitchpress.compiler.book.pagination import lay_out_book
from glitchpress.compiler.book.runner import BookRunner
from glitchpress.compiler.builders.book import BookOptions, apply_book_options
from glitchpress.compiler.builders.editions import require_chapters
from glitchpress.compiler.preview.book_drafts import (
    BookDraftJob,
    render_book_draft,
    select_chapters,
)
from glitchpress.compiler.preview.book_pages import create_book_document
from glitchpress.compiler.preview.changes import (
    count_added_lines,
    find_changed_regions,
    trim_overflow,
)
from glitchpress.compiler.preview.documents import PreviewDocument
from glitchpress.compiler.preview.excerpts import select_excerpt
from glitchpress.compiler.preview.tasks import RebuildTask
from glitchpress.schemas.library import Library

_MAX_DRAFT_COUNT = 3  # further chunks wait for the full layout, which shows its progress


@dataclass(frozen=True, slots=True)
class _LaidOutBook:
    library: Library
    geometry: PageGeometry
    config: LayoutConfig
    layout: BookLayout
    document: PreviewDocument

    def group_by_chunk(self, page_indexes: Sequence[int]) -> dict[tuple[int, int], list[int]]:
        """Map the index and first page index of each chunk to its share of `page_indexes`."""
        starts = [0, *accumulate(chunk.page_count for chunk in self.layout.chunks)]
        groups = defaultdict(list)
        for page_index in page_indexes:
            chunk_index = bisect_right(starts, page_index) - 1
            groups[chunk_index, starts[chunk_index]].append(page_index - starts[chunk_index])
        return groups

    def iter_draft_jobs(
        self, library: Library, page_indexes: Sequence[int]
    ) -> Iterator[tuple[int, BookDraftJob]]:
        """Yield a job for each chunk with any of `page_indexes`, after its first page's index."""
        line_shifts = count_added_lines(library, self.library)
        added_line_count = sum(max(0, shift) for shift in line_shifts.values())
        for (chunk_index, start), indexes in self.group_by_chunk(page_indexes).items():
            chunk, part = self.layout.chunks[chunk_index], self.layout.page_parts[start]
            if chapters := select_chapters(library.chapters, part.locations, line_shifts):
                job = BookDraftJob(
                    replace(library, chapters=chapters),
                    self.geometry,
                    self.config,
                    self.layout.page_numbers,
                    part,
                    chunk.fit,
                    select_excerpt(chunk.source_boxes, indexes, added_line_count),
                )
                yield start, job


class _PoolRunner(BookRunner):
    """Lay out chunks in the pool of `task`, and keep their futures in `cache`."""

    def __init__(self, cache: dict[ChunkJob, Future[Chunk]], task: RebuildTask) -> None:
        self.used_jobs: set[ChunkJob] = set()
        self._cache = cache
        self._task = task

    @override
    def render_chunks(self, jobs: Sequence[ChunkJob]) -> list[Chunk]:
        """Return the chunk of each job, rendering only those that are not cached."""
        cache, task = self._cache, self._task
        task.raise_if_canceled()
        self.used_jobs.update(jobs)
        for job in jobs:
            if job not in cache or cache[job].cancelled():
                cache[job] = task.layout_pool.submit(render_chunk, job, track_sources=True)
        futures = [cache[job] for job in jobs]
        pending = [future for future in futures if not future.done()]
        try:
            for index, future in enumerate(pending):
                if len(pending) > _MAX_DRAFT_COUNT:
                    task.report_progress(f"Laying out pages: {index * 100 // len(pending)}%")
                task.wait_for_result(future)
        finally:
            for future in pending:
                future.cancel()
        return [future.result() for future in futures]


class BookRenderer:
    """Render the pages of `glitchpress book` with `options`."""

    def __init__(self, options: BookOptions) -> None:
        self._options = options
        self._book: _LaidOutBook | None = None
        self._chunk_cache: dict[ChunkJob, Future[Chunk]] = {}

    def iter_drafts(self, library: Library, task: RebuildTask) -> Iterator[PreviewDocument]:
        """Yield the latest document with approximate pages for the changes in `library`."""
        if (book := self._book) is None:
            return
        document = book.document
        changes = find_changed_regions(document.pages, book.library, library)
        library = apply_book_options(library, self._options)
        jobs = book.iter_draft_jobs(library, [page_index for page_index, _ in changes])
        for start, job in islice(jobs, _MAX_DRAFT_COUNT):
            if drafts := task.wait_for_result(task.draft_pool.submit(render_book_draft, job)):
                start += len(document.pages) - len(book.document.pages)
                indexes = job.excerpt.page_indexes
                pages = trim_overflow(drafts, len(indexes), library, book.library)
                document = document.replace_pages(start + indexes.start, len(indexes), pages)
                yield document

    def render_document(self, library: Library, task: RebuildTask) -> PreviewDocument:
        """Return the pages that a build of `library` prints."""
        library = apply_book_options(library, self._options)
        require_chapters(library, "book")
        runner = _PoolRunner(self._chunk_cache, task)
        geometry = create_page_geometry(library, self._options.size)
        previous_layout = self._book.layout if self._book else None
        layout = lay_out_book(library, geometry, runner, previous_layout)
        document = create_book_document(library, layout, geometry)
        task.raise_if_canceled()
        config = create_layout_config(library, geometry)
        self._book = _LaidOutBook(library, geometry, config, layout, document)
        self._chunk_cache = {job: self._chunk_cache[job] for job in runner.used_jobs}
        if previous_layout is None:  # warms up the draft worker, so that the first edit is fast
            page_indexes = range(len(document.pages))[::-1]
            for _, job in islice(self._book.iter_draft_jobs(library, page_indexes), 1):
                task.draft_pool.submit(render_book_draft, job)
        return document
