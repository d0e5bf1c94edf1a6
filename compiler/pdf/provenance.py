"""Infer from a PDF's structure who wrote it, and whether it was edited afterwards."""

from dataclasses import dataclass
from io import BytesIO

import pikepdf

# The second line of a file identifies the library that last saved it.
_REPORTLAB_COMMENT = b"%\x93\x8c\x8b\x9e ReportLab"
_QPDF_COMMENT = b"%\xbf\xf7\xa2\xfe"
_GENERATED_ANNOTATIONS = ("/Link", "/Widget")
_EMPTY_VALUES = ("", "/Off")


@dataclass(frozen=True, slots=True)
class Provenance:
    """Hold what a PDF reveals about its history."""

    is_generated: bool = False  # its creator is glitchpress
    is_filled: bool = False  # a form field differs from its default
    is_revised: bool = False  # it has comments, or another program saved it


def _has_filled_field(pdf: pikepdf.Pdf) -> bool:
    for field in pdf.acroform.fields:
        value = str(field.value or "")
        if value not in _EMPTY_VALUES and value != str(field.default_value or ""):
            return True
    return False


def _has_comments(pdf: pikepdf.Pdf) -> bool:
    annotations = (annotation for page in pdf.pages for annotation in page.get("/Annots", []))
    return any(item.get("/Subtype") not in _GENERATED_ANNOTATIONS for item in annotations)


def _is_saved_again(pdf: pikepdf.Pdf, data: bytes) -> bool:
    if "/Prev" in pdf.trailer or not data.startswith((_REPORTLAB_COMMENT, _QPDF_COMMENT), 9):
        return True
    # Saving again changes the second identifier. Version 0.1.0 saved each form twice.
    identifiers = {bytes(identifier) for identifier in pdf.trailer.get("/ID", [])}
    return len(identifiers) != 1 and "/AcroForm" not in pdf.Root


def inspect_provenance(data: bytes) -> Provenance:
    """Return the history of the PDF `data`. An encrypted file may be a filled form."""
    try:
        with pikepdf.open(BytesIO(data)) as pdf:
            return Provenance(
                is_generated=pdf.docinfo.get("/Creator") == "glitchpress",
                is_filled=_has_filled_field(pdf),
                is_revised=_is_saved_again(pdf, data) or _has_comments(pdf),
            )
    except pikepdf.PasswordError:
        return Provenance(is_filled=True)
    except pikepdf.PdfError:
        return Provenance()
