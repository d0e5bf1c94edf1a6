"""Parse and fill the placeholders of a generator: `{field}`, `{row.column}`, `{field:lower}`."""

import re
from collections.abc import Callable, Mapping

from glitchpress.generators.templates.values import Value, find_key, find_part
from glitchpress.schemas.library import Library, Record

type Scope = Mapping[str, Value]

PLACEHOLDER_PATTERN = re.compile(
    r"(?<!\\)\{(?P<path>\w[\w.#-]{0,200})(?P<filters>(?::[\w+]{1,20}){0,5})\}"
)
# A roll, an inline choice whose options may hold placeholders, or a placeholder.
TOKEN_PATTERN = re.compile(
    r"(?<!\\)\[\[(?P<roll>[^\[\]]{1,300})\]\]"
    r"|(?<!\\)\{(?P<options>(?:[^{}|]|\{[^{}|]*\})*+(?:\|(?:[^{}|]|\{[^{}|]*\})*+)+)\}"
    rf"|{PLACEHOLDER_PATTERN.pattern}"
)

_ARTICLE_PATTERN = re.compile(r"[*_]*(?:an?|the) ", re.IGNORECASE)
_VOWEL_SOUND_PATTERN = re.compile(
    r"[*_]*(?:(?!uni[^nm]|us[aeu]|ut[ei]|eu|ewe|one\b|once)[aeiou8]|hour|hon[eo]|heir|1[18]\b)",
    re.IGNORECASE,
)
_WORD_START_PATTERN = re.compile(r"(?<![^\s*_(-])[^\W\d_]")


def _add_article(text: str) -> str:
    if _ARTICLE_PATTERN.match(text):
        return text
    return f"{'an' if _VOWEL_SOUND_PATTERN.match(text) else 'a'} {text}"


def _pluralize(text: str) -> str:
    noun, separator, complement = text.partition(" of ")
    if re.search(r"[^aeiou]y$", noun):
        noun = f"{noun[:-1]}ies"
    elif re.search(r"(?:[eo]lf|alf|arf|[lo][eo]?af|ief|[nw]ife)$", noun):
        noun = f"{noun.removesuffix('e')[:-1]}ves"
    else:
        noun += "es" if noun.endswith(("s", "x", "z", "ch", "sh")) else "s"
    return noun + separator + complement


def _capitalize_words(text: str, count: int = 0) -> str:
    return _WORD_START_PATTERN.sub(lambda letter: letter[0].upper(), text, count=count)


def _join_with_and(value: Value) -> str:
    *others, last = [item.text for item in value.list_items()] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def _format_plural(value: Value) -> str:
    plural = value.origin.get("plural") if isinstance(value.origin, Record) else None
    return str(plural or _pluralize(value.text))


FILTERS: Mapping[str, Callable[[Value], str]] = {
    "+": lambda value: f"+{value.text}" if value.text.isdecimal() else value.text,
    "a": lambda value: _add_article(value.text),
    "and": _join_with_and,
    "capitalize": lambda value: _capitalize_words(value.text, count=1),
    "count": lambda value: str(len(value.list_items())),
    "lower": lambda value: value.text.lower(),
    "plural": _format_plural,
    "title": lambda value: _capitalize_words(value.text),
    "upper": lambda value: value.text.upper(),
}


def split_path(path: str) -> tuple[str, ...]:
    """Split `rooms.2.name` at its dots. `rooms#3`, the item printed as 3, equals `rooms.2`."""
    indexed_path = re.sub(r"#(\d{1,9})", lambda number: f".{int(number[1]) - 1}", path)
    return tuple(indexed_path.split("."))


def find_value(library: Library, scope: Scope, path: str) -> Value:
    """Return the value at `path`, which is empty if a part is absent."""
    name, *steps = split_path(path)
    key = name if name in scope else find_key(scope, name)
    value = None if key is None else scope[key]
    for step in steps:
        value = value and find_part(library, value, step)
    return value or Value()


def resolve_placeholder(library: Library, scope: Scope, match: re.Match[str]) -> Value:
    """Return the value of the placeholder `match`, with its filters applied."""
    value = find_value(library, scope, match["path"])
    for name in match["filters"].split(":")[1:]:
        if value.text or name == "count":
            value = Value(FILTERS[name](value))
    return value


def create_item_scope(scope: Scope, item: Value, index: int) -> dict[str, Value]:
    """Return `scope` with `{item}` and its 1-based `{number}`."""
    return {**scope, "item": item, "number": Value(str(index + 1))}
