"""Build a deck from the records of one kind or the rows of roll tables."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from glitchpress.compiler.views.spans import compile_library_keywords, parse_spans, to_plain_text
from glitchpress.compiler.views.stat_blocks import Entry, Stat, StatBlock, StatBlockBuilder
from glitchpress.schemas.diagnostics import RequestError, SourceLocation
from glitchpress.schemas.fields import format_field
from glitchpress.schemas.library import Kind, Library, Record, Row, Table
from glitchpress.schemas.limits import MAX_CARDS
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify
lazy from glitchpress.compiler.views.emblems import build_emblem
lazy from glitchpress.generators.tables import INLINE_ROLL_PATTERN

_MAX_ROW_TITLE_LENGTH = 24  # characters; a first column with a longer cell holds no titles
_NAME_WITH_COUNT_PATTERN = re.compile(r"(?P<name>.+)= *(?P<count>\d{1,9})")


class Card(NamedTuple):
    """Hold the content of one card and its number of copies."""

    stat_block: StatBlock
    source_location: SourceLocation
    number: str  # such as "7/33", counted in the unfiltered deck
    copies: int = 1
    has_own_art: bool = False


@dataclass(frozen=True, slots=True)
class Deck:
    """Hold from 1 to MAX_CARDS cards, copies included."""

    library: Library
    id: str
    name: str
    cards: tuple[Card, ...]
    is_gallery: bool = False  # portrait backs are the default; False for a deck to shuffle

    def __post_init__(self) -> None:
        if self.card_count > MAX_CARDS:
            raise RequestError(
                f"The deck has {self.card_count:,} cards, but the maximum is {MAX_CARDS:,}."
            )
        if not self.card_count:
            raise RequestError(f"The deck has no cards: there are no {self.name} to print.")

    @property
    def card_count(self) -> int:
        """Return the number of cards, copies included."""
        return sum(card.copies for card in self.cards)


class CardSelection(NamedTuple):
    """Select records that have one of `names`, if given, and match every field in `where`."""

    names: Sequence[str] = ()  # "Plastic Rat", or "Plastic Rat=4" for four copies
    where: Sequence[tuple[str, str]] = ()  # (field, value); one field's values are alternatives
    copies: int = 1


def build_deck(library: Library, name: str, selection: CardSelection) -> Deck:
    """Build the deck for `name`: a kind's name, else a table or id prefix, else a kind's id."""
    slug = slugify(name)
    if not _is_kind_name(library, slug):
        if tables := _find_tables(library, slug):
            return _build_table_deck(library, slug, tables, selection)
        if slug not in library.kinds:
            hint = format_suggestion(slug, [*library.kinds, *library.tables])
            if Path(name).is_file():
                hint = (
                    " A deck is a spreadsheet, a JSON list or a directory."
                    f" For a table in a document: cards TABLE {name}"
                )
            hint = hint or " Give your own pack after the kind: cards monster my-game"
            raise RequestError(f"{library.title} has no kind or table '{name}'.{hint}")
    return _build_record_deck(library, library.find_kind(name), selection)


def has_deck(library: Library, name: str) -> bool:
    """Return whether `name` is a kind or table of `library`, as `build_deck` accepts it."""
    slug = slugify(name)
    return (
        slug in library.kinds or _is_kind_name(library, slug) or bool(_find_tables(library, slug))
    )


def _is_kind_name(library: Library, slug: str) -> bool:
    kinds = library.kinds.values()
    return any(slug in (slugify(kind.name), slugify(kind.plural)) for kind in kinds)


def _find_tables(library: Library, slug: str) -> list[Table]:
    """Return the table whose id is `slug`, else those with that name or id prefix."""
    tables = library.tables.values()
    return [table for table in tables if table.id == slug] or [
        table for table in tables if slugify(table.name) == slug or table.id.startswith(f"{slug}-")
    ]


def _build_record_card(builder: StatBlockBuilder, record: Record, number: str, copies: int) -> Card:
    block = builder.build_stat_block(record, for_card=True)
    has_own_art = bool(record.get("sprite") or record.get("picture"))
    if block.figure and not has_own_art:
        block = replace(block, art=None)  # the figure replaces the generated emblem
    if not block.label:
        kind = builder.library.kinds[record.kind]
        block = replace(block, label=" · ".join((kind.name, *record.get("tags", ()))))
    return Card(block, record.source_location, number, copies, has_own_art)


def _build_record_deck(library: Library, kind: Kind, selection: CardSelection) -> Deck:
    records = library.records(kind.id)
    if selection.names:
        counts = _count_named_records(library, kind, selection.names)
    else:
        counts = {record.id: record.get("quantity", 1) for record in records}
    values_by_field: dict[str, list[str]] = {}
    for field, value in selection.where:
        values_by_field.setdefault(field, []).append(value)
    for field, values in values_by_field.items():
        matches = _find_matching_ids(library, kind, field, values)
        counts = {record_id: count for record_id, count in counts.items() if record_id in matches}
    if records and not counts:
        raise RequestError(f"None of the {kind.plural} matches all of those filters.")
    builder = StatBlockBuilder(library)
    cards = []
    for number, record in enumerate(records, 1):
        if counts.get(record.id, 0) > 0:
            copies = counts[record.id] * selection.copies
            cards.append(_build_record_card(builder, record, f"{number}/{len(records)}", copies))
    is_gallery = all(
        "sprite" in record.fields and "quantity" not in record.fields for record in records
    )
    return Deck(library, kind.id, kind.plural, tuple(cards), is_gallery)


def _count_named_records(library: Library, kind: Kind, names: Sequence[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for name in names:
        match = _NAME_WITH_COUNT_PATTERN.fullmatch(name)
        record = library.find_record(kind.id, match["name"] if match else name)
        count = int(match["count"]) if match else record.get("quantity", 1)
        counts[record.id] = counts.get(record.id, 0) + count
    return counts


def _find_field_key(kind: Kind, field: str) -> str:
    """Return `field` if it is a key of `kind`, or else the key of the column with that heading."""
    properties = kind.schema["properties"]
    keys = (
        key
        for key, schema in properties.items()
        if isinstance(schema, dict) and slugify(schema.get("title", "")) == slugify(field)
    )
    return field if field in properties else next(keys, field)


def _find_matching_ids(library: Library, kind: Kind, field: str, values: Sequence[str]) -> set[str]:
    """Return the ids of records whose `field`, raw or formatted, is or lists one of `values`."""
    records = library.records(kind.id)
    key = _find_field_key(kind, field)
    ids_by_value: dict[str, set[str]] = {}
    for record in records:
        raw_value = record.get(key)
        if raw_value is None:
            continue
        if slugify(field) == "tags" and isinstance(raw_value, str):
            raw_value = re.split(r"[,;|\n]", raw_value)
        formatted_value = format_field(library, record, key, include_marks=False) or ""
        items = raw_value if isinstance(raw_value, list) else (raw_value, formatted_value)
        for item in items:
            ids_by_value.setdefault(_normalize_value(item), set()).add(record.id)
    if not ids_by_value:
        known_fields = {name for record in records for name in record.fields}
        hint = format_suggestion(field, known_fields)
        raise RequestError(f"No {kind.name} has the field '{field}'.{hint}")
    matching_ids: set[str] = set()
    for value in values:
        if _normalize_value(value) not in ids_by_value:
            hint = format_suggestion(value, ids_by_value)
            raise RequestError(f"No {kind.name} has {field} '{value}'.{hint}")
        matching_ids |= ids_by_value[_normalize_value(value)]
    return matching_ids


def _normalize_value(value: object) -> str:
    return "-".join(str(value).casefold().split())  # slugify would make +1 equal to -1


def _build_table_deck(
    library: Library, deck_id: str, tables: Sequence[Table], selection: CardSelection
) -> Deck:
    if selection.names or selection.where:
        raise RequestError(
            f"'{deck_id}' is a table, whose rows cannot be selected by name or field."
            " Remove the filters to print every row."
        )
    row_blocks = [pair for table in tables for pair in _build_row_blocks(library, table)]
    cards = tuple(
        Card(block, row.source_location, f"{number}/{len(row_blocks)}", selection.copies)
        for number, (row, block) in enumerate(row_blocks, 1)
    )
    name = tables[0].name if len(tables) == 1 else deck_id.replace("-", " ").capitalize()
    return Deck(library, deck_id, name, cards)


def _build_row_blocks(library: Library, table: Table) -> Iterator[tuple[Row, StatBlock]]:
    """Yield a stat block per row if the first column holds titles, else one per cell."""
    keyword_pattern = compile_library_keywords(library)
    has_title_column = all(
        len(row.cells) > 1 and len(row.cells[0]) <= _MAX_ROW_TITLE_LENGTH for row in table.rows
    )

    def format_inline_roll(match: re.Match[str]) -> str:
        return match["dice"] or f"(→ {library.find_table(match['table']).name})"

    for row in table.rows:
        headings = (*table.columns, *[""] * len(row.cells))
        cells = [
            Entry(
                heading,
                text=parse_spans(
                    INLINE_ROLL_PATTERN.sub(format_inline_roll, cell), keyword_pattern
                ),
            )
            for heading, cell in zip(headings, row.cells, strict=False)
            if cell
        ]
        if has_title_column and cells:
            contents = [(to_plain_text(cells[0].text), tuple(cells[1:]))]
        else:
            contents = [(cell.name or table.name, (Entry(text=cell.text),)) for cell in cells]
        stats = () if table.is_weighted_list else (Stat(table.die, row.range_label),)
        for title, entries in contents:
            # Cards of one column share an emblem, so that a shuffled deck is easy to sort.
            emblem = build_emblem(library.theme, f"{table.id}/{title}")
            marked_title = title + (row.mark or table.mark)
            yield row, StatBlock(marked_title, table.name, stats=stats, entries=entries, art=emblem)
