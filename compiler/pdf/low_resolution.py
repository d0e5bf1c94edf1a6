"""Report the images of a PDF that have too few pixels, by source file and line."""

from collections.abc import Sequence
from io import BytesIO
from math import ceil, hypot

import pikepdf

from glitchpress.compiler.pdf.image_sources import (
    ImageIdentity,
    find_image_file,
    locate_image_reference,
)
from glitchpress.compiler.pdf.page_inspection import PageInspector
from glitchpress.compiler.pdf.printers import Printer
from glitchpress.compiler.views.paper import INCH
from glitchpress.schemas.diagnostics import Diagnostic
from glitchpress.schemas.library import Library


def _measure_resolutions(pdf: bytes, page_numbers: Sequence[int]) -> dict[ImageIdentity, float]:
    """Return the lowest resolution of each image on the pages, in pixels per inch."""
    resolutions: dict[ImageIdentity, float] = {}
    inspector = PageInspector()
    with pikepdf.open(BytesIO(pdf)) as document:
        for page_number in page_numbers:
            for x, y, image in inspector.inspect_page(
                document.pages[page_number - 1]
            ).pixel_vectors:
                dpi = INCH / max(hypot(x, y), 1e-9)
                resolutions[image] = min(dpi, resolutions.get(image, dpi))
    return resolutions


def diagnose_low_resolution(
    pdf: bytes, page_numbers: Sequence[int], printer: Printer, library: Library
) -> list[Diagnostic]:
    """Return a diagnostic for each image on the pages that is a file with too few pixels."""
    diagnostics = []
    for image, dpi in sorted(_measure_resolutions(pdf, page_numbers).items()):
        path = find_image_file(library, image) if round(dpi) < printer.least_dpi else None
        if path:
            width, height = (ceil(round(n * printer.least_dpi / dpi, 2)) for n in image.size)
            message = (
                f"the image '{path.name}' has {dpi:.0f} dpi; {printer.name} requires "
                f"{printer.least_dpi}. Use a file of at least {width} × {height} pixels, "
                "or print it smaller."
            )
            diagnostics.append(Diagnostic(locate_image_reference(library, path), message))
    return diagnostics
