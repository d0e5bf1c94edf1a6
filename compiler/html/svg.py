"""Serialize a Drawing as SVG."""

from collections.abc import Callable
from html import escape

from glitchpress.compiler.views.curves import transform_contour
from glitchpress.compiler.views.shapes import (
    Circle,
    Contour,
    Drawing,
    Instances,
    Label,
    Outline,
    Point,
    Rect,
    Shape,
    Style,
)
from glitchpress.schemas.theme import Theme

_VIEW_BOX_WIDTH = 1000  # text engines round the small font sizes of a narrower view box


def _format_number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")


def _format_lengths(scale: float, **lengths: float) -> str:
    return " ".join(f'{name}="{_format_number(value * scale)}"' for name, value in lengths.items())


def _format_path_data(contour: Contour, scale: float) -> str:
    def format_command(command: str, *points: Point) -> str:
        return command + " ".join([f"{x * scale:.1f} {y * scale:.1f}" for x, y in points])

    commands = [format_command("M", contour.start)]
    for segment in contour.segments:
        commands.append(format_command("L" if len(segment) == 1 else "C", *segment))
    if contour.closed:
        commands.append("Z")
    return "".join(commands).replace(".0", "")  # as `_format_number` does, but only once


def _format_style(style: Style, theme: Theme, scale: float) -> str:
    attributes = f'fill="{theme.colors[style.fill] if style.fill else "none"}"'
    if style.stroke:
        attributes += f' stroke="{theme.colors[style.stroke]}"'
        attributes += f' stroke-width="{style.width * scale:.2f}" stroke-linecap="{style.cap}"'
        if style.cap == "round":
            attributes += ' stroke-linejoin="round"'
        if style.dash:
            dash_array = " ".join(_format_number(length * scale) for length in style.dash)
            attributes += f' stroke-dasharray="{dash_array}"'
    return attributes


def _render_label(label: Label, theme: Theme, scale: float) -> str:
    attributes = _format_lengths(scale, x=label.x, y=label.y)
    attributes += f' font-family="press-{label.font}"'
    attributes += f' font-size="{_format_number(label.size * scale)}"'
    if label.bold:
        attributes += ' font-weight="bold"'
    if label.italic:
        attributes += ' font-style="italic"'
    attributes += f' fill="{theme.colors[label.color]}" text-anchor="{label.anchor}"'
    return f"<text {attributes}>{escape(label.text)}</text>"


def _render_shape(shape: Shape, theme: Theme, scale: float) -> str:
    match shape:
        case Rect(x, y, width, height, style, radius):
            lengths = _format_lengths(scale, x=x, y=y, width=width, height=height, rx=radius)
            geometry = f"rect {lengths}"
        case Circle(x, y, radius, style):
            geometry = f"circle {_format_lengths(scale, cx=x, cy=y, r=radius)}"
        case Outline(contours, style):
            path_data = "".join(_format_path_data(contour, scale) for contour in contours)
            geometry = f'path d="{path_data}"'
        case Instances(placements, style):
            contours = tuple(transform_contour(*placement) for placement in placements)
            return _render_shape(Outline(contours, style), theme, scale)
        case Label():
            return _render_label(shape, theme, scale)
    return f"<{geometry} {_format_style(style, theme, scale)}/>"


def render_svg(
    drawing: Drawing,
    theme: Theme,
    get_href: Callable[[str], str] | None = None,
    attributes: str = "",
) -> str:
    """Serialize `drawing`; labels become links if `get_href` maps their anchors to URLs."""
    scale = _VIEW_BOX_WIDTH / drawing.width
    elements = []
    for shape in drawing.shapes:
        element = _render_shape(shape, theme, scale)
        if get_href and isinstance(shape, Label) and shape.link:
            element = f'<a href="{escape(get_href(shape.link))}">{element}</a>'
        elements.append(element)
    view_box = f"0 0 {_VIEW_BOX_WIDTH} {drawing.height * scale:.2f}"
    start_tag = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" {attributes}>'
    return f"{start_tag}{''.join(elements)}</svg>"
