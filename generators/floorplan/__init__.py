"""Generate floor plans of buildings, dungeons and caves, for any game."""

from glitchpress.generators.floorplan.areas import AreaSpec
from glitchpress.generators.floorplan.layout import generate_floor_plan
from glitchpress.generators.floorplan.markers import MarkerSpec, add_markers
from glitchpress.generators.floorplan.topologies import Topology
lazy from glitchpress.generators.floorplan.named_rooms import (
    MAX_ROOM_COUNT,
    generate_plan_from_names,
)

__all__ = [
    "MAX_ROOM_COUNT",
    "AreaSpec",
    "MarkerSpec",
    "Topology",
    "add_markers",
    "generate_floor_plan",
    "generate_plan_from_names",
]
