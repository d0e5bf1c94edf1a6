"""Summarize a generated character as a stat block, with the rules that apply to it."""

from collections.abc import Iterator

from glitchpress.compiler.views.spans import parse_spans
from glitchpress.compiler.views.stat_blocks import Entry, Stat, StatBlock, StatBlockBuilder
from glitchpress.generators.dice import add_bonus
from glitchpress.generators.haven.characters import BACKGROUND_TABLE_ID, Character, get_attack_stat
from glitchpress.generators.names import PRONOUN_LABELS
from glitchpress.schemas.library import Library


def format_attack(builder: StatBlockBuilder, character: Character) -> str:
    """Return the attack roll and damage of the weapon of `character`."""
    weapon = character.weapon
    stat_id = get_attack_stat(builder.library, weapon, character.stats)
    if not stat_id:
        return builder.format_text(weapon, "Damage {damage} + its stat.")
    attack_bonus = character.stats[stat_id] + character.sum_passive_bonuses("attack_bonus")
    damage_bonus = character.stats[stat_id] + character.sum_passive_bonuses("damage_bonus")
    damage = add_bonus(builder.format_text(weapon, "{damage}"), damage_bonus)
    return f"{add_bonus('2d6', attack_bonus)} to hit, {damage} damage."


def _iter_stats(library: Library, character: Character) -> Iterator[Stat]:
    for stat_id, value in character.stats.items():
        yield Stat(library.record("stat", stat_id).name, f"{value:+}")
    yield Stat("HP", str(character.hp))
    if ruling := library.records_by_kind.get("ruling", {}).get("player-dr"):
        dr = ruling["value"] + character.sum_passive_bonuses("dr_bonus")
        yield Stat("DR", f"{dr}{ruling.get_mark()}")
    yield Stat("Armor", str(character.total_armor))
    yield Stat("AP", str(library.get_rule_value("action-points")))
    yield Stat("Init", add_bonus("1d6", character.stats.get("agi", 0)))


def _iter_entries(builder: StatBlockBuilder, character: Character) -> Iterator[Entry]:
    def create_entry(name: str, note: str, text: str) -> Entry:
        return Entry(name, note, parse_spans(text, builder.keyword_pattern))

    if character.background:
        mark = builder.library.tables[BACKGROUND_TABLE_ID].mark
        yield create_entry("Before the glitch", "", f"{character.background}.{mark}")
    for index in character.ability_indexes:
        name, cost, text = (
            builder.format_text(character.character_class, template, ("abilities", index))
            for template in ("{name}", "{cost} AP", "{text}")
        )
        yield create_entry(name, cost, text)
    defense = builder.format_text(character.armor, "Takes {defense} off each hit.")
    for record, note, summary in (
        (character.trait, "trait", ""),
        (character.weapon, "weapon", format_attack(builder, character)),
        (character.armor, "armor", defense),
    ):
        text = f"{summary} {builder.format_text(record, '{text}')}"
        yield create_entry(record.name, note, text.strip())
    if character.tool:
        yield create_entry("Tool", "", character.tool)


def build_character_block(library: Library, character: Character) -> StatBlock:
    """Return the stat block of a starting `character`."""
    builder = StatBlockBuilder(library)
    character_class = character.character_class
    return StatBlock(
        title=character.name,
        label=f"{character_class.name} · {PRONOUN_LABELS[character.pronoun]}",
        summary=parse_spans(builder.format_text(character_class, "{role}")),
        stats=tuple(_iter_stats(library, character)),
        entries=tuple(_iter_entries(builder, character)),
        art=builder.build_art(character_class),
    )
