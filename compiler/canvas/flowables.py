"""Define flowables: layout elements whose height is known before they are drawn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple, Protocol, Self

from glitchpress.compiler.canvas.document import Document
from glitchpress.schemas.theme import Color

_EPSILON = 1e-6
_CHECKBOX_GROUP_SIZE = 5
_CHECKBOX_GROUP_GAP = 0.45  # as a fraction of the box size
_CHECKBOX_GROUP_PITCH = _CHECKBOX_GROUP_SIZE + _CHECKBOX_GROUP_GAP


class Flowable(Protocol):
    """Describe a measured element. One that can break also has `split(available_height)`."""

    @property
    def height(self) -> float:
        """Return the height in points."""

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the element with its top left corner at (`x`, `top`)."""


def split_flowable(flowable: Flowable, available_height: float) -> tuple[Flowable, Flowable] | None:
    """Return the part that fits and the remainder, or None if `flowable` cannot break there."""
    if not hasattr(flowable, "split"):
        return None
    parts: tuple[Flowable, Flowable] | None = flowable.split(available_height)
    return parts


class Spacer(NamedTuple):
    """Reserve vertical space."""

    height: float

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw nothing."""


class Rule(NamedTuple):
    """Represent a solid rule."""

    width: float
    height: float = 0.6
    color: Color = "ink"

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the rule as a filled rectangle."""
        document.draw_rect(x, top, self.width, self.height, fill=self.color)


class VBox:
    """Stack flowables vertically, with no page break among the first `keep_together`."""

    def __init__(
        self, children: Iterable[Flowable], gap: float = 0, keep_together: int = 1
    ) -> None:
        self.children = tuple(children)
        self.gap = gap
        self.keep_together = keep_together
        gap_count = max(0, len(self.children) - 1)
        self.height = sum(child.height for child in self.children) + gap * gap_count

    @classmethod
    def from_nonempty(
        cls, children: Iterable[Flowable], gap: float = 0, keep_together: int = 1
    ) -> Self:
        """Stack only the `children` that have a height, so that empty ones add no gap."""
        return cls((child for child in children if child.height), gap, keep_together)

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the children from top to bottom."""
        for child in self.children:
            child.draw(document, x, top)
            top += child.height + self.gap

    def split(self, available_height: float) -> tuple[VBox, VBox] | None:
        """Split inside or before the first child that exceeds `available_height`."""
        for index, child in enumerate(self.children):
            if child.height > available_height + _EPSILON:
                head, tail = list(self.children[:index]), list(self.children[index:])
                if parts := split_flowable(child, available_height):
                    head.append(parts[0])
                    tail[0] = parts[1]
                if len(head) < self.keep_together:
                    return None
                return VBox(head, self.gap), VBox(tail, self.gap)
            available_height -= child.height + self.gap
        return None


class HBox:
    """Position (x offset, flowable) cells side by side; `align` is 0 for top and 1 for bottom."""

    def __init__(self, cells: Iterable[tuple[float, Flowable]], align: float = 0) -> None:
        self.cells = tuple(cells)
        self.align = align
        self.height = max((child.height for _, child in self.cells), default=0)

    @classmethod
    def from_columns(cls, children: Iterable[Flowable], column_width: float, gutter: float) -> Self:
        """Position `children` in columns of equal width."""
        return cls((index * (column_width + gutter), child) for index, child in enumerate(children))

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw each cell at its offset."""
        for offset, child in self.cells:
            child.draw(document, x + offset, top + (self.height - child.height) * self.align)

    def split(self, available_height: float) -> tuple[HBox, HBox] | None:
        """Split every cell that exceeds `available_height`, or return None if one cannot break."""
        heads, tails = [], []
        for offset, child in self.cells:
            fits = child.height <= available_height
            parts = (child, Spacer(0)) if fits else split_flowable(child, available_height)
            if parts is None:
                return None
            heads.append((offset, parts[0]))
            tails.append((offset, parts[1]))
        return HBox(heads), HBox(tails)


class Box(NamedTuple):
    """Add a background or border to `content`, which must be `width - 2 * padding` wide."""

    content: Flowable
    width: float
    padding: float
    fill: Color | None = "tint"
    stroke: Color | None = None

    @property
    def height(self) -> float:
        """Return the height of the content and the vertical padding."""
        return self.content.height + 1.4 * self.padding

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the box and its content."""
        draw_panel(document, x, top, self.width, self.height, self.fill, self.stroke)
        self.content.draw(document, x + self.padding, top + 0.7 * self.padding)

    def split(self, available_height: float) -> tuple[Box, Box] | None:
        """Split the content, and box each part."""
        parts = split_flowable(self.content, available_height - 1.4 * self.padding)
        if parts is None:
            return None
        return self._replace(content=parts[0]), self._replace(content=parts[1])


def draw_panel(
    document: Document,
    x: float,
    top: float,
    width: float,
    height: float,
    fill: Color | None,
    stroke: Color | None = None,
) -> None:
    """Draw a rectangle, adding a border if `fill` is invisible in this theme."""
    if fill and not stroke and document.is_paper_color(fill):
        stroke = "ink"
    document.draw_rect(x, top, width, height, fill, stroke)


@dataclass(frozen=True, slots=True)
class CheckboxGrid:
    """Lay out `count` checkboxes in groups of five, wrapping at `width`."""

    count: int
    width: float
    box_size: float

    @staticmethod
    def compute_box_size(group_count: int, width: float) -> float:
        """Return the box size at which `group_count` groups fill `width`."""
        return (width - 0.1) / (_CHECKBOX_GROUP_PITCH * group_count - _CHECKBOX_GROUP_GAP)

    @property
    def _group_pitch(self) -> float:
        return self.box_size * _CHECKBOX_GROUP_PITCH

    @property
    def _boxes_per_row(self) -> int:
        group_count = int((self.width + _CHECKBOX_GROUP_GAP * self.box_size) / self._group_pitch)
        return _CHECKBOX_GROUP_SIZE * max(1, group_count)

    @property
    def height(self) -> float:
        """Return the height of all rows."""
        row_count = ceil(self.count / self._boxes_per_row)
        return max(0, row_count * self.box_size * 1.3 - self.box_size * 0.3)

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw all boxes as one path."""
        size, boxes_per_row, group_pitch = self.box_size, self._boxes_per_row, self._group_pitch
        rectangles = []
        for index in range(self.count):
            row, column = divmod(index, boxes_per_row)
            group, index_in_group = divmod(column, _CHECKBOX_GROUP_SIZE)
            left = x + group * group_pitch + index_in_group * size
            bottom = document.height - top - size * (1 + row * 1.3)
            rectangles.append(f"{left:.2f} {bottom:.2f} {size:.2f} {size:.2f} re")
        if rectangles:
            document.set_paint(stroke="ink", line_width=0.5)
            document.canvas.addLiteral(" ".join(rectangles) + " S")


def paginate(flowable: Flowable, page_heights: Sequence[float]) -> list[Flowable]:
    """Split `flowable` into one part per page. The last of `page_heights` repeats."""
    pages: list[Flowable] = []
    while True:
        page_height = page_heights[min(len(pages), len(page_heights) - 1)]
        if flowable.height <= page_height + _EPSILON:
            return [*pages, flowable]
        parts = split_flowable(flowable, page_height)
        if parts is None:
            raise ValueError(
                f"a flowable of {flowable.height:.0f} pt cannot be split to fit a page height of"
                f" {page_height:.0f} pt"
            )
        page, flowable = parts
        pages.append(page)
