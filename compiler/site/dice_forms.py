"""Describe the forms of the dice page, and export the outcomes of every combination of choices."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from glitchpress.compiler.site.data_scripts import ValuePool
from glitchpress.generators.dice import parse_dice

_COMMON_DICE = ("d4", "d6", "2d6", "3d6", "d8", "d10", "d12", "d20", "d66", "d100")


class Outcome(NamedTuple):
    """Hold one possible result of a roll."""

    probability: Fraction
    total: int
    verdict: str = ""
    detail: str = ""
    is_success: bool | None = None  # None if the roll has no goal


@dataclass(frozen=True, slots=True)
class DiceField:
    """Describe one select element."""

    name: str
    title: str
    choices: Mapping[str, Any]  # each value by its label
    default: Any = None  # None selects the first choice


@dataclass(frozen=True, slots=True)
class DiceForm:
    """Describe one form. `list_outcomes` takes the value of each field, by name."""

    id: str
    title: str
    fields: Sequence[DiceField]
    list_outcomes: Callable[..., Sequence[Outcome]]


def build_common_dice_form(title: str) -> DiceForm:
    """Return the form that rolls ordinary dice."""

    def list_outcomes(dice: str) -> list[Outcome]:
        distribution = parse_dice(dice).compute_distribution()
        return [Outcome(chance, total, detail=dice) for total, chance in distribution.items()]

    field = DiceField("dice", title, {dice: dice for dice in _COMMON_DICE}, "d6")
    return DiceForm("dice", title, [field], list_outcomes)


def export_dice_form(form: DiceForm) -> dict[str, Any]:
    """Return the data of `form`. Its cases are in the order of the fields' Cartesian product."""
    columns = ValuePool[tuple[object, ...]]()
    names = [field.name for field in form.fields]
    cases = []
    for values in product(*(field.choices.values() for field in form.fields)):
        outcomes = form.list_outcomes(**dict(zip(names, values, strict=True)))
        probabilities, totals, verdicts, details, successes = zip(*outcomes, strict=True)
        weights = tuple(map(float, probabilities))
        chance = sum(weight for weight, flag in zip(weights, successes, strict=True) if flag)
        indexes = map(columns.add_value, (weights, totals, verdicts, details))
        cases.append([*indexes, "" if None in successes else f"{chance:.1%}"])
    return {"columns": columns.list_values(), "cases": cases}
