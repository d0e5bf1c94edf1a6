"""Lay out the fillable haven sheet, either blank or with a generated haven."""

from collections.abc import Sequence
from functools import partial

from glitchpress.compiler.canvas.flowables import Box, Flowable, HBox, Spacer, VBox
from glitchpress.compiler.canvas.headings import build_masthead
from glitchpress.compiler.games.haven.sheets import rule_panels as panels
from glitchpress.compiler.sheets.columns import divide_width, halve_width
from glitchpress.compiler.sheets.pages import SheetTemplate
from glitchpress.compiler.sheets.widgets import WidgetFactory
from glitchpress.generators.haven.havens import TROUBLE_TABLE_ID, Haven
from glitchpress.schemas.theme import Color

_RESIDENT_ROW_COUNT = 7
_RESIDENT_COLUMN_WEIGHTS = {"NPC": 2.4, "Job": 1.7, "Wants": 6}
_BAND_FILLS: tuple[Color, ...] = ("tint", "second_tint", "accent_tint")  # low to high corruption
_BAND_PADDING = 6


def _build_identity(widgets: WidgetFactory, haven: Haven | None, width: float) -> Flowable:
    if haven is None:
        rows = ({"Name": 1, "Place": 1}, {"Trouble": 1})
        return VBox(widgets.build_input_row(row, width) for row in rows)
    trouble = haven.trouble + widgets.library.find_table(TROUBLE_TABLE_ID).mark
    site = widgets.build_entry(haven.site_type, haven.comfort, width)
    if not haven.trouble:
        return site
    return VBox([site, widgets.build_entry("Trouble", trouble, width)], gap=3)


def _build_functions(widgets: WidgetFactory, haven: Haven | None, width: float) -> Flowable:
    library = widgets.library
    built_ids = haven.function_ids if haven else frozenset()
    entries = []
    for function in library.records("haven-function"):
        requirements = widgets.format_record(function, "{needs}.")
        is_built = function.id in built_ids
        entries.append(widgets.build_checkbox_entry(function.name, requirements, width, is_built))
    costs = (widgets.format_record(cost, "{name}.") for cost in library.records("shrine-cost"))
    entries.append(widgets.build_entry("Shrine cost", " ".join(costs), width))
    return widgets.build_section("What works here", width, *entries)


def _build_patron(widgets: WidgetFactory, haven: Haven | None, width: float) -> Flowable:
    if haven is None or haven.patron is None:
        field_names = ("Patron", "Bonus")
        return VBox(widgets.build_input_line(name, width, caption=name) for name in field_names)
    name_size = widgets.font_size * 1.6
    name = widgets.build_text(haven.patron.name, width, font="display", bold=True, size=name_size)
    domain, bonus = widgets.format_row(haven.patron, ("{domain}", "{text}"))
    return VBox([name, widgets.build_entry(domain, bonus, width)])


def _build_shrine(widgets: WidgetFactory, haven: Haven | None, width: float) -> Flowable:
    return widgets.build_section(
        "Shrine and patron",
        width,
        _build_patron(widgets, haven, width),
        widgets.build_text(widgets.format_reminder("blessings"), width, italic=True),
        panels.build_definition_table(widgets, "blessing", width, 0.22),
    )


def _build_residents(widgets: WidgetFactory, haven: Haven | None, width: float) -> Flowable:
    extents = divide_width(width, list(_RESIDENT_COLUMN_WEIGHTS.values()), 8)
    columns = list(zip(_RESIDENT_COLUMN_WEIGHTS, extents, strict=True))
    residents = haven.residents if haven else ()
    rows = [(resident.name, resident.job, resident.want) for resident in residents]
    rows += [("", "", "")] * (_RESIDENT_ROW_COUNT - len(rows))

    def build_row(values: tuple[str, ...]) -> Flowable:
        cells = (
            (left, widgets.build_input_line(title, cell_width, value))
            for (title, (left, cell_width)), value in zip(columns, values, strict=True)
        )
        return HBox(cells, align=1)

    header = HBox(
        (left, widgets.build_caption(title, cell_width)) for title, (left, cell_width) in columns
    )
    return widgets.build_section("Who lives here", width, VBox([header, *map(build_row, rows)]))


def _build_corruption_meter(widgets: WidgetFactory, level: int | None, width: float) -> Flowable:
    bands = widgets.library.records("corruption-band")
    band_levels = [range(band["low"], band["high"] + 1) for band in bands]
    extents = divide_width(width, [max(len(levels), 2.4) for levels in band_levels], 5)
    contents = []
    for band, levels, (_, band_width) in zip(bands, band_levels, extents, strict=True):
        inner_width = band_width - 2 * _BAND_PADDING
        checked_levels = () if level is None else (level,)
        track = widgets.build_track("Corruption", levels, inner_width, 24, checked_levels)
        description = widgets.build_text(widgets.format_record(band, "{text}"), inner_width)
        contents.append(VBox([track, description], gap=2))
    max_height = max((content.height for content in contents), default=0)
    cells = []
    for index, (content, (left, band_width)) in enumerate(zip(contents, extents, strict=True)):
        fill = _BAND_FILLS[int((index + 0.7) / len(bands) * len(_BAND_FILLS))]
        padded_content = VBox([content, Spacer(max_height - content.height)])
        cells.append((left, Box(padded_content, band_width, _BAND_PADDING, fill)))
    return HBox(cells)


def _build_corruption(widgets: WidgetFactory, haven: Haven | None, width: float) -> Flowable:
    column_width, second_left = halve_width(width)
    increases, decreases = panels.build_corruption_causes(widgets, column_width)
    rulings = [
        ruling
        for ruling in widgets.library.records("ruling")
        if ruling["section"] == "corruption-meter"
    ]
    return widgets.build_section(
        "Corruption",
        width,
        _build_corruption_meter(widgets, haven.corruption if haven else None, width),
        HBox([(0, increases), (second_left, decreases)]),
        widgets.build_aside(rulings, width),
    )


def _build_notes(
    widgets: WidgetFactory, title: str, texts: Sequence[str], width: float, height: float
) -> Flowable:
    """Build a section of `texts`, or one of blank lines that fills `height` if there are none."""
    if not any(texts):
        return widgets.build_notes_section(title, width, height, min_line_count=2)
    paragraphs = (widgets.build_text(text, width) for text in texts)
    return widgets.build_section(title, width, *paragraphs, widgets.build_input_line(title, width))


def _build_page(
    haven: Haven | None, widgets: WidgetFactory, width: float, height: float
) -> Flowable:
    title = haven.name if haven else "Safe Haven"
    column_width, second_left = halve_width(width)
    functions = _build_functions(widgets, haven, column_width)
    shrine = _build_shrine(widgets, haven, column_width)
    body = widgets.build_column(
        build_masthead(widgets.fonts, title, width, widgets.library.title, "Haven sheet"),
        _build_identity(widgets, haven, width),
        HBox([(0, functions), (second_left, shrine)]),
        _build_residents(widgets, haven, width),
        _build_corruption(widgets, haven, width),
    )
    texts_by_title = {
        "Stores and essence": [", ".join(haven.stores)] if haven else (),
        "Upgrades and defenses": haven.rewards if haven else (),
    }
    stores, upgrades = (
        _build_notes(widgets, name, texts, column_width, height - body.height)
        for name, texts in texts_by_title.items()
    )
    return widgets.build_column(*body.children, HBox([(0, stores), (second_left, upgrades)]))


def create_haven_sheet(haven: Haven | None) -> SheetTemplate:
    """Create the sheet for `haven`, or a blank one if it is None."""
    return SheetTemplate("Haven sheet", (partial(_build_page, haven),), is_form=True)


BLANK_HAVEN_SHEET = create_haven_sheet(None)
