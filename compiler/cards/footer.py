"""Build the footer of a card: checkboxes, mark notes, credit line and card number."""

from collections.abc import Sequence

from glitchpress.compiler.canvas.flowables import CheckboxGrid, Flowable, HBox, Rule, Spacer, VBox
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE
from glitchpress.compiler.canvas.text import Text, TextStyle

_MIN_BOX_SIZE = 5  # the smallest that a pencil can mark
_MAX_BOX_SIZE = 10
_STYLE = TextStyle(MIN_FONT_SIZE, color="muted", leading=1.12)


def build_checkboxes(count: int, width: float, target_height: float, max_height: float) -> Flowable:
    """Build the largest boxes under `target_height`, or none if the smallest pass `max_height`."""
    for group_count in range(3, 30):
        size = CheckboxGrid.compute_box_size(group_count, width)
        grid = CheckboxGrid(count, width, max(size, _MIN_BOX_SIZE))
        if size <= _MIN_BOX_SIZE or (size <= _MAX_BOX_SIZE and grid.height < target_height):
            break
    return grid if grid.height <= max_height else Spacer(0)


def build_footer_text(
    fonts: FontSet, notes: Sequence[str], credit_line: str, number: str, width: float
) -> Flowable:
    """Build `notes` above `credit_line` and `number`."""
    note_texts = [Text.from_content(fonts, note, width, _STYLE) for note in notes]
    number_text = Text.from_content(fonts, number, width, _STYLE._replace(align="right"))
    credit = Text.from_content(fonts, credit_line, width - number_text.used_width - 6, _STYLE)
    return VBox([Rule(width, 0.4), Spacer(1.5), *note_texts, HBox([(0, credit), (0, number_text)])])
