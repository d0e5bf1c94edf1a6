"""Classify text by script: whether it needs shaping, its direction and its line breaks."""

import re
from functools import cache
from itertools import pairwise
from unicodedata import bidirectional, east_asian_width

lazy import budoux

from glitchpress.compiler.views.emoji import split_graphemes

type _Ranges = tuple[tuple[int, int], ...]  # of code points, inclusive

# These are not regular expressions, because compiling such large classes slows down start-up.
_RIGHT_TO_LEFT_RANGES = (
    (0x0590, 0x08FF), (0xFB1D, 0xFDFF), (0xFE70, 0xFEFC), (0x10800, 0x10FFF), (0x1E800, 0x1EFFF),
)  # fmt: skip
# Combining marks, then the scripts whose letters join, reorder or stack.
_SHAPED_RANGES = (
    (0x0300, 0x036F), (0x0900, 0x109F), (0x1100, 0x11FF), (0x1780, 0x1CFF), (0xA800, 0xABFF),
    (0x11000, 0x11FFF), *_RIGHT_TO_LEFT_RANGES,
)  # fmt: skip
# Thai, Chinese and Japanese. Korean has spaces between words.
_UNSPACED_RANGES = (
    (0x0E00, 0x0E7F), (0x2E80, 0x9FFF), (0xF900, 0xFAFF), (0xFF00, 0xFFEF), (0x20000, 0x3FFFF),
)  # fmt: skip
_NON_LATIN_PATTERN = re.compile("[^\\x00-\\u02ff\\u2000-\\u206f]")
_THAI_PATTERN = re.compile("[\u0e00-\u0e7f]+")
_NO_BREAK_BEFORE = frozenset(
    "、。，．：；！？）］｝〉》」』】〕〗・ー々〜…’”ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ!),.:;?]}%†"
)
_NO_BREAK_AFTER = frozenset("（［｛〈《「『【〔〖‘“([{")


def _has_character_in(text: str, ranges: _Ranges) -> bool:
    code_points = map(ord, _NON_LATIN_PATTERN.findall(text))
    return any(first <= code_point <= last for code_point in code_points for first, last in ranges)


def needs_shaping(text: str) -> bool:
    """Return whether `text` has a character whose glyph or position depends on its neighbors."""
    return not text.isascii() and _has_character_in(text, _SHAPED_RANGES)


def has_right_to_left(text: str) -> bool:
    """Return whether `text` has a character of a right-to-left script."""
    return not text.isascii() and _has_character_in(text, _RIGHT_TO_LEFT_RANGES)


def is_right_to_left(text: str) -> bool:
    """Return whether `text` starts with a right-to-left letter, or most of its letters are."""
    types = [bidirectional(character) for character in text if character.isalpha()]
    return bool(types) and (types[0] != "L" or types.count("L") < len(types) / 2)


def has_unspaced_script(text: str) -> bool:
    """Return whether `text` has a script that is written without spaces between words."""
    return not text.isascii() and _has_character_in(text, _UNSPACED_RANGES)


@cache
def _load_thai_parser() -> budoux.Parser:
    return budoux.load_default_thai_parser()


def find_unspaced_breaks(text: str) -> set[int]:
    """Return the offsets at which a line may break between Thai words or beside an ideograph."""
    thai_breaks = set()
    for match in _THAI_PATTERN.finditer(text):
        offset = match.start()
        for word in _load_thai_parser().parse(match[0])[:-1]:
            offset += len(word)
            thai_breaks.add(offset)
    breaks, offset = set(), 0
    for before, after in pairwise(split_graphemes(text)):
        offset += len(before)
        is_prohibited = before in _NO_BREAK_AFTER or after in _NO_BREAK_BEFORE or after == " "
        if offset in thai_breaks or (not is_prohibited and (_is_wide(before) or _is_wide(after))):
            breaks.add(offset)
    return breaks


def _is_wide(grapheme: str) -> bool:
    return east_asian_width(grapheme[0]) in ("W", "F") and has_unspaced_script(grapheme)
