"""Read a campaign file, reporting each mistake at its line."""

import pickle
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Any

from glitchpress import schemas
from glitchpress.compiler.loading.cache import (
    compute_code_fingerprint,
    read_cache_entry,
    write_cache_entry,
)
from glitchpress.compiler.loading.source_reader import MAX_TEXT_BYTES, SourceReader
from glitchpress.compiler.loading.text_decoding import clean_text, decode_text
from glitchpress.schemas.diagnostics import (
    ContentError,
    Diagnostic,
    SourceLocation,
    sort_diagnostics,
)
lazy from glitchpress.compiler.loading.readers.located import find_location, strip_locations
lazy from glitchpress.compiler.loading.readers.yaml_parser import parse_yaml
lazy from glitchpress.compiler.loading.validation.schema_validation import (
    SchemaValidator,
    load_schema,
)

FORMAT_VERSION = 1
_CACHE_ENTRY_COUNT = 64  # every command writes a new version, so the entries are reused


@dataclass(frozen=True)
class CampaignFile:
    """Hold a campaign file's text and its schema-valid data."""

    path: Path
    text: str
    document: dict[str, Any]

    @cached_property
    def _located_document(self) -> Any:
        return parse_yaml(self.text, SourceLocation(str(self.path)), [])

    def locate_value(self, *key_path: str | int) -> SourceLocation:
        """Return the location of the value at `key_path`. The first call parses the text again."""
        return find_location(self._located_document, key_path, SourceLocation(str(self.path)))


def _parse_document(path: Path, text: str) -> dict[str, Any]:
    start = SourceLocation(str(path))
    diagnostics: list[Diagnostic] = []
    document = parse_yaml(text, start, diagnostics)
    if not isinstance(document, dict) or not document.keys() & {"party", "haven", "events"}:
        message = "this is not a campaign file. Start one with `glitchpress campaign new FILE`."
        raise ContentError(Diagnostic(start, message))
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT_VERSION:
        message = (
            f"this file has format {version}; this glitchpress reads {FORMAT_VERSION}. Upgrade it."
        )
        raise ContentError(Diagnostic(find_location(document, ["format"], start), message))
    diagnostics += SchemaValidator(load_schema("campaign")).validate(document, start)
    if any(diagnostic.severity == "error" for diagnostic in diagnostics):
        raise ContentError(*sort_diagnostics(diagnostics))
    data: dict[str, Any] = strip_locations(document)
    return data


def _get_cache_address(data: bytes) -> tuple[str, bytes]:
    """Return a key and version that depend on content only, so that a copied file also hits."""
    schema_path = Path(schemas.__file__).with_name("campaign.schema.json")
    fingerprint = compute_code_fingerprint(Path(__file__).parent, schema_path)
    version = blake2b(data, digest_size=32, key=fingerprint).digest()
    return f"campaign {version[0] % _CACHE_ENTRY_COUNT}", version


def cache_campaign_file(file: CampaignFile, data: bytes) -> None:
    """Store `file`, so that it is not validated again while its content is `data`."""
    payload = pickle.dumps((file.text, file.document))
    write_cache_entry(*_get_cache_address(data), payload)


def read_campaign_file(path: Path) -> CampaignFile:
    """Return the campaign in `path`, or raise ContentError if it violates the schema."""
    data = SourceReader().read_bytes(path, None, MAX_TEXT_BYTES)
    if payload := read_cache_entry(*_get_cache_address(data)):
        return CampaignFile(path, *pickle.loads(payload))
    text = clean_text(decode_text(data) or "")
    file = CampaignFile(path, text, _parse_document(path, text))
    cache_campaign_file(file, data)
    return file
