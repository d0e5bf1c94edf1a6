"""Suggest the known name that a misspelled one refers to."""

from collections.abc import Iterable, Iterator, Mapping, Set
lazy from difflib import get_close_matches

_MAX_FUZZY_CANDIDATES = 200  # above this count, only names at edit distance 1 are considered
_MAX_LISTED_CHOICES = 16


def _generate_single_edits(text: str) -> Iterator[str]:
    """Yield every string at one deletion, transposition, insertion or substitution from `text`."""
    for index in range(len(text) + 1):
        prefix, suffix = text[:index], text[index:]
        yield prefix + suffix[1:]
        yield prefix + suffix[1:2] + suffix[:1] + suffix[2:]
        for character in "abcdefghijklmnopqrstuvwxyz0123456789-":
            yield prefix + character + suffix
            yield prefix + character + suffix[1:]


def find_closest_name(query: str, candidates: Iterable[str]) -> str | None:
    """Return the candidate that `query` most likely misspells, or None."""
    query = query.casefold()[:100]
    names = candidates if isinstance(candidates, Mapping | Set) else set(candidates)
    if len(names) > _MAX_FUZZY_CANDIDATES:
        return next((edit for edit in _generate_single_edits(query) if edit in names), None)
    names_by_key = {name.casefold()[:200]: name for name in sorted(names)}
    word_matches = [key for key in names_by_key if query in key.split("-")]
    matches = get_close_matches(query, names_by_key, n=1) or word_matches
    return names_by_key[matches[0]] if matches else None


def format_suggestion(query: str, candidates: Iterable[str]) -> str:
    """Return a sentence to append to a message: the closest candidate, or a short list of all."""
    names = candidates if isinstance(candidates, Mapping | Set) else set(candidates)
    if closest_name := find_closest_name(query, names):
        return f" Did you mean '{closest_name}'?"
    if 0 < len(names) <= _MAX_LISTED_CHOICES:
        return f" Choose from: {', '.join(sorted(names))}."
    return ""
