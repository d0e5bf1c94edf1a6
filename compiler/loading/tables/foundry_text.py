"""Convert Foundry VTT's formulas, HTML and enrichers to dice notation and Markdown."""

import re
from collections.abc import Collection

from glitchpress.compiler.loading.tables.imported_tables import format_reference
from glitchpress.compiler.loading.tables.markdown_grids import extract_html_text
from glitchpress.compiler.markdown.escaping import escape_text
from glitchpress.generators.dice import is_dice, parse_dice

_ARGUMENTS = r"(?:[^\[\]]|\[[^\[\]]{0,200}\]){0,500}"  # may hold one level of brackets
_ENRICHER_PATTERN = re.compile(
    rf"(?:\[\[(?:/(?P<command>\w+))?(?P<formula>{_ARGUMENTS})\]\]"
    rf"|[@&](?P<type>[A-Za-z]{{1,30}})\[(?P<target>{_ARGUMENTS})\])(?:\{{(?P<label>[^{{}}]*)\}})?"
)
_ROLL_COMMANDS = ("r", "roll", "gmr", "gmroll", "br", "broll", "blindroll", "sr", "selfroll", "pr")
_SECRET_PATTERN = re.compile(
    r"""<section\b[^<>]*class=["']secret["'][^<>]*>.*?(?:</section>|$)""", re.DOTALL
)
_DOCUMENT_ID_PATTERN = re.compile(r"(?=.*(?:[0-9]|[a-z][A-Z].*[a-z][A-Z]))[A-Za-z0-9]{16}")
_FORMULA_REWRITES = (
    (r"#.*|\[[^\[\]]*\]", ""),  # flavor text
    (r"floor(?=\()", ""),  # division always rounds down here
    (r"(?<=[0-9])x(?![0-9<>=o])", "!"),
    (r"\{([^{},]+),([^{},]+)\}kh1?", r"(\1+\2 (take highest))"),
    (r"\{([^{},]+),([^{},]+)\}kl1?", r"(\1+\2 (take lowest))"),
    (r"@(?:\w+\.)*?(\w+)(?:\.(?:mod|value|total))?\b(?!\.)", r"\1"),  # a character's attribute
)
D66_FORMULA = "(1d6*10+1d6)"


def convert_formula(formula: str) -> str:
    """Return `formula` in this program's notation, which may still be invalid."""
    for pattern, replacement in _FORMULA_REWRITES:
        formula = re.sub(pattern, replacement, formula)
    # In Foundry, d66 has 66 sides and d6x6 explodes on a 6; neither may be read as ours.
    formula = re.sub(r"\b1?d66\b", "((d132+1)/2)", formula)
    formula = re.sub(r"d([0-9]+)x\1\b", r"d\1!", formula)
    return formula.replace(D66_FORMULA, "d66").strip()


def _format_words(markup: str) -> str:
    """Return the words of an enricher's arguments, such as `type:reflex|dc:20`."""
    return " ".join(re.sub(r"[\[\]|=:@#]", " ", markup).split())


def _convert_roll(match: re.Match[str], label: str) -> str:
    command, formula = match["command"] or "r", convert_formula(match["formula"])
    if command not in _ROLL_COMMANDS:
        return label or escape_text(_format_words(f"{command} {match['formula']}"))
    if not is_dice(formula):
        return label or escape_text(_format_words(match["formula"]))
    flavors = re.findall(r"#(.*)|\[([^\[\]]*)\]", match["formula"])
    words = escape_text(_format_words(" ".join(map("".join, flavors))))
    roll = f"[[{parse_dice(formula)}]]"
    if label and not is_dice(label):
        return f"{label} ({roll})"
    return f"{roll} {words}".strip()


def _convert_enricher(match: re.Match[str], rolled_ids: Collection[str]) -> str:
    label = escape_text(match["label"] or "")
    if not match["type"]:
        return _convert_roll(match, label)
    if match["type"] not in ("UUID", "Compendium"):
        return label or escape_text(_format_words(f"{match['type']} {match['target']}"))
    segments = match["target"].split(".")
    if segments[-1] in rolled_ids:
        return format_reference(segments[-1], label)
    names = (text for text in reversed(segments) if not _DOCUMENT_ID_PATTERN.fullmatch(text))
    return label or escape_text(next(names, "link"))


def convert_text(html: str, rolled_ids: Collection[str] = ()) -> str:
    """Return `html` as Markdown with inline rolls. A link to one of `rolled_ids` is rolled."""
    text = extract_html_text(_SECRET_PATTERN.sub("", html))
    parts, offset = [], 0
    for match in _ENRICHER_PATTERN.finditer(text):
        parts += [escape_text(text[offset : match.start()]), _convert_enricher(match, rolled_ids)]
        offset = match.end()
    return "".join([*parts, escape_text(text[offset:])])
