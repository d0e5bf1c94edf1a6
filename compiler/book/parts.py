"""Define the unit of layout, in a module that worker processes can import cheaply."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from html import unescape
from pathlib import Path
from typing import Literal, Self

from glitchpress.schemas.diagnostics import SourceLocation

TEMPLATE_DIRECTORY = Path(__file__).parent / "templates"

_PAGE_REFERENCE_PATTERN = re.compile(r'<span data-page="([^"]*)"></span>')
_TABULAR_STYLE = """style='font-feature-settings:"tnum"'"""  # gives every digit one width

type PageSide = Literal["recto", "verso"]


@dataclass(frozen=True, slots=True)
class Fit:
    """Hold the adjustments that make a chapter fill its pages. Lengths are fractions of a page."""

    spacing_class: str = ""
    art_growth: float = 0  # added to the height of the opening art
    page_limits: tuple[tuple[int, float], ...] = ()  # page indexes, and the height that each uses


@dataclass(frozen=True)
class Part:
    """Hold HTML that is laid out as one document and starts on a new page."""

    html: str
    body_class: str = ""
    is_cover: bool = False  # a cover gets no binding offset
    has_page_number: bool = True
    estimated_page_count: int = 0  # 0 if unknown before layout
    start_side: PageSide | None = None
    max_page_count: int = 0  # 0 for no limit
    has_opening_art: bool = False
    fit: Fit | None = None  # None lets the worker choose
    # `data-source` attributes index this, so that moving the text in its file changes no job.
    locations: tuple[SourceLocation, ...] = field(default=(), compare=False, repr=False)

    @property
    def role(self) -> str:
        """Return the first class of the body, such as "chapter" or "cover"."""
        return self.body_class.partition(" ")[0]

    def needs_blank_page(self, page_number: int) -> bool:
        """Return whether starting on `page_number` would put this part on the wrong side."""
        return self.start_side == ("verso" if page_number % 2 else "recto")

    @cached_property
    def has_page_references(self) -> bool:
        """Return whether `html` contains a page number placeholder."""
        return bool(_PAGE_REFERENCE_PATTERN.search(self.html))

    @cached_property
    def layout_cost(self) -> int:
        """Estimate the relative layout time from the element and word counts."""
        return 30 + self.html.count("</") + self.html.count(" ") // 10

    def fill_page_numbers(self, page_numbers: Mapping[str, int]) -> Self:
        """Replace each placeholder with its anchor's page number, or "00" if that is unknown."""
        return self._replace_placeholders(page_numbers, as_slots=False)

    def reserve_page_numbers(self, estimates: Mapping[str, int]) -> Self:
        """Replace each placeholder with a number slot as wide as its estimated page number."""
        return self._replace_placeholders(estimates, as_slots=True)

    def _replace_placeholders(self, page_numbers: Mapping[str, int], *, as_slots: bool) -> Self:
        if not self.has_page_references:
            return self

        def format_page_number(match: re.Match[str]) -> str:
            text = str(page_numbers.get(unescape(match[1]), "00"))
            if as_slots:
                zeros = "0" * len(text)
                return f'<span {_TABULAR_STYLE} data-number-slot="{match[1]}">{zeros}</span>'
            return f"<span {_TABULAR_STYLE}>{text}</span>"

        return replace(self, html=_PAGE_REFERENCE_PATTERN.sub(format_page_number, self.html))


BLANK_PART = Part("", "blank", has_page_number=False)
