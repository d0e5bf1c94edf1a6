"""Resolve links, images and drawings, whose URLs differ between a PDF and a site."""

from io import BytesIO
from pathlib import Path
from urllib.parse import quote

from lxml.html import HtmlElement

from glitchpress.compiler.html.svg import render_svg
from glitchpress.compiler.html.tree import create_element
from glitchpress.compiler.views.images.svg import is_svg, to_svg_url
from glitchpress.compiler.views.shapes import Drawing
from glitchpress.schemas.theme import Theme
lazy from glitchpress.compiler.views.images.raster import (
    FULL_PAGE_PIXELS,
    prepare_raster,
)


def to_data_url(drawing: Drawing, theme: Theme) -> str:
    """Encode `drawing` as an SVG data URL."""
    return to_svg_url(render_svg(drawing, theme).encode())


class AssetResolver:
    """Resolve assets for a single HTML document that is laid out on the local machine."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.is_grayscale = False

    def get_href(self, anchor: str) -> str:
        """Return the URL of `anchor`."""
        return f"#{quote(anchor)}"

    def render_image(self, path: Path, description: str) -> HtmlElement:
        """Return an element that shows the image file at `path`."""
        url = path.as_uri()
        if self.is_grayscale and not is_svg(path):
            url = prepare_raster(path, FULL_PAGE_PIXELS, grayscale=True).data_url
        return create_element("img", src=url, alt=description or path.stem)

    def render_inline_image(self, file: BytesIO, description: str) -> HtmlElement:
        """Return an element that shows the raster image in `file`."""
        image = prepare_raster(file.getvalue(), FULL_PAGE_PIXELS, grayscale=self.is_grayscale)
        return create_element("img", src=image.data_url, alt=description or "Picture")

    def render_drawing(self, drawing: Drawing, description: str) -> HtmlElement:
        """Return an element that shows `drawing`; `description` is the default alt text."""
        url = to_data_url(drawing, self.theme)
        return create_element("img", src=url, alt=drawing.description or description)

    def render_art(self, art: Drawing | Path, description: str) -> HtmlElement:
        """Return an element that shows a drawing or an image file."""
        if isinstance(art, Path):
            return self.render_image(art, description)
        return self.render_drawing(art, description)
