"""Write artifacts without losing a user's work, even if the process is interrupted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from glitchpress.compiler.builders.atomic_files import replace_files
from glitchpress.compiler.builders.base import Artifact
from glitchpress.compiler.builders.overwrite_policy import OverwritePolicy, find_content_conflict
from glitchpress.compiler.builders.seals import has_seal
from glitchpress.compiler.loading.document_discovery import SITE_MANIFEST_NAME
lazy from glitchpress.compiler.builders.manifest import ManifestUpdate


def _plan_manifests(artifacts: Sequence[Artifact], policy: OverwritePolicy) -> list[ManifestUpdate]:
    """Return an update for each site, and for each directory with other files that lack a seal."""
    site_updates = [
        ManifestUpdate.for_site(artifact.path, artifact.data)
        for artifact in artifacts
        if artifact.path.name == SITE_MANIFEST_NAME
    ]
    files_by_directory: dict[Path, dict[str, bytes]] = defaultdict(dict)
    for artifact in artifacts:
        path = artifact.path
        is_in_site = any(path.is_relative_to(update.path.parent) for update in site_updates)
        if is_in_site or artifact.is_editable or policy.is_named(path) or has_seal(artifact.data):
            continue
        files_by_directory[path.parent][path.name] = artifact.data
    return site_updates + [
        ManifestUpdate.for_directory(*item) for item in files_by_directory.items()
    ]


def _delete_stale_files(artifacts: Sequence[Artifact], updates: Sequence[ManifestUpdate]) -> None:
    for update in updates:
        for path in update.list_stale_paths():
            path.unlink(missing_ok=True)
    for artifact in artifacts:
        for path in filter(Path.is_file, artifact.stale_paths):
            if not find_content_conflict(path.read_bytes(), is_named=False):
                path.unlink()


def write_artifacts(
    artifacts: Sequence[Artifact],
    input_paths: Iterable[Path] = (),
    *,
    named_path: Path | None = None,
    force: bool = False,
) -> None:
    """Write `artifacts`, or none of them if one conflicts. `named_path` is the value of `-o`."""
    policy = OverwritePolicy(named_path, force)
    updates = _plan_manifests(artifacts, policy)
    outputs = [artifact for artifact in artifacts if artifact.path.name != SITE_MANIFEST_NAME]
    unmodified_paths = {path for update in updates for path in update.list_unmodified_paths()}
    policy.check_artifacts(outputs, input_paths, unmodified_paths)

    # The pending manifests are renamed first, so that they cover a mix of old and new files.
    contents = {update.path: update.serialize_pending() for update in updates}
    for artifact in outputs:
        path = artifact.path
        contents[path.resolve() if policy.is_named(path) else path] = artifact.data
    replace_files(contents)
    _delete_stale_files(outputs, updates)
    replace_files({update.path: update.serialize_final() for update in updates})
