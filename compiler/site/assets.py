"""Collect a site's images, drawings and other files under content-hashed names."""

from hashlib import blake2b
from io import BytesIO
from pathlib import Path

from lxml.html import HtmlElement

from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.svg import render_svg
from glitchpress.compiler.html.tree import create_element, parse_html
from glitchpress.compiler.loading.images import find_image_error
from glitchpress.compiler.loading.source_reader import create_file_error
from glitchpress.compiler.views.images.raster import ImageSource, prepare_raster
from glitchpress.compiler.views.images.svg import is_svg, prepare_svg, to_svg_url
from glitchpress.compiler.views.shapes import Drawing, Label
from glitchpress.schemas.theme import Theme

ASSET_URL_PREFIX = "assets/"
_PIXEL_BOX = (2000, 2000)  # print resolution wastes bandwidth


class SiteAssets(AssetResolver):
    """Resolve images and drawings to files of the site, which accumulate in `files`."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.files: dict[str, bytes] = {}
        self._image_attributes: dict[Path, dict[str, str]] = {}

    def add_file(self, data: bytes, suffix: str, stem: str = "") -> str:
        """Add `data` and return its URL, which contains a hash so that caches never go stale."""
        digest = blake2b(data, digest_size=5).hexdigest()
        name = f"{stem}-{digest}" if stem else digest
        url = f"{ASSET_URL_PREFIX}{name}.{suffix}"
        self.files[url] = data
        return url

    def add_drawing(self, drawing: Drawing, theme: Theme | None = None) -> str:
        """Add `drawing` as an SVG file and return its URL."""
        return self.add_file(render_svg(drawing, theme or self.theme).encode(), "svg")

    def render_image(self, path: Path, description: str) -> HtmlElement:
        """Add the image at `path` and return its `img` element."""
        if path not in self._image_attributes:
            if message := find_image_error(path):
                raise create_file_error(path, message)
            self._image_attributes[path] = self._add_image(path)
        return create_element("img", alt=description or path.stem, **self._image_attributes[path])

    def render_inline_image(self, file: BytesIO, description: str) -> HtmlElement:
        """Add the raster image in `file` and return its `img` element."""
        attributes = self._add_image(file.getvalue())
        return create_element("img", alt=description or "Picture", **attributes)

    def render_drawing(self, drawing: Drawing, description: str) -> HtmlElement:
        """Return an `img` element for `drawing`, or an inline `svg` element if it has labels."""
        description = drawing.description or description
        if not any(isinstance(shape, Label) for shape in drawing.shapes):
            return create_element("img", src=self.add_drawing(drawing), alt=description)
        # Only inline SVG can use the page's fonts and contain links.
        svg = parse_html(render_svg(drawing, self.theme, self.get_href))
        svg.attrib.update({"role": "group", "aria-label": description})
        return svg

    def _add_image(self, source: ImageSource) -> dict[str, str]:
        """Add the image `source` in a web format, and return its `img` attributes."""
        if isinstance(source, Path) and is_svg(source):
            # A separate file could be opened directly, and would run scripts in the site's origin.
            return {"src": to_svg_url(prepare_svg(source, _PIXEL_BOX))}
        image = prepare_raster(source, _PIXEL_BOX, for_web=True)
        url = self.add_file(image.data, image.format)
        return {"src": url, "width": str(image.width), "height": str(image.height)}
