"""Select each mission's story, twist, areas and people, without repeats in a batch."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from itertools import count

from glitchpress.generators.haven.missions.campaign_context import CampaignContext
from glitchpress.generators.haven.missions.encounter_budget import EncounterBudgeter
from glitchpress.generators.haven.missions.model import SCENARIOS, MissionOptions
from glitchpress.generators.haven.missions.outline import MissionOutline, list_twist_props
from glitchpress.generators.haven.missions.placeholders import PRONOUN_FORMS
from glitchpress.generators.haven.missions.sampling import BalancedSampler
from glitchpress.generators.haven.missions.situations import Entry, Situation
from glitchpress.generators.haven.missions.story_selection import StorySelector
from glitchpress.generators.names import Person, generate_person
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library, Record

_NAME_HISTORY_LENGTH = 80  # two per mission; must be less than the number of given names
_MIN_AREA_COUNT = 4
_MAX_LEVEL_COUNT = 2  # a third floor, unless the story needs it, would shrink the map too far
_GATE_FRACTION = 0.2  # of missions
_LOCK_PROBABILITY = 0.4
_MAX_LOCKED_AREA_COUNT = 6  # a larger key leaves no space for a lock's text
_SCENARIOS_WITH_BARRIERS = ("exploration", "investigation")  # gates and locks


def _is_gate(twist: Record) -> bool:
    return bool(twist.get("gate", True))


def _list_prop_areas(location: Record, twist: Record) -> list[str]:
    return [prop["area"] for prop in list_twist_props(location, twist)]


def _filter_twists(
    library: Library, situation: Situation, area_ids: Sequence[str], prefers_gate: bool
) -> list[str]:
    """Return the ids of the twists that suit `situation` and whose props are in `area_ids`."""

    def is_suitable(twist: Record) -> bool:
        default_scenarios = _SCENARIOS_WITH_BARRIERS if _is_gate(twist) else SCENARIOS
        return (
            situation.scenario in twist.get("scenarios", default_scenarios)
            and situation["type"] in twist.get("types", [situation["type"]])
            and set(_list_prop_areas(situation.location, twist)) <= set(area_ids)
        )

    twists = list(filter(is_suitable, library.records("twist")))
    if not twists:
        raise ContentError(
            f"No twist suits '{situation.title}'. Add one with 'gate: false' that names no area."
        )
    preferred_twists = [twist for twist in twists if _is_gate(twist) == prefers_gate]
    return [twist.id for twist in preferred_twists or twists]


def _rank_hazards(seed: Seed, situation: Situation) -> list[Entry]:
    """Shuffle the hazards, with those in the goal or in another crowded area last."""
    crowded_areas = [situation["npc"]["area"], *situation.list_stage_areas()]
    hazards: list[Entry] = seed.shuffle(
        situation.location["hazards"], lambda hazard: hazard["name"]
    )
    hazards.sort(
        key=lambda hazard: (
            hazard["area"] == situation["goal"],
            crowded_areas.count(hazard["area"]),
        )
    )
    return hazards


def _select_areas(
    library: Library, seed: Seed, situation: Situation, hazard: Entry, twist: Record
) -> dict[str, float]:
    """Return the base density of each selected area, in random order."""
    location = situation.location
    prop_areas = _list_prop_areas(location, twist)
    find_areas = [find["area"] for find in location["finds"]]
    area_ids = list(dict.fromkeys([*situation.list_required_areas(), hazard["area"], *prop_areas]))
    area_ids += (
        area["id"]
        for area in location["areas"]
        if area.get("always") and area["id"] not in area_ids
    )
    if set(find_areas).isdisjoint(area_ids):
        area_ids.append((seed / "find").choose(find_areas))
    area_counts = library.record("scenario", situation.scenario)["area_counts"]
    area_count = area_counts[(seed / "count").draw_integer(0, len(area_counts) - 1)]
    levels = {area["id"]: area.get("level", 0) for area in location["areas"]}
    for area_id in seed.shuffle(area_id for area_id in levels if area_id not in area_ids):
        level_count = len({levels[selected_id] for selected_id in (*area_ids, area_id)})
        if len(area_ids) < _MIN_AREA_COUNT or (
            len(area_ids) < area_count and level_count <= _MAX_LEVEL_COUNT
        ):
            area_ids.append(area_id)

    weighted_areas = (
        (2, [hazard["area"]]),
        (2, [situation["npc"]["area"]]),
        (1.5, situation.list_stage_areas()),
        (0.4, prop_areas),
        (0.4, find_areas),
    )
    return {
        area_id: sum(weight for weight, members in weighted_areas if area_id in members)
        for area_id in seed.shuffle(area_ids)
    }


def _is_goal_locked(seed: Seed, situation: Situation, twist: Record, area_count: int) -> bool:
    """Lock some goals that no gate bars already, unless the situation specifies `locked`."""
    default = (
        situation.scenario in _SCENARIOS_WITH_BARRIERS
        and not _is_gate(twist)
        and area_count <= _MAX_LOCKED_AREA_COUNT
        and seed.draw_fraction() < _LOCK_PROBABILITY
    )
    return bool(situation.get("locked", default))


def _generate_new_person(seed: Seed, used_names: Collection[str]) -> Person:
    """Return a person with an unused given name and a pronoun that takes singular verbs."""
    people = (generate_person(seed / attempt) for attempt in count())
    return next(
        person
        for person in people
        if person.pronoun in PRONOUN_FORMS and person.given_name not in used_names
    )


def _select_people(seed: Seed, used_names: deque[str], reroll_count: int) -> tuple[Person, Person]:
    """Return the friend and the NPC, and append their names before rerolls to `used_names`."""
    friend = _generate_new_person(seed / "friend", used_names)
    used_names.append(friend.given_name)
    npc = _generate_new_person(seed / "npc", used_names)
    used_names.append(npc.given_name)
    for attempt in range(reroll_count):
        npc = _generate_new_person(seed / "npc" / "again" / attempt, [*used_names, npc.given_name])
    return friend, npc


def generate_outlines(
    budgeter: EncounterBudgeter, options: MissionOptions, campaign: CampaignContext
) -> Iterator[MissionOutline]:
    """Yield the infinite sequence of outlines for `options`."""
    library = budgeter.library
    story_selector = StorySelector(budgeter, options, campaign)
    twist_sampler = BalancedSampler(options.count_rerolls("twist"), campaign.used_ids)
    used_names = deque[str](maxlen=_NAME_HISTORY_LENGTH)
    # A gate costs 1 and each mission adds a fraction, which bounds the share of gates in a batch.
    gate_quota = (Seed(options.seed) / "gates").draw_fraction()
    for number in count(1):
        seed = Seed(options.seed) / "mission" / number
        situation, foe_id = story_selector.select_story(seed)
        goal_area = situation["goal"]
        gate_quota = min(gate_quota, 1) + _GATE_FRACTION
        prefers_gate = gate_quota >= 1

        # A twist's prop may be needed to reach the goal, so it must be outside the goal.
        area_ids = [area["id"] for area in situation.location["areas"] if area["id"] != goal_area]
        twist_ids = _filter_twists(library, situation, area_ids, prefers_gate)
        twist = library.record("twist", twist_sampler.sample_least_used(seed / "twist", twist_ids))
        if _is_gate(twist):
            gate_quota -= 1
        hazards = _rank_hazards(seed / "hazard", situation)
        densities = _select_areas(library, seed / "areas", situation, hazards[0], twist)
        non_goal_areas = [area_id for area_id in densities if area_id != goal_area]
        non_goal_areas.sort(key=densities.__getitem__)
        is_locked = _is_goal_locked(seed / "locked", situation, twist, len(densities))

        # The initial twist and hazard determine the areas, so rerolling them keeps the map.
        if twist_sampler.reroll_count:
            twist_ids = _filter_twists(library, situation, non_goal_areas, prefers_gate)
            twist_id = twist_sampler.apply_rerolls(seed / "twist", twist_ids, twist.id)
            twist = library.record("twist", twist_id)
        friend, npc = _select_people(seed, used_names, options.count_rerolls("npc"))
        yield MissionOutline(
            seed=seed,
            number=number,
            situation=situation,
            foe_id=foe_id,
            twist=twist,
            hazard=hazards[options.count_rerolls("hazard") % len(hazards)],
            area_ids=(*non_goal_areas, goal_area),
            base_densities=densities,
            is_locked=is_locked,
            friend=campaign.friend or friend,
            npc=campaign.npc or npc,
        )
