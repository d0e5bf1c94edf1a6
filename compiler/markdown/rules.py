"""Register markdown-it rules, and create and inspect their tokens."""

import re
from collections.abc import Callable, Iterable

from markdown_it import MarkdownIt
from markdown_it.ruler import RuleOptionsType
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType

# An inline handler returns whether it accepts the match; it adds no token if it does not.
type InlineHandler = Callable[[StateInline, re.Match[str]], bool]
# A line handler returns the token that replaces the line, or None if the line is text.
type LineHandler = Callable[[re.Match[str]], Token | None]

INTERRUPTS_BLOCKS: RuleOptionsType = {"alt": ["paragraph", "reference", "blockquote", "list"]}


def get_line(state: StateBlock, index: int) -> str:
    """Return line `index` without its indentation and trailing spaces."""
    return state.src[state.bMarks[index] + state.tShift[index] : state.eMarks[index]].rstrip(" \t")


def add_inline_rule(
    parser: MarkdownIt, first_character: str, pattern: str, handler: InlineHandler
) -> None:
    """Call `handler` where `pattern`, which starts with `first_character`, matches."""
    compiled_pattern = re.compile(pattern)

    def parse_match(state: StateInline, silent: bool) -> bool:
        if silent or state.src[state.pos] != first_character:
            return False
        match = compiled_pattern.match(state.src, state.pos, state.posMax)
        if not match or not handler(state, match):
            return False
        state.pos = match.end()
        return True

    parser.inline.ruler.before("emphasis", handler.__name__, parse_match)


def add_line_rule(
    parser: MarkdownIt, first_characters: str, pattern: str, handler: LineHandler
) -> None:
    """Call `handler` for each whole line that matches `pattern`."""
    compiled_pattern = re.compile(pattern)

    def parse_line(state: StateBlock, start: int, _end: int, silent: bool) -> bool:
        offset = state.bMarks[start] + state.tShift[start]
        if state.src[offset : offset + 1] not in first_characters or state.is_code_block(start):
            return False
        match = compiled_pattern.fullmatch(get_line(state, start))
        if not match or not (token := handler(match)):
            return False
        if not silent:
            token.map, token.level, token.block = [start, start + 1], state.level, True
            state.tokens.append(token)
            state.line = start + 1
        return True

    parser.block.ruler.before("table", handler.__name__, parse_line, INTERRUPTS_BLOCKS)


def push_inline_element(state: StateInline, tag: str, match: re.Match[str]) -> Token:
    """Parse the group `text` of `match` as the content of a `tag`, and return the opening token.

    An empty `tag` adds no element to the HTML.
    """
    opening = state.push(f"{tag}_open", tag, 1)
    limit = state.posMax
    state.pos, state.posMax = match.span("text")
    state.md.inline.tokenize(state)
    state.posMax = limit
    state.push(f"{tag}_close", tag, -1)
    return opening


def create_omitted_token() -> Token:
    """Return a token for markup that prints nothing."""
    return Token("omitted", "", 0, hidden=True)


def wrap_tokens(tag: str, children: Iterable[Token], source: Token, name: str = "") -> list[Token]:
    """Enclose `children` in a `tag` of class `name`, on the lines of `source`."""
    kind = "paragraph" if tag == "p" else "heading" if re.fullmatch(r"h\d", tag) else tag
    opening = Token(f"{kind}_open", tag, 1, map=source.map, level=source.level, block=True)
    if name:
        opening.attrs["class"] = name
    return [opening, *children, Token(f"{kind}_close", tag, -1, level=source.level, block=True)]


def create_text_block(tag: str, markdown: str, source: Token, name: str = "") -> list[Token]:
    """Return a `tag` of class `name` that holds inline `markdown`, on the lines of `source`."""
    inline = Token("inline", "", 0, map=source.map, content=markdown, children=[], block=True)
    return wrap_tokens(tag, [inline], source, name)


def add_warning(env: EnvType, line_index: int, message: str) -> None:
    """Record `message` for the 0-based `line_index`."""
    env.setdefault("warnings", []).append((line_index, message))


def mark_unterminated(env: EnvType) -> None:
    """Record that markup is still open at the end, so that its file must be parsed as a whole."""
    env["is_unterminated"] = True


def get_line_index(token: Token) -> int:
    """Return the 0-based line of a block token."""
    return token.map[0] if token.map else 0
