"""Link the items that a stat block lists, such as its loot, to the records of the same name."""

import re
from collections.abc import Container, Mapping

from lxml.html import HtmlElement

from glitchpress.compiler.html.tree import create_element
from glitchpress.compiler.loading.packs.citations import format_record_anchor
from glitchpress.schemas.library import Library, Record

_UNPRINTED_FIELDS = ("aliases", "tags", "sprite")


def map_names_to_anchors(
    library: Library, records_by_anchor: Mapping[str, Record], site_anchors: Container[str]
) -> dict[str, str]:
    """Map the case-folded name, aliases and synonyms of each record on the site to its anchor."""
    anchors_by_name: dict[str, str] = {}
    for anchor, record in records_by_anchor.items():
        if anchor in site_anchors:
            for name in (record.name, *record.get("aliases", ())):
                anchors_by_name.setdefault(name.casefold(), anchor)
    for term, synonyms in library.get_setting("site", {}).get("synonyms", {}).items():
        if term_anchor := anchors_by_name.get(str(term).casefold()):
            for synonym in synonyms:
                anchors_by_name.setdefault(synonym.casefold(), term_anchor)
    return anchors_by_name


def _link_items(paragraph: HtmlElement, anchors_by_item: Mapping[str, str]) -> None:
    """Link the items in the text that follows the entry's name."""
    names = "|".join(map(re.escape, sorted(anchors_by_item, key=len, reverse=True)))
    for child in list(paragraph):
        child.tail, *parts = re.split(
            rf"(?:^|(?<=[,;] ))({names})(?=†?(?:[,;]|$))", child.tail or ""
        )
        for name, tail in reversed(list(zip(parts[::2], parts[1::2], strict=True))):
            link = create_element("a", name, class_name="cited", href=f"#{anchors_by_item[name]}")
            link.tail = tail
            paragraph.insert(paragraph.index(child) + 1, link)


def link_listed_records(
    library: Library, root: HtmlElement, anchors_by_name: Mapping[str, str]
) -> None:
    """Link each list item in the stat blocks of `root` that names another record."""
    for block in root.iterfind(".//div[@data-kind][@data-id]"):
        kind_id, record_id = block.attrib["data-kind"], block.attrib["data-id"]
        record = library.records_by_kind.get(kind_id, {}).get(record_id)
        own_anchor = format_record_anchor(kind_id, record_id)
        anchors_by_item = {}
        for key, value in record.fields.items() if record else ():
            if isinstance(value, list) and key not in _UNPRINTED_FIELDS:
                for item in map(str, value):
                    if anchors_by_name.get(item.casefold(), own_anchor) != own_anchor:
                        anchors_by_item[item] = anchors_by_name[item.casefold()]
        for paragraph in block.findall("p") if anchors_by_item else ():
            _link_items(paragraph, anchors_by_item)
