"""Check a finished PDF against a print service's requirements, using only the file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from io import BytesIO

import pikepdf
import pypdfium2 as pdfium

from glitchpress.compiler.pdf.low_resolution import diagnose_low_resolution
from glitchpress.compiler.pdf.objects import to_floats
from glitchpress.compiler.pdf.page_inspection import PageInspector, PageUsage
from glitchpress.compiler.pdf.pdfx import check_pdfx, get_declared_standard
from glitchpress.compiler.pdf.printers import Edges, Printer
from glitchpress.compiler.views.paper import BOOK_SIZES, INCH
from glitchpress.schemas.diagnostics import ContentError, Diagnostic
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_ranges

_LENGTH_TOLERANCE = 0.6  # points; covers the difference between 0.125 in and 3 mm
_GLYPH_OVERHANG = 1.5  # points by which a glyph may extend beyond its line
_MAX_CAUSE_LENGTH = 120
_UNBOUNDED = 1e4  # points; beyond the edge of any page
_ENCRYPTED_MESSAGE = "the PDF is encrypted, which printers refuse. Export it with no password."
_DAMAGED_MESSAGE = "this is not a PDF, or it is damaged. Export it again."

type _Violation = tuple[str, str]  # the name of the check, and the message


@dataclass(frozen=True, slots=True)
class Finding:
    """Describe one failed check. The field names are the keys of `preflight --json`."""

    check: str
    pages: tuple[int, ...]  # 1-based; empty if the finding concerns the whole file
    message: str

    def __str__(self) -> str:
        if not self.pages:
            return self.message
        noun = "pages" if len(self.pages) > 1 else "page"
        return f"{noun} {format_ranges(self.pages)}: {self.message}"


def _format_inches(*lengths: float) -> str:
    return " × ".join(f"{round(length / INCH, 3):g}" for length in lengths) + " in"


def _parse_box(array: pikepdf.Object) -> Edges:
    x1, y1, x2, y2 = to_floats(array)
    return Edges(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


def _get_size(box: Edges) -> tuple[float, float]:
    return box.right - box.left, box.top - box.bottom


def _inset_box(box: Edges, inset: Edges) -> Edges:
    return Edges(
        box.left + inset.left,
        box.bottom + inset.bottom,
        box.right - inset.right,
        box.top - inset.top,
    )


def _is_close(first: Iterable[float], second: Iterable[float]) -> bool:
    return all(abs(a - b) <= _LENGTH_TOLERANCE for a, b in zip(first, second, strict=True))


def _find_trim_box(page: pikepdf.Page, bleed: Edges) -> Edges:
    """Return the TrimBox, or else the MediaBox, less `bleed` if that gives a known book size."""
    if "/TrimBox" in page.obj:
        return _parse_box(page.trimbox)
    media_box = _parse_box(page.mediabox)
    trim_box = _inset_box(media_box, bleed)
    is_book_size = any(_is_close(_get_size(trim_box), size) for size in BOOK_SIZES.values())
    return trim_box if is_book_size else media_box


def _check_boxes(
    page: pikepdf.Page, trim_box: Edges, bleed: Edges, printer: Printer
) -> Iterator[_Violation]:
    if "/TrimBox" not in page.obj and printer.standard:
        yield "boxes", "the page has no TrimBox."
    if int(page.obj.get("/Rotate", 0)) % 360:
        yield "boxes", "the page is rotated. Export it upright."
    for box in map(_parse_box, (page.mediabox, page.cropbox, page.bleedbox)):
        if not _is_close(_inset_box(box, bleed), trim_box):
            expected_box = _inset_box(trim_box, Edges(*(-length for length in bleed)))
            actual_size = _format_inches(*_get_size(box))
            expected_size = _format_inches(*_get_size(expected_box))
            sides = "every side" if all(bleed) else "every side but the spine"
            requirement = f"{_format_inches(printer.bleed)} of bleed on {sides}: {expected_size}"
            yield "bleed", f"the page is {actual_size}; {printer.name} requires {requirement}."
            return


def _check_usage(usage: PageUsage, printer: Printer) -> Iterator[_Violation]:
    for font in sorted(usage.unembedded_fonts):
        yield "fonts", f"the font {font} is not embedded."
    expected_space = printer.color.upper()
    for space in sorted(usage.color_spaces - {expected_space, "gray", "pattern"}):
        yield "color", f"{space} colour is used; {printer.name} requires {expected_space} or grey."
    if usage.has_transparency and printer.color == "cmyk":
        yield "transparency", "transparency is used. Flatten it."
    elif usage.has_soft_mask:
        yield (
            "transparency",
            f"a soft mask is used; {printer.name} asks for flattened transparency.",
        )
    if printer.ink_limit and round(usage.ink_coverage) > printer.ink_limit:
        yield "ink", f"ink reaches {usage.ink_coverage:.0f}%; the limit is {printer.ink_limit}%."
    if round(usage.min_dpi) < printer.least_dpi:
        message = (
            f"an image has {usage.min_dpi:.0f} dpi; {printer.name} requires {printer.least_dpi}. "
            "Use a larger file, or print it smaller."
        )
        yield "resolution", message


def _check_margins(
    page: pdfium.PdfPage, trim_box: Edges, margins: Edges, samples_by_edge: dict[str, str]
) -> Iterator[_Violation]:
    """Find text in the margins, quoting the first sample so that all pages share one message."""
    safe_box = _inset_box(trim_box, Edges(*(margin - _GLYPH_OVERHANG for margin in margins)))
    margin_boxes = (
        (-_UNBOUNDED, -_UNBOUNDED, safe_box.left, _UNBOUNDED),
        (-_UNBOUNDED, -_UNBOUNDED, _UNBOUNDED, safe_box.bottom),
        (safe_box.right, -_UNBOUNDED, _UNBOUNDED, _UNBOUNDED),
        (-_UNBOUNDED, safe_box.top, _UNBOUNDED, _UNBOUNDED),
    )
    with closing(page.get_textpage()) as text_page:
        for edge, margin, box in zip(Edges._fields, margins, margin_boxes, strict=True):
            if text := text_page.get_text_bounded(*box).strip():
                sample = samples_by_edge.setdefault(edge, " ".join(text.split())[:30])
                position = f"within {_format_inches(margin)} of the {edge} edge"
                yield "margin", f"text is {position}, such as '{sample}'."


def _is_blank(page: pdfium.PdfPage) -> bool:
    image = page.render(scale=600 / max(page.get_size()), grayscale=True).to_pil()
    return not any(image.convert("L").histogram()[:250])


def _check_page_count(
    document: pdfium.PdfDocument, printer: Printer, is_cover: bool
) -> Iterator[_Violation]:
    count = len(document)
    if is_cover:
        if count != 1:
            yield "count", f"a cover is one page, with back, spine and front; this has {count}."
        return
    prefix = f"the file has {count} {'page' if count == 1 else 'pages'}; {printer.name}"
    # A service that reserves the last page also accepts a file that omits it.
    omits_last_page = printer.blank_last_page and count % 2 == 1
    bound_count = count + 1 if omits_last_page else count
    if bound_count < printer.least_pages:
        yield "count", f"{prefix} requires at least {printer.least_pages}."
    elif printer.most_pages and count > printer.most_pages:
        yield "count", f"{prefix} allows at most {printer.most_pages} with this binding."
    elif all(bound_count % multiple for multiple in printer.multiples):
        multiples = " or ".join(map(str, printer.multiples))
        yield "count", f"{prefix} requires a multiple of {multiples}."
    elif printer.blank_last_page and not omits_last_page and not _is_blank(document[count - 1]):
        yield "count", f"the last page must be blank: {printer.name} prints its own marks there."


@contextmanager
def _open_pdf(pdf: bytes) -> Iterator[pikepdf.Pdf]:
    """Open `pdf`, and convert any failure to read it into ContentError."""
    try:
        with pikepdf.open(BytesIO(pdf), attempt_recovery=False) as document:
            if document.is_encrypted:
                raise ContentError(_ENCRYPTED_MESSAGE)
            if not document.pages:
                raise ContentError(_DAMAGED_MESSAGE)
            yield document
    except pikepdf.PasswordError:
        raise ContentError(_ENCRYPTED_MESSAGE) from None
    except ContentError, MemoryError:
        raise
    except Exception as error:  # a damaged file can raise any exception type in any check
        cause = f"{type(error).__name__}: {error}"[:_MAX_CAUSE_LENGTH]
        raise ContentError(f"{_DAMAGED_MESSAGE} ({cause})") from error


def read_trim_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """Return the trim width and height of each page, in points."""
    with _open_pdf(pdf) as document:
        return [_get_size(_parse_box(page.trimbox)) for page in document.pages]


def _check_pages(
    document: pikepdf.Pdf, pdfium_document: pdfium.PdfDocument, printer: Printer, is_cover: bool
) -> dict[_Violation, list[int]]:
    """Return the page numbers of each violation."""
    page_numbers: dict[_Violation, list[int]] = defaultdict(list)
    samples_by_edge: dict[str, str] = {}
    is_pdfx = printer.standard or get_declared_standard(document)
    inspector, page_count = PageInspector(), len(document.pages)
    first_size = _get_size(_find_trim_box(document.pages[0], printer.get_bleeds(1, is_cover)))
    for page_number, page in enumerate(document.pages, 1):
        bleed = printer.get_bleeds(page_number, is_cover)
        trim_box = _find_trim_box(page, bleed)
        violations = list(_check_boxes(page, trim_box, bleed, printer))
        if not _is_close(_get_size(trim_box), first_size):
            trim_size = _format_inches(*_get_size(trim_box))
            violations.append(("boxes", f"the trim is {trim_size}, unlike page 1's."))
        if is_pdfx and "/ArtBox" in page.obj and "/TrimBox" in page.obj:
            violations.append(("boxes", "the page has an ArtBox and a TrimBox; PDF/X allows one."))
        if is_pdfx and page.obj.get("/Annots"):
            violations.append(("standard", "the page has links, notes or form fields."))
        violations += _check_usage(inspector.inspect_page(page), printer)
        with closing(pdfium_document[page_number - 1]) as pdfium_page:
            margins = printer.get_margins(page_number, page_count, is_cover)
            violations += _check_margins(pdfium_page, trim_box, margins, samples_by_edge)
        for violation in violations:
            page_numbers[violation].append(page_number)
    return page_numbers


def run_preflight(pdf: bytes, printer: Printer, *, is_cover: bool = False) -> list[Finding]:
    """Return one finding for each distinct violation, with all pages on which it occurs."""
    with _open_pdf(pdf) as document, closing(pdfium.PdfDocument(pdf)) as pdfium_document:
        file_violations = [
            *_check_page_count(pdfium_document, printer, is_cover),
            *(("standard", message) for message in check_pdfx(document, printer)),
        ]
        page_violations = _check_pages(document, pdfium_document, printer, is_cover)
    findings = [Finding(check, (), message) for check, message in file_violations]
    for (check, message), page_numbers in page_violations.items():
        findings.append(Finding(check, tuple(page_numbers), message))
    return findings


def enforce_preflight(
    pdf: bytes,
    printer: Printer,
    label: str,
    *,
    is_cover: bool = False,
    library: Library | None = None,
) -> list[str]:
    """Return warnings about `pdf`, or raise ContentError if `printer` would reject it.

    Each message starts with `label`, or with the line in `library` that names a faulty image.
    """
    errors: list[str | Diagnostic] = []
    warnings = []
    for finding in run_preflight(pdf, printer, is_cover=is_cover):
        if finding.check == "transparency" and printer.color == "rgb":
            warnings.append(f"{label}: {finding} Check those pages in a proof.")
        elif finding.check == "resolution" and library:
            diagnostics = diagnose_low_resolution(pdf, finding.pages, printer, library)
            errors += diagnostics or [f"{label}: {finding}"]
        else:
            errors.append(f"{label}: {finding}")
    if errors:
        raise ContentError(*dict.fromkeys(errors))
    return warnings
