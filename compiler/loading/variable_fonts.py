"""Create static instances of variable fonts, so that every renderer reads the same metrics."""

import os
from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
lazy from tempfile import NamedTemporaryFile, TemporaryDirectory

from platformdirs import user_cache_path
lazy import uharfbuzz
lazy from fontTools.ttLib import TTFont

from glitchpress.compiler.loading.cache import compute_code_fingerprint

_POSTSCRIPT_NAME_ID = 6
_FULL_NAME_ID = 4


class FontInstance(NamedTuple):
    """Select one design from a variable font."""

    weight: float
    optical_size: float | None = None
    scale: float = 1  # multiplies the glyph size, like the CSS `size-adjust` descriptor


def is_variable_font(file: Path) -> bool:
    """Return whether the TrueType font `file` has variation axes."""
    with file.open("rb") as stream:
        header = stream.read(12)
        table_records = stream.read(16 * int.from_bytes(header[4:6]))
    return any(
        table_records.startswith(b"fvar", index) for index in range(0, len(table_records), 16)
    )


def _instantiate_font(file: Path, instance: FontInstance, name: str) -> bytes:
    face = uharfbuzz.Face(file.read_bytes())
    request = uharfbuzz.SubsetInput()
    request.keep_everything()
    request.pin_all_axes_to_default(face)
    request.pin_axis_location(face, "wght", instance.weight)
    if instance.optical_size:
        request.pin_axis_location(face, "opsz", instance.optical_size)
    data = uharfbuzz.subset(face, request).blob.data
    font = TTFont(BytesIO(data), lazy=True, recalcTimestamp=False, recalcBBoxes=False)
    font["head"].unitsPerEm = round(font["head"].unitsPerEm / instance.scale)
    # ReportLab treats fonts with the same PostScript name as one font.
    for record in font["name"].names:
        if record.nameID in (_FULL_NAME_ID, _POSTSCRIPT_NAME_ID):
            record.string = name
    buffer = BytesIO()
    font.save(buffer)
    return buffer.getvalue()


@cache
def _get_temporary_directory() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="glitchpress-", ignore_cleanup_errors=True)


def _write_if_missing(path: Path, create_data: Callable[[], bytes]) -> None:
    if path.is_file():
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    data = create_data()
    with NamedTemporaryFile(dir=path.parent, delete=False) as stream:
        stream.write(data)
    Path(stream.name).replace(path)  # atomic, since another process may be reading it


def _write_instance(cache_directory: Path, file: Path, instance: FontInstance) -> Path:
    settings = f"{instance.weight:g}"
    if instance.optical_size:
        settings += f"-opsz{instance.optical_size:g}"
    if instance.scale != 1:
        settings += f"-{instance.scale * 100:.0f}"
    family = "".join(filter(str.isalnum, file.stem.partition("[")[0])).encode("ascii", "ignore")
    name = f"{family.decode()[:36]}-{settings}"
    version = compute_code_fingerprint(file, Path(__file__)) + os.fsencode(repr(instance))
    # The layout of a font package is kept, because a site copies the license from it.
    source_package = file.parent.parent
    package = cache_directory / blake2b(version, digest_size=8).hexdigest() / source_package.name
    if (license_file := source_package / "LICENSE").is_file():
        _write_if_missing(package / "LICENSE", license_file.read_bytes)
    path = package / "files" / f"{name}.ttf"
    _write_if_missing(path, lambda: _instantiate_font(file, instance, name))
    return path.resolve()


def get_static_font(file: Path, instance: FontInstance) -> Path:
    """Return the cached `instance` of the variable font `file`, and create it on first use."""
    try:
        return _write_instance(user_cache_path("glitchpress") / "fonts", file, instance)
    except OSError:  # the cache directory is not writable
        return _write_instance(Path(_get_temporary_directory().name), file, instance)
