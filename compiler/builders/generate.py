"""Build the results of a pack's generator as data, Markdown, a PDF or maps."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
lazy from urllib.parse import quote

from glitchpress.compiler.builders.base import Artifact, BuildContext, Publication, Report
from glitchpress.compiler.builders.command_line import format_command_line, format_options
from glitchpress.compiler.builders.footer import (
    MIN_ITEMS_FOR_PROGRESS,
    FooterOptions,
    build_sheet_artifact,
    format_short_slug,
    render_in_batches,
)
from glitchpress.compiler.builders.naming import (
    format_file_name,
    format_name_part,
    format_variant_suffix,
    generate_seed,
)
from glitchpress.compiler.builders.option_types import (
    Repeated,
    normalize_fields,
    parse_count,
    parse_flag,
    parse_seed,
    parse_text,
    set_fields,
)
from glitchpress.compiler.views.markdown import escape_markdown
from glitchpress.compiler.views.result_parts import ResultView
from glitchpress.compiler.views.result_text import format_result_as_markdown, serialize_result
from glitchpress.compiler.views.results import ResultViewBuilder
from glitchpress.generators.templates.catalog import find_generator
from glitchpress.generators.templates.results import Result, generate_results
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count
lazy from glitchpress.compiler.builders.metadata import apply_font
lazy from glitchpress.compiler.html.svg import render_svg
lazy from glitchpress.compiler.pdf.folding import MINI_INSTRUCTIONS
lazy from glitchpress.compiler.sheets.folded_results import render_folded_sheets
lazy from glitchpress.compiler.sheets.map_exports import export_map, render_battle_map
lazy from glitchpress.compiler.sheets.result_pages import (
    create_result_pages,
    create_result_slips,
    fits_slip,
)
lazy from glitchpress.compiler.views.floorplans import build_floor_plan_drawing
lazy from glitchpress.compiler.zine.dice_art import draw_front_cover_art

_MAP_SUFFIXES = (".png", ".svg", ".dd2vtt", ".uvtt", ".df2vtt")
_MAX_REROLLS = 100
_PUBLISHED_SEED = "starter"
_SILENT_CONTEXT = BuildContext()


@dataclass(frozen=True, slots=True, kw_only=True)
class GenerateOptions(FooterOptions):
    """Hold the options of `generate`. Without a seed, a random one is generated."""

    generator: str
    seed: str | None = None
    count: int = 1
    rerolls: tuple[str, ...] = ()
    battle_map: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        normalize_fields(
            self,
            generator=parse_text,
            seed=parse_seed,
            count=parse_count,
            rerolls=Repeated(parse_text),
            battle_map=parse_flag,
        )
        if self.rerolls and not self.seed:
            raise RequestError("--reroll needs the --seed of the result to change.")
        if len(self.rerolls) > _MAX_REROLLS:
            raise RequestError(f"Give --reroll at most {_MAX_REROLLS} times.")
        set_fields(self, seed=self.seed or generate_seed())

    def list_arguments(self, library: Library) -> list[str]:
        """Return the command arguments that reproduce these results."""
        count = self.count if self.count > 1 else None
        values = format_options(seed=self.seed, count=count, reroll=self.rerolls)
        generator_id = find_generator(library, self.generator).id
        return ["generate", generator_id, *self.list_sources(library), *values]


def _generate(
    library: Library, options: GenerateOptions, context: BuildContext
) -> Iterator[Result]:
    generator = find_generator(library, options.generator)
    seed, unchanged_paths = str(options.seed), set(options.rerolls)
    results: Iterable[Result] = generate_results(
        library, generator, seed, options.count, options.rerolls
    )
    if options.count >= MIN_ITEMS_FOR_PROGRESS:
        results = context.track_progress(results, options.count, "Generating")
    for result in results:
        unchanged_paths.intersection_update(result.failed_rerolls)
        yield result
    for path in sorted(unchanged_paths):
        context.report_warning(f"'{path}' has no other value. Re-roll a field that it reads.")


def build_result_views(
    library: Library, options: GenerateOptions, context: BuildContext = _SILENT_CONTEXT
) -> list[ResultView]:
    """Generate the results that `options` describes, and return what each displays."""
    return list(map(ResultViewBuilder(library).build_view, _generate(library, options, context)))


def list_footer_notes(library: Library, views: Sequence[ResultView]) -> list[str]:
    """Return the notes for the marks (†) in `views`, and their imported tables' credits."""
    credit_lines = dict.fromkeys(credit for view in views for credit in view.credits)
    return [*library.format_mark_notes("".join(view.marks for view in views)), *credit_lines]


def _list_map_paths(views: Sequence[ResultView], path: Path) -> Iterator[Path]:
    """Yield a path for each floor plan. Several plans number the stem of `path`."""
    plan_count = sum(len(view.plans) for view in views)
    for number in range(1, plan_count + 1):
        yield path.with_stem(f"{path.stem}-{number}") if plan_count > 1 else path


def _build_maps(
    library: Library, views: Sequence[ResultView], options: GenerateOptions, path: Path
) -> list[Artifact]:
    plans = [(view.header.title, plan) for view in views for plan in view.plans]
    if not plans:
        raise RequestError(f"'{options.generator}' has no floorplan field, so there is no map.")
    artifacts = []
    for map_path, (title, plan) in zip(_list_map_paths(views, path), plans, strict=True):
        if options.battle_map:
            data = render_battle_map(plan, library.theme, options.paper, title)
            artifacts.append(
                Artifact(map_path, data, f"{title}, battle map", "Print at actual size.")
            )
        else:
            data = export_map(plan, path.suffix.lower(), library.theme)
            artifacts.append(Artifact(map_path, data, f"{title}, the players' map"))
    return artifacts


def _build_markdown(
    library: Library, views: Sequence[ResultView], options: GenerateOptions, path: Path
) -> list[Artifact]:
    map_paths = _list_map_paths(views, path.with_name(f"{path.stem}-map.svg"))
    blocks, maps = [], []
    for view in views:
        links = []
        for plan, map_path in zip(view.plans, map_paths, strict=False):
            data = render_svg(build_floor_plan_drawing(plan), library.theme).encode()
            maps.append(Artifact(map_path, data, f"{view.header.title}, the GM's map"))
            links.append(quote(map_path.name))
        blocks.append(format_result_as_markdown(view, links))
    notes = [*list_footer_notes(library, views), library.credit_line]
    command = format_command_line(*options.list_arguments(library))
    text = "\n\n".join([*blocks, "---", escape_markdown(" ".join(notes)), f"    {command}\n"])
    summary = format_count(len(views), "result")
    return [Artifact(path, text.encode(), summary, is_editable=True), *maps]


def _build_pdf(
    library: Library,
    views: Sequence[ResultView],
    options: GenerateOptions,
    context: BuildContext,
    path: Path,
) -> Artifact:
    generator = find_generator(library, options.generator)
    # A page may be handed to the players, so it names no directory above the pack.
    sources = tuple(Path(source).name or source for source in options.list_sources(library))
    arguments = replace(options, sources=sources).list_arguments(library)
    if generator.fold:
        render = partial(
            render_folded_sheets,
            apply_font(library, options.font),
            paper=options.paper,
            command=options.format_command(arguments),
            draw_art=draw_front_cover_art,
        )
        data, page_count = render_in_batches(render, views, context, generator.name)
        summary = f"{format_count(page_count, 'sheet')}, {options.paper.capitalize()}"
        return Artifact(path, data, summary, MINI_INSTRUCTIONS)
    if all(map(fits_slip, views)):
        template = create_result_slips(generator.name, views)
        return build_sheet_artifact(library, template, options, arguments, path)
    template = create_result_pages(generator.name, views)
    return build_sheet_artifact(library, template, options, arguments, path, context)


class GenerateBuilder:
    """Build the outputs of `generate`."""

    options_type = GenerateOptions

    def build_report(
        self, library: Library, options: GenerateOptions, context: BuildContext
    ) -> Report:
        """Return the results as data, each with the seed."""
        results = _generate(library, options, context)
        return Report([serialize_result(result, str(options.seed)) for result in results])

    def build_artifacts(
        self, library: Library, options: GenerateOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return a PDF, Markdown (`.md`), or the players' maps (`.png`, `.svg`, `.dd2vtt`)."""
        generator = find_generator(library, options.generator)
        stem = f"{format_short_slug(generator.id)}-{format_name_part(str(options.seed))}"
        stem += format_variant_suffix(options, ignore=("generator", "seed", "sources"))
        other_suffixes = () if options.battle_map else (".md", *_MAP_SUFFIXES)
        path = context.resolve_output_path(f"{stem}.pdf", *other_suffixes)
        views = build_result_views(library, options, context)
        if path.suffix.lower() == ".md":
            return _build_markdown(library, views, options, path)
        if options.battle_map or path.suffix.lower() in _MAP_SUFFIXES:
            return _build_maps(library, views, options, path)
        return [_build_pdf(library, views, options, context, path)]

    def publish_artifacts(
        self, library: Library, publication: Publication, context: BuildContext
    ) -> list[Artifact]:
        """Return a PDF of one result with a fixed seed."""
        options = GenerateOptions(
            generator=publication.argument, seed=_PUBLISHED_SEED, paper=publication.paper
        )
        path = context.resolve_output_path(format_file_name(library, f"{publication.argument}.pdf"))
        views = build_result_views(library, options, context)
        return [_build_pdf(library, views, options, context, path)]
