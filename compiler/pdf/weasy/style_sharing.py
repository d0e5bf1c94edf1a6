"""Let elements that have an `id` share computed styles, with unchanged results.

WeasyPrint shares one style among elements that have equal parents and rules. It treats an `id` as a
declaration, so each heading or stat block, and everything in it, would get styles of its own.
"""

from collections.abc import Iterator
from typing import Any


def _get_anchor(element: Any) -> str | None:
    anchor: str | None = (element.tag == "a" and element.get("name")) or element.get("id")
    return anchor


def share_anchored_styles(css: Any) -> None:
    """Patch `css`, which is `weasyprint.css`, to add anchors after the styles are shared."""
    find_original, initialize_original = css.find_style_attributes, css.StyleFor.__init__

    def find_style_attributes(*arguments: Any) -> Iterator[Any]:
        for item in find_original(*arguments):
            _, _, declarations, _ = item
            if not (declarations and getattr(declarations[0], "name", "") == "-weasy-anchor"):
                yield item

    def initialize_styles(style_for: Any, html: Any, *arguments: Any) -> None:
        initialize_original(style_for, html, *arguments)
        target_collector = arguments[-1]
        for element in html.etree_element.iter():
            if (anchor := _get_anchor(element)) and (element, None) in style_for.computed_styles:
                shared_style = style_for.computed_styles[element, None]
                style = style_for.computed_styles[element, None] = shared_style.copy()
                style["anchor"], style.anonymous_style = anchor, shared_style.anonymous_style
                if target_collector:
                    target_collector.collect_anchor(anchor)

    css.find_style_attributes = find_style_attributes
    css.StyleFor.__init__ = initialize_styles
