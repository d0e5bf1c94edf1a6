"""Create and show a campaign file."""

from dataclasses import dataclass
from pathlib import Path

from glitchpress.compiler.builders.base import Artifact, BuildContext, Report
from glitchpress.compiler.builders.campaign_sources import list_relative_sources, open_campaign
from glitchpress.compiler.builders.footer import (
    FooterOptions,
    build_sheet_artifact,
)
from glitchpress.compiler.builders.naming import format_name_part, generate_seed
from glitchpress.compiler.builders.option_types import (
    IntegerRange,
    normalize_fields,
    parse_flag,
    parse_input_file,
    parse_path,
    parse_seed,
)
from glitchpress.compiler.games.registry import get_campaign_manager
from glitchpress.schemas.library import Library

OUTCOMES = ("won", "failed")
OFFER_RANGE = IntegerRange(1, 3)
CHOICE_RANGE = IntegerRange(1, 2)
PLAYER_RANGE = IntegerRange(1, 6)
DEFAULT_PLAYER_COUNT = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class NewCampaignOptions:
    """Hold the options of `campaign new`. Without a seed, a random one is generated."""

    file: Path
    players: int = DEFAULT_PLAYER_COUNT
    seed: str | None = None
    startup: bool = False

    def __post_init__(self) -> None:
        normalize_fields(
            self, file=parse_path, players=PLAYER_RANGE, seed=parse_seed, startup=parse_flag
        )


class NewCampaignBuilder:
    """Build a campaign file."""

    options_type = NewCampaignOptions

    def build_artifacts(
        self, library: Library, options: NewCampaignOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return a campaign with a rolled party, haven and story."""
        sources = list_relative_sources(library, options.file)
        text = get_campaign_manager(library).create_text(
            library, options.seed or generate_seed(), options.players, sources, options.startup
        )
        instructions = "Edit the party if you have your own characters. Next: campaign show"
        return [Artifact(options.file, text.encode(), "a campaign", instructions, is_editable=True)]


@dataclass(frozen=True, slots=True, kw_only=True)
class ShowCampaignOptions(FooterOptions):
    """Hold the options of `campaign show`."""

    file: Path

    def __post_init__(self) -> None:
        super().__post_init__()
        normalize_fields(self, file=parse_input_file)


class ShowCampaignBuilder:
    """Build the outputs of `campaign show`."""

    options_type = ShowCampaignOptions

    def build_report(
        self, library: Library, options: ShowCampaignOptions, context: BuildContext
    ) -> Report:
        """Return the recap, the party, the haven and the offers."""
        campaign = open_campaign(library, options.file, context)
        summary = campaign.describe_state()
        return Report(summary, campaign.format_summary(summary))

    def build_artifacts(
        self, library: Library, options: ShowCampaignOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return the same on one page, with the offers on the map."""
        campaign = open_campaign(library, options.file, context)
        stem = f"{format_name_part(options.file.stem)}-session-{campaign.session}"
        path = context.resolve_output_path(f"{stem}.pdf")
        arguments = ["campaign", "show", options.file.name]
        template = campaign.create_summary_sheet()
        return [build_sheet_artifact(library, template, options, arguments, path)]
