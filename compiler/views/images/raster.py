"""Orient, crop, downsample and encode one raster image at a time, without its metadata."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from math import ceil
from pathlib import Path

from PIL import ExifTags, Image, ImageOps
lazy from PIL import ImageCms

from glitchpress.compiler.loading.images import RASTER_FORMATS
from glitchpress.compiler.loading.source_reader import create_file_error
from glitchpress.compiler.views.images.geometry import Focus, Size, compute_crop_box
from glitchpress.compiler.views.images.jpeg import strip_jpeg_metadata
from glitchpress.schemas.diagnostics import ContentError

type ImageSource = Path | bytes

PRINT_DPI = 300
FULL_PAGE_PIXELS = (3600, 3600)  # the longer side of A4 or Letter, with bleed, at PRINT_DPI

_MAX_PRINT_SCALE = 2 / 3  # a smaller reduction saves little, and blurs line art
_JPEG_FORMATS = ("JPEG", "MPO")
_TRANSPOSED_ORIENTATIONS = (5, 6, 7, 8)


@dataclass(frozen=True, slots=True)
class EncodedImage:
    """Hold an image file that has no metadata."""

    data: bytes
    format: str  # the MIME subtype, such as "jpeg"
    width: int
    height: int

    @property
    def data_url(self) -> str:
        return f"data:image/{self.format};base64,{b64encode(self.data).decode()}"


def convert_to_pixels(size: Size) -> Size:
    """Convert `size` from points to pixels at PRINT_DPI."""
    return size[0] * PRINT_DPI / 72, size[1] * PRINT_DPI / 72


@contextmanager
def _open_image(source: ImageSource) -> Iterator[Image.Image]:
    """Open `source`, and convert a decoding error to a ContentError that names it."""
    file = source if isinstance(source, Path) else BytesIO(source)
    try:
        with Image.open(file, formats=RASTER_FORMATS) as image:
            yield image
    except OSError, SyntaxError, Image.DecompressionBombError:
        message = "image cannot be read. Save it again as PNG or JPEG."
        if isinstance(source, Path):
            raise create_file_error(source, f"this {message}") from None
        raise ContentError(f"An embedded {message}") from None


def _get_orientation(image: Image.Image) -> int:
    # The PNG subclass would decode every pixel to look for EXIF data after them.
    orientation: int = Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1)
    return orientation


def _get_oriented_size(image: Image.Image) -> tuple[int, int]:
    # Pillow's TIFF decoder applies the orientation itself.
    if image.format != "TIFF" and _get_orientation(image) in _TRANSPOSED_ORIENTATIONS:
        return image.height, image.width
    return image.size


def read_raster_size(source: ImageSource) -> tuple[int, int]:
    """Return the width and height in pixels, after applying the EXIF orientation."""
    with _open_image(source) as image:
        return _get_oriented_size(image)


def convert_to_srgb(image: Image.Image) -> Image.Image:
    """Convert an RGB, RGBA or CMYK `image` through its embedded profile, if that is valid."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode)
            if converted is not None:
                return converted
    return image.convert(mode)


def _needs_srgb_conversion(image: Image.Image, for_web: bool) -> bool:
    if image.mode == "CMYK":
        return for_web  # a PDF keeps the separations that the artist chose
    profile = image.info.get("icc_profile")
    return image.mode in ("RGB", "RGBA") and bool(profile) and b"sRGB" not in (profile or b"")


def _normalize_mode(image: Image.Image) -> Image.Image:
    """Return `image` in mode L, RGB, RGBA or CMYK."""
    if image.mode.startswith("I"):  # `convert` alone would clip 16-bit levels to white
        return image.convert("I").point(lambda level: level / 256).convert("L")
    if image.has_transparency_data:
        mode = "RGBA"
    elif image.mode in ("1", "L", "F"):
        mode = "L"
    else:
        mode = "CMYK" if image.mode == "CMYK" else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _convert_to_grayscale(image: Image.Image) -> Image.Image:
    grayscale = Image.new("L", image.size, "white")
    grayscale.paste(image.convert("L"), mask=image if image.mode == "RGBA" else None)
    return grayscale


def _decode_scaled(image: Image.Image, scale: float) -> Image.Image:
    """Return the pixels of `image`, scaled by `scale` and oriented."""
    # Rounding first keeps a floating-point error from adding a pixel.
    width, height = (max(1, ceil(round(length * scale, 6))) for length in image.size)
    image.draft(None, (width, height))  # a JPEG is then never decoded at its full size
    is_oriented = _get_orientation(image) == 1
    scaled = _normalize_mode(image).resize((width, height), Image.Resampling.LANCZOS)
    return scaled if is_oriented else ImageOps.exif_transpose(scaled)


def _encode_pixels(image: Image.Image, image_format: str, for_web: bool) -> EncodedImage:
    profile = image.info.get("icc_profile") if image.mode == "CMYK" else None
    image.info = {}
    buffer = BytesIO()
    if image_format == "png":
        image.save(buffer, "png", compress_level=6 if for_web else 1)  # a PDF recompresses it
    else:
        quality = 88 if for_web else 92
        image.save(buffer, image_format, quality=quality, subsampling=0, icc_profile=profile)
    return EncodedImage(buffer.getvalue(), image_format, *image.size)


def _encode_animation(image: Image.Image) -> EncodedImage:
    image_format = str(image.format).lower()
    buffer = BytesIO()
    durations = []
    for frame_index in range(getattr(image, "n_frames", 1)):
        image.seek(frame_index)
        image.load()
        durations.append(image.info.get("duration", 0))
    image.seek(0)
    no_metadata = dict.fromkeys(("comment", "exif", "xmp", "icc_profile"), b"")
    image.save(buffer, image_format, save_all=True, duration=durations, **no_metadata)
    return EncodedImage(buffer.getvalue(), image_format, *image.size)


def _compute_scale(size: Size, pixel_box: Size | None, *, fills_box: bool, for_web: bool) -> float:
    if pixel_box is None:
        return 1
    select = max if fills_box else min
    scale = select(pixel_box[0] / size[0], pixel_box[1] / size[1])
    return scale if scale < (1 if for_web else _MAX_PRINT_SCALE) else 1


def prepare_raster(
    source: ImageSource,
    pixel_box: Size | None = None,
    *,
    focus: Focus | None = None,
    grayscale: bool = False,
    for_web: bool = False,
) -> EncodedImage:
    """Return `source` oriented, without metadata, and downsampled to fit `pixel_box`.

    With a `focus`, it fills `pixel_box` instead, and is cropped around that point. The result is
    a JPEG or PNG; `for_web` also allows WebP and animation, and excludes CMYK.
    """
    with _open_image(source) as original:
        size = _get_oriented_size(original)
        scale = _compute_scale(size, pixel_box, fills_box=bool(focus), for_web=for_web)
        is_jpeg = original.format in _JPEG_FORMATS
        is_unchanged = scale == 1 and not (focus or grayscale) and _get_orientation(original) == 1
        if is_unchanged and is_jpeg and not _needs_srgb_conversion(original, for_web):
            data = source.read_bytes() if isinstance(source, Path) else source
            data = strip_jpeg_metadata(data, keep_profile=original.mode == "CMYK")
            return EncodedImage(data, "jpeg", *size)
        is_animated = original.format in ("GIF", "PNG", "WEBP") and original.is_animated  # type: ignore[attr-defined]
        if is_unchanged and for_web and is_animated:
            return _encode_animation(original)
        is_webp = for_web and (scale < 1 or original.format in ("WEBP", "TIFF"))
        image = _decode_scaled(original, scale)
    if focus and pixel_box:
        left, top, width, height = compute_crop_box(image.size, pixel_box, focus)
        left, top = int(left), int(top)
        image = image.crop((left, top, left + max(1, round(width)), top + max(1, round(height))))
    if _needs_srgb_conversion(image, for_web):
        image = convert_to_srgb(image)
    if grayscale:
        image = _convert_to_grayscale(image)
    pdf_format = "jpeg" if is_jpeg or image.mode == "CMYK" else "png"
    return _encode_pixels(image, "webp" if is_webp else pdf_format, for_web)
