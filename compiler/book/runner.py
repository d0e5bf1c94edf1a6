"""Define the steps of building a book that a caller can cache or run in parallel."""

from collections.abc import Callable, Iterable, Sequence

from glitchpress.compiler.book.chunks import Chunk, ChunkJob, LayoutConfig, render_chunk
from glitchpress.compiler.book.parts import Part


class BookRunner:
    """Run each step in this process, with no cache."""

    def prepare_layout(self, config: LayoutConfig) -> None:
        """Start any set-up for `config` that can overlap with the rendering of parts."""

    def render_parts(self, key: str, render: Callable[[], Iterable[Part]]) -> list[Part]:
        """Return the result of `render`, which depends only on `key` and the theme's fonts."""
        return list(render())

    def prefetch_chunk(self, job: ChunkJob) -> None:
        """Start `job`, which a later `render_chunks` will have, if that can overlap other work."""

    def render_chunks(self, jobs: Sequence[ChunkJob]) -> list[Chunk]:
        """Return the chunk of each of `jobs`, which are distinct, in order."""
        return list(map(render_chunk, jobs))


DEFAULT_RUNNER = BookRunner()
