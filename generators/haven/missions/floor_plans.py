"""Request a mission's floor plan, and mark on it what the key describes."""

from collections.abc import Iterator, Mapping
from string import ascii_uppercase
from typing import Any

from glitchpress.generators.floorplan import AreaSpec, MarkerSpec, generate_floor_plan
from glitchpress.generators.haven.missions.model import Mission, MissionOptions
from glitchpress.generators.haven.missions.outline import MissionOutline
from glitchpress.schemas.floorplan import FloorPlan


def create_area_spec(area: Mapping[str, Any]) -> AreaSpec:
    """Convert an item of a location's `areas` to the input of `generate_floor_plan`."""
    return AreaSpec(
        area["id"],
        area["name"],
        area["size"],
        area.get("outdoors", False),
        tuple(area["furniture"]),
        area["zone"],
        tuple(area.get("beside", ())),
        level=area.get("level", 0),
        is_windowless=area.get("windowless", False),
    )


def build_floor_plan(
    outline: MissionOutline, options: MissionOptions
) -> tuple[FloorPlan, dict[str, int]]:
    """Return the floor plan and the number of each area in it."""
    area_specs = [
        create_area_spec(area)
        for area in outline.location["areas"]
        if area["id"] in outline.area_ids
    ]
    return generate_floor_plan(
        area_specs,
        outline.goal_area,
        outline.seed / "map" / options.count_rerolls("map"),
        locked=outline.is_locked,
        corruption=options.corruption,
        topology=outline.situation.scenario,
    )


def list_markers(mission: Mission) -> Iterator[MarkerSpec]:
    """Yield a marker for the goal, the NPC, the hazard, each area with enemies and each clue."""
    threats = mission["threats"]
    yield MarkerSpec("goal", mission["location"]["goal_area"])
    yield MarkerSpec("npc", mission["npc"]["area"])
    yield MarkerSpec("hazard", threats["hazard_area"])
    for area in sorted({enemy["area"] for enemy in threats["enemies"]}):
        yield MarkerSpec("enemy", area)
    stages = mission["procedure"]["stages"] if "procedure" in mission else []
    clues = (stage for stage in stages if stage["kind"] == "clue")
    for letter, clue in zip(ascii_uppercase, clues, strict=False):
        yield MarkerSpec("clue", clue["area"], letter)
