"""Wrap a font for strikethrough, superscript or subscript text."""

from functools import cache

from glitchpress.compiler.views.font_metrics import FontMetrics
lazy from glitchpress.compiler.canvas.shaping import ShapedFont

STRIKE_HEIGHT = 0.28  # in ems, above the baseline
STRIKE_THICKNESS = 0.07

_SCRIPT_SCALE = 0.75
_RISES_BY_TAG = {"sup": 0.33, "sub": -0.15}


class DecoratedFont:
    """Measure text in `base_font` with the effects of the HTML `tags` s, sup and sub."""

    def __init__(self, base_font: FontMetrics | ShapedFont, tags: tuple[str, ...]) -> None:
        self.base_font = base_font
        self.tags = tags
        self.is_struck = "s" in tags
        self.rise = sum(_RISES_BY_TAG.get(tag, 0) for tag in tags)  # in ems
        self.scale = _SCRIPT_SCALE if self.rise else 1

    def measure_text(self, text: str, size: float = 1) -> float:
        """Return the width of `text` in a line of `size`."""
        return self.base_font.measure_text(text, size * self.scale)


@cache
def decorate_font(font: FontMetrics | ShapedFont, tags: tuple[str, ...]) -> DecoratedFont:
    """Return the one instance for `font` and `tags`, since runs are joined by font identity."""
    return DecoratedFont(font, tags)
