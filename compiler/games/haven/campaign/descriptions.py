"""Describe the effects of an event that has just been added or removed."""

from collections.abc import Iterator

from glitchpress.generators.haven.campaign.party import build_character, compute_unspent_xp
from glitchpress.generators.haven.campaign.spending import find_member
from glitchpress.generators.haven.campaign.state import CampaignState, Event
from glitchpress.generators.haven.campaign.story import STORY_KEYS
from glitchpress.schemas.library import Library


def format_event_subject(event: Event) -> str:
    """Return the type of `event` and what it concerns, such as `craft (Frost Rod)`."""
    subjects = [event[key] for key in ("title", "item", "patron", "text") if key in event]
    return f"{event['type']} ({', '.join(subjects or event.get('built', ()))})"


def _list_headlines(library: Library, state: CampaignState, event: Event) -> Iterator[str]:
    match event["type"]:
        case "mission":
            absent = f", except {', '.join(event['absent'])}" if "absent" in event else ""
            yield f"{event['title']}: {event['outcome']}. {event.get('xp', 0)} XP each{absent}."
            for name, xp in event.get("extra_xp", {}).items():
                yield f"{name}’s trait gives {xp} more XP."
            for resident in event.get("rescued", ()):
                yield f"{resident['name']} joins the haven as its {resident['job'].lower()}."
            yield from (f"Carried over: {text}" for text in event.get("next_mission", ()))
        case "advance":
            member = find_member(state, event["character"])
            unspent_xp = compute_unspent_xp(library, member)
            yield f"{member.name}: {event['text']}. {unspent_xp} XP left."
            if feature := build_character(library, member).upgrades[-1].feature:
                yield feature["text"]
        case "craft" if "effect" in event:
            yield f"{event['character']}’s {event['item']} gains an effect: {event['effect']}."
        case "craft" | "equip":
            yield f"{event['character']} equips the {event['item']}."
        case "patron":
            yield f"{event['patron']}: {library.find_record('patron', event['patron'])['text']}"


def describe_event(library: Library, state: CampaignState, event: Event) -> str:
    """Return one line for each effect of `event`, given the `state` after it."""
    lines = list(_list_headlines(library, state, event))
    for key, label in (("built", "Built"), ("found", "To the inventory"), ("used", "Used up")):
        if event.get(key) and (key, event["type"]) != ("used", "equip"):
            lines.append(f"{label}: {', '.join(event[key])}.")
    if event.get("corruption"):
        lines.append(f"Corruption {event['corruption']:+}, now {state.corruption}.")
    return "\n".join([*lines, *(event[key] for key in STORY_KEYS if key in event)])
