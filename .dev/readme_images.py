"""Render the README's images from real output."""

import sys
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image

from glitchpress.compiler import api
from glitchpress.compiler.loading.bundled import list_theme_names

DOCS_DIRECTORY = Path(__file__).parents[1] / "docs"
SAMPLE_PATH = Path(__file__).parent / "sample/salt-road.md"
HEIGHT, GAP = 760, 14


def render_page(pdf: bytes, first_words: str = "", height: int = HEIGHT) -> Image.Image:
    pages = pdfium.PdfDocument(pdf)
    match = next(p for p in pages if p.get_textpage().get_text_range().startswith(first_words))
    return match.render(scale=height / match.get_height()).to_pil()


def save_grid(rows: list[list[Image.Image]], name: str) -> None:
    width = max(sum(image.width + GAP for image in row) for row in rows) + GAP
    row_pitch = rows[0][0].height + GAP
    sheet = Image.new("RGB", (width, len(rows) * row_pitch + GAP), "#8a8a90")
    for row_index, row in enumerate(rows):
        left = GAP
        for image in row:
            sheet.paste(image, (left, GAP + row_index * row_pitch))
            left += image.width + GAP
    sheet.save(DOCS_DIRECTORY / name, optimize=True)


def save_pages_image() -> None:
    haven = api.load("glitch-haven-plus")
    book, mission, cards = api.compile_pack(haven, ["book", "mission", "cards enemy"]).values()
    pages = [
        render_page(book),
        render_page(book, "CHAPTER 10"),
        render_page(mission),
        render_page(cards),
    ]
    save_grid([pages], "pages.png")


def save_themes_image() -> None:
    sample = api.load(SAMPLE_PATH)
    covers, openers = [], []
    for theme in list_theme_names():
        [book] = api.build_files(sample, "book", theme=theme).values()
        covers.append(render_page(book, height=600))
        openers.append(render_page(book, "CHAPTER", height=600))
    save_grid([covers, openers], "themes.png")


if __name__ == "__main__":
    renderers = {"pages": save_pages_image, "themes": save_themes_image}
    for name in sys.argv[1:] or renderers:
        renderers[name]()
