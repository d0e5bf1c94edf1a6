"""Store a digest of a PDF or PNG inside the file, so that any later edit can be detected."""

import re
from hashlib import blake2b
from zlib import crc32

_PDF_ID_PATTERN = re.compile(rb"/ID\s*\[\s*<([0-9a-f]{32})>\s*<([0-9a-f]{32})>")
_PDF_ID_PREFIX = b"glit".hex().encode()
_PDF_SEAL_PATTERN = re.compile(rb"/ID\s*\[\s*<" + _PDF_ID_PREFIX, re.IGNORECASE)

_PNG_SOFTWARE_CHUNK = b"tEXtSoftware\0glitchpress"
_PNG_SEAL_PREFIX = b"tEXtglitchpress\0"
_PNG_END_LENGTH = 12  # the IEND chunk
_PNG_SEAL_LENGTH = 4 + len(_PNG_SEAL_PREFIX) + 32 + 4


def is_pdf(data: bytes) -> bool:
    """Return whether `data` starts with a PDF header."""
    return data.startswith(b"%PDF-")


def is_tagged_png(data: bytes) -> bool:
    """Return whether `data` is a PNG whose Software tag names glitchpress."""
    return data.startswith(b"\x89PNG") and _PNG_SOFTWARE_CHUNK in data


def has_seal(data: bytes) -> bool:
    """Return whether `data` contains a seal, which an edit may have invalidated."""
    if is_pdf(data):
        return _PDF_SEAL_PATTERN.search(data) is not None
    return is_tagged_png(data) and _PNG_SEAL_PREFIX in data


def _seal_pdf(data: bytes) -> bytes:
    """Replace the file identifier with a digest of the same length, which moves no object."""
    if not (matches := list(_PDF_ID_PATTERN.finditer(data))):
        return data
    match = matches[-1]
    head = data[: match.start(1)]
    separator = data[match.end(1) : match.start(2)]
    tail = data[match.end(2) :]
    digest = blake2b(head, digest_size=12)
    digest.update(separator + tail)
    identifier = _PDF_ID_PREFIX + digest.hexdigest().encode()
    return b"".join((head, identifier, separator, identifier, tail))


def _seal_png(data: bytes) -> bytes:
    """Add or replace a text chunk with a digest, before the last chunk."""
    body, end = data[:-_PNG_END_LENGTH], data[-_PNG_END_LENGTH:]
    if body.startswith(_PNG_SEAL_PREFIX, 4 - _PNG_SEAL_LENGTH):
        body = body[:-_PNG_SEAL_LENGTH]
    chunk = _PNG_SEAL_PREFIX + blake2b(body, digest_size=16).hexdigest().encode()
    return b"".join((body, (len(chunk) - 4).to_bytes(4), chunk, crc32(chunk).to_bytes(4), end))


def add_seal(data: bytes) -> bytes:
    """Return a PDF or tagged PNG with a valid seal, and any other `data` unchanged."""
    if is_pdf(data):
        return _seal_pdf(data)
    return _seal_png(data) if is_tagged_png(data) else data


def has_valid_seal(data: bytes) -> bool:
    """Return whether `data` is unchanged since `add_seal` returned it."""
    return has_seal(data) and add_seal(data) == data
