"""Track the current story arc, and write the lines that connect one mission to the next."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from glitchpress.generators.haven.campaign.residents import select_helper
from glitchpress.generators.haven.campaign.state import CampaignState, Event
from glitchpress.generators.haven.missions.corruption import is_outbreak
from glitchpress.generators.haven.missions.grammar import (
    apply_smart_quotes,
    capitalize_first_letter,
)
from glitchpress.generators.haven.missions.placeholders import PLACEHOLDER_PATTERN
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.text import format_count, format_title, slugify

# The keys of an event, in reading order.
STORY_KEYS = ("undefended", "learned", "setback", "ending", "haven_event")
_WEAK_POINT_CLUE_COUNT = 3
_NEXT_MISSION_REWORDINGS = (
    (r"\b(The (party’s )?next|Next) mission\b", "This mission"),
    (r"\b(the (party’s )?)?next (mission|time\b(?=\.))", "this mission"),
    (r"\bnext (fight|critical hit)\b", r"first \1"),
)


class ArcProgress(NamedTuple):
    """Hold an arc and the missions played in it."""

    arc: Record
    missions: tuple[Event, ...]

    @property
    def clues(self) -> list[str]:
        return [mission["learned"] for mission in self.missions if "learned" in mission]

    @property
    def setback_count(self) -> int:
        return sum("setback" in mission for mission in self.missions)

    @property
    def knows_weak_point(self) -> bool:
        return len(self.clues) >= _WEAK_POINT_CLUE_COUNT

    def is_finale_offered(self, library: Library) -> bool:
        """Return whether either side has run its course, or the arc has lasted long enough."""
        number = len(self.missions) + 1
        earliest = library.get_rule_value("earliest-finale")
        is_decided = max(len(self.clues), self.setback_count) >= earliest - 1
        return number >= library.get_rule_value("usual-finale") or is_decided

    def is_finale_new(self, library: Library) -> bool:
        """Return whether the finale is on offer for the first time."""
        was_offered = self._replace(missions=self.missions[:-1]).is_finale_offered(library)
        return self.is_finale_offered(library) and not was_offered

    def is_finale_forced(self, library: Library) -> bool:
        """Return whether the next mission is the last that the arc may have."""
        return len(self.missions) + 1 >= library.get_rule_value("latest-finale")


def list_open_arcs(library: Library, state: CampaignState) -> list[ArcProgress]:
    """Return the arcs that have not ended and that the packs still have, in order."""
    arcs = library.records_by_kind.get("arc", {})
    open_arcs = []
    for arc_id in arcs if state.arc_ids is None else state.arc_ids:
        missions = tuple(mission for mission in state.missions if mission.get("arc") == arc_id)
        if arc_id in arcs and not any("ending" in mission for mission in missions):
            open_arcs.append(ArcProgress(arcs[arc_id], missions))
    return open_arcs


def find_arc_progress(library: Library, state: CampaignState) -> ArcProgress | None:
    """Return the current arc, if one is left."""
    return next(iter(list_open_arcs(library, state)), None)


def fill_story_text(template: str, state: CampaignState, **values: str) -> str:
    """Replace {haven}, {patron} and each of `values` in `template`. Names are inserted verbatim."""
    defaults = {
        "haven": state.haven["name"],
        "patron": state.patron or "the patron",
        "resident": select_helper(state, 0),
    }
    values = defaults | values
    text = PLACEHOLDER_PATTERN.sub(
        lambda match: values.get(match[1], match[0]), apply_smart_quotes(template)
    )
    return capitalize_first_letter(text) if template.startswith("{") else text


def get_place_name(library: Library, state: CampaignState, location_id: str) -> str:
    """Return the name of a location, which is the same for the whole campaign."""
    location = library.records_by_kind.get("location", {}).get(location_id)
    if location is None:
        return format_title(location_id)
    if location.get("haven"):
        return str(state.haven["name"])
    return apply_smart_quotes((Seed(state.seed) / "sign" / location_id).choose(location["signs"]))


def format_site_name(place: str) -> str:
    """Return a location's name without its street: `Valu-Rite, Lowfield Street` is `Valu-Rite`."""
    return place.partition(",")[0]


def list_carried_effects(texts: Iterable[str]) -> list[str]:
    """Return those of `texts` that name the next mission or fight, reworded for that mission."""
    effects = []
    for text in texts:
        reworded = text
        for pattern, replacement in _NEXT_MISSION_REWORDINGS:
            reworded = re.sub(pattern, replacement, reworded)
        if reworded != text:
            effects.append(reworded)
    return effects


def _format_callback(library: Library, state: CampaignState, friend_name: str) -> str | None:
    last_mission = state.missions[-1]

    def classify_outcome(mission: Event) -> str:
        return "rescue" if mission.get("rescued") else str(mission["outcome"])

    outcome = classify_outcome(last_mission)
    callbacks = [record for record in library.records("callback") if record["after"] == outcome]
    if not callbacks:
        return None
    callbacks = (Seed(state.seed) / "callbacks").shuffle(callbacks, lambda record: record.id)
    use_count = sum(classify_outcome(mission) == outcome for mission in state.missions)
    site = format_site_name(last_mission.get("place", last_mission["title"]))
    if site == format_site_name(state.haven["name"]):
        site = "the siege"
    if outcome == "rescue":
        resident = last_mission["rescued"][0]["name"]
    else:
        resident = select_helper(state, 2, [friend_name])
    template = callbacks[use_count % len(callbacks)]["text"]
    return fill_story_text(template, state, site=site, resident=resident)


def _format_patron_sign(library: Library, state: CampaignState) -> str | None:
    patron = library.records_by_kind.get("patron", {}).get(slugify(state.patron))
    if patron is None or "sign" not in patron.fields:
        return None
    return f"**{patron.name}.** {fill_story_text(patron['sign'], state)}"


def _format_arc_line(library: Library, state: CampaignState, *, is_finale: bool) -> str | None:
    if (progress := find_arc_progress(library, state)) is None:
        return None
    if is_finale:
        line = f"**Finale.** {fill_story_text(progress.arc['weak_point'], state)}"
        if tick_count := len(progress.clues) // library.get_rule_value("clues-per-tick"):
            line += f" Its clues cancel {format_count(tick_count, 'tick')}."
        return line
    if is_outbreak(library, state.corruption):
        return "**The arc’s great boss** comes in person. At 0 HP it withdraws until the finale."
    omens = progress.arc["omens"]
    return f"**Omen.** {fill_story_text(omens[len(progress.missions) % len(omens)], state)}"


def list_story_lines(
    library: Library, state: CampaignState, friend_name: str, *, has_arc: bool, is_finale: bool
) -> tuple[str, ...]:
    """Return the campaign's lines for the next mission: the arc, the last mission, the patron."""
    lines = [_format_arc_line(library, state, is_finale=is_finale) if has_arc else None]
    if state.carried_effects:
        lines.append(f"**From last time.** {' '.join(state.carried_effects)}")
    elif state.missions:
        lines.append(_format_callback(library, state, friend_name))
    return tuple(filter(None, (*lines, _format_patron_sign(library, state))))
