"""Measure where the elements that have a source attribute are on a laid-out page."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from glitchpress.compiler.pdf.weasy.boxes import POINTS_PER_PIXEL
from glitchpress.schemas.source_regions import Rectangle
lazy from glitchpress.compiler.pdf.weasy.loader import allow_deep_recursion

# A book indexes its locations, a zine states them, and a stat block names its record.
_SOURCE_ATTRIBUTES = ("data-source", "data-file", "data-line", "data-kind", "data-id")
_TITLE_TAGS = ("h1", "h2")

type SourceKey = tuple[tuple[str, str], ...]  # the names and values of source attributes


@dataclass(frozen=True, slots=True)
class SourceBox:
    """Hold the part of an element that is on one page."""

    key: SourceKey
    bounds: Rectangle
    depth: int  # the number of ancestors that have a source attribute
    title: str = ""  # the text of a level-1 or level-2 heading


def get_source_key(attributes: Mapping[str, str]) -> SourceKey:
    """Return the source attributes among `attributes`."""
    return tuple((name, attributes[name]) for name in _SOURCE_ATTRIBUTES if name in attributes)


def _iter_source_boxes(parent: Any, depth: int) -> Iterator[SourceBox]:
    for box in parent.children:
        element = box.element
        is_anonymous = element is None or element is parent.element
        key = () if is_anonymous else get_source_key(element.attrib)
        if key:
            pixels = box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height()
            bounds = Rectangle(*(length * POINTS_PER_PIXEL for length in pixels))
            title = "".join(element.itertext()) if element.tag in _TITLE_TAGS else ""
            yield SourceBox(key, bounds, depth, title)
        yield from _iter_source_boxes(box, depth + bool(key))


@allow_deep_recursion()
def list_source_boxes(page: Any) -> tuple[SourceBox, ...]:
    """Return the boxes of `page` that have a source attribute, each before its descendants."""
    return tuple(_iter_source_boxes(page._page_box.children[0], 0))
