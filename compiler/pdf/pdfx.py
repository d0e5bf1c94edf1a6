"""Check the document-level rules of PDF/X-1a."""

from collections.abc import Iterator

import pikepdf
from pikepdf import Array, Dictionary, Name, Object

from glitchpress.compiler.pdf.printers import Printer

# The PDF version and the GTS_PDFXVersion of each standard.
STANDARDS = {"PDF/X-1a:2001": ("1.3", "PDF/X-1:2001"), "PDF/X-1a:2003": ("1.4", "PDF/X-1a:2003")}

_REQUIRED_INFO_KEYS = ("Title", "CreationDate", "ModDate")
_MAX_ICC_VERSION = 2  # PDF 1.5 introduced version 4


def get_declared_standard(document: pikepdf.Pdf) -> str | None:
    """Return the key in STANDARDS that the file's label claims, or None."""
    label = str(document.docinfo.get("/GTS_PDFXVersion", ""))
    if not label.startswith("PDF/X-1"):
        return None
    return "PDF/X-1a:2003" if label.endswith("2003") else "PDF/X-1a:2001"


def _has_actions(document: pikepdf.Pdf) -> bool:
    root = document.Root
    has_triggers = any("/AA" in item for item in (root, *(page.obj for page in document.pages)))
    has_open_action = isinstance(
        root.get("/OpenAction"), Dictionary
    )  # an array only selects a page
    has_script = any(
        isinstance(item, Dictionary) and "/JS" in item for item in document.objects
    ) or "/JavaScript" in root.get("/Names", Dictionary())
    return has_triggers or has_open_action or has_script


def _has_newer_profile(intent: Object) -> bool:
    profile = intent.get("/DestOutputProfile")
    return profile is not None and profile.read_bytes()[8] > _MAX_ICC_VERSION


def check_pdfx(document: pikepdf.Pdf, printer: Printer) -> Iterator[str]:
    """Yield each violation of the standard that `printer` requires or that the file claims."""
    standards = [name for name in (printer.standard, get_declared_standard(document)) if name]
    if not standards:
        return
    standard, info = min(standards), document.docinfo  # the older one is stricter
    intents = document.Root.get("/OutputIntents", Array()).as_list()
    if "/GTS_PDFXVersion" not in info or not any(i.get("/S") == "/GTS_PDFX" for i in intents):
        yield f"the file is not {standard} with an output intent."
        return
    max_version = STANDARDS[standard][0]
    version = max(document.pdf_version, str(document.Root.get("/Version", "")).lstrip("/"))
    if version > max_version:
        yield f"the file is PDF {version}; {standard} requires PDF {max_version}."
    for key in _REQUIRED_INFO_KEYS:
        if not str(info.get(f"/{key}", "")):
            yield f"the document information has no {key}, which {standard} requires."
    if info.get("/Trapped") not in (Name("/True"), Name("/False")):
        yield f"the document information must set Trapped to True or False for {standard}."
    if _has_actions(document):
        yield f"the file has JavaScript or another action, which {standard} forbids."
    if any(map(_has_newer_profile, intents)):
        yield f"the output intent has a version 4 ICC profile, which PDF {max_version} cannot hold."
