"""Convert a library to linked and indexed pages."""

from dataclasses import dataclass

from glitchpress.compiler.html.renderer import render_document
from glitchpress.compiler.loading.outline import build_outline
from glitchpress.compiler.loading.packs.citations import format_record_anchor
from glitchpress.compiler.site import transforms
from glitchpress.compiler.site.assets import SiteAssets
from glitchpress.compiler.site.catalogs import add_catalogs
from glitchpress.compiler.site.i18n import get_site_labels
from glitchpress.compiler.site.map_keys import add_map_keys
from glitchpress.compiler.site.pages import PageBuilder, SiteMap
from glitchpress.compiler.site.play_tools import PlayTools, build_tool_pages
from glitchpress.compiler.site.record_links import link_listed_records, map_names_to_anchors
from glitchpress.compiler.site.roll_tables import add_rollers
from glitchpress.compiler.site.search import SearchEntry, index_page
from glitchpress.schemas.library import Library, Table


@dataclass(frozen=True, slots=True)
class SiteContent:
    """Hold a site's pages and search index, before templates are applied."""

    site_map: SiteMap
    search_entries: list[SearchEntry]
    roll_tables: list[Table]


def build_site_content(library: Library, tools: PlayTools, assets: SiteAssets) -> SiteContent:
    """Paginate and index `library`, and resolve the links between its pages."""
    page_builder = PageBuilder(library, assets)
    anchor_aliases = {} if library.is_manuscript else build_outline(library.chapters).anchors
    sections = render_document(library, assets, track_lines=True).sections
    site_map = page_builder.build_site_map(sections, anchor_aliases)
    add_catalogs(site_map, page_builder)

    pages = [*site_map.pages, site_map.home_page]
    labels = get_site_labels(library)
    # A record that appears on several pages is linked to in its catalog.
    catalogs_first = sorted(pages, key=lambda page: page.controls is None)
    pages_by_anchor = transforms.map_anchors_to_pages(catalogs_first)
    records_by_anchor = {
        format_record_anchor(record.kind, record.id): record
        for kind_id in library.kinds
        for record in library.records(kind_id)
    }
    search_entries = []
    anchors_by_name = map_names_to_anchors(library, records_by_anchor, pages_by_anchor)
    for page in pages:
        transforms.add_row_anchors(page.body)
        search_entries += index_page(library, page, pages_by_anchor, records_by_anchor)

    roll_tables = add_rollers(library, pages, labels["roll"])
    site_map.tool_pages = build_tool_pages(page_builder, tools, roll_tables, labels, assets)
    for page in site_map.tool_pages:
        entry = SearchEntry(page.title, labels["play"], page.get_url(), None, [page.summary])
        search_entries.append(entry)

    for page in (site_map.home_page, *site_map.unfeatured_pages):
        transforms.collapse_long_lists(page.body, labels["all"])
    roots = [(page.body, page) for page in pages]
    roots.append((site_map.home_figure, site_map.home_page))
    for root, page in roots:
        transforms.remove_source_locations(root)
        link_listed_records(library, root, anchors_by_name)
        transforms.make_tables_responsive(root, library.theme)
        transforms.resolve_links(root, page, pages_by_anchor, anchor_aliases)
        add_map_keys(root)
        transforms.add_permalinks(root, records_by_anchor)
    return SiteContent(site_map, search_entries, roll_tables)
