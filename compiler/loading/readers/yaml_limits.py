"""Enforce limits on YAML nesting and alias expansion before any value is constructed."""

from contextlib import suppress
from typing import Any

import yaml
from yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent, ScalarEvent

from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation

MAX_DEPTH = 50
MAX_ALIASED_VALUES = 200_000
DEPTH_LIMIT_MESSAGE = f"YAML may nest at most {MAX_DEPTH} levels deep."

_MAX_ALIASED_VALUES_PER_CHARACTER = 10  # the effective limit in a small file
_CHARACTERS_PER_VALUE = 100  # a long scalar counts as several values


def _create_error(event: Any, start: SourceLocation, message: str) -> ContentError:
    mark = event.start_mark
    location = SourceLocation(start.file, start.line + mark.line, mark.column + 1)
    return ContentError(Diagnostic(location, message))


def check_limits(text: str, start: SourceLocation) -> None:
    """Raise ContentError if `text` exceeds MAX_DEPTH or its aliases expand to too many values."""
    alias_limit = min(MAX_ALIASED_VALUES, _MAX_ALIASED_VALUES_PER_CHARACTER * len(text))
    value_count = aliased_count = max_depth = 0
    # For each open collection: its anchor, and value_count and max_depth at its start.
    stack: list[tuple[str | None, int, int]] = []
    size_and_depth_by_anchor: dict[str | None, tuple[int, int]] = {}
    with suppress(yaml.YAMLError):  # the parser reports syntax errors
        for event in iter(yaml.CBaseLoader(text).get_event, None):
            if type(event) is ScalarEvent:
                size = 1 + len(event.value) // _CHARACTERS_PER_VALUE
                value_count += size
                if event.anchor:
                    size_and_depth_by_anchor[event.anchor] = size, 0
            elif isinstance(event, CollectionStartEvent):
                stack.append((event.anchor, value_count, max_depth))
                max_depth = len(stack)
                if max_depth > MAX_DEPTH:
                    raise _create_error(event, start, DEPTH_LIMIT_MESSAGE)
            elif isinstance(event, CollectionEndEvent):
                anchor, start_count, start_depth = stack.pop()
                value_count += 1
                size_and_depth_by_anchor[anchor] = value_count - start_count, max_depth - len(stack)
                max_depth = max(max_depth, start_depth)
            elif isinstance(event, AliasEvent):
                size, depth = size_and_depth_by_anchor.get(event.anchor, (0, 0))
                value_count += size
                aliased_count += size
                max_depth = max(max_depth, len(stack) + depth)
                if aliased_count > alias_limit or max_depth > MAX_DEPTH:
                    limits = f"{alias_limit:,} values in this file, {MAX_DEPTH} levels deep"
                    raise _create_error(event, start, f"aliases may repeat at most {limits}.")
