"""Export the players' version of a floor plan as an image or a Universal VTT scene."""

import base64
import json
import math
from contextlib import closing
from io import BytesIO
from typing import Any

lazy import pypdfium2 as pdfium

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import draw_shapes
from glitchpress.compiler.sheets.battle_map import render_battle_map
from glitchpress.compiler.views.floorplans.scene import Scene, build_scene
from glitchpress.compiler.views.paper import INCH
from glitchpress.compiler.views.shapes import Drawing, Point
from glitchpress.schemas.floorplan import FloorPlan
from glitchpress.schemas.theme import Theme
lazy from glitchpress.compiler.html.svg import render_svg

__all__ = ["MAP_SUFFIXES", "export_map", "render_battle_map"]

MAP_SUFFIXES = (".png", ".svg", ".dd2vtt", ".uvtt", ".df2vtt")
PIXELS_PER_SQUARE = 100
_LIGHT_COLOR = "ffffeccd"  # AARRGGBB


def export_map(plan: FloorPlan, suffix: str, theme: Theme) -> bytes:
    """Return the players' map of `plan` in the format that the file name `suffix` selects."""
    if suffix.lower() not in MAP_SUFFIXES:
        raise ValueError(f"suffix is {suffix!r}; expected one of {', '.join(MAP_SUFFIXES)}.")
    scene = build_scene(plan)
    drawing = scene.drawing
    if suffix.lower() == ".svg":
        width, height = drawing.width * PIXELS_PER_SQUARE, drawing.height * PIXELS_PER_SQUARE
        size = f'width="{width}" height="{height}"'
        return render_svg(drawing, theme, attributes=size).encode()
    image = _render_png(drawing, theme)
    return image if suffix.lower() == ".png" else _serialize_scene(scene, image)


def _render_png(drawing: Drawing, theme: Theme) -> bytes:
    document = Document(theme, (drawing.width * INCH, drawing.height * INCH), "Map")
    with document.transform(0, 0, INCH):
        draw_shapes(document, drawing.shapes)
    document.end_page()
    # PDFium rounds the pixel size up, so the scale is a little under the exact value.
    scale = math.nextafter(PIXELS_PER_SQUARE / INCH, 0, steps=8)
    with closing(pdfium.PdfDocument(document.to_bytes())) as pdf:
        image = pdf[0].render(scale=scale).to_pil().convert("RGB")
    buffer = BytesIO()
    image.save(buffer, "PNG", dpi=(PIXELS_PER_SQUARE, PIXELS_PER_SQUARE), compress_level=3)
    return buffer.getvalue()


def _serialize_point(point: Point) -> dict[str, float]:
    return {"x": round(point[0], 3), "y": round(point[1], 3)}


def _serialize_portal(start: Point, end: Point) -> dict[str, Any]:
    return {
        "position": _serialize_point(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)),
        "bounds": [_serialize_point(start), _serialize_point(end)],
        "rotation": round(math.atan2(end[1] - start[1], end[0] - start[0]), 6),
        "closed": True,
        "freestanding": False,
    }


def _serialize_scene(scene: Scene, image: bytes) -> bytes:
    data = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": scene.drawing.width, "y": scene.drawing.height},
            "pixels_per_grid": PIXELS_PER_SQUARE,
        },
        "line_of_sight": [list(map(_serialize_point, wall)) for wall in scene.walls],
        "objects_line_of_sight": [],
        "portals": [_serialize_portal(*door) for door in scene.doors],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "lights": [
            {
                "position": _serialize_point(position),
                "range": radius,
                "intensity": 1,
                "color": _LIGHT_COLOR,
                "shadows": True,
            }
            for position, radius in scene.lights
        ],
        "image": base64.b64encode(image).decode(),
    }
    return json.dumps(data).encode()
