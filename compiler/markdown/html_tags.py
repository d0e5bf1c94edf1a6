"""Recognize HTML tags, as distinct from text in angle brackets."""

import re
from dataclasses import dataclass
from html import unescape

TAG_PATTERN = re.compile(
    r"<(?P<slash>/?)(?P<name>[A-Za-z][\w:-]*+)"
    r"""(?P<attributes>[\s/](?:[^<>"']|"[^"<]*+"|'[^'<]*+')*+)?>"""
)
_ATTRIBUTE_PATTERN = re.compile(r"""([^\s=/]++)(?:\s*=\s*("[^"]*"|'[^']*'|\S+))?""")
_BOOLEAN_ATTRIBUTES = {
    "hidden", "open", "close", "reversed", "checked", "disabled", "controls", "nowrap", "markdown",
    "allowfullscreen", "alt", "download", "compact", "noshade", "border", "async", "defer",
    "autoplay", "loop", "muted", "scoped",
}  # fmt: skip
_INVISIBLE_STYLE_PATTERN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)

WRAPPER_TAGS = {
    "div", "details", "summary", "center", "aside", "section", "article", "header", "footer",
    "figure", "figcaption", "blockquote", "main", "nav", "html", "body",
}  # fmt: skip
OPTIONAL_END_TAGS = {"p", "li", "dt", "dd", "thead", "tbody", "tfoot", "tr", "th", "td", "colgroup"}
HEADING_TAGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
BLOCK_TAGS = {
    *WRAPPER_TAGS, *OPTIONAL_END_TAGS, *HEADING_TAGS,
    "ul", "ol", "dl", "table", "caption", "pre", "hr",
}  # fmt: skip
FORMATTING_TAGS = {"b", "i", "u", "s", "em", "strong", "del", "ins", "sub", "sup", "mark", "rt"}
INLINE_TAGS = {*FORMATTING_TAGS, "a", "span", "font", "small", "code", "kbd", "q", "ruby", "rp"}


@dataclass(frozen=True, slots=True)
class Tag:
    """Hold one start or end tag."""

    name: str
    is_end: bool
    attributes: dict[str, str]

    @property
    def is_void(self) -> bool:
        """Return whether the element has no content; `<source>` alone is a placeholder."""
        if self.name in ("br", "hr", "wbr"):
            return True
        names = ("img", "col", "input", "link", "meta", "source", "embed", "area", "track")
        return self.name in names and bool(self.attributes)

    @property
    def is_hidden(self) -> bool:
        """Return whether a browser would not display the element."""
        return "hidden" in self.attributes or is_invisible_style(self.attributes.get("style", ""))


def is_invisible_style(style: str) -> bool:
    """Return whether the CSS declarations in `style` hide an element."""
    return bool(_INVISIBLE_STYLE_PATTERN.search(style))


def parse_tag(source: str) -> Tag | None:
    """Return the tag that `source` is, or None for text such as `<Area Name>`."""
    if not (match := TAG_PATTERN.fullmatch(source)):
        return None
    attributes = {}
    for key, value in _ATTRIBUTE_PATTERN.findall(match["attributes"] or ""):
        name = key.lower()
        if not value and name not in _BOOLEAN_ATTRIBUTES and not name.startswith("data-"):
            return None
        attributes[name] = unescape(value[1:-1] if value.startswith(('"', "'")) else value)
    return Tag(match["name"].lower(), bool(match["slash"]), attributes)
