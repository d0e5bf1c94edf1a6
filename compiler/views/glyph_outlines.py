"""Draw decorative copies of text as outlines, so that the text is extracted only once."""

from functools import cache
from pathlib import Path

lazy import uharfbuzz

from glitchpress.compiler.loading.cache import compute_code_fingerprint, load_cached_value
from glitchpress.compiler.views.font_metrics import load_font_metrics
from glitchpress.compiler.views.shapes import Contour, Outline, Point, Segment, Style
from glitchpress.schemas.theme import Color

_FRINGE_OFFSETS: dict[Color, float] = {"second": -0.045, "accent": 0.045}  # in ems
# Their outlines are cached on disk, so most titles do not need HarfBuzz, which is slow to import.
_CACHED_CHARACTERS = (*map(chr, range(0x20, 0x7F)), "’")

type _GlyphPath = tuple[Point, list[Segment]]  # start point and segments, in font units


class _PathPen:
    """Collect a glyph's contours, with quadratic curves converted to cubic ones."""

    def __init__(self) -> None:
        self.paths: list[_GlyphPath] = []

    def moveTo(self, point: Point) -> None:
        self.paths.append((point, []))

    def lineTo(self, *points: Point) -> None:
        self.paths[-1][1].append(points)

    curveTo = lineTo

    def qCurveTo(self, control: Point, end: Point) -> None:
        start, segments = self.paths[-1]
        ends = (segments[-1][-1] if segments else start, end)
        controls = [((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in ends]
        self.curveTo(*controls, end)

    def closePath(self) -> None:
        """Do nothing: every contour is closed."""


@cache
def _open_font(file: Path) -> uharfbuzz.Font:
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob(file.read_bytes())))


def _read_paths(file: Path, character: str) -> list[_GlyphPath]:
    font, pen = _open_font(file), _PathPen()
    # FontMetrics reports a no-break space even in a font that has no glyph for it.
    if glyph_id := font.get_nominal_glyph(ord(character)):
        font.draw_glyph_with_pen(glyph_id, pen)
    return pen.paths


class _OutlineReader:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._units_per_em: int = _open_font(file).face.upem
        self._paths_by_character = {
            character: _read_paths(file, character) for character in _CACHED_CHARACTERS
        }

    def _get_paths(self, character: str) -> list[_GlyphPath]:
        if character not in self._paths_by_character:
            self._paths_by_character[character] = _read_paths(self._file, character)
        return self._paths_by_character[character]

    def build_contours(
        self, character: str, size: float, x: float, baseline: float
    ) -> list[Contour]:
        """Return the contours of `character` at `size`, with its origin at `x`, `baseline`."""
        scale = size / self._units_per_em

        def transform_point(point: Point) -> Point:
            return x + point[0] * scale, baseline - point[1] * scale

        contours = []
        for start, segments in self._get_paths(character):
            transformed = tuple(tuple(map(transform_point, segment)) for segment in segments)
            contours.append(Contour(transform_point(start), transformed, closed=True))
        return contours


@cache
def _load_outline_reader(file: Path) -> _OutlineReader:
    version = compute_code_fingerprint(file, Path(__file__))
    return load_cached_value(f"glyph outlines {file}", version, lambda: _OutlineReader(file))


def build_glyph_contours(file: Path, character: str, size: float) -> list[Contour]:
    """Return the contours of `character` in the font `file`, with its origin at 0, 0."""
    return _load_outline_reader(file).build_contours(character, size, 0, 0)


def build_color_fringes(
    file: Path, text: str, size: float, x: float, baseline: float
) -> tuple[Outline, ...]:
    """Return two offset copies of `text` in the font `file`. They align only with unkerned text."""
    reader, metrics = _load_outline_reader(file), load_font_metrics(file)
    fringes = []
    for color, offset in _FRINGE_OFFSETS.items():
        contours: list[Contour] = []
        glyph_x = x + offset * size
        for character in text:
            contours += reader.build_contours(character, size, glyph_x, baseline)
            glyph_x += metrics.measure_text(character, size)
        fringes.append(Outline(tuple(contours), Style(fill=color)))
    return tuple(fringes)
