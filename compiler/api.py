"""Build every output from Python. No function prints, exits or writes an output file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from inspect import signature
from pathlib import Path
from typing import Any

from glitchpress.compiler.builders.base import Artifact, BuildContext, parse_output_path
from glitchpress.compiler.builders.delegation import resolve_builder_call
from glitchpress.compiler.builders.option_types import (
    Choice,
    Repeated,
    create_option_error,
    create_options,
    parse_paper,
    parse_path,
    parse_text,
)
from glitchpress.compiler.builders.registry import BUILDERS, get_builder
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.loading.sources import load_card_source
from glitchpress.schemas.diagnostics import ContentError, MissingGlyphError, RequestError
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.builders.mission import build_mission_pdf
lazy from glitchpress.compiler.builders.preflight import PreflightOptions, build_preflight_report
lazy from glitchpress.compiler.builders.publications import (
    build_publications,
    list_publications,
    parse_publication_entry,
)
lazy from glitchpress.compiler.builders.scaffold import ScaffoldOptions, build_scaffold

__all__ = [
    "ContentError",
    "Library",
    "MissingGlyphError",
    "RequestError",
    "build_files",
    "build_report",
    "check_pdf",
    "compile_pack",
    "load",
    "load_cards",
    "mission_pdf",
    "roll_missions",
    "scaffold_pack",
]


def _convert_errors[**Parameters, Result](
    function: Callable[Parameters, Result],
) -> Callable[Parameters, Result]:
    """Make `function` raise RequestError for a wrong call and ContentError for an I/O error."""

    @wraps(function)
    def call_function(*args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        try:
            arguments = signature(function).bind(*args, **kwargs).arguments
        except TypeError as error:
            raise RequestError(f"{function.__name__}(): {error}.") from None
        if "library" in arguments and not isinstance(arguments["library"], Library):
            raise create_option_error("library", arguments["library"], "the result of load()")
        try:
            return function(*args, **kwargs)
        except OSError as error:
            raise ContentError(str(error)) from error

    return call_function


def _create_context(output: object = None) -> BuildContext:
    if output is None:
        return BuildContext(output_directory=Path())
    path = parse_path("output", output)
    output_path = parse_output_path(output) if isinstance(output, str) else path
    return BuildContext(output_path=output_path, output_directory=Path())


def _to_files(artifacts: Iterable[Artifact]) -> dict[str, bytes]:
    return {artifact.path.as_posix(): artifact.data for artifact in artifacts}


@_convert_errors
def load(*sources: str | Path) -> Library:
    """Load and validate bundled packs, pack directories, manuscripts or spreadsheets."""
    if not sources:
        raise RequestError("load() requires at least one source, such as 'glitch-haven-plus'.")
    for source in sources:
        parse_path("sources", source)
    return load_library(*sources)


@_convert_errors
def load_cards(source: str | Path, sheet: str | None = None) -> Library:
    """Load a directory with a file for each card, or one `sheet` of a spreadsheet, as one kind."""
    parse_path("source", source)
    return load_card_source(source, sheet=None if sheet is None else parse_text("sheet", sheet))


@_convert_errors
def build_files(
    library: Library, builder: str, *, output: str | Path | None = None, **options: Any
) -> dict[str, bytes]:
    """Return the files that the command named `builder` would write, by path."""
    call = resolve_builder_call(library, Choice(BUILDERS)("builder", builder), options)
    instance = get_builder(call.name)
    if not hasattr(instance, "build_artifacts"):
        raise RequestError(f"Builder '{builder}' produces no files. Use build_report().")
    validated_options = create_options(instance.options_type, call.values)
    return _to_files(
        instance.build_artifacts(call.library, validated_options, _create_context(output))
    )


@_convert_errors
def build_report(library: Library, builder: str, **options: Any) -> Any:
    """Return the data that the command named `builder` would print with `--json`."""
    call = resolve_builder_call(library, Choice(BUILDERS)("builder", builder), options)
    instance = get_builder(call.name)
    if not hasattr(instance, "build_report"):
        raise RequestError(f"Builder '{builder}' produces no report. Use build_files().")
    validated_options = create_options(instance.options_type, call.values)
    return instance.build_report(call.library, validated_options, _create_context()).data


@_convert_errors
def compile_pack(library: Library, only: Sequence[str] = (), paper: str = "a4") -> dict[str, bytes]:
    """Return the pack's PDFs by file name. `only` selects entries, as in `["cards enemy"]`."""
    paper = parse_paper("paper", paper)
    entries = () if only is None else Repeated(parse_publication_entry)("only", only)
    selected_entries = list(dict.fromkeys(entries)) or list_publications(library)
    return _to_files(build_publications(library, selected_entries, paper, _create_context()))


@_convert_errors
def roll_missions(
    library: Library, seed: str, count: int = 1, **options: Any
) -> list[dict[str, Any]]:
    """Return `count` missions, as `mission --json` prints them."""
    return list(build_report(library, "mission", seed=seed, count=count, **options))


@_convert_errors
def mission_pdf(
    library: Library, missions: Sequence[Mapping[str, Any]], paper: str = "a4"
) -> bytes:
    """Return the PDF of `missions`, which roll_missions() returned and the caller may edit."""
    return build_mission_pdf(library, missions, paper)


@_convert_errors
def check_pdf(file: str | Path, printer: str, **options: Any) -> list[dict[str, Any]]:
    """Return the findings that `preflight FILE --for PRINTER --json` prints."""
    values = {"file": file, "printer": printer, **options}
    return list(build_preflight_report(create_options(PreflightOptions, values)).data)


@_convert_errors
def scaffold_pack(directory: str | Path, **options: Any) -> dict[str, bytes]:
    """Return the files that `new DIRECTORY` would write, by path."""
    values = {"directory": directory, **options}
    return _to_files(build_scaffold(create_options(ScaffoldOptions, values)).artifacts)
