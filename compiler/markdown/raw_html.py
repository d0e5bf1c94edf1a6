"""Parse Markdown inside HTML blocks, and limit each tag to the text that it encloses."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from glitchpress.compiler.markdown.html_tags import (
    BLOCK_TAGS,
    FORMATTING_TAGS,
    HEADING_TAGS,
    INLINE_TAGS,
    OPTIONAL_END_TAGS,
    TAG_PATTERN,
    WRAPPER_TAGS,
    Tag,
    parse_tag,
)
from glitchpress.compiler.markdown.rules import (
    add_warning,
    get_line,
    get_line_index,
    mark_unterminated,
)

_MARKDOWN_BLOCK_PATTERN = re.compile(r"#{1,6}\s|\|.*\||[-*+] |\d+\. |:::|```")
# The other block tags are English words, so unclosed ones are more likely placeholders.
_STRUCTURE_TAGS = {*HEADING_TAGS, "div", "blockquote", "center", "ul", "ol", "dl", "table", "pre"}
_DECLARATION_PATTERN = re.compile(r"<!--|<!doctype html|<\?xml", re.IGNORECASE)


def _remove_indentation(state: StateBlock, start: int, end: int) -> None:
    """Dedent the lines inside a wrapper element, so that they are not read as code."""
    first = state.skipEmptyLines(start)
    indentation = state.sCount[first] - state.blkIndent
    if first >= end or indentation <= 0:
        return
    for index in range(first, end):
        if state.isEmpty(index):
            continue
        if state.sCount[index] - state.blkIndent < indentation:
            break
        is_tab_indented = state.src[state.bMarks[index]] == "\t"
        character_count = min(state.tShift[index], indentation // (4 if is_tab_indented else 1))
        state.bMarks[index] += character_count
        state.tShift[index] -= character_count
        state.sCount[index] -= indentation


def _find_block_end(state: StateBlock, tag: Tag, start: int, end: int) -> int:
    if tag.name in WRAPPER_TAGS or tag.name == "hr":
        return start + 1
    if tag.name == "pre" and not tag.is_end:
        closing_offset = state.env.setdefault("last_pre_end", state.src.lower().rfind("</pre>"))
        for index in range(start, end if closing_offset > state.bMarks[start] else start):
            if "</pre>" in get_line(state, index).lower():
                return index + 1
    for index in range(start + 1, end):
        line = get_line(state, index)
        if not line or state.sCount[index] < state.blkIndent or _MARKDOWN_BLOCK_PATTERN.match(line):
            return index
    return end


def _parse_html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    offset = state.bMarks[start] + state.tShift[start]
    match = TAG_PATTERN.match(state.src, offset)
    tag = parse_tag(match[0]) if match else None
    if not match or not tag or tag.name not in BLOCK_TAGS or state.is_code_block(start):
        return False
    if silent:
        return True
    last_tag_line = min(start + match[0].count("\n"), end - 1)
    state.line = _find_block_end(state, tag, last_tag_line, end)
    token = state.push("html_block", "", 0)
    token.map = [start, state.line]
    token.content = state.getLines(start, state.line, state.blkIndent, True)
    if not tag.is_end:
        _remove_indentation(state, state.line, end)
    return True


def parse_html_block_content(state: StateCore) -> None:
    """Give each HTML block children: its block tags, and the inline Markdown between them."""
    for token in state.tokens:
        if token.type != "html_block":
            continue
        token.children = []
        offset, is_verbatim = 0, False
        for match in [*TAG_PATTERN.finditer(token.content), None]:
            if match and match["name"].lower() not in BLOCK_TAGS and not is_verbatim:
                continue
            text = token.content[offset : match.start() if match else None]
            if is_verbatim:
                token.children.append(Token("html_text", "", 0, content=text))
            elif text:
                token.children += state.md.inline.parse(text, state.md, state.env, [])
            if match:
                token.children.append(Token("html_inline", "", 0, content=match[0]))
                offset = match.end()
                if match["name"].lower() == "pre":
                    is_verbatim = not match["slash"]


class _Occurrence(NamedTuple):
    """Locate one tag in the token stream."""

    tag: Tag
    token: Token
    parent: Token
    line_index: int


def _iterate_tags(parent: Token) -> Iterator[_Occurrence]:
    """Yield the tags in `parent`, and convert other text in angle brackets to text tokens."""
    line_index = get_line_index(parent)
    for token in parent.children or ():
        line_index += token.type.endswith("break")
        if token.type != "html_inline":
            continue
        if tag := parse_tag(token.content):
            token.meta["tag"] = tag
            yield _Occurrence(tag, token, parent, line_index)
        elif _DECLARATION_PATTERN.match(token.content):
            token.type, token.content = "text", ""
        else:
            token.type = "text"


def _resolve_unclosed_tag(state: StateCore, occurrence: _Occurrence) -> None:
    """Close an element at the end of its paragraph, or print a placeholder such as `<name>`."""
    tag, parent = occurrence.tag, occurrence.parent
    is_known = tag.name in BLOCK_TAGS or tag.name in INLINE_TAGS
    starts_block = tag.name in _STRUCTURE_TAGS and parent.type == "html_block"
    is_lowercase = occurrence.token.content[1].islower()
    is_markup = is_lowercase and (starts_block or tag.name in FORMATTING_TAGS)
    if not is_markup and not (is_known and tag.attributes):
        occurrence.token.type = "text"
        return
    closing = Token("html_inline", "", 0, content=f"</{tag.name}>")
    closing.meta["tag"] = Tag(tag.name, True, {})
    assert parent.children is not None, "the occurrence is one of the children"
    parent.children.append(closing)
    # An anchor or a ruby reading is commonly written without an end tag.
    if (
        tag.name != "rt"
        and "name" not in tag.attributes
        and not occurrence.token.content.endswith("/>")
    ):
        message = f"<{tag.name}> is never closed. It ends with its paragraph."
        add_warning(state.env, occurrence.line_index, message)


def balance_tags(state: StateCore) -> None:
    """Pair block tags within the file, and inline tags within their paragraph."""
    open_blocks = defaultdict[str, list[_Occurrence]](list)
    unclosed: list[_Occurrence] = []
    for parent in state.tokens:
        if not parent.children or "<" not in parent.content:
            continue
        open_inlines = defaultdict[str, list[_Occurrence]](list)
        for occurrence in _iterate_tags(parent):
            tag = occurrence.tag
            stack = (open_blocks if tag.name in BLOCK_TAGS else open_inlines)[tag.name]
            if tag.is_void or tag.name in OPTIONAL_END_TAGS:
                continue
            if not tag.is_end:
                stack.append(occurrence)
            elif stack:
                stack.pop()
            else:
                occurrence.token.type = "text"
                if tag.name in BLOCK_TAGS or tag.name in INLINE_TAGS:
                    occurrence.token.content = ""
        unclosed += (item for stack in open_inlines.values() for item in stack)
    if any(open_blocks.values()):
        mark_unterminated(state.env)
    unclosed += (item for stack in open_blocks.values() for item in stack)
    for occurrence in unclosed:
        _resolve_unclosed_tag(state, occurrence)


def add_html_block_rule(parser: MarkdownIt) -> None:
    """Replace the HTML block rule of `parser`."""
    interrupted_rules = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.at("html_block", _parse_html_block, {"alt": interrupted_rules})
