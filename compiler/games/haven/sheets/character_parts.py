"""Build the sections that generated and blank character sheets share."""

from collections.abc import Mapping, Sequence

from glitchpress.compiler.canvas.flowables import Flowable, HBox, VBox
from glitchpress.compiler.sheets.columns import divide_width, halve_width
from glitchpress.compiler.sheets.widgets import WidgetFactory

_XP_BOX_COUNT = 15
_HEADER_GAP = 12


def build_stats(widgets: WidgetFactory, width: float, values: Mapping[str, int]) -> Flowable:
    """Build a box for each stat, left blank if `values` has no entry for it."""
    stats = widgets.library.records("stat")
    extents = divide_width(width, [1] * len(stats), 8)
    cells = []
    for stat, (left, box_width) in zip(stats, extents, strict=True):
        value = f"{values[stat.id]:+}" if stat.id in values else ""
        is_positive = values.get(stat.id, 0) > 0
        box = widgets.build_value_box(
            stat.name, value, box_width, 28, fill="second_tint" if is_positive else None
        )
        description = widgets.build_text(
            widgets.format_record(stat, "{text}"), box_width, size=7, color="muted", align="center"
        )
        cells.append((left, VBox([box, description], gap=2)))
    return HBox(cells)


def build_vitals(
    widgets: WidgetFactory,
    width: float,
    hp: int = 0,
    armor: str = "",
    initiative: str = "",
    dr_bonus: int = 0,
) -> Flowable:
    """Build the combat values and the HP track, leaving omitted values blank."""
    library = widgets.library
    column_width, second_left = halve_width(width)
    values = {"Max HP": str(hp) if hp else ""}
    if ruling := library.records_by_kind.get("ruling", {}).get("player-dr"):
        values["DR"] = f"{ruling['value'] + dr_bonus}{ruling.get_mark()}"
    values["Armor"] = armor
    values["AP"] = str(library.get_rule_value("action-points"))
    values["Initiative"] = initiative
    weights = [1.35 if name == "Initiative" else 1 for name in values]
    extents = divide_width(column_width, weights, 4)
    boxes = HBox(
        (left, widgets.build_value_box(name, value, box_width, 17))
        for (name, value), (left, box_width) in zip(values.items(), extents, strict=True)
    )
    base_hp = library.get_rule_value("base-hp")
    max_hp = hp or base_hp + library.get_rule_value("stat-max")
    label = widgets.build_caption(f"HP left · maximum {base_hp} + STR", column_width, color="ink")
    track = widgets.build_track("HP", range(1, max_hp + 1), column_width, 17)
    return HBox([(0, boxes), (second_left, VBox([label, track], gap=1.5))])


def build_experience(
    widgets: WidgetFactory, width: float, xp: int, *upgrades: Flowable
) -> Flowable:
    """Build the XP track, the upgrade options and then `upgrades`."""
    first_number = xp // _XP_BOX_COUNT * _XP_BOX_COUNT + 1
    numbers = range(first_number, first_number + _XP_BOX_COUNT)
    box_size = (width + 2) / _XP_BOX_COUNT - 2.01
    track = widgets.build_track("XP", numbers, width, box_size, checked_numbers=range(xp + 1))
    options = widgets.build_bullet_list(widgets.format_reminder("upgrades"), "upgrade", width)
    return widgets.build_section("XP and upgrades", width, track, options, *upgrades)


def build_inventory(widgets: WidgetFactory, width: float, items: Sequence[str] = ()) -> Flowable:
    """Build a line for each inventory slot, starting with `items`."""
    library = widgets.library
    slot_count = library.get_rule_value("inventory-slots")
    slots = widgets.build_input_lines("Inventory", width, slot_count, items)
    belongings = library.records_by_kind.get("starting-gear", {}).get("belongings")
    note = widgets.build_text(f"{belongings.name}." if belongings else "", width, color="muted")
    return widgets.build_section("Inventory", width, slots, note)


def build_conditions(widgets: WidgetFactory, width: float) -> Flowable:
    """Build a checkbox and the rule for each condition."""
    entries = (
        widgets.build_checkbox_entry(record.name, widgets.format_record(record, "{text}"), width)
        for record in widgets.library.records("condition")
    )
    return widgets.build_section("Conditions", width, *entries)


def build_rules_summary(widgets: WidgetFactory, width: float) -> Flowable:
    """Build the rules for checks, action costs and 0 HP."""
    library = widgets.library
    costs = (
        widgets.format_record(action, "{name} {cost}").removesuffix(" AP")
        for action in library.records("action")
    )
    move_rule = f"A move is {library.get_rule_value('move-spaces')} spaces."
    zero_hp_rulings = [ruling for ruling in library.records("ruling") if ruling.id == "zero-hp"]
    return widgets.build_section(
        "Playing",
        width,
        *widgets.build_reminders("check", "criticals", width=width),
        widgets.build_entry("AP costs", f"{', '.join(costs)}. {move_rule}", width),
        *widgets.build_entries(zero_hp_rulings, width),
    )


def assemble_page(
    widgets: WidgetFactory,
    width: float,
    height: float,
    header_sections: list[Flowable],
    left_sections: list[Flowable],
    right_sections: list[Flowable],
) -> Flowable:
    """Arrange two columns under the header, filling the rest of each with blank lines."""
    header = VBox(header_sections, gap=8)
    column_width, second_left = halve_width(width)

    def build_column(sections: list[Flowable], notes_title: str) -> Flowable:
        free_height = height - header.height - _HEADER_GAP - widgets.build_column(*sections).height
        notes = widgets.build_notes_section(notes_title, column_width, free_height)
        return widgets.build_column(*sections, notes)

    left = build_column(left_sections, "Friends and debts")
    right = build_column(right_sections, "Notes")
    return VBox([header, HBox([(0, left), (second_left, right)])], gap=_HEADER_GAP)
