"""Define vector shapes for the canvas and SVG renderers. The origin is at the top left."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, Self

from glitchpress.schemas.theme import Color, FontRole

type Point = tuple[float, float]
# A line's end point, or a cubic Bézier curve's two control points and its end point.
type Segment = tuple[Point, ...]


class Style(NamedTuple):
    """Describe how a shape is filled and stroked."""

    fill: Color | None = None
    stroke: Color | None = None
    width: float = 1
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"  # round caps imply round joins


class Rect(NamedTuple):
    """Describe a rectangle by its top left corner, size and corner radius."""

    x: float
    y: float
    width: float
    height: float
    style: Style
    radius: float = 0


class Circle(NamedTuple):
    """Describe a circle by its center and radius."""

    x: float
    y: float
    radius: float
    style: Style


class Contour(NamedTuple):
    """Describe one connected path."""

    start: Point
    segments: tuple[Segment, ...]
    closed: bool = False

    @classmethod
    def from_points(cls, *points: Point, closed: bool = False) -> Self:
        """Create a polyline through `points`."""
        return cls(points[0], tuple(zip(points[1:], strict=True)), closed)

    @classmethod
    def from_rect(cls, x: float, y: float, width: float, height: float) -> Self:
        """Create a rectangle whose top left corner is `x`, `y`."""
        right, bottom = x + width, y + height
        return cls((x, y), (((right, y),), ((right, bottom),), ((x, bottom),)), True)


class Outline(NamedTuple):
    """Group contours into one paint operation, so that adjacent ones show no seam."""

    contours: tuple[Contour, ...]
    style: Style


class Instances(NamedTuple):
    """Paint transformed copies of a few contours. A PDF formats each contour only once."""

    # Each holds the arguments of `transform_contour`: a contour, x, y, cos and sin.
    placements: tuple[tuple[Contour, float, float, float, float], ...]
    style: Style


class Label(NamedTuple):
    """Describe one line of selectable text whose baseline is at `y`."""

    x: float
    y: float
    text: str
    size: float
    color: Color = "ink"
    font: FontRole = "text"
    bold: bool = False
    italic: bool = False
    anchor: Literal["start", "middle", "end"] = "start"
    link: str = ""  # a heading's or record's anchor, for formats that support links


type Shape = Rect | Circle | Outline | Instances | Label


class Drawing(NamedTuple):
    """Hold shapes in paint order."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    description: str = ""  # alternative text; empty for ornaments


def build_filled_outlines(contours_by_color: Mapping[Color, Iterable[Contour]]) -> list[Outline]:
    """Return one filled outline for each color."""
    return [
        Outline(tuple(contours), Style(fill=color)) for color, contours in contours_by_color.items()
    ]


def drop_empty_outlines(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    """Return `shapes` without the outlines that have no contours."""
    return tuple(shape for shape in shapes if not isinstance(shape, Outline) or shape.contours)
