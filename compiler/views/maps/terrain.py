"""Generate a map's terrain: houses, area textures, forest and glitch zones."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import Any, NamedTuple

from glitchpress.compiler.views.curves import build_cloud, transform_contour
from glitchpress.compiler.views.maps.labels import BORDER_WIDTH, MAP_WIDTH, BoundingBox
from glitchpress.compiler.views.noise import compute_noise
from glitchpress.compiler.views.shapes import (
    Contour,
    Instances,
    Outline,
    Point,
    Style,
    build_filled_outlines,
)
from glitchpress.schemas.theme import Color

_CELL_SIZE = 2
_COLUMN_COUNT = MAP_WIDTH // _CELL_SIZE + 1
_GLITCH_CELL_SIZE = 2.5
_SCAN_LINE_HEIGHTS = (0.5, 0.5, 1.25, 1.25, 2.5)
_SCAN_LINE_COLORS: tuple[Color, ...] = (
    "accent", "accent", "accent", "second", "second", "ink", "paper",
)  # fmt: skip


class Spread(NamedTuple):
    """Describe a town, forest or glitch zone by its center and its radius."""

    x: float
    y: float
    reach: float


class TerrainGrid:
    """Rasterize a map's areas, lines and labels, so that generated terrain can avoid them."""

    def __init__(self, data: Mapping[str, Any], label_boxes: Iterable[BoundingBox]) -> None:
        self.height: float = data["height"]
        self.spreads_by_kind: dict[str, list[Spread]] = defaultdict(list)
        for spread in data.get("spreads", ()):
            self.spreads_by_kind[spread["kind"]].append(
                Spread(spread["x"], spread["y"], spread["reach"])
            )
        row_count = int(self.height / _CELL_SIZE) + 1
        self._rows = [["empty"] * _COLUMN_COUNT for _ in range(row_count)]
        for area in data.get("areas", ()):
            self._fill_polygon(area["points"], area["kind"])
        for line in data.get("lines", ()):
            self._trace_polyline(line["points"], "water" if line["kind"] == "river" else "route")
        for x, y, width, height in label_boxes:
            dx, dy = width / 2 + 0.5, height / 2 + 0.5
            corners = [(x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy)]
            self._fill_polygon(corners, "label")

    def _fill_polygon(self, points: Sequence[Point], kind: str) -> None:
        edges = list(pairwise([*points, points[0]]))
        top, bottom = min(y for _, y in points), max(y for _, y in points)
        for index, row in enumerate(self._rows):
            y = (index + 0.5) * _CELL_SIZE
            if not top <= y <= bottom:
                continue
            intersections = sorted(
                x0 + (x1 - x0) * (y - y0) / (y1 - y0)
                for (x0, y0), (x1, y1) in edges
                if (y0 > y) != (y1 > y)
            )
            for start, end in zip(intersections[::2], intersections[1::2], strict=True):
                stop = min(int(end / _CELL_SIZE) + 1, _COLUMN_COUNT)
                for column in range(max(int(start / _CELL_SIZE), 0), stop):
                    row[column] = kind

    def _trace_polyline(self, points: Sequence[Point], kind: str) -> None:
        for (x0, y0), (x1, y1) in pairwise(points):
            step_count = int(math.dist((x0, y0), (x1, y1))) + 1
            for step in range(step_count + 1):
                x, y = x0 + (x1 - x0) * step / step_count, y0 + (y1 - y0) * step / step_count
                column, row = int(x / _CELL_SIZE), int(y / _CELL_SIZE)
                if 0 <= column < _COLUMN_COUNT and 0 <= row < len(self._rows):
                    self._rows[row][column] = kind

    def find_kinds_near(self, x: float, y: float, radius: float) -> set[str]:
        """Return the kinds of the cells within `radius` of `x`, `y`, or {"edge"} at the frame."""
        margin = BORDER_WIDTH + radius
        if not (margin < x < MAP_WIDTH - margin and margin < y < self.height - margin):
            return {"edge"}
        start, stop = int((x - radius) / _CELL_SIZE), int((x + radius) / _CELL_SIZE) + 1
        kinds: set[str] = set()
        for row in self._rows[int((y - radius) / _CELL_SIZE) : int((y + radius) / _CELL_SIZE) + 1]:
            kinds.update(row[start:stop])
        return kinds

    def compute_intensity(self, kind: str, x: float, y: float) -> float:
        """Return a value from 1 at the center of a spread of `kind` to 0 beyond its reach."""
        intensity = 0.0
        for center_x, center_y, reach in self.spreads_by_kind[kind]:
            if -reach < y - center_y < reach:  # cheaper than the distance, and usually false
                spread_intensity = 1 - math.hypot(x - center_x, y - center_y) / reach
                if spread_intensity > intensity:
                    intensity = spread_intensity
        return intensity

    def generate_sample_points(
        self, x_pitch: float, y_pitch: float, jitter: float, max_noise: float = 1
    ) -> Iterator[tuple[float, float, float]]:
        """Yield x, y and noise for each point of a staggered grid with noise below `max_noise`."""
        salt = int(x_pitch * 10)
        for row in range(int(self.height / y_pitch) + 1):
            stagger = row % 2 / 2
            for column in range(int(MAP_WIDTH / x_pitch) + 1):
                if (noise := compute_noise(column, row, salt)) >= max_noise:
                    continue
                x = (column + stagger + (compute_noise(column, row, 1) - 0.5) * jitter) * x_pitch
                y = (row + (compute_noise(column, row, 2) - 0.5) * jitter) * y_pitch
                yield x, y, noise


def build_houses(grid: TerrainGrid) -> list[Outline]:
    """Return the houses of each town, on a street grid with its own rotation."""
    light_houses: list[Contour] = []
    dark_houses: list[Contour] = []
    for town_index, town in enumerate(grid.spreads_by_kind["town"]):
        angle = compute_noise(town_index, 0, 4) - 0.5
        cos, sin = math.cos(angle), math.sin(angle)
        max_index = int(town.reach / 2.4)
        for column, row in product(range(-max_index, max_index + 1), repeat=2):
            # A street follows every third column and every second row.
            u, v = column * 2.3 + column // 3 * 1.1, row * 2.1 + row // 2 * 1.1
            x, y = town.x + u * cos + v * sin, town.y - u * sin + v * cos
            intensity = 1 - math.hypot(u, v) / town.reach
            if intensity < 0 or intensity * 2.6 < compute_noise(column, row, town_index):
                continue
            if grid.find_kinds_near(x, y, 0.6) != {"empty"}:
                continue
            is_dominant_town = intensity > grid.compute_intensity("town", x, y) - 0.001
            if is_dominant_town and grid.compute_intensity("forest", x, y) < 0.3:
                width = 1.3 + compute_noise(row, column, town_index) * 0.9
                house = Contour.from_rect(-width / 2, -0.8, width, 1.6)
                is_dark = compute_noise(column, row, 9) < intensity - 0.1
                houses = dark_houses if is_dark else light_houses
                houses.append(transform_contour(house, x, y, cos, sin))
    return [
        Outline(tuple(light_houses), Style("paper", "muted", 0.2)),
        Outline(tuple(dark_houses), Style("muted")),
    ]


def build_textures(grid: TerrainGrid) -> list[Outline]:
    """Return ripples for water, reeds for marshes and grass for parks."""
    ripples: list[Contour] = []
    stems: list[Contour] = []
    for x, y, noise in grid.generate_sample_points(5.5, 3.2, 0.5, max_noise=0.8):
        kinds = grid.find_kinds_near(x, y, 1.6)
        if kinds == {"water"} and noise < 0.5:
            ripples.append(Contour.from_points((x - 1.8, y), (x + noise * 4, y)))
        elif kinds in ({"marsh"}, {"park"}):
            stem_height = 1.5 if kinds == {"marsh"} else 0.8
            for dx in (-0.8, 0, 0.8):
                tip = x + dx, y - stem_height + abs(dx) / 2
                stems.append(Contour.from_points((x + dx * 0.4, y), tip))
            if kinds == {"marsh"}:
                ripples.append(Contour.from_points((x - 1.7, y + 0.4), (x + 1.7, y + 0.4)))
    return [
        Outline(tuple(ripples), Style(stroke="second", width=0.22, cap="round")),
        Outline(tuple(stems), Style(stroke="muted", width=0.2, cap="round")),
    ]


def build_forest(grid: TerrainGrid) -> list[Instances]:
    """Return trees and their shadows. Dense forest covers routes, and glitch zones tint it."""
    small_treetop, large_treetop = build_cloud(0, 0, 1, 6), build_cloud(0, 0, 1, 7)
    trees, shadows = [], []
    for x, y, noise in grid.generate_sample_points(4.2, 3.3, 0.6):
        intensity = grid.compute_intensity("forest", x, y)
        if intensity * 2.2 + 0.05 < noise:
            continue
        variation = compute_noise(int(x), int(y), 8)
        radius = 1.5 + min(intensity, 0.5) * 2 + variation * 0.5
        allowed_kinds = {"empty", "park"}
        if intensity > 0.2 + variation:
            allowed_kinds.add("route")
        if not grid.find_kinds_near(x, y, radius * 0.75) <= allowed_kinds:
            continue
        if grid.find_kinds_near(x, y, radius) == {"edge"}:
            continue
        fill: Color = "paper" if variation < 0.25 else "rule"
        if grid.compute_intensity("glitch", x, y) > variation * 0.4:
            fill = "accent_tint" if noise * 100 % 1 < 0.65 else "second_tint"
        treetop = large_treetop if radius > 2.3 else small_treetop
        cos, sin = radius * math.cos(noise * 40), -radius * math.sin(noise * 40)
        trees.append(Instances(((treetop, x, y, cos, sin),), Style(fill, "ink", 0.22, cap="round")))
        shadows.append((treetop, x + 0.45, y + 0.55, cos, sin))
    return [Instances(tuple(shadows), Style("ink")), *trees] if trees else []


def _list_glitch_cells(grid: TerrainGrid) -> list[tuple[int, int]]:
    """Return the row and column of each cell in the bounding box of a glitch zone, in order."""

    def get_range(center: float, reach: float, extent: float) -> range:
        start = int((center - reach) / _GLITCH_CELL_SIZE) - 1
        stop = int((center + reach) / _GLITCH_CELL_SIZE) + 1
        return range(max(start, 1), min(stop, int(extent / _GLITCH_CELL_SIZE) - 1))

    cells: set[tuple[int, int]] = set()
    for x, y, reach in grid.spreads_by_kind["glitch"]:
        cells.update(product(get_range(y, reach, grid.height), get_range(x, reach, MAP_WIDTH)))
    return sorted(cells)


def build_glitch_layers(grid: TerrainGrid) -> tuple[list[Outline], list[Outline]]:
    """Return the tint to paint under the map's features and the scan lines to paint over them."""
    tint: dict[Color, list[Contour]] = {"accent_tint": [], "second_tint": []}
    scan_lines: dict[Color, list[Contour]] = {"paper": [], "second": [], "accent": [], "ink": []}
    for row, column in _list_glitch_cells(grid):
        x, y = column * _GLITCH_CELL_SIZE, row * _GLITCH_CELL_SIZE
        intensity = grid.compute_intensity("glitch", x + 1, y + 1)
        if not intensity:
            continue
        # Water gets less tint, so that rivers stay recognizable.
        gain = 0.6 if grid.find_kinds_near(x + 1, y + 1, 0) == {"water"} else 1.7
        streak = (column + row * 2) // 3
        threshold = compute_noise(streak, row, 1) * 0.75 + compute_noise(column, row, 2) * 0.25
        if intensity * gain > threshold:
            color: Color = "second_tint" if compute_noise(streak, row, 3) < 0.25 else "accent_tint"
            tint[color].append(Contour.from_rect(x, y, _GLITCH_CELL_SIZE, _GLITCH_CELL_SIZE))
        if compute_noise(column, row, 4) < 0.03 + intensity**2 * 0.6:
            width = 1 + compute_noise(column, row, 5) ** 2 * 11 * intensity
            width = min(MAP_WIDTH - BORDER_WIDTH - x, width)
            height = _SCAN_LINE_HEIGHTS[int(compute_noise(column, row, 6) * (2 + intensity * 3))]
            color = _SCAN_LINE_COLORS[int(compute_noise(column, row, 7) * len(_SCAN_LINE_COLORS))]
            scan_lines[color].append(Contour.from_rect(x, y, width, height))
    return build_filled_outlines(tint), build_filled_outlines(scan_lines)
