"""List the outputs that a library offers to the preview."""

from dataclasses import dataclass

from glitchpress.compiler.builders.publications import SITE_ENTRY, list_publications
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library

_SEEDED_TYPES = ("mission", "generate")


@dataclass(frozen=True, slots=True)
class Output:
    """Identify an output by its `publishes` entry, such as `book` or `cards enemy`."""

    entry: str
    label: str

    @property
    def publication_type(self) -> str:
        """Return the first word of the entry."""
        return self.entry.partition(" ")[0]

    @property
    def argument(self) -> str:
        """Return the kind or the generator that the entry names, if any."""
        return self.entry.partition(" ")[2]

    @property
    def is_seeded(self) -> bool:
        """Return whether a new seed gives a new result."""
        return self.publication_type in _SEEDED_TYPES


def _create_output(library: Library, entry: str) -> Output:
    match entry.split(maxsplit=1):
        case ["cards", name]:
            kind = library.kinds.get(name)
            return Output(entry, f"Cards: {kind.plural if kind else name}")
        case ["generate", name] if name in library.generators:
            return Output(entry, f"Generator: {library.generators[name].name}")
    return Output(entry, entry.capitalize())


def _list_requested_entries(library: Library, entries: list[str], show: str | None) -> list[str]:
    """Return the entries for `show`: those among `entries`, or else unpublished ones."""
    types = _SEEDED_TYPES if show == "mission" else (show,)
    requested = [entry for entry in entries if entry.partition(" ")[0] in types]
    if requested or show is None:
        return sorted(requested, key=lambda entry: entry.split()[-1] != show)
    if show != "cards":
        return [show]
    kind_ids = [kind_id for kind_id in library.kinds if library.records(kind_id)]
    # The first is shown: the largest deck among those that have a card design.
    kind_ids.sort(
        key=lambda name: ("card" not in library.kinds[name].layout, -len(library.records(name)))
    )
    if not (names := kind_ids or list(library.tables)):
        raise ContentError(f"{library.title} has no records or tables to make cards of.")
    return [f"cards {name}" for name in names]


def list_outputs(library: Library, show: str | None) -> list[Output]:
    """Return what `library` publishes, its generators and the type `show`, the default first."""
    entries = [entry for entry in list_publications(library) if entry != SITE_ENTRY]
    entries.sort(key=lambda entry: (entry != "book", entry != "zine"))
    generators = library.generators.values()
    entries += [f"generate {generator.id}" for generator in generators if not generator.is_hidden]
    entries = [*_list_requested_entries(library, entries, show), *entries] or ["book"]
    if "mission" in library.generators:  # the `mission` command runs it instead of the game's
        entries = ["generate mission" if entry == "mission" else entry for entry in entries]
    return [_create_output(library, entry) for entry in dict.fromkeys(entries)]
