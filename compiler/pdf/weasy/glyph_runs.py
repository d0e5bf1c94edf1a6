"""Draw a plain line of text from the glyphs that layout measured, with unchanged results.

WeasyPrint shapes each line again to draw it, and then reads every field of every glyph through
cffi. It still draws each line that has several fonts, a decoration, or a glyph that is new.
"""

import struct
from typing import Any, NamedTuple

from glitchpress.compiler.pdf.weasy.patching import replace_function

_GLYPH_INFO = struct.Struct("Iiii4x")  # PangoGlyphInfo: id, width, x and y offsets, and flags
_PLAIN_VALUES = {"visibility": "visible", "text_decoration_line": "none", "word_spacing": 0}
_MIN_PANGO_VERSION = 14802  # earlier ones report wrong font sizes


class _GlyphRun(NamedTuple):
    text: str
    pango_font: Any
    glyph_infos: bytes


class _GlyphStrings(dict[tuple[int, ...], str]):
    """Map the fields of a PangoGlyphInfo to its part of a `TJ` operand, in one font and size."""

    def __init__(self, font: Any, font_size: float, pixels_per_unit: float) -> None:
        super().__init__()
        self.font, self.font_size, self._pixels_per_unit = font, font_size, pixels_per_unit

    def __missing__(self, glyph_info: tuple[int, ...]) -> str:
        glyph_id, width, *offsets = glyph_info
        font = self.font
        is_outline = not (font.bitmap or font.png or font.svg or font.colr)
        if any(offsets) or not is_outline or glyph_id not in font.to_unicode:
            raise KeyError(glyph_info)
        kerning = font.widths[glyph_id] - width * 1000 * self._pixels_per_unit / self.font_size
        self[glyph_info] = f"{glyph_id:04x}>{int(kerning)}<" if kerning else f"{glyph_id:04x}"
        return self[glyph_info]


def _record_runs(line_break: Any) -> None:
    """Give a measured `Layout` a `glyph_run`, if all of its text is in one run."""
    measure_original = line_break.first_line_metrics
    ffi, pango, gobject = line_break.ffi, line_break.pango, line_break.gobject

    def measure_first_line(
        line: Any, text: str, layout: Any, *arguments: Any, **keywords: Any
    ) -> Any:
        pango_layout = layout.layout  # the original releases it
        result = measure_original(line, text, layout, *arguments, **keywords)
        runs = pango.pango_layout_get_line_readonly(pango_layout, 0).runs
        is_single_run = runs and runs.data.item.length == len(layout.text.encode())
        if is_single_run and not layout.justification_spacing:
            item, glyphs = runs.data.item, runs.data.glyphs
            font = ffi.gc(gobject.g_object_ref(item.analysis.font), gobject.g_object_unref)
            glyph_infos = ffi.buffer(glyphs.glyphs, glyphs.num_glyphs * _GLYPH_INFO.size)[:]
            layout.glyph_run = _GlyphRun(layout.text, font, glyph_infos)
        return result

    replace_function(measure_original, measure_first_line)


def _get_plain_run(box: Any) -> _GlyphRun | None:
    run: _GlyphRun | None = getattr(box.pango_layout, "glyph_run", None)
    is_plain = all(box.style[name] == value for name, value in _PLAIN_VALUES.items())
    is_current = run is not None and run.text == box.pango_layout.text
    return run if is_current and is_plain and box.text.strip() else None


def _draw_runs(draw_package: Any) -> None:
    draw_original = draw_package.draw_text
    pixels_per_unit = draw_package.text.FROM_UNITS

    def get_glyph_strings(stream: Any, pango_font: Any) -> _GlyphStrings:
        by_font: dict[Any, _GlyphStrings] = vars(stream).setdefault("glyph_strings", {})
        if pango_font not in by_font:
            font, font_size = stream.add_font(pango_font)
            by_font[pango_font] = _GlyphStrings(font, font_size, pixels_per_unit)
        return by_font[pango_font]

    def try_draw_run(stream: Any, box: Any, run: _GlyphRun) -> bool:
        strings = get_glyph_strings(stream, run.pango_font)
        try:
            operand = "".join(map(strings.__getitem__, _GLYPH_INFO.iter_unpack(run.glyph_infos)))
        except KeyError:
            return False
        stream.set_color(box.style["color"])
        stream.begin_text()
        stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
        stream.set_font_size(strings.font.hash, strings.font_size)
        stream.show_text(f"<{operand}>".removesuffix("<>"))
        stream.end_text()
        return True

    def draw_text(
        stream: Any, box: Any, offset_x: float, text_overflow: str, block_ellipsis: Any
    ) -> None:
        has_ellipsis = text_overflow == "ellipsis" or block_ellipsis != "none"
        is_too_small = box.style["font_size"] < pixels_per_unit
        run = None if has_ellipsis or is_too_small else _get_plain_run(box)
        if not (run and try_draw_run(stream, box, run)):
            draw_original(stream, box, offset_x, text_overflow, block_ellipsis)

    replace_function(draw_original, draw_text)


def install_glyph_runs(weasyprint: Any) -> None:
    """Patch the `weasyprint` module."""
    line_break = weasyprint.text.line_break
    if line_break.pango.pango_version() >= _MIN_PANGO_VERSION:
        _record_runs(line_break)
        _draw_runs(weasyprint.draw)
