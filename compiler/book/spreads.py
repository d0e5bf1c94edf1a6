"""Derive other PDFs from a merged book: facing pages and an excerpt."""

from collections.abc import Iterable
from io import BytesIO
from itertools import batched

from pikepdf import Dictionary, Name, Object, OutlineItem, Page, Pdf

from glitchpress.compiler.pdf.linking.linker import translate_points
from glitchpress.compiler.pdf.objects import to_floats
from glitchpress.compiler.pdf.serialization import serialize_pdf

type _PageMap = dict[tuple[int, int], Object]  # from a page's object number to its spread


def _translate_links(page: Page, x_offset: float) -> None:
    for link in page.obj.get(Name.Annots, ()):
        for key in (Name.Rect, Name.QuadPoints):
            link[key] = translate_points(to_floats(link[key]), x_offset)


def _join_pages(book: Pdf, pages: Iterable[Page], size: tuple[float, float]) -> Page:
    """Append a page that shows `pages`, each of `size`, from left to right."""
    pages = list(pages)
    spread = book.add_blank_page(page_size=(size[0] * len(pages), size[1]))
    spread.obj.Resources = Dictionary(XObject=Dictionary())
    spread.obj.Annots = []
    for index, page in enumerate(pages):
        spread.obj.Resources.XObject[f"/Page{index}"] = page.as_form_xobject()
        spread.contents_add(f"q 1 0 0 1 {index * size[0]:.3f} 0 cm /Page{index} Do Q\n".encode())
        _translate_links(page, index * size[0])
        spread.obj.Annots.extend(page.obj.get(Name.Annots, ()))
    return spread


def _retarget_bookmarks(items: Iterable[OutlineItem], spreads: _PageMap) -> None:
    for item in items:
        if isinstance(item.destination, Object):
            item.destination[0] = spreads[item.destination[0].objgen]
        _retarget_bookmarks(item.children, spreads)


def impose_spreads(pdf: bytes, *, is_rtl: bool) -> bytes:
    """Return `pdf`, which must be untagged, with its facing pages joined and its covers alone."""
    book = Pdf.open(BytesIO(pdf))
    pages = list(book.pages)
    _, _, width, height = to_floats(pages[0].mediabox)
    spreads: _PageMap = {}
    for group in [pages[:1], *batched(pages[1:-1], 2, strict=False), pages[-1:]]:
        spread = _join_pages(book, reversed(group) if is_rtl else group, (width, height))
        spreads |= {page.obj.objgen: spread.obj for page in group}
    for page in pages:
        for link in page.obj.get(Name.Annots, ()):
            if Name.Dest in link:
                link.Dest[0] = spreads[link.Dest[0].objgen]
    with book.open_outline() as outline:
        _retarget_bookmarks(outline.root, spreads)
    del book.pages[: len(pages)]
    book.Root.PageLayout = Name.SinglePage
    return serialize_pdf(book, object_streams=True)


def extract_excerpt(pdf: bytes, page_count: int) -> bytes:
    """Return the first `page_count` pages of `pdf`, with no link or image of any later page."""
    book = Pdf.open(BytesIO(pdf))
    del book.pages[page_count:]
    del book.Root.Outlines
    for page in book.pages:
        if Name.Annots in page.obj:
            del page.obj.Annots
    book.remove_unreferenced_resources()
    return serialize_pdf(book, object_streams=True)
