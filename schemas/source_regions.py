"""Relate areas of a printed page to the source lines that produced them."""

from typing import NamedTuple

from glitchpress.schemas.diagnostics import SourceLocation


class Rectangle(NamedTuple):
    """Hold an area in points, from the top left corner of a page."""

    left: float
    top: float
    width: float
    height: float


class SourceRegion(NamedTuple):
    """Hold the area of a page that the text or record at `location` fills."""

    page_index: int
    location: SourceLocation
    bounds: Rectangle | None = None  # None is the whole page
    title: str = ""  # a heading or a card's name, for navigation
