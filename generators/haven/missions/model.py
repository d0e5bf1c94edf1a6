"""Define mission options, and the generated mission as mission.schema.json describes it."""

from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

MAX_MISSIONS = 1_000
MAX_PLAYERS = 6
OBJECTIVES = ("rescue", "recover", "clear", "discover")
SCENARIOS = ("exploration", "siege", "chase", "escort", "investigation")
REROLL_PARTS = (
    "scenario", "location", "situation", "map", "threats", "hazard", "twist", "mutation", "npc",
    "reward",
)  # fmt: skip
# These are fields of one situation, so they are rerolled together.
REROLL_ALIASES = dict.fromkeys(("title", "hook", "objective", "clock"), "situation")
ANY_BOSS = "any"


@dataclass(frozen=True, slots=True)
class MissionOptions:
    """Hold the parameters that determine a sequence of missions."""

    seed: str
    players: int = 4
    difficulty: str = "standard"
    corruption: int = 3
    xp: int = 0
    scenario: str | None = None
    location: str | None = None
    objective: str | None = None
    boss: str | None = None
    rerolls: tuple[str, ...] = ()

    def count_rerolls(self, part: str) -> int:
        """Return how many times `part` or one of its aliases occurs in `rerolls`."""
        return [REROLL_ALIASES.get(name, name) for name in self.rerolls].count(part)


class NamedText(TypedDict):
    """Hold a name and its text, such as an ability or a rule."""

    name: str
    text: str


class Area(NamedText):
    """Hold one entry of the map key."""

    number: int
    exits: list[int]
    read_aloud: NotRequired[str]
    lock: NotRequired[str]
    secrets: NotRequired[list[str]]


class Location(TypedDict):
    """Hold the map key and the serialized floor plan."""

    name: str
    kind: str
    areas: list[Area]
    goal_area: NotRequired[int]
    plan: dict[str, Any]


class Enemy(TypedDict):
    """Hold the stat block of a group of identical enemies."""

    name: str
    variant: NotRequired[str]
    count: int
    area: int
    hp: int
    dr: int
    damage: str
    attack: int
    actions: int
    abilities: list[NamedText]
    wave: NotRequired[int]  # in a siege
    avoid: NotRequired[str]
    feud: NotRequired[str]
    points: NotRequired[float]
    marks: NotRequired[dict[str, str]]
    sprite: NotRequired[list[str]]


class Threats(TypedDict):
    """Hold the enemies, the hazard and the mutation."""

    enemies: list[Enemy]
    hazard: str
    hazard_area: NotRequired[int]
    mutation: str
    mutation_area: NotRequired[int]
    corruption_effects: NotRequired[list[str]]


class Npc(NamedText):
    """Hold the mission's non-player character."""

    role: str
    area: int
    secret: NotRequired[str]


class Stage(TypedDict):
    """Hold one defence, wave, leg, stop or clue."""

    kind: str
    area: int
    text: str
    shows: NotRequired[str]  # what a clue proves


class Charge(NamedText):
    """Hold the person or thing that an escort protects."""

    hp: int


class Procedure(TypedDict):
    """Hold the rule and the parts of a scenario other than exploration."""

    rule: str
    stages: list[Stage]
    charge: NotRequired[Charge]
    answer: NotRequired[str]


class Handout(TypedDict):
    """Hold a slip for the players."""

    title: str
    label: str
    text: str


class Beat(TypedDict):
    """Hold the event that occurs when box `at` of the clock is ticked."""

    at: int
    text: str


class Clock(TypedDict):
    """Hold the mission clock."""

    rule: str
    ticked: int
    beats: list[Beat]


class Reward(TypedDict):
    """Hold the XP and the items."""

    xp: int
    xp_for: str
    items: list[str]
    corruption: NotRequired[int]  # the change on success
    loot: NotRequired[list[str]]  # the drops and the recipe's components, by name
    recipe: NotRequired[str]  # the id of the weapon or armor


class Mission(TypedDict):
    """Hold a complete mission. Files saved by version 0.1.0 lack the optional keys."""

    title: str
    command: str
    type: str
    scenario: NotRequired[str]
    players: int
    xp: NotRequired[int]
    difficulty: str
    corruption: int
    summary: NotRequired[str]
    story: NotRequired[list[str]]
    hook: str
    objective: str
    how: str
    then: NotRequired[str]
    choice: NotRequired[list[str]]
    failure: NotRequired[str]
    procedure: NotRequired[Procedure]
    location: Location
    threats: Threats
    twist: str
    npc: Npc
    clock: Clock
    reward: Reward
    rules: list[NamedText]
    handouts: NotRequired[list[Handout]]
    ids: NotRequired[dict[str, str]]  # of the situation, the twist and the foe
    game: str
    credit: str
    notes: list[str]
