"""List the typographies in which a mission may fit one page, from the largest."""

from collections.abc import Iterator
from itertools import dropwhile
from typing import Any, NamedTuple

from glitchpress.compiler.games.haven.mission.typesetter import Typography
from glitchpress.generators.haven.missions.model import Mission


class FitAttempt(NamedTuple):
    """Hold one combination of settings in which a page may fit."""

    typography: Typography
    min_map_height: float
    splits_entries: bool = False  # an area's entry may continue in the second column


STANDARD_TYPOGRAPHY = Typography(9, 1.18, 4.5)
_COMPACT_TYPOGRAPHY = Typography(9, 1.12, 3.5, title_size=28)
_PREFERRED_ATTEMPTS = (
    FitAttempt(Typography(10, 1.17, 5), 200),
    FitAttempt(Typography(9.5, 1.16, 4.5), 190),
    FitAttempt(STANDARD_TYPOGRAPHY, 180),
)
_FALLBACK_ATTEMPTS = (
    FitAttempt(_COMPACT_TYPOGRAPHY, 150),
    FitAttempt(_COMPACT_TYPOGRAPHY, 150, splits_entries=True),
    FitAttempt(Typography(9, 1.07, 2.5, title_size=24), 130, splits_entries=True),
    FitAttempt(Typography(9, 1.02, 2, 21, keep_line_breaks=False), 105, splits_entries=True),
    # Only for text near every length limit at once.
    FitAttempt(Typography(8.5, 1.03, 2, 21, keep_line_breaks=False), 105, splits_entries=True),
)
_UNPRINTED_KEYS = frozenset(("plan", "sprite", "handouts", "ids", "loot", "command"))
# A least-squares fit of page heights. An error costs time or one size of type, but never text.
_CHARACTER_AREA = 0.52  # in square ems, with the unused ends of lines
_ENEMY_BLOCK_HEIGHT = 15
_SCENARIO_HEIGHT = 30
_BASE_HEIGHT = 228


def _count_characters(value: Any) -> int:
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key not in _UNPRINTED_KEYS]
    if isinstance(value, list):
        return sum(map(_count_characters, value))
    return len(value) if isinstance(value, str) else 0


def generate_fit_attempts(
    mission: Mission, width: float, height: float, full_map_height: float
) -> Iterator[FitAttempt]:
    """Yield the attempts in order, without those whose estimated height exceeds `height`."""
    text_area = _CHARACTER_AREA * _count_characters(mission)
    fixed_height = _BASE_HEIGHT + _ENEMY_BLOCK_HEIGHT * len(mission["threats"]["enemies"])
    fixed_height += _SCENARIO_HEIGHT if "procedure" in mission else 0

    def is_too_tall(attempt: FitAttempt) -> bool:
        typography = attempt.typography
        text_height = text_area * typography.font_size**2 * typography.leading / width
        map_height = min(full_map_height, attempt.min_map_height)  # in one of two columns
        return fixed_height + text_height + map_height / 2 > height

    yield from dropwhile(is_too_tall, _PREFERRED_ATTEMPTS)
    yield from _FALLBACK_ATTEMPTS
