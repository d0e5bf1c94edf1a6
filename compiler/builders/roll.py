"""Roll dice, a table or a game's effects, and build slips, notes or data from the results."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from glitchpress.compiler.builders.base import Artifact, BuildContext, Report
from glitchpress.compiler.builders.command_line import format_command_line, format_options
from glitchpress.compiler.builders.footer import (
    FooterOptions,
    build_sheet_artifact,
    format_short_slug,
)
from glitchpress.compiler.builders.naming import (
    format_name_part,
    format_variant_suffix,
    generate_seed,
)
from glitchpress.compiler.builders.option_types import (
    Choice,
    IntegerRange,
    Repeated,
    normalize_fields,
    parse_count,
    parse_flag,
    parse_seed,
    parse_text,
    set_fields,
)
from glitchpress.compiler.games.protocol import EffectFilter, EffectRoller
from glitchpress.compiler.games.registry import find_game, get_default_effect_roller
from glitchpress.compiler.loading.source_reader import SPREADSHEET_SUFFIXES
from glitchpress.compiler.views.slips import (
    Slip,
    SlipBuilder,
    build_dice_slip,
    format_slips_as_markdown,
)
from glitchpress.generators.dice import (
    DiceError,
    format_modified_die,
    is_dice,
    parse_dice,
    starts_like_dice,
)
from glitchpress.generators.inline_rolls import find_inline_rolls, get_call_target
from glitchpress.generators.limits import check_dice_limit, count_dice, count_max_table_dice
from glitchpress.generators.seeds import Seed
from glitchpress.generators.tables import count_columns, roll_table_repeatedly
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, RequestError
from glitchpress.schemas.library import Library, Table
from glitchpress.schemas.text import format_count, slugify
lazy from glitchpress.compiler.builders.foundry_export import format_foundry_table
lazy from glitchpress.compiler.sheets.slips import create_slip_sheet

TABLE_PREFIX = "table:"  # selects a table whose id looks like dice or a subcommand
MAX_MODIFIER = 10_000


def normalize_dice_expression(text: str) -> str | None:
    """Return `text` in canonical spelling if it starts like a dice expression, or else None."""
    expression = " ".join(text.replace("−", "-").split())
    return expression.lower() if starts_like_dice(expression) or is_dice(expression) else None


@dataclass(frozen=True, slots=True, kw_only=True)
class RollOptions(FooterOptions):
    """Hold the options of `roll`. Without a seed, a random one is generated."""

    what: str  # a dice expression, or the name of a table or of a game's effects
    seed: str | None = None
    count: int = 1
    unique: bool = False
    per_column: bool | None = None  # None follows the text above the table
    modifier: int | None = None
    tiers: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        roller = get_default_effect_roller()
        normalize_fields(
            self,
            what=parse_text,
            seed=parse_seed,
            count=parse_count,
            unique=parse_flag,
            per_column=parse_flag,
            modifier=IntegerRange(-MAX_MODIFIER, MAX_MODIFIER),
            tiers=Repeated(Choice(roller.tier_names)),
            gear=Repeated(Choice(roller.gear_names)),
        )
        set_fields(self, seed=self.seed or generate_seed())

    @property
    def root_seed(self) -> Seed:
        return Seed(str(self.seed))

    @property
    def has_effect_filter(self) -> bool:
        return bool(self.tiers or self.gear)

    @property
    def is_table_file(self) -> bool:
        """Return whether `what` is both the source and the table."""
        return self.what.lower().endswith(SPREADSHEET_SUFFIXES) and not self.sources


class RollResults(NamedTuple):
    """Hold the slips of a roll, and the command arguments that reproduce them."""

    slips: list[Slip]
    subject: str  # `what`, in canonical spelling
    arguments: list[str]
    warnings: tuple[Diagnostic, ...] = ()  # of the tables that were rolled


def _roll_dice(expression: str, options: RollOptions) -> list[Slip]:
    try:
        dice = parse_dice(expression)
    except DiceError as error:
        raise RequestError(f"{error}.") from None
    if options.unique:
        raise RequestError("--unique draws rows from a table. Dice may always repeat.")
    if options.per_column is not None or options.modifier is not None:
        raise RequestError("--per-column and --modifier apply to a table. For dice, write 2d6+1.")
    check_dice_limit(count_dice(dice), options.count)
    seeds = (options.root_seed / "dice" / index for index in range(options.count))
    return [build_dice_slip(expression, dice.roll(seed.create_random())) for seed in seeds]


def _roll_table(library: Library, table: Table, options: RollOptions) -> RollResults:
    if table.modifier_name and options.modifier is None:
        raise RequestError(
            f"'{table.id}' is rolled with {format_modified_die(table.die, table.modifier_name)}. "
            f"Give the value of {table.modifier_name} as --modifier N, which may be 0."
        )
    is_per_column = table.is_per_column if options.per_column is None else options.per_column
    roll_count = count_columns(table) if is_per_column else 1
    check_dice_limit(roll_count * count_max_table_dice(library, table), options.count)
    game = find_game(library)
    slip_builder = game.create_slip_builder(library) if game else SlipBuilder(library)
    seed = options.root_seed / table.id
    modifier = options.modifier or 0
    results = roll_table_repeatedly(
        library,
        table,
        seed,
        options.count,
        options.unique,
        per_column=is_per_column,
        modifier=modifier,
    )
    slips = list(map(slip_builder.build_slip, results))
    if modifier:
        slips = [replace(slip, die=f"{slip.die}{modifier:+}") for slip in slips]
    nested_tables = {nested.id: nested for result in results for nested in result.nested_tables}
    rolled_tables = ({table.id: table} | nested_tables).values()
    warnings = tuple(warning for rolled in rolled_tables for warning in rolled.warnings)
    sources = list(options.list_sources(library))
    return _create_results(slips, options.what, sources, options)._replace(warnings=warnings)


def _find_file_table(library: Library, stem: str) -> Table:
    """Return the only table in a file, not counting those that its first table calls."""
    if slugify(stem) in library.tables or not library.tables:
        return library.find_table(stem)
    first_table, *other_tables = library.tables.values()
    rows = (row for table in library.tables.values() for row in table.rows)
    calls = (call for row in rows for call in find_inline_rolls(row) if call["table"])
    called_ids = {get_call_target(call, library.tables)[0] for call in calls}
    if any(table.id not in called_ids for table in other_tables):
        raise RequestError(
            f"This file has {len(library.tables)} tables. Put an id before its name, such as "
            f"'{first_table.id}'; `glitchpress list tables FILE` shows them all."
        )
    return first_table


def _find_table(library: Library, options: RollOptions) -> Table:
    try:
        if options.is_table_file:
            return _find_file_table(library, Path(options.what).stem)
        return library.find_table(options.what.removeprefix(TABLE_PREFIX))
    except RequestError:
        if library.tables or library.chapters or not library.warnings:
            raise
        # A spreadsheet's warnings say why it gave no table.
        errors = (replace(warning, severity="error") for warning in library.warnings)
        raise ContentError(*errors) from None


def _is_table_name(library: Library, expression: str, options: RollOptions) -> bool:
    """Return whether `expression`, which starts like dice, names a table instead."""
    # A table takes precedence over valid dice only if the command names its source.
    is_table_id = "+" not in expression and slugify(expression) in library.tables
    if is_table_id and options.list_sources(library):
        return True
    if is_dice(expression):
        return False
    try:
        library.find_table(options.what)
    except RequestError:
        return False
    return True


def _find_effect_roller(library: Library, alias: str, options: RollOptions) -> EffectRoller | None:
    """Return the roller that `alias` selects. A table of that id wins unless there is a filter."""
    if alias in library.tables and not options.has_effect_filter:
        return None
    game = find_game(library)
    roller = game.effects if game else None
    return roller if roller and alias in roller.aliases else None


def _create_results(
    slips: list[Slip], subject: str, arguments: list[str], options: RollOptions
) -> RollResults:
    count = options.count if options.count > 1 else None
    common_arguments = format_options(
        seed=options.seed,
        count=count,
        unique=options.unique,
        per_column=options.per_column,
        no_per_column=options.per_column is False,
        modifier=options.modifier,
    )
    return RollResults(slips, subject, ["roll", subject, *arguments, *common_arguments])


def _roll_effects(
    library: Library, roller: EffectRoller, alias: str, options: RollOptions
) -> RollResults:
    if options.per_column is not None or options.modifier is not None:
        raise RequestError(f"--per-column and --modifier do not apply to `roll {roller.name}`.")
    effect_filter = roller.resolve_filter(alias, EffectFilter(options.tiers, options.gear))
    slips = roller.roll_slips(
        library, effect_filter, options.root_seed, options.count, options.unique
    )
    flags = [f"--{name}" for name in (*effect_filter.tiers, *effect_filter.gear)]
    return _create_results(slips, roller.name, [*options.list_sources(library), *flags], options)


def _check_no_effect_filter(options: RollOptions) -> None:
    if options.has_effect_filter:
        raise RequestError("Only Glitch Haven's `roll essence` takes a tier, weapon or armor.")


def roll_results(library: Library | None, options: RollOptions) -> RollResults:
    """Roll `options.what`. If `library` is None, it must be a dice expression."""
    sources = list(options.list_sources(library)) if library else []
    expression = None if options.is_table_file else normalize_dice_expression(options.what)
    if library is None or (expression and not _is_table_name(library, expression, options)):
        _check_no_effect_filter(options)
        expression = expression or options.what
        return _create_results(_roll_dice(expression, options), expression, sources, options)
    alias = slugify(options.what.removeprefix(TABLE_PREFIX))
    if roller := _find_effect_roller(library, alias, options):
        return _roll_effects(library, roller, alias, options)
    table = _find_table(library, options)
    _check_no_effect_filter(options)
    return _roll_table(library, table, options)


def _roll_and_warn(
    library: Library | None, options: RollOptions, context: BuildContext
) -> RollResults:
    results = roll_results(library, options)
    for warning in results.warnings:
        context.report_warning(f"{warning.place}: {warning.message}")
    return results


def _remove_directories(library: Library, options: RollOptions) -> RollOptions:
    """Return `options` with file names for paths, since slips are handed to the players."""
    sources = tuple(Path(source).name or source for source in options.list_sources(library))
    what = Path(options.what).name if options.is_table_file else options.what
    return replace(options, what=what, sources=sources)


def _export_table(
    library: Library, options: RollOptions, path: Path, context: BuildContext
) -> Artifact:
    if is_dice(options.what) and not _is_table_name(library, options.what, options):
        raise RequestError("-o FILE.json writes a table for Foundry VTT. For dice, use --json.")
    table = _find_table(library, options)
    text, callees = format_foundry_table(library, table)
    if callees:
        names = ", ".join(callee.name for callee in callees)
        context.report_warning(f"Foundry shows the calls of other tables as links: {names}.")
    if table.is_per_column:
        context.report_warning("Foundry rolls whole rows, not each column separately.")
    summary = f"a Foundry VTT roll table, {format_count(len(table.rows), 'row')}"
    return Artifact(path, text.encode(), summary, is_editable=True)


class RollBuilder:
    """Build the outputs of `roll`."""

    options_type = RollOptions

    def build_report(
        self, library: Library | None, options: RollOptions, context: BuildContext
    ) -> Report:
        """Return the results as data, each with the seed."""
        slips = _roll_and_warn(library, options, context).slips
        return Report([{"roll": slip.roll, **slip.data, "seed": options.seed} for slip in slips])

    def build_artifacts(
        self, library: Library, options: RollOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return a PDF of slips, Markdown notes (`.md`) or a Foundry roll table (`.json`)."""
        suffix = context.output_path.suffix.lower() if context.output_path else ""
        if suffix == ".json":
            return [
                _export_table(library, options, context.resolve_output_path("table.json"), context)
            ]
        if suffix != ".md":
            options = _remove_directories(library, options)
        results = _roll_and_warn(library, options, context)
        stem = f"{format_short_slug(results.subject)}-{format_name_part(str(options.seed))}"
        stem += format_variant_suffix(options, ignore=("what", "seed", "sources"))
        path = context.resolve_output_path(f"{stem}.pdf", ".md", ".json")
        if path.suffix.lower() == ".md":
            command = format_command_line(*results.arguments)
            text = format_slips_as_markdown(library, results.slips, command)
            summary = format_count(len(results.slips), "result")
            return [Artifact(path, text.encode(), summary, is_editable=True)]
        template = create_slip_sheet(results.slips[0].label or results.subject, results.slips)
        return [build_sheet_artifact(library, template, options, results.arguments, path)]
