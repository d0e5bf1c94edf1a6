"""Resolve the properties that Word paragraphs and runs inherit, and count list numbers."""

from collections import defaultdict
from string import ascii_lowercase
from typing import Any

WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
W = f"{{{WORD_NAMESPACE}}}"

_MAX_STYLE_DEPTH = 20
_LIST_LEVEL_COUNT = 9
_MAX_LETTERED_NUMBER = 399
_ROMAN_NUMERALS = {"c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


def get_value(element: Any, path: str) -> str | None:
    """Return the `val` at `path`, such as `pPr/jc`. A flag with no `val` gives "1"."""
    child = None if element is None else element.find(path, {None: WORD_NAMESPACE})
    return None if child is None else str(child.get(f"{W}val", "1"))


def is_enabled(value: str | None) -> bool:
    """Return whether `value` turns a flag on."""
    return value not in (None, "0", "false", "off")


def _read_run_properties(parent: Any) -> dict[str, str]:
    children = () if parent is None else parent.iterfind(f"{W}rPr/*")
    return {child.tag.removeprefix(W): child.get(f"{W}val", "1") for child in children}


class StyleSheet:
    """Look up properties through the `basedOn` chains of styles.xml."""

    def __init__(self, root: Any) -> None:
        styles = root.findall(f"{W}style")
        self._styles = {style.get(f"{W}styleId"): style for style in styles}
        self._run_defaults = _read_run_properties(root.find(f"{W}docDefaults/{W}rPrDefault"))
        default_ids = (
            style.get(f"{W}styleId")
            for style in styles
            if style.get(f"{W}type") == "paragraph" and is_enabled(style.get(f"{W}default"))
        )
        self._default_id: str | None = next(default_ids, None)
        self._cache: dict[tuple[str | None, str], str | None] = {}

    def get_style_value(self, style_id: str | None, path: str) -> str | None:
        """Return the value at `path` in the style `style_id` or in its closest ancestor."""
        if (style_id, path) not in self._cache:
            value, style = None, self._styles.get(style_id) if style_id else None
            for _ in range(_MAX_STYLE_DEPTH):
                if style is None or (value := get_value(style, path)) is not None:
                    break
                style = self._styles.get(get_value(style, "basedOn"))
            self._cache[style_id, path] = value
        return self._cache[style_id, path]

    def get_style_id(self, paragraph: Any) -> str | None:
        """Return the id of the style of `paragraph`."""
        return get_value(paragraph, "pPr/pStyle") or self._default_id

    def get_style_name(self, paragraph: Any) -> str:
        """Return the lowercase name of the style of `paragraph`, or else its id."""
        style_id = self.get_style_id(paragraph)
        return (self.get_style_value(style_id, "name") or style_id or "").lower()

    def get_paragraph_value(self, paragraph: Any, path: str) -> str | None:
        """Return the effective value at `path` in the properties of `paragraph`."""
        path = f"pPr/{path}"
        style_id = self.get_style_id(paragraph)
        return get_value(paragraph, path) or self.get_style_value(style_id, path)

    def get_run_values(self, run: Any, names: tuple[str, ...]) -> dict[str, str]:
        """Return the effective value of each property in `names` that is set for `run`."""
        paragraph_style = self.get_style_id(next(run.iterancestors(f"{W}p"), None))
        direct_values = _read_run_properties(run)
        values = {
            name: direct_values.get(name)
            or self.get_style_value(direct_values.get("rStyle"), f"rPr/{name}")
            or self.get_style_value(paragraph_style, f"rPr/{name}")
            or self._run_defaults.get(name)
            for name in names
        }
        return {name: value for name, value in values.items() if value}


def _format_list_number(number: int, number_format: str) -> str:
    text = str(number)
    if number_format.endswith("Letter") and 0 < number <= _MAX_LETTERED_NUMBER:
        repeat_count, index = divmod(number - 1, len(ascii_lowercase))
        text = ascii_lowercase[index] * (repeat_count + 1)
    elif number_format.endswith("Roman") and 0 < number <= _MAX_LETTERED_NUMBER:
        text = ""
        for numeral, value in _ROMAN_NUMERALS.items():
            repeat_count, number = divmod(number, value)
            text += numeral * repeat_count
    return text.upper() if number_format.startswith("upper") else text


class ListCounter:
    """Number list paragraphs in document order, as numbering.xml defines."""

    def __init__(self, root: Any) -> None:
        definitions = {
            element.get(f"{W}abstractNumId"): element for element in root.iter(f"{W}abstractNum")
        }
        self._levels: dict[tuple[str, int], Any] = {}
        self._restarts: dict[tuple[str, int], int] = {}
        self._definition_ids: dict[str, str | None] = {}
        for instance in root.iter(f"{W}num"):
            list_id, definition_id = instance.get(f"{W}numId"), get_value(instance, "abstractNumId")
            self._definition_ids[list_id] = definition_id
            levels = definitions.get(definition_id, instance).findall(f"{W}lvl")
            for level in [*levels[:_LIST_LEVEL_COUNT], *instance.iter(f"{W}lvl")]:
                self._levels[list_id, int(level.get(f"{W}ilvl", 0))] = level
            for override in instance.iter(f"{W}lvlOverride"):
                if start := get_value(override, "startOverride"):
                    self._restarts[list_id, int(override.get(f"{W}ilvl", 0))] = int(start)
        # Lists that share a definition continue each other's numbers.
        self._numbers: dict[str | None, dict[int, int]] = defaultdict(dict)

    def allocate_marker(self, list_id: str, depth: int) -> str | None:
        """Return the next item's marker, such as `-` or `3.`, or None if it has none."""
        if list_id not in self._definition_ids:
            return None
        level = self._levels.get((list_id, depth))
        numbers = self._numbers[self._definition_ids[list_id]]
        for deeper in [index for index in numbers if index > depth]:
            del numbers[deeper]
        number_format = get_value(level, "numFmt")
        if number_format == "none":
            return None
        if level is None or number_format == "bullet":
            return "-"
        number = numbers[depth] + 1 if depth in numbers else int(get_value(level, "start") or 1)
        numbers[depth] = self._restarts.pop((list_id, depth), number)
        return f"{_format_list_number(abs(numbers[depth]), number_format or '')}."
