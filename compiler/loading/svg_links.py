"""Parse SVG files, and find the local files that they link to."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

lazy from lxml import etree

from glitchpress.compiler.loading.images import ABSOLUTE_URL_PATTERN
from glitchpress.compiler.loading.source_reader import (
    SourceReader,
    create_file_error,
    find_manifest,
    is_inside,
)
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation


def parse_svg(data: bytes) -> etree._Element | None:
    """Return the root element without comments, or None if `data` is not an SVG document."""
    # `huge_tree` admits an embedded photo of more than 10 MB.
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError:
        return None
    return root if etree.QName(root).localname == "svg" else None


def _find_link_root(svg_path: Path) -> Path:
    """Return the enclosing pack or working directory, or else the SVG's own directory."""
    for directory in svg_path.resolve().parents:
        if directory == Path.cwd() or find_manifest(directory):
            return directory
    return svg_path.parent


def _find_linked_file(svg_path: Path, link: str, root: Path) -> Path | None:
    """Return the file that `link` names in the SVG, if it exists inside `root`."""
    if ABSOLUTE_URL_PATTERN.match(link):
        return None
    return SourceReader().find_asset(root, unquote(link.partition("#")[0]), svg_path.parent)


def resolve_image_link(svg_path: Path, link: str) -> Path | None:
    """Return the linked file, or None if it is remote or absent. Reject one outside the work."""
    path = _find_linked_file(svg_path, link, Path(svg_path.resolve().anchor))
    root = _find_link_root(svg_path)
    if path and not is_inside(path, root):
        message = f"the linked image '{link}' is outside '{root.name}'. Embed it in the SVG."
        raise create_file_error(svg_path, message)
    return path


def _describe_link_error(svg_path: Path, link: str, reader: SourceReader) -> str | None:
    if link.startswith("data:"):
        return None
    if ABSOLUTE_URL_PATTERN.match(link):
        return "is not a relative path, and nothing is fetched"
    root, name = _find_link_root(svg_path), unquote(link.partition("#")[0])
    if reader.find_asset(root, name, svg_path.parent):
        return None
    return f"is missing, or outside '{root.name}'"


def diagnose_svg_links(reader: SourceReader) -> list[Diagnostic]:
    """Return a warning for each unavailable image in the SVG files that `reader` has found."""
    warnings = []
    for path in reader.source_files:
        data = path.read_bytes() if path.suffix.lower() == ".svg" else b""
        if b"image" not in data or (svg := parse_svg(data)) is None:
            continue
        for image in svg.iter("{*}image"):
            link = image.xpath("string(@*[local-name() = 'href'])")
            if link and (error := _describe_link_error(path, link, reader)):
                message = f"the linked image '{link[:80]}' {error}. Embed it in the SVG."
                location = SourceLocation(str(path), image.sourceline or 1)
                warnings.append(Diagnostic(location, message, "warning"))
    return warnings


def iter_linked_files(svg_path: Path, root: Path) -> Iterator[Path]:
    """Yield each file inside `root` that the SVG links to, directly or through another SVG."""
    pending_paths, visited_paths = [svg_path], {svg_path}
    while pending_paths:
        path = pending_paths.pop()
        svg = parse_svg(path.read_bytes()) if path.suffix.lower() == ".svg" else None
        links = [] if svg is None else svg.xpath("//@*[local-name() = 'href']")
        for link in links:
            linked_path = _find_linked_file(path, link, root)
            if linked_path and linked_path not in visited_paths:
                visited_paths.add(linked_path)
                pending_paths.append(linked_path)
                yield linked_path
