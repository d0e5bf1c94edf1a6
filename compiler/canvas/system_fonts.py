"""Find an installed font for a character, without Fontconfig, which Windows and macOS lack."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from glitchpress.compiler.canvas.shaping import ShapedFont, load_shaped_font
from glitchpress.compiler.loading.font_directories import list_font_directories

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_COLOR_TABLES = {"sbix", "CBDT", "SVG ", "COLR"}
_PREFERRED_FAMILIES = ("notosans", "segoe", "nirmala", "leelaw", "arial", "dejavusans")
_RESTRICTED_LICENSE = 2  # the OS/2 table's fsType for a font that may not be embedded


@dataclass(frozen=True, slots=True)
class _SystemFace:
    file: Path
    index: int
    weight: float
    is_plain: bool  # upright, and of normal width


def _is_embeddable(face: hb.Face) -> bool:
    tables = set(face.table_tags)
    license_flags = int.from_bytes(face.reference_table("OS/2").data[8:10]) & 0xF
    has_outlines = bool(tables & _OUTLINE_TABLES) and not tables & _COLOR_TABLES
    return has_outlines and license_flags != _RESTRICTED_LICENSE


def _read_faces(file: Path) -> Iterator[_SystemFace]:
    blob = hb.Blob.from_file_path(file)
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        if _is_embeddable(face):
            font = hb.Font(face)
            is_upright = not font.get_style_value(hb.StyleTag.ITALIC)
            is_plain = is_upright and font.get_style_value(hb.StyleTag.WIDTH) == 100
            yield _SystemFace(file, index, font.get_style_value(hb.StyleTag.WEIGHT), is_plain)


@cache
def _scan_faces(directories: tuple[Path, ...]) -> list[_SystemFace]:
    return [
        face
        for directory in directories
        for file in sorted(directory.rglob("*"))
        # The macOS font LastResort has a placeholder for every character.
        if file.suffix.lower() in _FONT_SUFFIXES and file.stem != "LastResort"
        if file.is_file() and os.access(file, os.R_OK) and file.stat().st_size
        for face in _read_faces(file)
    ]


@cache
def _rank_faces(directories: tuple[Path, ...], bold: bool) -> list[_SystemFace]:
    def get_rank(face: _SystemFace) -> tuple[bool, float, bool]:
        is_preferred = face.file.name.lower().startswith(_PREFERRED_FAMILIES)
        return not face.is_plain, abs(face.weight - (700 if bold else 400)), not is_preferred

    return sorted(_scan_faces(directories), key=get_rank)


def find_system_font(characters: str, bold: bool, language: str) -> ShapedFont | None:
    """Return the installed font nearest in style that has all `characters`, or None."""
    for face in _rank_faces(list_font_directories(), bold):
        font = load_shaped_font(face.file, face.index, bold, language)
        if font.has_glyphs(characters):
            return font
    return None
