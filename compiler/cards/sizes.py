"""Define card sizes in points, and the bleed that each card factory requires."""

import re
from typing import NamedTuple

from glitchpress.compiler.views.paper import INCH, MM
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.suggestions import format_suggestion

BLEED = INCH / 8
# Factories cut with a tolerance of 1/8 in; the remainder protects overhanging glyphs.
SAFE_INSET = 4.4 * MM
MIN_SIDE_MM, MAX_SIDE_MM = 40, 300
MAX_BACK_OFFSET_MM = 10

PNG_DPI = 300
TOKEN_DPI = 280  # four times the 70 pixels of a square on most virtual tabletops
FACTORY_BLEEDS = {"gamecrafter": 37.5 * INCH / PNG_DPI, "makeplayingcards": 36 * INCH / PNG_DPI}

_NUMBER_PATTERN = r"\d+(?:\.\d+)?"
_CUSTOM_SIZE_PATTERN = (
    rf"(?P<width>{_NUMBER_PATTERN}) ?[x×] ?(?P<height>{_NUMBER_PATTERN}) ?(?P<unit>mm|in)?"
)


class Size(NamedTuple):
    """Hold a width and height in points."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width / MM:.5g} × {self.height / MM:.5g} mm"


CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "a6": Size(105 * MM, 148 * MM),
}


def parse_card_size(text: str) -> Size:
    """Parse a name from CARD_SIZES, or dimensions such as `63x88`, `63x88mm` or `3x5in`."""
    normalized = text.strip().lower()
    if normalized in CARD_SIZES:
        return CARD_SIZES[normalized]
    match = re.fullmatch(_CUSTOM_SIZE_PATTERN, normalized)
    if not match:
        raise RequestError(
            f"There is no card size '{text}'.{format_suggestion(normalized, CARD_SIZES)}"
            " Give a custom size as 63x88mm or 3x5in."
        )
    unit = INCH if match["unit"] == "in" else MM
    size = Size(float(match["width"]) * unit, float(match["height"]) * unit)
    if min(size) < MIN_SIDE_MM * MM or max(size) > MAX_SIDE_MM * MM:
        raise RequestError(
            f"Card size {size} is out of range: each side must be from {MIN_SIDE_MM} to"
            f" {MAX_SIDE_MM} mm. For inches, write 3x5in."
        )
    return size


def compute_pixel_size(size: Size, factory: str) -> tuple[int, int]:
    """Return the PNG dimensions of a card of `size`, including the bleed of `factory`."""
    bleed = FACTORY_BLEEDS[factory]
    width, height = (round((side + 2 * bleed) * PNG_DPI / INCH) for side in size)
    return width, height
