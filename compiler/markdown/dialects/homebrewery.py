"""Parse the blocks, spans and breaks of Homebrewery and GM Binder."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from glitchpress.compiler.markdown.attributes import (
    ATTRIBUTE_LIST,
    Attributes,
    apply_attributes,
    create_attribute_line,
    parse_homebrewery_attributes,
    parse_homebrewery_items,
)
from glitchpress.compiler.markdown.containers import create_closing_marker, create_opening_marker
from glitchpress.compiler.markdown.dialects.homebrewery_variables import add_variable_rule
from glitchpress.compiler.markdown.rules import (
    add_inline_rule,
    add_line_rule,
    create_omitted_token,
    push_inline_element,
)

_ITEMS = r"""(?P<items>(?:"[^"\n]{0,200}+"|[^\s{}"]){0,600}+)"""
_PAGE_LISTS = {"toc", "index"}  # their page numbers are not this book's
_DECORATION_PATTERN = re.compile(r"watercolor\d+|imageMask\w+|pageNumber|(?:skip|reset)Counting")
_SPAN_CLASS_PATTERN = re.compile(
    r"pen|wide|artist|attribution|banner|bonus|logo|watermark|fa[srb]?|df|ei|gi"
)


def _parse_block_opening(match: re.Match[str]) -> Token | None:
    attributes = parse_homebrewery_items(match["items"]) if match["items"] else Attributes()
    if not attributes:
        return None
    token = create_opening_marker("{{", match[0], attributes)
    if not _PAGE_LISTS.isdisjoint(attributes.classes):
        token.meta["is_private"] = True
    return token


def _parse_block_closing(match: re.Match[str]) -> Token:
    return create_closing_marker("{{", match[0])


def _parse_break(match: re.Match[str]) -> Token:
    token = Token("layout_marker", "div", 0, attrs={"class": f"{match['kind']}-break"})
    token.meta["is_optional"] = match["suffix"] != "break"
    return token


def _parse_page_decoration(_match: re.Match[str]) -> Token:
    return create_omitted_token()


def _parse_block_attributes(match: re.Match[str]) -> Token | None:
    attributes = parse_homebrewery_attributes(match[0])
    return create_attribute_line(attributes) if attributes else None


def _is_span(attributes: Attributes, *, has_text: bool) -> bool:
    """Return whether braces hold markup, as distinct from a placeholder such as `{{name}}`."""
    names = attributes.classes
    if attributes.styles or any(map(_DECORATION_PATTERN.fullmatch, names)):
        return True
    if any(map(_SPAN_CLASS_PATTERN.fullmatch, names)):
        return has_text or len(names) > 1
    return has_text and (len(names) > 1 or bool(attributes.id))


def _parse_brace_span(state: StateInline, match: re.Match[str]) -> bool:
    attributes = parse_homebrewery_items(match["items"])
    if not attributes or not _is_span(attributes, has_text=bool(match["text"])):
        return False
    apply_attributes(push_inline_element(state, "span", match), attributes)
    return True


def _parse_emphasis_style(_state: StateInline, match: re.Match[str]) -> bool:
    attributes = parse_homebrewery_attributes(match[0])
    return attributes is not None and not attributes.is_hidden


def _parse_definition_separator(state: StateInline, _match: re.Match[str]) -> bool:
    """Parse the `::` after a bold term."""
    follows_bold = [token.content for token in state.tokens[-2:]] == ["*", "*"]
    if not follows_bold or state.pending.strip(" "):
        return False
    state.pending = " "
    return True


def add_homebrewery_rules(parser: MarkdownIt) -> None:
    """Add the block and inline rules of Homebrewery to `parser`."""
    add_line_rule(parser, "{", rf"\{{\{{{_ITEMS}", _parse_block_opening)
    add_line_rule(parser, "}", r"\}\}", _parse_block_closing)
    page_break = r"\\(?P<kind>page|column)(?P<suffix>break|breakNum)?(?: *\{.*\})?"
    add_line_rule(parser, "\\", page_break, _parse_break)
    decoration = (
        r"::?|\{\{(?:(?:footnote|pageNumber)[ ,].*|(?:front|back|inside|part)Cover)\}\}"
        r"|<div class=.(?:footnote|pageNumber)(?: auto)?.>[^<]*</div>"
    )
    add_line_rule(parser, ":{<", decoration, _parse_page_decoration)
    add_line_rule(parser, "{", ATTRIBUTE_LIST, _parse_block_attributes)
    text = r"(?P<text>(?:[^{}]|\{\{[^{}]{0,500}+\}\}|\{[^{}]{0,500}+\}){0,2000}+)"
    add_inline_rule(parser, "{", rf"\{{\{{{_ITEMS} ?{text}\}}\}}", _parse_brace_span)
    add_inline_rule(parser, "{", rf"(?<=\S[*_]){ATTRIBUTE_LIST}", _parse_emphasis_style)
    add_inline_rule(parser, ":", "::(?!:) *", _parse_definition_separator)
    add_variable_rule(parser)
