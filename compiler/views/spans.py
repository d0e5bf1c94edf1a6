"""Parse a record's text into styled spans."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

lazy from markdown_it.token import Token

from glitchpress.generators.dice import DICE_WORD
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.markdown.parser import parse_inline


class Span(NamedTuple):
    """Hold a run of text in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    mono: bool = False
    decorations: tuple[str, ...] = ()  # HTML tags: s, sup or sub


type Spans = tuple[Span, ...]

# Importing the parser takes longer than printing a mission, so it is skipped for text whose only
# markup is whole words in one pair of delimiters. A property test compares the two results.
_DELIMITED_WORDS_PATTERN = re.compile(
    r"(?=[*`])(?<![^\s(“‘])(?P<delimiter>\*{1,3}|`)(?P<text>[^\s*`](?:[^*`\n]*[^\s*`])?)(?P=delimiter)"
    r"(?![^\s.,;:!?)”’†])"
)
_OTHER_MARKUP_PATTERN = re.compile(
    r"[\\{^]|_(?<![^\W_]_)|<[\w/!?]|&#?\w+;|\]\(|\[\[|%%|==|~~|::| \n|\n[ \t]|[\r\0]"
)
_STYLE_BY_TAG = {
    "strong": "bold", "b": "bold", "mark": "bold", "em": "italic", "i": "italic", "u": "italic",
    "code": "mono", "kbd": "mono", "s": "s", "del": "s", "strike": "s", "sup": "sup", "sub": "sub",
}  # fmt: skip
_DECORATIONS = ("s", "sup", "sub")
_MARKERS_BY_TAG = {"rt": ("(", ")")}  # a ruby's reading follows its base
_LINE_TAGS = {"p", "div", "li", "tr"}
# Dice expressions (2d6+1) and checks (STR DR 12).
DICE_NOTATION_PATTERN = re.compile(
    rf"(?<![\w.])(?:{DICE_WORD}|(?:[A-Z]{{3}}(?: or [A-Z]{{3}})? )?DR \d+)(?!\w)"
)


def compile_library_keywords(library: Library) -> re.Pattern[str] | None:
    """Compile a pattern for the names of the records whose kind sets `layout.keyword`."""
    kind_ids = [kind.id for kind in library.kinds.values() if kind.layout.get("keyword")]
    names = (record.name for kind_id in kind_ids for record in library.records(kind_id))
    return compile_keyword_pattern(names)


def compile_keyword_pattern(keywords: Iterable[str]) -> re.Pattern[str] | None:
    """Compile a pattern that matches any of `keywords`, or return None if there are none."""
    alternatives = sorted(set(keywords), reverse=True)
    if not alternatives:
        return None
    # A keyword before a capitalized word is part of a name, as in Glitched Fang Blade.
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, alternatives))})(?!\w| [A-Z][a-z])")


def _parse_delimited_words(text: str) -> list[Span] | None:
    """Return the spans of `text`, or None if it may have markup that needs the parser."""
    if _OTHER_MARKUP_PATTERN.search(text):
        return None
    if "*" not in text and "`" not in text:
        return [Span(text)]
    spans, offset = [], 0
    for match in _DELIMITED_WORDS_PATTERN.finditer(text):
        asterisk_count = match["delimiter"].count("*")
        is_bold, is_italic = asterisk_count > 1, asterisk_count % 2 == 1
        spans.append(Span(text[offset : match.start()]))
        spans.append(Span(match["text"], is_bold, is_italic, mono=not asterisk_count))
        offset = match.end()
    spans.append(Span(text[offset:]))
    return None if any("*" in span.text or "`" in span.text for span in spans) else spans


def _get_tag_and_nesting(token: Token) -> tuple[str, int]:
    if token.type == "html_inline" and (tag := token.meta.get("tag")):
        return tag.name, -1 if tag.is_end else 1
    return token.tag, token.nesting


def _convert_tokens(tokens: Iterable[Token]) -> Iterator[Span]:
    depths = Counter[str]()
    for token in tokens:
        tag, nesting = _get_tag_and_nesting(token)
        depths[_STYLE_BY_TAG.get(tag, "")] += nesting
        if tag == "br" or (tag in _LINE_TAGS and nesting < 0):
            text = "\n"
        elif nesting:
            text = _MARKERS_BY_TAG.get(tag, ("", ""))[nesting < 0]
        else:
            text = token.content
        is_mono = depths["mono"] > 0 or token.type == "code_inline"
        decorations = tuple(name for name in _DECORATIONS if depths[name] > 0)
        yield Span(text, depths["bold"] > 0, depths["italic"] > 0, is_mono, decorations)


def parse_markup(text: str) -> list[Span]:
    """Parse the inline Markdown in `text` with the parser, joining runs of one style."""
    spans = (span for span in _convert_tokens(parse_inline(text).children or ()) if span.text)
    runs = groupby(spans, lambda span: span._replace(text=""))
    return [style._replace(text=to_plain_text(run)) for style, run in runs]


def _highlight_matches(
    spans: Iterable[Span], pattern: re.Pattern[str], *, mono: bool
) -> Iterator[Span]:
    for span in spans:
        if span.mono or span.decorations:
            yield span
            continue
        offset = 0
        for match in pattern.finditer(span.text):
            yield Span(span.text[offset : match.start()], span.bold, span.italic)
            yield Span(match[0], bold=True, italic=span.italic and not mono, mono=mono)
            offset = match.end()
        yield Span(span.text[offset:], span.bold, span.italic) if offset else span


def parse_styles(text: str) -> Spans:
    """Parse the markup in `text`, and highlight nothing."""
    return tuple(span for span in _parse_delimited_words(text) or parse_markup(text) if span.text)


@lru_cache(maxsize=4096)  # missions and cards repeat their rules and labels
def parse_spans(text: str, keyword_pattern: re.Pattern[str] | None = None) -> Spans:
    """Parse the markup in `text`, and make dice notation and keywords bold."""
    spans = _highlight_matches(parse_styles(text.strip()), DICE_NOTATION_PATTERN, mono=True)
    if keyword_pattern:
        spans = _highlight_matches(spans, keyword_pattern, mono=False)
    return tuple(span for span in spans if span.text)


def italicize_spans(spans: Iterable[Span]) -> Spans:
    """Return `spans` in italics."""
    return tuple(span._replace(italic=True) for span in spans)


def to_plain_text(spans: Iterable[Span]) -> str:
    """Concatenate the text of `spans`."""
    return "".join(span.text for span in spans)
