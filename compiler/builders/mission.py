"""Build missions, generated or read from a saved file, as PDF, YAML, Markdown or data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
lazy import json

from glitchpress.compiler.builders.base import Artifact, BuildContext, Publication, Report
from glitchpress.compiler.builders.command_line import format_command_line, format_options
from glitchpress.compiler.builders.footer import FooterOptions
from glitchpress.compiler.builders.mission_batches import generate_mission_range, render_missions
from glitchpress.compiler.builders.naming import (
    format_file_name,
    format_name_part,
    format_variant_suffix,
    generate_seed,
    get_source_arguments,
)
from glitchpress.compiler.builders.option_types import (
    Choice,
    IntegerRange,
    Repeated,
    normalize_fields,
    parse_flag,
    parse_input_file,
    parse_paper,
    parse_seed,
    parse_text,
    refuse_overridden_fields,
    set_fields,
)
from glitchpress.compiler.games.protocol import MissionData
from glitchpress.compiler.games.registry import get_mission_generator
from glitchpress.compiler.loading.bundled import HAVEN
from glitchpress.schemas.diagnostics import RequestError, get_display_path
from glitchpress.schemas.library import Library
from glitchpress.schemas.source_regions import SourceRegion
from glitchpress.schemas.text import format_count, slugify
lazy from glitchpress.compiler.builders import mission_maps
lazy from glitchpress.compiler.builders.campaign_sources import open_campaign
lazy from glitchpress.compiler.builders.metadata import apply_font

_YAML_SUFFIXES = (".yaml", ".yml")
_MAP_SUFFIXES = (".png", ".svg", ".dd2vtt", ".uvtt")
_PUBLISHED_SEED = "dartford"
_MAX_SEED_LENGTH = 100
_MAX_XP = 1_000


def _parse_slug(name: str, value: object) -> str:
    return slugify(parse_text(name, value))


@dataclass(frozen=True, slots=True, kw_only=True)
class MissionOptions(FooterOptions):
    """Hold the options of `mission`. None selects the default, or a random value."""

    seed: str | None = None
    count: int | None = None
    number: int | None = None
    players: int | None = None
    difficulty: str | None = None
    corruption: int | None = None
    xp: int | None = None
    scenario: str | None = None
    location: str | None = None
    objective: str | None = None
    boss: str | None = None
    rerolls: tuple[str, ...] = ()
    saved_file: Path | None = None  # the value of `--from`
    campaign: Path | None = None
    offer: int | None = None
    player_handout: bool = False
    battle_map: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        settings = get_mission_generator().settings
        normalize_fields(
            self,
            seed=parse_seed,
            count=IntegerRange(1, settings.max_mission_count),
            number=IntegerRange(1, settings.max_mission_count),
            players=IntegerRange(1, settings.max_player_count),
            difficulty=_parse_slug,
            corruption=IntegerRange(0),  # the generator checks the pack's maximum
            xp=IntegerRange(0, _MAX_XP),
            scenario=Choice(settings.scenarios),
            location=parse_text,
            objective=Choice(settings.objectives),
            boss=_parse_slug,
            rerolls=Repeated(Choice(settings.reroll_parts + settings.reroll_aliases)),
            saved_file=parse_input_file,
            campaign=parse_input_file,
            offer=IntegerRange(1),
            player_handout=parse_flag,
            battle_map=parse_flag,
        )
        if self.offer and not self.campaign:
            raise RequestError("--offer selects a mission of a campaign. Add --campaign FILE.")
        if self.battle_map and self.player_handout:
            raise RequestError("--battle-map and --player-handout make different files. Use one.")
        if self.saved_file:
            self._check_unset(*settings.defaults, "count", "number", "campaign")
        elif self.campaign:
            refuse_overridden_fields(self, "campaign", (*settings.defaults, "count", "number"))
        else:
            self._check_generation(settings.max_mission_count)
            set_fields(self, seed=self.seed or generate_seed())

    @property
    def mission_count(self) -> int:
        return self.count or 1

    @property
    def first_number(self) -> int:
        return self.number or 1

    def _check_unset(self, *names: str) -> None:
        """Raise RequestError if any of the options `names` accompanies `saved_file`."""
        for name in names:
            if getattr(self, name) not in (None, ()):
                option = "reroll" if name == "rerolls" else name
                raise RequestError(
                    f"--from prints the file unchanged, so --{option} cannot change it. "
                    "Edit the file, or add the option to the `command` saved in it."
                )

    def _check_generation(self, max_mission_count: int) -> None:
        """Raise RequestError unless a footer can reproduce the requested missions."""
        if self.rerolls and not self.seed:
            raise RequestError(
                "--reroll requires --seed: add it to the command in the mission's footer."
            )
        if self.seed and (not self.seed.isprintable() or len(self.seed) > _MAX_SEED_LENGTH):
            raise RequestError(
                f"--seed is printed in the footer: use up to {_MAX_SEED_LENGTH} visible characters."
            )
        if self.first_number + self.mission_count - 1 > max_mission_count:
            raise RequestError(f"A seed has {max_mission_count:,} missions. Use another for more.")

    def list_sources(self, library: Library) -> tuple[str, ...]:
        """Return the SOURCE arguments that load `library`, inferring none for the default pack."""
        if self.sources is not None:
            return self.sources
        return tuple(source for source in get_source_arguments(library) if source != HAVEN)


def _collect_parameters(options: MissionOptions, defaults: Mapping[str, Any]) -> dict[str, Any]:
    """Return the generator parameters that `options` sets to other values than `defaults`."""
    values = {name: getattr(options, name) for name in defaults}
    return {name: value for name, value in values.items() if value not in (None, defaults[name])}


def _format_arguments(parameters: Mapping[str, Any], number: int) -> list[str]:
    """Return the options that generate mission `number` alone."""
    values = dict(parameters)
    rerolls = values.pop("rerolls", None)
    return list(format_options(**values, number=number if number > 1 else None, reroll=rerolls))


def _is_last_reroll_redundant(
    library: Library, parameters: Mapping[str, Any], mission: MissionData, number: int
) -> bool:
    """Return whether fewer rerolls of the last rerolled part also generate `mission`."""
    generator = get_mission_generator(library)
    rerolls = parameters["rerolls"]
    part = rerolls[-1]
    other_rerolls = tuple(name for name in rerolls if name != part)
    for reroll_count in range(rerolls.count(part)):
        fewer_rerolls = {**parameters, "rerolls": other_rerolls + (part,) * reroll_count}
        if next(generator.generate_missions(library, fewer_rerolls, number)) == mission:
            return True
    return False


def _generate_missions(
    library: Library, options: MissionOptions, context: BuildContext
) -> list[MissionData]:
    generator = get_mission_generator(library)
    parameters = _collect_parameters(options, generator.settings.defaults)
    first_number = options.first_number
    numbers = range(first_number, first_number + options.mission_count)
    missions = generate_mission_range(library, parameters, numbers, context)
    if options.rerolls and _is_last_reroll_redundant(
        library, parameters, missions[0], first_number
    ):
        context.report_warning(f"these options leave no other {options.rerolls[-1]} to roll.")
    sources = options.list_sources(library)
    results: list[MissionData] = []
    for number, mission in enumerate(missions, first_number):
        arguments = ["mission", *sources, *_format_arguments(parameters, number)]
        results.append({**mission, "command": options.format_command(arguments)})
    return results


def _collect_missions(
    library: Library, options: MissionOptions, context: BuildContext
) -> list[MissionData]:
    """Return the generated or saved missions, each with the command that reproduces it."""
    if options.campaign:
        campaign = open_campaign(library, options.campaign, context)
        arguments = format_options(campaign=options.campaign.name, offer=options.offer)
        command = options.format_command(["mission", *arguments])
        return [{**campaign.generate_mission(options.offer or 1), "command": command}]
    if options.saved_file is None:
        return _generate_missions(library, options, context)
    sources = options.list_sources(library)
    command = options.format_command(["mission", *sources, "--from", options.saved_file])
    missions = get_mission_generator(library).read_missions(options.saved_file)
    return [{**mission, "command": command} for mission in missions]


def _format_file_stem(options: MissionOptions, title: str) -> str:
    suffix = format_variant_suffix(
        options, ignore=("seed", "sources", "number", "count", "saved_file", "campaign", "offer")
    )
    if options.saved_file:
        return options.saved_file.stem + suffix
    if options.campaign:
        return f"{format_name_part(options.campaign.stem)}-{format_name_part(title)}{suffix}"
    stem = f"mission-{format_name_part(str(options.seed))}"
    if options.first_number > 1:
        stem += f"-{options.first_number}"
    if options.mission_count > 1:
        stem += f"-x{options.mission_count}"
    return stem + suffix


def _build_pdf_artifact(
    library: Library,
    missions: Sequence[MissionData],
    options: MissionOptions,
    context: BuildContext,
    path: Path,
) -> Artifact:
    count = len(missions)
    title = missions[0]["title"] if count == 1 else format_count(count, "mission")
    library = apply_font(library, options.font)
    pdf = render_missions(library, missions, options.paper, title, options.player_handout, context)
    instructions = [f"{name} runs on to a further page." for name in pdf.overflowing_titles]
    if options.player_handout:
        instructions.append("Print one-sided: a page for the players follows each mission.")
    summary = f"{title}, {format_count(pdf.page_count, 'page')}, {options.paper.capitalize()}"
    location = get_mission_generator(library).find_source(library, missions[0])
    regions = (SourceRegion(0, location),) if location else ()
    return Artifact(path, pdf.data, summary, "\n  ".join(instructions), source_regions=regions)


def _build_text_artifacts(
    library: Library, missions: Sequence[MissionData], path: Path
) -> list[Artifact]:
    """Return a YAML file, or a Markdown file followed by the maps that it links to."""
    generator = get_mission_generator(library)
    maps: list[Artifact] = []
    if path.suffix.lower() in _YAML_SUFFIXES:
        text = generator.format_yaml(missions)
        command = format_command_line("mission", "--from", get_display_path(path))
        instructions = f"Edit it, then: {command}"
    else:
        maps = mission_maps.build_keyed_maps(
            library, missions, path.with_name(f"{path.stem}-map.svg")
        )
        text, instructions = (
            generator.format_markdown(missions, [artifact.path.name for artifact in maps]),
            "",
        )
    summary = format_count(len(missions), "mission")
    return [Artifact(path, text.encode(), summary, instructions, is_editable=True), *maps]


def _append_repeat_command(artifact: Artifact, command: str, options: MissionOptions) -> Artifact:
    """Add the command that reproduces the whole file to the instructions of `artifact`."""
    count = options.mission_count if options.mission_count > 1 else None
    batch_arguments = format_options(
        count=count, player_handout=options.player_handout, battle_map=options.battle_map
    )
    lines = [artifact.instructions, " ".join(["Again:", command, *batch_arguments])]
    return replace(artifact, instructions="\n  ".join(filter(None, lines)))


class MissionBuilder:
    """Build the outputs of `mission`."""

    options_type = MissionOptions

    def build_report(
        self, library: Library, options: MissionOptions, context: BuildContext
    ) -> Report:
        """Return the missions as data."""
        return Report(_collect_missions(library, options, context))

    def build_artifacts(
        self, library: Library, options: MissionOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return files in the format that the suffix of the output path selects."""
        missions = _collect_missions(library, options, context)
        default_name = f"{_format_file_stem(options, missions[0]['title'])}.pdf"
        path = context.resolve_output_path(default_name, *_YAML_SUFFIXES, ".md", *_MAP_SUFFIXES)
        suffix = path.suffix.lower()
        if suffix != ".pdf" and (options.player_handout or options.battle_map):
            option = "--battle-map" if options.battle_map else "--player-handout"
            raise RequestError(f"{option} makes pages of a PDF. Use -o FILE.pdf.")
        if options.battle_map:
            artifacts = mission_maps.build_battle_maps(library, missions, path, options.paper)
        elif suffix == ".pdf":
            artifacts = [_build_pdf_artifact(library, missions, options, context, path)]
        elif suffix in _MAP_SUFFIXES:
            artifacts = mission_maps.build_player_maps(library, missions, path)
        else:
            artifacts = _build_text_artifacts(library, missions, path)
        if not options.saved_file:
            artifacts[0] = _append_repeat_command(artifacts[0], missions[0]["command"], options)
        return artifacts

    def publish_artifacts(
        self, library: Library, publication: Publication, context: BuildContext
    ) -> list[Artifact]:
        """Return a PDF of as many missions as `publication.argument` states, or of one."""
        count = int(publication.argument or 1)
        options = MissionOptions(seed=_PUBLISHED_SEED, count=count, paper=publication.paper)
        missions = _generate_missions(library, options, context)
        path = context.resolve_output_path(format_file_name(library, "mission.pdf"))
        return [_build_pdf_artifact(library, missions, options, context, path)]


def build_mission_pdf(library: Library, missions: Sequence[MissionData], paper: str) -> bytes:
    """Validate and render `missions`, which the caller may have edited."""
    paper = parse_paper("paper", paper)
    expected = "Parameter 'missions' must be a non-empty list of missions"
    if not isinstance(missions, list | tuple) or not missions:
        raise RequestError(f"{expected}.")
    try:
        values = json.loads(json.dumps(missions, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise RequestError(f"{expected}: {error}.") from None
    generator = get_mission_generator(library)
    missions = generator.parse_missions(values)
    title = missions[0]["title"]
    return generator.render_pdf(library.theme, missions, paper, title, include_handouts=False).data
