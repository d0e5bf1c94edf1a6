"""Format enemy groups as noun phrases and stat blocks, and list the rules that they need."""

import re
from collections.abc import Iterator, Mapping

from glitchpress.generators.dice import add_bonus
from glitchpress.generators.haven.missions.encounter_budget import EncounterBudgeter
from glitchpress.generators.haven.missions.encounters import EnemyGroup
from glitchpress.generators.haven.missions.grammar import (
    apply_smart_quotes,
    format_quantity,
    pluralize_noun,
)
from glitchpress.generators.haven.missions.model import Enemy, NamedText
from glitchpress.generators.haven.missions.placeholders import TemplateContext
from glitchpress.schemas.fields import format_field
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.text import format_count


def _get_plural_name(enemy: Record) -> str:
    return str(enemy.get("plural", pluralize_noun(enemy.name)))


def format_definite_name(group: EnemyGroup) -> str:
    """Return a phrase such as `the Plastic Rats`. Proper names get no article."""
    name = _get_plural_name(group.enemy) if group.count > 1 else group.enemy.name
    return name if name.startswith("The ") or name.endswith(".exe") else f"the {name}"


def format_first_mention(budgeter: EncounterBudgeter, group: EnemyGroup) -> str:
    """Return `**three elite Plastic Rats**`, `**a Fridge Wight**` or `**the Loop Widow**`."""
    enemy, variant = group.enemy, group.profile.variant
    prefix = f"{variant.name.lower()} " if variant else ""
    if budgeter.is_leader(enemy):
        return f"**the {prefix}{enemy.name.removeprefix('The ')}**"
    phrase = format_quantity(group.count, prefix + enemy.name, prefix + _get_plural_name(enemy))
    return f"**{phrase}**"


def format_attack_roll(bonus: int) -> str:
    """Return the dice of an attack roll, such as `2d6+1`."""
    return add_bonus("2d6", bonus)


def format_ruling(ruling: Record) -> str:
    """Return the short text of `ruling`."""
    return apply_smart_quotes(ruling.get("brief", ruling["text"]))


def _create_named_text(name: str, text: str) -> NamedText:
    return {"name": apply_smart_quotes(name), "text": apply_smart_quotes(text)}


def _get_variant_mark(group: EnemyGroup) -> str:
    return group.profile.variant.get_mark() if group.profile.variant else ""


def _describe_weak_point(group: EnemyGroup, context: TemplateContext) -> str:
    profile = group.profile
    description = context.render_sentence(group.candidate.templates["weak_point"])
    hp_limit = f", at most {profile.hp} HP" if profile.hp < group.enemy["hp"] else ""
    actions = format_count(profile.actions, "action")
    return f"{description} It then has DR {profile.dr}{hp_limit} and {actions}."


def _generate_abilities(
    library: Library, group: EnemyGroup, elite_text: str, context: TemplateContext
) -> Iterator[NamedText]:
    """Yield the enemy's abilities, then its weak point or the explanation of its variant."""
    for index, ability in enumerate(group.enemy.get("abilities", ())):
        text = format_field(library, group.enemy, "text", ("abilities", index))
        yield _create_named_text(ability["name"], text or "")
    variant, mark = group.profile.variant, _get_variant_mark(group)
    if group.is_great_boss:
        yield _create_named_text("Weak point", _describe_weak_point(group, context) + mark)
    elif variant and (template := variant.get("text", elite_text)):
        yield _create_named_text(variant.name, context.render_sentence(template) + mark)


def _build_stat_block(
    budgeter: EncounterBudgeter,
    group: EnemyGroup,
    area_number: int,
    elite_text: str,
    context: TemplateContext,
) -> Enemy:
    record = group.enemy
    rank = budgeter.library.record("rank", record["rank"])
    base_profile = budgeter.get_profile(record)
    # A great boss's reduced stats apply only after its weak point is exposed.
    profile = base_profile if group.is_great_boss else group.profile
    stat_sources = {"hp": record, "dr": record, "damage": record, "attack": rank, "actions": rank}
    marks = {}
    for stat, source in stat_sources.items():
        is_modified = getattr(profile, stat) != getattr(base_profile, stat)
        if mark := _get_variant_mark(group) if is_modified else source.get_mark(stat):
            marks[stat] = mark
    enemy: Enemy = {
        "name": record.name,
        "count": group.count,
        "area": area_number,
        "hp": profile.hp,
        "dr": profile.dr,
        "damage": profile.damage,
        "attack": profile.attack,
        "actions": profile.actions,
        "abilities": list(_generate_abilities(budgeter.library, group, elite_text, context)),
        "points": round(group.points, 2),
        "marks": marks,
    }
    if profile.variant:
        enemy["variant"] = profile.variant.name
    if "sprite" in record.fields:
        enemy["sprite"] = record["sprite"].split()
    return enemy


def build_stat_blocks(
    budgeter: EncounterBudgeter,
    groups: list[EnemyGroup],
    area_numbers: Mapping[str, int],
    location: Record,
    context: TemplateContext,
) -> list[Enemy]:
    """Return a stat block for each group. The location's `elite` text appears at most once."""
    stronger_variants = budgeter.get_variants("stronger")
    elite_groups = (group for group in groups if group.profile.variant in stronger_variants)
    first_elite_group = next(elite_groups, None)
    stat_blocks = []
    for group in groups:
        elite_text = location["elite"] if group is first_elite_group else ""
        area_number = area_numbers[group.area_id]
        stat_blocks.append(_build_stat_block(budgeter, group, area_number, elite_text, context))
    return stat_blocks


def _list_summoned_enemies(library: Library, groups: list[EnemyGroup]) -> list[Record]:
    """Return the enemies that `groups` can summon and that are not among them."""
    summoned_ids = {
        ability.get("effect", {}).get("summons")
        for group in groups
        for ability in group.enemy.get("abilities", ())
    }
    summoned_ids -= {None, *(group.enemy.id for group in groups)}
    return [library.record("enemy", enemy_id) for enemy_id in sorted(summoned_ids)]


def find_referenced_rules(
    library: Library, groups: list[EnemyGroup], mission_text: str
) -> Iterator[NamedText]:
    """Yield the basic combat rulings, the conditions in `mission_text` and summoned enemies."""
    ruling_ids = ["group-check", "player-dr", "zero-hp"]
    lowercase_text = mission_text.lower()
    if "nearby" in lowercase_text or "at range" in lowercase_text:
        ruling_ids.append("distances")
    for ruling_id in ruling_ids:
        ruling = library.record("ruling", ruling_id)
        yield _create_named_text(ruling.name, format_ruling(ruling))
    for condition in library.records("condition"):
        names = (condition.name, *condition.get("aliases", ()))
        # The substring test is far faster than a pattern that starts with a word boundary.
        patterns = (rf"\b{re.escape(name)}s?\b" for name in names if name in mission_text)
        if any(re.search(pattern, mission_text) for pattern in patterns):
            yield _create_named_text(condition.name, condition["text"])
    for enemy in _list_summoned_enemies(library, groups):
        attack = format_attack_roll(library.record("rank", enemy["rank"]).get("attack", 0))
        damage = enemy.get("damage", 0)
        stats = f"HP {enemy['hp']}, DR {enemy['dr']}, {attack} to hit, damage {damage}."
        yield _create_named_text(enemy.name, stats)
