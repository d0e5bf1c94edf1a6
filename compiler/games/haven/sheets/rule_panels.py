"""Build the rule panels that make up the GM screen and the players' reference."""

from collections.abc import Iterable, Sequence

from glitchpress.compiler.canvas.flowables import Flowable, Spacer
from glitchpress.compiler.sheets.widgets import TableColumn, WidgetFactory
from glitchpress.compiler.views.probability import format_percent
from glitchpress.generators.haven.characters import get_stat_range
from glitchpress.generators.haven.checks import Check, compute_success_probability
from glitchpress.schemas.library import Record


class RulingPool:
    """Hold the rulings with one tag that no panel has used yet."""

    def __init__(self, rulings: Iterable[Record], tag: str) -> None:
        self.remaining = [ruling for ruling in rulings if tag in ruling.get("tags", ())]

    def pop_sections(self, *sections: str) -> list[Record]:
        """Remove and return the rulings for these rulebook sections."""
        matches = [ruling for ruling in self.remaining if ruling["section"] in sections]
        self.remaining = [ruling for ruling in self.remaining if ruling["section"] not in sections]
        return matches


def build_remaining_rulings(widgets: WidgetFactory, width: float, rulings: RulingPool) -> Flowable:
    """Build the rulings that no earlier panel used."""
    return widgets.build_section("Rulings", width, widgets.build_aside(rulings.remaining, width))


def build_checks(widgets: WidgetFactory, width: float) -> Flowable:
    """Build the rules for checks, critical results and roll states."""
    library = widgets.library
    criticals = [
        widgets.build_entry(
            outcome["when"], widgets.format_record(outcome, "{name}. {text}"), width
        )
        for outcome in library.records("outcome")
        if outcome.id.startswith("critical")
    ]
    return widgets.build_section(
        "Checks",
        width,
        widgets.build_text(widgets.format_reminder("check"), width, size=widgets.font_size * 1.25),
        *criticals,
        *widgets.build_entries(library.records("roll-state"), width),
        *widgets.build_reminders("both", width=width),
    )


def build_odds(widgets: WidgetFactory, width: float) -> Flowable:
    """Build the success probability for each difficulty, roll state and stat."""
    library = widgets.library
    stats = get_stat_range(library)

    def format_odds_row(dr: int, label: str, **roll_state: bool) -> list[str]:
        checks = (Check(stat, dr, **roll_state) for stat in stats)
        percentages = (format_percent(compute_success_probability(check)) for check in checks)
        return [str(dr), label, *percentages]

    rows = [format_odds_row(level["dr"], level.name) for level in library.records("difficulty")]
    base_dr = library.get_rule_value("base-defense")
    for state in ("advantage", "disadvantage", "glitched"):
        rows.append(format_odds_row(base_dr, f"*{state.title()}*", **{state: True}))
    columns = [TableColumn("DR", 0.6, "center", bold=True), TableColumn("", 2.6)]
    columns += [TableColumn(f"Stat {stat:+}", 1.2, "center") for stat in stats]
    table = widgets.build_table(columns, rows, width)
    return widgets.build_section("Chance of success", width, table)


def build_definition_table(
    widgets: WidgetFactory, kind_id: str, width: float, name_fraction: float
) -> Flowable:
    """Build a table of each record's name, in `name_fraction` of the width, and its text."""
    columns = {
        "{name}": TableColumn("", name_fraction, bold=True),
        "{text}": TableColumn("", 1 - name_fraction),
    }
    return widgets.build_record_table(kind_id, columns, width)


def build_stats(widgets: WidgetFactory, width: float) -> Flowable:
    """Build the description of each stat."""
    table = build_definition_table(widgets, "stat", width, 0.1)
    return widgets.build_section("Stats", width, table)


def build_turn(widgets: WidgetFactory, width: float) -> Flowable:
    """Build the initiative rule and the table of actions."""
    action_points = widgets.library.get_rule_value("action-points")
    columns = {
        "{cost}": TableColumn("", 0.135, bold=True),
        "{name}": TableColumn("", 0.37),
        "{text}": TableColumn("", 0.56),
    }
    return widgets.build_section(
        f"A turn: {action_points} AP",
        width,
        *widgets.build_reminders("initiative", width=width),
        widgets.build_record_table("action", columns, width),
    )


def build_attacks(widgets: WidgetFactory, width: float) -> Flowable:
    """Build the rules for attacks, damage and defense."""
    columns = {"{name}": TableColumn("", 0.2, bold=True), "{roll}": TableColumn("", 0.8)}
    return widgets.build_section(
        "Attack and defend",
        width,
        widgets.build_record_table("attack", columns, width),
        *widgets.build_reminders("damage", width=width),
        widgets.build_bullet_list("**Defend.** Pick one:", "defend-option", width),
    )


def build_conditions(
    widgets: WidgetFactory, width: float, rulings: Iterable[Record] = ()
) -> Flowable:
    """Build the table of conditions, followed by `rulings`."""
    table = build_definition_table(widgets, "condition", width, 0.17)
    return widgets.build_section("Conditions", width, table, widgets.build_aside(rulings, width))


def build_experience(widgets: WidgetFactory, width: float, rulings: RulingPool) -> Flowable:
    """Build the XP awards, the upgrade options and their rulings."""
    columns = {"{xp} XP": TableColumn("", 0.14, bold=True), "{name}": TableColumn("", 0.86)}
    return widgets.build_section(
        "XP",
        width,
        widgets.build_record_table("xp-award", columns, width),
        widgets.build_bullet_list(widgets.format_reminder("upgrades"), "upgrade", width),
        widgets.build_aside(rulings.pop_sections("gaining-xp"), width),
    )


def build_crafting(widgets: WidgetFactory, width: float, rulings: RulingPool) -> Flowable:
    """Build the crafting rule, the essence tiers and their rulings."""
    columns = {
        "{short}": TableColumn("Essence", 0.19, bold=True),
        "{text}": TableColumn("Makes", 0.81),
    }
    return widgets.build_section(
        "Crafting",
        width,
        widgets.build_text(widgets.format_reminder("crafting"), width),
        widgets.build_record_table("essence", columns, width),
        widgets.build_aside(rulings.pop_sections("essence-tiers"), width),
    )


def build_corruption_causes(widgets: WidgetFactory, width: float) -> list[Flowable]:
    """Build two entries: what raises corruption, and what lowers it."""
    changes = widgets.library.records("corruption-change")
    entries: list[Flowable] = []
    for title, direction in (("Up", "raises"), ("Down", "lowers")):
        causes = (f"{change.name}." for change in changes if change["direction"] == direction)
        entries.append(widgets.build_entry(title, " ".join(causes), width))
    return entries


def build_corruption(widgets: WidgetFactory, width: float, rulings: RulingPool) -> Flowable:
    """Build the corruption bands, their causes and their rulings."""
    return widgets.build_section(
        "Corruption",
        width,
        build_definition_table(widgets, "corruption-band", width, 0.1),
        *build_corruption_causes(widgets, width),
        widgets.build_aside(rulings.pop_sections("corruption-meter"), width),
    )


def _pad_cells(cells: Sequence[str], column_count: int) -> list[str]:
    return [*cells, *[""] * column_count][:column_count]


def build_roll_table(widgets: WidgetFactory, table_id: str, width: float) -> Flowable:
    """Build the roll table `table_id`, or nothing if the library lacks it."""
    table = widgets.library.tables.get(table_id)
    if table is None:
        return Spacer(0)
    column_count = max(len(row.cells) for row in table.rows)
    titles = _pad_cells(table.columns, column_count) if column_count > 1 else [""]
    rows = [
        [row.range_label + row.mark, *_pad_cells(row.cells, column_count)] for row in table.rows
    ]
    _, *text_columns = zip(*rows, strict=True)
    max_lengths = (max(map(len, cells)) for cells in text_columns)
    weights = [min(length, 60) + 4 for length in max_lengths]
    roll_column = TableColumn("", sum(weights) * 0.07, "center", bold=True)
    columns = [roll_column, *map(TableColumn, titles, weights, strict=True)]
    title = f"{table.name} · {table.die}"
    return widgets.build_section(title, width, widgets.build_table(columns, rows, width))


def build_enemies(widgets: WidgetFactory, width: float) -> Flowable:
    """Build a table of enemy stats for each rank."""
    stat_columns = {
        "{hp}": TableColumn("HP", 0.8, "center"),
        "{dr}": TableColumn("DR", 0.8, "center"),
        "{damage}": TableColumn("Damage", 3.2),
    }
    tables = []
    for rank in widgets.library.records("rank"):
        rows = (
            widgets.format_row(enemy, ("{name}", *stat_columns))
            for enemy in widgets.library.records("enemy")
            if enemy["rank"] == rank.id
        )
        columns = [TableColumn(rank.name, 4.6, bold=True), *stat_columns.values()]
        tables.append(widgets.build_table(columns, rows, width, padding_ems=0.1))
    return widgets.build_section("Enemies", width, *tables)
