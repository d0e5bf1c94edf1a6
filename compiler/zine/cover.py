"""Fit the title, subtitle and authors to a zine's front cover."""

import math
from dataclasses import dataclass

from glitchpress.compiler.views.font_metrics import FontMetrics, load_font_metrics
from glitchpress.compiler.zine.page_geometry import MIN_FONT_SIZE, ZineGeometry
from glitchpress.schemas.library import Library

_TITLE_LINE_HEIGHT = 1.36  # ems, including the gap between lines
_TITLE_SHRINK_FACTOR = 0.95


@dataclass(frozen=True, slots=True)
class CoverLayout:
    """Hold the front cover's text, font sizes and the height that remains for art."""

    title_lines: list[str]
    title_font_size: float
    subtitle_lines: list[str]
    authors: str
    subtitle_font_size: float
    art_height: float


def _wrap_words(words: list[str], word_widths: list[float], max_width: float) -> list[str]:
    lines: list[str] = []
    line_width = math.inf
    for word, word_width in zip(words, word_widths, strict=True):
        if line_width + word_width <= max_width:
            lines[-1] += f" {word}"
            line_width += word_width
        else:
            lines.append(word)
            line_width = word_width
    return lines


def _fit_title(
    title: str, metrics: FontMetrics, max_width: float, max_height: float
) -> tuple[list[str], float]:
    """Return the wrapped lines of `title`, and the largest font size at which they fit."""
    words = title.split()
    word_widths = [metrics.measure_text(f"{word.upper()} ") for word in words]
    font_size = min(max_width / max([3.2, *word_widths]), max_height / _TITLE_LINE_HEIGHT)
    font_size = max(MIN_FONT_SIZE, font_size)
    while True:
        lines = _wrap_words(words, word_widths, max_width / font_size)
        fits = len(lines) * font_size * _TITLE_LINE_HEIGHT <= max_height
        if fits or font_size * _TITLE_SHRINK_FACTOR <= MIN_FONT_SIZE:
            return lines, font_size
        font_size *= _TITLE_SHRINK_FACTOR


def _select_subtitle_size(subtitle: str, text_width: float) -> float:
    size_for_length = text_width / 7 / (len(subtitle) + 1) ** 0.25
    return max(MIN_FONT_SIZE, min(text_width / 19, size_for_length))


def lay_out_cover(library: Library, geometry: ZineGeometry, is_masthead: bool) -> CoverLayout:
    """Fit the cover text. A masthead is a small title with no art, above the body text."""
    metrics = load_font_metrics(library.theme.fonts["display"].bold)
    max_width, page_height = geometry.text_width * 0.95, geometry.text_height
    max_title_height = page_height * (0.14 if is_masthead else 0.42)
    title_lines, title_size = _fit_title(library.title, metrics, max_width, max_title_height)
    # A word that is wider than the page at the minimum size wraps onto more rows.
    title_row_count = sum(
        math.ceil(metrics.measure_text(line.upper(), title_size) / max_width)
        for line in title_lines
    )

    subtitle = str(library.get_setting("subtitle", ""))
    subtitle_lines = subtitle.splitlines()
    authors = ", ".join(author for author in library.authors if author not in subtitle)
    subtitle_size = (
        MIN_FONT_SIZE if is_masthead else _select_subtitle_size(subtitle, geometry.text_width)
    )
    subtitle_row_count = sum(
        math.ceil(len(line) * 0.7 * subtitle_size / max_width)
        for line in (*subtitle_lines, authors)
    )

    title_height = title_row_count * title_size * _TITLE_LINE_HEIGHT
    used_height = title_height + (subtitle_row_count * 1.25 + 2) * subtitle_size
    has_art = not is_masthead and used_height <= page_height * 0.8
    art_height = page_height - used_height if has_art else 0
    return CoverLayout(title_lines, title_size, subtitle_lines, authors, subtitle_size, art_height)
