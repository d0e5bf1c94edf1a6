"""Select the rows of a table by rolling its die."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from glitchpress.generators.dice import parse_dice
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError, Diagnostic
from glitchpress.schemas.library import Row, Table

_MAX_ATTEMPTS = 1_000
_MAX_HASHED_ROWS = 200  # above this, hashing every row of a weighted list is too slow


class Draw(NamedTuple):
    """Hold a total and the row that it selects."""

    roll: int
    row: Row


def _get_row_key(row: Row) -> str:
    return "|".join(row.cells)


def _assign_unique_keys(rows: Sequence[Row]) -> Iterator[tuple[str, Row]]:
    """Give duplicate rows distinct keys, so that each copy adds to the probability."""
    seen: Counter[str] = Counter()
    for row in rows:
        seen[key := _get_row_key(row)] += 1
        yield f"{key}#{seen[key]}", row


def _roll_total(table: Table, seed: Seed) -> int:
    if not table.is_weighted_list or len(table.rows) > _MAX_HASHED_ROWS:
        return parse_dice(table.die).roll(seed.create_random()).total
    rows = dict(_assign_unique_keys(table.rows))
    row = rows[seed.choose(rows, weight=lambda key: rows[key].high - rows[key].low + 1)]
    return seed.draw_integer(row.low, row.high)


def _add_modifier(table: Table, total: int, modifier: int) -> int:
    if table.die != "d66":
        return total + modifier
    outcomes = parse_dice(table.die).list_outcomes()  # 16 plus 1 is 21
    return outcomes[max(0, min(outcomes.index(total) + modifier, len(outcomes) - 1))]


def find_row(table: Table, total: int) -> Row | None:
    """Return the row for `total`, or None in a gap. Of overlapping rows, the last one counts."""
    end = bisect_right(table.rows, total, key=lambda row: row.low)
    earlier_rows = (table.rows[index] for index in reversed(range(end)))
    return next((row for row in earlier_rows if total <= row.high), None)


def resolve_draw(table: Table, total: int, modifier: int) -> Draw | None:
    """Return the draw for the rolled `total` plus `modifier`, or None in a gap."""
    if modifier:
        total = _add_modifier(table, total, modifier)
    # A modifier may take the total past either end of the table.
    is_clamped = modifier or table.modifier_name
    clamped = max(table.rows[0].low, min(total, table.rows[-1].high)) if is_clamped else total
    row = find_row(table, clamped)
    return Draw(total, row) if row else None


def _attempt_draw(table: Table, seed: Seed, modifier: int) -> Draw | None:
    return resolve_draw(table, _roll_total(table, seed), modifier)


def draw_row(
    table: Table, seed: Seed, modifier: int = 0, is_allowed: Callable[[Row], bool] = bool
) -> Draw:
    """Roll until the total selects a row that `is_allowed`, or raise ContentError."""
    for attempt in range(_MAX_ATTEMPTS):
        draw = _attempt_draw(table, seed / attempt, modifier)
        if draw and is_allowed(draw.row):
            return draw
    message = f"{table.die} almost never matches a usable row of this table."
    raise ContentError(Diagnostic(table.source_location, message))


def draw_distinct_rows(
    table: Table,
    seed: Seed,
    count: int,
    modifier: int = 0,
    get_key: Callable[[Row], object] = lambda row: row.cells,
) -> list[Draw]:
    """Return up to `count` draws whose rows differ in `get_key`."""

    def generate_draws() -> Iterator[Draw]:
        for index in range(20 * count + 200):
            if draw := _attempt_draw(table, seed / index / 0, modifier):
                yield draw
        # Rows that the dice did not reach are taken in shuffled order.
        yield from (Draw(row.low, row) for row in seed.shuffle(table.rows, _get_row_key))

    draws: dict[object, Draw] = {}
    for draw in generate_draws():
        draws.setdefault(get_key(draw.row), draw)
        if len(draws) == count:
            break
    return list(draws.values())
