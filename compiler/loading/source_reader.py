"""Access source files, and record each access so that a cached result can be revalidated."""

# os.path returns False where pathlib raises, as for names that are too long.
# ruff: noqa: PTH110, PTH112, PTH113, PTH114, PTH116, PTH118, PTH123, PTH208
import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from os.path import exists, isdir, isfile, islink, realpath
from pathlib import Path

from glitchpress.compiler.loading.text_decoding import clean_text, decode_text
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation

MAX_TEXT_BYTES = 10_000_000
MANIFEST_NAMES = ("pack.yaml", "pack.yml")
WORKBOOK_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
# JSON is a list of records only as a standalone source. The last two get a specific error.
TEXT_SOURCE_SUFFIXES = (".md", ".markdown", ".qmd", ".txt", ".yaml", ".yml", ".csv", ".json")
SPREADSHEET_SUFFIXES = (*WORKBOOK_SUFFIXES, ".json", ".xls", ".numbers")

_MAX_ASSET_NAME_LENGTH = 250
_READ_SIZE = 65_536
_DIGITS_PATTERN = re.compile(r"([0-9]+)")

# A probe is a query of the file system. A cache entry is valid while every result is unchanged.
# Every command repeats hundreds of probes, so they take strings, which are faster than Paths.
type Probe = Callable[[str], object]
type ProbeResults = dict[tuple[Probe, str], object]


def create_file_error(path: Path, message: str) -> ContentError:
    """Return a ContentError located at the start of `path`."""
    return ContentError(Diagnostic(SourceLocation(str(path)), message))


def _hash_file(path: str) -> bytes:
    digest = sha256()
    with open(path, "rb", buffering=0) as file:
        while block := file.read(_READ_SIZE):  # file_digest clears 256 kB for each file
            digest.update(block)
    return digest.digest()


def _list_names(directory: str | Path) -> list[str]:
    return sorted(os.listdir(directory))


def _is_directory(path: str) -> bool:
    return isdir(path)


def _list_subdirectory_names(directory: str) -> list[str]:
    names = (name for name in _list_names(directory) if name[0] != ".")
    return [name for name in names if isdir(os.path.join(directory, name))]


def _resolve_symlinks(path: Path) -> Path:
    return Path(realpath(path))  # does not raise on a symlink loop


def _probe_directory_target(directory: str) -> str:
    return realpath(directory)


def _probe_target(path: str) -> tuple[str | None, bool]:
    """Return the target if `path` itself is a symlink, and whether `path` leads to a file."""
    return realpath(path) if islink(path) else None, isfile(path)


def _probe_metadata(path: str) -> tuple[int, int, int]:
    stat = os.stat(path)
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def find_manifest(directory: Path) -> Path | None:
    """Return the pack.yaml or pack.yml in `directory`, in any letter case, or None."""
    names = _list_names(directory) if isdir(directory) else []
    manifests = [name for name in names if name.lower() in MANIFEST_NAMES]
    if not manifests:
        return None
    return directory / min(manifests, key=lambda name: name != "pack.yaml")


def _get_natural_sort_key(path: Path) -> list[str | int]:
    parts = _DIGITS_PATTERN.split(str(path).removesuffix(path.suffix).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _is_visible(name: str) -> bool:
    return name[0] not in ".~"


def _find_visible_files(directory: str) -> set[str]:
    """Return the files and symlinks under `directory`, without following a symlink."""
    files = set()
    pending_directories = [directory]
    while pending_directories:
        with suppress(OSError), os.scandir(pending_directories.pop()) as entries:
            for entry in entries:
                if not _is_visible(entry.name):
                    continue
                if entry.is_symlink() or entry.is_file():
                    files.add(entry.path)
                elif entry.is_dir() and not entry.is_junction():
                    pending_directories.append(entry.path)
    return files


def _sort_naturally(files: Iterable[str]) -> list[Path]:
    return sorted(sorted(map(Path, files)), key=_get_natural_sort_key)


def list_files_recursively(directory: Path) -> list[Path]:
    """Return the files in natural order (2 before 10), without hidden files and lock files."""
    return _sort_naturally(_find_visible_files(str(directory)))


def is_inside(path: Path, root: Path) -> bool:
    """Return whether `path` is under `root` after symlinks are resolved."""
    return _resolve_symlinks(path).is_relative_to(_resolve_symlinks(root))


class SourceReader:
    """Read files and directories, and record the result of every file system query."""

    def __init__(self) -> None:
        # Insertion order matters: a symlink's target is revalidated before it is read.
        self.probe_results: ProbeResults = {}
        self.warnings: list[Diagnostic] = []  # appended by the readers of each file format

    @property
    def source_files(self) -> tuple[Path, ...]:
        """Return every file that was read or found as an asset."""
        file_probes = (_hash_file, _probe_metadata)
        paths = (path for probe, path in self.probe_results if probe in file_probes)
        return tuple(map(Path, dict.fromkeys(paths)))

    @property
    def missing_files(self) -> tuple[Path, ...]:
        """Return every path that was searched for and does not exist."""
        paths = (path for probe, path in self.probe_results if probe is _probe_target)
        return tuple(Path(path) for path in paths if not exists(path))

    def _run_probe[T](self, probe: Callable[[str], T], path: Path) -> T:
        result = self.probe_results[probe, str(path)] = probe(str(path))
        return result

    def _record_target(self, path: Path) -> None:
        """Record where `path` leads. Its directory is resolved once for all files in it."""
        self._run_probe(_probe_directory_target, path.parent)
        self._run_probe(_probe_target, path)

    def _check_containment(self, path: Path, root: Path | None) -> None:
        self._record_target(path)
        if root and not is_inside(path, root):
            message = "this link leads out of the directory. Replace it with a copy of its target."
            raise create_file_error(path, message)

    def read_bytes(self, path: Path, root: Path | None, max_bytes: int) -> bytes:
        """Return the file's content. Reject a path outside `root` or larger than `max_bytes`."""
        self._check_containment(path, root)
        if not isfile(path):
            raise create_file_error(path, "there is no such file.")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, max_bytes) + 1)
        self.probe_results[_hash_file, str(path)] = sha256(data).digest()
        if len(data) > max_bytes:
            message = f"a file of this type may be at most {max_bytes // 10**6} MB. Split it."
            raise create_file_error(path, message)
        return data

    def read_text(self, path: Path, root: Path | None = None) -> str:
        """Return the file's text, decoded and cleaned. Reject a path outside `root`."""
        text = decode_text(self.read_bytes(path, root, MAX_TEXT_BYTES))
        if text is None:
            message = "this is not a text file. Save it as plain text, in UTF-8."
            raise create_file_error(path, message)
        return clean_text(text)

    def is_directory(self, path: Path) -> bool:
        """Return whether `path` is a directory."""
        return self._run_probe(_is_directory, path)

    def list_names(self, directory: Path) -> list[str]:
        """Return the sorted names of the entries in `directory`."""
        return self._run_probe(_list_names, directory)

    def list_subdirectories(self, directory: Path) -> list[Path]:
        """Return the sorted subdirectories of `directory` that are not hidden."""
        return sorted(
            directory / name for name in self._run_probe(_list_subdirectory_names, directory)
        )

    def list_files(self, directory: Path, *suffixes: str, root: Path | None = None) -> list[Path]:
        """Return the files under `directory`, filtered by `suffixes` if any are given."""
        self._check_containment(directory, root)
        files = _sort_naturally(self._run_probe(_find_visible_files, directory))
        return [path for path in files if not suffixes or path.suffix.lower() in suffixes]

    def find_asset(self, root: Path, name: str, base_directory: Path | None = None) -> Path | None:
        """Return the file `name` relative to `base_directory` or `root`, if it is inside `root`."""
        if "\0" in name or len(name) > _MAX_ASSET_NAME_LENGTH:
            return None
        path = (base_directory or root) / name
        self._record_target(path)
        if not is_inside(path, root) or not isfile(path):
            return None
        self._run_probe(_probe_metadata, path)
        return _resolve_symlinks(path)
