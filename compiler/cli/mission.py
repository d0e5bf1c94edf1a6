"""Define `glitchpress mission`."""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from glitchpress.compiler.cli import campaign_options, options
from glitchpress.compiler.cli.delegation import run_delegating_builder
from glitchpress.compiler.games.registry import get_mission_generator

_SETTINGS = get_mission_generator().settings


def _omit_defaults(values: dict[str, Any]) -> dict[str, Any]:
    """Return the `values` that the user typed, so that `--from` can reject even a default."""
    context = click.get_current_context()
    return {
        name: value
        for name, value in values.items()
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT
    }


@click.command("mission", epilog="Example: glitchpress mission --players 3 --difficulty hard")
@options.sources
@options.seed
@click.option(
    "--count",
    type=click.IntRange(1, _SETTINGS.max_mission_count),
    default=1,
    help="The number of missions. Stories repeat as little as possible.",
)
@click.option(
    "--number",
    type=click.IntRange(1, _SETTINGS.max_mission_count),
    default=1,
    help="Start at this mission of the seed's batch.",
)
@click.option(
    "--players",
    type=click.IntRange(1, _SETTINGS.max_player_count),
    default=_SETTINGS.defaults["players"],
    show_default=True,
    help="Characters in the party.",
)
@click.option(
    "--difficulty",
    metavar="[easy|standard|hard|deadly]",
    default=_SETTINGS.defaults["difficulty"],
    show_default=True,
    help="The difficulty of the fights and the clock.",
)
@click.option(
    "--corruption",
    type=int,
    default=_SETTINGS.defaults["corruption"],
    show_default=True,
    help="0 to 10. Adds a Glitch Event from 3, trouble at the haven from 6, a great boss at 10.",
)
@click.option(
    "--xp", type=click.IntRange(min=0), default=0, help="Each character's XP, with gear to match."
)
@click.option(
    "--scenario",
    type=options.create_choice(_SETTINGS.scenarios),
    help="The structure of the session.",
)
@click.option("--location", metavar="NAME", help="One of `glitchpress list location`.")
@click.option(
    "--objective", type=options.create_choice(_SETTINGS.objectives), help="The party's goal."
)
@click.option(
    "--boss",
    metavar="NAME",
    is_flag=False,
    flag_value=_SETTINGS.any_boss,
    help="Add a great boss with a weak point: overseer, shopper, admin or any.",
)
@click.option(
    "--reroll",
    "rerolls",
    metavar="PART",
    multiple=True,
    help=f"Change one part. Repeatable; needs --seed. Parts: {', '.join(_SETTINGS.reroll_parts)}.",
)
@click.option(
    "--from",
    "saved_file",
    type=options.INPUT_FILE,
    help="Print a mission saved with -o FILE.yaml or --json.",
)
@click.option(
    "--player-handout", is_flag=True, help="Add a page with the hook, players' map and handouts."
)
@click.option("--battle-map", is_flag=True, help="Print the players' map at one inch a square.")
@options.create_output_option(
    "A .pdf, .yaml or .md file, or the players' map as .png, .svg or .dd2vtt. "
    "Default: a PDF under output/."
)
@campaign_options.campaign
@click.option(
    "--offer", type=int, help="Which of the campaign's three offered missions.  [default: 1]"
)
@options.paper
@options.font
@options.as_json
def command(sources: tuple[str, ...], output: Path | None, as_json: bool, **values: Any) -> None:
    """Roll a Glitch Haven mission that a GM can run from one page.

    With glitch-sequence as SOURCE, roll a Glitch Sequence adventure that folds like a zine. With a
    pack that has a generator named `mission`, run that generator. In both cases the options that
    apply are --seed, --count, --reroll, --battle-map, --paper, --font and those for output.
    """
    library = campaign_options.open_campaign_library(sources, values["campaign"])
    values = {"sources": sources, **_omit_defaults(values)}
    run_delegating_builder(library, "mission", values, output, as_json)
