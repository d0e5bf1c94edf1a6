"""Open zipped office files within size limits, and report damaged and encrypted ones."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from xml.parsers.expat import ExpatError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from lxml import etree

from glitchpress.compiler.loading.source_reader import SourceReader, create_file_error

MAX_ARCHIVE_BYTES = 100_000_000
MAX_EXPANDED_BYTES = 200_000_000
MAX_XML_BYTES = 40_000_000
MAX_XML_TAGS = 4_000_000
MAX_MEMBER_COUNT = 10_000

_COMPOUND_FILE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # an encrypted file, or one from Office 2003
_ENCRYPTED_MESSAGE = "this file is encrypted. Save a copy with no password."
_XML_SNIFF_LENGTH = 4096
# zipfile, openpyxl and mammoth raise all of these for invalid input. XML errors are SyntaxError.
_PARSE_ERRORS = (
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    SyntaxError,
    ExpatError,
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    ArithmeticError,
    RuntimeError,
)


def _is_xml(start: bytes) -> bool:
    return start.lstrip(b"\0\xef\xbb\xbf\xfe\xff \t\r\n")[:1] in (b"<", b"")


def _measure_xml(archive: ZipFile, path: Path) -> int:
    """Return the size of the XML members, which may have any name. Reject entity declarations."""
    size = 0
    for member in archive.infolist():
        with archive.open(member) as file:
            start = file.read(_XML_SNIFF_LENGTH)
        if not _is_xml(start):
            continue
        if b"<!ENTITY" in start.replace(b"\0", b"") and not member.filename.endswith(".svg"):
            raise create_file_error(path, "this file declares XML entities, which are not read.")
        size += member.file_size
    return size


def _check_members(archive: ZipFile, path: Path) -> None:
    members = archive.infolist()
    if any(member.flag_bits & 1 for member in members):
        raise create_file_error(path, _ENCRYPTED_MESSAGE)
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise BadZipFile
    if len(members) > MAX_MEMBER_COUNT:
        limit = f"{MAX_MEMBER_COUNT:,} parts"
    elif sum(member.file_size for member in members) > MAX_EXPANDED_BYTES:
        limit = f"{MAX_EXPANDED_BYTES // 10**6} MB"
    elif _measure_xml(archive, path) > MAX_XML_BYTES:
        limit = f"{MAX_XML_BYTES // 10**6} MB of XML"
    else:
        return
    raise create_file_error(path, f"this file may expand to at most {limit}. Split it.")


def _read_members(archive: ZipFile) -> dict[str, bytes]:
    members = {}
    for member in archive.infolist():
        with archive.open(member) as file:
            # An unsized read would inflate past a false `file_size` before it fails.
            members[member.filename] = file.read(member.file_size + 1)
    return members


@contextmanager
def open_archive(path: Path, root: Path | None, reader: SourceReader) -> Iterator[dict[str, bytes]]:
    """Yield the members of `path` by name. A parse error in the block becomes a ContentError."""
    data = reader.read_bytes(path, root, MAX_ARCHIVE_BYTES)
    if data.startswith(_COMPOUND_FILE_SIGNATURE):
        message = (
            "this file is encrypted, or is in an Office 97-2003 format. "
            f"Save a copy as {path.suffix} with no password."
        )
        raise create_file_error(path, message)
    try:
        with ZipFile(BytesIO(data)) as archive:
            _check_members(archive, path)
            members = _read_members(archive)
        xml_members = (data for data in members.values() if _is_xml(data[:_XML_SNIFF_LENGTH]))
        if sum(data.count(b"<") for data in xml_members) > MAX_XML_TAGS:
            message = f"this file may expand to at most {MAX_XML_TAGS:,} XML tags. Split it."
            raise create_file_error(path, message)
        manifest = members.get("META-INF/manifest.xml", b"")
        if b"encryption-data" in manifest:
            raise create_file_error(path, _ENCRYPTED_MESSAGE)
        yield members
    except _PARSE_ERRORS as error:
        message = (
            f"this file is damaged, or is not a {path.suffix} file. Open it and save it again."
        )
        raise create_file_error(path, message) from error


def pack_members(members: dict[str, bytes]) -> BytesIO:
    """Return `members` as an uncompressed ZIP file, for a library that opens the file itself."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer


def parse_xml(data: bytes) -> etree._Element:
    """Parse `data` without resolving entities or fetching anything."""
    return etree.fromstring(data, etree.XMLParser(resolve_entities=False, remove_comments=True))
