"""Build the flowables of a mission page: stat blocks and the clock."""

from itertools import batched
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Box, CheckboxGrid, Flowable, HBox, VBox
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE, apply_heading_case
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.games.haven.mission.columns import EPSILON
from glitchpress.compiler.games.haven.mission.typesetter import Typesetter
from glitchpress.compiler.games.haven.mission.view import (
    build_enemy_art,
    format_enemy_title,
    list_enemy_stats,
)
from glitchpress.compiler.views.spans import Span
from glitchpress.generators.haven.missions.model import Clock, Enemy, NamedText

_MAX_TRACKED_HP = 100  # an enemy with more HP gets no checkboxes
_HP_BOX_SIZE = 5.6
_HP_LABEL_WIDTH = 6
_HP_TRACK_GUTTER = 4
_MAX_CLOCK_BOX_SIZE = 14
_MIN_CLOCK_BOX_SIZE = 10
_CLOCK_LABEL_SIZE = 7.5
_SPRITE_SIZE = 20
_FRAME_PADDING = 3
_DEFAULT_STAT = ("Acts", "1")  # is omitted from the page


class ClockTrack(NamedTuple):
    """Draw the clock's boxes, with a number in each one that triggers a beat."""

    clock: Clock
    width: float

    @property
    def _box_count(self) -> int:
        return max((beat["at"] for beat in self.clock["beats"]), default=0)

    @property
    def _box_size(self) -> float:
        size = self.width / max(1, self._box_count)
        return min(_MAX_CLOCK_BOX_SIZE, max(_MIN_CLOCK_BOX_SIZE, size))

    @property
    def _boxes_per_row(self) -> int:
        return int(self.width / self._box_size + EPSILON)

    @property
    def height(self) -> float:
        """Return the height of all rows."""
        return ceil(self._box_count / self._boxes_per_row) * self._box_size + 1

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the boxes with their top left corner at (`x`, `top`)."""
        size = self._box_size
        beat_numbers = {beat["at"] for beat in self.clock["beats"]}
        for number in range(1, self._box_count + 1):
            row, column = divmod(number - 1, self._boxes_per_row)
            left, y = x + column * size, top + row * size
            document.draw_rect(left, y, size, size, stroke="ink", line_width=0.7)
            if number <= self.clock["ticked"]:
                document.draw_line(left, y, left + size, y + size)
                document.draw_line(left, y + size, left + size, y)
            if number in beat_numbers:
                center_x, baseline = left + size / 2, y + size / 2 + _CLOCK_LABEL_SIZE * 0.35
                document.draw_label(
                    center_x, baseline, str(number), _CLOCK_LABEL_SIZE, bold=True, anchor="middle"
                )


def _build_hp_tracks(fonts: FontSet, enemy: Enemy, width: float) -> VBox:
    """Return a lettered row of checkboxes per individual enemy, as many per line as fit."""
    hp = enemy["hp"]
    if hp > _MAX_TRACKED_HP:
        return VBox(())
    style = TextStyle(MIN_FONT_SIZE, "mono", color="muted", leading=0.9)
    checkboxes = CheckboxGrid(hp, width - _HP_LABEL_WIDTH, _HP_BOX_SIZE)
    tracks = []
    for letter in ascii_uppercase[: enemy["count"]]:
        label = Text.from_content(fonts, letter, _HP_LABEL_WIDTH, style)
        tracks.append(HBox([(0, label), (_HP_LABEL_WIDTH, checkboxes)]))
    gap_count = (hp - 1) // 5  # checkboxes are grouped in fives
    track_width = _HP_LABEL_WIDTH + _HP_BOX_SIZE * (hp + gap_count * 0.45)
    tracks_per_row = max(1, int((width + _HP_TRACK_GUTTER) / (track_width + _HP_TRACK_GUTTER)))
    rows = (
        HBox.from_columns(row, track_width, _HP_TRACK_GUTTER)
        for row in batched(tracks, tracks_per_row, strict=False)
    )
    return VBox(rows, gap=2)


def build_enemy_block(
    typesetter: Typesetter, enemy: Enemy, abilities: list[NamedText], width: float
) -> Flowable:
    """Return the sprite, title, stats, HP tracks and `abilities` of `enemy`, in a frame."""
    fonts, content_width = typesetter.fonts, width - 2 * _FRAME_PADDING
    indent = _SPRITE_SIZE + 4
    style = TextStyle(9, "display", bold=True, leading=1.1)
    title_text = apply_heading_case(fonts, format_enemy_title(enemy))
    title = Text.from_content(fonts, title_text, content_width - indent, style)
    stat_spans = []
    for label, value in list_enemy_stats(enemy, include_marks=False):
        if (label, value) == _DEFAULT_STAT:
            continue
        stat_spans += [Span(f" {label}\xa0"), Span(value, bold=True), Span(",")]
    stats = typesetter.build_text("", content_width - indent, tuple(stat_spans[:-1]))
    art = build_enemy_art(enemy, fonts.theme)
    sprite = Figure(art, _SPRITE_SIZE, _SPRITE_SIZE, is_reused=True)
    header = HBox([(0, sprite), (indent, VBox([title, stats], keep_together=2))], align=0.5)
    rows: list[Flowable] = [
        header,
        _build_hp_tracks(fonts, enemy, content_width),
        typesetter.build_entries(abilities, content_width),
    ]
    return Box(VBox.from_nonempty(rows, gap=1.5), width, _FRAME_PADDING, fill=None, stroke="ink")
