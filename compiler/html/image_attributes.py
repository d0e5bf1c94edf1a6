"""Convert an author's image attributes, which are unvalidated text, to an inline style."""

import re
from collections.abc import Mapping

from lxml.html import HtmlElement

from glitchpress.compiler.views.images.geometry import parse_focus

_LENGTH_PATTERN = re.compile(r"([0-9]{1,4}(?:\.[0-9]+)?)(%|in|cm|mm|pt|px|em)?")
_KEPT_ATTRIBUTES = ("id", "class", "data-file", "data-line")


def _format_focus(text: str) -> str:
    try:
        x, y = parse_focus(text)
    except ValueError:
        return ""
    return f"object-position:{x:.1%} {y:.1%}"


def copy_image_attributes(attributes: Mapping[str, str], image: HtmlElement) -> None:
    """Give `image` the id, classes, size and focal point in the author's `attributes`."""
    for name in _KEPT_ATTRIBUTES:
        if name in attributes and name not in image.attrib:
            image.set(name, attributes[name])
    if image.tag != "img":
        return
    declarations = [_format_focus(attributes.get("data-focus", ""))]
    for name, attribute in (("width", "width"), ("height", "data-height")):
        if length := _LENGTH_PATTERN.fullmatch(attributes.get(attribute, "")):
            declarations.append(f"{name}:{length[1]}{length[2] or 'px'}")
    if style := ";".join(filter(None, declarations)):
        image.set("style", style)
