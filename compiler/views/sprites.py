"""Convert text grids to pixel art, and generate emblems for records that have no sprite."""

import re
from dataclasses import replace
from functools import lru_cache

from glitchpress.compiler.views.shapes import Contour, Drawing, Outline, Style, drop_empty_outlines
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.theme import Color, Theme

COVER_SPRITES_PER_ROW = 6
_PIXEL_COLORS: dict[str, Color] = {"#": "ink", "+": "accent", "~": "second"}
_FRINGE_OFFSET = 0.3  # in pixels
_EMBLEM_RADIUS = 5  # in pixels


@lru_cache(maxsize=512)
def _merge_pixels(rows: tuple[str, ...], symbol: str) -> list[tuple[int, int, int, int]]:
    """Merge horizontal runs of `symbol`, and equal runs in consecutive rows, into rectangles."""
    open_run_tops: dict[tuple[int, int], int] = {}
    rectangles = []
    run_pattern = re.compile(f"[{symbol}]+")
    for y, row in enumerate([*rows, ""]):
        row_runs = [match.span() for match in run_pattern.finditer(row)]
        ended_runs = [run for run in open_run_tops if run not in row_runs]
        for start, end in ended_runs:
            top = open_run_tops.pop((start, end))
            rectangles.append((start, top, end - start, y - top))
        for run in row_runs:
            open_run_tops.setdefault(run, y)
    return rectangles


def _build_contours(rows: tuple[str, ...], symbol: str, x_offset: float) -> tuple[Contour, ...]:
    rectangles = _merge_pixels(rows, symbol)
    return tuple(
        [Contour.from_rect(x + x_offset, y, width, height) for x, y, width, height in rectangles]
    )


def _crop_grid(grid: str) -> tuple[str, ...]:
    """Return the rows of `grid` without its transparent border."""
    rows = grid.split()
    opaque_indexes = [index for index, row in enumerate(rows) if row.strip(".")] or [0]
    rows = rows[opaque_indexes[0] : opaque_indexes[-1] + 1]
    indents = (len(row) - len(row.lstrip(".")) for row in rows if row.strip("."))
    left_margin = min(indents, default=0)
    return tuple(row[left_margin:].rstrip(".") for row in rows)


def build_sprite_drawing(grid: str, theme: Theme, description: str = "") -> Drawing:
    """Convert `grid` to a cropped drawing with one unit per pixel."""
    rows = _crop_grid(grid)
    fringe_offset = _FRINGE_OFFSET if theme.style.color_fringes else 0
    layers = [(symbol, fringe_offset, color) for symbol, color in _PIXEL_COLORS.items()]
    if fringe_offset:
        layers = [("#", 0, "second"), ("#", 2 * fringe_offset, "accent"), *layers]
    shapes = (
        Outline(_build_contours(rows, symbol, x_offset), Style(fill=color))
        for symbol, x_offset, color in layers
    )
    width = max(map(len, rows), default=0) + 2 * fringe_offset
    return Drawing(width or 1, len(rows) or 1, drop_empty_outlines(shapes), description)


def select_cover_records(library: Library) -> list[Record]:
    """Return the records with sprites in cover order, or none if they cannot fill a row."""
    records = (record for kind_id in library.kinds for record in library.records(kind_id))
    candidates = [record for record in records if "sprite" in record.fields]
    shuffled = (Seed(library.title) / "cast").shuffle(candidates, lambda record: record.id)
    return shuffled if len(shuffled) >= COVER_SPRITES_PER_ROW else []


def derive_cover_theme(theme: Theme) -> Theme:
    """Return `theme` with `on_field` as its ink color, for sprites on a cover's background."""
    return replace(theme, colors={**theme.colors, "ink": theme.colors["on_field"]})


def generate_emblem_grid(key: str) -> str:
    """Generate the sprite grid of an abstract emblem, seeded by `key`."""
    random = (Seed("sigil") / key).create_random()

    def choose_pixel(x: int, y: int) -> str:
        center_distance = (_EMBLEM_RADIUS - x) + (_EMBLEM_RADIUS - y)
        if center_distance == 0:
            return "+"
        symbol = "~" if center_distance <= 2 else "#"
        fill_probability = 0.58 if center_distance <= 7 else 0
        return symbol if random.random() < fill_probability else "."

    indexes = range(_EMBLEM_RADIUS + 1)
    quadrant = ["".join(choose_pixel(x, y) for x in indexes) for y in indexes]
    # Mirrored on one axis only, the pattern would resemble a face.
    return "\n".join(row + row[-2::-1] for row in quadrant + quadrant[-2::-1])
