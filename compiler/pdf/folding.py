"""Compute the position of each page on a folded sheet. Lengths are in points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from glitchpress.compiler.views.paper import HOME_MARGIN, MM, PAPER_SIZES

type Flip = Literal["long", "short", "one-sided"]
type Size = tuple[float, float]
type _Line = tuple[float, float, float, float]

MINI_PAGE_COUNT = 8
PAGES_PER_SHEET = 4
MINI_INSTRUCTIONS = (
    "Print at 100% on one side. Crease at the dotted ticks and cut the dashed line. Fold the "
    "sheet lengthwise, push its ends together, and close it with the cover outside."
)

_MAX_STAPLED_SHEETS = 15  # a thicker stack neither folds flat nor fits a desk stapler
_SHEETS_PER_SIGNATURE = 8
_FOLD_TICK_LENGTH = 12
_SHEET_THICKNESS = 0.1 * MM
_MINI_PAGE_INDEXES = ((5, 6, 7, 0), (4, 3, 2, 1))  # the bottom row, then the top row


@dataclass(frozen=True, slots=True)
class Placement:
    """Position one page on a sheet."""

    page_index: int
    x: float  # of the page's center, from the sheet's bottom left corner
    y: float
    clip_box: tuple[float, float, float, float]  # left, bottom, width and height between folds
    is_upside_down: bool = False
    scale: float = 1


type SheetSide = list[Placement]


def get_landscape_size(paper: str) -> Size:
    """Return the width and height of `paper` in landscape orientation."""
    short_edge, long_edge = PAPER_SIZES[paper]
    return long_edge, short_edge


def get_mini_panel_size(paper: str) -> Size:
    """Return the page size of a mini zine that is folded from `paper`."""
    width, height = get_landscape_size(paper)
    return width / 4, height / 2


def plan_cover(page_count: int, page_size: Size, spine_width: float) -> SheetSide:
    """Place the last page left of the spine and the first page right of it."""
    width, height = page_size
    return [
        Placement(page_index, left + width / 2, height / 2, (left, 0, width, height))
        for page_index, left in ((page_count - 1, 0), (0, width + spine_width))
    ]


def plan_mini(sheet_size: Size) -> SheetSide:
    """Place the eight pages of a mini zine on one side of a sheet."""
    width, height = sheet_size[0] / 4, sheet_size[1] / 2
    return [
        Placement(
            page_index,
            (column + 0.5) * width,
            (row + 0.5) * height,
            (column * width, row * height, width, height),
            is_upside_down=row == 1,
        )
        for row, page_indexes in enumerate(_MINI_PAGE_INDEXES)
        for column, page_index in enumerate(page_indexes)
    ]


def _format_lines(lines: list[_Line]) -> str:
    return " ".join("{:.2f} {:.2f} m {:.2f} {:.2f} l S".format(*line) for line in lines)


def format_mini_marks(width: float, height: float) -> str:
    """Return operators for dotted fold ticks, and a dashed cut line with a bar at each end."""
    inset, length, center_y = HOME_MARGIN + 0.5, _FOLD_TICK_LENGTH, height / 2
    fold_xs = [width * quarter / 4 for quarter in (1, 2, 3)]
    tick_lines: list[_Line] = []
    for x in fold_xs:
        tick_lines += [(x, y, x, y + length) for y in (inset, height - inset - length)]
    tick_lines += [(x, center_y, x + length, center_y) for x in (inset, width - inset - length)]
    cut_start, cut_end = fold_xs[0], fold_xs[2]
    ticks = _format_lines(tick_lines)
    cut = _format_lines([(cut_start, center_y, cut_end, center_y)])
    bars = _format_lines([(x, center_y - 3, x, center_y + 3) for x in (cut_start, cut_end)])
    return f"q 0 G 0.5 w [1 2] 0 d {ticks} [6 3] 0 d {cut} [] 0 d {bars} Q"


def round_up_to_sheets(page_count: int) -> int:
    """Return the smallest page count of whole folded sheets that holds `page_count` pages."""
    return math.ceil(page_count / PAGES_PER_SHEET) * PAGES_PER_SHEET


def pad_page_order(page_count: int, has_back_cover: bool) -> list[int | None]:
    """Return page indexes in reading order, with None for each blank that completes a sheet."""
    blank_index = page_count - 1 if has_back_cover and page_count > 1 else page_count
    blanks = [None] * (round_up_to_sheets(page_count) - page_count)
    return [*range(blank_index), *blanks, *range(blank_index, page_count)]


def split_into_signatures(sheet_count: int) -> list[int]:
    """Return the sheet count of each signature, distributed as evenly as possible."""
    if sheet_count <= _MAX_STAPLED_SHEETS:
        return [sheet_count]
    signature_count = math.ceil(sheet_count / _SHEETS_PER_SIGNATURE)
    size, remainder = divmod(sheet_count, signature_count)
    return [size + 1] * remainder + [size] * (signature_count - remainder)


def _rotate_side(side: SheetSide, sheet_size: Size) -> SheetSide:
    width, height = sheet_size
    return [
        replace(
            placement,
            x=width - placement.x,
            y=height - placement.y,
            is_upside_down=True,
            clip_box=(width / 2 - placement.clip_box[0], *placement.clip_box[1:]),
        )
        for placement in side
    ]


def plan_booklet(
    page_order: Sequence[int | None], sheet_size: Size, page_width: float, scale: float, flip: Flip
) -> list[SheetSide]:
    """Return sides in printing order: each front then its back, or all fronts for `one-sided`."""
    fold_x, height = sheet_size[0] / 2, sheet_size[1]

    def plan_side(left_index: int | None, right_index: int | None, depth: int) -> SheetSide:
        # Creep: inner sheets protrude when folded, so their pages move toward the fold.
        offset = page_width * scale / 2 - depth * _SHEET_THICKNESS
        halves = ((left_index, fold_x - offset, 0.0), (right_index, fold_x + offset, fold_x))
        return [
            Placement(page_index, x, height / 2, (clip_left, 0, fold_x, height), scale=scale)
            for page_index, x, clip_left in halves
            if page_index is not None
        ]

    fronts, backs, start = [], [], 0
    for sheet_count in split_into_signatures(len(page_order) // PAGES_PER_SHEET):
        signature = page_order[start : start + PAGES_PER_SHEET * sheet_count]
        start += len(signature)
        for depth in range(sheet_count):
            fronts.append(plan_side(signature[-1 - 2 * depth], signature[2 * depth], depth))
            back = plan_side(signature[2 * depth + 1], signature[-2 - 2 * depth], depth)
            backs.append(_rotate_side(back, sheet_size) if flip == "long" else back)
    if flip == "one-sided":
        return fronts + backs
    return list(chain.from_iterable(zip(fronts, backs, strict=True)))
