"""Define the interface between the rebuilder and the renderer of each output."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol

from glitchpress.compiler.preview.documents import PreviewDocument
from glitchpress.schemas.library import Library


class RebuildCanceledError(Exception):
    """Signal that a later edit or a shutdown has superseded the running rebuild."""


@dataclass(frozen=True, slots=True)
class RebuildTask:
    """Hold what one rebuild uses, and let another thread cancel it."""

    layout_pool: Executor
    draft_pool: Executor  # separate, so that a draft never queues behind a full layout
    seed: str
    report_progress: Callable[[str], None]
    cancellation: Future[None] = field(default_factory=Future)

    def cancel(self) -> None:
        """Make each current and later wait raise RebuildCanceledError. Call it only once."""
        self.cancellation.set_result(None)

    def raise_if_canceled(self) -> None:
        """Raise RebuildCanceledError if `cancel` has been called."""
        if self.cancellation.done():
            raise RebuildCanceledError

    def sleep(self, seconds: float) -> None:
        """Wait for `seconds`, or until the task is canceled."""
        with suppress(TimeoutError):
            self.cancellation.result(seconds)
        self.raise_if_canceled()

    def wait_for_result[T](self, future: Future[T]) -> T:
        """Return the result of `future`, unless the task is canceled first."""
        futures: list[Future[Any]] = [future, self.cancellation]
        wait(futures, return_when=FIRST_COMPLETED)
        future.cancel()  # has no effect once it is running or done
        self.raise_if_canceled()
        return future.result()


class Renderer(Protocol):
    """Render one output. An instance keeps its latest layout, to which drafts are relative."""

    def iter_drafts(self, library: Library, task: RebuildTask) -> Iterator[PreviewDocument]:
        """Yield the latest document with approximate pages for the changes in `library`."""

    def render_document(self, library: Library, task: RebuildTask) -> PreviewDocument:
        """Return the pages that a build of `library` prints."""
