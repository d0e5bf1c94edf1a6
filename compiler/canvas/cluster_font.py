"""Embed shaped text as Type 3 fonts that have one glyph for each cluster.

Each glyph maps to its cluster's characters, so that text extraction recovers the source text.
"""

from collections.abc import Sequence
from functools import cache
from itertools import batched
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from glitchpress.compiler.canvas.operators import format_rgb
from glitchpress.compiler.canvas.shaping import UNITS_PER_EM, Cluster
from glitchpress.compiler.pdf.to_unicode import format_to_unicode_cmap

_GLYPHS_PER_FONT = 256
_FONT_BOX = (-1000, -600, 3000, 1400)


class ClusterFonts:
    """Assign a font and a character code to each cluster of one document."""

    def __init__(self) -> None:
        self._indexes: dict[Cluster, int] = {}

    def format_text(self, clusters: Sequence[Cluster], size: float) -> str:
        """Return the PDF operators that show `clusters` inside a text object."""
        operators, current_font_index = [], None
        for cluster in clusters:
            index = self._indexes.setdefault(cluster, len(self._indexes))
            font_index, code = divmod(index, _GLYPHS_PER_FONT)
            if font_index != current_font_index:
                closing = "" if current_font_index is None else "> Tj "
                operators.append(f"{closing}/Shaped{font_index} {size:.3f} Tf <")
                current_font_index = font_index
            operators.append(f"{code:02x}")
        return "".join(operators) + "> Tj"

    def embed_fonts(self, canvas: Canvas) -> None:
        """Add the fonts to the resources that all pages of `canvas` share."""
        # ReportLab has no public interface for Type 3 fonts.
        pdf: Any = canvas._doc  # type: ignore[attr-defined]
        for index, clusters in enumerate(batched(self._indexes, _GLYPHS_PER_FONT, strict=False)):
            name = f"Shaped{index}"
            font = _build_font(pdf, name, clusters)
            pdf.idToObject["BasicFonts"].dict[name] = pdf.Reference(font)


def _format_glyph(cluster: Cluster) -> str:
    outline = cluster.format_outline()
    if not outline:
        return f"{cluster.advance} 0 0 0 {cluster.advance} {UNITS_PER_EM * 0.7:.0f} d1"
    left, bottom, right, top = cluster.compute_bounds()
    return f"{cluster.advance} 0 {left} {bottom} {right} {top} d1 {outline} f"


def _build_font(pdf: Any, name: str, clusters: tuple[Cluster, ...]) -> Any:
    procedures = {
        f"cluster{code}": pdf.Reference(PDFStream(content=_format_glyph(cluster)))
        for code, cluster in enumerate(clusters)
    }
    texts_by_code = {code: cluster.text for code, cluster in enumerate(clusters)}
    cmap = format_to_unicode_cmap(texts_by_code, code_length=1)
    scale = 1 / UNITS_PER_EM
    return PDFDictionary(
        {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type3"),
            "Name": PDFName(name),
            "FontBBox": PDFArray(_FONT_BOX),
            "FontMatrix": PDFArray([scale, 0, 0, scale, 0, 0]),
            "CharProcs": PDFDictionary(procedures),
            "Encoding": PDFDictionary({"Differences": PDFArray([0, *map(PDFName, procedures)])}),
            "FirstChar": 0,
            "LastChar": len(clusters) - 1,
            "Widths": PDFArray([cluster.advance for cluster in clusters]),
            "ToUnicode": pdf.Reference(PDFStream(content=cmap)),
        }
    )


@cache
def format_color_glyphs(cluster: Cluster) -> str:
    """Return the PDF operators that paint the color glyphs of `cluster`, in UNITS_PER_EM.

    They belong in the page, where CMYK conversion finds their colors, and not in the font.
    """
    layers = cluster.format_color_layers()
    return " ".join(f"{format_rgb(color)} rg {path} f" for color, path in layers)
