"""Write serialized objects as a PDF 1.7 file with object streams."""

import zlib
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from io import BytesIO
from itertools import accumulate, batched, chain
from struct import Struct

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"
_OBJECTS_PER_STREAM = 500
_OBJECT_COMPRESSION_LEVEL = 4  # twice as fast as the default, for a book that is 2% larger
_XREF_ENTRY = Struct(">BIH")  # type; byte offset or object stream; generation or index
_FREE, _UNCOMPRESSED, _COMPRESSED = range(3)

FLATE_ENTRY = b"/Filter/FlateDecode"


def format_references(numbers: Iterable[int]) -> bytes:
    """Return an array of references to the objects with `numbers`."""
    return b"[%s]" % b" ".join([b"%d 0 R" % number for number in numbers])


def _format_object_stream(objects: tuple[tuple[int, bytes], ...]) -> tuple[bytes, bytes]:
    numbers, bodies = zip(*objects, strict=True)
    offsets = accumulate([len(body) + 1 for body in bodies], initial=0)
    index = b"%d %d " * len(objects) % tuple(chain(*zip(numbers, offsets, strict=False)))
    entries = b"/Type/ObjStm/N %d/First %d%s" % (len(objects), len(index), FLATE_ENTRY)
    return entries, zlib.compress(index + b"\n".join(bodies), _OBJECT_COMPRESSION_LEVEL)


class PdfWriter:
    """Collect numbered objects. Every reserved number must be set before `serialize`."""

    def __init__(self) -> None:
        self._size = 1  # object 0 heads the list of free objects
        self._bodies: dict[int, bytes] = {}
        self._streams: dict[int, tuple[bytes, bytes]] = {}
        self._numbers_by_content: dict[tuple[bytes, bytes | None], int] = {}

    def reserve_numbers(self, count: int) -> range:
        """Return `count` unused object numbers."""
        self._size += count
        return range(self._size - count, self._size)

    def set_objects(self, numbers: Iterable[int], bodies: Iterable[bytes]) -> None:
        """Define the objects with reserved `numbers`, none of which is a stream."""
        self._bodies.update(zip(numbers, bodies, strict=True))

    def add_object(self, body: bytes, data: bytes | None = None) -> int:
        """Return the number of an object, which is shared with any equal one.

        With `data`, the object is a stream and `body` is the entries of its dictionary.
        """
        if (number := self._numbers_by_content.get((body, data))) is None:
            [number] = self.reserve_numbers(1)
            self._numbers_by_content[body, data] = number
            if data is None:
                self._bodies[number] = body
            else:
                self._streams[number] = body, data
        return number

    def add_compressed_stream(self, entries: bytes, data: bytes) -> int:
        """Compress `data`, and return the number of its stream."""
        return self.add_object(entries + FLATE_ENTRY, zlib.compress(data))

    def serialize(self, catalog_number: int, info_number: int) -> bytes:
        """Return the file, with an identifier that depends only on its content."""
        xref = {0: _XREF_ENTRY.pack(_FREE, 0, 0xFFFF)}
        batches = list(batched(self._bodies.items(), _OBJECTS_PER_STREAM, strict=False))
        with ThreadPoolExecutor() as executor:  # zlib releases the GIL
            object_streams = executor.map(_format_object_stream, batches)
        for batch, (entries, data) in zip(batches, object_streams, strict=True):
            stream_number = self.add_object(entries, data)
            for index, (number, _) in enumerate(batch):
                xref[number] = _XREF_ENTRY.pack(_COMPRESSED, stream_number, index)
        output = BytesIO()
        output.write(_HEADER)
        for number, (entries, data) in self._streams.items():
            xref[number] = _XREF_ENTRY.pack(_UNCOMPRESSED, output.tell(), 0)
            output.writelines(_iter_stream_parts(number, entries, data))

        [xref_number], xref_offset = self.reserve_numbers(1), output.tell()
        xref[xref_number] = _XREF_ENTRY.pack(_UNCOMPRESSED, xref_offset, 0)
        identifier = sha256(output.getbuffer()).hexdigest()[:32]
        trailer = (
            f"/Type/XRef/W[1 4 2]/Size {self._size}/Root {catalog_number} 0 R"
            f"/Info {info_number} 0 R/ID[<{identifier}><{identifier}>]"
        )
        data = zlib.compress(b"".join(map(xref.__getitem__, range(self._size))), level=1)
        output.writelines(_iter_stream_parts(xref_number, trailer.encode() + FLATE_ENTRY, data))
        output.write(b"startxref\n%d\n%%%%EOF\n" % xref_offset)
        return output.getvalue()


def _iter_stream_parts(number: int, entries: bytes, data: bytes) -> Iterator[bytes]:
    yield b"%d 0 obj\n<<%s/Length %d>>\nstream\n" % (number, entries, len(data))
    yield data
    yield b"\nendstream\nendobj\n"
