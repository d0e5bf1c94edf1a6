"""Build the maps of missions as files of their own: images, virtual-tabletop scenes and tiles."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from glitchpress.compiler.builders.base import Artifact
from glitchpress.compiler.games.protocol import MissionData
from glitchpress.compiler.games.registry import get_mission_generator
from glitchpress.compiler.html.svg import render_svg
from glitchpress.compiler.views.floorplans import build_floor_plan_drawing
from glitchpress.schemas.floorplan import FloorPlan
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.sheets.map_exports import export_map, render_battle_map


def _list_plans(
    library: Library, missions: Sequence[MissionData], path: Path
) -> Iterator[tuple[Path, str, FloorPlan]]:
    """Yield each mission's output path, title and plan. A batch numbers the stem of `path`."""
    generator = get_mission_generator(library)
    for number, mission in enumerate(missions, 1):
        map_path = path.with_stem(f"{path.stem}-{number}") if len(missions) > 1 else path
        yield map_path, mission["title"], generator.parse_floor_plan(mission)


def build_keyed_maps(
    library: Library, missions: Sequence[MissionData], path: Path
) -> list[Artifact]:
    """Return the GM's map of each mission as SVG."""
    return [
        Artifact(
            map_path,
            render_svg(build_floor_plan_drawing(plan), library.theme).encode(),
            f"{title}, the GM's map",
        )
        for map_path, title, plan in _list_plans(library, missions, path)
    ]


def build_player_maps(
    library: Library, missions: Sequence[MissionData], path: Path
) -> list[Artifact]:
    """Return the players' map of each mission, in the format that the suffix of `path` selects."""
    return [
        Artifact(
            map_path,
            export_map(plan, path.suffix.lower(), library.theme),
            f"{title}, the players' map",
        )
        for map_path, title, plan in _list_plans(library, missions, path)
    ]


def build_battle_maps(
    library: Library, missions: Sequence[MissionData], path: Path, paper: str
) -> list[Artifact]:
    """Return a PDF for each mission, with the players' map in tiles at one inch a square."""
    return [
        Artifact(
            map_path,
            render_battle_map(plan, library.theme, paper, title),
            f"{title}, battle map",
            "Print at actual size.",
        )
        for map_path, title, plan in _list_plans(library, missions, path)
    ]
