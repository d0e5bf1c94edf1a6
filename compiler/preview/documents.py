"""Hold the pages that the preview shows, and render each one on demand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from io import BytesIO
from threading import Lock
from typing import Any, Self

lazy import pypdfium2

from glitchpress.compiler.pdf.linking.fragments import Fragment
from glitchpress.compiler.pdf.linking.linker import link_fragment
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.source_regions import SourceRegion

_PDFIUM_LOCK = Lock()  # PDFium is not thread-safe

_link_cached_fragment = lru_cache(maxsize=16)(link_fragment)


def _open_pdf(pdf: bytes | Fragment) -> Any:
    return pypdfium2.PdfDocument(_link_cached_fragment(pdf) if isinstance(pdf, Fragment) else pdf)


@dataclass(frozen=True, slots=True)
class Bookmark:
    """Hold an entry of the navigation menu."""

    title: str
    top: float = 0  # points from the top of its page
    depth: int = 0


@dataclass(frozen=True, slots=True)
class ReportItem:
    """Hold a line of the layout report."""

    message: str
    page_number: int | None = None
    location: SourceLocation | None = None


@dataclass(frozen=True, slots=True)
class PreviewPage:
    """Identify one page of a PDF, with the changes that merging a book would apply."""

    pdf: bytes | Fragment
    page_index: int
    size: tuple[float, float]  # width and height in points
    x_offset: float = 0  # the binding offset, in points to the right
    footer: tuple[Fragment, int] | None = None  # the running footer, and its page index
    # Pages that were laid out together share a group, to which the scroll position is relative.
    group: str = field(default="", compare=False)
    regions: tuple[SourceRegion, ...] = field(default=(), compare=False)
    bookmarks: tuple[Bookmark, ...] = field(default=(), compare=False)

    @property
    def key(self) -> str:
        """Return an identifier that changes with the page's content."""
        return f"{hash(self) % 2**64:x}"

    def render_png(self, pixel_width: int) -> bytes:
        """Return the page as a PNG that is `pixel_width` wide."""
        with _PDFIUM_LOCK, _open_pdf(self.pdf) as document:
            page = document[self.page_index]
            left, bottom, right, top = page.get_mediabox()
            for set_box in (page.set_mediabox, page.set_cropbox):
                set_box(left - self.x_offset, bottom, right - self.x_offset, top)
            scale = pixel_width / (right - left)
            image = page.render(scale).to_pil()
            if self.footer:
                footer_fragment, footer_index = self.footer
                with _open_pdf(footer_fragment) as footers:
                    overlay = footers[footer_index].render(scale, fill_color=(0, 0, 0, 0)).to_pil()
                    image.paste(overlay, mask=overlay)
        buffer = BytesIO()
        image.save(buffer, "PNG", compress_level=1)
        return buffer.getvalue()

    def extract_text(self) -> str:
        """Return the page's text on one line, without PDFium's hyphenation markers."""
        with _PDFIUM_LOCK, _open_pdf(self.pdf) as document:
            text: str = document[self.page_index].get_textpage().get_text_range()
        return " ".join(text.replace("\x02", "").replace("\ufffe", "").split())


@dataclass(frozen=True, slots=True)
class PreviewDocument:
    """Hold one output's pages in reading order, and what its layout reported."""

    title: str = ""
    pages: Sequence[PreviewPage] = ()
    summary: str = ""
    report: Sequence[ReportItem] = ()
    warnings: Sequence[str] = ()
    is_bound: bool = False  # its first page has no facing page
    is_rtl: bool = False

    def replace_pages(self, start: int, page_count: int, drafts: Sequence[PreviewPage]) -> Self:
        """Return this document with the content of `drafts` on `page_count` pages from `start`."""
        stop = start + page_count
        old_pages = self.pages[start:stop]
        new_pages = [
            replace(old, pdf=draft.pdf, page_index=draft.page_index, regions=draft.regions)
            for old, draft in zip(old_pages, drafts, strict=False)
        ]
        new_pages += [replace(page, group=old_pages[0].group) for page in drafts[len(old_pages) :]]
        pages = [*self.pages[:start], *new_pages, *self.pages[stop:]]
        return replace(self, pages=pages)


def read_pages(
    pdf: bytes, regions: Iterable[SourceRegion], default_location: SourceLocation
) -> list[PreviewPage]:
    """Return the pages of `pdf`, each with its `regions` and a bookmark for each titled one.

    A page that has no region refers to `default_location`.
    """
    with _PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        sizes = [document.get_page_size(index) for index in range(len(document))]
    regions_by_page: list[list[SourceRegion]] = [[] for _ in sizes]
    bookmarks_by_page: list[list[Bookmark]] = [[] for _ in sizes]
    bookmarked = set()  # a card's copies share one bookmark
    for region in regions:
        regions_by_page[region.page_index].append(region)
        if region.title and (region.title, region.location) not in bookmarked:
            bookmarked.add((region.title, region.location))
            top = region.bounds.top if region.bounds else 0
            bookmarks_by_page[region.page_index].append(Bookmark(region.title, top))
    return [
        PreviewPage(
            pdf,
            index,
            size,
            regions=tuple(regions_by_page[index]) or (SourceRegion(index, default_location),),
            bookmarks=tuple(bookmarks_by_page[index]),
        )
        for index, size in enumerate(sizes)
    ]
