"""Embed each font once, with the glyphs that any fragment uses."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from pydyf import Array, Dictionary, String
lazy import uharfbuzz

from glitchpress.compiler.pdf.linking.fragments import FontFace
from glitchpress.compiler.pdf.linking.writer import PdfWriter
from glitchpress.compiler.pdf.to_unicode import format_to_unicode_cmap

_UNUSED_TABLES = (b"BASE", b"GDEF", b"GPOS", b"GSUB", b"JSTF", b"MATH")  # the text is shaped
_FIXED_PITCH_FLAG = 1


def _subset_font(path: Path, glyph_ids: Collection[int]) -> bytes:
    """Return the font at `path` with only `glyph_ids`, which keep their values."""
    request = uharfbuzz.SubsetInput()
    request.glyph_set.update(set(glyph_ids))
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNUSED_TABLES})
    flags = uharfbuzz.SubsetFlags
    request.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DESUBROUTINIZE
    return bytes(uharfbuzz.subset(uharfbuzz.Face(path.read_bytes()), request).blob.data)


@dataclass(slots=True)
class SharedFont:
    """Accumulate the glyphs of the font whose dictionary has the object number `number`."""

    face: FontFace
    number: int
    widths: dict[int, int] = field(default_factory=dict)
    texts: dict[int, str] = field(default_factory=dict)

    def write(self, writer: PdfWriter) -> None:
        """Write the font's dictionary, and the objects that it refers to."""
        cmap = format_to_unicode_cmap(dict(sorted(self.texts.items())), code_length=2)
        font = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": self.face.name,
            "Encoding": "/Identity-H",
            "ToUnicode": f"{writer.add_compressed_stream(b'', cmap.encode())} 0 R",
            "DescendantFonts": f"[{self._add_descendant(writer)} 0 R]",
        }
        writer.set_objects([self.number], [Dictionary(font).data])

    def _add_descendant(self, writer: PdfWriter) -> int:
        widths = sorted(self.widths.items())
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType0" if self.face.is_open_type else "/CIDFontType2",
            "BaseFont": self.face.name,
            "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            "CIDToGIDMap": "/Identity",
            "W": Array(f"{glyph_id}[{width}]" for glyph_id, width in widths),
            "FontDescriptor": f"{self._add_descriptor(writer)} 0 R",
        }
        return writer.add_object(Dictionary(descendant).data)

    def _add_descriptor(self, writer: PdfWriter) -> int:
        face, widths = self.face, self.widths.values()
        program = _subset_font(face.path, self.widths.keys() | self.texts.keys())
        if face.is_open_type:
            program_key, program_entries = "FontFile3", b"/Subtype/OpenType"
        else:
            program_key, program_entries = "FontFile2", b"/Length1 %d" % len(program)
        is_fixed_pitch = len(widths) > 1 and len(set(widths)) == 1
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": face.name,
            "FontFamily": String(face.family),
            "Flags": face.flags | _FIXED_PITCH_FLAG * is_fixed_pitch,
            "FontBBox": Array([0, face.descent, max(widths, default=0), face.ascent]),
            "ItalicAngle": face.italic_angle,
            "Ascent": face.ascent,
            "Descent": face.descent,
            "CapHeight": face.ascent,
            "StemV": face.stem_width,
            program_key: f"{writer.add_compressed_stream(program_entries, program)} 0 R",
        }
        return writer.add_object(Dictionary(descriptor).data)
