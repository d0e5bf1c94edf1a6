"""Merge one pack's entries and kinds into those of the packs before it."""

from collections.abc import Iterator, Mapping
from typing import Any

from glitchpress.compiler.loading.readers.located import LocatedDict, LocatedList, zip_locations
from glitchpress.schemas.diagnostics import Diagnostic, DiagnosticCode, SourceLocation
from glitchpress.schemas.library import FieldPath
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify

_PATCH_KEYS = ("fill", "replace")
_IMMUTABLE_KEYWORDS = ("type", "x-ref", "x-dice", "$ref")


def merge_entries(
    merged: dict[str, LocatedDict],
    entries: list[LocatedDict],
    kind_id: str,
    diagnostics: list[Diagnostic],
) -> None:
    """Add new `entries` to `merged`, then apply those with `fill` or `replace` as patches."""
    patches = []  # applied last, so that the order of a pack's files does not matter
    for entry in entries:
        for key in list(entry):
            if key.lower() in ("id", "name", *_PATCH_KEYS) and key.lower() not in entry:
                entry.rename_key(key, key.lower())
        if any(key in entry for key in _PATCH_KEYS):
            patches.append(entry)
        else:
            _add_entry(merged, entry, kind_id, diagnostics)
    for patch in patches:
        _apply_patch(merged, patch, kind_id, diagnostics)


def _add_entry(
    merged: dict[str, LocatedDict], entry: LocatedDict, kind_id: str, diagnostics: list[Diagnostic]
) -> None:
    entry_id = slugify(str(entry.get("id") or entry.get("name") or ""))
    entry_id = entry_id or f"{kind_id}-{len(merged) + 1}"
    if existing := merged.get(entry_id):
        message = (
            f"there is already a {kind_id} '{entry_id}', at {existing.location}. "
            f"Give it another name or id, or change the first with 'replace: {entry_id}'."
        )
        diagnostics.append(Diagnostic(entry.location, message))
    else:
        merged[entry_id] = entry


def _apply_patch(
    merged: dict[str, LocatedDict], patch: LocatedDict, kind_id: str, diagnostics: list[Diagnostic]
) -> None:
    operation = "fill" if "fill" in patch else "replace"
    location, name = patch.value_locations[operation], str(patch.pop(operation))
    target = merged.get(slugify(name))
    if target is None:
        message = f"there is no {kind_id} '{name}' to {operation}.{format_suggestion(name, merged)}"
        code = DiagnosticCode.UNKNOWN_REFERENCE
        diagnostics.append(Diagnostic(location, message, code=code, subject=kind_id))
        return
    for key in list(patch):
        # `fill` may overwrite a table's die, because added rows can need a larger one.
        if operation == "replace" or (kind_id == "table" and key == "die"):
            target.copy_item(key, patch)
            del patch[key]
    _fill_mapping(target, patch, diagnostics)


def _fill_list(target: LocatedList, patch: LocatedList, diagnostics: list[Diagnostic]) -> None:
    """Fill the items of `target` that have the same `name`, and append the others."""
    items_by_name = {
        str(item["name"]): item
        for item in target
        if isinstance(item, LocatedDict) and "name" in item
    }
    for item, location in zip_locations(patch):
        if isinstance(item, LocatedDict) and str(item.get("name")) in items_by_name:
            _fill_mapping(items_by_name[str(item["name"])], item, diagnostics)
        else:
            target.append_item(item, location)


def _fill_mapping(target: LocatedDict, patch: LocatedDict, diagnostics: list[Diagnostic]) -> None:
    for key, value in patch.items():
        existing = target.get(key)
        if existing is None:
            target.copy_item(key, patch)
        elif isinstance(existing, LocatedDict) and isinstance(value, LocatedDict):
            _fill_mapping(existing, value, diagnostics)
        elif isinstance(existing, LocatedList) and isinstance(value, LocatedList):
            _fill_list(existing, value, diagnostics)
        elif str(existing) != str(value):
            location = target.value_locations[key]
            message = f"'{key}' is already set, at {location}. Use 'replace' to change it."
            diagnostics.append(Diagnostic(patch.key_locations[key], message))


def merge_kind(base: LocatedDict, override: LocatedDict, diagnostics: list[Diagnostic]) -> None:
    """Merge mappings, extend `required`, reject a changed type, and replace other values."""
    for key, value in override.items():
        existing = base.get(key)
        changes_type = key in _IMMUTABLE_KEYWORDS and existing not in (None, value)
        are_lists = isinstance(existing, LocatedList) and isinstance(value, LocatedList)
        if isinstance(existing, LocatedDict) and isinstance(value, LocatedDict):
            merge_kind(existing, value, diagnostics)
        elif key == "required" and are_lists:
            for name, location in zip_locations(value):
                if name not in base[key]:
                    base[key].append_item(name, location)
        elif isinstance(existing, LocatedDict) or changes_type:
            message = (
                f"'{key}' is defined at {base.key_locations[key]}, and a later pack cannot "
                "change it. Add a new field instead."
            )
            diagnostics.append(Diagnostic(override.key_locations[key], message))
        else:
            base.copy_item(key, override)


def collect_marks(entry: LocatedDict, marks_by_file: Mapping[str, str]) -> dict[FieldPath, str]:
    """Map the path of each value whose file has a different mark from its parent's to that mark."""

    def visit_value(
        value: Any, location: SourceLocation, path: FieldPath, parent_mark: str
    ) -> Iterator[tuple[FieldPath, str]]:
        mark = marks_by_file.get(location.file, "")
        if mark and mark != parent_mark:
            yield path, mark
        if isinstance(value, LocatedDict):
            for key, item in value.items():
                yield from visit_value(item, value.value_locations[key], (*path, key), mark)
        elif isinstance(value, LocatedList):
            for index, item in enumerate(value):
                yield from visit_value(item, value.value_locations[index], (*path, index), mark)

    return dict(visit_value(entry, entry.location, (), ""))
