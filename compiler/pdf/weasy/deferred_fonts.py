"""Leave font programs out of a fragment, so that the linker can embed each one once."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any, override

from glitchpress.compiler.pdf.linking.fragments import FontFace

_FORMAT_TAG_LENGTH = 4  # WeasyPrint tells TrueType from OpenType by these leading bytes


def _describe_font(font: Any, path: Path) -> FontFace:
    return FontFace(
        path,
        name=font.name,
        family=font.family,
        is_open_type=font.type == "otf",
        flags=font.flags,
        ascent=font.ascent,
        descent=font.descent,
        italic_angle=font.italic_angle,
        stem_width=font.stemv,
    )


class DeferringFontRegistry(dict[Any, Any]):
    """Replace `Document.fonts`, and defer each static outline font in `paths_by_content`."""

    def __init__(self, paths_by_content: Mapping[bytes, Path]) -> None:
        super().__init__()
        # WeasyPrint adds glyphs to each of its font objects as it draws the text.
        self.deferred_fonts: dict[FontFace, list[Any]] = defaultdict(list)
        self._paths_by_content = paths_by_content

    @override
    def __setitem__(self, key: Any, font: Any) -> None:
        super().__setitem__(key, font)
        if font.bitmap or font.png or font.svg or font.colr or "fvar" in font.tables:
            return  # WeasyPrint converts these when it embeds them
        if path := self._paths_by_content.get(font.file_content):
            font.file_content = font.file_content[:_FORMAT_TAG_LENGTH]
            font.clean = lambda *_: None
            self.deferred_fonts[_describe_font(font, path)].append(font)
