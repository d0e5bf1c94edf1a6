"""Build slips, each of which shows one roll's result, and format them as text or Markdown."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from typing import Any

from glitchpress.compiler.views.markdown import escape_markdown, format_spans_as_markdown
from glitchpress.compiler.views.spans import (
    Span,
    Spans,
    compile_library_keywords,
    parse_spans,
    to_plain_text,
)
from glitchpress.compiler.views.stat_blocks import Entry, Stat, StatBlock
from glitchpress.generators.dice import Roll
from glitchpress.generators.tables import TableResult
from glitchpress.schemas.library import Library, Table

_MAX_TITLE_LENGTH = 32  # in characters; a first column with a longer cell is body text


@dataclass(frozen=True, slots=True)
class Slip:
    """Hold the displayed result of one roll."""

    label: str  # the table's name
    die: str
    roll: int
    title: str = ""
    caption: str = ""  # the header of the title's column, if the table has several columns
    entries: tuple[Entry, ...] = ()
    data: Mapping[str, Any] = field(default_factory=dict, compare=False)  # for --json
    column_rolls: tuple[int, ...] = ()  # set if each column had a roll of its own
    credits: tuple[str, ...] = ()  # the attributions of imported tables
    stats: tuple[Stat, ...] = ()  # these and `blocks` are in a generator's results
    blocks: tuple[StatBlock, ...] = ()

    @property
    def roll_text(self) -> str:
        return ", ".join(map(str, self.column_rolls or (self.roll,)))

    @property
    def plain_text(self) -> str:
        entry_texts = (
            f"{entry.prefix}{entry.note} {to_plain_text(entry.text)}" for entry in self.entries
        )
        return " ".join((self.title, *entry_texts))


def build_dice_slip(expression: str, roll: Roll) -> Slip:
    """Build the slip for one `roll` of the dice `expression`."""
    faces = " ".join(f"[{face}]" for face in roll.faces)
    text = f"{expression}: {faces}"
    entry = Entry(text=(Span(text),))
    return Slip("", "", roll.total, entries=(entry,), data={"text": text, "dice": roll.faces})


class SlipBuilder:
    """Build slips for the tables of one library."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._keyword_pattern = compile_library_keywords(library)
        self._title_column_cache: dict[str, bool] = {}

    def parse_cell(self, text: str) -> Spans:
        """Parse a table cell's `text` into spans."""
        # The loader has already removed a manuscript's markup, so its asterisks are literal.
        if self.library.is_manuscript:
            return (Span(text),)
        return parse_spans(text, self._keyword_pattern)

    def build_slip(self, result: TableResult) -> Slip:
        """Build the slip for a table roll's `result`."""
        table = result.table
        cells = list(map(self.parse_cell, result.cells))
        plain_result = result._replace(cells=tuple(map(to_plain_text, cells)))
        headers = chain(table.columns if len(cells) > 1 else (), repeat(""))
        entries = [
            Entry(header, text=spans)
            for header, spans in zip(headers, cells, strict=False)
            if to_plain_text(spans)
        ]
        title = caption = ""
        first_cell = plain_result.cells[0]
        if self._has_title_column(table) and 0 < len(first_cell) <= _MAX_TITLE_LENGTH:
            title, caption = first_cell, entries.pop(0).name
        data: dict[str, Any] = {
            "text": plain_result.text,
            "cells": plain_result.cells,
            "table": table.id,
            "die": table.die,
        }
        label = table.name + result.mark
        tables = (table, *result.nested_tables)
        credit_lines = tuple(dict.fromkeys(rolled.credit for rolled in tables if rolled.credit))
        if result.column_rolls:
            data["rolls"] = result.column_rolls
        if credit_lines:
            data["credit"] = " ".join(credit_lines)
        slip = Slip(label, table.die, result.roll, title, caption, tuple(entries), data)
        return replace(slip, column_rolls=result.column_rolls, credits=credit_lines)

    def _has_title_column(self, table: Table) -> bool:
        if table.id not in self._title_column_cache:
            self._title_column_cache[table.id] = all(
                len(row.cells[0]) <= _MAX_TITLE_LENGTH for row in table.rows
            )
        return self._title_column_cache[table.id]


def collect_mark_notes(library: Library, slips: Iterable[Slip]) -> list[str]:
    """Return the notes that explain the marks (†) on `slips`."""
    return library.format_mark_notes("".join(slip.label + slip.plain_text for slip in set(slips)))


def collect_credits(slips: Iterable[Slip]) -> list[str]:
    """Return the distinct attributions that `slips` must carry."""
    return list(dict.fromkeys(credit for slip in slips for credit in slip.credits))


def _flatten_slip(slip: Slip) -> Iterator[Entry]:
    """Yield the title as an entry, then each entry with its note merged into its name."""
    if slip.title:
        yield Entry(slip.caption, text=(Span(slip.title, bold=True),))
    for entry in slip.entries:
        yield replace(entry, name=f"{entry.name} ({entry.note})") if entry.note else entry


def format_text_lines(slip: Slip, width: int) -> Iterator[str]:
    """Yield the text of `slip`, wrapped to `width` characters."""
    for entry in _flatten_slip(slip):
        hanging_indent = "  " if entry.name else ""
        paragraphs = (entry.prefix + to_plain_text(entry.text)).split("\n")
        for index, paragraph in enumerate(paragraphs):
            yield from textwrap.wrap(
                paragraph,
                width,
                initial_indent=hanging_indent if index else "",
                subsequent_indent=hanging_indent,
                break_on_hyphens=False,
            )


def format_slips_as_markdown(library: Library, slips: Sequence[Slip], command: str) -> str:
    """Return a Markdown document of `slips` that ends with the `command` that reproduces them."""
    blocks = []
    for slip in slips:
        heading = f"{slip.label} ({slip.die}): {slip.roll_text}" if slip.label else str(slip.roll)
        blocks.append(f"## {escape_markdown(heading)}")
        for entry in _flatten_slip(slip):
            prefix = f"**{escape_markdown(entry.prefix)}** " if entry.name else ""
            blocks.append(prefix + format_spans_as_markdown(entry.text))
    credit_lines = collect_credits(slips) or [library.credit_line]
    footer = escape_markdown(" ".join([*collect_mark_notes(library, slips), *credit_lines]))
    return "\n\n".join([*blocks, "---", footer, f"    {command}\n"])
