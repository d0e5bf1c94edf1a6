"""Build the map key: each area's read-aloud text, GM text, solutions and secrets."""

from collections.abc import Iterator

from glitchpress.generators.haven.missions.casting import MissionCast
from glitchpress.generators.haven.missions.grammar import split_read_aloud
from glitchpress.generators.haven.missions.model import Area
from glitchpress.generators.haven.missions.outline import list_twist_props
from glitchpress.generators.haven.missions.situations import Entry
from glitchpress.schemas.floorplan import FloorPlan


def _list_detailed_areas(cast: MissionCast) -> set[str]:
    """Return the areas whose whole text is printed. The others have enough to run already."""
    outline, situation = cast.outline, cast.outline.situation
    occupied = {outline.npc_area, outline.hazard_area, outline.mutation_area}
    occupied.update(situation.list_stage_areas(), (group.area_id for group in cast.groups))
    unoccupied = [area_id for area_id in outline.non_goal_areas if area_id not in occupied]
    return {*unoccupied, *situation.list_referenced_areas()}


def _describe_area(cast: MissionCast, area_id: str, is_detailed: bool) -> tuple[str, list[str]]:
    """Return the area's read-aloud text, and the lines for the GM."""
    outline, situation = cast.outline, cast.outline.situation
    has_waves = situation.scenario == "siege"  # the waves then introduce every enemy
    if area_id == outline.goal_area and not has_waves:
        scene = cast.render_for_group(situation["scene"], cast.groups[0])
        read_aloud, detail = split_read_aloud(scene)
    else:
        text = cast.context.render_sentence(outline.get_area(area_id)["text"])
        read_aloud, detail = split_read_aloud(text, max_sentence_count=1)
        if read_aloud and not is_detailed:
            detail = ""
    lines = [detail]
    for group in cast.groups[1:]:
        if group.area_id == area_id and not has_waves:
            lines.append(cast.render_for_group(group.candidate.templates["doing"], group))
    return read_aloud, lines


def _generate_secrets(cast: MissionCast, find: Entry) -> Iterator[tuple[str, str]]:
    """Yield an area id and a line for the twist's prop, the key, the find and the document."""
    outline, context = cast.outline, cast.context
    for prop in list_twist_props(outline.location, outline.twist):
        yield prop["area"], f"**Twist:** {context.render_phrase(prop['name'])}."
    if outline.is_locked:
        yield (
            outline.key_area,
            f"**Key:** {context.render_sentence(outline.location['lock']['key'])}",
        )
    yield find["area"], f"**Search:** {context.render_phrase(find['text'])}"
    if document := outline.situation.get("document"):
        yield document["area"], f"**Handout:** {context.render_phrase(document['title'])}."


def build_map_key(cast: MissionCast, plan: FloorPlan, find: Entry) -> list[Area]:
    """Return the entries of the map key, sorted by area number."""
    outline, context = cast.outline, cast.context
    detailed_areas = _list_detailed_areas(cast)
    areas: dict[str, Area] = {}
    for area_id, number in sorted(cast.area_numbers.items(), key=lambda item: item[1]):
        read_aloud, lines = _describe_area(cast, area_id, area_id in detailed_areas)
        areas[area_id] = {
            "number": number,
            "name": context.render_phrase(outline.get_area(area_id)["name"]),
            "read_aloud": read_aloud,
            "text": "\n".join(filter(None, lines)),
            "exits": list(plan.list_exits(number)),
        }
    if outline.is_locked:
        door_text = context.render_sentence(outline.location["lock"]["door"])
        areas[outline.goal_area]["lock"] = door_text
    for area_id, line in _generate_secrets(cast, find):
        areas[area_id].setdefault("secrets", []).append(line)
    return list(areas.values())
