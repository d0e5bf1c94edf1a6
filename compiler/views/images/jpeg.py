"""Remove a JPEG's metadata without decoding it, which Pillow cannot do."""

import re

_MARKER_PATTERN = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")  # a segment, or the end of image
_END_OF_IMAGE = b"\xff\xd9"
_COMMENT = 0xFE
_APPLICATION_MARKERS = range(0xE0, 0xF0)
_JFIF_HEADER = b"\xff\xe0\x00\x10JFIF"  # this length excludes a thumbnail
_ADOBE_HEADER = b"\xff\xee\x00\x0eAdobe"  # selects the color transform


def strip_jpeg_metadata(data: bytes, *, keep_profile: bool) -> bytes:
    """Return `data` without EXIF, XMP, IPTC, comments, and anything after the first image."""
    parts = []
    position = 0
    while (match := _MARKER_PATTERN.search(data, position)) and match[0] != _END_OF_IMAGE:
        parts.append(data[position : match.start()])
        position = match.end() + int.from_bytes(data[match.end() : match.end() + 2])
        segment = data[match.start() : position]
        is_metadata = segment[1] == _COMMENT or segment[1] in _APPLICATION_MARKERS
        is_profile = segment.startswith(b"ICC_PROFILE", 4)
        is_required = segment.startswith((_JFIF_HEADER, _ADOBE_HEADER))
        if not is_metadata or is_required or (is_profile and keep_profile):
            parts.append(segment)
    parts.append(data[position : match.end() if match else None])
    return b"".join(parts)
