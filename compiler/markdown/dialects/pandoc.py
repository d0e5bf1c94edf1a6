"""Parse Pandoc's and Quarto's divs, attributes, spans, notes and breaks."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from glitchpress.compiler.markdown.attributes import (
    ATTRIBUTE_LIST,
    Attributes,
    apply_attributes,
    parse_homebrewery_attributes,
    parse_pandoc_attributes,
)
from glitchpress.compiler.markdown.containers import (
    create_callout_attributes,
    create_closing_marker,
    create_opening_marker,
)
from glitchpress.compiler.markdown.dialects.pandoc_tables import add_pandoc_table_rules
from glitchpress.compiler.markdown.rules import (
    add_inline_rule,
    add_line_rule,
    push_inline_element,
    wrap_tokens,
)

_CALLOUT_KINDS = {"note", "tip", "info", "warning", "important", "caution", "danger"}
_HEADING_ATTRIBUTES_PATTERN = re.compile(rf"(?<![)\]\\{{]){ATTRIBUTE_LIST}$")
_BRACKETED_TEXT = r"(?P<text>(?:[^\[\]]|\[[^\[\]]{0,200}+\]){0,1000}+)"


def _parse_div_opening(match: re.Match[str]) -> Token | None:
    attributes: Attributes | None = Attributes([match["name"]] if match["name"] else [])
    if match["attributes"]:
        attributes = parse_pandoc_attributes(match["attributes"], any_key=True)
    if not attributes or not (match["name"] or match["attributes"]):
        return None
    attributes.classes += [match["name"]] if match["name"] else []
    title = attributes.values.pop("title", "") or match["title"].rstrip(": ")
    if match["title"] and title and not match["attributes"] and match["name"][0].isupper():
        attributes.classes, title = ["sidebar"], f"{match['name']} {title}"  # a phrase, not a class
    for name in list(attributes.classes):
        if name.startswith("callout-") or name in _CALLOUT_KINDS:
            callout = create_callout_attributes(name.removeprefix("callout-"))
            attributes.classes = callout.classes + attributes.classes
    return create_opening_marker(":::", match[0], attributes, title)


def _parse_div_closing(_match: re.Match[str]) -> Token:
    # Colons that close nothing are Homebrewery's vertical space.
    return create_closing_marker(":::", "")


def _parse_page_break(_match: re.Match[str]) -> Token:
    return Token("layout_marker", "div", 0, attrs={"class": "page-break"})


def _parse_span(state: StateInline, match: re.Match[str]) -> bool:
    attributes = parse_pandoc_attributes(match["attributes"])
    if not attributes or attributes.id.isdigit():
        return False
    apply_attributes(push_inline_element(state, "span", match), attributes)
    return True


def _parse_trailing_attributes(state: StateInline, match: re.Match[str]) -> bool:
    """Parse the attribute list after an image, link or code span."""
    previous = state.tokens[-1] if state.tokens else None
    if not previous or previous.type not in ("image", "link_close", "code_inline", "span_close"):
        return False
    is_image = previous.type == "image"
    if state.pending not in (("", " ") if is_image else ("",)):
        return False
    attributes = parse_pandoc_attributes(match[0], any_key=is_image and not state.pending)
    attributes = attributes or parse_homebrewery_attributes(match[0])
    if not attributes:
        return False
    state.pending = ""
    opening = next(
        token
        for token in reversed(state.tokens)
        if token.nesting >= 0 and token.level == previous.level
    )
    apply_attributes(opening, attributes)
    return True


def _parse_inline_note(state: StateInline, match: re.Match[str]) -> bool:
    state.pending = f"{state.pending.removesuffix(' ')} ("
    push_inline_element(state, "", match)
    state.pending = ")"
    return True


def _parse_superscript(state: StateInline, match: re.Match[str]) -> bool:
    push_inline_element(state, "sup", match)
    return True


def apply_heading_attributes(state: StateCore) -> None:
    """Parse `# Title {#id .class key=value}`."""
    for opening, inline in pairwise(state.tokens):
        if opening.type != "heading_open":
            continue
        match = _HEADING_ATTRIBUTES_PATTERN.search(inline.content)
        if match and (attributes := parse_pandoc_attributes(match[0])):
            apply_attributes(opening, attributes)
            inline.content = inline.content[: match.start()].rstrip()


def apply_reference_attributes(state: StateCore) -> None:
    """Give each image the attributes that follow its reference definition."""
    references = state.env.get("references", {})
    for token in state.tokens if references else ():
        for child in token.children or ():
            definition = references.get(child.meta.get("label"), {})
            if child.type == "image" and "attributes" in definition:
                apply_attributes(child, definition["attributes"])


def mark_figures(state: StateCore) -> None:
    """Enclose a lone image in a figure, if its text is a caption instead of a description."""
    for opening, inline, closing in zip(
        state.tokens, state.tokens[1:], state.tokens[2:], strict=False
    ):
        children = inline.children or []
        if opening.type != "paragraph_open" or not children or children[0].type != "image":
            continue
        image, *others = children
        is_figure = "description" in image.meta or image.meta.get("alias", "").startswith("fig-")
        if [token.content.strip() for token in others] == ["\\"]:  # Pandoc's "not a figure"
            inline.children = [image]
        elif is_figure and image.children and not others:
            opening.tag = closing.tag = "figure"
            opening.hidden = closing.hidden = False
            inline.children = [image, *wrap_tokens("figcaption", image.children, image)]


def add_pandoc_rules(parser: MarkdownIt) -> None:
    """Add the block and inline rules of Pandoc and Quarto to `parser`."""
    div_opening = (
        rf":{{3,}}+\s*+(?P<name>[^\W\d][\w-]*+)?\s*+(?P<attributes>{ATTRIBUTE_LIST})?"
        r"\s*+(?P<title>[^{}]*)"
    )
    add_line_rule(parser, ":", div_opening, _parse_div_opening)
    add_line_rule(parser, ":", ":{3,}", _parse_div_closing)
    page_break = r"\\(?:newpage|clearpage|pagebreak(?: *\{.*\})?)|\{\{< *pagebreak *>\}\}"
    add_line_rule(parser, "\\{", page_break, _parse_page_break)
    span = rf"\[{_BRACKETED_TEXT}\](?P<attributes>{ATTRIBUTE_LIST})"
    add_inline_rule(parser, "[", span, _parse_span)
    add_inline_rule(parser, "{", ATTRIBUTE_LIST, _parse_trailing_attributes)
    add_inline_rule(parser, "^", rf"\^\[{_BRACKETED_TEXT}\](?![(^])", _parse_inline_note)
    add_inline_rule(parser, "^", r"(?<=\w)\^(?P<text>\w{1,10})\^(?!\w)", _parse_superscript)
    add_pandoc_table_rules(parser)
