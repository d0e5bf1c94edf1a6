"""Serialize PDFs reproducibly."""

from io import BytesIO

import pikepdf
from pikepdf import ObjectStreamMode


def serialize_pdf(pdf: pikepdf.Pdf, *, version: str = "", object_streams: bool = False) -> bytes:
    """Return the bytes of `pdf`, with a file ID that depends only on its content.

    `version` forces that PDF version; below 1.5 it also removes existing object streams.
    `object_streams` packs objects into compressed streams, which makes tagged PDFs smaller.
    """
    if "/ID" in pdf.trailer:
        del pdf.trailer["/ID"]
    stream_mode = ObjectStreamMode.generate if object_streams else ObjectStreamMode.preserve
    buffer = BytesIO()
    pdf.save(
        buffer,
        deterministic_id=True,
        force_version=version,
        fix_metadata_version=False,
        object_stream_mode=stream_mode,
    )
    return buffer.getvalue()
