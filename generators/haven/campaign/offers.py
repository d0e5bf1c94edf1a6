"""Select the missions on offer from a campaign's state, without assembling them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from glitchpress.generators.haven.campaign import residents, story
from glitchpress.generators.haven.campaign.party import list_available_characters
from glitchpress.generators.haven.campaign.state import CampaignState
from glitchpress.generators.haven.missions import placeholders
from glitchpress.generators.haven.missions.campaign_context import CampaignContext
from glitchpress.generators.haven.missions.corruption import is_haven_threatened, is_outbreak
from glitchpress.generators.haven.missions.encounter_budget import EncounterBudgeter
from glitchpress.generators.haven.missions.model import ANY_BOSS, Mission, MissionOptions
from glitchpress.generators.haven.missions.outline import MissionOutline
from glitchpress.generators.haven.missions.party_strength import measure_party_advantage
from glitchpress.generators.haven.missions.selection import generate_outlines
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.text import slugify
lazy from glitchpress.generators.haven.campaign.supplies import select_supplies
lazy from glitchpress.generators.haven.missions.assembly import generate_missions

OFFER_COUNT = 3

# A lead is the great boss's work: it advances unless the party wins there.
type OfferRole = Literal["quest", "finale", "siege", "lead", "side"]


@dataclass(frozen=True)
class Offer:
    """Hold one mission on offer. Its map, enemies and text are generated on first use."""

    library: Library
    state: CampaignState
    role: OfferRole
    options: MissionOptions
    context: CampaignContext
    outline: MissionOutline
    quest: Record | None = None

    @property
    def place(self) -> str:
        return story.get_place_name(self.library, self.state, self.outline.location.id)

    def render_field(self, key: Literal["title", "objective", "failure"]) -> str:
        """Return the text of the mission's `key`, assembling the mission only if it must."""
        outline = self.outline
        template = outline.situation.title if key == "title" else outline.situation.get(key, "")
        values = {
            **placeholders.build_person_values("npc", outline.npc),
            **placeholders.build_person_values("friend", outline.friend),
        }
        if set(placeholders.PLACEHOLDER_PATTERN.findall(template)) <= values.keys():
            return placeholders.TemplateContext(values).render_sentence(template)
        return self.mission[key]

    @cached_property
    def mission(self) -> Mission:
        story_lines = story.list_story_lines(
            self.library,
            self.state,
            self.outline.friend.name,
            has_arc=self.role != "quest",
            is_finale=self.role == "finale",
        )
        context = replace(self.context, story_lines=story_lines)
        mission = next(generate_missions(self.library, self.options, campaign=context))
        mission["location"]["name"] = self.place
        reward = mission["reward"]
        if self.role == "finale" and self.state.corruption:
            reward["corruption"] = -1  # a major source of glitches is destroyed
        loot = reward.get("loot", [])
        if self.quest:
            supplies = list(self.quest["found"])
        else:
            supplies = select_supplies(self.library, self.state, context.party, loot)
        if supplies:
            reward["items"].append(f"**For the haven:** {', '.join(supplies)}.")
            reward["loot"] = [*loot, *supplies]
        return mission


def _qualify_situation_id(library: Library, record_id: str) -> str:
    """Return the id by which missions know the `situation` record `record_id`."""
    situation = library.record("situation", record_id)
    return f"{situation['location']}/{slugify(situation.name)}"


def _find_next_quest(library: Library, state: CampaignState) -> Record | None:
    """Return the next starter quest. Each is offered until it is won."""
    won_missions = (mission for mission in state.missions if mission["outcome"] == "won")
    won_ids = {used_id for mission in won_missions for used_id in mission.get("ids", ())}
    quests = library.records("quest") if state.is_startup else ()
    for quest in quests:
        if _qualify_situation_id(library, quest["situation"]) not in won_ids:
            return quest
    return None


def _find_haven_location(library: Library) -> Record | None:
    return next((record for record in library.records("location") if record.get("haven")), None)


def _is_siege_due(library: Library, state: CampaignState) -> bool:
    recent_missions = state.missions[-library.get_rule_value("siege-interval") :]
    return (
        is_haven_threatened(library, state.corruption)
        and _find_haven_location(library) is not None
        and not any(mission.get("besieged") for mission in recent_missions)
    )


def _list_roles(
    library: Library, state: CampaignState, progress: story.ArcProgress | None
) -> list[OfferRole]:
    if progress and progress.is_finale_forced(library):
        return ["finale"]
    roles: list[OfferRole] = ["siege"] if _is_siege_due(library, state) else []
    if progress:
        roles.append("finale" if progress.is_finale_offered(library) else "lead")
    side_roles: list[OfferRole] = ["side"] * (OFFER_COUNT - len(roles))
    return roles + side_roles


def _create_context(library: Library, state: CampaignState) -> CampaignContext:
    """Return the party and the history. The haven and each finale's location are reserved."""
    haven = _find_haven_location(library)
    finale_location_ids = (
        library.record("situation", progress.arc["finale"])["location"]
        for progress in story.list_open_arcs(library, state)
    )
    return CampaignContext(
        party=tuple(list_available_characters(library, state)),
        used_ids=tuple(used_id for event in state.missions for used_id in event.get("ids", ())),
        recent_foes=tuple(mission["foe"] for mission in state.missions if "foe" in mission),
        excluded_location_ids=(
            *([haven.id] if haven else []),
            *finale_location_ids,
            *state.fallen_site_ids,
        ),
    )


def _select_outbreak_boss(library: Library, state: CampaignState) -> str:
    """Return the boss of the current arc, or else one that the party failed to beat."""
    if progress := story.find_arc_progress(library, state):
        return str(progress.arc["boss"])
    arcs = library.records_by_kind.get("arc", {})
    for mission in reversed(state.missions):
        if "ending" in mission and mission["outcome"] == "failed" and mission.get("arc") in arcs:
            return str(arcs[mission["arc"]]["boss"])
    return ANY_BOSS


def generate_offers(library: Library, state: CampaignState) -> Iterator[Offer]:
    """Yield the missions on offer: three, or only a starter quest or an overdue finale."""
    context = _create_context(library, state)
    party = context.party
    budgeter = EncounterBudgeter(
        library, measure_party_advantage(library, party) if party else None
    )
    progress = story.find_arc_progress(library, state)
    quest = _find_next_quest(library, state)
    haven = _find_haven_location(library)
    roles: list[OfferRole] = ["quest"] if quest else _list_roles(library, state, progress)
    for index, role in enumerate(roles):
        seed = f"{state.seed}/session-{state.session}/{index}"
        options = MissionOptions(seed, len(party or state.party), corruption=state.corruption)
        if is_outbreak(library, state.corruption):
            options = replace(options, boss=_select_outbreak_boss(library, state))
        situation_id = None
        if quest:
            situation_id = _qualify_situation_id(library, quest["situation"])
        elif role == "finale" and progress:
            arc = progress.arc
            options = replace(options, boss=arc["boss"])
            if difficulties := arc.get("difficulties"):
                options = replace(options, difficulty=difficulties[options.players - 1])
            situation_id = _qualify_situation_id(library, arc["finale"])
        elif role == "siege" and haven:
            options = replace(options, location=haven.id, scenario="siege")
        context = replace(
            context,
            friend=residents.select_friend(state, index),
            npc=residents.generate_stranger(Seed(seed) / "npc", state.list_names()),
            situation_id=situation_id,
        )
        outline = next(generate_outlines(budgeter, options, context))
        yield Offer(library, state, role, options, context, outline, quest)
        context = replace(
            context,
            used_ids=(*context.used_ids, outline.situation.id, outline.twist.id),
            excluded_location_ids=(*context.excluded_location_ids, outline.location.id),
        )
