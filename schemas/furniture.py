"""Define the kinds of furniture that a floor plan can hold."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

type Arrangement = Literal[
    "across", "head", "centre", "aisles", "ranks", "islands", "walls", "strewn"
]


class FurnitureType(NamedTuple):
    """Describe how a kind of furniture is arranged, and its size in squares from the front."""

    arrangement: Arrangement
    width: int
    depth: int


def _define_furniture(
    arrangement: Arrangement, width: int, depth: int, names: str
) -> dict[str, FurnitureType]:
    return dict.fromkeys(names.split(), FurnitureType(arrangement, width, depth))


FURNITURE_TYPES: Mapping[str, FurnitureType] = {
    **_define_furniture("across", 1, 2, "tracks road creek"),
    **_define_furniture("across", 1, 1, "turnstiles"),
    **_define_furniture("across", 2, 2, "booths"),
    **_define_furniture("centre", 3, 1, "conveyor"),
    **_define_furniture("head", 3, 2, "counter stage"),
    **_define_furniture("head", 3, 1, "altar screen"),
    **_define_furniture("head", 2, 2, "desk stairs shed"),
    **_define_furniture("head", 2, 1, "lift skip"),
    **_define_furniture("centre", 3, 2, "pool pond long-table"),
    **_define_furniture("centre", 2, 2, "fountain shrine generator mast swings"),
    **_define_furniture("aisles", 1, 1, "shelves racks freezers servers plants plots"),
    **_define_furniture("ranks", 1, 1, "pews seats graves"),
    **_define_furniture("islands", 2, 2, "desks cubicles tables checkouts tanks"),
    **_define_furniture("islands", 1, 2, "pool-tables"),
    **_define_furniture("islands", 1, 1, "pillars"),
    **_define_furniture("walls", 1, 3, "buses"),
    **_define_furniture("walls", 2, 2, "beds"),
    **_define_furniture("walls", 1, 2, "cars treadmills"),
    **_define_furniture("walls", 2, 1, "sofas benches workbenches kitchen"),
    **_define_furniture("walls", 1, 1, "bookcases cabinets lockers chairs washers machines arcade"),
    **_define_furniture("walls", 1, 1, "toilets sinks showers cages pipes bins trolleys"),
    **_define_furniture("strewn", 2, 2, "trees wrecks boats"),
    **_define_furniture("strewn", 1, 1, "crates pallets barrels bushes reeds rubble"),
    **_define_furniture("head", 1, 1, "bus-stop"),
    **_define_furniture("head", 2, 1, "photo-booth bath fireplace noticeboard"),
    **_define_furniture("head", 2, 2, "kiosk boiler flume throne"),
    **_define_furniture("head", 3, 1, "organ goalposts flood-gate"),
    **_define_furniture("head", 3, 2, "lorry"),
    **_define_furniture("centre", 1, 1, "scarecrow"),
    **_define_furniture("centre", 2, 2, "bells operating-table crane crusher well cauldron"),
    **_define_furniture("centre", 3, 1, "train"),
    **_define_furniture("centre", 3, 2, "weighbridge"),
    **_define_furniture("aisles", 1, 1, "partitions washing-line"),
    **_define_furniture("islands", 1, 1, "display-cases statues"),
    **_define_furniture("islands", 1, 2, "tombs"),
    **_define_furniture("walls", 1, 1, "show-doors stalls claw-machines levers chests"),
    **_define_furniture("walls", 2, 2, "compost"),
    **_define_furniture("strewn", 1, 1, "tyres sacks stalagmites mushrooms"),
}
PASSABLE_FURNITURE = frozenset({"tracks", "road", "creek", "turnstiles", "booths", "reeds"})
