"""Define the areas that a floor plan must contain, and rectangles on its grid."""

from typing import Literal, NamedTuple

from glitchpress.schemas.floorplan import Side, Square

OPPOSITE_SIDES: dict[Side, Side] = {
    "north": "south",
    "south": "north",
    "east": "west",
    "west": "east",
}
ADJACENT_SIDES: dict[Side, tuple[Side, Side]] = {
    "north": ("west", "east"),
    "south": ("west", "east"),
    "east": ("north", "south"),
    "west": ("north", "south"),
}


class AreaSpec(NamedTuple):
    """Describe one requested area."""

    id: str
    name: str
    size: Literal["small", "medium", "large", "long"]
    is_outdoors: bool
    furniture: tuple[str, ...]
    zone: Literal["entrance", "front", "back"]
    adjacent_ids: tuple[str, ...] = ()  # areas that should share a door with it
    level: int = 0  # -1 is below ground and 1 is upstairs
    is_windowless: bool = False

    def prefers_adjacent(self, other: AreaSpec) -> bool:
        """Return whether either area lists the other in `adjacent_ids`."""
        return other.id in self.adjacent_ids or self.id in other.adjacent_ids


class Box(NamedTuple):
    """Hold a rectangle in grid lines; `right` and `bottom` are exclusive."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def list_squares(self) -> list[Square]:
        """Return the squares in the box, row by row."""
        return [(x, y) for y in range(self.top, self.bottom) for x in range(self.left, self.right)]

    def merge(self, other: Box) -> Box:
        """Return the bounding box of this box and `other`."""
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )

    def grow(self, margin: int) -> Box:
        """Return this box with `margin` added on every side."""
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def translate(self, dx: int, dy: int) -> Box:
        """Return this box moved by `dx` and `dy`."""
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def measure_overlap(self, other: Box) -> tuple[int, int]:
        """Return the width and height shared with `other`; a negative value is a gap."""
        return (
            min(self.right, other.right) - max(self.left, other.left),
            min(self.bottom, other.bottom) - max(self.top, other.top),
        )

    def measure_side(self, side: Side) -> tuple[int, int]:
        """Return the length of `side` and the depth to the opposite side."""
        if side in ("north", "south"):
            return self.right - self.left, self.bottom - self.top
        return self.bottom - self.top, self.right - self.left

    def get_strip(self, side: Side, offset: int, length: int, inset: int, depth: int) -> Box:
        """Return a box `offset` along `side` and `inset` from it; a negative inset is outside."""
        left, top, right, bottom = self
        if side in ("north", "south"):
            y = top + inset if side == "north" else bottom - inset - depth
            return Box(left + offset, y, left + offset + length, y + depth)
        x = left + inset if side == "west" else right - inset - depth
        return Box(x, top + offset, x + depth, top + offset + length)
