"""Validate the structure of situations: their scenario's fields, their areas and their titles."""

from collections.abc import Iterator

from glitchpress.generators.haven.missions.situations import (
    SCENARIO_FIELDS,
    Situation,
    get_entrance_area,
    list_situations,
)
from glitchpress.schemas.library import FieldPath, Library
from glitchpress.schemas.validator import FieldError

MAX_REQUIRED_AREAS = 6  # the hazard and the twist's prop may each add an area

type _Violation = tuple[FieldPath, str]


def _check_fields(situation: Situation) -> Iterator[_Violation]:
    for scenario, fields in SCENARIO_FIELDS.items():
        for field in fields:
            if scenario == situation.scenario and field not in situation.fields:
                yield ("scenario",), f"scenario '{scenario}' requires the field '{field}'."
            elif scenario != situation.scenario and field in situation.fields:
                yield (field,), f"'{field}' requires 'scenario: {scenario}'."
    if "then" in situation.fields and "choice" in situation.fields:
        yield ("choice",), "a climax has either 'then' or 'choice'. Remove one."
    elif not situation.path and not (situation.get("then") or situation.get("choice")):
        yield ("how",), "a climax needs a second step. Add 'then' or 'choice'."


def _check_areas(situation: Situation) -> Iterator[_Violation]:
    goal = situation["goal"]
    if goal in (get_entrance_area(situation.location), situation["npc"]["area"]):
        yield ("goal",), f"the goal '{goal}' cannot be the entrance or the NPC's area."
    area_count = len(situation.list_required_areas())
    if area_count > MAX_REQUIRED_AREAS:
        message = (
            f"a situation may use at most {MAX_REQUIRED_AREAS} areas, including the entrance, "
            f"but this one uses {area_count}."
        )
        yield (), message
    for field in ("waves", "legs", "stops", "clues"):
        area_ids = [stage["area"] for stage in situation.get(field, ())]
        for index, area_id in enumerate(area_ids):
            if area_id == goal or area_id in area_ids[:index]:
                message = f"each of the {field} needs its own area, other than the goal '{goal}'."
                yield (field, index, "area"), message


def validate_situations(library: Library) -> Iterator[FieldError]:
    """Yield the errors in situations. Every location must have exactly one entrance."""
    seen_ids = set()
    for situation in list_situations(library):
        violations = [*_check_fields(situation), *_check_areas(situation)]
        if situation.id in seen_ids:
            message = f"duplicate title '{situation.title}' in {situation.location.name}."
            violations.append(((), f"{message} Each situation needs a unique title."))
        seen_ids.add(situation.id)
        for path, message in violations:
            yield FieldError(situation.source, (*situation.path, *path), message)
