"""Derive the color, emphasis and crop of a record's card from its kind's `layout.card`."""

from collections.abc import Mapping
from itertools import cycle
from typing import Any, NamedTuple

from glitchpress.compiler.views.images.geometry import Focus, parse_focus
from glitchpress.schemas.library import Library, Record

# Each has a contrast of at least 4.5 with white.
_AUTOMATIC_COLORS = (
    "#1f5c8b", "#a3341f", "#2f6b3a", "#5d3a91", "#8a5a00", "#0f6b6b", "#9c2760", "#474f59",
)  # fmt: skip


class CardStyle(NamedTuple):
    """Hold what distinguishes one card from the others in its deck."""

    color: str | None = None  # replaces the theme's `field`
    is_featured: bool = False
    focus: Focus | None = None


class CardStyler:
    """Assign a style to each record of one kind."""

    def __init__(self, library: Library, kind_id: str) -> None:
        self._settings: Mapping[str, Any] = library.kinds[kind_id].layout.get("card", {})
        colors = {str(value): color for value, color in self._settings.get("colors", {}).items()}
        values = dict.fromkeys(map(self._get_value, library.records(kind_id)))
        unassigned_values = (value for value in values if value and value not in colors)
        self._colors = dict(zip(unassigned_values, cycle(_AUTOMATIC_COLORS))) | colors
        self._featured_values = set(map(str, self._settings.get("featured", ())))

    def _get_value(self, record: Record) -> str:
        value = record.get(self._settings.get("color_by", ""), "")
        return str(next(iter(value), "") if isinstance(value, list) else value)

    def get_style(self, record: Record) -> CardStyle:
        """Return the style of the card for `record`."""
        value, focus = self._get_value(record), record.get("picture_focus")
        return CardStyle(
            self._colors.get(value),
            value in self._featured_values,
            parse_focus(focus) if focus else None,
        )
