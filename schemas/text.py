"""Format identifiers, counts and ranges."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from glitchpress.schemas.control_sequences import remove_control_sequences


@lru_cache(maxsize=4096)  # lookups by name convert the same names repeatedly
def slugify(text: str) -> str:
    """Return the id for a name or heading: `Overseer.exe` becomes `overseer-exe`."""
    return re.sub(r"[\W_]+", "-", re.sub("['’]", "", text).lower()).strip("-")


def allocate_unique_id(base_id: str, used_ids: Counter[str]) -> str:
    """Return the first of `rat`, `rat-2`, `rat-3`… that is not in `used_ids`, and add it."""
    candidate = base_id
    while used_ids[candidate]:
        used_ids[base_id] += 1
        candidate = f"{base_id}-{used_ids[base_id]}"
    used_ids[candidate] = 1
    return candidate


def format_title(identifier: str) -> str:
    """Convert a file name or id to a title: `bog_monsters` becomes `Bog Monsters`."""
    words = re.split(r"[\s_-]+", remove_control_sequences(identifier))
    return " ".join(word[:1].upper() + word[1:] for word in words).strip() or "Untitled"


def format_count(count: int, noun: str) -> str:
    """Return `count` with the singular or plural of `noun`: `1 page`, `1,200 pages`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def format_ranges(numbers: Iterable[int]) -> str:
    """Collapse consecutive ascending numbers into ranges: `1-3, 5`."""
    ranges: list[list[int]] = []
    for number in numbers:
        if ranges and ranges[-1][1] == number - 1:
            ranges[-1][1] = number
        else:
            ranges.append([number, number])
    return ", ".join(f"{low}-{high}" if low < high else str(low) for low, high in ranges)
