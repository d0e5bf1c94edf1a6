"""Convert the source boxes of laid-out HTML to source regions."""

from collections.abc import Iterable, Sequence

from glitchpress.compiler.loading.source_reader import find_manifest
from glitchpress.compiler.pdf.weasy.source_boxes import SourceBox
from glitchpress.compiler.preview.documents import PreviewPage, read_pages
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.library import Library
from glitchpress.schemas.source_regions import SourceRegion

type PageBoxes = Sequence[SourceBox]


def find_settings_location(library: Library) -> SourceLocation:
    """Return the start of the file that gives `library` its title and other settings."""
    if library.is_manuscript and library.chapters:
        return SourceLocation(library.chapters[0].file)
    directory = library.packs[-1].directory
    manifest = find_manifest(directory)
    return SourceLocation(str(manifest or next(iter(library.source_files), directory)))


def _resolve_location(
    library: Library, box: SourceBox, locations: Sequence[SourceLocation]
) -> SourceLocation | None:
    attributes = dict(box.key)
    records = library.records_by_kind.get(attributes.get("data-kind", ""), {})
    if record := records.get(attributes.get("data-id", "")):
        return record.source_location
    if "data-source" in attributes:
        return locations[int(attributes["data-source"])]
    if "data-file" in attributes:
        return SourceLocation(attributes["data-file"], int(attributes["data-line"]))
    return None


def create_regions(
    library: Library,
    page_index: int,
    boxes: PageBoxes,
    locations: Sequence[SourceLocation] = (),
) -> tuple[SourceRegion, ...]:
    """Return a region for each of a page's `boxes`. `data-source` is an index into `locations`."""
    return tuple(
        SourceRegion(page_index, location, box.bounds, box.title)
        for box in boxes
        if (location := _resolve_location(library, box, locations))
    )


def read_html_pages(
    library: Library,
    pdf: bytes,
    boxes_by_page: Iterable[PageBoxes],
    locations: Sequence[SourceLocation] = (),
) -> list[PreviewPage]:
    """Return the pages of `pdf`, with the regions of their source boxes."""
    regions: list[SourceRegion] = []
    for page_index, boxes in enumerate(boxes_by_page):
        regions += create_regions(library, page_index, boxes, locations)
    return read_pages(pdf, regions, find_settings_location(library))
