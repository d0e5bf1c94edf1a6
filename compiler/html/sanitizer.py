"""Convert Markdown tokens to an element tree in which raw HTML can only format text."""

from collections.abc import Callable, Sequence
from html import escape, unescape
from typing import Any
from zlib import crc32

import nh3
from lxml.html import HtmlElement
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from glitchpress.compiler.html.footnotes import FOOTNOTE_PREFIX
from glitchpress.compiler.html.tree import (
    HEADING_TAGS,
    MAX_NESTING_DEPTH,
    NestingDepthError,
    add_class,
    parse_html,
)
from glitchpress.compiler.loading.packs.reference_validation import is_embed
from glitchpress.compiler.markdown.attributes import apply_attributes, create_attributes
from glitchpress.compiler.markdown.html_tags import Tag
from glitchpress.compiler.markdown.parser import extract_plain_text, get_line_number, get_parser
from glitchpress.compiler.views.spans import DICE_NOTATION_PATTERN
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation
from glitchpress.schemas.library import Chapter
from glitchpress.schemas.text import slugify

HEADING_ID_PREFIX = "md:"  # distinguishes an id that the outline allocated from an id in raw HTML

_ALLOWED_TAGS = {
    *HEADING_TAGS, "p", "br", "hr", "div", "span", "a", "img", "blockquote", "pre", "code", "kbd",
    "em", "strong", "b", "i", "u", "s", "del", "ins", "mark", "small", "sub", "sup", "q",
    "ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "thead", "tbody", "tfoot", "tr", "th",
    "td", "details", "summary", "figure", "figcaption", "center", "aside", "section", "article",
    "header", "footer", "ruby", "rt", "rp",
}  # fmt: skip
_ALLOWED_ATTRIBUTES = {
    "*": {"id", "class", "align"}, "a": {"href", "name"}, "img": {"src", "alt", "width"},
    "ol": {"start", "type", "reversed"}, "li": {"value"}, "th": {"colspan", "rowspan"},
    "td": {"colspan", "rowspan"}, "slot": {"name"}, "aside": {"title"}, "h1": {"title"},
}  # fmt: skip
_LOCATED_TAGS = {*HEADING_TAGS, "p", "ul", "ol", "table", "blockquote", "pre", "div", "img"}
# Images need data URLs. The renderer later removes every link that is not http(s) or mailto.
_ALLOWED_SCHEMES = {*nh3.ALLOWED_URL_SCHEMES, "data"}
_MAX_FORMULA_LENGTH = 70  # characters in a one-line code block that is styled as a formula


class _TokenRenderer(RendererHTML):
    """Render tokens, keeping generated elements in `slots` so that they bypass the sanitizer.

    markdown-it dispatches on method names, so each public method is named for a token type.
    """

    def __init__(
        self,
        chapter: Chapter,
        render_slot: Callable[[Token], HtmlElement],
        *,
        highlight_dice: bool,
        keep_page_breaks: bool,
        track_lines: bool,
    ) -> None:
        super().__init__()
        self._render_slot = render_slot
        self._highlight_dice = highlight_dice
        self._keep_page_breaks = keep_page_breaks
        self._track_lines = track_lines
        self._line = 1
        self._footnote_prefix = f"{FOOTNOTE_PREFIX}{crc32(repr(chapter.file).encode())}:"
        self.slots: dict[str, HtmlElement] = {}

    def _create_slot(self, token: Token) -> str:
        name = str(len(self.slots))
        self.slots[name] = self._render_slot(token)
        return f'<slot name="{name}"></slot>'

    def _format_start_tag(self, tag: str, attributes: dict[str, Any]) -> str:
        pairs = [f' {name}="{escape(str(value))}"' for name, value in attributes.items()]
        if self._track_lines and tag in _LOCATED_TAGS:
            pairs.append(f' data-line="{self._line}"')
        return f"<{tag}{''.join(pairs)}>"

    def _open_element(self, token: Token, tag: str, **attributes: str) -> str:
        if token.map:
            self._line = get_line_number(token)
        if "id" in token.attrs:
            attributes["id"] = f"{HEADING_ID_PREFIX}{token.attrs['id']}"
        return self._format_start_tag(tag, {**token.attrs, **attributes})

    def _format_raw_tag(self, tag: Tag) -> str:
        if tag.name not in _ALLOWED_TAGS:
            return ""
        if tag.is_end:
            return f"</{tag.name}>"
        attributes = create_attributes(tag.attributes)
        token = Token("raw", tag.name, 1)
        if tag.name == "aside":
            attributes.classes.insert(0, "sidebar")
        apply_attributes(token, attributes)
        allowed_names = {"align", *_ALLOWED_ATTRIBUTES.get(tag.name, ())} - {"title"}
        values = {name: value for name, value in tag.attributes.items() if name in allowed_names}
        values |= {
            name: str(token.attrs[name]) for name in ("class", "width") if name in token.attrs
        }
        if tag.name == "img":
            values.pop("align", None)
        # Slugs cannot contain the prefix of a heading's or footnote's id.
        for name, value in (("id", attributes.id), ("name", values.pop("name", ""))):
            if value:
                values[name] = slugify(value)
        return self._format_start_tag(tag.name, values)

    def renderToken(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Render a token that has no method of its own."""
        token = tokens[index]
        if token.hidden or not token.tag:
            return ""
        if token.nesting < 0:
            return f"</{token.tag}>" + "\n" * token.block
        # A tight list item's text must not join the block that follows it.
        separator = "\n" if token.block and index and tokens[index - 1].hidden else ""
        if not token.attrs and not token.map and token.tag not in _LOCATED_TAGS:
            return f"{separator}<{token.tag}>"  # most are table cells
        return separator + self._open_element(token, token.tag)

    def layout_marker(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Render a page or column break, unless it is optional and breaks are not kept."""
        if tokens[index].meta.get("is_optional") and not self._keep_page_breaks:
            return ""
        return f"{self._open_element(tokens[index], 'div')}</div>"

    def image(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Render an image."""
        token = tokens[index]
        description = token.meta.get("description") or extract_plain_text(token)
        return self._open_element(token, "img", alt=description)

    def citation(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Render a citation as a slot."""
        return self._create_slot(tokens[index])

    def fence(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Render an embed as a slot, and any other code block as preformatted text."""
        if is_embed(tokens[index]):
            return self._create_slot(tokens[index])
        start_tag = self._open_element(tokens[index], "pre")
        return f"{start_tag}{escape(tokens[index].content.rstrip())}</pre>"

    code_block = fence  # type: ignore[assignment]

    def text(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Escape text, wrapping dice notation in <kbd> if `highlight_dice` is set."""
        html = escape(tokens[index].content, quote=False)
        if self._highlight_dice:
            return DICE_NOTATION_PATTERN.sub(r"<kbd>\g<0></kbd>", html)
        return html

    def html_text(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Render the content of a raw <pre> element."""
        return escape(unescape(tokens[index].content))

    def html_inline(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Render a raw tag with only its allowed attributes."""
        tag = tokens[index].meta.get("tag")
        return self._format_raw_tag(tag) if tag else ""

    def html_block(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Render an HTML block's tags and the inline Markdown between them."""
        self._line = get_line_number(tokens[index])
        return self.renderInline(tokens[index].children or [], get_parser().options, {})

    def heading_open(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Open a heading."""
        token = tokens[index]
        is_reference = "reference" in str(token.attrs.get("class", "")).split()
        return self._open_element(token, token.tag, title="reference" if is_reference else "")

    def footnote_ref(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Render an unnumbered footnote reference."""
        return f'<sup id="{self._footnote_prefix}{escape(tokens[index].meta["label"])}"></sup>'

    def footnote_reference_open(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Open a footnote definition."""
        return f'<aside title="{self._footnote_prefix}{escape(tokens[index].meta["label"])}">'

    def footnote_reference_close(self, *_: Any) -> str:
        """Close a footnote definition."""
        return "</aside>"


def _convert_formulas(root: HtmlElement) -> None:
    for block in list(root.iter("pre")):
        text = block.text or ""
        if 0 < len(text) <= _MAX_FORMULA_LENGTH and "\n" not in text and len(block) == 0:
            block.tag = "p"
            add_class(block, "formula")


def build_sanitized_tree(
    chapter: Chapter,
    tokens: list[Token],
    render_slot: Callable[[Token], HtmlElement],
    *,
    highlight_dice: bool,
    keep_page_breaks: bool = False,
    track_lines: bool = False,
) -> tuple[HtmlElement, dict[str, HtmlElement]]:
    """Return the root element for `tokens`, and the results of `render_slot` by slot name.

    With `track_lines`, blocks and images have `data-file` and `data-line` attributes.
    """
    renderer = _TokenRenderer(
        chapter,
        render_slot,
        highlight_dice=highlight_dice,
        keep_page_breaks=keep_page_breaks,
        track_lines=track_lines,
    )
    sanitized_html = nh3.clean(
        renderer.render(tokens, get_parser().options, {}),
        tags={*_ALLOWED_TAGS, "slot"},
        generic_attribute_prefixes={"data-"},
        attributes=_ALLOWED_ATTRIBUTES,
        link_rel=None,
        url_schemes=_ALLOWED_SCHEMES,
    )
    try:
        root = parse_html(f"<div>{sanitized_html}</div>")
    except NestingDepthError:
        line = next((get_line_number(token) for token in tokens if token.type == "html_block"), 1)
        message = (
            f"the HTML from this line on nests too deeply (more than {MAX_NESTING_DEPTH} levels)."
            " Close its tags."
        )
        raise ContentError(Diagnostic(SourceLocation(chapter.file, line), message)) from None
    # The file's name would be a third of the HTML to sanitize, so it is added afterwards.
    for element in root.iter(*_LOCATED_TAGS):
        if "data-line" in element.attrib:
            element.attrib["data-file"] = chapter.file
    _convert_formulas(root)
    return root, renderer.slots
