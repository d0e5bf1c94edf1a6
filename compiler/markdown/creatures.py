"""Recognize creatures in stat lines and in the YAML of Obsidian's Fantasy Statblocks."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

lazy import yaml

from glitchpress.compiler.markdown.private import remove_private_text

_STAT_NAME = r"[A-ZА-Я]{2,4}|hp|[Aa]rmou?r|Броня"
_STAT_VALUE = r"[+-]?\d{1,4}(?: \([^()]{1,20}\))?"
_STAT_PATTERN = re.compile(
    rf"(?:(?P<value>{_STAT_VALUE}) ?(?P<name>{_STAT_NAME})"
    rf"|(?P<leading_name>{_STAT_NAME}):? (?P<trailing_value>{_STAT_VALUE}))"
    r"(?:[,;.]\s+|[,;.]?[ \t]*(?:\n|$))"
)
_NAME_LINE_PATTERN = re.compile(r"(\*\*|__)(?P<name>[^*_\n]{1,80})\1[ \t\\]*\n")
_HEALTH_NAMES = {"HP", "PV", "PF", "PG", "TP", "ОЗ"}
_MIN_STAT_COUNT = 3
_MAX_STAT_LENGTH = 12  # characters in a value that is printed in the row of stats
_ABILITY_NAMES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_SUBTITLE_KEYS = ("size", "type", "subtype", "alignment")
_UNPRINTED_KEYS = {
    "layout", "columns", "columnwidth", "columnheight", "forcecolumns", "dice", "render", "export",
    "bestiary", "statblock", "tags", "aliases", "cssclass", "cssclasses", "publish", "draft",
    "obsidianuimode", "name", "image", "monster", "creature", "extends", *_SUBTITLE_KEYS,
}  # fmt: skip
_LABELS = {"skillsaves": "Skills", "traits": ""}
# YAML would read a wiki link as a nested list, so its brackets are substituted while parsing.
_LINK_OPENING, _LINK_CLOSING = "\ue000", "\ue001"
_MAX_YAML_DEPTH = 20


class CreatureEntry(NamedTuple):
    """Hold one paragraph of a stat block; `text` is inline Markdown."""

    group: str
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Creature:
    """Hold what a stat block prints."""

    name: str = ""
    subtitle: str = ""
    image: str = ""
    stats: tuple[tuple[str, str], ...] = ()
    entries: tuple[CreatureEntry, ...] = ()


def parse_stat_line(text: str) -> Creature | None:
    """Parse a paragraph such as `4 HP, 9 STR, 11 DEX, bite (d6)`, or return None.

    A first line in bold is the creature's name.
    """
    name_line = _NAME_LINE_PATTERN.match(text)
    stats, offset = [], name_line.end() if name_line else 0
    while match := _STAT_PATTERN.match(text, offset):
        name = match["name"] or match["leading_name"]
        stats.append((name, match["value"] or match["trailing_value"]))
        offset = match.end()
    if len(stats) < _MIN_STAT_COUNT or _HEALTH_NAMES.isdisjoint(name.upper() for name, _ in stats):
        return None
    remainder = text[offset:].strip()
    entries = (CreatureEntry("", "", remainder),) if remainder else ()
    return Creature(name_line["name"] if name_line else "", stats=tuple(stats), entries=entries)


def _format_label(key: str) -> str:
    words = key.rstrip("+-~").replace("_", " ")
    if len(words) <= 3:
        return words.upper()
    return _LABELS.get(words, words[0].upper() + words[1:])


def _format_value(value: Any) -> str:
    if isinstance(value, Mapping):
        items = (f"{_format_label(str(key))} {_format_value(item)}" for key, item in value.items())
        return ", ".join(items)
    if isinstance(value, list | tuple):
        return ", ".join(filter(None, map(_format_value, value)))
    text = "" if value is None else remove_private_text(str(value)).strip()
    return text.replace(_LINK_OPENING, "[[").replace(_LINK_CLOSING, "]]")


def _is_trait(item: Any) -> bool:
    return isinstance(item, Mapping) and ("name" in item or "desc" in item)


def _build_entries(label: str, value: Any) -> Iterator[CreatureEntry]:
    if not isinstance(value, list) or not any(map(_is_trait, value)):
        yield CreatureEntry("", label, _format_value(value))
        return
    for item in value:
        fields = dict(item) if _is_trait(item) else {"desc": item}
        name, description = fields.pop("name", ""), fields.pop("desc", "")
        text = f"{_format_value(description)} {_format_value(fields)}".strip()
        yield CreatureEntry(label, _format_value(name), text)


def build_creature(fields: Mapping[str, Any]) -> Creature:
    """Convert the keys of a `statblock` fence or of front matter."""
    stats: list[tuple[str, str]] = []
    abilities: list[tuple[str, str]] = []
    entries: list[CreatureEntry] = []
    for key, value in fields.items():
        label, text = _format_label(str(key)), _format_value(value)
        # `actions-` lists what is removed from an inherited creature.
        if str(key).lower() in _UNPRINTED_KEYS or str(key).endswith("-") or not text:
            continue
        if key == "stats" and isinstance(value, list) and len(value) == len(_ABILITY_NAMES):
            abilities += zip(_ABILITY_NAMES, map(_format_value, value), strict=True)
        elif len(text) <= _MAX_STAT_LENGTH and not isinstance(value, list | Mapping):
            stats.append((label, text))
        else:
            entries += _build_entries(label, value)
    names = [_format_value(fields.get(key)) for key in ("name", "monster", "creature", "extends")]
    name, *base_names = list(dict.fromkeys(filter(None, names))) or [""]
    descriptors = [*(_format_value(fields.get(key)) for key in _SUBTITLE_KEYS), *base_names]
    return Creature(
        name=name,
        subtitle=", ".join(filter(None, descriptors)),
        image=_format_value(fields.get("image")).strip("![]").partition("|")[0],
        stats=(*abilities, *stats),
        entries=tuple(entries),
    )


def _is_bounded(source: str) -> bool:
    """Return whether the YAML `source` is shallow and has no alias, which could expand."""
    depth = 0
    for event in yaml.parse(source, yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_YAML_DEPTH or isinstance(event, yaml.AliasEvent):
            return False
    return True


def parse_creature_yaml(text: str) -> Creature | None:
    """Parse the body of a `statblock` fence, or return None if it is not a YAML mapping."""
    source = re.sub(
        r"!?\[\[([^\[\]\n]+)\]\]", rf"{_LINK_OPENING}\1{_LINK_CLOSING}", remove_private_text(text)
    )
    try:
        fields = yaml.load(source, yaml.BaseLoader) if _is_bounded(source) else None
    except yaml.YAMLError:
        return None
    return build_creature(fields) if isinstance(fields, dict) else None
