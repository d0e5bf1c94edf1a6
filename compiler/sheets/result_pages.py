"""Lay out a generator's results as slips, or as one page each with a keyed map."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import accumulate, batched

from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import (
    CheckboxGrid,
    Flowable,
    HBox,
    Spacer,
    VBox,
    paginate,
)
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE, build_heading, build_masthead
from glitchpress.compiler.canvas.stat_block import build_stat_boxes
from glitchpress.compiler.html.i18n import get_labels
from glitchpress.compiler.sheets.columns import halve_width
from glitchpress.compiler.sheets.pages import SheetTemplate
from glitchpress.compiler.sheets.result_units import PartLayout, split_sections
from glitchpress.compiler.sheets.slips import create_slip_sheet
from glitchpress.compiler.sheets.widgets import WidgetFactory
from glitchpress.compiler.views.result_parts import ResultView, flatten_parts
from glitchpress.compiler.views.shapes import Drawing
from glitchpress.compiler.views.slips import Slip
from glitchpress.compiler.views.spans import Span, italicize_spans
from glitchpress.compiler.views.stat_blocks import Entry, StatBlock
lazy from glitchpress.compiler.views.floorplans import build_floor_plan_drawing
lazy from glitchpress.schemas.floorplan import FloorPlan

_MAX_SLIP_LENGTH = 640  # characters, as _measure_block counts them
_LINE_LENGTH = 24  # what an entry or a stat adds to its characters
_MAX_SHORT_PAGE_LENGTH = 2_000
_FONT_SCALE, _SHORT_PAGE_FONT_SCALE = 1.1, 1.3  # a result has less text than a rules sheet
_SECTION_BREAK_PENALTY = 50  # the points of imbalance that keeping a section whole is worth
_GAP = 9
_FULL_WIDTH_STAT_COUNT = 3
_MAX_CACHED_MAPS = 8
_MAX_MAP_FRACTION = 0.58  # of the page height
_MIN_MAP_HEIGHT_EMS = 29  # so that the map and the text shrink together
_MAX_UNIT_FRACTION = 0.4
_MIN_NOTES_HEIGHT = 70


def _measure_block(block: StatBlock) -> int:
    spans = (*block.summary, *(span for entry in block.entries for span in entry.text))
    line_count = 1 + len(block.entries) + len(block.stats) // 2
    return sum(len(span.text) for span in spans) + _LINE_LENGTH * line_count


def _measure_view(view: ResultView) -> int:
    block, nested_blocks = flatten_parts(view.header, view.parts)
    return sum(map(_measure_block, (block, *nested_blocks)))


def fits_slip(view: ResultView) -> bool:
    """Return whether `view` is small enough for a slip."""
    return not view.plans and not view.header.track and _measure_view(view) <= _MAX_SLIP_LENGTH


def _build_slip(view: ResultView) -> Slip:
    block, nested_blocks = flatten_parts(view.header, view.parts)
    summary = Entry(text=italicize_spans(block.summary))
    return Slip(
        label=block.label,
        die="",
        roll=len(block.title),  # it only varies the ornament
        title=block.title,
        entries=(summary, *block.entries) if summary.text else block.entries,
        credits=view.credits,
        stats=block.stats,
        blocks=tuple(nested_blocks),
    )


def create_result_slips(title: str, views: Iterable[ResultView]) -> SheetTemplate:
    """Create a sheet with a slip for each of `views`."""
    return create_slip_sheet(title, list(map(_build_slip, views)))


def _build_header(widgets: WidgetFactory, header: StatBlock, width: float, size: float) -> VBox:
    fonts = widgets.fonts
    stats_width = width * min(1, len(header.stats) / _FULL_WIDTH_STAT_COUNT)
    parts = [
        build_masthead(fonts, header.title, width, widgets.library.title, header.label),
        widgets.build_text(header.summary, width, size=size * 1.1, italic=True),
        build_stat_boxes(fonts, header.stats, stats_width, size * 1.6),
        CheckboxGrid(header.track, width, size),
    ]
    return VBox.from_nonempty(parts, _GAP)


def _balance_columns(sections: Sequence[list[Flowable]], gap: float) -> tuple[VBox, VBox]:
    """Divide the units of `sections` into two columns of similar height."""
    units = [unit for section in sections for unit in section]
    boundaries = set(accumulate(map(len, sections)))
    offsets = list(accumulate((unit.height + gap for unit in units), initial=0.0))

    def compute_cost(index: int) -> float:
        penalty = 0 if index in boundaries and index < len(units) else _SECTION_BREAK_PENALTY
        return max(offsets[index], offsets[-1] - offsets[index]) + penalty

    index = min(reversed(range(len(offsets))), key=compute_cost)
    return VBox(units[:index], gap), VBox(units[index:], gap)


def _flow_columns(
    stream: VBox, first_height: float, page_height: float, second_left: float
) -> list[Flowable]:
    """Return a pair of columns for each page. Every pair but the last is as tall as its page."""
    if first_height < _MAX_UNIT_FRACTION * page_height:
        first_height = page_height
    heights = [first_height, first_height, page_height]
    pairs = list(batched(paginate(stream, heights), 2, strict=False))
    rows: list[Flowable] = []
    for index, pair in enumerate(pairs):
        height = 0 if pair is pairs[-1] and index else heights[min(2, 2 * index)]
        tallest = max(height, *(column.height for column in pair))
        rows.append(HBox([(0, Spacer(tallest)), *zip((0, second_left), pair, strict=False)]))
    return rows


def _build_page(view: ResultView, widgets: WidgetFactory, width: float, height: float) -> Flowable:
    maps = list(map(_build_map, view.plans))
    is_short = not maps and _measure_view(view) <= _MAX_SHORT_PAGE_LENGTH
    size = widgets.font_size * (_SHORT_PAGE_FONT_SCALE if is_short else _FONT_SCALE)
    column_width, second_left = halve_width(width)
    widgets.used_marks.update(view.marks)

    def build_column_heading(text: str) -> Flowable:
        heading = build_heading(widgets.fonts, text, column_width, size * 1.15)
        return VBox([Spacer(size * 0.4), heading], keep_together=2)

    layout = PartLayout(
        widgets.fonts, column_width, size, _MAX_UNIT_FRACTION * height, build_column_heading
    )
    sections = list(map(layout.build_units, split_sections(view.parts, bool)))
    credit = (Span(" ".join(view.credits)),)
    if view.credits:
        sections[-1].append(
            widgets.build_text(credit, column_width, size=MIN_FONT_SIZE, color="muted")
        )
    columns = HBox(zip((0, second_left), _balance_columns(sections, layout.gap), strict=True))
    top = _build_header(widgets, view.header, width, size)
    if maps:
        free_height = (height - top.height - columns.height - _GAP) / len(maps) - _GAP - 0.1
        map_height = max(_MIN_MAP_HEIGHT_EMS * size, min(free_height, _MAX_MAP_FRACTION * height))
        top = VBox([top, *(Figure.fit_to_width(art, width, map_height) for art in maps)], _GAP)
    free_height = height - top.height - _GAP - 0.01
    if columns.height > free_height:
        stream = VBox((unit for section in sections for unit in section), layout.gap)
        rows = _flow_columns(stream, free_height, height - 0.01, second_left)
        return VBox([top, *rows], _GAP)
    notes_height = free_height - columns.height
    if notes_height < _MIN_NOTES_HEIGHT:
        return VBox([top, columns], _GAP)
    notes = widgets.build_notes_section(
        get_labels(widgets.library)["notes"], width, notes_height - _GAP
    )
    return VBox([top, columns, notes], _GAP)


@lru_cache(maxsize=_MAX_CACHED_MAPS)
def _build_map(plan: FloorPlan) -> Drawing:
    """Draw `plan` once for all the font sizes that its page is tried at."""
    return build_floor_plan_drawing(plan)


def create_result_pages(title: str, views: Iterable[ResultView]) -> SheetTemplate:
    """Create a sheet on which each of `views` starts a page. Its pages can be pickled."""
    return SheetTemplate(title, (partial(_build_page, view) for view in views))
