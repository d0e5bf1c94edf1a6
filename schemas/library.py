"""Define the immutable models of loaded content."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from glitchpress.schemas.diagnostics import ContentError, Diagnostic, RequestError, SourceLocation
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify
from glitchpress.schemas.theme import Theme
lazy from glitchpress.schemas.generator import Generator, Section

type FieldPath = tuple[str | int, ...]
# As aliases, these do not trigger the lazy import when a dataclass is created.
type Generators = Mapping[str, Generator]
type Sections = tuple[Section, ...]


# Record and Row have no slots, with which a cached library takes twice as long to unpickle.
@dataclass(frozen=True)
class Record:
    """Hold one validated entry of a kind, such as an enemy."""

    kind: str
    id: str
    fields: Mapping[str, Any]
    source_location: SourceLocation
    marks: Mapping[FieldPath, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self.fields["name"])

    def __getitem__(self, key: str) -> Any:
        return self.fields[key]

    def get(self, key: str, default: Any = None) -> Any:
        """Return the value of field `key`, or `default`."""
        return self.fields.get(key, default)

    def get_mark(self, *path: str | int) -> str:
        """Return the mark (†) of the value at `path`, or of the whole record if `path` is empty."""
        return self.marks.get(path, "")


class Kind(NamedTuple):
    """Describe a type of record: its schema and its printed layout."""

    id: str
    name: str
    plural: str
    layout: Mapping[str, Any]
    schema: Mapping[str, Any]

    def get_referenced_kind(self, key: str) -> str | None:
        """Return the kind that field `key` refers to with `x-ref`, or None."""
        field_schema = self.schema.get("properties", {}).get(key)
        if not isinstance(field_schema, Mapping):
            return None
        item_schema = field_schema.get("items")
        value_schema = item_schema if isinstance(item_schema, Mapping) else field_schema
        kind_id: str | None = value_schema.get("x-ref")
        return kind_id


@dataclass(frozen=True)
class Row:
    """Hold the cells that a roll from `low` to `high` selects."""

    low: int
    high: int
    cells: tuple[str, ...]
    source_location: SourceLocation
    mark: str = ""
    has_unique_calls: bool = False  # its `[[table:ID]]` calls never give the same row twice

    @property
    def range_label(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True, slots=True)
class Table:
    """Hold a roll table."""

    id: str
    name: str
    die: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    source_location: SourceLocation
    # A list with no die is sampled by row text, so adding a row changes few seeds' results.
    is_weighted_list: bool = False
    mark: str = ""
    is_per_column: bool = False  # by default, each column has a roll of its own
    is_die_inferred: bool = False  # the source names no die; `die` was fitted to the rows
    modifier_name: str = ""  # `level` for the heading `1d6 + level`, `−STR` for `2d6-STR`
    credit: str = ""  # an attribution that prints with every result
    warnings: tuple[Diagnostic, ...] = ()  # gaps and overlaps, which `roll` repeats


@dataclass(frozen=True, slots=True)
class Chapter:
    """Hold one document as Markdown with the same line numbers as its file."""

    file: str
    markdown: str
    root_directory: Path  # images outside it are refused
    mark: str = ""
    is_zine_text: bool = False
    title: str = ""  # a heading inserted before the first line
    part: str = ""  # consecutive chapters with the same value form one part
    classes: tuple[str, ...] = ()  # these and `image` apply to the first heading
    image: Path | None = None

    def apply_default_title(self, title: str) -> Self:
        """Return this chapter with `title`, unless it has a level-1 heading."""
        has_title = re.search(r"^# |^===+ *$", self.markdown, re.MULTILINE)
        return self if has_title else replace(self, title=" ".join(title.split()))


@dataclass(frozen=True, slots=True)
class Cover:
    """Hold the images of the `cover` setting. `wrap` spans the back, spine and front."""

    front: Path | None = None
    back: Path | None = None
    wrap: Path | None = None
    focus: str = "50% 50%"  # the point that a crop keeps, from the top left
    has_text: bool = True  # False if the images include the title


@dataclass(frozen=True, slots=True)
class Embed:
    """Describe what an `embed` block prints: a roll table, results, or records in a `form`."""

    table: str = ""
    kind: str = ""
    ids: tuple[str, ...] = ()
    form: str = "blocks"
    columns: Mapping[str, str] = field(default_factory=dict)
    text: str = "{name}"
    group_keys: tuple[str, ...] = ()  # the fields that a list is grouped by
    generator: str = ""
    seed: str = ""
    count: int = 1
    rerolls: tuple[str, ...] = ()


class Pack(NamedTuple):
    """Identify one loaded pack and its settings."""

    id: str
    directory: Path
    settings: Mapping[str, Any]  # pack.yaml, or a manuscript's front matter


@dataclass(frozen=True, slots=True)
class Library:
    """Hold a pack merged onto the packs that it extends, or a standalone manuscript."""

    packs: tuple[Pack, ...]  # base first
    theme: Theme
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    records_by_kind: Mapping[str, Mapping[str, Record]] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    generators: Generators = field(default_factory=dict)
    chapters: tuple[Chapter, ...] = ()
    sections: Sections = ()  # of the chapters; extracted only if there are generators
    cover: Cover | None = None
    embeds: Mapping[SourceLocation, Embed] = field(default_factory=dict)
    source_files: tuple[Path, ...] = ()  # every file that loading read or may read
    missing_files: tuple[Path, ...] = ()  # paths searched for a manuscript's missing images
    warnings: tuple[Diagnostic, ...] = ()
    is_manuscript: bool = False

    def get_setting(self, key: str, default: Any = None) -> Any:
        """Return the pack.yaml value for `key` from the last pack that sets it."""
        values = [pack.settings[key] for pack in self.packs if key in pack.settings]
        return values[-1] if values else default

    @property
    def title(self) -> str:
        return str(self.get_setting("title"))

    @property
    def authors(self) -> tuple[str, ...]:
        names = (name for pack in self.packs for name in pack.settings.get("authors", ()))
        return tuple(dict.fromkeys(names))

    @property
    def credit_line(self) -> str:
        """Return the attribution that every sheet prints."""
        byline = f" by {', '.join(self.authors)}" if self.authors else ""
        return str(self.get_setting("credit_line", self.title + byline))

    @property
    def mark_notes(self) -> Mapping[str, str]:
        """Map each mark's sign to the note that explains it."""
        marks = (pack.settings["mark"] for pack in self.packs if "mark" in pack.settings)
        return {mark["sign"]: mark["note"] for mark in marks}

    def find_mark_notes(self, printed_text: Container[str]) -> dict[str, str]:
        """Return the items of `mark_notes` whose sign occurs in `printed_text`."""
        return {sign: note for sign, note in self.mark_notes.items() if sign in printed_text}

    def format_mark_notes(self, printed_text: Container[str]) -> list[str]:
        """Return one footer note for each sign that occurs in `printed_text`."""
        return [f"{sign} {note}" for sign, note in self.find_mark_notes(printed_text).items()]

    def records(self, kind: str) -> tuple[Record, ...]:
        """Return every record of `kind`, in source order."""
        return tuple(self.records_by_kind.get(kind, {}).values())

    def record(self, kind: str, record_id: str) -> Record:
        """Return the record with this exact id, or raise ContentError."""
        if record := self.records_by_kind.get(kind, {}).get(record_id):
            return record
        raise ContentError(f"{self.packs[-1].id} has no {kind} '{record_id}', which is required.")

    def get_rule_value(self, rule_id: str) -> int:
        """Return the `value` of the `rule` record with id `rule_id`."""
        return int(self.record("rule", rule_id)["value"])

    def find_kind(self, query: str) -> Kind:
        """Return the kind whose id, name or plural is `query`, or raise RequestError."""
        for kind in self.kinds.values():
            if slugify(query) in (kind.id, slugify(kind.name), slugify(kind.plural)):
                return kind
        suggestion = format_suggestion(query, self.kinds)
        raise RequestError(f"{self.title} has no kind '{query}'.{suggestion}")

    def find_record(self, kind: str, query: str) -> Record:
        """Return the record whose id, name, plural or alias is `query`, or raise RequestError."""
        slug = slugify(query)
        records = self.records_by_kind.get(kind, {})
        if slug in records:
            return records[slug]
        for record in records.values():
            plural = record.get("plural", f"{record.name}s")
            if slug in map(slugify, (record.name, plural, *record.get("aliases", ()))):
                return record
        raise RequestError(f"There is no {kind} '{query}'.{format_suggestion(slug, records)}")

    def find_table(self, query: str) -> Table:
        """Return the table whose id or name is `query`, or raise RequestError."""
        slug = slugify(query)
        name_matches = (table for table in self.tables.values() if slugify(table.name) == slug)
        if table := self.tables.get(slug) or next(name_matches, None):
            return table
        raise RequestError(f"There is no table '{query}'.{format_suggestion(slug, self.tables)}")
