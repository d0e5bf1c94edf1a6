"""Lay out slips for cutting apart, in two columns with rows as tall as their content."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Flowable, HBox, VBox, paginate
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE, Title
from glitchpress.compiler.canvas.stat_block import build_entry, build_stat_block, build_stat_boxes
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.sheets.pages import PageBuilder, SheetTemplate
from glitchpress.compiler.sheets.widgets import WidgetFactory
from glitchpress.compiler.views.ornament import build_ornament
from glitchpress.compiler.views.paper import MM
from glitchpress.compiler.views.slips import Slip, collect_mark_notes

_COLUMN_COUNT = 2
_PADDING = 4.5 * MM
_GAP = 5
_MIN_HEIGHT = 32 * MM  # a smaller slip is hard to handle
_BODY_FONT_SIZE, _LEAD_FONT_SIZE, _TITLE_FONT_SIZE = 9.5, 13, 17
_MAX_LEAD_LENGTH = 160  # characters; a longer first entry uses the body font size
_ORNAMENT_WIDTH, _ORNAMENT_HEIGHT = 62, 13


@dataclass(frozen=True, slots=True, eq=False)
class _SlipCell:
    """Hold a laid-out slip, or one part of a slip that is taller than the page."""

    body: Flowable
    footer: Flowable

    @property
    def height(self) -> float:
        return self.body.height + _GAP + self.footer.height + 1.7 * _PADDING

    def draw(self, document: Document, x: float, top: float, row_height: float) -> None:
        with document.transform(x + _PADDING, top + _PADDING):
            document.draw_cached(self, lambda: self.body.draw(document, 0, 0))
        footer_top = top + row_height - 0.7 * _PADDING - self.footer.height
        self.footer.draw(document, x + _PADDING, footer_top)


def _build_header(fonts: FontSet, slip: Slip, width: float) -> Flowable:
    style = TextStyle(7, "mono", bold=True)
    roll_text = f"{slip.die} · {slip.roll_text}" if slip.die else ""
    roll = Text.from_content(fonts, roll_text, width * 0.3, style._replace(align="right"))
    label_style = style._replace(color="accent")
    label = Text.from_content(fonts, slip.label.upper(), width - roll.used_width - 8, label_style)
    return HBox([(0, label), (width * 0.7, roll)])


def _build_body(fonts: FontSet, slip: Slip, width: float) -> Flowable:
    parts = [_build_header(fonts, slip, width)]
    if slip.title or not slip.die:
        caption = Text.from_content(fonts, slip.caption, width, TextStyle(7, color="muted"))
        title = Title.from_text(fonts, slip.title or str(slip.roll), width, _TITLE_FONT_SIZE)
        parts.append(VBox([caption, title], keep_together=2))
    parts.append(build_stat_boxes(fonts, slip.stats, width, _LEAD_FONT_SIZE))
    for index, entry in enumerate(slip.entries):
        is_lead = index == 0 and not (entry.name or slip.caption or entry.text[0].italic)
        is_short = sum(len(span.text) for span in entry.text) <= _MAX_LEAD_LENGTH
        font_size = _LEAD_FONT_SIZE if is_lead and is_short else _BODY_FONT_SIZE
        parts.append(build_entry(fonts, entry, width, font_size))
    parts += (build_stat_block(fonts, block, width, _BODY_FONT_SIZE) for block in slip.blocks)
    return VBox.from_nonempty(parts, _GAP)


def _build_footer(
    widgets: WidgetFactory, slip: Slip, width: float, part_label: str = ""
) -> Flowable:
    """Build the mark notes and credit line, which each slip needs once it is cut out."""
    library = widgets.library
    credit_lines = slip.credits or (library.credit_line,)
    lines = [part_label, *collect_mark_notes(library, [slip]), *credit_lines]
    text = Text.from_content(
        widgets.fonts,
        "\n".join(filter(None, lines)),
        width - _ORNAMENT_WIDTH - 4,
        TextStyle(MIN_FONT_SIZE, color="muted"),
    )
    key = f"slip/{slip.roll % 12}"
    ornament = build_ornament(
        library.theme, key, _ORNAMENT_WIDTH, _ORNAMENT_HEIGHT, _ORNAMENT_HEIGHT / 5
    )
    figure = Figure(ornament, _ORNAMENT_WIDTH, _ORNAMENT_HEIGHT, is_reused=True)
    return HBox([(0, text), (width - _ORNAMENT_WIDTH, figure)], align=1)


def _build_cells(
    widgets: WidgetFactory, slip: Slip, width: float, max_height: float
) -> list[_SlipCell]:
    body = _build_body(widgets.fonts, slip, width)
    cell = _SlipCell(body, _build_footer(widgets, slip, width))
    if cell.height <= max_height:
        return [cell]
    labeled_cell = _SlipCell(body, _build_footer(widgets, slip, width, "Part"))
    overhead = labeled_cell.height - body.height
    parts = paginate(body, [max_height - overhead])
    return [
        _SlipCell(part, _build_footer(widgets, slip, width, f"Part {number} of {len(parts)}"))
        for number, part in enumerate(parts, 1)
    ]


@dataclass(frozen=True, slots=True)
class _SlipGrid:
    """Hold rows of slips, so that each horizontal cut runs straight across the page."""

    rows: list[list[_SlipCell]]
    row_heights: list[float]
    cell_width: float

    @property
    def height(self) -> float:
        return sum(self.row_heights)

    def draw(self, document: Document, x: float, top: float) -> None:
        cut_lines = [(x, top, x + self.cell_width * len(self.rows[0]), top)]
        for row, row_height in zip(self.rows, self.row_heights, strict=True):
            edges = [x + column * self.cell_width for column in range(len(row) + 1)]
            for left, cell in zip(edges, row, strict=False):
                cell.draw(document, left, top, row_height)
            cut_lines += ((edge, top, edge, top + row_height) for edge in edges)
            top += row_height
            cut_lines.append((x, top, edges[-1], top))
        document.canvas.setDash([3, 2.5])
        for line in cut_lines:
            document.draw_line(*line, color="muted", line_width=0.4)
        document.canvas.setDash([])


class _SlipPaginator:
    """Fill each page from a queue of slips."""

    def __init__(self, slips: Sequence[Slip]) -> None:
        self._pending_slips = deque(slips)
        self._pending_cells: deque[_SlipCell] = deque()
        self._cells_by_slip: dict[Slip, list[_SlipCell]] = {}

    def iterate_pages(self) -> Iterator[PageBuilder]:
        """Yield a page builder until the calls to it have emptied the queue."""
        while self._pending_slips or self._pending_cells:
            yield self._build_page

    def _pop_row(
        self, widgets: WidgetFactory, cell_width: float, max_height: float
    ) -> list[_SlipCell]:
        while self._pending_slips and len(self._pending_cells) < _COLUMN_COUNT:
            slip = self._pending_slips.popleft()
            if slip not in self._cells_by_slip:
                inner_width = cell_width - 2 * _PADDING
                self._cells_by_slip[slip] = _build_cells(widgets, slip, inner_width, max_height)
            self._pending_cells += self._cells_by_slip[slip]
        cell_count = min(_COLUMN_COUNT, len(self._pending_cells))
        return [self._pending_cells.popleft() for _ in range(cell_count)]

    def _build_page(self, widgets: WidgetFactory, width: float, height: float) -> Flowable:
        height -= 0.01
        cell_width = width / _COLUMN_COUNT
        rows: list[list[_SlipCell]] = []
        row_heights: list[float] = []
        while row := self._pop_row(widgets, cell_width, height):
            row_height = max(_MIN_HEIGHT, *(cell.height for cell in row))
            if rows and sum(row_heights) + row_height > height:
                self._pending_cells.extendleft(reversed(row))
                break
            rows.append(row)
            row_heights.append(row_height)
        # Slips of equal size stack well, so equalize the rows if none grows by more than 25%.
        if max(row_heights) <= min(height / len(rows), 1.25 * min(row_heights)):
            row_heights = [max(row_heights)] * len(rows)
        return _SlipGrid(rows, row_heights, cell_width)


def create_slip_sheet(title: str, slips: Sequence[Slip]) -> SheetTemplate:
    """Create a sheet of `slips` that can be rendered once."""
    pages = _SlipPaginator(slips).iterate_pages()
    instructions = "Print one-sided, and cut along the dashes."
    return SheetTemplate(title, pages, print_instructions=instructions)
