"""Recognize a saved mission, which has the suffix of a card list but is not one."""

import re
from pathlib import Path

from glitchpress.compiler.loading.source_reader import SourceReader

_SUFFIXES = (".json", ".yaml", ".yml")
_MISSION_KEYS = ("hook", "objective", "threats", "location")


def is_saved_mission(path: Path) -> bool:
    """Return whether `path` is a JSON or YAML file that has the keys of a mission."""
    if path.suffix.lower() not in _SUFFIXES or not path.is_file():
        return False
    text = SourceReader().read_text(path)
    return all(re.search(rf'"{key}"\s*:|^[ -]*{key}:', text, re.MULTILINE) for key in _MISSION_KEYS)
