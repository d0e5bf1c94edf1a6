"""Build references, blank sheets and map handouts."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from glitchpress.compiler.builders.base import Artifact, BuildContext, Publication
from glitchpress.compiler.builders.footer import (
    FooterOptions,
    build_sheet_artifact,
)
from glitchpress.compiler.builders.naming import format_file_name, format_name_part
from glitchpress.compiler.builders.option_types import (
    normalize_fields,
    parse_input_file,
    parse_seed,
    parse_text,
    refuse_overridden_fields,
    set_fields,
)
from glitchpress.compiler.games.protocol import SheetLoader
from glitchpress.compiler.games.registry import find_game, get_game
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.suggestions import format_suggestion
lazy from glitchpress.compiler.builders.campaign_sources import open_campaign
lazy from glitchpress.compiler.sheets.maps import create_figure_sheet, find_figure_records
lazy from glitchpress.compiler.sheets.pages import SheetTemplate

# Any pack that has figures of these types gets these sheets, whatever its rules.
FIGURE_TYPE_BY_SHEET = {"map": "map", "plans": "plan"}


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetOptions(FooterOptions):
    """Hold the options of `sheet`. Without a seed, a form is blank."""

    name: str
    seed: str | None = None
    campaign: Path | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        normalize_fields(self, name=parse_text, seed=parse_seed, campaign=parse_input_file)
        refuse_overridden_fields(self, "campaign", ("seed",))
        set_fields(self, name=self.name.lower())


def _collect_sheet_loaders(library: Library) -> dict[str, SheetLoader]:
    """Return the sheets of `library` by name, or raise RequestError if it has none."""
    figure_sheets: dict[str, SheetLoader] = {
        name: partial(create_figure_sheet, library, figure_type)
        for name, figure_type in FIGURE_TYPE_BY_SHEET.items()
        if find_figure_records(library, figure_type)
    }
    if figure_sheets and find_game(library) is None:
        return figure_sheets
    return {**get_game(library).sheets, **figure_sheets}


def _create_template(library: Library, options: SheetOptions) -> SheetTemplate:
    name = options.name
    loaders = _collect_sheet_loaders(library)
    if name not in loaders:
        suggestion = format_suggestion(name, loaders)
        raise RequestError(f"{library.title} has no sheet '{name}'.{suggestion}")
    if options.seed is None:
        return loaders[name]()
    game = find_game(library)
    generators = game.sheet_generators if game else {}
    if name not in generators:
        commands = [f"`sheet {seeded_name}`" for seeded_name in generators]
        alternatives = " or ".join([*commands, "`character`"])
        raise RequestError(f"Sheet '{name}' takes no --seed. Omit it, or use {alternatives}.")
    return generators[name](library, Seed(options.seed))


class SheetBuilder:
    """Build the outputs of `sheet`."""

    options_type = SheetOptions

    def build_artifacts(
        self, library: Library, options: SheetOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return the PDF of one sheet."""
        arguments = ["sheet", options.name, *options.list_sources(library)]
        stem = f"sheet-{options.name}"
        if options.campaign:
            campaign = open_campaign(library, options.campaign, context)
            template = campaign.create_sheet(options.name)
            arguments += ["--campaign", options.campaign.name]
            stem += f"-{format_name_part(options.campaign.stem)}-session-{campaign.session}"
        else:
            template = _create_template(library, options)
        if options.seed is not None:
            arguments += ["--seed", options.seed]
            stem += f"-{format_name_part(options.seed)}"
        path = context.resolve_output_path(format_file_name(library, f"{stem}.pdf"))
        return [build_sheet_artifact(library, template, options, arguments, path)]

    def publish_artifacts(
        self, library: Library, publication: Publication, context: BuildContext
    ) -> list[Artifact]:
        """Return one PDF for each sheet of `library`."""
        artifacts = []
        for name in _collect_sheet_loaders(library):
            options = SheetOptions(name=name, paper=publication.paper)
            artifacts += self.build_artifacts(library, options, context)
        return artifacts
