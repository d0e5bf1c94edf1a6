"""Embed the font of a form's fields whole, since the user may type any of its characters."""

from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from glitchpress.compiler.pdf.to_unicode import format_to_unicode_cmap
from glitchpress.compiler.views.font_metrics import FontMetrics

_SYMBOLIC_FONT_FLAG = 4


def embed_input_font(pdf: pikepdf.Pdf, font: FontMetrics) -> pikepdf.Object:
    """Return a composite font whose character codes are glyph ids, as form libraries assume."""
    face: Any = font.reportlab_font.face
    font_data = font.file.read_bytes()
    font_name = Name("/" + face.name.decode("latin-1"))
    # Of the characters that share a glyph, the lowest comes last and is kept.
    characters_by_glyph = {
        glyph_id: chr(code_point)
        for code_point, glyph_id in sorted(face.charToGlyph.items(), reverse=True)
        if glyph_id and code_point >= ord(" ")
    }
    widths = [round(advance * 1000 / face.unitsPerEm) for advance, _ in face.hmetrics]
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=font_name,
        Flags=_SYMBOLIC_FONT_FLAG,
        FontBBox=list(face.bbox),
        ItalicAngle=0,
        Ascent=face.ascent,
        Descent=face.descent,
        CapHeight=face.capHeight,
        StemV=face.stemV,
        FontFile2=pdf.make_stream(font_data, Length1=len(font_data)),
    )
    descendant_font = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=font_name,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        FontDescriptor=pdf.make_indirect(descriptor),
        CIDToGIDMap=Name.Identity,
        W=[0, widths],
    )
    cmap = format_to_unicode_cmap(dict(sorted(characters_by_glyph.items())), code_length=2)
    composite_font = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=font_name,
        Encoding=Name("/Identity-H"),
        DescendantFonts=[pdf.make_indirect(descendant_font)],
        ToUnicode=pdf.make_stream(cmap.encode()),
    )
    return pdf.make_indirect(composite_font)
