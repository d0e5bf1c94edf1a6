"""Pass every raster image that WeasyPrint draws through the image pipeline."""

from functools import lru_cache
from io import BytesIO
from math import hypot
from pathlib import Path
from typing import Any

import weasyprint.images
from PIL import Image
from weasyprint.images import RasterImage
from weasyprint.pdf.stream import Stream

from glitchpress.compiler.loading.file_signatures import FileSignature, read_file_signature
from glitchpress.compiler.pdf.image_sources import SOURCE_DIGEST_KEY, compute_source_digest
from glitchpress.compiler.views.images.raster import (
    convert_to_pixels,
    prepare_raster,
    read_raster_size,
)

_clone_stream = Stream.clone


def _get_page_scale(stream: Any) -> float:
    """Return the length in points on the page of one unit in `stream`."""
    scale = max(hypot(*stream.ctm[0][:2]), hypot(*stream.ctm[1][:2]))
    parent_scale: float = getattr(stream, "parent_scale", 1)
    return scale * parent_scale


def _clone_with_scale(stream: Any, **arguments: Any) -> Any:
    """Create the stream of a group or pattern, whose matrix excludes that of its parent."""
    clone = _clone_stream(stream, **arguments)
    clone.parent_scale = _get_page_scale(stream)
    return clone


@lru_cache(maxsize=4)  # a page background recurs in every chunk of a book
def _prepare_image(
    source: Path | bytes, _signature: FileSignature, pixel_box: tuple[float, float]
) -> bytes:
    return prepare_raster(source, pixel_box).data


class _DeferredImage(RasterImage):  # type: ignore[misc]
    """Decode an image only when the PDF is written, at the largest size at which it is drawn."""

    def __init__(
        self, _image: Image.Image, image_id: str, data: bytes, path: Path | None, *_: object
    ) -> None:
        self.id = image_id
        self._source = Path(path) if path else data
        self.width, self.height = read_raster_size(self._source)
        self.ratio = self.width / self.height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        scale = _get_page_scale(stream)
        pixel_width, pixel_height = convert_to_pixels((abs(width) * scale, abs(height) * scale))
        pixel_ratio = max(pixel_width / self.width, pixel_height / self.height)
        name = stream.add_image(self, style["image_rendering"] == "auto", pixel_ratio)
        stream.transform(width, 0, 0, -height, 0, height)
        stream.draw_x_object(name)

    def get_x_object(self, interpolate: bool, pixel_ratio: float) -> Any:
        pixel_box = self.width * pixel_ratio, self.height * pixel_ratio
        signature = read_file_signature(self._source) if isinstance(self._source, Path) else ()
        data = _prepare_image(self._source, signature, pixel_box)
        with Image.open(BytesIO(data)) as image:
            xobject = RasterImage(image, self.id, data).get_x_object(interpolate, 1)
        if pixel_ratio > 1:
            xobject.extra[SOURCE_DIGEST_KEY] = f"({compute_source_digest(self._source)})"
        return xobject


def install_image_pipeline() -> None:
    """Replace WeasyPrint's raster image class, which embeds a JPEG whole, with its metadata."""
    weasyprint.images.RasterImage = _DeferredImage
    Stream.clone = _clone_with_scale
