"""Write small packs, and extract facts from PDFs."""

import ctypes
import math
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pikepdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from glitchpress.compiler.games.registry import load_library
from glitchpress.schemas.diagnostics import ContentError


def write_files(directory, files):
    for name, text in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
    return directory


def write_pack(directory, files, settings="title: Bog\n"):
    return write_files(directory, {"pack.yaml": "format: 1\n" + dedent(settings), **files})


def extract_page_texts(pdf):
    """Return each page's text with single spaces. `pdf` is a path or bytes."""
    texts = (page.get_textpage().get_text_range() for page in pdfium.PdfDocument(pdf))
    return [" ".join(text.replace("\x02", "").replace("\ufffe", "").split()) for text in texts]


def get_page_sizes(pdf):
    return [tuple(round(n, 1) for n in page.get_size()) for page in pdfium.PdfDocument(pdf)]


@dataclass
class Glyph:
    """Hold a glyph, in points from the bottom left of the page."""

    character: str
    left: float
    bottom: float
    right: float
    top: float
    size: float
    is_upside_down: bool
    font: str


def extract_glyphs(pdf, page_index=0):
    document = pdfium.PdfDocument(pdf)
    page = document[page_index]
    text, glyphs, matrix = page.get_textpage(), [], raw.FS_MATRIX()
    name = ctypes.create_string_buffer(200)
    for index in range(text.count_chars()):
        character = chr(raw.FPDFText_GetUnicode(text, index))
        if not character.isspace():
            raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            raw.FPDFText_GetFontInfo(text, index, name, 200, None)
            size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
            glyphs.append(
                Glyph(character, *text.get_charbox(index), size, matrix.a < 0, name.value.decode())
            )
    return glyphs


def find_word(glyphs, word):
    """Return the glyphs of the first occurrence of `word`, ignoring spaces."""
    word = word.replace(" ", "")
    start = "".join(glyph.character for glyph in glyphs).index(word)
    return glyphs[start : start + len(word)]


def find_unembedded_fonts(path):
    with pikepdf.open(path) as pdf:
        fonts = (
            o
            for o in pdf.objects
            if isinstance(o, pikepdf.Dictionary) and o.get("/Type") == "/Font"
        )
        return [
            str(font.BaseFont)
            for font in fonts
            if font.Subtype != "/Type0"
            and not any("FontFile" in key for key in dict(font.get("/FontDescriptor", {})))
        ]


def collect_diagnostics(*sources):
    """Return each diagnostic as `file name:line:column: severity: message`."""
    try:
        diagnostics = load_library(*sources).warnings
    except ContentError as error:
        diagnostics = error.problems
    return [
        f"{Path(p.place.file).name}:{p.place.line}:{p.place.column}: {p.severity}: {p.message}"
        for p in diagnostics
    ]
