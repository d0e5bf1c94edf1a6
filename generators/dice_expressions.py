"""Define the nodes of a parsed dice expression, and roll them."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

MAX_EXPLOSIONS = 20  # extra rolls of one exploding die

type Node = Constant | Pool | Chain

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "highest": max,
    "lowest": min,
}
_D66_FACES = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


class DiceError(ValueError):
    """Signal invalid dice notation, with a message for the user."""


class Roll(NamedTuple):
    """Hold the total of a roll and the face of each die."""

    total: int
    faces: tuple[int, ...]


class Constant(NamedTuple):
    """Hold a number in an expression."""

    value: int

    def __str__(self) -> str:
        return str(self.value)

    def roll(self, rng: Random) -> Roll:
        """Return the value, without using `rng`."""
        return Roll(self.value, ())


@dataclass(frozen=True, slots=True)
class Pool:
    """Describe `count` equal dice, of which `keep_count` are summed."""

    count: int
    sides: int | Literal["F"]
    keep_count: int
    keeps_highest: bool = True
    is_exploding: bool = False

    def __str__(self) -> str:
        text = f"{self.count if self.count > 1 else ''}d{self.sides}{'!' * self.is_exploding}"
        if self.keep_count == self.count:
            return text
        return f"{text}{'kh' if self.keeps_highest else 'kl'}{self.keep_count}"

    @property
    def faces(self) -> range | tuple[int, ...]:
        if self.sides == "F":
            return range(-1, 2)
        return _D66_FACES if self.sides == 66 else range(1, self.sides + 1)

    def _roll_die(self, rng: Random) -> list[int]:
        faces = self.faces
        rolled = [rng.choice(faces)]
        while self.is_exploding and rolled[-1] == faces[-1] and len(rolled) <= MAX_EXPLOSIONS:
            rolled.append(rng.choice(faces))
        return rolled

    def roll(self, rng: Random) -> Roll:
        """Roll the dice with `rng`."""
        if self.sides == 1:  # a draw would change the later dice of existing seeds
            return Roll(self.keep_count, ())
        if self.is_exploding:
            faces_by_die = [self._roll_die(rng) for _ in range(self.count)]
            values = list(map(sum, faces_by_die))
            rolled = [face for faces in faces_by_die for face in faces]
        else:
            faces = self.faces
            values = rolled = [rng.choice(faces) for _ in range(self.count)]
        kept_values = sorted(values, reverse=self.keeps_highest)[: self.keep_count]
        return Roll(sum(kept_values), tuple(rolled))


class Chain(NamedTuple):
    """Apply `steps`, each a key of OPERATIONS and an operand, to `first` from left to right."""

    first: Node
    steps: tuple[tuple[str, Node], ...]

    @property
    def is_product(self) -> bool:
        return self.steps[0][0] in ("*", "/")

    def _format_operand(self, operand: Node) -> str:
        is_bare = not isinstance(operand, Chain) or (operand.is_product and not self.is_product)
        return str(operand) if is_bare else f"({operand})"

    def __str__(self) -> str:
        first = self._format_operand(self.first)
        steps = [(symbol, self._format_operand(operand)) for symbol, operand in self.steps]
        if steps[0][0] in ("highest", "lowest"):
            return "+".join([first, *(text for _, text in steps)]) + f" (take {steps[0][0]})"
        return first + "".join(symbol + text for symbol, text in steps)

    def roll(self, rng: Random) -> Roll:
        """Roll each operand in order with `rng`."""
        first_roll = self.first.roll(rng)
        total, faces = first_roll.total, list(first_roll.faces)
        for symbol, operand in self.steps:
            roll = operand.roll(rng)
            total = OPERATIONS[symbol](total, roll.total)
            faces += roll.faces
        return Roll(total, tuple(faces))


def list_leaves(expression: Node) -> list[Constant | Pool]:
    """Return the numbers and pools in `expression`, in order."""
    if not isinstance(expression, Chain):
        return [expression]
    operands = [expression.first, *(operand for _, operand in expression.steps)]
    return [leaf for operand in operands for leaf in list_leaves(operand)]


def compute_bounds(expression: Node) -> tuple[int, int]:
    """Return the lowest and the highest total of `expression`."""
    match expression:
        case Constant(value):
            return value, value
        case Pool(keep_count=keep_count, faces=faces):
            roll_count = 1 + MAX_EXPLOSIONS * expression.is_exploding
            return keep_count * faces[0], keep_count * faces[-1] * roll_count
        case Chain(first, steps):
            bounds = compute_bounds(first)
            for symbol, operand in steps:
                apply = OPERATIONS[symbol]
                totals = [apply(a, b) for b in compute_bounds(operand) for a in bounds]
                bounds = min(totals), max(totals)
            return bounds
