"""Build the band across a mission page that holds its scenario's procedure."""

from collections.abc import Callable, Mapping
from itertools import batched

from glitchpress.compiler.canvas.flowables import CheckboxGrid, Flowable, HBox, VBox
from glitchpress.compiler.games.haven.mission.columns import BADGE_SIZE, GUTTER
from glitchpress.compiler.games.haven.mission.entries import Paragraph, list_stages
from glitchpress.compiler.games.haven.mission.typesetter import AreaBadge, Arrowhead, Typesetter
from glitchpress.compiler.views.spans import Span
from glitchpress.generators.haven.missions.model import Mission

_BADGE_GAP = 3
_ARROW_WIDTH = 8
_CHECKBOX_SIZE = 9
_CHARGE_TRACK_WIDTH = 98  # ten checkboxes
_MAX_ROUTE_LENGTH = 8
_MAX_CLUE_COLUMN_COUNT = 4


def _build_chase_band(typesetter: Typesetter, mission: Mission, width: float) -> VBox:
    """Draw the route as a track, with a box to tick for each leg."""
    leg_areas = [leg["area"] for _, leg in list_stages(mission, "leg")]
    cells: list[tuple[float, Flowable]] = []
    x = 0.0
    for area in mission["location"]["areas"][:_MAX_ROUTE_LENGTH]:
        if cells:
            cells.append((x, Arrowhead(BADGE_SIZE)))
            x += _ARROW_WIDTH
        cells.append((x, AreaBadge(area["number"], BADGE_SIZE)))
        x += BADGE_SIZE + _BADGE_GAP
        if area["number"] in leg_areas:
            cells.append((x, CheckboxGrid(1, width, _CHECKBOX_SIZE)))
            x += _CHECKBOX_SIZE + _BADGE_GAP
    x += GUTTER
    cells.append((x, typesetter.build_text(mission["procedure"]["rule"], width - x)))
    return typesetter.build_section(
        "Chase", width, HBox(cells, 0.5), subtitle=f"lead {len(leg_areas)}"
    )


def _build_escort_band(typesetter: Typesetter, mission: Mission, width: float) -> VBox:
    """Put the charge's HP boxes beside its description and the rule."""
    procedure = mission["procedure"]
    content: Flowable
    if charge := procedure.get("charge"):
        indent = _CHARGE_TRACK_WIDTH + GUTTER
        heading = (Span(f"{charge['name']}, {charge['hp']} HP. ", bold=True),)
        text = typesetter.build_text(
            f"{charge['text']} {procedure['rule']}", width - indent, heading
        )
        hp_boxes = CheckboxGrid(charge["hp"], _CHARGE_TRACK_WIDTH, _CHECKBOX_SIZE)
        content = HBox([(0, hp_boxes), (indent, text)], 0.5)
    else:
        content = typesetter.build_text(procedure["rule"], width)
    return typesetter.build_section("The charge", width, content)


def _build_investigation_band(typesetter: Typesetter, mission: Mission, width: float) -> VBox:
    """Put what each clue proves side by side, above the answer."""
    procedure, clues = mission["procedure"], list_stages(mission, "clue")
    column_count = min(max(1, len(clues)), _MAX_CLUE_COLUMN_COUNT)
    column_width = (width + GUTTER) / column_count - GUTTER
    indent = BADGE_SIZE + _BADGE_GAP
    cells = []
    for label, clue in clues:
        text = typesetter.build_text(f"**{label}:** {clue.get('shows', '')}", column_width - indent)
        cells.append(HBox([(0, AreaBadge(clue["area"], BADGE_SIZE)), (indent, text)]))
    rows: list[Flowable] = [
        HBox.from_columns(row, column_width, GUTTER)
        for row in batched(cells, column_count, strict=False)
    ]
    if answer := procedure.get("answer"):
        rows.append(typesetter.build_paragraph(Paragraph("secret", f"**Answer:** {answer}"), width))
    rows.append(typesetter.build_text(procedure["rule"], width))
    return typesetter.build_section("What the clues show", width, *rows)


_BAND_BUILDERS: Mapping[str, Callable[[Typesetter, Mission, float], VBox]] = {
    "chase": _build_chase_band,
    "escort": _build_escort_band,
    "investigation": _build_investigation_band,
}


def build_scenario_band(typesetter: Typesetter, mission: Mission, width: float) -> VBox:
    """Return the band of `mission`. It is empty in an exploration, and in a siege."""
    if "procedure" not in mission or mission["scenario"] not in _BAND_BUILDERS:
        return VBox(())
    return _BAND_BUILDERS[mission["scenario"]](typesetter, mission, width)
