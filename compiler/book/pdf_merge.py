"""Merge chunks into one PDF with binding offsets, footers, links, bookmarks and metadata."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from urllib.parse import unquote

from pydyf import Dictionary, String

from glitchpress.compiler.book.chunks import Chunk
from glitchpress.compiler.book.content import LINK_SCHEME
from glitchpress.compiler.book.layout import BookLayout
from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.parts import TEMPLATE_DIRECTORY
from glitchpress.compiler.book.structure import PART_LEVEL
from glitchpress.compiler.html.i18n import get_direction, get_language
from glitchpress.compiler.html.sections import format_numbered_title
from glitchpress.compiler.html.templating import render_template
from glitchpress.compiler.pdf.linking.linker import InternalLink, Linker, PagePlacement
from glitchpress.compiler.pdf.linking.outline import OutlineItem, add_outline
from glitchpress.schemas.library import Library

_MAX_BOOKMARK_LEVEL = 4


def _format_destination(
    layout: BookLayout, geometry: PageGeometry, linker: Linker, anchor: str
) -> bytes | None:
    if anchor not in layout.anchor_positions:
        return None
    page_number, top = layout.anchor_positions[anchor]
    y = geometry.height if top < geometry.opener_height else geometry.height - top + 12
    return linker.format_destination(page_number - 1, y)


def _resolve_link(
    layout: BookLayout, geometry: PageGeometry, linker: Linker, url: str
) -> InternalLink | None:
    if not url.startswith((LINK_SCHEME, "#")):
        return None
    anchor = unquote(url.removeprefix(LINK_SCHEME).removeprefix("#"))
    description = anchor.rpartition("--")[2].replace("-", " ")
    return InternalLink(description, _format_destination(layout, geometry, linker, anchor))


def _build_bookmarks(
    layout: BookLayout, geometry: PageGeometry, linker: Linker
) -> list[OutlineItem]:
    roots: list[OutlineItem] = []
    ancestors: list[tuple[int, OutlineItem]] = []
    for heading in layout.headings:
        if heading.level > _MAX_BOOKMARK_LEVEL:
            continue
        if destination := _format_destination(layout, geometry, linker, heading.anchor):
            title = format_numbered_title(heading.number, heading.text)
            item = OutlineItem(title, destination, is_open=heading.level == PART_LEVEL)
            is_top_level = heading.level <= 1 and not heading.is_in_part
            while ancestors and (is_top_level or ancestors[-1][0] >= heading.level):
                ancestors.pop()
            siblings = ancestors[-1][1].children if ancestors else roots
            siblings.append(item)
            ancestors.append((heading.level, item))
    return roots


def _iter_placements(
    layout: BookLayout, geometry: PageGeometry, footer_numbers: Sequence[int]
) -> Iterator[PagePlacement]:
    footers = dict(zip(layout.numbered_pages, footer_numbers, strict=True))
    for page_number, part in enumerate(layout.page_parts, 1):
        x_offset = 0 if part.is_cover else geometry.get_binding_offset(page_number)
        yield PagePlacement(x_offset, footers.get(page_number))


def _serialize_with_metadata(
    linker: Linker, library: Library, *, is_tagged: bool = False, **catalog: object
) -> bytes:
    authors = ", ".join(library.authors)
    xmp = render_template(
        TEMPLATE_DIRECTORY,
        "metadata.xml",
        title=library.title,
        authors=authors,
        is_tagged=is_tagged,
    )
    xmp_number = linker.writer.add_object(b"/Type/Metadata/Subtype/XML", xmp.encode())
    preferences = {"DisplayDocTitle": "true", "PrintScaling": "/None"}
    if get_direction(library) == "rtl":
        preferences["Direction"] = "/R2L"
    catalog |= {
        "Lang": String(get_language(library)),
        "Metadata": f"{xmp_number} 0 R",
        "ViewerPreferences": Dictionary(preferences),
    }
    info = {"Title": library.title, "Author": authors, "Creator": "glitchpress"}
    return linker.serialize(catalog, info)


def finalize_chunk(chunk: Chunk, library: Library) -> bytes:
    """Return `chunk` as a PDF of its own."""
    return _serialize_with_metadata(Linker.from_fragment(chunk.fragment), library)


def merge_chunks(library: Library, layout: BookLayout, geometry: PageGeometry) -> bytes:
    """Merge the chunks and footers of `layout` into one PDF."""
    linker = Linker(
        len(layout.page_parts),
        is_tagged=geometry.is_tagged,
        resolve_link=partial(_resolve_link, layout, geometry),
    )
    footer_numbers = [*linker.add_overlays(chunk.fragment) for chunk in layout.footer_chunks]
    placements = _iter_placements(layout, geometry, footer_numbers)
    for chunk in layout.chunks:
        linker.add_pages(chunk.fragment, list(islice(placements, chunk.page_count)))
    outline_number = add_outline(linker.writer, _build_bookmarks(layout, geometry, linker))
    return _serialize_with_metadata(
        linker,
        library,
        is_tagged=geometry.is_tagged,
        Outlines=f"{outline_number} 0 R",
        PageLayout="/TwoPageRight",
    )
