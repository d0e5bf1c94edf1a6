"""Measure text for every output format."""

import struct
from functools import cache
from hashlib import blake2b
from itertools import repeat
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase import ttfonts

from glitchpress.compiler.loading.cache import compute_code_fingerprint, load_cached_value

_MISSING_GLYPH_ADVANCE = 1.0  # in ems
_REPORTLAB_UNITS_PER_EM = 1000


class FontMetrics:
    """Hold one font file's character coverage and dimensions, in ems."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.name = f"{file.stem}-{blake2b(bytes(file), digest_size=4).hexdigest()}"
        # ReportLab must parse a font to embed it, so sharing its result avoids a second parse.
        self.reportlab_font = ttfonts.TTFont(self.name, str(file), asciiReadable=True)
        face = self.reportlab_font.face
        glyph_ids = face.charToGlyph
        self._advances: dict[str, float] = {
            chr(code_point): width / _REPORTLAB_UNITS_PER_EM
            for code_point, width in face.charWidths.items()
            if glyph_ids.get(code_point)
        }
        self._has_printable_ascii = all(chr(code) in self._advances for code in range(0x20, 0x7F))
        # Pango positions baselines by the hhea table; `face.ascent` comes from the OS/2 table.
        header = face.get_table("hhea")  # type: ignore[no-untyped-call]
        ascender, descender = struct.unpack_from(">hh", header, offset=4)
        self.ascent: float = ascender / face.unitsPerEm
        self.descent: float = -descender / face.unitsPerEm

    def has_glyphs(self, text: str) -> bool:
        """Return whether the font has a glyph for every character of `text`."""
        if self._has_printable_ascii and text.isascii() and text.isprintable():
            return True
        return all(map(self._advances.__contains__, text))

    def measure_text(self, text: str, size: float = 1) -> float:
        """Return the width of `text` at `size`, without kerning. A missing glyph is 1 em wide."""
        return size * sum(map(self._advances.get, text, repeat(_MISSING_GLYPH_ADVANCE)), 0.0)


def _parse_picklable_metrics(file: Path) -> FontMetrics:
    metrics = FontMetrics(file)
    font: Any = metrics.reportlab_font
    # Neither can be pickled: the subsets of open documents, and a lambda for ReportLab's shaping.
    del font.state, font.face._pdfScale
    del font.face._ttf_data, font.face.glyphToChar  # the file's bytes, and more data for shaping
    return metrics


@cache
def load_font_metrics(file: Path) -> FontMetrics:
    """Return the metrics of the TrueType font `file`, which is parsed only if it is not cached."""
    version = compute_code_fingerprint(file, Path(__file__), Path(ttfonts.__file__))
    metrics = load_cached_value(
        f"font metrics {file}", version, lambda: _parse_picklable_metrics(file)
    )
    font: Any = metrics.reportlab_font
    font.state, font.face._ttf_data = WeakKeyDictionary(), file.read_bytes()
    return metrics
