"""Decode source text, and remove the characters that would control a terminal."""

import re
from contextlib import suppress
lazy from unicodedata import normalize

lazy import chardet

from glitchpress.schemas.control_sequences import remove_control_sequences

_MIN_BYTES_PER_NUL = 100  # with more NUL bytes, a file is UTF-16, UTF-32 or binary
_NON_ASCII_WORD_PATTERN = re.compile(rb"[A-Za-z\x80-\xff][\x80-\xff]|[\x80-\xff][A-Za-z]")
# What editors and spreadsheets write. A short text would otherwise match an obsolete code page.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{number}" for number in (874, 932, 949, *range(1250, 1259))),
    *("big5", "euc-jp", "gb18030", "iso8859-2", "koi8-r", "mac-roman"),
)


def clean_text(text: str) -> str:
    """Return `text` in NFC, with LF line endings and without control sequences."""
    if text.isascii() and text.isprintable():  # most cells of a spreadsheet
        return text
    text = re.sub(r"\r\n?", "\n", text)
    return normalize("NFC", re.sub(r"[\v\f\x85]", " ", remove_control_sequences(text)))


def decode_text(data: bytes) -> str | None:
    """Return `data` as text in its detected encoding, or None if it is binary."""
    if data.count(0) * _MIN_BYTES_PER_NUL <= len(data):
        with suppress(UnicodeDecodeError):  # valid UTF-8 does not pay for importing chardet
            return data.decode()
        if not _NON_ASCII_WORD_PATTERN.search(data):  # as in `£5`: no word shows the language
            return data.decode("cp1252", "replace")
    encoding = chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)["encoding"]
    text = data.decode(encoding, "replace") if encoding else None
    return None if text is None or "\0" in text else text
