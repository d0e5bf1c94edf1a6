"""Shape text with HarfBuzz, for the scripts and font formats that ReportLab cannot print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

import uharfbuzz as hb
from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen

from glitchpress.compiler.views.color_glyphs import list_color_layers
from glitchpress.compiler.views.shapes import Point

UNITS_PER_EM = 1000


class _PdfPathPen(BasePen):  # type: ignore[misc]
    """Collect outlines as PDF path operators."""

    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _append(self, operator: str, *points: Point) -> None:
        self.operators += [*(f"{x:.0f} {y:.0f}" for x, y in points), operator]

    def _moveTo(self, point: Point) -> None:
        self._append("m", point)

    def _lineTo(self, point: Point) -> None:
        self._append("l", point)

    def _curveToOne(self, *points: Point) -> None:
        self._append("c", *points)

    def _closePath(self) -> None:
        self._append("h")


@dataclass(frozen=True, slots=True)
class Cluster:
    """Hold the glyphs that print `text` as a unit, such as a syllable, in UNITS_PER_EM."""

    font: ShapedFont
    text: str
    advance: int
    glyphs: tuple[tuple[int, int, int], ...] = ()  # glyph id, x, y

    def format_outline(self) -> str:
        """Return the PDF path of the glyphs that take the text's color."""
        face = self.font.hb_font.face
        glyphs = [glyph for glyph in self.glyphs if not face.get_glyph_color_layers(glyph[0])]
        return self._format_path(glyphs)

    def format_color_layers(self) -> Iterator[tuple[str, str]]:
        """Yield the color and PDF path of each layer of the color glyphs."""
        for glyph_id, x, y in self.glyphs:
            for layer in list_color_layers(self.font.hb_font.face, glyph_id):
                if path := self._format_path([(layer.glyph_id, x, y)]):
                    yield layer.color, path

    def compute_bounds(self) -> tuple[int, int, int, int]:
        """Return the left, bottom, right and top edges of the glyphs."""
        xs, ys = [], []
        for glyph_id, x, y in self.glyphs:
            extents = self.font.hb_font.get_glyph_extents(glyph_id)
            xs += [x + extents.x_bearing, x + extents.x_bearing + extents.width]
            ys += [y + extents.y_bearing, y + extents.y_bearing + extents.height]
        return min(xs), min(ys), max(xs), max(ys)

    def _format_path(self, glyphs: Sequence[tuple[int, int, int]]) -> str:
        pen = _PdfPathPen()
        for glyph_id, x, y in glyphs:
            self.font.hb_font.draw_glyph_with_pen(glyph_id, TransformPen(pen, (1, 0, 0, 1, x, y)))
        return " ".join(pen.operators)


@dataclass(frozen=True, eq=False)
class ShapedFont:
    """Measure and shape text in one font face, in one direction."""

    hb_font: Any
    language: str = ""
    is_right_to_left: bool = False

    @cached_property
    def right_to_left(self) -> ShapedFont:
        """Return this font for right-to-left runs."""
        return ShapedFont(self.hb_font, self.language, is_right_to_left=True)

    def has_glyphs(self, text: str) -> bool:
        """Return whether the font has a glyph for every character of `text`."""
        return all(self.hb_font.get_nominal_glyph(ord(character)) for character in text)

    def measure_text(self, text: str, size: float = 1) -> float:
        """Return the width of `text` at `size`."""
        return sum(cluster.advance for cluster in shape_text(self, text)) * size / UNITS_PER_EM


@cache
def load_shaped_font(
    source: Path | bytes, face_index: int = 0, bold: bool = False, language: str = ""
) -> ShapedFont:
    """Load a font file or its data. `bold` sets the weight of a variable font."""
    blob = hb.Blob.from_file_path(source) if isinstance(source, Path) else hb.Blob(source)
    hb_font = hb.Font(hb.Face(blob, face_index))
    hb_font.scale = UNITS_PER_EM, UNITS_PER_EM
    hb_font.set_variations({"wght": 700 if bold else 400})
    return ShapedFont(hb_font, language)


@lru_cache(maxsize=4096)
def shape_text(font: ShapedFont, text: str, is_ordered: bool = False) -> tuple[Cluster, ...]:
    """Return the clusters of `text` from left to right.

    If `is_ordered`, the direction is that of `font`; otherwise it is that of the script.
    """
    if not text:
        return ()
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.language = font.language or "und"  # the default depends on the locale
    if is_ordered:
        buffer.direction = "rtl" if font.is_right_to_left else "ltr"
    buffer.guess_segment_properties()
    hb.shape(font.hb_font, buffer)
    starts = sorted({info.cluster for info in buffer.glyph_infos})
    ends_by_start = dict(pairwise([*starts, len(text)]))
    clusters: list[Cluster] = []
    shaped_glyphs = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    for start, group in groupby(shaped_glyphs, lambda glyph: glyph[0].cluster):
        advance, glyphs = 0, []
        for info, position in group:
            glyphs.append((info.codepoint, advance + position.x_offset, position.y_offset))
            advance += position.x_advance
        cluster = Cluster(font, text[start : ends_by_start[start]], advance, tuple(glyphs))
        clusters += _split_cluster(cluster) if font.is_right_to_left else [cluster]
    return tuple(clusters)


def _split_cluster(cluster: Cluster) -> Iterator[Cluster]:
    """Yield a cluster per character, as PDF readers reverse right-to-left text by character."""
    share, remainder = divmod(cluster.advance, len(cluster.text))
    leftmost, *others = reversed(cluster.text)
    yield Cluster(cluster.font, leftmost, share + remainder, cluster.glyphs)
    for character in others:
        yield Cluster(cluster.font, character, share)
