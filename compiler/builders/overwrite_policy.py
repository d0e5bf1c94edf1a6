"""Decide whether an output may replace what is at its path."""

import stat
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from glitchpress.compiler.builders.base import DEFAULT_OUTPUT_DIRECTORY, Artifact
from glitchpress.compiler.builders.seals import has_seal, has_valid_seal, is_pdf, is_tagged_png
from glitchpress.schemas.diagnostics import RequestError, get_display_path
lazy from glitchpress.compiler.pdf.provenance import inspect_provenance

_MAX_REPORTED_CONFLICTS = 5
_EDITED = "was edited after glitchpress wrote it"
_FOREIGN = "was edited, or was not written by glitchpress"


def _get_file_identity(path: Path) -> tuple[int, int]:
    """Return a key that is equal for all links to one file."""
    status = path.stat()
    return status.st_dev, status.st_ino


def _is_link(path: Path) -> bool:
    return path.is_symlink() or path.is_junction()


def find_content_conflict(data: bytes, *, is_named: bool) -> str | None:
    """Return why replacing a file that holds `data` would lose a user's work, or None."""
    if has_valid_seal(data):
        return None
    if is_pdf(data):
        provenance = inspect_provenance(data)
        if provenance.is_filled:
            return "is a form that was filled in"
        if has_seal(data) or (provenance.is_generated and provenance.is_revised):
            return _EDITED
        if provenance.is_generated:  # by version 0.1.0, which added no seal
            return None
    elif is_tagged_png(data):
        return _EDITED if has_seal(data) else None
    return None if is_named else _FOREIGN


class OverwritePolicy(NamedTuple):
    """Hold what the user named and allowed."""

    named_path: Path | None  # the value of `--output`
    force: bool

    def list_generated_components(self, path: Path) -> list[Path]:
        """Return `path` and those of its parents whose names the user did not type."""
        named_path = self.named_path
        if named_path is None:
            named_path = Path() if path.is_relative_to(DEFAULT_OUTPUT_DIRECTORY) else path
        return [part for part in (path, *path.parents) if not named_path.is_relative_to(part)]

    def is_named(self, path: Path) -> bool:
        """Return whether the user typed the whole of `path`."""
        return not self.list_generated_components(path)

    def check_artifacts(
        self,
        artifacts: Sequence[Artifact],
        input_paths: Iterable[Path],
        unmodified_paths: Collection[Path],
    ) -> None:
        """Raise RequestError unless every artifact may be written."""
        for artifact in artifacts:
            self._check_links(artifact.path)
        replacements = [artifact for artifact in artifacts if artifact.path.exists()]
        if not replacements:
            return
        input_identities = {_get_file_identity(path) for path in input_paths if path.exists()}
        conflicts = []
        for artifact in replacements:
            _check_replaceable(artifact.path, input_identities)
            if self.force or artifact.path in unmodified_paths:
                continue
            if conflict := self._find_conflict(artifact):
                conflicts.append(f"{get_display_path(artifact.path)} {conflict}.")
        if conflicts:
            raise RequestError(_format_conflicts(conflicts))

    def _check_links(self, path: Path) -> None:
        for link in filter(_is_link, self.list_generated_components(path)):
            if link == path and self.force:
                continue  # the link itself is replaced
            raise RequestError(
                f"{get_display_path(link)} is a link, and nothing is written through a link "
                "that you did not name. Remove it, or name it with -o."
            )

    def _find_conflict(self, artifact: Artifact) -> str | None:
        data = artifact.path.read_bytes()
        if data == artifact.data:
            return None
        if artifact.is_editable:
            return "already exists with different content"
        return find_content_conflict(data, is_named=self.is_named(artifact.path))


def _check_replaceable(path: Path, input_identities: Collection[tuple[int, int]]) -> None:
    """Raise RequestError for a file that not even `force` replaces."""
    name = get_display_path(path)
    if _get_file_identity(path) in input_identities:
        raise RequestError(f"{name} is one of this command's inputs. Choose another output.")
    if not path.is_file():
        raise RequestError(f"{name} already exists and is not a file. Choose another output.")
    if not path.stat().st_mode & stat.S_IWUSR:
        raise RequestError(f"{name} is read-only. Make it writable, or choose another output.")


def _format_conflicts(conflicts: Sequence[str]) -> str:
    lines = list(conflicts[:_MAX_REPORTED_CONFLICTS])
    if len(conflicts) > len(lines):
        lines.append(f"{len(conflicts) - len(lines)} more files conflict.")
    lines.append("Nothing was written. Choose another output with -o, or add --force to overwrite.")
    return "\n".join(lines)
