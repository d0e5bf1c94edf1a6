"""Lay out sequentially filled columns in one pass.

WeasyPrint lays out every column in a trial pass, which only its own balancing needs. Skipping that
pass for `column-fill: auto` more than halves the layout time.
"""

from typing import Any


class SinglePassColumnLayout:
    """Replace `columns_layout` of `layout_package`, which is `weasyprint.layout`."""

    def __init__(self, layout_package: Any) -> None:
        self._layout_package = layout_package

    @staticmethod
    def _is_supported(context: Any, box: Any) -> bool:
        """Return whether `box` uses only the column features of the bundled stylesheets."""
        style = box.style
        auto_properties = ("column_fill", "column_width", "height", "min_height")
        return (
            all(style[name] == "auto" for name in auto_properties)
            and getattr(style["column_gap"], "unit", None) == "px"
            and style["position"] == "static"
            and not (context.footnotes or context.current_page_footnotes)
            and bool(box.children)
            and not any(child.style["column_span"] == "all" for child in box.children)
        )

    def __call__(
        self,
        context: Any,
        box: Any,
        bottom_space: float,
        skip_stack: Any,
        containing_block: Any,
        page_is_empty: bool,
        absolute_boxes: Any,
        fixed_boxes: Any,
        adjoining_margins: Any,
        *pseudo_styles: Any,
    ) -> Any:
        """Lay out the multi-column `box`, or delegate to WeasyPrint if it is not supported."""
        block_module, column_module = self._layout_package.block, self._layout_package.column
        page_args = containing_block, page_is_empty, absolute_boxes, fixed_boxes
        if not self._is_supported(context, box):
            return column_module.columns_layout(
                context,
                box,
                bottom_space,
                skip_stack,
                *page_args,
                adjoining_margins,
                *pseudo_styles,
            )
        box = box.copy_with_children(box.children)
        box.position_y += block_module.collapse_margin(adjoining_margins)
        block_module.block_level_width(box, containing_block)
        column_count, gap = box.style["column_count"], box.style["column_gap"].value
        width = max(0, box.width - (column_count - 1) * gap) / column_count
        top = box.content_box_y()
        columns: list[Any] = []
        while len(columns) < column_count and (skip_stack or not columns):
            column = column_module._create_column_box(
                box, containing_block, box.children, width, top
            )
            is_rtl = box.style["direction"] == "rtl"
            column_index = column_count - 1 - len(columns) if is_rtl else len(columns)
            column.position_x += column_index * (width + gap)
            context.in_column = True
            context.is_last_column = len(columns) == column_count - 1
            column, resume_at, next_page, *_ = block_module.block_box_layout(
                context,
                column,
                bottom_space,
                skip_stack,
                *page_args,
                None,
                *pseudo_styles,
                discard=False,
                max_lines=None,
            )
            context.in_column = False
            if column is None and not columns:  # the whole box moves to the next page
                return None, (0, None), {"break": "any", "page": None}, [], False
            if column is None:  # the next block is too tall for this column
                break
            columns.append(column)
            skip_stack = resume_at
        max_height = max(column.margin_height() for column in columns)
        for column in columns:
            column.height = max_height
        box.children = columns
        box.height = min(max_height, context.page_bottom - top - bottom_space)
        return box, skip_stack, next_page, [], False
