"""Parse Markdown and its dialects. Whatever is not complete, known markup is text."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType
from mdit_py_plugins.footnote import footnote_plugin

from glitchpress.compiler.markdown import containers, raw_html, typed_text
from glitchpress.compiler.markdown.dialects import exports, gitbook, homebrewery, obsidian, pandoc
from glitchpress.compiler.markdown.dialects.homebrewery_variables import expand_variables
from glitchpress.compiler.markdown.fences import add_fence_rule
from glitchpress.compiler.markdown.patterns import CITATION_PATTERN, ZINE_HEADING_PATTERN
from glitchpress.compiler.markdown.private import extract_public_text, remove_private_text
from glitchpress.compiler.markdown.rules import add_inline_rule, add_line_rule, get_line_index
from glitchpress.compiler.markdown.stat_blocks import convert_stat_blocks
from glitchpress.compiler.markdown.tables import add_table_rule
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation

MAX_NESTING = 50


def _parse_citation(state: StateInline, match: re.Match[str]) -> bool:
    state.push("citation", "", 0).content = match[0]
    return True


def _parse_zine_heading(match: re.Match[str]) -> Token:
    return Token("heading_line", "h1", 0, content=match[1].strip())


def _filter_public_tokens(tokens: Sequence[Token]) -> list[Token]:
    public_tokens = []
    private_depth = 0
    for token in tokens:
        if private_depth or token.meta.get("is_private"):
            private_depth += token.nesting
        elif token.type != "omitted":
            if token.children:
                token.children = _filter_public_tokens(token.children)
            public_tokens.append(token)
    return public_tokens


def _parse_inlines(state: StateCore) -> None:
    """Replace markdown-it's rule, whose set-up takes longer than parsing a typical table cell."""
    find_markup = state.md.inline.terminator_re.search
    for token in state.tokens:
        if token.type != "inline":
            continue
        token.children = []
        if find_markup(token.content):
            state.md.inline.parse(token.content, state.md, state.env, token.children)
        elif token.content:
            token.children.append(Token("text", "", 0, content=token.content))


def _remove_private_tokens(state: StateCore) -> None:
    state.tokens[:] = _filter_public_tokens(state.tokens)


_PLUGINS = (
    typed_text.add_typed_text_rules,
    add_table_rule,
    add_fence_rule,
    raw_html.add_html_block_rule,
    pandoc.add_pandoc_rules,
    homebrewery.add_homebrewery_rules,
    obsidian.add_obsidian_rules,
    gitbook.add_gitbook_rules,
    exports.add_export_rules,
)
_BLOCK_TRANSFORMS = (
    expand_variables,
    typed_text.expand_heading_lines,
    containers.pair_containers,
    obsidian.convert_callouts,
    gitbook.apply_block_attributes,
    pandoc.apply_heading_attributes,
    exports.remove_callout_icons,
    containers.insert_container_titles,
    containers.assign_levels,
    convert_stat_blocks,
    typed_text.keep_list_numbers,
)
_INLINE_TRANSFORMS = (
    raw_html.parse_html_block_content,
    pandoc.apply_reference_attributes,
    pandoc.mark_figures,
    typed_text.keep_line_breaks,
    _remove_private_tokens,
    raw_html.balance_tags,
)


@cache
def get_parser() -> MarkdownIt:
    """Return the shared markdown-it parser."""
    # Past maxNesting the parser drops text, so `parse_markdown` refuses a file well before that.
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING + 8, "store_labels": True})
    parser.enable("strikethrough")
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    add_inline_rule(parser, "[", CITATION_PATTERN.pattern, _parse_citation)
    add_line_rule(parser, ":", ZINE_HEADING_PATTERN.pattern, _parse_zine_heading)
    for plugin in _PLUGINS:
        parser.use(plugin)
    parser.core.ruler.at("inline", _parse_inlines)
    for transform in _BLOCK_TRANSFORMS:
        parser.core.ruler.before("inline", transform.__name__, transform)
    for transform in _INLINE_TRANSFORMS:
        parser.core.ruler.push(transform.__name__, transform)
    return parser


def get_line_number(token: Token) -> int:
    """Return the 1-based line of a block token."""
    return get_line_index(token) + 1


class ParsedText(NamedTuple):
    """Hold the result of parsing text that has no private parts."""

    tokens: list[Token]
    warnings: list[tuple[int, str]]  # 0-based line, message
    is_unterminated: bool = False  # appending a chapter could change `tokens`


def parse_public_text(text: str) -> ParsedText:
    """Parse `text`, from which `extract_public_text` has removed the private parts."""
    env: EnvType = {"warnings": []}
    tokens = get_parser().parse(text, env)
    return ParsedText(tokens, env["warnings"], env.get("is_unterminated", False))


def parse_markdown(
    text: str, file: str, parse_text: Callable[[str], ParsedText] = parse_public_text
) -> list[Token]:
    """Parse `text` without its private parts; a `warning` token at the end holds each warning.

    Raise ContentError at `file` if the text nests too deeply.
    """
    public = extract_public_text(re.sub(r"\r\n?", "\n", text))
    tokens, warnings, _ = parse_text(public.text)
    tokens += _create_warning_tokens(sorted(warnings))
    if public.source_lines:
        last_index = len(public.source_lines) - 1
        for token in tokens:
            if token.map:
                token.map = [public.source_lines[min(index, last_index)] for index in token.map]
    _check_nesting(tokens, file)
    return tokens + _create_warning_tokens(public.warnings)


def parse_inline(text: str) -> Token:
    """Parse `text`, without its private parts, as the content of one paragraph."""
    return get_parser().parseInline(remove_private_text(text).strip())[0]


def _create_warning_tokens(warnings: Sequence[tuple[int, str]]) -> list[Token]:
    return [
        Token("warning", "", 0, map=[index, index + 1], meta={"message": message}, hidden=True)
        for index, message in warnings
    ]


def _check_nesting(tokens: Sequence[Token], file: str) -> None:
    depth = 0
    for token in tokens:
        if token.tag in ("ul", "ol", "blockquote", "div") or token.type.startswith("footnote"):
            depth += token.nesting
        if depth > MAX_NESTING:
            message = f"lists, boxes and quotes may nest at most {MAX_NESTING} levels deep."
            raise ContentError(Diagnostic(SourceLocation(file, get_line_number(token)), message))


def _get_token_text(token: Token) -> str:
    if token.type == "html_inline":
        return " " if token.content.lower().startswith("<br") else ""
    if token.type == "image":
        return extract_plain_text(token)
    return " " if token.type.endswith("break") else token.content


def extract_plain_text(inline: Token) -> str:
    """Return the text of a heading or cell without markup."""
    return " ".join("".join(map(_get_token_text, inline.children or ())).split())


def iterate_markup_tokens(tokens: Sequence[Token]) -> Iterator[tuple[Token, int]]:
    """Yield each fence, citation, and token with attributes or metadata, with its line number."""
    for token in tokens:
        if token.attrs or token.meta or token.type == "fence":
            yield token, get_line_number(token)
        if not token.children:
            continue
        break_count = 0
        for child in token.children:
            if child.type.endswith("break"):
                break_count += 1
            elif child.attrs or child.meta or child.type == "citation":
                yield child, get_line_number(token) + break_count
