"""Define the options and arguments with which `roll essence` selects a tier and gear."""

from typing import Any

import click

from glitchpress.compiler.builders.roll import TABLE_PREFIX
from glitchpress.compiler.cli import options
from glitchpress.compiler.games.registry import get_default_effect_roller
from glitchpress.schemas.text import slugify

_ROLLER = get_default_effect_roller()

effect_options = options.combine_options(
    click.option("--light", is_flag=True, help="Essence: a light effect."),
    click.option("--major", is_flag=True, help="Essence: a major effect."),
    click.option(
        "--tier", type=options.create_choice(_ROLLER.tier_names), help="Essence: the tier, by name."
    ),
    click.option("--weapon", is_flag=True, help="Essence: for a weapon."),
    click.option("--armor", "--armour", is_flag=True, help="Essence: for armor."),
    click.option(
        "--for",
        "gear",
        type=options.create_choice(_ROLLER.gear_names),
        help="Essence: the type of gear, by name.",
    ),
)


def parse_effect_arguments(
    what: str, arguments: tuple[str, ...], option_values: dict[str, Any]
) -> dict[str, Any]:
    """Return the `sources`, `tiers` and `gear` of RollOptions.

    `arguments` follow `what` on the command line, and `option_values` come from `effect_options`.
    """
    names = [name if value is True else value for name, value in option_values.items() if value]
    sources = []
    is_effect_roll = slugify(what.removeprefix(TABLE_PREFIX)) in _ROLLER.aliases
    for argument in arguments:
        if is_effect_roll and argument.lower() in (*_ROLLER.tier_names, *_ROLLER.gear_names):
            names.append(argument.lower())
        else:
            sources.append(argument)
    return {
        "sources": tuple(sources),
        "tiers": tuple(name for name in names if name in _ROLLER.tier_names),
        "gear": tuple(name for name in names if name in _ROLLER.gear_names),
    }
