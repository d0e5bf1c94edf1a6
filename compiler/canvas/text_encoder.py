"""Format text-showing operators directly, several times faster than ReportLab's text object."""

from typing import Any

from reportlab.pdfgen.canvas import Canvas

from glitchpress.compiler.views.font_metrics import FontMetrics


class TextEncoder:
    """Encode text in the subsets of at most 256 glyphs into which ReportLab splits each font."""

    def __init__(self, canvas: Canvas) -> None:
        self._pdf: Any = canvas._doc  # type: ignore[attr-defined]
        self._font_operators: dict[tuple[FontMetrics, int, float], str] = {}

    def _get_font_operator(self, font: FontMetrics, subset: int, size: float) -> str:
        key = font, subset, size
        if key not in self._font_operators:
            font.reportlab_font.splitString("", self._pdf)  # creates the document's first subset
            name = font.reportlab_font.getSubsetInternalName(subset, self._pdf)
            self._font_operators[key] = f"{name} {size:.6g} Tf"
        return self._font_operators[key]

    def format_run(self, font: FontMetrics, size: float, text: str) -> str:
        """Return the operators that select `font` at `size` and show `text`."""
        if text.isascii() and text.isprintable():  # the first subset keeps the ASCII codes
            escaped_text = text.replace("\\", r"\\").replace("(", r"\(").replace(")", r"\)")
            return f"{self._get_font_operator(font, 0, size)} ({escaped_text}) Tj"
        return " ".join(
            f"{self._get_font_operator(font, subset, size)} <{codes.hex()}> Tj"
            for subset, codes in font.reportlab_font.splitString(text, self._pdf)
        )
