"""Generate a font of the six die faces, ⚀ to ⚅, which no packaged font has."""

from functools import cache
from io import BytesIO
from typing import Any

lazy from fontTools.fontBuilder import FontBuilder
lazy from fontTools.pens.ttGlyphPen import TTGlyphPen

DIE_FACES = "⚀⚁⚂⚃⚄⚅"
_PIP_CELLS = ("4", "26", "246", "0268", "02468", "023568")  # in a 3 × 3 grid, in row-major order
_UNITS_PER_EM = 1000
_ADVANCE = 960
_CENTER_X, _CENTER_Y = _ADVANCE // 2, 340
_OUTER_RADIUS, _INNER_RADIUS = 420, 365
_PIP_RADIUS, _PIP_PITCH = 76, 200


def _list_corners(x: int, y: int, radius: int) -> list[tuple[int, int]]:
    """Return the corners of a square around (`x`, `y`), clockwise."""
    left, right, bottom, top = x - radius, x + radius, y - radius, y + radius
    return [(left, bottom), (left, top), (right, top), (right, bottom)]


def _build_glyph(pip_cells: str) -> Any:
    pen = TTGlyphPen(None)
    outer_corners = _list_corners(_CENTER_X, _CENTER_Y, _OUTER_RADIUS)
    inner_corners = _list_corners(_CENTER_X, _CENTER_Y, _INNER_RADIUS)[::-1]
    for start, *corners in (outer_corners, inner_corners):
        pen.moveTo(start)
        for corner in corners:
            pen.lineTo(corner)
        pen.closePath()
    for cell in pip_cells:
        row, column = divmod(int(cell), 3)
        x, y = _CENTER_X + (column - 1) * _PIP_PITCH, _CENTER_Y - (row - 1) * _PIP_PITCH
        pen.qCurveTo(*_list_corners(x, y, _PIP_RADIUS), None)  # off-curve points only
        pen.closePath()
    return pen.glyph()


@cache
def build_dice_font() -> bytes:
    """Return a TrueType font with a glyph for each of DIE_FACES."""
    names_by_code_point = {ord(face): f"uni{ord(face):X}" for face in DIE_FACES}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    glyphs.update(zip(names_by_code_point.values(), map(_build_glyph, _PIP_CELLS), strict=True))
    metrics = dict.fromkeys(glyphs, (_ADVANCE, _CENTER_X - _OUTER_RADIUS))
    # Pango takes a space from the font of the preceding character.
    names_by_code_point[ord(" ")] = "space"
    glyphs["space"], metrics["space"] = TTGlyphPen(None).glyph(), (_UNITS_PER_EM // 4, 0)
    builder = FontBuilder(_UNITS_PER_EM)
    builder.updateHead(created=0, modified=0)  # a timestamp is not reproducible
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names_by_code_point)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Dice", "styleName": "Regular", "psName": "Dice"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    buffer = BytesIO()
    builder.save(buffer)
    return buffer.getvalue()
