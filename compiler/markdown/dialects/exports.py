"""Parse the Markdown that Notion and Google Docs export."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from glitchpress.compiler.markdown.rules import add_line_rule, create_omitted_token

_ICON_PATTERN = re.compile(r"\A(?:[☀-➿⭐ℹ🌀-🫿]\ufe0f?|<img [^<>]*>)\s*")


def _parse_contents_line(_match: re.Match[str]) -> Token:
    """Omit a line of a Google Doc's contents, whose page numbers are not this book's."""
    return create_omitted_token()


def remove_callout_icons(state: StateCore) -> None:
    """Remove the icon at the start of each Notion callout."""
    for token, inline in zip(state.tokens, state.tokens[2:], strict=False):
        if token.type == "html_block" and token.content.strip() == "<aside>":
            inline.content = _ICON_PATTERN.sub("", inline.content)


def add_export_rules(parser: MarkdownIt) -> None:
    """Add the block rules of Notion and Google Docs to `parser`."""
    add_line_rule(parser, "[", r"\[[^\t]{1,200}+\t\d{1,4}\**\]\(#.*\)", _parse_contents_line)
