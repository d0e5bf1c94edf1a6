"""Build the pages that roll: the dice page, and one page for each generator."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from glitchpress.compiler.html.tree import create_element
from glitchpress.compiler.site.assets import SiteAssets
from glitchpress.compiler.site.data_scripts import add_data_script
from glitchpress.compiler.site.dice_forms import DiceForm, build_common_dice_form, export_dice_form
from glitchpress.compiler.site.generated import ResultBatch, export_batch
from glitchpress.compiler.site.pages import Page, PageBuilder
from glitchpress.compiler.site.roll_tables import create_roller
from glitchpress.compiler.views.slips import SlipBuilder
from glitchpress.schemas.library import Table


@dataclass(frozen=True, slots=True)
class PlayTools:
    """Hold what a game and a pack's generators add to a site."""

    slip_builder: SlipBuilder
    dice_forms: Sequence[DiceForm] = ()
    batches: Sequence[ResultBatch] = ()


def _build_dice_page(
    page_builder: PageBuilder,
    game_forms: Sequence[DiceForm],
    tables: Sequence[Table],
    labels: Mapping[str, str],
    assets: SiteAssets,
) -> Page:
    blocks = [create_element("h2", labels["tables"], id="roll-tables")] if tables else []
    for table in tables:
        roller = create_roller(table, labels["roll"])
        roller.insert(0, create_element("b", table.name + table.mark))
        blocks.append(roller)
    page = page_builder.create_page("dice", labels["dice"], blocks)
    forms = [*game_forms, build_common_dice_form(labels["dice"])]
    data = {form.id: export_dice_form(form) for form in forms}
    page.template_name = "dice.html"
    page.summary = " · ".join([form.title for form in forms] + [labels["tables"]] * bool(tables))
    page.template_values = {"forms": forms, "data_url": add_data_script(data, "dice", assets)}
    return page


def _build_batch_page(page_builder: PageBuilder, batch: ResultBatch, assets: SiteAssets) -> Page:
    results = export_batch(page_builder.library, batch, assets)
    page = page_builder.create_page(f"random-{batch.id}", batch.title, [])
    page.template_name = "generator.html"
    page.summary = batch.description
    page.loaded_text = "".join(html for _, html in results)
    page.template_values = {"data_url": add_data_script(results, "results", assets)}
    return page


def build_tool_pages(
    page_builder: PageBuilder,
    tools: PlayTools,
    tables: Sequence[Table],
    labels: Mapping[str, str],
    assets: SiteAssets,
) -> list[Page]:
    """Return the dice page, if there is a game or a roll table, and the generators' pages."""
    pages = [_build_batch_page(page_builder, batch, assets) for batch in tools.batches]
    if tools.dice_forms or tables:
        pages.insert(0, _build_dice_page(page_builder, tools.dice_forms, tables, labels, assets))
    return pages
