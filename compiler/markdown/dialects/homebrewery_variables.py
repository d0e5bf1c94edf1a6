"""Define and expand Homebrewery's variables."""

import re

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from glitchpress.compiler.markdown.rules import add_warning, get_line, get_line_index
lazy from glitchpress.compiler.markdown.dialects.homebrewery_math import evaluate_expression

_DEFINITION_PATTERN = re.compile(r"\$?\[([^\[\]^][^\[\]]{0,200})\]:[ \t]*")
_USE_PATTERN = re.compile(
    r"`[^`\n]*+`|\\.|\$\[(?P<name>[^\[\]\n]{1,200}+)\](?:\((?P<value>(?:[^()]|\([^()]*+\))*+)\))?"
)
_MAX_DEPTH = 10
_MAX_EXPANSION_LENGTH = 1_000_000  # characters that the variables of one file may add


def _is_used(state: StateBlock, name: str) -> bool:
    if "variable_names" not in state.env:
        uses = [use["name"] for use in _USE_PATTERN.finditer(state.src) if use["name"]]
        state.env["variable_names"] = {*uses, *re.findall(r"\w+", " ".join(uses))}
    return name in state.env["variable_names"]


def _parse_definition(state: StateBlock, start: int, end: int, _silent: bool) -> bool:
    """Parse `[name]: text` if the file prints `$[name]`; it ends at a blank line."""
    match = _DEFINITION_PATTERN.match(get_line(state, start))
    if not match or not _is_used(state, match[1]):
        return False
    lines = [match.string[match.end() :]]
    for index in range(start + 1, end):
        line = get_line(state, index)
        if not line or _DEFINITION_PATTERN.match(line):
            break
        lines.append(line)
    token = state.push("variable_definition", "", 0)
    token.info, token.content = match[1], "\n".join(lines).strip()
    state.line = start + len(lines)
    if re.fullmatch(r"\S+[./]\S+", token.content):  # `[name]` and `![name]` share the names
        link = {"href": state.md.normalizeLink(token.content), "title": ""}
        state.env.setdefault("references", {}).setdefault(normalizeReference(match[1]), link)
    return True


class _Variables:
    """Hold the current values; a name that is used before its definition has its last value."""

    def __init__(self, tokens: list[Token]) -> None:
        self.values = {"HB_pageNumber": ""}  # the pages are set afresh
        self.remaining_length = _MAX_EXPANSION_LENGTH
        for token in tokens:
            if token.type == "variable_definition":
                self.values[token.info] = token.content
            elif token.type == "inline":
                uses = _USE_PATTERN.finditer(token.content)
                self.values |= {use["name"]: use["value"] for use in uses if use["value"]}

    def expand_text(self, text: str, depth: int = 0) -> str:
        """Replace each `$[…]` in `text` that has a value."""

        def get_value(name: str) -> str:
            self.remaining_length -= len(self.values[name]) + 1
            return self.expand_text(self.values[name], depth + 1)

        def expand_use(use: re.Match[str]) -> str:
            name = use["name"]
            if not name or depth > _MAX_DEPTH or self.remaining_length < 0:
                return use[0]
            if use["value"] is not None:
                self.values[name] = self.expand_text(use["value"], depth + 1)
            if name in self.values:
                return get_value(name)
            return evaluate_expression(name, get_value) or use[0]

        return _USE_PATTERN.sub(expand_use, text)


def expand_variables(state: StateCore) -> None:
    """Substitute the variables in every block, and remove their definitions."""
    if "$[" not in state.src:
        return
    variables = _Variables(state.tokens)
    tokens: list[Token] = []
    holds_blocks = False
    for token in state.tokens:
        if token.type == "variable_definition":
            variables.values[token.info] = variables.expand_text(token.content)
            continue
        tokens.append(token)
        if token.type in ("inline", "html_block"):
            is_single_use = bool(_USE_PATTERN.fullmatch(token.content))
            token.content = variables.expand_text(token.content)
            holds_blocks = is_single_use and "\n" in token.content
        elif token.type == "paragraph_close" and holds_blocks:
            blocks: list[Token] = []
            state.md.block.parse(tokens[-2].content, state.md, state.env, blocks)
            for block in blocks:
                block.map = tokens[-2].map
            tokens[-3:] = [block for block in blocks if block.type != "variable_definition"]
    if variables.remaining_length < 0:
        message = (
            f"the variables in this file expand to more than {_MAX_EXPANSION_LENGTH:,} characters."
            " The remaining ones are printed as typed."
        )
        add_warning(state.env, get_line_index(state.tokens[0]), message)
    state.tokens[:] = tokens


def add_variable_rule(parser: MarkdownIt) -> None:
    """Add the rule for variable definitions to `parser`."""
    parser.block.ruler.before("reference", "variable_definition", _parse_definition)
