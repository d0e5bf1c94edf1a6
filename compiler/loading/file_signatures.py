"""Detect that a file has changed, without reading it."""

import os
from collections.abc import Mapping

type FileSignature = tuple[int, ...]  # empty if the file does not exist
type FileSignatures = Mapping[str, FileSignature]  # by path


def read_file_signature(path: str | os.PathLike[str]) -> FileSignature:
    """Return metadata that changes when the file is written, replaced, created or deleted."""
    try:
        stat = os.stat(path)  # noqa: PTH116 (Path is slower)
    except OSError:
        return ()
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def are_signatures_current(signatures: FileSignatures) -> bool:
    """Return whether every file still has its recorded signature."""
    return all(read_file_signature(path) == value for path, value in signatures.items())
