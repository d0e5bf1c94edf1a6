"""Derive a campaign's state from its events.

An event stores its effects, not its causes, so replaying needs no pack and gives the same state
after the packs change. Keys are those of campaign.schema.json.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify

type Event = Mapping[str, Any]

MAX_PARTY_SIZE = 6  # as in campaign.schema.json
ITEM_SLOT = "item"  # holds any number of items, unlike `weapon` and `armor`


class EventError(ValueError):
    """Signal that the value of `key` in an event contradicts the earlier events."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


class Member(NamedTuple):
    """Hold a party member: its entry in the file, and what it has gained since."""

    entry: Mapping[str, Any]
    xp: int
    upgrades: tuple[Event, ...] = ()
    items: tuple[str, ...] = ()
    essence_effects: Mapping[str, str] = frozendict()  # by slot

    @property
    def name(self) -> str:
        return str(self.entry["name"])


class CampaignState(NamedTuple):
    """Hold everything that is true after a sequence of events."""

    seed: str
    is_startup: bool
    arc_ids: tuple[str, ...] | None  # None selects every arc of the packs
    corruption: int
    party: tuple[Member, ...]
    haven: Mapping[str, Any]
    residents: tuple[Mapping[str, str], ...]
    function_ids: tuple[str, ...]
    patron: str
    inventory: tuple[str, ...]
    missions: tuple[Event, ...] = ()
    carried_effects: tuple[str, ...] = ()  # they apply to the next mission only

    @property
    def session(self) -> int:
        """Return the 1-based number of the next mission."""
        return len(self.missions) + 1

    @property
    def fallen_site_ids(self) -> list[str]:
        """Return the locations that the great bosses hold. Defeating one frees its sites."""
        sites_by_arc: dict[str, list[str]] = {}
        for mission in self.missions:
            if "fallen" in mission:
                sites_by_arc.setdefault(mission.get("arc", ""), []).append(mission["fallen"])
            if "ending" in mission and mission["outcome"] == "won":
                sites_by_arc.pop(mission.get("arc", ""), None)
        return list(dict.fromkeys(site for sites in sites_by_arc.values() for site in sites))

    def list_names(self) -> list[str]:
        """Return the names of the residents, then those of the party."""
        return [*(item["name"] for item in self.residents), *(item.name for item in self.party)]

    def has_job(self, job_id: str) -> bool:
        """Return whether a resident has the job `job_id`."""
        return any(slugify(resident.get("job", "")) == job_id for resident in self.residents)

    def find_member_index(self, query: str) -> int:
        """Return the index of the member with this name, part of a name or class."""
        slug = slugify(query)
        names = [member.name for member in self.party]
        exact = [index for index, name in enumerate(names) if slugify(name) == slug]
        matches = exact or [
            index
            for index, member in enumerate(self.party)
            if slug in (*map(slugify, member.name.split()), slugify(member.entry["class"]))
        ]
        if len(matches) == 1:
            return matches[0]
        if matches:
            choices = " or ".join(names[index] for index in matches)
            raise LookupError(f"'{query}' could be {choices}. Give the full name.")
        raise LookupError(f"'{query}' is not in the party.{format_suggestion(query, names)}")


def _create_member(entry: Mapping[str, Any]) -> Member:
    return Member(entry, entry.get("xp", 0))


def create_initial_state(document: Mapping[str, Any]) -> CampaignState:
    """Return the state before the first event of a schema-valid campaign `document`."""
    haven = document["haven"]
    return CampaignState(
        seed=str(document["seed"]),
        is_startup=document.get("startup", False),
        arc_ids=tuple(document["arcs"]) if "arcs" in document else None,
        corruption=document["corruption"],
        party=tuple(map(_create_member, document["party"])),
        haven=haven,
        residents=tuple(haven.get("residents", ())),
        function_ids=tuple(map(slugify, haven.get("functions", ()))),
        patron=haven.get("patron", ""),
        inventory=tuple(document.get("inventory", ())),
    )


def list_missing_items(inventory: Iterable[str], required: Iterable[str]) -> list[str]:
    """Return the `required` items that `inventory` lacks, counting duplicates."""
    available = Counter(map(slugify, inventory))
    missing = []
    for item in required:
        available[slugify(item)] -= 1
        if available[slugify(item)] < 0:
            missing.append(item)
    return missing


def group_items(items: Iterable[str]) -> list[str]:
    """Return each distinct item once, in alphabetical order and with any count: `bolts ×2`."""
    items = list(items)
    counts = Counter(map(slugify, items))
    names = {slugify(item): item for item in reversed(items)}
    return [
        names[slug] + (f"\xa0×{count}" if count > 1 else "")
        for slug, count in sorted(counts.items())
    ]


def _locate_item(items: list[str], name: str) -> int:
    with suppress(ValueError):  # an exact match is far faster to find
        return items.index(name)
    with suppress(ValueError):
        return list(map(slugify, items)).index(slugify(name))
    suggestion = format_suggestion(name, dict.fromkeys(items))
    raise EventError("used", f"'{name}' is not in the inventory at this point.{suggestion}")


def _update_inventory(inventory: tuple[str, ...], event: Event) -> tuple[str, ...]:
    items = [*inventory, *event.get("found", ())]
    for name in event.get("used", ()):
        del items[_locate_item(items, name)]
    return tuple(items)


def _locate_member(state: CampaignState, key: str, name: str) -> int:
    try:
        return state.find_member_index(name)
    except LookupError as error:
        raise EventError(key, str(error)) from None


def _award_xp(state: CampaignState, event: Event) -> tuple[Member, ...]:
    awards = [event.get("xp", 0)] * len(state.party)
    for name in event.get("absent", ()):
        awards[_locate_member(state, "absent", name)] = 0
    for name, xp in event.get("extra_xp", {}).items():
        awards[_locate_member(state, "extra_xp", name)] += xp
    members = zip(state.party, awards, strict=True)
    return tuple(member._replace(xp=member.xp + xp) for member, xp in members)


def _update_member(member: Member, event: Event) -> Member:
    """Return `member` after an `advance`, `craft` or `equip` event."""
    if event["type"] == "advance":
        return member._replace(upgrades=(*member.upgrades, event))
    slot = event["slot"]
    if slot == ITEM_SLOT:
        kept_items = list_missing_items(event.get("found", ()), member.items)
        return member._replace(items=(*kept_items, event["item"]))
    effects = {key: text for key, text in member.essence_effects.items() if key != slot}
    if "effect" in event:
        effects[slot] = event["effect"]
    return member._replace(entry={**member.entry, slot: event["item"]}, essence_effects=effects)


def _remove_person(state: CampaignState, name: str) -> CampaignState:
    """Return `state` without the resident or party member `name`."""
    residents = [item for item in state.residents if slugify(item["name"]) != slugify(name)]
    if len(residents) < len(state.residents):
        return state._replace(residents=tuple(residents))
    index = _locate_member(state, "left", name)
    return state._replace(party=(*state.party[:index], *state.party[index + 1 :]))


def _update_roster(state: CampaignState, event: Event) -> CampaignState:
    for name in event.get("left", ()):
        state = _remove_person(state, name)
    party = (*state.party, *map(_create_member, event.get("joined", ())))
    key = "joined" if "joined" in event else "left"
    if not 1 <= len(party) <= MAX_PARTY_SIZE:
        message = f"this makes a party of {len(party)}, but its size is 1 to {MAX_PARTY_SIZE}."
        raise EventError(key, message)
    if len({slugify(member.name) for member in party}) < len(party):
        raise EventError(key, "the party has a character of this name already.")
    return state._replace(party=party)


def apply_event(state: CampaignState, event: Event) -> CampaignState:
    """Return the state after `event`, or raise EventError if it cannot have happened."""
    party = state.party
    if not event.keys().isdisjoint(("xp", "extra_xp", "absent")):
        party = _award_xp(state, event)
    if event["type"] in ("advance", "craft", "equip"):
        index = _locate_member(state, "character", event["character"])
        party = (*party[:index], _update_member(party[index], event), *party[index + 1 :])
    is_mission = event["type"] == "mission"
    earlier_effects = () if is_mission else state.carried_effects
    built_ids = map(slugify, event.get("built", ()))
    state = state._replace(
        party=party,
        residents=(*state.residents, *event.get("rescued", ())),
        inventory=_update_inventory(state.inventory, event),
        corruption=state.corruption + event.get("corruption", 0),
        function_ids=tuple(dict.fromkeys((*state.function_ids, *built_ids))),
        patron=event.get("patron", state.patron),
        missions=(*state.missions, event) if is_mission else state.missions,
        carried_effects=(*earlier_effects, *event.get("next_mission", ())),
    )
    return _update_roster(state, event) if "joined" in event or "left" in event else state
