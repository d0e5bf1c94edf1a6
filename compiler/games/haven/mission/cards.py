"""Build enemy and drop cards from saved missions, with the stats in the mission file."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_uppercase

from glitchpress.compiler.cards.deck import Card, Deck
from glitchpress.compiler.games.haven.mission.view import build_enemy_art, list_enemy_stats
from glitchpress.compiler.views.spans import compile_library_keywords, parse_spans, to_plain_text
from glitchpress.compiler.views.stat_blocks import Entry, Stat, StatBlock, StatBlockBuilder
from glitchpress.generators.haven.missions.grammar import capitalize_first_letter
from glitchpress.generators.haven.missions.model import Enemy, Mission
from glitchpress.schemas.diagnostics import RequestError, SourceLocation
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import slugify

_BOXED_STAT_NAMES = ("HP", "DR", "Damage")
_REWARD_ENTRY_NAMES = ("Loot", "XP")
_ITEM_SEPARATOR_PATTERN = re.compile(r" Also (?=\*\*)")


def build_mission_deck(
    library: Library, missions: Sequence[Mission], source_file: Path, copies: int
) -> Deck:
    """Return one card per individual enemy, lettered like its HP track on the mission page."""
    stat_blocks = []
    for mission in missions:
        for enemy in mission["threats"]["enemies"]:
            for letter in ascii_uppercase[: enemy["count"]]:
                suffix = letter if enemy["count"] > 1 else ""
                stat_blocks.append((enemy, _build_stat_block(library, enemy, suffix)))
    cards = tuple(
        Card(
            stat_block,
            SourceLocation(str(source_file)),
            f"{number}/{len(stat_blocks)}",
            copies,
            has_own_art="sprite" in enemy,
        )
        for number, (enemy, stat_block) in enumerate(stat_blocks, 1)
    )
    return Deck(library, f"{slugify(source_file.stem)}-enemy", "Enemies", cards, is_gallery=True)


def _generate_reward_blocks(mission: Mission) -> Iterator[StatBlock]:
    """Yield a card for each reward line that starts with a bold name: the drops and the recipe."""
    for line in mission["reward"]["items"]:
        if not line.startswith("**"):
            continue
        for item in _ITEM_SEPARATOR_PATTERN.split(line):
            name, *description = parse_spans(item)
            text = to_plain_text(description).lstrip(".† ")
            entries = (Entry(text=parse_spans(capitalize_first_letter(text))),)
            yield StatBlock(name.text.rstrip(","), label=mission["title"], entries=entries)


def build_drop_deck(
    library: Library, missions: Sequence[Mission], source_file: Path, copies: int
) -> Deck:
    """Return one card for each drop and recipe, with the text in the mission file."""
    stat_blocks = [block for mission in missions for block in _generate_reward_blocks(mission)]
    if not stat_blocks:
        raise RequestError(f"{source_file} has no reward that starts with a **bold** name.")
    cards = tuple(
        Card(stat_block, SourceLocation(str(source_file)), f"{number}/{len(stat_blocks)}", copies)
        for number, stat_block in enumerate(stat_blocks, 1)
    )
    return Deck(library, f"{slugify(source_file.stem)}-drop", "Drops", cards)


def _build_stat_block(library: Library, enemy: Enemy, title_suffix: str) -> StatBlock:
    keyword_pattern = compile_library_keywords(library)
    stats = list_enemy_stats(enemy)
    attack_text = " · ".join(
        f"**{name}:** {value}" for name, value in stats if name not in _BOXED_STAT_NAMES
    )
    abilities = (
        Entry(ability["name"], text=parse_spans(ability["text"], keyword_pattern))
        for ability in enemy["abilities"]
    )
    # A saved mission omits rank, description and loot, so those come from the record.
    record_block = _build_record_stat_block(library, enemy["name"])
    rewards = (entry for entry in record_block.entries if entry.name in _REWARD_ENTRY_NAMES)
    return StatBlock(
        title=" ".join(filter(None, (enemy.get("variant"), enemy["name"], title_suffix))),
        label=" · ".join(filter(None, (record_block.label, f"Area {enemy['area']}"))),
        summary=record_block.summary,
        stats=tuple(Stat(name, value) for name, value in stats if name in _BOXED_STAT_NAMES),
        entries=(Entry(text=parse_spans(attack_text)), *abilities, *rewards),
        track=enemy["hp"],
        card_style=record_block.card_style,
        art=build_enemy_art(enemy, library.theme),
    )


def _build_record_stat_block(library: Library, enemy_name: str) -> StatBlock:
    """Return the stat block of the record named `enemy_name`, or an empty one if none exists."""
    try:
        record = library.find_record("enemy", enemy_name)
    except RequestError:
        return StatBlock(enemy_name)
    return StatBlockBuilder(library).build_stat_block(record, for_card=True)
