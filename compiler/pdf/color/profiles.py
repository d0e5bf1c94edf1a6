"""Sample a printer's ICC profile, and rewrite it in the version that PDF/X-1a can embed."""

import struct
from io import BytesIO
from itertools import product
from pathlib import Path

from PIL import Image, ImageCms

from glitchpress import content
from glitchpress.schemas.diagnostics import RequestError

DEFAULT_OUTPUT_CONDITION = "CGATS21_CRPC1"
DEFAULT_TABLE_PATH = Path(content.__file__).with_name("press") / f"{DEFAULT_OUTPUT_CONDITION}.tif"
TABLE_SIZE = 33  # samples per channel

_CMYK_GRID_SIZE = 16  # 255 / 15 is an integer, so each sample is an exact 8-bit level
_LAB_GRID_SIZE = 33
_D50 = struct.pack(">3i", 63190, 65536, 54061)
_HEADER_LENGTH = 128


def _create_grid(mode: str, size: int) -> Image.Image:
    """Return a pixel for each combination of `size` levels, the last band varying fastest."""
    levels = [round(255 * index / (size - 1)) for index in range(size)]
    bands = zip(*product(levels, repeat=Image.getmodebands(mode)), strict=True)
    return Image.merge(mode, [Image.frombytes("L", (len(band), 1), bytes(band)) for band in bands])


def _read_samples(image: Image.Image) -> bytes:
    # For mode LAB, `tobytes` would convert a and b to signed values, unlike ICC.
    return Image.merge("RGB" if image.mode == "LAB" else "CMYK", image.split()).tobytes()


def _encode_lookup_tag(
    input_count: int, output_count: int, grid_size: int, samples: bytes
) -> bytes:
    """Return an ICC lut8Type tag with an identity matrix and linear curves."""
    header = struct.pack(">4s4x3Bx", b"mft1", input_count, output_count, grid_size)
    matrix = struct.pack(">9i", 65536, 0, 0, 0, 65536, 0, 0, 0, 65536)
    curve = bytes(range(256))
    return header + matrix + curve * input_count + samples + curve * output_count


def _encode_table(transform: ImageCms.ImageCmsTransform, grid_size: int) -> bytes:
    grid = _create_grid(transform.input_mode, grid_size)
    result = transform.apply(grid)
    band_counts = len(grid.getbands()), len(result.getbands())
    return _encode_lookup_tag(*band_counts, grid_size, _read_samples(result))


def _encode_profile(tags: dict[bytes, bytes]) -> bytes:
    """Return a version 2.1 CMYK output profile with `tags`."""
    data_offset = _HEADER_LENGTH + 4 + 12 * len(tags)
    directory, data = struct.pack(">I", len(tags)), b""
    for signature, tag in tags.items():
        directory += struct.pack(">4s2I", signature, data_offset + len(data), len(tag))
        data += tag + bytes(-len(tag) % 4)
    date = (2000, 1, 1, 0, 0, 0)  # a constant keeps builds reproducible
    size = data_offset + len(data)
    header = struct.pack(">I4xI12s6H4s28x", size, 0x02100000, b"prtrCMYKLab ", *date, b"acsp")
    return (header + _D50).ljust(_HEADER_LENGTH, b"\0") + directory + data


class PressProfile:
    """Hold a printer's CMYK profile, and its transform from sRGB."""

    def __init__(self, path: Path) -> None:
        self._data = path.read_bytes()
        try:
            self._profile = ImageCms.ImageCmsProfile(BytesIO(self._data))
            self.transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                self._profile,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except OSError, ImageCms.PyCMSError:
            raise RequestError(f"'{path.name}' is not a printer's CMYK ICC profile.") from None
        self.name = self._profile.profile.profile_description or path.stem

    def sample_table(self) -> Image.Image:
        """Return the CMYK of a TABLE_SIZE³ grid of sRGB colors, with red varying fastest."""
        blue, green, red = _create_grid("RGB", TABLE_SIZE).split()
        samples = self.transform.apply(Image.merge("RGB", (red, green, blue))).tobytes()
        return Image.frombytes("CMYK", (TABLE_SIZE**2, TABLE_SIZE), samples)

    def to_version_2(self) -> bytes:
        """Return the profile, resampled if it is of version 4, which needs PDF 1.5."""
        profile = self._profile.profile
        if profile.version < 4:
            return self._data
        name = self.name.encode("ascii", "replace") + b"\0"
        paper = _D50
        if profile.media_white_point:
            xyz = profile.media_white_point[0]
            paper = struct.pack(">3i", *(round(65536 * value) for value in xyz))
        tags = {
            b"desc": struct.pack(">4s4xI", b"desc", len(name)) + name + bytes(78),
            b"cprt": b"text\0\0\0\0" + (profile.copyright or "").encode("ascii", "replace") + b"\0",
            b"wtpt": b"XYZ \0\0\0\0" + paper,
        }
        lab = ImageCms.createProfile("LAB")
        for intent in list(ImageCms.Intent)[:3]:
            to_lab = ImageCms.buildTransform(self._profile, lab, "CMYK", "LAB", intent)
            to_cmyk = ImageCms.buildTransform(lab, self._profile, "LAB", "CMYK", intent)
            tags[b"A2B%d" % intent] = _encode_table(to_lab, _CMYK_GRID_SIZE)
            tags[b"B2A%d" % intent] = _encode_table(to_cmyk, _LAB_GRID_SIZE)
        tags[b"gamt"] = _encode_lookup_tag(3, 1, 2, bytes(8))  # required; marks no color as outside
        return _encode_profile(tags)
