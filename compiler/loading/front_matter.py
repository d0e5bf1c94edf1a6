"""Read a document's front matter, which other tools share, so unknown keys are ignored."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from glitchpress.compiler.loading.readers.located import LocatedDict
from glitchpress.compiler.loading.readers.yaml_parser import parse_yaml
from glitchpress.compiler.loading.settings import normalize_settings, validate_isbn
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, SourceLocation
lazy from glitchpress.compiler.loading.validation.schema_validation import (
    SchemaValidator,
    load_schema,
)

_TEXT_KEYS = (
    "title",
    "subtitle",
    "language",
    "licence",
    "credits",
    "blurb",
    "isbn",
    "publisher",
    "rights",
    "dedication",
)
_DESIGN_KEYS = ("size", "fontsize", "columns", "toc_depth", "cover", "page_breaks", "site")
# This is not read from the parsed YAML, because a syntax error must not publish a draft.
_PRIVATE_FLAG_PATTERN = re.compile(
    r"""^["']?(?:draft["']? *: *["']?(?:true|yes)|publish(?:ed)?["']? *: *["']?(?:false|no))"""
    r"""(?=["']? *(?:#|$))""",
    re.IGNORECASE | re.MULTILINE,
)


def diagnose_private_document(front_matter: str, path: Path) -> Diagnostic | None:
    """Return the warning that `path` is skipped, if it has `draft: true` or `publish: false`."""
    if not (flag := _PRIVATE_FLAG_PATTERN.search(front_matter)):
        return None
    location = SourceLocation(str(path), 1 + front_matter.count("\n", 0, flag.start()))
    setting = re.sub("[\"']", "", flag[0])
    return Diagnostic(location, f"this file is skipped, because it has '{setting}'.", "warning")


def parse_front_matter(text: str, path: Path, diagnostics: list[Diagnostic]) -> LocatedDict:
    """Return the mapping in `text`, and report its YAML errors as warnings."""
    location = SourceLocation(str(path))
    errors: list[Diagnostic] = []
    try:
        data = parse_yaml(text, location, errors) if text else None
    except ContentError as error:
        data, errors = None, list(error.problems)
    diagnostics += [replace(diagnostic, severity="warning") for diagnostic in errors]
    return data if isinstance(data, LocatedDict) else LocatedDict(location)


def _parse_authors(value: Any) -> list[str]:
    authors = value if isinstance(value, list) else [value]
    return [str(item.get("name", "") if isinstance(item, dict) else item) for item in authors]


def extract_metadata(values: LocatedDict, diagnostics: list[Diagnostic]) -> LocatedDict:
    """Return the title, authors and other text settings in the front matter `values`."""
    normalize_settings(values)
    settings = LocatedDict(values.location)
    for key, value in values.items():
        location = values.value_locations[key]
        if key == "authors" and value:
            settings.set_item(key, _parse_authors(value), location)
        elif key == "words" and isinstance(value, dict):
            settings.set_item(key, {word: str(text) for word, text in value.items()}, location)
        elif key in _TEXT_KEYS and value and isinstance(value, str | int | float):
            settings.set_item(key, str(value), location)
    diagnostics += validate_isbn(settings)
    return settings


def extract_design_settings(
    front_matters: list[LocatedDict], diagnostics: list[Diagnostic]
) -> LocatedDict:
    """Return the first value of each page design setting, and warn about the invalid ones."""
    settings = LocatedDict(front_matters[0].location)
    for values in reversed(front_matters):
        normalize_settings(values)
        if values.keys() & {"statblock", "hp"}:  # `size` and `columns` describe a creature
            continue
        for key in _DESIGN_KEYS:
            if values.get(key) is not None:
                settings.copy_item(key, values)
    if not settings:
        return settings
    schema = load_schema("pack")
    validator = SchemaValidator({key: schema[key] for key in ("properties", "$defs")})
    for error in validator.validate(settings, settings.location):
        message = f"{error.message} This setting is ignored."
        diagnostics.append(replace(error, message=message, severity="warning"))
    for key in validator.list_invalid_keys(settings):
        del settings[key]
    return settings
