"""Render missions as a PDF: a GM page for each, and optionally a player handout."""

from collections.abc import Iterable, Sequence
from itertools import batched
from typing import NamedTuple

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.flowables import Box, Flowable, HBox, Rule, Spacer, VBox, paginate
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import build_footer, build_heading, build_masthead
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.games.haven.mission.map_block import build_legend, build_map_figure
from glitchpress.compiler.games.haven.mission.page import MissionPage
from glitchpress.compiler.games.haven.mission.typesetter import QUOTE_INDENT, BlockQuote
from glitchpress.compiler.views.floorplans import build_floor_plan_drawing
from glitchpress.compiler.views.paper import MM, PAPER_SIZES
from glitchpress.compiler.views.spans import parse_spans
from glitchpress.generators.haven.missions.model import Handout, Mission
from glitchpress.schemas.floorplan import FloorPlan
from glitchpress.schemas.theme import Theme

_HORIZONTAL_MARGIN = 10 * MM
_VERTICAL_MARGIN = 8 * MM
_HANDOUT_GAP = 14
_SLIP_PADDING = 10
_NOTES_HEADING_HEIGHT = 20
_NOTES_LINE_HEIGHT = 20
_NOTES_RULE_HEIGHT = 0.5


class MissionPdf(NamedTuple):
    """Hold a rendered PDF of missions."""

    data: bytes
    page_count: int
    overflowing_titles: tuple[str, ...]  # of missions that exceed one page


def _build_slip(fonts: FontSet, handout: Handout, width: float) -> Flowable:
    """Return `handout` in a frame to cut along."""
    text_width = width - 2 * _SLIP_PADDING
    rows = [
        Text.from_content(fonts, handout["label"], text_width, TextStyle(9, "mono", color="muted")),
        build_heading(fonts, handout["title"], text_width, 12),
        Text.from_content(fonts, parse_spans(handout["text"]), text_width, TextStyle(11)),
    ]
    return Box(VBox(rows, gap=3, keep_together=2), width, _SLIP_PADDING, fill=None, stroke="ink")


def _build_slips(fonts: FontSet, handouts: Sequence[Handout], width: float) -> Flowable:
    slip_width = (width - _HANDOUT_GAP) / 2
    slips = (_build_slip(fonts, handout, slip_width) for handout in handouts)
    rows = (
        HBox.from_columns(row, slip_width, _HANDOUT_GAP) for row in batched(slips, 2, strict=False)
    )
    style = TextStyle(9, italic=True, color="muted")
    instruction = Text.from_content(
        fonts, "GM: cut these off first, and hand each over when it is met.", width, style
    )
    return VBox([Rule(width, 0.4), instruction, *rows], gap=5, keep_together=3)


def _build_handout(fonts: FontSet, mission: Mission, width: float, height: float) -> VBox:
    """Return the hook, an unkeyed map and the slips, with ruled lines in the remaining `height`."""
    plan = FloorPlan.from_data(mission["location"]["plan"])
    hook_style = TextStyle(14, italic=True, leading=1.3)
    hook_width = width - QUOTE_INDENT
    hook = Text.from_content(fonts, parse_spans(mission["hook"]), hook_width, hook_style)
    masthead = build_masthead(fonts, mission["title"], width, mission["game"], "For the players")
    handouts = mission.get("handouts")
    slips = [_build_slips(fonts, handouts, width)] if handouts else []
    map_height = height * (0.42 if handouts else 0.6)
    map_items = [
        build_heading(fonts, mission["location"]["name"], width, 12),
        build_map_figure(build_floor_plan_drawing(plan, keyed=False), width, map_height),
        build_legend(fonts, plan, width, keyed=False),
    ]
    sections: list[Flowable] = [masthead, BlockQuote(hook), VBox(map_items, gap=4, keep_together=3)]

    free_height = height - VBox([*sections, *slips], gap=_HANDOUT_GAP).height
    line_count = int((free_height - _HANDOUT_GAP - _NOTES_HEADING_HEIGHT) / _NOTES_LINE_HEIGHT)
    if line_count > 0:
        ruled_line: list[Flowable] = [
            Spacer(_NOTES_LINE_HEIGHT - _NOTES_RULE_HEIGHT),
            Rule(width, _NOTES_RULE_HEIGHT, "rule"),
        ]
        sections.append(VBox([build_heading(fonts, "Notes", width, 12), *ruled_line * line_count]))
    return VBox([*sections, *slips], gap=_HANDOUT_GAP)


def _draw_pages(document: Document, body: Flowable, footer: Flowable, body_height: float) -> int:
    """Draw `body` with `footer` on each page, and return the number of pages."""
    pages = paginate(body, [body_height])
    footer_top = document.height - _VERTICAL_MARGIN - footer.height
    for page in pages:
        page.draw(document, _HORIZONTAL_MARGIN, _VERTICAL_MARGIN)
        footer.draw(document, _HORIZONTAL_MARGIN, footer_top)
        document.end_page()
    return len(pages)


def render_mission_pdf(
    missions: Iterable[Mission],
    theme: Theme,
    paper: str,
    title: str,
    include_handouts: bool = False,
) -> MissionPdf:
    """Render `missions` on `paper`, with a bookmark for each."""
    document = Document(theme, PAPER_SIZES[paper], title)
    fonts = document.fonts
    width = document.width - 2 * _HORIZONTAL_MARGIN
    overflowing_titles = []
    for index, mission in enumerate(missions):
        document.canvas.setAuthor(mission["credit"])
        document.canvas.bookmarkPage(f"mission{index}")
        document.canvas.addOutlineEntry(mission["title"], f"mission{index}")
        footer = build_footer(fonts, mission["command"], mission["credit"], width)
        height = document.height - 2 * _VERTICAL_MARGIN - footer.height - 4
        body = MissionPage(fonts, mission, width).fit_to_height(height)
        page_count = _draw_pages(document, body, footer, height)
        if page_count > 1:
            overflowing_titles.append(mission["title"])
        if include_handouts:
            # The command is omitted because players could reproduce the GM page with it.
            footer = build_footer(fonts, "", mission["credit"], width)
            _draw_pages(document, _build_handout(fonts, mission, width, height), footer, height)
    return MissionPdf(document.to_bytes(), document.page_count, tuple(overflowing_titles))
