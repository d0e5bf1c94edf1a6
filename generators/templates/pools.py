"""List the candidates of the fields that choose from records, sections or lists."""

from collections.abc import Mapping, Sequence

from glitchpress.generators.templates.catalog import Catalog
from glitchpress.generators.templates.frames import Frame
from glitchpress.generators.templates.placeholders import (
    PLACEHOLDER_PATTERN,
    find_value,
    resolve_placeholder,
)
from glitchpress.generators.templates.rolls import Roller
from glitchpress.generators.templates.values import (
    Value,
    create_record_value,
    create_section_value,
    find_part,
    matches_pattern,
)
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.generator import ALL_ITEMS, FieldSpec
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.text import slugify

POOL_SOURCES = ("record", "list", "section", "from")


def list_candidates(catalog: Catalog, source: str, reference: str) -> list[Value]:
    """Return the values that `{source: reference}` chooses from, or raise RequestError."""
    if source == "record":
        kind = catalog.library.find_kind(reference)
        return list(map(create_record_value, catalog.library.records(kind.id)))
    if source == "list":
        return list(map(Value, catalog.list_items(reference)))
    return list(map(create_section_value, catalog.list_sections(reference)))


def _has_value(library: Library, candidate: Value, key: str, patterns: Sequence[str]) -> bool:
    part = find_part(library, candidate, key) or Value()
    for item in part.list_items():
        if isinstance(item.origin, Record) and item.origin.id in map(slugify, patterns):
            return True
        if any(matches_pattern(item.text, pattern) for pattern in patterns):
            return True
    return False


def filter_candidates(
    library: Library, candidates: Sequence[Value], where: Mapping[str, Sequence[str]]
) -> list[Value]:
    """Return the `candidates` that match one of the patterns for every key of `where`."""
    return [
        candidate
        for candidate in candidates
        if all(_has_value(library, candidate, key, patterns) for key, patterns in where.items())
    ]


def fill_pattern(roller: Roller, template: str, frame: Frame) -> list[str]:
    """Return the text of a `where` or `match` template, or each item's if it names a list."""
    if placeholder := PLACEHOLDER_PATTERN.fullmatch(template):
        value = resolve_placeholder(roller.library, frame.scope, placeholder)
        return [item.name for item in value.list_items()]
    return [roller.fill_text(template, frame.scope, frame.seed / "where")]


def _list_matching_candidates(
    catalog: Catalog, source: str, reference: str, where: Mapping[str, tuple[str, ...]]
) -> list[Value]:
    """List and filter each pool once for a whole batch, since it may have thousands of items."""
    key = source, reference, tuple(where.items())
    if key not in catalog.candidate_lists:
        if where:
            candidates = _list_matching_candidates(catalog, source, reference, {})
        else:
            candidates = list_candidates(catalog, source, reference)
        catalog.candidate_lists[key] = filter_candidates(catalog.library, candidates, where)
    return catalog.candidate_lists[key]


def select_candidates(
    catalog: Catalog, roller: Roller, spec: FieldSpec, frame: Frame
) -> Sequence[Value]:
    """Return the values that `spec` chooses from, or raise RequestError if there is none."""
    where = {
        key: tuple(text for pattern in patterns for text in fill_pattern(roller, pattern, frame))
        for key, patterns in spec.where.items()
    }
    if spec.source == "from":
        items = find_value(catalog.library, frame.scope, spec.argument).list_items()
        candidates = filter_candidates(catalog.library, items, where)
    else:
        reference = roller.fill_identifier(spec.argument, frame.scope)
        candidates = _list_matching_candidates(catalog, spec.source, reference, where)
    if not candidates and spec.count != ALL_ITEMS:
        conditions = " and ".join(f"{key} '{', '.join(where[key])}'" for key in where)
        suffix = f" with {conditions}" if where else ""
        raise RequestError(f"'{spec.argument}' has nothing{suffix} to choose from.")
    return candidates
