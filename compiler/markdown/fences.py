"""Parse code fences, including those whose language makes them markup."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, fence
from markdown_it.token import Token

from glitchpress.compiler.markdown.attributes import apply_attributes
from glitchpress.compiler.markdown.containers import create_callout_attributes
from glitchpress.compiler.markdown.rules import (
    INTERRUPTS_BLOCKS,
    add_warning,
    get_line,
    mark_unterminated,
)

_MARKER_PATTERN = re.compile(r"`+|~+")
_ADMONITION_OPTION_PATTERN = re.compile(r"(title|collapse|icon|color|metadata):\s*(.*)")
_RAW_FORMAT_PATTERN = re.compile(r"\{=(?:latex|tex|typst|openxml|context)\}")


def _parse_body(state: StateBlock, start: int, end: int) -> None:
    line_limit, next_line = state.lineMax, state.line
    state.lineMax = end
    state.md.block.tokenize(state, start, end)
    state.lineMax, state.line = line_limit, next_line


def _push_admonition(state: StateBlock, kind: str, start: int, end: int) -> None:
    """Parse the lines from `start` to `end` as the options and body of an Obsidian admonition."""
    opening = state.push("div_open", "div", 1)
    opening.map = [start - 1, state.line]
    options: dict[str, str] = {}
    while start < end:
        option = _ADMONITION_OPTION_PATTERN.fullmatch(get_line(state, start))
        if not option or option[1] in options:
            break
        options[option[1]] = option[2]
        start += 1
    apply_attributes(opening, create_callout_attributes(kind))
    opening.meta["title"] = options.get("title", kind.capitalize())
    _parse_body(state, start, end)
    state.push("div_close", "div", -1)


def _is_closed(state: StateBlock, token: Token, start: int) -> bool:
    last_line = get_line(state, state.line - 1)
    is_marker = last_line.startswith(token.markup) and not last_line.strip(token.markup[0])
    return state.line > start + 1 and is_marker


def _parse_fence(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if not fence(state, start, end, True):
        return False
    if silent:
        return True
    marker = _MARKER_PATTERN.findall(get_line(state, start))[0]
    # Searching again for a marker that has no closing line would take quadratic time.
    unclosed_markers = state.env.setdefault("unclosed_fences", set())
    if (marker, end) not in unclosed_markers:
        fence(state, start, end, False)
        token = state.tokens.pop()
        is_closed = _is_closed(state, token, start)
        if is_closed or state.level:
            _push_fence(state, token, start + 1, state.line - is_closed)
            return True
    mark_unterminated(state.env)
    unclosed_markers.add((marker, end))
    add_warning(state.env, start, f"'{marker[:40]}' is never closed, so it is printed as text.")
    state.line = start
    return False


def _push_fence(state: StateBlock, token: Token, start: int, end: int) -> None:
    language = token.info.strip()
    if admonition := re.fullmatch(r"ad-([\w-]+)", language):
        _push_admonition(state, admonition[1], start, end)
    elif language == "{=html}":
        state.push("div_open", "div", 1).map = token.map
        _parse_body(state, start, end)
        state.push("div_close", "div", -1)
    elif not _RAW_FORMAT_PATTERN.fullmatch(language):
        if " " in language and not re.search(r"[={]|^statblock", language):
            token.content = f"{language}\n{token.content}"  # words, not a language
        state.tokens.append(token)


def add_fence_rule(parser: MarkdownIt) -> None:
    """Replace the fence rule of `parser`."""
    parser.block.ruler.at("fence", _parse_fence, INTERRUPTS_BLOCKS)
