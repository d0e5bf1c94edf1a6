"""Add an event to a campaign file, or remove one. Each builder returns the new content."""

from dataclasses import dataclass, fields
from pathlib import Path

from glitchpress.compiler.builders.base import Artifact, BuildContext
from glitchpress.compiler.builders.campaign import CHOICE_RANGE, OFFER_RANGE, OUTCOMES
from glitchpress.compiler.builders.campaign_sources import open_campaign
from glitchpress.compiler.builders.option_types import (
    Choice,
    IntegerRange,
    OptionParser,
    Repeated,
    create_option_error,
    normalize_fields,
    parse_input_file,
    parse_text,
)
from glitchpress.compiler.games.campaign_protocol import Campaign, CampaignChange, PlayedMission
from glitchpress.compiler.games.registry import get_campaign_manager
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library

_MAX_NAME_LENGTH = 80  # as in campaign.schema.json


def _parse_name(name: str, value: object) -> str:
    text = " ".join(parse_text(name, value).split())
    if not (0 < len(text) <= _MAX_NAME_LENGTH and text.isprintable()):
        raise create_option_error(name, value, f"1 to {_MAX_NAME_LENGTH} printable characters")
    return text


_PARSERS: dict[str, OptionParser] = {
    "file": parse_input_file,
    "saved_file": parse_input_file,
    "outcome": Choice(OUTCOMES),
    "offer": OFFER_RANGE,
    "choice": CHOICE_RANGE,
    "roll": IntegerRange(-99, 99),
    **dict.fromkeys(("rescued", "found", "absent"), Repeated(_parse_name)),
    **dict.fromkeys(("name", "upgrade", "recipe", "recipient"), _parse_name),
    **dict.fromkeys(("function", "item", "effect"), _parse_name),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class UpdateOptions:
    """Hold the campaign file of a command that changes it. These are the options of `undo`."""

    file: Path

    def __post_init__(self) -> None:
        normalize_fields(self, **{field.name: _PARSERS[field.name] for field in fields(self)})


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordOptions(UpdateOptions):
    """Hold the options of `campaign record`. None selects what the mission's page promises."""

    outcome: str
    offer: int | None = None
    saved_file: Path | None = None
    rescued: tuple[str, ...] | None = None
    found: tuple[str, ...] | None = None
    absent: tuple[str, ...] = ()
    choice: int | None = None

    def to_played_mission(self) -> PlayedMission:
        """Return these options as the game takes them."""
        if self.offer and self.saved_file:
            raise RequestError("Give --offer or --from, not both.")
        return PlayedMission(
            is_won=self.outcome == "won",
            offer=self.offer or 1,
            saved_file=self.saved_file,
            rescued=self.rescued,
            found=self.found,
            absent=self.absent,
            choice=self.choice,
        )

    def compute_change(self, campaign: Campaign) -> CampaignChange:
        """Record the mission."""
        return campaign.record_mission(self.to_played_mission())


@dataclass(frozen=True, slots=True, kw_only=True)
class AdvanceOptions(UpdateOptions):
    """Hold the options of `campaign advance`."""

    name: str
    upgrade: str | None = None

    def compute_change(self, campaign: Campaign) -> CampaignChange:
        """Buy the upgrade."""
        return campaign.advance_character(self.name, self.upgrade)


@dataclass(frozen=True, slots=True, kw_only=True)
class CraftOptions(UpdateOptions):
    """Hold the options of `campaign craft`."""

    recipe: str
    recipient: str | None = None
    roll: int | None = None
    effect: str | None = None

    def compute_change(self, campaign: Campaign) -> CampaignChange:
        """Craft the recipe."""
        return campaign.craft_item(self.recipe, self.recipient, self.roll, self.effect)


@dataclass(frozen=True, slots=True, kw_only=True)
class EquipOptions(UpdateOptions):
    """Hold the options of `campaign equip`."""

    item: str
    recipient: str | None = None

    def compute_change(self, campaign: Campaign) -> CampaignChange:
        """Equip the item."""
        return campaign.equip_item(self.item, self.recipient)


@dataclass(frozen=True, slots=True, kw_only=True)
class BuildOptions(UpdateOptions):
    """Hold the options of `campaign build`."""

    function: str
    roll: int | None = None

    def compute_change(self, campaign: Campaign) -> CampaignChange:
        """Build the haven function."""
        return campaign.build_function(self.function, self.roll)


@dataclass(frozen=True, slots=True, kw_only=True)
class PatronOptions(UpdateOptions):
    """Hold the options of `campaign patron`."""

    name: str

    def compute_change(self, campaign: Campaign) -> CampaignChange:
        """Choose the patron."""
        return campaign.choose_patron(self.name)


type EventOptions = (
    RecordOptions | AdvanceOptions | CraftOptions | EquipOptions | BuildOptions | PatronOptions
)


def _create_artifacts(path: Path, change: CampaignChange) -> list[Artifact]:
    return [Artifact(path, change.text.encode(), instructions=change.description)]


class EventBuilder:
    """Build a campaign file with one more event."""

    def build_artifacts(
        self, library: Library, options: EventOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return the updated file, or raise ContentError if the rules forbid the event."""
        campaign = open_campaign(library, options.file, context)
        return _create_artifacts(options.file, options.compute_change(campaign))


class RecordBuilder(EventBuilder):
    """Build the result of `campaign record`."""

    options_type = RecordOptions


class AdvanceBuilder(EventBuilder):
    """Build the result of `campaign advance`."""

    options_type = AdvanceOptions


class CraftBuilder(EventBuilder):
    """Build the result of `campaign craft`."""

    options_type = CraftOptions


class EquipBuilder(EventBuilder):
    """Build the result of `campaign equip`."""

    options_type = EquipOptions


class FunctionBuilder(EventBuilder):
    """Build the result of `campaign build`."""

    options_type = BuildOptions


class PatronBuilder(EventBuilder):
    """Build the result of `campaign patron`."""

    options_type = PatronOptions


class UndoBuilder:
    """Build the result of `campaign undo`."""

    options_type = UpdateOptions

    def build_artifacts(
        self, library: Library, options: UpdateOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return the file without its last event."""
        change = get_campaign_manager(library).undo_event(options.file)
        return _create_artifacts(options.file, change)
