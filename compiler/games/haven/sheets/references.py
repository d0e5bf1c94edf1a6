"""Lay out the GM screen, the players' reference and the crafting sheet."""

from glitchpress.compiler.canvas.flowables import Flowable, HBox, VBox
from glitchpress.compiler.canvas.headings import build_masthead
from glitchpress.compiler.games.haven.sheets import rule_panels as panels
from glitchpress.compiler.games.haven.sheets.rule_panels import RulingPool
from glitchpress.compiler.sheets.columns import GUTTER, divide_width, halve_width, justify_columns
from glitchpress.compiler.sheets.pages import SheetTemplate
from glitchpress.compiler.sheets.widgets import TableColumn, WidgetFactory
from glitchpress.compiler.views.probability import format_percent
from glitchpress.generators.haven.characters import get_stat_range
from glitchpress.generators.haven.crafting import list_recipes

_SCREEN_BACK_SECTIONS = ("gaining-xp", "essence-tiers", "corruption-meter")
_MASTHEAD_GAP = 8


def _assemble_page(
    widgets: WidgetFactory, masthead: Flowable, columns: list[tuple[float, VBox]], height: float
) -> Flowable:
    body_height = height - masthead.height - _MASTHEAD_GAP
    body = justify_columns(columns, body_height, max_extra_gap=widgets.font_size * 1.6)
    return VBox([masthead, body], gap=_MASTHEAD_GAP)


def _build_screen_front(widgets: WidgetFactory, width: float, height: float) -> Flowable:
    library = widgets.library
    rulings = RulingPool(library.records("ruling"), "screen")
    rulings.pop_sections(*_SCREEN_BACK_SECTIONS)
    (_, column_width), (second_left, _), (third_left, _) = divide_width(width, (1, 1, 1), GUTTER)
    first = widgets.build_column(
        panels.build_checks(widgets, column_width),
        panels.build_odds(widgets, column_width),
        panels.build_stats(widgets, column_width),
    )
    second = widgets.build_column(
        panels.build_turn(widgets, column_width),
        panels.build_attacks(widgets, column_width),
        panels.build_conditions(widgets, column_width),
    )
    third = widgets.build_column(panels.build_remaining_rulings(widgets, column_width, rulings))
    masthead = build_masthead(
        widgets.fonts, "Checks and fights", width, library.title, "GM screen 1/2", size=20
    )
    columns = [(0, first), (second_left, second), (third_left, third)]
    return _assemble_page(widgets, masthead, columns, height)


def _build_screen_back(widgets: WidgetFactory, width: float, height: float) -> Flowable:
    library = widgets.library
    rulings = RulingPool(library.records("ruling"), "screen")
    extents = divide_width(width, (1, 1, 0.85), GUTTER)
    (_, column_width), (second_left, _), (third_left, third_width) = extents
    first = widgets.build_column(
        panels.build_roll_table(widgets, "event", column_width),
        panels.build_roll_table(widgets, "mutation", column_width),
        panels.build_corruption(widgets, column_width, rulings),
    )
    second = widgets.build_column(
        panels.build_experience(widgets, column_width, rulings),
        panels.build_crafting(widgets, column_width, rulings),
        panels.build_roll_table(widgets, "loot", column_width),
    )
    third = widgets.build_column(panels.build_enemies(widgets, third_width))
    masthead = build_masthead(
        widgets.fonts, "The broken world", width, library.title, "GM screen 2/2", size=20
    )
    columns = [(0, first), (second_left, second), (third_left, third)]
    return _assemble_page(widgets, masthead, columns, height)


def _build_player_reference(widgets: WidgetFactory, width: float, height: float) -> Flowable:
    library = widgets.library
    rulings = RulingPool(library.records("ruling"), "players")
    column_width, second_left = halve_width(width)
    first = widgets.build_column(
        panels.build_checks(widgets, column_width),
        panels.build_odds(widgets, column_width),
        panels.build_stats(widgets, column_width),
        panels.build_crafting(widgets, column_width, rulings),
        panels.build_experience(widgets, column_width, rulings),
    )
    condition_rulings = rulings.pop_sections("conditions", "a-note-on-glitched")
    second = widgets.build_column(
        panels.build_turn(widgets, column_width),
        panels.build_attacks(widgets, column_width),
        panels.build_conditions(widgets, column_width, condition_rulings),
        panels.build_remaining_rulings(widgets, column_width, rulings),
    )
    masthead = build_masthead(
        widgets.fonts, "How to play", width, library.title, "Players’ reference"
    )
    return _assemble_page(widgets, masthead, [(0, first), (second_left, second)], height)


def _build_recipe_table(
    widgets: WidgetFactory, kind_id: str, title: str, stat_template: str, width: float
) -> Flowable:
    item_columns = {
        "{name}": TableColumn("Item", 3.9, bold=True),
        stat_template: TableColumn("Damage" if kind_id == "weapon" else "Defense", 1.9),
        "{text}": TableColumn("Effect", 6.2),
        "{components}": TableColumn("Components", 4.6),
        "{essence.short}": TableColumn("Essence", 1.6),
        "{craft_dr}": TableColumn("DR", 0.7, "center", bold=True),
    }
    probability_columns = [
        TableColumn(f"INT{stat:+}", 1.15, "center") for stat in get_stat_range(widgets.library)
    ]
    rows = []
    for recipe in list_recipes(widgets.library, kind_id):
        percentages = map(format_percent, recipe.success_probabilities)
        rows.append([*widgets.format_row(recipe.item, item_columns), *percentages])
    table = widgets.build_table([*item_columns.values(), *probability_columns], rows, width)
    return widgets.build_section(title, width, table)


def _build_crafting_page(widgets: WidgetFactory, width: float, height: float) -> Flowable:
    library = widgets.library
    rulings = RulingPool(library.records("ruling"), "screen")
    column_width, second_left = halve_width(width)
    light_effects = panels.build_roll_table(widgets, "essence-light", column_width)
    major_effects = panels.build_roll_table(widgets, "essence-major", column_width)
    body = widgets.build_column(
        widgets.build_text(widgets.format_reminder("crafting"), width),
        _build_recipe_table(widgets, "weapon", "Weapons", "{damage}", width),
        _build_recipe_table(widgets, "armor", "Armor", "{defense:+}", width),
        HBox([(0, light_effects), (second_left, major_effects)]),
        widgets.build_aside(rulings.pop_sections("essence-tiers"), width),
    )
    masthead = build_masthead(
        widgets.fonts, "Crafting", width, library.title, "Recipes and chances"
    )
    return _assemble_page(widgets, masthead, [(0, body)], height)


GM_SCREEN = SheetTemplate(
    "GM screen",
    (_build_screen_front, _build_screen_back),
    is_landscape=True,
    print_instructions=(
        "Print on two sheets to stand side by side, or on one, flipped on the short edge."
    ),
)
PLAYER_REFERENCE = SheetTemplate("Players’ reference", (_build_player_reference,))
CRAFTING_SHEET = SheetTemplate("Crafting", (_build_crafting_page,))
