"""Convert a book's unmerged layout to the pages that merging it would give."""

from collections import defaultdict
from collections.abc import Iterator

from glitchpress.compiler.book.layout import BookLayout
from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.report import list_layout_issues
from glitchpress.compiler.html.sections import format_numbered_title
from glitchpress.compiler.preview.documents import (
    Bookmark,
    PreviewDocument,
    PreviewPage,
    ReportItem,
)
from glitchpress.compiler.preview.source_maps import create_regions, find_settings_location
from glitchpress.compiler.views.paper import MM
from glitchpress.schemas.library import Library
from glitchpress.schemas.source_regions import SourceRegion

_MAX_BOOKMARK_LEVEL = 2  # which is that of an entry


def _group_bookmarks_by_page(layout: BookLayout) -> dict[int, list[Bookmark]]:
    bookmarks = defaultdict(list)
    for heading in layout.headings:
        if heading.level <= _MAX_BOOKMARK_LEVEL and heading.anchor in layout.anchor_positions:
            page_number, top = layout.anchor_positions[heading.anchor]
            title = format_numbered_title(heading.number, heading.text)
            depth = max(heading.level - 1, 0) + heading.is_in_part
            bookmarks[page_number].append(Bookmark(title, top, depth))
    return bookmarks


def _iter_pages(
    library: Library, layout: BookLayout, geometry: PageGeometry
) -> Iterator[PreviewPage]:
    footer_pages = (
        (chunk.fragment, index)
        for chunk in layout.footer_chunks
        for index in range(chunk.page_count)
    )
    footers = dict(zip(layout.numbered_pages, footer_pages, strict=True))
    bookmarks = _group_bookmarks_by_page(layout)
    heading_anchors = {heading.anchor for heading in layout.headings}
    settings_location = find_settings_location(library)
    page_number = 0
    for chunk_index, chunk in enumerate(layout.chunks):
        anchors = (anchor for anchor in chunk.anchors if anchor in heading_anchors)
        group = next(anchors, f"chunk--{chunk_index}")
        for page_index, boxes in enumerate(chunk.source_boxes):
            part = layout.page_parts[page_number]
            page_number += 1
            regions = create_regions(library, page_index, boxes, part.locations)
            yield PreviewPage(
                chunk.fragment,
                page_index,
                (geometry.width, geometry.height),
                x_offset=0 if part.is_cover else geometry.get_binding_offset(page_number),
                footer=footers.get(page_number),
                group=group,
                regions=regions or (SourceRegion(page_index, settings_location),),
                bookmarks=tuple(bookmarks[page_number]),
            )


def create_book_document(
    library: Library, layout: BookLayout, geometry: PageGeometry
) -> PreviewDocument:
    """Return the pages, layout report and warnings of `layout`."""
    return PreviewDocument(
        library.title,
        list(_iter_pages(library, layout, geometry)),
        summary=f"Trim size: {geometry.width / MM:.0f} × {geometry.height / MM:.0f} mm.",
        report=[
            ReportItem(issue.message, issue.page_number, issue.location)
            for issue in list_layout_issues(layout)
        ],
        warnings=[warning for chunk in layout.chunks for warning in chunk.warnings],
        is_bound=True,
        is_rtl=geometry.is_rtl,
    )
