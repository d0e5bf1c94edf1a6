"""Parse dice notation, alone or inside text. This is the only dice grammar.

sum     = ["+" | "-"] product {("+" | "-") product} [words]
product = operand {("*" | "x") operand | "/" number}
operand = "(" sum ")" | pool | number
pool    = [count] letter sides ["!"] [("kh" | "kl" | "k" | "dh" | "dl" | "d") [number] | words]
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple
lazy from fractions import Fraction

from glitchpress.generators import dice_odds
from glitchpress.generators.dice_expressions import (
    Chain,
    Constant,
    DiceError,
    Node,
    Pool,
    Roll,
    compute_bounds,
    list_leaves,
)

__all__ = [
    "DICE_START", "DICE_WORD", "MAX_DICE", "MAX_SIDES", "Dice", "DiceError", "DiceMatch", "Roll",
    "add_bonus", "find_dice", "format_modified_die", "is_dice", "match_leading_dice", "parse_dice",
    "parse_leading_dice", "starts_like_dice",
]  # fmt: skip

MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_TOTAL = 10**18
MAX_NESTING = 10  # levels of parentheses

# German W, Polish and Czech k, Swedish and Danish T, Finnish n, Russian к and д.
_LETTER = "[dwktnкд]"
_KEEP = "kh|kl|k|dh|dl|d(?=[0-9])"
# T1 and K9 are labels, so a letter other than d must be followed by the sides of a real die.
_DIE = rf"(?:d[0-9%]|df(?![^\W\d_xkd])|{_LETTER}(?:[23468]|1[02]|[23]0|66|10{{2,3}}|00|%)(?![0-9]))"
# Matches the start of an expression, through its first die. Compile it with re.IGNORECASE.
DICE_START = rf"[-+−(0-9\s*x×/]{{0,40}}(?:{_DIE}|d\s+[0-9%])"
# Matches dice that are written as one word, such as 4d6kh3+1, for patterns that only style text.
DICE_WORD = rf"[0-9]{{0,3}}(?:dF|{_DIE}[0-9]{{0,2}})(?:(?:{_KEEP})[0-9]{{1,3}})?(?:[+-][0-9]+)?"

_DICE_START_PATTERN = re.compile(DICE_START, re.IGNORECASE)
_DIE_IN_TEXT_PATTERN = re.compile(rf"(?<![0-9A-Za-zÀ-я])[0-9]*{_DIE}", re.IGNORECASE)
_POOL_PATTERN = re.compile(rf"([0-9]{{0,9}}){_LETTER}([0-9]{{1,9}}|%|f)(!?)")
_NUMBER_PATTERN = re.compile("[0-9]{1,9}")
_KEEP_PATTERN = re.compile(rf"({_KEEP})([0-9]{{0,9}})")
_KEEP_WORDS_PATTERN = re.compile(
    r"(?P<bracket>\()?,?(?:and)?"
    r"(?:(?P<drop>drop|discard)|take|keep|use|pick|choose|(?<=\())(?:the)?"
    r"(?P<before>[0-9]{1,3}|two|three)?(?:(?P<highest>high(?:est|er)|best)|low(?:est|er)|worst)"
    r"(?P<after>[0-9]{1,3}|one|two|three)?(?:die|dice|roll|result)?(?(bracket)\))"
)
_ADVANTAGE_PATTERN = re.compile(r"(?P<bracket>\()?(?:with)?(?P<dis>dis)?advantage(?(bracket)\))")
_NUMBER_WORDS = {"one": "1", "two": "2", "three": "3"}
# An expression in text ends before anything but a Latin or Cyrillic letter, a digit or %.
_END_PATTERN = re.compile(r"(?<=\S)(?![0-9A-Za-zÀ-я%])")
_MAX_LENGTH_IN_TEXT = 60


class Dice(NamedTuple):
    """Hold a parsed expression. `str` gives its canonical spelling."""

    root: Node

    def __str__(self) -> str:
        return str(self.root)

    @property
    def pools(self) -> list[Pool]:
        return [leaf for leaf in list_leaves(self.root) if isinstance(leaf, Pool)]

    def roll(self, rng: Random) -> Roll:
        """Roll the dice with `rng`."""
        return self.root.roll(rng)

    def list_outcomes(self) -> tuple[int, ...]:
        """Return every possible total in ascending order, or raise DiceError."""
        return dice_odds.list_outcomes(self.root)

    def compute_distribution(self) -> dict[int, Fraction]:
        """Return the exact probability of each total in ascending order, or raise DiceError."""
        return dice_odds.compute_distribution(self.root)

    def compute_mean(self) -> float:
        """Return the expected total, or raise DiceError."""
        return dice_odds.compute_mean(self.root)


class DiceMatch(NamedTuple):
    """Hold an expression found at `text[start:end]`."""

    dice: Dice
    start: int
    end: int


class _DiceParser:
    """Parse one expression by recursive descent."""

    def __init__(self, text: str) -> None:
        self.text = text
        spaced = " ".join(text.lower().replace("−", "-").split())
        self.source = re.sub(r"(?<!\d) | (?!\d)", "", spaced)
        self.position = 0

    def create_error(self) -> DiceError:
        return DiceError(f"'{self.text[:40]}' is not dice; write it like 2d6+1, d66, d% or 3d6kh2")

    def read_pattern(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.source, self.position)
        if match:
            self.position = match.end()
        return match

    def read_symbol(self, *symbols: str) -> str:
        if not self.source.startswith(symbols, self.position):
            return ""
        self.position += 1
        return self.source[self.position - 1]

    def parse_sum(self, depth: int) -> Node:
        if depth > MAX_NESTING:
            raise DiceError(f"dice may have at most {MAX_NESTING} levels of parentheses")
        is_negated = self.read_symbol("+", "-") == "-"
        first = self.parse_product(depth)
        steps: list[tuple[str, Node]] = []
        if is_negated:
            first, steps = Constant(0), [("-", first)]
        while symbol := self.read_symbol("+", "-"):
            steps.append((symbol, self.parse_product(depth)))
        if not steps:
            return first
        are_dice = all(symbol == "+" and isinstance(operand, Pool) for symbol, operand in steps)
        if words := self.read_pattern(_KEEP_WORDS_PATTERN):
            if isinstance(first, Pool) and first.count > 1:  # 2d6+1 (take highest)
                first = self.apply_keep_words(first, words)
            elif are_dice and not (words["drop"] or words["before"] or words["after"]):
                symbol = "highest" if words["highest"] else "lowest"
                steps = [(symbol, operand) for _, operand in steps]
            else:
                raise self.create_error()
        return Chain(first, tuple(steps))

    def parse_product(self, depth: int) -> Node:
        first = self.parse_operand(depth)
        steps: list[tuple[str, Node]] = []
        while symbol := self.read_symbol("*", "x", "×", "/", "÷"):
            operand = self.parse_operand(depth)
            is_division = symbol in "/÷"
            if is_division and not (isinstance(operand, Constant) and operand.value):
                raise DiceError(f"'{self.text[:40]}' must divide by a number of at least 1")
            steps.append(("/" if is_division else "*", operand))
        return Chain(first, tuple(steps)) if steps else first

    def parse_operand(self, depth: int) -> Node:
        if self.read_symbol("("):
            expression = self.parse_sum(depth + 1)
            if self.read_symbol(")"):
                return expression
        elif pool := self.read_pattern(_POOL_PATTERN):
            return self.parse_keep(self.build_pool(pool))
        elif number := self.read_pattern(_NUMBER_PATTERN):
            return Constant(int(number[0]))
        raise self.create_error()

    def build_pool(self, match: re.Match[str]) -> Pool:
        count, digits = int(match[1] or 1), match[2]
        sides: int | Literal["F"] = "F"
        if digits != "f":
            sides = 100 if digits in ("%", "00") else int(digits)
        if count < 1 or (sides != "F" and not 1 <= sides <= MAX_SIDES):
            raise DiceError(f"'{match[0]}' needs at least one die, of 1 to {MAX_SIDES:,} sides")
        if match[3] and sides in (1, "F"):
            raise DiceError(f"'{match[0]}' cannot explode; only dice of 2 or more numbers can")
        return Pool(count, sides, count, is_exploding=bool(match[3]))

    def parse_keep(self, pool: Pool) -> Pool:
        if pool.count > 1 and (words := self.read_pattern(_KEEP_WORDS_PATTERN)):
            return self.apply_keep_words(pool, words)
        if pool.count <= 2 and (advantage := self.read_pattern(_ADVANTAGE_PATTERN)):
            return self.keep_dice(replace(pool, count=2), 1, keeps_highest=not advantage["dis"])
        if keep := self.read_pattern(_KEEP_PATTERN):
            mode, operand = keep[1], int(keep[2] or 1)
            keep_count = pool.count - operand if mode.startswith("d") else operand
            return self.keep_dice(pool, keep_count, keeps_highest=mode not in ("kl", "dh"))
        return pool

    def apply_keep_words(self, pool: Pool, words: re.Match[str]) -> Pool:
        number = words["before"] or words["after"] or "1"
        operand = int(_NUMBER_WORDS.get(number, number))
        if words["drop"]:
            return self.keep_dice(pool, pool.count - operand, keeps_highest=not words["highest"])
        return self.keep_dice(pool, operand, keeps_highest=bool(words["highest"]))

    def keep_dice(self, pool: Pool, keep_count: int, keeps_highest: bool) -> Pool:
        if not 1 <= keep_count <= pool.count:
            raise DiceError(f"'{self.text[:40]}' would keep {keep_count} of {pool.count} dice")
        return replace(pool, keep_count=keep_count, keeps_highest=keeps_highest)


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    """Parse `text` as dice notation, or raise DiceError."""
    size_error = DiceError(f"a roll may have at most {MAX_DICE:,} dice")
    if len(text) > 10 * MAX_DICE:
        raise size_error
    parser = _DiceParser(text)
    expression = parser.parse_sum(0)
    if parser.position < len(parser.source):
        raise parser.create_error()
    leaves = list_leaves(expression)
    pools = [leaf for leaf in leaves if isinstance(leaf, Pool) and leaf.sides != 1]
    if len(leaves) > 2 * MAX_DICE or sum(pool.count for pool in pools) > MAX_DICE:
        raise size_error
    if max(map(abs, compute_bounds(expression))) > MAX_TOTAL:
        raise DiceError(f"the total of '{text[:40]}' may exceed {MAX_TOTAL:,}")
    return Dice(expression)


def starts_like_dice(text: str) -> bool:
    """Return whether `text` starts as dice do, even if the rest is invalid."""
    return bool(_DICE_START_PATTERN.match(text))


def is_dice(text: str) -> bool:
    """Return whether `text` is valid notation with at least one die."""
    try:
        return bool(parse_dice(text).pools)
    except DiceError:
        return False


@lru_cache(maxsize=1024)
def _match_prefix(text: str) -> DiceMatch | None:
    """Return the longest expression at the start of `text`."""
    for boundary in reversed(list(_END_PATTERN.finditer(text))):
        try:
            return DiceMatch(parse_dice(text[: boundary.end()]), 0, boundary.end())
        except DiceError:
            continue
    return None


def find_dice(text: str) -> Iterator[DiceMatch]:
    """Yield each expression in `text`, such as the two in `Roll 2d6+1, then W20`."""
    end = 0
    for die in _DIE_IN_TEXT_PATTERN.finditer(text):
        start = die.start()
        if start < end:
            continue
        match = _match_prefix(text[start : start + _MAX_LENGTH_IN_TEXT])
        if match and start > end and text[start - 1] == "(":
            outer = _match_prefix(text[start - 1 : start + _MAX_LENGTH_IN_TEXT])
            if outer and outer.dice != match.dice:
                match, start = outer, start - 1
        if match:
            end = start + match.end
            yield DiceMatch(match.dice, start, end)


def match_leading_dice(text: str) -> DiceMatch | None:
    """Return the dice or number at the start of `text`, or None."""
    match = _match_prefix(text[:200])
    if not match or text.startswith(("+", "-"), match.end) or text.lstrip()[0] in "+-−":
        return None
    return match


def parse_leading_dice(text: str) -> Dice:
    """Parse the dice or number at the start of `text`: `1d12 glitch magic`, `2 cold`."""
    if match := match_leading_dice(text):
        return match.dice
    raise DiceError(f"'{text[:40]}' should start with dice or a number, like 1d6+1 or 2 cold")


def format_modified_die(die: str, modifier_name: str) -> str:
    """Return `d6 + level`, `2d6 − STR` for the name `−STR`, or `die` if there is no name."""
    if modifier_name.startswith("−"):
        return f"{die} − {modifier_name[1:]}"
    return f"{die} + {modifier_name}" if modifier_name else die


def add_bonus(amount: str, bonus: int) -> str:
    """Add `bonus` to the leading dice: `1d6 + 1 cut` plus 2 is `1d6+3 cut`."""
    match = match_leading_dice(amount)
    if not match or not bonus:
        return amount
    rolled = re.sub(r"\s*([-+−*x×/])\s*", r"\1", amount[: match.end].strip())
    if flat := re.search(r"(?:^|[+-])\d+$", rolled):
        rolled, bonus = rolled[: flat.start()], bonus + int(flat[0])
    total = f"{rolled}{bonus:+}".removesuffix("+0") if rolled else str(bonus)
    return total + amount[match.end :]
