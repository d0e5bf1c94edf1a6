"""Sort index terms in the alphabetical order of a language, with numbers by value."""

import re
from functools import cache
from unicodedata import combining, normalize

# The letters that a language sorts separately. Each chain starts with the letter that they follow.
_NORDIC = "z<æ<ø<å"
_SOUTH_SLAVIC = "c<č<ć d<dž<đ l<lj n<nj s<š z<ž"
_TAILORINGS = {
    "cs": "c<č h<ch r<ř s<š z<ž",
    "da": _NORDIC,
    "es": "n<ñ",
    "et": "s<š<z<ž w<õ<ä<ö<ü",
    "fi": "z<å<ä<ö",
    "hr": _SOUTH_SLAVIC,
    "hu": "c<cs g<gy l<ly n<ny o<ö s<sz t<ty u<ü z<zs",
    "is": "a<á d<ð e<é i<í o<ó u<ú y<ý z<þ<æ<ö",
    "lt": "c<č i<y s<š z<ž",
    "lv": "c<č g<ģ k<ķ l<ļ n<ņ s<š z<ž",
    "nb": _NORDIC,
    "nn": _NORDIC,
    "no": _NORDIC,
    "pl": "a<ą c<ć e<ę l<ł n<ń o<ó s<ś z<ź<ż",
    "ro": "a<ă<â i<î s<ș t<ț",
    "sk": "a<ä c<č h<ch o<ô s<š z<ž",
    "sl": "c<č<ć d<đ s<š z<ž",
    "sv": "z<å<ä<ö",
    "tr": "c<ç g<ğ h<ı o<ö s<ş u<ü",
    "vi": "a<ă<â d<đ e<ê o<ô<ơ u<ư",
}
_CYRILLIC_TAILORING = "г<ґ д<ђ е<є и<і<ї<й<ј л<љ н<њ т<ћ у<ў ч<џ"
# Letters that Unicode does not decompose, and katakana, which sort as hiragana.
_EQUIVALENTS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
    | {chr(code): chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)}
)
_SPACE, _NUMBER, _LETTER = range(3)

type _Weight = tuple[int, int, int]  # a class above; a code point or value; the rank after it


@cache
def _load_tailoring(language: str) -> tuple[dict[str, _Weight], re.Pattern[str]]:
    weights: dict[str, _Weight] = {}
    for chain in f"{_TAILORINGS.get(language, '')} {_CYRILLIC_TAILORING}".split():
        base, *letters = chain.split("<")
        weights |= {letter: (_LETTER, ord(base), rank) for rank, letter in enumerate(letters, 1)}
    digraphs = [letter for letter in weights if len(letter) > 1]
    return weights, re.compile("|".join((*digraphs, r"\d{1,18}", ".")))


def _list_weights(term: str, language: str) -> list[tuple[_Weight, str]]:
    """Return the weight and letter of each unit of `term`, ignoring case and punctuation."""
    language = language.partition("-")[0].lower()
    weights, unit_pattern = _load_tailoring(language)
    if language == "tr":
        term = term.replace("I", "ı").replace("İ", "i")
    units: list[tuple[_Weight, str]] = []
    for unit in unit_pattern.findall(normalize("NFKC", term).casefold()):
        if unit in weights:
            units.append((weights[unit], unit))
        elif unit.isdecimal():
            units.append(((_NUMBER, int(unit), 0), "#"))
        elif unit.isspace():
            units.append(((_SPACE, 0, 0), ""))
        else:
            letters = normalize("NFKD", unit).translate(_EQUIVALENTS)
            for letter in letters:
                if letter.isalnum() and not combining(letter):
                    initial = "İ" if (language, letter) == ("tr", "i") else letter
                    units.append(((_LETTER, ord(letter), 0), initial))
    return units


def compute_sort_key(term: str, language: str) -> tuple[list[_Weight], str]:
    """Return a key that sorts terms word by word for the BCP 47 tag `language`."""
    return [weight for weight, _ in _list_weights(term, language)], term


def get_initial(term: str, language: str) -> str:
    """Return the letter that `term` is indexed under, or "#" for a number or symbol."""
    letters = (letter for _, letter in _list_weights(term, language) if letter)
    return next(letters, "#").capitalize()
