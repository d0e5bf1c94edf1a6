"""Shorten the functions that WeasyPrint calls for every box, with unchanged results."""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from glitchpress.compiler.pdf.weasy.patching import replace_function


def _cache_used_values(layout: Any, boxes: Any) -> None:
    """Resolve a style's margins, paddings and sizes once for each size of containing block."""
    resolve_original = layout.percent.resolve_percentages
    # Layout modifies the styles of images and pages, and of flex and grid items.
    cached_types = {
        *(boxes.TextBox, boxes.LineBox, boxes.InlineBox, boxes.InlineBlockBox),
        *(boxes.BlockBox, boxes.TableRowBox, boxes.TableCellBox),
    }

    def resolve_percentages(box: Any, containing_block: Any) -> None:
        style = box.style
        is_cached = type(box) in cached_types and not (box.is_flex_item or box.is_grid_item)
        if not is_cached or style["border_collapse"] == "collapse":
            resolve_original(box, containing_block)
            return
        size = containing_block
        if isinstance(containing_block, boxes.Box):
            size = containing_block.width, containing_block.height
        values_by_size = vars(style).setdefault("used_values", {})
        if size not in values_by_size:
            values = SimpleNamespace(style=style)
            resolve_original(values, size)
            values_by_size[size] = vars(values)
        vars(box).update(values_by_size[size])

    replace_function(resolve_original, resolve_percentages)


def _skip_text_backgrounds(layout: Any, boxes: Any) -> None:
    """Skip the background of lines and text, whose anonymous styles have none."""
    lay_out_original = layout.background.layout_box_backgrounds

    def lay_out_backgrounds(page: Any, box: Any, *arguments: Any, **keywords: Any) -> None:
        # A modified copy of the anonymous style has the background of `::first-line`.
        is_text = type(box) in (boxes.TextBox, boxes.LineBox)
        if is_text and box.style is box.style.parent_style.anonymous_style:
            box.background = None
            for child in box.children:
                lay_out_backgrounds(page, child, *arguments)
        else:
            lay_out_original(page, box, *arguments, **keywords)

    replace_function(lay_out_original, lay_out_backgrounds)


def _skip_page_names(boxes: Any) -> None:
    """Stop the search for a named page at each line: `page` applies only to blocks."""
    boxes.LineBox.page_values = boxes.Box.page_values


def _skip_float_search(layout: Any, boxes: Any) -> None:
    """Give a line its block's whole width directly if the page has no floats."""
    avoid_original = layout.float.avoid_collisions

    def avoid_collisions(context: Any, box: Any, block: Any, outer: bool = True) -> Any:
        is_plain_line = type(box) is boxes.LineBox and not (box.margin_left or box.margin_right)
        if not is_plain_line or context.excluded_shapes or block.style["direction"] != "ltr":
            return avoid_original(context, box, block, outer)
        left = block.content_box_x()
        return left, box.position_y, left + block.width - left  # with WeasyPrint's rounding

    replace_function(avoid_original, avoid_collisions)


def _skip_overflowing_blocks(inline_module: Any) -> None:
    """Omit the content of an inline block that will move to the next line, and be laid out there.

    This is the third stat block on each line that holds a pair.
    """
    split_original = inline_module.split_inline_level
    block_type = inline_module.boxes.InlineBlockBox

    def can_break_before(box: Any, parent: Any, line_children: list[tuple[int, Any]]) -> bool:
        if not line_children or parent.style["white_space"] != "normal":
            return False
        index, previous = line_children[-1]
        is_next_sibling = box in parent.children[0].children[index + 1 : index + 2]
        return is_next_sibling and type(previous) is block_type

    def split_inline_level(context: Any, box: Any, x: float, max_x: float, *arguments: Any) -> Any:
        is_block = type(box) is block_type and not box.is_table_wrapper
        parent, line_children = arguments[2], arguments[7]
        if (
            is_block
            and box.style["width"] != "auto"
            and can_break_before(box, parent, line_children)
        ):
            result = split_original(context, box.copy_with_children([]), x, max_x, *arguments)
            if x + result[0].margin_width() > max_x:
                return result
        return split_original(context, box, x, max_x, *arguments)

    inline_module.split_inline_level = split_inline_level


def _shorten_box_methods(box_class: Any) -> None:
    is_in_flow_original = box_class.is_in_normal_flow

    def is_in_normal_flow(box: Any) -> Any:
        style = box.style
        is_static = style["float"] == "none" and style["position"] == "static"
        return is_static or is_in_flow_original(box)

    def copy_box(box: Any) -> Any:
        copy = object.__new__(type(box))
        copy.__dict__ = box.__dict__.copy()  # faster than WeasyPrint's `update`
        return copy

    def iter_descendants(box: Any, placeholders: bool = False) -> Iterator[Any]:
        stack = [box]  # nested generators would pass each box through every ancestor
        while stack:
            box = stack.pop()
            yield box
            if box.children and (placeholders or isinstance(box, box_class)):
                stack += reversed(box.children)

    box_class.descendants = iter_descendants
    box_class.is_in_normal_flow = is_in_normal_flow
    box_class.copy = copy_box


def install_box_shortcuts(weasyprint: Any) -> None:
    """Patch the `weasyprint` module."""
    boxes = weasyprint.formatting_structure.boxes
    _cache_used_values(weasyprint.layout, boxes)
    _skip_text_backgrounds(weasyprint.layout, boxes)
    _skip_float_search(weasyprint.layout, boxes)
    _skip_overflowing_blocks(weasyprint.layout.inline)
    _skip_page_names(boxes)
    _shorten_box_methods(boxes.Box)
