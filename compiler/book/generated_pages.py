"""Render the front matter, table of contents, index and page footers."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby

from markupsafe import Markup, escape

from glitchpress.compiler.book.collation import compute_sort_key, get_initial
from glitchpress.compiler.book.covers import render_cover_page
from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.parts import BLANK_PART, TEMPLATE_DIRECTORY, Part
from glitchpress.compiler.book.structure import Heading
from glitchpress.compiler.book.titles import fit_title
from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.i18n import get_labels
from glitchpress.compiler.html.renderer import render_markdown, render_notices
from glitchpress.compiler.html.templating import render_template
from glitchpress.schemas.library import Library

INDEX_ANCHOR = "book--index"
CONTENTS_ANCHOR = "book--contents"
_MIN_TITLED_LENGTH = 20_000  # characters in a pack whose screen edition gets a title page
_MAX_ONE_COLUMN_ENTRIES = 34
_MAX_CONTENTS_ENTRIES = 220  # above this, the table of contents lists only chapters
_MAX_THUMB_TABS = 20
_MAX_RUNNING_TITLE_LENGTH = 51

type _Locator = tuple[int, str, bool]  # page number, anchor, whether it is the main one of several
type _IndexGroup = tuple[str, list[tuple[str, list[_Locator]]]]  # an initial letter and its terms


def _render_heading(title: str, anchor: str) -> str:
    return f'<h1 id="{escape(anchor)}" class="plain">{escape(title)}</h1>'


def _render_title_page(library: Library, geometry: PageGeometry) -> Part:
    """Render the title page."""
    font_size = round(geometry.width * 0.1)
    title = fit_title(library.title, geometry.theme, geometry.content_width, font_size, 3)
    html = render_template(TEMPLATE_DIRECTORY, "title_page.html", library=library, title=title)
    return Part(html, "title-page", has_page_number=False)


def _render_dedication(library: Library, resolver: AssetResolver) -> Part:
    """Render the `dedication` setting as a page."""
    html = render_markdown(library, library.get_setting("dedication"), resolver)
    return Part(str(html), "dedication", has_page_number=False)


def render_front_matter(
    library: Library, geometry: PageGeometry, resolver: AssetResolver, credits_page: Part
) -> Iterator[Part]:
    """Yield the pages before the table of contents."""
    has_imprint = any(map(library.get_setting, ("publisher", "isbn", "dedication")))
    length = sum(len(chapter.markdown) for chapter in library.chapters)
    is_long_pack = not library.is_manuscript and length >= _MIN_TITLED_LENGTH
    is_cover_untitled = library.cover is not None and not library.cover.has_text
    if geometry.has_covers:  # a print service gets the covers as a separate file
        yield render_cover_page(library, geometry, "front")
    if not geometry.has_covers or has_imprint or is_long_pack or is_cover_untitled:
        if geometry.has_covers:
            yield BLANK_PART  # the inside of the cover
        yield _render_title_page(library, geometry)
    yield credits_page
    if library.get_setting("dedication"):
        yield _render_dedication(library, resolver)


def render_credits(
    library: Library, resolver: AssetResolver, mark_notes: Mapping[str, str], foreword_html: str
) -> Part:
    """Render the credits page."""
    html = render_template(
        TEMPLATE_DIRECTORY,
        "credits.html",
        library=library,
        labels=get_labels(library),
        mark_notes=mark_notes,
        subtitle=str(library.get_setting("subtitle", "")),
        foreword=Markup(foreword_html),
        notices=render_notices(library, resolver),
    )
    return Part(html, "credits", has_page_number=False)


def select_contents_entries(headings: Sequence[Heading], depth: int | None) -> list[Heading]:
    """Return the listed headings down to level `depth`, or to the level that suits their count."""
    headings = [heading for heading in headings if heading.is_listed]
    if depth is not None:
        return [heading for heading in headings if depth and heading.level <= depth]
    for max_level, max_count in ((3, _MAX_ONE_COLUMN_ENTRIES), (2, _MAX_CONTENTS_ENTRIES)):
        entries = [heading for heading in headings if heading.level <= max_level]
        if len(entries) <= max_count:
            return entries
    return [heading for heading in headings if heading.level <= 1]


def render_contents(
    entries: Sequence[Heading],
    page_numbers: Mapping[str, int],
    title: str,
    resolver: AssetResolver,
    geometry: PageGeometry,
) -> Part:
    """Render the table of contents, with a line height that fills the fewest legible pages."""
    column_count = 1 if len(entries) <= _MAX_ONE_COLUMN_ENTRIES else 2
    font_size = geometry.font_size
    line_length = geometry.content_width / column_count / (font_size * 0.52)
    line_count = 3 + sum(
        1 + len(entry.text) // line_length + 0.7 * max(0, 2 - entry.level) for entry in entries
    )
    # Both heights are summed over the columns.
    page_capacity = geometry.content_height * column_count * 0.95
    title_height = 3.2 * font_size * column_count
    page_count = math.ceil((line_count * font_size * 0.86 + title_height) / page_capacity)
    line_height = min(font_size * 1.7, (page_capacity * page_count - title_height) / line_count)
    html = _render_heading(title, CONTENTS_ANCHOR) + render_template(
        TEMPLATE_DIRECTORY,
        "contents.html",
        entries=entries,
        page_numbers=page_numbers,
        get_href=resolver.get_href,
        column_count=column_count,
        line_height=line_height,
        font_size=min(font_size, line_height * 0.88),
    )
    return Part(html, "contents", estimated_page_count=page_count)


def _list_locators(anchors: Sequence[str], page_numbers: Mapping[str, int]) -> list[_Locator]:
    """Return one locator for each page that has any of `anchors`."""
    anchors_by_page: dict[int, str] = {}
    for anchor in anchors:
        anchors_by_page.setdefault(page_numbers.get(anchor, 0), anchor)
    return [
        (page_number, anchor, anchor == anchors[0] and len(anchors_by_page) > 1)
        for page_number, anchor in sorted(anchors_by_page.items())
    ]


def _estimate_index_pages(groups: Sequence[_IndexGroup], geometry: PageGeometry) -> int:
    """Estimate the index's length from the proportions in book.css."""
    column_count = 2 + geometry.column_count
    font_size = 0.82 * geometry.font_size
    line_length = geometry.content_width / column_count / (font_size * 0.5)
    line_count = 1.5 * len(groups) + sum(
        1 + (len(term) + 4 * len(locators)) // line_length
        for _, entries in groups
        for term, locators in entries
    )
    height = line_count / column_count * 1.16 * font_size + 3.2 * geometry.font_size
    return math.ceil(height / geometry.content_height)


def render_index(
    anchors_by_term: Mapping[str, Sequence[str]],
    page_numbers: Mapping[str, int],
    title: str,
    resolver: AssetResolver,
    geometry: PageGeometry,
    language: str,
) -> Part:
    """Render the index in the alphabetical order of `language`, grouped by initial letter."""
    terms = sorted(anchors_by_term, key=lambda term: compute_sort_key(term, language))
    groups = []
    for letter, group in groupby(terms, lambda term: get_initial(term, language)):
        entries = [(term, _list_locators(anchors_by_term[term], page_numbers)) for term in group]
        groups.append((letter, entries))
    html = _render_heading(title, INDEX_ANCHOR) + render_template(
        TEMPLATE_DIRECTORY, "index.html", groups=groups, get_href=resolver.get_href
    )
    return Part(html, "index", estimated_page_count=_estimate_index_pages(groups, geometry))


def render_footers(
    geometry: PageGeometry,
    title: str,
    chapters: Sequence[Heading],
    page_numbers: Mapping[str, int],
    numbered_pages: Sequence[int],
) -> Part:
    """Render an overlay for each of `numbered_pages`: page number, running title and thumb tab."""
    start_pages = [page_numbers.get(chapter.anchor, 0) for chapter in chapters]
    # A part has one tab for all of its chapters.
    tab_numbers = list(accumulate(not chapter.is_in_part for chapter in chapters))
    tab_count = min(max(tab_numbers, default=0), _MAX_THUMB_TABS)
    footers = []
    for page_number in numbered_pages:
        running_title, tab_index = title, None
        chapter_index = bisect_right(start_pages, page_number) - 1
        if chapter_index >= 0:
            chapter = chapters[chapter_index]
            if page_number % 2 == 1:
                running_title = chapter.text
            is_first_page = page_number == start_pages[chapter_index]
            if tab_count > 1 and chapter.anchor != CONTENTS_ANCHOR and not is_first_page:
                tab_index = (tab_numbers[chapter_index] - 1) % tab_count
        if len(running_title) > _MAX_RUNNING_TITLE_LENGTH:
            running_title = running_title[: _MAX_RUNNING_TITLE_LENGTH - 3].rstrip() + "…"
        footers.append((page_number, running_title, tab_index))
    html = render_template(
        TEMPLATE_DIRECTORY,
        "footers.html",
        geometry=geometry,
        footers=footers,
        tab_height=geometry.content_height / max(tab_count, 8),
    )
    return Part(html, "footers", is_cover=True)
