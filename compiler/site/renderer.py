"""Render every file of a library's website."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from glitchpress.compiler.html.i18n import get_direction, get_language
from glitchpress.compiler.html.renderer import render_markdown, render_notices
from glitchpress.compiler.html.sections import OPENING_ART_CLASS
from glitchpress.compiler.html.templating import render_stylesheet, render_template
from glitchpress.compiler.html.tree import has_class, to_html
from glitchpress.compiler.site.assets import SiteAssets
from glitchpress.compiler.site.css_sanitizer import sanitize_stylesheet
from glitchpress.compiler.site.data_scripts import add_data_script
from glitchpress.compiler.site.downloads import Download, add_download
from glitchpress.compiler.site.fonts import add_web_font, drop_unused_fonts
from glitchpress.compiler.site.i18n import get_site_labels
from glitchpress.compiler.site.navigation import SiteContent, build_site_content
from glitchpress.compiler.site.offline import SERVICE_WORKER_NAME, render_service_worker
from glitchpress.compiler.site.pages import Page
from glitchpress.compiler.site.play_tools import PlayTools
from glitchpress.compiler.site.roll_tables import export_tables
from glitchpress.compiler.site.search import SearchEntry, export_search_index, extract_block_text
from glitchpress.compiler.site.transforms import TABLE_BREAKPOINTS
from glitchpress.compiler.views.font_metrics import load_font_metrics
from glitchpress.compiler.views.ornament import build_ornament
from glitchpress.compiler.views.slips import SlipBuilder
from glitchpress.compiler.views.sprites import (
    COVER_SPRITES_PER_ROW,
    build_sprite_drawing,
    derive_cover_theme,
    generate_emblem_grid,
    select_cover_records,
)
from glitchpress.schemas.library import Library

TEMPLATE_DIRECTORY = Path(__file__).parent / "templates"
_SCRIPT_NAMES = (
    "common.js", "search_index.js", "search.js", "catalog.js", "roll_tables.js", "dice.js",
    "generator.js", "page.js",
)  # fmt: skip
# Width, height and cell size.
_PAGE_ORNAMENT_GEOMETRY = (260, 150, 6)
_HOME_ORNAMENT_GEOMETRY = (220, 480, 7)


def build_site(
    library: Library, downloads: Sequence[Download] = (), tools: PlayTools | None = None
) -> dict[str, bytes]:
    """Return the content of each file of the site by its path. All URLs are relative."""
    assets = SiteAssets(library.theme)
    tools = tools or PlayTools(SlipBuilder(library))
    content = build_site_content(library, tools, assets)
    context = _build_template_context(library, content, downloads, assets)
    table_data = export_tables(tools.slip_builder, content.roll_tables)
    context["tables_url"] = add_data_script(table_data, "tables", assets)
    site_map = content.site_map
    pages = (site_map.home_page, *site_map.pages, *site_map.tool_pages, *context["generated_pages"])
    documents = {page.file_name: _render_page(page, context, assets) for page in pages}
    # The stylesheet comes last because its fonts are subset to the characters on the pages.
    texts = [*documents.values(), str(table_data), *(page.loaded_text for page in pages)]
    stylesheet_url = _add_stylesheet(library, frozenset("".join(texts)), assets)
    head_end = f'<link rel="stylesheet" href="{stylesheet_url}"></head>'
    files = assets.files | {
        name: html.replace("</head>", head_end, 1).encode() for name, html in documents.items()
    }
    worker = render_service_worker(TEMPLATE_DIRECTORY / "service_worker.js", files)
    return dict(sorted((files | {SERVICE_WORKER_NAME: worker}).items()))


def _build_template_context(
    library: Library, content: SiteContent, downloads: Sequence[Download], assets: SiteAssets
) -> dict[str, Any]:
    """Return the template variables that all pages share."""
    labels = get_site_labels(library)
    notices = render_notices(library, assets, embeds_fonts=False)
    generated_pages = [Page("everything", labels["index"], template_name="everything.html")]
    search_entries = []  # downloads come first, so that they win a tie with a heading
    download_links = [add_download(download, assets) for download in downloads]
    if downloads:
        page = Page("downloads", labels["downloads"], template_name="downloads.html")
        generated_pages.insert(0, page)
        search_entries.append(SearchEntry(page.title, "PDF", page.get_url()))
        for link in download_links:
            url, text = page.get_url(link.anchor), f"{labels['print']} · {link.summary}"
            search_entries.append(SearchEntry(link.title, f"{page.title} · PDF", url, None, [text]))
    if notices:
        generated_pages.append(Page("credits", labels["credits"], template_name="credits.html"))
    search_index = export_search_index(library, search_entries + content.search_entries)
    display_font = load_font_metrics(library.theme.fonts["display"].bold)

    def has_display_glyphs(title: str) -> bool:
        return display_font.has_glyphs("".join(filter(str.isalpha, title + title.upper())))

    icon = build_sprite_drawing(generate_emblem_grid(library.title), library.theme)
    script = b"\n".join((TEMPLATE_DIRECTORY / name).read_bytes() for name in _SCRIPT_NAMES)
    return {
        "library": library,
        "language": get_language(library),
        "direction": get_direction(library),
        "labels": labels,
        "site_map": content.site_map,
        "generated_pages": generated_pages,
        "home_figure": Markup(to_html(content.site_map.home_figure)),
        "hero": _build_hero_context(library, content.search_entries, assets),
        "record_index": _group_indexed_records(library, content.search_entries),
        "downloads": download_links,
        "notices": notices,
        "has_display_glyphs": has_display_glyphs,
        "icon_url": assets.add_drawing(icon),
        "search_index_url": add_data_script(search_index, "search", assets),
        "worker_url": SERVICE_WORKER_NAME,
        "script_url": assets.add_file(script, "js", "site"),
    }


def _build_hero_context(
    library: Library, entries: Sequence[SearchEntry], assets: SiteAssets
) -> dict[str, Any]:
    """Return the cover image, linked sprites and blurb of the home page's header."""
    theme = library.theme
    entries_by_record = {
        (entry.record.kind, entry.record.id): entry for entry in entries if entry.record
    }
    linkable_records = [
        record
        for record in select_cover_records(library)
        if (record.kind, record.id) in entries_by_record
    ]
    sprites = []
    if len(linkable_records) >= COVER_SPRITES_PER_ROW:
        for record in linkable_records[:COVER_SPRITES_PER_ROW]:
            drawing = build_sprite_drawing(record["sprite"], theme)
            sprite_url = assets.add_drawing(drawing, derive_cover_theme(theme))
            sprites.append((entries_by_record[record.kind, record.id], sprite_url))
    cover = to_html([assets.render_image(theme.cover, library.title)]) if theme.cover else ""
    return {
        "cover": Markup(cover),
        "sprites": sprites,
        "blurb": render_markdown(library, library.get_setting("blurb", ""), assets),
    }


def _group_indexed_records(
    library: Library, entries: Sequence[SearchEntry]
) -> dict[str, list[SearchEntry]]:
    """Return the entries that the index page lists, sorted and grouped by their kind's plural."""
    entries_by_plural = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.title.casefold()):
        if entry.record:
            kind = library.kinds[entry.record.kind]
            if kind.layout.get("index") or not library.chapters:
                entries_by_plural[kind.plural].append(entry)
    return dict(sorted(entries_by_plural.items()))


def _render_page(page: Page, context: Mapping[str, Any], assets: SiteAssets) -> str:
    geometry = _HOME_ORNAMENT_GEOMETRY if page.name == "index" else _PAGE_ORNAMENT_GEOMETRY
    ornament = build_ornament(assets.theme, page.title, *geometry, edge="right", color="on_field")
    blocks = list(page.body)
    art_count = 1 if blocks and has_class(blocks[0], OPENING_ART_CLASS) else 0
    return render_template(
        TEMPLATE_DIRECTORY,
        page.template_name,
        page=page,
        opening_art=Markup(to_html(blocks[:art_count])),
        body=Markup(to_html(blocks[art_count:])),
        body_text=extract_block_text(page.body),
        ornament_url=assets.add_drawing(ornament),
        **context,
        **page.template_values,
    )


def _add_stylesheet(library: Library, characters: frozenset[str], assets: SiteAssets) -> str:
    theme = drop_unused_fonts(library.theme, characters)
    css = render_stylesheet(
        TEMPLATE_DIRECTORY,
        "site.css",
        theme,
        get_font_url=partial(add_web_font, characters=characters, assets=assets),
        table_breakpoints=TABLE_BREAKPOINTS,
    )
    for path in theme.stylesheets:
        pack = next(pack for pack in library.packs if path.is_relative_to(pack.directory))
        css += sanitize_stylesheet(path, pack.directory, assets)
    return assets.add_file(css.encode(), "css", "site")
