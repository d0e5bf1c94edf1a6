"""Lay out the blank, fillable character sheet."""

from glitchpress.compiler.canvas.flowables import Flowable, HBox, VBox
from glitchpress.compiler.canvas.headings import build_masthead
from glitchpress.compiler.games.haven.sheets import character_parts as parts
from glitchpress.compiler.sheets.columns import divide_width, halve_width
from glitchpress.compiler.sheets.pages import SheetTemplate
from glitchpress.compiler.sheets.widgets import WidgetFactory

_IDENTITY_ROWS = ({"Name": 3, "Class": 2, "Player": 2}, {"Background": 4, "Tie to the group": 3})


def _build_abilities(widgets: WidgetFactory, width: float) -> Flowable:
    (_, name_width), (cost_left, cost_width) = divide_width(width, (4, 1), 8)
    name = widgets.build_input_line("Ability", name_width, caption="Name")
    cost = widgets.build_input_line("Ability cost", cost_width, caption="AP")
    rule = widgets.build_input_lines("Ability rule", width, 2)
    ability = VBox([HBox([(0, name), (cost_left, cost)]), rule])
    ability_count = widgets.library.get_rule_value("starting-abilities")
    return widgets.build_section("Abilities", width, *[ability] * ability_count)


def _build_gear(widgets: WidgetFactory, width: float) -> Flowable:
    lines = [
        widgets.build_input_line("Weapon", width, caption="Weapon"),
        widgets.build_input_row({"To hit": 1, "Damage": 1}, width),
        widgets.build_input_line("Armor worn", width, caption="Armor"),
    ]
    return widgets.build_section("Weapon and armor", width, VBox(lines))


def _build_page(widgets: WidgetFactory, width: float, height: float) -> Flowable:
    column_width, _ = halve_width(width)
    header = [
        build_masthead(widgets.fonts, "Survivor", width, widgets.library.title, "Character sheet"),
        VBox(widgets.build_input_row(row, width) for row in _IDENTITY_ROWS),
        parts.build_stats(widgets, width, {}),
        parts.build_vitals(widgets, width),
    ]
    trait_lines = widgets.build_input_lines("Trait", column_width, 2)
    upgrade_lines = widgets.build_input_lines("Upgrade", column_width, 3)
    left = [
        _build_abilities(widgets, column_width),
        widgets.build_section("Trait", column_width, trait_lines),
        parts.build_experience(widgets, column_width, 0, upgrade_lines),
    ]
    instructions = widgets.build_text(widgets.format_reminder("making-a-character"), column_width)
    right = [
        _build_gear(widgets, column_width),
        parts.build_inventory(widgets, column_width),
        parts.build_conditions(widgets, column_width),
        parts.build_rules_summary(widgets, column_width),
        widgets.build_section("Making a character", column_width, instructions),
    ]
    return parts.assemble_page(widgets, width, height, header, left, right)


BLANK_CHARACTER_SHEET = SheetTemplate("Character sheet", (_build_page,), is_form=True)
