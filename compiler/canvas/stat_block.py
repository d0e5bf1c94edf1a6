"""Lay out a StatBlock, and the parts of one that cards and missions arrange themselves."""

from collections.abc import Sequence
from itertools import batched
from math import ceil
from typing import NamedTuple

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Box, CheckboxGrid, Flowable, HBox, VBox
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE, apply_heading_case
from glitchpress.compiler.canvas.scripts import has_right_to_left
from glitchpress.compiler.canvas.text import Text, TextStyle, measure_unwrapped_width
from glitchpress.compiler.views.spans import Span, to_plain_text
from glitchpress.compiler.views.stat_blocks import BULLET, Entry, Stat, StatBlock

_MAX_UNWRAPPED_STATS = 4
_MAX_STATS_PER_ROW = 6


class _StatRow(NamedTuple):
    content: HBox
    width: float

    @property
    def height(self) -> float:
        return self.content.height + 3

    def draw(self, document: Document, x: float, top: float) -> None:
        document.draw_rect(x, top, self.width, self.height, stroke="ink", line_width=0.8)
        for offset, _ in self.content.cells[1:]:
            divider_x = x + offset - 1.5
            document.draw_line(divider_x, top, divider_x, top + self.height, line_width=0.4)
        self.content.draw(document, x, top + 1.8)


def _measure_longest_word(fonts: FontSet, text: str, style: TextStyle) -> float:
    return max((measure_unwrapped_width(fonts, word, style) for word in text.split()), default=0)


def _wrap_stats(
    fonts: FontSet,
    stats: Sequence[Stat],
    width: float,
    name_style: TextStyle,
    value_style: TextStyle,
) -> list[list[tuple[Stat, float]]]:
    """Group `stats` into rows of (stat, minimum width), preferring rows of equal length."""
    cells = []
    for stat in stats:
        name_width = measure_unwrapped_width(fonts, stat.name.upper(), name_style)
        value_width = measure_unwrapped_width(fonts, to_plain_text(stat.spans), value_style)
        cells.append((stat, min(width, max(name_width, value_width * 0.8) + 5)))
    if sum(cell_width for _, cell_width in cells) > width and len(stats) > _MAX_UNWRAPPED_STATS:
        # Narrow cells, whose text wraps or shrinks further, use less height than another row.
        cells = []
        for stat in stats:
            name_width = _measure_longest_word(fonts, stat.name.upper(), name_style)
            value_width = _measure_longest_word(fonts, to_plain_text(stat.spans), value_style)
            value_scale = _get_min_value_size(value_style.size) / value_style.size
            stacked_stat = Stat(stat.name, stat.text.replace(" (", "\n("))  # as in 18 (+4)
            min_width = max(name_width, value_width * value_scale) + 3.1
            cells.append((stacked_stat, min(width, min_width)))
    for row_count in range(ceil(len(cells) / _MAX_STATS_PER_ROW) or 1, len(cells) + 1):
        rows = [list(row) for row in batched(cells, ceil(len(cells) / row_count), strict=False)]
        if all(sum(cell_width for _, cell_width in row) <= width for row in rows):
            return rows
    return []


def _get_min_value_size(font_size: float) -> float:
    return max(MIN_FONT_SIZE, font_size * 0.7)


def build_stat_boxes(fonts: FontSet, stats: Sequence[Stat], width: float, font_size: float) -> VBox:
    """Build rows of bordered cells, each with a stat's name above its value at `font_size`."""
    name_size = max(MIN_FONT_SIZE, font_size * 0.55)
    min_value_size = _get_min_value_size(font_size)
    name_style = TextStyle(name_size, "mono", bold=True, align="center", leading=1.1)
    value_style = TextStyle(font_size, "display", bold=True, align="center", leading=1.1)
    is_mirrored = any(has_right_to_left(stat.name) for stat in stats)
    rows = []
    for row in _wrap_stats(fonts, stats, width, name_style, value_style):
        extra_width = (width - sum(min_width for _, min_width in row)) / len(row)
        left = 0.0
        cells = []
        for stat, min_width in reversed(row) if is_mirrored else row:
            inner_width = min_width + extra_width - 3
            name = Text.from_content(fonts, stat.name.upper(), inner_width, name_style)
            line_count = to_plain_text(stat.spans).count("\n") + 1
            value = Text.shrink_to_fit(
                fonts, stat.spans, inner_width, value_style, min_value_size, line_count
            )
            cells.append((left + 1.5, VBox([name, value])))
            left += min_width + extra_width
        rows.append(_StatRow(HBox(cells), width))
    return VBox(rows)


def build_entry(fonts: FontSet, entry: Entry, width: float, font_size: float) -> Flowable:
    """Build an entry's text after its bold name, or below it if the entry has a note."""
    padding = font_size * 0.5 if entry.is_boxed else 0
    inner_width = width - 2 * padding
    style = TextStyle(font_size, min_mono_size=min(font_size, MIN_FONT_SIZE))
    content: Flowable
    if entry.note:
        note_size = max(MIN_FONT_SIZE, font_size * 0.92)
        note_style = TextStyle(note_size, "mono", bold=True, align="right")
        note = Text.from_content(fonts, entry.note, inner_width / 2, note_style)
        name_width = inner_width - note.used_width - font_size / 2
        name = Text.from_content(fonts, (Span(entry.name, bold=True),), name_width, style)
        if name.is_right_to_left:
            note = note._replace(width=note.used_width)
            header = HBox([(inner_width - name_width, name), (0, note)])
        else:
            header = HBox([(0, name), (inner_width / 2, note)])
        body = Text.from_content(fonts, entry.text, inner_width, style)
        content = VBox([header, body], keep_together=2 if entry.text else 1)
    elif not entry.name and entry.text and entry.text[0].text.startswith(BULLET.text):
        indent = font_size * 0.8
        first_span, *other_spans = entry.text
        first_span = first_span._replace(text=first_span.text.removeprefix(BULLET.text))
        body = Text.from_content(fonts, (first_span, *other_spans), inner_width - indent, style)
        bullet = Text.from_content(fonts, BULLET.text.strip(), indent, style)
        offsets = (body.width + indent / 3, 0) if body.is_right_to_left else (0, indent)
        content = HBox(zip(offsets, (bullet, body), strict=True))
    else:
        prefix = (Span(entry.prefix, bold=True),) if entry.name else ()
        content = Text.from_content(fonts, (*prefix, *entry.text), inner_width, style)
    return Box(content, width, padding) if entry.is_boxed else content


def _build_header(fonts: FontSet, block: StatBlock, width: float, font_size: float) -> Flowable:
    art_size = font_size * 2.9
    indent = art_size + font_size * 0.6 if block.art else 0
    title_style = TextStyle(font_size * 1.15, "display", bold=True, leading=1.05)
    label_style = TextStyle(max(MIN_FONT_SIZE, font_size * 0.72), "mono", bold=True, color="muted")
    title = Text.shrink_to_fit(
        fonts, apply_heading_case(fonts, block.title), width - indent, title_style, font_size
    )
    label = Text.from_content(fonts, block.label.upper(), width - indent, label_style)
    text = VBox([title, label], gap=1)
    if not block.art:
        return text
    art = Figure(block.art, art_size, art_size, is_reused=True)
    return HBox([(0, art), (indent, text)], align=0.5)


def build_stat_block(fonts: FontSet, block: StatBlock, width: float, font_size: float) -> VBox:
    """Build the compact layout of `block`: header, summary, figure, stats, entries and track."""
    parts = [
        _build_header(fonts, block, width, font_size),
        Text.from_content(fonts, block.summary, width, TextStyle(font_size, italic=True)),
        Figure.fit_to_width(block.figure, width, max_height=width) if block.figure else VBox(()),
        build_stat_boxes(fonts, block.stats, width, font_size * 1.2),
        *(build_entry(fonts, entry, width, font_size) for entry in block.entries),
        CheckboxGrid(block.track, width, font_size * 0.85),
    ]
    return VBox.from_nonempty(parts, gap=font_size * 0.3, keep_together=2)
