"""Lay out a mission on one page, in the largest typography that fits."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Flowable, HBox, VBox
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import build_masthead
from glitchpress.compiler.games.haven.mission import entries, sections, view, widgets
from glitchpress.compiler.games.haven.mission.columns import (
    ENTRY_INDENT,
    EPSILON,
    GUTTER,
    Columns,
    EntryBox,
    divide_blocks,
    justify_column,
)
from glitchpress.compiler.games.haven.mission.entries import KeyEntry, Paragraph
from glitchpress.compiler.games.haven.mission.fitting import (
    STANDARD_TYPOGRAPHY,
    FitAttempt,
    generate_fit_attempts,
)
from glitchpress.compiler.games.haven.mission.map_block import build_legend, build_map_figure
from glitchpress.compiler.games.haven.mission.scenario_layouts import build_scenario_band
from glitchpress.compiler.games.haven.mission.typesetter import Typesetter, Typography
from glitchpress.compiler.views.floorplans import build_floor_plan_drawing
from glitchpress.compiler.views.spans import Span, Spans
from glitchpress.generators.haven.missions.model import Mission
from glitchpress.schemas.floorplan import FloorPlan


class _PageParts(NamedTuple):
    """Hold the page's content in one typography, before the key is divided into columns."""

    above_key: tuple[Flowable, ...]
    key_blocks: tuple[VBox, ...]  # one for each area, and one for all of a siege's waves
    below_key: tuple[Flowable, ...]
    gap: float


class MissionPage:
    """Lay out one mission. Parts that do not depend on the typography are built once."""

    def __init__(self, fonts: FontSet, mission: Mission, width: float) -> None:
        self.mission = mission
        self.width = width
        self.column_width = (width - GUTTER) / 2
        self.typesetter = Typesetter(fonts, mission, STANDARD_TYPOGRAPHY)
        plan = FloorPlan.from_data(mission["location"]["plan"])
        self.map_drawing = build_floor_plan_drawing(plan, legend=False)
        self.full_map_height = Figure.fit_to_width(self.map_drawing, self.column_width).height
        self.legend = build_legend(fonts, plan, self.column_width)
        # The map shows each area's exits, unless stairs lead to another floor.
        self.area_entries = entries.list_area_entries(mission, include_exits=bool(plan.stairways))
        self.wave_entries = entries.list_wave_entries(mission)

    def _build_entry(self, entry: KeyEntry) -> VBox:
        typesetter, width = self.typesetter, self.column_width - ENTRY_INDENT
        gap = typesetter.typography.item_gap / 3
        heading: Spans = (Span(f"{entry.title}. ", bold=True),)
        if entry.note:
            heading = (Span(f"{entry.title} ", bold=True), Span(f"{entry.note} "))
        match entry.items:
            case [Paragraph("read-aloud" | "text") as first_item, *items]:
                rows = [typesetter.build_paragraph(first_item, width, heading)]
            case [*items]:
                rows = [typesetter.build_text("", width, heading)]
        for is_solution, group in groupby(items, entries.is_solution):
            group_rows = [self._build_item(item, width) for item in group]
            # The steps of the climax form one row, so that a split cannot separate them.
            rows += [VBox(group_rows, gap)] if is_solution else group_rows
        continuation = (Span(f"{entry.title}, ", bold=True), Span("continued."))
        build_continuation = partial(typesetter.build_text, "", width, continuation)
        return EntryBox(entry.area_number, rows, gap, build_continuation)

    def _build_item(self, item: entries.EntryItem, width: float) -> Flowable:
        if isinstance(item, Paragraph):
            return self.typesetter.build_paragraph(item, width)
        abilities = view.list_unmarked_abilities(self.mission, item)
        return widgets.build_enemy_block(self.typesetter, item, abilities, width)

    def _build_waves(self) -> VBox:
        typesetter, width = self.typesetter, self.column_width
        rule = typesetter.build_text(self.mission["procedure"]["rule"], width)
        waves = map(self._build_entry, self.wave_entries)
        blocks = [typesetter.build_section("Waves", width, rule), *waves]
        return VBox(blocks, typesetter.typography.item_gap)

    def _build_parts(self, typography: Typography) -> _PageParts:
        mission, typesetter, width = self.mission, self.typesetter, self.width
        typesetter.typography = typography
        subtitles = view.format_subtitles(mission)
        above_key = (
            build_masthead(
                typesetter.fonts, mission["title"], width, *subtitles, size=typography.title_size
            ),
            sections.build_summary(typesetter, mission, width),
            sections.build_opening_row(typesetter, mission, width),
            build_scenario_band(typesetter, mission, width),
        )
        key_blocks = list(map(self._build_entry, self.area_entries))
        if self.wave_entries:
            key_blocks.append(self._build_waves())
        below_key = (
            sections.build_closing_row(typesetter, mission, width),
            sections.build_rules(typesetter, mission, width),
        )
        return _PageParts(above_key, tuple(key_blocks), below_key, typography.item_gap)

    def _build_map(self, max_height: float) -> VBox:
        figure = build_map_figure(self.map_drawing, self.column_width, max_height)
        return VBox([figure, self.legend], keep_together=2)

    def _list_rows(self, parts: _PageParts, left: Flowable, right: Flowable) -> list[Flowable]:
        """Return the page's rows, with `left` and `right` as the columns of the location."""
        location = self.mission["location"]["name"]
        columns = HBox.from_columns((left, right), self.column_width, GUTTER)
        key = self.typesetter.build_section("Location", self.width, columns, subtitle=location)
        return [row for row in (*parts.above_key, key, *parts.below_key) if row.height]

    def _arrange_page(self, parts: _PageParts, attempt: FitAttempt, height: float) -> VBox | None:
        """Return the page with the largest map and then the most even columns, or None."""
        gap, empty = parts.gap, VBox(())
        max_height = height - VBox(self._list_rows(parts, empty, empty), gap).height - EPSILON
        min_map_height = min(self.full_map_height, attempt.min_map_height)
        candidates = []
        for columns in divide_blocks(parts.key_blocks, attempt.splits_entries):
            left_height = VBox([self.legend, *columns.left], gap).height
            map_height = min(self.full_map_height, max_height - left_height)
            used_height = max(map_height + left_height, VBox(columns.right, gap).height)
            if map_height >= min_map_height and used_height <= max_height + EPSILON / 2:
                candidates.append((map_height, used_height, columns))
        if not candidates:
            return None
        map_height, used_height, columns = min(candidates, key=lambda item: (-item[0], item[1]))
        # Half of the spare height separates the entries, and the rest separates the rows.
        column_height = (used_height + max_height) / 2
        left = justify_column([self._build_map(map_height), *columns.left], gap, column_height)
        right = justify_column(columns.right, gap, column_height)
        return justify_column(self._list_rows(parts, left, right), gap, height)

    def _arrange_pages(self, parts: _PageParts, page_height: float) -> VBox:
        """Return a body of any height, with the most even columns."""
        blocks = [self._build_map(page_height / 4), *parts.key_blocks]

        def stack_columns(columns: Columns) -> VBox:
            left, right = (VBox(column, parts.gap) for column in columns)
            return VBox(self._list_rows(parts, left, right), parts.gap)

        bodies = map(stack_columns, divide_blocks(blocks, splits_entries=False))
        return min(bodies, key=lambda body: body.height)

    def fit_to_height(self, available_height: float) -> VBox:
        """Return the page body, which exceeds `available_height` only if no typography fits."""
        all_attempts = generate_fit_attempts(
            self.mission, self.width, available_height, self.full_map_height
        )
        for typography, attempts in groupby(all_attempts, lambda attempt: attempt.typography):
            parts = self._build_parts(typography)
            for attempt in attempts:
                if body := self._arrange_page(parts, attempt, available_height):
                    return body
        # A second page is unavoidable, so compact text gains nothing.
        return self._arrange_pages(self._build_parts(STANDARD_TYPOGRAPHY), available_height)
