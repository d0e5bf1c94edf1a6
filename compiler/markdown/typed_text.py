"""Keep what CommonMark would drop or change: asterisks, list numbers, brackets and line breaks."""

import re

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from glitchpress.compiler.markdown.attributes import ATTRIBUTE_LIST, parse_pandoc_attributes
from glitchpress.compiler.markdown.rules import add_line_rule, create_text_block, get_line

_CJK = "\u1100-\u11ff\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef"
_CJK_PATTERN = re.compile(f"[{_CJK}]")
_OPERANDS_PATTERN = re.compile(rf"(?:[^\W_{_CJK}]|[)%])(?:[^\W_{_CJK}]|\()")
_OPEN_BRACKETS_PATTERN = re.compile(r"(?:!?\[[^\[\]]{0,200}+){6}")
_LABEL_PATTERN = re.compile(
    r"[*_]{2}[^*_]{1,30}[*_]{2}|[^\W\d_a-z][\w/'’-]*(?: [\w/'’()-]+){0,3}:(?: |$)"
)
_WRAPPED_LENGTHS = range(56, 125)  # of a line plus the next word, when an editor wrapped it
_DEFINITION_PATTERN = re.compile(
    rf"\[(?P<label>[^\[\]]+)\]:\s*(?P<target>\S*)(?P<rest>.*?)(?P<attributes>{ATTRIBUTE_LIST})?"
)
_LINK_TARGET_PATTERN = re.compile(
    r"(?:[<#]|\.{0,2}/|\w+://|mailto:|data:|www\.).*|.*\.[A-Za-z]{2,5}(?:[#?].*)?|"
)
_REFERENCE_USE_PATTERN = re.compile(r"\]\[([^\[\]]+)\]|\[([^\[\]]+)\]\[\]")


def _parse_emphasis(state: StateInline, silent: bool) -> bool:
    """Parse a delimiter run, allowing for multiplication and for scripts without spaces."""
    start, first_delimiter = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    run = state.src[start : state.pos]
    before = state.src[start - 1] if start else " "
    after = state.src[state.pos] if state.pos < state.posMax else " "
    is_between_operands = bool(_OPERANDS_PATTERN.match(before + after))
    for delimiter in state.delimiters[first_delimiter:]:
        if run[0] == "_":
            is_blank = len(run) > 3 or (len(run) == 3 and not (before.isalnum() or after.isalnum()))
            if is_blank:  # a line to write on
                delimiter.open = delimiter.close = False
        elif _CJK_PATTERN.search(before + after):
            delimiter.open |= not after.isspace() and before.isalnum()
            delimiter.close |= not before.isspace() and after.isalnum()
        elif run == "*" and is_between_operands:
            # `*Fireball*s` closes inside a word, but `CON*LVL` neither opens nor closes.
            delimiter.open = False
            delimiter.close = before.islower() and after.islower()
        elif run == "**" and is_between_operands and after.isdigit():
            delimiter.open = False  # `x**2`
        elif run == "**" and before == ":":
            delimiter.close = True  # `**Speed:**30`
    return True


def _parse_unmatched_bracket(state: StateInline, silent: bool) -> bool:
    """Treat deeply nested brackets as text; searching for each closing bracket is slow."""
    if not _OPEN_BRACKETS_PATTERN.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += state.src[state.pos]
    state.pos += 1
    return True


def _is_label_used(state: StateBlock, label: str) -> bool:
    if "used_labels" not in state.env:
        uses = _REFERENCE_USE_PATTERN.findall(state.src)
        state.env["used_labels"] = {normalizeReference("".join(use)) for use in uses}
    return label in state.env["used_labels"]


def _parse_link_definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Parse `[label]: target`, unless it is text such as `[Strength]: 12`."""
    if state.src[state.bMarks[start] + state.tShift[start]] != "[":
        return False
    if not (match := _DEFINITION_PATTERN.fullmatch(get_line(state, start))):
        return False
    label = normalizeReference(match["label"])
    target = match["target"] or get_line(state, start + 1)
    if not _LINK_TARGET_PATTERN.fullmatch(target) and not _is_label_used(state, label):
        return False
    attributes = parse_pandoc_attributes(match["attributes"]) if match["attributes"] else None
    if not attributes:
        return reference(state, start, end, silent)
    link = {"href": state.md.normalizeLink(target.strip("<>")), "title": ""}
    state.env.setdefault("references", {}).setdefault(label, {**link, "attributes": attributes})
    state.line = start + 1
    return True


def _parse_spaced_heading(match: re.Match[str]) -> Token:
    """Parse a heading whose marker is followed by a no-break or ideographic space."""
    return Token("heading_line", f"h{len(match[1])}", 0, content=match[2])


def expand_heading_lines(state: StateCore) -> None:
    """Convert each `heading_line` token to a heading, and remove headings that are empty."""
    tokens: list[Token] = []
    for token in state.tokens:
        if token.type == "heading_line":
            tokens += create_text_block(token.tag, token.content, token)
        else:
            tokens.append(token)
        if tokens[-1].type == "heading_close" and not tokens[-2].content.strip():
            del tokens[-3:]
    state.tokens[:] = tokens


def keep_list_numbers(state: StateCore) -> None:
    """Give list items their typed numbers, unless every item is numbered 1."""
    open_lists: list[list[Token]] = []  # each is a list's opening token, then its items
    for token in state.tokens:
        if token.type == "ordered_list_open":
            open_lists.append([token])
        elif token.type == "list_item_open" and token.info:
            open_lists[-1].append(token)
        elif token.type == "ordered_list_close":
            opening, *items = open_lists.pop()
            if any(re.fullmatch(r"0\d", item.info) for item in items):
                opening.attrs["type"] = "01"
            numbers = [int(item.info) for item in items]
            if set(numbers) == {1} or numbers == list(range(numbers[0], numbers[0] + len(items))):
                continue
            for item, number in zip(items, numbers, strict=True):
                item.attrs["value"] = number


def _is_wrapped(line: str, following: str) -> bool:
    """Return whether the line break comes from word wrapping instead of intended layout."""
    line, following = line.strip(), following.strip()
    ends_sentence = line.endswith((".", "!", "?", ")"))
    if _LABEL_PATTERN.match(following) and (_LABEL_PATTERN.match(line) or ends_sentence):
        return line[-1:] in ",;" or (len(line) > 70 and not ends_sentence)
    if following[:1].islower() and line[-1:] not in ".!?:)" and ": " not in following[:20]:
        return len(line) > 30
    return len(line) + len(following.partition(" ")[0]) in _WRAPPED_LENGTHS


def keep_line_breaks(state: StateCore) -> None:
    """Convert each line break that does not come from word wrapping to a hard break."""
    for token in state.tokens:
        if token.type != "inline" or "\n" not in token.content:
            continue
        breaks = [child for child in token.children or () if child.type.endswith("break")]
        lines = token.content.split("\n")
        if len(breaks) == len(lines) - 1:
            for child, line, following in zip(breaks, lines, lines[1:], strict=False):
                if not _is_wrapped(line, following):
                    child.type = "hardbreak"


def add_typed_text_rules(parser: MarkdownIt) -> None:
    """Add this module's block and inline rules to `parser`."""
    parser.inline.ruler.at("emphasis", _parse_emphasis)
    parser.inline.ruler.before("emphasis", "unmatched_bracket", _parse_unmatched_bracket)
    parser.block.ruler.at("reference", _parse_link_definition)
    add_line_rule(parser, "#", r"(#{1,6})[^\S \t]\s*(.*)", _parse_spaced_heading)
