"""Read situations from both of their sources: a location's list, and `situation` records."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from glitchpress.generators.haven.missions.placeholders import find_area_references
from glitchpress.schemas.library import FieldPath, Library, Record
from glitchpress.schemas.text import slugify
lazy from glitchpress.generators.floorplan import Topology

# An item of one of a location's lists, such as a situation or a hazard.
type Entry = Mapping[str, Any]

# The fields that each scenario requires, and that no other scenario allows.
SCENARIO_FIELDS: Mapping[str, tuple[str, ...]] = {
    "exploration": (),
    "siege": ("defences", "waves"),
    "chase": ("legs",),
    "escort": ("charge", "stops"),
    "investigation": ("clues", "answer"),
}
_STAGE_FIELDS = ("defences", "waves", "legs", "stops", "clues")


@dataclass(frozen=True)
class Situation:
    """Hold one story and its location. `source` and `path` locate its fields for diagnostics."""

    location: Record
    title: str
    fields: Entry
    source: Record
    path: FieldPath = ()

    def __getitem__(self, key: str) -> Any:
        return self.fields[key]

    def get(self, key: str, default: Any = None) -> Any:
        """Return the value of field `key`, or `default`."""
        return self.fields.get(key, default)

    @cached_property
    def id(self) -> str:
        return f"{self.location.id}/{slugify(self.title)}"

    @property
    def scenario(self) -> Topology:
        """Return the scenario, which is also the topology of its map."""
        scenario: Topology = self.fields.get("scenario", "exploration")
        return scenario

    def list_stage_areas(self) -> list[str]:
        """Return the area of each defence, wave, leg, stop and clue."""
        return [stage["area"] for field in _STAGE_FIELDS for stage in self.get(field, ())]

    def list_referenced_areas(self) -> list[str]:
        """Return the id of each area that an `{area:ID}` placeholder names."""
        return find_area_references(*(text for _, text in walk_strings(dict(self.fields))))

    def list_required_areas(self) -> list[str]:
        """Return the ids of the entrance and of every area that the story needs."""
        area_ids = [get_entrance_area(self.location), self["goal"], self["npc"]["area"]]
        area_ids += self.list_stage_areas() + self.list_referenced_areas()
        if document := self.get("document"):
            area_ids.append(document["area"])
        return list(dict.fromkeys(area_ids))


def walk_strings(value: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, str]]:
    """Yield every string in `value` with its path."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list):
        items = value.items() if isinstance(value, dict) else enumerate(value)
        for key, item in items:
            yield from walk_strings(item, (*path, key))


def get_entrance_area(location: Record) -> str:
    """Return the id of the area with `zone: entrance`."""
    return next(str(area["id"]) for area in location["areas"] if area["zone"] == "entrance")


def list_habitat_enemies(library: Library, location: Record) -> list[Record]:
    """Return the enemies below boss rank that share a habitat with `location` or have none."""
    habitats = set(location["habitats"])
    return [
        enemy
        for enemy in library.records("enemy")
        if enemy["rank"] != "boss"
        and "damage" in enemy.fields
        and not habitats.isdisjoint(enemy.get("habitats", habitats))
    ]


def list_situations(library: Library) -> list[Situation]:
    """Return every situation in `library`."""
    situations = [
        Situation(location, fields["title"], fields, location, ("situations", index))
        for location in library.records("location")
        for index, fields in enumerate(location.get("situations", ()))
    ]
    for record in library.records("situation"):
        location = library.record("location", record["location"])
        situations.append(Situation(location, record.name, record.fields, record))
    return situations
