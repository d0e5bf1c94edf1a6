"""Define the command-line options for the fields of MetadataOptions."""

import click

from glitchpress.compiler.cli import options
from glitchpress.compiler.loading.bundled import list_theme_names

metadata_options = options.combine_options(
    click.option("--title", help="Override the source's title."),
    click.option("--author", multiple=True, help="Override the source's authors. Repeatable."),
    click.option("--cover", type=options.INPUT_FILE, help="An image for the front cover."),
    click.option(
        "--theme", type=options.create_choice(list_theme_names()), help="A bundled theme."
    ),
    click.option(
        "--language",
        metavar="TAG",
        help="The language, such as en or it, for hyphenation and labels.",
    ),
    options.font,
)
