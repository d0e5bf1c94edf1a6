"""Parse HTML for WeasyPrint with lxml, which is many times as fast as WeasyPrint's own parser."""

from collections.abc import Mapping
from itertools import groupby
from operator import attrgetter
from typing import Any, cast, override
from xml.etree.ElementTree import Element, TreeBuilder

from cssselect2 import ElementWrapper
from lxml import etree

_IMPLIED_PARENTS = {"tr": "tbody", "col": "colgroup"}


class _ElementTreeTarget(TreeBuilder):
    """Build standard library elements, whose attributes are faster to read than lxml's."""

    @override
    def start(self, tag: str, attributes: Mapping[str, str], /) -> Element:
        return super().start(tag, dict(attributes))


class _TagQueryWrapper(ElementWrapper):  # type: ignore[misc]
    def query_all(self, *tags: str) -> list[Any]:
        """Find the elements for WeasyPrint's queries, which are tags, without wrapping the rest."""
        elements = (element for element in self.etree_element.iter() if element.tag in tags)
        return list(map(ElementWrapper.from_html_root, elements))


def _add_implied_parents(table: Element) -> None:
    """Put bare rows in a `tbody` and bare columns in a `colgroup`."""
    children = []
    for tag, group in groupby(table, attrgetter("tag")):
        if tag in _IMPLIED_PARENTS:
            children.append(Element(_IMPLIED_PARENTS[tag]))
            children[-1].extend(list(group))
        else:
            children += group
    table[:] = children


def _parse_tree(html: str) -> Element | None:
    """Return the tree of `html`, or None if lxml's rules would nest it differently."""
    target: Any = _ElementTreeTarget()
    parser = etree.HTMLParser(target=target, huge_tree=True)
    root: Any = etree.fromstring(html, parser)
    if parser.error_log:  # it ended an element early, as HTML 4 does for <b><p>…</p></b>
        return None
    # lxml omits these two steps of the HTML standard.
    for table in root.findall(".//table"):
        _add_implied_parents(table)
    for block in root.iter("pre"):
        block.text = block.text and block.text.removeprefix("\n")
    return cast(Element, root)


def parse_html(weasyprint: Any, html: str, url_fetcher: Any) -> Any:
    """Return a `weasyprint.HTML` for the document `html`."""
    if (root := _parse_tree(html)) is None:
        return weasyprint.HTML(string=html, base_url="about:blank", url_fetcher=url_fetcher)
    source = object.__new__(weasyprint.HTML)  # its constructor accepts only text
    source.etree_element = root
    source.wrapper_element = _TagQueryWrapper.from_html_root(source.etree_element)
    source.base_url, source.media_type, source.url_fetcher = "about:blank", "print", url_fetcher
    return source
