"""Assemble complete missions from outlines: map, key, NPC, threats, clock and reward."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from glitchpress.generators.floorplan import add_markers
from glitchpress.generators.haven.characters import Character
from glitchpress.generators.haven.fight.party import build_default_party, list_default_classes
from glitchpress.generators.haven.missions import corruption, features, rewards, threats
from glitchpress.generators.haven.missions.campaign_context import CampaignContext
from glitchpress.generators.haven.missions.casting import MissionCast, build_template_context
from glitchpress.generators.haven.missions.clock import compute_clock_size
from glitchpress.generators.haven.missions.encounter_budget import EncounterBudgeter
from glitchpress.generators.haven.missions.encounters import (
    EnemyGroup,
    build_encounters,
    sum_points,
)
from glitchpress.generators.haven.missions.floor_plans import build_floor_plan, list_markers
from glitchpress.generators.haven.missions.grammar import apply_smart_quotes
from glitchpress.generators.haven.missions.map_key import build_map_key
from glitchpress.generators.haven.missions.model import ANY_BOSS, Clock, Mission, MissionOptions
from glitchpress.generators.haven.missions.outline import MissionOutline
from glitchpress.generators.haven.missions.procedures import build_procedure
from glitchpress.generators.haven.missions.sampling import sample_distinct
from glitchpress.generators.haven.missions.selection import generate_outlines
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library, Record
lazy from glitchpress.generators.haven.missions.party_strength import measure_party_advantage


def check_mission_content(library: Library) -> None:
    """Raise ContentError unless `library` has locations, twists, budgets and scenarios."""
    if not all(library.records(kind) for kind in ("location", "twist", "budget", "scenario")):
        raise ContentError(
            f"{library.packs[-1].id} has no locations and twists to make missions from. "
            "Use glitch-haven-plus, or a pack that extends it."
        )


def generate_missions(
    library: Library,
    options: MissionOptions,
    first_number: int = 1,
    campaign: CampaignContext | None = None,
) -> Iterator[Mission]:
    """Yield missions without end, from the 1-based `first_number`. The caller sets `command`."""
    check_mission_content(library)
    campaign = campaign or CampaignContext()
    party: Sequence[Character] = campaign.party
    if party:
        mean_xp = sum(character.xp for character in party) // len(party)
        options = replace(options, players=len(party), xp=mean_xp)
    else:
        party = build_default_party(
            library, list_default_classes(library, options.players), options.xp
        )
    if corruption.is_outbreak(library, options.corruption):
        options = replace(options, boss=options.boss or ANY_BOSS)
    is_beginner_party = not campaign.party and not options.xp
    budgeter = EncounterBudgeter(
        library, None if is_beginner_party else measure_party_advantage(library, party)
    )
    for outline in islice(generate_outlines(budgeter, options, campaign), first_number - 1, None):
        mission = _assemble_mission(budgeter, outline, options, party)
        if campaign.story_lines:
            mission["story"] = list(campaign.story_lines)
        yield mission


def _select_boss(
    library: Library, outline: MissionOutline, options: MissionOptions
) -> Record | None:
    if options.boss == ANY_BOSS:
        return (outline.seed / "boss").choose(library.records("great-boss"), lambda boss: boss.id)
    return library.find_record("great-boss", options.boss) if options.boss else None


def _select_sign(outline: MissionOutline) -> str:
    """Return one of the location's names. The haven is one building, so it always has the first."""
    signs: list[str] = outline.location["signs"]
    return signs[0] if outline.location.get("haven") else (outline.seed / "sign").choose(signs)


def _select_enemy_groups(
    budgeter: EncounterBudgeter, outline: MissionOutline, options: MissionOptions
) -> list[EnemyGroup]:
    boss = _select_boss(budgeter.library, outline, options)
    return sample_distinct(
        lambda seed: build_encounters(budgeter, outline, options, boss, seed),
        outline.seed / "threats",
        options.count_rerolls("threats"),
        key=lambda groups: frozenset(
            (group.enemy.id, group.profile.hp, group.count) for group in groups
        ),
    )


def _resolve_difficulty(cast: MissionCast, options: MissionOptions) -> str:
    """Return the requested difficulty, or a higher one if the main encounter exceeds its budget."""
    points = sum_points(group for group in cast.groups if group.area_id == cast.outline.goal_area)
    if points <= cast.budgeter.get_budget(options.difficulty, options.players).max_points:
        return options.difficulty
    return cast.budgeter.classify_difficulty(points, options.players)


def _build_clock(cast: MissionCast, options: MissionOptions, size: int | None = None) -> Clock:
    """Return a clock with its beats spread over `size` boxes, by default the ruling's."""
    ruling = cast.library.record("ruling", "mission-clock")
    size = size or ruling["value"]
    templates = cast.outline.situation["clock"]
    return {
        "rule": threats.format_ruling(ruling),
        "ticked": corruption.count_initial_ticks(cast.library, options.corruption),
        "beats": [
            {
                "at": round(size * number / len(templates)),
                "text": cast.context.render_sentence(template),
            }
            for number, template in enumerate(templates, 1)
        ],
    }


def _describe_failure(cast: MissionCast, options: MissionOptions) -> str:
    cost = cast.context.render_sentence(cast.outline.situation.get("failure", "No reward."))
    return f"{cost} {corruption.describe_failure_change(cast.library, options.corruption)}"


def _describe_summary(cast: MissionCast) -> str:
    """Return the situation's summary. A location written without one gets its goal and foe."""
    situation = cast.outline.situation
    default = "The party needs to reach {target}, in {goal}. {foe} {is|are} in the way."
    return cast.context.render_sentence(situation.get("summary", default))


def _list_notes(library: Library) -> list[str]:
    """Return one note for each mark. It stands for the marks that the page omits from its text."""
    return [
        apply_smart_quotes(f"{sign}\xa0Story, rulings, some stats: {note}")
        for sign, note in library.mark_notes.items()
    ]


def _assemble_mission(
    budgeter: EncounterBudgeter,
    outline: MissionOutline,
    options: MissionOptions,
    party: Sequence[Character],
) -> Mission:
    library, location, situation = budgeter.library, outline.location, outline.situation
    plan, area_numbers = build_floor_plan(outline, options)
    groups = _select_enemy_groups(budgeter, outline, options)
    context = build_template_context(outline, area_numbers, groups[0])
    cast = MissionCast(budgeter, outline, groups, area_numbers, context)
    find = rewards.select_find(library, outline, options)
    npc = features.build_npc(cast, options)
    twist_name = context.render_phrase(outline.twist.name)
    mission: Mission = {
        "title": context.render_sentence(situation.title),
        "command": "",
        "type": situation["type"],
        "scenario": situation.scenario,
        "players": options.players,
        "xp": options.xp,
        "difficulty": _resolve_difficulty(cast, options),
        "corruption": options.corruption,
        "summary": _describe_summary(cast),
        "hook": context.render_sentence(situation["hook"]),
        "objective": context.render_sentence(situation["objective"]),
        "how": context.render_sentence(situation["how"]),
        "then": context.render_sentence(situation.get("then", "")),
        "choice": list(map(context.render_sentence, situation.get("choice", ()))),
        "failure": _describe_failure(cast, options),
        "location": {
            "name": context.render_sentence(_select_sign(outline)),
            "kind": location.id,
            "goal_area": area_numbers[outline.goal_area],
            "areas": build_map_key(cast, plan, find),
            "plan": {},
        },
        "threats": features.build_threats(cast, options),
        "twist": f"**{twist_name}.** {context.render_sentence(outline.twist['text'])}",
        "npc": npc,
        "clock": _build_clock(cast, options),
        "reward": rewards.build_reward(cast, find, options),
        "rules": [],
        "game": library.title,
        "credit": library.credit_line,
        "notes": _list_notes(library),
    }
    if situation.scenario != "exploration":
        mission["procedure"] = build_procedure(cast)
    # The remaining parts are derived from the text above.
    mission["rules"] = list(threats.find_referenced_rules(library, groups, str(mission)))
    if max_risk := library.record("budget", options.difficulty).get("clock_risk"):
        mission["clock"] = _build_clock(cast, options, compute_clock_size(mission, party, max_risk))
    mission["location"]["plan"] = add_markers(plan, list(list_markers(mission))).to_data()
    mission["handouts"] = features.build_handouts(cast, options, npc)
    mission["ids"] = {"situation": situation.id, "twist": outline.twist.id, "foe": outline.foe_id}
    return mission
