"""Define the interface that every builder implements, and the values that it exchanges."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from glitchpress.compiler.builders.seals import add_seal
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.source_regions import SourceRegion

DEFAULT_OUTPUT_DIRECTORY = Path("output")

type ProgressTracker = Callable[[Iterable[Any], int, str], Iterable[Any]]


class _DirectoryPath(Path):
    """Represent a path that was typed with a trailing separator, which Path would discard."""

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        """Return True, even before the directory is created."""
        return True

    def with_segments(self, *segments: str | os.PathLike[str]) -> Any:
        """Return a derived path, which is an ordinary one."""
        return Path(*segments)


def parse_output_path(text: str) -> Path:
    """Return the value of `--output`. With a trailing separator, it is always a directory."""
    return _DirectoryPath(text) if text.endswith(("/", os.sep)) else Path(text)


@dataclass(frozen=True, slots=True)
class Artifact:
    """Hold the content of one output file, and what a command reports about it."""

    path: Path
    data: bytes
    summary: str = ""  # such as "44 pages, A5"
    instructions: str = ""  # how to print or use it
    is_reported: bool = True  # False if another artifact's summary counts this one
    is_editable: bool = False  # users edit it, so replacing other content requires `force`
    stale_paths: tuple[Path, ...] = ()  # earlier outputs to delete once this one is written
    source_regions: tuple[SourceRegion, ...] = ()  # for the preview

    def __post_init__(self) -> None:
        object.__setattr__(self, "data", add_seal(self.data))


class Report(NamedTuple):
    """Hold a result that is printed instead of written to a file."""

    data: Any  # what `--json` prints
    text: str = ""
    has_header: bool = False  # the first line of `text` holds column headings


class Publication(NamedTuple):
    """Describe one entry of a pack's `publishes` setting."""

    paper: str = "a4"
    argument: str = ""  # the KIND of `cards KIND`


def ignore_progress[T](items: Iterable[T], total: int, description: str) -> Iterable[T]:
    """Return `items` unchanged: the ProgressTracker of a caller that prints nothing."""
    return items


def ignore_warning(message: str) -> None:
    """Discard `message`: the warning handler of a caller that prints nothing."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BuildContext:
    """Hold what differs between the callers of a builder: destination, processes, feedback."""

    output_path: Path | None = None  # the value of `--output`
    output_directory: Path = DEFAULT_OUTPUT_DIRECTORY  # used if `output_path` is None
    pool: Any = None  # an Executor; annotating it would import concurrent.futures at start-up
    track_progress: ProgressTracker = ignore_progress
    report_warning: Callable[[str], None] = ignore_warning

    def resolve_output_path(self, default_name: str, *other_suffixes: str) -> Path:
        """Return the file to write, with the suffix of `default_name` or of `other_suffixes`."""
        path = self.output_path
        if path is None or path.is_dir():
            return (path or self.output_directory) / default_name
        suffixes = (Path(default_name).suffix, *other_suffixes)
        if not path.suffix:
            return path.with_suffix(suffixes[0])
        if path.suffix.lower() not in suffixes:
            choices = " or ".join(suffixes)
            raise RequestError(f"This command cannot write {path.suffix}. Use {choices}.")
        return path


class Builder[Options](Protocol):
    """Produce files in memory. `Options` is a frozen dataclass that validates itself."""

    options_type: type[Options]

    def build_artifacts(
        self, library: Library, options: Options, context: BuildContext
    ) -> list[Artifact]:
        """Return the files that `options` describes, without printing or writing anything."""


class ReportBuilder[Options](Protocol):
    """Produce data, such as rolls or odds. `Options` is as for Builder."""

    options_type: type[Options]

    def build_report(self, library: Library, options: Options, context: BuildContext) -> Report:
        """Return the result that `options` describes, without printing anything."""


class Publisher(Protocol):
    """Produce the default files of an entry in `publishes`."""

    def publish_artifacts(
        self, library: Library, publication: Publication, context: BuildContext
    ) -> list[Artifact]:
        """Return reproducible files, which may be cached or built in a worker process."""
