"""Load the print services' requirements from content/printers.yaml. Lengths are in points."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

lazy import yaml

from glitchpress import content
from glitchpress.compiler.views.paper import INCH
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import format_count


class Edges(NamedTuple):
    """Hold one length for each edge, in the order of a PDF box."""

    left: float
    bottom: float
    right: float
    top: float


@dataclass(frozen=True, slots=True)
class Printer:
    """Hold one print service's requirements. The field names are the keys of printers.yaml."""

    id: str
    name: str
    bleed: float
    margin: float
    color: Literal["rgb", "cmyk"]
    least_pages: int
    multiples: Sequence[int]
    prints: Literal["books", "cards"] = "books"
    bleeds_at_spine: bool = True
    inside_margins: Mapping[int, float] = field(default_factory=dict)  # by minimum page count
    standard: str | None = None
    ink_limit: int | None = None
    least_dpi: int = 300
    most_pages: int | None = None
    blank_last_page: bool = False
    separate_cover: bool = True
    pages_per_inch: float = 0
    spine_extra: float = 0
    spine_text_pages: int = 0  # the minimum page count for text on the spine
    barcode_box: tuple[float, float] | None = None  # the white area on the back cover
    stapled: Printer | None = None  # the requirements for saddle stitching, if it is offered

    @property
    def _reserved_page_count(self) -> int:
        return 1 if self.blank_last_page else 0

    def get_inside_margin(self, page_count: int) -> float:
        """Return the minimum margin at the spine of a book with `page_count` pages."""
        margins = [
            margin for threshold, margin in self.inside_margins.items() if page_count >= threshold
        ]
        return max(margins, default=self.margin)

    def get_bleeds(self, page_number: int, is_cover: bool = False) -> Edges:
        """Return the required bleed at each edge of the 1-based `page_number`."""
        spine_bleed = self.bleed if self.bleeds_at_spine or is_cover else 0
        return _orient_edges(page_number, spine_bleed, self.bleed)

    def get_margins(self, page_number: int, page_count: int, is_cover: bool = False) -> Edges:
        """Return the minimum margin at each edge of the 1-based `page_number`."""
        inside_margin = self.margin if is_cover else self.get_inside_margin(page_count)
        return _orient_edges(page_number, inside_margin, self.margin)

    def pad_page_count(self, page_count: int) -> int:
        """Return the page count to submit, including blanks, for `page_count` printed pages."""
        multiple = self.multiples[0]
        minimum = max(page_count + self._reserved_page_count, self.least_pages)
        return math.ceil(minimum / multiple) * multiple

    def select_binding(self, page_count: int) -> Printer:
        """Return the stapled rules if they need fewer blank pages for a book, else these."""
        stapled = self.stapled
        if not stapled or not stapled.separate_cover:
            return self
        is_thinner = stapled.pad_page_count(page_count) < self.pad_page_count(page_count)
        return stapled if is_thinner else self

    def describe_padding(self, page_count: int) -> str:
        """Return a sentence about the blank pages that `page_count` printed pages need, if any."""
        total = self.pad_page_count(page_count)
        if total == page_count:
            return ""
        blank_pages = format_count(total - page_count, "blank page")
        return f"Added {blank_pages}: {total} is the fewest that {self.name} binds for this book."

    def count_printable_pages(self, page_count: int) -> int:
        """Return the most printed pages that pad to the same total as `page_count`."""
        return self.pad_page_count(page_count) - self._reserved_page_count

    def compute_spine_width(self, page_count: int) -> float:
        """Return the spine width for `page_count` pages, including blanks."""
        if not self.pages_per_inch:
            return 0
        return page_count / self.pages_per_inch * INCH + self.spine_extra


def _orient_edges(page_number: int, spine_length: float, outer_length: float) -> Edges:
    """Assign `spine_length` to the left edge of a recto and the right edge of a verso."""
    if page_number % 2:
        return Edges(spine_length, outer_length, outer_length, outer_length)
    return Edges(outer_length, outer_length, spine_length, outer_length)


def _parse_printer(printer_id: str, data: dict[str, Any]) -> Printer:
    fields: dict[str, Any] = data | {"stapled": None}
    for key in ("bleed", "margin", "spine_extra"):
        fields[key] = data.get(key, 0) * INCH
    fields["inside_margins"] = {
        threshold: inches * INCH for threshold, inches in data.get("inside_margins", {}).items()
    }
    if "barcode_box" in data:
        fields["barcode_box"] = tuple(inches * INCH for inches in data["barcode_box"])
    printer = Printer(printer_id, **fields)
    if "stapled" not in data:
        return printer
    stapled = replace(printer, inside_margins={}, pages_per_inch=0, **data["stapled"])
    return replace(printer, stapled=stapled)


@cache
def load_printers() -> dict[str, Printer]:
    """Return every bundled print service by id."""
    source = Path(content.__file__).with_name("printers.yaml").read_bytes()
    entries = yaml.load(source, yaml.CSafeLoader)
    return {printer_id: _parse_printer(printer_id, data) for printer_id, data in entries.items()}


def get_printer(name: str) -> Printer:
    """Return the print service whose id is `name`, or raise RequestError."""
    printers = load_printers()
    if printer := printers.get(name.lower()):
        return printer
    raise RequestError(f"There is no printer '{name}'.{format_suggestion(name, printers)}")
