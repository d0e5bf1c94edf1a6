"""Convert fixtures to shapes, with one outline for each style."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from glitchpress.compiler.views.curves import transform_contour
from glitchpress.compiler.views.floorplans.symbols import SYMBOLS
from glitchpress.compiler.views.noise import compute_noise
from glitchpress.compiler.views.shapes import Contour, Outline, Point, Style
from glitchpress.compiler.views.symbol_notation import parse_symbol
from glitchpress.schemas.floorplan import SIDE_OFFSETS, Fixture
from glitchpress.schemas.furniture import FURNITURE_TYPES

# In paint order.
_STYLES = {
    "flat": Style(fill="rule"),
    "faint": Style(stroke="muted", width=0.035),
    "body": Style("paper", "ink", 0.05, cap="round"),
    "water": Style("second_tint", "ink", 0.04, cap="round"),
    "shade": Style("tint", "ink", 0.04, cap="round"),
    "paint": Style("paper", "ink", 0.03, cap="round"),
    "line": Style(stroke="ink", width=0.035, cap="round"),
    "solid": Style(fill="ink"),
    "glow": Style(fill="accent"),
}
_UNROTATED_KINDS = frozenset({"reeds"})  # drawn in side view, by cartographic convention
_OMISSION_PROBABILITY = 0.28  # of a command with the `?` modifier


def build_furniture_shapes(fixtures: Iterable[Fixture], origin: Point) -> list[Outline]:
    """Return the outlines of `fixtures`, in paint order."""
    contours_by_style: dict[str, list[Contour]] = {name: [] for name in _STYLES}
    for fixture in fixtures:
        for style_name, contour in _build_fixture_contours(fixture, origin):
            contours_by_style[style_name].append(contour)
    return [
        Outline(tuple(contours), _STYLES[style_name])
        for style_name, contours in contours_by_style.items()
        if contours
    ]


def _build_fixture_contours(fixture: Fixture, origin: Point) -> Iterator[tuple[str, Contour]]:
    arrangement, unit_width, unit_depth = FURNITURE_TYPES[fixture.kind]
    is_rotatable = fixture.kind not in _UNROTATED_KINDS
    sin, cos = SIDE_OFFSETS[fixture.facing if is_rotatable else "south"]
    width, depth = (fixture.width, fixture.height) if cos else (fixture.height, fixture.width)
    scale = min(1, width / unit_width, depth / unit_depth)  # shrinks a unit to fit the fixture
    center_x = origin[0] + fixture.x + fixture.width / 2
    center_y = origin[1] + fixture.y + fixture.height / 2
    stretched_grids = {"*": (1, 1), "|": (width, 1), "=": (1, depth)}
    for modifier, commands in _group_commands_by_modifier(fixture.kind).items():
        if modifier in stretched_grids:
            column_count, row_count = stretched_grids[modifier]
            symbol = parse_symbol(commands, width / column_count / scale, depth / row_count / scale)
        else:
            column_count, row_count = max(1, width // unit_width), max(1, depth // unit_depth)
            symbol = parse_symbol(commands, unit_width, unit_depth)
        for index in range(column_count * row_count):
            noise = compute_noise(fixture.x, fixture.y, index)
            if modifier == "?" and index > 0 and noise < _OMISSION_PROBABILITY:
                continue
            row, column = divmod(index, column_count)
            u = (column + 0.5) * width / column_count - width / 2
            v = (row + 0.5) * depth / row_count - depth / 2
            x, y = center_x + u * cos + v * sin, center_y - u * sin + v * cos
            if arrangement == "strewn" and is_rotatable:
                angle = (noise - 0.5) * (5 if unit_width > 1 else 0.5)
                scaled_cos, scaled_sin = math.cos(angle) * scale, math.sin(angle) * scale
            else:
                scaled_cos, scaled_sin = cos * scale, sin * scale
            for style_name, contour in symbol:
                yield style_name, transform_contour(contour, x, y, scaled_cos, scaled_sin)


@cache
def _group_commands_by_modifier(kind: str) -> dict[str, tuple[str, ...]]:
    groups = defaultdict(list)
    for command in map(str.strip, SYMBOLS[kind].split(";")):
        modifier = command[0] if command[0] in "*|=?" else ""
        groups[modifier].append(command.removeprefix(modifier))
    return {modifier: tuple(commands) for modifier, commands in groups.items()}
