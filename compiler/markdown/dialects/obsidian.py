"""Parse Obsidian's callouts, highlights, wiki links, embeds and block ids."""

import re
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from glitchpress.compiler.markdown.attributes import (
    Attributes,
    apply_attributes,
    create_attribute_line,
)
from glitchpress.compiler.markdown.containers import create_callout_attributes
from glitchpress.compiler.markdown.patterns import IMAGE_SUFFIXES, WIKI_LINK_PATTERN
from glitchpress.compiler.markdown.rules import (
    add_inline_rule,
    add_line_rule,
    push_inline_element,
)
from glitchpress.generators.dice import DICE_WORD

_CALLOUT_PATTERN = re.compile(r"\[!(?P<kind>[\w-]+)(?:\|[^\]\n]*)?\][+-]?(?P<title>.*)\n?")
# An exponent such as `^2` or `^10` is not a block id.
_BLOCK_ID = rf"\^(?P<id>(?!\d{{1,5}}$|{DICE_WORD}$)[A-Za-z0-9][A-Za-z0-9-]{{2,60}})"
_IMAGE_SIZE_PATTERN = re.compile(r"(\d+)(?:x\d+)?")


def _parse_highlight(state: StateInline, match: re.Match[str]) -> bool:
    push_inline_element(state, "mark", match)
    return True


def _parse_wiki_link(state: StateInline, match: re.Match[str]) -> bool:
    """Add a token that `resolve_link_tokens` converts once all chapters are known."""
    token = state.push("wiki_link", "", 0)
    token.content, token.meta = match[0], match.groupdict("")
    return True


def _parse_embed(state: StateInline, match: re.Match[str]) -> bool:
    if not match["note"].lower().endswith(IMAGE_SUFFIXES):
        return _parse_wiki_link(state, match)
    token = state.push("image", "img", 0)
    token.attrs["src"], token.children = quote(match["note"]), []
    for option in (match["words"] or "").split("|"):
        if size := _IMAGE_SIZE_PATTERN.fullmatch(option):
            apply_attributes(token, Attributes(values={"width": size[1]}))
        else:
            key = "align" if option in ("left", "right", "center") else "alt"
            apply_attributes(token, Attributes(values={key: option}))
    return True


def _parse_block_id_line(match: re.Match[str]) -> Token:
    token = create_attribute_line(Attributes())
    token.meta["block_id"] = match["id"]
    return token


def _parse_trailing_block_id(state: StateInline, _match: re.Match[str]) -> bool:
    if state.posMax < len(state.src):
        return False
    state.pending = state.pending.rstrip(" ")
    return True


def convert_callouts(state: StateCore) -> None:
    """Convert each block quote that starts with `[!kind]` to a box."""
    tokens: list[Token] = []
    open_quotes: list[Token] = []
    for token in state.tokens:
        tokens.append(token)
        if token.type == "blockquote_open":
            open_quotes.append(token)
        elif token.type == "blockquote_close" and open_quotes.pop().tag == "div":
            token.type, token.tag = "div_close", "div"
        elif token.type == "paragraph_close" and open_quotes and tokens[-4] is open_quotes[-1]:
            opening, _, inline, _ = tokens[-4:]
            if opening.tag == "div" or not (match := _CALLOUT_PATTERN.match(inline.content)):
                continue
            opening.type, opening.tag = "div_open", "div"
            apply_attributes(opening, create_callout_attributes(match["kind"]))
            opening.meta["title"] = match["title"].strip() or match["kind"].capitalize()
            inline.content = inline.content[match.end() :]
            if not inline.content:
                del tokens[-3:]
            elif inline.map:
                inline.map = [inline.map[0] + 1, inline.map[1]]
    state.tokens[:] = tokens


def add_obsidian_rules(parser: MarkdownIt) -> None:
    """Add the block and inline rules of Obsidian to `parser`."""
    highlight = r"(?<![A-Za-z0-9=])==(?P<text>[^\s=](?:[^=]|=(?!=)){0,1000}+)(?<!\s)==(?!=)"
    add_inline_rule(parser, "=", highlight, _parse_highlight)
    add_inline_rule(parser, "[", rf"{WIKI_LINK_PATTERN.pattern}(?!\()", _parse_wiki_link)
    add_inline_rule(parser, "!", f"!{WIKI_LINK_PATTERN.pattern}", _parse_embed)
    add_inline_rule(parser, "^", rf"(?<= ){_BLOCK_ID}\Z", _parse_trailing_block_id)
    add_line_rule(parser, "^", _BLOCK_ID, _parse_block_id_line)
