"""Define a mission's selected content, before its map, enemies and text are generated."""

from collections.abc import Mapping
from typing import NamedTuple

from glitchpress.generators.haven.missions.placeholders import find_fixed_props
from glitchpress.generators.haven.missions.situations import Entry, Situation, get_entrance_area
from glitchpress.generators.names import Person
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.library import Record

_MAX_SPARSE_DENSITY = 1  # an area below this has no NPC, hazard or stage


class MissionOutline(NamedTuple):
    """Hold the content selected for one mission, and assign it to areas."""

    seed: Seed
    number: int  # its 1-based position in the batch
    situation: Situation
    foe_id: str
    twist: Record
    hazard: Entry
    area_ids: tuple[str, ...]  # by ascending base density, with the goal last
    # A density scores the amount of text in an area's key entry. Rerolls leave these unchanged.
    base_densities: Mapping[str, float]
    is_locked: bool
    friend: Person
    npc: Person

    @property
    def location(self) -> Record:
        return self.situation.location

    def get_area(self, area_id: str) -> Entry:
        """Return the location's entry for `area_id`."""
        areas: list[Entry] = self.location["areas"]
        return next(area for area in areas if area["id"] == area_id)

    @property
    def goal_area(self) -> str:
        return self.area_ids[-1]

    @property
    def non_goal_areas(self) -> tuple[str, ...]:
        return self.area_ids[:-1]

    @property
    def inner_areas(self) -> list[str]:
        """Return the areas other than the entrance and the goal."""
        entrance = get_entrance_area(self.location)
        return [area_id for area_id in self.non_goal_areas if area_id != entrance]

    @property
    def npc_area(self) -> str:
        return str(self.situation["npc"]["area"])

    @property
    def key_area(self) -> str:
        return self.inner_areas[0]

    @property
    def hazard_area(self) -> str:
        preferred_area: str = self.hazard["area"]
        return preferred_area if preferred_area in self.non_goal_areas else self.inner_areas[-1]

    @property
    def mutation_area(self) -> str | None:
        """Return the mutation's area. A scenario with stages needs two sparse areas for one."""
        sparse_areas = [
            area_id
            for area_id in self.non_goal_areas
            if self.base_densities[area_id] < _MAX_SPARSE_DENSITY
        ]
        if self.situation.scenario != "exploration" and len(sparse_areas) < 2:
            return None
        seed = self.seed / "mutation" / "area"
        entrance = get_entrance_area(self.location)

        def score_area(area_id: str) -> float:
            # Without this penalty the entrance, usually the least dense area, would dominate.
            penalty = 0.5 if area_id == entrance else 0
            jitter = 1.5 * (seed / area_id).draw_fraction()
            return self._compute_density_with_key(area_id) + penalty + jitter

        return min(self.non_goal_areas, key=score_area)

    def _compute_density_with_key(self, area_id: str) -> float:
        has_key = self.is_locked and area_id == self.key_area
        return self.base_densities[area_id] + (1 if has_key else 0)

    def compute_density(self, area_id: str) -> float:
        """Return the density of an area, including the key and the mutation."""
        has_mutation = area_id == self.mutation_area
        return self._compute_density_with_key(area_id) + (1.5 if has_mutation else 0)


def list_twist_props(location: Record, twist: Record) -> list[Entry]:
    """Return the fixed props of `location` that `twist` refers to."""
    return [location["props"][name] for name in find_fixed_props(twist["text"])]
