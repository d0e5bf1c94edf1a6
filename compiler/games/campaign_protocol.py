"""Define the capability of a game that keeps campaigns."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from glitchpress.schemas.diagnostics import Diagnostic
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.sheets.pages import SheetTemplate


class CampaignChange(NamedTuple):
    """Hold the new text of a campaign file, and a description of what changed."""

    text: str
    description: str


class PlayedMission(NamedTuple):
    """Describe a played mission. `rescued` and `found` default to what its page promises."""

    is_won: bool
    offer: int = 1
    saved_file: Path | None = None  # replaces `offer`
    rescued: tuple[str, ...] | None = None
    found: tuple[str, ...] | None = None
    absent: tuple[str, ...] = ()
    choice: int | None = None  # the 1-based ending that the party chose


class Campaign(Protocol):
    """Read one campaign, and compute changes to it. No method writes its file."""

    @property
    def warnings(self) -> Sequence[Diagnostic]: ...

    @property
    def session(self) -> int: ...

    def describe_state(self) -> dict[str, Any]:
        """Return what `campaign show --json` prints."""

    def format_summary(self, summary: dict[str, Any]) -> str:
        """Return the result of `describe_state` as text."""

    def create_summary_sheet(self) -> SheetTemplate:
        """Return the page that `campaign show -o` prints."""

    def create_sheet(self, name: str) -> SheetTemplate:
        """Return the sheet `name` with the current state, or raise RequestError."""

    def build_party(self) -> Sequence[Any]:
        """Return the characters, as the game's CharacterGenerator takes them."""

    def list_card_names(self, kind: str) -> Sequence[str]:
        """Return the records of `kind` that the party has or is about to meet."""

    def generate_mission(self, offer: int) -> Mapping[str, Any]:
        """Return the mission of the 1-based `offer`."""

    def list_choices(self, played: PlayedMission) -> Sequence[str]:
        """Return the endings between which the party chose, if the mission has any."""

    def fill_defaults(self, played: PlayedMission) -> PlayedMission:
        """Return `played` with a value for `rescued` and `found`."""

    def record_mission(self, played: PlayedMission) -> CampaignChange:
        """Add a played mission."""

    def advance_character(self, name: str, upgrade: str | None) -> CampaignChange:
        """Spend a character's XP on `upgrade`, or on a suggested one."""

    def craft_item(
        self, recipe: str, recipient: str | None, roll: int | None, effect: str | None
    ) -> CampaignChange:
        """Craft `recipe` from the inventory. Without `roll`, its check counts as passed."""

    def equip_item(self, item: str, recipient: str | None) -> CampaignChange:
        """Move `item` from the inventory to a character."""

    def build_function(self, function: str, roll: int | None) -> CampaignChange:
        """Build a haven function. Without `roll`, its check counts as passed."""

    def choose_patron(self, patron: str) -> CampaignChange:
        """Make `patron` the haven's patron."""


class CampaignManager(Protocol):
    """Create and open campaign files."""

    def create_text(
        self, library: Library, seed: str, player_count: int, sources: list[str], is_startup: bool
    ) -> str:
        """Return the content of a new campaign file."""

    def read_sources(self, path: Path) -> Sequence[str]:
        """Return the SOURCE arguments that load the packs of the campaign at `path`."""

    def open_campaign(self, library: Library, path: Path) -> Campaign:
        """Return the campaign in `path`, or raise ContentError."""

    def undo_event(self, path: Path) -> CampaignChange:
        """Remove the last event, even one that contradicts the earlier events."""
