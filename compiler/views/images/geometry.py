"""Compute the part of an image that a crop keeps."""

import re

type Size = tuple[float, float]
type Focus = tuple[float, float]  # fractions of the width and height, from the top left corner

CENTER: Focus = (0.5, 0.5)

_FOCUS_PATTERN = re.compile(r"\s*(\d+(?:\.\d+)?)%[\s,]+(\d+(?:\.\d+)?)%\s*")


def parse_focus(text: str) -> Focus:
    """Parse two percentages such as `50% 20%`, or raise ValueError."""
    match = _FOCUS_PATTERN.fullmatch(text)
    if not match or max(map(float, match.groups())) > 100:
        raise ValueError(f"focus must be two percentages such as '50% 20%', not '{text}'.")
    return float(match[1]) / 100, float(match[2]) / 100


def compute_crop_box(size: Size, box: Size, focus: Focus) -> tuple[float, float, float, float]:
    """Return (left, top, width, height): the largest part of `size` with the shape of `box`.

    The part is centered on `focus`, as far as the edges of the image allow.
    """
    scale = min(size[0] / box[0], size[1] / box[1])
    width, height = min(size[0], box[0] * scale), min(size[1], box[1] * scale)
    left = min(max(focus[0] * size[0] - width / 2, 0), size[0] - width)
    top = min(max(focus[1] * size[1] - height / 2, 0), size[1] - height)
    return left, top, width, height
