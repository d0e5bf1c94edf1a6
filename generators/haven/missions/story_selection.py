"""Select each mission's scenario, then its situation and its foe, without repeats in a batch."""

from collections import deque
from collections.abc import Callable, Iterable

from glitchpress.generators.haven.missions.campaign_context import CampaignContext
from glitchpress.generators.haven.missions.corruption import is_haven_threatened
from glitchpress.generators.haven.missions.encounter_budget import EncounterBudgeter
from glitchpress.generators.haven.missions.model import MissionOptions
from glitchpress.generators.haven.missions.sampling import BalancedSampler
from glitchpress.generators.haven.missions.situations import (
    Situation,
    list_habitat_enemies,
    list_situations,
)
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library

_LEADER_WEIGHT = 2.5  # few situations have a mini-boss, and about a third of missions should
_FOE_HISTORY_LENGTH = 5  # no foe occurs twice in six consecutive missions


def _prefer_matching[T](items: list[T], predicate: Callable[[T], bool]) -> list[T]:
    """Return the `items` that satisfy `predicate`, or all of them if none does."""
    return [item for item in items if predicate(item)] or items


def _list_distinct(values: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(values))


def _filter_situations(
    library: Library, options: MissionOptions, situation_id: str | None
) -> list[Situation]:
    """Return the situations that match `options`, or raise RequestError if there are none."""
    situations, scope = list_situations(library), library.title
    if situation_id:
        situations = [item for item in situations if item.id == situation_id]
        if not situations:
            raise RequestError(f"{scope} has no situation '{situation_id}'.")
        return situations
    situations = [item for item in situations if not item.get("scripted")]
    if options.location:
        location = library.find_record("location", options.location)
        situations = [item for item in situations if item.location.id == location.id]
        scope = f"'{location.id}'"
        if not situations:
            raise RequestError(f"{scope} has no situations. Add one, or choose another location.")
    for field, expected in (("scenario", options.scenario), ("type", options.objective)):
        if expected is None:
            continue
        values = [item.get(field, "exploration") for item in situations]
        if expected not in values:
            available = ", ".join(sorted(set(values)))
            raise RequestError(f"{scope} has no {expected} mission. It has: {available}.")
        situations = [item for item in situations if item.get(field, "exploration") == expected]
        scope += f" with --scenario {expected}"
    return situations


class StorySelector:
    """Select the situations of one batch, in order."""

    def __init__(
        self, budgeter: EncounterBudgeter, options: MissionOptions, campaign: CampaignContext
    ) -> None:
        self._budgeter = budgeter
        self._options = options
        self._max_points = budgeter.get_budget(options.difficulty, options.players).max_points
        matching = _filter_situations(budgeter.library, options, campaign.situation_id)
        situations = _prefer_matching(matching, lambda item: self._is_within_budget(item["foe"]))
        situations = _prefer_matching(
            situations, lambda item: item.location.id not in campaign.excluded_location_ids
        )
        situations = _prefer_matching(situations, lambda item: item.id not in campaign.used_ids)
        self._situations = {situation.id: situation for situation in situations}
        recent_foes = () if campaign.situation_id else campaign.recent_foes
        self._recent_foes = deque(recent_foes, maxlen=_FOE_HISTORY_LENGTH)
        used_ids = campaign.used_ids
        scenarios_by_id = {situation.id: situation.scenario for situation in matching}
        used_scenarios = [scenarios_by_id[id_] for id_ in used_ids if id_ in scenarios_by_id]
        weights = {situation.id: self._compute_weight(situation) for situation in situations}
        self._scenario_sampler = BalancedSampler(options.count_rerolls("scenario"), used_scenarios)
        self._location_sampler = BalancedSampler(options.count_rerolls("location"), used_ids)
        self._situation_sampler = BalancedSampler(
            options.count_rerolls("situation"), used_ids, weights
        )

    def _is_within_budget(self, enemy_id: str) -> bool:
        return self._budgeter.get_min_points(enemy_id) <= self._max_points

    def _compute_weight(self, situation: Situation) -> float:
        """Weight a mini-boss up, or down if the budget would weaken it heavily."""
        foe = self._budgeter.library.record("enemy", situation["foe"])
        if not self._budgeter.is_leader(foe):
            return 1
        fits = self._budgeter.get_profile(foe).points < 1.5 * self._max_points
        return _LEADER_WEIGHT if fits and not self._options.boss else 1 / _LEADER_WEIGHT

    def _filter_least_used(self, situations: list[Situation]) -> list[Situation]:
        ids = self._situation_sampler.filter_least_used([item.id for item in situations])
        return [self._situations[situation_id] for situation_id in ids]

    def _sample_situation(self, seed: Seed) -> Situation:
        options, candidates = self._options, list(self._situations.values())
        if options.location or options.objective:  # these may leave a scenario only one situation
            candidates = self._filter_least_used(candidates)
        scenarios = _list_distinct(item.scenario for item in candidates)
        scenario = self._scenario_sampler.sample_least_used(seed / "scenario", scenarios)
        candidates = self._filter_least_used(
            [item for item in candidates if item.scenario == scenario]
        )
        if is_haven_threatened(self._budgeter.library, options.corruption):
            candidates = _prefer_matching(
                candidates, lambda item: item.location.get("haven", False)
            )
        candidates = _prefer_matching(candidates, lambda item: item["foe"] not in self._recent_foes)
        location_ids = _list_distinct(item.location.id for item in candidates)
        location_id = self._location_sampler.sample_least_used(seed / "location", location_ids)
        ids = [item.id for item in candidates if item.location.id == location_id]
        return self._situations[self._situation_sampler.sample_least_used(seed / "situation", ids)]

    def _reroll_group(
        self,
        seed: Seed,
        situation: Situation,
        sampler: BalancedSampler,
        candidates: list[Situation],
        get_group: Callable[[Situation], str],
    ) -> Situation:
        """Return one of `candidates` from the group that `sampler` selects as a replacement."""
        groups = _list_distinct(map(get_group, candidates))
        group = sampler.apply_rerolls(seed, groups, get_group(situation))
        if group == get_group(situation):
            return situation
        members = [item for item in candidates if get_group(item) == group]
        return (seed / "member").choose(members, lambda item: item.id)

    def _apply_rerolls(self, seed: Seed, situation: Situation) -> Situation:
        candidates = list(self._situations.values())
        situation = self._reroll_group(
            seed / "scenario",
            situation,
            self._scenario_sampler,
            candidates,
            lambda item: item.scenario,
        )
        in_scenario = [item for item in candidates if item.scenario == situation.scenario]
        situation = self._reroll_group(
            seed / "location",
            situation,
            self._location_sampler,
            in_scenario,
            lambda item: item.location.id,
        )
        at_location = [item for item in candidates if item.location.id == situation.location.id]
        return self._reroll_group(
            seed / "situation",
            situation,
            self._situation_sampler,
            at_location,
            lambda item: item.id,
        )

    def _select_foe(self, seed: Seed, situation: Situation) -> str:
        """Return the situation's foe, or another enemy of its location if that one is recent."""
        if situation["foe"] not in self._recent_foes:
            return str(situation["foe"])
        location = situation.location
        natives = seed.shuffle(native["enemy"] for native in location["natives"])
        visitors = seed.shuffle(
            enemy.id for enemy in list_habitat_enemies(self._budgeter.library, location)
        )
        substitutes = (
            enemy_id
            for enemy_id in (*natives, *visitors)
            if enemy_id not in self._recent_foes and self._is_within_budget(enemy_id)
        )
        return str(next(substitutes, situation["foe"]))

    def select_story(self, seed: Seed) -> tuple[Situation, str]:
        """Return the next situation and the id of its foe."""
        situation = self._sample_situation(seed)
        foe_id = self._select_foe(seed / "foe", situation)
        # The history ignores rerolls, so that they do not change the missions that follow.
        self._recent_foes.append(foe_id)
        rerolled = self._apply_rerolls(seed, situation) if self._options.rerolls else situation
        return rerolled, foe_id if rerolled is situation else rerolled["foe"]
