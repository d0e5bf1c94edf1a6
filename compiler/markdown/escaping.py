"""Escape text so that the parser reads it as text."""

import re

_METACHARACTER_PATTERN = re.compile(r"[\\`*_\[\]<>&#|~${}^]|%(?=%)|(?<=%)%|=(?==)|(?<==)=|:(?=:)")


def escape_text(text: str) -> str:
    """Escape the inline metacharacters in `text`, keeping its whitespace."""
    return _METACHARACTER_PATTERN.sub(r"\\\g<0>", text)
