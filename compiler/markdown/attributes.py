"""Parse the attribute lists of Pandoc, kramdown and Homebrewery, and apply them to tokens."""

import re
from dataclasses import dataclass, field

from markdown_it.token import Token

from glitchpress.compiler.markdown.html_tags import is_invisible_style

ATTRIBUTE_LIST = r"\{[^{}]{1,600}+\}"

_PANDOC_ITEM_PATTERN = re.compile(
    r"""\s*(?:\.(?P<class>[^\W\d][\w-]*)|\#(?P<id>[^\s{}]+)|(?P<unnumbered>-)"""
    r"""|(?P<key>[A-Za-z][\w-]*)=(?P<value>"[^"]*"|'[^']*'|[^\s"',]+))(?:\s+|$)"""
)
_HOMEBREWERY_ITEM_PATTERN = re.compile(
    r"\s*(?:#(?P<id>[\w-]+)|(?P<key>[\w-]+)"
    r"""(?:(?P<operator>[:=])(?P<value>"[^"]*"|(?:[^\s,"()]|\([^()]*\))+))?)\s*(?:,|$)"""
)
_CSS_PROPERTY_PATTERN = re.compile(
    r"--[\w-]+|(?:(?:min|max)-)?(?:width|height)|position|top|bottom|left|right|float|clear|color"
    r"|display|visibility|opacity|z-index|filter|transform|rotate|scale|mix-blend-mode|line-height"
    r"|(?:margin|padding|border|background|font|text|columns?|shape|object|box|letter)(?:-[\w-]+)?"
)
_KNOWN_KEYS = {
    "width", "height", "image", "focus", "columns", "title", "alt", "fig-alt", "fig-align", "align",
    "lang", "dir", "style", "custom-style", "target", "class", "id", "hidden",
}  # fmt: skip
# The renderers give these `data-` attributes a meaning of their own.
_RESERVED_KEYS = {"to", "file", "line", "kind", "face"}
_CLASS_ALIASES = {"wrapLeft": "left", "wrapRight": "right"}
_BOX_ALIASES = {
    "note": "sidebar",
    "descriptive": "read-aloud",
    "monster": "statblock",
    "quote": "example",
}
_HIDDEN_CLASSES = {"hidden", "content-hidden"}


@dataclass(slots=True)
class Attributes:
    """Hold the classes, id, `key=value` pairs and CSS declarations of one element."""

    classes: list[str] = field(default_factory=list)
    id: str = ""
    values: dict[str, str] = field(default_factory=dict)
    styles: dict[str, str] = field(default_factory=dict)

    @property
    def is_hidden(self) -> bool:
        """Return whether the element is private."""
        style = ";".join(f"{name}:{value}" for name, value in self.styles.items())
        if "hidden" in self.values or is_invisible_style(style):
            return True
        # Quarto's `when-format` hides content from other outputs than ours.
        return "when-format" not in self.values and not _HIDDEN_CLASSES.isdisjoint(self.classes)


def create_attributes(values: dict[str, str]) -> Attributes:
    """Convert HTML attribute `values`, splitting `class` and `style`."""
    values = dict(values)
    declarations = (item.partition(":") for item in values.pop("style", "").split(";"))
    styles = {name.strip().lower(): value.strip() for name, _, value in declarations if value}
    return Attributes(values.pop("class", "").split(), values.pop("id", ""), values, styles)


def _match_items(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """Return the consecutive matches that make up all of `text`, or an empty list."""
    items, offset = [], 0
    while offset < len(text):
        if not (item := pattern.match(text, offset)):
            return []
        items.append(item)
        offset = item.end()
    return items


def parse_pandoc_attributes(source: str, *, any_key: bool = False) -> Attributes | None:
    """Parse `{#id .class key=value}` or `{: …}`; unknown keys alone are text unless `any_key`."""
    items = _match_items(_PANDOC_ITEM_PATTERN, source[1:-1].removeprefix(":"))
    if not any(any_key or not item["key"] or item["key"] in _KNOWN_KEYS for item in items):
        return None
    values = {item["key"].lower(): item["value"].strip("\"'") for item in items if item["key"]}
    attributes = create_attributes(values)
    attributes.classes += [item["class"] for item in items if item["class"]]
    attributes.id = next((item["id"] for item in items if item["id"]), attributes.id)
    return attributes


def parse_homebrewery_items(text: str) -> Attributes | None:
    """Parse `class,#id,key=value,property:value`, in which each property must be CSS."""
    attributes = Attributes()
    items = _match_items(_HOMEBREWERY_ITEM_PATTERN, text)
    for item in items:
        if item["id"]:
            attributes.id = item["id"]
        elif not item["operator"]:
            attributes.classes.append(item["key"])
        elif item["operator"] == "=":
            attributes.values[item["key"].lower()] = item["value"].strip('"')
        elif _CSS_PROPERTY_PATTERN.fullmatch(item["key"]):
            attributes.styles[item["key"]] = item["value"].strip('"')
        else:
            return None
    return attributes if items else None


def parse_homebrewery_attributes(source: str) -> Attributes | None:
    """Parse `{width:100px,wrapLeft}`; words alone in braces are text."""
    attributes = parse_homebrewery_items(source[1:-1])
    if attributes and (attributes.styles or {"wide", *_CLASS_ALIASES} & {*attributes.classes}):
        return attributes
    return None


def create_attribute_line(attributes: Attributes) -> Token:
    """Return the token for a line that gives `attributes` to an adjacent block."""
    return Token("block_attributes", "", 0, meta={"attributes": attributes})


def apply_attributes(token: Token, attributes: Attributes) -> None:
    """Set `class`, `width` and `data-` attributes on `token`, and the id as its `alias`."""
    values, styles = dict(attributes.values), attributes.styles
    classes = str(token.attrs.get("class", "")).split()
    if token.tag == "div":
        classes += [_BOX_ALIASES[name] for name in attributes.classes if name in _BOX_ALIASES]
    classes += [_CLASS_ALIASES.get(name, name) for name in attributes.classes]
    if token.tag == "img":
        values |= {name: styles[name] for name in ("width", "height") if name in styles}
        if "width" in values:
            token.attrs["width"] = values.pop("width")
        side = values.pop("fig-align", "") or values.pop("align", "") or styles.get("float")
        if side in ("left", "right", "center"):
            classes.append(side)
        if description := values.pop("fig-alt", "") or values.pop("alt", ""):
            token.meta["description"] = description
    if "always" in (styles.get("page-break-after"), styles.get("page-break-before")):
        classes.append("page-break")
    if classes:
        token.attrs["class"] = " ".join(dict.fromkeys(classes))
    if attributes.id:
        token.meta["alias"] = attributes.id
    if attributes.is_hidden:
        token.meta["is_private"] = True
    for key, value in values.items():
        if key not in _RESERVED_KEYS:
            token.attrs[f"data-{key}"] = value
