"""Build the entries of a pack's `publishes` setting, in parallel and through the build cache."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from glitchpress.compiler.builders.base import Artifact, BuildContext, Publication
from glitchpress.compiler.builders.build_cache import BuildCache
from glitchpress.compiler.builders.delegation import resolve_builder_call
from glitchpress.compiler.builders.option_types import create_option_error, parse_text
from glitchpress.compiler.builders.registry import PUBLISHERS, get_publisher
from glitchpress.schemas.library import Library

SITE_ENTRY = "site"
PANGO_ENTRIES = ("book", "zine")
_ARGUMENT_NAMES = {"cards": " KIND", "generate": " ID"}


def list_publications(library: Library) -> list[str]:
    """Return the `publishes` entries of `library`, inferred from its content if it has none."""
    entries = library.get_setting("publishes")
    if entries is not None:
        return list(dict.fromkeys(entries))
    card_entries = [f"cards {kind}" for kind in library.kinds if library.records(kind)]
    if not library.chapters:
        return card_entries
    return ["zine" if library.chapters[0].is_zine_text else "book", *card_entries]


def parse_publication_entry(name: str, value: object) -> str:
    """Return `value` as a normalized `publishes` entry. This is an OptionParser."""
    match parse_text(name, value).lower().split(maxsplit=1):
        case [word, argument] if word in _ARGUMENT_NAMES:
            return f"{word} {argument}"
        case [word] if word in (*PUBLISHERS, SITE_ENTRY) and word not in _ARGUMENT_NAMES:
            return word
    choices = (word + _ARGUMENT_NAMES.get(word, "") for word in (*PUBLISHERS, SITE_ENTRY))
    raise create_option_error(name, value, f"one of {', '.join(choices)}")


def relocate_artifacts(artifacts: Iterable[Artifact], directory: Path) -> list[Artifact]:
    """Return `artifacts` with their relative paths joined to `directory`."""
    return [replace(artifact, path=directory / artifact.path) for artifact in artifacts]


def _publish_entry(
    library: Library, entry: str, paper: str, context: BuildContext
) -> list[Artifact]:
    publication_type, _, argument = entry.partition(" ")
    call = resolve_builder_call(library, PUBLISHERS[publication_type], {})
    if generator_id := call.values.get("generator"):
        library, publication_type, argument = call.library, call.name, generator_id
    publisher = get_publisher(publication_type)
    return publisher.publish_artifacts(library, Publication(paper, argument), context)


def build_publications(
    library: Library, entries: Sequence[str], paper: str, context: BuildContext
) -> list[Artifact]:
    """Return the artifacts of every entry but `site`, in `context.output_directory`."""
    entries = [entry for entry in entries if entry != SITE_ENTRY]
    cache = BuildCache(library, paper)
    artifacts_by_entry = {}
    for entry in entries:
        if (cached_artifacts := cache.read_artifacts(entry)) is not None:
            artifacts_by_entry[entry] = cached_artifacts
    uncached_entries = [entry for entry in entries if entry not in artifacts_by_entry]

    # Cached paths are relative, so that one entry serves any output directory.
    worker_context = BuildContext(output_directory=Path())
    local_context = replace(context, output_path=None, output_directory=Path())
    futures = {
        entry: context.pool.submit(_publish_entry, library, entry, paper, worker_context)
        for entry in uncached_entries
        if context.pool and entry != "book"  # a book submits its own chunks to the pool
    }
    local_entries = [entry for entry in uncached_entries if entry not in futures]
    for entry in (*local_entries, *futures):
        if entry in futures:
            artifacts_by_entry[entry] = futures[entry].result()
        else:
            artifacts_by_entry[entry] = _publish_entry(library, entry, paper, local_context)
        cache.write_artifacts(entry, artifacts_by_entry[entry])
    artifacts = (artifact for entry in entries for artifact in artifacts_by_entry[entry])
    return relocate_artifacts(artifacts, context.output_directory)
