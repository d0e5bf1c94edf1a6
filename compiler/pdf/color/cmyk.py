"""Convert a WeasyPrint or ReportLab PDF to PDF/X-1a: opaque CMYK with an output intent."""

from io import BytesIO
from pathlib import Path

import pikepdf
from pikepdf import Dictionary, Name

from glitchpress.compiler.pdf.color.color_conversion import CmykConverter
from glitchpress.compiler.pdf.color.content_stream import DocumentRewriter
from glitchpress.compiler.pdf.color.profiles import DEFAULT_OUTPUT_CONDITION
from glitchpress.compiler.pdf.pdfx import STANDARDS
from glitchpress.compiler.pdf.serialization import serialize_pdf

_FIXED_DATE = "D:20000101000000Z"  # PDF/X requires dates; a constant keeps builds reproducible
_SCREEN_ONLY_KEYS = (
    "/Annots", "/AcroForm", "/AA", "/OpenAction", "/Names", "/Outlines", "/PageMode", "/Metadata",
    "/StructTreeRoot", "/StructParents", "/MarkInfo", "/Tabs", "/Group", "/Trans",
    "/ArtBox", "/Version",
)  # fmt: skip


def _create_output_intent(pdf: pikepdf.Pdf, converter: CmykConverter) -> Dictionary:
    intent = Dictionary(Type=Name.OutputIntent, S=Name.GTS_PDFX)
    profile = converter.profile
    if profile and profile.name != DEFAULT_OUTPUT_CONDITION:
        intent.OutputConditionIdentifier = "Custom"
        intent.DestOutputProfile = pdf.make_stream(profile.to_version_2(), N=4)
    else:  # a registered condition needs no embedded profile
        intent.OutputConditionIdentifier = DEFAULT_OUTPUT_CONDITION
        intent.RegistryName = "http://www.color.org"
    intent.Info = profile.name if profile else DEFAULT_OUTPUT_CONDITION
    return intent


def convert_to_cmyk(
    pdf: bytes,
    *,
    ink_limit: int = 240,
    icc: Path | None = None,
    standard: str = "PDF/X-1a:2001",
    rich_black: bool = True,
) -> bytes:
    """Convert `pdf`. Grays and black text use only K, as do black areas without `rich_black`."""
    converter = CmykConverter(ink_limit, icc)
    pdf_version, pdfx_version = STANDARDS[standard]
    with pikepdf.open(BytesIO(pdf)) as document:
        rewriter = DocumentRewriter(document, converter, rich_black)
        for page in document.pages:
            rewriter.rewrite_page(page)
            page.trimbox = page.trimbox  # PDF/X requires an explicit TrimBox
        for dictionary in (document.Root, *(page.obj for page in document.pages)):
            for key in _SCREEN_ONLY_KEYS:
                if key in dictionary:
                    del dictionary[key]
        document.Root.OutputIntents = [_create_output_intent(document, converter)]
        info = document.docinfo
        info.Title = str(info.get("/Title", "")) or "Untitled"
        info.CreationDate = info.ModDate = _FIXED_DATE
        info.GTS_PDFXVersion, info.GTS_PDFXConformance = pdfx_version, standard
        info.Trapped = Name("/False")
        return serialize_pdf(document, version=pdf_version)
