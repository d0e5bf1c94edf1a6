"""Divide a mission's entries between two columns, the first of which starts with the map."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from glitchpress.compiler.canvas.flowables import Flowable, HBox, VBox
from glitchpress.compiler.games.haven.mission.typesetter import AreaBadge

GUTTER = 12
ENTRY_INDENT = 14.5
EPSILON = 0.01
BADGE_SIZE = 11.5
_MAX_EXTRA_GAP = 6


class EntryBox(VBox):
    """Stack the indented rows of an entry, with its area's badge beside the first."""

    def __init__(
        self,
        area_number: int,
        rows: Iterable[Flowable],
        gap: float,
        build_continuation: Callable[[], Flowable],
    ) -> None:
        self.area_number = area_number
        self.build_continuation = build_continuation  # of the heading, after a split
        self.rows = tuple(rows)
        first_row, *other_rows = self.rows
        badge = AreaBadge(area_number, BADGE_SIZE)
        children = [HBox([(0, badge), (ENTRY_INDENT, first_row)])]
        children += (HBox([(ENTRY_INDENT, row)]) for row in other_rows)
        super().__init__(children, gap)

    def list_splits(self) -> Iterator[tuple[EntryBox, EntryBox]]:
        """Yield each split between rows. The second part repeats the badge and the title."""
        number, gap, build_continuation = self.area_number, self.gap, self.build_continuation
        for count in range(2, len(self.rows)):
            remainder = (build_continuation(), *self.rows[count:])
            yield (
                EntryBox(number, self.rows[:count], gap, build_continuation),
                EntryBox(number, remainder, gap, build_continuation),
            )


class Columns(NamedTuple):
    """Hold the blocks of each column."""

    left: list[VBox]
    right: list[VBox]


def divide_blocks(blocks: Sequence[VBox], splits_entries: bool) -> Iterator[Columns]:
    """Yield each way to divide `blocks` in order. Only an area's entry is ever split."""
    for index, block in enumerate(blocks):
        head, tail = list(blocks[:index]), list(blocks[index + 1 :])
        yield Columns(head, [block, *tail])
        if splits_entries and isinstance(block, EntryBox):
            for first, second in block.list_splits():
                yield Columns([*head, first], [second, *tail])


def justify_column(blocks: Sequence[Flowable], gap: float, height: float) -> VBox:
    """Stack `blocks`, with larger gaps if they are shorter than `height`."""
    surplus = height - VBox(blocks, gap).height - EPSILON
    return VBox(blocks, gap + max(0, min(_MAX_EXTRA_GAP, surplus / max(1, len(blocks) - 1))))
