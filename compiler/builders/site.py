"""Build a static website, with the pack's other publications as downloads."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from glitchpress.compiler.builders.base import Artifact, BuildContext
from glitchpress.compiler.builders.build_cache import BuildCache
from glitchpress.compiler.builders.manifest import serialize_manifest
from glitchpress.compiler.builders.metadata import MetadataOptions, apply_metadata
from glitchpress.compiler.builders.naming import format_file_name
from glitchpress.compiler.builders.option_types import normalize_fields, parse_flag, parse_paper
from glitchpress.compiler.builders.publications import (
    PANGO_ENTRIES,
    SITE_ENTRY,
    build_publications,
    list_publications,
    relocate_artifacts,
)
from glitchpress.compiler.loading.document_discovery import SITE_MANIFEST_NAME
from glitchpress.compiler.pdf.weasy.loader import load_weasyprint
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count, format_title
lazy from glitchpress.compiler.builders.site_tools import build_play_tools
lazy from glitchpress.compiler.site.downloads import Download
lazy from glitchpress.compiler.site.renderer import build_site

_DOWNLOAD_MISSION_COUNT = 6


@dataclass(frozen=True, slots=True, kw_only=True)
class SiteOptions(MetadataOptions):
    """Hold the options of `glitchpress site`."""

    no_downloads: bool = False
    paper: str = "a4"

    def __post_init__(self) -> None:
        super().__post_init__()
        normalize_fields(self, no_downloads=parse_flag, paper=parse_paper)


class SiteBuilder:
    """Build a static website."""

    options_type = SiteOptions

    def build_artifacts(
        self, library: Library, options: SiteOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return every file of the site. `context.output_path` is a directory."""
        library = apply_metadata(library, options)
        if options.no_downloads:
            return _relocate_site(library, _render_site_without_downloads(library), context)
        wait_for_site = start_site_build(library, options.paper, context)
        return wait_for_site()


def start_site_build(
    library: Library, paper: str, context: BuildContext
) -> Callable[[], list[Artifact]]:
    """Build the downloads, submit the pages to the pool, and return a function that waits."""
    cache = BuildCache(library, paper)
    if cached_artifacts := cache.read_artifacts(SITE_ENTRY):
        return partial(_relocate_site, library, cached_artifacts, context)
    pdfs, omission_note = _build_download_pdfs(library, paper, context)
    job = partial(_render_site, library, pdfs, omission_note)
    get_artifacts = context.pool.submit(job).result if context.pool else job

    def wait_for_site() -> list[Artifact]:
        artifacts = get_artifacts()
        if not omission_note:  # an incomplete site must be rebuilt once Pango is installed
            cache.write_artifacts(SITE_ENTRY, artifacts)
        return _relocate_site(library, artifacts, context)

    return wait_for_site


def _render_site_without_downloads(library: Library) -> list[Artifact]:
    cache = BuildCache(library, "no downloads")
    artifacts = cache.read_artifacts(SITE_ENTRY)
    if artifacts is None:
        artifacts = _render_site(library, [], "")
        cache.write_artifacts(SITE_ENTRY, artifacts)
    return artifacts


def _has_pango() -> bool:
    try:
        load_weasyprint()
    except ContentError:
        return False
    return True


def _build_download_pdfs(
    library: Library, paper: str, context: BuildContext
) -> tuple[list[Artifact], str]:
    """Return the pack's other publications, and a note naming any that require a missing Pango."""
    entries = [
        f"mission {_DOWNLOAD_MISSION_COUNT}" if entry == "mission" else entry
        for entry in list_publications(library)
    ]
    try:
        return build_publications(library, entries, paper, context), ""
    except ContentError:
        omitted_entries = [entry for entry in entries if entry in PANGO_ENTRIES]
        if not omitted_entries or _has_pango():
            raise
    remaining_entries = [entry for entry in entries if entry not in omitted_entries]
    note = (
        f"The downloads leave out the {' and the '.join(omitted_entries)}: Pango is not installed. "
        f"`glitchpress {omitted_entries[0]}` says how to get it."
    )
    return build_publications(library, remaining_entries, paper, context), note


def _create_download(library: Library, pdf: Artifact) -> Download:
    name = pdf.path.stem.removeprefix(format_file_name(library, ""))
    titles = library.get_setting("site", {}).get("downloads", {})
    return Download(pdf.path.name, titles.get(name) or format_title(name), pdf.summary, pdf.data)


def _render_site(library: Library, pdfs: list[Artifact], omission_note: str) -> list[Artifact]:
    """Return every file of the site, with paths relative to its root."""
    downloads = [_create_download(library, pdf) for pdf in pdfs]
    files = build_site(library, downloads, build_play_tools(library))
    page_count = sum(name.endswith(".html") for name in files)
    summary = f"website, {format_count(page_count, 'page')}, {format_count(len(pdfs), 'download')}"
    instructions = (
        omission_note or "Open it in a browser, or copy its whole directory to any web host."
    )
    return [
        Artifact(Path(name), data, summary, instructions, is_reported=name == "index.html")
        for name, data in files.items()
    ]


def _relocate_site(
    library: Library, artifacts: list[Artifact], context: BuildContext
) -> list[Artifact]:
    """Move `artifacts` to the site's directory and add the manifest, which is never cached."""
    directory = context.output_path or context.output_directory / format_file_name(library, "site")
    files = {artifact.path.as_posix(): artifact.data for artifact in artifacts}
    manifest = Artifact(Path(SITE_MANIFEST_NAME), serialize_manifest(files), is_reported=False)
    return relocate_artifacts([*artifacts, manifest], directory)
