"""Lay out the one-page reference: rules, odds, tricks and antagonists."""

from collections.abc import Iterable
from itertools import batched

from glitchpress.compiler.canvas.flowables import Flowable, HBox, Spacer, VBox
from glitchpress.compiler.canvas.headings import build_masthead
from glitchpress.compiler.canvas.stat_block import build_stat_block
from glitchpress.compiler.games.sequence.sheets.slips import build_rules_summary
from glitchpress.compiler.sheets.columns import GUTTER
from glitchpress.compiler.sheets.pages import SheetTemplate
from glitchpress.compiler.sheets.widgets import TableColumn, WidgetFactory
from glitchpress.compiler.views.probability import format_percent
from glitchpress.compiler.views.stat_blocks import StatBlockBuilder
from glitchpress.generators.sequence.characters import ATTRIBUTES, get_starting_points, get_targets
from glitchpress.generators.sequence.pools import ODDS_TABLE_HITS, Pool, compute_hit_probability

_COLUMN_COUNT = 3
_ODDS_CAPTION = "The chance of at least so many hits, with 6-again and no trick or gear."


def _build_odds(widgets: WidgetFactory, target: int, width: float) -> Flowable:
    columns = [TableColumn("Dice", 1, "center", bold=True)]
    columns += [TableColumn(f"{hits}+", 1, "center") for hits in ODDS_TABLE_HITS]
    rows = []
    for dice_count in range(1, get_starting_points(widgets.library) + 1):
        pool = Pool(dice_count, target)
        probabilities = (compute_hit_probability(pool, hits) for hits in ODDS_TABLE_HITS)
        rows.append([str(dice_count), *map(format_percent, probabilities)])
    table = widgets.build_table(columns, rows, width)
    return widgets.build_section(f"Hits on {target}+", width, table)


def _build_tricks(widgets: WidgetFactory, attribute: str, width: float) -> Flowable:
    template = "{hits:+} hit when {use}."
    entries = (
        widgets.build_entry(trick.name, widgets.format_record(trick, template), width)
        for trick in widgets.library.records("trick")
        if trick["attribute"] == attribute
    )
    return widgets.build_section(f"{attribute} tricks", width, *entries)


def _build_page(widgets: WidgetFactory, width: float, height: float) -> Flowable:
    library, fonts = widgets.library, widgets.fonts
    column_width = (width - (_COLUMN_COUNT - 1) * GUTTER) / _COLUMN_COUNT
    small_size = max(widgets.font_size * 0.85, 7)
    small_widgets = WidgetFactory(library, fonts, small_size)
    builder = StatBlockBuilder(library)

    def build_row(cells: Iterable[Flowable]) -> Flowable:
        return HBox.from_columns(cells, column_width, GUTTER)

    def keep_on_one_page(row: Flowable) -> Flowable:
        # The spacer forbids a break inside `row`, which is safe only if a page can hold it.
        return VBox([row, Spacer(0)], keep_together=2) if row.height < height / 2 else row

    antagonists = [
        build_stat_block(fonts, builder.build_stat_block(record), column_width, small_size)
        for record in library.records("antagonist")
    ]
    antagonist_rows = map(build_row, batched(antagonists, _COLUMN_COUNT, strict=False))
    odds = [_build_odds(small_widgets, target, column_width) for target in get_targets(library)]
    tricks = [_build_tricks(small_widgets, attribute, column_width) for attribute in ATTRIBUTES]
    return widgets.build_column(
        build_masthead(fonts, "Rules and odds", width, library.title, "Reference"),
        widgets.build_section("Rules", width, *build_rules_summary(widgets, width)),
        widgets.build_text(_ODDS_CAPTION, width, italic=True),
        build_row(odds),
        widgets.build_text(widgets.format_reminder("tricks"), width, italic=True),
        build_row(tricks),
        widgets.build_section("Antagonists", width, *map(keep_on_one_page, antagonist_rows)),
    )


RULES_REFERENCE = SheetTemplate("Reference", (_build_page,))
