"""Implement MissionGenerator for Glitch Haven."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, cast

from glitchpress.compiler.games.protocol import MissionData, MissionSettings, RenderedMissions
from glitchpress.generators.haven.missions import model
from glitchpress.schemas.diagnostics import RequestError, SourceLocation
from glitchpress.schemas.library import Library
from glitchpress.schemas.theme import Theme
lazy from glitchpress.compiler.cards.deck import Deck
lazy from glitchpress.compiler.games.haven import saved_missions
lazy from glitchpress.compiler.games.haven.mission.cards import build_drop_deck, build_mission_deck
lazy from glitchpress.compiler.games.haven.mission.markdown import render_markdown
lazy from glitchpress.compiler.games.haven.mission.pdf import render_mission_pdf
lazy from glitchpress.generators.haven.missions.assembly import (
    check_mission_content,
    generate_missions,
)
lazy from glitchpress.generators.haven.missions.situations import list_situations
lazy from glitchpress.schemas.floorplan import FloorPlan


def _cast_missions(missions: Iterable[MissionData]) -> Iterable[model.Mission]:
    """Narrow the type of `missions`, which this game generated or validated."""
    return cast(Iterable[model.Mission], missions)


class HavenMissionGenerator:
    """Generate, save, load and render one-page missions."""

    settings = MissionSettings(
        defaults=asdict(model.MissionOptions(seed="")),
        max_mission_count=model.MAX_MISSIONS,
        max_player_count=model.MAX_PLAYERS,
        scenarios=model.SCENARIOS,
        objectives=model.OBJECTIVES,
        reroll_parts=model.REROLL_PARTS,
        reroll_aliases=tuple(model.REROLL_ALIASES),
        any_boss=model.ANY_BOSS,
    )

    def generate_missions(
        self, library: Library, parameters: Mapping[str, Any], first_number: int
    ) -> Iterator[MissionData]:
        """Yield missions from `first_number` on, without end and with an empty `command`."""
        options = model.MissionOptions(**parameters)
        check_mission_content(library)
        max_corruption = library.get_rule_value("corruption-max")
        if "corruption" in parameters and options.corruption > max_corruption:
            raise RequestError(
                f"Option 'corruption' must be from 0 to {max_corruption}, not {options.corruption}."
            )
        return generate_missions(library, options, first_number)

    def read_missions(self, path: Path) -> Sequence[MissionData]:
        """Return the missions saved in `path`, or raise ContentError."""
        return saved_missions.read_missions(path)

    def parse_missions(self, values: list[Any]) -> Sequence[MissionData]:
        """Return the JSON `values` as missions, or raise ContentError as for a saved file."""
        return saved_missions.parse_missions(values)

    def format_yaml(self, missions: Sequence[MissionData]) -> str:
        """Return the text that `read_missions` reads."""
        return saved_missions.format_missions(list(_cast_missions(missions)))

    def format_markdown(
        self, missions: Sequence[MissionData], map_file_names: Sequence[str]
    ) -> str:
        """Return `missions` as one Markdown document, each with a link to its map."""
        return "\n".join(
            map(render_markdown, _cast_missions(missions), map_file_names, strict=True)
        )

    def parse_floor_plan(self, mission: MissionData) -> FloorPlan:
        """Return the map of `mission`."""
        return FloorPlan.from_data(mission["location"]["plan"])

    def find_source(self, library: Library, mission: MissionData) -> SourceLocation | None:
        """Return the location of the record with the story of `mission`, if `library` has it."""
        situation_id = mission.get("ids", {}).get("situation")
        sources = (item.source for item in list_situations(library) if item.id == situation_id)
        return next((record.source_location for record in sources), None)

    def render_pdf(
        self,
        theme: Theme,
        missions: Iterable[MissionData],
        paper: str,
        title: str,
        include_handouts: bool,
    ) -> RenderedMissions:
        """Render each mission, followed by the players' page if `include_handouts` is set."""
        return render_mission_pdf(_cast_missions(missions), theme, paper, title, include_handouts)

    def build_deck(self, library: Library, kind: str, path: Path, copies: int) -> Deck:
        """Return the enemy or drop cards for the missions saved in `path`."""
        deck_builders = {"enemy": build_mission_deck, "drop": build_drop_deck}
        kind_id = library.find_kind(kind).id
        if kind_id not in deck_builders:
            raise RequestError(
                "A mission holds enemies and drops only. Use: glitchpress cards enemy --mission"
            )
        return deck_builders[kind_id](library, saved_missions.read_missions(path), path, copies)
