"""Declare the fonts for the emoji and die faces that a library's text has."""

import html
import json
from base64 import b64encode
from io import BytesIO
from typing import Any

lazy import uharfbuzz as hb
lazy from fontTools.pens.svgPathPen import SVGPathPen
lazy from fontTools.ttLib import TTFont, newTable
lazy from fontTools.ttLib.tables.S_V_G_ import SVGDocument

from glitchpress.compiler.views.color_glyphs import list_color_layers
from glitchpress.compiler.views.dice_font import DIE_FACES, build_dice_font
from glitchpress.compiler.views.emoji import EMOJI_CREDIT, find_emoji, get_emoji_font
from glitchpress.schemas.library import Library

SYMBOL_FAMILIES = ("press-dice", "press-emoji")


def _concatenate_text(library: Library) -> str:
    """Return all the text that a publication of `library` may print, in no useful order."""
    chapters = (f"{chapter.title} {chapter.markdown}" for chapter in library.chapters)
    rows = (" ".join(row.cells) for table in library.tables.values() for row in table.rows)
    headers = (" ".join((table.name, *table.columns)) for table in library.tables.values())
    records = (record.fields for kind_id in library.kinds for record in library.records(kind_id))
    settings = (pack.settings for pack in library.packs)
    mappings = (json.dumps(item, ensure_ascii=False, default=str) for item in (*records, *settings))
    return html.unescape("\n".join((*chapters, *rows, *headers, *mappings)))


def get_emoji_credit(library: Library) -> str:
    """Return the credit that the emoji's license requires, or "" if `library` has no emoji."""
    return EMOJI_CREDIT if find_emoji(library.theme, _concatenate_text(library)) else ""


def _format_svg_glyph(hb_font: Any, glyph_id: int) -> str:
    paths = []
    for layer in list_color_layers(hb_font.face, glyph_id):
        pen = SVGPathPen(None)
        hb_font.draw_glyph_with_pen(layer.glyph_id, pen)
        paths.append(f'<path fill="{layer.color}" d="{pen.getCommands()}"/>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" id="glyph{glyph_id}">'
        f'<g transform="scale(1 -1)">{"".join(paths)}</g></svg>'
    )


def _build_emoji_font(characters: str) -> bytes:
    """Return a subset with SVG glyphs, since WeasyPrint needs HarfBuzz 13 to draw COLR ones."""
    subset_input = hb.SubsetInput()
    subset_input.unicode_set.update({ord(character) for character in f"{characters} "})
    face = hb.subset(hb.Face(hb.Blob.from_file_path(get_emoji_font())), subset_input)
    face = hb.Face(face.blob.data)
    hb_font = hb.Font(face)
    font = TTFont(BytesIO(face.blob.data), recalcTimestamp=False)
    del font["COLR"], font["CPAL"]
    # Pango takes a space from the font of the preceding character.
    font["hmtx"][font.getBestCmap()[ord(" ")]] = face.upem // 4, 0
    font["SVG "] = newTable("SVG ")
    font["SVG "].docList = [
        SVGDocument(_format_svg_glyph(hb_font, glyph_id), glyph_id, glyph_id)
        for glyph_id in range(face.glyph_count)
        if face.get_glyph_color_layers(glyph_id)
    ]
    buffer = BytesIO()
    font.save(buffer)
    return buffer.getvalue()


def _format_font_face(family: str, data: bytes) -> str:
    url = f"data:font/ttf;base64,{b64encode(data).decode()}"
    return f'@font-face {{ font-family: {family}; src: url("{url}") }}\n'


def render_symbol_font_faces(library: Library) -> str:
    """Return an @font-face rule for each of SYMBOL_FAMILIES that the text of `library` needs."""
    text = _concatenate_text(library)
    dice_family, emoji_family = SYMBOL_FAMILIES
    rules = []
    if any(face in text for face in DIE_FACES):
        rules.append(_format_font_face(dice_family, build_dice_font()))
    if emoji := find_emoji(library.theme, text):
        rules.append(_format_font_face(emoji_family, _build_emoji_font("".join(emoji))))
    return "".join(rules)
