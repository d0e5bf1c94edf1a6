"""Define the values of a generator's fields, and read their text and parts."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from glitchpress.schemas.generator import Generator, Section
from glitchpress.schemas.library import Library, Record, Table
from glitchpress.schemas.text import slugify
lazy from glitchpress.schemas.floorplan import FloorPlan

TITLE_FIELDS = ("name", "title")

_RANGE_PATTERN = re.compile(r"(-?\d{1,18})(?: ?[-–] ?(-?\d{1,18})|(\+))?")

# As an alias, this does not trigger the import of FloorPlan when a dataclass is created.
type Origin = Table | Record | Section | Generator | FloorPlan | None


@dataclass(frozen=True, slots=True)
class Value:
    """Hold the value of one field: its text, and its named parts or list items."""

    text: str = ""  # inline Markdown
    parts: Mapping[str, Value] = field(default_factory=dict)  # cells, fields or rolled tables
    items: tuple[Value, ...] | None = None  # None unless it is a list
    origin: Origin = field(default=None, compare=False)
    identity: str = ""  # what `unique` compares, if that is not `text`
    nested_size: int = 0  # the total `size` of its parts or items

    @property
    def size(self) -> int:
        return 1 + len(self.text) + self.nested_size

    @property
    def key(self) -> str:
        return self.identity or self.text

    @property
    def name(self) -> str:
        """Return the first cell of a row, or else the text."""
        is_row = isinstance(self.origin, Table) and self.parts
        return next(iter(self.parts.values())).text if is_row else self.text

    def list_items(self) -> tuple[Value, ...]:
        """Return the items of a list. Any other value is a list of one, or of none if empty."""
        if self.items is not None:
            return self.items
        return (self,) if self.text else ()


def create_list(items: Iterable[Value]) -> Value:
    """Return the list of `items`, whose text joins theirs."""
    values = tuple(items)
    texts = [value.text for value in values if value.text]
    separator = "; " if any("," in text for text in texts) else ", "
    return Value(separator.join(texts), items=values, nested_size=sum(item.size for item in values))


def create_group(parts: Mapping[str, Value], origin: Origin = None) -> Value:
    """Return a value with `parts`. Its text is that of its title field, or else of all parts."""
    title = next((parts[key].text for key in TITLE_FIELDS if key in parts), "")
    text = title or " · ".join(part.text for part in parts.values() if part.text)
    return Value(text, parts, origin=origin, nested_size=sum(part.size for part in parts.values()))


def create_record_value(record: Record) -> Value:
    """Return the value of `record`. Its fields are converted only when they are read."""
    return Value(record.name, origin=record, identity=f"{record.kind}/{record.id}")


def create_section_value(section: Section) -> Value:
    """Return the value of `section`, whose parts are its name, its stats and its text."""
    parts = {"name": section.heading, **dict(section.stats), "text": " ".join(section.paragraphs)}
    return Value(section.heading, {key: Value(text) for key, text in parts.items()}, origin=section)


def _convert_data(data: Any, referenced_records: Mapping[str, Record]) -> Value:
    if isinstance(data, list):
        return create_list(_convert_data(item, referenced_records) for item in data)
    if isinstance(data, Mapping):
        return create_group({key: _convert_data(item, {}) for key, item in data.items()})
    if isinstance(data, bool):
        return Value("Yes" if data else "No")
    if data in referenced_records:
        return create_record_value(referenced_records[data])
    return Value(str(data).strip())


def find_key(keys: Iterable[str], name: str) -> str | None:
    """Return the one of `keys` that equals `name`, ignoring case and punctuation."""
    candidates = list(keys)
    if name in candidates:
        return name
    slug = slugify(name)
    return next((key for key in candidates if slugify(key) == slug), None)


def find_part(library: Library, value: Value, name: str) -> Value | None:
    """Return the part `name` of `value`: a cell, a field, or an item by 0-based index."""
    if value.items is not None:
        if name.isdecimal():
            return value.items[int(name)] if int(name) < len(value.items) else None
        parts = (find_part(library, item, name) for item in value.items)
        return create_list(item for part in parts if part for item in part.list_items())
    if isinstance(record := value.origin, Record):
        if (key := find_key(record.fields, name)) is None:
            return None
        kind_id = library.kinds[record.kind].get_referenced_kind(key) or ""
        return _convert_data(record[key], library.records_by_kind.get(kind_id, {}))
    if (key := find_key(value.parts, name)) is not None:
        return value.parts[key]
    if name.isdecimal() and int(name) < len(value.parts):
        return list(value.parts.values())[int(name)]
    return None


def matches_pattern(text: str, pattern: str) -> bool:
    """Return whether `text` equals `pattern` as a slug, or is in its range (`2-5`, `9+`)."""
    bounds = _RANGE_PATTERN.fullmatch(pattern.strip())
    if bounds and re.fullmatch(r"[+-]?\d{1,18}", text):
        low, high, is_open_ended = bounds.groups()
        return int(low) <= int(text) and (bool(is_open_ended) or int(text) <= int(high or low))
    return slugify(text) == slugify(pattern)
