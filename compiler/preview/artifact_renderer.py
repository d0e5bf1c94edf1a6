"""Render any published output from the PDF files that its builder returns."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from glitchpress.compiler.builders.base import Artifact, BuildContext, Publication
from glitchpress.compiler.builders.metadata import MetadataOptions, apply_metadata
from glitchpress.compiler.builders.registry import PUBLISHERS, get_builder
from glitchpress.compiler.preview.documents import (
    Bookmark,
    PreviewDocument,
    PreviewPage,
    read_pages,
)
from glitchpress.compiler.preview.outputs import Output
from glitchpress.compiler.preview.source_maps import find_settings_location
from glitchpress.compiler.preview.tasks import RebuildTask
from glitchpress.schemas.library import Library


def _build_artifacts(
    library: Library, output: Output, seed: str, context: BuildContext
) -> list[Artifact]:
    builder = get_builder(PUBLISHERS[output.publication_type])
    artifacts: list[Artifact]
    if output.is_seeded:
        values = {"generator": output.argument} if output.argument else {}
        options = builder.options_type(seed=seed, **values)
        artifacts = builder.build_artifacts(library, options, context)
    else:
        publication = Publication(argument=output.argument)
        artifacts = builder.publish_artifacts(library, publication, context)
    return [artifact for artifact in artifacts if artifact.path.suffix == ".pdf"]


def _read_artifact(library: Library, output: Output, artifact: Artifact) -> list[PreviewPage]:
    """Return the pages of `artifact`. One with no region refers to its generator or its pack."""
    generator = library.generators.get(output.argument) if output.is_seeded else None
    location = generator.location if generator else find_settings_location(library)
    return read_pages(artifact.data, artifact.source_regions, location)


def _render_output(library: Library, output: Output, seed: str) -> PreviewDocument:
    warnings: list[str] = []
    artifacts = _build_artifacts(
        library, output, seed, BuildContext(report_warning=warnings.append)
    )
    pages = []
    for artifact in artifacts:
        first_page, *other_pages = _read_artifact(library, output, artifact)
        if len(artifacts) > 1:
            first_page = replace(first_page, bookmarks=(Bookmark(artifact.path.stem),))
        pages += [first_page, *other_pages]
    lines = (line for artifact in artifacts for line in (artifact.summary, artifact.instructions))
    summary = "\n".join(filter(None, lines))
    return PreviewDocument(library.title, pages, summary, warnings=warnings)


@dataclass(frozen=True, slots=True)
class ArtifactRenderer:
    """Render `output` with the metadata of `options`."""

    output: Output
    options: MetadataOptions

    def iter_drafts(self, library: Library, task: RebuildTask) -> Iterator[PreviewDocument]:
        """Yield nothing: the builders of fixed pages are fast enough without a draft."""
        return iter(())

    def render_document(self, library: Library, task: RebuildTask) -> PreviewDocument:
        """Return the pages that a build of `library` prints."""
        library = apply_metadata(library, self.options)
        future = task.draft_pool.submit(_render_output, library, self.output, task.seed)
        return task.wait_for_result(future)
