"""Evaluate the arithmetic in Homebrewery's `$[…]`."""

import ast
import math
import operator
from collections.abc import Callable

_MAX_MAGNITUDE = 10**15
_ROMAN_NUMERALS = (
    (1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"),
    (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"),
)  # fmt: skip
_SMALL_NUMBERS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))


def _format_number(number: float) -> str:
    return f"{number:.15g}"


def _format_roman(number: float) -> str:
    if not 0 < number < 4000:
        raise ValueError(f"{number} has no Roman numeral")
    text, remainder = "", int(number)
    for value, numeral in _ROMAN_NUMERALS:
        count, remainder = divmod(remainder, value)
        text += numeral * count
    return text


def _format_letters(number: float) -> str:
    if number < 1:
        return ""
    quotient, remainder = divmod(int(number) - 1, 26)
    return _format_letters(quotient) + chr(ord("A") + remainder)


def _format_words(number: float) -> str:
    if number < 0:
        return f"minus {_format_words(-number)}"
    if number < len(_SMALL_NUMBERS):
        return _SMALL_NUMBERS[int(number)]
    for scale, name in _SCALES:
        count, remainder = divmod(int(number), scale)
        if count:
            suffix = f" {_format_words(remainder)}" if remainder else ""
            return f"{_format_words(count)} {name}{suffix}"
    tens, units = divmod(int(number), 10)
    return _TENS[tens - 2] + (f"-{_SMALL_NUMBERS[units]}" if units else "")


_OPERATORS: dict[type[ast.AST], Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "round": lambda number: math.floor(number + 0.5),
    "floor": math.floor,
    "ceil": math.ceil,
    "abs": abs,
}
_FORMATTERS: dict[str, Callable[[float], str]] = {
    "sign": lambda number: "+" if number >= 0 else "-",
    "signed": lambda number: f"{number:+.15g}",
    "toRomans": _format_roman,
    "toChar": _format_letters,
    "toWords": _format_words,
}
_CASES: dict[str, Callable[[str], str]] = {
    "Upper": str.upper,
    "Lower": str.lower,
    "Caps": str.title,
}


def _evaluate_node(node: ast.expr, get_value: Callable[[str], str]) -> float:
    match node:
        case ast.Constant(value=int() | float() as value):
            result = float(value)
        case ast.Name(id=name):
            result = float(get_value(name))
        case ast.UnaryOp(op=symbol, operand=operand):
            result = _OPERATORS[type(symbol)](_evaluate_node(operand, get_value))
        case ast.BinOp(left=left, op=symbol, right=right):
            operands = (_evaluate_node(left, get_value), _evaluate_node(right, get_value))
            result = _OPERATORS[type(symbol)](*operands)
        case ast.Call(func=ast.Name(id=name), args=[argument]):
            result = _FUNCTIONS[name](_evaluate_node(argument, get_value))
        case _:
            raise ValueError(f"{type(node).__name__} is not arithmetic")
    if not abs(result) < _MAX_MAGNITUDE:
        raise ValueError(f"{result} exceeds {_MAX_MAGNITUDE}")
    return result


def _format_node(node: ast.expr, get_value: Callable[[str], str]) -> str:
    match node:
        case ast.Call(func=ast.Name(id=name), args=[argument]) if name not in _FUNCTIONS:
            suffix = next(filter(name.endswith, _CASES), "")
            text = _FORMATTERS[name.removesuffix(suffix)](_evaluate_node(argument, get_value))
            return _CASES[suffix](text) if suffix else text
    return _format_number(_evaluate_node(node, get_value))


def evaluate_expression(expression: str, get_value: Callable[[str], str]) -> str | None:
    """Return the result of `expression`, or None unless every name in it is a defined number."""
    try:
        tree = ast.parse(expression.strip().replace("^", "**"), mode="eval")
        return None if isinstance(tree.body, ast.Constant) else _format_node(tree.body, get_value)
    except SyntaxError, ValueError, KeyError, ArithmeticError:
        return None
