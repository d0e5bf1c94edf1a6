"""Translate the labels that glitchpress adds to a publication."""

import re
from collections.abc import Mapping

from glitchpress.schemas.library import Library

_LANGUAGE_TAG_PATTERN = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_RTL_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi")
_LABEL_KEYS = ("contents", "index", "credits", "chapter", "page", "notes")
_LABELS = {
    "en": ("Contents", "Index", "Credits", "Chapter", "p.", "Notes"),
    "ar": ("المحتويات", "الفهرس", "المساهمون", "الفصل", "ص", "ملاحظات"),
    "cs": ("Obsah", "Rejstřík", "Autoři", "Kapitola", "s.", "Poznámky"),
    "de": ("Inhalt", "Register", "Impressum", "Kapitel", "S.", "Anmerkungen"),
    "el": ("Περιεχόμενα", "Ευρετήριο", "Συντελεστές", "Κεφάλαιο", "σ.", "Σημειώσεις"),
    "es": ("Índice", "Índice alfabético", "Créditos", "Capítulo", "p.", "Notas"),
    "fr": ("Sommaire", "Index", "Crédits", "Chapitre", "p.", "Notes"),
    "he": ("תוכן העניינים", "מפתח", "קרדיטים", "פרק", "עמ׳", "הערות"),
    "it": ("Indice", "Indice analitico", "Crediti", "Capitolo", "p.", "Note"),
    "ja": ("目次", "索引", "クレジット", "章", "p.", "注"),
    "nl": ("Inhoud", "Register", "Colofon", "Hoofdstuk", "p.", "Noten"),
    "pl": ("Spis treści", "Indeks", "Twórcy", "Rozdział", "s.", "Przypisy"),
    "pt": ("Sumário", "Índice", "Créditos", "Capítulo", "p.", "Notas"),
    "ru": ("Содержание", "Указатель", "Авторы", "Глава", "с.", "Примечания"),
    "sv": ("Innehåll", "Register", "Medverkande", "Kapitel", "s.", "Noter"),
    "uk": ("Зміст", "Покажчик", "Автори", "Розділ", "с.", "Примітки"),
}
# Follows the title of a table that continues from the previous page.
CONTINUED_LABELS = {
    "en": "continued", "ar": "تابع", "cs": "pokračování", "de": "Fortsetzung", "el": "συνέχεια",
    "es": "continuación", "fr": "suite", "he": "המשך", "it": "continua", "ja": "続き",
    "nl": "vervolg", "pl": "ciąg dalszy", "pt": "continuação", "ru": "продолжение",
    "sv": "fortsättning", "uk": "продовження",
}  # fmt: skip


def get_language(library: Library) -> str:
    """Return the `language` setting as a BCP 47 tag, or "en" if it is absent or malformed."""
    language = str(library.get_setting("language", "")).replace("_", "-")
    return language if _LANGUAGE_TAG_PATTERN.fullmatch(language) else "en"


def get_direction(library: Library) -> str:
    """Return "rtl" if the library's language is written right to left, else "ltr"."""
    subtags = get_language(library).lower().split("-")
    is_rtl = subtags[0] in _RTL_LANGUAGES and "latn" not in subtags
    return "rtl" if is_rtl or "arab" in subtags[1:] else "ltr"


def select_translation[T](library: Library, translations: Mapping[str, T]) -> T:
    """Return the entry of `translations` for the library's language, or the English one."""
    primary_subtag = get_language(library).partition("-")[0].lower()
    return translations.get(primary_subtag, translations["en"])


def get_labels(library: Library) -> dict[str, str]:
    """Return the translated labels, overridden by the `words` setting."""
    labels = dict(zip(_LABEL_KEYS, select_translation(library, _LABELS), strict=True))
    return {**labels, **library.get_setting("words", {})}
