"""Convert a PDF's images to a print service's color space."""

import zlib
from collections.abc import Callable
from io import BytesIO

import pikepdf
from pikepdf import Name, Object
from PIL import Image

from glitchpress.compiler.pdf.color.color_conversion import CmykConverter
from glitchpress.compiler.pdf.image_sources import SOURCE_DIGEST_KEY
from glitchpress.compiler.views.images.raster import convert_to_srgb

type _ImageConverter = Callable[[Image.Image], Image.Image]

_COLOR_SPACES = {"L": Name.DeviceGray, "RGB": Name.DeviceRGB, "CMYK": Name.DeviceCMYK}
_MASK_THRESHOLD = 64  # pixels with a lower 8-bit alpha are masked out


def _create_image_stream(pdf: pikepdf.Pdf, image: Image.Image) -> Object:
    return pdf.make_stream(
        zlib.compress(image.tobytes(), 4),
        Filter=Name.FlateDecode,
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=image.width,
        Height=image.height,
    )


def _flatten_image(
    pdf: pikepdf.Pdf, xobject: pikepdf.Stream, alpha: float, convert: _ImageConverter
) -> Object:
    """Return a copy of `xobject` that is composited on white with `alpha`, then converted."""
    image = pikepdf.PdfImage(xobject).as_pil_image()
    alpha_channel = None
    if image.has_transparency_data or alpha < 1:
        rgba_image = image.convert("RGBA")
        alpha_channel = rgba_image.getchannel("A")
        image = Image.new("RGB", image.size, "white")
        image.paste(rgba_image, mask=alpha_channel.point(lambda level: round(level * alpha)))
    image = convert(image)
    converted = _create_image_stream(pdf, image)
    converted.ColorSpace = _COLOR_SPACES[image.mode]
    converted.BitsPerComponent = 8
    if source_digest := xobject.get(f"/{SOURCE_DIGEST_KEY}"):
        converted[f"/{SOURCE_DIGEST_KEY}"] = source_digest
    if alpha_channel and any(alpha_channel.histogram()[:_MASK_THRESHOLD]):
        mask = alpha_channel.point(lambda level: 255 if level < _MASK_THRESHOLD else 0, "1")
        converted.Mask = _create_image_stream(pdf, mask)
        converted.Mask.ImageMask = True
    return converted


def convert_image_to_cmyk(
    pdf: pikepdf.Pdf, xobject: Object, converter: CmykConverter, alpha: float
) -> Object:
    """Return a CMYK or gray copy of the image `xobject`, composited on white with `alpha`."""
    assert isinstance(xobject, pikepdf.Stream)
    if xobject.get("/ImageMask"):
        return xobject  # a stencil mask is painted in the fill color
    return _flatten_image(pdf, xobject, alpha, converter.convert_image)


def convert_images_to_rgb(pdf: pikepdf.Pdf) -> None:
    """Convert each CMYK image of `pdf` to RGB and flatten each soft mask, in place."""
    streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
    for stream in streams:
        if stream.get("/Subtype") != "/Image":
            continue
        if "/SMask" in stream:
            flattened = _flatten_image(pdf, stream, 1, convert_to_srgb)
            stream.write(flattened.read_raw_bytes(), filter=Name.FlateDecode)
            stream.stream_dict = flattened.stream_dict
        elif stream.get("/ColorSpace") == Name.DeviceCMYK:
            image = pikepdf.PdfImage(stream).as_pil_image(apply_mask=False)
            buffer = BytesIO()
            convert_to_srgb(image).save(buffer, "jpeg", quality=95, subsampling=0)
            stream.write(buffer.getvalue(), filter=Name.DCTDecode)
            stream.ColorSpace, stream.Decode = Name.DeviceRGB, [0, 1] * 3
