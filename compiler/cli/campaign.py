"""Define `glitchpress campaign` and its subcommands."""

import sys
from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any

import click
lazy from filelock import FileLock
lazy from platformdirs import user_cache_path

from glitchpress.compiler.builders import campaign as builders
from glitchpress.compiler.builders.campaign_sources import open_campaign
from glitchpress.compiler.builders.writer import write_artifacts
from glitchpress.compiler.cli import options
from glitchpress.compiler.cli.campaign_options import open_campaign_library
from glitchpress.compiler.cli.output import create_context, print_report, run_builder
from glitchpress.schemas.diagnostics import RequestError
lazy from glitchpress.compiler.builders import campaign_updates as updates

_NOBODY = "none"
_OFFER_TYPE = click.IntRange(builders.OFFER_RANGE.minimum, builders.OFFER_RANGE.maximum)

_source_option = click.option(
    "--source", "sources", multiple=True, type=click.Path(), help="An extension pack to use."
)
_file_arguments = options.combine_options(
    click.argument("file", type=options.INPUT_FILE), _source_option
)
_recipient_option = click.option(
    "--for", "recipient", help="Who equips it. Default: the character who gains most."
)
_roll_option = click.option(
    "--roll", type=int, help="The total of the check. Without it, the check counts as passed."
)


@click.group("campaign", epilog="Example: glitchpress campaign new friday.yaml --players 3")
def command() -> None:
    """Keep a Glitch Haven campaign: a party, a haven and a story across missions."""


@command.command("new", epilog="Example: glitchpress campaign new friday.yaml --startup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@_source_option
@click.option(
    "--players",
    type=click.IntRange(builders.PLAYER_RANGE.minimum, builders.PLAYER_RANGE.maximum),
    default=builders.DEFAULT_PLAYER_COUNT,
    show_default=True,
    help="Characters to roll.",
)
@options.seed
@click.option("--startup", is_flag=True, help="Open with the book's Startup Glitch quests.")
@options.force
def create_campaign(sources: tuple[str, ...], **values: Any) -> None:
    """Start a campaign in FILE, with a rolled party, haven and story."""
    new_options = builders.NewCampaignOptions(**values)
    library = options.open_library(sources)
    run_builder(builders.NewCampaignBuilder(), library, new_options, None)


@command.command("show", epilog="Example: glitchpress campaign show friday.yaml -o recap.pdf")
@_file_arguments
@options.paper
@options.font
@options.output
@options.as_json
def show_campaign(
    sources: tuple[str, ...], output: Path | None, as_json: bool, **values: Any
) -> None:
    """Show the recap, party, haven and offers. With -o, print them with the map."""
    show_options = builders.ShowCampaignOptions(**values)
    library = open_campaign_library(sources, show_options.file)
    builder = builders.ShowCampaignBuilder()
    if output:
        run_builder(builder, library, show_options, output)
    else:
        print_report(builder.build_report(library, show_options, create_context()), as_json)


def _update_file(builder: Any, sources: tuple[str, ...], values: dict[str, Any]) -> None:
    """Read, change and replace the campaign file, while no other command does."""
    update_options = builder.options_type(**values)
    path = update_options.file
    # The lock is not beside the file, where it would be left for the user to find.
    lock_name = blake2b(bytes(path.resolve()), digest_size=12).hexdigest()
    with FileLock(user_cache_path("glitchpress") / "locks" / lock_name):
        library = open_campaign_library(sources, path)
        (artifact,) = builder.build_artifacts(library, update_options, create_context())
        write_artifacts([artifact], named_path=path, force=True)
    click.echo(artifact.instructions)


def _is_interactive() -> bool:
    return sys.stdin.isatty()


def _omit_unset(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _split_names(texts: tuple[str, ...]) -> tuple[str, ...]:
    names = (name.strip() for text in texts for name in text.split(","))
    return tuple(name for name in names if name and name.lower() != _NOBODY)


def _prompt_names(question: str, default: tuple[str, ...] | None) -> tuple[str, ...]:
    return _split_names((click.prompt(question, default=", ".join(default or ()) or _NOBODY),))


def _prompt_number(question: str, labels: Sequence[str], minimum: int) -> int:
    """List `labels` from 1, and ask for one of their numbers. `minimum` is the default."""
    for number, label in enumerate(labels, 1):
        click.echo(f"{number}. {label}")
    return int(click.prompt(question, minimum, type=click.IntRange(minimum, len(labels))))


def _prompt_for_record(sources: tuple[str, ...], values: dict[str, Any]) -> None:
    """Fill the items of `values` that are None by asking at the terminal."""
    library = open_campaign_library(sources, values["file"])
    campaign = open_campaign(library, values["file"], create_context())
    if values["offer"] is None and values["saved_file"] is None:
        titles = [offer["title"] for offer in campaign.describe_state()["offers"]]
        values["offer"] = _prompt_number("Which was played", titles, 1)
    outcome_type = options.create_choice(builders.OUTCOMES)
    values["outcome"] = values["outcome"] or click.prompt("Outcome", "won", type=outcome_type)
    record_options = updates.RecordOptions(**_omit_unset(values))
    played = record_options.to_played_mission()
    if played.is_won and played.choice is None and (choices := campaign.list_choices(played)):
        values["choice"] = (
            _prompt_number("Which ending they chose (0: neither)", choices, 0) or None
        )
    defaults = campaign.fill_defaults(played)
    questions = {"rescued": "Who joined the haven", "found": "What was found"}
    for key, question in (questions | {"absent": "Who was absent"}).items():
        if values[key] is None:
            values[key] = _prompt_names(question, getattr(defaults, key))


@command.command("record", epilog="Example: glitchpress campaign record friday.yaml --outcome won")
@_file_arguments
@click.option(
    "--outcome", type=options.create_choice(builders.OUTCOMES), help="The mission's outcome."
)
@click.option("--offer", type=_OFFER_TYPE, help="The offer that was played.  [default: 1]")
@click.option(
    "--from",
    "saved_file",
    type=options.INPUT_FILE,
    help="A saved mission to record instead of an offer.",
)
@click.option("--rescued", multiple=True, help="Who joined the haven, or none.")
@click.option("--found", multiple=True, help="The items found, or none.")
@click.option("--absent", multiple=True, help="A character who missed it, and earns no XP.")
@click.option(
    "--choice",
    type=click.IntRange(builders.CHOICE_RANGE.minimum, builders.CHOICE_RANGE.maximum),
    help="The ending that the party chose, if the page offers two.",
)
def record_mission(sources: tuple[str, ...], **values: Any) -> None:
    """Record a played mission. At a terminal, it asks for what the options leave out.

    By default, a win gains every item and person on the page. Separate names with commas.
    """
    for key in ("rescued", "found", "absent"):
        values[key] = _split_names(values[key]) if values[key] else None
    if _is_interactive():
        _prompt_for_record(sources, values)
    elif values["outcome"] is None:
        raise RequestError("Give --outcome won or --outcome failed.")
    _update_file(updates.RecordBuilder(), sources, _omit_unset(values))


@command.command("advance", epilog="Example: glitchpress campaign advance friday.yaml Ada")
@_file_arguments
@click.argument("name")
@click.option("--upgrade", help="A stat, path or feature, such as STR. Default: a rolled one.")
def advance_character(sources: tuple[str, ...], **values: Any) -> None:
    """Spend XP on one upgrade for the character NAME."""
    _update_file(updates.AdvanceBuilder(), sources, values)


@command.command("craft", epilog="Example: glitchpress campaign craft friday.yaml frost-rod")
@_file_arguments
@click.argument("recipe")
@_recipient_option
@_roll_option
@click.option("--effect", help="With an essence: words of its effect. Default: a rolled one.")
def craft_item(sources: tuple[str, ...], **values: Any) -> None:
    """Craft RECIPE from the inventory. An essence as RECIPE adds an effect to existing gear."""
    _update_file(updates.CraftBuilder(), sources, values)


@command.command("equip", epilog="Example: glitchpress campaign equip friday.yaml spindle-fang")
@_file_arguments
@click.argument("item")
@_recipient_option
def equip_item(sources: tuple[str, ...], **values: Any) -> None:
    """Give a character the weapon, armor or named drop ITEM from the inventory."""
    _update_file(updates.EquipBuilder(), sources, values)


@command.command("build", epilog="Example: glitchpress campaign build friday.yaml shrine")
@_file_arguments
@click.argument("function")
@_roll_option
def build_function(sources: tuple[str, ...], **values: Any) -> None:
    """Build a haven FUNCTION: workbench, barricades, shrine or upgrade-shrine."""
    _update_file(updates.FunctionBuilder(), sources, values)


@command.command("patron", epilog="Example: glitchpress campaign patron friday.yaml Brigid")
@_file_arguments
@click.argument("name")
def choose_patron(sources: tuple[str, ...], **values: Any) -> None:
    """Make NAME the patron of the haven's shrine."""
    _update_file(updates.PatronBuilder(), sources, values)


@command.command("undo", epilog="Example: glitchpress campaign undo friday.yaml")
@_file_arguments
def undo_event(sources: tuple[str, ...], **values: Any) -> None:
    """Remove the last event."""
    _update_file(updates.UndoBuilder(), sources, values)
