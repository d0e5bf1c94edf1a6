"""Open a campaign file, and find the packs that it names."""

from pathlib import Path

from glitchpress.compiler.builders.base import BuildContext
from glitchpress.compiler.games.registry import get_campaign_manager
from glitchpress.compiler.loading.bundled import find_bundled_packs
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.games.campaign_protocol import Campaign


def list_relative_sources(library: Library, campaign_path: Path) -> list[str]:
    """Return the sources of `library` as a campaign file at `campaign_path` stores them."""
    bundled_directories = find_bundled_packs().values()
    own_packs = [pack for pack in library.packs if pack.directory not in bundled_directories]
    base_directory = campaign_path.resolve().parent
    sources = []
    for pack in own_packs:
        is_same_drive = pack.directory.anchor == base_directory.anchor
        path = pack.directory.relative_to(base_directory, walk_up=True) if is_same_drive else None
        sources.append((path or pack.directory).as_posix())
    return sources or [library.packs[-1].id]


def read_campaign_sources(campaign_path: Path) -> tuple[str, ...]:
    """Return the SOURCE arguments that load the packs of the campaign at `campaign_path`."""
    return tuple(get_campaign_manager().read_sources(campaign_path))


def open_campaign(library: Library, path: Path, context: BuildContext) -> Campaign:
    """Return the campaign in `path`, and report its warnings."""
    campaign = get_campaign_manager(library).open_campaign(library, path)
    for warning in campaign.warnings:
        context.report_warning(f"{warning.place}: {warning.message}")
    return campaign
