"""Convert `statblock` fences and stat lines to the tokens of a stat block."""

from itertools import batched
from math import ceil
from urllib.parse import quote

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from glitchpress.compiler.markdown.creatures import Creature, parse_creature_yaml, parse_stat_line
from glitchpress.compiler.markdown.escaping import escape_text
from glitchpress.compiler.markdown.patterns import FRONT_MATTER_FENCE_INFO
from glitchpress.compiler.markdown.rules import (
    add_warning,
    create_text_block,
    get_line_index,
    wrap_tokens,
)

_MAX_STATS_PER_ROW = 6


def _create_stat_table(stats: tuple[tuple[str, str], ...], source: Token) -> list[Token]:
    rows: list[Token] = []
    for tag, texts in zip(("th", "td"), zip(*stats, strict=True), strict=True):
        cells = [token for text in texts for token in create_text_block(tag, text, source)]
        rows += wrap_tokens("tr", cells, source)
    return wrap_tokens("table", rows, source, "stats")


def _create_stat_block(creature: Creature, source: Token) -> list[Token]:
    tokens: list[Token] = []
    if creature.name:
        tokens += create_text_block("p", creature.name, source, "box-title")
    if creature.subtitle:
        tokens += create_text_block("p", creature.subtitle, source, "subtitle")
    if creature.image:
        image = f"![{escape_text(creature.name)}]({quote(creature.image)})"
        tokens += create_text_block("p", image, source)
    stat_count = len(creature.stats)
    row_length = _MAX_STATS_PER_ROW
    if _MAX_STATS_PER_ROW < stat_count <= 8 and creature.stats[5][0] != "CHA":
        row_length = ceil(stat_count / 2)
    for stats in batched(creature.stats, row_length, strict=False):
        tokens += _create_stat_table(stats, source)
    group = ""
    for entry in creature.entries:
        if entry.group and entry.group != group:
            tokens += create_text_block("p", entry.group, source, "label")
        group = entry.group
        name = f"<b>{entry.name}</b> " if entry.name else ""
        tokens += create_text_block("p", name + entry.text, source)
    block = wrap_tokens("div", tokens, source, "statblock creature")
    block[0].meta["creature"] = creature
    return block


def _convert_fence(state: StateCore, fence: Token) -> list[Token]:
    if creature := parse_creature_yaml(fence.content):
        return _create_stat_block(creature, fence)
    message = "this statblock is not a YAML mapping without aliases, so it is printed as code."
    add_warning(state.env, get_line_index(fence), message)
    return [fence]


def convert_stat_blocks(state: StateCore) -> None:
    """Replace each `statblock` fence and each top-level stat line with a stat block."""
    source = state.tokens
    has_front_matter = len(source) > 1 and source[0].info == FRONT_MATTER_FENCE_INFO
    if has_front_matter and source[1].type == "heading_open":
        source[:4] = [*source[1:4], source[0]]  # the note's title comes first
    tokens: list[Token] = []
    for token in source:
        if token.type == "fence" and token.info.split()[:1] == ["statblock"]:
            tokens += _convert_fence(state, token)
            continue
        tokens.append(token)
        is_paragraph = token.type == "paragraph_close" and not token.level
        if is_paragraph and (creature := parse_stat_line(tokens[-2].content)):
            tokens[-3:] = _create_stat_block(creature, tokens[-3])
    state.tokens[:] = tokens
