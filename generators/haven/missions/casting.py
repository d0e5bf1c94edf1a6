"""Bind an outline to its map numbers and enemies, so that its templates can be rendered."""

from collections.abc import Mapping
from typing import NamedTuple

from glitchpress.generators.haven.missions import placeholders
from glitchpress.generators.haven.missions.encounter_budget import EncounterBudgeter
from glitchpress.generators.haven.missions.encounters import EnemyGroup
from glitchpress.generators.haven.missions.outline import MissionOutline
from glitchpress.generators.haven.missions.placeholders import TemplateContext
from glitchpress.generators.haven.missions.threats import format_definite_name, format_first_mention
from glitchpress.schemas.library import Library


class MissionCast(NamedTuple):
    """Hold an outline with its groups (the foe first), area numbers and template context."""

    budgeter: EncounterBudgeter
    outline: MissionOutline
    groups: list[EnemyGroup]
    area_numbers: Mapping[str, int]
    context: TemplateContext

    @property
    def library(self) -> Library:
        return self.budgeter.library

    def render_for_group(self, template: str, group: EnemyGroup) -> str:
        """Render `template` with `group` as its `{enemy}`."""
        mention = format_first_mention(self.budgeter, group)
        return self.context.bind_enemy(mention, group.count > 1).render_sentence(template)


def build_template_context(
    outline: MissionOutline, area_numbers: Mapping[str, int], foe_group: EnemyGroup
) -> TemplateContext:
    """Return the values of the placeholders that any of a mission's templates may use."""
    props = outline.location["props"]
    values = {
        **{f"area:{area_id}": f"area {number}" for area_id, number in area_numbers.items()},
        **{prop: props[prop]["name"] for prop in placeholders.FIXED_PROPS},
        **{prop: props[prop] for prop in placeholders.LOOSE_PROPS},
        **placeholders.build_person_values("npc", outline.npc),
        **placeholders.build_person_values("friend", outline.friend),
        "goal": f"area {area_numbers[outline.goal_area]}",
        "key": f"area {area_numbers[outline.key_area]}",
        "foe": format_definite_name(foe_group),
    }
    values["target"] = TemplateContext(values).render_phrase(outline.situation["target"])
    suffixes = {
        prop: f" (area {area_numbers[props[prop]['area']]})"
        for prop in placeholders.FIXED_PROPS
        if props[prop]["area"] in area_numbers
    }
    return TemplateContext(values, is_plural=foe_group.count > 1, first_use_suffixes=suffixes)
