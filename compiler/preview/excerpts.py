"""Reduce an HTML document to the elements of a few pages, so that a draft lays out only those."""

from collections.abc import Sequence
from dataclasses import dataclass

from lxml.html import HtmlElement, document_fromstring, tostring

from glitchpress.compiler.html.tree import create_element, has_class
from glitchpress.compiler.pdf.weasy.engine import LayoutEngine
from glitchpress.compiler.pdf.weasy.source_boxes import (
    SourceBox,
    SourceKey,
    get_source_key,
    list_source_boxes,
)
from glitchpress.compiler.preview.documents import PreviewPage
from glitchpress.compiler.preview.source_maps import PageBoxes, read_html_pages
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.library import Library


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Select consecutive pages of a layout by the source elements that they contain."""

    page_indexes: range
    first_key: SourceKey | None  # None starts at the start of the document
    element_count: int | None  # None ends at its end


def _list_new_boxes(pages: Sequence[PageBoxes], index: int) -> list[SourceBox]:
    """Return the boxes whose elements start on the page at `index`."""
    continued_keys = {box.key for box in pages[index - 1]} if index else set()
    return [box for box in pages[index] if box.key not in continued_keys]


def _starts_with_element(pages: Sequence[PageBoxes], index: int) -> bool:
    """Return whether only its own ancestors precede the first new element of a page."""
    new_boxes = _list_new_boxes(pages, index)
    return bool(new_boxes) and pages[index].index(new_boxes[0]) == new_boxes[0].depth


def select_excerpt(
    pages: Sequence[PageBoxes], changed_indexes: Sequence[int], added_element_count: int
) -> Excerpt:
    """Return the shortest excerpt that contains `changed_indexes` and splits no paragraph."""
    start, stop = min(changed_indexes), max(changed_indexes) + 1
    while start and not _starts_with_element(pages, start):
        start -= 1
    first_key = _list_new_boxes(pages, start)[0].key if start else None
    element_count = sum(len(_list_new_boxes(pages, index)) for index in range(start, stop))
    if not any(pages[stop:]):
        return Excerpt(range(start, stop), first_key, None)
    return Excerpt(range(start, stop), first_key, element_count + added_element_count)


def _list_source_elements(root: HtmlElement) -> list[HtmlElement]:
    return [element for element in root.iter("*") if get_source_key(dict(element.attrib))]


def _remove_siblings(element: HtmlElement, body: HtmlElement, *, preceding: bool) -> None:
    """Remove everything in `body` that precedes, or else follows, `element`."""
    while element is not body and (parent := element.getparent()) is not None:
        for sibling in list(element.itersiblings(preceding=preceding)):
            parent.remove(sibling)
        element = parent


def _cut_excerpt(html: str, excerpt: Excerpt, blank_page_count: int) -> str | None:
    """Return the `excerpt` of the document `html`, or None if its first element is gone."""
    root = document_fromstring(html)
    body = root.findall("body")[0]
    elements = _list_source_elements(body)
    if excerpt.first_key:
        keys = [get_source_key(dict(element.attrib)) for element in elements]
        if excerpt.first_key not in keys:
            return None
        del elements[: keys.index(excerpt.first_key)]
        _remove_siblings(elements[0], body, preceding=True)
        # A page break would discard this margin.
        elements[0].set("style", f"{elements[0].get('style', '')};margin-top:0")
    if excerpt.element_count is not None and excerpt.element_count < len(elements):
        last = elements[excerpt.element_count - 1]
        if any(has_class(ancestor, "columns") for ancestor in last.iterancestors()):
            last = elements[excerpt.element_count]  # the columns of a last page would be balanced
        while descendants := _list_source_elements(last)[1:]:
            last = descendants[0]
        _remove_siblings(last, body, preceding=False)
    for _ in range(blank_page_count):
        body.insert(0, create_element("div", style="height:1px;break-after:page"))
    return tostring(root, encoding="unicode", doctype="<!doctype html>")


def render_excerpt(
    library: Library,
    engine: LayoutEngine,
    html: str,
    excerpt: Excerpt,
    *,
    locations: Sequence[SourceLocation] = (),
    blank_page_count: int = 0,
) -> list[PreviewPage]:
    """Return the pages of `excerpt`, or none if `html` no longer has its first element.

    Text that no longer fits adds pages. They are laid out after `blank_page_count` pages, which
    sets their numbers and sides.
    """
    excerpt_html = _cut_excerpt(html, excerpt, blank_page_count)
    if excerpt_html is None:
        return []
    engine.reset()
    document = engine.lay_out_html(excerpt_html)
    pages = document.pages[blank_page_count:]
    while len(pages) > len(excerpt.page_indexes) and not list_source_boxes(pages[-1]):
        pages.pop()  # such as a zine's back cover
    pdf = engine.write_pdf(document.copy(pages), compressed=False)
    return read_html_pages(library, pdf, map(list_source_boxes, pages), locations)
