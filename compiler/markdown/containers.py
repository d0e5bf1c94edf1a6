"""Pair the opening and closing lines of every dialect's containers into `div` tokens."""

from collections import Counter
from dataclasses import dataclass, field

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from glitchpress.compiler.markdown.attributes import Attributes, apply_attributes
from glitchpress.compiler.markdown.rules import (
    add_warning,
    create_text_block,
    get_line_index,
    mark_unterminated,
)

BOX_CLASSES = {"read-aloud", "sidebar", "example", "statblock"}


def create_callout_attributes(kind: str) -> Attributes:
    """Return the classes of a callout such as a tip or warning."""
    return Attributes(["sidebar", "callout", f"callout-{kind.lower()}"])


def create_opening_marker(syntax: str, line: str, attributes: Attributes, title: str = "") -> Token:
    """Return the token for a `line` that opens a container if a marker of `syntax` closes it."""
    token = Token("container_start", "div", 0, markup=syntax, content=line, meta={"title": title})
    apply_attributes(token, attributes)
    return token


def create_closing_marker(syntax: str, line: str) -> Token:
    """Return the token for a closing line, which prints as `line` if it closes nothing."""
    return Token("container_end", "div", 0, markup=syntax, content=line)


def is_box(token: Token) -> bool:
    """Return whether `token` opens a box, in which a heading starts no chapter."""
    return not BOX_CLASSES.isdisjoint(str(token.attrs.get("class", "")).split())


@dataclass(slots=True)
class _Scope:
    """Hold the unclosed markers among the children of one block."""

    markers: list[Token] = field(default_factory=list)
    count_by_syntax: Counter[str] = field(default_factory=Counter)

    def close_container(self, closing: Token) -> None:
        """Convert `closing` and the nearest marker of its syntax, if any, to a `div`."""
        while self.count_by_syntax[closing.markup]:
            opening = self.markers.pop()
            self.count_by_syntax[opening.markup] -= 1
            if opening.markup == closing.markup:
                opening.type, opening.nesting, opening.content = "div_open", 1, ""
                closing.type, closing.nesting, closing.content = "div_close", -1, ""
                return


def pair_containers(state: StateCore) -> None:
    """Convert each pair of markers to a `div`, and each unpaired marker to text."""
    if not any(token.type.startswith("container_") for token in state.tokens):
        return
    scopes = [_Scope()]
    for token in state.tokens:
        if token.type == "container_start":
            scopes[-1].markers.append(token)
            scopes[-1].count_by_syntax[token.markup] += 1
        elif token.type == "container_end":
            scopes[-1].close_container(token)
        elif token.nesting == 1:
            scopes.append(_Scope())
        elif token.nesting == -1:
            scopes.pop()
    tokens: list[Token] = []
    for token in state.tokens:
        if token.type == "container_start":
            message = f"'{token.content[:40]}' is never closed, so it is printed as text."
            add_warning(state.env, get_line_index(token), message)
            mark_unterminated(state.env)
        if not token.type.startswith("container_"):
            tokens.append(token)
        elif token.content:
            tokens += create_text_block("p", token.content, token)
    state.tokens[:] = tokens


def insert_container_titles(state: StateCore) -> None:
    """Give each `div` its title paragraph; a callout's first heading is its title."""
    tokens: list[Token] = []
    for index, token in enumerate(state.tokens):
        tokens.append(token)
        if token.type != "div_open":
            continue
        if title := token.meta.get("title"):
            tokens += create_text_block("p", title, token, "box-title")
        elif "callout" in str(token.attrs.get("class", "")).split():
            heading = state.tokens[index + 1 : index + 4]
            if heading[0].type == "heading_open":
                heading[0].type, heading[2].type = "paragraph_open", "paragraph_close"
                heading[0].tag = heading[2].tag = "p"
                heading[0].attrs["class"] = "box-title"
    state.tokens[:] = tokens


def assign_levels(state: StateCore) -> None:
    """Recompute each block's level, in which a `div` counts only if it is a box."""
    increments: list[int] = []
    level = 0
    for token in state.tokens:
        if token.nesting == -1:
            level -= increments.pop()
        token.level = level
        if token.nesting == 1:
            increments.append(int(token.type != "div_open" or is_box(token)))
            level += increments[-1]
