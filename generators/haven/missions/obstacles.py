"""List what can tick a mission's clock, from the text that its page prints.

The clock's size and the whole-mission simulation both assume this party: it enters every area,
searches once, takes the approach that it is most likely to pass, and ignores optional checks.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from glitchpress.generators.haven.characters import Character
from glitchpress.generators.haven.missions.encounter_budget import compute_pass_probability
from glitchpress.generators.haven.missions.model import Enemy, Mission

SEARCH_COUNT = 1
AVOID_ATTEMPT_PROBABILITY = 0.5  # otherwise the party chooses to fight a side group
_DEFENCE_COUNT = 2
_SUCCESS_COUNTS = {"two": 2, "three": 3}
_STATS = "STR|AGI|INT|WIL|PRE"
_CHECK_PATTERN = re.compile(
    rf"((?:(?:{_STATS}) or )*(?:{_STATS})) DR (\d+)(?:, (two|three) successes)?"
)


class PartyCheck(NamedTuple):
    """Hold a check with the bonus of each character who rolls. Half of them must pass."""

    bonuses: tuple[int, ...]
    dr: int
    success_count: int = 1

    def compute_probability(self) -> float:
        """Return the probability that one attempt passes."""
        pass_counts = [1.0]
        for bonus in self.bonuses:
            chance = compute_pass_probability(bonus, self.dr)
            pass_counts = [
                failed * (1 - chance) + passed * chance
                for failed, passed in zip([*pass_counts, 0], [0, *pass_counts], strict=True)
            ]
        return sum(pass_counts[(len(self.bonuses) + 1) // 2 :])


class Obstacle(NamedTuple):
    """Hold a check, a fight, or a fight that the check can avoid."""

    check: PartyCheck | None = None
    is_retried: bool = False  # until it passes
    enemies: tuple[Enemy, ...] = ()
    is_avoidable: bool = False


def _select_check(
    text: str, party: Sequence[Character], is_group: bool = False
) -> PartyCheck | None:
    """Return the best check in `text`. For a group it is the first, which is the one imposed."""
    checks = []
    matches = list(_CHECK_PATTERN.finditer(text))
    for match in matches[:1] if is_group else matches:
        stat_ids = match[1].lower().split(" or ")
        bonuses = [max(member.stats.get(stat, 0) for stat in stat_ids) for member in party]
        rolled_bonuses = tuple(bonuses) if is_group else (max(bonuses),)
        checks.append(PartyCheck(rolled_bonuses, int(match[2]), _SUCCESS_COUNTS.get(match[3], 1)))
    return max(
        checks, key=lambda check: check.compute_probability() ** check.success_count, default=None
    )


def _list_fights(mission: Mission, party: Sequence[Character]) -> Iterator[Obstacle]:
    """Yield one obstacle for each area with enemies. The last is the goal's."""
    goal_area = mission["location"]["areas"][-1]["number"]
    for area, group in groupby(mission["threats"]["enemies"], lambda enemy: enemy["area"]):
        enemies = tuple(group)
        avoid_text = enemies[0].get("feud") or enemies[0].get("avoid")
        if avoid_text and area != goal_area:
            yield Obstacle(_select_check(avoid_text, party), enemies=enemies, is_avoidable=True)
        else:
            yield Obstacle(enemies=enemies)


def list_obstacles(mission: Mission, party: Sequence[Character]) -> list[Obstacle]:
    """Return the fights, and the checks that `party` cannot go round."""
    stages = mission["procedure"]["stages"] if "procedure" in mission else []
    defences = [stage["text"] for stage in stages if stage["kind"] == "defence"]
    texts = [mission["twist"], *defences[:_DEFENCE_COUNT]]
    texts += (area.get("lock", "") for area in mission["location"]["areas"])
    texts += (stage["text"] for stage in stages if stage["kind"] in ("leg", "stop", "clue"))
    group_texts = [mission["threats"]["hazard"], mission["threats"]["mutation"]]
    group_texts += (stage["text"] for stage in stages if stage["kind"] == "wave")
    group_texts += (beat["text"] for beat in mission["clock"]["beats"][:-1])
    obstacles = [Obstacle(_select_check(text, party)) for text in texts]
    obstacles += (Obstacle(_select_check(text, party, is_group=True)) for text in group_texts)
    for text in (mission["how"], mission.get("then", "")):
        obstacles.append(Obstacle(_select_check(text, party), is_retried=True))
    return [*(item for item in obstacles if item.check), *_list_fights(mission, party)]
