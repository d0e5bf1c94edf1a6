"""Serialize missions as editable YAML, and read them back with errors at their lines."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from glitchpress.compiler.loading.readers.located import (
    LocatedDict,
    LocatedList,
    find_location,
    strip_locations,
)
from glitchpress.compiler.loading.readers.yaml_parser import parse_yaml
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.loading.validation.schema_validation import SchemaValidator, load_schema
from glitchpress.generators.haven.missions.model import Mission
from glitchpress.schemas.diagnostics import (
    ContentError,
    Diagnostic,
    SourceLocation,
    sort_diagnostics,
)
from glitchpress.schemas.floorplan import ROOM_SYMBOLS, FloorPlan

FORMAT_VERSION = 1
_HEADER = "# Edit anything here, then print it with: glitchpress mission --from THIS_FILE\n"


class _MissionDumper(yaml.SafeDumper):
    """Choose YAML styles that are easy to edit by hand."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = None
        if len(data) > 40 and " " in data:
            style = ">"  # a colon or quote typed into folded prose needs no escaping
        elif len(data) > 3 and set(data) <= set(ROOM_SYMBOLS):
            style = "'"  # the rows of a floor plan align if all are quoted
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        is_numeric = all(isinstance(item, int) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_numeric)

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style="x" in data)


_MissionDumper.add_representer(str, _MissionDumper.represent_str)
_MissionDumper.add_representer(list, _MissionDumper.represent_list)
_MissionDumper.add_representer(dict, _MissionDumper.represent_dict)


def format_missions(missions: list[Mission]) -> str:
    """Return the content of a saved mission file."""
    document = {"format": FORMAT_VERSION, "missions": missions}
    text = yaml.dump(document, Dumper=_MissionDumper, sort_keys=False, allow_unicode=True, width=90)
    return _HEADER + text


def _list_area_references(mission: Any) -> Iterator[tuple[Any, str, int]]:
    """Yield the mapping, key and area number of each reference to an area."""
    threats, location = mission["threats"], mission["location"]
    stages = mission.get("procedure", {}).get("stages", ())
    for occupant in (*threats["enemies"], mission["npc"], *stages):
        yield occupant, "area", occupant["area"]
    for mapping, key in (
        (threats, "hazard_area"),
        (threats, "mutation_area"),
        (location, "goal_area"),
    ):
        if key in mapping:
            yield mapping, key, mapping[key]
    for area in location["areas"]:
        for number in area.get("exits", ()):
            yield area, "exits", number


def _validate_areas(mission: Any, start: SourceLocation) -> Iterator[Diagnostic]:
    """Yield the errors in the area numbers of a schema-valid `mission`."""
    areas = mission["location"]["areas"]
    numbers = [area["number"] for area in areas]
    for index, area in enumerate(areas):
        if area["number"] in numbers[:index]:
            message = f"there is an area {area['number']} already. Give each a unique number."
            yield Diagnostic(find_location(area, ["number"], start), message)
    for mapping, key, number in _list_area_references(mission):
        if number not in numbers:
            message = f"there is no area {number}. Choose from: {', '.join(map(str, numbers))}."
            yield Diagnostic(find_location(mapping, [key], start), message)


def _validate_plan(location: Any, start: SourceLocation) -> Iterator[Diagnostic]:
    """Yield the errors in the floor plan, and each list of `exits` that disagrees with it."""
    try:
        plan = FloorPlan.from_data(location["plan"], find_location(location, ["plan"], start))
    except ContentError as error:
        yield from error.problems
        return
    for area in location["areas"]:
        plan_exits = list(plan.list_exits(area["number"]))
        if sorted(area.get("exits", plan_exits)) != plan_exits:
            message = (
                f"area {area['number']} has exits {list(area['exits'])}, but the plan's doors "
                f"lead to {plan_exits}. Change the plan's `doors`, or delete this `exits` line."
            )
            yield Diagnostic(find_location(area, ["exits"], start), message)


def _validate_mission(mission: Any, start: SourceLocation) -> Iterator[Diagnostic]:
    yield from list(_validate_areas(mission, start)) or _validate_plan(mission["location"], start)
    if "procedure" in mission and mission.get("scenario", "exploration") == "exploration":
        message = "an exploration has no 'procedure'. Delete it, or set another 'scenario'."
        yield Diagnostic(find_location(mission, ["procedure"], start), message)


def _extract_missions(document: Any) -> list[Mission]:
    """Return the missions of a valid `document`, with any omitted `exits` read from the plan."""
    missions: list[Mission] = strip_locations(document["missions"])
    for mission in missions:
        plan = FloorPlan.from_data(mission["location"]["plan"])
        for area in mission["location"]["areas"]:
            area.setdefault("exits", list(plan.list_exits(area["number"])))
    return missions


def _check_document(document: Any, start: SourceLocation, parse_errors: list[Diagnostic]) -> None:
    """Raise ContentError with `parse_errors` and the errors in `document`, if there are any."""
    schema_errors = SchemaValidator(load_schema("mission")).validate(document, start)
    diagnostics = [*parse_errors, *schema_errors]
    if not diagnostics:
        for mission in document["missions"]:
            diagnostics += _validate_mission(mission, start)
    if diagnostics:
        raise ContentError(*sort_diagnostics(diagnostics))


def _attach_locations(value: Any, location: SourceLocation) -> Any:
    """Return a copy of `value` in the located containers that SchemaValidator requires."""
    if isinstance(value, dict):
        mapping = LocatedDict(location)
        for key, item in value.items():
            mapping.set_item(key, _attach_locations(item, location), location)
        return mapping
    if isinstance(value, list):
        items = LocatedList(location)
        for item in value:
            items.append_item(_attach_locations(item, location), location)
        return items
    return value


def _wrap_missions(missions: Any, location: SourceLocation) -> LocatedDict:
    """Return the document of a saved file that holds the located list `missions`."""
    document = LocatedDict(location)
    document.set_item("format", FORMAT_VERSION, location)
    document.set_item("missions", missions, location)
    return document


def parse_missions(values: list[Any]) -> list[Mission]:
    """Return the JSON `values` as missions, or raise ContentError as for a saved file."""
    location = SourceLocation("<missions>")
    document = _wrap_missions(_attach_locations(values, location), location)
    _check_document(document, location, [])
    return _extract_missions(document)


def read_missions(path: Path) -> list[Mission]:
    """Return the missions saved in `path`, or raise ContentError."""
    start = SourceLocation(str(path))
    parse_errors: list[Diagnostic] = []
    document = parse_yaml(SourceReader().read_text(path), start, parse_errors)
    if isinstance(document, list) and all(
        isinstance(item, dict) and "hook" in item for item in document
    ):
        document = _wrap_missions(document, start)  # the output of `--json`
    if not isinstance(document, dict) or "missions" not in document:
        message = "this is not a saved mission. Make one with -o FILE.yaml."
        raise ContentError(Diagnostic(start, message))
    version = document.get("format")
    if isinstance(version, str) and re.fullmatch("[0-9]{1,9}", version):
        version = document["format"] = int(version)
    if isinstance(version, int) and version > FORMAT_VERSION:
        message = (
            f"this file has format {version}; this glitchpress reads {FORMAT_VERSION}. Upgrade it."
        )
        raise ContentError(Diagnostic(find_location(document, ["format"], start), message))
    _check_document(document, start, parse_errors)
    return _extract_missions(document)
