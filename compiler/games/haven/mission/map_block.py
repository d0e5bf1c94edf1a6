"""Build a mission's map and its legend. The legend's type does not shrink with the map."""

from collections.abc import Iterable, Iterator

from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Flowable, HBox, VBox
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.views.floorplans.markers import list_legend_symbols
from glitchpress.compiler.views.shapes import Drawing, Label, Shape
from glitchpress.schemas.floorplan import FloorPlan

_LEGEND_FONT_SIZE = 8.5
_MIN_LABEL_SIZE = 7
_HALF_CAP_HEIGHT = 0.35  # in ems
_SYMBOL_SIZE = 15
_SYMBOL_GAP = 1.5
_LEGEND_GUTTER = 6
_DOOR_NOTES = {"locked": "Padlock: locked", "crawl": "Bars: crawlway"}

type _LegendItem = tuple[float, Flowable]  # width, content


def build_map_figure(drawing: Drawing, width: float, max_height: float) -> Figure:
    """Fit `drawing` in the box, enlarging any label that would be below the minimum font size."""
    figure = Figure.fit_to_width(drawing, width, max_height)
    min_size = _MIN_LABEL_SIZE * drawing.height / figure.height

    def enlarge_label(shape: Shape) -> Shape:
        if not isinstance(shape, Label) or shape.size >= min_size:
            return shape
        baseline = shape.y + (min_size - shape.size) * _HALF_CAP_HEIGHT
        return shape._replace(size=min_size, y=baseline)

    return figure._replace(art=drawing._replace(shapes=tuple(map(enlarge_label, drawing.shapes))))


def _generate_legend_items(
    fonts: FontSet, plan: FloorPlan, width: float, keyed: bool
) -> Iterator[_LegendItem]:
    style = TextStyle(_LEGEND_FONT_SIZE, leading=1.1)
    notes = ["1 square = 1 space"]
    if keyed:
        for name, symbol in list_legend_symbols(plan.markers):
            text = Text.from_content(fonts, name, width, style)
            figure = build_map_figure(symbol, _SYMBOL_SIZE, _SYMBOL_SIZE)
            indent = _SYMBOL_SIZE + _SYMBOL_GAP
            yield indent + text.used_width, HBox([(0, figure), (indent, text)], 0.5)
        door_kinds = {door.kind for door in plan.list_links()}
        notes += (note for kind, note in _DOOR_NOTES.items() if kind in door_kinds)
    text = Text.from_content(fonts, " · ".join(notes), width, style._replace(color="muted"))
    yield text.used_width, text


def _wrap_items(items: Iterable[_LegendItem], width: float) -> Iterator[HBox]:
    """Yield rows of `items`, each centered in `width`."""
    rows: list[list[tuple[float, Flowable]]] = []
    row_widths: list[float] = []
    for item_width, item in items:
        if not rows or row_widths[-1] + _LEGEND_GUTTER + item_width > width:
            rows.append([])
            row_widths.append(-_LEGEND_GUTTER)
        rows[-1].append((row_widths[-1] + _LEGEND_GUTTER, item))
        row_widths[-1] += _LEGEND_GUTTER + item_width
    for row, row_width in zip(rows, row_widths, strict=True):
        yield HBox(((x + (width - row_width) / 2, item) for x, item in row), align=0.5)


def build_legend(fonts: FontSet, plan: FloorPlan, width: float, keyed: bool = True) -> VBox:
    """Return the legend of the symbols in `plan`. Those for the GM appear only if `keyed`."""
    return VBox(_wrap_items(_generate_legend_items(fonts, plan, width, keyed), width))
