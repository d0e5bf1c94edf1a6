"""Build the files of a new pack, or the editor schemas of an existing one."""

import json
from dataclasses import dataclass
from os.path import lexists
from pathlib import Path

from glitchpress import content
from glitchpress.compiler.builders.base import Artifact
from glitchpress.compiler.builders.command_line import quote_argument
from glitchpress.compiler.builders.option_types import (
    Choice,
    normalize_fields,
    parse_flag,
    parse_path,
)
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.loading.bundled import find_bundled_packs
from glitchpress.compiler.loading.source_reader import SourceReader, find_manifest, is_inside
from glitchpress.schemas.diagnostics import RequestError, get_display_path
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count, format_title
lazy from glitchpress.compiler.loading.packs.editor_schemas import (
    SCHEMA_COMMENT_PREFIX,
    SCHEMA_DIRECTORY,
    build_editor_schemas,
    format_schema_comment,
)

_STARTERS_DIRECTORY = Path(content.__file__).resolve().parent / "starters"


@dataclass(frozen=True, slots=True, kw_only=True)
class ScaffoldOptions:
    """Hold the options of `glitchpress new`."""

    directory: Path
    extends: str | None = None
    schemas: bool = False
    force: bool = False

    def __post_init__(self) -> None:
        normalize_fields(
            self,
            directory=parse_path,
            extends=Choice(find_bundled_packs()),
            schemas=parse_flag,
            force=parse_flag,
        )
        is_pack = find_manifest(self.directory) is not None
        if self.schemas and (self.extends or not is_pack):
            raise RequestError(
                "--schemas takes the directory of an existing pack, and no other option."
            )
        if is_pack and not (self.schemas or self.force):
            raise RequestError(
                f"{self.directory} is a pack already. "
                "Choose another directory, or add --schemas to refresh its editor schemas."
            )


@dataclass(frozen=True, slots=True)
class Scaffold:
    """Hold the files to write, and the message to print once they are written."""

    artifacts: list[Artifact]
    message: str


def build_scaffold(options: ScaffoldOptions) -> Scaffold:
    """Return a starter pack, or only the editor schemas if `options.schemas` is set."""
    if options.schemas:
        return _refresh_schemas(options.directory)
    scaffold = _copy_starter(_STARTERS_DIRECTORY / (options.extends or "game"), options.directory)
    for artifact in scaffold.artifacts:
        path = artifact.path
        if not is_inside(path, options.directory):
            raise RequestError(f"{path} or its directory is a symbolic link. Remove the link.")
        if lexists(path) and not options.force:
            raise RequestError(f"{path} already exists. Choose another directory, or add --force.")
    return scaffold


def _build_schema_artifacts(library: Library, directory: Path) -> list[Artifact]:
    artifacts = []
    for name, schema in build_editor_schemas(library).items():
        path = directory / SCHEMA_DIRECTORY / name
        if path.is_symlink() or path.parent.is_symlink():
            raise RequestError(f"{path} or its directory is a symbolic link. Remove the link.")
        data = json.dumps(schema, indent=1, ensure_ascii=False).encode()
        artifacts.append(Artifact(path, data, is_reported=False))
    return artifacts


def _copy_starter(starter_directory: Path, directory: Path) -> Scaffold:
    library, reader = load_library(starter_directory), SourceReader()
    quoted_title = json.dumps(format_title(directory.resolve().name), ensure_ascii=False)
    artifacts = []
    lines = [f"Wrote {get_display_path(directory)}:"]
    for path in reader.list_files(starter_directory):
        relative_path, text = path.relative_to(starter_directory), reader.read_text(path)
        if comment := format_schema_comment(library, relative_path):
            text = f"{comment}\n{text}".replace(": TITLE\n", f": {quoted_title}\n")
        data = text.encode(errors="replace")
        artifacts.append(Artifact(directory / relative_path, data, is_reported=False))
        lines.append(f"  {relative_path}")
    artifacts += _build_schema_artifacts(library, directory)
    lines.append(f"Edit these, then run: glitchpress build {quote_argument(str(directory))}")
    return Scaffold(artifacts, "\n".join(lines))


def _refresh_schemas(directory: Path) -> Scaffold:
    library = load_library(directory)
    artifacts = _build_schema_artifacts(library, directory)
    schema_directory = get_display_path(directory / SCHEMA_DIRECTORY)
    lines = [f"Wrote {schema_directory} ({format_count(len(artifacts), 'schema')})"]
    pack_directory = library.packs[-1].directory
    for path in library.source_files:
        if not path.is_relative_to(pack_directory):
            continue
        comment = format_schema_comment(library, path.relative_to(pack_directory))
        if comment and SCHEMA_COMMENT_PREFIX not in SourceReader().read_text(path):
            lines.append(f"For completion, start {get_display_path(path)} with:\n  {comment}")
    return Scaffold(artifacts, "\n".join(lines))
