"""Format the PDF operators that several modules write directly."""

from functools import cache

# Keyed by (is stroked, is filled).
PAINT_OPERATORS = {(False, False): "n", (False, True): "f", (True, False): "S", (True, True): "B"}


@cache
def format_rgb(color: str) -> str:
    """Return the operands of `rg` or `RG` for a `#rrggbb` color."""
    return " ".join(f"{channel / 255:.6g}" for channel in bytes.fromhex(color[1:]))
