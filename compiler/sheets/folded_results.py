"""Lay out each result of a generator on a sheet that folds into eight panels, as a zine does."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import batched

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import (
    CheckboxGrid,
    Flowable,
    Rule,
    Spacer,
    VBox,
    paginate,
)
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.html.i18n import get_labels
from glitchpress.compiler.pdf import folding
from glitchpress.compiler.sheets.result_units import PartLayout, split_sections
from glitchpress.compiler.views.paper import HOME_MARGIN
from glitchpress.compiler.views.result_parts import Part, ResultView
from glitchpress.compiler.views.shapes import Drawing
from glitchpress.compiler.views.stat_blocks import Entry
from glitchpress.schemas.library import Library
from glitchpress.schemas.theme import Theme
lazy from glitchpress.compiler.views.floorplans import build_floor_plan_drawing

type CoverArtist = Callable[[Theme, str, float, float], Drawing]  # theme, key, width, height

_MARGIN = HOME_MARGIN + 1
_PAGE_NUMBER_HEIGHT = 9
_FONT_SIZES = (9, 8.5, 8, 7.5, 7, MIN_FONT_SIZE)
_MIN_SIZE_WITH_BREAKS = 7  # below this, `new_panel` gives way to legibility
_INNER_PANEL_COUNT = folding.MINI_PAGE_COUNT - 1
_TILT_DEGREES = (1.1, -0.9, 0.5)
_NOTE_LINE_HEIGHT = 16
_COVER_GAP = 6


@dataclass(frozen=True, slots=True)
class _Tape:
    """Represent a heading that imitates label-maker tape: inverted and slightly rotated."""

    text: Text

    @property
    def height(self) -> float:
        return self.text.height + self.text.style.size * 0.55

    def draw(self, document: Document, x: float, top: float) -> None:
        size, width = self.text.style.size, self.text.used_width
        degrees = _TILT_DEGREES[round(width) % len(_TILT_DEGREES)]
        with document.transform(x, top + size * 0.15, degrees=degrees):
            document.draw_rect(0, 0, width + size * 0.7, self.text.height + size * 0.22, "ink")
            self.text.draw(document, size * 0.35, size * 0.11)


def _build_tape(fonts: FontSet, text: str, width: float, size: float, max_lines: int) -> _Tape:
    style = TextStyle(size, "display", bold=True, color="paper", leading=1.12)
    min_size = min(size, 9)
    return _Tape(
        Text.shrink_to_fit(fonts, text.upper(), width - size * 0.7, style, min_size, max_lines)
    )


class _PanelBuilder:
    """Build the panels of results, each at most `width` by `height`."""

    def __init__(self, library: Library, fonts: FontSet, paper: str, command: str) -> None:
        self.library, self.fonts, self.command = library, fonts, command
        panel_width, panel_height = folding.get_mini_panel_size(paper)
        self.width = panel_width - 2 * _MARGIN
        self.height = panel_height - 2 * _MARGIN - _PAGE_NUMBER_HEIGHT

    def _build_heading(self, text: str, size: float) -> Flowable:
        tape = _build_tape(self.fonts, text, self.width, size * 1.1, 3)
        return VBox([Spacer(size * 0.2), tape], keep_together=2)

    def build_cover(self, view: ResultView, draw_art: CoverArtist, has_summary: bool) -> VBox:
        """Build the game's title, the result's title, art, the summary and the label."""
        header, fonts, width = view.header, self.fonts, self.width
        style = TextStyle(7.5, bold=True)
        top = VBox(
            [
                Text.from_content(fonts, self.library.title.upper(), width, style),
                _build_tape(fonts, header.title, width, 21, 3),
            ],
            gap=3,
        )
        summary = header.summary if has_summary else ()
        bottom = VBox.from_nonempty(
            [
                Text.from_content(fonts, summary, width, TextStyle(8, leading=1.2)),
                Text.from_content(
                    fonts, header.label, width, TextStyle(7.5, bold=True, align="right")
                ),
            ],
            gap=4,
        )
        art_height = self.height + _PAGE_NUMBER_HEIGHT - top.height - bottom.height - 2 * _COVER_GAP
        if art_height < self.height / 5:
            return VBox([top, bottom], _COVER_GAP)
        art = draw_art(self.library.theme, header.title, width, art_height)
        return VBox([top, Figure(art, width, art_height), bottom], _COVER_GAP)

    def _build_credits(self, view: ResultView) -> VBox:
        notes = self.library.format_mark_notes(view.marks)
        text = "\n".join([*notes, *view.credits, self.library.credit_line, self.command])
        style = TextStyle(MIN_FONT_SIZE, leading=1.12)
        lines = Text.from_content(self.fonts, text, self.width, style)
        return VBox([Rule(self.width, 1.4), lines], gap=3, keep_together=2)

    def _build_runs(
        self, view: ResultView, parts: Sequence[Part], maps: Sequence[Flowable], size: float
    ) -> list[list[Flowable]]:
        """Return the units of `parts`, grouped by the sections that start a panel."""
        layout = PartLayout(
            self.fonts,
            self.width,
            size,
            self.height * 0.62,
            lambda text: self._build_heading(text, size),
        )
        runs = split_sections(parts, lambda heading: heading.starts_panel)
        first_units, *other_units = map(layout.build_units, runs)
        track = [CheckboxGrid(view.header.track, self.width, size)] * bool(view.header.track)
        return [units for units in ([*track, *maps, *first_units], *other_units) if units]

    def _flow_units(self, runs: Iterable[list[Flowable]], size: float) -> list[Flowable]:
        stacks = (VBox(units, size * 0.6) for units in runs)
        return [panel for stack in stacks for panel in paginate(stack, [self.height])]

    def _fill_with_lines(self, panel: Flowable, height: float) -> VBox:
        """Return `panel` with ruled lines for notes below it, exactly `height` tall."""
        line_count = int((height - panel.height) / _NOTE_LINE_HEIGHT)
        line = VBox([Spacer(_NOTE_LINE_HEIGHT - 0.4), Rule(self.width, 0.4, "muted")])
        lines = VBox([panel, *[line] * (line_count if line_count > 2 else 0)])
        return VBox([lines, Spacer(height - lines.height)])

    def build_inner_panels(self, view: ResultView, has_summary: bool) -> list[Flowable]:
        """Build every panel but the cover, at the largest font size that needs one sheet."""
        header, footer = view.header, self._build_credits(view)
        lead: list[Part] = [Entry(text=header.summary)] * has_summary + [header.stats]
        drawings = map(build_floor_plan_drawing, view.plans)
        maps = [Figure.fit_to_width(art, self.width, self.height) for art in drawings]
        last_height = self.height + _PAGE_NUMBER_HEIGHT - footer.height - 5

        def count_panels(panels: Sequence[Flowable]) -> int:
            return len(panels) + (not panels or panels[-1].height > last_height)

        panels: list[Flowable] = []
        for size in _FONT_SIZES:
            runs = self._build_runs(view, [*lead, *view.parts], maps, size)
            candidate = self._flow_units(runs, size)
            if count_panels(candidate) <= _INNER_PANEL_COUNT and size >= _MIN_SIZE_WITH_BREAKS:
                panels = candidate
                break
            if not panels or count_panels(panels) > _INNER_PANEL_COUNT:
                panels = self._flow_units([[unit for units in runs for unit in units]], size)
        if last_height < 0:
            panels += paginate(footer, [self.height])
            footer, last_height = VBox(()), self.height
        panel_count = count_panels(panels)
        panel_count += -(panel_count + 1) % folding.MINI_PAGE_COUNT
        panels += [self._build_heading(get_labels(self.library)["notes"], size)] * (
            panel_count - len(panels) > 1
        )
        text_count = len(panels)
        panels += [Spacer(0)] * (panel_count - text_count)
        for index in range(max(0, text_count - 1), panel_count - 1):
            panels[index] = self._fill_with_lines(panels[index], self.height)
        panels[-1] = VBox([self._fill_with_lines(panels[-1], last_height), footer], gap=5)
        return panels


def _draw_sheet(document: Document, panels: Sequence[tuple[str, Flowable]]) -> None:
    """Draw eight panels, each with its page number, where folding puts them in order."""
    sheet_size = document.width, document.height
    width, height = document.width / 4, document.height / 2
    for placement in sorted(folding.plan_mini(sheet_size), key=lambda item: item.page_index):
        page_number, panel = panels[placement.page_index]
        degrees = 180 if placement.is_upside_down else 0
        with document.transform(placement.x, document.height - placement.y, degrees=degrees):
            panel.draw(document, _MARGIN - width / 2, _MARGIN - height / 2)
            document.draw_label(0, height / 2 - _MARGIN - 1, page_number, 7, anchor="middle")
    document.canvas.addLiteral(folding.format_mini_marks(*sheet_size))
    document.end_page()


def render_folded_sheets(
    library: Library, views: Iterable[ResultView], paper: str, command: str, draw_art: CoverArtist
) -> tuple[bytes, int]:
    """Return the PDF and its sheet count. A result too long for one sheet continues on another."""
    sheet_size = folding.get_landscape_size(paper)
    document = Document(library.theme, sheet_size, library.title, ", ".join(library.authors))
    builder = _PanelBuilder(library, document.fonts, paper, command)
    for view in views:
        cover = builder.build_cover(view, draw_art, has_summary=True)
        is_summary_inside = cover.height > builder.height + _PAGE_NUMBER_HEIGHT + 0.01
        if is_summary_inside:
            cover = builder.build_cover(view, draw_art, has_summary=False)
        *inner_panels, back_cover = builder.build_inner_panels(view, is_summary_inside)
        numbered_panels = [(f"-{number}-", panel) for number, panel in enumerate(inner_panels, 2)]
        panels = [("", cover), *numbered_panels, ("", back_cover)]
        for sheet_panels in batched(panels, folding.MINI_PAGE_COUNT, strict=True):
            _draw_sheet(document, sheet_panels)
    return document.to_bytes(), document.page_count
