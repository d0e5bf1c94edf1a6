"""Convert screen colors to CMYK. Every channel ranges from 0 to 1."""

from collections.abc import Iterable
from functools import cache, cached_property
from itertools import batched
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from glitchpress.compiler.pdf.color.profiles import DEFAULT_TABLE_PATH, TABLE_SIZE, PressProfile

type Channels = tuple[float, ...]

_SOLID_BLACK_LEVEL = 0.13  # the gray level of solid K; darker grays also print as solid K
_NEUTRAL_TOLERANCE = 0.025  # a color whose channels differ by no more than this is gray
_RICH_BLACK = (0.6, 0.4, 0.4, 1.0)
_SNAP_THRESHOLD = 0.035  # a smaller amount of ink only adds noise to a saturated color
_QUANTIZATION_MARGIN = 0.985  # keeps coverage under the limit after rounding to 8 bits


def _clamp_channel(value: float) -> float:
    return min(1, max(0, value))


def _convert_gray_to_black(level: float) -> float:
    return min(1.0, (1 - level) / (1 - _SOLID_BLACK_LEVEL))


def _snap_ink(amount: float) -> float:
    return amount if _SNAP_THRESHOLD <= amount <= 1 - _SNAP_THRESHOLD else round(amount)


def _create_lookup_table(samples: Iterable[Channels]) -> ImageFilter.Color3DLUT:
    table = [ink for cmyk in samples for ink in cmyk]
    return ImageFilter.Color3DLUT(TABLE_SIZE, table, channels=4, target_mode="CMYK")


def _list_pixels(image: Image.Image) -> list[Channels]:
    return list(batched((level / 255 for level in image.tobytes()), 4, strict=True))


@cache
def _load_default_samples() -> list[Channels]:
    with Image.open(DEFAULT_TABLE_PATH) as table:
        return _list_pixels(table)


@cache
def _load_default_table() -> ImageFilter.Color3DLUT:
    return _create_lookup_table(_load_default_samples())


def measure_ink_coverage(image: Image.Image) -> float:
    """Return the maximum total ink coverage of any pixel of a CMYK `image`, in percent."""
    cyan, magenta, yellow, black = image.split()
    means = (ImageChops.add(cyan, magenta, scale=2), ImageChops.add(yellow, black, scale=2))
    histogram = ImageChops.add(*means, scale=2).histogram()
    return max(level for level, pixel_count in enumerate(histogram) if pixel_count) * 400 / 255


class CmykConverter:
    """Convert colors through the ICC profile `icc`, or else through the built-in table."""

    def __init__(self, ink_limit: int, icc: Path | None = None) -> None:
        self.ink_limit = ink_limit
        self.profile = PressProfile(icc) if icc else None
        self._color_cache: dict[Channels, Channels] = {}
        self.rich_black = self._apply_ink_limit(_RICH_BLACK)

    def convert_color(self, color: Channels, alpha: float = 1) -> Channels:
        """Return the CMYK of a gray, RGB or CMYK `color`, composited on white with `alpha`."""
        if len(color) == 4:
            return self._apply_ink_limit(tuple(ink * alpha for ink in color))
        opaque = tuple(1 - alpha * (1 - _clamp_channel(channel)) for channel in color)
        if max(opaque) - min(opaque) <= _NEUTRAL_TOLERANCE:
            return (0, 0, 0, _convert_gray_to_black(sum(opaque) / len(opaque)))
        if opaque not in self._color_cache:
            cmyk = self._separate_color(opaque)
            if max(cmyk) > 0.9:
                cmyk = tuple(map(_snap_ink, cmyk))
            self._color_cache[opaque] = self._apply_ink_limit(cmyk)
        return self._color_cache[opaque]

    def convert_image(self, image: Image.Image) -> Image.Image:
        """Return `image` in CMYK, or in grayscale, which prints in K, if it has no color."""
        if image.mode == "CMYK" and measure_ink_coverage(image) <= self.ink_limit:
            return image
        rgb_image = image.convert("RGB")
        red, green, blue = rgb_image.split()
        return red if red == green == blue else rgb_image.filter(self._lookup_table)

    def _apply_ink_limit(self, cmyk: Channels) -> Channels:
        """Scale down C, M and Y until the total is within the limit; K is unchanged."""
        *cmy, black = cmyk
        cmy_limit = max(0.0, self.ink_limit / 100 - black)
        scale = min(1, cmy_limit / (sum(cmy) or 1))
        return (*(ink * scale for ink in cmy), black)

    def _separate_color(self, rgb: Channels) -> Channels:
        pixel = Image.new("RGB", (1, 1), tuple(round(255 * channel) for channel in rgb))
        if self.profile:
            return _list_pixels(self.profile.transform.apply(pixel))[0]
        return _list_pixels(pixel.filter(_load_default_table()))[0]

    def _limit_image_ink(self, cmyk: Channels) -> Channels:
        *cmy, black = self._apply_ink_limit(cmyk)
        return (*(ink * _QUANTIZATION_MARGIN for ink in cmy), black)

    @cached_property
    def _lookup_table(self) -> ImageFilter.Color3DLUT:
        profile = self.profile
        samples = _list_pixels(profile.sample_table()) if profile else _load_default_samples()
        return _create_lookup_table(map(self._limit_image_ink, samples))
