"""Make an SVG file self-contained, and remove its metadata."""

import re
from base64 import b64decode, b64encode
from pathlib import Path

from lxml import etree

from glitchpress.compiler.loading.source_reader import create_file_error
from glitchpress.compiler.loading.svg_links import parse_svg, resolve_image_link
from glitchpress.compiler.views.images.geometry import Focus, Size, compute_crop_box
lazy from glitchpress.compiler.views.images.raster import FULL_PAGE_PIXELS, prepare_raster

_CONTENT_NAMESPACE_PATTERN = re.compile(r"http://www\.w3\.org/(2000/svg|1999/x|XML/|1998/Math)")
_METADATA_TAGS = ("metadata", "title", "desc", "script")
_LINK_ATTRIBUTES = ("href", "{http://www.w3.org/1999/xlink}href")
_LENGTH_PATTERN = re.compile(r"\s*(\d*\.?\d+)\s*(px|pt|pc|mm|cm|in|)\s*")
_PIXELS_PER_UNIT = {"pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_DEFAULT_SIZE = (300, 150)  # as in browsers
_SVG_URL_PREFIX = "data:image/svg+xml;base64,"
_MAX_NESTING_DEPTH = 2


def is_svg(path: Path) -> bool:
    """Return whether `path` names an SVG file."""
    return path.suffix.lower() == ".svg"


def _parse_length(text: str) -> float:
    """Return an absolute length in pixels, or 0 for any other value."""
    match = _LENGTH_PATTERN.fullmatch(text)
    return float(match[1]) * _PIXELS_PER_UNIT.get(match[2], 1) if match else 0


def _get_view_box(root: etree._Element) -> tuple[float, float, float, float]:
    try:
        left, top, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
    except ValueError:
        left = top = width = height = 0
    if width > 0 and height > 0:
        return left, top, width, height
    width, height = (_parse_length(root.get(name, "")) for name in ("width", "height"))
    return 0, 0, width or _DEFAULT_SIZE[0], height or _DEFAULT_SIZE[1]


def _read_root(path: Path) -> etree._Element:
    root = parse_svg(path.read_bytes())
    if root is None:
        raise create_file_error(path, "this image is not a valid SVG file.")
    return root


def read_svg_size(path: Path) -> Size:
    """Return the width and height of the SVG's view box."""
    return _get_view_box(_read_root(path))[2:]


def _is_editor_data(name: str) -> bool:
    """Return whether the tag or attribute `name` is in a namespace such as Inkscape's."""
    return name.startswith("{") and not _CONTENT_NAMESPACE_PATTERN.match(name, 1)


def _embed_link(link: str, path: Path, pixel_box: Size, depth: int) -> str:
    """Return the image that `link` refers to as a data URL, or "" if it is unavailable."""
    header, _, payload = link.partition(",")
    if header.startswith("data:") and header.endswith(";base64"):
        try:
            data = b64decode(payload)
        except ValueError:
            return ""
    elif linked_path := resolve_image_link(path, link):
        path, data = linked_path, linked_path.read_bytes()
    else:
        return ""
    root = parse_svg(data)
    if root is None:
        return prepare_raster(data, pixel_box).data_url
    if depth == _MAX_NESTING_DEPTH:
        return ""
    return to_svg_url(_clean_tree(root, path, pixel_box, depth + 1))


def _clean_tree(root: etree._Element, path: Path, pixel_box: Size, depth: int = 0) -> bytes:
    for element in list(root.iter(etree.Element)):
        name = etree.QName(element)
        if name.localname in _METADATA_TAGS or _is_editor_data(name.text):
            element.tag = "metadata"
        for attribute in map(str, element.keys()):
            if _is_editor_data(attribute):
                del element.attrib[attribute]
            elif attribute in _LINK_ATTRIBUTES and name.localname == "image":
                link = element.get(attribute, "")
                element.set(attribute, _embed_link(link, path, pixel_box, depth))
    etree.strip_elements(root, "metadata", with_tail=False)
    etree.cleanup_namespaces(root)
    return etree.tostring(root, encoding="utf-8")


def prepare_svg(
    path: Path, pixel_box: Size = FULL_PAGE_PIXELS, focus: Focus | None = None
) -> bytes:
    """Return the SVG without metadata, with its images embedded and no larger than `pixel_box`.

    With a `focus`, it is cropped around that point to the shape of `pixel_box`.
    """
    root = _read_root(path)
    if focus:
        x, y, *size = _get_view_box(root)
        left, top, width, height = compute_crop_box((size[0], size[1]), pixel_box, focus)
        root.set("viewBox", f"{x + left} {y + top} {width} {height}")
        root.attrib.update({"width": str(pixel_box[0]), "height": str(pixel_box[1])})
    return _clean_tree(root, path, (max(pixel_box), max(pixel_box)))


def to_svg_url(svg: bytes) -> str:
    """Encode `svg` as a data URL."""
    return _SVG_URL_PREFIX + b64encode(svg).decode()
