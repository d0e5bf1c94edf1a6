"""Create the event of a played mission, with its consequences for the arc and the haven."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from glitchpress.generators.haven.campaign import crafting, residents, spending, story
from glitchpress.generators.haven.campaign.offers import Offer, OfferRole
from glitchpress.generators.haven.campaign.party import list_available_characters
from glitchpress.generators.haven.campaign.state import CampaignState, Event, apply_event
from glitchpress.generators.haven.missions.model import Mission
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.text import slugify


class MissionResult(NamedTuple):
    """Hold what happened at the table."""

    mission: Mission
    offer: Offer | None  # None for a saved mission that was not on offer
    is_won: bool
    rescued: Sequence[str] = ()
    found: Sequence[str] = ()
    absent: Sequence[str] = ()
    choice: int | None = None  # 1-based

    @property
    def role(self) -> OfferRole:
        return self.offer.role if self.offer else "side"


def list_default_rescued(library: Library, state: CampaignState, mission: Mission) -> list[str]:
    """Return the NPC of a won `mission`, if it is a rescue or the haven still needs somebody."""
    functions = library.records("haven-function")
    costs = [function.get("cost", {}) for function in functions]
    is_needed = any(
        ("job" in cost and not state.has_job(cost["job"]))
        or len(state.residents) < cost.get("residents", 0)
        for cost in costs
    )
    return [mission["npc"]["name"]] if is_needed or mission["type"] == "rescue" else []


def _create_residents(
    library: Library, state: CampaignState, result: MissionResult
) -> list[dict[str, str]]:
    """Return an entry for each rescued person who is new. The NPC's given name is enough."""
    npc = result.offer.outline.npc if result.offer else None
    known_slugs = {slugify(text) for name in state.list_names() for text in (name, name.split()[0])}
    jobs = residents.rank_jobs(library, state)
    entries: list[dict[str, str]] = []
    for typed_name in result.rescued:
        name, pronoun = typed_name, "they"
        if npc and slugify(name) in (slugify(npc.name), slugify(npc.given_name)):
            name, pronoun = npc.name, npc.pronoun
        if slugify(name) not in known_slugs:
            known_slugs.add(slugify(name))
            job = jobs[len(entries) % len(jobs)]
            entries.append(residents.create_resident(name, pronoun, job, Seed(state.seed) / name))
    return entries


def _compute_xp(library: Library, result: MissionResult) -> int:
    """Return the page's XP for a win, or for a failure one encounter's and any rescue's."""
    if result.is_won:
        return result.mission["reward"]["xp"]
    award_ids = ["major-encounter", *(["rescued-npc"] if result.rescued else [])]
    return sum(library.record("xp-award", award_id)["xp"] for award_id in award_ids)


def _collect_extra_xp(
    library: Library, state: CampaignState, absent_names: Sequence[str]
) -> dict[str, int]:
    """Return the XP that traits give to characters in their first mission."""
    return {
        character.name: character.trait["first_xp"]
        for character in list_available_characters(library, state)
        if "first_xp" in character.trait.fields
        and not character.xp
        and character.name not in absent_names
    }


def _describe_arc_step(
    library: Library,
    state: CampaignState,
    result: MissionResult,
    ignored_offers: Sequence[Offer],
    resident: str,
) -> dict[str, Any]:
    """Return the event's keys for the arc: a clue, a setback or the ending."""
    progress = story.find_arc_progress(library, state)
    if progress is None or result.role == "quest":
        return {}
    arc, location = progress.arc, result.mission["location"]

    def fill_text(template: str, place: str = location["name"]) -> str:
        site = story.format_site_name(place)
        return story.fill_story_text(template, state, site=site, resident=resident)

    if result.role == "finale":
        return {"arc": arc.id, "ending": fill_text(arc["victory" if result.is_won else "defeat"])}
    if result.role == "lead" and result.is_won:
        clue = arc["clues"][len(progress.clues) % len(arc["clues"])]
        return {"arc": arc.id, "learned": fill_text(clue)}
    # The boss takes the site of a failure, or else that of an offer that the party ignored.
    sites = [(offer.role, offer.outline.location.id, offer.place) for offer in ignored_offers]
    if not result.is_won:
        sites.insert(0, (result.role, location["kind"], location["name"]))
    for role, location_id, place in sites:
        if role in ("lead", "side"):
            setback = arc["setbacks"][progress.setback_count % len(arc["setbacks"])]
            return {"arc": arc.id, "setback": fill_text(setback, place), "fallen": location_id}
    return {"arc": arc.id}


def _select_haven_event(library: Library, state: CampaignState) -> Record | None:
    """Return a possible haven event that has occurred least often."""
    use_counts = Counter(mission.get("haven_event_id") for mission in state.missions)
    events = [
        event
        for event in library.records("haven-event")
        if event.get("unless") not in state.function_ids
        and ("needs" not in event.fields or event["needs"] in state.function_ids)
    ]
    seed = Seed(state.seed) / "haven-event" / state.session
    events = seed.shuffle(events, lambda event: event.id)
    return min(events, key=lambda event: use_counts[event.id], default=None)


def _add_haven_event(library: Library, state: CampaignState, event: dict[str, Any]) -> None:
    """Roll what happens at the haven after the mission `event`, and add its effects to `event`."""
    next_state = apply_event(state, event)
    if (haven_event := _select_haven_event(library, next_state)) is None:
        return
    resident = residents.select_helper(state, 1, residents.list_featured_names(event))
    text = story.fill_story_text(haven_event["text"], next_state, resident=resident)
    if "gives" in haven_event.fields:
        event["found"].append(haven_event["gives"])
    recipes = crafting.list_recipes(library)
    components = {component for recipe in recipes for component in recipe["components"]}
    spoiled_item = next((item for item in state.inventory if item in components), None)
    if haven_event.get("spoils") and spoiled_item:
        event["used"] = [spoiled_item]
        text += f" Lost: {spoiled_item}."
    change = haven_event.get("corruption", 0)
    event["corruption"] += spending.clamp_corruption_change(library, next_state, change)
    event |= {"haven_event": text, "haven_event_id": haven_event.id}


def _remove_corruption_rule(failure: str) -> str:
    return re.sub(r"\s*Corruption (\+|stays at )\d+\.$", "", failure)


def _get_choice_text(result: MissionResult) -> str:
    if result.choice is None:
        return ""
    choices = result.mission.get("choice", ())
    if result.choice > len(choices):
        raise RequestError(f"'{result.mission['title']}' has no choice {result.choice}.")
    return choices[result.choice - 1]


def _describe_consequences(result: MissionResult, ignored_siege: Offer | None) -> dict[str, Any]:
    """Return the event's keys for the story's reward or cost, and for the next mission."""
    failure = "" if result.is_won else _remove_corruption_rule(result.mission.get("failure", ""))
    choice = _get_choice_text(result)
    siege_cost = ""
    if ignored_siege:
        siege_cost = _remove_corruption_rule(ignored_siege.render_field("failure"))
    return {
        "result": next(iter(result.mission["reward"]["items"]), "") if result.is_won else failure,
        "choice": choice,
        "undefended": siege_cost and f"While you were away, the haven was attacked. {siege_cost}",
        "next_mission": story.list_carried_effects((failure, choice, siege_cost)),
    }


def create_mission_event(
    library: Library, state: CampaignState, offers: Sequence[Offer], result: MissionResult
) -> Event:
    """Return the event of playing `result.mission` while the rest of `offers` were ignored."""
    mission, offer = result.mission, result.offer
    ignored_offers = [other for other in offers if other is not offer]
    ignored_siege = next((other for other in ignored_offers if other.role == "siege"), None)
    steps = mission["reward"].get("corruption", 0) if result.is_won else 1
    granted_ids = offer.quest.get("grants", ()) if offer and offer.quest and result.is_won else ()
    involved = offer.context.friend.name.strip() if offer and offer.context.friend else ""
    absent_names = [spending.find_member(state, name).name for name in result.absent]
    ids = mission.get("ids", {})
    event: dict[str, Any] = {
        "type": "mission",
        "title": mission["title"],
        "outcome": "won" if result.is_won else "failed",
        "place": mission["location"]["name"],
        "involved": involved,
        **_describe_consequences(result, ignored_siege),
        "xp": _compute_xp(library, result),
        "extra_xp": _collect_extra_xp(library, state, absent_names),
        "absent": absent_names,
        "rescued": _create_residents(library, state, result),
        "found": list(result.found),
        "built": [library.record("haven-function", id_).name for id_ in granted_ids],
        "corruption": spending.clamp_corruption_change(library, state, steps + bool(ignored_siege)),
        "besieged": any(other.role == "siege" for other in offers),
        **_describe_arc_step(
            library, state, result, ignored_offers, residents.select_helper(state, 0, [involved])
        ),
        "foe": ids.get("foe"),
        "ids": [
            mission["location"]["kind"],
            *(ids[key] for key in ("situation", "twist") if key in ids),
        ],
    }
    _add_haven_event(library, state, event)
    return {key: value for key, value in event.items() if value}
