"""Adapt a PDF to a print service's bleed, page count and color space."""

from io import BytesIO
from pathlib import Path

import pikepdf

from glitchpress.compiler.pdf.color.cmyk import convert_to_cmyk
from glitchpress.compiler.pdf.color.images import convert_images_to_rgb
from glitchpress.compiler.pdf.objects import to_floats
from glitchpress.compiler.pdf.printers import Edges, Printer
from glitchpress.compiler.pdf.serialization import serialize_pdf
from glitchpress.schemas.diagnostics import RequestError


def _add_blank_pages(document: pikepdf.Pdf, printer: Printer, has_back_cover: bool) -> None:
    pages = document.pages
    printed_count = len(pages)
    blank_count = printer.pad_page_count(printed_count) - printed_count
    for _ in range(blank_count):
        document.add_blank_page().trimbox = pages[0].trimbox
    if has_back_cover and blank_count:
        back_cover = pages[printed_count - 1]
        del pages[printed_count - 1]
        pages.append(back_cover)


def _crop_to_bleed(page: pikepdf.Page, bleed: Edges) -> None:
    left, bottom, right, top = to_floats(page.trimbox)
    box = [left - bleed.left, bottom - bleed.bottom, right + bleed.right, top + bleed.top]
    page.obj.MediaBox = page.obj.CropBox = page.obj.BleedBox = box


def prepare_for_printer(
    pdf: bytes,
    printer: Printer,
    *,
    icc: Path | None = None,
    is_cover: bool = False,
    has_back_cover: bool = False,
    rich_black: bool = True,
) -> bytes:
    """Convert `pdf`, which needs a TrimBox and bleed on all four sides, for `printer`.

    Blank pages are added at the end, or before the last page if `has_back_cover` is true.
    """
    if icc and printer.color != "cmyk":
        raise RequestError(f"{printer.name} takes RGB files, so --icc has no use. Leave it out.")
    with pikepdf.open(BytesIO(pdf)) as document:
        if not is_cover:
            _add_blank_pages(document, printer, has_back_cover)
        for page_number, page in enumerate(document.pages, 1):
            _crop_to_bleed(page, printer.get_bleeds(page_number, is_cover))
            if "/Annots" in page.obj:
                del page.obj.Annots
        if printer.color == "rgb":
            convert_images_to_rgb(document)
            return serialize_pdf(document)
        cropped_pdf = serialize_pdf(document)
    return convert_to_cmyk(
        cropped_pdf,
        ink_limit=printer.ink_limit or 400,
        icc=icc,
        rich_black=rich_black,
        standard=printer.standard or "PDF/X-1a:2003",
    )
