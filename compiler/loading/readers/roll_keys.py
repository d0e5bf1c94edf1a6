"""Parse the roll keys of table rows (`1-3`) and the dice in table headings (`Loot (d6)`)."""

import re
from collections.abc import Collection
from functools import lru_cache
from unicodedata import normalize

from glitchpress.generators.dice import DiceMatch, find_dice
from glitchpress.schemas.text import slugify

_NUMBER = r"[-+]?[0-9]{1,7}"
_RANGE_WORDS = "to|bis|à|al?|até|do|till?|tot|до"
_ROLL_KEY_PATTERN = re.compile(
    rf"(?P<low>{_NUMBER})\.?(?: ?(?:[-–—‐~〜]|--|\.\.|{_RANGE_WORDS}) ?(?P<high>{_NUMBER}))?%?"
    rf"|(?:≥|>=) ?(?P<at_least>{_NUMBER})"
    rf"|(?P<or_more>{_NUMBER}) ?(?:\+|(?:or|and) (?:more|higher|above|up))"
    rf"|(?:≤|<=) ?(?P<at_most>{_NUMBER})"
    rf"|(?P<or_less>{_NUMBER}) ?(?:[-–]|or (?:less|lower|below|under))"
)
# The comma of 1,000 separates nothing.
_LIST_SEPARATOR_PATTERN = re.compile(r",(?![0-9]{3}) ?|(?:,? or|,? and| &) (?=[0-9])| ?[/;、] ?")
_NOTE_MARK_PATTERN = re.compile(r"(?: ?(?:[*†‡§¹²³⁴-⁹]|\[\^?\w{1,10}\]))+$")
_WORD_PATTERN = re.compile("[A-Za-z]")  # no key starts with a letter, and most cells do
_MONTH = r"[^\W\d]{3,4}\.?"
_DATE_PATTERN = re.compile(
    r"(?:[0-9]{1,2}[/.-][0-9]{1,2}[/.-](?:19|20)?[0-9]{2}|[0-9]{4}[/.-][0-9]{1,2}[/.-][0-9]{1,2})"
    rf"(?:[ T]0?0:00(?::00)?)?|[0-9]{{1,2}}(?:-|\. ?){_MONTH}|{_MONTH}-[0-9]{{1,2}}"
)
# A dash also precedes a title, as in `d6 - Weather` and `W6-Tabelle`, so it needs a stat's name.
_SUBTRACTION = (
    r" ?− ?|-(?=[A-Z]{2,4}\b)| ?[-–] ?(?=(?i:str|dex|con|int|wis|cha|wil|hd|level|depth"
    r"|\w{1,20} (?:mod|modifier|bonus|penalty)) ?(?:$|[^\w ]))"
)
MODIFIER_OPERATOR = rf"(?: ?[+±] ?|(?P<minus>{_SUBTRACTION}))"
_MODIFIER_PATTERN = re.compile(rf"{MODIFIER_OPERATOR}(?P<name>[^\W\d][\w' ]{{0,30}})")
_OPENING_PATTERN = re.compile(r"[(（\[] ?(?:[Rr]oll )?$")
_CLOSING_PATTERN = re.compile(rf"(?:{MODIFIER_OPERATOR}[^\W\d][\w ]{{0,30}})? ?[)）\]]")
_SEPARATORS = " :,–—-"
_ROLL_WORDS = {
    "", "roll", "rolls", "rolled", "die", "dice", "result", "total", "no", "number", "range",
    "tiro", "dado", "tirada", "jet", "dé", "wurf", "бросок", "rzut", "hod", "d",
}  # fmt: skip
_MAX_KEY_LENGTH = 40
_MAX_HEADING_LENGTH = 200


def _match_roll_keys(text: str) -> list[re.Match[str]]:
    """Return a match for each part of a key such as `1, 3-4*`, or none if any part is invalid."""
    if len(text) > _MAX_KEY_LENGTH or _WORD_PATTERN.match(text) or is_date(text):
        return []
    normalized = normalize("NFKC", _NOTE_MARK_PATTERN.sub("", text)).replace("−", "-").lower()
    parts = _LIST_SEPARATOR_PATTERN.split(" ".join(normalized.split()))
    matches = [match for part in parts if (match := _ROLL_KEY_PATTERN.fullmatch(part))]
    return matches if len(matches) == len(parts) else []


def is_date(text: str) -> bool:
    """Return whether `text` is a date, such as the `1/2/2026` that a spreadsheet makes of 1-2."""
    return bool(_DATE_PATTERN.fullmatch(text))


def is_roll_key(text: str) -> bool:
    """Return whether `text` is a number, a range of rolls, or a list of them."""
    return bool(_match_roll_keys(text))


def is_open_ended(text: str) -> bool:
    """Return whether `text` has a range with one bound, such as `10+`."""
    return any(not match["low"] for match in _match_roll_keys(text))


def _parse_range(match: re.Match[str], minimum: int, maximum: int | None) -> list[tuple[int, int]]:
    def parse_number(digits: str) -> int:
        # 0 on a d10 and 00 on a d100 denote the maximum.
        is_maximum = digits.strip("0") == "" and f"1{digits}" == str(maximum or 100)
        return int(f"1{digits}" if is_maximum and minimum > 0 else digits)

    if lower_bound := match["at_least"] or match["or_more"]:
        low = parse_number(lower_bound)
        return [(low, max(maximum or low, low))]
    if upper_bound := match["at_most"] or match["or_less"]:
        high = parse_number(upper_bound)
        return [(min(minimum, high), high)]
    low, high = parse_number(match["low"]), parse_number(match["high"] or match["low"])
    if match["high"] and minimum == 1 and maximum in (10, 100) and int(match["low"]) == 0 < high:
        return [(maximum, maximum), (1, high)]  # on a d10, 0-3 means 10 and 1-3
    return [(low, high)] if low <= high else []


def parse_roll_ranges(text: str, minimum: int, maximum: int | None) -> list[tuple[int, int]]:
    """Parse `3`, `99–00`, `10+` or `1, 3-4` for a die's bounds. Return none if it is invalid."""
    parts = [_parse_range(match, minimum, maximum) for match in _match_roll_keys(text)]
    return [roll_range for ranges in parts for roll_range in ranges] if all(parts) else []


@lru_cache(maxsize=1024)  # each layout that is tried examines the same headings
def find_die(text: str) -> str:
    """Return `d20` for `Roll (1D20)`, or "" unless `text` contains exactly one expression."""
    _, matches = _find_heading_dice(text)
    return str(matches[0].dice) if len(matches) == 1 else ""


def find_modifier_name(text: str) -> str:
    """Return `level` for `1d6 + level`, `−STR` for `2d6-STR`, or "" for no named modifier."""
    normalized, matches = _find_heading_dice(text)
    modifier = _MODIFIER_PATTERN.match(normalized, matches[0].end) if len(matches) == 1 else None
    if not modifier:
        return ""
    return ("−" if modifier["minus"] else "") + modifier["name"].strip()


def _find_heading_dice(text: str) -> tuple[str, list[DiceMatch]]:
    """Return `text` normalized, and the dice in it."""
    normalized = normalize("NFKC", text[:_MAX_HEADING_LENGTH])
    if " " in normalized:  # the exclamation mark of "Roll d6!" ends a sentence
        normalized = normalized.removesuffix("!")
    return normalized, list(find_dice(normalized))


def strip_die(text: str) -> str:
    """Remove a bracketed, leading or trailing die: `Spellbooks (d100)` becomes `Spellbooks`."""
    stripped = text[:_MAX_HEADING_LENGTH]
    for match in reversed(list(find_dice(stripped))):
        before, after = stripped[: match.start], stripped[match.end :]
        opening, closing = _OPENING_PATTERN.search(before), _CLOSING_PATTERN.match(after)
        if opening and closing:
            stripped = f"{before[: opening.start()]} {after[closing.end() :]}"
        elif not before and after.startswith((" ", ":")):
            stripped = after.lstrip(" :")
        elif not after and before.endswith(tuple(_SEPARATORS)):
            stripped = before.rstrip(_SEPARATORS)
    return " ".join(stripped.split()) or text


def format_flat_die(sides: int) -> str:
    """Return dice that roll 1 to `sides` with even odds, which `d66` does not."""
    return "(d132+1)/2" if sides == 66 else f"d{sides}"


def infer_die(ranges: Collection[tuple[int, int]]) -> str:
    """Return the usual dice whose totals span exactly `ranges`, such as 2d6 for 2-12, or ""."""
    lowest, highest = min(low for low, _ in ranges), max(high for _, high in ranges)
    if (lowest, highest) == (11, 66):
        return "d66"
    if lowest == 1:
        return format_flat_die(highest) if highest > 1 else ""
    has_usual_sides = 2 <= lowest <= 5 and highest / lowest in (3, 4, 6, 8, 10, 12, 20)
    return f"{lowest}d{highest // lowest}" if has_usual_sides else ""


def is_roll_heading(text: str) -> bool:
    """Return whether the column heading `text` denotes rolls, not levels or other numbers."""
    return all(word in _ROLL_WORDS for word in slugify(text).split("-"))
