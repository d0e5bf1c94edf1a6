"""Read the oracles of a Datasworn package, in versions 0.0.10 and 0.1.0."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from glitchpress.compiler.loading.tables.imported_tables import ImportedTable, format_reference
from glitchpress.generators.dice import parse_dice
from glitchpress.generators.inline_rolls import MAX_NESTED_ROLLS
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.library import Row, Table
from glitchpress.schemas.text import format_title, slugify

type _Json = dict[str, Any]

_TEXT_KEYS = ("text", "text2", "text3")
_CONTAINER_KEYS = ("oracles", "contents", "collections")
_LINK_PATTERN = re.compile(r"\[([^\[\]]*)\]\([\w.]+:[^()\s]*\)")
_MACRO_PATTERN = re.compile(r"\{\{(?P<name>\w+)[:>](?P<id>[^{}]+)\}\}")


class _Oracle(NamedTuple):
    """Hold a table's JSON, the keys that lead to it, and the named objects above it."""

    data: _Json
    keys: tuple[str, ...]
    parents: tuple[_Json, ...]


def is_datasworn_package(data: object) -> bool:
    """Return whether the JSON value `data` is a Datasworn package."""
    return isinstance(data, dict) and "datasworn_version" in data


def _find_oracles(
    node: _Json, keys: tuple[str, ...], parents: tuple[_Json, ...]
) -> Iterator[_Oracle]:
    """Yield the tables in collections and, since version 0.1.0, in moves."""
    if isinstance(node.get("rows"), list):
        yield _Oracle(node, keys, parents)
        return
    if isinstance(node.get("name"), str):
        parents = (*parents, node)
    for key, child in node.items():
        if isinstance(child, dict):
            is_implied = key in _CONTAINER_KEYS or keys[-1:] == (key,)
            yield from _find_oracles(child, keys if is_implied else (*keys, key), parents)


def _format_credit(oracle: _Oracle, root: _Json) -> str:
    sources = [root, *(node.get("_source") or {} for node in (*oracle.parents, oracle.data))]
    title, authors, licence = (
        next((source[key] for source in reversed(sources) if source.get(key)), "")
        for key in ("title", "authors", "license")
    )
    names = ", ".join(author["name"] if isinstance(author, dict) else author for author in authors)
    byline = " by ".join(filter(None, (title, names)))
    return ". ".join(filter(None, (byline, licence and f"Licence: {licence}")))


def _format_id(oracle_id: str) -> str:
    return format_title(re.split(r"[/.]", oracle_id)[-1])


def _convert_macro(macro: re.Match[str]) -> str:
    label = _format_id(macro["id"])
    if macro["name"] in _TEXT_KEYS:
        return format_reference(macro["id"], f"({label})", _TEXT_KEYS.index(macro["name"]))
    return f"({label} table)"


def _format_roll_key(oracle_id: str, dice: str | None) -> str:
    return f"{oracle_id} {dice}" if dice else oracle_id


def _build_row(row: _Json, own_id: str, column_count: int, location: SourceLocation) -> Row | None:
    bounds = row.get("roll") or row
    if bounds.get("min") is None or bounds.get("max") is None:  # printed, but never rolled
        return None
    template = row.get("template") or {}
    texts = (template.get(key) or row.get(key) or "" for key in _TEXT_KEYS[:column_count])
    cells = [_MACRO_PATTERN.sub(_convert_macro, _LINK_PATTERN.sub(r"\1", text)) for text in texts]
    rolls = () if template else row.get("oracle_rolls") or ()  # a template holds its own rolls
    references = []
    for roll in rolls:
        oracle_id = roll.get("oracle") or own_id
        key = _format_roll_key(oracle_id, roll.get("dice"))
        roll_count = min(roll.get("number_of_rolls") or 1, MAX_NESTED_ROLLS + 1)
        references += [format_reference(key, f"({_format_id(oracle_id)})")] * roll_count
    if references:
        separator = " " if cells[0].endswith((".", "!", "?", ":")) else ": "
        cells[0] = separator.join(filter(None, (cells[0], "; ".join(references))))
    is_unique = any(roll.get("duplicates", "reroll") == "reroll" for roll in rolls)
    low, high = int(bounds["min"]), int(bounds["max"])
    return Row(low, high, tuple(cells), location, has_unique_calls=is_unique)


def _build_table(oracle: _Oracle, root: _Json, location: SourceLocation) -> ImportedTable:
    data = oracle.data
    own_id = data.get("_id") or "/".join(oracle.keys)
    used_keys = [key for key in _TEXT_KEYS if any(row.get(key) for row in data["rows"])]
    column_count = _TEXT_KEYS.index(used_keys[-1]) + 1 if used_keys else 1
    labels: _Json = {}
    for node in (*oracle.parents[-1:], data):
        labels |= node.get("column_labels") or {}
    rows = (_build_row(row, own_id, column_count, location) for row in data["rows"])
    table = Table(
        id=slugify(" ".join(oracle.keys)),
        name=data.get("name") or format_title(oracle.keys[-1]),
        die=str(parse_dice(data.get("dice") or "d100")),
        columns=tuple(labels.get(key) or format_title(key) for key in _TEXT_KEYS[:column_count]),
        rows=tuple(sorted(filter(None, rows), key=lambda row: row.low)),
        source_location=location,
        credit=_format_credit(oracle, root),
    )
    # Published templates name some columns without the collection that holds them.
    return ImportedTable(table, own_id, alias=re.sub(r"/[^/]+(?=/[^/]+$)", "", own_id))


def _derive_tables(oracles: list[_Oracle], tables: list[ImportedTable]) -> Iterator[ImportedTable]:
    """Yield a copy of each table that a row rolls with other dice than its own."""
    tables_by_key = {item.key: item.table for item in tables}
    requests = {
        (roll.get("oracle") or item.key, roll["dice"]): None
        for oracle, item in zip(oracles, tables, strict=True)
        for row in oracle.data["rows"]
        for roll in row.get("oracle_rolls") or ()
        if roll.get("dice")
    }
    for key, notation in requests:
        if table := tables_by_key.get(key):
            dice = parse_dice(notation)
            lowest, highest = dice.list_outcomes()[0], dice.list_outcomes()[-1]
            rows = tuple(
                replace(row, low=max(row.low, lowest), high=min(row.high, highest))
                for row in table.rows
                if row.low <= highest and row.high >= lowest
            )
            copy = replace(table, id=slugify(f"{table.id} {dice}"), die=str(dice), rows=rows)
            yield ImportedTable(copy, _format_roll_key(key, notation))


def read_datasworn_tables(
    root: _Json, locate: Callable[[_Json], SourceLocation]
) -> list[ImportedTable]:
    """Return every oracle in `root`. A repeated name is prefixed with its collection's."""
    oracles = list(_find_oracles(root, (), ()))
    tables = [_build_table(oracle, root, locate(oracle.data)) for oracle in oracles]
    count_by_name = Counter(item.table.name for item in tables)
    for index, (oracle, item) in enumerate(zip(oracles, tables, strict=True)):
        if count_by_name[item.table.name] > 1 and oracle.parents:
            name = f"{oracle.parents[-1]['name']}: {item.table.name}"
            tables[index] = replace(item, table=replace(item.table, name=name))
    return [*tables, *_derive_tables(oracles, tables)]
