"""Describe a campaign's state as data, and format that data for the terminal."""

from collections.abc import Mapping, Sequence
lazy import textwrap

from glitchpress.compiler.games.protocol import JsonObject
from glitchpress.generators.haven.campaign import story
from glitchpress.generators.haven.campaign.next_steps import list_next_steps
from glitchpress.generators.haven.campaign.offers import Offer
from glitchpress.generators.haven.campaign.party import compute_unspent_xp
from glitchpress.generators.haven.campaign.recap import list_recap
from glitchpress.generators.haven.campaign.state import CampaignState, Member, group_items
from glitchpress.generators.haven.characters import Character
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_title

_LINE_WIDTH = 96
_STAKES_BY_ROLE = {"lead": "unless it is won, the boss advances", "finale": "it ends the arc"}
_NOTES_BY_ROLE = {
    "quest": "A starter quest.",
    "finale": "The finale.",
    "siege": "The haven is under attack. Ignoring it raises Corruption.",
}


def _describe_member(
    library: Library, member: Member, characters: Mapping[str, Character]
) -> JsonObject:
    """Return the facts of `member`. It is not in `characters` if the packs lack its records."""
    character = characters.get(member.name)
    return {
        "name": member.name,
        "class": character.character_class.name if character else member.entry["class"],
        "xp": member.xp,
        "unspent_xp": compute_unspent_xp(library, member),
        "upgrades": [
            upgrade["text"] + (" crafting" if upgrade["kind"] == "crafting-tier" else "")
            for upgrade in member.upgrades
        ],
        "weapon": character.weapon.name if character else member.entry.get("weapon"),
        "armor": character.armor.name if character else member.entry.get("armor"),
        "items": list(member.items),
        "hp": character.hp if character else None,
    }


def _describe_offer(offer: Offer, progress: story.ArcProgress | None) -> JsonObject:
    note = _NOTES_BY_ROLE.get(offer.role, "")
    return {
        "title": offer.render_field("title"),
        "place": offer.place,
        "location": offer.outline.location.id,
        "scenario": offer.outline.situation.scenario,
        "role": offer.role,
        "objective": offer.render_field("objective"),
        "note": progress.arc["lead"] if progress and offer.role == "lead" else note,
    }


def _describe_arc(library: Library, progress: story.ArcProgress) -> JsonObject:
    return {
        "name": progress.arc.name,
        "boss": library.record("great-boss", progress.arc["boss"]).name,
        "premise": progress.arc["premise"],
        "clues": progress.clues,
        "setbacks": progress.setback_count,
        "missions": len(progress.missions),
    }


def describe_campaign(
    library: Library, state: CampaignState, offers: Sequence[Offer]
) -> JsonObject:
    """Return what `campaign show --json` prints."""
    progress = story.find_arc_progress(library, state)
    functions = library.records_by_kind.get("haven-function", {})
    party = offers[0].context.party
    characters = {character.name: character for character in party}
    return {
        "session": state.session,
        "corruption": state.corruption,
        "recap": list(list_recap(library, state, has_arc=offers[0].role != "quest")),
        "party": [_describe_member(library, member, characters) for member in state.party],
        "inventory": list(state.inventory),
        "haven": {
            "name": state.haven["name"],
            "residents": list(map(dict, state.residents)),
            "functions": [
                functions[id_].name if id_ in functions else format_title(id_)
                for id_ in state.function_ids
            ],
            "patron": state.patron or None,
        },
        "arc": _describe_arc(library, progress) if progress else None,
        "fallen": state.fallen_site_ids,
        "fallen_places": [
            story.format_site_name(story.get_place_name(library, state, location_id))
            for location_id in state.fallen_site_ids
        ],
        "carried_effects": list(state.carried_effects),
        "next_steps": list(list_next_steps(library, state, party)),
        "offers": [_describe_offer(offer, progress) for offer in offers],
        "history": [
            {"title": mission["title"], "outcome": mission["outcome"]} for mission in state.missions
        ],
    }


def _format_steps(steps: Sequence[str]) -> str:
    """Return `steps` with each verb once: `advance Ada, Bo; build shrine`."""
    objects_by_verb: dict[str, list[str]] = {}
    for step in steps:
        verb, _, step_object = step.partition(" ")
        objects_by_verb.setdefault(verb, []).append(step_object)
    return "; ".join(f"{verb} {', '.join(objects)}" for verb, objects in objects_by_verb.items())


def list_haven_facts(summary: JsonObject) -> list[tuple[str, str]]:
    """Return the label and text of each nonempty fact about the haven in `summary`."""
    haven = summary["haven"]
    residents = (
        resident["name"] + (f" ({resident['job'].lower()})" if "job" in resident else "")
        for resident in haven["residents"]
    )
    facts = {
        "Residents": ", ".join(residents),
        "Works": ", ".join(haven["functions"]),
        "Patron": haven["patron"],
        "Inventory": ", ".join(group_items(summary["inventory"])),
        "Lost to the Glitch": ", ".join(summary["fallen_places"]),
        "In effect": " ".join(summary["carried_effects"]),
        "Possible now": _format_steps(summary["next_steps"]),
    }
    return [(label, text) for label, text in facts.items() if text]


def format_arc_status(summary: JsonObject) -> str:
    """Return the GM's note on the arc of `summary`."""
    arc = summary["arc"]
    status = (
        f"{arc['premise']} Missions so far: {arc['missions']}. Clues won: {len(arc['clues'])}. "
        f"Its advances: {arc['setbacks']}."
    )
    for number, offer in enumerate(summary["offers"], 1):
        if stake := _STAKES_BY_ROLE.get(offer["role"]):
            status += f" Offer {number} is the {offer['role']}: {stake}."
    return status


def format_possessions(member: JsonObject) -> str:
    """Return the gear and upgrades of a summary's party `member`."""
    # Of several increases of one stat, only the last is listed.
    upgrades = {text.partition(" raised to ")[0]: text for text in member["upgrades"]}
    gear = (member["weapon"], member["armor"], *member["items"])
    texts = (text.replace(" raised to ", "\xa0") for text in upgrades.values())
    return ", ".join(filter(None, (*gear, *texts)))


def _format_member(member: JsonObject) -> str:
    facts = [
        f"{member['name']}, {member['class']}",
        f"{member['hp']} HP" if member["hp"] else "",
        f"{member['xp']} XP ({member['unspent_xp']} unspent)",
        format_possessions(member),
    ]
    return ". ".join(filter(None, facts))


def _format_section(title: str, paragraphs: Sequence[str]) -> str:
    wrapped = (
        textwrap.fill(paragraph, _LINE_WIDTH, initial_indent="  ", subsequent_indent="     ")
        for paragraph in paragraphs
    )
    return "\n".join([title, *wrapped])


def format_summary(summary: JsonObject) -> str:
    """Return the result of `describe_campaign` as text."""
    offers = [
        f"{number}. {offer['title']} ({offer['scenario']}). {offer['place']}. "
        f"{offer['objective']} {offer['note']}"
        for number, offer in enumerate(summary["offers"], 1)
    ]
    facts = [f"{label}: {text}" for label, text in list_haven_facts(summary)]
    sections = [
        f"{summary['haven']['name']}: session {summary['session']}, "
        f"Corruption {summary['corruption']}",
        _format_section("Read aloud", summary["recap"]),
        _format_section("Party", list(map(_format_member, summary["party"]))),
        _format_section("Haven", facts),
        _format_section("On offer", offers),
    ]
    if arc := summary["arc"]:
        sections.append(_format_section(f"For the GM: {arc['name']}", [format_arc_status(summary)]))
    return "\n\n".join(sections)
