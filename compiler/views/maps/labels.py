"""Lay out a map's title, markers and labels so that none overlap."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple, Self

from glitchpress.compiler.views.curves import transform_contour
from glitchpress.compiler.views.font_metrics import load_font_metrics
from glitchpress.compiler.views.shapes import Circle, Label, Outline, Rect, Shape, Style
from glitchpress.compiler.views.symbol_notation import parse_symbol
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation
from glitchpress.schemas.theme import Theme

type LabelEntry = Mapping[str, Any]  # an item of a map's `labels`

MAP_WIDTH = 200
BORDER_WIDTH = 1.5
_MIN_FONT_SIZE = 3.9  # just over 6 pt when the map is 112 mm wide, as on a digest page
_MAX_TITLE_FONT_SIZE = 10
_MAX_TITLE_WIDTH = 150
_ICONS = {
    "cup": "solid poly .2 .4 .66 .4 .62 .68 .54 .74 .32 .74 .24 .68; line disc .69 .53 .09;"
    "line path .35 .31 .38 .2; line path .5 .31 .53 .2",
    "trolley": "solid poly .3 .33 .8 .33 .72 .58 .36 .58; line path .17 .26 .27 .26 .37 .65 .7 .65;"
    "solid disc .41 .76 .055; solid disc .65 .76 .055",
    "hammer": "solid poly .38 .27 .5 .16 .82 .47 .7 .6; solid poly .52 .38 .61 .47 .3 .79 .2 .69",
    "tower": "solid box .36 .3 .64 .42; solid box .36 .46 .64 .58; solid box .36 .62 .64 .82;"
    "line path .5 .14 .5 .3",
    "cross": "solid box .41 .22 .59 .78; solid box .22 .41 .78 .59",
    "train": "line box .32 .24 .68 .66 .07; solid box .32 .48 .68 .66; line path .38 .7 .3 .8;"
    "line path .62 .7 .7 .8",
    "star": "solid poly .5 .17 .6 .4 .83 .5 .6 .6 .5 .83 .4 .6 .17 .5 .4 .4",
}
# In order of preference.
_OFFSET_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


class _LabelStyle(NamedTuple):
    template: Label
    background: Style
    marker_radius: float = 0


_LABEL_STYLES = {
    "site": _LabelStyle(Label(0, 0, "", 4.3, "paper", "display", bold=True), Style("ink"), 4.4),
    "landmark": _LabelStyle(Label(0, 0, "", 3.9, bold=True), Style("paper", "ink", 0.2), 3),
    "district": _LabelStyle(Label(0, 0, "", 3.9, bold=True, italic=True), Style("paper")),
    "water": _LabelStyle(Label(0, 0, "", 3.9, "link", italic=True), Style("second_tint")),
    "road": _LabelStyle(
        Label(0, 0, "", _MIN_FONT_SIZE, font="mono", bold=True), Style("paper", "ink", 0.3)
    ),
}


class BoundingBox(NamedTuple):
    """Describe a rectangle by its center and size."""

    x: float
    y: float
    width: float
    height: float

    def intersects_box(self, other: Self) -> bool:
        """Return whether this box overlaps `other`."""
        return (
            abs(self.x - other.x) * 2 < self.width + other.width
            and abs(self.y - other.y) * 2 < self.height + other.height
        )

    def is_inside_frame(self, map_height: float) -> bool:
        """Return whether this box is inside the frame of a map of `map_height`."""
        return (
            self.x - self.width / 2 >= BORDER_WIDTH
            and self.x + self.width / 2 <= MAP_WIDTH - BORDER_WIDTH
            and self.y - self.height / 2 >= BORDER_WIDTH
            and self.y + self.height / 2 <= map_height - BORDER_WIDTH
        )

    def translate_by(self, dx: float, dy: float) -> Self:
        """Return this box moved by `dx`, `dy`."""
        return self._replace(x=self.x + dx, y=self.y + dy)

    def to_rect(self, style: Style, radius: float = 0) -> Rect:
        """Convert this box to a shape with `style` and the corner `radius`."""
        x, y, width, height = self
        return Rect(x - width / 2, y - height / 2, width, height, style, radius)


def measure_label(label: Label, theme: Theme) -> float:
    """Return the width of `label` in the font that `theme` gives it."""
    font_file = theme.fonts[label.font].get_file(label.bold, label.italic)
    return load_font_metrics(font_file).measure_text(label.text, label.size)


class _LabelLayout:
    """Collect the shapes of markers and labels, and the boxes that they occupy."""

    def __init__(self, data: Mapping[str, Any], theme: Theme) -> None:
        self._map_height = data["height"]
        self._theme = theme
        self.shapes, title_box = _build_title(data, theme)
        self.boxes = [title_box]

    def _find_free_box(self, candidates: Iterable[BoundingBox]) -> BoundingBox | None:
        for box in candidates:
            is_inside = box.is_inside_frame(self._map_height)
            if is_inside and not any(map(box.intersects_box, self.boxes)):
                return box
        return None

    def _create_label(self, entry: LabelEntry) -> Label:
        template = _get_style(entry).template
        return template._replace(text=entry["text"], link=entry.get("link", ""), anchor="middle")

    def find_marker_box(self, entry: LabelEntry) -> BoundingBox | None:
        """Return the box of the marker of `entry`, or None if it is not free."""
        size = _get_style(entry).marker_radius * 2
        return self._find_free_box([BoundingBox(entry["x"], entry["y"], size, size)])

    def find_label_box(self, entry: LabelEntry) -> BoundingBox | None:
        """Return the preferred free box for the text of `entry`, or None if there is none."""
        label = self._create_label(entry)
        width, height = measure_label(label, self._theme) + 2.2, label.size * 1.36
        box = BoundingBox(entry["x"], entry["y"], width, height)
        return self._find_free_box(_generate_candidate_boxes(box, _get_style(entry).marker_radius))

    def add_marker(self, entry: LabelEntry, box: BoundingBox) -> None:
        """Draw the marker of `entry` in `box`."""
        self.boxes.append(box)
        icon, is_site = entry.get("icon", "star"), entry["kind"] == "site"
        self.shapes += _build_marker(box.x, box.y, box.width / 2, icon, is_site=is_site)

    def add_label(self, entry: LabelEntry, box: BoundingBox) -> None:
        """Draw the text of `entry` in `box`."""
        self.boxes.append(box)
        label = self._create_label(entry)
        radius = 0 if entry.get("kind") == "site" else 1
        self.shapes.append(box.to_rect(_get_style(entry).background, radius))
        self.shapes.append(label._replace(x=box.x, y=box.y + label.size * 0.34))

    def add_nearest(self, entry: LabelEntry) -> None:
        """Draw a marker and its text at the nearest position where both fit, if there is one."""
        for distance, (dx, dy) in product(range(0, MAP_WIDTH // 2, 3), _OFFSET_DIRECTIONS):
            moved = {**entry, "x": entry["x"] + dx * distance, "y": entry["y"] + dy * distance}
            marker_box = self.find_marker_box(moved)
            if marker_box and (label_box := self.find_label_box(moved)):
                self.add_marker(moved, marker_box)
                self.add_label(moved, label_box)
                return


def _get_style(entry: LabelEntry) -> _LabelStyle:
    return _LABEL_STYLES[entry.get("kind", "district")]


def lay_out_labels(
    data: Mapping[str, Any],
    theme: Theme,
    source_location: SourceLocation | None,
    movable_labels: Iterable[LabelEntry] = (),
) -> tuple[list[Shape], list[BoundingBox]]:
    """Return the shapes of the title, markers and labels, and the boxes that they occupy."""

    def require_box(box: BoundingBox | None, entry: LabelEntry) -> BoundingBox:
        if box is None:
            message = (
                f"the label '{entry['text']}' does not fit on the map. "
                "Change its x or y to move it away from the edge and from other labels."
            )
            raise ContentError(Diagnostic(source_location, message))
        return box

    layout = _LabelLayout(data, theme)
    entries = data.get("labels", ())
    # Markers come first because, unlike labels, they cannot be moved.
    for entry in entries:
        if _get_style(entry).marker_radius:
            layout.add_marker(entry, require_box(layout.find_marker_box(entry), entry))
    for entry in entries:
        layout.add_label(entry, require_box(layout.find_label_box(entry), entry))
    for entry in movable_labels:
        layout.add_nearest(entry)
    return layout.shapes, layout.boxes


def _generate_candidate_boxes(box: BoundingBox, marker_radius: float) -> Iterator[BoundingBox]:
    """Yield positions for `box` in order of preference: beside its marker, or near its center."""
    if marker_radius:
        clearance = marker_radius + 0.3
        distances = [(clearance + box.width / 2, clearance + box.height / 2)]
    else:
        yield box
        distances = [(3, 3), (7, 7)]
    for x_distance, y_distance in distances:
        for dx, dy in _OFFSET_DIRECTIONS:
            yield box.translate_by(dx * x_distance, dy * y_distance)


def _build_marker(x: float, y: float, radius: float, icon: str, *, is_site: bool) -> list[Shape]:
    styles = {"solid": Style("paper"), "line": Style(None, "paper", radius * 0.12, cap="round")}
    shapes: list[Shape] = [
        Circle(x, y, radius, Style("paper", "ink", radius * 0.09)),
        Circle(x, y, radius * 0.86, Style("accent" if is_site else "ink")),
    ]
    for style_name, contour in parse_symbol(tuple(_ICONS[icon].split(";")), 1, 1):
        scaled_contour = transform_contour(contour, x, y, radius * 1.8, 0)
        shapes.append(Outline((scaled_contour,), styles[style_name]))
    return shapes


def _build_title(data: Mapping[str, Any], theme: Theme) -> tuple[list[Shape], BoundingBox]:
    title = Label(0, 15, data["title"], _MAX_TITLE_FONT_SIZE, font="display", bold=True)
    fitting_size = title.size * _MAX_TITLE_WIDTH / max(1, measure_label(title, theme))
    title = title._replace(size=min(title.size, fitting_size))
    note = Label(0, 21.2, data["note"], _MIN_FONT_SIZE, "muted", italic=True)
    width = max(measure_label(title, theme), measure_label(note, theme)) + 8
    box = BoundingBox(MAP_WIDTH - 4.5 - width / 2, 14.5, width, 20)
    text_x = box.x - width / 2 + 4
    shapes: list[Shape] = [
        box.translate_by(0.9, 0.9).to_rect(Style("accent")),
        box.translate_by(-0.9, -0.9).to_rect(Style("second")),
        box.to_rect(Style("paper", "ink", 0.5)),
        title._replace(x=text_x),
        note._replace(x=text_x),
    ]
    return shapes, box
