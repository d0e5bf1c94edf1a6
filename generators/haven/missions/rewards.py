"""Compute a mission's XP, and the loot of its enemies and areas."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from glitchpress.generators.haven.missions.casting import MissionCast
from glitchpress.generators.haven.missions.corruption import compute_success_change
from glitchpress.generators.haven.missions.encounters import EnemyGroup
from glitchpress.generators.haven.missions.grammar import (
    add_indefinite_article,
    apply_smart_quotes,
)
from glitchpress.generators.haven.missions.model import MissionOptions, Reward
from glitchpress.generators.haven.missions.outline import MissionOutline
from glitchpress.generators.haven.missions.sampling import sample_distinct
from glitchpress.generators.haven.missions.situations import Entry
from glitchpress.generators.haven.missions.threats import format_definite_name
from glitchpress.generators.seeds import Seed
from glitchpress.generators.tables import roll_table
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.text import slugify

_NPC_SOURCE_PROBABILITY = 0.6


class _Drop(NamedTuple):
    """Hold one item of loot and the group that drops it."""

    group: EnemyGroup
    item: str

    @property
    def is_essence(self) -> bool:
        return self.item.endswith("Essence")


def index_recipes(library: Library) -> dict[str, Record]:
    """Return the armor and weapons that have `components`, by id."""
    gear = (*library.records("armor"), *library.records("weapon"))
    return {record.id: record for record in gear if "components" in record.fields}


def select_find(library: Library, outline: MissionOutline, options: MissionOptions) -> Entry:
    """Select a find, preferring one outside the goal, then one that this mission can complete."""
    seed = outline.seed / "reward" / "find"
    all_finds: list[Entry] = seed.shuffle(outline.location["finds"], lambda find: find["part"])
    finds = [find for find in all_finds if find["area"] in outline.non_goal_areas]
    if not finds:
        finds = [find for find in all_finds if find["area"] == outline.goal_area]
    recipes = index_recipes(library)
    available_essences = ("none", library.record("budget", options.difficulty)["essence"])
    finds.sort(key=lambda find: recipes[find["recipe"]]["essence"] not in available_essences)
    return finds[options.count_rerolls("reward") % len(finds)]


def _list_xp_awards(
    library: Library, outline: MissionOutline, groups: list[EnemyGroup]
) -> list[Record]:
    leader_awards = [
        (group.area_id, award_id)
        for group in groups
        if (award_id := library.record("rank", group.enemy["rank"]).get("xp"))
    ]
    award_ids = ["mission-goal"]
    if outline.situation["type"] == "rescue":
        award_ids.append("rescued-npc")
    # A leader's award replaces the award for the encounter that it is in.
    if all(area_id != outline.goal_area for area_id, _ in leader_awards):
        award_ids.append("major-encounter")
    award_ids += [award_id for _, award_id in leader_awards]
    return [library.record("xp-award", award_id) for award_id in award_ids]


def _resolve_essence(library: Library, item: str) -> Record:
    """Return the essence named `item`. One with no record, such as Ink Essence, is Yellow."""
    matches = (essence for essence in library.records("essence") if essence.name == item)
    return next(matches, library.record("essence", "yellow"))


def _roll_essence_effect(
    library: Library, item: str, seed: Seed, reroll_count: int, recipe_essence: str
) -> str:
    """Return an effect of `item`, as an alternative if the recipe needs the same essence."""
    essence = _resolve_essence(library, item)
    table = library.find_table("essence-light" if essence.id == "yellow" else "essence-major")

    def roll_effect(attempt_seed: Seed) -> str:
        column_index = (attempt_seed / "column").draw_integer(0, len(table.columns) - 1)
        effect = roll_table(library, table, attempt_seed).cells[column_index].rstrip(".")
        rule = library.records_by_kind["result-rule"].get(slugify(effect))
        rule_text = f" {rule['text']}" if rule else ""
        return f"*{table.columns[column_index].lower()} effect:* {effect}.{rule_text}"

    ruling = library.record("ruling", "other-essences")
    prefix = "" if essence.name == item else f"{ruling['brief']} "
    prefix += "For the recipe, **or** " if essence.id == recipe_essence else "One "
    return prefix + sample_distinct(roll_effect, seed, reroll_count, key=str)


def _collect_drops(library: Library, groups: list[EnemyGroup], difficulty: str) -> list[_Drop]:
    """Return the enemies' loot. If it has no essence, the foe drops that of `difficulty`."""
    drops = [_Drop(group, item) for group in groups for item in group.enemy.get("loot", ())]
    if any(drop.is_essence for drop in drops):
        return drops
    budget = library.record("budget", difficulty)
    essence = library.record("essence", budget["essence"])
    return [_Drop(groups[0], essence.name), *drops]


def _format_drops(
    library: Library, drops: list[_Drop], seed: Seed, reroll_count: int, recipe_essence: str
) -> Iterator[str]:
    """Yield one line for each group that drops an item."""
    for group, group_drops in groupby(drops, lambda drop: drop.group):
        sentences: list[str] = []
        for drop in group_drops:
            rule_text = ""
            if drop.is_essence:
                is_first_group = group is drops[0].group
                effect_seed = seed / drop.item / is_first_group
                rule_text = _roll_essence_effect(
                    library, drop.item, effect_seed, reroll_count, recipe_essence
                )
            elif record := library.records_by_kind.get("drop", {}).get(slugify(drop.item)):
                rule_text = record["text"]
            if sentences:
                label = f"Also **{drop.item}**"
            else:
                label = f"**{drop.item}** from {format_definite_name(group)}"
            sentences.append(f"{label}. {rule_text}".strip())
        yield " ".join(sentences)


def _format_required_essence(library: Library, essence: Record, drops: list[_Drop]) -> str:
    """Return the name of `essence`, with its source if it is not among `drops`."""
    if any(drop.is_essence and _resolve_essence(library, drop.item) is essence for drop in drops):
        return essence.name
    for enemy in library.records("enemy"):
        if essence.name in enemy.get("loot", ()):
            rank_name = library.record("rank", enemy["rank"]).name.lower()
            return f"{essence.name} (from {add_indefinite_article(rank_name)})"
    return f"{essence.name} (not found here)"


def _describe_component_source(cast: MissionCast) -> str:
    """Return who has the recipe's other components: the NPC, or the last group."""
    if (cast.outline.seed / "reward" / "source").draw_fraction() < _NPC_SOURCE_PROBABILITY:
        return f"{cast.outline.npc.given_name} has it"
    return f"dropped in area {cast.area_numbers[cast.groups[-1].area_id]}"


def _format_recipe(cast: MissionCast, find: Entry, item: Record, drops: list[_Drop]) -> str:
    library = cast.library
    components = [f"{find['part']} (area {cast.area_numbers[find['area']]})"]
    source = _describe_component_source(cast)
    components += (f"{part} ({source})" for part in item["components"] if part != find["part"])
    if item["essence"] != "none":
        essence = library.record("essence", item["essence"])
        components.append(_format_required_essence(library, essence, drops))
    benefit = item["damage"] if "damage" in item.fields else f"Defense {item['defense']:+}"
    return (
        f"**Recipe: {item.name},** INT DR {item['craft_dr']}: {', '.join(components)}. "
        f"{benefit}. {item.get('text', '')}"
    ).strip()


def _format_xp_award(award: Record) -> str:
    name = award.get("brief", award.name[0].lower() + award.name[1:])
    return f"{name} {award['xp']}"


def build_reward(cast: MissionCast, find: Entry, options: MissionOptions) -> Reward:
    """Return the XP, the situation's reward, the enemies' loot and the recipe that uses `find`."""
    library, outline, situation = cast.library, cast.outline, cast.outline.situation
    awards = _list_xp_awards(library, outline, cast.groups)
    drops = _collect_drops(library, cast.groups, options.difficulty)
    item = index_recipes(library)[find["recipe"]]
    reroll_count = options.count_rerolls("reward")
    loot_lines = [
        *_format_drops(library, drops, outline.seed / "reward", reroll_count, item["essence"]),
        _format_recipe(cast, find, item, drops),
    ]
    return {
        "xp": sum(award["xp"] for award in awards),
        "xp_for": ", ".join(map(_format_xp_award, awards)),
        "corruption": compute_success_change(
            library, options.corruption, situation.scenario, situation["type"]
        ),
        "loot": [*(drop.item for drop in drops), *item["components"]],
        "recipe": item.id,
        "items": [
            cast.context.render_sentence(situation["reward"]),
            *map(apply_smart_quotes, loot_lines),
        ],
    }
