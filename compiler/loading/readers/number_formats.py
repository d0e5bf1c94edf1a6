"""Format a cell's value as Excel displays it under a number format such as `0.0%`."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from operator import eq, ge, gt, le, lt, ne

_TOKEN_PATTERN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|y+|m+|d+|h+|s+|e[+-]0+|.', re.IGNORECASE
)
_CONDITION_PATTERN = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {"<": lt, "<=": le, ">": gt, ">=": ge, "=": eq, "<>": ne}
_DIGIT_PLACEHOLDERS = ("0", "#", "?")
# The reader's operating system decides how these display, so they print in ISO order.
_SYSTEM_DATE_FORMATS = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_MAX_FORMAT_LENGTH = 255


def _split_sections(number_format: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN_PATTERN.findall(number_format[:_MAX_FORMAT_LENGTH]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _format_literal(token: str) -> str:
    match token[0]:
        case '"' | "\\":
            return token[1:].removesuffix('"') if token[0] == '"' else token[1:]
        case "[":  # a currency such as [$€-407], a color or a condition
            return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
        case "_" | "*":  # padding
            return ""
    return token


def _format_general(number: Decimal) -> str:
    if number == number.to_integral() and abs(number) < 10**15:
        return str(int(number))
    return f"{float(number):.10g}".upper()


def _format_fraction(number: Decimal, pattern: str) -> str:
    numerator_pattern, _, denominator_pattern = pattern.partition("/")
    whole = int(number) if " " in numerator_pattern.strip() else 0
    if denominator_pattern.isdigit() and int(denominator_pattern):
        denominator = int(denominator_pattern)
    else:
        limit = 10 ** len(denominator_pattern) - 1
        denominator = Fraction(number - whole).limit_denominator(limit).denominator
    numerator = round((number - whole) * denominator)
    if " " in numerator_pattern.strip() and numerator in (0, denominator):
        return str(whole + numerator // denominator)
    return f"{whole or ''} {numerator}/{denominator}".strip()


def _format_digits(number: Decimal, pattern: str) -> str:
    """Format `number` with a pattern of digit placeholders, such as `#,##0.00`."""
    if "/" in pattern:
        return _format_fraction(number, pattern)
    integer_pattern, _, fraction_pattern = pattern.rstrip(",").partition(".")
    if "e" in pattern.lower():
        return f"{float(number):.{len(fraction_pattern.lower().partition('e')[0])}E}"
    number /= 1000 ** (len(pattern) - len(pattern.rstrip(",")))
    with localcontext(rounding=ROUND_HALF_UP):
        integer, _, fraction = f"{number:.{len(fraction_pattern)}f}".partition(".")
    integer = integer.lstrip("0").zfill(integer_pattern.count("0"))
    if "," in integer_pattern:
        integer = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", integer)
    elif re.search(r"[^0#?]", integer_pattern):  # literals between digits, as in 000-00
        digits = list(integer)
        characters = [
            "".join(digits[-1:]) and digits.pop() if item in _DIGIT_PLACEHOLDERS else item
            for item in reversed(integer_pattern)
        ]
        integer = "".join([*digits, *reversed(characters)])
    fraction = fraction.rstrip("0").ljust(fraction_pattern.rfind("0") + 1, "0")
    return f"{integer}.{fraction}" if fraction else integer


def _select_section(number: Decimal, sections: list[list[str]]) -> tuple[list[str], bool]:
    """Return the section for `number`, and whether that section expresses the sign itself."""
    conditions = [_CONDITION_PATTERN.search("".join(section)) for section in sections]
    if any(conditions):
        for section, condition in zip(sections, conditions, strict=True):
            if not condition or _COMPARISONS[condition[1]](number, Decimal(condition[2])):
                return section, False
        return ["General"], False
    index = 1 if number < 0 else 2 if number == 0 else 0
    return (sections[index], True) if index < len(sections) else (sections[0], False)


def _format_number(number: Decimal, number_format: str) -> str:
    tokens, has_sign = _select_section(number, _split_sections(number_format))
    magnitude = abs(number) * 100 ** tokens.count("%")
    texts = [
        _format_general(magnitude) if token.lower() in ("general", "@") else _format_literal(token)
        for token in tokens
    ]
    indexes = [index for index, token in enumerate(tokens) if token in _DIGIT_PLACEHOLDERS]
    if indexes:
        start = indexes[0] - (tokens[indexes[0] - 1 : indexes[0]] == ["."])
        end = indexes[-1] + 1
        while end < len(tokens) and re.fullmatch(r"[,/\d]|[eE][+-]0+", tokens[end]):
            end += 1
        pattern = "".join(texts[start:end])
        is_padding = not magnitude and set(pattern) == {"?"}
        texts[start:end] = ["" if is_padding else _format_digits(magnitude, pattern)]
    text = "".join(texts).strip()
    return f"-{text}" if number < 0 and not has_sign and re.search("[1-9]", text) else text


def _format_date(moment: datetime, elapsed: timedelta, number_format: str) -> str:
    tokens = _split_sections(_SYSTEM_DATE_FORMATS.get(number_format, number_format))[0]
    codes = [token.lower() for token in tokens]
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    seconds = round(elapsed.total_seconds())
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    numbers |= {"[h": seconds // 3600, "[m": seconds // 60, "[s": seconds}
    directives = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
    directives["am/pm"] = "%p"
    texts = []
    for index, code in enumerate(codes):
        is_minute = code in ("m", "mm") and (
            re.search(r"h\]?\W*$", "".join(codes[:index]))
            or re.match(r"\W*s", "".join(codes[index + 1 :]))
        )
        if code in directives:
            texts.append(moment.strftime(directives[code]))
        elif field := re.fullmatch(r"(\[?([dmhs]))\2?\]?", code):
            value = moment.minute if is_minute else numbers.get(field[1], 0)
            texts.append(str(value).zfill(len(code.strip("[]"))))
        else:
            texts.append(_format_literal(tokens[index]))
    return "".join(texts).strip()


def format_cell_value(value: object, number_format: str) -> str:
    """Return the text that a spreadsheet displays for `value` under `number_format`."""
    match value:
        case bool():
            return "TRUE" if value else "FALSE"
        case int() | float():
            # Excel keeps 15 digits, so 2.675 rounds up although its binary value is lower.
            return _format_number(Decimal(f"{value:.15g}"), number_format)
        case date() if number_format == "General":
            return value.isoformat().removesuffix("T00:00:00")
        case datetime():
            return _format_date(value, timedelta(), number_format)
        case date():
            return _format_date(datetime.combine(value, time()), timedelta(), number_format)
        case time():
            return _format_date(datetime.combine(date.min, value), timedelta(), number_format)
        case timedelta():
            return _format_date(datetime.min + abs(value), value, number_format)
    return str(value)
