"""Define length units and paper sizes, in points."""

MM = 72 / 25.4
INCH = 72

PAPER_SIZES = {"a4": (210 * MM, 297 * MM), "letter": (8.5 * INCH, 11 * INCH)}
BOOK_SIZES = {
    "a5": (148 * MM, 210 * MM),
    "digest": (5.5 * INCH, 8.5 * INCH),
    "6x9": (6 * INCH, 9 * INCH),
    **PAPER_SIZES,
}

# The unprintable border of a home printer.
HOME_MARGIN = 0.25 * INCH
