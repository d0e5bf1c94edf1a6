"""Read the layers of a color glyph from a HarfBuzz face."""

from collections.abc import Iterator
from typing import Any, NamedTuple

_FOREGROUND_INDEX = 0xFFFF


class ColorLayer(NamedTuple):
    """Hold one layer of a color glyph."""

    glyph_id: int
    color: str  # #rrggbb


def list_color_layers(face: Any, glyph_id: int) -> Iterator[ColorLayer]:
    """Yield the layers of a color glyph, blended with white since printers reject transparency."""
    layers = face.get_glyph_color_layers(glyph_id)
    palette = face.get_color_palette(0).colors if layers else ()
    for layer in layers:
        if layer.color_index == _FOREGROUND_INDEX:
            yield ColorLayer(layer.glyph, "#000000")
            continue
        color = palette[layer.color_index]
        channels = (color.red, color.green, color.blue)
        blended = bytes(255 - (255 - channel) * color.alpha // 255 for channel in channels)
        yield ColorLayer(layer.glyph, f"#{blended.hex()}")
