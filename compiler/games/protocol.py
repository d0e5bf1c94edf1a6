"""Define the Game protocol, and one protocol for each capability that a game may have."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol
lazy from fractions import Fraction
lazy from random import Random

from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.library import Library
from glitchpress.schemas.theme import Theme
lazy from glitchpress.compiler.cards.deck import Deck
lazy from glitchpress.compiler.games.campaign_protocol import CampaignManager
lazy from glitchpress.compiler.sheets.pages import SheetTemplate
lazy from glitchpress.compiler.views.slips import Slip, SlipBuilder
lazy from glitchpress.compiler.views.stat_blocks import StatBlock
lazy from glitchpress.generators.seeds import Seed
lazy from glitchpress.schemas.floorplan import FloorPlan
lazy from glitchpress.schemas.validator import FieldError

# The protocols declare properties, because a class attribute's annotation resolves lazy imports.

type JsonObject = dict[str, Any]
type MissionData = Mapping[str, Any]  # has at least `title` and `command`
type SheetLoader = Callable[[], SheetTemplate]
type SheetGenerator = Callable[[Library, Seed], SheetTemplate]


class MissionSettings(NamedTuple):
    """Describe the parameters that a mission generator accepts."""

    defaults: Mapping[str, Any]  # by parameter name, in the order that a footer prints them
    max_mission_count: int  # for one seed
    max_player_count: int
    scenarios: tuple[str, ...]
    objectives: tuple[str, ...]
    reroll_parts: tuple[str, ...]
    reroll_aliases: tuple[str, ...]
    any_boss: str  # the value of `boss` that selects one at random


class RenderedMissions(Protocol):
    """Hold a PDF of missions."""

    @property
    def data(self) -> bytes: ...

    @property
    def page_count(self) -> int: ...

    @property
    def overflowing_titles(self) -> Sequence[str]: ...


class MissionGenerator(Protocol):
    """Generate, save, load and render missions."""

    @property
    def settings(self) -> MissionSettings: ...

    def generate_missions(
        self, library: Library, parameters: Mapping[str, Any], first_number: int
    ) -> Iterator[MissionData]:
        """Yield missions from `first_number` on, without end and with an empty `command`."""

    def read_missions(self, path: Path) -> Sequence[MissionData]:
        """Return the missions saved in `path`, or raise ContentError."""

    def parse_missions(self, values: list[Any]) -> Sequence[MissionData]:
        """Return the JSON `values` as missions, or raise ContentError as for a saved file."""

    def format_yaml(self, missions: Sequence[MissionData]) -> str:
        """Return the text that `read_missions` reads."""

    def format_markdown(
        self, missions: Sequence[MissionData], map_file_names: Sequence[str]
    ) -> str:
        """Return `missions` as one Markdown document, each with a link to its map."""

    def parse_floor_plan(self, mission: MissionData) -> FloorPlan:
        """Return the map of `mission`."""

    def find_source(self, library: Library, mission: MissionData) -> SourceLocation | None:
        """Return the location of the record with the story of `mission`, if `library` has it."""

    def render_pdf(
        self,
        theme: Theme,
        missions: Iterable[MissionData],
        paper: str,
        title: str,
        include_handouts: bool,
    ) -> RenderedMissions:
        """Render each mission, followed by the players' page if `include_handouts` is set."""

    def build_deck(self, library: Library, kind: str, path: Path, copies: int) -> Deck:
        """Return the cards of `kind` for the missions saved in `path`."""


@dataclass(frozen=True, slots=True)
class PartyRequest:
    """Describe the characters to generate."""

    seed: str
    count: int = 1
    classes: tuple[str, ...] = ()
    starters: bool = False
    xp: int = 0


class CharacterGenerator[Character](Protocol):
    """Generate characters and their sheets."""

    def create_published_request(self, seed: str) -> PartyRequest:
        """Return the request for the characters that `build` publishes."""

    def generate_party(self, library: Library, request: PartyRequest) -> list[Character]:
        """Return the party, or raise RequestError if the game cannot satisfy `request`."""

    def serialize_character(self, library: Library, character: Character) -> JsonObject:
        """Return what `character --json` prints for `character`."""

    def build_stat_block(self, library: Library, character: Character) -> StatBlock:
        """Return the summary of a starting `character` that the website shows."""

    def create_sheet(self, party: Iterable[Character]) -> SheetTemplate:
        """Return the filled-in sheets of `party`."""


class FightSimulator(Protocol):
    """Estimate the outcome of an encounter by simulation."""

    @property
    def default_player_count(self) -> int: ...

    @property
    def max_player_count(self) -> int: ...

    @property
    def confidence_level(self) -> float: ...

    def simulate_encounter(
        self,
        library: Library,
        *,
        enemy_groups: Sequence[str],
        class_names: Sequence[str],
        player_count: int,
        xp: int,
        party: Sequence[Any] | None,
        fight_count: int,
        seed: Seed,
    ) -> JsonObject:
        """Return what `fight --json` prints. A campaign's `party` replaces the default one."""


class CheckRules[Check](Protocol):
    """Roll a stat against a difficulty rating (DR), and compute the exact odds."""

    def create_check(
        self, stat: int, dr: int, *, advantage: bool, disadvantage: bool, glitched: bool
    ) -> Check:
        """Return the check that the other methods take."""

    def roll_check(self, check: Check, rng: Random) -> JsonObject:
        """Return one result of `roll check --json`."""

    def compute_probabilities(self, check: Check) -> dict[str, Fraction]:
        """Return the probability of success (key `chance`) and of each special outcome."""

    def list_outcomes(self, check: Check) -> list[tuple[JsonObject, Fraction]]:
        """Return every result (`roll`, `kept`, `success`, `outcome`) with its probability."""

    def list_stats(self, library: Library) -> Sequence[int]:
        """Return the stat values of starting characters."""

    def list_ratings(self, library: Library) -> Sequence[int]:
        """Return every DR that `library` uses, in ascending order."""

    def map_rating_names(self, library: Library) -> Mapping[int, str]:
        """Return the name of each DR that has one."""


class PoolRules[Pool](Protocol):
    """Roll pools of dice that count hits, and compute the exact odds."""

    @property
    def max_dice_count(self) -> int: ...

    @property
    def max_hit_count(self) -> int: ...

    @property
    def table_hit_counts(self) -> Sequence[int]: ...

    def create_pool(
        self, dice: int, target: int, trick: int, gear_dice: int, gear_target: int
    ) -> Pool:
        """Return the pool that the other methods take."""

    def roll_pool(self, pool: Pool, required_hits: int | None, rng: Random) -> JsonObject:
        """Return one result of `roll pool --json`."""

    def roll_contest(self, attacker: Pool, defender: Pool, rng: Random) -> JsonObject:
        """Return one result of `roll contest --json`."""

    def compute_probability(self, pool: Pool, required_hits: int) -> Fraction:
        """Return the probability of at least `required_hits` hits."""

    def compute_distribution(self, pool: Pool) -> Mapping[int, Fraction]:
        """Return the probability of each hit count. The last includes all higher counts."""

    def compute_win_probability(self, pool: Pool, opponent: Pool) -> Fraction:
        """Return the probability that `pool` gets more hits than `opponent`."""

    def list_dice_counts(self, library: Library) -> Sequence[int]:
        """Return the pool sizes of starting characters."""

    def list_targets(self, library: Library) -> Sequence[int]:
        """Return the targets of starting characters."""


class EffectFilter(NamedTuple):
    """Restrict effects to some tiers and kinds of gear. An empty tuple allows all."""

    tiers: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()


class EffectRoller(Protocol):
    """Roll crafting effects, which are drawn from several tables by tier and gear."""

    @property
    def name(self) -> str: ...

    @property
    def aliases(self) -> Collection[str]:
        """Return every argument of `roll` that selects this roller, including `name`."""

    @property
    def tier_names(self) -> Collection[str]: ...

    @property
    def gear_names(self) -> Collection[str]: ...

    def resolve_filter(self, alias: str, requested: EffectFilter) -> EffectFilter:
        """Return `requested` in canonical spelling, with the tier that `alias` implies."""

    def roll_slips(
        self, library: Library, effect_filter: EffectFilter, seed: Seed, count: int, unique: bool
    ) -> list[Slip]:
        """Return one slip for each of `count` effects."""


class Game(Protocol):
    """Provide a game's rules. A subclass overrides the capabilities that its game has."""

    @property
    def characters(self) -> CharacterGenerator[Any]: ...

    @property
    def sheets(self) -> Mapping[str, SheetLoader]:
        """Map the name of each reference or blank sheet to a function that imports it."""

    @property
    def sheet_generators(self) -> Mapping[str, SheetGenerator]:
        """Map the name of each sheet that takes a seed to the function that fills it in."""
        return {}

    @property
    def missions(self) -> MissionGenerator | None:
        return None

    @property
    def fights(self) -> FightSimulator | None:
        return None

    @property
    def campaigns(self) -> CampaignManager | None:
        return None

    @property
    def checks(self) -> CheckRules[Any] | None:
        return None

    @property
    def pools(self) -> PoolRules[Any] | None:
        return None

    @property
    def effects(self) -> EffectRoller | None:
        return None

    def create_slip_builder(self, library: Library) -> SlipBuilder:
        """Return the object that turns table results into slips."""
        return SlipBuilder(library)

    def validate_library(self, library: Library) -> Iterable[Diagnostic | FieldError]:
        """Return the errors in `library` that its schemas cannot express."""
        return ()
