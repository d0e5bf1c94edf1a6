"""Generate characters by the book's creation steps, with choices that suit their class."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import Any

from glitchpress.generators.names import generate_person
from glitchpress.generators.seeds import Seed
from glitchpress.generators.tables import roll_table
from glitchpress.schemas.diagnostics import ContentError, Diagnostic
from glitchpress.schemas.library import Library, Record

MAX_STAT_VALUES = 8
BACKGROUND_TABLE_ID = "former-life"  # optional
_DISTINCT_MEMBER_COUNT = 5  # preceding party members that a new character must differ from
_MAX_ATTEMPTS = 30

# Given the name of a choice and its options, returns the options in order of preference.
type OptionRanker = Callable[[str, Sequence[Any]], list[Any]]


@dataclass(frozen=True, slots=True)
class Upgrade:
    """Describe one upgrade bought with XP."""

    kind: str  # the id of an `upgrade` record
    name: str
    text: str
    feature: Record | None = field(default=None, compare=False)  # holds a path feature's rule


@dataclass(frozen=True, slots=True)
class Character:
    """Hold a player character."""

    name: str
    character_class: Record
    stats: Mapping[str, int]  # by stat id, in record order
    base_hp: int
    ability_indexes: tuple[int, ...]  # into the class's `abilities`
    trait: Record
    weapon: Record
    armor: Record
    tool: str = ""
    pronoun: str = ""
    background: str = ""
    xp: int = 0
    upgrades: tuple[Upgrade, ...] = ()
    items: tuple[Record, ...] = ()  # `drop` records that it carries
    essence_effects: Mapping[str, str] = field(default_factory=dict)  # by `weapon` or `armor`

    @property
    def hp(self) -> int:
        return self.base_hp + self.stats.get("str", 0)

    @property
    def features(self) -> list[Record]:
        return [upgrade.feature for upgrade in self.upgrades if upgrade.feature]

    @property
    def total_armor(self) -> int:
        return int(self.armor["defense"]) + self.sum_passive_bonuses("armor")

    def sum_passive_bonuses(self, key: str) -> int:
        """Return the total of `key`, such as `dr_bonus`, in the features that always apply."""
        effects = [feature.get("effect", {}) for feature in self.features]
        return sum(effect.get(key, 0) for effect in effects if effect.get("when") == "always")


def _list_record_ids(library: Library, kind: str) -> list[str]:
    if not library.records(kind):
        raise ContentError(f"{library.packs[-1].id} has no {kind} records to choose from.")
    return list(library.records_by_kind[kind])


def shuffle_records(library: Library, kind: str, seed: Seed) -> list[Record]:
    """Return the records of `kind` in random order, or raise ContentError if there are none."""
    record_ids = (seed / kind).shuffle(_list_record_ids(library, kind))
    return [library.record(kind, record_id) for record_id in record_ids]


def get_stat_range(library: Library) -> range:
    """Return the values that a stat can take."""
    values = range(library.get_rule_value("stat-min"), library.get_rule_value("stat-max") + 1)
    if not 1 <= len(values) <= MAX_STAT_VALUES:
        message = (
            f"a table of odds needs stats that span 1 to {MAX_STAT_VALUES} values, "
            f"but stat-min to stat-max spans {len(values)}."
        )
        raise ContentError(Diagnostic(library.record("rule", "stat-max").source_location, message))
    return values


def get_attack_stat(library: Library, weapon: Record, stats: Mapping[str, int]) -> str | None:
    """Return the id of the highest stat that `weapon` can use, or None if it has no `attack`."""
    if "attack" not in weapon.fields:
        return None
    stat_ids: list[str] = library.record("attack", weapon["attack"])["stats"]
    return max(stat_ids, key=stats.__getitem__)


def rank_stats(library: Library, character_class: Record, rank_options: OptionRanker) -> list[str]:
    """Return all stat ids: the class's primary stat, its secondary stats, then the others."""
    class_stats = character_class.get("build", {}).get("stats", [])
    other_stats = [stat.id for stat in library.records("stat") if stat.id not in class_stats]
    return [
        *class_stats[:1],
        *rank_options("second-stat", class_stats[1:]),
        *rank_options("other-stats", other_stats),
    ]


def _allocate_stat_points(library: Library, ranked_stat_ids: Sequence[str]) -> dict[str, int]:
    stats = {stat.id: library.get_rule_value("stat-min") for stat in library.records("stat")}
    remaining_points = library.get_rule_value("stat-points")
    for stat_id in ranked_stat_ids:
        points = min(remaining_points, library.get_rule_value("starting-stat-max") - stats[stat_id])
        stats[stat_id] += points
        remaining_points -= points
    return stats


def _rank_gear(
    library: Library, kind: str, class_gear_ids: Sequence[str], rank_options: OptionRanker
) -> list[Record]:
    basic_ids = [item.id for item in library.records(kind) if item.get("group") == "basic"]
    gear_ids = class_gear_ids or basic_ids
    if not gear_ids:
        raise ContentError(f"{library.title} has no basic {kind} for a character to start with.")
    return [library.record(kind, gear_id) for gear_id in rank_options(kind, gear_ids)]


def _is_usable_weapon(library: Library, weapon: Record, stats: Mapping[str, int]) -> bool:
    stat_id = get_attack_stat(library, weapon, stats)
    return stat_id is None or stats[stat_id] > 0


def _build_character(
    library: Library, character_class: Record, rank_options: OptionRanker
) -> Character:
    build = character_class.get("build", {})
    stats = _allocate_stat_points(library, rank_stats(library, character_class, rank_options))
    weapons = _rank_gear(library, "weapon", build.get("weapons", ()), rank_options)
    usable_weapons = [weapon for weapon in weapons if _is_usable_weapon(library, weapon, stats)]
    ability_indexes = rank_options("abilities", range(len(character_class["abilities"])))
    ability_count = library.get_rule_value("starting-abilities")
    trait_id = rank_options("trait", _list_record_ids(library, "trait"))[0]
    return Character(
        name=character_class.name,
        character_class=character_class,
        stats=stats,
        base_hp=library.get_rule_value("base-hp"),
        ability_indexes=tuple(sorted(ability_indexes[:ability_count])),
        trait=library.record("trait", trait_id),
        weapon=(usable_weapons or weapons)[0],
        armor=_rank_gear(library, "armor", build.get("armor", ()), rank_options)[0],
        tool=rank_options("tool", build.get("tools", [""]))[0],
    )


def build_default_character(library: Library, character_class: Record) -> Character:
    """Return a character named after its class that takes the first option of every choice."""
    return _build_character(library, character_class, lambda _, options: list(options))


def create_random_ranker(seed: Seed) -> OptionRanker:
    """Return a ranker that shuffles each choice's options with its own seed path."""
    return lambda choice_name, options: (seed / choice_name).shuffle(options)


def roll_character(library: Library, character_class: Record, seed: Seed) -> Character:
    """Generate a named character of `character_class`."""
    person = generate_person(seed / "name")
    character = _build_character(library, character_class, create_random_ranker(seed))
    background = ""
    if table := library.tables.get(BACKGROUND_TABLE_ID):
        background = roll_table(library, table, seed / "background").cells[0]
    return replace(character, name=person.name, pronoun=person.pronoun, background=background)


def sample_classes(library: Library, seed: Seed, count: int) -> list[Record]:
    """Return `count` classes, repeating no job or class until each has occurred once."""
    job_counts: Counter[str] = Counter()

    def count_job_occurrence(character_class: Record) -> int:
        job = character_class.get("build", {}).get("job", character_class.id)
        job_counts[job] += 1
        return job_counts[job]

    classes = sorted(shuffle_records(library, "class", seed), key=count_job_occurrence)
    return list(islice(cycle(classes), count))


def roll_party(library: Library, classes: Sequence[Record], seed: Seed) -> list[Character]:
    """Generate one character per class, avoiding repeated names, traits and backgrounds."""
    party: list[Character] = []
    for index, character_class in enumerate(classes):
        used_values: set[str] = set()
        for member in party[-_DISTINCT_MEMBER_COUNT:]:
            used_values |= _collect_identifying_values(member)
        for attempt in range(_MAX_ATTEMPTS):
            character = roll_character(library, character_class, seed / index / attempt)
            if used_values.isdisjoint(_collect_identifying_values(character)):
                break
        party.append(character)
    return party


def _collect_identifying_values(character: Character) -> set[str]:
    return {*character.name.split(), character.trait.name, character.background} - {""}
