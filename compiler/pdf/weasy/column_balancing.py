"""Balance columns in a bounded number of layout passes.

WeasyPrint grows balanced columns by as little as one pixel per pass, which makes a page of tables
ten times slower to lay out. The stylesheets therefore use `column-fill: auto`, and this module
gives the last page of such columns the smallest of a few heights in which the content fits.
"""

from collections.abc import Callable
from typing import Any

_HEIGHT_FACTORS = (1.03, 1.12, 1.25, 1.45, 1.7)  # multiples of the mean column height


def _is_complete(layout_result: Any) -> bool:
    box, resume_at = layout_result[:2]
    return box is not None and resume_at is None


def _list_candidate_bottoms(box: Any) -> list[float]:
    """Return the page positions at which balanced columns of the laid-out `box` might end."""
    top, column_count = box.content_box_y(), box.style["column_count"]
    if column_count == "auto":
        return []
    last_blocks = [column.children[-1] for column in box.children if column.children]
    total_height = sum(block.border_box_y() + block.border_height() - top for block in last_blocks)
    heights = [total_height / column_count * factor for factor in _HEIGHT_FACTORS]
    return [top + height for height in heights if height < box.height]


def add_column_balancing(lay_out_columns: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap `lay_out_columns`, which has the signature of WeasyPrint's `columns_layout`."""

    def lay_out_balanced_columns(
        context: Any,
        box: Any,
        bottom_space: float,
        skip_stack: Any,
        containing_block: Any,
        page_is_empty: bool,
        absolute_boxes: list[Any],
        *args: Any,
    ) -> Any:
        def try_layout(space: float, must_fit: bool) -> tuple[Any, list[Any]]:
            # List markers are absolute boxes; only those of the selected pass may be kept.
            new_boxes: list[Any] = []
            result = lay_out_columns(
                context, box, space, skip_stack, containing_block, must_fit, new_boxes, *args
            )
            return result, new_boxes

        result, new_boxes = try_layout(bottom_space, page_is_empty)
        if _is_complete(result) and box.style["column_fill"] == "auto":
            context.is_balancing = True  # stops fragmentation.py from scaling or splitting blocks
            for bottom in _list_candidate_bottoms(result[0]):
                candidate, candidate_boxes = try_layout(context.page_bottom - bottom, False)
                if _is_complete(candidate):
                    result, new_boxes = candidate, candidate_boxes
                    break
            context.is_balancing = False
        absolute_boxes.extend(new_boxes)
        return result

    return lay_out_balanced_columns
