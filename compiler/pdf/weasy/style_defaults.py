"""Give a style its initial and inherited values directly, with unchanged results.

WeasyPrint computes each property of each style on first use, in a function that handles every case.
Most of those properties have no declaration.
"""

from collections import defaultdict
from typing import Any

# These depend on the parent, although they are not inherited.
_PROPAGATED_PREFIXES = ("text_decoration_", "page")
# The border style is `none` by default, which makes each width 0.
_BORDER_WIDTHS = {f"border_{side}_width": 0 for side in ("top", "right", "bottom", "left")}
_UNPOSITIONED = {"position": "static", "float": "none"}  # WeasyPrint computes `display` from these
# WeasyPrint copies every property that these pseudo-elements have computed so far.
_PARTIAL_PSEUDO_TYPES = ("first-letter", "first-line")


def _list_constant_values(css: Any) -> dict[str, Any]:
    """Return the computed value of each property that is constant unless it is declared."""
    variable_names = css.INHERITED | css.INITIAL_NOT_COMPUTED
    return _BORDER_WIDTHS | {
        name: value
        for name, value in css.INITIAL_VALUES.items()
        if name not in variable_names and not name.startswith(_PROPAGATED_PREFIXES)
    }


def _map_dependent_names(css: Any) -> dict[str, set[str]]:
    """Return the other properties whose values a declaration of each property can change."""
    dependents: defaultdict[str, set[str]] = defaultdict(set)
    dependents["position"].add("float")
    for name in _BORDER_WIDTHS:
        dependents[name.replace("width", "style")].add(name)
    # A logical property, such as `margin_inline_start`, sets a physical one.
    for name, get_logical_name in css.PHYSICAL_FUNCTIONS.items():
        for direction in ("ltr", "rtl"):
            logical_name = get_logical_name(block="ttb", inline=direction)
            dependents[logical_name] |= {name, *dependents[name]}
    return dependents


def _patch_computed_style(css: Any, constants: dict[str, Any]) -> None:
    initialize_original = css.ComputedStyle.__init__
    compute_original = css.ComputedStyle.__missing__
    inherited_names, dependent_names = css.INHERITED, _map_dependent_names(css)

    def initialize_style(style: Any, *arguments: Any) -> None:
        initialize_original(style, *arguments)
        if style.pseudo_type not in _PARTIAL_PSEUDO_TYPES:
            style.update(constants)
            style.specified.update(_UNPOSITIONED)
            for name in style.cascaded:
                style.pop(name, None)
                for dependent_name in dependent_names.get(name, ()):
                    style.pop(dependent_name, None)

    def compute_value(style: Any, name: str) -> Any:
        if name in inherited_names and name not in style.cascaded and not style.is_root_element:
            value = style[name] = style.parent_style[name]
            return value
        return compute_original(style, name)

    css.ComputedStyle.__init__ = initialize_style
    css.ComputedStyle.__missing__ = compute_value


def _patch_anonymous_style(css: Any, constants: dict[str, Any]) -> None:
    initialize_original = css.AnonymousStyle.__init__

    def initialize_style(style: Any, parent_style: Any) -> None:
        style.update(constants)
        initialize_original(style, parent_style)

    css.AnonymousStyle.__init__ = initialize_style


def install_style_defaults(css: Any) -> None:
    """Patch `css`, which is `weasyprint.css`."""
    constants = _list_constant_values(css)
    _patch_computed_style(css, constants)
    _patch_anonymous_style(css, constants)
