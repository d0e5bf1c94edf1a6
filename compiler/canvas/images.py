"""Draw raster and SVG image files on a canvas."""

from functools import cache
from io import BytesIO
from math import dist
from pathlib import Path

from reportlab.lib.utils import ImageReader

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.loading.cache import (
    compute_code_fingerprint,
    compute_installation_version,
    load_cached_value,
)
from glitchpress.compiler.loading.file_signatures import read_file_signature
from glitchpress.compiler.views import images
from glitchpress.compiler.views.images.geometry import Focus, Size
lazy from glitchpress.compiler.canvas.svg import draw_svg
lazy from glitchpress.compiler.views.images.raster import convert_to_pixels, prepare_raster
lazy from glitchpress.compiler.views.images.sizes import read_image_size
lazy from glitchpress.compiler.views.images.svg import is_svg, prepare_svg


def draw_image(
    document: Document,
    path: Path,
    x: float,
    top: float,
    width: float,
    height: float,
    focus: Focus | None = None,
) -> None:
    """Center the image inside the box or, with a `focus`, crop it around that point to fill it."""
    if focus is None:
        image_width, image_height = read_image_size(path)
        scale = min(width / image_width, height / image_height)
        x += (width - image_width * scale) / 2
        top += (height - image_height * scale) / 2
        width, height = image_width * scale, image_height * scale
    if width <= 0 or height <= 0:
        return
    canvas = document.canvas
    page_scale = round(dist(canvas.absolutePosition(0, 0), canvas.absolutePosition(1, 0)), 3)
    pixel_box = convert_to_pixels((width * page_scale, height * page_scale))
    with document.transform(x, top):
        if is_svg(path):
            # Not cached: ReportLab omits gradients from the resources of a form XObject.
            draw_svg(document, prepare_svg(path, pixel_box, focus), (width, height))
        else:
            document.draw_cached(
                (path, width, height, page_scale, focus),
                lambda: _draw_raster(document, path, (width, height), pixel_box, focus),
            )


@cache
def _compute_pipeline_version() -> bytes:
    return compute_code_fingerprint(Path(images.__file__).parent) + compute_installation_version()


def _load_scaled_raster(path: Path, pixel_box: Size, focus: Focus | None) -> bytes:
    """Return the image file for `pixel_box`, from the cache if an earlier run has resampled it."""
    version = _compute_pipeline_version() + repr(read_file_signature(path)).encode()
    return load_cached_value(
        f"raster {path.absolute()} {pixel_box} {focus}",
        version,
        lambda: prepare_raster(path, pixel_box, focus=focus).data,
    )


def _draw_raster(
    document: Document, path: Path, size: Size, pixel_box: Size, focus: Focus | None
) -> None:
    image = ImageReader(BytesIO(_load_scaled_raster(path, pixel_box, focus)))
    document.canvas.drawImage(image, 0, document.height - size[1], *size, mask="auto")
    # A reference cycle would keep the decoded pixels until the next garbage collection.
    vars(image).clear()
