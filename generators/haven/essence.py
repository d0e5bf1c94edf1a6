"""Roll essence effects: select a tier and a kind of gear, then roll on that table column."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from glitchpress.generators.seeds import Seed
from glitchpress.generators.tables import TableResult, roll_table_repeatedly
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, RequestError
from glitchpress.schemas.library import Library, Table
from glitchpress.schemas.text import slugify

ESSENCE_BY_TIER = {"light": "yellow", "major": "blue"}
GEAR_KINDS = ("weapon", "armor")


class EssenceEffect(NamedTuple):
    """Hold one rolled effect."""

    tier: str
    gear: str
    result: TableResult  # has one cell


def _extract_column(library: Library, tier: str, gear_kind: str) -> Table:
    """Return the table of `tier` reduced to the column of `gear_kind`."""
    table = library.find_table(f"essence-{tier}")
    column_ids = [slugify(name) for name in table.columns]
    index = column_ids.index(gear_kind) if gear_kind in column_ids else None
    if index is None or any(len(row.cells) <= index for row in table.rows):
        message = f"'{table.id}' needs a column {gear_kind.title()}, with a cell in every row."
        raise ContentError(Diagnostic(table.source_location, message))
    rows = tuple(replace(row, cells=(row.cells[index],)) for row in table.rows)
    return replace(table, columns=(table.columns[index],), rows=rows)


def roll_effects(
    library: Library,
    seed: Seed,
    count: int,
    unique: bool = False,
    tiers: Collection[str] = (),
    gear: Collection[str] = (),
) -> list[EssenceEffect]:
    """Roll `count` effects. Empty `tiers` or `gear` allows every tier or kind of gear."""
    columns = {
        (tier, gear_kind): _extract_column(library, tier, gear_kind)
        for tier, gear_kind in product(ESSENCE_BY_TIER, GEAR_KINDS)
        if tier in (tiers or ESSENCE_BY_TIER) and gear_kind in (gear or GEAR_KINDS)
    }
    remaining = {key: len({row.cells for row in table.rows}) for key, table in columns.items()}
    effect_count = sum(remaining.values())
    if unique and count > effect_count:
        raise RequestError(
            f"There are {effect_count} such effects, so {count} cannot be drawn without "
            "repeats. Lower --count, or omit --unique."
        )
    selected_keys = []
    for index in range(count):
        available_keys = [key for key in remaining if remaining[key]]
        key = (seed / index).choose(available_keys, "/".join, weight=remaining.__getitem__)
        if unique:
            remaining[key] -= 1
        selected_keys.append(key)
    results = {
        key: iter(
            roll_table_repeatedly(library, columns[key], seed / "/".join(key), roll_count, unique)
        )
        for key, roll_count in Counter(selected_keys).items()
    }
    return [EssenceEffect(*key, next(results[key])) for key in selected_keys]
