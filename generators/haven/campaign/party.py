"""Convert between characters and the party entries of a campaign file."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from glitchpress.generators.haven.campaign.state import CampaignState, Event, Member
from glitchpress.generators.haven.characters import Character, Upgrade, build_default_character
from glitchpress.generators.haven.upgrades import apply_upgrade
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.text import slugify

RECORD_KEYS = ("class", "trait", "weapon", "armor")  # each names a record of that kind


def serialize_character(character: Character) -> dict[str, Any]:
    """Return the party entry of a new `character`."""
    entry = {
        "name": character.name,
        "pronoun": character.pronoun,
        "class": character.character_class.name,
        "stats": dict(character.stats),
        "trait": character.trait.name,
        "weapon": character.weapon.name,
        "armor": character.armor.name,
        "tool": character.tool,
        "background": character.background,
    }
    return {key: value for key, value in entry.items() if value}


def find_named_record(library: Library, kind: str, name: str) -> Record:
    """Return the record `name`, or raise RequestError. A drop with `damage` is also a weapon."""
    drop = library.records_by_kind.get("drop", {}).get(slugify(name))
    if kind == "weapon" and drop and "damage" in drop.fields:
        return drop
    return library.find_record(kind, name)


def build_character(
    library: Library, member: Member, report_unknown: Callable[[Event], None] = lambda _: None
) -> Character:
    """Return `member` as it is now. Values that its entry omits are its class's defaults.

    An upgrade that the packs do not offer is only listed, and is passed to `report_unknown`.
    """
    entry = member.entry
    try:
        records = {
            key: find_named_record(library, key, entry[key]) for key in RECORD_KEYS if key in entry
        }
    except RequestError as error:
        raise RequestError(
            f"{error} {member.name} needs it: restore the pack, or edit the campaign file."
        ) from None
    character = build_default_character(library, records["class"])
    drops = library.records_by_kind.get("drop", {})
    stats = character.stats
    if "stats" in entry:
        stats = dict.fromkeys(stats, 0) | entry["stats"]
    character = replace(
        character,
        name=member.name,
        pronoun=entry.get("pronoun", "they"),
        stats=stats,
        trait=records.get("trait", character.trait),
        weapon=records.get("weapon", character.weapon),
        armor=records.get("armor", character.armor),
        tool=entry.get("tool", character.tool),
        background=entry.get("background", ""),
        xp=member.xp,
        items=tuple(drops[slug] for slug in map(slugify, member.items) if slug in drops),
        essence_effects=member.essence_effects,
    )
    for event in member.upgrades:
        upgrade = Upgrade(event["kind"], event["name"], event["text"])
        upgraded = apply_upgrade(library, character, upgrade)
        if upgraded is None:
            report_unknown(event)
        character = upgraded or replace(character, upgrades=(*character.upgrades, upgrade))
    return character


def build_party(library: Library, state: CampaignState) -> tuple[Character, ...]:
    """Return every member of the party as it is now."""
    return tuple(build_character(library, member) for member in state.party)


def list_available_characters(library: Library, state: CampaignState) -> list[Character]:
    """Return the members whose records the packs still have. Opening warns of the others."""
    characters = []
    for member in state.party:
        with suppress(RequestError):
            characters.append(build_character(library, member))
    return characters


def compute_unspent_xp(library: Library, member: Member) -> int:
    """Return the XP that `member` has earned and not spent on upgrades."""
    return member.xp - len(member.upgrades) * library.get_rule_value("xp-per-upgrade")
