"""Build everything that packs publish."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from glitchpress.compiler.builders.base import Artifact, BuildContext
from glitchpress.compiler.builders.option_types import normalize_fields, parse_paper
from glitchpress.compiler.builders.publications import (
    SITE_ENTRY,
    build_publications,
    list_publications,
)
from glitchpress.compiler.builders.site import start_site_build
from glitchpress.schemas.diagnostics import ContentError, RequestError
from glitchpress.schemas.library import Library


@dataclass(frozen=True, slots=True, kw_only=True)
class PackOptions:
    """Hold the options of `glitchpress build`."""

    paper: str = "a4"

    def __post_init__(self) -> None:
        normalize_fields(self, paper=parse_paper)


class PackBuilder:
    """Build every entry of a pack's `publishes` setting."""

    options_type = PackOptions

    def build_artifacts(
        self, library: Library, options: PackOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return the publications of `library`. `context.output_path` is a directory."""
        return build_packs([library], options, context)


def build_packs(
    libraries: Sequence[Library],
    options: PackOptions,
    context: BuildContext,
    skipped_entries: Sequence[str] = (),
) -> list[Artifact]:
    """Return the publications of all `libraries`, rendering each site during the next pack."""
    if context.output_path:
        context = replace(context, output_path=None, output_directory=context.output_path)
    artifacts = []
    pending_sites = []
    for library in libraries:
        entries = list_publications(library)
        if not entries:
            raise ContentError(f"{library.title} publishes nothing. See `publishes` in pack.yaml.")
        entries = [entry for entry in entries if entry not in skipped_entries]
        artifacts += build_publications(library, entries, options.paper, context)
        if SITE_ENTRY in entries:
            pending_sites.append(start_site_build(library, options.paper, context))
    for wait_for_site in pending_sites:
        artifacts += wait_for_site()
    if len({artifact.path for artifact in artifacts}) < len(artifacts):
        raise RequestError(
            "Two of these sources have the same name. Build them into separate directories."
        )
    return artifacts
