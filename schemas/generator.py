"""Define the immutable models of a pack's generators, and of the chapter text that they read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from glitchpress.schemas.diagnostics import SourceLocation

MAX_ITEM_COUNT = 100  # in one list field
MAX_RECURSION = 3  # calls of one generator inside one another
MAX_DEPTH = 12  # calls of any generators inside one another
MAX_STEPS = 10_000  # values and inline rolls behind one result
MAX_TEXT_LENGTH = 20_000  # characters in one filled template
MAX_VALUE_SIZE = 1_000_000  # characters in a field, counted at every level of nesting
MAX_CAPTION_LENGTH = 200  # characters in a title, heading or stat, which no page break can split
ALL_ITEMS = "all"  # the `count` that takes every item in order


@dataclass(frozen=True, slots=True, kw_only=True)
class FieldSpec:
    """Describe how one field of a generator gets its value."""

    source: str  # the key that selects the behaviour, such as "table"
    argument: str  # that key's value, if it is text
    location: SourceLocation
    # The items of `choice` by index, the `cases` of `match`, or the `with` of `generator`.
    children: Mapping[str, FieldSpec] = field(default_factory=dict)
    default: FieldSpec | None = None  # the `else` of `match`
    group: Generator | None = None  # the value of `fields`
    count: str = ""
    each: str = ""
    is_unique: bool = False
    is_dealt: bool = False
    exclude: tuple[str, ...] = ()
    where: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    per_column: bool | None = None
    modifier: str = ""
    rolls_dice: bool = False
    style: Literal["modern", "dungeon", "cave"] = "modern"
    weight: float = 1
    label: str | None = None
    is_hidden: bool = False

    @property
    def is_list(self) -> bool:
        return bool(self.count or self.each)


@dataclass(frozen=True, slots=True, kw_only=True)
class Generator:
    """Hold the fields of one generator, in order of evaluation, and its printed layout."""

    id: str  # empty for the `fields` of a field
    name: str
    fields: Mapping[str, FieldSpec]
    location: SourceLocation
    layout: Mapping[str, Any] = field(default_factory=dict)
    layout_locations: Mapping[tuple[str | int, ...], SourceLocation] = field(default_factory=dict)
    description: str = ""
    fold: str = ""
    is_hidden: bool = False
    mark: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Section:
    """Hold what a chapter has between one heading and the next. Text is inline Markdown."""

    location: SourceLocation
    end_line: int  # the last line of its subsections
    heading: str
    parent_heading: str = ""
    items: tuple[str, ...] = ()  # of its bullet list or comma list
    paragraphs: tuple[str, ...] = ()  # including list items, without the stat line
    stats: tuple[tuple[str, str], ...] = ()
