"""Draw an ISBN as an EAN-13 barcode."""

import re
from itertools import groupby

from barcode import EAN13

from glitchpress.compiler.views.images.svg import to_svg_url


def _has_valid_isbn10_checksum(digits: str) -> bool:
    values = [10 if digit == "X" else int(digit) for digit in digits]
    return sum(value * (10 - index) for index, value in enumerate(values)) % 11 == 0


def render_barcode_url(isbn: str) -> str:
    """Return the bars of `isbn` as an SVG data URL, or "" if its check digit is wrong."""
    digits = re.sub(r"[^0-9X]", "", isbn.upper())
    if re.fullmatch(r"\d{9}[\dX]", digits) and _has_valid_isbn10_checksum(digits):
        code = EAN13(f"978{digits[:9]}")
    elif re.fullmatch(r"\d{13}", digits) and EAN13(digits[:12]).get_fullcode() == digits:
        code = EAN13(digits[:12])
    else:
        return ""
    path, x = "", 0
    for module, run in groupby(code.build()[0]):
        width = len(list(run))
        if module != "0":
            path += f"M{x} 0h{width}v40h-{width}z"
        x += width
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {x} 40"><path d="{path}"/></svg>'
    return to_svg_url(svg.encode())
