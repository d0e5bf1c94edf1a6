"""Parse, build, query and serialize lxml HTML elements."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import cast

from lxml import etree
from lxml.html import HtmlElement

HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5", "h6")
MAX_NESTING_DEPTH = 130

# lxml raises ValueError for text with any character that XML 1.0 forbids.
_FORBIDDEN_CHARACTER_PATTERN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_EXCEEDS_MAX_DEPTH = etree.XPath(f"boolean({'/'.join('*' * MAX_NESTING_DEPTH)})")
_FIND_LOCATED_ELEMENTS = etree.XPath("descendant-or-self::*[@data-file]")

# libxml2 applies HTML 4's implied end tags, which would move the <p> out of <h1><p>…</p></h1>.
# It applies none to custom elements, so tags are parsed with this prefix and then renamed.
_CUSTOM_TAG_PREFIX = "x-"
# Void tags must keep their names. The others are the most frequent, and nothing implies their end.
_UNPREFIXED_TAGS = "br|hr|img|col|tr|td|th|thead|tbody|strong|em"
_TAG_PATTERN = re.compile(rf"(</?)(?!(?:{_UNPREFIXED_TAGS})\b)(\w+)")

# Without huge_tree, libxml2 truncates a data URI of more than 10 MB.
_PARSER = etree.HTMLParser(huge_tree=True, remove_comments=True, collect_ids=False)
# lxml.html's own class lookup runs Python code on every element access.
_PARSER.set_element_class_lookup(etree.ElementDefaultClassLookup(element=HtmlElement))


class NestingDepthError(Exception):
    """Report HTML that is nested deeper than MAX_NESTING_DEPTH."""


def _remove_forbidden_characters(text: str) -> str:
    return _FORBIDDEN_CHARACTER_PATTERN.sub(lambda match: " " if match[0].isspace() else "", text)


def parse_html(html: str) -> HtmlElement:
    """Parse `html`, preserving its nesting.

    It must be one element with balanced tags, and escape every `<` that starts no tag.
    """
    html = _remove_forbidden_characters(html.strip())
    custom_tags = {_CUSTOM_TAG_PREFIX + tag.lower() for _, tag in set(_TAG_PATTERN.findall(html))}
    html = _TAG_PATTERN.sub(rf"\1{_CUSTOM_TAG_PREFIX}\2", html)
    [body] = etree.fromstring(f"<body>{html}", _PARSER)
    root = cast(HtmlElement, body[0])
    if _EXCEEDS_MAX_DEPTH(root):
        raise NestingDepthError
    for element in root.iter(*custom_tags):
        element.tag = str(element.tag).removeprefix(_CUSTOM_TAG_PREFIX)
    return root


def create_element(
    tag: str, *children: HtmlElement | str, class_name: str = "", **attributes: str
) -> HtmlElement:
    """Create an element, moving any element in `children` out of its current parent."""
    if class_name:
        attributes["class"] = class_name
    element = cast(HtmlElement, _PARSER.makeelement(tag))
    for name, value in attributes.items():
        element.set(name, _remove_forbidden_characters(value))
    last_child = None
    for child in children:
        if not isinstance(child, str):
            element.append(child)
            last_child = child
        elif last_child is None:
            element.text = (element.text or "") + _remove_forbidden_characters(child)
        else:
            last_child.tail = (last_child.tail or "") + _remove_forbidden_characters(child)
    return element


def replace_attributes(element: HtmlElement, attributes: Mapping[str, str]) -> None:
    """Replace all attributes of `element` with `attributes`."""
    element.attrib.clear()
    for name, value in attributes.items():
        element.set(name, value)


def iter_elements(roots: Iterable[HtmlElement]) -> Iterator[HtmlElement]:
    """Yield each of `roots` and its descendants in document order."""
    for root in roots:
        yield from root.iter()


def iter_located_elements(roots: Iterable[HtmlElement]) -> Iterator[HtmlElement]:
    """Yield those elements of `iter_elements` that have a source location."""
    for root in roots:
        yield from _FIND_LOCATED_ELEMENTS(root)


def add_class(element: HtmlElement, class_name: str) -> None:
    """Append `class_name` to the class attribute of `element`."""
    element.set("class", f"{element.get('class', '')} {class_name}".strip())


def has_class(element: HtmlElement, class_name: str) -> bool:
    """Return whether the class attribute of `element` includes `class_name`."""
    classes = element.get("class")
    return classes is not None and class_name in classes.split()


def get_raw_text(element: HtmlElement) -> str:
    """Return the text content of `element`."""
    return etree.tostring(element, encoding="unicode", method="text", with_tail=False)


def get_text(element: HtmlElement) -> str:
    """Return the text content of `element` with whitespace collapsed."""
    return " ".join(get_raw_text(element).split())


def is_empty(element: HtmlElement) -> bool:
    """Return whether `element` contains no text, image or anchor."""
    if get_raw_text(element).strip():
        return False
    return not any(node.tag == "img" or "id" in node.attrib for node in element.iter())


def to_html(elements: Iterable[HtmlElement]) -> str:
    """Serialize `elements`, with their tails, as one HTML string."""
    return "".join(
        etree.tostring(element, encoding="unicode", method="html") for element in elements
    )
