"""Check a campaign file against its packs and its own history, and derive its state."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple

from glitchpress.compiler.games.haven.campaign.reading import CampaignFile
from glitchpress.generators.haven.campaign.party import (
    RECORD_KEYS,
    build_character,
    compute_unspent_xp,
    find_named_record,
)
from glitchpress.generators.haven.campaign.state import (
    ITEM_SLOT,
    CampaignState,
    Event,
    EventError,
    Member,
    apply_event,
    create_initial_state,
)
from glitchpress.generators.haven.characters import get_stat_range
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, RequestError, sort_diagnostics
from glitchpress.schemas.library import FieldPath, Library
from glitchpress.schemas.suggestions import find_closest_name
from glitchpress.schemas.text import slugify


class _Reference(NamedTuple):
    """Hold the name of a record, and its location in the file."""

    key_path: FieldPath
    kind: str
    name: str


def _list_party_entries(document: Mapping[str, Any]) -> Iterator[tuple[FieldPath, Event]]:
    """Yield the path and the entry of each character, including those who joined later."""
    yield from ((("party", index), entry) for index, entry in enumerate(document["party"]))
    for event_index, event in enumerate(document.get("events", ())):
        for index, entry in enumerate(event.get("joined", ())):
            yield ("events", event_index, "joined", index), entry


def _list_setup_references(document: Mapping[str, Any]) -> Iterator[_Reference]:
    """Yield the records that the characters, the starting haven and the list of arcs name."""
    for path, entry in _list_party_entries(document):
        yield from (
            _Reference((*path, key), key, entry[key]) for key in RECORD_KEYS if key in entry
        )
    haven = document["haven"]
    for index, name in enumerate(haven.get("functions", ())):
        yield _Reference(("haven", "functions", index), "haven-function", name)
    if "patron" in haven:
        yield _Reference(("haven", "patron"), "patron", haven["patron"])
    for index, arc_id in enumerate(document.get("arcs", ())):
        yield _Reference(("arcs", index), "arc", arc_id)


def _list_event_references(document: Mapping[str, Any]) -> Iterator[_Reference]:
    for index, event in enumerate(document.get("events", ())):
        for item_index, name in enumerate(event.get("built", ())):
            yield _Reference(("events", index, "built", item_index), "haven-function", name)
        for key, kind in (("patron", "patron"), ("arc", "arc"), ("fallen", "location")):
            if key in event:
                yield _Reference(("events", index, key), kind, event[key])
        if "slot" in event and "item" in event:
            kind = "drop" if event["slot"] == ITEM_SLOT else event["slot"]
            yield _Reference(("events", index, "item"), kind, event["item"])


def _collect_listed_names(document: Mapping[str, Any]) -> set[str]:
    """Return the names in every `pack_records`: those that the packs are known to have had."""
    owners = (document, *document.get("events", ()))
    return {name for owner in owners for name in owner.get("pack_records", ())}


def list_unlisted_names(document: Mapping[str, Any]) -> list[str]:
    """Return the names that the setup of a valid `document` uses and no `pack_records` lists."""
    names = dict.fromkeys(reference.name for reference in _list_setup_references(document))
    listed_names = _collect_listed_names(document)
    return [name for name in names if name not in listed_names]


def _resolve_references(
    library: Library, file: CampaignFile, diagnostics: list[Diagnostic]
) -> dict[str, Any]:
    """Return the file's data with aliases resolved, and add each unknown name to `diagnostics`."""
    document = file.document
    listed_names = _collect_listed_names(document)
    reported_names: set[tuple[str, str]] = set()
    setup_references = list(_list_setup_references(document))
    for index, (key_path, kind, name) in enumerate(
        (*setup_references, *_list_event_references(document))
    ):
        try:
            record = find_named_record(library, kind, name)
        except RequestError as error:
            if (kind, name) in reported_names:
                continue
            reported_names.add((kind, name))
            message = str(error).replace("There", "there", count=1)
            if name in listed_names:
                message = f"the packs no longer have {kind} '{name}'."
            # What was played stays valid, so an event's name is never an error.
            is_error = index < len(setup_references) and name not in listed_names
            location = file.locate_value(*key_path)
            diagnostics.append(Diagnostic(location, message, "error" if is_error else "warning"))
            continue
        is_name_an_id = kind not in ("arc", "location") and slugify(record.name) == record.id
        if name != (canonical_name := record.name if is_name_an_id else record.id):
            document = deepcopy(document) if document is file.document else document
            parent: Any = document
            for key in key_path[:-1]:
                parent = parent[key]
            parent[key_path[-1]] = canonical_name
    return document


def _validate_party(library: Library, file: CampaignFile) -> Iterator[Diagnostic]:
    stat_range = get_stat_range(library)
    slugs = [slugify(entry["name"]) for entry in file.document["party"]]
    for index, entry in enumerate(file.document["party"]):
        if slugs[index] in slugs[:index]:
            message = f"there is a character '{entry['name']}' already. Give each a unique name."
            yield Diagnostic(file.locate_value("party", index, "name"), message)
    for path, member in _list_party_entries(file.document):
        for stat_id, value in member.get("stats", {}).items():
            if value not in stat_range:
                message = f"a stat is from {stat_range[0]} to {stat_range[-1]}, not {value}."
                yield Diagnostic(file.locate_value(*path, "stats", stat_id), message)


def _validate_jobs(library: Library, file: CampaignFile) -> Iterator[Diagnostic]:
    """Warn of a starting resident's job that resembles one in the packs. Any other is allowed."""
    job_ids = library.records_by_kind.get("resident", {})
    for index, resident in enumerate(file.document["haven"].get("residents", ())):
        slug = slugify(resident.get("job", ""))
        if slug not in job_ids and (job_id := find_closest_name(slug, job_ids)):
            message = f"the rules do not know the job '{slug}'. Did you mean '{job_id}'?"
            location = file.locate_value("haven", "residents", index, "job")
            yield Diagnostic(location, message, "warning")


def _validate_upgrades(
    library: Library, file: CampaignFile, events: Sequence[Event], member: Member
) -> Iterator[Diagnostic]:
    """Warn of each upgrade of `member` that has no effect, and of XP that it has overspent."""

    def create_warning(event: Event, message: str) -> Diagnostic:
        index = next(index for index, other in enumerate(events) if other is event)
        return Diagnostic(file.locate_value("events", index, "text"), message, "warning")

    unknown_events: list[Event] = []
    with suppress(RequestError):  # a missing record is reported already
        build_character(library, member, unknown_events.append)
    for event in unknown_events:
        message = (
            f"'{event['text']}' is not an upgrade for {member.name} here, so it has no effect."
        )
        yield create_warning(event, message)
    if (unspent_xp := compute_unspent_xp(library, member)) < 0:
        message = f"{member.name} has spent {-unspent_xp} XP more than was earned."
        yield create_warning(member.upgrades[-1], message)


def _check_corruption(
    library: Library, file: CampaignFile, state: CampaignState, *key_path: str | int
) -> None:
    maximum = library.get_rule_value("corruption-max")
    if not 0 <= state.corruption <= maximum:
        message = f"this makes Corruption {state.corruption}, but its range is 0 to {maximum}."
        raise ContentError(Diagnostic(file.locate_value(*key_path, "corruption"), message))


def replay_events(library: Library, file: CampaignFile) -> tuple[CampaignState, list[Diagnostic]]:
    """Return the current state and any warnings, or raise ContentError at a mistake's line."""
    diagnostics = [*_validate_party(library, file), *_validate_jobs(library, file)]
    document = _resolve_references(library, file, diagnostics)
    if any(diagnostic.severity == "error" for diagnostic in diagnostics):
        raise ContentError(*sort_diagnostics(diagnostics))
    state = create_initial_state(document)
    _check_corruption(library, file, state)
    for index, event in enumerate(document.get("events", ())):
        try:
            state = apply_event(state, event)
        except EventError as error:
            location = file.locate_value("events", index, error.key)
            raise ContentError(Diagnostic(location, str(error))) from None
        _check_corruption(library, file, state, "events", index)
    for member in state.party:
        diagnostics += _validate_upgrades(library, file, document.get("events", ()), member)
    return state, diagnostics
