"""Validate the options of the preview."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from glitchpress.compiler.builders.book import BookOptions
from glitchpress.schemas.diagnostics import RequestError

OUTPUT_TYPES = ("book", "zine", "cards", "mission")
DEFAULT_PORT = 8206


@dataclass(frozen=True, slots=True)
class PreviewOptions:
    """Hold the options of `glitchpress preview`."""

    sources: Sequence[str]
    book: BookOptions  # other outputs use only its metadata
    show: str | None = None  # one of OUTPUT_TYPES
    port: int | None = None  # None selects the first free one from DEFAULT_PORT

    def __post_init__(self) -> None:
        if self.book.size and self.show not in (None, "book"):
            raise RequestError(f"--size applies to a book, not to --show {self.show}.")

    def list_files(self) -> list[Path]:
        """Return the absolute paths of the files that options name."""
        paths = (self.book.cover, self.book.font, *self.book.css)
        return [path.resolve() for path in paths if path]
