"""Generate a floor plan in any style from a list of room names."""

import math
import re
from collections.abc import Sequence
from random import Random
from typing import Literal

from glitchpress.generators.floorplan.areas import AreaSpec
from glitchpress.generators.floorplan.layout import search_layouts
from glitchpress.generators.floorplan.topologies import AreaGraph
from glitchpress.generators.floorplan.underground import generate_underground_plan
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.floorplan import FloorPlan, PlanStyle

MAX_ROOM_COUNT = 30
_MAX_FURNITURE_KINDS = 2
_SQUARES_PER_ROOM = 62  # of a modern plan's bounding box

# The words in a room's name that select each kind of furniture.
_KEYWORDS = {
    "tombs": "crypt tomb sarcophagus coffin burial catacomb ossuary mausoleum",
    "graves": "grave graveyard cemetery",
    "shrine": "shrine temple chapel altar sanctum ritual",
    "throne": "throne",
    "statues": "statue statuary idol gallery",
    "well": "well cistern",
    "fountain": "fountain",
    "pond": "pond pool lake flooded spring",
    "creek": "stream river sewer",
    "chests": "treasure treasury hoard vault chest",
    "bookcases": "library study archive book scriptorium",
    "beds": "bedroom bedchamber barracks dormitory ward infirmary quarters",
    "cages": "cell prison jail cage kennel",
    "long-table": "dining feast banquet mess refectory boardroom",
    "tables": "cafe canteen tavern bar guardroom",
    "fireplace": "forge hearth smithy",
    "workbenches": "workshop laboratory lab",
    "racks": "armoury armory warehouse",
    "barrels": "cellar pantry larder brewery",
    "crates": "store storeroom storage stockroom",
    "mushrooms": "mushroom fungus fungi fungal",
    "rubble": "collapsed ruin ruined rubble",
    "pillars": "hall pillar column",
    "bushes": "garden overgrown",
}
_MODERN_KEYWORDS = {
    "kitchen": "kitchen galley",
    "desks": "office classroom",
    "counter": "reception shop lobby",
    "sofas": "lounge",
    "toilets": "toilet bathroom restroom",
    "servers": "server",
    "cars": "garage",
    "generator": "generator engine reactor",
    "boiler": "boiler",
}
_UNDERGROUND_KEYWORDS = {"cauldron": "kitchen cauldron"}
# For a room with no keyword: scenery that no description contradicts. None leaves it empty.
_DEFAULT_FURNITURE: dict[PlanStyle, tuple[str | None, ...]] = {
    "modern": ("cabinets", "chairs", "crates", "benches"),
    "dungeon": ("pillars", "pillars", "rubble", "rubble", "barrels", None),
    "cave": ("stalagmites", "stalagmites", "rubble"),
}
_SIZES: tuple[Literal["small", "medium", "large", "long"], ...] = (
    "small", "medium", "medium", "large", "long",
)  # fmt: skip
_LARGE_WORDS = frozenset({"hall", "great", "throne", "lake", "cavern", "temple", "warehouse"})
_OUTDOOR_WORDS = frozenset({"garden", "yard", "courtyard", "graveyard", "cemetery"})


def generate_plan_from_names(
    names: Sequence[str], seed: Seed, style: PlanStyle = "modern"
) -> FloorPlan:
    """Return a plan whose rooms are numbered in the order of `names`; room 1 has the entrance."""
    if not 1 <= len(names) <= MAX_ROOM_COUNT:
        raise ValueError(f"A floor plan takes 1 to {MAX_ROOM_COUNT} rooms, not {len(names)}.")
    if style not in _DEFAULT_FURNITURE:
        raise ValueError(f"style is {style!r}; expected one of {', '.join(_DEFAULT_FURNITURE)}.")
    rng = (seed / "plan").create_random()
    areas = [_describe_area(index, name, style, rng) for index, name in enumerate(names)]
    if style != "modern":
        return generate_underground_plan(areas, style, rng)
    height = max(12, round(math.sqrt(len(areas) * _SQUARES_PER_ROOM / 1.35)))
    graph = AreaGraph(None, areas, None, max_size=(round(height * 1.35), height))
    return search_layouts(lambda: graph, rng)[0]


def _describe_area(index: int, name: str, style: PlanStyle, rng: Random) -> AreaSpec:
    """Choose the size and furniture that the words of `name` suggest."""
    words = set(re.findall(r"[a-z]+", name.lower()))
    words |= {word.removesuffix("s") for word in words}
    keywords = _KEYWORDS | (_MODERN_KEYWORDS if style == "modern" else _UNDERGROUND_KEYWORDS)
    kinds = [kind for kind, text in keywords.items() if not words.isdisjoint(text.split())]
    default_kind, size = rng.choice(_DEFAULT_FURNITURE[style]), rng.choice(_SIZES)
    if not kinds and default_kind:
        kinds = [default_kind]
    return AreaSpec(
        id=str(index),
        name=name,
        size="large" if words & _LARGE_WORDS else size,
        is_outdoors=style == "modern" and bool(words & _OUTDOOR_WORDS),
        furniture=tuple(kinds[:_MAX_FURNITURE_KINDS]),
        zone="front" if index else "entrance",
    )
