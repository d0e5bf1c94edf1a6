"""Find the layout faults of a laid-out chapter, in the worker that holds its boxes."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from glitchpress.compiler.book.copyfitting import MIN_FILL_RATIO, FittedDocument
from glitchpress.compiler.book.parts import Part
from glitchpress.compiler.pdf.weasy.boxes import list_sourced_elements

type IssueKind = Literal[
    "thin-page", "split-table", "low-resolution", "shrunk-type", "overlong-spread"
]

_MIN_RESOLUTION = 200  # pixels per inch
_FONT_SCALES = {"tighter": 0.96, "tighter tightest": 0.88}  # as in book.css


class Finding(NamedTuple):
    """Describe a layout fault by its page in a chunk and its index into `Part.locations`."""

    kind: IssueKind
    page_index: int
    source_index: int | None
    message: str


def _inspect_fit(part: Part, result: FittedDocument) -> Iterator[Finding]:
    source_index = 0 if part.locations else None
    if scale := _FONT_SCALES.get(result.fit.spacing_class):
        message = f"the text is set at {scale:.0%} of its size, to save a page"
        yield Finding("shrunk-type", 0, source_index, message)
    if 0 < part.max_page_count < result.page_count:
        message = f"the text needs {result.page_count} pages, not {part.max_page_count}"
        yield Finding("overlong-spread", 0, source_index, message)


def inspect_chapter(part: Part, result: FittedDocument) -> Iterator[Finding]:
    """Yield the findings for `part`, whose layout is `result`."""
    yield from _inspect_fit(part, result)
    first_pages: dict[Any, int] = {}
    split_tables = set()
    pages = zip(result.document.pages, result.fill_ratios, strict=True)
    for page_index, (page, fill_ratio) in enumerate(pages):
        items = list_sourced_elements(page)
        if fill_ratio < MIN_FILL_RATIO:
            source_index = items[-1].source_index if items else None
            message = f"the page is {fill_ratio:.0%} full"
            yield Finding("thin-page", page_index, source_index, message)
        for item in items:
            element, source_index = item.element, item.source_index
            is_new = element not in first_pages
            first_page = first_pages.setdefault(element, page_index)
            if element.tag == "table" and first_page < page_index and element not in split_tables:
                split_tables.add(element)
                message = "the table continues on the next page"
                yield Finding("split-table", first_page, source_index, message)
            if is_new and (size := element.get("data-shrunk-size")):
                message = f"the table is set at {size} pt to fit its width"
                yield Finding("shrunk-type", page_index, source_index, message)
            if item.resolution and round(item.resolution) < _MIN_RESOLUTION:
                message = f"the image prints at {item.resolution:.0f} dpi, under {_MIN_RESOLUTION}"
                yield Finding("low-resolution", page_index, source_index, message)
