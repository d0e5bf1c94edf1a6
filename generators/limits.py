"""Bound the dice in a batch, so that an oversize batch is refused before it starts."""

import re
from functools import cache

from glitchpress.generators import dice
from glitchpress.generators.dice_expressions import Pool, list_leaves
from glitchpress.generators.inline_rolls import MAX_NESTED_ROLLS, find_inline_rolls, resolve_call
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library, Table

MAX_TOTAL_DICE = 1_000_000
_MAX_DEPTH = 10  # levels of nested tables that are counted


def count_dice(expression: dice.Dice) -> int:
    """Return the dice in `expression`, with a number as one and an exploding die as two."""
    return sum(
        leaf.count * (1 + leaf.is_exploding) if isinstance(leaf, Pool) and leaf.sides != 1 else 1
        for leaf in list_leaves(expression.root)
    )


def count_max_table_dice(library: Library, table: Table) -> int:
    """Return the most dice that one result of `table` can need."""

    def count_inline_dice(match: re.Match[str], caller_id: str, depth: int) -> int:
        try:
            if match["dice"]:
                return count_dice(dice.parse_dice(match["dice"]))
            callee_id = resolve_call(library, match)[0].id
            is_recursive = callee_id == caller_id  # it recurses only once
            return count_table_dice(callee_id, max(depth + 1, (_MAX_DEPTH - 1) * is_recursive))
        except dice.DiceError, RequestError:  # reported, with its line, if the row is rolled
            return 0

    @cache
    def count_table_dice(table_id: str, depth: int) -> int:
        nested_table = library.tables[table_id]
        rows = () if depth == _MAX_DEPTH else nested_table.rows
        matches_by_row = map(find_inline_rolls, rows)
        max_row_dice = max(
            (
                sum(count_inline_dice(match, table_id, depth) for match in row)
                for row in matches_by_row
            ),
            default=0,
        )
        return count_dice(dice.parse_dice(nested_table.die)) + min(
            max_row_dice, MAX_NESTED_ROLLS * dice.MAX_DICE
        )

    return count_table_dice(table.id, 0)


def check_dice_limit(dice_per_result: int, result_count: int) -> None:
    """Raise RequestError if the batch can exceed MAX_TOTAL_DICE."""
    if dice_per_result * result_count > MAX_TOTAL_DICE:
        raise RequestError(
            f"One command rolls at most {MAX_TOTAL_DICE:,} dice, and each of these results may "
            f"take {dice_per_result:,}. Lower --count to {MAX_TOTAL_DICE // dice_per_result:,}."
        )
