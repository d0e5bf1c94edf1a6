"""Convert a document and its front matter to the content of cards."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from markdown_it.token import Token

from glitchpress.compiler.loading.chapter_files import (
    format_path_title,
)
from glitchpress.compiler.loading.readers.located import LocatedDict, strip_locations
from glitchpress.compiler.markdown.creatures import Creature, build_creature
from glitchpress.compiler.markdown.parser import extract_plain_text, parse_markdown
from glitchpress.compiler.markdown.private import remove_private_text
from glitchpress.schemas.library import Chapter
from glitchpress.schemas.text import slugify

# Front matter keys that configure a site generator or an editor, or that are read separately.
_UNPRINTED_KEY_PATTERN = re.compile(
    r"title|picture|quantity|(grand_)?parent|nav_\w+|has_\w+|permalink|redirect_from|slug|id|date"
    r"|created|updated|modified|published|categories|sidebar_\w+|search_exclude|dg-\w+|author|lang"
)


@dataclass
class CardContent:
    """Accumulate what one card prints."""

    name: str = ""
    subtitle: str = ""
    image: str = ""
    stats: dict[str, str] = field(default_factory=dict)
    entries: list[dict[str, str]] = field(default_factory=list)
    has_stat_block: bool = False

    def add_entry(self, name: str, text: str) -> None:
        """Append a paragraph, unless it is empty."""
        if name or text:
            self.entries.append({"name": name, "text": text})

    def add_creature(self, creature: Creature) -> None:
        """Add the name, stats and paragraphs of `creature`."""
        self.name = creature.name or self.name
        self.subtitle = creature.subtitle or self.subtitle
        self.image = creature.image or self.image
        self.stats |= creature.stats
        group = ""
        for entry in creature.entries:
            if entry.group not in ("", group):
                self.add_entry(entry.group, "")
            group = entry.group
            self.add_entry(entry.name, entry.text)


def _format_inline(inline: Token, card: CardContent) -> str:
    """Return the Markdown of `inline`. The card's first image becomes its art."""
    images = [child for child in inline.children or () if child.type == "image"]
    if images:
        card.image = card.image or str(images[0].attrs["src"])
    is_only_image = images and all(
        child.type == "image" or not child.content.strip() for child in inline.children or ()
    )
    return "" if is_only_image else remove_private_text(inline.content).strip()


def _split_cards(tokens: list[Token], card: CardContent) -> list[CardContent]:
    """Add `tokens` to `card`, and start another card at each further stat block."""
    cards = [card]
    cells: list[str] = []
    marker, is_in_stat_block = "", False
    for previous, token in pairwise([Token("start", "", 0), *tokens]):
        if is_in_stat_block:
            is_in_stat_block = token.type != "div_close"
        elif creature := token.meta.get("creature"):
            if card.has_stat_block:
                has_heading = previous.type == "heading_close" and card.entries
                card = CardContent(card.entries.pop()["name"] if has_heading else card.name)
                cards.append(card)
            card.add_creature(creature)
            card.has_stat_block = is_in_stat_block = True
        elif token.type == "list_item_open":
            marker = f"{token.info}{token.markup} " if token.info else "• "
        elif token.type == "tr_close":
            card.add_entry("", " · ".join(filter(None, cells)))
            cells = []
        elif token.type in ("fence", "code_block", "html_block"):
            card.add_entry("", token.content.strip())
        elif token.type != "inline":
            continue
        elif previous.type == "heading_open":
            heading = extract_plain_text(token)
            if card.name and slugify(heading) != slugify(card.name):
                card.add_entry(heading, "")
            card.name = card.name or heading
        elif previous.type in ("th_open", "td_open"):
            cells.append(_format_inline(token, card))
        elif text := _format_inline(token, card):
            card.add_entry("", marker + text)
            marker = ""
    return cards


def extract_cards(chapter: Chapter, front_matter: LocatedDict) -> list[CardContent]:
    """Return a card for each stat block in `chapter`, or one card if it has none."""
    values = strip_locations(front_matter)
    tokens = parse_markdown(chapter.markdown, chapter.file)
    card = CardContent(str(values.get("title") or ""), image=str(values.get("picture") or ""))
    if not values.get("statblock"):  # otherwise the parser has read the creature
        fields = {
            key: value
            for key, value in values.items()
            if not _UNPRINTED_KEY_PATTERN.fullmatch(key.lower())
        }
        card.add_creature(build_creature(fields))
    file_title = format_path_title(Path(chapter.file).stem)
    if not (tokens and tokens[0].type == "heading_open"):
        card.name = card.name or file_title
    return [replace(card, name=card.name or file_title) for card in _split_cards(tokens, card)]
