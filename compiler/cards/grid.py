"""Compute the positions of card fronts and backs on a page, from its top left corner."""

from typing import Literal, NamedTuple

from glitchpress.compiler.cards.sizes import Size
from glitchpress.compiler.views.paper import MM
from glitchpress.schemas.diagnostics import RequestError

type FlipEdge = Literal["long", "short"]

RULER_CLEARANCE = 13  # reserved along one edge of the grid for the ruler and its caption


class Slot(NamedTuple):
    """Hold the top left corner and the orientation of a card on the page."""

    x: float
    y: float
    is_upside_down: bool = False


class Grid(NamedTuple):
    """Center cells on a page with no gutters, so that one cut serves two cards."""

    page_size: Size
    cell_size: Size
    margin: float
    column_count: int
    row_count: int

    @property
    def capacity(self) -> int:
        """Return the number of cells."""
        return self.column_count * self.row_count

    @property
    def left(self) -> float:
        """Return the left edge of the first column."""
        return (self.page_size.width - self.column_count * self.cell_size.width) / 2

    @property
    def top(self) -> float:
        """Return the top edge of the first row."""
        return (self.page_size.height - self.row_count * self.cell_size.height) / 2

    def get_front_slot(self, index: int) -> Slot:
        """Return the slot at `index`, in row-major order."""
        row, column = divmod(index, self.column_count)
        cell = self.cell_size
        return Slot(self.left + column * cell.width, self.top + row * cell.height)

    def get_back_slot(self, index: int, flip: FlipEdge) -> Slot:
        """Return the slot behind front `index` when the sheet is turned on the `flip` edge."""
        front, page, cell = self.get_front_slot(index), self.page_size, self.cell_size
        vertical_edge = "long" if page.height >= page.width else "short"
        if flip == vertical_edge:
            return Slot(page.width - front.x - cell.width, front.y)
        return Slot(front.x, page.height - front.y - cell.height, is_upside_down=True)


def find_densest_grid(paper_size: Size, cell_size: Size, margin: float) -> Grid:
    """Return the grid with the most cells and space for the ruler, preferring portrait."""
    grids = []
    for page in (paper_size, Size(paper_size.height, paper_size.width)):
        for clearance_x, clearance_y in ((0, RULER_CLEARANCE), (RULER_CLEARANCE, 0)):
            column_count = _count_cells(cell_size.width, page.width - 2 * (margin + clearance_x))
            row_count = _count_cells(cell_size.height, page.height - 2 * (margin + clearance_y))
            grids.append(Grid(page, cell_size, margin, column_count, row_count))
    densest = max(grids, key=lambda grid: grid.capacity)
    if not densest.capacity:
        raise RequestError(
            f"{cell_size} does not fit on paper of {paper_size} with a margin of"
            f" {margin / MM:.4g} mm. Choose a smaller --size or --margin, or --layout single."
        )
    return densest


def _count_cells(cell_length: float, available_length: float) -> int:
    # Three poker cards fill the height of Letter exactly, so allow for rounding error.
    return max(0, int((available_length + 1e-6) // cell_length))
