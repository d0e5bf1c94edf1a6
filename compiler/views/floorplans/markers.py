"""Draw the GM's markers and their legend. Each kind has its own shape, so none needs colour."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from glitchpress.compiler.views import curves
from glitchpress.compiler.views.shapes import Contour, Drawing, Label, Outline, Point, Shape, Style
from glitchpress.schemas.floorplan import Marker, MarkerKind
from glitchpress.schemas.theme import Color

_LEGEND_ENTRY_WIDTH = 4.2  # at a scale of 1
_LEGEND_ROW_HEIGHT = 1.5
_LEGEND_FULL_SCALE_WIDTH = 21  # a wider plan prints smaller, so its legend grows
_SYMBOL_BOX_SIZE = 1.7


def _build_polygon(radii: tuple[float, ...], center_y: float = 0) -> Contour:
    """Return a polygon with a vertex at each of `radii`, clockwise from the top."""
    step = math.tau / len(radii)
    points = (
        (radius * math.sin(index * step), center_y - radius * math.cos(index * step))
        for index, radius in enumerate(radii)
    )
    return Contour.from_points(*points, closed=True)


class _MarkerSymbol(NamedTuple):
    name: str
    contour: Contour
    fill: Color
    text_color: Color
    default_label: str = ""
    baseline: float = 0.26


_SKULL = (
    curves.build_circle(0, -0.07, 0.36),
    curves.build_rounded_rect(-0.19, 0.1, 0.19, 0.43, 0.05),
)
_SKULL_EYES = tuple(curves.build_circle(x, -0.03, 0.11) for x in (-0.155, 0.155))

_SYMBOLS: dict[MarkerKind, _MarkerSymbol] = {
    "enemy": _MarkerSymbol("Enemy", _build_polygon((0.82,) * 4), "accent", "paper"),
    "hazard": _MarkerSymbol(
        "Hazard", _build_polygon((0.8,) * 3, 0.14), "accent_tint", "ink", "!", 0.4
    ),
    "npc": _MarkerSymbol("NPC", curves.build_circle(0, 0, 0.54), "paper", "ink", "N"),
    "clue": _MarkerSymbol(
        "Clue", curves.build_rounded_rect(-0.48, -0.48, 0.48, 0.48, 0.12), "second_tint", "ink", "?"
    ),
    "goal": _MarkerSymbol("Goal", _build_polygon((0.78, 0.38) * 5, 0.05), "second", "paper"),
}


def _build_symbol(kind: MarkerKind, label: str, x: float, y: float, scale: float) -> list[Shape]:
    symbol = _SYMBOLS[kind]
    contours = (curves.transform_contour(symbol.contour, x, y, scale, 0),)
    shapes: list[Shape] = [
        Outline(contours, Style(stroke="paper", width=0.26 * scale, cap="round")),
        Outline(contours, Style(symbol.fill, "ink", 0.09 * scale, cap="round")),
    ]
    if kind == "enemy" and not label:
        for parts, color in ((_SKULL, symbol.text_color), (_SKULL_EYES, symbol.fill)):
            shapes += (
                Outline((curves.transform_contour(part, x, y, scale, 0),), Style(fill=color))
                for part in parts
            )
    elif text := label or symbol.default_label:
        size = scale * (0.74 if len(text) == 1 else 0.62)
        baseline = y + symbol.baseline * size / 0.74
        shapes.append(
            Label(x, baseline, text, size, symbol.text_color, "display", bold=True, anchor="middle")
        )
    return shapes


def build_marker_shapes(markers: Iterable[Marker], origin: Point) -> list[Shape]:
    """Return the symbol of each of `markers`, centered on its square."""
    shapes: list[Shape] = []
    for marker in markers:
        x, y = origin[0] + marker.x + 0.5, origin[1] + marker.y + 0.5
        # A bare count would look like an area's number.
        is_count = marker.kind == "enemy" and marker.label.isdecimal()
        label = f"×{marker.label}" if is_count else marker.label
        shapes += _build_symbol(marker.kind, label, x, y, 1)
    return shapes


def _list_used_kinds(markers: Iterable[Marker]) -> list[MarkerKind]:
    used_kinds = {marker.kind for marker in markers}
    return [kind for kind in _SYMBOLS if kind in used_kinds]


def list_legend_symbols(markers: Iterable[Marker]) -> list[tuple[str, Drawing]]:
    """Return the name and the symbol of each kind in `markers`."""
    size, symbols = _SYMBOL_BOX_SIZE, []
    for kind in _list_used_kinds(markers):
        shapes = _build_symbol(kind, "", size / 2, size / 2, 1)
        symbols.append((_SYMBOLS[kind].name, Drawing(size, size, tuple(shapes))))
    return symbols


def build_legend(markers: Iterable[Marker], width: float, top: float) -> tuple[list[Shape], float]:
    """Return the legend of the kinds in `markers`, centered in `width`, and its height."""
    kinds = _list_used_kinds(markers)
    if not kinds:
        return [], 0
    scale = min(
        max(1, width / _LEGEND_FULL_SCALE_WIDTH), width / (len(kinds) * _LEGEND_ENTRY_WIDTH)
    )
    entry_width, height = _LEGEND_ENTRY_WIDTH * scale, _LEGEND_ROW_HEIGHT * scale
    left, y = (width - len(kinds) * entry_width) / 2, top + height * 0.55
    shapes: list[Shape] = []
    for index, kind in enumerate(kinds):
        x = left + index * entry_width + 0.75 * scale
        shapes += _build_symbol(kind, "", x, y, 0.85 * scale)
        shapes.append(Label(x + 0.8 * scale, y + 0.24 * scale, _SYMBOLS[kind].name, 0.7 * scale))
    return shapes, height
