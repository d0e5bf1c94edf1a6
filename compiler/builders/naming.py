"""Create and interpret the names of output files, sources and seeds."""

from collections.abc import Collection
from dataclasses import fields
from hashlib import blake2b
from pathlib import Path
from typing import Any
lazy from random import SystemRandom

from glitchpress.compiler.loading.bundled import find_bundled_packs
from glitchpress.compiler.loading.source_reader import SPREADSHEET_SUFFIXES
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import slugify

_SYLLABLE_ALPHABETS = ("bdfgkmnprstvz", "aeiou", "bdklmnprsvxz")
_MAX_NAME_PART_LENGTH = 40


def format_file_name(library: Library, name: str) -> str:
    """Prefix `name` with the pack id, so that the files of two packs cannot collide."""
    return f"{library.packs[-1].id}-{name}"


def format_name_part(text: str) -> str:
    """Return `text` as a short slug, which ends in a digest if the slug differs from `text`."""
    slug = slugify(text)[:_MAX_NAME_PART_LENGTH]
    if slug == text:
        return slug
    return f"{slug}-{blake2b(text.encode(errors='replace'), digest_size=3).hexdigest()}"


def _format_option(name: str, value: object) -> str:
    label = name.replace("_", "-")
    if value is True:
        return label
    items = value if isinstance(value, tuple) else (value,)
    return "-".join(
        (label, *(item.stem if isinstance(item, Path) else str(item) for item in items))
    )


def format_variant_suffix(options: Any, ignore: Collection[str] = ()) -> str:
    """Return a suffix such as `-players-6` for the fields that differ from their defaults.

    `options` is a dataclass. `ignore` names the fields that the file name already shows.
    """
    parts = [
        _format_option(field.name, getattr(options, field.name))
        for field in fields(options)
        if field.name not in ignore and getattr(options, field.name) not in (field.default, ())
    ]
    return f"-{format_name_part('-'.join(parts))}" if parts else ""


def get_source_arguments(library: Library) -> tuple[str, ...]:
    """Return the SOURCE that names a bundled pack; other packs load from their own directory."""
    pack = library.packs[-1]
    return (pack.id,) if find_bundled_packs().get(pack.id) == pack.directory else ()


def is_spreadsheet_name(kind: str) -> bool:
    """Return whether the KIND argument is a spreadsheet's file name, and so also the SOURCE."""
    return kind.lower().endswith(SPREADSHEET_SUFFIXES)


def generate_seed() -> str:
    """Return a random seed that is easy to read from a page and type, such as `bak-tor-42`."""
    rng = SystemRandom()
    syllables = ["".join(map(rng.choice, _SYLLABLE_ALPHABETS)) for _ in range(2)]
    return f"{'-'.join(syllables)}-{rng.randrange(10, 100)}"
