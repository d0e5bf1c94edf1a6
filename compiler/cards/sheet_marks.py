"""Draw the cut lines, fold lines and ruler on a sheet of cards."""

from math import ceil

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE
from glitchpress.compiler.cards.grid import Grid
from glitchpress.compiler.views.paper import MM

_MAX_MARK_LENGTH = 10
_MARK_LINE_WIDTH = 0.4
_RULER_LENGTH_MM = 50
_RULER_HEIGHT = 8


def draw_cut_marks(document: Document, grid: Grid, card_count: int, is_folded: bool) -> None:
    """Draw a faint outline around each card for scissors, and crop marks for a guillotine."""
    column_count = min(card_count, grid.column_count)
    row_count = ceil(card_count / grid.column_count)
    width, height = grid.cell_size
    for slot in map(grid.get_front_slot, range(card_count)):
        document.draw_rect(slot.x, slot.y, width, height, stroke="rule", line_width=0.25)
    length_x, length_y = _compute_mark_lengths(grid)
    inset_x, inset_y = _compute_mark_inset(length_x), _compute_mark_inset(length_y)
    left, top = grid.left, grid.top
    right, bottom = left + column_count * width, top + row_count * height
    for row in range(row_count + 1):
        y = top + row * height
        document.draw_line(left - length_x, y, left + inset_x, y, "ink", _MARK_LINE_WIDTH)
        document.draw_line(right - inset_x, y, right + length_x, y, "ink", _MARK_LINE_WIDTH)
    for column in range(column_count + 1):
        x = left + column * width
        document.draw_line(x, top - length_y, x, top + inset_y, "ink", _MARK_LINE_WIDTH)
        document.draw_line(x, bottom - inset_y, x, bottom + length_y, "ink", _MARK_LINE_WIDTH)
    if is_folded:
        document.canvas.setDash([2, 2])
        for column in range(column_count):
            x = left + (column + 0.5) * width
            document.draw_line(x, top - length_y, x, bottom + length_y, "muted", _MARK_LINE_WIDTH)
        document.canvas.setDash([])


def _compute_mark_inset(mark_length: float) -> float:
    """Return how far a mark extends into the cards: negative unless it would be too short."""
    return -1 if mark_length > 3 else 4


def _is_ruler_below(grid: Grid) -> bool:
    return grid.top >= grid.left


def _compute_mark_lengths(grid: Grid) -> tuple[float, float]:
    free_x, free_y = grid.left - grid.margin, grid.top - grid.margin
    if _is_ruler_below(grid):
        free_y -= _RULER_HEIGHT
    else:
        free_x -= _RULER_HEIGHT
    return min(_MAX_MARK_LENGTH, free_x), min(_MAX_MARK_LENGTH, free_y)


def draw_ruler(document: Document, grid: Grid, caption: str) -> None:
    """Draw a ruler outside the crop marks, below or right of the grid, whichever has more space."""
    right, bottom = grid.page_size.width - grid.left, grid.page_size.height - grid.top
    length_x, length_y = _compute_mark_lengths(grid)
    if _is_ruler_below(grid):
        transform = document.transform(grid.left + 2, bottom + length_y + 1)
    else:
        transform = document.transform(right + length_x + 1, bottom - 2, degrees=90)
    with transform:
        draw_captioned_ruler(document, caption)


def draw_captioned_ruler(document: Document, caption: str) -> None:
    """Draw a ruler at the origin, followed by its length and `caption`."""
    document.draw_cached("ruler", lambda: _draw_ruler_scale(document))
    text = f"{_RULER_LENGTH_MM} mm when printed at 100%  ·  {caption}"
    document.draw_label(_RULER_LENGTH_MM * MM + 5, 5.2, text, MIN_FONT_SIZE, "muted")


def _draw_ruler_scale(document: Document) -> None:
    document.draw_line(0, 5.5, _RULER_LENGTH_MM * MM, 5.5, line_width=0.4)
    for mm in range(_RULER_LENGTH_MM + 1):
        tick_length = {0: 5.5, 5: 3.5}.get(mm % 10, 2)
        document.draw_line(mm * MM, 5.5 - tick_length, mm * MM, 5.5, line_width=0.3)
