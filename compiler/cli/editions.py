"""Define the options that `book` and `zine` share."""

import click

from glitchpress.compiler.builders.editions import BOOKLET_FLIPS, MAX_SPINE_MM
from glitchpress.compiler.cli import options

flip = click.option(
    "--flip",
    type=options.create_choice(BOOKLET_FLIPS),
    default="short",
    show_default=True,
    help="For a booklet: the edge on which your printer turns the sheet.",
)
spine = click.option(
    "--spine",
    type=click.FloatRange(0, MAX_SPINE_MM),
    metavar="MM",
    help="The spine's width, from your printer's template.",
)
icc = click.option("--icc", type=options.INPUT_FILE, help="Your printer's CMYK profile.")
