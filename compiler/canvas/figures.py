"""Draw vector drawings and raster images."""

from functools import cache, lru_cache
from math import hypot, inf
from pathlib import Path
from typing import NamedTuple, Self

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.operators import PAINT_OPERATORS
from glitchpress.compiler.views.shapes import (
    Circle,
    Contour,
    Drawing,
    Instances,
    Label,
    Outline,
    Rect,
    Shape,
    Style,
)
lazy from glitchpress.compiler.canvas.images import draw_image
lazy from glitchpress.compiler.views.images.sizes import read_image_size

_LINE_CAPS = {"butt": 0, "round": 1, "square": 2}


@lru_cache(maxsize=4096)
def _format_repeated_number(value: float) -> str:
    """Format a coordinate of a rectangle. Sprites have thousands, with few distinct values."""
    return f"{value:z.3f}".rstrip("0").rstrip(".")


def _format_path(contour: Contour, page_height: float) -> str:
    (x, y), segments, is_closed = contour
    if is_closed and len(segments) == 3:
        right, bottom = segments[1][0]
        if segments == (((right, y),), ((right, bottom),), ((x, bottom),)):
            box = x, page_height - y, right - x, y - bottom
            return " ".join(map(_format_repeated_number, box)) + " re"
    tokens = [f"{x:.3f} {page_height - y:.3f} m"]
    for segment in segments:
        if len(segment) == 1:
            x, y = segment[0]
            tokens.append(f"{x:.3f} {page_height - y:.3f} l")
        else:
            (x1, y1), (x2, y2), (x, y) = segment
            y1, y2, y = page_height - y1, page_height - y2, page_height - y
            tokens.append(f"{x1:.3f} {y1:.3f} {x2:.3f} {y2:.3f} {x:.3f} {y:.3f} c")
    if is_closed:
        tokens.append("h")
    return " ".join(tokens)


@cache
def _format_instanced_path(contour: Contour) -> str:
    return _format_path(contour, 0)


def _format_instances(instances: Instances, page_height: float, paint_operator: str) -> str:
    tokens = []
    for contour, x, y, cos, sin in instances.placements:
        matrix = f"{cos:.3f} {sin:.3f} {-sin:.3f} {cos:.3f} {x:.3f} {page_height - y:.3f}"
        line_width = instances.style.width / hypot(cos, sin)  # the matrix scales it too
        path = _format_instanced_path(contour)
        tokens.append(f"q {matrix} cm {line_width:.3f} w {path} {paint_operator} Q")
    return " ".join(tokens)


def _apply_style(document: Document, style: Style) -> None:
    document.set_paint(style.fill, style.stroke, style.width)
    if style.stroke:
        document.canvas.setDash(list(style.dash))
        document.canvas.setLineCap(_LINE_CAPS[style.cap])
        document.canvas.setLineJoin(1 if style.cap == "round" else 0)


def draw_shapes(document: Document, shapes: tuple[Shape, ...]) -> None:
    """Draw `shapes` in order, and restore the graphics state afterwards."""
    canvas, page_height = document.canvas, document.height
    current_style = None
    canvas.saveState()
    for shape in shapes:
        if isinstance(shape, Label):
            document.draw_label(
                shape.x,
                shape.y,
                shape.text,
                shape.size,
                shape.color,
                shape.font,
                shape.bold,
                shape.italic,
                shape.anchor,
            )
            current_style = None
            continue
        if shape.style != current_style:
            current_style = shape.style
            _apply_style(document, current_style)
        stroke, fill = bool(shape.style.stroke), bool(shape.style.fill)
        match shape:
            case Rect(x, y, width, height, _, radius) if radius:
                canvas.roundRect(x, page_height - y - height, width, height, radius, stroke, fill)
            case Rect(x, y, width, height):
                canvas.rect(x, page_height - y - height, width, height, stroke, fill)
            case Circle(x, y, radius):
                canvas.circle(x, page_height - y, radius, stroke, fill)
            case Outline(contours) if contours:
                # Literal operators are several times faster than ReportLab's path object.
                paths = " ".join([_format_path(contour, page_height) for contour in contours])
                canvas.addLiteral(f"{paths} {PAINT_OPERATORS[stroke, fill]}")
            case Instances():
                paint_operator = PAINT_OPERATORS[stroke, fill]
                canvas.addLiteral(_format_instances(shape, page_height, paint_operator))
    canvas.restoreState()


class Figure(NamedTuple):
    """Scale a drawing or an image to fit a box, and center it there."""

    art: Drawing | Path
    width: float
    height: float
    is_reused: bool = False  # stores a drawing once in the PDF, as images always are

    @classmethod
    def fit_to_width(cls, art: Drawing | Path, width: float, max_height: float = inf) -> Self:
        """Create a figure whose height follows the aspect ratio of `art`, up to `max_height`."""
        art_width, art_height = get_intrinsic_size(art)
        return cls(art, width, min(max_height, width * art_height / art_width))

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the art centered in the box."""
        art = self.art
        if isinstance(art, Path):
            draw_image(document, art, x, top, self.width, self.height)
            return
        art_width, art_height = get_intrinsic_size(art)
        scale = min(self.width / art_width, self.height / art_height)
        x += (self.width - art_width * scale) / 2
        top += (self.height - art_height * scale) / 2
        with document.transform(x, top, scale):
            if self.is_reused:
                document.draw_cached(art, lambda: draw_shapes(document, art.shapes))
            else:
                draw_shapes(document, art.shapes)


def get_intrinsic_size(art: Drawing | Path) -> tuple[float, float]:
    """Return the size of `art` in points, taking an image's longer side as 100."""
    if isinstance(art, Drawing):
        return art.width, art.height
    width, height = read_image_size(art)
    scale = 100 / max(width, height)
    return width * scale, height * scale
