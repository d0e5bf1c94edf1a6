"""Detect changes to source files, whether an editor overwrites or replaces them."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, watch

from glitchpress.compiler.loading.readers.documents import DOCUMENT_SUFFIXES
from glitchpress.compiler.loading.source_reader import SPREADSHEET_SUFFIXES
from glitchpress.compiler.markdown.patterns import IMAGE_SUFFIXES

type PathProvider = Callable[[], Iterable[Path]]

_SOURCE_SUFFIXES = {
    *DOCUMENT_SUFFIXES, *SPREADSHEET_SUFFIXES, *IMAGE_SUFFIXES, ".yaml", ".yml", ".css", ".ttf",
    ".otf",
}  # fmt: skip
_IDLE_INTERVAL_MS = 25  # a save is complete after this interval without an event
_MAX_DEBOUNCE_MS = 300
_POLL_INTERVAL_MS = 500  # for files outside the watched directories


def _read_signature(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _is_potential_source(path: Path, directories: Sequence[Path]) -> bool:
    """Return whether `path` could be a source under `directories`: not output, hidden or temp."""
    if path in directories:
        return True
    if path.suffix and path.suffix.lower() not in _SOURCE_SUFFIXES:
        return False
    for directory in filter(path.is_relative_to, directories):
        parts = path.relative_to(directory).parts
        is_hidden = any(part.startswith((".", "~")) for part in parts)
        if parts and parts[0] != "output" and not is_hidden:
            return True
    return False


def _identify_directories(directories: Iterable[Path]) -> dict[Path, int]:
    """Map each of `directories` that exists to its inode."""
    signatures = {directory: _read_signature(directory) for directory in directories}
    return {directory: signature[2] for directory, signature in signatures.items() if signature}


def _iter_event_paths(directories: Collection[Path], *, recursive: bool) -> Iterator[set[Path]]:
    """Yield the paths of each batch of events, and an empty set at each idle interval.

    A watch ends with its directory. For a replaced one, start another and yield that directory.
    """
    replaced_directories: set[Path] = set()
    while True:
        inodes = _identify_directories(directories)
        if len(inodes) < len(directories):
            time.sleep(_POLL_INTERVAL_MS / 1000)
            yield set()
            continue
        with suppress(FileNotFoundError):  # a directory was deleted while the watch started
            for events in watch(
                *directories,
                watch_filter=None,
                step=_IDLE_INTERVAL_MS,
                debounce=_MAX_DEBOUNCE_MS,
                rust_timeout=_POLL_INTERVAL_MS,
                yield_on_timeout=True,
                recursive=recursive,
                ignore_permission_denied=True,
            ):
                yield {Path(name) for _, name in events} | replaced_directories
                # A new directory can have the inode of the deleted one.
                deleted_paths = {Path(name) for change, name in events if change == Change.deleted}
                current_inodes = _identify_directories(set(directories) - deleted_paths)
                replaced_directories = {path for path, _ in inodes.items() - current_inodes.items()}
                if replaced_directories:
                    break


def watch_changes(
    sources: Sequence[Path], get_source_files: PathProvider, get_missing_files: PathProvider
) -> Iterator[set[Path]]:
    """Yield each set of changed paths, indefinitely.

    The two callbacks return the files that the latest build read, and those that it did not find.
    """
    directories = [source for source in sources if source.is_dir()]
    files = [source for source in sources if source not in directories]
    signatures = {file: _read_signature(file) for file in (*files, *get_source_files())}
    watched_directories = set(directories) or {file.parent for file in files}
    for event_paths in _iter_event_paths(watched_directories, recursive=bool(directories)):
        previous = dict.fromkeys(get_missing_files()) | signatures
        signatures = {path: _read_signature(path) for path in (*previous, *get_source_files())}
        changed_paths = {path for path in previous if previous[path] != signatures[path]}
        changed_paths |= {path for path in event_paths if _is_potential_source(path, directories)}
        if changed_paths:
            yield changed_paths
