"""Locate a character that no font has in the source files."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from unicodedata import name

from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation


def _find_first_occurrence(character: str, files: Iterable[Path]) -> SourceLocation | None:
    for file in files:
        with suppress(ContentError):  # `files` includes images and fonts
            for line_number, line in enumerate(SourceReader().read_text(file).split("\n"), 1):
                for variant in (character, character.lower()):  # headings may be uppercased
                    if variant in line:
                        return SourceLocation(str(file), line_number, line.index(variant) + 1)
    return None


def diagnose_missing_glyph(character: str, files: Iterable[Path]) -> Diagnostic:
    """Return an error located at the first occurrence of `character` in `files`."""
    description = f"U+{ord(character):04X} {name(character, '')}".strip()
    message = (
        f"no font has '{character}' ({description}). Give a TrueType font that has it with "
        "--font FILE, or as theme.fonts.fallback in pack.yaml."
    )
    return Diagnostic(_find_first_occurrence(character, files), message)
