"""Build characters that are ready to play, as sheets or data."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from glitchpress.compiler.builders.base import Artifact, BuildContext, Publication, Report
from glitchpress.compiler.builders.command_line import format_options
from glitchpress.compiler.builders.footer import (
    FooterOptions,
    build_sheet_artifact,
)
from glitchpress.compiler.builders.naming import (
    format_file_name,
    format_name_part,
    format_variant_suffix,
    generate_seed,
)
from glitchpress.compiler.builders.option_types import (
    IntegerRange,
    Repeated,
    normalize_fields,
    parse_count,
    parse_flag,
    parse_input_file,
    parse_seed,
    parse_text,
    refuse_overridden_fields,
    set_fields,
)
from glitchpress.compiler.games.protocol import PartyRequest
from glitchpress.compiler.games.registry import get_game
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.builders.campaign_sources import open_campaign

_MAX_CLASSES = 30
_PUBLISHED_SEED = "starter"


@dataclass(frozen=True, slots=True, kw_only=True)
class CharacterOptions(FooterOptions):
    """Hold the options of `character`. Without a seed, a random one is generated."""

    seed: str | None = None
    count: int = 1
    classes: tuple[str, ...] = ()
    starters: bool = False
    xp: int = 0
    campaign: Path | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        normalize_fields(
            self,
            seed=parse_seed,
            count=parse_count,
            classes=Repeated(parse_text),
            starters=parse_flag,
            xp=IntegerRange(0),
            campaign=parse_input_file,
        )
        refuse_overridden_fields(self, "campaign", ("seed", "count", "classes", "starters", "xp"))
        if len(self.classes) > _MAX_CLASSES:
            raise RequestError(f"Name at most {_MAX_CLASSES} classes; --count repeats them.")
        if not self.campaign:
            set_fields(self, seed=self.seed or generate_seed())

    def to_request(self) -> PartyRequest:
        """Return the options that determine the party."""
        return PartyRequest(str(self.seed), self.count, self.classes, self.starters, self.xp)


def _format_arguments(library: Library, options: CharacterOptions) -> list[str]:
    values = {
        "seed": options.seed,
        "count": options.count if options.count > 1 else None,
        "class": options.classes,
        "starters": options.starters,
        "xp": options.xp or None,
        "campaign": options.campaign and options.campaign.name,
    }
    return ["character", *options.list_sources(library), *format_options(**values)]


def _collect_party(
    library: Library, options: CharacterOptions, context: BuildContext
) -> Sequence[Any]:
    """Return the campaign's characters, or else new ones."""
    if options.campaign:
        return open_campaign(library, options.campaign, context).build_party()
    return get_game(library).characters.generate_party(library, options.to_request())


def _build_artifact(
    library: Library, options: CharacterOptions, context: BuildContext, path: Path
) -> Artifact:
    generator = get_game(library).characters
    party = _collect_party(library, options, context)
    template = generator.create_sheet(party)
    arguments = _format_arguments(library, options)
    return build_sheet_artifact(library, template, options, arguments, path, context)


class CharacterBuilder:
    """Build the outputs of `character`."""

    options_type = CharacterOptions

    def build_report(
        self, library: Library, options: CharacterOptions, context: BuildContext
    ) -> Report:
        """Return the characters as data, each with the seed."""
        generator = get_game(library).characters
        party = _collect_party(library, options, context)
        characters = (generator.serialize_character(library, character) for character in party)
        return Report([{**character, "seed": options.seed} for character in characters])

    def build_artifacts(
        self, library: Library, options: CharacterOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return a PDF of the characters' sheets."""
        variant = format_variant_suffix(options, ignore=("seed", "sources", "campaign"))
        subject = options.campaign.stem if options.campaign else str(options.seed)
        name = f"characters-{format_name_part(subject)}{variant}.pdf"
        path = context.resolve_output_path(format_file_name(library, name))
        return [_build_artifact(library, options, context, path)]

    def publish_artifacts(
        self, library: Library, publication: Publication, context: BuildContext
    ) -> list[Artifact]:
        """Return a PDF of the game's pregenerated characters."""
        request = get_game(library).characters.create_published_request(_PUBLISHED_SEED)
        options = CharacterOptions(**asdict(request), paper=publication.paper)
        path = context.resolve_output_path(format_file_name(library, "characters.pdf"))
        return [_build_artifact(library, options, context, path)]
