"""Make a PDF fillable. ReportLab's own form fields would reference unembedded fonts."""

from collections import Counter
from collections.abc import Iterable
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Name

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.forms import FieldPlacement
from glitchpress.compiler.canvas.input_font import embed_input_font
from glitchpress.compiler.pdf.serialization import serialize_pdf

_PRINT_ANNOTATION_FLAG = 4
# PDFium (Chrome, Edge) uses a field's font for letters outside Windows-1252 only if its resource
# has the name of a symbol font. The name has no other effect.
_FONT_RESOURCE = "/Wingdings3"
_AUTO_SIZE_APPEARANCE = f"{_FONT_RESOURCE} 0 Tf 0 g"  # size 0 shrinks the text to fit
_CROSS_OPERATORS = b"0 G 1.3 w 1 J 2 2 m 8 8 l 2 8 m 8 2 l S"


def _create_appearance(
    pdf: pikepdf.Pdf, operators: bytes, size: tuple[float, float] = (10, 10)
) -> pikepdf.Stream:
    return pdf.make_stream(operators, Type=Name.XObject, Subtype=Name.Form, BBox=[0, 0, *size])


def _add_widgets(
    pdf: pikepdf.Pdf, placements: Iterable[FieldPlacement], resources: pikepdf.Object
) -> list[pikepdf.Object]:
    """Add a widget annotation for each placement, numbering repeated field names."""
    blank = _create_appearance(pdf, b"")
    cross = _create_appearance(pdf, _CROSS_OPERATORS)
    name_counts: Counter[str] = Counter()
    widgets: list[pikepdf.Object] = []
    for placement in placements:
        field, page = placement.field, pdf.pages[placement.page_index].obj
        name_counts[field.name] += 1
        occurrence = name_counts[field.name]
        name = f"{field.name} {occurrence}" if occurrence > 1 else field.name
        widget = Dictionary(
            Type=Name.Annot,
            Subtype=Name.Widget,
            Rect=[round(coordinate, 2) for coordinate in placement.rect],
            F=_PRINT_ANNOTATION_FLAG,
            P=page,
            T=name.replace(".", ""),  # a period separates the levels of a field name
            TU=name,
        )
        if field.is_text:
            widget.FT = Name.Tx
            widget.Q = 1 if field.is_centered else 0
            # Libraries that fill a form write into this stream, so fields cannot share one.
            left, bottom, right, top = placement.rect
            size = round(right - left, 2), round(top - bottom, 2)
            widget.AP = Dictionary(N=_create_appearance(pdf, b"/Tx BMC EMC", size))
            widget.AP.N.Resources = resources
            widget.DA = _AUTO_SIZE_APPEARANCE
        else:
            widget.FT = Name.Btn
            widget.V = widget.AS = Name.Off
            widget.AP = Dictionary(N=Dictionary(Off=blank, Yes=cross))
        widgets.append(pdf.make_indirect(widget))
        page.Annots = page.get("/Annots", pikepdf.Array())
        page.Annots.append(widgets[-1])
    return widgets


def render_fillable_pdf(document: Document, placements: Iterable[FieldPlacement]) -> bytes:
    """Close `document` and return it with a form field at each of `placements`."""
    with pikepdf.open(BytesIO(document.to_bytes())) as pdf:
        input_font = embed_input_font(pdf, document.fonts.get_font("text"))
        resources = pdf.make_indirect(Dictionary(Font=Dictionary({_FONT_RESOURCE: input_font})))
        widgets = _add_widgets(pdf, placements, resources)
        pdf.Root.AcroForm = Dictionary(
            Fields=widgets,
            DA=_AUTO_SIZE_APPEARANCE,
            DR=resources,
        )
        return serialize_pdf(pdf)
