"""Reorder the pages of a PDF for binding on the right."""

from io import BytesIO

from pikepdf import Pdf

from glitchpress.compiler.pdf.folding import pad_page_order
from glitchpress.compiler.pdf.objects import to_floats
from glitchpress.compiler.pdf.serialization import serialize_pdf


def reverse_booklet_pages(pdf: bytes) -> bytes:
    """Pad `pdf` to whole sheets and reverse it, so that its booklet opens from the left."""
    book, result = Pdf.open(BytesIO(pdf)), Pdf.new()
    _, _, width, height = to_floats(book.pages[0].mediabox)
    for page_index in reversed(pad_page_order(len(book.pages), has_back_cover=True)):
        if page_index is None:
            result.add_blank_page(page_size=(width, height))
        else:
            result.pages.append(book.pages[page_index])
    return serialize_pdf(result)
