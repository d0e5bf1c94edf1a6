"""Build the search index: one entry for each page, heading, record and table row."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from lxml.html import HtmlElement

from glitchpress.compiler.html.i18n import get_language
from glitchpress.compiler.html.tree import HEADING_TAGS, get_text, has_class
from glitchpress.compiler.site.pages import Page
from glitchpress.compiler.site.stemming import export_vocabulary
from glitchpress.compiler.site.transforms import ROW_ANCHOR_PREFIX, find_title_cell
from glitchpress.schemas.library import Library, Record

_BLOCK_SEPARATOR = "\0"
_MAX_TITLE_LENGTH = 60
_INLINE_TAGS = {
    "a", "b", "i", "u", "s", "em", "strong", "kbd", "code", "span", "mark", "sub", "small",
}  # fmt: skip


def _join_blocks(fragments: Iterable[str], excluded_texts: Container[str] = ()) -> str:
    parts = []
    for block in "".join(fragments).split(_BLOCK_SEPARATOR):
        block_text = " ".join(block.split())
        if block_text and block_text not in excluded_texts:
            parts += [block_text, " " if block_text[-1] in ".:!?" else " · "]
    return "".join(parts).rstrip(" ·")


@dataclass(slots=True)
class SearchEntry:
    """Hold one search result and the text that matches it."""

    title: str
    context: str  # the page's title, or the record's kind
    url: str
    record: Record | None = None
    text_fragments: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """Return the text of each block on one line, without repeating the title."""
        mark = self.record.get_mark() if self.record else ""
        return _join_blocks(self.text_fragments, (self.title, self.title + mark))

    @property
    def aliases(self) -> str:
        return " ".join(self.record.get("aliases", ())) if self.record else ""


def _find_anchor(element: HtmlElement) -> str:
    """Return the id of `element`. That of a stat block or row may be on a descendant."""
    if has_class(element, "statblock"):
        return next((node.attrib["id"] for node in element.iter() if "id" in node.attrib), "")
    if element.tag == "tr" and len(element):
        return element.get("id") or element[0].get("id", "")
    return element.get("id", "")


def _iter_text_fragments(element: HtmlElement) -> Iterator[str]:
    if has_class(element, "roller"):
        return
    if has_class(element, "stats"):
        for name, value in zip(element.iter("th"), element.iter("td"), strict=False):
            yield f"{_BLOCK_SEPARATOR}{get_text(name)} {get_text(value)}{_BLOCK_SEPARATOR}"
        return
    separator = "" if element.tag in _INLINE_TAGS else _BLOCK_SEPARATOR
    yield separator + (element.text or "")
    for child in element:
        yield from _iter_text_fragments(child)
        yield child.tail or ""
    yield separator


def extract_block_text(element: HtmlElement) -> str:
    """Return the text of `element` on one line, with punctuation between its blocks."""
    return _join_blocks(_iter_text_fragments(element))


def _get_row_title(element: HtmlElement) -> str:
    """Return the start of the text of a row's title cell, or of a list item."""
    cell = find_title_cell(element) if element.tag == "tr" else None
    text = extract_block_text(element if cell is None else cell)
    return text if len(text) <= _MAX_TITLE_LENGTH else f"{text[:_MAX_TITLE_LENGTH]}…"


def index_page(
    library: Library,
    page: Page,
    pages_by_anchor: Mapping[str, Page],
    records_by_anchor: Mapping[str, Record],
) -> list[SearchEntry]:
    """Return the entries of `page`. A record is indexed only on its page in `pages_by_anchor`."""
    section_entry = SearchEntry(page.title, library.title, page.get_url())
    entries = [section_entry]

    def visit_element(element: HtmlElement) -> None:
        nonlocal section_entry
        anchor = _find_anchor(element)
        if record := records_by_anchor.get(anchor):
            if pages_by_anchor.get(anchor) is page:
                context, fragments = library.kinds[record.kind].name, _iter_text_fragments(element)
                url = page.get_url(anchor)
                entries.append(SearchEntry(record.name, context, url, record, list(fragments)))
        elif has_class(element, "statblock") and "data-kind" in element.attrib:
            return  # a repeated record
        elif anchor.startswith(ROW_ANCHOR_PREFIX):
            entry = SearchEntry(_get_row_title(element), section_entry.title, page.get_url(anchor))
            entry.text_fragments += _iter_text_fragments(element)
            entries.append(entry)
        elif element.tag in HEADING_TAGS and anchor and (title := get_text(element)):
            section_entry = SearchEntry(title, page.title, page.get_url(anchor))
            entries.append(section_entry)
        elif element.tag in _INLINE_TAGS or has_class(element, "stats"):
            section_entry.text_fragments += _iter_text_fragments(element)
        else:
            section_entry.text_fragments += [_BLOCK_SEPARATOR, element.text or ""]
            for child in element:
                visit_element(child)  # a heading replaces `section_entry`
                section_entry.text_fragments.append(child.tail or "")
            section_entry.text_fragments.append(_BLOCK_SEPARATOR)

    visit_element(page.body)
    return entries


def export_search_index(library: Library, entries: Sequence[SearchEntry]) -> dict[str, Any]:
    """Return the data that search.js loads."""
    rows = [(entry.title, entry.context, entry.url, entry.text, entry.aliases) for entry in entries]
    synonyms = library.get_setting("site", {}).get("synonyms", {})
    synonym_groups = [[str(term), *others] for term, others in synonyms.items()]
    texts = [f"{title} {context} {text} {aliases}" for title, context, _, text, aliases in rows]
    vocabulary = export_vocabulary(chain(texts, *synonym_groups), get_language(library))
    return {"entries": rows, "synonyms": synonym_groups, **vocabulary}
