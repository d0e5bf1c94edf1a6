"""Lay out characters on slips, four per page."""

from collections.abc import Sequence
from functools import partial
from itertools import batched

from glitchpress.compiler.canvas.flowables import Box, Flowable, HBox, Rule, Spacer, VBox
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE, Title, apply_heading_case
from glitchpress.compiler.sheets.columns import divide_width
from glitchpress.compiler.sheets.pages import SheetTemplate
from glitchpress.compiler.sheets.widgets import INPUT_LINE_HEIGHT, WidgetFactory
from glitchpress.compiler.views.spans import Span, to_plain_text
from glitchpress.compiler.views.stat_blocks import StatBlockBuilder
from glitchpress.generators.names import PRONOUN_LABELS
from glitchpress.generators.sequence.characters import (
    APPROACHES,
    ATTRIBUTES,
    Attribute,
    Character,
    get_starting_points,
)
from glitchpress.schemas.library import Record

_SLIPS_PER_PAGE = 4
_PRINT_INSTRUCTIONS = "Cut between the frames."
_PADDING = 12
_GUTTER = 8


def _build_header(widgets: WidgetFactory, character: Character | None, width: float) -> Flowable:
    fonts = widgets.fonts
    game_title = widgets.build_caption(f"::{widgets.library.title}::", width)
    if character is None:
        return VBox([game_title, widgets.build_input_row({"Name": 3, "Pronouns": 2}, width)])
    pronouns = widgets.build_caption(PRONOUN_LABELS[character.pronoun], width, align="right")
    name = Title.from_text(fonts, apply_heading_case(fonts, character.name), width, 17)
    return VBox([HBox([(0, game_title), (0, pronouns)]), name, Rule(width, 1.5)], gap=4)


def _build_attribute(
    widgets: WidgetFactory, name: str, attribute: Attribute | None, width: float
) -> Flowable:
    if attribute:
        dice_count = attribute.dice
        values = {"dice": str(dice_count)}
        values |= {approach: f"{attribute.targets[approach]}+" for approach in APPROACHES}
    else:
        # A blank slip has a box for the most dice that one attribute can have.
        dice_count = get_starting_points(widgets.library) - len(ATTRIBUTES) + 1
        values = dict.fromkeys(("dice", *APPROACHES), "")
    (_, title_width), *box_extents = divide_width(width, (1.5, *[1] * len(values)), 3)
    checkbox_size = min(9, title_width / dice_count - 1.5)
    checkbox = widgets.build_checkbox(f"{name} lost", size=checkbox_size)
    damage_track = HBox.from_columns([checkbox] * dice_count, checkbox_size, 1.5)
    title = widgets.build_text((Span(name.upper()),), title_width, bold=True, size=12)
    boxes = [
        (left, widgets.build_value_box(caption, value, box_width, 14, f"{name} {caption}"))
        for (caption, value), (left, box_width) in zip(values.items(), box_extents, strict=True)
    ]
    return HBox([(0, VBox([title, damage_track], gap=1)), *boxes], align=0.5)


def _build_attributes(
    widgets: WidgetFactory, character: Character | None, width: float
) -> Flowable:
    attributes = character.attributes if character else {}
    rows = (_build_attribute(widgets, name, attributes.get(name), width) for name in ATTRIBUTES)
    return VBox(rows, gap=3)


def _build_trick(widgets: WidgetFactory, trick: Record, width: float) -> Flowable:
    block = StatBlockBuilder(widgets.library).build_stat_block(trick)
    text = " ".join(to_plain_text(entry.text) for entry in block.entries)
    caption = widgets.build_caption("Suggested trick", width)
    return VBox([caption, widgets.build_entry(trick.name, text, width)], gap=1)


def build_rules_summary(widgets: WidgetFactory, width: float) -> list[Flowable]:
    """Build an entry for each reminder that is not tagged `caption`."""
    reminders = widgets.library.records("reminder")
    rules = (reminder for reminder in reminders if "caption" not in reminder.get("tags", ()))
    return widgets.build_entries(rules, width)


def _build_slip(
    widgets: WidgetFactory, character: Character | None, width: float, height: float
) -> Flowable:
    inner_width = width - 2 * _PADDING
    small_widgets = WidgetFactory(widgets.library, widgets.fonts, 7)
    sections = [
        _build_header(widgets, character, inner_width),
        _build_attributes(widgets, character, inner_width),
    ]
    if character:
        sections += (_build_trick(widgets, trick, inner_width) for trick in character.tricks)
    else:
        instructions = widgets.format_reminder("making-a-character")
        sections.append(small_widgets.build_text(instructions, inner_width))
        sections.append(_build_captioned_lines(widgets, "Trick", inner_width, 2))
    body = VBox(sections, gap=7)
    rules = VBox(build_rules_summary(small_widgets, inner_width), gap=1)
    credit = widgets.build_text(
        (Span(widgets.library.credit_line),), inner_width, size=MIN_FONT_SIZE, italic=True
    )
    footer = VBox([rules, credit], gap=4)
    free_height = height - 1.4 * _PADDING - body.height - footer.height - 6.1
    line_count = int(free_height / INPUT_LINE_HEIGHT)
    gear = _build_captioned_lines(widgets, "Gear", inner_width, line_count)
    content = VBox([body, gear, Spacer(max(0, free_height - gear.height) + 6), footer])
    return Box(content, width, _PADDING, fill=None, stroke="ink")


def _build_captioned_lines(
    widgets: WidgetFactory, name: str, width: float, line_count: int
) -> Flowable:
    """Build at least one input line, with `name` as the caption of the first."""
    first_line = widgets.build_input_line(name, width, caption=name)
    return VBox([first_line, widgets.build_input_lines(name, width, line_count - 1)])


def _build_page(
    characters: Sequence[Character | None], widgets: WidgetFactory, width: float, height: float
) -> Flowable:
    slip_width, slip_height = (width - _GUTTER) / 2, (height - _GUTTER) / 2
    slips = [_build_slip(widgets, character, slip_width, slip_height) for character in characters]
    rows = batched(slips, 2, strict=False)
    return VBox((HBox.from_columns(row, slip_width, _GUTTER) for row in rows), gap=_GUTTER)


def create_character_slips(party: Sequence[Character]) -> SheetTemplate:
    """Create a sheet with a slip for each character in `party`."""
    groups = batched(party, _SLIPS_PER_PAGE, strict=False)
    pages = [partial(_build_page, characters) for characters in groups]
    return SheetTemplate("Characters", pages, print_instructions=_PRINT_INSTRUCTIONS)


BLANK_CHARACTER_SLIPS = SheetTemplate(
    "Character slips",
    (partial(_build_page, [None] * _SLIPS_PER_PAGE),),
    is_form=True,
    print_instructions=_PRINT_INSTRUCTIONS,
)
