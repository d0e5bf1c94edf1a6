"""Build the procedure of a siege, chase, escort or investigation."""

from glitchpress.generators.haven.missions.casting import MissionCast
from glitchpress.generators.haven.missions.grammar import capitalize_first_letter
from glitchpress.generators.haven.missions.model import Procedure, Stage

_KIND_BY_FIELD = {"defences": "defence", "legs": "leg", "stops": "stop", "clues": "clue"}


def _list_area_stages(cast: MissionCast) -> list[Stage]:
    """Return the stages that are met by entering an area, sorted by area number."""
    stages = []
    for field, kind in _KIND_BY_FIELD.items():
        for templates in cast.outline.situation.get(field, ()):
            text = cast.context.render_sentence(templates["text"])
            stage = Stage(kind=kind, area=cast.area_numbers[templates["area"]], text=text)
            if "shows" in templates:
                stage["shows"] = cast.context.render_sentence(templates["shows"])
            stages.append(stage)
    return sorted(stages, key=lambda stage: stage["area"])


def _list_waves(cast: MissionCast, ally_template: str) -> list[Stage]:
    """Return the side group's attack, the assault that is not a fight, and the foe's scene."""
    outline = cast.outline
    foe, *allies, side_group = cast.groups
    first_wave, second_wave = outline.situation["waves"]
    scene = [cast.render_for_group(outline.situation["scene"], foe)]
    for ally in allies:
        template = ally.candidate.templates["doing"] if ally.is_great_boss else ally_template
        scene.append(cast.render_for_group(template, ally))
    texts_by_area = (
        (first_wave["area"], cast.render_for_group(first_wave["text"], side_group)),
        (second_wave["area"], cast.context.render_sentence(second_wave["text"])),
        (outline.goal_area, " ".join(scene)),
    )
    return [
        Stage(kind="wave", area=cast.area_numbers[area_id], text=text)
        for area_id, text in texts_by_area
    ]


def build_procedure(cast: MissionCast) -> Procedure:
    """Return the rule of the situation's scenario, and the parts that the rule refers to."""
    situation, context = cast.outline.situation, cast.context
    scenario = cast.library.record("scenario", situation.scenario)
    procedure = Procedure(
        rule=context.render_sentence(scenario.get("text", "")), stages=_list_area_stages(cast)
    )
    if "waves" in situation.fields:
        procedure["stages"] += _list_waves(cast, scenario["ally"])
    if charge := situation.get("charge"):
        procedure["charge"] = {
            "name": capitalize_first_letter(context.values["target"]),
            "hp": charge["hp"],
            "text": context.render_sentence(charge["text"]),
        }
    if answer := situation.get("answer"):
        procedure["answer"] = context.render_sentence(answer)
    return procedure
