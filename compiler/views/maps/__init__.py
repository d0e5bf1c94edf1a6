"""Draw schematic maps of regions: areas, routes, terrain and labels."""

from glitchpress.compiler.views.maps.drawing import build_map_drawing

__all__ = ["build_map_drawing"]
