"""Parse YAML with source locations, preserving scalars as written and reporting lost text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml
from yaml import events

from glitchpress.compiler.loading.readers.located import LocatedDict, LocatedList, copy_tree
from glitchpress.compiler.loading.readers.yaml_limits import DEPTH_LIMIT_MESSAGE, check_limits
from glitchpress.compiler.loading.text_decoding import clean_text
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation
from glitchpress.schemas.fields import PLACEHOLDER_PATTERN

_QUOTE_HINT = "Put the whole text in quotes."
_REFERENCE_MESSAGE = f"YAML reads a leading * or & as a reference. {_QUOTE_HINT}"
_COMMENT_HINT = "If it is a comment, put two spaces before it."
_TAB_MESSAGE = "YAML is indented with spaces, not tabs."
# Each key is a substring of a libyaml error. The first that matches applies.
_PARSER_ERROR_MESSAGES = {
    "nesting": DEPTH_LIMIT_MESSAGE,
    "alias": _REFERENCE_MESSAGE,
    "anchor": _REFERENCE_MESSAGE,
    "mapping values": f"a colon and a space here start a new key. {_QUOTE_HINT}",
    "tab character": _TAB_MESSAGE,
    "cannot start any token": "a tab, @, % or ` cannot start a value. Use spaces, or quotes.",
    "quoted scalar": "a quote is not closed, or a backslash needs single quotes around it.",
    "flow": "a [ or { here is not closed, or contains text with brackets that needs quotes.",
    "simple key": "a key needs a colon and a space after it. Indent a continuation line.",
    "block scalar": f"YAML reads a leading > or | as the start of a block of text. {_QUOTE_HINT}",
    "block": "this is not aligned with the lines above. Correct its indentation or its dash.",
}
# Each key is a pattern that ends at the column of a typo.
_TYPO_MESSAGES = {
    r"(?=```)": "this is a Markdown fence, not YAML. Remove it.",
    r" *(?=\t)": _TAB_MESSAGE,
    r"[ -]*(?:[\w-]+:)?(?=\xa0)": "this is a no-break space, as copied from a web page. Retype it.",
    r"[ -]*[\w-]+:(?=[^\s/])(?!.*: )": "put a space after this colon.",
    r" *-(?=[^\W\d]\w*: )": "put a space after this dash.",
}
_QUOTED_VALUE_PATTERN = re.compile(
    r"""(?:^[ -]*+|: ++|[\[{,] *+)("(?:[^"\\]|\\.)*+"|'[^']*+(?:''[^']*+)*+')""",
    re.MULTILINE | re.DOTALL,
)
_LITERALS = {"true": True, "false": False, "null": None, "~": None, "": None}


def _parse_plain_scalar(text: str) -> Any:
    """Convert `text` to a number or boolean only if that value prints as the same text."""
    if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text):
        return int(text)
    if re.fullmatch(r"-?[0-9]{1,9}\.[0-9]{1,9}", text) and str(float(text)) == text:
        return float(text)
    return _LITERALS.get(text, text)


class _TreeBuilder:
    """Build located values from libyaml's event stream."""

    def __init__(self, text: str, start: SourceLocation, diagnostics: list[Diagnostic]) -> None:
        self.events: Iterator[Any] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self.lines = re.split("[\n\x85\u2028\u2029]", text)
        self.start = start
        self.diagnostics = diagnostics
        self.anchors: dict[str, Any] = {}
        self.unused_anchors: dict[str, SourceLocation] = {}

    def get_line_index(self, mark: Any) -> int:
        """Return the index in `lines` for a libyaml mark, which may be past the end."""
        return int(min(mark.line, len(self.lines) - 1))

    def get_location(self, mark: Any) -> SourceLocation:
        """Convert a libyaml mark to a source location."""
        line = self.start.line + self.get_line_index(mark)
        return SourceLocation(self.start.file, line, mark.column + 1)

    def create_error(self, event: Any, message: str) -> ContentError:
        """Return a ContentError located at the start of `event`."""
        return ContentError(Diagnostic(self.get_location(event.start_mark), message))

    def build_node(self, event: Any) -> Any:
        """Return the value that starts with `event`, consuming its remaining events."""
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.create_error(event, _REFERENCE_MESSAGE)
            self.unused_anchors.pop(event.anchor, None)
            return copy_tree(self.anchors[event.anchor])
        if event.tag:
            raise self.create_error(event, f"YAML reads a leading ! as a tag. {_QUOTE_HINT}")
        if isinstance(event, events.ScalarEvent):
            value = self._build_scalar(event)
        elif isinstance(event, events.SequenceStartEvent):
            value = self._build_sequence(event)
        else:
            value = self._build_mapping(event)
        if event.anchor:
            self.anchors[event.anchor] = value
            # An unused anchor on a scalar is probably text, such as "&c. and so on".
            if not isinstance(value, LocatedDict | LocatedList):
                self.unused_anchors[event.anchor] = self.get_location(event.start_mark)
        return value

    def _build_scalar(self, event: Any) -> Any:
        if event.style:
            return clean_text(event.value) if event.style == '"' else event.value  # for escapes
        end = event.end_mark
        following_text = self.lines[self.get_line_index(end)][end.column : end.column + 12]
        value = _parse_plain_scalar(event.value)
        if isinstance(value, int | float) or not following_text.startswith(" #"):
            return value
        location = replace(self.get_location(end), column=end.column + 2)
        message = f"YAML would drop everything from this # as a comment. {_QUOTE_HINT}"
        is_prose = isinstance(value, str) and (" " in value or value[0].isupper())
        if re.match(r" #[^\s#]", following_text):
            self.diagnostics.append(Diagnostic(location, message))
        elif re.match(r" # +\S" if is_prose else r" # +\d", following_text):
            message = f"YAML drops the text from this # as a comment. {_QUOTE_HINT} {_COMMENT_HINT}"
            self.diagnostics.append(Diagnostic(location, message, "warning"))
        return value

    def _build_sequence(self, start_event: Any) -> LocatedList:
        items = LocatedList(self.get_location(start_event.start_mark))
        while not isinstance(event := next(self.events), events.SequenceEndEvent):
            items.append_item(self.build_node(event), self.get_location(event.start_mark))
        return items

    def _consume_placeholder(self, start_event: Any) -> str | None:
        """Return a flow mapping such as an unquoted `{hp}` as text, or None for any other."""
        mark = start_event.start_mark
        match = PLACEHOLDER_PATTERN.match(self.lines[self.get_line_index(mark)], mark.column)
        if not match:
            return None
        while not isinstance(next(self.events), events.MappingEndEvent):
            pass
        return match[0]

    def _build_mapping(self, start_event: Any) -> LocatedDict | str:
        is_flow_style = start_event.flow_style
        if is_flow_style and (placeholder := self._consume_placeholder(start_event)):
            return placeholder
        mapping = LocatedDict(self.get_location(start_event.start_mark))
        merge_sources: list[Any] = []
        has_reported_comma = False
        while not isinstance(key_event := next(self.events), events.MappingEndEvent):
            if not isinstance(key_event, events.ScalarEvent):
                message = f"YAML reads a leading {{ or [ as a structure. {_QUOTE_HINT}"
                raise self.create_error(key_event, message)
            key, key_location = key_event.value, self.get_location(key_event.start_mark)
            value_event = next(self.events)
            value = self.build_node(value_event)
            if key == "<<":
                merge_sources += value if isinstance(value, LocatedList) else [value]
            elif key in mapping:
                message = f"'{key}' is already set on line {mapping.key_locations[key].line}."
                if key.lower() == "name":
                    message += " Keep one, or start a new entry with a dash."
                    raise self.create_error(key_event, message)
                self.diagnostics.append(Diagnostic(key_location, f"{message} Keep one."))
            elif is_flow_style and value is None and not getattr(value_event, "value", ""):
                message = f"inside {{ }} a comma ends a text, so '{key[:40]}' is cut off."
                if not has_reported_comma:
                    self.diagnostics.append(Diagnostic(key_location, f"{message} {_QUOTE_HINT}"))
                has_reported_comma = True
            else:
                value_location = self.get_location(value_event.start_mark)
                mapping.set_item(key, value, value_location, key_location)
        for source in merge_sources:
            if not isinstance(source, LocatedDict):
                message = "<< takes the keys of a mapping, as in '<<: *name'."
                raise self.create_error(start_event, message)
            for key in source:
                if key not in mapping:
                    mapping.copy_item(key, source)
        return mapping


def _find_unclosed_quote(builder: _TreeBuilder, error_index: int) -> SourceLocation | None:
    """Return where a quote opens that a quote or apostrophe on the error's line seems to close."""
    text = "\n".join(builder.lines[: error_index + 1])
    line_start = text.rfind("\n") + 1
    for match in _QUOTED_VALUE_PATTERN.finditer(text):
        start, end = match.span(1)
        if start < line_start < end and not re.match(r" *(?:[,\]}#]|$)", text[end:]):
            line = builder.start.line + text.count("\n", 0, start)
            return SourceLocation(builder.start.file, line, start - text.rfind("\n", 0, start))
    return None


def _diagnose_syntax_error(builder: _TreeBuilder, error: yaml.MarkedYAMLError) -> Diagnostic:
    """Translate a libyaml error to a message and location that identify the likely typo."""
    description = f"{error.context} {error.problem}"
    error_key = next((key for key in _PARSER_ERROR_MESSAGES if key in description), "")
    is_unclosed = re.search("quoted|flow|simple key", description)
    mark: Any = (error.context_mark if is_unclosed else None) or error.problem_mark
    error_index = builder.get_line_index(mark)
    for index in (error_index, builder.get_line_index(error.problem_mark)):
        if quote_location := _find_unclosed_quote(builder, index):
            return Diagnostic(quote_location, "this quote is not closed. Close or remove it.")

    # libyaml often fails one line after the typo.
    for index in range(error_index, max(error_index - 2, -1), -1):
        for pattern, message in _TYPO_MESSAGES.items():
            if match := re.match(pattern, builder.lines[index][:200]):
                line = builder.start.line + index
                location = SourceLocation(builder.start.file, line, match.end() + 1)
                return Diagnostic(location, message)

    preceding_text = builder.lines[error_index][: mark.column][-500:]
    if error_key == "mapping values" and re.fullmatch(r" +[\w-]+", preceding_text):
        message = "this key is indented further than the one above it, which has a value already."
    elif error_key == "block" and re.search(r"""["'\]}] *$""", preceding_text):
        message = f"YAML ends a value at its closing quote or bracket. {_QUOTE_HINT}"
    else:
        message = _PARSER_ERROR_MESSAGES.get(error_key, f"{error.problem}.")
    return Diagnostic(builder.get_location(mark), message)


def parse_yaml(text: str, start: SourceLocation, diagnostics: list[Diagnostic]) -> Any:
    """Parse the one document in `text`, which begins at `start`. Raise on invalid syntax."""
    check_limits(text, start)
    builder = _TreeBuilder(text, start, diagnostics)
    document = None
    try:
        for event in builder.events:
            if not isinstance(event, events.NodeEvent):
                continue
            if (value := builder.build_node(event)) is None:
                continue
            if document is not None:
                raise builder.create_error(event, "a file holds one document. Remove the --- line.")
            document = value
    except yaml.MarkedYAMLError as error:
        raise ContentError(_diagnose_syntax_error(builder, error)) from None
    for location in builder.unused_anchors.values():
        diagnostics.append(Diagnostic(location, _REFERENCE_MESSAGE))
    return document
