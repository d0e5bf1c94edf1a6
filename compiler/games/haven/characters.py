"""Implement CharacterGenerator for Glitch Haven."""

from collections.abc import Iterable
from itertools import cycle, islice

from glitchpress.compiler.games.protocol import JsonObject, PartyRequest
from glitchpress.generators.haven.characters import Character, Upgrade, roll_party, sample_classes
from glitchpress.generators.haven.gear import equip_crafted_gear
from glitchpress.generators.haven.upgrades import spend_xp
from glitchpress.generators.names import PRONOUN_LABELS
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError, RequestError
from glitchpress.schemas.library import Library, Record
lazy from glitchpress.compiler.games.haven.character_block import build_character_block
lazy from glitchpress.compiler.games.haven.sheets.character import create_character_sheets
lazy from glitchpress.compiler.sheets.pages import SheetTemplate
lazy from glitchpress.compiler.views.stat_blocks import StatBlock


def _list_starter_classes(library: Library) -> list[Record]:
    classes = [record for record in library.records("class") if "starter" in record.get("tags", ())]
    if not classes:
        raise ContentError(f"No class of {library.title} has the tag 'starter'.")
    return classes


def _select_classes(library: Library, request: PartyRequest, seed: Seed) -> list[Record]:
    """Return the class of each member: the requested classes in rotation, or else a sample."""
    classes = [library.find_record("class", name) for name in request.classes]
    if request.starters:
        classes += _list_starter_classes(library)
    if not classes:
        return sample_classes(library, seed, request.count)
    if 1 < request.count < len(classes):
        raise RequestError(
            f"--count {request.count} is less than the {len(classes)} classes requested. "
            "Omit --count or increase it."
        )
    return list(islice(cycle(classes), max(request.count, len(classes))))


def serialize_upgrade(upgrade: Upgrade) -> JsonObject:
    """Return `upgrade` as JSON data. `rule` is None unless it is a path feature with a ruling."""
    rule = upgrade.feature["text"] if upgrade.feature else None
    return {"kind": upgrade.kind, "name": upgrade.name, "text": upgrade.text, "rule": rule}


class HavenCharacterGenerator:
    """Generate characters with classes, gear and upgrades."""

    def create_published_request(self, seed: str) -> PartyRequest:
        """Return the request for one character of each starter class."""
        return PartyRequest(seed, starters=True)

    def generate_party(self, library: Library, request: PartyRequest) -> list[Character]:
        """Return the party, with `request.xp` spent on upgrades and the gear typical of it."""
        seed = Seed(request.seed) / "character"
        party = roll_party(library, _select_classes(library, request, seed), seed)
        upgraded_party = (
            spend_xp(library, character, request.xp, seed / index / "upgrades")
            for index, character in enumerate(party)
        )
        return [equip_crafted_gear(library, character) for character in upgraded_party]

    def serialize_character(self, library: Library, character: Character) -> JsonObject:
        """Return what `character --json` prints for `character`."""
        abilities = character.character_class["abilities"]
        stats = character.stats.items()
        return {
            "name": character.name,
            "pronouns": PRONOUN_LABELS[character.pronoun],
            "class": character.character_class.name,
            "stats": {library.record("stat", stat_id).name: value for stat_id, value in stats},
            "hp": character.hp,
            "abilities": [abilities[index]["name"] for index in character.ability_indexes],
            "trait": character.trait.name,
            "weapon": character.weapon.name,
            "armor": character.armor.name,
            "essence_effects": dict(character.essence_effects),
            "items": [item.name for item in character.items],
            "tool": character.tool or None,
            "background": character.background or None,
            "xp": character.xp,
            "upgrades": [serialize_upgrade(upgrade) for upgrade in character.upgrades],
        }

    def build_stat_block(self, library: Library, character: Character) -> StatBlock:
        """Return the stats, abilities and gear of `character`."""
        return build_character_block(library, character)

    def create_sheet(self, party: Iterable[Character]) -> SheetTemplate:
        """Return one page for each member of `party`."""
        return create_character_sheets(party)
