"""Convert SVG paths that have only straight lines directly to PDF operators.

WeasyPrint's general parser is slow for each segment, and pixel art has thousands of them.
"""

import re
from functools import lru_cache
from typing import Any

_NUMBER = r"-?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)"
_POINT = rf"{_NUMBER}[ ,]{_NUMBER}"
# Subpaths with a letter before each segment, and no spaces between segments.
_POLYGONS_PATTERN = re.compile(rf"(?:M{_POINT}(?:[Ll]{_POINT}|[HhVv]{_NUMBER})++[Zz]?)++")
_SEGMENT_PATTERN = re.compile(r"([A-Za-z])([^A-Za-z ,]*)[ ,]?([^A-Za-z]*)")


@lru_cache(maxsize=4096)
def _format_number(number: float) -> str:
    """Format `number` as pydyf does."""
    return str(int(number)) if number.is_integer() else f"{number:f}".rstrip("0")


def _convert_polygons(path_data: str) -> bytes:
    """Return the PDF operators for `path_data`, which matches `_POLYGONS_PATTERN`."""
    operations = ["0 0 m"]  # as in WeasyPrint
    x = y = 0.0
    for letter, first, second in _SEGMENT_PATTERN.findall(path_data):
        match letter:
            case "h":
                x += float(first)
            case "v":
                y += float(first)
            case "M" | "L":
                x, y = float(first), float(second)
            case "l":
                x, y = x + float(first), y + float(second)
            case "H":
                x = float(first)
            case "V":
                y = float(first)
            case _:
                operations.append("h")
                continue
        operator = "m" if letter == "M" else "l"
        operations.append(f"{_format_number(x)} {_format_number(y)} {operator}")
    return "\n".join(operations).encode()


def install_polygon_shortcut(svg_package: Any) -> None:
    """Patch `svg_package`, which is `weasyprint.svg`."""
    draw_original = svg_package.TAGS["path"]

    def draw_path(svg: Any, node: Any, font_size: float) -> None:
        path_data = node.get("d", "")
        # Markers need the vertices that WeasyPrint's parser records.
        has_markers = any(name.startswith("marker") for name in node.attrib)
        if not has_markers and _POLYGONS_PATTERN.fullmatch(path_data):
            svg.stream.stream.append(_convert_polygons(path_data))
        else:
            draw_original(svg, node, font_size)

    svg_package.TAGS["path"] = draw_path
