"""Parse GitBook's and Jekyll's template tags, and kramdown's attribute lists."""

import re
from pathlib import PurePosixPath

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from glitchpress.compiler.markdown.attributes import (
    Attributes,
    apply_attributes,
    create_attribute_line,
    parse_pandoc_attributes,
)
from glitchpress.compiler.markdown.containers import (
    create_callout_attributes,
    create_closing_marker,
    create_opening_marker,
)
from glitchpress.compiler.markdown.rules import (
    add_inline_rule,
    add_line_rule,
    create_omitted_token,
    mark_unterminated,
)
from glitchpress.schemas.text import format_title

# An unclosed comment is printed, with a warning.
_TAG = r"\{%-?\s*(?!comment\b)(?P<name>[a-z][\w-]*+)(?P<arguments>[^{}\n]{0,500}?)-?%\}"
_ATTRIBUTE_LIST = r"\{:[^{}\n]{1,300}\}"
_ARGUMENT_PATTERN = re.compile(r"""([\w-]+)=(?:"([^"]*)"|'([^']*)')""")
_PRINTED_ARGUMENTS = {"page", "url", "src", "title", "caption"}


def _parse_arguments(match: re.Match[str]) -> dict[str, str]:
    pairs = _ARGUMENT_PATTERN.findall(match["arguments"])
    return {key: double_quoted or single_quoted for key, double_quoted, single_quoted in pairs}


def _parse_tag_line(match: re.Match[str]) -> Token | None:
    name, arguments = match["name"], _parse_arguments(match)
    if name == "hint":
        attributes = create_callout_attributes(arguments.get("style", "info"))
        return create_opening_marker("hint", match[0], attributes)
    if name == "endhint":
        return create_closing_marker("hint", "")
    if name == "content-ref" or _PRINTED_ARGUMENTS.isdisjoint(arguments):
        return create_omitted_token()
    return None


def _parse_tag(state: StateInline, match: re.Match[str]) -> bool:
    """Print the link or title that a tag holds; the tag itself prints nothing."""
    arguments = _parse_arguments(match)
    target = arguments.get("page") or arguments.get("url") or arguments.get("src")
    label = arguments.get("title") or arguments.get("caption")
    if target:
        opening = state.push("link_open", "a", 1)
        opening.attrs["href"] = state.md.normalizeLink(target)
        if "page" in arguments and not label:
            opening.meta["takes_heading_text"] = True
            label = format_title(PurePosixPath(target).stem)
        state.push("text", "", 0).content = label or target
        state.push("link_close", "a", -1)
    elif label:
        state.push("strong_open", "strong", 1)
        state.push("text", "", 0).content = label
        state.push("strong_close", "strong", -1)
    return True


def _parse_attribute_list(source: str) -> Attributes | None:
    if re.fullmatch(r"\{:(?: *toc *|:options .*/|:nomarkdown|/(?:nomarkdown)?)\}", source):
        return Attributes()
    return parse_pandoc_attributes(source)


def _parse_attribute_line(match: re.Match[str]) -> Token | None:
    attributes = _parse_attribute_list(match[0])
    return create_attribute_line(attributes) if attributes else None


def _parse_inline_attributes(_state: StateInline, match: re.Match[str]) -> bool:
    return _parse_attribute_list(match[0]) is not None


def apply_block_attributes(state: StateCore) -> None:
    """Apply each attribute line to the block directly above it, or else directly below it."""
    tokens: list[Token] = []
    open_blocks: list[Token] = []
    previous_block: Token | None = None
    source_lines = state.src.split("\n")
    for index, token in enumerate(state.tokens):
        if token.type != "block_attributes":
            tokens.append(token)
            if token.nesting == 1:
                open_blocks.append(token)
                previous_block = None
            else:
                previous_block = open_blocks.pop() if token.nesting else token
            continue
        line_index = token.map[0] if token.map else 0
        follows_blank_line = not source_lines[line_index - 1].strip(" \t>")
        target = previous_block
        if "block_id" not in token.meta and (follows_blank_line or not target):
            target = state.tokens[index + 1] if index + 1 < len(state.tokens) else None
        if not target:
            mark_unterminated(state.env)
        elif target.nesting >= 0:
            apply_attributes(target, token.meta["attributes"])
            if "block_id" in token.meta:
                target.meta["block_id"] = token.meta["block_id"]
    state.tokens[:] = tokens


def add_gitbook_rules(parser: MarkdownIt) -> None:
    """Add the block and inline rules of GitBook and Jekyll to `parser`."""
    add_line_rule(parser, "{", _TAG, _parse_tag_line)
    add_line_rule(parser, "{", _ATTRIBUTE_LIST, _parse_attribute_line)
    add_inline_rule(parser, "{", _TAG, _parse_tag)
    add_inline_rule(parser, "{", _ATTRIBUTE_LIST, _parse_inline_attributes)
