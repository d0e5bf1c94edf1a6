"""Define the result of building a book or zine."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Edition:
    """Hold the finished PDFs of one edition, and the messages for its user."""

    pdf: bytes
    page_count: int
    instructions: str = ""  # how to print or order it
    cover: bytes = b""  # the wraparound cover for a print service
    warnings: tuple[str, ...] = ()
    layout_issues: tuple[str, ...] = ()  # the lines of `book --report`
