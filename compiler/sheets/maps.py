"""Lay out a pack's maps and floor plans as player handouts, one per landscape page."""

from functools import partial
from pathlib import Path

from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Flowable, VBox
from glitchpress.compiler.canvas.headings import build_masthead
from glitchpress.compiler.sheets.pages import SheetTemplate
from glitchpress.compiler.sheets.widgets import WidgetFactory
from glitchpress.compiler.views.figures import build_figure_drawing, find_figure_image
from glitchpress.compiler.views.floorplans import build_floor_plan_drawing
from glitchpress.compiler.views.shapes import Drawing
from glitchpress.schemas.floorplan import FloorPlan
from glitchpress.schemas.library import Library, Record

_GAP = 6


def find_figure_records(library: Library, figure_type: str) -> list[Record]:
    """Return the records that have a figure of `figure_type`, which is "map" or "plan"."""
    records: list[Record] = []
    for kind in library.kinds.values():
        if kind.layout.get("figure") == figure_type:
            records += (
                record for record in library.records(kind.id) if figure_type in record.fields
            )
    return records


def _build_figure(art: Drawing | Path, width: float, height: float, text: Flowable) -> Flowable:
    """Build a figure that fills what `text` leaves of `height`, and at least half of it."""
    return Figure(art, width, max(height / 2, height - text.height - _GAP - 0.01))


def _build_map_page(
    record: Record, widgets: WidgetFactory, width: float, height: float
) -> Flowable:
    library = widgets.library
    art = find_figure_image(library, record) or build_figure_drawing(library, record)
    assert art
    text = (widgets.format_record(record, "{text}") or record.name) + record.get_mark()
    caption = widgets.build_text(text, width, italic=True, align="center")
    return VBox([_build_figure(art, width, height, caption), caption], _GAP)


def _build_plan_page(
    record: Record, widgets: WidgetFactory, width: float, height: float
) -> Flowable:
    """Build a floor plan without its key, text or image, which only the GM may see."""
    library = widgets.library
    plan = FloorPlan.from_data(record["plan"], record.source_location)
    drawing = build_floor_plan_drawing(plan, keyed=False)
    kind_name = library.kinds[record.kind].name + record.get_mark()
    masthead = build_masthead(widgets.fonts, record.name, width, library.title, kind_name, size=20)
    widgets.used_marks.add(record.get_mark())
    return VBox([masthead, _build_figure(drawing, width, height, masthead)], _GAP)


def create_figure_sheet(library: Library, figure_type: str) -> SheetTemplate:
    """Create a sheet with a page for each figure of `figure_type`."""
    records = find_figure_records(library, figure_type)
    title = records[0].name if len(records) == 1 else library.kinds[records[0].kind].plural
    build_page = _build_plan_page if figure_type == "plan" else _build_map_page
    pages = [partial(build_page, record) for record in records]
    return SheetTemplate(title, pages, is_landscape=True)
