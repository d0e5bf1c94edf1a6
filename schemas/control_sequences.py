"""Remove the characters that would control a terminal."""

import re

_CONTROL_PATTERN = (
    r"(?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]"  # CSI, as in colors
    r"|(?:\x1b[\]PX^_]|\x9d)[^\x07\x1b\x9c\x9d\n]*+(?:\x07|\x1b\\|\x9c)"  # OSC and other strings
    r"|\x1b[(-+][0-~]|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufeff\ufffe\uffff]"
)


def remove_control_sequences(text: str) -> str:
    """Return `text` without the characters and escape sequences that would control a terminal."""
    return text if text.isprintable() else re.sub(_CONTROL_PATTERN, "", text)
