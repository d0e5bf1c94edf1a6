"""Replace files atomically, and delete the temporary files of processes that were killed."""

import os
import re
import stat
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from glitchpress.schemas.diagnostics import get_display_path

if sys.platform == "win32":
    import _winapi

_TEMPORARY_NAME_PATTERN = re.compile(r"\.glitchpress-(\d{1,9})-\d+")
_FILE_IN_USE_ERRORS = (5, 32)  # Windows: ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION


def _is_process_running(process_id: int) -> bool:
    try:
        if sys.platform == "win32":  # `os.kill` has no signal there that only tests a process
            _winapi.CloseHandle(_winapi.OpenProcess(_winapi.SYNCHRONIZE, False, process_id))
        else:
            os.kill(process_id, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True


def _delete_orphaned_files(directory: Path) -> None:
    for path in directory.glob(".glitchpress-*"):
        match = _TEMPORARY_NAME_PATTERN.fullmatch(path.name)
        # In a container, every run may have the same process ID.
        if match and (int(match[1]) == os.getpid() or not _is_process_running(int(match[1]))):
            with suppress(OSError):
                path.unlink()


@contextmanager
def _attribute_errors_to(path: Path) -> Iterator[None]:
    """Make an OSError name the output `path` instead of its temporary file."""
    try:
        yield
    except OSError as error:
        message = f"cannot write this file: {error.strerror or error}"
        if getattr(error, "winerror", None) in _FILE_IN_USE_ERRORS:
            message = "cannot replace this file. Close it in any program that has it open"
        raise OSError(error.errno, message, str(get_display_path(path))) from error


def _write_temporary_file(temporary_path: Path, data: bytes, target_path: Path) -> None:
    """Create `temporary_path` with the mode of the file at `target_path`, if there is one."""
    temporary_path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path.touch(exist_ok=False)
    if target_path.is_file() and not target_path.is_symlink():
        with suppress(PermissionError):  # a FAT drive has no modes
            temporary_path.chmod(stat.S_IMODE(target_path.stat().st_mode))
    temporary_path.write_bytes(data)


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write `contents`, then rename the files in order. A link is replaced, never followed."""
    for directory in {path.parent for path in contents}:
        _delete_orphaned_files(directory)
    temporary_paths = {
        path: path.with_name(f".glitchpress-{os.getpid()}-{index}")
        for index, path in enumerate(contents)
    }
    try:
        for path, temporary_path in temporary_paths.items():
            with _attribute_errors_to(path):
                _write_temporary_file(temporary_path, contents[path], path)
        for path, temporary_path in temporary_paths.items():
            with _attribute_errors_to(path):
                temporary_path.replace(path)
    finally:
        for temporary_path in temporary_paths.values():
            with suppress(OSError):
                temporary_path.unlink()
