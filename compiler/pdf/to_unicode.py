"""Write the ToUnicode CMap by which a PDF reader maps a font's character codes to text."""

from collections.abc import Mapping
from itertools import batched

_MAX_SECTION_LENGTH = 100
_HEADER = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange"""
_TRAILER = "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"


def format_to_unicode_cmap(texts_by_code: Mapping[int, str], code_length: int) -> str:
    """Return the CMap for character codes of `code_length` bytes."""
    lines = [_HEADER, f"<{'00' * code_length}> <{'FF' * code_length}>", "endcodespacerange"]
    for section in batched(texts_by_code.items(), _MAX_SECTION_LENGTH, strict=False):
        lines.append(f"{len(section)} beginbfchar")
        for code, text in section:
            lines.append(f"<{code.to_bytes(code_length).hex()}> <{text.encode('utf-16-be').hex()}>")
        lines.append("endbfchar")
    return "\n".join([*lines, _TRAILER])
