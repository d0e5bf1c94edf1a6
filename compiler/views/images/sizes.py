"""Measure an image file without decoding it."""

from pathlib import Path

from glitchpress.compiler.views.images.geometry import Size
from glitchpress.compiler.views.images.raster import read_raster_size
from glitchpress.compiler.views.images.svg import is_svg, read_svg_size


def read_image_size(path: Path) -> Size:
    """Return the size of a raster in pixels as it is displayed, or of an SVG's view box."""
    return read_svg_size(path) if is_svg(path) else read_raster_size(path)
