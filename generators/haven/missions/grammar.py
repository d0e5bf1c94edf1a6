"""Format English articles, counts, plurals, capitals and quotation marks."""

import re
from itertools import takewhile

_NUMBER_WORDS = (
    "no", "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
_VOWEL_SOUND_PATTERN = re.compile(
    r"(?!uni|us[aeu]|ut[ei]|eu|one\b)[aeiou]|hour|hon[eo][su]|heir", re.IGNORECASE
)
_SENTENCE_BOUNDARY_PATTERN = re.compile(r"(?:(?<=[.?!])|(?<=[.?!]’))\s+(?=[A-Z‘*])")
_OPEN_QUOTATION_PATTERN = re.compile(r"‘(?:[^‘’]|’\w)*$")
_RULE_PATTERN = re.compile(r"\bDR \d|\b\d*d\d|\b(?:HP|AP|Advantage|Disadvantage)\b|\b[Aa]rea \d")


def split_read_aloud(text: str, max_sentence_count: int | None = None) -> tuple[str, str]:
    """Split `text` into its leading sentences that state no rule, and the remainder."""
    sentences: list[str] = []
    for fragment in _SENTENCE_BOUNDARY_PATTERN.split(text):
        is_inside_quotation = bool(sentences) and _OPEN_QUOTATION_PATTERN.search(sentences[-1])
        if is_inside_quotation:
            sentences[-1] += f" {fragment}"
        else:
            sentences.append(fragment)
    leading = list(takewhile(lambda sentence: not _RULE_PATTERN.search(sentence), sentences))
    leading = leading[:max_sentence_count]
    return " ".join(leading), " ".join(sentences[len(leading) :])


def add_indefinite_article(noun: str) -> str:
    """Prefix `noun` with `a` or `an`."""
    return f"{'an' if _VOWEL_SOUND_PATTERN.match(noun) else 'a'} {noun}"


def format_quantity(count: int, singular: str, plural: str) -> str:
    """Return `a rat` or `three rats`, for a `count` of at most 12."""
    return add_indefinite_article(singular) if count == 1 else f"{_NUMBER_WORDS[count]} {plural}"


def pluralize_noun(noun: str) -> str:
    """Return the regular plural of `noun`."""
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "z", "ch", "sh")) else "s")


def capitalize_first_letter(text: str) -> str:
    """Uppercase the first letter of `text`, skipping leading emphasis markers."""
    return re.sub(r"^(\**)(\w)", lambda match: match[1] + match[2].upper(), text)


def apply_smart_quotes(text: str) -> str:
    """Replace straight quotation marks and apostrophes with typographic ones."""
    # A pattern that starts with a literal is searched for much faster than a lookbehind.
    text = re.sub(r"'(?<![^\s(\[]')", "‘", text).replace("'", "’")
    return re.sub(r'"(?<![^\s(\[‘]")', "“", text).replace('"', "”")
