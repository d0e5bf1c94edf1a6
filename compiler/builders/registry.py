"""Look up builders by name, importing only the one that is requested."""

from importlib import import_module
from typing import Any

from glitchpress.compiler.builders.base import Publisher

# Each value is `module:class`, in this package.
BUILDERS = {
    "pack": "pack:PackBuilder",
    "book": "book:BookBuilder",
    "zine": "zine:ZineBuilder",
    "cards": "cards:CardsBuilder",
    "site": "site:SiteBuilder",
    "check": "check:CheckBuilder",
    "list": "listing:ListBuilder",
    "mission": "mission:MissionBuilder",
    "character": "character:CharacterBuilder",
    "generate": "generate:GenerateBuilder",
    "sheet": "sheet:SheetBuilder",
    "roll": "roll:RollBuilder",
    "roll check": "game_rolls:CheckRollBuilder",
    "roll pool": "game_rolls:PoolRollBuilder",
    "roll contest": "game_rolls:ContestRollBuilder",
    "odds check": "odds:CheckOddsBuilder",
    "odds pool": "odds:PoolOddsBuilder",
    "odds contest": "odds:ContestOddsBuilder",
    "campaign new": "campaign:NewCampaignBuilder",
    "campaign show": "campaign:ShowCampaignBuilder",
    "campaign record": "campaign_updates:RecordBuilder",
    "campaign advance": "campaign_updates:AdvanceBuilder",
    "campaign craft": "campaign_updates:CraftBuilder",
    "campaign equip": "campaign_updates:EquipBuilder",
    "campaign build": "campaign_updates:FunctionBuilder",
    "campaign patron": "campaign_updates:PatronBuilder",
    "campaign undo": "campaign_updates:UndoBuilder",
    "fight": "fight:FightBuilder",
}

# Maps the first word of a `publishes` entry to its builder. `site` is absent because it offers
# the other publications as downloads, and so is built after them.
PUBLISHERS = {
    "book": "book",
    "zine": "zine",
    "cards": "cards",
    "mission": "mission",
    "characters": "character",
    "sheets": "sheet",
    "generate": "generate",
}


def get_builder(name: str) -> Any:
    """Return the Builder or ReportBuilder that BUILDERS lists under `name`."""
    module_name, _, class_name = BUILDERS[name].partition(":")
    return getattr(import_module(f"{__spec__.parent}.{module_name}"), class_name)()


def get_publisher(publication_type: str) -> Publisher:
    """Return the builder for the `publishes` entries that start with `publication_type`."""
    publisher: Publisher = get_builder(PUBLISHERS[publication_type])
    return publisher
