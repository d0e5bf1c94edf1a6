"""Discover the packs and themes that ship with glitchpress."""

from functools import cache
from pathlib import Path

from glitchpress import content

HAVEN = "glitch-haven-plus"
SEQUENCE = "glitch-sequence"
SEQUENCE_PLUS = "glitch-sequence-plus"
DEFAULT_THEME = "neutral"

CONTENT_DIRECTORY = Path(content.__file__).resolve().parent
THEMES_DIRECTORY = CONTENT_DIRECTORY / "themes"


@cache
def find_bundled_packs() -> dict[str, Path]:
    """Map each bundled pack's id to its directory."""
    manifests = sorted(CONTENT_DIRECTORY.glob("*/pack.yaml"))
    return {manifest.parent.name: manifest.parent for manifest in manifests}


def list_theme_names() -> tuple[str, ...]:
    """Return the names of the theme directories, with the default first. No file is parsed."""
    names = (path.parent.name for path in THEMES_DIRECTORY.glob("*/theme.yaml"))
    return tuple(sorted(names, key=lambda name: (name != DEFAULT_THEME, name)))
