"""Distribute a library's sections, records and tables over the pages of a site."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import batched, groupby
from operator import attrgetter
from typing import Any, NamedTuple
from urllib.parse import quote

from lxml.html import HtmlElement

from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.records import RecordRenderer
from glitchpress.compiler.html.sections import Section
from glitchpress.compiler.html.tables import normalize_table
from glitchpress.compiler.html.tree import (
    HEADING_TAGS,
    create_element,
    get_text,
    has_class,
    iter_elements,
)
from glitchpress.compiler.loading.packs.citations import format_record_anchor
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.text import allocate_unique_id, slugify

BUILTIN_PAGE_NAMES = ("index", "everything", "downloads", "credits")
_WINDOWS_RESERVED_NAMES = ("con", "prn", "aux", "nul")
_MAX_NAME_LENGTH = 50
_SINGLE_PAGE_CHARACTER_LIMIT = 9_000  # a shorter text goes entirely on the home page
_MAX_CHAPTER_PAGES = 60  # beyond this count, consecutive chapters share a page


class CatalogControls(NamedTuple):
    """Describe the filter and sort form of a catalog."""

    title: str
    filters: list[tuple[str, str, list[str]]]  # field key, title, choices
    sort_fields: list[tuple[str, str]]  # field key, title


@dataclass(eq=False)
class Page:
    """Hold the content of one HTML file."""

    name: str
    title: str
    body: HtmlElement = field(default_factory=lambda: create_element("div"))
    anchor: str = ""  # the id of its title
    number: str = ""
    is_chapter: bool = False
    controls: CatalogControls | None = None
    part: str = ""  # the title of the part that contains it
    summary: str = ""  # describes a page whose content is not in `body`
    loaded_text: str = ""  # what its script adds, for font subsetting and mark notes
    template_name: str = "chapter.html"
    template_values: Mapping[str, Any] = field(default_factory=dict)

    @property
    def file_name(self) -> str:
        return f"{self.name}.html"

    @property
    def lead_text(self) -> str:
        leads = (get_text(block) for block in self.body if has_class(block, "lead"))
        return next(leads, self.summary)

    @property
    def headings(self) -> list[tuple[str, str]]:
        """Return the text and anchor of each level-2 heading."""
        return [
            (get_text(heading), heading.attrib["id"])
            for heading in self.body.iter("h2")
            if heading.get("id")
        ]

    def get_url(self, anchor: str = "") -> str:
        """Return the relative URL of `anchor` on this page."""
        fragment = "" if anchor in ("", self.anchor) else f"#{quote(anchor)}"
        return quote(self.file_name) + fragment


@dataclass(frozen=True, slots=True)
class FeaturedLink:
    """Hold one item of `site.first`."""

    title: str
    text: str
    page: Page
    anchor: str = ""


@dataclass
class SiteMap:
    """Hold the content pages of a site and what its home page features."""

    home_page: Page
    pages: list[Page] = field(default_factory=list)
    tool_pages: list[Page] = field(default_factory=list)
    featured_links: list[FeaturedLink] = field(default_factory=list)
    home_figure: HtmlElement = field(default_factory=lambda: create_element("div"))

    @property
    def unfeatured_pages(self) -> list[Page]:
        featured_pages = {link.page for link in self.featured_links if not link.anchor}
        return [page for page in self.pages if page not in featured_pages]

    def find_heading(self, anchor: str) -> tuple[Page, str, str]:
        """Return the page and text of heading `anchor`, and the anchor unless it is a title."""
        for page in (*self.pages, self.home_page):
            if anchor == page.anchor:
                return page, page.title, ""
            for element in page.body.iter():
                if anchor == element.get("id"):
                    return page, get_text(element), anchor
        return self.home_page, self.home_page.title, anchor


def _assign_heading_parts(sections: Sequence[Section]) -> None:
    """Put each section into the part that the last `# Title {.part}` heading opened."""
    part = ""
    for section in sections:
        if "part" in section.classes:
            part = section.title
        section.part = section.part or part


def demote_headings(blocks: Iterable[HtmlElement]) -> None:
    """Increase the level of each heading in `blocks` by one, up to h6."""
    for element in iter_elements(blocks):
        if element.tag in HEADING_TAGS:
            level = HEADING_TAGS.index(element.tag) + 1
            element.tag = f"h{min(6, level + 1)}"


def _merge_sections(sections: Sequence[Section]) -> Iterator[HtmlElement]:
    """Yield the blocks of `sections`, with each title as a level-2 heading."""
    part = ""
    for section in sections:
        if section.part and section.part not in (part, section.title):
            yield create_element("p", section.part, class_name="part-title")
        part = section.part
        if section.heading is not None:
            demote_headings(section.blocks)
            number = f"{section.number}. " if section.number else ""
            yield create_element("h2", number + section.title + section.mark, id=section.anchor)
        yield from section.blocks


class PageBuilder:
    """Build the pages of one library, each with a unique file name."""

    def __init__(self, library: Library, resolver: AssetResolver) -> None:
        self.library = library
        self.record_renderer = RecordRenderer(
            library, resolver, lambda record: format_record_anchor(record.kind, record.id)
        )
        self._used_names = Counter((*BUILTIN_PAGE_NAMES, *_WINDOWS_RESERVED_NAMES))

    def build_site_map(
        self, sections: Sequence[Section], anchor_aliases: Mapping[str, str]
    ) -> SiteMap:
        """Paginate `sections`. `anchor_aliases` maps each spelling of a heading to its anchor."""
        settings = self.library.get_setting("site", {})
        _assign_heading_parts(sections)
        character_count = sum(section.character_count for section in sections)
        if character_count < _SINGLE_PAGE_CHARACTER_LIMIT and "first" not in settings:
            home_section_count = len(sections)
        else:
            home_section_count = 1 if sections and sections[0].heading is None else 0
        home_body = create_element("div", *_merge_sections(sections[:home_section_count]))
        site_map = SiteMap(Page("index", self.library.title, home_body, template_name="index.html"))

        sections_per_page = len(sections) // _MAX_CHAPTER_PAGES + 1
        for _, part_sections in groupby(sections[home_section_count:], attrgetter("part")):
            for page_sections in batched(part_sections, sections_per_page, strict=False):
                site_map.pages.append(self._build_chapter_page(page_sections))
        if not sections:
            site_map.pages += self._build_data_pages()

        for item in settings.get("first", ()):
            link = self._build_featured_link(item, site_map, anchor_aliases)
            site_map.featured_links.append(link)
        if "front" in settings:
            record = self._resolve_record(settings["front"])
            stat_block = self.record_renderer.render_stat_block(record)
            del stat_block.attrib["id"]  # links must lead to the copy in the chapters
            site_map.home_figure.append(stat_block)
        return site_map

    def build_kind_page(self, kind_id: str, title: str = "") -> Page:
        """Build a page of every record of `kind_id`. `title` defaults to the kind's plural."""
        title = title or self.library.kinds[kind_id].plural
        stat_blocks = self.record_renderer.render_stat_blocks(self.library.records(kind_id))
        return self.create_page(title, title, [stat_blocks])

    def create_page(self, base_name: str, title: str, blocks: Iterable[HtmlElement]) -> Page:
        """Create a page of `blocks`, whose file name is derived from `base_name`."""
        name = allocate_unique_id(slugify(base_name)[:_MAX_NAME_LENGTH] or "page", self._used_names)
        return Page(name, title, create_element("div", *blocks))

    def _build_chapter_page(self, sections: Sequence[Section]) -> Page:
        first = sections[0]
        if len(sections) > 1:
            title = f"{first.title} – {sections[-1].title}"
            page = self.create_page(first.anchor, title, _merge_sections(sections))
        else:
            title = (first.title or first.number or self.library.title) + first.mark
            page = self.create_page(first.anchor, title, first.blocks)
            page.anchor, page.number = first.anchor, first.number
        page.is_chapter, page.part = True, first.part
        return page

    def _build_data_pages(self) -> Iterator[Page]:
        """Yield a page for each kind that has records, then for each roll table."""
        for kind_id in self.library.kinds:
            if self.library.records(kind_id):
                yield self.build_kind_page(kind_id)
        for table in self.library.tables.values():
            table_element = self.record_renderer.render_roll_table(table)
            normalize_table(table_element)
            yield self.create_page(table.id, table.name, [table_element])

    def _resolve_record(self, reference: str) -> Record:
        return self.library.record(*reference.split(":"))

    def _build_featured_link(
        self, item: Mapping[str, str], site_map: SiteMap, anchor_aliases: Mapping[str, str]
    ) -> FeaturedLink:
        """Resolve an `item` of `site.first`. A kind or record adds a page to `site_map`."""
        title, anchor = item.get("title", ""), ""
        if "section" in item:
            section_anchor = anchor_aliases.get(item["section"], item["section"])
            page, heading_text, anchor = site_map.find_heading(section_anchor)
            title = title or heading_text
        elif "kind" in item:
            page = self.build_kind_page(item["kind"], title)
            site_map.pages.insert(0, page)
        else:
            record = self._resolve_record(item["record"])
            title = title or record.name
            page = self.create_page(title, title, [self.record_renderer.render_stat_block(record)])
            site_map.pages.insert(0, page)
        return FeaturedLink(title or page.title, item.get("text", page.lead_text), page, anchor)
