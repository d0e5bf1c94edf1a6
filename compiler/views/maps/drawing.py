"""Convert data that conforms to map.schema.json to a drawing."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from glitchpress.compiler.views.curves import build_spline
from glitchpress.compiler.views.maps import terrain
from glitchpress.compiler.views.maps.labels import (
    BORDER_WIDTH,
    MAP_WIDTH,
    LabelEntry,
    lay_out_labels,
)
from glitchpress.compiler.views.shapes import (
    Circle,
    Contour,
    Drawing,
    Outline,
    Point,
    Rect,
    Shape,
    Style,
    drop_empty_outlines,
)
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.theme import Theme

# The fill style and the boundary style of each kind.
_AREA_STYLES = {
    "water": (Style("second_tint"), Style(None, "second", 0.4, cap="round")),
    "marsh": (Style("paper"), Style(None, "second", 0.25, dash=(0.3, 0.9))),
    "park": (Style("paper"), Style(None, "muted", 0.25, dash=(0.9, 0.7))),
}
# In paint order. Each kind has a casing, then its inner strokes.
_LINE_STYLES = {
    "river": (Style(None, "second", 2.2), Style(None, "second_tint", 1.4, cap="round")),
    "tunnel": (Style(None, "ink", 0.6, dash=(1.2, 1)),),
    "road": (Style(None, "ink", 1.8), Style(None, "paper", 1.2)),
    "railway": (Style(None, "ink", 1.1), Style(None, "paper", 0.6, dash=(2, 2))),
    "motorway": (Style(None, "ink", 3), Style(None, "paper", 2.1), Style(None, "ink", 0.25)),
    "bridge": (Style(None, "ink", 3), Style(None, "paper", 0.35, dash=(1.2, 1))),
}


def build_map_drawing(
    data: Mapping[str, Any],
    theme: Theme,
    source_location: SourceLocation | None = None,
    movable_labels: Sequence[LabelEntry] = (),
) -> Drawing:
    """Draw the map `data`, or raise ContentError at `source_location` if a label does not fit.

    Each of `movable_labels` has a marker, which moves to the nearest position that is free.
    """
    height = data["height"]
    lines = data.get("lines", ())
    label_shapes, label_boxes = lay_out_labels(data, theme, source_location, movable_labels)
    grid = terrain.TerrainGrid(data, label_boxes)
    glitch_tint, glitch_scan_lines = terrain.build_glitch_layers(grid)
    area_fills, area_boundaries = [], []
    for area in data.get("areas", ()):
        spline = _build_clamped_spline(area["points"], height, closed=True)
        fill_style, boundary_style = _AREA_STYLES[area["kind"]]
        area_fills.append(Outline((spline,), fill_style))
        area_boundaries.append(Outline((spline,), boundary_style))
    shapes: list[Shape] = [
        _build_frame(BORDER_WIDTH, height, Style("tint")),
        *area_fills,
        *glitch_tint,
        *area_boundaries,
        *terrain.build_textures(grid),
        *terrain.build_houses(grid),
        *_build_lines(lines, height),
        *terrain.build_forest(grid),
        *glitch_scan_lines,
        *_build_bridge_pylons(lines),
        # This stroke masks the ends of roads and rivers.
        _build_frame(BORDER_WIDTH / 2, height, Style(None, "paper", BORDER_WIDTH)),
        _build_frame(BORDER_WIDTH, height, Style(None, "ink", 0.7)),
        *_build_compass(9, 10),
        *label_shapes,
    ]
    description = f"{data['title']}. {data['note']}"
    labels = (*data.get("labels", ()), *movable_labels)
    if label_texts := ", ".join(label["text"] for label in labels):
        description += f" It shows: {label_texts}."
    return Drawing(MAP_WIDTH, height, drop_empty_outlines(shapes), description)


def _build_frame(inset: float, map_height: float, style: Style) -> Rect:
    return Rect(inset, inset, MAP_WIDTH - 2 * inset, map_height - 2 * inset, style)


def _build_clamped_spline(
    points: Sequence[Point], map_height: float, *, closed: bool = False
) -> Contour:
    """Return a spline through `points` that stays inside the frame."""

    def clamp_point(point: Point) -> Point:
        x = min(max(point[0], BORDER_WIDTH), MAP_WIDTH - BORDER_WIDTH)
        y = min(max(point[1], BORDER_WIDTH), map_height - BORDER_WIDTH)
        return x, y

    spline = build_spline(points, closed=closed)
    segments = tuple(tuple(map(clamp_point, segment)) for segment in spline.segments)
    return Contour(clamp_point(spline.start), segments, closed)


def _build_lines(lines: Sequence[Mapping[str, Any]], map_height: float) -> Iterator[Outline]:
    for kind, styles in _LINE_STYLES.items():
        splines = tuple(
            _build_clamped_spline(line["points"], map_height)
            for line in lines
            if line["kind"] == kind
        )
        for style in styles:
            yield Outline(splines, style)


def _build_bridge_pylons(lines: Sequence[Mapping[str, Any]]) -> Iterator[Outline]:
    """Yield two pylons with their cables, in side view, for each bridge."""
    for line in lines:
        if line["kind"] != "bridge":
            continue
        (x0, y0), (x1, y1) = line["points"][0], line["points"][-1]
        deck = [(x0 + (x1 - x0) * step / 16, y0 + (y1 - y0) * step / 16) for step in range(17)]
        for index in (4, 12):
            base = deck[index]
            top = base[0], max(BORDER_WIDTH, base[1] - 11)
            cables = tuple(Contour.from_points(top, point) for point in deck[index - 4 : index + 5])
            yield Outline(cables, Style(None, "ink", 0.18))
            yield Outline((Contour.from_points(top, base),), Style(None, "ink", 0.9))


def _build_compass(x: float, y: float) -> list[Shape]:
    north_arrow = Contour.from_points(
        (x, y - 4), (x + 2.3, y + 3), (x, y + 1.6), (x - 2.3, y + 3), closed=True
    )
    return [Circle(x, y, 5, Style("paper", "ink", 0.4)), Outline((north_arrow,), Style("ink"))]
