"""Stem the site's vocabulary at build time, so that the search script needs no stemmer."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

import snowballstemmer

_ALGORITHMS = {
    "ar": "arabic", "ca": "catalan", "cs": "czech", "da": "danish", "de": "german", "el": "greek",
    "en": "english", "es": "spanish", "fi": "finnish", "fr": "french", "hu": "hungarian",
    "it": "italian", "nb": "norwegian", "nl": "dutch", "no": "norwegian", "pl": "polish",
    "pt": "portuguese", "ro": "romanian", "ru": "russian", "sv": "swedish", "tr": "turkish",
    "uk": "ukrainian",
}  # fmt: skip
# British spellings to American ones. Python and JavaScript both run these patterns.
_ENGLISH_SPELLINGS = (
    ("(?<=...)our", "or"),
    ("(?<=...)is(?=(e[drs]?|ing|ations?)$)", "iz"),
    ("(?<=..[bt])re(?=s?$)", "er"),
    ("(?<=..[cf])enc(?=es?$)", "ens"),
    ("^grey", "gray"),
    ("^cannot$", "cant"),
)
# A short text may lack these inflections, and a query may still use them.
_ENGLISH_SAMPLE = "rolls rolled rolling boxes enemy enemies carried move moves quickly"
_WORD_PATTERN = re.compile(r"[^\W_]+")
_APOSTROPHE_PATTERN = re.compile("['’‘ʼ`´]")
_MAX_SUFFIX_RULES = 80
_MAX_WORD_LENGTH = 40


def _remove_marks(word: str) -> str:
    characters = unicodedata.normalize("NFKD", word)
    return "".join(item for item in characters if not unicodedata.category(item).startswith("M"))


def _count_common_characters(first: str, second: str) -> int:
    """Return the length of the longest common prefix."""
    matches = map(str.__eq__, first, second, strict=False)
    return len(list(takewhile(bool, matches)))


def export_vocabulary(texts: Iterable[str], language: str) -> dict[str, Any]:
    """Return each word's stem, and rules for the words that a query has but `texts` lacks."""
    algorithm = _ALGORITHMS.get(language.partition("-")[0].lower())
    if not algorithm:
        return {"stems": [], "suffixes": [], "spellings": []}
    is_english = algorithm == "english"
    spellings = _ENGLISH_SPELLINGS if is_english else ()
    text = " ".join([*texts, _ENGLISH_SAMPLE if is_english else ""]).lower()
    stemmer = snowballstemmer.stemmer(algorithm)
    stems, suffix_counts = {}, Counter[tuple[str, str]]()
    for word in sorted(set(_WORD_PATTERN.findall(_APOSTROPHE_PATTERN.sub("", text)))):
        spelling = word[:_MAX_WORD_LENGTH]
        for pattern, replacement in spellings:
            spelling = re.sub(pattern, replacement, spelling)
        spelling, stem = _remove_marks(spelling), _remove_marks(stemmer.stemWord(spelling))
        if stem != _remove_marks(word):
            stems[_remove_marks(word)] = stem
        if stem != spelling:
            length = _count_common_characters(spelling, stem)
            suffix_counts[spelling[length:], stem[length:]] += 1
    suffixes = [rule for rule, _ in suffix_counts.most_common(_MAX_SUFFIX_RULES)]
    return {"stems": list(stems.items()), "suffixes": suffixes, "spellings": spellings}
