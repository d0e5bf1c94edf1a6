"""Join untagged PDFs whose only navigation is a flat list of bookmarks."""

from collections.abc import Iterable
from contextlib import ExitStack
from io import BytesIO

import pikepdf

from glitchpress.compiler.pdf.serialization import serialize_pdf


def _copy_pages(source: pikepdf.Pdf, target: pikepdf.Pdf) -> None:
    """Append the pages and bookmarks of `source` to `target`."""
    first_index = len(target.pages)
    target.pages.extend(source.pages)
    with target.open_outline() as outline:
        for item in source.open_outline().root:
            assert isinstance(item.destination, pikepdf.Array)
            page_index = first_index + pikepdf.Page(item.destination[0]).index
            outline.root.append(pikepdf.OutlineItem(item.title, page_index))


def concatenate_pdfs(parts: Iterable[bytes]) -> bytes:
    """Return one PDF with the pages and bookmarks of `parts`, and the metadata of the first."""
    with ExitStack() as stack:  # copied pages refer to their source until they are saved
        pdfs = (stack.enter_context(pikepdf.open(BytesIO(part))) for part in parts)
        target = next(pdfs)
        for source in pdfs:
            _copy_pages(source, target)
        return serialize_pdf(target)
