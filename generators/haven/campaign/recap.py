"""Write the recap that the GM reads aloud before a session."""

from collections.abc import Iterator

from glitchpress.generators.haven.campaign import residents, story
from glitchpress.generators.haven.campaign.state import CampaignState, Event
from glitchpress.schemas.library import Library


def _format_outcome(state: CampaignState, mission: Event) -> str:
    place = mission.get("place")
    if place == state.haven["name"]:
        return f"{'held' if mission['outcome'] == 'won' else 'failed to hold'} {place}"
    site = f" at {story.format_site_name(place)}" if place else ""
    return f"{mission['outcome']}{site}"


def _format_last_mission(state: CampaignState, mission: Event) -> str:
    sentences = [f"Last time, in ‘{mission['title']}’, you {_format_outcome(state, mission)}."]
    if "choice" in mission:
        sentences.append(f"You made your choice. {mission['choice']}")
    if "result" in mission:
        label = "What came of it: " if mission["outcome"] == "won" else ""
        sentences.append(label + mission["result"])
    for resident in mission.get("rescued", ()):
        job = f", and is now your {resident['job'].lower()}" if "job" in resident else ""
        sentences.append(f"{resident['name']} came home with you{job}.")
    return " ".join(sentences)


def _format_first_session(state: CampaignState) -> str:
    *names, last_name = [resident["name"] for resident in state.residents] or ["nobody"]
    company = f"{', '.join(names)} and {last_name}" if names else last_name
    return (
        f"The Glitch has come to Dartford. You have found one place that holds still, "
        f"{state.haven['name']}, and you share it with {company}. {state.haven.get('text', '')}"
    ).strip()


def _list_arc_keys(library: Library, progress: story.ArcProgress) -> list[str]:
    """Return the fields of the arc that are due to be read aloud."""
    if not progress.missions:
        return ["opening"]
    if not progress.is_finale_new(library):
        return []
    return ["summons"] if progress.knows_weak_point else ["summons", "last_chance"]


def list_recap(library: Library, state: CampaignState, *, has_arc: bool) -> Iterator[str]:
    """Yield the paragraphs that retell the last mission, then any that the arc adds."""
    busy_names = []
    if state.missions:
        mission = state.missions[-1]
        busy_names = residents.list_featured_names(mission)
        yield _format_last_mission(state, mission)
        yield from (mission[key] for key in story.STORY_KEYS if key in mission)
    else:
        yield _format_first_session(state)
    if has_arc and (progress := story.find_arc_progress(library, state)):
        resident = residents.select_helper(state, 1, busy_names)
        for key in _list_arc_keys(library, progress):
            if template := progress.arc.get(key):
                yield story.fill_story_text(template, state, resident=resident)
