"""Define what one result of a generator displays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from glitchpress.compiler.views.stat_blocks import Entry, Stat, StatBlock
from glitchpress.schemas.floorplan import FloorPlan


@dataclass(frozen=True, slots=True)
class Heading:
    """Hold a section heading, which may be empty and only start a panel."""

    text: str
    starts_panel: bool = False


@dataclass(frozen=True, slots=True)
class KeyedRoom:
    """Hold the entry of a map's key. Its title is empty if the room has only text."""

    number: int
    block: StatBlock
    nested_blocks: tuple[StatBlock, ...] = ()  # of what is in the room


type Part = Heading | Entry | StatBlock | KeyedRoom | tuple[Stat, ...]


@dataclass(frozen=True, slots=True)
class ResultView:
    """Hold everything that one result displays."""

    header: StatBlock  # it has no entries
    parts: tuple[Part, ...]
    plans: tuple[FloorPlan, ...] = ()
    credits: tuple[str, ...] = ()  # the attributions of imported tables
    marks: str = ""  # the signs (†) that it prints


def flatten_parts(header: StatBlock, parts: Sequence[Part]) -> tuple[StatBlock, list[StatBlock]]:
    """Merge `parts` into `header`, and return it with the stat blocks that follow it."""
    stats, entries, blocks = list(header.stats), list[Entry](), list[StatBlock]()
    for part, next_part in zip(parts, [*parts[1:], None], strict=False):
        match part:
            case Heading(text) if text and isinstance(next_part, Entry):
                entries.append(Entry(text))
            case Entry():
                entries.append(part)
            case KeyedRoom(number, block, nested_blocks):
                blocks += (replace(block, title=f"{number}. {block.title}"), *nested_blocks)
            case StatBlock():
                blocks.append(part)
            case tuple():
                stats += part
    return replace(header, stats=tuple(stats), entries=tuple(entries)), blocks
