"""Give each map a key, and numbered pins that replace its labels on a narrow screen."""

from itertools import product
from math import dist

from lxml.html import HtmlElement

from glitchpress.compiler.html.tree import add_class, create_element, get_text

# In units of the view box, which is 1000 wide and gets 288 px on the narrowest screen.
_MIN_LEGIBLE_FONT_SIZE = 40
_PIN_RADIUS = 30
_PIN_OFFSETS = sorted(
    product(range(-90, 91, 15), repeat=2), key=lambda offset: dist(offset, (0, 0))
)

type _Point = tuple[float, float]


def _find_free_position(label: HtmlElement, occupied: list[_Point]) -> _Point:
    """Return the position nearest to `label` where a pin overlaps no other."""
    x, y = float(label.attrib["x"]), float(label.attrib["y"])
    for dx, dy in _PIN_OFFSETS:
        if all(dist((x + dx, y + dy), other) >= 2 * _PIN_RADIUS for other in occupied):
            return x + dx, y + dy
    return x, y


def _create_pin(number: int, position: _Point, href: str) -> HtmlElement:
    x, y = (f"{coordinate:.0f}" for coordinate in position)
    circle = create_element("circle", cx=x, cy=y, r=str(_PIN_RADIUS))
    text = create_element("text", str(number), x=x, y=y)
    if href:
        return create_element("a", circle, text, class_name="pin", href=href, tabindex="-1")
    return create_element("g", circle, text, class_name="pin")


def _add_map_key(svg: HtmlElement) -> None:
    positions: list[_Point] = []
    key = create_element("ol", class_name="chips map-key")
    for label in list(svg.iter("text")):
        if float(label.get("font-size", "inf")) >= _MIN_LEGIBLE_FONT_SIZE:
            continue
        parent = label.getparent()
        item = parent if parent is not None and parent.tag == "a" else label
        add_class(item, "small-label")
        background = item.getprevious()
        if background is None or background.tag != "rect":  # the note under the title
            continue
        add_class(background, "small-label")
        href = item.get("href", "")
        positions.append(_find_free_position(label, positions))
        svg.append(_create_pin(len(positions), positions[-1], href))
        if href:
            item.set("tabindex", "-1")  # the key has the same link
            key.append(create_element("li", create_element("a", get_text(label), href=href)))
        else:
            key.append(create_element("li", create_element("span", get_text(label))))
    if len(key):
        svg.addnext(key)


def add_map_keys(root: HtmlElement) -> None:
    """Add pins and a key to each regional map in `root`."""
    for block in root.find_class("map"):
        for svg in block.findall("figure/svg"):
            _add_map_key(svg)
