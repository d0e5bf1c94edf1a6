"""Draw a PDF in a theme's colors, in points from the top left corner of the page."""

import zlib
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from typing import Literal

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from glitchpress.compiler.canvas.decorated_font import (
    STRIKE_HEIGHT,
    STRIKE_THICKNESS,
    DecoratedFont,
)
from glitchpress.compiler.canvas.fonts import FontSet, TextRun
from glitchpress.compiler.canvas.operators import PAINT_OPERATORS, format_rgb
from glitchpress.compiler.canvas.scripts import has_right_to_left, is_right_to_left
from glitchpress.compiler.canvas.text_encoder import TextEncoder
from glitchpress.compiler.views.emoji import EMOJI_CREDIT
from glitchpress.compiler.views.font_metrics import FontMetrics
from glitchpress.schemas.theme import Color, FontRole, Theme
lazy from glitchpress.compiler.canvas.bidi_order import reorder_runs
lazy from glitchpress.compiler.canvas.cluster_font import ClusterFonts, format_color_glyphs
lazy from glitchpress.compiler.canvas.shaping import UNITS_PER_EM, Cluster, shape_text

_ANCHOR_FRACTIONS = {"start": 0, "middle": 0.5, "end": 1}
_CREDIT_INSET = 18.5  # from the bottom of the page to the baseline, inside a printer's margin
_COMPRESSION_LEVEL = 4  # takes half the time of ReportLab's 6, for files that are 5% larger


class _FlateFilter(pdfdoc.PDFStreamFilterZCompress):
    def encode(self, text: str | bytes) -> bytes:
        return zlib.compress(text.encode() if isinstance(text, str) else text, _COMPRESSION_LEVEL)


pdfdoc.PDFZCompress = _FlateFilter()
rl_config.useA85 = 0  # binary streams are smaller and faster to write


class Document:
    """Wrap a ReportLab canvas with a theme's fonts and colors and a top-left origin."""

    def __init__(
        self,
        theme: Theme,
        page_size: tuple[float, float],
        title: str,
        author: str = "",
        language: str = "",
    ) -> None:
        self.theme = theme
        self.fonts = FontSet(theme, language)
        self.width, self.height = page_size
        self._buffer = BytesIO()
        # Without initialFontName, every page references an unembedded Helvetica.
        self.canvas = Canvas(
            self._buffer,
            pagesize=page_size,
            invariant=True,
            initialFontName=self.fonts.get_font("text").name,  # type: ignore[arg-type]
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor(author)
        self.canvas.setSubject("")
        self.canvas.setCreator("glitchpress")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self.page_count = 0  # completed pages, and so the index of the current page
        self._xobject_names: dict[Hashable, str] = {}
        self._palette_key: tuple[tuple[Color, str], ...] = ()
        self._text_encoder = TextEncoder(self.canvas)
        self._cluster_fonts: ClusterFonts | None = None
        self.prints_emoji_credit = True  # False if the content has the credit, as cards do
        self._needs_emoji_credit = False

    def end_page(self) -> None:
        """Complete the current page and start the next."""
        if self._needs_emoji_credit:
            baseline = self.height - _CREDIT_INSET
            self.draw_label(self.width / 2, baseline, EMOJI_CREDIT, 6.5, "muted", anchor="middle")
            self._needs_emoji_credit = False
        self.canvas.showPage()
        self.page_count += 1

    def to_bytes(self) -> bytes:
        """Close the document and return the PDF."""
        if self._cluster_fonts:
            self._cluster_fonts.embed_fonts(self.canvas)
        self.canvas.save()
        return self._buffer.getvalue()

    @contextmanager
    def override_colors(self, colors: Mapping[Color, str]) -> Iterator[None]:
        """Draw with `colors` in place of the current colors of those roles."""
        if not colors:
            yield
            return
        saved_state = self.theme, self._palette_key
        self.theme = replace(self.theme, colors={**self.theme.colors, **colors})
        self._palette_key = (*self._palette_key, *colors.items())
        yield
        self.theme, self._palette_key = saved_state

    @contextmanager
    def clip_to_rect(self, x: float, top: float, width: float, height: float) -> Iterator[None]:
        """Draw only inside the rectangle whose top left corner is (`x`, `top`)."""
        self.canvas.saveState()
        path = self.canvas.beginPath()
        path.rect(x, self.height - top - height, width, height)
        self.canvas.clipPath(path, stroke=0)
        yield
        self.canvas.restoreState()

    def is_paper_color(self, color: Color) -> bool:
        """Return whether a `color` fill is invisible, as tints are in a one-ink theme."""
        return self.theme.colors[color] == self.theme.colors["paper"]

    def set_paint(
        self, fill: Color | None = None, stroke: Color | None = None, line_width: float = 0.6
    ) -> None:
        """Set the fill and stroke colors, leaving unchanged either that is None."""
        # Literal operators are several times faster than ReportLab's methods.
        if fill:
            self.canvas.addLiteral(f"{format_rgb(self.theme.colors[fill])} rg")
        if stroke:
            self.canvas.addLiteral(f"{format_rgb(self.theme.colors[stroke])} RG {line_width:.3f} w")

    def draw_rect(
        self,
        x: float,
        top: float,
        width: float,
        height: float,
        fill: Color | None = None,
        stroke: Color | None = None,
        line_width: float = 0.6,
    ) -> None:
        """Draw a rectangle whose top left corner is (`x`, `top`)."""
        self.set_paint(fill, stroke, line_width)
        box = f"{x:.3f} {self.height - top - height:.3f} {width:.3f} {height:.3f}"
        self.canvas.addLiteral(f"{box} re {PAINT_OPERATORS[bool(stroke), bool(fill)]}")

    def draw_line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        color: Color = "ink",
        line_width: float = 0.6,
    ) -> None:
        """Draw a line from (`x1`, `y1`) to (`x2`, `y2`)."""
        self.set_paint(stroke=color, line_width=line_width)
        start, end = f"{x1:.3f} {self.height - y1:.3f}", f"{x2:.3f} {self.height - y2:.3f}"
        self.canvas.addLiteral(f"{start} m {end} l S")

    def draw_text_lines(
        self, lines: Iterable[tuple[float, float, Sequence[TextRun]]], color: Color
    ) -> None:
        """Draw `lines`, each given as (x, baseline, runs)."""
        self.set_paint(color)
        for x, baseline, runs in lines:
            operators = []
            for font, size, text in runs:
                if not isinstance(font, FontMetrics):
                    self._draw_mixed_line(x, baseline, runs)
                    break
                operators.append(self._text_encoder.format_run(font, size, text))
            else:
                self._add_text_object(x, baseline, " ".join(operators))

    def _add_text_object(self, x: float, baseline: float, operators: str) -> None:
        self.canvas.addLiteral(f"BT {x:.3f} {self.height - baseline:.3f} Td {operators} ET")

    def _draw_mixed_line(self, x: float, baseline: float, runs: Sequence[TextRun]) -> None:
        """Draw a line that has shaped or decorated runs, one run at a time."""
        for font, size, text in runs:
            if isinstance(font, FontMetrics):
                self._add_text_object(x, baseline, self._text_encoder.format_run(font, size, text))
                x += font.measure_text(text, size)
            elif isinstance(font, DecoratedFont):
                run_baseline, run_size = baseline - font.rise * size, font.scale * size
                self._draw_mixed_line(x, run_baseline, [(font.base_font, run_size, text)])
                width = font.measure_text(text, size)
                if font.is_struck:
                    y = self.height - run_baseline + STRIKE_HEIGHT * run_size
                    thickness = STRIKE_THICKNESS * run_size
                    self.canvas.addLiteral(f"{x:.3f} {y:.3f} {width:.3f} {thickness:.3f} re f")
                x += width
            else:
                x = self._draw_clusters(x, baseline, shape_text(font, text, True), size)

    def _draw_clusters(
        self, x: float, baseline: float, clusters: Sequence[Cluster], size: float
    ) -> float:
        """Draw `clusters` in the current fill color, and return their right edge."""
        self._cluster_fonts = self._cluster_fonts or ClusterFonts()
        y, scale = self.height - baseline, size / UNITS_PER_EM
        self._add_text_object(x, baseline, self._cluster_fonts.format_text(clusters, size))
        for cluster in clusters:
            if layers := format_color_glyphs(cluster):
                self._needs_emoji_credit = self.prints_emoji_credit
                self.canvas.addLiteral(f"q {scale:.5f} 0 0 {scale:.5f} {x:.3f} {y:.3f} cm")
                self.canvas.addLiteral(f"{layers} Q")
            x += cluster.advance * scale
        return x

    def draw_label(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        color: Color = "ink",
        font: FontRole = "text",
        bold: bool = False,
        italic: bool = False,
        anchor: Literal["start", "middle", "end"] = "start",
    ) -> None:
        """Draw one line without wrapping. Use `Text` for content of unknown length."""
        runs = self.fonts.split_by_font(text, font, bold, italic)
        width = size * sum(run_font.measure_text(run_text) for run_font, run_text in runs)
        left = x - width * _ANCHOR_FRACTIONS[anchor]
        sized_runs: list[TextRun] = [(run_font, size, run_text) for run_font, run_text in runs]
        if has_right_to_left(text):
            sized_runs = reorder_runs(sized_runs, is_right_to_left(text))
        self.draw_text_lines([(left, baseline, sized_runs)], color)

    @contextmanager
    def transform(
        self, x: float, top: float, scale: float = 1, degrees: float = 0
    ) -> Iterator[None]:
        """Move the origin to (`x`, `top`), then rotate counterclockwise and scale about it."""
        self.canvas.saveState()
        self.canvas.translate(x, self.height - top)
        if degrees:
            self.canvas.rotate(degrees)
        self.canvas.transform(scale, 0, 0, scale, 0, -self.height * scale)
        yield
        self.canvas.restoreState()

    def draw_cached(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Draw the form XObject for `key`, calling `draw` to create it on first use."""
        key = key, self._palette_key
        if key not in self._xobject_names:
            name = f"art{len(self._xobject_names)}"
            self._xobject_names[key] = name
            extent = round(max(self.width, self.height))
            self.canvas.beginForm(name, -extent, -extent, 2 * extent, 2 * extent)
            draw()
            self.canvas.endForm()
        self.canvas.doForm(self._xobject_names[key])
