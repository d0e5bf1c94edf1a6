"""Spend XP on the book's four kinds of upgrade."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from glitchpress.generators.haven.characters import (
    Character,
    Upgrade,
    create_random_ranker,
    rank_stats,
)
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library

# An upgrade, and the character with its effect applied.
type Candidate = tuple[Upgrade, Character]


def _generate_abilities(library: Library, character: Character, seed: Seed) -> Iterator[Candidate]:
    for index, ability in enumerate(character.character_class["abilities"]):
        if index not in character.ability_indexes:
            upgraded = replace(character, ability_indexes=(*character.ability_indexes, index))
            yield Upgrade("ability", "New ability", ability["name"]), upgraded


def _generate_stat_increases(
    library: Library, character: Character, seed: Seed
) -> Iterator[Candidate]:
    stat_ids = rank_stats(library, character.character_class, create_random_ranker(seed))
    for stat_id in sorted(stat_ids, key=lambda stat_id: -character.stats[stat_id]):
        value = character.stats[stat_id] + 1
        if value <= library.get_rule_value("stat-max"):
            text = f"{library.record('stat', stat_id).name} raised to {value:+}"
            upgraded = replace(character, stats={**character.stats, stat_id: value})
            yield Upgrade("stat", "Stat", text), upgraded


def _generate_crafting_tiers(
    library: Library, character: Character, seed: Seed
) -> Iterator[Candidate]:
    for essence in library.records("essence")[1:]:  # the first tier is unlocked from the start
        yield Upgrade("crafting-tier", "Crafting tier", essence.name), character


def list_feature_names(path: Mapping[str, str]) -> list[str]:
    """Return the features that the text of an upgrade path lists, each capitalized."""
    names = (name.strip() for name in path["text"].rstrip(".").split(";"))
    return [name[:1].upper() + name[1:] for name in names]


def _generate_path_features(
    library: Library, character: Character, seed: Seed
) -> Iterator[Candidate]:
    paths = character.character_class.get("paths", ())
    features = {
        (feature["path"], feature.name): feature
        for feature in library.records("path-feature")
        if feature["class"] == character.character_class.id
    }
    for path in (seed / "paths").shuffle(paths, lambda path: path["name"]):
        for name in list_feature_names(path):
            feature = features.get((path["name"], name))
            yield Upgrade("path-feature", path["name"], name, feature), character


_GENERATORS_BY_KIND = {
    "ability": _generate_abilities,
    "stat": _generate_stat_increases,
    "crafting-tier": _generate_crafting_tiers,
    "path-feature": _generate_path_features,
}


def _generate_candidates(library: Library, character: Character, seed: Seed) -> Iterator[Candidate]:
    """Yield each upgrade that `character` lacks, in random order of kind."""
    # Crafting is an INT check, so its tiers are weighted by INT.
    weights = {"crafting-tier": 0.01 + character.stats.get("int", 0) / 2, "path-feature": 1.5}
    kinds = [record.id for record in library.records("upgrade") if record.id in _GENERATORS_BY_KIND]
    kind_seed = seed / len(character.upgrades)
    for kind in kind_seed.shuffle(kinds, weight=lambda kind: weights.get(kind, 1)):
        for upgrade, upgraded in _GENERATORS_BY_KIND[kind](library, character, seed):
            if upgrade not in character.upgrades:
                yield upgrade, replace(upgraded, upgrades=(*character.upgrades, upgrade))


def list_available_upgrades(library: Library, character: Character, seed: Seed) -> list[Upgrade]:
    """Return the upgrades that `character` can buy next. `spend_xp` would buy the first."""
    return [upgrade for upgrade, _ in _generate_candidates(library, character, seed)]


def apply_upgrade(library: Library, character: Character, upgrade: Upgrade) -> Character | None:
    """Return `character` with `upgrade`, or None if the packs do not offer it to `character`."""
    generate = _GENERATORS_BY_KIND.get(upgrade.kind)
    for candidate, upgraded in generate(library, character, Seed("")) if generate else ():
        if candidate == upgrade:
            return replace(upgraded, upgrades=(*character.upgrades, candidate))
    return None


def spend_xp(library: Library, character: Character, xp: int, seed: Seed) -> Character:
    """Return `character` with as many random upgrades as `xp` buys."""
    cost = library.get_rule_value("xp-per-upgrade")
    for upgrade_count in range(xp // cost):
        candidate = next(_generate_candidates(library, character, seed), None)
        if candidate is None:
            raise RequestError(
                f"The {character.character_class.name} has every upgrade at "
                f"{upgrade_count * cost} XP. Lower --xp from {xp} to that value or less."
            )
        _, character = candidate
    return replace(character, xp=xp)
