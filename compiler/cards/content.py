"""Lay out the stats, summary, figure and entries of a card."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf, sqrt
from pathlib import Path
from typing import NamedTuple

from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Flowable, Rule, VBox
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE
from glitchpress.compiler.canvas.stat_block import build_entry, build_stat_boxes
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.cards.panels import ArtPanel
from glitchpress.compiler.views.shapes import Drawing, Label
from glitchpress.compiler.views.stat_blocks import Entry, Stat, StatBlock

_MAX_STAT_LENGTH = 32  # characters; a longer stat becomes an entry
_WIDE_STAT_LENGTH = 11  # characters; two values this long widen the sidebar
_MAX_PAIRED_STAT_LENGTH = 4  # characters; stats this short share a row
_MAX_SIDEBAR_STATS = 4
_MAX_FIGURE_FRACTION = 0.7  # of the card's height


class ContentLayout(NamedTuple):
    """Lay out content for a safe area of `width` by `height`."""

    fonts: FontSet
    width: float
    height: float

    @property
    def scale(self) -> float:
        """Return the size of the card relative to a poker card."""
        return sqrt(self.width * self.height) / 187.5

    def is_figure_legible(self, block: StatBlock) -> bool:
        """Return whether the figure of `block`, if any, fits with labels of MIN_FONT_SIZE."""
        width, height = _compute_min_legible_size(block.figure)
        return width <= self.width and height <= self.height * _MAX_FIGURE_FRACTION

    def build_content(self, block: StatBlock, font_size: float) -> VBox:
        """Build everything in `block` but its title, label and art."""
        fonts, width = self.fonts, self.width
        parts: list[Flowable] = []
        if block.stats:
            parts.append(build_stat_boxes(fonts, block.stats, width, font_size * 1.25))
        if block.summary:
            summary_size = max(MIN_FONT_SIZE, font_size * 0.9)
            style = TextStyle(summary_size, italic=True, color="muted", min_mono_size=MIN_FONT_SIZE)
            parts.append(Text.from_content(fonts, block.summary, width, style))
        if block.figure:
            _, legible_height = _compute_min_legible_size(block.figure)
            max_height = min(
                max(font_size * 14, legible_height), self.height * _MAX_FIGURE_FRACTION
            )
            parts.append(Figure.fit_to_width(block.figure, width, max_height))
        for index, entry in enumerate(block.entries):
            if index > 0 and entry.note:
                parts.append(Rule(width, 0.3, "rule"))
            parts.append(build_entry(fonts, entry, width, font_size))
        return VBox(parts, font_size * 0.28)

    def add_sidebar(self, panel: ArtPanel, block: StatBlock) -> tuple[ArtPanel, StatBlock]:
        """Move the stats, or else the summary, from `block` into `panel` if they fit there."""
        has_text = bool(block.entries or block.summary)
        needs_full_width = bool(panel.art.focus) or panel.art.is_emblem
        if needs_full_width or not has_text or len(block.stats) > _MAX_SIDEBAR_STATS:
            return panel, block
        if block.stats:
            is_wide = sum(len(stat.text) >= _WIDE_STAT_LENGTH for stat in block.stats) > 1
            width = self.width * (0.53 if is_wide else 0.42)
            sidebar = self._build_stat_column(block.stats, width)
            remainder = replace(block, stats=())
        elif panel.is_dark:
            return panel, block
        else:
            width = self.width * 0.46
            min_size = max(MIN_FONT_SIZE, 8.5 * self.scale)
            style = TextStyle(min_size * 1.3, italic=True, min_mono_size=MIN_FONT_SIZE)
            sidebar = Text.shrink_to_fit(
                self.fonts, block.summary, width, style, min_size, max_lines=2
            )
            remainder = replace(block, summary=())
        if not 0 < sidebar.height <= self.height * 0.36:
            return panel, block
        panel = panel._replace(
            sidebar=sidebar, sidebar_width=width, has_sidebar_background=bool(block.stats)
        )
        return panel, remainder

    def _build_stat_column(self, stats: Sequence[Stat], width: float) -> Flowable:
        """Build a row for each stat, or for each pair of short stats."""
        rows: list[list[Stat]] = []
        for stat in stats:
            if rows and len(rows[-1]) == 1 and _is_short(stat) and _is_short(rows[-1][0]):
                rows[-1].append(stat)
            else:
                rows.append([stat])
        font_size = max(8, (13 if len(rows) < 3 else 10.5) * self.scale)
        return VBox(build_stat_boxes(self.fonts, row, width, font_size) for row in rows)


def _compute_min_legible_size(figure: Drawing | Path | None) -> tuple[float, float]:
    """Return the size at which the smallest label in `figure` reaches MIN_FONT_SIZE."""
    if not isinstance(figure, Drawing):
        return 0, 0
    label_sizes = (shape.size for shape in figure.shapes if isinstance(shape, Label))
    scale = MIN_FONT_SIZE / min(label_sizes, default=inf)
    return figure.width * scale, figure.height * scale


def _count_characters(stat: Stat) -> int:
    return max(len(stat.name), len(stat.text))


def _is_short(stat: Stat) -> bool:
    return _count_characters(stat) <= _MAX_PAIRED_STAT_LENGTH


def convert_long_stats_to_entries(block: StatBlock) -> StatBlock:
    """Return `block` with each stat that is too long for a box as an entry."""
    long_stats = [stat for stat in block.stats if _count_characters(stat) > _MAX_STAT_LENGTH]
    if not long_stats:
        return block
    entries = (Entry(stat.name, text=stat.spans) for stat in long_stats)
    stats = tuple(stat for stat in block.stats if stat not in long_stats)
    return replace(block, stats=stats, entries=(*entries, *block.entries))
