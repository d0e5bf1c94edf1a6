"""Render card faces as PNG files at the pixel sizes that card factories require."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from glitchpress.compiler.cards.deck import Deck
from glitchpress.compiler.cards.printing import PrintOptions, render_deck
from glitchpress.compiler.cards.sizes import FACTORY_BLEEDS, PNG_DPI, compute_pixel_size
from glitchpress.schemas.text import slugify

_SOFTWARE_TAG = ("Software", "glitchpress")
_FILE_NAME_PATTERN = r"(?:back|(?:front|back|token)-\d+-[\w-]*)\.png"


def render_png_faces(
    deck: Deck, options: PrintOptions, factory: str
) -> Iterator[tuple[str, bytes]]:
    """Yield (file name, RGB PNG) for each front, and for each back or the one shared back."""
    rendered = render_deck(deck, replace(options, layout="single", bleed=FACTORY_BLEEDS[factory]))
    pdf = pdfium.PdfDocument(rendered.pdf)
    pixel_size = compute_pixel_size(options.size, factory)
    if not options.portrait_backs:
        yield "back.png", _render_png(pdf[0], pixel_size)
    sides = ("front", "back") if options.portrait_backs else ("front",)
    digit_count = len(str(len(rendered.fronts)))
    png_cache: dict[tuple[int, str], bytes] = {}  # copies of a card share one front object
    for index, front in enumerate(rendered.fronts):
        stem = f"{index + 1:0{digit_count}}-{slugify(front.card.stat_block.title)[:40]}"
        for side in sides:
            key = id(front), side
            if key not in png_cache:
                page_index = 2 * index if side == "back" else 2 * index + 1
                png_cache[key] = _render_png(pdf[page_index], pixel_size)
            yield f"{side}-{stem}.png", png_cache[key]


def _render_png(page: pdfium.PdfPage, pixel_size: tuple[int, int]) -> bytes:
    # PDFium rounds the page size up, so 825.00001 pixels would become 826.
    image = page.render(scale=PNG_DPI / 72 * (1 - 1e-6)).to_pil().crop((0, 0, *pixel_size))
    return encode_png(image.convert("RGB"), PNG_DPI)


def encode_png(image: Image.Image, dpi: int) -> bytes:
    """Return `image` as a PNG file whose Software tag identifies it as an export."""
    metadata = PngInfo()
    metadata.add_text(*_SOFTWARE_TAG)
    buffer = BytesIO()
    image.save(buffer, "PNG", dpi=(dpi, dpi), compress_level=3, pnginfo=metadata)
    return buffer.getvalue()


def find_exported_faces(directory: Path, prefix: str) -> Iterator[Path]:
    """Yield earlier exports that are unedited: an image editor drops the Software tag."""
    name_pattern = re.compile(re.escape(prefix) + _FILE_NAME_PATTERN)
    for path in sorted(directory.glob("*.png")):
        if name_pattern.fullmatch(path.name) and not path.is_symlink():
            with suppress(OSError), Image.open(path, formats=("PNG",)) as image:
                if _SOFTWARE_TAG in image.info.items():
                    yield path
