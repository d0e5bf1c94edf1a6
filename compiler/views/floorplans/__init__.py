"""Draw floor plans in three layers: ground, furniture and walls."""

from glitchpress.compiler.views.floorplans.drawing import build_floor_plan_drawing

__all__ = ["build_floor_plan_drawing"]
