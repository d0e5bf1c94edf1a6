"""Build the rows of sections above and below the location. Each row is read left to right."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from glitchpress.compiler.canvas.flowables import Flowable, HBox, VBox
from glitchpress.compiler.games.haven.mission import entries, view, widgets
from glitchpress.compiler.games.haven.mission.columns import GUTTER
from glitchpress.compiler.games.haven.mission.entries import Paragraph
from glitchpress.compiler.games.haven.mission.typesetter import Typesetter
from glitchpress.compiler.views.spans import Span, parse_spans
from glitchpress.generators.haven.missions.model import Mission

_MIN_CELL_WEIGHT_RATIO = 0.45  # of the heaviest cell in the row
# These convert height to the number of characters that occupy it.
_HEADING_WEIGHT = 80
_LINE_BREAK_WEIGHT = 18
_CLOCK_TRACK_WEIGHT = 50


class _Cell(NamedTuple):
    """Hold the builder of one cell of a row, and the amount of text that sets its width."""

    weight: int
    build: Callable[[float], Flowable]  # from a width


def _weigh_lines(*lines: str) -> int:
    return sum(len(line) + _LINE_BREAK_WEIGHT for line in lines)


def _build_row(cells: Sequence[_Cell], width: float) -> HBox:
    """Share `width` among `cells` by weight, so that their heights are similar."""
    min_weight = _MIN_CELL_WEIGHT_RATIO * max(cell.weight for cell in cells)
    weights = [max(min_weight, cell.weight) for cell in cells]
    unit_width = (width - GUTTER * (len(cells) - 1)) / sum(weights)
    widths = [weight * unit_width for weight in weights]
    offsets = accumulate((cell_width + GUTTER for cell_width in widths[:-1]), initial=0.0)
    contents = (cell.build(cell_width) for cell, cell_width in zip(cells, widths, strict=True))
    return HBox(zip(offsets, contents, strict=True))


def _build_hook(typesetter: Typesetter, mission: Mission, width: float) -> VBox:
    hook = typesetter.build_paragraph(Paragraph("read-aloud", mission["hook"]), width)
    return typesetter.build_section("Hook", width, hook)


def _build_objective(typesetter: Typesetter, mission: Mission, width: float) -> VBox:
    spans = tuple(span._replace(bold=True) for span in parse_spans(mission["objective"]))
    paragraphs = entries.list_objective_paragraphs(mission)
    climax = (typesetter.build_paragraph(paragraph, width) for paragraph in paragraphs)
    objective = typesetter.build_text("", width, spans)
    return typesetter.build_section("Objective", width, objective, *climax)


def build_opening_row(typesetter: Typesetter, mission: Mission, width: float) -> HBox:
    """Return the hook beside the objective."""
    climax = (paragraph.text for paragraph in entries.list_objective_paragraphs(mission))
    objective_weight = _weigh_lines(mission["objective"], *climax)
    cells = (
        _Cell(_weigh_lines(mission["hook"]), partial(_build_hook, typesetter, mission)),
        _Cell(objective_weight, partial(_build_objective, typesetter, mission)),
    )
    return _build_row(cells, width)


def build_closing_row(typesetter: Typesetter, mission: Mission, width: float) -> HBox:
    """Return the threats above the twist, then the clock and the reward."""
    threat_lines, twist = view.list_threat_lines(mission), mission["twist"]
    clock_lines = view.list_clock_lines(mission)
    reward_lines = view.list_reward_lines(mission["reward"])

    def build_section(title: str, lines: Sequence[str], width: float) -> VBox:
        return typesetter.build_section(title, width, typesetter.build_lines(lines, width))

    def build_threats_and_twist(width: float) -> VBox:
        sections = (
            build_section("Threats", threat_lines, width),
            build_section("Glitch twist", [twist], width),
        )
        return VBox(sections, typesetter.typography.item_gap)

    def build_clock(width: float) -> VBox:
        track = widgets.ClockTrack(mission["clock"], width)
        text = typesetter.build_lines(clock_lines, width)
        return typesetter.build_section("Clock", width, track, text)

    cells = (
        _Cell(_weigh_lines(*threat_lines, twist) + _HEADING_WEIGHT, build_threats_and_twist),
        _Cell(_weigh_lines(*clock_lines) + _CLOCK_TRACK_WEIGHT, build_clock),
        _Cell(_weigh_lines(*reward_lines), partial(build_section, "Reward", reward_lines)),
    )
    return _build_row(cells, width)


def build_summary(typesetter: Typesetter, mission: Mission, width: float) -> Flowable:
    """Return the shaded summary, with any lines from the campaign's story."""
    text = "\n".join(filter(None, (mission.get("summary"), *mission.get("story", ()))))
    return typesetter.build_paragraph(Paragraph("secret", text), width) if text else VBox(())


def build_rules(typesetter: Typesetter, mission: Mission, width: float) -> Flowable:
    """Return the rules that the page refers to, and the notes on marks, as one paragraph."""
    notes = Span(" ".join(mission["notes"]), italic=True)
    return typesetter.build_reference(mission["rules"], notes, width)
