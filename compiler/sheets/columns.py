"""Divide a page into columns."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from glitchpress.compiler.canvas.flowables import Flowable, HBox, VBox

GUTTER = 16


def divide_width(
    width: float, weights: Sequence[float], gutter: float
) -> list[tuple[float, float]]:
    """Return (left, width) for each column, with widths proportional to `weights`."""
    usable_width = width - gutter * (len(weights) - 1)
    widths = [usable_width * weight / sum(weights) for weight in weights]
    lefts = accumulate((column_width + gutter for column_width in widths), initial=0)
    return list(zip(lefts, widths, strict=False))


def halve_width(width: float) -> tuple[float, float]:
    """Return the width of two equal columns and the left edge of the second."""
    column_width = (width - GUTTER) / 2
    return column_width, column_width + GUTTER


def justify_columns(
    columns: Iterable[tuple[float, VBox]], height: float, max_extra_gap: float
) -> Flowable:
    """Widen the gaps in each (left, column), by up to `max_extra_gap`, to fill `height`."""

    def stretch_column(column: VBox) -> VBox:
        extra_gap = (height - column.height) / max(1, len(column.children) - 1)
        return VBox(column.children, column.gap + min(max(extra_gap - 0.01, 0), max_extra_gap))

    return HBox((left, stretch_column(column)) for left, column in columns)
