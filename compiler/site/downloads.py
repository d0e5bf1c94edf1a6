"""Add downloadable PDFs to a site, each with a thumbnail of its first page."""

from dataclasses import dataclass
from io import BytesIO
from urllib.parse import quote

lazy import pypdfium2

from glitchpress.compiler.site.assets import SiteAssets
from glitchpress.schemas.text import slugify

DOWNLOAD_URL_PREFIX = "downloads/"
_THUMBNAIL_SIZE = 420  # pixels on the longer side
_SUPERSAMPLING_FACTOR = 2


@dataclass(frozen=True, slots=True)
class Download:
    """Hold a PDF and the text that describes it."""

    name: str  # the file name
    title: str
    summary: str
    data: bytes


@dataclass(frozen=True, slots=True)
class DownloadLink:
    """Hold what the downloads page shows for one PDF."""

    anchor: str
    url: str
    title: str
    summary: str
    file_size: str
    thumbnail_url: str


def _render_thumbnail(pdf_data: bytes) -> bytes:
    with pypdfium2.PdfDocument(pdf_data) as pdf:
        scale = _SUPERSAMPLING_FACTOR * _THUMBNAIL_SIZE / max(pdf[0].get_size())
        image = pdf[0].render(scale).to_pil().reduce(_SUPERSAMPLING_FACTOR)
    buffer = BytesIO()
    image.save(buffer, "WEBP", quality=80)
    return buffer.getvalue()


def _format_file_size(byte_count: int) -> str:
    kilobytes = byte_count / 1000
    return f"{kilobytes:.0f} kB" if kilobytes < 1000 else f"{kilobytes / 1000:.1f} MB"


def add_download(download: Download, assets: SiteAssets) -> DownloadLink:
    """Add `download` and its thumbnail to `assets`, and return its link."""
    path = DOWNLOAD_URL_PREFIX + download.name
    assets.files[path] = download.data
    return DownloadLink(
        anchor=f"download--{slugify(download.name)}",
        url=quote(path),
        title=download.title,
        summary=download.summary,
        file_size=_format_file_size(len(download.data)),
        thumbnail_url=assets.add_file(_render_thumbnail(download.data), "webp"),
    )
