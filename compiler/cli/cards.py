"""Define `glitchpress cards`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from glitchpress.compiler.builders.card_options import (
    CARD_BACKS,
    CARD_LAYOUTS,
    CARD_TEMPLATES,
    DEFAULT_CARD_SIZE,
    DEFAULT_MARGIN_MM,
    DUPLEX_FLIPS,
    MAX_CARD_FONT_SIZE,
    MAX_MARGIN_MM,
    MIN_CARD_FONT_SIZE,
    MIN_MARGIN_MM,
    CardsOptions,
)
from glitchpress.compiler.builders.cards import CardsBuilder
from glitchpress.compiler.builders.option_types import MAX_COUNT
from glitchpress.compiler.cards.sizes import FACTORY_BLEEDS
from glitchpress.compiler.cli import campaign_options, options
from glitchpress.compiler.cli.inputs import get_input_paths
from glitchpress.compiler.cli.output import run_builder
from glitchpress.compiler.cli.progress import show_activity
from glitchpress.compiler.loading.bundled import list_theme_names
from glitchpress.compiler.loading.mission_detection import is_saved_mission
from glitchpress.compiler.loading.sources import is_card_source, load_card_source
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.cards.deck import has_deck


@click.command("cards", epilog="Example: glitchpress cards class --tag starter --layout duplex")
@click.argument("kind")
@options.sources
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook. Default: the first.")
@click.option(
    "--name", "names", multiple=True, help="A card to print; NAME=4 prints four. Repeatable."
)
@click.option("--rank", "ranks", multiple=True, help="Only this rank. Repeatable.")
@click.option("--tag", "tags", multiple=True, help="Only cards with this tag. Repeatable.")
@click.option("--where", multiple=True, metavar="FIELD=VALUE", help="Only cards with this value.")
@click.option(
    "--mission", type=options.INPUT_FILE, help="The enemies or drops of this saved mission."
)
@click.option("--copies", type=click.IntRange(1, MAX_COUNT), default=1, help="Copies per card.")
@click.option(
    "--size",
    default=DEFAULT_CARD_SIZE,
    show_default=True,
    help="poker, bridge, tarot, a6, or such as 63x88mm.",
)
@click.option(
    "--layout",
    type=options.create_choice(CARD_LAYOUTS),
    help="sheet: fronts (default). duplex: two-sided. fold: front and back joined."
    " single: for a card printer. standees, tokens: figures for a battle map.",
)
@click.option(
    "--template",
    type=options.create_choice(CARD_TEMPLATES),
    help="classic: art above text (default). full-art: art to the edges. text: a thumbnail.",
)
@click.option(
    "--font-size",
    type=click.FloatRange(MIN_CARD_FONT_SIZE, MAX_CARD_FONT_SIZE),
    metavar="PT",
    help="The size of the text on every card that it fits.",
)
@click.option("--theme", type=options.create_choice(list_theme_names()), help="A bundled theme.")
@options.paper
@click.option(
    "--margin",
    type=click.FloatRange(MIN_MARGIN_MM, MAX_MARGIN_MM),
    default=DEFAULT_MARGIN_MM,
    metavar="MM",
    help=f"The printer's unprintable margin. Default: {DEFAULT_MARGIN_MM:g}.",
)
@click.option(
    "--flip",
    type=options.create_choice(DUPLEX_FLIPS),
    help="The edge on which your printer turns the sheet.",
)
@click.option("--back-offset", metavar="X,Y", help="Move the backs right and down, in mm.")
@click.option(
    "--calibrate", is_flag=True, help="Write a sheet that measures --back-offset, not the deck."
)
@click.option(
    "--backs",
    type=options.create_choice(CARD_BACKS),
    help="Each card's art and name, or one back for all.",
)
@click.option("--back-image", type=options.INPUT_FILE, help="An image for the back of every card.")
@click.option("--save-ink", is_flag=True, help="No tints and no dark backs.")
@click.option(
    "--for",
    "factory",
    type=options.create_choice(FACTORY_BLEEDS),
    help="Write PNG faces at this factory's pixel size.",
)
@campaign_options.campaign
@options.font
@options.output
def command(
    kind: str, sources: tuple[str, ...], sheet: str | None, output: Path | None, **values: Any
) -> None:
    """Print cards of one KIND (enemy, class, ...), or of a table, spreadsheet or directory."""
    if not values["mission"] and is_saved_mission(Path(kind)):
        kind, values["mission"] = "enemy", Path(kind)
        get_input_paths().append(values["mission"])
    cards_options = CardsOptions(kind=kind, **values)
    if cards_options.campaign:
        library = campaign_options.open_campaign_library(sources, cards_options.campaign)
    elif _is_deck_source(kind, sources):
        library = _open_deck_source(kind, sheet)
        cards_options = replace(
            cards_options, kind=next(iter((*library.kinds, *library.tables)), kind)
        )
    elif sheet is not None:
        raise RequestError(f"--sheet needs a workbook as KIND, such as gear.xlsx, not '{kind}'.")
    else:
        library = options.open_library(sources, options.find_default_pack(kind))
    run_builder(CardsBuilder(), library, cards_options, output)


def _is_deck_source(kind: str, sources: tuple[str, ...]) -> bool:
    """Return whether `kind` is a file or directory of cards. A kind wins over a directory."""
    if not is_card_source(kind):
        return False
    if Path(kind).is_dir() and Path(kind).name == kind:
        return not sources and not has_deck(
            options.open_library((), options.find_default_pack(kind)), kind
        )
    if sources:
        raise RequestError(f"'{kind}' is a whole deck. Give it alone, with no other SOURCE.")
    return True


def _open_deck_source(source: str, sheet: str | None) -> Library:
    with show_activity("Reading"):
        library = load_card_source(source, sheet=sheet)
    get_input_paths().extend(library.source_files)
    for warning in library.warnings:
        click.echo(warning, err=True)
    return library
