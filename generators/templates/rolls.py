"""Roll the dice, tables and text templates behind one result, within its limits."""

import re
from collections.abc import Collection
from dataclasses import replace

from glitchpress.generators.dice import Dice, is_dice, match_leading_dice, parse_dice
from glitchpress.generators.inline_rolls import INLINE_ROLL_PATTERN, resolve_call
from glitchpress.generators.limits import count_dice
from glitchpress.generators.row_selection import find_row
from glitchpress.generators.seeds import Seed
from glitchpress.generators.tables import count_columns, roll_table
from glitchpress.generators.templates.placeholders import (
    PLACEHOLDER_PATTERN,
    TOKEN_PATTERN,
    Scope,
    resolve_placeholder,
)
from glitchpress.generators.templates.values import Value
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.generator import MAX_STEPS, MAX_TEXT_LENGTH
from glitchpress.schemas.library import Library, Row, Table
from glitchpress.schemas.text import slugify

TABLE_CALL_PREFIX = "table:"
_DICE_PER_STEP = 20
_UNIT_PATTERN = re.compile(r"(?<=\d)[a-z]{1,2}\b")


class ExhaustedError(Exception):
    """Signal that `unique` or `exclude` leaves no value to choose."""


def resolve_table_call(library: Library, call: str) -> tuple[Table, int | None]:
    """Return the table and column index of `table:ID.COLUMN`, or raise RequestError."""
    if match := INLINE_ROLL_PATTERN.fullmatch(f"[[{call}]]"):
        return resolve_call(library, match)
    raise RequestError(f"'[[{call}]]' names no table. Write [[table:ID]] or [[table:ID.COLUMN]].")


def parse_signed_dice(expression: str) -> Dice:
    """Parse dice in which a signed number may follow an operator, or start the expression."""
    text = re.sub(r"([+-]) *([+-])", lambda signs: "+-"[signs[1] != signs[2]], expression)
    return parse_dice(re.sub(r"^ *(?=[+-])", "0", text))


def list_column_names(table: Table) -> list[str]:
    """Return a distinct name for each column: its heading, or else its 0-based index."""
    names: list[str] = []
    for index in range(count_columns(table)):
        heading = table.columns[index] if table.columns else ""
        names.append(heading if heading and heading not in names else str(index))
    return names


def _measure_leading_dice(text: str) -> int:
    """Return the length of the dice that start `text`, which a unit may follow: `d6 x 10gp`."""
    match = match_leading_dice(text)
    unit = _UNIT_PATTERN.search(text)
    has_unit = unit and is_dice(text[: unit.start()])
    return max(
        match.end if match and match.dice.pools else 0, unit.start() if unit and has_unit else 0
    )


def _get_row_identity(row: Row) -> str:
    return " · ".join(row.cells)


class Roller:
    """Make the rolls of one result, and collect the tables that they use."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.used_tables: dict[str, Table] = {}
        self.marks: set[str] = set()
        self._step_count = 0

    def count_steps(self, step_count: int = 1) -> None:
        """Add `step_count` steps, or raise RequestError past MAX_STEPS."""
        self._step_count += step_count
        if self._step_count > MAX_STEPS:
            raise RequestError(f"One result may take at most {MAX_STEPS:,} values and rolls.")

    def roll_dice(self, expression: str, seed: Seed) -> int:
        """Return the total of `expression`, or raise DiceError."""
        dice = parse_signed_dice(expression)
        self.count_steps(count_dice(dice) // _DICE_PER_STEP)
        return dice.roll(seed.create_random()).total

    def roll_leading_dice(self, value: Value, seed: Seed) -> Value:
        """Replace the dice at the start of `value` or of its cells, as in `3d6 coins`."""
        if value.parts:
            parts = value.parts.items()
            cells = {name: self.roll_leading_dice(cell, seed / name) for name, cell in parts}
            text = value.text
            for name, cell in cells.items():
                text = text.replace(value.parts[name].text, cell.text, 1)
            return replace(value, text=text, parts=cells, identity=value.key)
        if not (length := _measure_leading_dice(value.text)):
            return value
        total = self.roll_dice(value.text[:length], seed)
        return replace(value, text=f"{total}{value.text[length:]}", identity=value.key)

    def roll_row(
        self,
        table: Table,
        seed: Seed,
        per_column: bool | None = None,
        modifier: int = 0,
        excluded: Collection[str] = (),
    ) -> Value:
        """Roll on `table`, omitting the whole rows whose identity is in `excluded`."""
        is_per_column = table.is_per_column if per_column is None else per_column
        if excluded and not is_per_column:
            rows = tuple(row for row in table.rows if _get_row_identity(row) not in excluded)
            if not rows:
                raise ExhaustedError
            table = replace(table, rows=rows)
        result = roll_table(self.library, table, seed, per_column=is_per_column, modifier=modifier)
        self.used_tables |= {used.id: used for used in (table, *result.nested_tables)}
        self.marks.add(result.mark)
        cells = dict(zip(list_column_names(table), map(Value, result.cells), strict=False))
        total = max(table.rows[0].low, min(result.roll, table.rows[-1].high))
        row = None if result.column_rolls else find_row(table, total)
        identity = _get_row_identity(row) if row else ""
        return Value(result._replace(mark="").text, cells, origin=table, identity=identity)

    def fill_identifier(self, template: str, scope: Scope) -> str:
        """Fill an id or path, in which each placeholder becomes a slug."""
        return PLACEHOLDER_PATTERN.sub(
            lambda match: slugify(resolve_placeholder(self.library, scope, match).name), template
        )

    def roll_expression(self, template: str, scope: Scope, seed: Seed) -> int:
        """Fill the placeholders of a dice expression such as `{level}d6`, and roll it."""
        expression = PLACEHOLDER_PATTERN.sub(
            lambda match: resolve_placeholder(self.library, scope, match).name, template
        )
        return self.roll_dice(expression, seed)

    def _roll_inline(self, roll: str, scope: Scope, seed: Seed) -> str:
        if not roll.startswith(TABLE_CALL_PREFIX):
            return str(self.roll_expression(roll, scope, seed))
        table, column = resolve_table_call(self.library, self.fill_identifier(roll, scope))
        if column is None:
            return self.roll_row(table, seed).text
        cells = list(self.roll_row(table, seed, per_column=False).parts.values())
        return cells[column].text if column < len(cells) else ""

    def expand_inline_rolls(self, value: Value, seed: Seed) -> Value:
        """Roll each `[[…]]` in a chapter's list item, which has no placeholders."""
        text = INLINE_ROLL_PATTERN.sub(
            lambda match: self._roll_inline(match[0][2:-2], {}, seed / match.start()), value.text
        )
        return replace(value, text=text, identity=value.key)

    def fill_text(self, template: str, scope: Scope, seed: Seed) -> str:
        """Fill the rolls, inline choices and placeholders of `template`, each exactly once."""
        pieces, offset, length = [], 0, len(template)
        for index, match in enumerate(TOKEN_PATTERN.finditer(template)):
            self.count_steps()
            if match["roll"]:
                text = self._roll_inline(match["roll"], scope, seed / index)
            elif match["options"]:
                options = match["options"].split("|")
                option = options[(seed / index).draw_integer(0, len(options) - 1)]
                text = self.fill_text(option, scope, seed / index)
            else:
                text = resolve_placeholder(self.library, scope, match).text
            pieces += [template[offset : match.start()], text]
            offset, length = match.end(), length + len(text)
            if length > MAX_TEXT_LENGTH:
                raise RequestError(f"This text exceeds {MAX_TEXT_LENGTH:,} characters.")
        return "".join(pieces) + template[offset:]
