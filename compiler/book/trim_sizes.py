"""Parse a trim size, such as `digest`, `5.5x8.5in` or `170x240mm`."""

import re

from glitchpress.compiler.views.paper import BOOK_SIZES, INCH, MM

DEFAULT_BOOK_SIZE = "a5"
TRIM_SIZE_FORMS = (
    f"one of {', '.join(BOOK_SIZES)}, or a size such as 5.5x8.5in or 170x240mm"
    " with sides from 100 to 432 mm (4 to 17 in)"
)

_UNITS = {"in": INCH, "mm": MM, "cm": 10 * MM, "pt": 1}
_SIZE_PATTERN = re.compile(r"(\d{1,4}(?:\.\d+)?) ?[x×] ?(\d{1,4}(?:\.\d+)?) ?(in|mm|cm|pt)")
_MIN_SIDE, _MAX_SIDE = 100 * MM, 432 * MM


def parse_trim_size(text: str) -> tuple[float, float] | None:
    """Return the width and height in points, or None if `text` is not in TRIM_SIZE_FORMS."""
    if text in BOOK_SIZES:
        return BOOK_SIZES[text]
    match = _SIZE_PATTERN.fullmatch(text)
    if not match:
        return None
    width, height = (float(number) * _UNITS[match[3]] for number in match.group(1, 2))
    is_in_range = all(_MIN_SIDE <= side + 0.01 <= _MAX_SIDE + 0.02 for side in (width, height))
    return (width, height) if is_in_range else None
