"""Tile the players' version of a floor plan across sheets, at one inch a square."""

import math
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import Figure, draw_shapes
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.views.floorplans.scene import Scene, build_scene
from glitchpress.compiler.views.floorplans.secrets import remove_secrets
from glitchpress.compiler.views.paper import HOME_MARGIN, INCH, PAPER_SIZES
from glitchpress.compiler.views.shapes import Label
from glitchpress.generators.floorplan.tunnels import expand_squares
from glitchpress.schemas.floorplan import FloorPlan
from glitchpress.schemas.theme import Color, Theme

_OVERLAP = 0.2 * INCH  # printed beyond each cut line
_MARK_LENGTH = 9
_MARK_STROKES: tuple[tuple[Color, float], ...] = (("paper", 3), ("ink", 0.7))
_CAPTION_HEIGHT = 12
_GUIDE_MARGIN = 0.6 * INCH
_INSTRUCTIONS = (
    "Print at 100% (actual size): each square is 1 inch. Cut each sheet along the dashed lines "
    "at its left and top. Lay it over the edges of its neighbours, match the crosses, and tape it."
)


class _Tile(NamedTuple):
    column: int
    row: int

    @property
    def name(self) -> str:
        return f"{ascii_uppercase[self.row]}{self.column + 1}"


@dataclass(frozen=True, slots=True)
class _Tiling:
    """Hold a division of the plan's grid into tiles of `columns` by `rows` squares."""

    page_size: tuple[float, float]
    origin: tuple[int, int]  # of the first tile, in the scene
    columns: int
    rows: int
    tiles: list[_Tile]  # only those with floor on them, row by row


def _divide_plan(plan: FloorPlan, scene: Scene, page_size: tuple[float, float]) -> _Tiling:
    border = 2 * (HOME_MARGIN + _OVERLAP)
    columns = math.floor((page_size[0] - border) / INCH)
    rows = math.floor((page_size[1] - border - _CAPTION_HEIGHT) / INCH)
    squares = set(plan.map_squares_to_rooms())
    padding = int(plan.style == "cave")  # its rock face lies outside the floor's squares
    if padding:
        squares = expand_squares(squares)
    tiles = {_Tile((x + padding) // columns, (y + padding) // rows) for x, y in squares}
    origin = scene.origin[0] - padding, scene.origin[1] - padding
    return _Tiling(page_size, origin, columns, rows, sorted(tiles, key=lambda tile: tile[::-1]))


def render_battle_map(plan: FloorPlan, theme: Theme, paper: str, title: str) -> bytes:
    """Return a PDF of an assembly guide and the tiles, in the orientation with fewer sheets."""
    plan = remove_secrets(plan)
    scene, page_size = build_scene(plan), PAPER_SIZES[paper]
    tilings = (_divide_plan(plan, scene, size) for size in (page_size, page_size[::-1]))
    tiling = min(tilings, key=lambda tiling: len(tiling.tiles))
    document = Document(theme, tiling.page_size, title)
    _draw_guide(document, scene, tiling, title)
    for tile in tiling.tiles:
        _draw_tile(document, scene, tiling, tile)
    return document.to_bytes()


def _draw_guide(document: Document, scene: Scene, tiling: _Tiling, title: str) -> None:
    """Draw a page with the instructions and the position of each tile."""
    width, top = document.width - 2 * _GUIDE_MARGIN, _GUIDE_MARGIN
    for content, style in (
        (title, TextStyle(18, font="display", bold=True)),
        (_INSTRUCTIONS, TextStyle(10)),
    ):
        text = Text.from_content(document.fonts, content, width, style)
        text.draw(document, _GUIDE_MARGIN, top)
        top += text.height + 8
    (origin_x, origin_y), drawing = tiling.origin, scene.drawing
    grid_width = origin_x + tiling.columns * (1 + max(tile.column for tile in tiling.tiles))
    grid_height = origin_y + tiling.rows * (1 + tiling.tiles[-1].row)
    scale = min(
        width / max(grid_width, drawing.width),
        (document.height - _GUIDE_MARGIN - top) / max(grid_height, drawing.height),
    )
    Figure(drawing, drawing.width * scale, drawing.height * scale).draw(
        document, _GUIDE_MARGIN, top
    )
    for tile in tiling.tiles:
        x = _GUIDE_MARGIN + (origin_x + tile.column * tiling.columns) * scale
        y = top + (origin_y + tile.row * tiling.rows) * scale
        document.draw_rect(x, y, tiling.columns * scale, tiling.rows * scale, None, "accent", 1.2)
        document.draw_rect(x, y, 26, 17, "paper", "accent", 1.2)
        document.draw_label(x + 13, y + 12.5, tile.name, 11, bold=True, anchor="middle")
    document.end_page()


def _draw_tile(document: Document, scene: Scene, tiling: _Tiling, tile: _Tile) -> None:
    width, height = tiling.columns * INCH, tiling.rows * INCH
    left, top = (document.width - width) / 2, (document.height - height - _CAPTION_HEIGHT) / 2
    canvas = document.canvas
    canvas.saveState()
    window = canvas.beginPath()
    window.rect(
        left - _OVERLAP,
        document.height - top - height - _OVERLAP,
        width + 2 * _OVERLAP,
        height + 2 * _OVERLAP,
    )
    canvas.clipPath(window, stroke=0)
    map_x = left - (tiling.origin[0] + tile.column * tiling.columns) * INCH
    map_y = top - (tiling.origin[1] + tile.row * tiling.rows) * INCH
    # Clipped text would still be found by a search, so each tile draws only its own labels.
    artwork = tuple(shape for shape in scene.drawing.shapes if not isinstance(shape, Label))
    labels = tuple(
        shape
        for shape in scene.drawing.shapes
        if isinstance(shape, Label)
        and left - _OVERLAP < map_x + shape.x * INCH < left + width + _OVERLAP
        and top < map_y + shape.y * INCH < top + height
    )
    with document.transform(map_x, map_y, INCH):
        document.draw_cached("map", lambda: draw_shapes(document, artwork))
        draw_shapes(document, labels)
    canvas.restoreState()
    _draw_assembly_marks(document, tiling, tile, (left, top, left + width, top + height))
    document.end_page()


def _draw_assembly_marks(
    document: Document, tiling: _Tiling, tile: _Tile, edges: tuple[float, float, float, float]
) -> None:
    """Draw the corner crosses, the cut lines, and the names of the tile and its neighbours."""
    left, top, right, bottom = edges
    for x in (left, right):
        for y in (top, bottom):
            for color, line_width in _MARK_STROKES:
                document.draw_line(x - _MARK_LENGTH, y, x + _MARK_LENGTH, y, color, line_width)
                document.draw_line(x, y - _MARK_LENGTH, x, y + _MARK_LENGTH, color, line_width)
    neighbors = {
        "left": _Tile(tile.column - 1, tile.row),
        "above": _Tile(tile.column, tile.row - 1),
        "right": _Tile(tile.column + 1, tile.row),
        "below": _Tile(tile.column, tile.row + 1),
    }
    names = {side: other.name for side, other in neighbors.items() if other in tiling.tiles}
    cut_lines = {"left": (left, top, left, bottom), "above": (left, top, right, top)}
    for side, line in cut_lines.items():
        if side in names:
            document.draw_line(*line, "paper", 0.8)
            document.canvas.setDash([4, 4])
            document.draw_line(*line, "ink", 0.8)
            document.canvas.setDash([])
    caption = " · ".join(
        [f"Sheet {tile.name}", *(f"{side}: {name}" for side, name in names.items())]
    )
    baseline = bottom + _OVERLAP + _CAPTION_HEIGHT - 3
    document.draw_label((left + right) / 2, baseline, caption, 8, bold=True, anchor="middle")
