"""Apply WeasyPrint's default stylesheet with less work for each element, and unchanged results."""

from math import inf
from typing import Any

_PSEUDO_TYPES = (
    *("marker", "footnote-call", "footnote-marker"),
    *("note-call", "note-marker", "note-callback"),
)
_LOWEST_WEIGHT = (1, inf, (0, 0, 1))  # the user agent's origin, no layer, and the specificity
# What the default stylesheet's selectors depend on, besides tags and the presence of `href`.
TESTED_ATTRIBUTES = frozenset({"dir", "frame", "hidden", "rules", "title", "type"})
UNCACHED_TAGS = frozenset({"button", "iframe", "input", "option", "select", "textarea"})


def _remove_default_rules(matcher: Any) -> dict[str, dict[str, Any]]:
    """Remove the rules for `_PSEUDO_TYPES` from `matcher`, and return their cascaded values."""
    defaults = {}
    for entry in list(matcher.other_selectors):
        *_, pseudo_type, (declarations, _layer) = entry
        if pseudo_type in _PSEUDO_TYPES:
            matcher.other_selectors.remove(entry)
            defaults[pseudo_type] = {
                name: (value, _LOWEST_WEIGHT) for name, value, _ in declarations
            }
    return defaults


def _defer_pseudo_elements(matcher: Any, style_for_class: Any) -> None:
    """Compute a style of `_PSEUDO_TYPES` on request, instead of all six for every element."""
    defaults = _remove_default_rules(matcher)
    get_original, compute_original = style_for_class.__call__, style_for_class.set_computed_styles

    def compute_style(
        style_for: Any,
        element: Any,
        parent: Any,
        root: Any = None,
        pseudo_type: str | None = None,
        base_url: str | None = None,
        target_collector: Any = None,
    ) -> None:
        if parent is None:
            style_for.root_arguments = root, base_url
        if pseudo_type in defaults:
            key = element, pseudo_type
            cascaded_styles = style_for.cascaded_styles
            cascaded_styles[key] = defaults[pseudo_type] | cascaded_styles.get(key, {})
        compute_original(style_for, element, parent, root, pseudo_type, base_url, target_collector)

    def get_style(style_for: Any, element: Any, pseudo_type: str | None = None) -> Any:
        styles = style_for.computed_styles
        if pseudo_type in defaults and (element, pseudo_type) not in styles:
            parent_style = styles[element, None]
            if pseudo_type == "marker" and hasattr(parent_style, "marker_style"):
                return parent_style.marker_style  # the items of a list share it
            root, base_url = style_for.root_arguments
            compute_style(style_for, element, element, root, pseudo_type, base_url)
            if pseudo_type == "marker":
                parent_style.marker_style = styles[element, pseudo_type]
        return get_original(style_for, element, pseudo_type)

    style_for_class.set_computed_styles = compute_style
    style_for_class.__call__ = get_style


def _cache_matches(matcher: Any) -> None:
    """Match the selectors once for all elements that have equal tags and ancestors."""
    match_original = matcher.match

    def match_element(element: Any) -> Any:
        tag, attributes = element.etree_element.tag, element.etree_element.attrib
        is_cached = element.parent is not None and tag not in UNCACHED_TAGS
        cache = element.parent.child_matches if is_cached else {}
        tested_items = [item for item in attributes.items() if item[0] in TESTED_ATTRIBUTES]
        key = tag, "href" in attributes, *tested_items
        if key not in cache:
            cache[key] = match_original(element), {}
        matches, element.child_matches = cache[key]
        return matches

    matcher.match = match_element


def install_default_rule_shortcuts(weasyprint: Any) -> None:
    """Patch the `weasyprint` module."""
    matcher = weasyprint.html.UA_STYLESHEET.matcher
    _defer_pseudo_elements(matcher, weasyprint.css.StyleFor)
    _cache_matches(matcher)
