"""Distribute the unused space of a page among its blocks, so that pages end level."""

from itertools import pairwise
from typing import Any

from glitchpress.compiler.html.tree import HEADING_TAGS
from glitchpress.compiler.pdf.weasy.boxes import (
    POINTS_PER_PIXEL,
    BlockExtent,
    get_page_area_bottom,
    measure_child_blocks,
)
from glitchpress.compiler.zine.renderer import BLOCK_ID_ATTRIBUTE

_MAX_EXTRA_GAP = 0.5  # ems for each unit of weight


def _get_gap_weight(previous: BlockExtent, block: BlockExtent) -> int:
    if previous.tag in HEADING_TAGS:
        return 0
    return 3 if block.tag in HEADING_TAGS else 1


def compute_top_margins(page: Any, font_size: float) -> dict[str, float]:
    """Return the enlarged top margins of the blocks on `page`, in points, by block id."""
    blocks = measure_child_blocks(page, "main", BLOCK_ID_ATTRIBUTE)
    if len(blocks) < 2:
        return {}
    unused_height = (get_page_area_bottom(page) - blocks[-1].bottom) * POINTS_PER_PIXEL - 1
    weights = [_get_gap_weight(previous, block) for previous, block in pairwise(blocks)]
    unit_gap = min(unused_height / (sum(weights) or 1), _MAX_EXTRA_GAP * font_size)
    extra_gaps = [unit_gap * weight for weight in weights]
    if blocks[-1].tag == "footer":  # the credits align with the bottom margin
        extra_gaps[-1] += unused_height - sum(extra_gaps)
    top_margins = {}
    for (previous, block), extra_gap in zip(pairwise(blocks), extra_gaps, strict=True):
        if extra_gap > 0 and block.label:
            top_margins[block.label] = (block.top - previous.bottom) * POINTS_PER_PIXEL + extra_gap
    return top_margins
