"""Render and lay out only those chapters of a book that the cache does not hold."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from functools import cache, partial
from hashlib import sha256
from typing import override

from glitchpress.compiler.book.chunks import (
    Chunk,
    ChunkJob,
    LayoutConfig,
    get_layout_engine,
    render_chunk,
)
from glitchpress.compiler.book.parts import Part
from glitchpress.compiler.book.runner import BookRunner
from glitchpress.compiler.builders.base import BuildContext
from glitchpress.compiler.builders.build_cache import compute_code_version, read_value, write_value
from glitchpress.compiler.loading.file_signatures import FileSignature, read_file_signature
from glitchpress.schemas.library import Library

_MIN_PARALLEL_LENGTH = 6_000  # characters; for less, starting workers takes longer than it saves


def _compute_digest(config: LayoutConfig) -> str:
    return sha256(repr(config).encode()).hexdigest()


class CachingBookRunner(BookRunner):
    """Use the cache, and the pool and progress bar of `context`, for books of `library`."""

    def __init__(self, library: Library, context: BuildContext) -> None:
        self.file_signatures: dict[str, FileSignature] = {}  # of the files that any chunk read
        self._context = context
        length = sum(len(chapter.markdown) for chapter in library.chapters)
        is_short = length < _MIN_PARALLEL_LENGTH and not library.embeds
        self._pool = None if is_short else context.pool
        self._chunks: dict[ChunkJob, Chunk] = {}
        self._futures: dict[ChunkJob, Future[Chunk]] = {}
        self._version = compute_code_version()
        font_files = [*family for family in library.theme.fonts.values()]
        self._font_key = repr(list(map(read_file_signature, font_files)))
        # The stylesheet is much longer than a chapter, and every job has it.
        self._compute_config_digest = cache(_compute_digest)

    @override
    def prepare_layout(self, config: LayoutConfig) -> None:
        """Start workers, which load WeasyPrint and the stylesheets."""
        if self._pool:
            self._pool.start_workers(warm_up=partial(get_layout_engine, config))

    @override
    def render_parts(self, key: str, render: Callable[[], Iterable[Part]]) -> list[Part]:
        """Return the cached parts for `key`, or else those from `render`."""
        key += self._font_key
        parts: list[Part] | None = read_value(key, self._version)
        if parts is None:
            parts = list(render())
            write_value(key, self._version, parts, {})
        return parts

    @override
    def prefetch_chunk(self, job: ChunkJob) -> None:
        """Read the chunk of `job`, or else submit it if no other job is running."""
        # Queuing more would keep `render_chunks` from starting the longest jobs first.
        is_idle = all(future.done() for future in self._futures.values())
        if is_idle and not self._read_chunk(job):
            self._submit_job(job)

    @override
    def render_chunks(self, jobs: Sequence[ChunkJob]) -> list[Chunk]:
        """Return the chunk of each of `jobs`, and lay out those that are not cached."""
        pending = []
        for job in jobs:
            if not self._read_chunk(job):
                self._submit_job(job)
                pending.append(job)
        for job in self._context.track_progress(pending, len(pending), "Laying out pages"):
            chunk = self._futures.pop(job).result() if self._pool else render_chunk(job)
            write_value(self._format_key(job), self._version, chunk, chunk.file_signatures)
            self._chunks[job] = chunk
        chunks = [self._chunks.pop(job) for job in jobs]
        for chunk in chunks:
            # Keeping the first signature invalidates a book whose file changed during the build.
            self.file_signatures = {**chunk.file_signatures, **self.file_signatures}
        return chunks

    def _read_chunk(self, job: ChunkJob) -> bool:
        """Load the chunk of `job` from the cache, and return whether it was there."""
        if job not in self._chunks and (chunk := read_value(self._format_key(job), self._version)):
            self._chunks[job] = chunk
        return job in self._chunks

    def _submit_job(self, job: ChunkJob) -> None:
        if self._pool and job not in self._futures:
            self._futures[job] = self._pool.submit(render_chunk, job)

    def _format_key(self, job: ChunkJob) -> str:
        config_digest = self._compute_config_digest(job.config)
        return repr((config_digest, job.part, job.is_tagged))
